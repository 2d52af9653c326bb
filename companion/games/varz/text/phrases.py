"""The turns of phrase that only VARZ has: piles, lands, levels, and what players do with their cards."""

from functools import partial

from msgspec.structs import replace

from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    CHOSEN,
    INSTEAD,
    IT,
    PIECE,
    SUBJECT,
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
from companion.engine.language.nouns import ANYONE, FOES, Bound, Change, changed, constant, measured, tested
from companion.engine.language.steps import SELECT, Part, in_sequence

from ..names import KEYWORDS, MAY_ATTACK, MAY_SHIFT
from .sorts import A_HERO, A_PORTAL, A_SKILL, A_SPELL, ANY, IN_ABYSS, IN_BANISH, IN_HAND, PILES
from .traits import CANNOT_ATTACK, CANNOT_BLOCK, CANNOT_SHIFT
from .triggers import BLOCKS, CAST, ENDS, EVOLVES, STARTS

NOWHERE = in_state("nowhere")
"""On "a card", until the text says which pile it is in."""
FALLEN = in_state("fallen")
Group = tuple[Who, bool, bool]

_SPIL = Test("kind", ("spil",))
_YOUR_HERO, _EVOLVED = Who(sort=A_HERO, side="own"), in_state("evolved")
_NOUNS = {PIECE: "spil", A_HERO: "hero", A_PORTAL: "portal"}


def _in_pile(group: Group, pile: tuple[str, str], afters: Change = (), more: Change = ()) -> Group | None:
    who, (sort, side) = changed(group[0], (*afters, *more)), pile
    if who is None or who.sort not in (PIECE, A_SPELL, ANY, *PILES):
        return None
    tests = (*(test for test in who.tests if test != NOWHERE), *([_SPIL] if who.sort == PIECE else []))
    placed = changed(replace(who, sort=sort, tests=tests), (("side", side),) if side else ())
    return (placed, group[1], False) if placed else None


def _either_sort(noun: Group, head: Group) -> Group | None:
    """As in "Spil or Hero"."""
    first, second = noun[0], head[0]
    if first.sort not in _NOUNS or first != Who(sort=first.sort) or first.sort == second.sort:
        return None
    if second.sort in _NOUNS and second == Who(sort=second.sort):
        return Who(sort=ANY, tests=(Test("kind", (_NOUNS[first.sort], _NOUNS[second.sort])),)), head[1], False
    return None


def _wanted(described: Group, n: int = 1) -> str | None:
    """Tableside never sees the card, so it only has to say what is looked for."""
    who = described[0]
    if n != 1 or who.side or who.other or who.sort not in (PIECE, A_SPELL, ANY):
        return None
    tests = [test for test in who.tests if test != NOWHERE]
    if any(test.name not in ("kind", "stat") or test.negated or test.anchor for test in tests):
        return None
    kinds = [" or ".join(word.title() for word in test.words) for test in tests if test.name == "kind"]
    noun = "Spil" if who.sort == PIECE else "" if kinds else "Spell" if who.sort == A_SPELL else "card"
    limits = [_limit(test) for test in tests if test.name == "stat"]
    return " ".join(filter(None, ("one", *kinds, noun, *(["with", " and ".join(limits)] if limits else []))))


def _limit(test: Test) -> str:
    ends = [f"at {end} {bound}" for end, bound in (("least", test.least), ("most", test.most)) if bound is not None]
    return test.words[0].title() if test.words[0] in KEYWORDS else f"{test.words[0].title()} {' and '.join(ends)}"


def _add_cards(matcher: Matcher) -> None:
    add = matcher.add
    for sort, word in ((IN_ABYSS, "abyss"), (IN_BANISH, "banish [zone|pile]"), (IN_HAND, "hand")):
        add("pile", f"(from|in) {{whose}} {word}", partial(lambda sort, whose: (sort, whose.side), sort))
        add("pile", f"(from|in) foe {word}", constant((sort, "foe")))
    add("pile", "(from|in) (a|either) abyss", constant((IN_ABYSS, "")))
    add("pile", "in hand", constant((IN_HAND, "")))
    add("described", "{group} [{afters}] {pile} [{more:afters}]", _in_pile)
    add("described", "banished {group} [{afters}]", partial(_in_pile, pile=(IN_BANISH, "own")))
    add("head", "{noun} (or|and) {head}", _either_sort)
    add("head", "{noun} card", lambda noun: noun if noun[0].sort in (PIECE, A_SPELL) else None)
    add("head", "{noun} cards", lambda noun: (noun[0], True, False) if noun[0].sort in (PIECE, A_SPELL) else None)
    add("after", "(that cost~ / costing) {bound} [vaz]", lambda bound: tested(measured(bound, "cost")))
    add("after", "(that cost~ / costing) {n} vaz or less", lambda n: tested(measured((None, n), "cost")))
    add("after", "in {whose} holder", lambda whose: (("side", whose.side), ("sort", A_SKILL)))
    add("after", "[that] you cast|play|summon", constant((("side", "own"),)))
    add("after", "[that] [your] opponent casts|plays|summons", constant((("side", "foe"),)))
    add("who", "this 1", constant(THIS))
    add("steps", "target {who}", lambda who: (Step(SELECT, who),) if who.pick == "some" else None)
    add("before", "{keyword}", lambda keyword: tested(measured((1, None), keyword[0])))
    add("before", "top", constant((("sort", A_PORTAL),)))
    add("who", "any target", constant(Who("some", ANY)))
    add("chosen", "", constant(CHOSEN))
    add("spell", "{filter}", lambda filter: filter if filter.sort == A_SPELL else None)
    add("wanted", "({n} / any) {described}", _wanted)
    add("head", "{kinds} card", lambda kinds: (Who(tests=(Test("kind", kinds),)), False, False))


def _add_lands(matcher: Matcher) -> None:
    """A Hero stands for its side, since "you" as an anchor would mean the card itself."""
    own, foe = "([1 of] your [own] / a friendly)", "[a / 1 of] (foe ['s] / [your] opponent 's)"
    for hero, whose in ((Who(sort=A_HERO, side="own"), own), (Who(sort=A_HERO, side="foe"), foe)):
        test = Test("relation", ("land of",), anchor=hero)
        matcher.add("where", f"[standing] (on|in) {whose} land~", constant(test))
    matcher.add("where", "(on|in) its land", constant(Test("relation", ("same land",), anchor=IT)))


def _done_by(event: str, player: Who, filter: Who) -> tuple[Trigger, ...] | None:
    """The card is the subject, so that "it" means that card, and the player only says whose it is."""
    if filter == THIS:
        return (Trigger(event, target=THIS, about_target=True),) if player == YOU else None
    who = changed(filter, (("side", player.side),) if player.side else ())
    return (Trigger(event, target=who, about_target=True),) if who else None


def _attacks_or_blocks(filter: Who) -> tuple[Trigger, ...]:
    return Trigger("attack", filter), Trigger(BLOCKS, target=filter, about_target=True)


def _add_events(matcher: Matcher) -> None:
    add = matcher.add
    add("player", "you", constant(YOU))
    add("player", "[your|a] opponent", constant(FOES))
    add("player", "(a|any|either) player", constant(ANYONE))
    add("event", "{player} (cast~|play~) {filter:spell}", partial(_done_by, CAST))
    add("event", "{player} summon~ {filter}", partial(_done_by, "enter"))
    add("event", "{player} play~ {filter:spil}", partial(_done_by, "enter"))
    add("spil", "{filter}", lambda filter: filter if filter.sort == PIECE else None)
    add("event", "you sync {filter:itself}", partial(_done_by, "sync", YOU))
    add("itself", "this [skill]", constant(THIS))
    add("event", "{player} v-sync~", partial(_done_by, EVOLVES, filter=Who(sort=A_HERO)))
    add("event", "{player} lose~ a portal", partial(_done_by, "defeat", filter=Who(sort=A_PORTAL)))
    add("event", "{filter} (attacks or blocks / blocks or attacks)", _attacks_or_blocks)
    add("trigger", "(start phase / start of turn)", constant((Trigger(STARTS, YOU),)))
    add("trigger", "end phase", constant((Trigger(ENDS, YOU),)))
    add(
        "sentence",
        "(play|cast|activate|use) [this [card|slash]] [only] {trigger}",
        lambda trigger: Ability(triggers=trigger),
    )
    add("sentence", "cast [this [card|spell]] only {condition}", lambda condition: Ability(conditions=condition))
    more = "as a more cost [to (cast|play) this [card|spell]] , {parts}"
    add("sentence", more, _extra_cost)


def _extra_cost(parts: tuple[Part, ...]) -> Ability | None:
    price = in_sequence(parts)
    return Ability(costs=price.steps) if price and not (price.limit or price.optional) else None


def _level(bound: Bound) -> Condition:
    return Condition("is", YOU, (measured(bound, "level"),))


def _abyss_holds(bound: Bound) -> Condition:
    return Condition("count", Who(sort=IN_ABYSS, side="own"), least=bound[0], most=bound[1])


def _add_conditions(matcher: Matcher) -> None:
    add = matcher.add
    add("level", "level|lv {bound}", lambda bound: _level(bound))
    add("clause", "(you / your hero) (is [at] / has reached / reach~) {level}", lambda level: level)
    add("clause", "(you / your hero) (has reached / reach~) level {n}", lambda n: _level((n, None)))
    add("lead", "[at] {level}", lambda level: Ability(conditions=(level,)))
    add("rider", "at {level}", lambda level: ("if", (level,)))
    add("lead", "[at] level|lv {n}", lambda n: Ability(conditions=(_level((n, None)),)))
    add("clause", "(you / your hero) is [at] level {n}", lambda n: _level((n, n)))
    add("clause", "(you / your hero) (has reached / reach~) lv {n}", lambda n: _level((n, None)))
    add("clause", "(you / your hero / this [hero]) has v-synced", constant(Condition("is", _YOUR_HERO, (_EVOLVED,))))
    add("clause", "your hand is empty", constant(Condition("count", Who(sort=IN_HAND, side="own"), most=0)))
    add("clause", "your abyss (has|holds|contains) {bound} cards", _abyss_holds)
    shown = (
        "(this [portal] is (top portal / on top / face up / on top of its stack) / this [skill] is in [your] holder)"
    )
    add("clause", shown, constant(Condition("is", THIS, (in_state("in play"),))))
    your_turn = Condition("fact", words=("your turn",))
    add("rider", "(during|on) your turn", constant(("while", (your_turn,))))
    add("rider", "(during|on) [your] opponent 's turn", constant(("while", (replace(your_turn, negated=True),))))


def _both(*names: str) -> tuple[Step, ...]:
    return tuple(Step(BOOST, SUBJECT, what=name) for name in names)


def _attacks_only(noun: Group) -> tuple[Step, ...] | None:
    if noun[0].sort not in _NOUNS or noun[0].tests or noun[0].side:
        return None
    others = Who(sort=ANY, tests=(Test("kind", (_NOUNS[noun[0].sort],), negated=True),))
    return (Step(BOOST, SUBJECT, what=CANNOT_ATTACK, conditions=(Condition("versus", others),)),)


def _add_lists(matcher: Matcher) -> None:
    add = matcher.add
    for word, name in (("attack", CANNOT_ATTACK), ("block", CANNOT_BLOCK), ("move", CANNOT_SHIFT)):
        add("ban", word, constant(name))
    add(
        "steps",
        "cannot {ban} [, {second:ban} [,]] or {last:ban}",
        lambda ban, last, second="": _both(*filter(None, (ban, second, last))),
    )
    add("steps", "can|may (only attack / attack only) {noun}", _attacks_only)
    add("steps", "can|may (attack and move / move and attack)", constant(_both(MAY_ATTACK, MAY_SHIFT)))


def _damage_instead(n: int) -> Ability:
    return Ability((Step("damage", CHOSEN, Amount(n), conditions=(INSTEAD,)),))


def _unless_paid(sequence: Ability, parts: tuple[Part, ...]) -> Ability | None:
    """The price is offered first, so "it" could no longer be told from a Spil that is given up."""
    price = in_sequence(parts)
    if price is None or price != Ability(price.steps[:1]) or sequence != Ability(sequence.steps):
        return None
    (cost,), unpaid = price.steps, Condition("did", negated=True)
    if cost.verb not in ("pay", "discard", "lose_life", "give_up"):
        return None
    if cost.verb == "give_up" and any(step.who == IT for step in sequence.steps):
        return None
    steps = (replace(step, conditions=(*step.conditions, unpaid)) for step in sequence.steps)
    return Ability((replace(cost, optional=True), *steps))


def _upkeep(n: int) -> Ability | None:
    return _unless_paid(Ability((Step("give_up", THIS),)), (Part((Step("pay", YOU, Amount(n)),)),))


def _add_frames(matcher: Matcher) -> None:
    add = matcher.add
    add("sentence", "deal {n} [damage] instead", _damage_instead)
    add("body", "{sequence} unless you {parts}", _unless_paid)
    add("body", "pay {n} vaz or (drop|sacrifice|defeat) this [spil]", _upkeep)
    matcher.terminal("open", lambda word: word if word == "[" else None)
    matcher.terminal("close", lambda word: word if word == "]" else None)
    add("opening", "{open} ({lead} / {lead:price}) {close} [:]", lambda lead, **_: lead)


def add_phrases(matcher: Matcher) -> None:
    for add in (_add_cards, _add_lands, _add_events, _add_conditions, _add_lists, _add_frames):
        add(matcher)
