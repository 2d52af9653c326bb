"""The demo's hands under the simulated camera: they play cards, lay out each seat's, and throw plain dice."""

import random
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from calibration.areas import Area, Areas
from calibration.pictures import Picture
from companion.engine.cards import Card
from companion.engine.dice import FUDGE, Die
from companion.store import Store
from drivers.camera.cards.flat import HEIGHT, WIDTH, resized
from drivers.camera.cards.reference import from_jpeg
from drivers.camera.simulator import SimulatedCamera
from drivers.camera.things import LaidCard, Token, made_up_card

from .cameras import AREAS
from .card_differences import Where
from .printed_cards import printed_cards
from .ranks import evenly
from .table import Table

USUAL_AREAS = Areas(
    cards=Area((0.02, 0.3, 0.18, 0.7)),
    dice=Area((0.83, 0.3, 0.98, 0.7)),
    seats={1: Area((0.34, 0.52, 0.66, 0.96), facing=0), 2: Area((0.34, 0.04, 0.66, 0.48), facing=2)},
)
_PLAYED = "played"


def mark_areas(store: Store) -> None:
    """As a player would have, once. Areas that have been marked on the camera's screen are left as they are."""
    if store.profiles.find(AREAS, Areas) == Areas():
        store.profiles.keep(AREAS, USUAL_AREAS)


def cards_of(table: Table) -> dict[Where, str]:
    """As the game has them."""
    formation, play = table.game.formation, table.session.match.play
    seats = [seat for seat in table.store.profiles.find(AREAS, Areas).seats if seat <= len(play.setup.players)]
    return {(seat, place): name for seat in seats if formation for place, name in formation.cards(play, seat).items()}


class DemoSight:
    def __init__(self, camera: SimulatedCamera, hand: ThreadPoolExecutor) -> None:
        self._camera, self._hand = camera, hand
        self.is_on = False
        """Whether cards and dice go under the camera, and not to the reader and the smart dice."""
        self.laid: dict[Where, str] = {}
        self._followed: dict[Where, str] = {}
        self._faces: dict[tuple[str, str], Picture] = {}
        self._strangers = cycle((0, 0, 1, 1, 2, 2))
        """Each comes twice, to show that it is remembered."""
        self._random = random.Random()

    def forget(self) -> None:
        """The table has been cleared."""
        self.laid, self._followed = {}, {}

    def switch(self, table: Table | None) -> None:
        self.is_on = not self.is_on
        self.forget()
        if self.is_on and table:
            self.follow(table)
        elif table:
            self._hand.submit(self._camera.put, {})

    def follow(self, table: Table) -> None:
        """A player would lay the cards that were dealt, and take off the fallen. What the user has moved is left."""
        before, self._followed = self._followed, cards_of(table)
        if self.is_on and self.laid == before != self._followed:
            self.arrange(table, self._followed)

    def play(self, table: Table, name: str) -> None:
        face = self._face_of(table)
        self._play(table, lambda: face(name))

    def play_a_stranger(self, table: Table) -> None:
        seed = next(self._strangers)
        self._play(table, lambda: made_up_card(seed))

    def _play(self, table: Table, face: Callable[[], Picture]) -> None:
        camera, area = self._camera, self._areas(table).cards

        def take_the_last_and_lay() -> None:
            others = {key: thing for key, thing in camera.things.items() if key != _PLAYED}
            camera.put(others)
            camera.wait_for_frames(6)
            if area:
                camera.put(others | {_PLAYED: camera.card(face(), area.middle)})
                camera.wait_for_frames(6)

        self._hand.submit(take_the_last_and_lay)

    def throw(self, table: Table, die: Die, count: int) -> None:
        if area := self._areas(table).dice:
            faces = [self._random.choice(die.sides) for _ in range(count)]
            self._hand.submit(self._camera.throw, "fudge" if die == FUDGE else "d6", faces, area)

    def arrange(self, table: Table, laid: Mapping[Where, str]) -> None:
        """Leaves just these cards in the seats' areas."""
        formation, camera, areas, face = table.game.formation, self._camera, self._areas(table), self._face_of(table)
        if formation is None:
            return
        self.is_on, self.laid, places = True, dict(laid), evenly(formation.rows)

        def move_them() -> None:
            things: dict[str, LaidCard | Token] = {key: each for key, each in camera.things.items() if key == _PLAYED}
            for (seat, place), name in laid.items():
                if area := areas.seats.get(seat):
                    key, middle = f"{seat} {place} {name}", area.in_the_picture(places[place])
                    things[key] = camera.things.get(key) or camera.card(face(name), middle, 90 * area.facing)
            camera.put(things)
            camera.wait_for_frames(6)

        self._hand.submit(move_them)

    @staticmethod
    def _areas(table: Table) -> Areas:
        return table.store.profiles.find(AREAS, Areas)

    def _face_of(self, table: Table) -> Callable[[str], Picture]:
        """For the hand's thread, which may not touch the table."""
        folder, game = table.store.folder, table.game.id
        cards: list[Card] = list({card.key: card for card in (*table.library.cards(), *table.cards)}.values())

        def face(name: str) -> Picture:
            if (game, name) not in self._faces:
                missing = [card for card in cards if (game, card.name) not in self._faces]
                wanted = sorted(missing, key=lambda card: card.name != name)[:60]
                for card, jpeg in zip(wanted, printed_cards(folder, game, wanted), strict=False):
                    self._faces[game, card.name] = resized(from_jpeg(jpeg), (WIDTH, HEIGHT))
            return self._faces[game, name]

        return face
