"""The phrases for cards that change hands, come back, are guarded or are cancelled."""

from functools import partial

from msgspec.structs import replace

from companion.engine.language.lexicon import Trait, Verb
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import SUBJECT, THIS, YOU, Ability, Amount, Condition, Step, Trigger, Who
from companion.engine.language.nouns import FOES, constant, measured

from .. import mechanics, outcomes, terms, verbs
from .parts import boost, fact, order

Steps = tuple[Step, ...]
_PER_DISCARD = (("per", Amount(1, terms.JUST_DISCARDED, YOU)), ("if", (Condition("did"),)))
"""The condition ties the bonus to the sentence that discards."""


def add_dealings(matcher: Matcher) -> None:
    for add in (_add_goods, _add_short_forms, _add_returns, _add_guards, _add_answers):
        add(matcher)


def _add_goods(matcher: Matcher) -> None:
    add = matcher.add
    add("goods", "{holding}", lambda holding: holding)
    add("goods", "{holding} or [a|1] {other:holding}", _either)
    add("holding", "armor , (weapon [,] or momentum / momentum [,] or weapon) upgrade~", constant(terms.ANY_UPGRADE))
    add(
        "steps",
        "(get~|draw~|receive~|take~) {n} {holding} ([,] and / ,) {more:portions}",
        partial(_several, verbs.GAIN),
    )
    add(
        "steps", "(discard~|lose~|spend~) {n} {holding} ([,] and / ,) {more:portions}", partial(_several, verbs.DISCARD)
    )
    add("portions", "{n} {holding} [([,] and / ,) {more:portions}]", lambda n, holding, more=(): ((n, holding), *more))
    add("steps", "get~|take~ (1 upgrade of each type|kind / 1 of each [type|kind of] upgrade [type])", _one_of_each)
    add("sentence", "[{trigger} ,] if you has no {holding} , get|draw|take 1", _restocked)
    add(
        "steps",
        "(trade~|swap~|exchange~|convert~|turn~|replace~) [in] {n} [of your] {goods} for|into|with {bought:purchase}",
        _exchange,
    )
    add("purchase", "{n} {goods} [of your choice]", lambda n, goods: (n, goods))
    add(
        "purchase",
        "(another [upgrade] / 1|a [upgrade] of (another / a different / any [other]) type|kind)",
        constant((1, terms.ANY_UPGRADE)),
    )
    add("steps", "defeat (a|1|target) {goods}", lambda goods: order(verbs.BREAK, 1, goods, replace(FOES, pick="some")))
    add(
        "steps",
        "steal~ ({n} {goods} / {goods:singularity})",
        lambda goods, n=1: order(verbs.STEAL, n, goods, replace(FOES, pick="some")),
    )
    rest = "(discard|return|put / shuffle) (rest / other~) [back] [(on|to|at) bottom [of deck] / (in|into|to) deck]"
    add(
        "steps",
        f"(draw~ / look~ at top) {{n}} {{holding}} ([,] and / , [then]) keep 1 [[,] [and|then] {rest}]",
        lambda n, holding: order(verbs.DRAW_AND_KEEP, n, holding) if n > 1 and holding != terms.TOKENS else None,
    )
    discarded = "(1|card / {holding}) ([that] you discard|discarded|spend|spent / discarded|spent) [this way]"
    add("riders", f"(for each [{discarded}] / per {discarded})", constant(_PER_DISCARD))
    add("steps", "discard~ your|its (hand of power cards)", constant(order(verbs.DISCARD_ALL, 1, "Power Card")))
    add(
        "steps",
        "(lose~ [control of] / discard~ / give~ up) {singularity}",
        lambda singularity: order(verbs.DISCARD, 1, singularity),
    )


def _add_short_forms(matcher: Matcher) -> None:
    add = matcher.add
    add("steps", "draw~ ({n} [more] / another =1)", lambda n: order(verbs.GAIN, n, terms.SAME))
    add("steps", "discard~ {n} [of it]", lambda n: order(verbs.DISCARD, n, terms.SAME))
    add("sentence", "cost : {price}", lambda price: price)
    add(
        "rider",
        "[,] if (able|possible / (you / it / that player) (has 1|any / can))",
        constant(("if", (fact(terms.IF_ABLE),))),
    )
    add("steps", "discard~ (your|its) {holding}", _discard_own)
    add("steps", "(draw~|get~) that many (again / [new] {holding})", _as_many)
    add("sentence", "[you] (start|begin) [game] with {n} [more|free] {goods}", _from_the_start)
    theirs = (
        "((a|1|target) {goods} ([that] {who} (controls|has|owns) / belonging to {who}) / ({who} "
        "/ 1 of {who}) 's {goods})"
    )
    add("sentence", f"target|choose|pick {theirs} [[,] and|then {{fate}}]", _picked_card)
    add(
        "fate",
        "(defeat it / it is defeated|discarded / (it / that player) [must] discard~ it)",
        constant(verbs.BREAK.name),
    )
    add("fate", "((take|get) control of it / steal|take it)", constant(verbs.STEAL.name))
    add("sentence", "{fate}", lambda fate: Ability(conditions=(Condition("fact", words=(terms.FATE, fate)),)))
    add(
        "steps",
        "draw~ {holding} until you has {n} [in [your] hand]",
        lambda holding, n: order(verbs.REFILL, n, holding),
    )
    toll = "(discard|pay|spend) {n} {holding}"
    add(
        "sentence",
        f"[you / attacker / players] must {toll} (to attack|fight / before attacking) this|it [zombie]",
        _toll,
    )
    add("sentence", f"to attack|fight this|it [zombie] , [you] [must] [first] {toll}", _toll)
    add(
        "sentence",
        "([it] costs {n} {holding} to attack [this] / attacking this|it [zombie] costs {n} [more] {holding})",
        _toll,
    )


def _discard_own(holding: str) -> Steps | None:
    """Of Upgrades, the one that a defeat costs could be meant."""
    return order(verbs.DISCARD_ALL, 1, holding) if holding in ("Component Card", "Power Card") else None


def _as_many(holding: str = terms.SAME) -> Steps:
    return (Step(verbs.GAIN.name, SUBJECT, Amount(1, terms.JUST_DISCARDED, YOU), holding),)


def _from_the_start(n: int, goods: str) -> Ability:
    """A ledger starts empty, so a card's game starts when it is gained."""
    return Ability(order(verbs.GAIN, n, goods, YOU), (Trigger(terms.ARRIVES, YOU),))


def _picked_card(goods: str, who: Who, fate: str = terms.FATE) -> Ability:
    return Ability((Step(fate, who, what=goods),))


def _toll(n: int, holding: str) -> Ability | None:
    """A Move Card could be the one that any attack costs."""
    return None if holding == "Move Card" else Ability(boost(f"{outcomes.TOLL.name} {holding}", n, THIS))


def _either(holding: str, other: str) -> str | None:
    return next((name for name in (f"{holding} or {other}", f"{other} or {holding}") if name in terms.HOLDINGS), None)


def _several(verb: Verb, n: int, holding: str, more: tuple[tuple[int, str], ...]) -> Steps:
    return tuple(step for number, what in ((n, holding), *more) for step in order(verb, number, what))


def _one_of_each() -> Steps:
    return _several(verbs.GAIN, 1, "Armor Upgrade", ((1, "Momentum Upgrade"), (1, "Weapon Upgrade")))


def _restocked(holding: str, trigger: tuple[Trigger, ...] = ()) -> Ability:
    has_none = Condition("is", YOU, (measured((0, 0), holding),))
    return Ability(order(verbs.GAIN, 1, holding, YOU), trigger, conditions=(has_none,))


def _exchange(n: int, goods: str, bought: tuple[int, str]) -> Steps:
    has_enough = Condition("is", YOU, (measured((n, None), goods),))
    pays = Step(f"{verbs.PAY} {goods}", YOU, Amount(n), goods, conditions=(has_enough,))
    return pays, Step(verbs.GAIN.name, YOU, Amount(bought[0]), bought[1], conditions=(Condition("did"),))


def _add_returns(matcher: Matcher) -> None:
    add = matcher.add
    back = "(return~|recover~|regain~|retrieve~|reclaim~|restore~ / (take~|get~|put~|bring~) back)"
    home = "[to play / to your (hand|ledger) / into play]"
    lost = "[that] you [has] [previously|already] (discarded|lost|played|used)"
    pile = "from [your] discard [pile]"
    some = "[up to] {n} [of your]"
    for verb, when in ((verbs.REGAIN, "[earlier] [[in] this game]"), (verbs.REGAIN_TODAY, "[earlier] this turn")):
        add("steps", f"{back} {some} {{what:goods}} {lost} {when} {home}", partial(order, verb))
        add("steps", f"(take~|get~) {some} {{what:goods}} {lost} {when} back", partial(order, verb))
    add(
        "steps",
        (
            f"({back} / take~) {some} ([previously] discarded {{what:goods}} / {{what:goods}} {pile}) {home}",
            f"(take~|get~|put~) {some} (discarded {{what:goods}} / {{what:goods}} {pile}) back {home}",
        ),
        lambda n, what: None if what == terms.TOKENS else order(verbs.REGAIN, n, what),
    )
    instead = "(instead [of (it / another upgrade / a upgrade)] / in its place)"
    add("steps", f"discard~ this [card|upgrade|1] {instead}", constant(order(verbs.DISCARD_THIS) + order(verbs.KEEP)))
    add("steps", f"discard~ {{n}} {{goods}} {instead}", _in_its_place)


def _in_its_place(n: int, goods: str) -> Steps | None:
    if terms.ANY_UPGRADE in goods:
        return None
    return _exchange(n, goods, (1, ""))[0], Step(verbs.KEEP.name, YOU, conditions=(Condition("did"),))


def _add_guards(matcher: Matcher) -> None:
    add = matcher.add
    by = "[by (opponents / other players / another player / a opponent)]"
    taken, broken = "(stolen|taken [from you])", "(defeated|discarded|removed)"
    theft, breaking = (outcomes.NO_THEFT,), (outcomes.NO_BREAKING,)
    for phrase, traits in (
        (f"your {{holdings}} cannot be {taken} {by}", theft),
        (f"your {{holdings}} cannot be (defeated {by} / discarded by (opponents / other players))", breaking),
        (f"your {{holdings}} cannot be ({taken} or defeated / defeated or {taken}) {by}", theft + breaking),
        (
            f"your {{holdings}} cannot be ({taken} or {broken} / {broken} or {taken}) by (opponents / other players)",
            theft + breaking,
        ),
        ("((opponents / other players) cannot / (nobody / no 1) can) steal|take your {holdings}", theft),
        (
            "(opponents / other players) cannot (steal|take or defeat / defeat or steal|take) your {holdings}",
            theft + breaking,
        ),
    ):
        add("steps", phrase, partial(_guarded, traits))
    add(
        "steps",
        "this [card|upgrade] cannot be (discarded or stolen / stolen or discarded)",
        constant(boost(outcomes.FIXED.name)),
    )
    add("steps", "(cannot be / is never) discarded|lost", constant(boost(outcomes.FIXED.name)))
    whose = "[(opponents|opponent|foe|rival / other players / another player) ['s]]"
    proof = (
        f"([is] immune to / [is] (unaffected / not affected) by / cannot be (targeted|affected) by) {whose} power cards"
    )
    ours = (
        f"{whose} power cards (cannot (target|affect) / (has no effect / do not work) (on|against) "
        f"/ do not affect) {{who}}"
    )
    add("steps", f"({proof} / {ours}) [[,] (except / other than) [for] nuke =-]", _power_proof)


def _guarded(traits: tuple[Trait, ...], holdings: tuple[str, ...]) -> Steps:
    return tuple(step for trait in traits for each in holdings for step in boost(f"{trait.name} {each}", who=YOU))


def _power_proof(who: Who = SUBJECT, *, negated: bool = False) -> Steps:
    """`negated` is the words "except The Nuke"."""
    return boost(outcomes.POWER_PROOF.name, who=who) + (() if negated else boost(mechanics.NUKE_PROOF.name, who=who))


def _add_answers(matcher: Matcher) -> None:
    add = matcher.add
    cancel, gone = "(cancel~|negate~|counter~)", "[and discard it]"
    it = "(it / that [power] card / that effect / its effect~ / effect / [power] card / nuke)"
    add(
        "steps",
        f"({cancel} {it} {gone} / {it} (has no effect / is cancelled|canceled|negated))",
        constant(order(verbs.CANCEL, who=YOU)),
    )
    just = "(as|when it is played|declared|used / [that] [was|is] just played / being played)"
    theirs = "(another player|opponent / a|target opponent|foe / rival)"
    card = (
        f"(a|1|any|target power card [{just} / played by {theirs} / [that] {theirs} [just] plays|played] "
        f"/ {theirs} 's power card [{just}])"
    )
    for event, what in ((terms.PLAYS, card), (terms.NUKES, f"[a] nuke [{just}]")):
        meaning = Ability(order(verbs.CANCEL, who=YOU), (Trigger(event, FOES),), optional=True)
        add("sentence", f"[you may] {cancel} [effect~ of] {what} {gone}", constant(meaning))
