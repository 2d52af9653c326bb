"""The order of play (V7 to V11)."""

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Thing
from companion.engine.boosts import expire
from companion.engine.events import TurnBegan
from companion.engine.play import Setup
from companion.engine.words import count

from .. import events
from ..state import (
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
from ..text import effects, using
from ..text.deeds import Deeds
from ..text.sorts import A_SKILL, UNITS
from ..text.table import Table
from ..text.traits import FATES, SKIPS_UNSYNC, STAYS_SYNCED
from . import casting, changes, fighting, main_phase, setting_up, showing
from .abilities import Use, UseSkill
from .casting import PlaySpell
from .ending import outcome
from .position import Position
from .window import SlashWindow


def start(setup: Setup) -> State:
    return State([Side(seat) for seat in SEATS])


async def step(play: Play) -> None:
    state, position = play.state, Position(play)
    if fallen := position.fallen():
        changes.clear_away(position, fallen)
    elif hidden := _hidden_portals(state):
        await showing.show_portal(position, hidden)
    elif state.stage != "play":
        await setting_up.set_up(position)
    elif state.pending:
        await casting.proceed(position)
    elif _has_printed_to_do(play):
        await _play_printed(position)
    elif position.table and (owed := _owed_a_skill(state)):
        await showing.show_skill(position, owed, None)
    elif state.chain.links and (window := open_window(position)):
        if reply := await window.reply():
            await window.replying.carry_out(reply)
        elif window.got_a_pass:
            await _resolve_last(position)
    elif state.chain.links:
        await _resolve_last(position)
    elif state.attacker and position.table:
        state.attacker = 0
        position.table.end_attack()
    else:
        # All that an attack set off has resolved.
        state.attacker = 0
        if state.phase == MAIN:
            prompt = main_phase.MainPrompt(play, state.active, position)
            prompt.run((action := await prompt).do, action)
            # Declaring these fells nothing, so their choices can follow at once.
            if state.pending and isinstance(action, (PlaySpell, Use, UseSkill)):
                await casting.proceed(position)
        else:
            await _keep_up(position)


def _has_printed_to_do(play: Play) -> bool:
    return bool(play.records.due or play.state.using or play.state.resolving)


async def _play_printed(position: Position) -> None:
    state, due = position.state, position.play.records.due
    if text := state.using:
        state.using = None
        await using.use(position, text)
    elif (spell := state.resolving) and all(each.text.this for each in due):
        state.side(spell.seat).abyss.append(spell.name)
        state.resolving = None
    else:
        await Deeds(position.play).settle_next()


def _owed_a_skill(state: State) -> Side | None:
    return next((side for side in state.sides if side.skills_owed and side.skill_deck), None)


def _hidden_portals(state: State) -> Stack | None:
    for stack in state.stacks.values():
        if not stack.name:
            return stack
    return None


def open_window(position: Position) -> SlashWindow | None:
    state = position.state
    if not state.chain.links or state.chain.passed or state.pending or _has_printed_to_do(position.play):
        return None
    if _owed_a_skill(state):
        return None
    window = SlashWindow(position, step, outcome)
    is_dividing = window.assault is not None and window.assault.shares is not None
    return window if window.is_open and not is_dividing else None


async def _resolve_last(position: Position) -> None:
    chain = position.state.chain
    if isinstance(link := chain.links[-1], Assault):
        await fighting.fight(position, link)
        return
    chain.take()
    effects.resolve(position, link)
    # Passing on a Slash does not give up the block.
    if chain.links and isinstance(chain.links[-1], Assault):
        chain.passed = 0


async def _keep_up(position: Position) -> None:
    state, side = position.state, position.state.own
    if state.phase == UNSYNC:
        _begin_turn(position, other(state.active) if state.turn else state.active)
    elif state.phase == LEVEL_UP:
        face_down = next((skill for skill in side.holder if not (skill.name or skill.flipped)), None)
        if state.skills_due and side.skill_deck:
            await showing.show_skill(position, side, None)
        elif face_down and not side.skill_deck:
            await showing.show_skill(position, side, face_down)
        else:
            state.phase, state.skills_due = DRAW, 0
    elif state.phase == END and not _meet_fates(position):
        _end_turn(position)
    if state.phase == DRAW:
        changes.draw(position, side, 1)
        state.phase = START
        if side.ran_out:
            return
    if state.phase == START:
        changes.trigger_all(position, side, "start")
        state.phase = MAIN


def _begin_turn(position: Position, seat: int) -> None:
    state, holder = position.state, position.state.side(seat).holder
    state.turn, state.active, state.phase, state.skills_due = state.turn + 1, seat, LEVEL_UP, SKILLS_A_TURN
    position.play.tell(TurnBegan(state.turn, seat, position.play.player(seat)))
    units = [unit for unit in state.units.values() if unit.synced and unit.seat == seat]
    skills = [skill for skill in holder if skill.synced]
    if table := position.table:
        own = [thing for sort in (*UNITS, A_SKILL) for thing in table.things(sort) if thing.seat == seat]
        held = [id(table.turnable(thing)) for thing in own if _stays_synced(table, thing)]
        units, skills = [it for it in units if id(it) not in held], [it for it in skills if id(it) not in held]
        table.begin_turn(seat)
    names = [unit.name for unit in units]
    if skills:
        names.append(count(len(skills), "Skill"))
    if names:
        position.play.tell(events.Unsynced(tuple(names)))
    for skill in skills:
        skill.synced = False
    for unit in units:
        unit.synced = False
        changes.happened(position, "unsync", target=unit)
    expire(state.units.values(), "next_turn", seat)


def _stays_synced(table: Table, thing: Thing) -> bool:
    """A ban on its next Unsync is used up now, whether it is Synced or not."""
    grants = [grant for trait in (SKIPS_UNSYNC, STAYS_SYNCED) for grant in table.grants(thing, trait)]
    for grant in grants:
        table.spend(grant)
    if grants and table.is_in_state(thing, "synced"):
        table.play.tell(EffectNoted(grants[0].reason, f"{thing.name} stays Synced"))
    return bool(grants)


def _meet_fates(position: Position) -> bool:
    """Takes off the Spils that texts have given only until the end of the turn. False if there is none."""
    if not position.table:
        return False
    fates = [(unit, to) for unit in position.state.units.values() if (to := _fate_of(position, unit))]
    if position.play.setup.edition >= 5:
        changes.take_off_each(position, fates)
    elif fates:
        changes.remove(position, *fates[0])
    return bool(fates)


def _fate_of(position: Position, unit: Unit) -> str:
    return next((to for to, trait in FATES.items() if not unit.is_hero and position.granted(unit, trait)), "")


def _end_turn(position: Position) -> None:
    state = position.state
    for unit in state.units.values():
        if unit.damage and not unit.is_hero and position.play.is_on("power_recovers"):
            changes.heal(position, unit, unit.damage)
    expire(state.units.values(), "turn")
    if position.table:
        position.table.expire("turn")
        for side in state.sides:
            side.spare_vaz = []
        for unit in state.units.values():
            if unit.goes_back_to:
                changes.hand_over(position, unit, unit.goes_back_to, "The end of the turn")
    is_quiet = state.damaged_on != state.turn and not any(side.deck for side in state.sides)
    state.phase, state.quiet_turns = UNSYNC, state.quiet_turns + 1 if is_quiet else 0
