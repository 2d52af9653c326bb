"""Moments that are put in another way than their own phrases."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    IT,
    PIECE,
    PLAYER,
    TARGET,
    THIS,
    YOU,
    Ability,
    Limit,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import ANYONE, FOES, constant
from companion.engine.language.sentences import merged
from companion.engine.language.steps import Part, said_of

from ..playable import AREAS, GAIN_HP
from .parts import FOE, THEY, is_attacked

_FELLS_ITS_TARGET = Trigger("defeat", THIS, tags=("blow",))


def add_events(matcher: Matcher) -> None:
    """Where a player is said to do what their Units do."""
    add = matcher.add
    add("event", f"{THEY} (attacks / declares a attack) [[on|against] {{target:who}}]", _they_attack)
    add("event", f"({THEY} =- / you) (call~|summon~) {{who}}", _calls)
    add("event", f"{THEY} moves {{who}}", lambda who: (Trigger("move", replace(who, side="foe")),))
    add("event", f"{THEY} (activates|uses) a [unit ['s]] ability", constant((Trigger("ability", FOE),)))
    add(
        "event",
        f"{THEY} (activates|plays|uses) a (enchantment [card] / card) or [a] [unit ['s]] ability",
        constant((Trigger("card", Who(sort=PLAYER, side="foe")), Trigger("ability", FOE))),
    )
    add("event", "{who} (is sent / go~) to [your] grave", _is_buried)
    add(
        "event",
        "(this [unit] defeats target / target is defeated [by this attack])",
        constant((_FELLS_ITS_TARGET,)),
    )
    add("event", "{who} would (take damage from / be hit|damaged by) a attack", is_attacked)
    add(
        "event",
        "(this [unit] / equipped unit) survives a attack",
        constant((Trigger("after attack", target=THIS, about_target=True),)),
    )
    add("event", "(this [unit] / equipped unit) reaches level {n}", _reaches_level)
    add("event", "a enchantment [card] is activated|played", constant((Trigger("card", Who(sort=PLAYER)),)))
    add("event", "{who} (move~ (onto|into|to) / enter~) {ground}", _steps_onto)
    add("event", "{who} move~|step~|come~ [to a {spaces}] {where}", _comes_near)
    add("event", "{who} (end~ (its|a) move|movement / stop~) {where}", _comes_near)
    add(
        "event",
        "{actor:who} attack~ {target:who} in {tags}",
        lambda actor, target, tags: (Trigger("attack", actor, target, tags),),
    )
    add(
        "event",
        f"{THEY} heals {{who}}",
        lambda who: (Trigger("heal", target=replace(who, side="foe"), about_target=True),),
    )
    add(
        "trigger",
        "when attacked (in|at|by|with) [a] {tags} [attack~]",
        lambda tags: (Trigger("attack", target=THIS, tags=tags, about_target=True),),
    )
    add("event", "{who} (reach~|enter~ / move~|cross~ (onto|into|to)) {where:area}", _arrives)
    add("event", "{who} (is targeted / become~ target) (by|of) [a] [foe] {tags:aims}", _is_aimed_at)
    add("event", f"{THEY} targets {{who}} with a {{tags:aims}}", _is_aimed_at)
    add("aims", "(enchantment [card] / card)", constant(("card",)))
    add("aims", "[unit] ability", constant(("ability",)))
    add("aims", "((enchantment|card) or [a] ability / [card] effect)", constant(("card", "ability")))
    goes = "(leaves (play|field / [your] [enchantment] zone) / (is sent|put / goes) (to|into) [your] discard [pile])"
    add("event", f"this [card|artifact|enchantment|equipment] {goes}", partial(_leaves, ()))
    add("event", "this [card|artifact|enchantment] (expires / runs out [of turns])", partial(_leaves, ("expired",)))
    add("event", "this (card|artifact|enchantment|equipment) is defeated", partial(_leaves, ("destroyed",)))
    for word, event in (("attack~", "attack"), ("hit~", "hit"), ("damage~", "damage"), ("defeat~", "defeat")):
        add("sentence", f"{{filter}} that|who {word} {{who}} [in {{tags}}] {{parts}}", partial(_whoever, event))
    add(
        "sentence",
        "[you can|may] [only] (activate|play|use|spring|flip|reveal|trigger~) [this [card|trap]] [only] {trigger}",
        _only_then,
    )
    add("sentence", "{trigger} , you can|may activate this [card|trap]", _only_then)


def _whoever(event: str, filter: Who, who: Who, parts: tuple[Part, ...], tags: tuple[str, ...] = ()) -> Ability | None:
    """As in "any Unit that attacks this takes 10 damage"."""
    if filter.pick != "all" or parts[0].subject:
        return None
    body = said_of(ACTOR, parts)
    return merged(Ability(triggers=(Trigger(event, filter, who, tags),)), body)


def _they_attack(target: Who | None = None) -> tuple[Trigger, ...]:
    return (Trigger("attack", FOE, target),)


def _reaches_level(n: int) -> tuple[Trigger, ...] | None:
    return (Trigger(f"level {n}", target=THIS, about_target=True),) if n in (2, 3) else None


def _is_buried(who: Who) -> tuple[Trigger, ...]:
    return tuple(Trigger(event, target=who, about_target=True) for event in ("defeat", "give up"))


def _calls(who: Who, negated: bool = False) -> tuple[Trigger, ...]:
    called = who if who == THIS else replace(who, side="foe" if negated else "own")
    return (Trigger("enter", target=called, about_target=True),)


def _steps_onto(who: Who, ground: str) -> tuple[Trigger, ...] | None:
    return _comes_near(who, Test("ground", (ground,)))


def _comes_near(who: Who, where: Test, **_: Any) -> tuple[Trigger, ...] | None:
    """A move is told of once it has ended, so this is where the Unit then stands."""
    is_a_place = where.name == "ground" or where.words[0] in ("adjacent", "within", "in range", *AREAS)
    if who.pick not in ("some", "all") or not is_a_place:
        return None
    return (Trigger("move", replace(who, tests=(*who.tests, where))),)


def _only_then(trigger: tuple[Trigger, ...]) -> Ability:
    return Ability(triggers=trigger)


def _arrives(who: Who, where: Test) -> tuple[Trigger, ...] | None:
    """A Unit that was there already has not entered."""
    if not (who.side or who == THIS):
        return None
    is_home = where.words[0].startswith("your") == (who.side != "foe")
    return (Trigger(f"reach {'home' if is_home else 'far'} {where.words[0].split()[1]}", who),)


def _is_aimed_at(who: Who, tags: tuple[str, ...]) -> tuple[Trigger, ...]:
    """By the opponent: nobody answers their own card."""
    return tuple(Trigger(event, FOES if event == "card" else FOE, who, about_target=True) for event in tags)


def _leaves(tags: tuple[str, ...]) -> tuple[Trigger, ...]:
    return (Trigger("leave", tags=tags),)


def add_doings(matcher: Matcher) -> None:
    """What each of a group does, as in "foes that end their move next to this take 10 damage"."""
    add = matcher.add
    add("doing", "move~", constant(("move", ())))
    add("doing", "attack~", constant(("attack", ())))
    add("doing", "(move~ [to a {spaces}] / end~ (its|a) move|movement / stop~) {where}", _moving_to)
    add("doing", "(move~ (onto|into|to) / enter~) {ground}", lambda ground: ("move", (Test("ground", (ground,)),)))
    add("doing", "(is called|summoned / enter~ field|play)", constant(("enter", ())))
    add("sentence", "{filter} that|who|which {doing} {parts}", _whoever_does)
    add("sentence", "{filter} {parts} when it {doing}", _whoever_does)
    add("sentence", "{filter} that|who|which (start~|begin~ / end~ =-) (its|a) turn {where} {parts}", _found_there)
    calls = "{filter:described} [that] you (call|summon) {parts}"
    add(
        "sentence",
        f"[each|all] {calls}",
        lambda filter, parts: _whoever_does(replace(filter[0], side="own"), ("enter", ()), parts),
    )


def _moving_to(where: Test, **_: Any) -> tuple[str, tuple[Test, ...]] | None:
    return ("move", (where,)) if _comes_near(Who(), where) else None


def _whoever_does(filter: Who, doing: tuple[str, tuple[Test, ...]], parts: tuple[Part, ...]) -> Ability | None:
    event, tests = doing
    if filter.pick != "all" or filter.sort != PIECE or parts[0].subject:
        return None
    who = replace(filter, tests=(*filter.tests, *tests))
    trigger = Trigger(event, target=who, about_target=True) if event == "enter" else Trigger(event, who)
    body = said_of(TARGET if event == "enter" else ACTOR, parts)
    # A bonus "when they attack" is one with a condition.
    if event == "attack" and body and all(step.verb == BOOST and not step.until for step in body.steps):
        return None
    return merged(Ability(triggers=(trigger,)), body)


def _found_there(filter: Who, where: Test, parts: tuple[Part, ...], negated: bool = False) -> Ability | None:
    """`negated` is the end of the turn."""
    if filter.pick != "all" or filter.sort != PIECE or parts[0].subject:
        return None
    tests = (*filter.tests, where, *(() if filter.side else (in_state("on turn"),)))
    body = said_of(replace(filter, tests=tests), parts)
    turn = Trigger("turn end" if negated else "turn start", Who(sort=PLAYER, side=filter.side))
    return merged(Ability(triggers=(turn,)), body)


def add_timings(matcher: Matcher) -> None:
    add = matcher.add
    add("sentence", ("each turn , {body}", "{body} (each|per) turn"), _every_turn)
    add(
        "sentence",
        "(when|as) (this [card] is activated|played / you (activate|play) this [card]) (,|:) {body}",
        _as_played,
    )
    add("sentence", "(on|upon) activation (,|:) {body}", _as_played)
    add("sentence", "(trigger|condition) : [when] {event}", lambda event: Ability(triggers=event))
    add("trigger", "in response to [a / your opponent 's / a foe] attack", constant(_they_attack()))
    ending = "((at|during|in) end phase / at end of turn)"
    add("sentence", f"{ending} , {{body}}", _at_each_end)
    add(
        "sentence",
        f"{{body}} {ending}",
        lambda body: _at_each_end(body) if body.steps[0].verb in ("heal", "draw") else None,
    )
    add("sentence", "when (this [card] is / you) (equipped|attached / equip|attach this [card]) (,|:) {body}", _as_worn)
    add("event", "a turn (start~|begin~)", constant((Trigger("turn start", ANYONE),)))


def _every_turn(body: Ability) -> Ability | None:
    """What a player may do each turn is an ability, and what simply happens comes as their turn starts."""
    if any(step.verb == BOOST for step in body.steps) or body.limit:
        return None
    if body.optional or body.costs:
        return replace(body, limit=Limit(1, "turn"))
    is_given = body.steps[0].who in (TARGET, ACTOR, IT) or any(s.who and s.who.pick == "some" for s in body.steps)
    is_yours = all(step.verb in ("heal", "damage", "lose_life", "draw", GAIN_HP) for step in body.steps)
    is_theirs = any(step.who and step.who.sort == PLAYER and step.who != YOU for step in body.steps)
    return replace(body, triggers=(Trigger("turn start", YOU),)) if is_yours and not (is_given or is_theirs) else None


def _as_played(body: Ability) -> Ability | None:
    """A bare order is carried out then, on any Enchantment."""
    return None if body.limit or body.costs or any(s.verb == BOOST and not s.until for s in body.steps) else body


def _at_each_end(body: Ability) -> Ability | None:
    return merged(Ability(triggers=(Trigger("turn end", YOU),)), body)


def _as_worn(body: Ability) -> Ability | None:
    worn = (replace(step, who=THIS) if step.who == Who("that") else step for step in body.steps)
    return _as_played(replace(body, steps=tuple(worn)))
