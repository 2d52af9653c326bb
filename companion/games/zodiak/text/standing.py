"""What a Unit is, has done and stands by, for the tests and amounts of the shared language."""

from typing import TYPE_CHECKING

from companion.engine.abilities.records import Happening

from ..names import HP, OPPOSED
from ..rules.field import FILES, POINTS, RANKS, distance, half_owner, line_owner, way_home
from ..state import Play, Unit, other

if TYPE_CHECKING:
    from ..rules.position import Position

_SUFFERED = {"after attack": "was attacked", "damage": "was damaged", "enter": "called"}


def this_turn(play: Play, key: str) -> int:
    return play.records.uses.get("turn", {}).get(key, 0)


def note(play: Play, key: str, number: int = 1) -> None:
    """It is forgotten as the turn ends."""
    play.records.uses.setdefault("turn", {})[key] = number


def remember(play: Play, happening: Happening) -> None:
    event, actor, target = happening.event, happening.actor, happening.target
    if target and event in _SUFFERED:
        note(play, f"{target.id} {_SUFFERED[event]}")
    elif target and event == "defeat":
        note(play, f"p{target.seat} bereaved")
    elif actor and event == "card":
        note(play, f"p{actor.seat} played")
    elif actor and event == "move":
        note(play, f"{actor.id} squares moved", this_turn(play, f"{actor.id} squares moved") + happening.amount)


def is_in_state(position: "Position", unit: Unit, state: str) -> bool:
    now, (file, rank) = position.state, POINTS[unit.cell]
    if "half" in state:
        twice, full = 2 * position.hp(unit), position.stat(unit, HP)
        return twice < full if state == "below half" else twice <= full
    if state in _SUFFERED.values():
        return bool(this_turn(position.play, f"{unit.id} {state}"))
    if state.startswith("weak to "):
        return is_weak(position, unit, state.removeprefix("weak to "))
    if state.startswith("resists "):
        return resists(position, unit, state.removeprefix("resists "))
    if state == "equipped":
        return any(card.bearer == unit.id for side in now.sides for card in side.zone)
    return {
        "wounded": unit.damage > 0,
        "unhurt": not unit.damage,
        "moved": unit.moved_on == now.turn,
        "attacked": unit.attacked_on == now.turn,
        "on turn": unit.seat == now.active,
        "on edge": file in (0, FILES - 1) or rank in (0, RANKS - 1),
        "at home": line_owner(unit.cell) == unit.seat,
    }[state]


def resists(position: "Position", unit: Unit, element: str) -> bool:
    has_it = position.facts(unit).card.text("resist") == element or position.has(unit, f"resists {element}")
    return bool(has_it and not position.has(unit, "no resist"))


def is_weak(position: "Position", unit: Unit, element: str) -> bool:
    has_it = position.facts(unit).card.text("weak") == element or position.has(unit, f"weak to {element}")
    return bool(has_it and not position.has(unit, "no weakness"))


def is_on(cell: str, area: str, foe: int) -> bool:
    """For an area such as "your half", as a card sees it whose opponent is `foe`."""
    whose, part = area.split()
    return (half_owner if part == "half" else line_owner)(cell) == (foe if whose == "their" else other(foe))


def are_alike(position: "Position", name: str, other_name: str, likeness: str) -> bool:
    one, two = (position.cards[each].card for each in (name, other_name))
    if likeness == "opposed":
        return OPPOSED.get(one.text("sign")) == two.text("sign")
    return bool(one.text(likeness)) and one.text(likeness).casefold() == two.text(likeness).casefold()


def is_placed(cell: str, relation: str, anchor: str, seat: int, most: int) -> bool:
    """`seat` is the anchor's."""
    if relation == "in front":
        return cell in way_home(anchor, other(seat))[:1]
    if relation == "beyond":
        return distance(cell, anchor) > most
    return POINTS[cell][relation == "rank"] == POINTS[anchor][relation == "rank"]
