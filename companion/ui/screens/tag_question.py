"""Asks, in the middle of a game, which card a new tag is on."""

from collections.abc import Callable
from functools import partial

from companion.engine.cards import Card
from companion.engine.prompts import CardPrompt
from companion.table.table import Table

from ..card_picker import CardPicker
from ..dialogs import MAX_BODY, Dialog
from ..widgets import Column, PushButton


class TagQuestion(Dialog):
    def __init__(self, table: Table, name: Callable[[Card | None], None], create: Callable[[str], None]) -> None:
        """`name` takes None if the question is passed up, and `create` takes what has been typed."""

        def create_as_typed() -> None:
            create(picker.entry.text)

        picker = CardPicker(table.game, 4, name, create=create_as_typed)
        # The cards that could be shown now come first, since it is most likely one of them.
        likely = table.prompt.cards() if isinstance(table.prompt, CardPrompt) else []
        picker.offer(list(table.cards), first={table.cards.find(name).name for name in likely})
        body = Column(picker, PushButton("It is a new card", create_as_typed, icon="plus"))
        super().__init__("Which card has this new tag?", body, 740, MAX_BODY, at_top=True)
        self.on_close = partial(name, None)

    def withdraw(self) -> None:
        self.on_close = None
        self.close()
