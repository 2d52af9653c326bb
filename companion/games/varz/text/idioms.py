"""Set expressions of card games, each put in terms that the language has already."""

from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    DEALT,
    SUBJECT,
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
from companion.engine.language.nouns import changed, constant, tested

from ..names import FLASH, KEYWORDS
from .sorts import A_HERO, A_PORTAL, ANY
from .traits import CANNOT_BLOCK, DISCOUNT, UNBLOCKABLE
from .verbs import SYNC

_FIRST_IN_A_TURN = Limit(1, "turn", is_first=True)
_YOUR_HERO = Who(sort=A_HERO, side="own")


def _arrives_synced(who: Who = THIS) -> Ability | None:
    return Ability((Step(SYNC, THIS),), (Trigger("enter", target=THIS, about_target=True),)) if who == THIS else None


def _heals_too(who: Who) -> Ability | None:
    healing = Step("restore_life", YOU, Amount(stat=DEALT))
    return Ability((healing,), (Trigger("damage", THIS),)) if who.pick in ("this", "it") else None


def _spared_once(who: Who) -> Ability | None:
    spared = Ability((Step(BOOST, THIS, what="immune"),), limit=_FIRST_IN_A_TURN)
    return spared if who.pick in ("this", "it") else None


def _moves_to(filter: Who, where: Test) -> tuple[Trigger, ...] | None:
    mover = changed(filter, tested(where)) if filter.pick == "all" and "land" not in where.words[0] else None
    return (Trigger("move", mover),) if mover else None


def _discount(sort: str, n: int, until: str = "") -> Step:
    return Step(BOOST, YOU, Amount(n), f"{DISCOUNT} {sort}", until=until)


def _add_discounts(matcher: Matcher) -> None:
    add, cheaper = matcher.add, "costs ({n} [vaz] less / {n} less vaz)"
    for word in ("spil", "command", "slash", "spell"):
        add("played", f"{word}~ [card~]", constant(word.title()))
    add("cheapened", "[{kind}] {played} / {kind}", lambda played="Spil", kind="": f"{kind.title()} {played}".strip())
    add(
        "sentence",
        f"(your next {{played:cheapened}} / next {{played:cheapened}} you cast|play|summon) this turn {cheaper}",
        lambda played, n: Ability((_discount(played, n, "used up, turn"),)),
    )
    add(
        "sentence",
        f"(your first {{played:cheapened}} / first {{played:cheapened}} you cast|play|summon) each turn {cheaper}",
        lambda played, n: Ability((_discount(played, n),), limit=_FIRST_IN_A_TURN),
    )


def add_idioms(matcher: Matcher) -> None:
    add = matcher.add
    _add_discounts(matcher)
    add("sentence", "[{who}] (enters [play / board / your holder] / arrives / comes into play) synced", _arrives_synced)
    add("sentence", "damage ({who} deals / dealt by {who}) [also] heals (you / your hero)", _heals_too)
    add("sentence", "prevent first damage that would be dealt to {who} each turn", _spared_once)
    add("event", "{filter} moves [to a {spaces}] {where}", lambda filter, where, **_: _moves_to(filter, where))
    add("event", "you (get|regain|recover) life", constant((Trigger("heal", target=_YOUR_HERO, about_target=True),)))
    add("adjective", "(attacking or blocking / blocking or attacking)", constant(in_state("fighting")))
    add("after", "attacking this [portal|spil|hero]", constant(tested(Test("relation", ("attacks",), anchor=THIS))))
    add("head", "spil , hero [,] or portal", constant((Who(sort=ANY), False, False)))
    for side, whose in (("own", "1 of your lands"), ("foe", "(a foe land / 1 of your opponent 's lands)")):
        add("who", f"top portal (of|on) {whose}", constant(changed(Who("some", A_PORTAL), (("side", side),))))
    no_blocks = tuple(Step(BOOST, SUBJECT, what=trait) for trait in (CANNOT_BLOCK, UNBLOCKABLE))
    add("steps", "cannot block or be blocked", constant(no_blocks))
    no_keywords = tuple(Step(BOOST, SUBJECT, Amount(-1), word) for word in KEYWORDS if word != FLASH)
    add("steps", "lose~ all [its] keywords", constant(no_keywords))
    in_fights = (Condition("versus", words=("combat",)),)
    no_fights = Step(BOOST, Who(sort=ANY), what="immune", conditions=in_fights)
    add("steps", "prevent all combat damage [that would be dealt]", constant((no_fights,)))
