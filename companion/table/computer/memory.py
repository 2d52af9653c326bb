"""The computer's hands, and which moves were its own. They are stored beside the journal, which holds no secret."""

import random
import secrets
from functools import cached_property
from typing import Any

from msgspec import Struct

from companion.engine.computer.hands import Hand
from companion.engine.journal import lineage
from companion.engine.session import Session
from companion.store import Store

from .seating import deck_for, tactics_of

Hands = dict[int, Hand]


class _Kept(Struct):
    secret: str = ""
    """What its shuffles and whims come from."""
    hands: dict[int, Hands] = {}
    """By the entry after which they stood so. An entry that changed nothing has none."""
    moves: set[int] = set()


class Memory:
    def __init__(self, store: Store, game: int, session: Session[Any], seed: str | None) -> None:
        self._profiles, self._key, self._session, self._seed = store.profiles, f"computer/{game}", session, seed
        self._stood: dict[int, Hands] = {}

    @cached_property
    def _kept(self) -> _Kept:
        kept = self._profiles.find(self._key, _Kept)
        kept.secret = kept.secret or (secrets.token_hex(16) if self._seed is None else self._seed)
        return kept

    def chance(self, *purpose: object) -> random.Random:
        """The same again after an undo or a resume. The built-in roller never has one of these seeds."""
        return random.Random("/".join(map(str, ["computer", self._kept.secret, *purpose])))

    def was_its_move(self, seq: int) -> bool:
        return seq in self._kept.moves

    def hands(self) -> Hands:
        """As the game stands. If the power went between a line and its hand, the hand catches up here."""
        if (head := self._session.last.head) not in self._stood:
            self.follow()
        return self._stood[head]

    def follow(self, changed: Hands | None = None, *, is_its_move: bool = False) -> None:
        """Brings the hands up to the head of the journal, with those that have been `changed` in their place."""
        session, kept = self._session, self._kept
        dealer, before = tactics_of(session.game).dealer, self.last_known()
        hands = {
            seat: dealer.follow(session.match.play, seat, hand, self.chance("draw", seat, len(hand.pile)))
            for seat, hand in ((before or self._dealt()) | (changed or {})).items()
        }
        self._stood[session.last.head] = hands
        if hands != before:
            kept.hands[session.last.head] = hands
        if is_its_move:
            kept.moves.add(session.last.seq)
        if hands != before or is_its_move:
            self._profiles.keep(self._key, kept)

    def last_known(self) -> Hands | None:
        """At the head of the journal, or before it if its line has not been followed yet."""
        for entry in lineage(self._session.journal, self._session.last.head):
            if hands := self._stood.get(entry.seq) or self._kept.hands.get(entry.seq):
                return hands
        return None

    def _dealt(self) -> Hands:
        game, play = self._session.game, self._session.match.play
        return {
            seat: tactics_of(game).dealer.new_hand(
                play, deck_for(game, play, seat, self.chance("deck", seat), game.starter_decks), is_real=each.real_deck
            )
            for seat, each in play.setup.computers.items()
        }
