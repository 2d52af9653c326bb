"""Giving a player cards (S1, S2), and what the cards that are held allow (S16)."""

from companion.engine.cards import Card
from companion.engine.events import Reminded

from . import events
from .box import box_of
from .cards import SINGULARITY, TRAIT, kind_of, reminders
from .state import Ledger, Play, add, cards_in


def give(play: Play, ledger: Ledger, card: Card, copies: int = 1) -> None:
    """A new Trait takes the place of the old one, and The Singularity leaves whoever had it."""
    kind = kind_of(card)
    for holder in {SINGULARITY: play.state.ledgers, TRAIT: [ledger]}.get(kind, []):
        for old, _ in cards_in(play, holder.cards, kind):
            del holder.cards[old.key]
            play.tell(events.GaveUp(play.player(holder.seat), old.name))
    add(ledger.cards, card.key, copies)
    if kind == TRAIT and card.number("tier"):
        ledger.tier = card.number("tier")
    for reminder in reminders(card):
        play.tell(Reminded(card.name, reminder))


def second_chance(play: Play, ledger: Ledger) -> Card | None:
    """The card that lets this player attack after a defeat."""
    box = box_of(play.cards)
    return next((box.known[key] for key in ledger.cards if key in box.persistent), None)


def is_banned(play: Play) -> bool:
    return play.state.beaten and not second_chance(play, play.state.own)
