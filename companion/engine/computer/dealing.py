"""What a game says of its hidden cards, so that the computer can be held to a hand of its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Generic

from ..cards import Card, Deck
from ..chance import Chance
from ..play import Play, S
from ..prompts import Answer, Prompt
from .hands import UNKNOWN, Count, Hand, following

DEALT = "Dealt at random"


class Dealer(Generic[S]):
    """As it stands, it serves a game with no hidden card."""

    def deck(self, play: Play[S], chance: Chance) -> Deck | None:
        """A legal deck of the game's cards, as far as they make one. None if it plays without."""
        return None

    def is_drawn(self, play: Play[S], name: str) -> bool:
        """Whether a card of this name belongs to the pile from which the hand is drawn."""
        return True

    def count(self, play: Play[S], seat: int) -> Count | None:
        return None

    def keeps(self, play: Play[S], seat: int, name: str) -> float:
        """How much it wants a card in its hand. The least wanted is discarded."""
        return 0

    def lays(self, play: Play[S], name: str) -> float:
        """How well a card suits being laid face down. The best suited is laid."""
        return 0

    def permits(self, prompt: Prompt[Any], answer: Answer, seat: int, hand: Hand) -> bool:
        """For an answer that the rules allow, whether this hand does."""
        return True

    def after(self, play: Play[S], seat: int, hand: Hand, answer: Answer) -> Hand:
        """What its own answer does to a hand that the counts will not show. `play` is as it was before."""
        return hand

    def is_turned_up(self, prompt: Prompt[Any]) -> bool:
        """Whether the prompt asks for the next card of a pile, which nobody chooses."""
        return False

    def turn_up(self, prompt: Prompt[Any], hand: Hand, chance: Chance) -> list[Answer]:
        """The answers that show one such card."""
        return [prompt.sample(chance)]

    def new_hand(self, play: Play[S], deck: Deck | None, *, is_real: bool = False) -> Hand:
        counts = deck.counts.items() if deck else ()
        names = sorted(play.cards.find(name).name for name, copies in counts for _ in range(copies))
        pile = tuple(name for name in names if self.is_drawn(play, name))
        return Hand(pile, aside=tuple(name for name in names if name not in pile), is_real=is_real)

    def follow(self, play: Play[S], seat: int, hand: Hand, chance: Chance) -> Hand:
        if (count := self.count(play, seat)) is None:
            return hand
        keeps, lays = partial(self.keeps, play, seat), partial(self.lays, play)
        return following(
            hand,
            count,
            lambda name: 0 if name == UNKNOWN else keeps(name),
            lambda name: 0 if name == UNKNOWN else lays(name),
            chance,
        )


def some_of(cards: Sequence[Card], wanted: int, chance: Chance) -> list[str]:
    """So many at random. A card comes more often than it has copies only if there are too few without."""
    names = [card.name for card in cards for _ in range(min(wanted, max(1, card.copies)))]
    names.sort(key=lambda _: chance.random())
    return [names[at % len(names)] for at in range(wanted if names else 0)]


def deck_of(names: Iterable[str]) -> Deck:
    return Deck(DEALT, dict(Counter(names)))
