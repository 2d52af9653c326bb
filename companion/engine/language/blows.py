"""In "when this hits, deal 1 more damage", the damage is that blow's, and no bonus that piles up for good."""

import re

from msgspec.structs import replace

from ..clauses import Senseless
from .lexicon import Role
from .meaning import ACTOR, BOOST, CHOSEN, PIECE, TARGET, THIS, Ability, Condition, Step, Trigger, Who, within
from .steps import FOR_GOOD, HOW_LONG

_BLOWS = ("hit", "damage")
# Only the words tell "deals 1 more damage" from "gains +1 damage", which is meant to stay.
_DEALS = re.compile(r"\b(?:deals?|do|does|inflicts?) (?!(?:combat )?damage|\d+ damage(?! more| less))", re.IGNORECASE)
_BARE_BONUS = re.compile(r"(?:[,:]|\bgets?) [+\u2212-]\d+ (?:\w+ )?damage", re.IGNORECASE)


def is_about_one_blow(written: Ability, settled: Ability, words: str) -> bool:
    """Whether its trigger has made a change to the damage dealt last for good, though the card does not say so."""
    is_presumed = any(map(_lasts, within(settled, Step))) and not any(map(_lasts, within(written, Step)))
    if not (is_presumed and settled.triggers):
        return False
    is_at_a_blow = any(trigger.event in _BLOWS and not trigger.about_target for trigger in settled.triggers)
    return bool(_DEALS.search(words) or (is_at_a_blow and _BARE_BONUS.search(words)))


def for_that_blow(ability: Ability, role: Role, hit_tag: str) -> Ability:
    """Raises `Senseless` if it is not set off by a blow of the one who is to deal more."""
    trigger, *others = ability.triggers
    dealer = trigger.actor
    if others or trigger.event not in _BLOWS or dealer is None or dealer.sort != PIECE:
        raise Senseless(HOW_LONG)
    changes = list(filter(_lasts, within(ability, Step)))
    if not all(step.who == ACTOR or step.who == dealer == THIS for step in changes):
        raise Senseless(HOW_LONG)
    if role.stays and _is_a_mere_bonus(ability):
        # It holds at all times, so it is in the attack's sum and in its odds.
        step = replace(changes[0], who=dealer, until="", conditions=_conditions_of(trigger, hit_tag))
        return replace(ability, triggers=(), steps=(step,), mode="always")
    # Damage to the target would change whom a later "it" means.
    if not role.follows_up or CHOSEN in within(ability, Who) or any(step.amount.number < 0 for step in changes):
        raise Senseless(HOW_LONG)
    return replace(ability, steps=_as_damage(ability.steps))


def _lasts(step: Step) -> bool:
    return (step.verb, step.what, step.until) == (BOOST, "damage dealt", FOR_GOOD)


def _is_a_mere_bonus(ability: Ability) -> bool:
    """With nothing to ask, count or roll first."""
    first, *others = ability.steps
    is_bound = ability.costs or ability.limit or ability.optional or ability.conditions
    is_plain = first.amount.is_fixed and not (first.conditions or first.optional)
    return _lasts(first) and is_plain and not (others or is_bound)


def _conditions_of(trigger: Trigger, hit_tag: str) -> tuple[Condition, ...]:
    tags = trigger.tags or ((hit_tag,) if trigger.event == "hit" else ())
    against = [Condition("versus", trigger.target)] if trigger.target else []
    return (*against, Condition("versus", words=tags)) if tags else tuple(against)


def _as_damage(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The blow has been dealt by then, so what is added to it follows."""
    return tuple(
        replace(step, verb="damage", who=TARGET, what="", until="")
        if _lasts(step)
        else replace(step, options=tuple(map(_as_damage, step.options)))
        for step in steps
    )
