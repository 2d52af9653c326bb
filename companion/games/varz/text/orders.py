"""Orders that come to several steps, or to a bonus, in terms that the lexicon has."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import all_but, in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    EACH,
    IT,
    PIECE,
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
from companion.engine.language.nouns import FOES, changed, constant, tested
from companion.engine.language.steps import COUNTERS, FOR_GOOD, GIVEN

from ..names import POWER, VIGILANCE
from .sorts import A_HERO, A_SPELL, ANY, IN_ABYSS
from .traits import (
    FATES,
    GOES_INSTEAD,
    INDESTRUCTIBLE,
    MORE_STEPS,
    PROOF_AGAINST,
    SILENCED,
    SKIPS_UNSYNC,
    SPELL_DAMAGE,
    UNATTACKABLE,
    UNBLOCKABLE,
    WILD,
)
from .triggers import STARTS
from .verbs import SYNC

Steps = tuple[Step, ...]
UNKNOWN = Amount(stat="x")
"""An X, until the sentence says what it is."""
THE_REST = "the rest"
"""Of the cards that were looked at, until they are counted."""
_TO_HAND = "[back] to (your|its [owner 's]) hand"
_AT_END = "(at end of [this] turn / at [start of] [next] end phase / during end phase)"


def _set_power(n: int, who: Who = SUBJECT) -> Steps:
    """All that it has is taken away, and the number is given."""
    return Step(BOOST, who, Amount(-1, POWER, EACH), POWER, until=GIVEN), Step(
        BOOST, who, Amount(n), POWER, until=GIVEN
    )


def _strikes(who: Who, whom: Who) -> Ability | None:
    """The card's own Power is an amount like any other."""
    return Ability((Step("strike", who, whom=whom),)) if who.pick in ("some", "that") else None


def _with_x(body: Ability, quantity: Amount) -> Ability | None:
    steps = tuple(
        replace(step, amount=replace(quantity, number=step.amount.number)) if step.amount.stat == UNKNOWN.stat else step
        for step in body.steps
    )
    return replace(body, steps=steps) if steps != body.steps else None


def _two_blows(n: int, who: Who, more: int, whom: Who) -> Ability:
    return Ability((Step("damage", who, Amount(n)), Step("damage", whom, Amount(more))))


def _drain(n: int, who: Who = FOES) -> Steps | None:
    is_the_foe = who.side == "foe" and who.sort != PIECE
    return (Step("lose_life", who, Amount(n)), Step("gain_life", YOU, Amount(n))) if is_the_foe else None


def _spell_damage(n: int, tags: tuple[str, ...] = ("spell",)) -> Ability | None:
    step = Step(BOOST, YOU, Amount(n), SPELL_DAMAGE, conditions=(Condition("versus", words=tags),))
    return Ability((step,)) if set(tags) <= {"spell", "command", "slash"} else None


def _add_numbers(matcher: Matcher) -> None:
    add = matcher.add
    add("steps", "(set|reduce|change) ({who:owner} power / power of {who}) to {n}", _set_power)
    add("steps", "({who:owner} power / power of {who}) (becomes / is set|reduced to) {n}", _set_power)
    add(
        "steps",
        "halve {owner} power [[,] rounded|rounding up]",
        lambda owner: (Step(BOOST, owner, Amount(-1, POWER, EACH, halved=True), POWER, until=GIVEN),),
    )
    add("steps", "get~ power {amount:equal}", lambda amount: (Step(BOOST, SUBJECT, amount, POWER),))
    add("steps", "(has|is) got {bonuses}", lambda bonuses: bonuses)
    add(
        "body",
        "{who} deals (damage equal to its power to {whom:who} / damage to {whom:who} equal to its power "
        "/ its power [as|in damage] to {whom:who})",
        _strikes,
    )
    add("body", "[this] deal~ {n} [damage] to {who} [,] and {more:n} to {whom:who}", _two_blows)
    for word, sign in (("strongest|biggest", 1), ("weakest|smallest", -1)):
        add("before", word, constant((("best", (POWER, sign)), ("pick", "some"))))
    add("amount", "x", constant(UNKNOWN))
    matcher.terminal("sign", {"+": 1, "-": -1}.get)
    add("bonus", "{sign} x power", lambda sign: (Step(BOOST, SUBJECT, replace(UNKNOWN, number=sign), POWER),))
    add("sentence", "{body} [,] where x (is|equals / is equal to) {quantity}", _with_x)
    for what, words in (("Spils", "spils"), ("enemy Spils", "foe spils"), ("any targets", "targets")):
        among = (
            "[as you choose|like|wish] (among|between|across) [any number of] "
            f"[target] {words} [as you choose|like|wish]"
        )
        add(
            "steps",
            f"(deal~ {{n}} damage [,] (divided|split) / (divide|split) {{n}} damage) {among}",
            partial(lambda what, n: (Step("split", YOU, Amount(n), what),), what),
        )
    add("steps", "(drain~|steal~) {n} life [from {who}]", _drain)
    add("steps", "yours get~ {n} [life]", lambda n: (Step("gain_life", YOU, Amount(n)),))
    add(
        "sentence",
        "(your {tags:tag_nouns} / {tags:tag_nouns} you cast|play) deal ({n} more / {n:plus}) damage",
        _spell_damage,
    )
    add("sentence", "spell damage {n:plus}", _spell_damage)
    add(
        "sentence",
        "[this [spil]] (enters [play] / arrives / comes into play) with {n} {what:counters} [on it]",
        lambda n, what: _on_entering(Step(COUNTERS, THIS, Amount(n), what)),
    )
    add(
        "sentence",
        "[this [spil]] (enters [play] / arrives / comes into play) with {n} {more:plus} power counter~ [on it]",
        lambda n, more: _on_entering(Step(BOOST, THIS, Amount(n * more), POWER, until=FOR_GOOD)),
    )
    add(
        "steps",
        "get~ {n} {more:signed} power counter~",
        lambda n, more: (Step(BOOST, SUBJECT, Amount(n * more), POWER, until=FOR_GOOD),),
    )


def _on_entering(step: Step) -> Ability:
    return Ability((step,), (Trigger("enter", target=THIS, about_target=True),))


def _freeze(who: Who) -> Steps:
    return Step(SYNC, who), Step(BOOST, who, what=SKIPS_UNSYNC, until="used up")


def _instead(to: str, who: Who, until: str = "", **_: Any) -> Ability | None:
    """With no end stated, it is about the blow that the same text deals."""
    if who.pick in ("it", "that"):
        return Ability((Step(BOOST, who, what=GOES_INSTEAD[to], until=until or "effect"),))
    return Ability((Step(BOOST, who, what=GOES_INSTEAD[to], until=until),)) if who.pick in ("this", "all") else None


def _fate(to: str, who: Who) -> Ability | None:
    return Ability((Step(BOOST, who, what=FATES[to], until="turn"),)) if who.pick in ("it", "that") else None


def _add_defences(matcher: Matcher) -> None:
    add = matcher.add
    add("fight", "(combat|battle)", constant(Condition("versus", words=("combat",))))
    add("source", "(combat|battle)", constant(Condition("versus", words=("combat",))))
    for trait, word in ((UNBLOCKABLE, "blocked"), (UNATTACKABLE, "attacked")):
        add(
            "steps",
            f"(cannot be {word} except / (can|may) only be {word} / (can|may) be {word} only) by {{source}}",
            partial(all_but, trait),
        )
    attacking = (Condition("is", SUBJECT, (in_state("attacking"),)), Condition("versus", words=("combat",)))
    no_return = (Step(BOOST, SUBJECT, what="immune", conditions=attacking),)
    add(
        "steps",
        "(take~ no / does not take) (damage back / return|retaliation damage "
        "/ damage in return) [when (it attacks / attacking)]",
        constant(no_return),
    )
    add(
        "sentence",
        "(spils it|this attacks / its target~) (do|does not / cannot) "
        "(hit|strike|fight back / deal damage back [to it])",
        constant(Ability(no_return)),
    )
    add(
        "steps",
        "cannot be (defeated or banished / banished or defeated) [by {source}]",
        partial(_proof, ("abyss", "banish")),
    )
    add(
        "steps",
        "cannot be banished or returned to [your / its owner 's] hand [by {source}]",
        partial(_proof, ("banish", "hand")),
    )
    add("steps", "(freeze~|stun~) {who}", _freeze)
    add(
        "steps",
        "(silence~ {who} / negate ({who:owner} effects / effects of {who}))",
        lambda who: (Step(BOOST, who, what=SILENCED, until=GIVEN),),
    )
    would = "would (drop|die / be defeated)"
    for to, deed in (
        ("hand", f"(return|put) it {_TO_HAND}"),
        ("banish", "(banish it / it is banished)"),
        ("deck", "shuffle it into (your|its [owner 's]) deck"),
    ):
        add(
            "sentence",
            f"(if|when) {{who:filter}} {would} [{{until}}] , ({deed} instead / instead {deed})",
            partial(_instead, to),
        )
    survives = "(it (survives / stays [in play]) (with|at) 1 power [instead] / its power becomes 1 instead)"
    for per, words in (("game", ""), ("turn", "each turn")):
        once = Ability((Step(BOOST, THIS, what=INDESTRUCTIBLE),), limit=Limit(1, per))
        add("sentence", f"first time this [spil] {would} {words} , {survives}", constant(once))
    for to, deed in (
        ("abyss", "(defeat|drop|sacrifice) {who}"),
        ("banish", "banish {who}"),
        ("hand", f"return {{who}} {_TO_HAND}"),
    ):
        add("sentence", f"({deed} {_AT_END} / {_AT_END} , {deed})", partial(_fate, to))


def _proof(fates: tuple[str, ...], source: Condition | None = None) -> Steps:
    return tuple(
        Step(BOOST, SUBJECT, what=PROOF_AGAINST[fate], conditions=(source,) if source else ()) for fate in fates
    )


def _answered(who: Who) -> Who | None:
    """A Spil can be cancelled while it is still a Spell."""
    if who.sort == PIECE and who.pick == "some":
        return replace(who, sort=A_SPELL, tests=(*who.tests, Test("kind", ("spil",))))
    return who


def _called_off(filter: Who) -> Steps | None:
    aimed = changed(filter, tested(in_state("under attack"))) if filter.pick == "all" else None
    return (Step("call_off", YOU, conditions=(Condition("count", aimed, least=1),)),) if aimed else None


def _whole_abyss(verb: str, whose: Who) -> Steps:
    return (Step(verb, Who(sort=IN_ABYSS, side=whose.side)),)


def _deadly(filter: Who) -> Ability | None:
    is_any = filter.pick == "all" and filter.sort == PIECE
    return Ability((Step("defeat", TARGET),), (Trigger("damage", THIS, filter),)) if is_any else None


def _they_fight(who: Who, whom: Who) -> Ability:
    return Ability((Step("fight", who, whom=whom),))


def _add_others(matcher: Matcher) -> None:
    add = matcher.add
    add("answered", "{who} [as it is summoned|cast / being summoned|cast]", _answered)
    add("steps", "(cancel|negate|stop) (a|target|1) attack (on|against|targeting) {filter}", _called_off)
    add("steps", "banish {whose} [whole|entire] abyss", partial(_whole_abyss, "banish"))
    add("steps", "shuffle {whose} [whole|entire] abyss [back] into (your|its) deck", partial(_whole_abyss, "to_deck"))
    for words, where in (
        ("(on|at|to) bottom [of your [main] deck] [in any order / in a random order]", "at the bottom of the deck"),
        ("[back] (on|to) top [of your [main] deck] [in any order] / back [in any order]", "on top of the deck"),
        ("[back] into your [main] deck", "into the deck"),
    ):
        add("in_deck", words, constant(where))
    owners = Who(sort=A_HERO, tests=(Test("relation", ("side of",), anchor=IT),))
    add("who", "(its / that spil 's) owner ['s hero]", constant(owners))
    add("who", "both heroes", constant(Who(sort=A_HERO)))
    add(
        "who",
        "(each|all) spil~ and (each|both) hero~",
        constant(Who(sort=ANY, tests=(Test("kind", ("spil", "hero")),))),
    )
    add(
        "steps",
        "(push|shove) {who} [up to] {n} {spaces} in any direction",
        lambda who, n, **_: (Step("move", who, Amount(n)),),
    )
    add("steps", "move {who} {n} more {spaces}", lambda who, n, **_: (Step("move", who, Amount(n)),))
    add("rider", "from (all sources / any source / everything)", constant(("versus", ())))
    add("rider", "[,] (too / as well)", constant(("if", ())))
    add(
        "sentence",
        "attacking does not (sync this / cause this to sync)",
        constant(Ability((Step(BOOST, SUBJECT, what=VIGILANCE),))),
    )
    add("sentence", "(defeat|drop) {filter} [that is] damaged by this [spil]", _deadly)
    add("steps", "fully repair {who}", lambda who: (Step("heal_fully", who),))
    add(
        "steps",
        "does not (sync / become synced) (when it attacks / when attacking / to attack)",
        constant((Step(BOOST, SUBJECT, what=VIGILANCE),)),
    )
    add("steps", "[put] (rest|other|others) (into|in|to) your abyss", constant((Step("mill", YOU, what=THE_REST),)))
    add("body", "(make|has) {who} and {whom:who} fight [each other]", _they_fight)
    picked = Ability((Step("look_at_hand", FOES), Step("discard_picked", FOES)))
    look = "(look at [your] opponent 's hand / [your|target] opponent reveals its hand)"
    choose = "[you] (choose|pick) a|1 card [from|in it] (for it to discard / [,] and (discard it / it discard~ it))"
    add("sentence", f"{look} [,] [and|then] ({choose} / discard a|1 card [of your choice] from it)", constant(picked))
    more = (
        "draw {n} more card~ ((during|in) your draw phase / each turn) "
        "/ draw a|1 more card (during|in) each of your draw phases"
    )
    add("sentence", f"[you] ({more})", lambda n=1: Ability((Step("draw", YOU, Amount(n)),), (Trigger(STARTS, YOU),)))
    any_colour = (
        "(counts as (any|each|all) colour~|color~ / (can|may) pay for any colour|color "
        "/ gives|produces vaz of any colour|color / 's vaz (is / can be) any colour|color)"
    )
    add("sentence", f"[this [skill]] {any_colour}", constant(Ability((Step(BOOST, THIS, what=WILD),))))
    add(
        "steps",
        "(can|may) move [up to] {n} {spaces} (instead of 1 / (each|per) turn / at a time)",
        lambda n, **_: _stride(n),
    )
    add("steps", "moves [up to] {n} {spaces} (instead of 1 / (each|per) turn / at a time)", lambda n, **_: _stride(n))


def _stride(n: int) -> Steps | None:
    return (Step(BOOST, SUBJECT, Amount(n - 1), MORE_STEPS),) if n > 1 else None


def add_orders(matcher: Matcher) -> None:
    for add in (_add_numbers, _add_defences, _add_others):
        add(matcher)
