"""Makes a card's effect of what players did for it by hand, where the language can say that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..language.meaning import ByHand
from ..language.plain import Plain
from ..words import as_a_start
from .bonuses import Bonuses
from .records import Due, Happening, Thing


class Done(NamedTuple):
    verb: str
    thing: Thing | None
    amount: int


_ORDERS = {
    "damage": "deal {amount} damage to {who}",
    "heal": "heal {who} for {amount}",
    "exhaust": "exhaust {who}",
    "defeat": "destroy {who}",
    "draw": "draw {amount} cards",
}
_OWN_MOMENTS = {
    ("attack", "actor"): "When this attacks",
    ("attack", "target"): "When this is attacked",
    ("hit", "actor"): "When this hits",
    ("enter", "target"): "When this enters play",
    ("defeat", "target"): "When this is defeated",
}


def lesson(table: Bonuses[Any], due: Due, passage: ByHand, done: Sequence[Done]) -> tuple[str, str] | None:
    """The effect as a card would print it, and in our own words. None unless it is read back as understood."""
    if not done or any(each.verb not in (*_ORDERS, "sum") for each in done):
        return None
    is_target = _party(due.happening, due.text.this) == "target"
    lines = [table.words_for_sum(each.amount, is_target=is_target) for each in done if each.verb == "sum"]
    orders, last = [], None
    for each in (each for each in done if each.verb != "sum"):
        assert each.thing is not None
        who = _who(due, each.thing, last)
        orders.append(_ORDERS[each.verb].format(amount=each.amount, who=who))
        last = each.thing if who.startswith("a ") or who == "it" else None
    if orders:
        if (opening := _opening(table, due, passage)) is None:
            return None
        lines.append(f"{opening}{', then '.join(orders)}.")
    words = "\n".join(as_a_start(line) for line in lines)
    reading = table.reader.read(words, due.text.card, due.text.role)
    if reading.by_hand:
        return None
    return words, " ".join(map(Plain(table.reader.lexicon).ability, reading.abilities))


def _party(happening: Happening | None, thing: Thing | None) -> str:
    parties = {"actor": happening.actor, "target": happening.target} if happening else {}
    return next((name for name, party in parties.items() if party and thing and party.id == thing.id), "")


def _who(due: Due, thing: Thing, last: Thing | None) -> str:
    this = due.text.this
    if this and this.id == thing.id:
        return "this"
    if last and last.id == thing.id:
        return "it"
    if party := _party(due.happening, thing):
        return "the attacker" if party == "actor" else "the target"
    return "a friend" if thing.seat == due.text.seat else "a foe"


def _opening(table: Bonuses[Any], due: Due, passage: ByHand) -> str | None:
    """Its own trigger if that was understood, or else the moment at which it was shown."""
    if passage.opening:
        return f"{passage.opening}, "
    name = f"{passage.name}: " if passage.name else ""
    if due.happening is None:
        return name
    moment = _OWN_MOMENTS.get((due.happening.event, _party(due.happening, due.text.this)))
    return moment and f"{name}{moment}, "
