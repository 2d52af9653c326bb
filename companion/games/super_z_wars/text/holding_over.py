"""Keeps what is given in a fight for a later attack from counting in that fight."""

from msgspec.structs import replace

from ..state import Play
from . import outcomes, terms


def hold_over(play: Play) -> None:
    """What has been given for a next attack or fight, and does not count yet, is not for the one under way."""
    for marks in play.records.marks.values() if _holds_over(play) else ():
        marks.boosts = [replace(it, is_waiting=True) if it.until in terms.NEXT else it for it in marks.boosts]


def extra_attacks(play: Play, attacker: str) -> int:
    marks = play.records.marks.get(attacker)
    return sum(boost.stat == outcomes.EXTRA_ATTACK.name for boost in marks.boosts) if marks else 0


def hold_over_extra_attacks(play: Play, attacker: str, earlier: int) -> None:
    """The attack under way is not an additional one that was given during it. The first `earlier` were not."""
    if _holds_over(play) and (marks := play.records.marks.get(attacker)):
        places = [at for at, boost in enumerate(marks.boosts) if boost.stat == outcomes.EXTRA_ATTACK.name]
        for at in places[earlier:]:
            marks.boosts[at] = replace(marks.boosts[at], is_waiting=True)


def release(play: Play) -> None:
    for marks in play.records.marks.values() if play.setup.edition >= 5 else ():
        marks.boosts = [
            replace(it, is_waiting=False) if it.is_waiting and it.until != "its next turn" else it
            for it in marks.boosts
        ]


def _holds_over(play: Play) -> bool:
    """Only in a fight, and not in earlier editions."""
    return play.state.fight is not None and play.setup.edition >= 5
