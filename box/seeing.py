"""The first turn of a game of VARZ under a USB webcam, with cards, plain dice and figures."""

import shutil
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from calibration.areas import Area
from calibration.mat import Mat
from calibration.pictures import Picture
from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.store import Store
from companion.table.demo_sight import USUAL_AREAS
from companion.table.printed_cards import printed_cards
from companion.table.table import Table
from drivers.camera.cards.reference import from_jpeg
from drivers.camera.simulator import SimulatedCamera

from .images import FOLDER
from .machine import Machine
from .person import BOOT_SECONDS, Failure, Person
from .webcam import Webcam, webcam_over

GAME = find_game("varz")
_MOVES = (
    "hero Pyrra, hero Marrow, portal Oak Gate, portal Iron Gate, portal Reed Gate, portal Moon Gate, roll 5, roll 2, "
    "first, keep, keep, skill Ember, skill Ripple, summon c4 Cinder, shift c4 c5"
)
_HEROES = {"c1": 1, "c7": 2}
"""The ring that stands on each cell."""
_SETTINGS = (712, 38)
_LIVE_PICTURE = (6, 129, 492, 277)
"""Its left, top, width and height, on the camera's screen."""
_LEARNING_SECONDS, _SEEING_SECONDS, _EMPTY_SECONDS = 1200, 240, 8


def _mat_and_cards() -> tuple[Mat, dict[str, Picture]]:
    """As Tableside prints them."""
    shutil.rmtree(folder := FOLDER / "twin", ignore_errors=True)
    cards = starter_cards(GAME)
    with closing(Store(folder)) as store:
        board = Table.start(store, GAME.set_up(), cards).board()
    assert board
    faces = map(from_jpeg, printed_cards(folder, GAME.id, cards))
    return Mat(board), {card.name: face for card, face in zip(cards, faces, strict=True)}


def by_sight(disk: Path) -> Iterator[str]:
    mat, faces = _mat_and_cards()
    with Machine(disk) as machine:
        table, plug = SimulatedCamera(machine.sockets / "table"), machine.sockets / "webcam"
        table.lay_mat(mat)
        with webcam_over(table, plug) as webcam:
            turn = _Turn(Person(machine), table, webcam, faces)
            machine.switch_on()
            yield from turn.set_up(plug)
            yield from turn.show_cards()
            yield from turn.throw_dice()
            yield from turn.move_a_figure(plug)
            yield from turn.leave()


class _Turn:
    def __init__(self, person: Person, table: SimulatedCamera, webcam: Webcam, faces: dict[str, Picture]) -> None:
        self._person, self._table, self._webcam, self._faces = person, table, webcam, faces
        assert USUAL_AREAS.cards and USUAL_AREAS.dice
        self._card_area, self._dice_area = USUAL_AREAS.cards, USUAL_AREAS.dice

    def set_up(self, plug: Path) -> Iterator[str]:
        person = self._person
        person.wait_for("Getting started", BOOT_SECONDS)
        person.machine.plug("webcam", plug)
        person.touch_at(*_SETTINGS)
        person.touch("Camera")
        person.wait_for("Open Plain", _SEEING_SECONDS)
        self._mark("Cards", self._card_area, "Lay a card in the area")
        self._mark("Dice", self._dice_area, "Throw some dice")
        person.keep("camera")
        person.back()
        person.wait_for("Restore a backup")
        person.back()
        yield "The webcam is found by itself, and two areas are marked in its live picture"

    def _mark(self, tab: str, area: Area, then: str) -> None:
        person, (left, top, width, height) = self._person, _LIVE_PICTURE
        person.touch(tab)
        person.machine.touch(*person.wait_for("Mark the area")[1:])
        for words, (x, y) in (("Touch one corner", area.box[:2]), ("the opposite corner", area.box[2:])):
            person.wait_for(words)
            person.machine.touch(left + x * width, top + y * height)
        person.wait_for(then)

    def show_cards(self) -> Iterator[str]:
        self._person.touch("VARZ", "Start")
        self._wait_until_held()
        yield "With the mat lying still, the webcam's focus and exposure are held"
        self._lay("Pyrra", "Hero is Pyrra", _LEARNING_SECONDS)
        self._lay("Marrow", "Hero is Marrow")
        self._person.wait_for("Stand Marrow on")
        self._table.arrange(_HEROES)
        self._person.until("the Heroes are seen", lambda: not self._person.sees("Stand Marrow on"), _SEEING_SECONDS)
        for portal in ("Oak Gate", "Iron Gate", "Reed Gate", "Moon Gate"):
            self._lay(portal, f"{portal} guards")
        self._person.keep("cards-by-sight")
        yield "Six cards are named by sight"

    def throw_dice(self) -> Iterator[str]:
        machine = self._person.machine
        machine.cut_power()
        self._webcam.power_up()
        machine.switch_on()
        self._person.wait_for("Roll to see who starts", BOOT_SECONDS)
        self._wait_until_held()
        for face, outcome in ((5, "The roll to start"), (2, "You won the roll")):
            self._table.throw("d6", [], self._dice_area)
            time.sleep(_EMPTY_SECONDS)
            self._table.throw("d6", [face], self._dice_area)
            self._person.wait_for(outcome, _SEEING_SECONDS)
        self._person.keep("plain-dice")
        yield "After a power cut the webcam is found again, and two throws of a plain die are read"

    def move_a_figure(self, plug: Path) -> Iterator[str]:
        person = self._person
        person.touch("Go first")
        person.wait_for("Keep your hand")
        self._lay("Ember", "enters the Holder", _LEARNING_SECONDS)
        self._lay("Ripple", "or a free hex of yours")
        self._lay("Cinder", "Where is Cinder summoned")
        self._table.arrange(_HEROES | {"c4": 3})
        person.wait_for("Cinder can be answered", _SEEING_SECONDS)
        person.machine.pull("webcam")
        self._webcam.power_up()
        person.wait_for("unplugged or silent")
        person.machine.plug("webcam", plug)
        self._wait_until_held()
        self._table.arrange(_HEROES | {"c5": 3})
        person.wait_for("Cinder shifts from", _SEEING_SECONDS)
        person.keep("figure-moved")
        yield "A figure is stood, the webcam is pulled out and put back, and the figure's move is played"

    def leave(self) -> Iterator[str]:
        person, webcam = self._person, self._webcam
        person.back()
        person.touch("the game is kept")
        person.until("the webcam is off, and on automatic", lambda: not (webcam.is_streaming or webcam.held))
        _, *moves = person.machine.tableside("log --format moves").splitlines()
        if moves != _MOVES.split(", "):
            raise Failure(f"The box's log has other moves than were made: {moves}")
        yield f"Leaving the game lets the webcam go, and the log has just the {len(moves)} moves that were made"

    def _wait_until_held(self) -> None:
        """By then the app has seen the table, so what is put on it next is new."""
        self._person.until(
            "the focus and the exposure are held", lambda: self._webcam.held == {"focus", "exposure"}, _LEARNING_SECONDS
        )

    def _lay(self, name: str, outcome: str, seconds: float = _SEEING_SECONDS) -> None:
        self._table.put({})
        time.sleep(_EMPTY_SECONDS)
        self._table.put({"played": self._table.card(self._faces[name], self._card_area.middle)})
        self._person.wait_for(outcome, seconds)
