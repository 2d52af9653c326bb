"""What the texts that say "the first … each turn" are about."""

from collections.abc import Sequence
from functools import lru_cache

from companion.engine.abilities.firsts import Watched, could_say_so, usual_firsts, watched_by
from companion.engine.cards import Catalog
from companion.engine.language.meaning import THIS, YOU, Ability, Condition, Test, Trigger, within

from .lexicon import LANGUAGE
from .reading import printed_text
from .terms import FIGHTER


def firsts_of(ability: Ability) -> Sequence[Trigger]:
    """One that always holds is a free action, or a change to the dice of an attack."""
    if ability.triggers:
        return ability.triggers
    step = ability.steps[0]
    if step.what.startswith("free "):
        return (Trigger(step.what, YOU),)
    sides = [test.words[0] for test in within(step.conditions[:1], Test)]
    if sides == ["attacking"]:
        return (Trigger("after attack", step.who),)
    return (Trigger("after attack", target=step.who),) if sides == ["defending"] else usual_firsts(ability)


def _abilities(cards: Catalog) -> list[Ability]:
    likely = [card for card in cards if could_say_so(card.text("effect"))]
    readings = [LANGUAGE.read(printed_text(card) or "", card.name, FIGHTER) for card in likely]
    return [ability for reading in readings for ability in reading.abilities]


@lru_cache(maxsize=8)
def watched_in(cards: Catalog) -> Watched:
    return watched_by(_abilities(cards), firsts_of)


@lru_cache(maxsize=8)
def looks_back(cards: Catalog) -> bool:
    """Whether a card that comes in later could ask what others did before."""
    conditions = within(tuple(_abilities(cards)), Condition)
    counts_actions = any(condition.words == ("first action",) for condition in conditions)
    return counts_actions or any(THIS not in (trigger.actor, trigger.target) for trigger, _ in watched_in(cards))
