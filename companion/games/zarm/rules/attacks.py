"""An attack, from its declaration to its damage and effects (M20, M23 to M27)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated

from companion.engine.actions import Kind, Pick, derives, explains, finds
from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS
from companion.engine.errors import Refusal, Unreadable
from companion.engine.events import Modifier, Reminded, total
from companion.engine.notation import spell
from companion.engine.words import count, fold, listing, shorten

from .. import events
from ..state import SPACE, Clash, Doom, Figure, Play
from ..text.kits import PLAIN, Attack
from ..text.powers import Situation, remind
from ..text.vocabulary import HEAL, HITS, ONE_OFF, PUSH
from .acting import ByFigure, Turn
from .aiming import against_attack, aims_of
from .odds import ARMOUR, SPECIAL_WORKS, after_armour, attack_pool, defence_pool, evades_on, is_armoured, odds_of, weigh
from .rolls import passes, successes


class _AttackName(Kind):
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play, words: Sequence[str]) -> str:
        return " ".join(words)

    def write(self, value: str) -> str:
        return spell(value)


def _attacks_that_reach(turn: Turn, figure: Figure, target: str) -> list[str]:
    return [attack.name for attack in turn.aims(figure).get(target, ())]


class Strike(ByFigure, frozen=True):
    """attack c4 d4: attack with the likeliest ordinary attack, or name one: attack c4 d4 Rockfall"""

    synonyms = ("shoot",)
    target: Annotated[str, Pick(SPACE, lambda turn, figure: list(turn.aims(figure)))]
    attack: Annotated[str, Pick(_AttackName(), _attacks_that_reach, pointed=False)] = ""

    def settled(self, play: Play) -> "Strike":
        if (figure := play.state.occupants().get(self.origin)) is None:
            return self
        if not self.attack:
            return Strike(self.origin, self.target, _usual_attack(play, figure, self.target).name)
        names = [each.name for each in play.state.units[figure.unit].kit.attacks]
        if name := next((each for each in names if fold(each) == fold(self.attack)), None):
            return Strike(self.origin, self.target, name)
        raise Unreadable(f"{figure.name} has no attack called “{shorten(self.attack)}”. It has {listing(names)}.")

    @finds("M20")
    def enemy(turn: Turn, target: str) -> Figure | str:
        enemy = turn.occupants.get(target)
        return enemy if enemy and enemy.seat != turn.seat else f"No enemy stands on {target}."

    @derives
    def used(play: Play, figure: Figure, attack: str) -> Attack:
        return next(each for each in play.state.units[figure.unit].kit.attacks if each.name == attack)

    @explains("attack", "M20")
    def reaches(turn: Turn, figure: Figure, used: Attack, target: str) -> Iterator[Refusal]:
        return against_attack(turn.state, figure, used, target, turn.occupants)

    @staticmethod
    def odds(play: Play, figure: Figure, enemy: Figure, used: Attack) -> Fraction:
        return odds_of(play, figure, enemy, used).wound

    @staticmethod
    def label(figure: Figure, enemy: Figure) -> str:
        return f"{figure.name} attacks {enemy.name}"

    @staticmethod
    async def do(play: Play, turn: Turn, figure: Figure, enemy: Figure, used: Attack) -> None:
        turn.use(figure)
        await attack_with(play, figure, enemy, used)


def _usual_attack(play: Play, figure: Figure, target: str) -> Attack:
    """When none is named: the likeliest ordinary one, or else the one whose refusal says the most."""
    state, occupants = play.state, play.state.occupants()
    if legal := aims_of(state, figure, occupants).get(target):
        return max(legal, key=lambda each: (not each.special, odds_of(play, figure, occupants[target], each)))
    far = target not in state.ground.beside[figure.cell]
    return max(state.units[figure.unit].kit.attacks, key=lambda each: (each.ranged == far, not each.special))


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
    if hits <= blocks:  # M27
        play.tell(events.Withstood(defender.name, hits, blocks))
        return
    effects = Situation(state, attacker, attacker.cell, defender).triggered(("", HITS), ONE_OFF, attack)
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
    modifiers = (*extra, ARMOUR) if 0 < amount < full else extra
    play.tell(events.Damaged(by_seat, figure.name, cause, modifiers, amount, figure.life))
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
