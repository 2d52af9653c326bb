"""What scans and touches add up to.

A spot is `p1 f2`, and `p1 f2 move` or `p1 f2 ability 1` for the buttons on that card. While an action is
asked for, what is held is the chosen fighter's spot, then the number of an ability that awaits its target.
"""

from collections.abc import Callable
from typing import Any

from companion.engine.pointing import Gesture, Held, Pointer, Scan, Touch
from companion.engine.prompts import Prompt

from .acting import ActionPrompt
from .answers import Ability, Attack, Move, Place, Substitute, Target
from .choosing import TargetPrompt
from .placing import PlacePrompt
from .reach import chosen_by
from .state import Copy, Fighter, Play


def spot_of(fighter: Fighter) -> str:
    return f"p{fighter.seat} {fighter.place}"


def locate(spot: str) -> tuple[int, str]:
    seat, place, *_ = spot.split()
    return int(seat[1:]), place


def held_fighter(play: Play, held: Held) -> Fighter | None:
    return play.state.at(*locate(held[0])) if held and held[0] != "scan" else None


def point(play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
    if isinstance(prompt, PlacePrompt):
        return _placing(prompt, held, pointer)
    if isinstance(prompt, ActionPrompt):
        if isinstance(pointer, Touch):
            return _touching(prompt, held, pointer.spot)
        return _scanning(prompt, held, pointer)
    if not isinstance(prompt, TargetPrompt):
        return (
            Gesture(held=(pointer.spot,))
            if isinstance(pointer, Touch)
            else Gesture(remark=f"First the dice. {prompt.text}.")
        )
    if isinstance(pointer, Touch):
        return Gesture((str(Target(*locate(pointer.spot))),))
    found = _bearers(play, pointer) or _namesakes(play, pointer)
    found = _narrow(found, lambda each: prompt.why_not(Target(each.seat, each.place)) is None)
    if len(found) != 1:
        return Gesture(remark=_which(pointer, found))
    return Gesture((str(Target(found[0].seat, found[0].place)),))


def next_place(prompt: PlacePrompt, held: Held) -> str | None:
    """Where the next card goes, unless its owner has yet to say."""
    if held and held[0] != "scan" and locate(held[0]) in [(prompt.seat, place) for place in prompt.places]:
        return locate(held[0])[1]
    return None if prompt.owner_picks else prompt.places[0]


def _placing(prompt: PlacePrompt, held: Held, pointer: Pointer) -> Gesture:
    if isinstance(pointer, Scan):
        if place := next_place(prompt, held):
            return Gesture((str(Place(place, pointer.card, pointer.copy)),))
        return Gesture(held=("scan", pointer.card, str(pointer.copy or 0)))
    seat, place = locate(pointer.spot)
    if held[:1] == ("scan",) and seat == prompt.seat:
        return Gesture((str(Place(place, held[1], int(held[2]) or None)),))
    return Gesture(held=(f"p{seat} {place}",))


def _touching(prompt: ActionPrompt, held: Held, spot: str) -> Gesture:
    state, chosen = prompt.play.state, held_fighter(prompt.play, held)
    (seat, place), button = locate(spot), spot.split()[2:]
    fighter = state.at(seat, place)
    if chosen and chosen.seat == prompt.seat and fighter is not chosen:
        named_seat = seat if seat != prompt.seat and len(state.foes_of(prompt.seat)) > 1 else 0
        if held[1:] and fighter and _wants_friend(chosen, int(held[1])) == (seat == prompt.seat):
            return Gesture((str(Ability(chosen.place, int(held[1]), place, named_seat)),))
        if seat == prompt.seat and (button == ["move"] or not fighter):
            return Gesture((str(Move(chosen.place, place)),))
        if seat != prompt.seat and fighter and not held[1:] and not state.army(seat).is_out:
            return Gesture((str(Attack(chosen.place, place, named_seat)),))
    if fighter and seat == prompt.seat and button[:1] == ["ability"]:
        return _arm(fighter, int(button[1]), held)
    return Gesture(held=(spot_of(fighter),) if fighter and fighter is not chosen else ())


def _wants_friend(fighter: Fighter, number: int) -> bool:
    wanted = chosen_by(fighter.abilities()[number - 1])
    return wanted is not None and wanted.id == "friend"


def _arm(fighter: Fighter, number: int, held: Held) -> Gesture:
    abilities, armed = fighter.abilities(), (spot_of(fighter), str(number))
    if number > len(abilities) or chosen_by(abilities[number - 1]) is None:
        return Gesture((str(Ability(fighter.place, number)),))
    return Gesture(held=() if held == armed else armed)


def _scanning(prompt: ActionPrompt, held: Held, scan: Scan) -> Gesture:
    play, chosen = prompt.play, held_fighter(prompt.play, held)
    if chosen and chosen.seat != prompt.seat:
        chosen, held = None, ()
    found = _bearers(play, scan)
    if not found:
        found = _namesakes(play, scan)
        if chosen and not held[1:] and not _is_defeated(play, scan):
            if not found:
                return Gesture((str(Substitute(chosen.place)), str(Place(chosen.place, scan.card, scan.copy))))
            if prompt.army.reserves:
                either = f"This tag is not that of the {scan.card} in play. Touch that card, or else Substitute."
                return Gesture(held=held, remark=either)
    if chosen is None:
        found = _narrow(_narrow(found, lambda each: each.seat == prompt.seat), lambda each: not each.exhausted)
    else:
        friendly = bool(held[1:]) and _wants_friend(chosen, int(held[1]))
        found = _narrow(found, lambda each: (each.seat == prompt.seat) == friendly)
        found = _narrow(found, lambda each: _is_legal(prompt, _touching(prompt, held, spot_of(each))))
    if len(found) != 1:
        return Gesture(held=held, remark=_which(scan, found))
    fighter = found[0]
    if fighter is chosen:
        return _arm(fighter, 1, held) if fighter.abilities() else Gesture()
    if (
        chosen
        and fighter.seat == prompt.seat
        and not held[1:]
        and not prompt.why_not(Move(chosen.place, fighter.place))
    ):
        return _touching(prompt, held, f"{spot_of(fighter)} move")
    return _touching(prompt, held, spot_of(fighter))


def _is_legal(prompt: ActionPrompt, gesture: Gesture) -> bool:
    return bool(gesture.lines) and gesture.lines[0] in prompt.lines()


def _bearers(play: Play, scan: Scan) -> list[Fighter]:
    """The fighter that is this very copy, or else those of its name that were placed without a tag."""
    copy = Copy(scan.card, scan.copy)
    named = [fighter for fighter in play.state.everyone() if fighter.card.has_name(scan.card)]
    if exact := [fighter for fighter in named if copy.is_same(fighter.card)]:
        return exact
    return [fighter for fighter in named if fighter.card.number is None or scan.copy is None]


def _namesakes(play: Play, scan: Scan) -> list[Fighter]:
    """For a tag that the game has not seen, the fighters whose lost tag it may have replaced."""
    copy = Copy(scan.card, scan.copy)
    piles = (card for army in play.state.armies for card in (*army.defeated, *army.reserves) if card)
    if any(map(copy.is_same, piles)):
        return []
    return [fighter for fighter in play.state.everyone() if fighter.card.has_name(scan.card)]


def _is_defeated(play: Play, scan: Scan) -> bool:
    return any(Copy(scan.card, scan.copy).is_same(card) for army in play.state.armies for card in army.defeated)


def _narrow(fighters: list[Fighter], test: Callable[[Fighter], bool]) -> list[Fighter]:
    return list(filter(test, fighters)) or fighters


def _which(scan: Scan, found: list[Fighter]) -> str:
    return f"More than one {scan.card} fits: touch the one you mean." if found else f"{scan.card} is not in play."
