"""Turns of phrase that only Zizerax has, and that no single entry of its lexicon can hold."""

from functools import partial

from msgspec.structs import replace

from companion.engine.language.building import all_but, in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    SUBJECT,
    THIS,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import constant
from companion.engine.language.sentences import merged
from companion.engine.language.steps import Part, in_sequence, said_of

from ..terms import FRONT_LINE, IN_THE_REAR, ITS_TARGET, PIERCING, TWICE
from .ailments import add_ailments
from .dice import add_dice
from .idioms import add_idioms
from .parts import ITSELF
from .passives import add_passives

Steps = tuple[Step, ...]

_A_FOE = Who("some", side="foe")
_ROWS = {FRONT_LINE: "front", IN_THE_REAR: "rear|back"}
_BANS = {
    "cannot attack": "attack",
    "cannot move": "move",
    "cannot use abilities": "use [its|any] ability~",
    "cannot be attacked": "[be] attacked",
    "cannot be targeted": "[be] targeted",
    "cannot be exhausted": "[be] exhausted",
    "cannot be healed": "[be] healed",
    "cannot be moved": "[be] moved|pushed|pulled|swapped",
    "cannot be substituted": "[be] substituted|subbed [out]",
}
_ONLY = {"cannot attack": "attack", "cannot be attacked": "be attacked by", "immune": "be damaged|hurt|harmed by"}


def add_phrases(matcher: Matcher) -> None:
    for add in (add_dice, add_ailments, add_idioms, add_passives, _add_places, _add_bans, _add_attacks, _add_sentences):
        add(matcher)


def _always(trait: str, who: Who = THIS, limit: Limit | None = None) -> Ability:
    return Ability((Step(BOOST, who, what=trait),), limit=limit)


def _add_places(matcher: Matcher) -> None:
    """A row stands for the fighters in it, and so do "attackers" and "defenders"."""
    add = matcher.add
    for row, word in _ROWS.items():
        add("head", f"[entire|whole] {word} line|row|rank", constant((Who(tests=(in_state(row),)), True, False)))
        add("clause", f"[{{who}} is] in|on your {word} [line~|row~|rank~]", partial(_stands_in, row))
        ban = Step(BOOST, SUBJECT, what="cannot attack", conditions=(Condition("is", SUBJECT, (in_state(row),)),))
        add("steps", f"cannot attack from [your] {word}", constant((ban,)))
    for state, word in (("attacking", "attackers"), ("defending", "defenders|targets")):
        add("head", word, constant((Who(tests=(in_state(state),)), True, False)))
    add("clause", "[its] target|defender is {quality}", _its_target_is)


def _stands_in(row: str, who: Who = SUBJECT) -> Condition | None:
    return Condition("is", who, (in_state(row),)) if who.pick in ("this", "it", "subject") else None


def _its_target_is(quality: Test) -> Condition:
    """Outside a trigger it means "against", which `ruling` settles."""
    return Condition("versus", Who(tests=(quality,)), words=(ITS_TARGET,))


def _add_bans(matcher: Matcher) -> None:
    add = matcher.add
    add("source", "{tags:tag}", lambda tags: Condition("versus", words=(tags,)))
    add("means", "({tags} attacks / {tags:tag_nouns})", lambda tags: Condition("versus", words=tags))
    add("steps", "[is] immune to {source}", _immune)
    for trait, phrase in _BANS.items():
        add("ban", phrase, constant(Step(BOOST, SUBJECT, what=trait)))
    add("bans", "({ban} / {ban} , {bans} / {ban} [,] or {bans})", lambda ban, bans=(): (ban, *bans))
    add("steps", "cannot {bans}", lambda bans: tuple(dict.fromkeys(bans)) if len(bans) > 1 else None)
    for trait, phrase in _ONLY.items():
        add("steps", f"only {phrase} {{source}}", partial(all_but, trait))


def _immune(source: Condition) -> Steps:
    """An attack does nothing but damage, where an ability may also exhaust or push."""
    traits = ("immune", "unaffected") if "ability" in source.words else ("immune",)
    return tuple(Step(BOOST, SUBJECT, what=trait, conditions=(source,)) for trait in traits)


def _add_attacks(matcher: Matcher) -> None:
    add = matcher.add
    add("manner", "(with|at) [a] {n:signed} [attack] [bonus|penalty]", lambda n: f" with {n:+}")
    add("manner", "[,] (ignoring / that|which ignores) [its|all / target 's] block", constant(PIERCING))
    add("manner", "(twice / 2 times)", constant(TWICE))
    add("manners", "{manner} [{manners}]", lambda manner, manners="": manner + manners)
    # A bare plural, as in "may attack fighters in the rear", is a permission and no order.
    add("struck", "{who}", lambda who: None if who.pick == "all" else who)
    add("struck", "(all|each|both) [of] {described}", lambda described: described[0])
    add("steps", "(attack / make a attack against|on) {who:struck} [{manners}]", _strike)
    add("steps", "(attack / make a attack) {manners}", _strike)
    add("steps", "(attack~ again / make~ (another / a more|second) attack)", lambda: _strike())
    add("steps", f"make 2 attacks [with {ITSELF}]", lambda **_: _strike(manners=TWICE))
    add("steps", "block~ {n} more damage", lambda n: (Step(BOOST, SUBJECT, Amount(n), "block"),))
    add("having", "[any] block", constant(Test("stat", ("block",), least=1)))
    wounds = "([point of] damage|wound on {who} / [point of] {life} {who} (is missing / has lost))"
    add("counted", wounds, lambda who, **_: Amount(stat="wounds", of=who))
    add("price", "exhaust|tap", constant(Ability(costs=(Step("exhaust", THIS),))))
    back = "(attack~|strike~|hit~ back / counterattack~|counter-attack~|retaliate~)"
    add("steps", back, lambda: _strike(ACTOR))
    add("steps", f"{back} for {{amount}} [damage]", lambda amount: (Step("damage", ACTOR, amount),))
    anywhere = tuple(Step(BOOST, SUBJECT, what=trait) for trait in ("reach", "attack from behind"))
    add("steps", "attack any [foe] fighter|foe from (anywhere / any position|row|space)", constant(anywhere))


def _strike(who: Who = _A_FOE, manners: str = "") -> Steps:
    return (Step("strike", who, what=manners),)


def _add_sentences(matcher: Matcher) -> None:
    add = matcher.add
    for edge, verb in (("start", "starts|begins"), ("end", "ends")):
        phrases = f"[at] {edge} of [each|a|this] [new] round", f"when [a|this] [new] round {verb}"
        add("trigger", phrases, constant((Trigger(f"round {edge}"),)))
    add("sentence", "passive [ability] (:|-) {sentence}", _passive)
    add("sentence", "attacks (against|on) {who} (get~|has|suffer~) {n:signed} [attack]", _harder_to_hit)
    add("sentence", "({who:owner} attacks / attacks) also {parts}", _with_each_attack)
    for event in ("attack", "hit", "damage"):
        verb = f"{event}~"
        phrases = f"{{filter}} that|who {verb} {{who}} {{parts}}", f"{{filter}} {{parts}} when it {verb} {{who}}"
        add("sentence", phrases, partial(_to_whoever, event))
    add(
        "sentence",
        "(when|if) [{who} is] substituted|subbed in , (it / this [{noun}]) "
        "(is not exhausted / (is / enters [play]) ready|unexhausted / does not (become / enter [play]) exhausted)",
        lambda who=THIS, **_: _always("enters ready") if who.pick in ("this", "it") else None,
    )
    add(
        "sentence",
        "(when|if) {filter} would (take / be dealt) damage , "
        "(you may (has|let) {who} =- / {who} [may|can =-]) take~ (it / [that] damage) instead",
        _guarded,
    )
    doom = f"{ITSELF} (would (die / be defeated / take lethal|fatal damage) / take~ lethal|fatal damage)"
    survives = (
        "[instead] (it [instead] (survives / stays|remains [in play] / drops|is|goes [left|reduced]) (with|at|on|to) "
        "/ leave it (at|with|on) / set its {life} to) {n} [{life}] [left|remaining] [instead]"
    )
    add("sentence", f"(when|if) {doom} , {survives}", _last_stand)
    add("sentence", f"first time {doom} [(each|per|a) {{period}}] , {survives}", partial(_last_stand, period="game"))
    add("sentence", f"first time (each|per) {{period}} [that] {doom} , {survives}", _last_stand)
    add(
        "sentence",
        "[(when|if) (this [{noun}] / it) defeats a [foe] fighter|foe [with a attack] ,] [any] "
        "(leftover|excess|remaining|overkill) damage (goes / carries|spills over / is dealt) to [foe] fighter|foe "
        "behind (it / [its] target)",
        constant(_always("trample")),
    )


def _last_stand(n: int, period: str = "", **_: object) -> Ability:
    return Ability((Step(BOOST, THIS, Amount(n), "last stand"),), limit=Limit(1, period) if period else None)


def _passive(sentence: Ability) -> Ability | None:
    """Z17: a passive is no action."""
    stands = not sentence.costs and all(step.verb == BOOST and not step.until for step in sentence.steps)
    return sentence if sentence.triggers or stands else None


def _guarded(filter: Who, who: Who, negated: bool = False) -> Ability | None:
    """`negated` is "may"."""
    if who != THIS or filter.pick != "all" or filter.side == "foe":
        return None
    if not filter.side and not any(test.anchor == THIS for test in filter.tests):
        return None
    return _always("guarded at will" if negated else "guarded", replace(filter, other=True))


def _harder_to_hit(who: Who, n: int) -> Ability | None:
    """What is taken off an attack's total comes to the same as defence."""
    return Ability((Step(BOOST, who, Amount(-n), "defence"),)) if who.pick in ("this", "all") else None


def _with_each_attack(parts: tuple[Part, ...], who: Who = THIS) -> Ability | None:
    """As in "its attacks also deal 2 damage to the fighter behind the target"."""
    body = in_sequence(parts)
    if body is None or who.pick not in ("this", "it") or any(step.who == SUBJECT for step in body.steps):
        return None
    return merged(Ability(triggers=(Trigger("attack", THIS),)), body)


def _to_whoever(event: str, filter: Who, who: Who, parts: tuple[Part, ...]) -> Ability | None:
    """As in "fighters that attack this take 1 damage"."""
    if who != THIS or filter.pick != "all" or parts[0].subject:
        return None
    body = said_of(ACTOR, parts)
    return merged(Ability(triggers=(Trigger(event, filter, THIS, about_target=True),)), body)
