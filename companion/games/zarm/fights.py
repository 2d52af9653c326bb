"""An attack, from its declaration to its damage and effects (M23 to M30)."""

from companion.engine.events import Modifier, Reminded, total
from companion.engine.words import count

from . import events
from .kits import PLAIN, Attack
from .mustering import remind
from .odds import ARMOUR, SPECIAL_WORKS, after_armour, attack_pool, defence_pool, evades_on, is_armoured, weigh
from .powers import Moment
from .rolls import passes, successes
from .state import Clash, Doom, Figure, Play
from .vocabulary import HEAL, HITS, ONE_OFF, PUSH


async def attack_with(play: Play, attacker: Figure, defender: Figure, attack: Attack) -> None:
    state = play.state
    play.tell(events.Declared(attacker.seat, attacker.name, defender.name, "" if attack is PLAIN else attack.name))
    clash = state.clash = Clash(attacker.index, defender.index, attack.name, defender.cell, "special")
    attacker.moved = True
    if attack.special:
        works = await passes(play, "special", "M23", attacker, SPECIAL_WORKS, f"for {attack.name}", ("fails", "works"))
        state.tried.append(attack.name)
        if not works:
            state.clash = None
            return
    for reminder in attack.powers.reminders:
        play.tell(Reminded(attack.name, reminder.text))
    remind(play, state.units[defender.unit])
    clash.stage = "evade"
    if not await passes(play, "evade", "M25", defender, evades_on(attack), "to evade", ("fails", "evades")):
        await exchange(play, clash, attack, earns_xp=True)
    attacker.attacked, state.clash = True, None


async def exchange(play: Play, clash: Clash, attack: Attack, earns_xp: bool) -> None:
    """The d6 of both sides, and what comes of them."""
    state = play.state
    attacker, defender = state.figures[clash.attacker], state.figures[clash.defender]
    weighing = clash.weighing = weigh(play, attacker, defender, attack, clash.at)
    clash.stage = "attack"
    hits = clash.hits = await successes(play, "attack", attacker, weighing.attack, attack_pool(play, weighing.attack))
    clash.stage, blocks = "defence", 0
    if hits:
        blocks = await successes(play, "defend", defender, weighing.defence, defence_pool(play, weighing.defence))
    if hits <= blocks:
        play.tell(events.Withstood(defender.name, hits, blocks))
        return
    effects = Moment(state, attacker, attacker.cell, defender).triggered(("", HITS), ONE_OFF, attack)
    doom = Doom(defender.index, attacker.index, earns_xp)
    cause = f"{count(hits, 'hit')} − {count(blocks, 'block')}"
    hurt(play, doom, hits - blocks, cause, weighing.extra, weighing.armoured)
    for action, amount in effects:
        if action == HEAL:
            heal(play, attacker, amount)
        elif action != PUSH:
            _splash(play, doom, amount, defender.cell if earns_xp else clash.at)
        elif earns_xp:
            # A figure that is disengaging is on its way, and cannot be pushed.
            _push(play, attacker, defender, amount)


def hurt(
    play: Play, doom: Doom, base: int, cause: str, extra: tuple[Modifier, ...] = (), armoured: bool = False
) -> None:
    """`doom` names the figure, and is what awaits it if this kills."""
    state = play.state
    figure, full = state.figures[doom.figure], base + total(extra)
    amount, by_seat = after_armour(full, armoured), 0 if doom.killer is None else state.figures[doom.killer].seat
    play.tell(events.Damaged(by_seat, figure.name, cause, extra + (ARMOUR,) * (0 < amount < full), amount, figure.life))
    figure.life = max(0, figure.life - amount)
    if not figure.life:
        state.dying.append(doom)


def heal(play: Play, figure: Figure, amount: int) -> None:
    after = min(play.state.units[figure.unit].stats["life"], figure.life + amount)
    if figure.cell and 0 < figure.life < after:
        play.tell(events.Healed(figure.name, figure.life, after))
        figure.life = after


def _splash(play: Play, doom: Doom, amount: int, around: str) -> None:
    state = play.state
    assert doom.killer is not None
    for other in filter(None, map(state.occupants().get, state.ground.beside[around])):
        if other.life and other.seat != state.figures[doom.killer].seat and other.index != doom.figure:
            caught = Doom(other.index, doom.killer, doom.earns_xp)
            hurt(play, caught, amount, f"{amount} from beside {around}", armoured=is_armoured(play, other, other.cell))


def _push(play: Play, attacker: Figure, target: Figure, spaces: int) -> None:
    """Straight away from the attacker, until the edge, a figure or higher ground stops it."""
    ground, occupants, origin = play.state.ground, play.state.occupants(), target.cell
    line = ground.line(attacker.cell, origin)
    for cell in ground.rays[origin][line[0]][:spaces] if line and target.life else ():
        if cell in occupants or ground.height[cell] > ground.height[target.cell]:
            break
        target.cell = cell
    if target.cell != origin:
        play.tell(events.Pushed(target.name, origin, target.cell))
