"""What the roster carries into a new game, at a cost that does not grow with the campaign.

All but the last few games are summed up in a checkpoint. It is only ever a short cut: one that no longer agrees with
the games that it covers, or with a character's card, is thrown away and made again from the journals.
"""

import hashlib
from collections.abc import Mapping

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
            checkpoint = self._store.profiles.find(self._name, Checkpoint)
            is_sound = checkpoint.seal == self._seal(checkpoint.through, checkpoint.deeds)
            if not (is_sound and self._fits(deeds := self._after(checkpoint))):
                deeds = self._after(checkpoint := Checkpoint())
            if (newest := self._store.rosters.newest_game()) - checkpoint.through > 2 * RECENT:
                self._move_on(checkpoint, newest - RECENT)
        pasts = {key: card for key, card in self._characters.items() if key in deeds}
        return {key: self._campaign.carried(card, _plain(deeds[key])) for key, card in pasts.items()}

    def _after(self, checkpoint: Checkpoint, through: int | None = None) -> Deeds:
        rosters, switch = self._store.rosters, self._campaign.switch
        return rosters.deeds(self._game, switch, so_far=checkpoint.deeds, after=checkpoint.through, through=through)

    def _fits(self, deeds: Deeds) -> bool:
        """A card's rank, say, decides what its deeds come to."""
        heads = ((key, each[0]) for key, each in deeds.items() if each and key in self._characters)
        return all(head.what != _SUMMED_FOR or head.detail == self._card_digest(key) for key, head in heads)

    def _move_on(self, checkpoint: Checkpoint, through: int) -> None:
        deeds = {key: self._summed(key, each) for key, each in self._after(checkpoint, through).items()}
        self._store.profiles.keep(self._name, Checkpoint(through, deeds, self._seal(through, deeds)))

    def _summed(self, key: str, deeds: list[Deed]) -> list[Deed]:
        """Without the card that it was summed for, it keeps only a head that fits no card."""
        if key not in self._characters or not self._fits({key: deeds}):
            return [Deed(key, _SUMMED_FOR)]
        head = Deed(key, _SUMMED_FOR, detail=self._card_digest(key))
        return [head, *self._campaign.summed(self._characters[key], _plain(deeds))]

    def _card_digest(self, key: str) -> str:
        return _digest(self._characters[key].values)

    def _seal(self, through: int, deeds: Deeds) -> str:
        return _digest(EDITION, through, deeds, self._store.rosters.fingerprint(self._game, through))


def _plain(deeds: list[Deed]) -> list[Deed]:
    return [deed for deed in deeds if deed.what != _SUMMED_FOR]
