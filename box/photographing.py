"""Cards from a photo on a stick, read inside the service's sandbox, with a power cut half way."""

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.scanning_designs import DESIGNS, GAME, as_pictures, invented
from benchmarks.scanning_photos import photograph
from companion.engine.cards import Card

from .images import FOLDER, Stick
from .machine import Machine
from .person import BOOT_SECONDS, Failure, Person

_NUMBERS = ("attack", "health", "block")
_BESIDE_THE_HEADING = (340, 30)
_READING_SECONDS = 1800
"""The emulator is some hundred times slower at the reader's arithmetic."""


def from_a_photo(disk: Path) -> Iterator[str]:
    cards = invented(2, seed=1)
    jpeg, _ = photograph(list(as_pictures(DESIGNS["framed"], cards)), seed=1, size=(1600, 1200))
    (photo := FOLDER / "table.jpg").write_bytes(jpeg)
    with Machine(disk) as machine:
        person = Person(machine)
        machine.switch_on()
        machine.plug("stick", Stick(photo).path)
        _open_from_pictures(person)
        person.touch(photo.name)
        _wait_for_the_reader(person, "a card is shown", lambda: person.sees("Pass over"))
        if not person.sees("Stop"):
            raise Failure("No card was shown until the reading was over.")
        person.keep("first-card-read")
        machine.cut_power()
        yield "The first card in a photo on the stick is shown while the second is being read"

        machine.switch_on()
        _open_from_pictures(person)
        person.wait_for("Pass over")
        _wait_for_the_reader(person, "the reading is over", lambda: not person.sees("Stop"))
        person.keep("read-after-the-cut")
        yield "After a power cut, that card is still there, and the reading goes on to its end"

        for card in cards:
            person.wait_for(card.name)
            person.touch("Right")
        person.wait_for("cards kept")
        person.keep("cards-kept")
        _expect_in_the_library(machine, cards)
        yield "Both are kept with a touch each, with the names and numbers that they bear"


def _open_from_pictures(person: Person) -> None:
    person.wait_for("Past games and their logs", BOOT_SECONDS)
    person.touch("Cards", "Other game", GAME.title, "From pictures")


def _wait_for_the_reader(person: Person, what: str, is_so: Callable[[], object]) -> None:
    def look_again() -> object:
        # Or the screen would dim meanwhile.
        person.machine.touch(*_BESIDE_THE_HEADING)
        time.sleep(5)
        return is_so()

    person.until(what, look_again, _READING_SECONDS)


def _expect_in_the_library(machine: Machine, cards: list[Card]) -> None:
    listed = json.loads(machine.tableside(f"cards list --game {GAME.id} --json"))
    kept = {card["name"]: [card[key] for key in _NUMBERS] for card in listed}
    printed = {card.name: [card.number(key) for key in _NUMBERS] for card in cards}
    if kept != printed:
        raise Failure(f"The cards are {printed}, and the box has kept {kept}.")
