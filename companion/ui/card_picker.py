"""A searchable grid of cards to pick from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from companion.cards.search import CardSearch
from companion.engine.cards import Card
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import Game

from .card_views import CardTile
from .dialogs import MAX_BODY, Dialog
from .long_list import LongList
from .theme import MUTED, TARGET
from .widgets import Action, Column, Entry, PushButton, Row, Text


class CardPicker(Column):
    def __init__(
        self,
        game: Game[Any],
        columns: int,
        pick: Callable[[Card], object],
        badge: Callable[[Card], str] | None = None,
        create: Action | None = None,
    ) -> None:
        """`create` gets a button beside what is typed, since the keyboard covers the foot of the screen."""
        self._game, self._cards, self._barred = game, list[Card](), frozenset[str]()
        self._search = CardSearch([])
        self.entry = Entry(hint="Search")

        def tile(card: Card) -> CardTile:
            marks = ("" if game.schema.explain(card).is_understood else BY_HAND_MARK) + (badge(card) if badge else "")
            return CardTile(game.face(card), partial(pick, card), marks, card.name in self._barred)

        self.grid = LongList[Card](tile, 50, columns)
        self._nothing = Text("No card has that name.", colour=MUTED, align="center", height=60)
        self._top = Row(self.entry, height=TARGET)
        self._create = PushButton("New card", create, size=15, width=90)
        super().__init__(self._top, self.grid)
        self.entry.bind(text=lambda *_: self._filter())

    def offer(self, cards: Sequence[Card], barred: frozenset[str] = frozenset()) -> None:
        """The barred ones are dimmed, and can still be picked."""
        if (list(cards), barred) != (self._cards, self._barred):
            self._barred = barred
            self._cards, self._search = list(cards), CardSearch(cards, self._game.schema.kind_field)
            self._filter()

    def reset(self) -> None:
        self.entry.text, self.entry.focus = "", False

    def _filter(self) -> None:
        found = self._search.find(self.entry.text)
        self.grid.show(found)
        if self._create.parent and not self.entry.text:
            self._top.remove_widget(self._create)
        elif self._create.action and self.entry.text and not self._create.parent:
            self._top.add_widget(self._create)
        if found and self._nothing.parent:
            self.remove_widget(self._nothing)
        elif not found and not self._nothing.parent:
            self.add_widget(self._nothing, index=1)


def ask_card(title: str, game: Game[Any], cards: Sequence[Card], take: Callable[[Card], object]) -> None:
    picker = CardPicker(game, 4, lambda card: dialog.then(partial(take, card))())
    picker.offer(cards)
    dialog = Dialog(title, picker, 740, MAX_BODY, at_top=True)
