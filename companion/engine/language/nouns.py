"""The phrases for who is meant."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from ..effects import DESCRIBES, is_kind
from .lexicon import Lexicon, Noun
from .matcher import Matcher
from .meaning import (
    ACTOR,
    IT,
    PLAYER,
    SPACE,
    TARGET,
    THIS,
    YOU,
    Test,
    Who,
)
from .tokens import PROPER

FOES, ANYONE = Who(sort=PLAYER, side="foe"), Who(sort=PLAYER)
_NO_KINDS = (
    "flying winged ranged melee special magic magical physical spell spells trap traps token tokens card cards ability "
    "abilities effect effects poison poisoned burn burned burning stun stunned frozen shielded marked cursed bleeding "
    "reserve reserves hand deck phase level stealth taunt armor armour armored armoured mounted boss elite critical "
    "attackers defenders targets players owners controllers"
)
"""Words that cards write with a capital, and that are no race."""
Bound = tuple[int | None, int | None]
Change = tuple[tuple[str, Any], ...]
"""What an adjective does to a `Who`: fields and their values. A test is added to those that it has."""


def constant(value: Any) -> Callable[..., Any]:
    return lambda **_: value


def changed(who: Who | None, change: Change) -> Who | None:
    """None if the two contradict each other, as in "your enemy"."""
    for name, value in change:
        if who is None or (name == "side" and who.side not in ("", value)):
            return None
        who = replace(who, **{name: (*who.tests, value) if name == "tests" else value})
    return who


def tested(test: Test) -> Change:
    return (("tests", test),)


def _add_words(matcher: Matcher, lexicon: Lexicon) -> None:
    add, known_kinds = matcher.add, " ".join(lexicon.kinds)

    def kind(word: str) -> str | None:
        bare = word.removeprefix(PROPER).removesuffix("-type")
        is_named = word.startswith(PROPER) or word.endswith("-type")
        return bare if bare and (is_kind(bare, known_kinds) or (is_named and not DESCRIBES.fullmatch(bare))) else None

    def strange(word: str) -> str | None:
        bare = word.removeprefix(PROPER)
        return bare if bare.isalpha() and bare not in matcher.vocabulary and not DESCRIBES.fullmatch(bare) else None

    matcher.terminal("n", lambda word: int(word) if re.fullmatch("[0-9]{1,4}", word) else None)
    matcher.terminal("signed", lambda word: int(word) if re.fullmatch("[+-][0-9]{1,4}", word) else None)
    matcher.terminal("plus", lambda word: int(word) if re.fullmatch(r"\+[0-9]{1,4}", word) else None)
    matcher.terminal("kind", kind)
    matcher.terminal("strange", strange)
    matcher.vocabulary |= {*_NO_KINDS.split(), *lexicon.reserved}
    add("n", "a", constant(1))
    add("life", lexicon.life, constant("life"))
    add("spaces", "space~|square~|hex|hexes|tile~|place~|step~", constant(SPACE))
    add("kinds", "{kind} [[,] (and|or) {kinds} / , {kinds}]", lambda kind, kinds=(): (kind, *kinds))
    for stat in lexicon.stats:
        add("stat", stat.phrases, constant(stat.name))
    add("counters", "{strange} counter~|token~|marker~", lambda strange: f"{strange} counters")
    add("counters", "counter~", constant("counters"))
    for word in lexicon.grounds:
        add("ground", f"[a] {word} [{{spaces}} / terrain]", constant(word))
    if lexicon.grounds:
        add("ground", "[a] {strange} ({spaces} / terrain)", lambda strange, **_: strange)
    for tag in lexicon.tags:
        for phrase in tag.phrases:
            add("tag_noun" if phrase.endswith("!") else "tag", phrase.removesuffix("!"), constant(tag.name))
    add("tags", "({tag} / {tag:tag_noun}) [(and|or) {tags}]", lambda tag, tags=(): (tag, *tags))
    add("tag_nouns", "{tag_noun} [[,] (and|or) {rest:tag_nouns}]", lambda tag_noun, rest=(): (tag_noun, *rest))
    add("bound", ("{n} or more|higher|greater|above", "at least {n}"), lambda n: (n, None))
    add("bound", ("{n} or less|lower|below", "(at most / no more than) {n}"), lambda n: (None, n))
    add("bound", "((more|greater|higher) than / above|over) {n}", lambda n: (n + 1, None))
    add("bound", "((less|lower) than / below|under) {n}", lambda n: (None, n - 1))
    add("bound", "(exactly {n} / no =0)", lambda n: (n, n))


def _add_heads(matcher: Matcher, lexicon: Lexicon) -> None:
    """A head is a noun, with whether it is plural and whether a side has only one."""
    add = matcher.add
    friend = Who(side="own", other=True)
    nouns = [*lexicon.nouns, Noun("foe", "foes", Who(side="foe")), Noun("friend", "friends", friend)]
    if lexicon.has_distance:
        nouns.append(
            Noun("neighbour", "neighbours", replace(friend, tests=(Test("relation", ("adjacent",), anchor=THIS),)))
        )
    for noun in nouns:
        add("noun", noun.one.lower(), constant((noun.who, False, noun.is_unique)))
        add("noun", noun.many.lower(), constant((noun.who, True, False)))
    add("head", "{noun}", lambda noun: noun)
    add("head", "{noun} [,] (and|or) {head}", _either_noun)
    add("head", "{kinds}", lambda kinds: (Who(tests=(Test("kind", kinds),)), _is_plural(kinds[-1]), False))


def _is_plural(kind: str) -> bool:
    return kind.endswith(("s", "men", "folk", "undead"))


def _either_noun(noun: tuple[Who, bool, bool], head: tuple[Who, bool, bool]) -> tuple[Who, bool, bool] | None:
    """As in "Guards and Paladins", where each noun is one kind."""
    tests = (*noun[0].tests, *head[0].tests)
    if len(tests) != 2 or any(test.name != "kind" for test in tests) or noun[0].sort != head[0].sort:
        return None
    return replace(noun[0], tests=(Test("kind", tests[0].words + tests[1].words),)), head[1], False


def _add_qualities(matcher: Matcher, lexicon: Lexicon) -> None:
    """What can follow "is": adjectives, and the phrases that come after a noun."""
    add = matcher.add
    for rule, terms in (("adjective", lexicon.states), ("where", lexicon.places)):
        for term in terms:
            add(rule, term.phrases, constant(Test("state", (term.name,))))
    add("where", "[standing] (on|in) {ground}", lambda ground: Test("ground", (ground,)))
    if lexicon.has_distance:
        add("where", "adjacent to {anchor:who}", partial(_relation, "adjacent"))
        add("where", "within {n} [{spaces}] [of {anchor:who}]", partial(_relation, "within"))
        add("where", "up to {n} {spaces} away", partial(_relation, "within"))
    for term in lexicon.relations:
        add("where", term.phrases, partial(_relation, term.name))
    add("measure", "({stat} / {stat:life} / {stat:counters})", lambda stat: stat)
    add("having", "({bound} {measure} [left|remaining] / [a] {measure} [of] {bound})", measured)
    add("having", "{n} {measure} or less|lower", lambda n, measure: measured((None, n), measure))
    add("having", "{n} {measure} or more|higher", lambda n, measure: measured((n, None), measure))
    add("having", "a {measure:counters} [on it]", lambda measure: measured((1, None), measure))
    add("having", "{keyword}", lambda keyword: measured((1, None), keyword[0]))
    add("quality", "({test:adjective} / {test:where} / at {test:having})", lambda test: test)
    add("quality", "[a] {head}", _is_a)
    add("quality", "not {quality}", lambda quality: replace(quality, negated=not quality.negated))


def _relation(name: str, anchor: Who = THIS, n: int | None = None, **_: Any) -> Test:
    return Test("relation", (name,), most=n, anchor=_as_filter(anchor))


def measured(bound: Bound, measure: str) -> Test:
    return Test("stat", (measure,), *bound)


def _is_a(head: tuple[Who, bool, bool]) -> Test | None:
    who = head[0]
    return who.tests[0] if len(who.tests) == 1 and who == Who(tests=who.tests) else None


def _add_groups(matcher: Matcher, lexicon: Lexicon) -> None:
    """A group is a head with all that describes it."""
    add = matcher.add
    add("whose", "(your|its [owner|controller] ['s])", lambda: YOU)
    add("whose", "[your|a|each] (opponent|foe|opponents) 's", constant(FOES))
    add("whose", "(each [player 's] / any)", constant(ANYONE))
    add("before", "(your [own] / friendly)", constant((("side", "own"),)))
    add("before", "([your] (opponent|foe|opponents) 's / foe)", constant((("side", "foe"),)))
    add("before", "other", constant((("other", True),)))
    add("before", "{adjective}", lambda adjective: tested(adjective))
    add(
        "before",
        "{kinds}",
        lambda kinds: (
            None
            if _is_plural(kinds[0]) and kinds[0][-1] == "s" and kinds[0] not in lexicon.kinds
            else tested(Test("kind", kinds))
        ),
    )
    add("before", "non ({test:adjective} / {test:named})", lambda test: tested(replace(test, negated=True)))
    add("named", "{head}", _is_a)
    add("after", "[(that|which|who) is] {where}", lambda where: tested(where))
    add(
        "after",
        "(that|which|who) is ({quality:adjective} / not {quality} =-)",
        lambda quality, negated=False: tested(replace(quality, negated=negated != quality.negated)),
    )
    add("after", "(with / that|which has) {having}", lambda having: tested(having))
    add("after", "without {having}", lambda having: tested(replace(having, negated=True)))
    add("after", "[,] (except [for] / other than) [a] {named}", lambda named: tested(replace(named, negated=True)))
    add("after", "([that] you control|own / in|on|of your army|team|side)", constant((("side", "own"),)))
    add(
        "after",
        "([that] [a|your] opponent controls / in [your] opponent|foe ['s] army|team)",
        constant((("side", "foe"),)),
    )
    add("after", "(in play / on field|board|battlefield|map / of your choice|choosing)", constant(()))
    if lexicon.has_distance:
        add("before", "[its] adjacent", constant(tested(_relation("adjacent"))))
    for term in lexicon.places:
        for area in (phrase[3:] for phrase in term.phrases if phrase.startswith(("in ", "on "))):
            add("after", f"in|on ({{whose}} / foe =-) {area}", partial(_in_area, Test("state", (term.name,))))
    for word, pile in lexicon.piled.items():
        add("before", word, constant((("sort", pile),)))
    for term in lexicon.piles:
        for phrase in term.phrases:
            add("after", f"(from|in|on) [a|any / {{whose}}] ({phrase})", partial(_in_pile, term.name))
    add("group", "{head}", lambda head: head)
    add("group", "{before} {group}", lambda before, group: _regrouped(group, before))
    add("afters", "{after} [{afters}]", lambda after, afters=(): (*after, *afters))
    add("described", "{group} [{afters}]", lambda group, afters=(): _regrouped(group, afters))


def _in_area(test: Test, whose: Who = FOES, **_: Any) -> Change:
    return (("side", whose.side), *tested(test))


def _in_pile(pile: str, whose: Who = ANYONE) -> Change:
    return (("sort", pile), ("side", whose.side)) if whose.side else (("sort", pile),)


def _regrouped(group: tuple[Who, bool, bool], change: Change) -> tuple[Who, bool, bool] | None:
    who = changed(group[0], change)
    return (replace(who, tests=tuple(sorted(who.tests, key=repr))), *group[1:]) if who else None


def _bare(described: tuple[Who, bool, bool]) -> Who:
    """With no word before it, a plural is all of them, and a singular is the one that was just spoken of."""
    who, is_plural, is_unique = described
    return who if is_plural or is_unique or who.best else replace(who, pick="that")


def some(described: tuple[Who, bool, bool], n: int = 1, *, up_to: bool = False, other: bool = False) -> Who | None:
    who = described[0]
    return replace(who, pick="some", count=n, up_to=up_to, other=other or who.other) if n else None


def _both(described: tuple[Who, bool, bool]) -> Who | None:
    """Unless they are somebody's two neighbours, "both Units" are the two in a fight, and not all that there are."""
    return described[0] if any(test.name == "relation" for test in described[0].tests) else None


def _as_filter(who: Who) -> Who:
    """Where nothing is chosen, "a Beast" and "Beasts" are the same."""
    return replace(who, pick="all") if who.pick == "some" and who.count == 1 else who


def _add_who(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    add("who", "{described}", _bare)
    add("who", "(all|each) [of] {described}", lambda described: described[0])
    add("who", "both [of] {described}", _both)
    add("who", "([any] {n} [of] [target|chosen] / any / target / a single) {described}", some)
    add("who", "up to {n} [of] [target] {described}", partial(some, up_to=True))
    add("who", "another [1 of / of / target] {described}", partial(some, other=True))
    add(
        "who",
        "(this [card / 1 / {noun}] / itself / (equipped|enchanted) {noun} / bearer|wearer|wielder)",
        constant(THIS),
    )
    add("who", "it", constant(IT))
    add("who", "(that|those|chosen) {head}", lambda head: replace(head[0], pick="that"))
    add("who", "([its] attacker / {head} that (defeated|attacked|hit|damaged) it|this)", constant(ACTOR))
    add("who", "([its|that] target / defender)", constant(TARGET))
    add("who", "you", constant(YOU))
    add("who", "([your|each] opponent / your opponents / all opponents / [each] other player)", constant(FOES))
    add("who", "((a|target|1) opponent / another player)", constant(replace(FOES, pick="some")))
    add("who", "(each player / all|both players)", constant(ANYONE))
    add("who", "(a|target|any) player", constant(replace(ANYONE, pick="some")))
    add("who", "that player|opponent", constant(replace(ANYONE, pick="that")))
    add("filter", "{who}", lambda who: replace(who, pick="all") if who.pick == "that" else _as_filter(who))
    add("own", "{who}", lambda who: who if who.pick in ("this", "it") else changed(who, (("side", "own"),)))
    add("owner", "({who} 's / its / your =-)", lambda who=IT, negated=False: YOU if negated else who)


def add_nouns(matcher: Matcher, lexicon: Lexicon) -> None:
    for add in (_add_words, _add_heads, _add_qualities, _add_groups, _add_who):
        add(matcher, lexicon)
