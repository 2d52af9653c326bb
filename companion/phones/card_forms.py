"""A card as a form, and a form as a card."""

from collections.abc import Callable
from typing import Any

from companion.engine.cards import COPIES, NAME, Card, Field
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.words import shorten

Cells = Callable[[str], str]
"""What was typed, by a field's key."""


def sketch_of(game: Game[Any], cells: Cells) -> Card:
    """The card so far, with a blank for whatever cannot be read."""

    def value(field: Field) -> Any:
        try:
            return field.read(cells(field.key))
        except ValueError:
            return field.blank

    copies = value(COPIES) if cells(COPIES.key).strip() else 1
    return Card(value(NAME), {field.key: value(field) for field in game.schema.fields}, copies)


def card_of(game: Game[Any], cells: Cells) -> Card:
    """Raises a `Problem` that names the first field that is wrong."""
    sketch = sketch_of(game, cells)
    for field in (NAME, *game.fields_for(sketch), COPIES):
        cell = cells(field.key)
        try:
            field.read(cell)
        except ValueError as error:
            shown = f" “{shorten(cell)}”" if cell.strip() else ""
            raise Problem(f"{field.label}{shown} {error}.") from None
    return sketch


def cells_of(game: Game[Any], card: Card) -> dict[str, str]:
    cells = {field.key: field.write(card.values[field.key]) for field in game.schema.fields}
    return cells | {NAME.key: card.name, COPIES.key: str(card.copies)}
