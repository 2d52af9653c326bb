"""Which cards lie in an area, from one rest to the next. One that cannot be seen is not yet gone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from calibration.pictures import Floats

from .flat import is_same_place, overlap, sides
from .gallery import Gallery
from .likeness import correlation
from .naming import Finding
from .reader import Search
from .view import Changes, View, is_fanned, new_shapes

_MOST_KEPT = 60
_STIRRED, _ARRIVED, _CARRIED = 0.004, 0.1, 0.25
"""Shares of a card's face that have changed."""


@dataclass(frozen=True, eq=False)
class Lying:
    card: Finding
    under: Floats | None
    """The area's tones before it came, if that was seen."""
    is_hidden: bool = False
    is_under_a_card: bool = False
    is_in_doubt: bool = False
    """It could not be seen for an arm, and is to be looked for again."""


@dataclass(frozen=True)
class Rest:
    """What one still view shows."""

    view: View
    lying: list[Lying]
    arrived: list[Finding]
    has_arm: bool = False
    is_a_hand: bool = False
    """Whether the cards that have come are fanned out."""
    may_be_carried: bool = False
    """Whether a card came with the very last movement, so that no hand was seen to leave it."""


def survey(
    view: View,
    gallery: Gallery,
    last: Rest | None,
    armless: Sequence[View] = (),
    *,
    is_new_gallery: bool = False,
    stirring: View | None = None,
) -> Rest:
    """`armless` are views that are known to have no arm in them, and `stirring` is the last before all was still."""
    if last is None:
        found = Search(view.picture, gallery).run()
        return Rest(view, [Lying(each, None) for each in found], found)
    changes = Changes(last.view.tones, view.tones)
    stirred = [
        each
        for each in last.lying
        if each.is_in_doubt
        or changes.share_of(each.card.corners) > _STIRRED
        or (is_new_gallery and not each.card.is_sure)
    ]
    lying = [each for each in last.lying if each not in stirred]
    found = _search(view, last.view, gallery, changes, lying, stirred)
    strangers = _match(found, stirred, lying)
    arrived = [each for each in strangers if _has_arrived(each, changes, stirred, last)]
    lying += [Lying(each, _under(each, last)) for each in strangers if each.is_sure or each in arrived]
    cards = [each.card.corners for each in (*lying, *last.lying) if not each.is_hidden]
    edges = (changes if each is last.view else Changes(each.tones, view.tones) for each in armless)
    has_arm = bool(armless) and all(each.has_come_over_the_edge(cards) for each in edges)
    # An arm of the table's own colour has no edge to see.
    may_be_carried = stirring is not None and _have_just_come(arrived, stirring, view)
    fans = (is_fanned(each.corners, last.view, view, _apart(each, found)) for each in arrived)
    is_a_hand = (has_arm or may_be_carried) and any(fans)
    has_arm = has_arm or is_a_hand
    lying += filter(None, (_unseen(each, view, found, has_arm=has_arm) for each in stirred))
    return Rest(view, lying[-_MOST_KEPT:], arrived, has_arm, is_a_hand, may_be_carried)


def _have_just_come(cards: list[Finding], stirring: View, view: View) -> bool:
    changes = Changes(stirring.tones, view.tones)
    return any(changes.share_of(each.corners) > _CARRIED for each in cards)


def _apart(card: Finding, others: list[Finding]) -> list[Floats]:
    return [each.corners for each in others if overlap(each.corners, card.corners) < 0.1]


def _search(
    view: View, before: View, gallery: Gallery, changes: Changes, resting: list[Lying], stirred: list[Lying]
) -> list[Finding]:
    settled = [each.card.corners for each in resting if not each.is_hidden]
    hints = [each.card.corners for each in stirred if not each.is_hidden]
    points = np.vstack([changes.room_for_a_card(), *hints])
    if not len(points):
        return []
    left, top = origin = np.maximum(0, points.min(axis=0) - 16).astype(int)
    right, bottom = (points.max(axis=0) + 16).astype(int)
    now, then = (each.picture[top:bottom, left:right] for each in (view, before))

    def is_enough(found: list[Finding]) -> bool:
        cards = [each.corners + origin for each in found]
        is_all_found = all(any(overlap(hint, each) > 0.5 for each in cards) for hint in hints)
        return is_all_found and not len(changes.room_for_a_card(cards))

    search = Search(now, gallery, [each - origin for each in settled], new_shapes(then, now))
    found = search.run([each - origin for each in hints], is_enough)
    return [replace(_to_keep(each), corners=(each.corners + origin).astype(np.float32)) for each in found]


def _to_keep(card: Finding) -> Finding:
    """A pile is remembered card by card, and only one that has no name yet is shown to the players."""
    return replace(card, flat=card.flat.halved()) if card.is_sure else card


def _match(found: list[Finding], stirred: list[Lying], lying: list[Lying]) -> list[Finding]:
    """Moves from `stirred` to `lying` each card that is found again, and returns the findings that are left."""
    strangers = list(found)
    for is_same in (_is_where_it_was, _has_been_moved):
        for card in list(strangers):
            if known := next((each for each in reversed(stirred) if is_same(each, card)), None):
                stirred.remove(known)
                strangers.remove(card)
                # Under a token a card is harder to name, and is still the card that it was.
                is_worse = known.card.is_sure and not card.is_sure
                lying.append(Lying(replace(known.card, corners=card.corners) if is_worse else card, known.under))
    return strangers


def _is_where_it_was(known: Lying, card: Finding) -> bool:
    was = known.card
    if was.is_sure and card.is_sure:
        # A pile is jostled as its top card is taken.
        slack = 0.15 if known.is_under_a_card else 0.04
        return was.names == card.names and is_same_place(was.corners, card.corners, slack)
    is_alike = bool(set(was.names) & set(card.names)) or _resemble(was, card, 0.5)
    return is_alike and is_same_place(was.corners, card.corners, 0.04)


def _has_been_moved(known: Lying, card: Finding) -> bool:
    was = known.card
    if known.is_hidden:
        return False
    return was.names == card.names if was.is_sure and card.is_sure else _resemble(was, card, 0.85)


def _resemble(one: Finding, other: Finding, least: float) -> bool:
    """An unknown card may have been cut out either way up."""
    reliefs = other.flat.relief, cv2.rotate(other.flat.relief, cv2.ROTATE_180)
    return max(correlation(one.flat.relief, each) for each in reliefs) > least


def _has_arrived(card: Finding, changes: Changes, missing: list[Lying], last: Rest) -> bool:
    """As against having lain there unnoticed, or being a shape on the table."""
    if card.is_sure and any(overlap(card.corners, each.card.corners) > 0.8 for each in missing):
        return True
    widths = [sides(each.card.corners).min() for each in last.lying if each.card.is_sure]
    is_card_sized = card.names or not widths or 0.6 < sides(card.corners).min() / np.median(widths) < 1.6
    return bool(is_card_sized and changes.share_of(card.corners) > _ARRIVED)


def _under(card: Finding, last: Rest) -> Floats | None:
    beneath = (each.under for each in last.lying if overlap(each.card.corners, card.corners) > 0.3)
    return next(beneath, last.view.tones)


def _unseen(known: Lying, view: View, found: list[Finding], *, has_arm: bool) -> Lying | None:
    """What has become of a card that was not found again: it is under something, or it has gone."""
    corners, known = known.card.corners, replace(known, is_in_doubt=has_arm)
    if any(overlap(corners, each.corners) > 0.3 for each in found):
        return replace(known, is_hidden=True, is_under_a_card=True)
    if np.sum(view.photo.cut(corners).thumb * known.card.flat.thumb) > 0.4:
        return known
    if known.under is None:
        return known if has_arm else None
    if Changes(known.under, view.tones).covers(corners):
        return known if has_arm else replace(known, is_hidden=True)
    return None
