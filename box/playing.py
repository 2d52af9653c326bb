"""A first evening: boot, import, tag, play to the end through power cuts and pulled plugs, and save the log."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from PIL import Image

from companion.cards.exporting import export_cards
from companion.cards.library import starter_cards
from companion.store import Store
from drivers.dice.simulator import SimulatedDice
from drivers.nfc.simulator import SimulatedReader

from .images import CLONE, FOLDER, Stick
from .machine import Machine
from .person import BOOT_SECONDS, Failure, Person, same
from .table import GAME, Evening, field, icons

CUTS, MOVES_IN_SHORT = 20, 24
_MOVES_BETWEEN_CUTS, _PULLED_AT = 5, 32
_SAMPLE = CLONE.parent / "shared" / "samples" / "zizerax" / "cards.csv"


def _sheet() -> Path:
    sheet = FOLDER / "cards.csv"
    sheet.write_bytes(
        _SAMPLE.read_bytes() if _SAMPLE.exists() else export_cards(GAME.schema, starter_cards(GAME), ".csv")
    )
    return sheet


def first_evening(disk: Path, *, is_short: bool) -> Iterator[str]:
    shutil.rmtree(FOLDER / "twin", ignore_errors=True)
    with (
        Machine(disk) as machine,
        SimulatedReader(machine.sockets / "reader") as reader,
        SimulatedDice(machine.sockets / "dice") as dice,
        closing(Store(FOLDER / "twin")) as store,
    ):
        person, stick = Person(machine), Stick(sheet := _sheet())
        machine.switch_on()
        plugs = {"reader": reader.path, "dice": dice.path, "stick": stick.path}
        for name, path in plugs.items():
            machine.plug(name, path)
        person.wait_for("Getting started", BOOT_SECONDS)
        person.keep("home")
        yield "The home screen is drawn, with no touch"

        evening = Evening(person, store, reader, dice)
        evening.import_and_tag(sheet)
        yield f"{len(evening.library.own())} cards are imported from the stick, and tagged"

        evening.start()
        cuts = 0
        for number, move in enumerate(evening.moves(), 1):
            is_due = move.is_sensed and cuts < min(CUTS, number // _MOVES_BETWEEN_CUTS)
            is_cut = is_due and not is_short and number != _PULLED_AT
            if is_cut:
                evening.let_the_screen_catch_up()
            shown = evening.play(move)
            if is_short and number == MOVES_IN_SHORT:
                person.keep("game")
                yield f"{number} scans and throws are played"
                return
            if number == _PULLED_AT:
                yield from _pull_plugs(person, plugs)
            elif is_cut:
                cuts += 1
                _cut_power(person, shown, cuts)
                yield f"Power cut {cuts}, just after {move.what}: it came back to the same picture"
        if cuts < CUTS:
            raise Failure(f"The game was over after only {cuts} power cuts.")

        person.wait_for("Print the log")
        person.keep("game-over")
        person.touch("Preview, or save", "Save a file", "PDF, A4")
        person.wait_for("Saved")
        person.keep("saved")
        machine.pull("stick")
        (FOLDER / "log.pdf").write_bytes(pdf := stick.read("zizerax-game-1.pdf"))
        if not evening.is_the_twins_log(pdf):
            raise Failure("The log on the stick is not that of the game that was played.")
        yield f"The game was played to its end in {number} inputs, and the PDF on the stick has every one"


def _cut_power(person: Person, shown: Image.Image, number: int) -> None:
    machine = person.machine
    machine.cut_power()
    shown.save(FOLDER / "before-the-last-cut.png")
    machine.switch_on()

    def is_back() -> bool:
        now = machine.picture()
        return same(field(now), field(shown)) and same(icons(now), icons(shown))

    person.until("the screen is as it was before the power cut", is_back, BOOT_SECONDS)
    if number in (1, CUTS // 2, CUTS):
        person.keep(f"after-cut-{number}")


def _pull_plugs(person: Person, plugs: dict[str, Path]) -> Iterator[str]:
    machine, before = person.machine, icons(person.look())
    for name in plugs:
        machine.pull(name)
    person.until("the icons are struck through", lambda: not same(icons(machine.picture()), before))
    person.keep("pulled-out")
    for name, path in reversed(plugs.items()):
        machine.plug(name, path)
    person.until("the reader and the dice are back", lambda: same(icons(machine.picture()), before))
    person.keep("put-back")
    yield "The reader, the dice and the stick were pulled out, and put back in other sockets"
