"""What a card's text asks its owner to choose."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from companion.engine.effects import Clause, Term

from .vocabulary import CHOSEN_PORTALS, CHOSEN_SPILS, FROM_A_PILE, sort_of

_WANTED = {
    "own": "one of your {}Spils",
    "friend": "another of your {}Spils",
    "foe": "an enemy {}Spil",
    "spil": "a {}Spil",
    "near_foe": "an adjacent enemy Spil",
    "attacking": "the attacking Spil",
    "foe_portal": "an enemy Portal",
    "own_portal": "one of your Portals",
    "card": "a card",
    "command": "a Command",
    "slash": "a Slash",
}
_PILES = {"reclaim": "your Banish", "purge": "the enemy's Abyss"}


class Need(Struct, frozen=True):
    sort: Literal["thing", "card", "hex"]
    clause: Clause
    target: Term

    @property
    def what(self) -> str:
        if self.sort == "hex":
            return "an empty hex of your lands"
        sort, _, most = self.target.id.partition(" ")
        words = _WANTED[sort].format(f"{self.target.kind.title()} ".lstrip())
        if most:
            words += f" with {most} or less Power"
        return f"{words} in {_PILES.get(self.clause.action, 'your Abyss')}" if self.sort == "card" else words


def needs_of(clause: Clause) -> list[Need]:
    if clause.target is None or clause.same_target:
        return []
    if clause.action in FROM_A_PILE:
        card = Need("card", clause, clause.target)
        return [card, Need("hex", clause, clause.target)] if clause.action == "revive" else [card]
    return [Need("thing", clause, clause.target)] if sort_of(clause.target) in (*CHOSEN_SPILS, *CHOSEN_PORTALS) else []


def needs(clauses: Iterable[Clause]) -> tuple[Need, ...]:
    return tuple([need for clause in clauses for need in needs_of(clause)])
