"""The camera's tabs for cards, dice and the seats' cards: each marks its area, and says what is read there."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from os.path import realpath
from pathlib import Path
from typing import Any

from kivy.uix.widget import Widget
from msgspec.structs import replace

from calibration.areas import Area, Areas, Share
from calibration.mat import Point
from companion.cards.games import all_games
from companion.engine.dice import FUDGE
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.prompts import RollPrompt
from companion.engine.words import count, first_few
from companion.table.ranks import evenly
from companion.table.table import Table
from companion.table.taught import Taught
from drivers.camera.area_preview import draw_areas
from drivers.camera.camera import Camera
from drivers.camera.cards.watcher import CardWatcher
from drivers.camera.frames import Frame
from drivers.camera.lookout import Lookout
from drivers.camera.names import likely_cameras

from ..dialogs import Option, choose, inform
from ..live_picture import Label
from ..theme import GOLD, GOOD, INK, MUTED, SEATS, Colour
from ..widgets import PushButton
from .base import Screen
from .camera_tab import CameraTab, Note, Shown

Keep = Callable[[Areas, Area], Areas]


class AreaTab(CameraTab):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.areas = self.app.devices.cameras.areas
        self._keep: Keep | None = None
        """While an area is being marked, what to do with it."""
        self._corner: Share | None = None

    @abstractmethod
    def own_buttons(self) -> list[Widget]: ...

    @abstractmethod
    def drawn(self) -> list[tuple[Area, Colour]]: ...

    @abstractmethod
    def notes(self, frame: Frame, lookout: Lookout) -> Iterator[Note]: ...

    def labels(self) -> Iterator[tuple[str, Share]]:
        return iter(())

    def buttons(self) -> list[Widget]:
        self.areas = self.app.devices.cameras.areas
        return [PushButton("Cancel", self.cancel, icon="close")] if self._keep else self.own_buttons()

    def work(self, frame: Frame, lookout: Lookout, size: tuple[int, int]) -> Shown:
        outlines = [(area, (int(255 * r), int(255 * g), int(255 * b))) for area, (r, g, b, _) in self.drawn()]
        preview = draw_areas(frame, lookout, size, outlines, self._corner)
        height, width = frame.colour().shape[:2]
        labels = [Label(text, preview.shown_at((x * width, y * height))) for text, (x, y) in self.labels()]
        if self._keep:
            how = "Now touch the opposite corner." if self._corner else "Touch one corner of the area in the picture."
            return Shown(preview, [(how, GOLD)], labels)
        return Shown(preview, list(self.notes(frame, lookout)), labels)

    def mark(self, keep: Keep) -> None:
        self.frame()
        self._keep, self._corner = keep, None
        self.app.redraw()

    @property
    def is_pointing(self) -> bool:
        return self._keep is not None

    def touch(self, pixel: Point) -> None:
        height, width = self.frame().colour().shape[:2]
        # A touch just beside the picture means its edge.
        share = min(1, max(0, pixel[0] / width)), min(1, max(0, pixel[1] / height))
        first, self._corner = self._corner, None if self._corner else share
        if first and self._keep:
            self.change(self._keep(self.areas, Area.between(first, share)))

    def give_up(self) -> None:
        self._keep = self._corner = None

    def change(self, areas: Areas) -> None:
        self.app.devices.cameras.mark(areas)
        self.cancel()

    def marking_buttons(self, field: str) -> list[Widget]:
        def keep(areas: Areas, area: Area | None) -> Areas:
            changes: dict[str, Any] = {field: area}
            return replace(areas, **changes)

        is_marked = getattr(self.areas, field) is not None
        return [
            PushButton("Mark the area", partial(self.mark, keep), primary=not is_marked),
            PushButton("Whole picture", lambda: self.change(keep(self.areas, Area()))),
            PushButton("Switch off", (lambda: self.change(keep(self.areas, None))) if is_marked else None),
        ]


def _cards_in(watcher: CardWatcher, frame: Frame, *, can_name: bool) -> Iterator[Note]:
    advice, names = watcher.advice(frame), [name for _, name in watcher.in_view()]
    yield from ((line, GOLD) for line in advice)
    if names and not advice:
        yield f"{count(len(names), 'card')} in clear view, at {watcher.pixels_a_mm:.1f} pixels a millimetre.", GOOD
    if known := [name for name in names if name]:
        yield first_few(known, 6), INK
    if can_name and len(known) < len(names):
        yield f"{len(names) - len(known)} not known yet.", INK


def _over_the_mat(area: Area | None, lookout: Lookout) -> Iterator[Note]:
    if area == Area() and lookout.tracker and lookout.tracker.survey:
        yield "The whole picture takes in the mat, which slows the figures down. Mark an area beside it.", GOLD


class CardsTab(AreaTab):
    title, icon = "Cards", "cards-outline"

    def __init__(self, screen: Screen, table: Table | None) -> None:
        super().__init__(screen)
        self._table = table

    def own_buttons(self) -> list[Widget]:
        taught: list[Option] = []
        for game in [self._table.game] if self._table else all_games():
            looks = Taught(self.app.store, game.id)
            for name in sorted(set(looks.names().values())):
                label = (name or "What is no card") + ("" if self._table else f", {game.title}")
                taught.append((label, partial(self._forget, looks, name)))
        forget = partial(choose, "Which was named wrongly?", taught) if taught else None
        return [*self.marking_buttons("cards"), PushButton("Forget a card", forget)]

    def _forget(self, looks: Taught, name: str) -> None:
        looks.forget(name)
        self.app.redraw()
        inform("Forgotten", "If it still lies there, lift it. You will be asked about it when it is next laid.")

    def drawn(self) -> list[tuple[Area, Colour]]:
        return [(self.areas.cards, INK)] if self.areas.cards else []

    def notes(self, frame: Frame, lookout: Lookout) -> Iterator[Note]:
        if (watcher := lookout.cards.get(0)) is None:
            yield "Mark where cards are played. One that is laid or held there counts as a scan.", INK
            yield "No card is read anywhere else.", MUTED
            return
        if lookout.cover_in(watcher.area):
            yield "A card on the mat is not read. Lay it beside the mat.", MUTED
        yield from _cards_in(watcher, frame, can_name=self._table is not None)
        if (shelf := lookout.orders.shelf) and not shelf.is_filled.is_set():
            yield "Learning this game's cards…", MUTED
        elif not watcher.in_view():
            yield "Lay a card in the area to try it." + (" It will count in the game." if self._table else ""), MUTED


class DiceTab(AreaTab):
    title, icon = "Dice", "dice-multiple-outline"

    def __init__(self, screen: Screen, table: Table | None) -> None:
        super().__init__(screen)
        self._table = table

    @property
    def camera(self) -> Camera | None:
        cameras = self.app.devices.cameras
        return cameras.second if self.areas.dice_camera else cameras.first

    def own_buttons(self) -> list[Widget]:
        which = "The second camera" if self.areas.dice_camera else "The same camera"
        return [*self.marking_buttons("dice"), PushButton(which, self._offer_cameras)]

    def _offer_cameras(self) -> None:
        first = self.app.devices.camera
        taken = realpath(first.serving) if first and first.serving else ""
        others = [port for port in likely_cameras(may_have_ribbon=True) if realpath(port) != taken]
        if not (others or self.areas.dice_camera):
            raise Problem("There is no second camera. Plug one in, and try again.")
        options = [("The same camera", ""), *((_title(port), port) for port in others)]
        choose("Which camera sees the dice?", [(title, partial(self._use, port)) for title, port in options])

    def _use(self, port: str) -> None:
        if port != self.areas.dice_camera:
            self.change(replace(self.areas, dice_camera=port, dice=None))

    def drawn(self) -> list[tuple[Area, Colour]]:
        return [(self.areas.dice, INK)] if self.areas.dice else []

    def notes(self, frame: Frame, lookout: Lookout) -> Iterator[Note]:
        if lookout.dice is None:
            yield "Mark where dice are thrown. Plain d6 and Fudge dice that land there answer the open roll.", INK
            return
        advice, reading = lookout.dice.advice(), lookout.dice.reading
        yield from _over_the_mat(self.areas.dice, lookout)
        yield from ((line, GOLD) for line in advice)
        if reading and reading.faces:
            is_fudge = all(die.kind == "fudge" for die in reading.dice if die.kind)
            faces = FUDGE.show(reading.faces) if is_fudge else ", ".join(map(str, reading.faces))
            yield f"Read: {faces}", INK if advice else GOOD
        else:
            yield "Throw some dice into the area to try it.", MUTED
        if self._table and isinstance(self._table.prompt, RollPrompt):
            yield "The game is waiting for a roll, so a throw will count.", GOLD


def _title(port: str) -> str:
    name = Path(port).name
    return (
        name.removeprefix("usb-").removesuffix("-video-index0").replace("_", " ")
        if "video-" in name
        else "The ribbon camera"
    )


class SeatsTab(AreaTab):
    icon = "view-grid-outline"

    def __init__(self, screen: Screen, table: Table | None, game: Game[Any]) -> None:
        super().__init__(screen)
        assert game.formation
        self._formation, self.title, self._is_playing = game.formation, game.formation.title, table is not None
        self._players = table.session.setup.players if table else game.set_up([""] * game.seats[-1]).players

    def own_buttons(self) -> list[Widget]:
        unmarked = [seat for seat in range(1, len(self._players) + 1) if seat not in self.areas.seats]
        return [
            PushButton(
                player,
                partial(self._mark if seat in unmarked else self._offer, seat),
                note="Not marked" if seat in unmarked else "Marked",
                primary=seat in unmarked[:1] and (self._is_playing or seat <= 2),
            )
            for seat, player in enumerate(self._players, 1)
        ]

    def _mark(self, seat: int) -> None:
        self.mark(lambda areas, area: areas.with_seat(seat, area))

    def _offer(self, seat: int) -> None:
        area, others = self.areas.seats[seat], {each: area for each, area in self.areas.seats.items() if each != seat}
        turned = replace(self.areas, seats=others | {seat: Area(area.box, (area.facing + 1) % 4)})
        options: list[Option] = [
            ("Mark it again", partial(self._mark, seat), "selection"),
            ("Turn it a quarter", partial(self.change, turned), "rotate-right"),
            ("Switch off", partial(self.change, replace(self.areas, seats=others)), "close"),
        ]
        choose(f"{self._players[seat - 1]}'s area", options)

    def _seats(self) -> dict[int, Area]:
        return {seat: area for seat, area in sorted(self.areas.seats.items()) if seat <= len(self._players)}

    def drawn(self) -> list[tuple[Area, Colour]]:
        return [(area, SEATS[seat - 1]) for seat, area in self._seats().items()]

    def labels(self) -> Iterator[tuple[str, Share]]:
        for area in self._seats().values():
            yield from ((place, area.in_the_picture(at)) for place, at in evenly(self._formation.rows).items())

    def notes(self, frame: Frame, lookout: Lookout) -> Iterator[Note]:
        if not self._seats():
            yield "Mark where each player's cards lie, without their piles. Moving a card there is then a move.", INK
        for seat in self._seats():
            if watcher := lookout.cards.get(seat):
                yield self._players[seat - 1], SEATS[seat - 1]
                yield from list(_cards_in(watcher, frame, can_name=self._is_playing)) or [("No cards yet.", MUTED)]
