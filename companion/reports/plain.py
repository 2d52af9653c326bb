"""The log as text, as JSON, and as moves that `play` reads back."""

import shlex

from msgspec import json

from .log import GameLog

_INDENTS = {"heading": "\n", "result": "\n", "detail": "    ", "correction": "  ! "}


def as_text(log: GameLog) -> str:
    width = max(10, *map(len, log.players)) + 2
    label_width = max((len(figure.name) for figure in log.figures), default=0)
    lines = [
        f"{log.title}, game {log.id}, {log.date}",
        f"Players: {', '.join(log.seating)}",
        log.rules_note,
        f"Result: {log.result}",
        "",
        *(_INDENTS.get(event.tone, "  ") + event.text for event in log.events),
        "",
        " " * label_width + "".join(player.rjust(width) for player in log.players),
        *(each.name.ljust(label_width) + "".join(cell.rjust(width) for cell in each.cells) for each in log.figures),
    ]
    return "\n".join(lines) + "\n"


def as_json(log: GameLog) -> str:
    return json.format(json.encode(log)).decode() + "\n"


def as_moves(log: GameLog) -> str:
    command = ["tableside", "play", log.game]
    command += [word for player in log.players for word in ("--player", player)]
    command += [word for rule in log.house_rules if rule.changed for word in ("--rule", f"{rule.name}={rule.value}")]
    command += [word for seat, deck in log.decks.items() for word in ("--deck", f"{seat}={deck}")]
    return "\n".join([f"# With the same cards: {shlex.join(command)}", *log.moves]) + "\n"
