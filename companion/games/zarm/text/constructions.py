"""Whole clauses and sentences that come to one of ZARM's traits or verbs."""

from typing import Any

from msgspec.structs import replace

from companion.engine.language import common
from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    IT,
    SPACE,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import changed, constant, measured, tested
from companion.engine.language.sentences import merged
from companion.engine.language.steps import COUNTERS, Part, Steps, in_sequence, said_of

from . import doings, knacks, traits

GENERIC = "generic"
"""The mark of "an adjacent ally gets +1 Attack" read as each of them, which it is only if nothing sets it off."""
_THIS = "(this [{noun}] / it)"
_DEVIL = "[a|its] (devil ['s] [roll~] / roll~ with|against devil)"
_FOES_BESIDE = "(adjacent (foe~ / foe {noun}) / (foe~ / foe {noun}) adjacent to (it / this [{noun}]))"
_NEXT_TURN = "its next turn"
_HAS_MOVED = Condition("is", SUBJECT, (measured((1, None), traits.STEPS.name),))
_STATUSES = {
    "(stun~|daze~) {who} / (is|become~) stunned|dazed": Step(doings.SIT_OUT.name),
    "(freeze~|root~|immobilize~|immobilise~|entangle~|snare~) {who} / "
    "(is|become~) frozen|rooted|immobilized|immobilised|entangled|snared": Step(
        BOOST, what=common.CANNOT_MOVE.name, until=_NEXT_TURN
    ),
    "disarm~ {who} / (is|become~) disarmed": Step(BOOST, what=common.CANNOT_ATTACK.name, until=_NEXT_TURN),
}


def _boost(trait: str, who: Who = SUBJECT, *conditions: Condition, n: int = 1) -> Step:
    return Step(BOOST, who, Amount(n), trait, conditions=conditions)


def _aimed(step: Step) -> Any:
    return lambda who=SUBJECT, **_: (replace(step, who=who),)


def _add_steps(matcher: Matcher) -> None:
    add = matcher.add
    for phrase, step in _STATUSES.items():
        add("steps", f"({phrase}) [(for a|1 / until end of its next / during|on its next) turn]", _aimed(step))
    both = "(move and attack / attack and move / both move and attack) (in|on|during) (same|1|a) turn|activation"
    add("steps", f"cannot {both}", constant((_boost(common.CANNOT_ATTACK.name, SUBJECT, _HAS_MOVED),)))
    add(
        "steps",
        "(cannot attack (after moving / [on|in] [a] [same] turn [in which / that] it moves|moved) / "
        "[either] move or attack [each turn] [,] but not both)",
        constant((_boost(common.CANNOT_ATTACK.name, SUBJECT, _HAS_MOVED),)),
    )
    bans = (_boost(common.CANNOT_MOVE.name), _boost(common.CANNOT_ATTACK.name))
    add("steps", "(cannot (move or attack / attack or move) / neither move nor attack)", constant(bans))
    add("steps", "lose~ [its] (wings|flight / ability to fly)", constant((_boost(traits.FLIES.name, n=-1),)))
    add("steps", "(cannot fly / is grounded)", constant((_boost(traits.FLIES.name, n=-1),)))
    add("steps", "only (attack|target) {filter}", _only_attacks)
    add("steps", "only be (targeted|hit / attacked) (by|with|in) {tags} [attacks]", _only_by)
    add("steps", "only be (damaged|harmed|hurt) by {source}", _only_hurt_by)
    add(
        "steps",
        "[also] (count~ / is treated) as [both] [a] {elements} [{noun}] [as well / too] [for all purposes]",
        _as,
    )
    add("steps", "is (also|both) [a] {elements} [{noun}]", _as)
    more = "(get~|roll~|add~|has) (a bonus to [its] / [a number of] more|bonus) {what:stat}"
    add("steps", (f"{more} {{equal}}", "(get~|add~) {what:stat} {equal}"), _as_much)
    add("steps", "add~ {equal:quantity} to [its|your] {what:stat} [roll~]", _as_much)
    add("steps", "deal~ more|bonus damage {equal}", lambda equal: _as_much(equal, traits.DAMAGE_DEALT.name))
    add("steps", "(drain~|steal~|siphon~|leech~) {n} {life} from {who}", _drained)
    add("steps", "(give~|transfer~) {n} [of its [own]] {life} to {who}", _given)
    add("bonus", "{n:plus} (to|on) [its|your|all] (evasion|evade) (range|window)", _evasion)
    add("steps", "roll~ {n} (more / less =-) die|dice to attack", _dice("attack"))
    add("steps", "roll~ {n} (more / less =-) die|dice to defend", _dice("defense"))
    add("steps", "(attack~ with {n} (more / less =-) die|dice)", _dice("attack"))
    add("steps", "(defend~ with {n} (more / less =-) die|dice)", _dice("defense"))
    add("steps", "(roll~|get~|add~) ({n} (more / less =-) / {n:signed}) die|dice {on:one_kind}", _dice_in)
    add("one_kind", "(on|for|with|in|to / when making|using) [a|its|all] {tags} (attack~|combat)", lambda tags: tags)
    capped = f"{knacks.CAPPED.name} {traits.MOVEMENT.name}"
    most = "(cannot move more than / only move / move~ only / move~ at most) {n} {spaces} (each|per|a) turn"
    add("steps", most, lambda n, **_: (_boost(capped, n=n),))
    add("steps", "move~ {n} (less {spaces} / {spaces} less) =-", _dice("movement"))
    add("steps", "move~ [up to] {n} {spaces} farther|further|more", _dice("movement"))
    add("steps", "(shoot~|reach~) {n} {spaces} farther|further", _dice("range"))


def _dice(stat: str) -> Any:
    return lambda n, negated=False, **_: (_boost(stat, n=-n if negated else n),)


def _dice_in(n: int, on: tuple[str, ...], negated: bool = False) -> Steps:
    return (_boost(traits.ATTACK.name, SUBJECT, Condition("versus", words=on), n=-n if negated else n),)


def _evasion(n: int) -> Steps:
    return (_boost(traits.EVASION.name, n=n),)


def _only_attacks(filter: Who) -> Steps:
    return (_boost(common.CANNOT_ATTACK.name, SUBJECT, Condition("versus", filter, negated=True)),)


def _only_by(tags: tuple[str, ...]) -> Steps:
    return (_boost(common.CANNOT_BE_ATTACKED.name, SUBJECT, Condition("versus", words=tags, negated=True)),)


def _only_hurt_by(source: Condition) -> Steps:
    return (_boost(common.IMMUNE.name, SUBJECT, replace(source, negated=True)),)


def _as(elements: tuple[str, ...], **_: Any) -> Steps:
    return tuple(_boost(f"{knacks.COUNTS_AS.name} {element}") for element in elements)


def _as_much(equal: Amount, what: str) -> Steps:
    return (Step(BOOST, SUBJECT, equal, what),)


def _drained(n: int, who: Who, **_: Any) -> Steps:
    return Step(common.LOSE_LIFE.name, who, Amount(n)), Step("heal", THIS, Amount(n), conditions=(Condition("did"),))


def _given(n: int, who: Who, **_: Any) -> Steps:
    return Step("heal", who, Amount(n)), Step(common.LOSE_LIFE.name, THIS, Amount(n), conditions=(Condition("did"),))


def _add_victims(matcher: Matcher) -> None:
    """Sentences whose subject is whoever this hits, or is hit by."""
    add = matcher.add
    for event, does, done in (
        ("hit", "hit~|damage~|wound~|strike~", "wounded|struck"),
        ("attack", "attack~", "targeted"),
    ):
        add("done_by", f"[that] {_THIS} {does}", constant((event, ())))
        add("done_by", f"[that is] {done} by {_THIS}", constant((event, ())))
    add("done_by", f"[that] {_THIS} (hit~|damage~) (with [a|its] {{tags}} attack / in {{tags}})", _hit_with)
    add("done_by", "[that is] (hit|damaged|wounded|struck) by (its / this [{noun}] 's) [{tags}] attack~", _hit_with)
    add("done_by", "[that is] hit", constant(("hit", ())))
    add("sentence", "{filter} {done_by} {parts}", _to_victims)
    add("sentence", "damaged {filter} {parts}", _to_the_damaged)
    killed = f"({{filter}} ([that] {_THIS} defeat~ / [that is] defeated by ({_THIS} / its|this attack~)) / its victims)"
    denied = (
        f"((get~|has) no / (do|does not / cannot / never) (get|roll [for] / take|make) / skip~ / is denied) {_DEVIL}"
    )
    add("sentence", f"{killed} {denied}", _merciless)
    add("sentence", f"{{filter}} (that|who) (defeat~ / land~ killing blow on) {_THIS} {{parts}}", _to_killers)
    add(
        "sentence",
        f"{{filter}} (that|who) (disengage~ / move~ away / try~ to disengage) from {_THIS} {{parts}}",
        _to_leavers,
    )
    add("sentence", f"{{filter}} [that] {_THIS} (move~|pass~|fly~) (through|over) {{parts}}", _to_the_trampled)
    add(
        "sentence",
        f"{{filter}} (that|who) (move~|step~|come~) adjacent to {_THIS} must (stop [moving] / end its move|movement)",
        _stopped,
    )
    left = f"({{spaces}} {_THIS} (leave~|left / move~|moved out of / move~|moved off [of]))"
    add("sentence", f"[each|any|a] {left} (become~ / turn~ into|to) {{ground}}", _trail("leave"))
    add(
        "sentence",
        f"[each|any|all] {{spaces}} {_THIS} move~ through|across (become~ / turn~ into|to) {{ground}}",
        _trail("cross"),
    )
    add("sentence", f"when {_THIS} move~ , [you may =-] (turn~|change~) {left} into|to {{ground}}", _trail("leave"))
    add("sentence", f"when {_THIS} move~ , {left} (become~ / turn~ into|to) {{ground}}", _trail("leave"))


def _hit_with(tags: tuple[str, ...] = (), **_: Any) -> tuple[str, tuple[str, ...]]:
    return "hit", tags


def _set_off(trigger: Trigger, party: Who, filter: Who, parts: tuple[Part, ...]) -> Ability | None:
    if filter.pick != "all" or parts[0].subject:
        return None
    return merged(Ability(triggers=(trigger,)), said_of(party, parts))


def _to_victims(filter: Who, done_by: tuple[str, tuple[str, ...]], parts: tuple[Part, ...]) -> Ability | None:
    return _set_off(Trigger(done_by[0], THIS, filter, done_by[1]), TARGET, filter, parts)


def _to_the_damaged(filter: Who, parts: tuple[Part, ...]) -> Ability | None:
    """In "damaged figures get −1 Movement for a turn", the turn can only start with a hit."""
    is_timed = all(step.until for step in (in_sequence(parts) or Ability()).steps)
    return _to_victims(filter, ("hit", ()), parts) if is_timed else None


def _merciless(filter: Who | None = None, **_: Any) -> Ability | None:
    return Ability((_boost(knacks.MERCILESS.name, THIS),)) if filter in (None, Who(), Who(side="foe")) else None


def _to_killers(filter: Who, parts: tuple[Part, ...], **_: Any) -> Ability | None:
    return _set_off(Trigger("defeat", filter, THIS, about_target=True), ACTOR, filter, parts)


def _to_leavers(filter: Who, parts: tuple[Part, ...], **_: Any) -> Ability | None:
    if all(step.verb == BOOST and not step.until for step in parts[0].steps):
        return None
    return _set_off(Trigger(doings.DISENGAGES.name, filter, THIS), ACTOR, filter, parts)


def _to_the_trampled(filter: Who, parts: tuple[Part, ...], **_: Any) -> Ability | None:
    return _set_off(Trigger(doings.PASSES.name, THIS, filter), TARGET, filter, parts)


def _stopped(filter: Who, **_: Any) -> Ability | None:
    who = changed(filter, tested(Test("relation", ("adjacent",), anchor=THIS)))
    return Ability((_boost(knacks.STOPS.name, who),)) if who and who.pick == "all" else None


def _trail(event: str) -> Any:
    def build(ground: str, negated: bool = False, **_: Any) -> Ability:
        step = Step(doings.SET_GROUND.name, TARGET, what=ground)
        return Ability((step,), (Trigger(event, THIS, Who(sort=SPACE)),), optional=negated)

    return build


def _add_sentences(matcher: Matcher) -> None:
    add = matcher.add
    add("sentence", "a|any {described} {parts}", _each_of_them)
    add("subject", "all [of] your [{tags}] attacks", _all_your_attacks)
    add(
        "subject",
        "{who:owner} {tags} attack",
        lambda who, tags: (who, (("versus", (Condition("versus", words=tags),)),), False),
    )
    again = (
        "[you / it / this [{noun}]] [may|can] (reroll~ (it / [all] [its|your] dice / attack|roll) [all] / "
        "roll it (again / once more)) [once]"
    )
    for purpose, kind, success in (("attack", "attack", "hit"), ("defend", "defence", "block")):
        fails = "miss|fail" if purpose == "attack" else "fail"
        none = (
            f"(all [of] [its|your] {kind} dice {fails} / none of its|your {kind} dice {success} / "
            f"(you / {_THIS}) (roll~|score~) no {success}s)"
        )
        add(
            "sentence",
            f"if|when {none} , {again}",
            constant(Ability((_boost(knacks.SECOND_CHANCE[purpose].name, THIS),))),
        )
    split = (
        "(split its move|movement (before and after / around) (attacking / its attack) / "
        "attack and then move / (attack before moving) / move after attacking)"
    )
    add("sentence", f"[{_THIS}] may|can {split}", constant(_afterwards(doings.MOVE_ON.name)))
    add(
        "sentence",
        f"[{_THIS}] [may|can] (attack~ / make~ a [melee] attack against|on) (all|each) {_FOES_BESIDE} [in 1|a turn]",
        constant(_WHIRL),
    )
    reborn = f"(when [{_THIS} is] reborn [,] [{_THIS}] / [{_THIS}] is reborn)"
    add(
        "sentence",
        f"{reborn} [(return~ / come~ back)] (with|at) (full|max / its full|normal|original) {{life}}",
        constant(_restored("life")),
    )
    add(
        "sentence", f"{reborn} keep~ [all [of]] its [full|normal|original] {{kept}}", lambda kept, **_: _restored(*kept)
    )
    add(
        "sentence",
        f"[{_THIS}] keep~ [all [of]] its [full|normal|original] {{kept}} when [it is] reborn",
        lambda kept, **_: _restored(*kept),
    )
    add("sentence", f"{reborn} [(return~ / come~ back)] (with|at) {{n}} {{life}} [instead of 1]", _reborn_with)
    add("kept", "stats", constant(("life", "defense", "attack", "special")))
    add("kept", "({stat} / {stat:life}) [and {kept}]", lambda stat, kept=(): (stat, *kept))
    add("sentence", f"[{_THIS}] (start~|begin~) [each] game|battle with {{stock}}", _stocked)
    add("stock", "{n} {counters}", lambda n, counters: Step(COUNTERS, THIS, Amount(n), counters))
    add("stock", "{n} [more|bonus] xp", lambda n: Step(doings.GAIN_XP.name, THIS, Amount(n)))
    even = "even (if|when|though (it is sitting out / it was used last turn / it would sit out) / while sitting out)"
    add(
        "sentence",
        f"(you may (activate|use) {_THIS} / [{_THIS}] may|can (act / be used|activated)) {even}",
        constant(_WAKES),
    )
    add("sentence", f"(first attack [made] against|on {_THIS} each turn) {{parts}}", _first_against)
    add("sentence", f"first attack [made] against|on {_THIS} each turn roll~ {{n}} less die|dice", _blunted)
    add("subject", "{who:owner} first attack (each|per / of [each]) turn", _first_attack)
    add("sentence", f"steal~ {{n}} [unspent] xp from {{filter}} [that] {_THIS} hit~", _steals_on_a_hit)
    add("sentence", f"{_THIS} steal~ {{n}} [unspent] xp from {{filter}} [that] {_THIS} hit~", _steals_on_a_hit)
    add("sentence", "{owner} [{tags}] attack~ also {parts}", _with_each_hit)
    add("steps", "(hit~|strike~) {who} for {n} [damage]", lambda who, n: (Step("damage", who, Amount(n)),))
    closing = "at end of (a|any|each) turn [in which / that / where] {clause}"
    add("sentence", (f"{closing} , {{body}}", f"{{body}} {closing}"), _at_its_turn_s_end)
    add(
        "sentence",
        f"[{_THIS}] may|can move [both] before and after (attacking / its attack / it attacks)",
        constant(_afterwards(doings.MOVE_ON.name)),
    )
    add("trigger", "(when|while|before|if) attacking {filter}", lambda filter: (Trigger("attack", THIS, filter),))
    add(
        "trigger",
        "(when|before) (making|using / attacking with) a|its {tags} attack",
        lambda tags: (Trigger("attack", THIS, tags=tags),),
    )
    add("trigger", "after (attacking {filter} / (making|using) a|its {tags} attack)", _after_attacking)
    add("trigger", "after (hitting|damaging) {filter}", lambda filter: (Trigger("hit", THIS, filter),))
    add("sentence", "{faces} (:|-) {body}", _on_faces)
    add("sentence", "[if|when] {pushed} , it {parts}", _when_stopped)
    add("pushed", "(it|target) (cannot be pushed|moved [back] / cannot move [back])", constant("stopped"))


_WHIRL = Ability((Step(doings.STRIKE.name, Who(side="foe", tests=(Test("relation", ("adjacent",), anchor=THIS),))),))


_RESTS = Condition("is", THIS, (in_state("resting"),))
_WAKES = Ability((Step(doings.READY.name, THIS),), (Trigger("turn start", YOU),), conditions=(_RESTS,), optional=True)


def _after_attacking(filter: Who | None = None, tags: tuple[str, ...] = ()) -> tuple[Trigger, ...]:
    return (Trigger("after attack", THIS, filter, tags),)


def _stocked(stock: Step, **_: Any) -> Ability:
    return Ability((stock,), (Trigger(doings.GAME_STARTS.name),))


def _first_against(parts: tuple[Part, ...], **_: Any) -> Ability | None:
    body = None if parts[0].subject else said_of(ACTOR, parts)
    if body is None or any(step.verb != BOOST or step.until for step in body.steps):
        return None
    is_fresh = Condition("is", THIS, (in_state("struck", negated=True),))
    return replace(body, triggers=(Trigger("attack", None, THIS, about_target=True),), conditions=(is_fresh,))


def _blunted(n: int, **_: Any) -> Ability | None:
    return _first_against((Part((_boost(traits.ATTACK.name, n=-n),)),))


def _first_attack(who: Who) -> tuple[Who, Any, bool]:
    is_first = Condition("is", SUBJECT, (measured((None, 0), traits.ATTACKS.name), in_state("attacking")))
    return who, (("while", (is_first,)),), False


def _steals_on_a_hit(n: int, filter: Who, **_: Any) -> Ability:
    return Ability((Step(doings.STEAL_XP.name, TARGET, Amount(n)),), (Trigger("hit", THIS, filter),))


def _with_each_hit(owner: Who, parts: tuple[Part, ...], tags: tuple[str, ...] = ()) -> Ability | None:
    body = in_sequence(parts)
    if body is None or owner not in (THIS, IT) or any(step.who == SUBJECT for step in body.steps):
        return None
    return replace(body, triggers=(Trigger("hit", THIS, tags=tags),))


def _at_its_turn_s_end(clause: Condition, body: Ability) -> Ability:
    return replace(body, triggers=(Trigger("turn end", YOU),), conditions=(clause, *body.conditions))


def _restored(*stats: str) -> Ability:
    return Ability(tuple(Step(doings.RESTORE.name, THIS, what=stat) for stat in stats), (Trigger("reborn", THIS),))


def _reborn_with(n: int, **_: Any) -> Ability | None:
    return Ability((Step(doings.GROW.name, THIS, Amount(n - 1)),), (Trigger("reborn", THIS),)) if n > 1 else None


def _afterwards(verb: str) -> Ability:
    return Ability((Step(verb, THIS),), (Trigger("after attack", THIS),))


def _each_of_them(described: tuple[Who, bool, bool], parts: tuple[Part, ...]) -> Ability | None:
    who = described[0]
    if parts[0].subject or not any(test.name in ("relation", "ground") for test in who.tests):
        return None
    body = said_of(who, parts)
    is_standing = body and all(step.verb == BOOST and not step.until for step in body.steps)
    return replace(body, marks=(GENERIC,)) if body and is_standing else None


def _all_your_attacks(tags: tuple[str, ...] = ("attack",)) -> tuple[Who, Any, bool]:
    return Who(side="own"), (("versus", (Condition("versus", words=tags),)),), False


def _on_faces(faces: Condition, body: Ability) -> Ability:
    return replace(body, conditions=(faces, *body.conditions))


def _when_stopped(parts: tuple[Part, ...], **_: Any) -> Ability | None:
    body = None if parts[0].subject else said_of(IT, parts)
    return body and replace(body, conditions=(Condition("did", negated=True),))


def add_constructions(matcher: Matcher) -> None:
    for add in (_add_steps, _add_victims, _add_sentences):
        add(matcher)
