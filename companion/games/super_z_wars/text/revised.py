"""What games of the fifth edition and later read differently. Earlier ones keep the readings that they began with."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.lexicon import Lexicon, Term
from companion.engine.language.meaning import Ability, Step, Test, within

from . import mechanics, outcomes, terms
from .phrases import add_phrases
from .playable import check
from .timing import looks_at_the_fight, prepare

_SPELLINGS = (
    # Else "a fight" is taken for its period.
    (r"(\bfirst time (?:(?!each|per|every)\w+ )+(?:wins?|loses?) a fight),", r"\1 each game,"),
    (r"(\bthis attack\b.*) (?:your|the) next(?: one)?$", r"\1 your next attack"),
    (
        r"\b((?:first|second|next|this) attack(?: [\w ]+ turn)?) "
        r"(?:(?:needs|costs|requires) no|does(?: not|n['’]t) (?:cost|require) a) move card\b",
        r"\1 does not need a move card",
    ),
)
_ON = "on|for|during|in|to"
_BOTH = Term(terms.THIS_AND_NEXT, (f"({_ON}) this attack and [{_ON}] your|your-own next attack",), "")


def revised(lexicon: Lexicon) -> Lexicon:
    return dataclasses.replace(
        lexicon,
        durations=(*lexicon.durations, _BOTH),
        spellings=(*_SPELLINGS, *lexicon.spellings),
        more_phrases=partial(add_phrases, edition=5),
        prepare=_prepare,
        check=_check,
    )


def _prepare(ability: Ability, role: str) -> Ability:
    steps = tuple(each for step in ability.steps for each in _for_each_attack(step))
    ability = prepare(replace(ability, steps=steps), role)
    if ability.limit and any(trigger.event in (terms.ARRIVES, terms.GOES) for trigger in ability.triggers):
        # These do not say which card it is, so another card's would pass for its first.
        return replace(ability, limit=replace(ability.limit, is_first=False))
    return ability


def _for_each_attack(step: Step) -> tuple[Step, ...]:
    if step.until != terms.THIS_AND_NEXT:
        return (step,)
    return replace(step, until=terms.FIGHT), replace(step, until=terms.NEXT_ATTACK)


def _check(ability: Ability, role: str) -> Ability:
    """Turns down what would never have an effect."""
    if any(terms.THIS_AND_NEXT in step.until for step in within(ability, Step)):
        raise Senseless("Say what this attack gets, and then what the next one gets.")
    given = {step.what for step in ability.steps} if ability.mode == "always" else set()
    if role == terms.ON_MOVE and outcomes.FREE_ATTACKS.name in given:
        raise Senseless("A Move Card's text counts only in an attack that it pays for.")
    is_in_attack = any(test.words[0] in (terms.IN_ATTACK, "attacking") for test in within(ability, Test))
    if mechanics.PERSISTS.name in given and (is_in_attack or looks_at_the_fight(ability)):
        raise Senseless("That fight is over by then. Start with “When you lose”.")
    return check(ability, role)
