"""Enchantments by their type, who carries them, and what players may do."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    SUBJECT,
    THIS,
    YOU,
    Ability,
    Amount,
    Step,
    Test,
    Who,
)
from companion.engine.language.nouns import ANYONE, FOES, Change, constant, tested

from ...names import CALL, CLASSES, ENCHANTMENTS, GUARD, HERO, MONK, NORMAL, PALADIN
from .. import marks
from ..playable import ZONE
from .parts import FOE, THEY, Steps, boost


def add_cards(matcher: Matcher) -> None:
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
    add("card_type", "(unit call / call) [card]", constant(CALL))
    add("class", "knight", constant(PALADIN))
    add("class", "rook", constant(GUARD))
    add("class", "bishop", constant(MONK))
    add("class", "queen", constant(HERO))
    add("card_tags", "{card_type}", lambda card_type: (card_type.lower(),))
    add("sought", "({kind:card_type} / {kind:card_types})", lambda kind: f"{kind} card")
    add("sought", "(enchantment [card] / card)", constant("Enchantment card"))
    for unit_class in CLASSES:
        add("class", unit_class.lower(), constant(unit_class))
    add("tag_noun", "{card_types}", lambda card_types: card_types.lower() if card_types != "Enchantment" else None)
    add("sentence", "{what:card_types} cannot be (activated|played) [{until}]", _nobody_activates)
    add("sentence", "(no unit~ can be / units cannot be) (called|summoned) [{until}]", partial(_nobody, "cannot Call"))
    add("sentence", "{power} cannot be (used|activated) [{until}]", partial(_nobody, "no powers"))
    add("sentence", "[unit] abilities cannot be (used|activated) [{until}]", partial(_silence, Who()))
    add("power", "[a|any|your|its] [zodiak|zodiac] (sign|zodiak|zodiac) (power~|ability~)", constant(1))
    abilities = "cannot (activate|use) [unit] abilities"
    add("sentence", f"(each player / players) {abilities} [{{until}}]", partial(_silence, Who()))
    add("sentence", f"{THEY} {abilities} [{{until}}]", partial(_silence, FOE))


def _silence(who: Who, until: str = "") -> Ability:
    return Ability(boost("silenced", who=who, until=until))


def _nobody(trait: str, until: str = "", **_: Any) -> Ability:
    return Ability(boost(trait, who=ANYONE, until=until))


def _nobody_activates(what: str, until: str = "") -> Ability:
    return _nobody(f"cannot activate {what}", until)


def add_bearers(matcher: Matcher) -> None:
    add, wears = matcher.add, "equip|carry|wield|wear|use|hold"
    add("bearer", "(equip|attach|give) [this [card|equipment]] [only] to {filter} [only]", lambda filter: filter)
    add("bearer", "(equip|enchant) [only] {filter} [only]", lambda filter: filter)
    is_put = "(equipped|attached|given) to / (worn|used|carried|wielded|equipped) by"
    add("bearer", f"[this [card]] (can|may) (only be / be) ({is_put}) {{filter}} [only]", lambda filter: filter)
    add("bearer", f"([for] {{filter}} only / only {{filter}} can|may {wears} this|it [card])", lambda filter: filter)
    add(
        "bearer",
        f"([this [card]] cannot be ({is_put}) {{filter}} / {{filter}} cannot {wears} this|it [card])",
        _all_but,
    )
    add("bearer", "not for {filter}", _all_but)
    add("who", "(holder|carrier / whoever [is|'s] holding|holds|wears|wearing|carries|wields this)", constant(THIS))
    add("who", "(equipped|enchanted) creature / attached unit", constant(THIS))
    add(
        "who",
        "unit (wearing|carrying|holding|wielding this [card] / this [card] is attached|equipped to)",
        constant(THIS),
    )
    add("after", "(attached|equipped) to {anchor:who}", _carried)
    add("steps", "(defeat~|discard~|remove~) {n} equipment [card] (from|on) {anchor:who}", _unequips)
    add("steps", "(defeat~|discard~|remove~) {n} of {anchor:owner} equipment [cards]", _unequips)
    is_equipped = in_state("equipped")
    add("having", "[a|any] equipment [card] [attached|equipped [to it]]", constant(is_equipped))
    add("quality", "(equipped / (carrying|holding|wearing) [a|any] equipment [card])", constant(is_equipped))


def _all_but(filter: Who) -> Who | None:
    return replace(filter, tests=(replace(filter.tests[0], negated=True),)) if len(filter.tests) == 1 else None


def _carried(anchor: Who) -> Change:
    return tested(
        Test("relation", ("carried",), anchor=replace(anchor, pick="all") if anchor.pick == "some" else anchor)
    )


def _unequips(n: int, anchor: Who) -> Steps | None:
    tests = Test("kind", ("equipment",)), Test("relation", ("carried",), anchor=anchor)
    return None if anchor.pick in ("some", "all") else (Step("defeat", Who("some", ZONE, tests=tests, count=n)),)


def add_players(matcher: Matcher) -> None:
    add = matcher.add
    add("who", "(its / target 's / that unit 's) (owner|controller)", constant(marks.OWNER))
    add("who", "(its / that player 's / that opponent 's / its owner|controller 's) hero", constant(marks.THEIR_HERO))
    add("who", "(each player 's hero / both heroes)", constant(Who(tests=(Test("kind", ("hero",)),))))
    add(
        "steps",
        "(choose|pick|select) {n} card~ [(from|in) it]",
        lambda n: (Step(marks.PICK_IN_HAND, SUBJECT, Amount(n)),),
    )
    add("steps", "discard~ (it / that card / those cards)", constant((Step(marks.DISCARD_IT, SUBJECT),)))
    add("steps", "(choose|pick|select) {n} card~ [(from|in) it] for (it / your opponent) to discard", _picks_a_discard)
    add("steps", "skip~ its next (combat|battle) [phase]", _no_next_combat)
    add("steps", "(move~ [up to] {n} units this turn instead of 3)", partial(_beyond_three, "more_moves"))
    add(
        "steps",
        "(activate~|play~) [up to] {n} enchantments|cards this turn instead of 3",
        partial(_beyond_three, "more_activations"),
    )
    add("steps", "move~ [up to] {n} units (each|per|a) turn [instead of 3]", partial(_each_turn, "more moves"))
    add(
        "steps",
        "(activate~|play~) [up to] {n} enchantments|cards (each|per|a) turn [instead of 3]",
        partial(_each_turn, "more activations"),
    )
    uncounted = "does not count (toward~|against|as) [1 of] your [3] "
    uncounted += "(activations / [enchantment|activation] limit / enchantments) [(each|per|this) turn]"
    add("sentence", f"(this [card] / it) {uncounted}", constant(Ability((Step("more_activations", YOU),))))
    victims = "{n} [of its] [non hero] unit~ [it control~] [of its choice]"
    add("sentence", f"{{who}} (sacrifices|tributes / gives up / must sacrifice|tribute) {victims}", _surrenders)
    add(
        "sentence",
        f"{{who}} (chooses|picks) {victims} and (sends it to [its] grave / sacrifices|tributes it)",
        _surrenders,
    )
    add("price", "{n} card~ [from your hand]", lambda n: Ability(costs=(Step("discard", YOU, Amount(n)),)))
    add("price", "{n} {life} from {who}", lambda n, life, who: Ability(costs=(Step("pay", who, Amount(n)),)))


def _surrenders(who: Who, n: int) -> Ability | None:
    return Ability((Step("surrender", who, Amount(n)),)) if who in (FOES, ANYONE) else None


def _picks_a_discard(n: int) -> Steps:
    return Step(marks.PICK_IN_HAND, SUBJECT, Amount(n)), Step(marks.DISCARD_IT, SUBJECT)


def _no_next_combat() -> Steps:
    return boost("cannot attack", until="its next turn")


def _beyond_three(verb: str, n: int) -> Steps | None:
    return (Step(verb, SUBJECT, Amount(n - 3)),) if n > 3 else None


def _each_turn(trait: str, n: int) -> Steps | None:
    return boost(trait, n - 3) if n > 3 else None
