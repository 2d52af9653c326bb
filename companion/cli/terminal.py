"""A game in the terminal."""

from collections.abc import Iterator

from companion.engine.abilities.by_hand import ACTIONS as BY_HAND
from companion.engine.actions.reading import examples
from companion.engine.errors import Refusal, Unreadable
from companion.engine.notation import keyword, split
from companion.engine.session import COMMANDS
from companion.engine.words import shorten
from companion.printing.spooler import Spooler
from companion.table.devices import AUTO, OFF
from companion.table.table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT, Table, Update
from drivers.observations import BoardSeen, Status, TagTapped

from .listening import listen
from .options import tell
from .outputs import JsonOutput, TextOutput


def run_terminal(table: Table, as_json: bool, nfc: str | None, dice: str | None, camera: str | None) -> None:
    spooler = Spooler(table.store, lambda printed: tell(printed.message) if printed.message else None)
    table.inputs.listen(lambda _, updates: spooler.follow(table.id, updates))
    try:
        _converse(table, as_json, nfc, dice, camera)
    finally:
        spooler.stop(finish=True)


def _converse(table: Table, as_json: bool, nfc: str | None, dice: str | None, camera: str | None) -> None:
    output = JsonOutput(table) if as_json else TextOutput(table)
    default = OFF if as_json else AUTO
    expected = {device for device, port in (("reader", nfc), ("dice", dice), ("camera", camera)) if port}
    for item in listen(table.store, nfc or default, dice or default, output.begin, camera or default, table):
        if isinstance(item, str):
            _typed(table, output, item)
            continue
        if isinstance(item, Status):
            # A sensor that nobody named, and that was never there, is not worth a line.
            if item.state != "connected" and item.device not in expected:
                continue
            expected.add(item.device)
        for update in table.observe(item):
            asks = isinstance(item, TagTapped) and item.uid == table.draft.unknown_tag
            if update.is_answer or asks:
                output.answer(update)
            elif isinstance(item, BoardSeen):
                output.aside(Update(notice=_sighting(table, item, update)))
            else:
                output.aside(update)


def _sighting(table: Table, report: BoardSeen, update: Update) -> str:
    fixes = [each.fix for each in table.differences()] or ["The table agrees with the screen."]
    return " ".join(filter(None, [report.message, update.notice, *fixes]))


def _commands(table: Table) -> Iterator[tuple[str, str]]:
    yield from (*table.game.notation, *COMMANDS)
    if table.game.schema.language:
        yield from examples(BY_HAND)
    if table.game.layout:
        yield TABLE_IS_RIGHT, "make the game agree with the figures that the camera sees"
        yield SCREEN_IS_RIGHT, "keep the game as it is, whatever the camera sees"


def _typed(table: Table, output: JsonOutput | TextOutput, line: str) -> None:
    try:
        words = split(line)
    except Unreadable as error:
        output.answer(Update(refusal=error.refusal))
        return
    if not words:
        return
    match keyword(words[0]), words[1:]:
        case "help" | "?", []:
            output.explain([f"{example:<26}{meaning}" for example, meaning in _commands(table)])
            return
        case "help" | "why", [rule] if rule.upper() in table.game.rulebook:
            output.explain([f"{rule.upper()}: {table.game.rulebook[rule.upper()]}"])
            return
        case "help" | "why", asked:
            first, *_, last = table.game.rulebook
            updates = [
                Update(
                    refusal=Refusal(
                        None, f"There is no rule “{shorten(' '.join(asked))}”. They run from {first} to {last}."
                    )
                )
            ]
        case "tag", name:
            updates = table.name_tag(" ".join(name) or None)
        case _:
            updates = table.submit(line)
    for update in updates:
        output.answer(update)
