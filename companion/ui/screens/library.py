"""A game's cards, and the way to everything that is done with them."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.cards.exporting import export_cards
from companion.cards.games import all_games
from companion.cards.library import Library
from companion.cards.roster import Roster
from companion.engine.cards import Card
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import Game
from companion.engine.plans import Plans
from companion.engine.words import count, fold

from ..card_picker import CardPicker
from ..card_views import LargeCard, reading_of
from ..dialogs import Dialog, choose
from ..theme import MUTED
from ..widgets import Action, Column, PushButton, Row, Scroll, Text
from .base import Host, Screen
from .board_editor import BoardEditor
from .card_editor import CardEditor
from .decks import DecksScreen
from .importer import choose_sheet_file
from .roster import RosterScreen
from .tagging import TaggingScreen


class LibraryScreen(Screen):
    def __init__(self, app: Host, library: Library) -> None:
        super().__init__(app)
        self.library = library

    def build(self) -> Widget:
        app, library = self.app, self.library
        self._own = {card.key for card in library.own()}
        self._tagged = Counter(fold(link.card) for link in app.store.tags.of_game(library.game.id))
        picker = CardPicker(library.game, 4, self._show, lambda card: "◉" if self._tagged[card.key] else "")
        picker.offer(library.cards())
        actions = Column(
            PushButton("Import a sheet", partial(choose_sheet_file, self, library), primary=True),
            PushButton("New card", partial(self._edit, None)),
            PushButton("Tag cards", partial(self._choose_set, "Tag which cards?", self._tag)),
            PushButton("Decks", (lambda: app.open(DecksScreen(app, library))) if library.game.deck_size else None),
            PushButton("Print cards", partial(self._choose_set, "Print which cards?", self._print)),
            PushButton("Export", self._export),
            Text(
                f"{count(len(self._own), 'card')} of your own, then the unofficial starter set. ◉ has a tag. "
                f"{BY_HAND_MARK} is played by hand.",
                13,
                MUTED,
                wrap=True,
            ),
            width=160,
        )
        games = [(game.title, partial(self._switch, game)) for game in all_games()]
        above = [PushButton("Other game", partial(choose, "Cards of", games), width=160)] if games[1:] else []
        if plans := library.game.plans:
            above.insert(0, PushButton(f"{plans.noun.capitalize()} editor", partial(self._boards, plans), width=130))
        if library.game.campaign:
            above.insert(0, PushButton("Roster", lambda: app.open(RosterScreen(app, Roster(library))), width=100))
        return self.page(f"{library.game.title} cards", Row(picker, actions), actions=above)

    def _switch(self, game: Game[Any]) -> None:
        self.library = Library(self.app.store, game)
        self.app.redraw()

    def _show(self, card: Card) -> None:
        game, own, buttons = self.library.game, card.key in self._own, Column(width=210)
        reading = reading_of(game.schema.explain(card))
        dialog = Dialog(
            "Your card" if own else "Starter card",
            Row(LargeCard(game.face(card)), *([Scroll(*reading)] if reading else []), buttons, gap=12),
            760 if reading else 480,
            322,
        )
        delete = partial(
            choose, f"Delete {card.name}?", [("Delete it. Stored games keep their copy.", partial(self._delete, card))]
        )
        buttons.hold(
            Text(f"{count(card.copies, 'copy', 'copies')}, {self._tagged[card.key]} tagged", 16, MUTED),
            PushButton("Edit", dialog.then(partial(self._edit, card))),
            PushButton(
                "Tag, or replace a tag",
                dialog.then(lambda: self.app.open(TaggingScreen(self.app, self.library, [card], replacing=True))),
            ),
            PushButton("Delete", dialog.then(delete) if own else None),
        )

    def _boards(self, plans: Plans) -> None:
        boards = [card for card in self.library.cards() if plans.plan_of(card)]
        options: list[tuple[str, Action]] = [(f"A new {plans.noun}", partial(self._edit, None, board=True))]
        choose(f"Edit which {plans.noun}?", options + [(card.name, partial(self._edit, card)) for card in boards])

    def _edit(self, card: Card | None, board: bool = False) -> None:
        def save(edited: Card) -> None:
            self.library.save(edited, was=card.name if card else None)
            self.app.back()

        game = self.library.game
        if game.plans and (board or (card and game.plans.plan_of(card))):
            self.app.open(BoardEditor(self.app, game.plans, game.schema, save, card))
        else:
            self.app.open(CardEditor(self.app, self.library, save, card))

    def _delete(self, card: Card) -> None:
        self.library.delete(card.name)
        self.app.redraw()

    def _choose_set(self, title: str, then: Callable[[Sequence[Card]], None]) -> None:
        library = self.library
        options: list[tuple[str, Action]] = [("My cards", lambda: then(library.own()))] if self._own else []
        options.append(("The starter set", lambda: then(library.starter())))
        options += [
            (f"Deck: {deck.name}", partial(lambda each: then(library.cards_of(each)), deck)) for deck in library.decks()
        ]
        choose(title, options)

    def _tag(self, cards: Sequence[Card]) -> None:
        self.app.open(TaggingScreen(self.app, self.library, cards))

    def _print(self, cards: Sequence[Card]) -> None:
        from companion.reports.cards_pdf import cards_as_pdf

        name = f"{self.library.game.id}-cards.pdf"
        self.with_paper(lambda paper: self.save_file(name, partial(cards_as_pdf, self.library, cards, paper)))

    def _export(self) -> None:
        game = self.library.game

        def option(label: str, name: str, cards: Sequence[Card], suffix: str) -> tuple[str, Action]:
            content = partial(export_cards, game.schema, cards, suffix)
            return f"{label} ({suffix})", partial(self.save_file, f"{game.id}-{name}{suffix}", content)

        sets = [("My cards", "cards", self.library.own())] if self._own else []
        sets.append(("A blank template", "template", []))
        choose("Export", [option(*each, suffix) for each in sets for suffix in (".xlsx", ".csv")])
