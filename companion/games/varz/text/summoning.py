"""The phrases for tokens, for hexes and lands, and for what a card says of its own playing."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import adjacent_to, in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    IT,
    PIECE,
    SPACE,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Who,
)
from companion.engine.language.nouns import changed, constant, tested
from companion.engine.language.steps import Part, in_sequence

from ..names import COLOURS, FLASH, KEYWORDS, keyword_label
from .sorts import A_HERO, A_LAND, A_PORTAL, FROM_DECK, FROM_HAND
from .tokens import token_name
from .traits import ARRIVES_ANYWHERE, ARRIVES_BY_FOE, ARRIVES_BY_FRIEND
from .verbs import SYNC

BROUGHT = Who(tests=(in_state("brought"),))
_AT_HOME = Test("relation", ("land of",), anchor=Who(sort=A_HERO, side="own"))
_EMPTY = "[empty|free|open|unoccupied|vacant]"
_THIS = "this [spil|card]"
_SUMMON = Step("be_summoned", THIS)
Keyword = tuple[str, int]


def _on_land(anchor: Who) -> Test:
    return Test("relation", ("same land",), anchor=anchor)


def _token(
    n: int, kinds: tuple[str, ...] = (), keywords: tuple[Keyword, ...] = (), more: tuple[str, ...] = ()
) -> str | None:
    if not n or any(word not in KEYWORDS or word == FLASH for word, _ in keywords):
        return None
    return token_name((*kinds, *more), n, [keyword_label(*each) for each in keywords])


def _tokens(token: str, n: int, spot: Test = _AT_HOME, **_: Any) -> tuple[Step, ...]:
    return (Step("token", Who("some", SPACE, tests=(spot,), count=n), what=token),)


def _add_tokens(matcher: Matcher) -> None:
    add = matcher.add
    add("names", "({word:kind} / {word:strange}) [{names}]", lambda word, names=(): (word, *names))
    add("keywords", "{keyword} [(and|,) {keywords}]", lambda keyword, keywords=(): (keyword, *keywords))
    noun, having = "[spil~] token~ [spil~]", "[with {keywords}]"
    add(
        "token", f"[{{kinds:names}}] ({{n}} [-] power / power {{n}}) [{{more:names}}] [{noun} / spil~] {having}", _token
    )
    add(
        "token",
        f"[{{kinds:names}}] {noun} (with|of|,) ({{n}} power / power {{n}}) [(and|,) {{keywords}}] [each] [,]",
        _token,
    )
    add("spot", f"(on|in|to|into) [a|any] {_EMPTY} {{spaces}} {{where}}", lambda where, **_: where)
    add("spot", f"(on|in|to|into) [a|any] {_EMPTY} adjacent {_EMPTY} {{spaces}}", constant(adjacent_to()))
    add(
        "spot",
        f"(on|in|to|into) [a|any] {_EMPTY} {{spaces}} [of [1 of] your [own] land~ / you control]",
        constant(_AT_HOME),
    )
    add("spot", f"(on|in|to|into) [a|any] {_EMPTY} {{spaces}} of (this|its) land", constant(_on_land(THIS)))
    add("spot", "{where}", lambda where: where if where.name == "relation" else None)
    add("steps", "[special] (summon~|create~|make~|put~|place~|spawn~) {n} {token} [{spot}]", _tokens)
    here = "(on (this|its|that) {spaces} / in its place / (where / on {spaces} where) (it|this) (stood|was))"
    add(
        "steps",
        f"(summon~|create~|put~|place~|spawn~|leave~) a|1 {{token}} {here}",
        lambda token, **_: (Step("token_here", YOU, what=token),),
    )
    add("steps", "{steps:entrance} [,] synced", lambda steps: (*steps, Step(SYNC, BROUGHT)))
    add("entrance", "(summon|revive) {who}", lambda who: (Step("revive", who),))
    add(
        "entrance", "(return|put) {who} (to|into|on) (play|board|battlefield|field)", lambda who: (Step("revive", who),)
    )
    for sort, pile in ((FROM_HAND, "hand"), (FROM_DECK, "[main] deck")):
        unseen = f"[special] summon {{n}} {{group}} [{{afters}}] from your {pile} [{{more:afters}}]"
        add(
            "steps",
            f"{unseen} [,] (for free / at no cost / without paying (its [vaz] cost / for it))",
            partial(_unseen, sort),
        )
    add(
        "steps",
        "[special] summon {n} {group} [{afters}] from your [main] deck [{more:afters}]",
        partial(_unseen, FROM_DECK),
    )


def _unseen(
    sort: str, n: int, group: tuple[Who, bool, bool], afters: Any = (), more: Any = ()
) -> tuple[Step, ...] | None:
    """Only its owner knows whether there is one, so it can always be passed up."""
    who = changed(group[0], (*afters, *more, ("side", "own")))
    if who is None or who.sort != PIECE:
        return None
    return (Step("revive", replace(who, pick="some", sort=sort, count=n, up_to=True)),)


def _hex_by(anchor: Who, **_: Any) -> Who | None:
    """ "It" would be the Spil that is being moved."""
    anchor = replace(anchor, pick="all") if anchor.pick == "some" and anchor.count == 1 else anchor
    return None if anchor == IT else Who("some", SPACE, tests=(adjacent_to(anchor),))


def _add_lands(matcher: Matcher) -> None:
    add = matcher.add
    add("hex_by", f"a|any {_EMPTY} {{spaces}} adjacent to {{anchor:who}}", _hex_by)
    add("beside", "adjacent to {anchor:who}", _hex_by)
    add(
        "a_land",
        "(target / 1 / a single|chosen) land [of your choice] / a land of your choice",
        constant(Who("some", A_LAND)),
    )
    add("a_land", "(target|1) foe land", constant(Who("some", A_LAND, "foe")))
    add("where", "(on|in) {a_land}", lambda a_land: _on_land(a_land))
    add("where", "(on|in) (it / that|chosen land) / there", constant(_on_land(IT)))
    add(
        "where",
        "(on|in) land (it / {anchor:who}) (is on|in / stands on|in / occupies)",
        lambda anchor=IT: _on_land(anchor),
    )
    add("portal_on", "(of|on) {a_land}", lambda a_land: replace(a_land, sort=A_PORTAL))
    add("who", "[top] portal {portal_on}", lambda portal_on: portal_on)
    its_land = "((this|its|that) land / land (it|this) (is on / stands on))"
    of_its_land = f"([top] portal of {its_land} / (this|its|that) land 's [top] portal)"
    add("who", of_its_land, constant(Who(sort=A_PORTAL, tests=(_on_land(THIS),))))
    add("who", "top portal (of|on) each foe land", constant(Who(sort=A_PORTAL, side="foe")))
    add("who", "top portal (of|on) (each|both) of your lands", constant(Who(sort=A_PORTAL, side="own")))
    add("after", "at home", constant(tested(_AT_HOME)))


def _of_playing(trait: str, **_: Any) -> Ability:
    return Ability((Step(BOOST, YOU, what=trait),))


def _summoning_cost(parts: tuple[Part, ...]) -> Ability | None:
    price = in_sequence(parts)
    return Ability((_SUMMON,), costs=price.steps) if price and not (price.limit or price.optional) else None


def _summoning_condition(condition: tuple[Condition, ...]) -> Ability:
    return Ability((_SUMMON,), conditions=condition)


def _summoned_unless(clause: Condition) -> Ability:
    return _summoning_condition((clause,))


def _gain(colour: str, n: int = 1) -> tuple[Step, ...]:
    return (Step("gain_vaz", YOU, Amount(n), colour),)


def _add_playing(matcher: Matcher) -> None:
    add = matcher.add
    may_arrive = f"([{_THIS}] (can|may) be summoned / you (can|may) summon {_THIS}) (on|to|in)"
    a_hex = f"(a|any) {_EMPTY} {{spaces}}"
    anywhere = f"({a_hex} [on board / (of|on|in) (any / a foe) land] / any land / [a|any] foe land~)"
    add("sentence", f"{may_arrive} {anywhere}", partial(_of_playing, ARRIVES_ANYWHERE))
    for trait, spil in (
        (ARRIVES_BY_FRIEND, "(a friendly spil / a spil you control / 1 of your spils)"),
        (ARRIVES_BY_FOE, "a foe spil"),
    ):
        add("sentence", f"{may_arrive} {a_hex} adjacent to {spil}", partial(_of_playing, trait))
    add("sentence", f"([as a more cost] to summon {_THIS}) , [you must] {{parts}}", _summoning_cost)
    add(
        "sentence",
        f"([you can|may] [only] summon {_THIS} / [{_THIS}] (can|may) [only] be summoned) {{condition}}",
        _summoning_condition,
    )
    add("sentence", f"([{_THIS}] cannot be summoned / you cannot summon {_THIS}) unless {{clause}}", _summoned_unless)
    gets, lasts = "(add~|get~|produce~|generate~)", "[this turn / (to use|spend) this turn / until end of turn]"
    add("steps", f"{gets} {{n}} [more] [colourless|colorless] vaz {lasts}", partial(_gain, "colourless"))
    add("steps", f"{gets} {{n}} [more] vaz (of|in) any [1] colour|color {lasts}", partial(_gain, "Any"))
    for colour in COLOURS:
        add("steps", f"{gets} {{n}} [more] {colour.lower()} vaz {lasts}", partial(_gain, colour))


def add_summoning(matcher: Matcher) -> None:
    for add in (_add_tokens, _add_lands, _add_playing):
        add(matcher)
