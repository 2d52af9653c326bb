"""What the roster carries into a new game, at a cost that does not grow with the campaign.

All but the last few games are summed up in a checkpoint. It is only ever a short cut: one that no longer agrees with
the games that it covers, or with a character's card, is thrown away and made again from the journals.
"""

import hashlib
from collections.abc import Iterable, Mapping

from msgspec import Struct, json

from companion.engine.campaign import Campaign
from companion.engine.cards import Card
from companion.engine.events import Deed
from companion.engine.play import EDITION
from companion.store import Store
from companion.store.rosters import Deeds

RECENT = 8
"""This many games stay outside the checkpoint, so that undoing or deleting one of them leaves it standing."""
_SUMMED_FOR = "summed for"
"""Heads each summary, with a digest of the card that it holds for. As a deed, it follows a rename."""


class Checkpoint(Struct, frozen=True):
    through: int = 0
    """The number of the last game that it covers."""
    deeds: Deeds = {}
    seal: str = ""


def _digest(*values: object) -> str:
    return hashlib.blake2b(json.encode(values), digest_size=12).hexdigest()


class Carrier:
    def __init__(self, store: Store, game: str, campaign: Campaign, characters: Mapping[str, Card]) -> None:
        self._store, self._game, self._campaign, self._characters = store, game, campaign, characters
        self._name = f"the {game} roster's checkpoint"

    def carried(self) -> dict[str, str]:
        """By the key of each character that has a past."""
        with self._store.database.transaction():
            kept = self._sound_checkpoint()
            if kept and self._fits(deeds := self._after(kept)):
                self._moved_on(kept)
            else:
                deeds = self._after(self._moved_on(Checkpoint()))
        pasts = {key: card for key, card in self._characters.items() if key in deeds}
        return {key: self._campaign.carried(card, _plain(deeds[key])) for key, card in pasts.items()}

    def with_a_past(self) -> set[str]:
        """By their keys, whether or not the library has such a card. It leaves the checkpoint as it is."""
        deeds = self._after(self._sound_checkpoint() or Checkpoint())
        return {key for key, each in deeds.items() if each}

    def _sound_checkpoint(self) -> Checkpoint | None:
        kept = self._store.profiles.find(self._name, Checkpoint)
        return kept if kept.seal == self._seal(kept.through, kept.deeds) else None

    def _after(self, checkpoint: Checkpoint, through: int | None = None) -> Deeds:
        rosters, switch = self._store.rosters, self._campaign.switch
        return rosters.deeds(self._game, switch, so_far=checkpoint.deeds, after=checkpoint.through, through=through)

    def _fits(self, deeds: Deeds) -> bool:
        """A card's rank, say, decides what its deeds come to."""
        heads = ((card, deeds[key][0]) for key, card in self._characters.items() if deeds.get(key))
        return all(head.what != _SUMMED_FOR or head.detail == _digest(card.values) for card, head in heads)

    def _moved_on(self, checkpoint: Checkpoint) -> Checkpoint:
        """Only now and then, since it takes a write."""
        through = self._store.rosters.newest_game() - RECENT
        if through - checkpoint.through <= RECENT:
            return checkpoint
        covered = self._after(checkpoint, through)
        cards = self._cards_today(covered, through)
        deeds = {key: self._summed(key, cards.get(key), each) for key, each in covered.items()}
        checkpoint = Checkpoint(through, deeds, self._seal(through, deeds))
        self._store.profiles.keep(self._name, checkpoint)
        return checkpoint

    def _cards_today(self, keys: Iterable[str], through: int) -> dict[str, Card]:
        """By the keys that they had after that game. Some may have been renamed since."""
        traced = self._after(Checkpoint(through, {key: [Deed(key, _SUMMED_FOR)] for key in keys}))
        heads = ((card, traced[key][0]) for key, card in self._characters.items() if traced.get(key))
        return {head.character: card for card, head in heads if head.what == _SUMMED_FOR}

    def _summed(self, key: str, card: Card | None, deeds: list[Deed]) -> list[Deed]:
        """With its card deleted, it keeps only a head that fits no card."""
        if card is None:
            return [Deed(key, _SUMMED_FOR)]
        return [Deed(key, _SUMMED_FOR, detail=_digest(card.values)), *self._campaign.summed(card, _plain(deeds))]

    def _seal(self, through: int, deeds: Deeds) -> str:
        return _digest(EDITION, through, deeds, self._store.rosters.fingerprint(self._game, through))


def _plain(deeds: list[Deed]) -> list[Deed]:
    return [deed for deed in deeds if deed.what != _SUMMED_FOR]
