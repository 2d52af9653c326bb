"""Turns touches and scans into lines.

What is held starts with one of the words below. A spot is a square, `side p1`, `pile play 1`, `strike 2`, `menu`,
`back`, one of a choice's own words, or the line of an ability or power without its choices.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from companion.engine.pointing import SIDES, Gesture, Held, Pointer, Scan
from companion.engine.prompts import Prompt

from . import combat
from .acting import ActionPrompt, Special
from .answers import Activate, Attack, ChooseMat, How, Move, Place
from .endgame import DrawnPrompt
from .field import POINTS
from .moments import following, plan, subject_of
from .names import MAT, TRAP, UNIT
from .placing import UnitPrompt
from .state import Play, Unit, other, profile, zone_card
from .survey import Survey

SELECTED, STAT_CARD, SQUARE, PILE, CHOOSING, MENU = "unit", "card", "square", "pile", "choosing", "menu"


def point(play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
    if isinstance(pointer, Scan):
        return _scan(play, prompt, held, pointer)
    spot = pointer.spot
    if held[:1] == (CHOOSING,) and (gesture := _choose(play, prompt, held, spot)):
        return gesture
    if spot in POINTS:
        return _square(play, prompt, held, spot)
    if spot == MENU or spot in SIDES:
        return Gesture(held=() if held == (MENU, spot) else (MENU, spot))
    match spot.split():
        case ["pile", "play" | "flip" as how, "1" | "2" as seat]:
            return Gesture(held=(PILE, how, seat))
        case ["strike", "1" | "2" | "3" as number] if held[:1] == (SELECTED,):
            return Gesture(held=(SELECTED, held[1], number))
    subject = subject_of(play, spot)
    return _begin(play, prompt, subject) if subject else Gesture()


def _square(play: Play, prompt: Prompt[Any], held: Held, cell: str) -> Gesture:
    later, question = following(play, prompt)
    units = later.state.units
    if isinstance(question, UnitPrompt) and cell not in units:
        return stand(held, cell)
    chosen = units.get(held[1]) if held[:1] == (SELECTED,) else None
    if chosen and chosen.cell == cell:
        return Gesture()
    if chosen and chosen.seat == later.state.active and isinstance(question, ActionPrompt):
        if cell not in units:
            return Gesture((str(Move(chosen.cell, cell)),))
        if units[cell].seat != chosen.seat:
            return Gesture((str(Attack(chosen.cell, cell, int(held[2]) if held[2:] else 0)),))
    return Gesture(held=(SELECTED, cell) if cell in units or cell in play.state.units else ())


def stand(held: Held, cell: str) -> Gesture:
    """A square for a Unit that is entering: with its card, or else to be held until that is shown."""
    if held[:1] == (STAT_CARD,):
        return Gesture((str(Place(cell, held[1], int(held[2]) if held[2:] else None)),))
    return Gesture(held=(SQUARE, cell))


def _scan(play: Play, prompt: Prompt[Any], held: Held, scan: Scan) -> Gesture:
    kind, question = profile(play, scan.card).kind, following(play, prompt)[1]
    if kind == MAT:
        return Gesture((str(ChooseMat(scan.card)),))
    if held[:1] == (CHOOSING,) and (gesture := _choose_card(play, prompt, held, scan)):
        return gesture
    if kind != UNIT:
        return _begin(play, prompt, _activation(play, prompt, held, scan.card))
    if not isinstance(question, UnitPrompt):
        return _scan_unit(play, prompt, held, scan)
    card = (STAT_CARD, scan.card, *([str(scan.copy)] if scan.copy else []))
    return stand(card, held[1]) if held[:1] == (SQUARE,) else Gesture(held=card)


def _bearers(units: Sequence[Unit], scan: Scan) -> list[Unit]:
    named = [unit for unit in units if unit.name == scan.card]
    return [unit for unit in named if scan.copy and unit.copy == scan.copy] or named


def _scan_unit(play: Play, prompt: Prompt[Any], held: Held, scan: Scan) -> Gesture:
    """Of several with one name: a foe that can be attacked once an attacker is held, and otherwise one's own."""
    later, question = following(play, prompt)
    state = later.state
    if state.stage == "mat":
        return Gesture(remark=prompt.not_now().message)
    found = _bearers(list(state.units.values()), scan) or _bearers(list(play.state.units.values()), scan)
    attacking = held[:1] == (SELECTED,) and held[1] in state.units and state.units[held[1]].seat == state.active
    found = [unit for unit in found if (unit.seat != state.active) == attacking] or found
    if len(found) > 1 and isinstance(question, ActionPrompt):
        attacks = combat.legal(Survey(later))
        cells = {each.target if attacking else each.start for each in attacks if not attacking or each.start == held[1]}
        found = [unit for unit in found if unit.cell in cells] or found
    if len(found) == 1:
        return _square(play, prompt, held, found[0].cell)
    remark = f"More than one {scan.card} is on the field. Touch the one that you mean."
    return Gesture(
        held=held, remark=remark if found else f"{scan.card} is not on the field, and no Unit is being Called."
    )


def _activation(play: Play, prompt: Prompt[Any], held: Held, name: str) -> Activate:
    """A scan does not say whose card it is or where it lay, so the first likely reading that is legal is taken."""
    state, card, question = play.state, profile(play, name), following(play, prompt)[1]
    us, them = state.active, other(state.active)

    def reading(how: How, seat: int) -> Activate:
        return Activate(how, name, seat * (seat != us))

    if held[:1] == (PILE,):
        return reading("flip" if held[1] == "flip" else "play", int(held[2]))
    if isinstance(question, DrawnPrompt) and question is prompt:
        return reading("play", question.seat)
    readings = [reading("use", side.seat) for side in state.sides if any(each.name == name for each in side.zone)]
    readings = readings if card.text.on_use else []
    ours, theirs = [reading("play", us), reading("flip", us)], [reading("flip", them), reading("play", them)]
    if card.kind == TRAP:
        ours.reverse()
    is_answer = card.kind == TRAP or card.text.at_once.trigger
    readings += [*theirs, *ours] if is_answer else [*ours, *theirs]
    hindered = {each: plan(play, prompt, each).hindrances for each in readings}
    possible = [each for each in readings if all(why.waivable and why.rule != "K18" for why in hindered[each])]
    return next((each for each in readings if not hindered[each]), (*possible, ours[0])[0])


def _begin(play: Play, prompt: Prompt[Any], subject: Special) -> Gesture:
    _, needs, hindrances = plan(play, prompt, subject)
    if not needs or not needs[0].choices(()) or not all(why.waivable for why in hindrances):
        return Gesture((str(subject),))
    # Its choices are still taken, so that the refusal can be waived.
    return Gesture(held=(CHOOSING, str(subject)), remark=hindrances[0].message if hindrances else "")


def _choose(play: Play, prompt: Prompt[Any], held: Held, spot: str) -> Gesture | None:
    if not (subject := subject_of(play, held[1])):
        return None
    needs, made = plan(play, prompt, subject).needs, held[2:]
    if len(made) >= len(needs):
        return None
    need = needs[len(made)]
    if spot not in need.choices(made) and not (spot in POINTS and need.sort in ("unit", "square")):
        return None
    if len(made) + 1 == len(needs):
        return Gesture((str(replace(subject, at=(*made, spot))),))
    if spot not in need.choices(made):
        return Gesture(held=held, remark=f"Choose {need.what}.")
    return Gesture(held=(*held, spot))


def _choose_card(play: Play, prompt: Prompt[Any], held: Held, scan: Scan) -> Gesture | None:
    if not (subject := subject_of(play, held[1])):
        return None
    survey, needs, _ = plan(play, prompt, subject)
    for need in needs[len(held) - 2 :][:1]:
        choices = need.choices(held[2:])
        if need.zone:
            spots = [spot for spot in choices if (card := zone_card(need.zone, spot)) and card.name == scan.card][:1]
        else:
            cells = [unit.cell for unit in _bearers(list(survey.state.units.values()), scan)]
            spots = [cell for cell in cells if cell in choices] or cells
        if len(spots) > 1:
            return Gesture(held=held, remark=f"More than one {scan.card} could be meant. Touch the one that is.")
        if spots:
            return _choose(play, prompt, held, spots[0])
    return None
