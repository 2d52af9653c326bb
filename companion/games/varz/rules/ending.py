"""How a game ends (V29)."""

from companion.engine.play import Outcome

from ..state import SEATS, Play, Unit
from ..text.facts import card_set_of
from .position import Position

QUIET_TURNS = 10


def _full_life(play: Play, hero: Unit) -> int:
    return card_set_of(play.cards, play.setup.edition).by_name[hero.name].faces[-1 if hero.evolved else 0].life


def defeats(play: Play) -> dict[int, str]:
    """For each seat that has lost, how."""
    state, lost = play.state, {}
    for side in state.sides:
        if side.conceded or side.ran_out:
            lost[side.seat] = "conceded" if side.conceded else "deck"
    for stack in state.stacks.values():
        if not stack.left:
            lost[stack.seat] = "portals"
    for unit in state.units.values():
        if unit.is_hero and unit.damage > 0 and unit.damage >= _full_life(play, unit):
            lost[unit.seat] = "hero"
    return lost


def is_decided(position: Position) -> bool:
    """In the middle of a text, where a last Portal that has fallen is not yet cleared away."""
    if position.play.setup.edition < 4:
        return False
    last = (stack for stack in position.state.stacks.values() if stack.left == 1 and stack.name)
    return bool(defeats(position.play)) or any(position.left(stack) <= 0 for stack in last)


def outcome(play: Play) -> Outcome | None:
    if not (lost := defeats(play)):
        return Outcome(()) if play.state.quiet_turns >= QUIET_TURNS else None
    # A last Portal that fell to the same blow as a Hero must be cleared away before the result is told.
    if "conceded" not in lost.values() and Position(play).fallen():
        return None
    return Outcome(tuple(seat for seat in SEATS if seat not in lost))


def concede(play: Play, seat: int) -> None:
    play.state.side(seat).conceded = True
