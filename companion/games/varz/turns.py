"""The order of play, and its end (V7 to V11, V29)."""

from companion.engine.events import TurnBegan
from companion.engine.play import Outcome, Setup
from companion.engine.words import count

from . import acting, casting, changes, effects, events, fighting, opening, showing
from .answers import PlaySpell, Use
from .profiles import PROFILER
from .state import (
    DRAW,
    END,
    LEVEL_UP,
    MAIN,
    SEATS,
    SKILLS_A_TURN,
    START,
    UNSYNC,
    Assault,
    Play,
    Side,
    Stack,
    State,
    Unit,
    other,
)
from .survey import Survey
from .window import SlashWindow

QUIET_TURNS = 10


def start(setup: Setup) -> State:
    return State([Side(seat) for seat in SEATS])


async def step(play: Play) -> None:
    state, survey = play.state, Survey(play)
    if fallen := survey.fallen():
        changes.clear_away(survey, fallen)
    elif hidden := _hidden_portals(state):
        await showing.show_portal(survey, hidden)
    elif state.stage != "play":
        await opening.set_up(survey)
    elif state.pending:
        await casting.proceed(survey)
    elif state.chain.links and (window := open_window(survey)):
        if reply := await window.reply():
            window.carry_out(reply)
    elif state.chain.links:
        await _resolve_last(survey)
    else:
        # All that an attack set off has resolved.
        state.attacker = 0
        if state.phase == MAIN:
            acting.carry_out(survey, action := await acting.MainPrompt(survey))
            # Declaring these fells nothing, so their choices can follow at once.
            if state.pending and isinstance(action, PlaySpell | Use):
                await casting.proceed(survey)
        else:
            await _keep_up(survey)


def _hidden_portals(state: State) -> Stack | None:
    for stack in state.stacks.values():
        if not stack.name:
            return stack
    return None


def open_window(survey: Survey) -> SlashWindow | None:
    state = survey.state
    if not state.chain.links or state.chain.passed or state.pending:
        return None
    window = SlashWindow(survey, step, outcome)
    is_dividing = window.assault is not None and window.assault.shares is not None
    return window if window.is_open and not is_dividing else None


async def _resolve_last(survey: Survey) -> None:
    chain = survey.state.chain
    if isinstance(link := chain.links[-1], Assault):
        await fighting.fight(survey, link)
        return
    chain.take()
    effects.resolve(survey, link)
    # Passing on a Slash does not give up the block.
    if chain.links and isinstance(chain.links[-1], Assault):
        chain.passed = 0


async def _keep_up(survey: Survey) -> None:
    state, side = survey.state, survey.state.own
    if state.phase == UNSYNC:
        _begin_turn(survey, other(state.active) if state.turn else state.active)
    elif state.phase == LEVEL_UP:
        face_down = next((skill for skill in side.holder if not skill.name), None)
        if state.skills_due and side.skill_deck:
            await showing.show_skill(survey, side, None)
        elif face_down and not side.skill_deck:
            await showing.show_skill(survey, side, face_down)
        else:
            state.phase, state.skills_due = DRAW, 0
    elif state.phase == END:
        _end_turn(survey)
    if state.phase == DRAW:
        changes.draw(survey, side, 1)
        state.phase = START
        if side.ran_out:
            return
    if state.phase == START:
        changes.trigger_all(survey, side, "start")
        state.phase = MAIN


def _begin_turn(survey: Survey, seat: int) -> None:
    state, holder = survey.state, survey.state.side(seat).holder
    state.turn, state.active, state.phase, state.skills_due = state.turn + 1, seat, LEVEL_UP, SKILLS_A_TURN
    survey.play.tell(TurnBegan(state.turn, seat, survey.play.player(seat)))
    units = [unit for unit in state.units.values() if unit.seat == seat and unit.synced]
    skills = sum(skill.synced for skill in holder)
    if names := [unit.name for unit in units] + [count(skills, "Skill")] * bool(skills):
        survey.play.tell(events.Unsynced(tuple(names)))
    for skill in holder:
        skill.synced = False
    for unit in state.units.values():
        unit.synced &= unit.seat != seat
        if unit.boosts:
            unit.boosts = [boost for boost in unit.boosts if (boost.until, boost.seat) != ("next_turn", seat)]


def _end_turn(survey: Survey) -> None:
    state = survey.state
    for unit in state.units.values():
        if unit.damage and not unit.is_hero and survey.play.is_on("power_recovers"):
            changes.heal(survey, unit, unit.damage)
        if unit.boosts:
            unit.boosts = [boost for boost in unit.boosts if boost.until != "turn"]
    is_quiet = state.damaged_on != state.turn and not any(side.deck for side in state.sides)
    state.phase, state.quiet_turns = UNSYNC, (state.quiet_turns + 1) * is_quiet


def _full_life(play: Play, hero: Unit) -> int:
    return PROFILER.among(play.cards)[hero.name].faces[-hero.evolved].life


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


def outcome(play: Play) -> Outcome | None:
    if not (lost := defeats(play)):
        return Outcome(()) if play.state.quiet_turns >= QUIET_TURNS else None
    # A last Portal that fell to the same blow as a Hero must be cleared away before the result is told.
    if "conceded" not in lost.values() and Survey(play).fallen():
        return None
    return Outcome(tuple(seat for seat in SEATS if seat not in lost))


def concede(play: Play, seat: int) -> None:
    play.state.side(seat).conceded = True
