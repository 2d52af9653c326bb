"""Card text under a header that says when it happens, such as "Ability"."""

import re
from collections.abc import Iterator, Sequence

from companion.engine.cards import Schema
from companion.engine.effects import Effect
from companion.engine.words import fold, shorten

from .columns import Columns


class HeadedText:
    def __init__(self, schema: Schema, headers: Sequence[str], columns: Columns) -> None:
        self._grammar = grammar = schema.grammar
        fields = {field.key: field for field in schema.fields if field.kind == "effects"}
        words = {column: _singular(headers[column]) for column, key in columns.items() if key in fields}
        # A field's own label is how an exported sheet heads it, and that must import back unchanged.
        self._triggers = {
            column: word
            for column, word in words.items()
            if grammar and grammar.is_trigger(word) and word != fold(fields[columns[column]].label)
        }
        # Designers also put "Ability" over their only column of text, whatever is in it.
        self._is_sorted = len(set(words.values())) > 1

    def text(self, column: int, cell: str) -> str:
        """With the header written in as its trigger, where that is what the sheet means."""
        grammar, trigger = self._grammar, self._triggers.get(column)
        if grammar and trigger and grammar.lacks_trigger(cell) and (self._is_sorted or not self._stands(cell)):
            triggered = grammar.with_trigger(trigger, cell)
            if self._stands(triggered) or self._stands(cell):
                return triggered
        return cell

    def notes(self, cells: Sequence[str]) -> Iterator[str]:
        for column, trigger in self._triggers.items():
            cell = cells[column]
            if self._grammar and not self._is_sorted and self._grammar.lacks_trigger(cell) and self._stands(cell):
                yield f"“{shorten(cell)}” always holds. If it should not, start it with “{trigger}:”."

    def _stands(self, text: str) -> bool:
        return self._grammar is not None and isinstance(self._grammar.read(text)[0], Effect)


def _singular(header: str) -> str:
    return re.sub(r"ies$", "y", fold(header).rstrip("0123456789 #:"))
