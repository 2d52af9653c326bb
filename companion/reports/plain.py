"""The log as text, as JSON, and as moves that `play` reads back."""

import math
import shlex
from collections.abc import Iterator

from msgspec import json, structs

from .log import GameLog

_BARS, _CHART_LETTERS = "▁▂▃▄▅▆▇█", 60
_INDENTS = {"heading": "\n", "result": "\n", "detail": "    ", "correction": "  ! "}


def as_text(log: GameLog) -> str:
    width = max(10, *map(len, log.players)) + 2
    label_width = max((len(figure.name) for figure in log.figures), default=0)
    lines = [
        f"{log.title}, game {log.id}, {log.date}",
        f"Players: {', '.join(log.seating)}",
        log.rules_note,
        f"Result: {log.result}",
        *(_INDENTS.get(event.tone, "  ") + event.text for event in log.story),
        "",
        " " * label_width + "".join(player.rjust(width) for player in log.players),
        *(each.name.ljust(label_width) + "".join(cell.rjust(width) for cell in each.cells) for each in log.figures),
        *_chart(log),
        *([""] if log.sketch else []),
        *log.sketch,
    ]
    return "\n".join(lines) + "\n"


def _chart(log: GameLog) -> Iterator[str]:
    if swing := log.swing:
        highest, every = max(1, *map(max, swing.standings)), math.ceil(len(swing.standings) / _CHART_LETTERS)
        turns = swing.standings[::-every][::-1]
        yield f"\n{swing.measure}, turn by turn, from 0 to {highest}:"
        for seat, player in enumerate(log.players):
            bars = "".join(_BARS[round((len(_BARS) - 1) * max(0, turn[seat]) / highest)] for turn in turns)
            yield f"{bars}  {player}"


def as_json(log: GameLog) -> str:
    data = {name: value for name, value in structs.asdict(log).items() if name != "picture"}
    return json.format(json.encode(data)).decode() + "\n"


def as_moves(log: GameLog) -> str:
    command = ["tableside", "play", log.game]
    command += [word for player in log.players for word in ("--player", player)]
    command += [word for rule in log.house_rules if rule.changed for word in ("--rule", f"{rule.name}={rule.value}")]
    command += [word for seat, deck in log.decks.items() for word in ("--deck", f"{seat}={deck}")]
    command += ["--first", str(log.first)] if log.first else []
    return "\n".join([f"# With the same cards: {shlex.join(command)}", *log.moves]) + "\n"
