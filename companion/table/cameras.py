"""The camera, and a second one for the dice: open only while there is something to watch."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Raw
from msgspec.structs import replace

from calibration.areas import Areas
from calibration.mat import Mat
from companion.engine.boards import Board, square_board
from companion.engine.cards import Card
from companion.engine.words import key_of
from companion.store import Store
from drivers.camera.camera import Camera, DiceCamera
from drivers.camera.orders import Orders
from drivers.observations import Observation, Status

from .known_cards import KnownCards, Wanted
from .taught import Taught

if TYPE_CHECKING:
    from .table import Table

AREAS = "camera areas"
NO_MAT = square_board("No mat", 1, 1, 40)
"""Stands for a board where the camera is wanted for its own sake."""
_SECOND = "dice="


def candidates(table: "Table") -> tuple[Card, ...]:
    """Where every player has a deck, no other card is looked for."""
    setup, cards = table.session.setup, table.cards
    if len(setup.decks) < len(setup.players):
        return tuple(cards)
    listed = {key_of(name) for deck in setup.decks.values() for name in deck.counts}
    listed |= {card.key for card in cards.added}
    decks, needs_no_deck = setup.decks.values(), table.game.needs_no_deck
    return tuple(
        card for card in cards if card.key in listed or any(needs_no_deck(card, each, cards) for each in decks)
    )


def wanted_for(table: "Table") -> Wanted:
    store, game = table.store, table.game.id
    pictures, taught = store.pictures.digests(game), Taught(store, game).names()
    return Wanted(store.folder, game, candidates(table), pictures, taught, tuple(card.name for card in table.cards))


class Cameras:
    def __init__(self, option: str, emit: Callable[[Observation], None], store: Store) -> None:
        """`option` is a source, `auto` or `off`; after it may come `,dice=` and the second camera's source."""
        self._emit, self._store = emit, store
        first, _, self._second_port = f",{option}".partition(f",{_SECOND}")
        self._port = first[1:] or "off"
        self.is_on = self._port.casefold() != "off"
        self.first: Camera | None = None
        self.second: DiceCamera | None = None
        self.closing: list[Camera] = []
        self._known: KnownCards | None = None
        self._watched: tuple[Board | None, bytes, Areas, object] | None = None

    @property
    def areas(self) -> Areas:
        areas = self._store.profiles.find(AREAS, Areas)
        return replace(areas, dice_camera=self._second_port) if self._second_port else areas

    def mark(self, areas: Areas) -> None:
        if self._second_port:
            areas = replace(areas, dice_camera=self._store.profiles.find(AREAS, Areas).dice_camera)
        self._store.profiles.keep(AREAS, areas)

    def watch(self, board: Board | None, watcher: object) -> None:
        if not (self.is_on or self._second_port):
            return
        # Loaded late, since the home screen is drawn without it.
        from .table import Table

        table = watcher if isinstance(watcher, Table) else None
        areas = self._areas_for(table) if table or board else Areas()
        profile = bytes(self._store.profiles.find(Camera.device, Raw))
        if (watched := (board, profile, areas, watcher)) != self._watched:
            self._watch_second(areas, watcher, is_wanted=bool(areas.dice or board is NO_MAT))
            self._watch_first(*watched)
            self._watched = watched
        if self.first and self._known and (areas.cards or areas.seats):
            self._known.want(wanted_for(table) if table else Wanted(self._store.folder))

    def _areas_for(self, table: "Table | None") -> Areas:
        areas = self.areas
        if table is None:
            return areas
        seats = len(table.session.setup.players) if table.game.formation else 0
        return replace(areas, seats={seat: area for seat, area in areas.seats.items() if seat <= seats})

    def _watch_first(self, board: Board | None, profile: bytes, areas: Areas, watcher: object) -> None:
        areas = replace(areas, dice=None) if areas.dice_camera else areas
        is_wanted = self.is_on and bool(board or areas.cards or areas.dice or areas.seats)
        if self._known and not (is_wanted and self._watched and self._watched[3] is watcher):
            self._known.give_up()
            self._known = None
        if not is_wanted:
            self._close(self.first)
            self.first = None
            return
        if areas.cards or areas.seats:
            self._known = self._known or KnownCards(self._store.folder)
        mat = Mat(board) if board and board is not NO_MAT else None
        if self.first and self._watched and self._watched[0] == board:
            mat = self.first.orders.mat
        camera = self.first or Camera(None if self._port.casefold() == "auto" else self._port, self._emit)
        camera.orders = Orders(mat, profile, areas, self._known if areas.cards or areas.seats else None, watcher)
        if self.first is None:
            self.first = camera
            camera.start()

    def _watch_second(self, areas: Areas, watcher: object, *, is_wanted: bool) -> None:
        port = areas.dice_camera if is_wanted else ""
        if self.second and not (port and self._watched and self._watched[2].dice_camera == port):
            self._close(self.second)
            self._emit(Status(self.second.device, "off", name=self.second.name))
            self.second = None
        if port:
            camera = self.second or DiceCamera(port, self._emit)
            camera.orders = Orders(areas=Areas(dice=areas.dice), watcher=watcher)
            if self.second is None:
                self.second = camera
                camera.start()

    def _close(self, camera: Camera | None) -> None:
        if camera:
            camera.stopping.set()
            # Or it would keep the game that it watched, and that game's cards, until the next one is closed.
            camera.orders = Orders()
            self.closing = [*(each for each in self.closing if each.is_running), camera]

    def stop(self) -> None:
        """Only the work on the cards' pictures. The cameras stop with the other devices."""
        if self._known:
            self._known.stop()
