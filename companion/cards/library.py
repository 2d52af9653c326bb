"""One game's cards and decks: the players' own, in front of the starter set."""

import sys
from contextlib import suppress
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from companion.engine.cards import Card, Catalog, Deck
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.words import did_you_mean, fold, shorten
from companion.store import Store
from companion.store.damage import Damaged
from companion.store.pictures import Box, Picture

from .pictures import art_of, for_keeping

if TYPE_CHECKING:
    from PIL.Image import Image

Which = Literal["all", "own", "starter"]
STARTER_FOOTNOTE = "unofficial starter card"
"""It is printed on a starter card that has not been changed."""


@cache
def starter_cards(game: Game[Any]) -> tuple[Card, ...]:
    # Imported late, since a stored game has its cards with it and starts without reading a sheet.
    from .rows import read_cards
    from .sheets import find_table, read_grids

    package = sys.modules[type(game).__module__].__package__
    assert package is not None
    with resources.as_file(resources.files(package) / "starter.csv") as path:
        reading = read_cards(find_table(read_grids(path, game.schema)[0], game.schema), game.schema)
    assert not reading.problems, reading.problems
    return (*reading.cards.values(), *(game.plans.starter_cards(game.schema) if game.plans else ()))


class Library:
    def __init__(self, store: Store, game: Game[Any]) -> None:
        self.store, self.game = store, game

    def starter(self) -> tuple[Card, ...]:
        return starter_cards(self.game)

    def own(self) -> list[Card]:
        return self.store.cards.of_game(self.game.id)

    def cards(self, which: Which = "all") -> list[Card]:
        """The players' own come first, and hide a starter card of the same name."""
        own = self.own() if which != "starter" else []
        taken = {card.key for card in own}
        return own + [card for card in self.starter() if which != "own" and card.key not in taken]

    def find(self, name: str) -> Card | None:
        return self.store.cards.find(self.game.id, name) or Catalog(self.starter()).get(name)

    def save(self, card: Card, was: str | None = None) -> None:
        """Store a card. `was` is its name until now, or None for a new card. Tags, decks and XP follow a rename."""
        store, game = self.store, self.game.id
        with store.database.transaction():
            if (was is None or fold(was) != card.key) and store.cards.find(game, card.name):
                raise Problem(f"You already have a card called {card.name}.")
            if was is not None and was != card.name:
                self._check_pasts(was, card)
                store.cards.rename(game, was, card.name)
                store.tags.rename(game, was, card.name)
                if self.game.campaign:
                    store.rosters.rename(game, was, card.name)
                for deck in store.decks.of_game(game):
                    counts: dict[str, int] = {}
                    for name, copies in deck.counts.items():
                        name = card.name if fold(name) in (fold(was), card.key) else name
                        counts[name] = counts.get(name, 0) + copies
                    store.decks.save(game, Deck(deck.name, counts))
            store.cards.save(game, [card])

    def _check_pasts(self, was: str, card: Card) -> None:
        """A renamed character may take over a deleted card's past, if it has none of its own to put in its place."""
        if not self.game.campaign or fold(was) == card.key:
            return
        from .carrying import Carrier

        pasts = Carrier(self.store, self.game.id, self.game.campaign, {}).with_a_past()
        if card.key in pasts and (fold(was) in pasts or self.find(card.name)):
            raise Problem(f"{card.name} has a past of its own in the roster, which would be lost. Choose another name.")

    def delete(self, name: str) -> None:
        with self.store.database.transaction():
            self.store.cards.delete(self.game.id, name)
            if self.find(name) is None:
                self.store.tags.forget(self.game.id, name)

    def picture(self, name: str) -> bytes | None:
        """As a JPEG, whole."""
        kept = self.store.pictures.find(self.game.id, name)
        return kept.jpeg if kept else None

    def kept_picture(self, name: str) -> Picture | None:
        """With where its art is. A damaged one counts as none, and the next backup names it."""
        with suppress(Damaged):
            return self.store.pictures.find(self.game.id, name)
        return None

    def art(self, name: str) -> bytes | None:
        """What tiles and figures show, as a JPEG: the picture, or the art from it if it is of a whole card."""
        kept = self.store.pictures.find(self.game.id, name)
        return art_of(kept) if kept else None

    def picture_digests(self) -> dict[str, str]:
        """By the key of each card that has a picture. A digest changes with the picture, and with its art."""
        return self.store.pictures.digests(self.game.id)

    def keep_picture(self, name: str, image: "Image", art: Box | None = None) -> None:
        """`art` is given for a picture of a whole card, and says where on it the art is."""
        self.store.pictures.save(self.game.id, name, for_keeping(image, art))

    def set_picture(self, name: str, picture: Picture | None) -> None:
        """One that is scaled down already, or none."""
        if picture:
            self.store.pictures.save(self.game.id, name, picture)
        else:
            self.drop_picture(name)

    def drop_picture(self, name: str) -> None:
        self.store.pictures.delete(self.game.id, name)

    def decks(self) -> list[Deck]:
        """The players' own come first, and hide a starter deck of the same name."""
        own = self.store.decks.of_game(self.game.id)
        taken = {fold(deck.name) for deck in own}
        return own + [deck for deck in self.game.starter_decks if fold(deck.name) not in taken]

    def delete_deck(self, name: str) -> None:
        if all(fold(deck.name) != fold(name) for deck in self.store.decks.of_game(self.game.id)):
            raise Problem(f"{name} is a starter deck, which cannot be deleted.")
        self.store.decks.delete(self.game.id, name)

    def cards_of(self, deck: Deck) -> list[Card]:
        """The deck's cards, each with the deck's number of copies."""
        known = Catalog(self.cards())
        return [replace(known.find(name), copies=copies) for name, copies in deck.counts.items()]

    def deck(self, name: str) -> Deck:
        decks = {fold(deck.name): deck for deck in self.decks()}
        if fold(name) not in decks:
            raise Problem(
                f"There is no deck “{shorten(name)}”.{did_you_mean(name, [deck.name for deck in decks.values()])}"
            )
        return decks[fold(name)]
