"""What touches and scans mean, beyond what the actions' slots say.

What is held is a square, with `strike 2` if an attack was named; a stat card; or one of the words below and its
details. A spot is a square, `side p1`, `pile play 1`, `strike 2`, `menu`, `room`, `back`, one of a choice's own words,
or the line of an ability or power without its choices.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from companion.engine.actions import ActionPrompt, Gestures
from companion.engine.actions.slots import card_spot
from companion.engine.pointing import SIDES, Gesture, Held, Pointer, Scan
from companion.engine.prompts import Prompt

from ..names import MAT, TRAP, UNIT
from ..rules.acting import Special, TurnPrompt
from ..rules.activating import Activate, How
from ..rules.combat import Attack
from ..rules.endgame import DrawnPrompt
from ..rules.field import POINTS
from ..rules.picks import Need, Picks
from ..rules.placing import UnitPrompt
from ..rules.setting_up import ChooseMat
from ..state import Play, Unit, facts, other, seat_mark_of, zone_card
from .look_ahead import following, subject_of, use_of

PILE, CHOOSING, MENU, ROOM = "pile", "choosing", "menu", "room"


def point(play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
    if isinstance(pointer, Scan):
        return _scan(play, prompt, held, pointer)
    spot = pointer.spot
    if held[:1] == (CHOOSING,) and (gesture := _choose(play, prompt, held, spot)):
        return gesture
    if spot in POINTS:
        return _square(play, prompt, held, spot)
    if spot in (MENU, ROOM) or spot in SIDES:
        return Gesture(held=() if held == (MENU, spot) else (MENU, spot))
    match spot.split():
        case ["pile", "play" | "flip" as how, "1" | "2" as seat]:
            return Gesture(held=(PILE, how, seat))
        case ["strike", "1" | "2" | "3"] if held and held[0] in POINTS:
            return _strike(play, prompt, (held[0], spot))
    subject = subject_of(play, spot)
    return _begin(play, prompt, subject) if subject else Gesture()


def named_strike(held: Held) -> int:
    return int(held[1].removeprefix("strike ")) if held[1:] else 0


def _strike(play: Play, prompt: Prompt[Any], held: Held) -> Gesture:
    """With only one foe in reach, naming the attack makes it."""
    question = following(play, prompt)[1]
    attacks = question.listed(Attack) if isinstance(question, TurnPrompt) else []
    fitting = [each for each in attacks if (each.start, each.strike) == (held[0], named_strike(held))]
    return Gesture((str(fitting[0]),)) if len(fitting) == 1 else Gesture(held=held)


def _line(question: ActionPrompt, spots: Held) -> str | None:
    """Legal or not, so that a refusal can teach."""
    return next(filter(None, (draft.line() for draft in Gestures(question).drafts(spots))), None)


def _square(play: Play, prompt: Prompt[Any], held: Held, cell: str) -> Gesture:
    later, question = following(play, prompt)
    units = later.state.units
    if isinstance(question, UnitPrompt) and cell not in units:
        return stand(question, held, cell)
    if held[:1] == (cell,):
        return Gesture()
    if isinstance(question, TurnPrompt) and held and held[0] in units and (line := _line(question, (held[0], cell))):
        strike = named_strike(held) if cell in units else 0
        return Gesture((f"{line} {strike}" if strike else line,))
    return Gesture(held=(cell,) if cell in units or cell in play.state.units else ())


def stand(question: UnitPrompt, held: Held, spot: str) -> Gesture:
    """A stat card or a square for a Unit that is entering. Either is held until the other comes."""
    is_for_it = held and held[0] not in question.play.state.units
    line = is_for_it and _line(question, (held[0], spot))
    return Gesture((line,)) if line else Gesture(held=(spot,))


def _scan(play: Play, prompt: Prompt[Any], held: Held, scan: Scan) -> Gesture:
    kind, question = facts(play, scan.card).kind, following(play, prompt)[1]
    if kind == MAT:
        return Gesture((str(ChooseMat(scan.card)),))
    if held[:1] == (CHOOSING,) and (gesture := _choose_card(play, prompt, held, scan)):
        return gesture
    if kind != UNIT:
        return _begin(play, prompt, _activation(play, prompt, held, scan.card), may_finish=held[:1] == (PILE,))
    if not isinstance(question, UnitPrompt):
        return _scan_unit(play, prompt, held, scan)
    return stand(question, held, card_spot(scan))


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
    attacking = bool(held) and held[0] in state.units and state.units[held[0]].seat == state.active
    found = [unit for unit in found if (unit.seat != state.active) == attacking] or found
    if len(found) > 1 and isinstance(question, TurnPrompt):
        attacks = question.listed(Attack)
        cells = {each.target if attacking else each.start for each in attacks if not attacking or each.start == held[0]}
        found = [unit for unit in found if unit.cell in cells] or found
    if len(found) == 1:
        return _square(play, prompt, held, found[0].cell)
    remark = f"More than one {scan.card} is on the field. Touch the one that you mean."
    return Gesture(
        held=held, remark=remark if found else f"{scan.card} is not on the field, and no Unit is being Called."
    )


def _activation(play: Play, prompt: Prompt[Any], held: Held, name: str) -> Activate:
    """A scan does not say whose card it is or where it lay, so the first likely reading that is legal is taken."""
    state, card, question = play.state, facts(play, name), following(play, prompt)[1]
    us, them = state.active, other(state.active)

    def reading(how: How, seat: int) -> Activate:
        return Activate(how, name, seat_mark_of(state, seat))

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
    hindered = {each: use_of(play, prompt, each).hindrances for each in readings}
    possible = [each for each in readings if all(why.waivable and why.rule != "K18" for why in hindered[each])]
    return next((each for each in readings if not hindered[each]), (*possible, ours[0])[0])


def _begin(play: Play, prompt: Prompt[Any], subject: Special, *, may_finish: bool = False) -> Gesture:
    _, needs, hindrances = use_of(play, prompt, subject)
    if not needs or not needs[0].choices(()) or not all(why.waivable for why in hindrances):
        return Gesture((str(subject),))
    if hindrances:
        # Its choices are still taken, so that the refusal can be waived.
        return Gesture(held=(CHOOSING, str(subject)), remark=hindrances[0].message)
    return _go_on(subject, needs, (), may_finish=may_finish)


def _go_on(subject: Special, needs: Sequence[Need], made: Picks, *, may_finish: bool) -> Gesture:
    """A choice with only one answer is not asked.

    The last one is, after a single touch or scan: nobody should spend a card or a power on an unseen target.
    """
    for need in needs[len(made) : None if may_finish else -1]:
        if len(choices := need.choices(made)) != 1:
            break
        made += (choices[0],)
    if len(made) == len(needs):
        return Gesture((str(replace(subject, at=made)),))
    return Gesture(held=(CHOOSING, str(subject), *made))


def _choose(play: Play, prompt: Prompt[Any], held: Held, spot: str) -> Gesture | None:
    if not (subject := subject_of(play, held[1])):
        return None
    needs, made = use_of(play, prompt, subject).needs, held[2:]
    if len(made) >= len(needs):
        return None
    need = needs[len(made)]
    if spot not in need.choices(made) and not (spot in POINTS and need.sort in ("unit", "square")):
        return None
    if spot not in need.choices(made) and len(made) + 1 < len(needs):
        return Gesture(held=held, remark=f"Choose {need.what}.")
    return _go_on(subject, needs, (*made, spot), may_finish=True)


def _choose_card(play: Play, prompt: Prompt[Any], held: Held, scan: Scan) -> Gesture | None:
    if not (subject := subject_of(play, held[1])):
        return None
    asked, needs, _ = use_of(play, prompt, subject)
    for need in needs[len(held) - 2 :][:1]:
        choices = need.choices(held[2:])
        if need.zone:
            spots = [spot for spot in choices if (card := zone_card(need.zone, spot)) and card.name == scan.card][:1]
        else:
            cells = [unit.cell for unit in _bearers(list(asked.turn.state.units.values()), scan)]
            spots = [cell for cell in cells if cell in choices] or cells
        if len(spots) > 1:
            return Gesture(held=held, remark=f"More than one {scan.card} could be meant. Touch the one that is.")
        if spots:
            return _choose(play, prompt, held, spots[0])
    return None
