"""What was read from one card, as buttons that put it right."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from kivy.uix.widget import Widget

from companion.cards.understanding import cautions
from companion.cards.writing import in_use
from companion.engine.cards import COPIES, NAME, Field
from companion.scanning.drafts import Draft
from companion.scanning.layouts import nearest
from companion.scanning.printed import Point
from companion.scanning.review import Review

from . import theme
from .dialogs import ask_number, ask_text, choose, inform, pick_word
from .icons import Icon
from .parts import Explained, in_rows
from .scan_views import CardPhoto, FieldButton
from .theme import GOLD, GOOD, INK, MUTED, SMALL, TARGET
from .widgets import Action, Row, Scroll, Text

_MOST_WORDS = 15
_HOW_TO_POINT = "Touch each ringed number, and say what it is. Cards like this one will follow."


class DraftForm:
    def __init__(self, review: Review, draft: Draft, changed: Action) -> None:
        self._review, self._draft, self._changed = review, draft, changed
        self._schema = review.library.game.schema
        self._explanation = self._schema.explain(draft.card)
        self._rings = [(each.x, each.y) for each in draft.findings.unplaced]

    def photo(self) -> Widget:
        is_wide = self._draft.sightings[0].printed.shape > 1
        size = {"height": 330} if theme.is_upright else {"width": 340 if is_wide else 296}
        return CardPhoto(self._review.picture(self._draft), self._rings, self._touched, **size)

    def fields(self) -> Widget:
        """What was not on the card comes last, under how its text was read."""
        draft, fields = self._draft, self._review.fields(self._draft)
        told = {NAME.key, *draft.read, *draft.unsure, *([COPIES.key] if draft.card.copies > 1 else [])}
        first, last = ([each for each in fields if (each.key in told) == wanted] for wanted in (True, False))
        return Scroll(*self._warnings(), *self._rows(first), *self._readings(), *self._rows(last))

    def _rows(self, fields: Sequence[Field]) -> Iterator[Widget]:
        for is_short, alike in groupby(fields, self._is_short):
            buttons = [self._button(field) for field in alike]
            yield from in_rows(buttons, 3, TARGET + 2) if is_short else buttons

    def _warnings(self) -> Iterator[Widget]:
        if self._rings:
            yield Explained("gesture-tap", "What are these numbers?", _HOW_TO_POINT, GOLD)
        if self._draft.shares_its_name:
            yield Explained("alert", "Another card here has this name", "Rename this one, or it replaces that.", GOLD)
        if said := cautions(self._schema, self._draft.card, self._explanation):
            yield Explained("alert", "Before you keep it", " ".join(said), GOLD)

    def verdict(self) -> Widget:
        """Always in sight, however long the form is."""
        if self._explanation.by_hand:
            icon, words, colour = "hand-back-right", "Some of its text is to be applied by hand", INK
        elif self._explanation.readings:
            icon, words, colour = "check", "Its text applies by itself", GOOD
        else:
            icon, words, colour = "minus", "It has no rules to apply", MUTED
        return Row(Icon(icon, 20, colour, width=28), Text(words, SMALL, colour), height=22)

    def _readings(self) -> Iterator[Widget]:
        if self._explanation.readings:
            yield Explained("check", "Read as", " ".join(self._explanation.readings), GOOD)
        if self._explanation.by_hand:
            yield Explained("hand-back-right", "By hand", " ".join(self._explanation.by_hand), INK)
        if self._draft.is_update:
            yield Explained("update", "You have this card already", "It will be updated, and keeps its tags.", INK)

    def _shown(self, field: Field) -> str:
        card = self._draft.card
        if field.key in self._draft.missing:
            return "Not read"
        if field is NAME or field is COPIES:
            return card.name if field is NAME else str(card.copies)
        return field.write(card.values[field.key]) or "None"

    def _is_short(self, field: Field) -> bool:
        return field is not NAME and len(self._shown(field)) <= 11 and len(field.label) <= 18

    def _button(self, field: Field) -> FieldButton:
        is_unsure, is_long = field.key in self._draft.unsure, field.kind == "effects" and not self._is_short(field)
        return FieldButton(
            field.label, self._shown(field), partial(self._ask, field), is_unsure=is_unsure, is_long=is_long
        )

    def _ask(self, field: Field) -> None:
        card, take, known = self._draft.card, partial(self._correct, field), self._review.library.cards()
        if field.kind == "number":
            usual = [] if field is COPIES else list(map(int, in_use(field, known, 8)))
            ask_number(field.label, field.numbers, take, usual)
        elif field.kind == "flag":
            take(not card.values[field.key])
        elif field.kind == "choice":
            choose(field.label, [(each or "None", partial(take, each)) for each in (*field.choices, "")])
        elif field.kind == "effects":
            ask_text(field.label, card.text(field.key), take, partial(self._advice, field))
        elif field is NAME:
            ask_text(field.label, card.name, take, capitals="words")
        else:
            type_it = partial(ask_text, field.label, card.text(field.key), take, capitals="words")
            pick_word(field.label, [*map(str, in_use(field, known, _MOST_WORDS)), ""], take, type_it)

    def _advice(self, field: Field, text: str) -> str:
        card = self._draft.card
        explanation = self._schema.explain(self._review.terms.card(card.values | {field.key: text}, card.name))
        return " ".join([*explanation.readings, *(f"By hand: {each}" for each in explanation.by_hand)])

    def _correct(self, field: Field, value: object) -> None:
        self._review.correct(self._draft, field.key, str(value))
        self._changed()

    def _touched(self, place: Point) -> None:
        number, terms = nearest(self._draft.findings.numbers, place), self._review.terms
        if number is None:
            if self._rings:
                inform("No number was read there", "Touch a ringed one, or touch a field to type its value.")
            return
        shown = [field.key for field in terms.game.fields_for(self._draft.card)]
        keys = sorted(terms.numeric, key=lambda key: key not in shown)
        options = [(terms.fields[key].label, partial(self._point, key, place)) for key in keys]
        choose(f"What is this {number.value}?", [*options, ("None of these", partial(self._point, None, place))])

    def _point(self, key: str | None, place: Point) -> None:
        self._review.point(self._draft, key, place)
        self._changed()
