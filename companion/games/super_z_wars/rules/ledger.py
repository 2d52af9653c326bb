"""What a player holds (S1, S2)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from companion.engine.actions import Action, CardActionPrompt, Pick, explains
from companion.engine.cards import Card
from companion.engine.errors import Refusal
from companion.engine.events import Reminded

from .. import events
from ..cards import HOLDABLE, LOOKS, SINGULARITY, TRAIT, kind_of, most_copies
from ..state import Ledger, Play, active_player, add, box_for, card_of, cards_in
from ..text.table import City
from ..text.terms import ARRIVES, BUYS, GAINS, HELD
from .slots import CARD, any_card


def _cards_with_room(play: Play) -> list[str]:
    held = play.state.own.cards
    return [name for name, key, most in box_for(play).holdable if held.get(key, 0) < most]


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
        if box_for(play).has_words:
            City(play).announce_of_kind(BUYS, play.state.active, card_of(play, card).key)
        receive(play, play.state.active, card_of(play, card))


class Take(Action, frozen=True):
    """take Overcharge: the card that you drew, when a card's text has you draw one"""

    reveals = True
    card: Annotated[str, Pick(CARD, lambda turn: turn.names, fits=any_card)]

    @explains("card", "S1")
    def is_of_the_kind(turn: "TakePrompt", card: str) -> str:
        return f"{card} cannot be taken now. {turn.text}"

    @staticmethod
    def label(play: Play, turn: "TakePrompt", card: str) -> str:
        return f"{play.player(turn.seat)} draws {card}"

    @staticmethod
    def do(play: Play, turn: "TakePrompt", card: str) -> None:
        receive(play, turn.seat, card_of(play, card))


class TakePrompt(CardActionPrompt):
    key, rule = "take", "S1"
    takes = (Take,)

    def __init__(self, play: Play, seat: int, cards: Sequence[Card], question: str) -> None:
        super().__init__(play, seat)
        self._kinds, self._question = {kind_of(card) for card in cards}, question

    @property
    def text(self) -> str:
        return self._question

    @property
    def names(self) -> list[str]:
        """Worked out afresh, since the card that was drawn may be added to the game only now."""
        box, held = box_for(self.play), self.play.state.ledger(self.seat).cards
        return [name for name, key, most in box.holdable if box.kinds[key] in self._kinds and held.get(key, 0) < most]

    def cards(self) -> list[str]:
        return [name for name in self.names if self.play.cards.get(name)]


def receive(play: Play, seat: int, card: Card) -> None:
    ledger, box, key = play.state.ledger(seat), box_for(play), card.key
    tier = card.number("tier") if box.kinds[key] == TRAIT else 0
    play.tell(events.Gained(play.player(seat), card.name, ledger.cards.get(key, 0), tier))
    if box.has_words:
        City(play).announce_of_kind(GAINS, seat, key)
    give(play, ledger, card)
    if box.plays[key].role == HELD:
        city = City(play)
        city.announce_of_card(ARRIVES, seat, key)
        city.show_by_hand(city.text(key, city.player(seat)))


def give(play: Play, ledger: Ledger, card: Card, copies: int = 1) -> None:
    """A new Trait takes the place of the old one (S1), and The Singularity leaves whoever had it (S2)."""
    box, key = box_for(play), card.key
    kind = box.kinds[key]
    for holder in {SINGULARITY: play.state.ledgers, TRAIT: [ledger]}.get(kind, []):
        for old, _ in cards_in(play, holder.cards, kind):
            del holder.cards[old.key]
            play.tell(events.GaveUp(play.player(holder.seat), old.name))
    add(ledger.cards, key, copies)
    if kind == TRAIT and card.number("tier"):
        ledger.tier = card.number("tier")
    for reminder in box.plays[key].reminders:
        play.tell(Reminded(card.name, reminder))
