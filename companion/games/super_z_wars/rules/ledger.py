"""What a player holds (S1, S2)."""

from collections.abc import Iterator
from typing import Annotated

from companion.engine.actions import Action, Pick, explains
from companion.engine.cards import Card
from companion.engine.errors import Refusal
from companion.engine.events import Reminded

from .. import events
from ..box import box_of
from ..cards import HOLDABLE, LOOKS, SINGULARITY, TRAIT, kind_of, most_copies
from ..state import Ledger, Play, active_player, add, card_of, cards_in
from .slots import CARD, any_card


def _cards_with_room(play: Play) -> list[str]:
    held = play.state.own.cards
    return [name for name, key, most in box_of(play.cards).holdable if held.get(key, 0) < most]


class Gain(Action, frozen=True):
    """gain armor: put a card in your ledger, by name or as armor, momentum, weapon, chip, singularity, nuke, move"""

    synonyms, weight = ("buy",), 14
    card: Annotated[str, Pick(CARD, _cards_with_room, fits=any_card)]

    @explains("card", "S1")
    def has_room(play: Play, card: str) -> Iterator[Refusal]:
        gained = card_of(play, card)
        kind = kind_of(gained)
        if kind in HOLDABLE:
            why = f"{active_player(play)} has {card} already, and a ledger holds {most_copies(gained)} at most."
            yield Refusal("S2" if kind == SINGULARITY else "S1", why)
        else:
            yield Refusal("S1", f"{card} is of the kind {LOOKS[kind][0]}, which no ledger holds.")

    @staticmethod
    def label(play: Play, card: str) -> str:
        return f"{active_player(play)} gains {card}"

    @staticmethod
    def do(play: Play, card: str) -> None:
        gained, ledger = card_of(play, card), play.state.own
        tier = gained.number("tier") if kind_of(gained) == TRAIT else 0
        play.tell(events.Gained(active_player(play), card, ledger.cards.get(gained.key, 0), tier))
        give(play, ledger, gained)


def give(play: Play, ledger: Ledger, card: Card, copies: int = 1) -> None:
    """A new Trait takes the place of the old one (S1), and The Singularity leaves whoever had it (S2)."""
    box = box_of(play.cards)
    kind = box.kinds[card.key]
    for holder in {SINGULARITY: play.state.ledgers, TRAIT: [ledger]}.get(kind, []):
        for old, _ in cards_in(play, holder.cards, kind):
            del holder.cards[old.key]
            play.tell(events.GaveUp(play.player(holder.seat), old.name))
    add(ledger.cards, card.key, copies)
    if kind == TRAIT and card.number("tier"):
        ledger.tier = card.number("tier")
    for reminder in box.reminders[card.key]:
        play.tell(Reminded(card.name, reminder))
