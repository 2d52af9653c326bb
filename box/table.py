"""A game of Zizerax at the box. A twin of it on this machine says what to play, and what the log must come to."""

import io
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from pypdf import PdfReader

from companion.cards.games import find_game
from companion.cards.importing import apply_import, open_sheet, plan_import
from companion.cards.library import Library
from companion.cards.tagging import TaggingRun
from companion.engine.cards import Card
from companion.engine.pointing import Scan
from companion.engine.prompts import CardPrompt, RollPrompt
from companion.looks.palette import BACKGROUND, channels
from companion.reports.log import build_log
from companion.reports.log_pdf import as_pdf
from companion.store import Store
from companion.table.table import Table
from drivers.dice.simulator import SimulatedDice
from drivers.nfc.simulator import SimulatedReader
from drivers.observations import TagTapped

from .person import Person, same

GAME = find_game("zizerax")
_PLUS, _MINUS = 1, 2
"""Sides of a die."""
_FIELD = (8, 50, 776, 470)
"""The table, the last result and the buttons, without the edge that flashes, a fading scroll bar or passing remarks."""
_ICONS = (640, 8, 740, 46)
_EDGE = (2, 200)
_CATCH_UP_SECONDS = 5


class Move(NamedTuple):
    what: str
    act: Callable[[], object]
    is_sensed: bool = True


def field(picture: Image.Image) -> Image.Image:
    return picture.crop(_FIELD)


def icons(picture: Image.Image) -> Image.Image:
    return picture.crop(_ICONS)


def _is_flashing(picture: Image.Image) -> bool:
    return picture.getchannel("R").getpixel(_EDGE) != channels(BACKGROUND)[0]


class Evening:
    def __init__(self, person: Person, store: Store, reader: SimulatedReader, dice: SimulatedDice) -> None:
        self.person, self.library, self.reader, self.dice = person, Library(store, GAME), reader, dice
        self._tags: dict[str, str] = {}
        self._piles: dict[int, list[Card]] = {}

    def import_and_tag(self, sheet: Path) -> None:
        person, library = self.person, self.library
        apply_import(library, plan_import(library, open_sheet(sheet, GAME.schema), sheet.name))
        person.touch("Cards", "Other game", "Zizerax", "Import a sheet", sheet.name)
        person.wait_for(f"{len(library.own())} new")
        person.keep("import")
        person.touch("Import", "Tag them now")
        person.wait_for("Tap it on the reader")
        self._tag(library.own())
        person.wait_for("Done")
        person.keep("tagged")
        person.touch("Done")
        # The screen that is being left is also headed "Tag cards".
        person.wait_for("Import a sheet")
        plain = [card for card in library.cards() if "ability" not in card.text("effect").casefold()]
        self._piles = {1: plain[:12], 2: plain[12:24]}
        # A sheet of the starter set leaves none of it to tag.
        if plain[23].name not in self._tags:
            person.touch("Tag cards", "The starter set")
            person.wait_for("Tap it on the reader")
            self._tag(library.starter(), plain[23].name)
            person.back()
            person.wait_for("Import a sheet")
        person.back()

    def _tag(self, cards: Sequence[Card], last: str = "") -> None:
        run = TaggingRun(self.library, cards)
        while (slot := run.slot) and last not in self._tags:
            uid = f"04{len(self._tags):08X}{slot.copy:04X}"
            self._tags.setdefault(slot.card.name, uid)
            run.tap(TagTapped(uid, "reader"))
            self.person.do(f"a tag for {slot}", partial(self._tap, uid))

    def _tap(self, uid: str) -> None:
        for change, polls in ((partial(self.reader.lay, uid), 3), (self.reader.lift, 6)):
            change()
            enough = self.reader.searches + polls
            self.person.until("the reader is polled", lambda enough=enough: self.reader.searches >= enough)  # type: ignore[misc]

    def start(self) -> None:
        self.person.touch("Zizerax", "Start")
        self.twin = Table.start(self.library.store, GAME.set_up(), self.library.cards())
        self.person.wait_for("Deal at random")

    def moves(self) -> Iterator[Move]:
        """Each is played in the twin as it is yielded. Player 1 has all the luck, which keeps the game short."""
        twin, attacks = self.twin, 0
        while prompt := twin.prompt:
            if isinstance(prompt, CardPrompt):
                yield self._scan(self._piles[prompt.seat].pop(0).name)
            elif isinstance(prompt, RollPrompt):
                die, side = len(twin.draft.faces) + 1, _PLUS if prompt.seat == 1 else _MINUS
                twin.add_face(prompt.pool.die.sides[side - 1])
                yield Move("a die", partial(self.dice.throw, die, side))
            elif (odds := prompt.odds()) and (self._has_room() if prompt.seat == 1 else attacks % 5 == 0):
                _, attacker, target = max(odds, key=lambda line: odds[line]).split()[:3]
                armies = [seat["army"] for seat in twin.view()["seats"]]
                attacks += 1
                for name in (armies[prompt.seat - 1][attacker]["name"], armies[2 - prompt.seat][target]["name"]):
                    yield self._scan(name)
            else:
                # With nobody who can attack, Player 1 exhausts the rest, which ends the round.
                is_stuck = prompt.seat == 1 and not odds
                if resting := [line for line in prompt.lines() if is_stuck and line.startswith("exhaust")]:
                    yield self._scan(twin.view()["seats"][0]["army"][resting[0].split()[1]]["name"])
                buttons = [each for each in twin.guide().shortcuts if each.line]
                button = next((each for each in buttons if each.line in resting), buttons[-1])
                twin.submit(button.line)
                yield Move(button.label, partial(self._touch, button.label), is_sensed=False)

    def _has_room(self) -> bool:
        """For another defeat. With more gaps than Reserves, their owner would have to touch the one to fill."""
        foe = self.twin.view()["seats"][1]
        return not 0 < foe["reserves"] <= list(foe["army"].values()).count(None)

    def _scan(self, name: str) -> Move:
        assert not self.twin.point(Scan(name, 1))[-1].refusal
        return Move(f"a scan of {name}", partial(self._tap, self._tags[name]))

    def _touch(self, label: str) -> None:
        self.person.machine.touch(*self.person.wait_for(label)[1:])

    def play(self, move: Move) -> Image.Image:
        """Returns the first still picture that shows it."""
        machine = self.person.machine
        before = machine.picture()
        move.act()
        self.person.until(f"the screen shows {move.what}", lambda: not same(field(before), field(machine.picture())))
        if not move.is_sensed:
            # A pressed button is drawn first.
            time.sleep(2)
        picture = machine.picture()
        while True:
            time.sleep(0.25)
            before, picture = picture, machine.picture()
            if same(field(before), field(picture)) and not _is_flashing(picture):
                return picture

    def let_the_screen_catch_up(self) -> None:
        """An emulator that is short of processor may be a move behind, and that picture would pass for the next."""
        while True:
            before = self.person.machine.picture()
            time.sleep(_CATCH_UP_SECONDS)
            if same(before, self.person.machine.picture()) and not _is_flashing(before):
                return

    def is_the_twins_log(self, pdf: bytes) -> bool:
        store = self.library.store
        own = as_pdf(build_log(store, store.games.find(self.twin.id)), "a4")
        return _from_first_event(pdf) == _from_first_event(own) and len(_from_first_event(pdf)) > 1000


def _from_first_event(pdf: bytes) -> str:
    """Without the date above it, since the box's clock has been set to another."""
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    return text[text.index("Turn 1") :]
