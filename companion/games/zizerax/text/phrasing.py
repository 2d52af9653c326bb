"""Turns of phrase that only Zizerax has, and that no single entry of its lexicon can hold."""

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    SUBJECT,
    Ability,
    Amount,
    Condition,
    Step,
    Trigger,
    Who,
)
from companion.engine.language.nouns import constant

from .terms import MINUS, PIERCING, PLUS, TWICE

_A_FOE = Who("some", side="foe")


def add_phrases(matcher: Matcher) -> None:
    add = matcher.add
    add("pluses", "(+ ['s|s] / plus|pluses) [result~|side~|face~]", constant(PLUS))
    add("minuses", "(- ['s|s] / minus|minuses) [result~|side~|face~]", constant(MINUS))
    add("counted", "({face:pluses} / {face:minuses}) [[you] roll|rolled]", lambda face: Amount(of=Who(sort=face)))
    for edge in ("start", "end"):
        add("trigger", f"[at] {edge} of [each|a|this] [new] round", constant((Trigger(f"round {edge}"),)))
    add("trigger", "when [a|this] round ends", constant((Trigger("round end"),)))
    add("trigger", "when [a] [new] round starts|begins", constant((Trigger("round start"),)))
    add("source", "{tags:tag}", lambda tags: Condition("versus", words=(tags,)))
    add("steps", "[is] immune to {source}", _immune)
    add("sentence", "passive [ability] (:|-) {sentence}", _passive)
    add("sentence", "attacks|attack (against|on) {who} (get~|has|suffer~) {n:signed} [attack]", _harder_to_hit)

    add("manner", "(with|at) [a] {n:signed} [attack] [bonus|penalty]", lambda n: f" with {n:+}")
    add("manner", "[,] (ignoring / that ignores) [its|all] block", constant(PIERCING))
    add("manner", "(twice / 2 times)", constant(TWICE))
    add("manners", "{manner} [{manners}]", lambda manner, manners="": manner + manners)
    # A bare plural, as in "may attack fighters in the rear", is a permission and no order.
    add("struck", "{who}", lambda who: None if who.pick == "all" else who)
    add("struck", "(all|each|both) [of] {described}", lambda described: described[0])
    add("steps", "(attack / make a attack against|on) {who:struck} [{manners}]", _strike)
    add("steps", "(attack / make a attack) {manners}", _strike)
    add("steps", "(attack~ again / make~ (another / a more|second) attack)", lambda: _strike())
    add("steps", "(attack~|strike~|hit~ back / counterattack~|counter-attack~)", lambda: _strike(ACTOR))


def _strike(who: Who = _A_FOE, manners: str = "") -> tuple[Step, ...]:
    return (Step("strike", who, what=manners),)


def _immune(source: Condition) -> tuple[Step, ...]:
    """An attack does nothing but damage, where an ability may also exhaust or push."""
    traits = ("immune", "unaffected") if "ability" in source.words else ("immune",)
    return tuple(Step(BOOST, SUBJECT, what=trait, conditions=(source,)) for trait in traits)


def _passive(sentence: Ability) -> Ability | None:
    """Z17: a passive is no action."""
    stands = not sentence.costs and all(step.verb == BOOST and not step.until for step in sentence.steps)
    return sentence if sentence.triggers or stands else None


def _harder_to_hit(who: Who, n: int) -> Ability | None:
    """What is taken off an attack's total comes to the same as defence."""
    step = Step(BOOST, who, Amount(-n), "defence")
    return Ability((step,)) if who.pick in ("this", "all") else None
