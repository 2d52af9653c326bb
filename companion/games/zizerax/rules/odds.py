"""The exact chance that an attack or an ability defeats its target."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Coroutine
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any

from msgspec.structs import replace

from companion.engine.abilities import choices
from companion.engine.abilities.records import Happening, Text
from companion.engine.abilities.selecting import Scope
from companion.engine.dice import Faces, Pool, chance_to_lead, ways
from companion.engine.effects import Effect
from companion.engine.language.meaning import Ability
from companion.engine.prompts import PassingPrompt, Prompt, RollPrompt

from ..state import Fighter, Play
from ..text.choosing import Skip
from ..text.dice import turned
from ..text.modifiers import Modifiers
from ..text.preparing import rolls_asked
from ..text.table import BY_ABILITY, Battlefield, attack_by, text_of, thing_of
from ..text.terms import ROLLS, TWICE
from ..text.usable import Usable
from . import permits
from .resolution import Resolution
from .sums import ATTACK_DICE, MOST_DICE, Sums, damage_to_defeat, pools, sums

_NO_DICE = Pool(ATTACK_DICE.die, 0)


def attack_chance(play: Play, attacker: Fighter, target: Fighter) -> Fraction | None:
    if permits.reason_for(play, attacker, "double attack"):
        return None
    if play.state.has_printed_text or attacker.effects("attacks") or target.effects("attacked"):
        return _tried_out(play, attacker, None, target)
    return _chance(play, sums(Modifiers(play), attacker, target, foreseen=True), attacker, target, ())


def expected_damage(play: Play, attacker: Fighter, target: Fighter) -> Fraction | None:
    """The mean over all throws. None where a text makes more of the attack than a sum."""
    if any(each.effects("attacks") or each.effects("attacked") for each in (attacker, target)):
        return None
    table, fight = Battlefield(play), attack_by(attacker, target)
    if play.state.has_printed_text and (_hangs_on_faces(table, attacker, target) or _sets_off(table, fight)):
        return None
    known, (ours, theirs) = sums(Modifiers(play), attacker, target, foreseen=True), pools(play, attacker, target)
    blows: Counter[int] = Counter()
    for (attack, ways_to), (defence, ways_against) in product(ways(ours).items(), ways(theirs).items()):
        blows[max(0, known.offence + attack - known.defence - defence)] += ways_to * ways_against

    def taken(damage: int) -> int:
        if not (damage and play.state.has_printed_text):
            return damage
        return table.damage_to(replace(fight, event="damage", amount=damage), is_real=False)[0]

    return Fraction(sum(taken(damage) * throws for damage, throws in blows.items()), blows.total())


def _sets_off(table: Battlefield, fight: Happening) -> bool:
    """Whether any fighter's printed text would act before the dice."""
    return any(
        Scope(table, text, fight).is_set_off(trigger)
        for text in table.texts()
        for ability in table.reading(text).abilities
        for trigger in ability.triggers
    )


def ability_chance(play: Play, user: Fighter, ability: Usable, target: Fighter) -> Fraction | None:
    """None unless it is aimed at a foe, and ends in its only attack or in damage."""
    return _tried_out(play, user, ability, target) if target.seat != user.seat and _ends_in_a_blow(ability) else None


def _tried_out(play: Play, user: Fighter, ability: Usable | None, target: Fighter) -> Fraction | None:
    """Where effects act first, the real rules run on a copy as far as the dice. Optional picks are passed up."""
    trial = play.fork()
    striker, struck = trial.state.at(user.seat, user.place), trial.state.at(target.seat, target.place)
    assert striker is not None and struck is not None
    striker.exhausted, resolution = True, Resolution(trial)
    step = resolution.use(striker, ability, struck) if ability else resolution.attack(striker, struck)
    if not _run_to_the_dice(step):
        return None
    if clash := trial.state.clash:
        return clash_chance(trial) if clash.target == (struck.seat, struck.place) else None
    return Fraction(0 if struck.place else 1)


def _ends_in_a_blow(ability: Usable) -> bool:
    actions = [clause.action for clause in ability.clauses] if isinstance(ability, Effect) else []
    if isinstance(ability, Ability):
        if any(step.verb == "order" or TWICE in step.what for step in ability.steps):
            return False
        actions = ["damage" if step.verb in ("defeat", "lose_life") else step.verb for step in ability.steps]
    if "strike" not in actions:
        return "damage" in actions
    return not {"strike", "damage"} & set(actions[actions.index("strike") + 1 :])


def _run_to_the_dice(step: Coroutine[Prompt[Any], Any, object]) -> bool:
    """False if a text's own roll comes first."""
    try:
        prompt = step.send(None)
        while not isinstance(prompt, RollPrompt):
            prompt = step.send(_passing_up(prompt))
    except StopIteration:
        return True
    step.close()
    return prompt.key != "effect-roll"


def _passing_up(prompt: Prompt[Any]) -> object:
    if isinstance(prompt, PassingPrompt):
        return prompt.passing_answer
    return choices.Skip() if isinstance(prompt, choices.ChoicePrompt) else Skip()


def clash_chance(play: Play) -> Fraction:
    """The chance that the attack under way defeats its target, given the dice thrown so far."""
    clash = play.state.clash
    assert clash is not None
    attacker, target = play.state.at(*clash.attacker), play.state.at(*clash.target)
    assert attacker is not None and target is not None
    return _chance(play, sums(Modifiers(play), attacker, target), attacker, target, clash.attack_faces)


def _chance(play: Play, known: Sums, attacker: Fighter, target: Fighter, attack_faces: Faces) -> Fraction:
    if play.state.has_printed_text and _hangs_on_faces(Battlefield(play), attacker, target):
        return _chance_by_faces(play, attacker, target, attack_faces)
    ours, theirs = pools(play, attacker, target)
    lead = known.offence - known.defence + ours.score(attack_faces)
    needed: int | None = damage_to_defeat(play, target)
    if play.state.has_printed_text:
        needed = _needed_past_texts(play, attacker, target, lead + max(ways(ours)) - min(ways(theirs)))
    if needed is None:
        return Fraction(0)
    return chance_to_lead(_NO_DICE if attack_faces else ours, theirs, needed - lead)


def _hangs_on_faces(table: Battlefield, attacker: Fighter, target: Fighter) -> bool:
    """Whether a text makes more of this attack's dice than a worth for each face."""
    fight = attack_by(attacker, target)
    is_turned = any(
        turned(table, thing_of(each), roll, (-1, 0), fight) != (-1, 0)
        for each, roll in zip((attacker, target), ROLLS, strict=True)
    )
    return is_turned or bool(_rolls_asked(table, attacker, target) or table.least_damage(attacker)[0])


def _rolls_asked(table: Battlefield, *fighters: Fighter) -> set[str]:
    """A standing bonus can hang only on the dice of its own fighter's fights."""
    return {roll for each in fighters for roll in _asked_by(table.reading(text_of(each)).abilities)}


_asked_by = lru_cache(maxsize=1024)(rolls_asked)


@lru_cache(maxsize=16)
def _throws(size: int) -> Counter[Faces]:
    """Each set of faces, and in how many ways it can fall."""
    return Counter(tuple(sorted(faces)) for faces in product((-1, 0, 1), repeat=size))


def _chance_by_faces(play: Play, attacker: Fighter, target: Fighter, attack_faces: Faces) -> Fraction:
    """Works the sum out for each set of faces that the two could throw."""
    table, state, fight = Battlefield(play), play.state, attack_by(attacker, target)
    ours, theirs = pools(play, attacker, target)
    attacks, defences = Counter([attack_faces]) if attack_faces else _throws(ours.size), _throws(theirs.size)
    asked = _rolls_asked(table, attacker, target)
    guards = {faces: turned(table, thing_of(target), "defence", faces, fight) for faces in defences}
    rolls, wins, needs = state.rolls, 0, dict[tuple[Faces, ...], int | None]()
    try:
        for thrown, times in attacks.items():
            faces = attack_faces or turned(table, thing_of(attacker), "attack", thrown, fight)
            for defence, guard in guards.items():
                state.rolls = {"attack": faces, "defence": guard}
                key = tuple(state.rolls[roll] for roll in ROLLS if roll in asked)
                if key not in needs:
                    needs[key] = _dice_needed(play, attacker, target)
                if (needed := needs[key]) is not None and ours.score(faces) - theirs.score(guard) >= needed:
                    wins += times * defences[defence]
    finally:
        state.rolls = rolls
    return Fraction(wins, attacks.total() * defences.total())


def _dice_needed(play: Play, attacker: Fighter, target: Fighter) -> int | None:
    """The least lead of the dice that defeats."""
    known, widest = sums(Modifiers(play), attacker, target), 4 * MOST_DICE
    lead, least = known.offence - known.defence, Battlefield(play).least_damage(attacker)[0]
    needed = _needed_past_texts(play, attacker, target, max(least, lead + widest))
    if needed is None:
        return None
    return -widest if least >= needed else needed - lead


def _needed_past_texts(play: Play, attacker: Fighter, target: Fighter, most: int) -> int | None:
    """The least damage that still defeats once texts have changed it. None if even the most does not."""
    table, fight, needed = Battlefield(play), attack_by(attacker, target), damage_to_defeat(play, target)
    if (
        table.stand_in(thing_of(target)).id != thing_of(target).id
        or table.has(target, "last stand")
        or table.has(target, "guarded")
    ):
        return None

    needed = _before_its_text(table, attacker, target, needed)

    def left_of(damage: int) -> int:
        return table.damage_to(replace(fight, event="damage", amount=damage), is_real=False)[0]

    least = bisect_left(range(max(0, most) + 1), needed, key=left_of)
    return least if least <= most else None


def _before_its_text(table: Battlefield, attacker: Fighter, target: Fighter, needed: int) -> int:
    """The damage that is enough, where the attacker's text goes on to do more to whatever it has damaged."""
    text, fight = text_of(attacker), attack_by(attacker, target)
    steps = (
        step
        for each in table.reading(text).abilities
        if _follows_a_hit(table, text, fight, each)
        for step in each.steps
    )
    for step in steps:
        if step.conditions or step.optional or not (step.who and step.who.pick == "target"):
            continue
        if step.verb == "defeat":
            return 1
        if step.verb == "damage" and step.amount.is_fixed:
            blow = replace(fight, event="damage", tags=BY_ABILITY, amount=step.amount.number)
            needed -= table.damage_to(blow, is_real=False)[0]
    return max(1, needed)


def _follows_a_hit(table: Battlefield, text: Text, fight: Happening, ability: Ability) -> bool:
    """For certain, if this attack does any damage."""
    if not ability.triggers or ability.optional or ability.costs or not table.uses_left(text, ability):
        return False
    if table.has_had_its_first(text, ability):
        return False
    scopes = (Scope(table, text, replace(fight, event=event)) for event in ("hit", "damage"))
    return any(any(map(scope.is_set_off, ability.triggers)) and scope.holds(ability.conditions) for scope in scopes)


def ignores_text(play: Play, *fighters: Fighter) -> bool:
    """Whether one of them has text that is played by hand, which no odds can count."""
    return any(each.printed and Battlefield(play).has_by_hand(thing_of(each)) for each in fighters)
