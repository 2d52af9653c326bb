"""How a line names a card, a group of Zombies or another player."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS, CardName, Kind, SeatMark
from companion.engine.cards import Card
from companion.engine.errors import Unreadable
from companion.engine.notation import keyword, quote, read_seat, seat_mark, spell_past_seat
from companion.engine.words import fold

from ..cards import COMPONENT_CARD, STANDARD
from ..state import Play, card_of
from .targets import Group, in_order

AND = "+"
_SHORT_NAMES = STANDARD | {"armour": STANDARD["armor"], "chips": STANDARD["chip"], "moves": STANDARD["move"]}
_SHORT_NAMES |= dict.fromkeys(("component", "components"), COMPONENT_CARD)


def read_card(play: Play, words: Sequence[str]) -> Card:
    name = " ".join(words)
    short = _SHORT_NAMES.get(fold(name))
    return play.cards.get(name) or card_of(play, short.name if short else name)


@lru_cache(maxsize=1024)
def written(name: str) -> str:
    return quote(name) if AND in name.split() else spell_past_seat(name)


def any_card() -> bool:
    """For a slot's `fits`: a wrong card is played too, so that its refusal can teach."""
    return True


class CardOrShortName(CardName):
    def read(self, play: Play, words: Sequence[str]) -> str:
        return read_card(play, words).name

    def write(self, value: str) -> str:
        return written(value)


class ZombieGroup(Kind):
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play, words: Sequence[str]) -> Group:
        name, players = " ".join(words), play.setup.players
        if seat_mark(words[0]) is not None or (fold(name) in map(fold, players) and not play.cards.get(name)):
            raise Unreadable(f"{play.player(read_seat(words, players))} is a player, and no Zombie.")
        names: list[list[str]] = [[]]
        for word in words:
            if keyword(word) == AND:
                names.append([])
            else:
                names[-1].append(word)
        if not all(names):
            raise Unreadable(f"A {AND} goes between the names of two Zombies.")
        return in_order(read_card(play, each) for each in names)

    def write(self, value: Group) -> str:
        return f" {AND} ".join(map(written, value))

    def at(self, turn: Any, spot: str) -> Group | None:
        """A scan attacks one Zombie, which others may then join."""
        return (name,) if (name := CARD.at(turn, spot)) else None


class SeatOrName(SeatMark):
    words = ANY_NUMBER_OF_WORDS


CARD, GROUP, PLAYER = CardOrShortName(), ZombieGroup(), SeatOrName()
