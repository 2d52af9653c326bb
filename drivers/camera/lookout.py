"""Everything that one camera watches: a mat's figures, and the areas for cards, dice and seats."""

from typing import TYPE_CHECKING

from msgspec import json

from calibration.areas import Area
from calibration.profiles import CameraProfile

from ..observations import MatLost, Observation
from .cards.watcher import CardWatcher, PlayWatcher, SeatWatcher
from .frames import Frame
from .gate import Gate
from .mat_cover import MatCover
from .orders import Orders
from .tracker import FOCUS_SECONDS, Tracker

if TYPE_CHECKING:
    from .cards.gallery import Gallery
    from .dice.watcher import DiceWatcher


class Lookout:
    def __init__(self, orders: Orders, former: "Lookout | None" = None) -> None:
        """Whatever the new orders leave unchanged is taken over from `former`, with all that it remembers."""
        self.orders, areas = orders, orders.areas
        former = former if former and former.orders.watcher is orders.watcher else None
        self.tracker: Tracker | None = None
        if former and former.orders.mat is orders.mat and former.orders.profile == orders.profile:
            self.tracker = former.tracker
        elif orders.mat:
            self.tracker = Tracker(orders.mat, json.decode(orders.profile, type=CameraProfile))
        self.dice: DiceWatcher | None = None
        if areas.dice:
            is_same = former and former.orders.areas.dice == areas.dice
            self.dice = former.dice if former and is_same else _dice_watcher(areas.dice)
        self.cards: dict[int, CardWatcher] = {}
        """By seat, with 0 for the area that cards are played into."""
        for seat, area in ({0: areas.cards} | areas.seats).items():
            if area:
                self.cards[seat] = _card_watcher(seat, area, former.cards.get(seat) if former else None)
        if isinstance(played := self.cards.get(0), PlayWatcher):
            played.seats = areas.seats.values()
        self._has_seen_the_mat = False
        self._cover: MatCover | None = None
        self._gate, self._has_focused = Gate(), False

    @property
    def has_rested(self) -> bool:
        """Whether a lens has had time to focus on something worth seeing."""
        return self.tracker.has_rested if self.tracker and self._has_seen_the_mat else self._has_focused

    def see(self, frame: Frame, gallery: "Gallery | None") -> list[Observation]:
        """A card comes before its figure, and both before the dice that they may call for."""
        seen = self.tracker.see(frame) if self.tracker else None
        reports: list[Observation] = []
        for watcher in self.cards.values():
            cover = self.cover_in(watcher.area)
            reports += watcher.see(cover.over(frame) if cover else frame, gallery)
        if self.tracker:
            self._has_seen_the_mat |= self.tracker.survey is not None
            # Cards and dice need no mat, so one that has never been there is not missed.
            if seen and not (isinstance(seen, MatLost) and (self.cards or self.dice) and not self._has_seen_the_mat):
                reports.append(seen)
        if self.dice and (thrown := self.dice.see(frame)):
            reports.append(thrown)
        if not (self._has_focused or self._has_seen_the_mat) and self._has_read_something():
            self._has_focused = not self._gate.has_moved(frame) and frame.time - self._gate.since >= FOCUS_SECONDS
        return reports

    def cover_in(self, area: Area) -> MatCover | None:
        """What hides the mat that is being followed, if this area for cards takes it in. Any thread may ask."""
        survey, cover = self.tracker.survey if self.tracker and not self.tracker.trouble else None, self._cover
        if survey is None:
            return None
        if cover is None or cover.survey is not survey:
            cover = self._cover = MatCover(survey)
        return cover if cover.is_in(area) else None

    def _has_read_something(self) -> bool:
        has_dice = self.dice and self.dice.reading and self.dice.reading.faces
        return bool(has_dice or any(each.has_named_a_card for each in self.cards.values()))


def _card_watcher(seat: int, area: Area, former: CardWatcher | None) -> CardWatcher:
    if former and former.area == area:
        return former
    return SeatWatcher(area, seat) if seat else PlayWatcher(area)


def _dice_watcher(area: Area) -> "DiceWatcher":
    from .dice.watcher import DiceWatcher

    return DiceWatcher(area.box)
