"""How an action names a place or a fighter. In a line it is `f2`, or `p1 f2`; on a screen, the spot `p1 f2`.

The buttons on a card are the spots `p1 f2 move` and `p1 f2 ability 1`.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from companion.engine.actions import ActionPrompt, Kind, Number
from companion.engine.actions.slots import SeatMark
from companion.engine.errors import Unreadable
from companion.engine.pointing import Scan
from companion.engine.words import shorten

from ..state import PLACES, Copy, Fighter, Play, State

MOVE = "move"
_SPOT = re.compile(rf"p([1-4]) ([fr][1-3])(?: ({MOVE})| ability ([0-9]+))?")


class Spot(NamedTuple):
    seat: int = 0
    place: str = ""
    is_move: bool = False
    ability: int = 0


def read_spot(spot: str) -> Spot:
    """Its seat is 0 if it is no place."""
    found = _SPOT.fullmatch(spot)
    return Spot(int(found[1]), found[2], bool(found[3]), int(found[4] or 0)) if found else Spot()


def spot_of(fighter: Fighter) -> str:
    return f"p{fighter.seat} {fighter.place}"


def fighter_at(play: Play, spot: str) -> Fighter | None:
    seat, place, *_ = read_spot(spot)
    return play.state.at(seat, place) if 0 < seat <= len(play.state.armies) else None


def bearers(state: State, scan: Scan) -> list[Fighter]:
    """The fighter that is this very copy, or else those of its name that were placed without a tag."""
    copy = Copy(scan.card, scan.copy)
    named = [fighter for fighter in state.everyone() if fighter.card.has_name(scan.card)]
    if exact := [fighter for fighter in named if copy.is_same(fighter.card)]:
        return exact
    return [fighter for fighter in named if fighter.card.number is None or scan.copy is None]


def could_be(state: State, scan: Scan) -> list[Fighter]:
    """Its bearers, or for a tag that the game has not seen, the fighters whose lost tag it may have replaced."""
    if found := bearers(state, scan):
        return found
    piles = (card for army in state.armies for card in (*army.defeated, *army.reserves) if card)
    if any(map(Copy(scan.card, scan.copy).is_same, piles)):
        return []
    return [fighter for fighter in state.everyone() if fighter.card.has_name(scan.card)]


class AnyPlace(Kind):
    def read(self, play: Play, words: Sequence[str]) -> str:
        if words[0].casefold() not in PLACES:
            raise Unreadable(f"“{shorten(words[0])}” is not a place. The places are {' '.join(PLACES)}.")
        return words[0].casefold()

    def at(self, turn: Any, spot: str) -> str | None:
        found = read_spot(spot)
        return found.place if found.seat and self.is_meant(turn, found) else None

    def is_meant(self, turn: Any, spot: Spot) -> bool:
        return not spot.ability


class OwnPlace(AnyPlace):
    def spot(self, turn: Any, value: str) -> str:
        return f"p{turn.seat} {value}"

    def is_meant(self, turn: Any, spot: Spot) -> bool:
        return spot.seat == turn.seat and not spot.ability


class Destination(OwnPlace):
    """A plain touch on a friend chooses that friend, so a swap needs the button on its card."""

    def spot(self, turn: Any, value: str) -> str:
        return f"p{turn.seat} {value} {MOVE}"

    def is_meant(self, turn: Any, spot: Spot) -> bool:
        return super().is_meant(turn, spot) and (spot.is_move or not turn.play.state.at(spot.seat, spot.place))


class AbilityButton(OwnPlace):
    def is_meant(self, turn: Any, spot: Spot) -> bool:
        return spot.seat == turn.seat and spot.ability > 0


class AbilityNumber(Number):
    """The touch on an ability's button gives it, along with the place."""

    comes_with_card = True

    def at(self, turn: Any, spot: str) -> int | None:
        return read_spot(spot).ability or None


class TargetSeat(SeatMark):
    """The touch on a target gives it, along with the place."""

    comes_with_card = True

    def at(self, turn: Any, spot: str) -> int | None:
        found = read_spot(spot)
        return None if found.ability else found.seat or None


ANY_PLACE, OWN_PLACE, TARGET_SEAT = AnyPlace(), OwnPlace(), TargetSeat()


class FighterPrompt(ActionPrompt):
    """A prompt at which scanning a fighter's card is the same as touching it."""

    def spots_of(self, scan: Scan) -> list[str]:
        return [spot_of(fighter) for fighter in could_be(self.play.state, scan)]
