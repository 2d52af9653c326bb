"""An attack, from its declaration to its damage and effects (M20, M23 to M27)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from companion.engine.abilities.records import Marks
from companion.engine.actions import Kind, Pick, derives, explains, finds
from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS
from companion.engine.dice import D20
from companion.engine.errors import Refusal, Unreadable
from companion.engine.events import Modifier, Reminded, total
from companion.engine.notation import spell
from companion.engine.words import count, fold, listing, shorten

from .. import events
from ..state import DISENGAGEMENT, MOST_DICE, SPACE, Clash, Doom, Figure, Play, Weighing
from ..text import knacks, traits
from ..text.arena import Arena, Blow
from ..text.checking import OF_ATTACK
from ..text.kits import PLAIN, Attack
from ..text.powers import remind
from ..text.vocabulary import HEAL, HITS, ONE_OFF, PUSH
from .acting import ByFigure, Turn
from .aiming import against_attack, against_reach, aims_of
from .effects import Effects
from .harm import heal, hurt, wound
from .odds import (
    ARMOUR,
    after_armour,
    evades_on,
    evasion,
    is_armoured,
    odds_of,
    special_faces,
    weigh,
)
from .rolls import passes, span, tries_again, wishes_to
from .shifting import push
from .striking import against_striking, free_attack
from .throwing import throw_dice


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
        return against_attack(turn.state, figure, used, target, turn.occupants, turn.play)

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
    if legal := aims_of(state, figure, occupants, play).get(target):
        return max(legal, key=lambda each: (not each.special, odds_of(play, figure, occupants[target], each)))
    far = target not in state.ground.beside[figure.cell]
    return max(state.units[figure.unit].kit.attacks, key=lambda each: (each.ranged == far, not each.special))


async def attack_with(play: Play, attacker: Figure, defender: Figure, attack: Attack) -> None:
    state = play.state
    play.tell(events.Declared(attacker.seat, attacker.name, defender.name, "" if attack is PLAIN else attack.name))
    clash = state.clash = Clash(attacker.index, defender.index, attack.name, defender.cell, "special")
    attacker.moved = True
    if attack.special and not await special_works(Arena(play), attacker, attack.name):
        state.clash = None
        return
    for reminder in attack.powers.reminders:
        play.tell(Reminded(attack.name, reminder.text))
    remind(play, state.units[defender.unit])
    if not state.has_texts or await _outlives_a_first_strike(play, clash, attack):
        await _unless_evaded(play, clash, attack)
    count_attack(play, attacker)
    if state.has_texts:
        attacker.last_target, defender.struck = defender.index, True
    await conclude(play, "after attack")


async def _outlives_a_first_strike(play: Play, clash: Clash, attack: Attack) -> bool:
    state = play.state
    attacker, defender = state.figures[clash.attacker], state.figures[clash.defender]
    if not Arena(play).why(defender, knacks.FIRST_STRIKE.name):
        return True
    await strike_freely(play, free_attack(defender, attacker))
    state.clash = clash
    if not (attacker.is_standing and defender.is_standing):
        return False
    clash.at, arena = defender.cell, Arena(play, Blow(attacker, defender, attack))
    return not any(against_reach(state, attacker, attack, clash.at, state.occupants(), arena))


def count_attack(play: Play, figure: Figure) -> None:
    if not play.state.has_texts:
        figure.attacked = True
        return
    figure.attacks += 1
    more = sum(Arena(play).bonus(figure, each.name) for each in (traits.MORE_ATTACKS, traits.DIFFERENT_TARGETS))
    figure.attacked = figure.attacks > more or not figure.cell


async def special_works(arena: Arena, figure: Figure, name: str) -> bool:
    faces = special_faces(arena, figure)
    roll = partial(
        passes,
        arena.play,
        "special",
        "M23",
        figure,
        faces,
        f"for {name}",
        ("fails", "works"),
        f"{name} is a special attack, which may fail",
    )
    works = len(faces) == len(D20.sides) or bool(faces and await roll())
    if faces and not works and await tries_again(arena, figure, traits.REROLL_SPECIAL.name):
        works = await roll()
    arena.state.tried.append(name)
    arena.note("special works" if works else "special fails", figure)
    return works


async def _announce(play: Play, event: str) -> bool:
    """Plays what this moment of the clash sets off, and says whether the attack can still go on."""
    if not play.state.has_texts:
        return True
    state, effects = play.state, Fighting(play)
    if not ((blow := effects.blow) and blow.defender and (clash := state.clash)):
        return True
    before = blow.attacker.cell, blow.defender.cell
    # The Devil may have taken the target, and a text can still speak of where it stood.
    target = replace(effects.thing(blow.defender), spot=blow.defender.cell or clash.at)
    effects.happened(event, effects.thing(blow.attacker), target, blow.tags)
    state.reminded = state.reminded or (event == "attack" and blow.attacker.unit == state.acting)
    await effects.settle()
    if not (blow.attacker.is_standing and blow.defender.is_standing):
        return False
    if before == (blow.attacker.cell, blow.defender.cell) or clash.kind == DISENGAGEMENT:
        return True
    # A friend that has taken the target's place is attacked in its stead.
    friend = state.occupants().get(before[1])
    if event == "attack" and friend and friend.life and friend.seat == blow.defender.seat:
        clash.defender = friend.index
    clash.at = state.figures[clash.defender].cell
    return not any(against_reach(state, blow.attacker, blow.attack, clash.at, state.occupants(), effects))


async def conclude(play: Play, event: str = "") -> None:
    """Ends the clash, however it went."""
    if play.state.has_texts:
        effects = Fighting(play)
        await effects.settle()
        if event:
            await _announce(play, event)
            if (blow := effects.blow) and blow.defender and blow.defender.is_standing:
                await _announce(play, "survive")
        effects.end_attack()
    play.state.clash = None


def _why_evade(arena: Arena, defender: Figure, attack: Attack) -> str:
    rule = f"Any defender evades {attack.name} on {span(evades_on(attack))}"
    if grants := arena.given(defender, traits.EVADES_ON.name) + arena.given(defender, traits.EVASION.name):
        return f"{rule}, and {listing(list(dict.fromkeys(each.reason for each in grants)))} changes that"
    return rule


async def _unless_evaded(play: Play, clash: Clash, attack: Attack) -> None:
    state, arena = play.state, Arena(play)
    clash.stage = "evade"
    if state.has_texts and not await _announce(play, "attack"):
        return
    attacker, defender = state.figures[clash.attacker], state.figures[clash.defender]
    faces = evasion(arena, attacker, defender, attack)
    for grant in arena.given(attacker, traits.UNERRING.name)[:1]:
        arena.spend(grant)
    roll = partial(
        passes,
        play,
        "evade",
        "M25",
        defender,
        faces,
        "to evade",
        ("fails", "evades"),
        _why_evade(arena, defender, attack),
    )
    evades = faces and (
        await roll() or (await tries_again(arena, defender, traits.REROLL_EVASION.name) and await roll())
    )
    if evades or (faces and await wishes_to(arena, defender, traits.SURE_EVASION.name, "evade")):
        # M25: an attack that is evaded has no effects, so its own text is not shown either.
        play.records.held = [due for due in play.records.held if due.text.role != OF_ATTACK]
        await _announce(play, "evade")
        await _announce(play, "miss")
    else:
        await exchange(play, clash, attack, earns_xp=True)


async def strike_freely(play: Play, clash: Clash) -> None:
    """An attack that a text has set off: a plain one, or one with dice of its own at a figure that it has picked."""
    state = play.state
    attacker, defender = state.figures[clash.attacker], state.figures[clash.defender]
    if not (attacker.is_standing and defender.is_standing):
        return
    clash.at = defender.cell
    refusal = next(against_striking(play, clash), None)
    if refusal and clash.cause:
        play.tell(events.HeldBack(attacker.name, defender.name, refusal.message))
    if refusal and not clash.dice:
        return
    state.clash = clash
    blow = Arena(play).blow
    assert blow is not None
    if not refusal:
        name = clash.attack if clash.dice else "a free attack"
        play.tell(events.Declared(attacker.seat, attacker.name, defender.name, name))
        await _unless_evaded(play, clash, blow.attack)
    await conclude(play)


class Fighting(Effects):
    """Plays texts as `Effects` does, and can also make their attacks, which otherwise wait until a text is over."""

    async def settle_fates(self) -> None:
        """Whether a figure dies of a text's own attack is known only once that has been made."""
        await super().settle_fates()
        strikes, cause = self.state.strikes, self.play.causes[-1]
        while clash := next((each for each in strikes if each.cause == cause), None):
            strikes.remove(clash)
            await self._strike_at_once(clash)
            await super().settle_fates()

    async def _strike_at_once(self, clash: Clash) -> None:
        """The attack under way, if there is one, is set aside with all that belongs to it."""
        state, records = self.state, self.records
        outer, due, held, stand_in = state.clash, records.due, records.held, records.stand_in
        boosts = [
            (key, each) for key, marks in records.marks.items() for each in marks.boosts if each.until == "attack"
        ]
        records.due, records.held = [], []
        self.end_attack()
        await strike_freely(self.play, clash)
        state.clash, records.held, records.stand_in = outer, held, stand_in
        # A third player may have conceded meanwhile.
        records.due[:0] = [each for each in due if each.text.seat in self.seats()]
        for key, boost in boosts:
            records.marks.setdefault(key, Marks([])).boosts.append(boost)


async def exchange(play: Play, clash: Clash, attack: Attack, earns_xp: bool) -> None:
    """The d6 of both sides, and what comes of them."""
    state = play.state
    attacker, defender = state.figures[clash.attacker], state.figures[clash.defender]
    for event in ("attack", "dice", "guard") if clash.kind == DISENGAGEMENT else ("dice", "guard"):
        if state.has_texts and not await _announce(play, event):
            return
    weighing = clash.weighing = weigh(play, attacker, defender, attack, clash.at, clash.kind)
    ours, theirs = weighing.throws or (None, None)
    clash.stage = "attack"
    hits = clash.hits = await throw_dice(play, "attack", attacker, weighing.attack, ours, MOST_DICE)
    clash.stage, blocks = "defence", 0
    counts_blocks = state.has_texts and Arena(play).waits_for(defender, "outblock")
    if hits or counts_blocks:
        blocks = await throw_dice(play, "defend", defender, weighing.defence, theirs, hits + counts_blocks)
    if blocks > hits and (blow := Arena(play).blow):
        Arena(play).note("outblock", attacker, defender, *blow.tags)
    if not (unblocked := weighing.unblocked(hits, blocks)):  # M27
        play.tell(events.Withstood(defender.name, hits, blocks))
        if not state.has_texts:
            return
    striking = Arena(play).situation(attacker, defender)
    effects = striking.triggered(("", HITS), ONE_OFF, attack) if unblocked else []
    doom = Doom(defender.index, attacker.index, earns_xp, attack.name if state.has_texts else "")
    cause = f"{count(hits, 'hit')} − {count(blocks, 'block')}"
    if unblocked > max(0, hits - blocks):
        cause += f", but at least {unblocked} by its text"
    if state.has_texts:
        await _land(Effects(play), doom, weighing, unblocked, cause, is_blocked=hits > 0 and not unblocked)
    else:
        hurt(play, doom, hits - blocks, cause, weighing.extra, weighing.armoured)
    for action, amount in effects:
        if action == HEAL:
            heal(play, attacker, amount)
        elif action != PUSH:
            _splash(play, doom, amount, defender.cell if earns_xp else clash.at)
        elif earns_xp:
            # A figure that is disengaging is on its way, and cannot be pushed.
            push(play, attacker.cell, defender, amount)


async def _land(effects: Effects, doom: Doom, weighing: Weighing, hits: int, cause: str, *, is_blocked: bool) -> None:
    """The damage of the unblocked hits, as texts change it and then the players do by hand."""
    play, blow, fight = effects.play, effects.blow, effects.fight()
    assert blow and blow.defender and fight and fight.target
    victim = effects.figure(effects.stand_in(fight.target))
    changes = list(weighing.extra if hits else ())
    full, more = effects.damage_to(replace(fight, target=effects.thing(victim), amount=hits + total(changes)))
    armoured = weighing.armoured if victim is blow.defender else is_armoured(play, victim, victim.cell)
    amount = after_armour(full, armoured)
    changes += [*more, *([ARMOUR] if 0 < amount < full else [])]
    if (result := max(0, await effects.held_result(amount))) != amount:
        changes.append(Modifier(result - hits - total(changes), "by hand"))
    if (hits or result) and victim.life:
        is_foe = victim.seat != blow.attacker.seat
        doom = replace(doom, figure=victim.index) if is_foe else Doom(victim.index)
        hurt(play, doom, hits, cause if hits else "no unblocked hit", tuple(changes))
    if result and play.state.clash:
        play.state.clash.dealt = result
        effects.note("hit", blow.attacker, victim, *blow.tags, amount=result)
        effects.note("damage", blow.attacker, victim, *blow.tags, amount=result)
    else:
        for event in ("block", "miss") if is_blocked else ("miss",):
            effects.note(event, blow.attacker, blow.defender, *blow.tags)


def _splash(play: Play, doom: Doom, amount: int, around: str) -> None:
    state = play.state
    assert doom.killer is not None
    attacker = state.figures[doom.killer]
    for other in filter(None, map(state.occupants().get, state.ground.beside[around])):
        if other.seat != attacker.seat and other.index != doom.figure:
            caught = replace(doom, figure=other.index)
            wound(Arena(play), caught, attacker, amount, f"{amount} from beside {around}", ("ability",))
