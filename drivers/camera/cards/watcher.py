"""From frames to reports: the cards that are played into an area, or that lie in a seat's."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

import numpy as np

from calibration.areas import Area, Share

from ...observations import CardSeen, CardsLaid, Observation
from ..advice import TOO_DARK, is_dark
from ..frames import Frame
from ..gate import Gate
from .flat import overlap, sides
from .gallery import Gallery
from .lying import Rest, survey
from .naming import Finding
from .reference import as_jpeg
from .view import View

STILL_SECONDS = 0.18
WITH_ARM_SECONDS = 0.38
"""A hand that turns back on its way is still for a moment too."""
HELD_SECONDS = 0.8
PATIENCE_SECONDS = 2.5
"""Something that lies across the edge for this long without stirring is not an arm."""
CARD_MM, LEAST_PIXELS_A_MM = 63.5, 1.6


class CardWatcher(ABC):
    minds_carried_cards = False
    """Whether a card that is only passing through would be given away."""

    def __init__(self, area: Area) -> None:
        self.area, self.has_named_a_card = area, False
        self._still, self._steady = Gate(), Gate(tremor=1)
        self._size: tuple[int, ...] = ()
        self._gallery: Gallery | None = None
        self._first: View | None = None
        """How the area was found, kept until the cards' pictures are ready."""
        self._last: Rest | None = None
        self._unchanged: Rest | None = None
        """What this stillness has shown already, while an arm is waited out."""
        self._crossed: tuple[float, View] | None = None
        """When something new last lay across the edge, and how that looked."""
        self._armless: View | None = None
        self._latest: Frame | None = None
        self._stirring: Frame | None = None
        """The last frame before this stillness."""
        self._due: float | None = None
        self._has_tried_held = self._has_looked_twice = False
        self._width = 0.0
        """Of the last card, in the frame's pixels."""

    def see(self, frame: Frame, gallery: Gallery | None) -> list[Observation]:
        is_held = self._follow(frame)
        is_new_gallery = gallery is not self._gallery and self._last is not None
        if not (is_held or (self._is_due(frame) if self._due is not None else is_new_gallery)):
            return []
        if gallery is None:
            self._first = self._first or View(frame.colour(), self.area)
            return []
        if self._last is None and not frame.is_settled:
            self._last = first = survey(self._first or View(frame.colour(), self.area), gallery, None)
            self._armless, self._gallery = first.view, gallery
        rest = self._unchanged if self._unchanged and not is_new_gallery else self._survey(frame, gallery)
        is_sure = all(each.is_sure for each in rest.arrived)
        still_for = PATIENCE_SECONDS if frame.is_settled else frame.time - self._still.since
        if is_held:
            is_clear = not rest.is_a_hand and all(each.names for each in rest.arrived)
            return self._take(replace(rest, has_arm=True), gallery) if is_clear else []
        if rest.has_arm and still_for < PATIENCE_SECONDS:
            is_shown = still_for >= WITH_ARM_SECONDS
            self._unchanged = rest if is_sure and not is_shown else None
            self._due = self._still.since + (PATIENCE_SECONDS if is_shown else WITH_ARM_SECONDS)
            if not (is_sure or is_shown):
                # The wait is time enough for another look, so that the name is ready when it ends.
                self._due = frame.time
            # A card with no name waits until the hand has gone, or it would be remembered with fingers on it.
            return self._take(rest, gallery) if is_shown and is_sure and not rest.is_a_hand else []
        if rest.may_be_carried and still_for < WITH_ARM_SECONDS:
            self._unchanged, self._due = rest, self._still.since + WITH_ARM_SECONDS
            return []
        if not (is_sure or frame.is_settled or self._has_looked_twice):
            # Another frame has other noise, and often settles it.
            self._has_looked_twice, self._due, self._unchanged = True, frame.time, None
            return []
        if rest.has_arm and not rest.is_a_hand:
            rest = self._survey(frame, gallery, may_have_arm=False)
        self._due = self._stirring = None
        return self._take(replace(rest, has_arm=False), gallery)

    def _survey(self, frame: Frame, gallery: Gallery, *, may_have_arm: bool = True) -> Rest:
        armless = [self._armless] if self._armless and may_have_arm else []
        # What lies across the edge just as it did before much else moved is a figure or a shadow. No arm does that.
        if armless and self._crossed and self._steady.since > self._crossed[0]:
            armless.append(self._crossed[1])
        view = View(frame.colour(), self.area)
        stirring = None
        if self._stirring and self.minds_carried_cards:
            stirring = View(self._stirring.packed().colour(), self.area)
        is_new = gallery is not self._gallery
        rest = survey(view, gallery, self._last, armless, is_new_gallery=is_new, stirring=stirring)
        if rest.has_arm and not rest.is_a_hand:
            self._crossed = frame.time, view
        return rest

    def _take(self, rest: Rest, gallery: Gallery) -> list[Observation]:
        self._last, self._gallery, self._first, self._unchanged = rest, gallery, None, None
        if not rest.has_arm:
            self._armless, self._crossed = rest.view, None
        cards = [each.card for each in rest.lying if not each.is_hidden]
        # A shape with no name may be no card, so its size counts only while it lies there and nothing better has.
        if measured := [card for card in cards if card.is_sure] or ([] if self.has_named_a_card else cards):
            self._width = sides(measured[-1].corners).min() / rest.view.scale
        elif not self.has_named_a_card:
            self._width = 0.0
        self.has_named_a_card |= any(card.is_sure for card in cards)
        return self._reports(rest)

    def _is_due(self, frame: Frame) -> bool:
        return self._due is not None and frame.time >= self._due

    def _follow(self, frame: Frame) -> bool:
        """Whether something has just now been held steady for long enough, though it is not still."""
        if frame.small.shape != self._size:
            self._size, self._last, self._first = frame.small.shape, None, None
            self._crossed = self._armless = self._latest = None
            left, top, right, bottom = self.area.box
            corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)]) * frame.grey.shape[::-1]
            for gate in (self._still, self._steady):
                gate.watch_only(corners)
        before, self._latest = self._latest, frame.packed()
        if self._still.has_moved(frame) or frame.is_settled:
            self._due, self._has_looked_twice = frame.time + (0 if frame.is_settled else STILL_SECONDS), False
            self._unchanged, self._stirring = None, None if frame.is_settled else before
            if self._steady.has_moved(frame):
                self._has_tried_held = False
        is_trembling = self._due is not None and self._still.since > self._steady.since and not frame.is_settled
        if not is_trembling or self._has_tried_held or frame.time - self._steady.since < HELD_SECONDS:
            return False
        self._has_tried_held = True
        return self._last is not None

    @abstractmethod
    def _reports(self, rest: Rest) -> list[Observation]: ...

    def _is_inside(self, card: Finding, view: View) -> bool:
        """Anything that was taught with no name, such as a card's back, is passed over."""
        return overlap(card.corners, view.outline) > 0.6 and not (card.is_sure and not card.name)

    def _report(self, card: Finding, view: View) -> CardSeen:
        x, y = self.area.from_the_seat(view.shares(card.corners.mean(axis=0, keepdims=True))[0])
        if card.is_sure:
            return CardSeen(card.name, x=x, y=y)
        return CardSeen("", tuple(filter(None, card.names)), as_jpeg(card.flat.picture), x, y)

    @property
    def pixels_a_mm(self) -> float:
        """Going by the last card, if it was of the usual size. 0 until there has been one."""
        return float(self._width / CARD_MM)

    def in_view(self) -> list[tuple[list[Share], str]]:
        """The corners and the name of each card, for the live picture. Any thread may ask."""
        rest = self._last
        cards = [each.card for each in rest.lying if not each.is_hidden] if rest else []
        return [
            (rest.view.shares(each.corners), each.name) for each in cards if rest and self._is_inside(each, rest.view)
        ]

    def advice(self, frame: Frame) -> list[str]:
        """It changes nothing, so any thread may ask."""
        view, advice = View(frame.colour(), self.area), []
        left, top, right, bottom = np.round(view.outline[::2]).astype(int).ravel()
        inside = view.picture[top:bottom:4, left:right:4].max(axis=2)
        if 0 < (density := self.pixels_a_mm) < LEAST_PIXELS_A_MM:
            advice.append(f"The cards are too small, at {density:.1f} pixels a millimetre. Lower the camera.")
        if min(right - left, bottom - top) / view.scale < max(self._width, CARD_MM * LEAST_PIXELS_A_MM):
            advice.append("The area is too small for a card. Mark a larger one.")
        if is_dark(inside):
            advice.append(TOO_DARK)
        if np.mean(view.picture[top:bottom:4, left:right:4].min(axis=2) >= 250) > 0.08:
            advice.append("Glare on the cards. Move the lamp to one side, or dim it.")
        return advice


class PlayWatcher(CardWatcher):
    """Each card that comes is reported once. What lies there at first sight has been played before."""

    minds_carried_cards = True

    def __init__(self, area: Area) -> None:
        super().__init__(area)
        self.seats: Collection[Area] = ()
        """Cards that lie in these are not played, even where the areas overlap."""

    def _is_inside(self, card: Finding, view: View) -> bool:
        middle = view.shares(card.corners.mean(axis=0, keepdims=True))[0]
        return super()._is_inside(card, view) and not any(middle in seat for seat in self.seats)

    def _reports(self, rest: Rest) -> list[Observation]:
        # A hand of cards is no play, whether it is held or has been put down.
        if rest.is_a_hand or _overlapping(rest.arrived) > (0 if rest.has_arm else 1):
            return []
        cards = sorted(rest.arrived, key=lambda each: each.corners[:, 0].mean())
        return [self._report(each, rest.view) for each in cards if self._is_inside(each, rest.view)]


class SeatWatcher(CardWatcher):
    def __init__(self, area: Area, seat: int) -> None:
        super().__init__(area)
        self.seat = seat
        self._reported: object = None

    def _reports(self, rest: Rest) -> list[Observation]:
        if rest.has_arm:
            return []
        cards = [each.card for each in rest.lying if not each.is_hidden and self._is_inside(each.card, rest.view)]
        reports = tuple(self._report(each, rest.view) for each in cards)
        gist = sorted((each.name, each.likely, round(each.x * 20), round(each.y * 20)) for each in reports)
        if gist == self._reported and not rest.arrived:
            return []
        self._reported = gist
        return [CardsLaid(self.seat, reports, (*self.area.box, self.area.facing))]


def _overlapping(cards: list[Finding]) -> int:
    return sum(overlap(one.corners, other.corners) > 0.2 for one, other in combinations(cards, 2))
