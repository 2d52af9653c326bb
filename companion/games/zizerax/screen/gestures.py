"""What is particular to Zizerax's touches and scans. The rest follows from its actions."""

from typing import Any

from companion.engine.actions import ActionPrompt, Gestures
from companion.engine.actions.gestures import Way
from companion.engine.actions.slots import card_spot
from companion.engine.pointing import Gesture, Held, Pointer, Scan, Touch
from companion.engine.prompts import Prompt

from ..rules import steps
from ..rules.acting import Move, Substitute
from ..rules.placing import Place, PlacePrompt
from ..rules.slots import bearers, could_be, fighter_at, read_spot, spot_of
from ..state import Copy, Fighter, Play
from ..text.usable import abilities_of


def point(play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
    if not isinstance(prompt, ActionPrompt):
        remark = f"First the dice. {prompt.text}."
        return Gesture(held=(pointer.spot,)) if isinstance(pointer, Touch) else Gesture(remark=remark)
    gestures = ArmyGestures(prompt)
    if isinstance(pointer, Scan) and isinstance(prompt, PlacePrompt):
        place = next_place(prompt, held)
        return gestures.touch((f"p{prompt.seat} {place}",) if place else (), card_spot(pointer))
    if isinstance(pointer, Scan) and isinstance(prompt, steps.ActionPrompt):
        return _second_scan(prompt, held, pointer) or gestures.scan(held, pointer)
    return gestures.point(held, pointer)


class ArmyGestures(Gestures):
    """One touch gives a target's seat and place, or an ability's fighter and number."""

    def ways(self, held: Held) -> list[Way]:
        ways = []
        for way in super().ways(held):
            filled = way.draft.values
            if "number" in filled and filled["number"] != getattr(way.answer, "number", None):
                continue
            target = way.draft.prompt.run(_aimed_at, way.answer) if hasattr(way.answer, "aimed_at") else None
            if target and way.steps:
                ways.append(way._replace(steps=[spot_of(target)]))
            elif not target or fighter_at(way.draft.prompt.play, held[-1]) is target:
                ways.append(way)
        return ways


def _aimed_at(aimed_at: Fighter | None) -> Fighter | None:
    return aimed_at


def next_place(prompt: PlacePrompt, held: Held) -> str | None:
    """Where the next card goes, unless its owner has yet to say."""
    spot = read_spot(held[0] if held else "")
    if spot.seat == prompt.seat and spot.place in prompt.places:
        return spot.place
    return None if prompt.owner_picks else prompt.places[0]


def _second_scan(prompt: steps.ActionPrompt, held: Held, scan: Scan) -> Gesture | None:
    """After a fighter's scan: a Reserve replaces it, its own card uses its ability, and a neighbour swaps with it."""
    state = prompt.play.state
    chosen = fighter_at(prompt.play, held[0]) if held else None
    if chosen is None or chosen.seat != prompt.seat or read_spot(held[0]).ability:
        return None
    found, copy = could_be(state, scan), Copy(scan.card, scan.copy)
    is_defeated = any(copy.is_same(card) for army in state.armies for card in army.defeated)
    if not found and not is_defeated:
        return Gesture((str(Substitute(chosen.place)), str(Place(chosen.place, scan.card, scan.copy))))
    if found and not bearers(state, scan) and state.own.reserves:
        either = f"This tag is not that of the {scan.card} in play. Touch that card, or else Substitute."
        return Gesture(held=held, remark=either)
    if found == [chosen] and abilities_of(prompt.play, chosen):
        return ArmyGestures(prompt).touch((), f"{spot_of(chosen)} ability 1")
    if len(found) == 1 and found[0].seat == prompt.seat and not prompt.why_not(Move(chosen.place, found[0].place)):
        return Gesture((str(Move(chosen.place, found[0].place)),))
    return None
