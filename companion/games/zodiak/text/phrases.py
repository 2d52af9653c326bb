"""The turns of phrase that only Zodiak has: Calls, activations, bearers, terrain, and damage as a number to raise."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    IT,
    PIECE,
    PLAYER,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import constant, tested
from companion.engine.language.sentences import merged
from companion.engine.language.steps import SELECT, Part, in_sequence

from ..names import CLASSES, ELEMENTS, ENCHANTMENTS, HP, NORMAL, SIGNS
from .playable import BENCH, GRAVE, IN_ATTACKS, JUST_CALLED, NO_HERO, OTHERWISE

Steps = tuple[Step, ...]
_FOE = Who(side="foe")
_FELLS_ITS_TARGET = Trigger("defeat", THIS, tags=("blow",))
_THEY = "[your|a] opponent"

_STATUS = "stunned|frozen|rooted|paraly[sz]ed|slowed|weakened|blinded|asleep|entangled|dazed|chilled|silenced"

SPELLINGS = (
    (r"\b(destroy\w*|defeat\w*|kill\w*|slain)((?: [\w']+){0,4}?) (?:by|in) (?:battle|combat)\b", r"\1\2 by an attack"),
    (r"\b(per|each|in a|in one|during each) combat(?: phase)?\b", "per turn"),
    (r"\b(at the (?:end|start|beginning) of) (?:each of )?its next (\w+) turns\b", r"\1 its turns for \2 turns"),
    (r"\bdamage (?:each|every|per|a) turn (for (?:the next )?\w+ turns)", r"damage at the end of its turns \1"),
    (rf"\b(?:is|are|becomes?) (?:{_STATUS})(?: and|:|,| [-–—])(?: it)? (?=can|gets|loses|has)", ""),
    (r"^you can only (?:activate|play) (?:1|one) [\"“]?this[\"”]? (per|each) turn", "once per turn"),
    (r"\b(if|when|whenever) this attack (?:destroys|kills|defeats)\b", r"\1 this destroys"),
    (r"^((?:enemy |any )?units?) attacking\b", r"\1 that attack"),
    (r"^your opponent skips (?:their|his or her) next combat(?: phase)?$", "foes cannot attack during their next turn"),
    (r"\b(if [^,:]*\w) (?=you (?:can|may)\b|once per\b)", r"\1, "),
    (r"(?<=once per game)(?= if\b)|(?<=once per turn)(?= if\b)", ","),
    (r"\b(?:only control|control only) (?=\d|one\b|two\b)", "control exactly "),
    (r"\b(adjacent (?:space|square)) on the field\b", r"\1"),
    (r"(?<=the following) effects\b", ""),
    (rf"\b({'|'.join(SIGNS)}) sign\b", r"\1"),
    (r"\bfrom your benched units\b", "from your Bench"),
    (r"\beach of them\b", "they"),
    (r"\bfor each of your\b", "for each your"),
    (r"\bin (?:both|either) (?:enchantment )?zones?\b", "in any Zone"),
    (r"\b(deals? \d+ damage) back\b", r"\1 to the attacker"),
    (r"\b(?:back to the game )?and (?:place|put) (?:it|them) on (?:the|your) summoning line\b", ""),
    (r"\bfrom an adjacent (?:space|square)\b", "in melee"),
    (
        r"\bimmune to (?=(?:(?:all|enemy|card|your opponent's) )*(?:trap|enchantment|abilit|effect))(?!.*damage)",
        "unaffected by ",
    ),
    (r"\b(?:neither|no) ((?:enemy )?(?:player|unit)) (?:can|may)\b", r"each \1 cannot"),
    (
        r"^(?:while|as long as) this(?: unit| card)? is (?:on the field|in play|alive|active|in your (?:\w+ )?zone), ",
        "",
    ),
    (r"^(when(?:ever)? (?:your|an|the) opponent\b.*)\btheir hero\b", r"\1 the enemy Hero"),
    (r"\b(?:can|may) (?:also )?move diagonally\b", "optionally moves like a Monk"),
    (r"\b(?:can|may) (?:also )?move (?:like|as)\b", "optionally moves like"),
)


def add_phrases(matcher: Matcher) -> None:
    for element in ELEMENTS:
        matcher.add("element", f"{element.lower()} [attacks|damage|element]", constant(element))
    for add in (_add_numbers, _add_defences, _add_calls, _add_events, _add_conditions, _add_cards, _add_rescues):
        add(matcher)
    matcher.add("bearer", "(equip|attach) [this [card|equipment]] [only] to {filter} [only]", lambda filter: filter)
    matcher.add("bearer", "[this [card]] can only be equipped|attached to {filter}", lambda filter: filter)
    matcher.add("bearer", "({filter} only / only {filter} can|may equip|carry this [card])", lambda filter: filter)
    matcher.add("sentence", "{where} (:|,) {sequence}", _on_terrain)


def _boost(what: str, n: int = 1, who: Who = SUBJECT, negated: bool = False, **more: Any) -> Steps:
    return (Step(BOOST, who, Amount(-n if negated else n), what, until=more.get("until", "")),)


def _add_numbers(matcher: Matcher) -> None:
    add, damage = matcher.add, partial(_boost, "damage dealt")
    add("harm", "([attack] damage / attack [power])", constant("damage"))
    add("bonus", "{n:signed} [to [its]] {harm}", damage)
    add("bonus", "{n:signed} {life}", partial(_boost, HP))
    add("steps", "(increase~|raise~ / reduce~|lower~ =-) {who:owner} {harm} by {n}", damage)
    add("steps", "{who:owner} {harm} is (increased / reduced =-) by {n}", damage)
    add("steps", "(increase~|raise~ / reduce~|lower~ =-) damage of {who:owner} attacks by {n}", damage)
    add("steps", "get~ {n} {life} {until}", partial(_boost, HP))
    add("rider", "(with|on) [its|all] attacks", constant(("versus", (IN_ATTACKS,))))
    add("joiner", "[,] but", constant("and"))
    add("steps", "target {who:numbered}", lambda who: (Step(SELECT, who),))
    add("numbered", "({n} / up to {n} =-) [of] {described}", _numbered)
    for word, verb in (("moving", "forgo_move"), ("attacking", "forgo_attack")):
        price = Ability(costs=(Step(verb, THIS),))
        add("lead", f"instead of {word}", constant(price))
        add("sentence", f"{{body}} instead of {word}", partial(lambda price, body: merged(price, body), price))
    add("steps", "(increase~|raise~) {who:owner} {life} by {n}", partial(_boost, HP))
    add("steps", "double~ ({who:owner} damage / damage of {who:owner} attacks)", partial(_boost, "double damage"))
    add("steps", "double damage", partial(_boost, "double damage"))
    add("steps", "get~ {n} {stat} and {more:n} {other:stat}", _two_gains)
    add("steps", "cannot (move or attack / attack or move)", lambda: _boost("cannot move") + _boost("cannot attack"))
    add("steps", "move~ {n} (more {spaces} / {spaces} further|farther)", partial(_boost, "agility"))
    add("counted", "card in {whose} hand", lambda whose: Amount(stat="hand", of=whose))
    add("counted", "cards in {whose} hand", lambda whose: Amount(stat="hand", of=whose))
    add("price", "{n} {life}", lambda n, life: Ability(costs=(Step("pay", SUBJECT, Amount(n)),)))


def _two_gains(n: int, stat: str, more: int, other: str) -> Steps:
    return _boost(stat, n) + _boost(other, more)


def _numbered(n: int, described: tuple[Who, ...], negated: bool = False) -> Who:
    return replace(described[0], pick="some", count=n, up_to=negated)


def _add_defences(matcher: Matcher) -> None:
    """What an answer does to the damage of the attack under way, or of the next one."""
    add, now = matcher.add, partial(_boost, who=TARGET, until="attack")
    add(
        "blow",
        "([that|its] damage [taken|dealt] / damage (of|from) [that] attack / [that] attack 's damage)",
        constant(1),
    )
    add("steps", "(reduce|lower) {blow} by {n} =-", partial(now, "damage taken"))
    add("steps", "(halve {blow} / {blow} is halved)", partial(now, "half damage"))
    add(
        "steps",
        "((prevent|negate) [all [of]] {blow} / reduce {blow} to 0 / [that] attack deals no damage)",
        partial(now, "immune"),
    )
    aimed = "a attack (against|on|targeting / that targets) {who}"
    add("sentence", f"(negate|cancel) {aimed}", partial(_when_attacked, Ability((Step("cancel_attack", YOU),))))
    stand_in = Ability((Step("redirect", THIS),), optional=True)
    add("sentence", "[this [unit]] may|can take damage (for / in place of) {who}", partial(_when_attacked, stand_in))
    next_attack = "damage (of|from) next attack (against|on / that hits|targets) {who}"
    add("steps", f"halve {next_attack}", partial(_for_one_attack, "half damage"))
    add("steps", f"(prevent|negate) [all] {next_attack}", partial(_for_one_attack, "immune"))


def _when_attacked(ability: Ability, who: Who) -> Ability:
    return replace(ability, triggers=_is_attacked(who))


def _for_one_attack(what: str, who: Who) -> Steps:
    return (Step(BOOST, who, what=what, until="used up, once", conditions=(IN_ATTACKS,)),)


def _add_calls(matcher: Matcher) -> None:
    onto = "[back] [(to|onto|on) ([(a|any) empty|open {spaces} (on|of|in)] [your] summoning line / field|game|play)]"
    onto += " [(with|at) {hp:arriving}]"
    matcher.add("arriving", "level {n}", lambda n: (Step("level_up", IT, Amount(n - 1)),) if n in (2, 3) else None)
    matcher.add(
        "steps",
        "(enter~|arrive~) [field|play] (at|with) {arriving}",
        lambda arriving: tuple(replace(each, who=SUBJECT) for each in arriving) or None,
    )
    matcher.add("arriving", "full {life}", constant(()))
    matcher.add("arriving", "half [of] [its] [max] {life}", constant((Step("halve_hp", IT),)))
    matcher.add("arriving", "{n} {life}", lambda n, life: (Step("set_hp", IT, Amount(n)),))
    matcher.add("steps", f"(call|summon) [1 more =1 / a more =1] {{who}} {onto}", _calling)
    matcher.add("steps", f"(call|summon) {{n}} more {{described}} {onto}", _calling_more)
    matcher.add("steps", f"(revive|resurrect) {{who}} {onto}", partial(_calling, pile=GRAVE))
    matcher.add("steps", f"(return|bring) [back] {{who}} {onto}", partial(_calling, pile=""))


def _calling_more(n: int, described: tuple[Who, ...], hp: Steps = ()) -> Steps | None:
    return _calling(_numbered(n, described), hp=hp)


def _calling(who: Who, pile: str = BENCH, hp: Steps = (), **_: Any) -> Steps | None:
    """A benched Unit has no name, so the step carries its kind in words. The second step is for "it" and "they"."""
    pile = pile if who.sort == PIECE else who.sort
    tests = [test for test in who.tests if test != NO_HERO]
    if who.pick != "some" or who.side == "foe" or pile not in (BENCH, GRAVE):
        return None
    if any(test.name != "kind" or test.negated or "hero" in test.words for test in tests):
        return None
    kinds = ["/".join(_singular(word).title() for word in test.words) for test in tests]
    return (
        Step("call" if pile == BENCH else "revive", YOU, Amount(who.count), " ".join([*kinds, "Unit"])),
        Step(SELECT, Who(tests=(Test("state", (JUST_CALLED,)),))),
        *hp,
    )


def _singular(kind: str) -> str:
    return kind if kind.title() in SIGNS or not kind.endswith("s") or kind.endswith("es") else kind[:-1]


def _add_cards(matcher: Matcher) -> None:
    add = matcher.add
    for kind in ENCHANTMENTS:
        word = kind.lower()
        add(
            "card_type",
            f"{word} [enchantment] [card]" if kind != NORMAL else "normal (enchantment [card] / card)",
            constant(kind),
        )
        add("card_types", f"({word}s / {word} cards|enchantments)", constant(kind))
    add("card_types", "(enchantments / enchantment cards / cards)", constant("Enchantment"))
    add("card_tags", "{card_type}", lambda card_type: (card_type.lower(),))
    add("sought", "({kind:card_type} / {kind:card_types})", lambda kind: f"{kind} card")
    add("sought", "(enchantment [card] / card)", constant("Enchantment card"))
    for unit_class in CLASSES:
        add("class", unit_class.lower(), constant(unit_class))
    abilities = "cannot (activate|use) [unit] abilities"
    add("sentence", f"(each player / players) {abilities} [{{until}}]", partial(_silence, Who()))
    add("sentence", f"{_THEY} {abilities} [{{until}}]", partial(_silence, _FOE))


def _silence(who: Who, until: str = "") -> Ability:
    return Ability(_boost("silenced", who=who, until=until))


def _add_rescues(matcher: Matcher) -> None:
    """As in "If this would be destroyed, it survives with 10 HP instead"."""
    add, goes = matcher.add, "(defeat|discard|sacrifice) this [card|equipment] [instead] [,] (and|then)"
    it = "(it / that unit / equipped unit)"
    add(
        "left_with",
        f"({it} (survives|stays|remains / is left) (with|at) / leave {it} (with|at)) {{n}} {{life}}",
        lambda n, life: n,
    )
    add(
        "left_with",
        f"(set (its / {it} 's) {{life}} to / (its / {it} 's) {{life}} (becomes / is set to)) {{n}}",
        lambda n, life: n,
    )
    falls = "{filter} would (be defeated / die / be sent to grave)"
    add("sentence", f"(if|when / first time =-) {falls} , {{n:left_with}} [instead]", partial(_rescue, "survives"))
    add("sentence", f"(if|when) {falls} , {goes} {{n:left_with}} [instead]", partial(_rescue, "is saved"))


def _rescue(what: str, filter: Who, n: int, negated: bool = False) -> Ability:
    """`negated` is "the first time"."""
    return Ability(_boost(what, n, filter), limit=Limit(1, "game") if negated else None)


def _add_events(matcher: Matcher) -> None:
    """Where a player is said to do what their Units do."""
    add = matcher.add
    add("event", f"{_THEY} (attacks / declares a attack) [[on|against] {{target:who}}]", _they_attack)
    add("event", f"({_THEY} =- / you) (call~|summon~) {{who}}", _calls)
    add("event", f"{_THEY} moves {{who}}", lambda who: (Trigger("move", replace(who, side="foe")),))
    add("event", f"{_THEY} (activates|uses) a [unit ['s]] ability", constant((Trigger("ability", _FOE),)))
    add(
        "event",
        f"{_THEY} (activates|plays|uses) a (enchantment [card] / card) or [a] [unit ['s]] ability",
        constant((Trigger("card", Who(sort=PLAYER, side="foe")), Trigger("ability", _FOE))),
    )
    add("event", "{who} (is sent / go~) to [your] grave", _is_buried)
    add(
        "event",
        "(this [unit] defeats target / target is defeated [by this attack])",
        constant((_FELLS_ITS_TARGET,)),
    )
    add("event", "{who} would (take damage from / be hit|damaged by) a attack", _is_attacked)
    add(
        "event",
        "(this [unit] / equipped unit) survives a attack",
        constant((Trigger("after attack", target=THIS, about_target=True),)),
    )
    add("event", "(this [unit] / equipped unit) reaches level {n}", _reaches_level)
    add("event", "a enchantment [card] is activated|played", constant((Trigger("card", Who(sort=PLAYER)),)))
    add("event", "{who} (move~ (onto|into|to) / enter~) {ground}", _steps_onto)
    add("event", "{who} move~ [to a {spaces}] {where}", _comes_near)
    add("event", "{who} (end~ (its|a) move|movement / stop~) {where}", _comes_near)
    add(
        "event",
        "{actor:who} attack~ {target:who} in {tags}",
        lambda actor, target, tags: (Trigger("attack", actor, target, tags),),
    )
    for word, event in (("attack~", "attack"), ("hit~", "hit"), ("damage~", "damage"), ("defeat~", "defeat")):
        add("sentence", f"{{filter}} that|who {word} {{who}} [in {{tags}}] {{parts}}", partial(_whoever, event))
    add("sentence", "[you can|may] [only] (activate|play|use) [this [card|trap]] [only] {trigger}", _only_then)
    add("sentence", "{trigger} , you can|may activate this [card|trap]", _only_then)


def _whoever(event: str, filter: Who, who: Who, parts: tuple[Part, ...], tags: tuple[str, ...] = ()) -> Ability | None:
    """As in "any Unit that attacks this takes 10 damage"."""
    if filter.pick != "all" or parts[0].subject:
        return None
    body = in_sequence((parts[0]._replace(subject=ACTOR), *parts[1:]))
    return merged(Ability(triggers=(Trigger(event, filter, who, tags),)), body)


def _they_attack(target: Who | None = None) -> tuple[Trigger, ...]:
    return (Trigger("attack", _FOE, target),)


def _reaches_level(n: int) -> tuple[Trigger, ...] | None:
    return (Trigger(f"level {n}", target=THIS, about_target=True),) if n in (2, 3) else None


def _is_attacked(who: Who) -> tuple[Trigger, ...]:
    return (Trigger("attack", target=who, about_target=True),)


def _is_buried(who: Who) -> tuple[Trigger, ...]:
    return tuple(Trigger(event, target=who, about_target=True) for event in ("defeat", "give up"))


def _calls(who: Who, negated: bool = False) -> tuple[Trigger, ...]:
    called = who if who == THIS else replace(who, side="foe" if negated else "own")
    return (Trigger("enter", target=called, about_target=True),)


def _steps_onto(who: Who, ground: str) -> tuple[Trigger, ...] | None:
    return _comes_near(who, Test("ground", (ground,)))


def _comes_near(who: Who, where: Test, **_: Any) -> tuple[Trigger, ...] | None:
    """A move is told of once it has ended, so this is where the Unit then stands."""
    is_a_place = where.name == "ground" or where.words[0] in ("adjacent", "within", "in range")
    if who.pick not in ("some", "all") or not is_a_place:
        return None
    return (Trigger("move", replace(who, tests=(*who.tests, where))),)


def _only_then(trigger: tuple[Trigger, ...]) -> Ability:
    return Ability(triggers=trigger)


def _add_conditions(matcher: Matcher) -> None:
    add = matcher.add
    add("clause", "{who} (has / (has|did|does) not =-) (moved|move) this turn", partial(_has_done, "moved"))
    add("clause", "{who} (has / (has|did|does) not =-) (attacked|attack) this turn", partial(_has_done, "attacked"))
    add("clause", "{who} moved this turn", partial(_has_done, "moved"))
    add("sentence", "{sequence} unless (it =- / your opponent) discard~ {n} card~", _unless_bought_off)
    add("lead", "(otherwise / if not)", constant(Ability(conditions=(OTHERWISE,))))
    add("sentence", "otherwise {body}", lambda body: merged(Ability(conditions=(OTHERWISE,)), body))
    add("where", "at level ({bound} / {n})", lambda bound=None, n=0: Test("stat", ("level",), *(bound or (n, n))))
    add("sentence", "{body} {trigger} {condition}", _with_moment_and_condition)
    for state in ("moved", "attacked"):
        add("after", f"that|who|which [has] [already] {state} this turn", constant(tested(Test("state", (state,)))))
    add("clause", "target survives", constant(Condition("is", TARGET, (Test("stat", ("life",), least=1),))))
    add("having", "less than half [of] [its] [max] {life}", constant(Test("state", ("below half",))))
    add(
        "rider",
        "from (2 or more {spaces} / more than 1 {spaces}) away",
        constant(("versus", (Condition("versus", words=("ranged",)),))),
    )
    add("quality", "[a] {kinds} unit~", lambda kinds: Test("kind", kinds))
    add("adjective", "level ({bound} / {n})", lambda bound=None, n=0: Test("stat", ("level",), *(bound or (n, n))))
    add("condition", "[only] during your turn", constant((Condition("fact", words=("your turn",)),)))
    add("condition", "[only] during [your] opponent 's turn", constant((Condition("fact", words=("their turn",)),)))


def _unless_bought_off(sequence: Ability, n: int, negated: bool = False) -> Ability | None:
    """`negated` is "they", which is the opponent only where the sentence has spoken of them."""
    first = sequence.steps[0].who
    if sequence.optional or (negated and not (first and first.side == "foe")):
        return None
    steps = (replace(step, conditions=(*step.conditions, OTHERWISE)) for step in sequence.steps)
    return replace(sequence, steps=(Step("buy_off", Who(sort=PLAYER, side="foe"), Amount(n)), *steps))


def _with_moment_and_condition(
    body: Ability, trigger: tuple[Trigger, ...], condition: tuple[Condition, ...]
) -> Ability | None:
    """As in "heals 10 at the start of your turn while on forest". Of a group, "while" could be about each or all."""
    is_its_own = all(step.who in (SUBJECT, THIS, YOU) for step in body.steps) and trigger[0].event.startswith("turn")
    return merged(Ability(triggers=trigger, conditions=condition), body) if is_its_own else None


def _has_done(state: str, who: Who, negated: bool = False) -> Condition | None:
    return None if who.pick == "some" else Condition("is", who, (Test("state", (state,), negated=negated),))


def _on_terrain(where: Test, sequence: Ability) -> Ability | None:
    """As in "On lava: Units get +10 damage"."""
    if where.name != "ground" or any(not step.who or step.who.pick != "all" for step in sequence.steps):
        return None
    steps = [
        replace(step, who=replace(step.who, tests=(*step.who.tests, where))) for step in sequence.steps if step.who
    ]
    return replace(sequence, steps=tuple(steps)) if all(step.who and step.who.sort == PIECE for step in steps) else None
