"""Asks, in the middle of a game, which card a new tag is on, or which card the camera has seen."""

from collections.abc import Callable
from functools import partial

from companion.engine.cards import Card
from companion.engine.prompts import CardPrompt
from companion.table.scans import Question
from companion.table.table import Table

from .. import theme
from ..card_picker import CardPicker
from ..dialogs import MAX_BODY, Dialog
from ..seen_card import SeenCard
from ..widgets import Action, Column, PushButton, Row


class TagQuestion(Dialog):
    def __init__(
        self, table: Table, name: Callable[[Card | None], None], create: Callable[[str], None], ignore: Action
    ) -> None:
        """`name` takes None if the question is passed up, and `create` takes what has been typed."""
        self.about, question = table.draft.unknown_tag, table.question() or Question()

        def create_as_typed() -> None:
            create(picker.entry.text)

        picker = CardPicker(table.game, 3 if question.picture else 4, name, create=create_as_typed)
        # The cards that could be shown now come first, since it is most likely one of them.
        likely = question.likely or (table.prompt.cards() if isinstance(table.prompt, CardPrompt) else [])
        picker.offer(list(table.cards), first={table.cards.find(name).name for name in likely})
        new_card = PushButton("It is a new card", create_as_typed, icon="plus")
        body = Column(picker, new_card)
        if question.picture:
            seen = Column(SeenCard(question.picture), width=110 if theme.is_upright else 170)
            no_card = PushButton("Never ask about this", ignore, icon="eye-off-outline")
            body.hold(Row(seen, picker), Row(new_card, no_card, height=theme.TARGET))
        super().__init__(question.text, body, 740, MAX_BODY, at_top=True)
        self.on_close = partial(name, None)

    def withdraw(self) -> None:
        self.on_close = None
        self.close()
