"""A game's words for its fields and their values, and the way in which its own printed cards word them.

Nothing here knows a game. The wordings are found by having the game show its starter cards with a marker in each field.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.cards.columns import bare
from companion.cards.library import starter_cards
from companion.engine.cards import Card, Catalog, Face, Field, Value
from companion.engine.errors import Problem
from companion.engine.game import Game

MAIN_TEXT = "effect"
_MARKER = re.compile(r"(?:Qq)?7(\d\d)7")
_AN_ICON = r"(?:\S(?=\s+\d+\s*(?:\S\s*\d|$))|[^\d\s]{0,2})"
"""What may be read where an icon stands: nothing, or any one character that is followed by the number."""
_SHORT_FORMS = {"health": "hlt", "strength": "str", "power": "pwr", "movement": "mov", "damage": "dmg"}


class Wording(NamedTuple):
    """Such as "Lv 1 {attack1} {attack1_damage}"."""

    pattern: re.Pattern[str]
    letters: int
    heads: str = ""
    """The text field that is printed under it, if that is not the card's main one."""


class Terms:
    def __init__(self, game: Game[Any]) -> None:
        self.game, self.schema = game, game.schema
        self.starter = [card for card in starter_cards(game) if not (game.plans and game.plans.plan_of(card))]
        self.whole_starter = Catalog(starter_cards(game))
        """With the cards that are maps."""
        self.fields = {field.key: field for field in self.schema.fields}
        marked = list(self._marked_faces())
        self.labels = self._labels(marked)
        """Each field by the `bare` form of its names."""
        self.captions = {bare(label) for face in marked for *_, label in face.stats if re.search("[0-9]", label)}
        """Those under our own cards' stats that have a number of their own, which is no field's."""
        self.numeric = [key for key, field in self.fields.items() if field.kind == "number" or self._is_counted(field)]
        lines = {line: "" for face in marked for line in (*face.text.splitlines(), *face.kind.split(" · ")[1:])}
        lines |= {line: under for face in marked for line, under in pairwise(face.text.splitlines())}
        wordings = (self._wording(line, under) for line, under in sorted(lines.items()))
        self.wordings = sorted(filter(None, wordings), key=lambda each: -each.letters)
        self.unlabelled_texts = [self._key(found) for line in sorted(lines) if (found := _MARKER.fullmatch(line))]
        """The fields that our own cards print with no word before them."""
        self.keywords = {
            bare(word): key
            for key in filter(self._is_text, self.unlabelled_texts)
            for card in self.starter
            for word in card.text(key).split(",")
            if word
        }
        in_kind = [self._key(found) for face in marked for found in _MARKER.finditer(face.kind)]
        self.race = next((key for key in (self.schema.kind_field, *in_kind) if self._is_text(key)), "")
        """The field for the words of a type line that mean nothing else."""
        self.races = {bare(card.text(self.race)): card.text(self.race) for card in self.starter if self.race}
        self.choices = self._choices()
        self.kind_words = {bare(word) for card in self.starter for word in game.face(card).kind.split()} - {""}
        self.kind_words |= {word for word, (key, _) in self.choices.items() if self.fields[key].kind == "choice"}

    def number_label(self, text: str) -> str | None:
        key = self.labels.get(bare(text))
        return key if key in self.numeric else None

    def card(self, values: dict[str, Value], name: str = "") -> Card:
        return Card(name, {key: values.get(key, field.blank) for key, field in self.fields.items()})

    def _is_text(self, key: str) -> bool:
        return key in self.fields and self.fields[key].kind == "text"

    def _is_counted(self, field: Field) -> bool:
        """A cost may be a text, such as "2 Red + 1", and still be printed as one number."""
        values = [text for card in self.starter if field.kind == "text" and (text := card.text(field.key))]
        return 3 * sum(text[0].isdigit() for text in values) > 2 * len(values)

    def _key(self, marker: re.Match[str]) -> str:
        return self.schema.fields[int(marker[1])].key

    def _marked_faces(self) -> Iterator[Face]:
        for card in {tuple(self._filled(card)): card for card in self.starter}.values():
            yield self._marked(card, self._filled(card))
        for form, card in {self.game.fields_for(card): card for card in self.starter}.items():
            yield self._marked(card, [field.key for field in form])

    def _filled(self, card: Card) -> list[str]:
        return [key for key, field in self.fields.items() if card.values[key] != field.blank]

    def _marked(self, card: Card, keys: Sequence[str]) -> Face:
        face = self.game.face(card)
        for index, field in enumerate(self.schema.fields[:100]):
            if field.key in keys and field.kind in ("number", "text", "effects"):
                marker = 7007 + 10 * index
                tried = replace(
                    card, values=card.values | {field.key: marker if field.kind == "number" else f"Qq{marker}"}
                )
                # A game may well refuse a marker as a cost or a level.
                with suppress(Problem, ValueError, LookupError):
                    if str(marker) in repr(shown := self.game.face(tried)):
                        card, face = tried, shown
        return face

    def _labels(self, marked: Sequence[Face]) -> dict[str, str]:
        """Surer names come later, and so stand."""
        fields = self.schema.fields
        names = [(word, field.key) for field in fields for word in field.guesses]
        names += [(word, field.key) for field in fields for word in (*field.headers, field.key, field.label)]
        names = [(_SHORT_FORMS[word], key) for word, key in names if word in _SHORT_FORMS] + names
        shown = [(label, value) for face in marked for _, value, label in face.stats]
        names += [(label, self._key(found)) for label, value in shown if (found := _MARKER.fullmatch(value))]
        return {bare(word): key for word, key in names}

    def _choices(self) -> dict[str, tuple[str, Value]]:
        """What a word means where it stands alone. Of two fields with the same choices, it means the first."""
        meanings: dict[str, tuple[str, Value]] = {}
        for field in reversed(self.schema.fields):
            if field.kind == "flag":
                meanings |= {bare(word): (field.key, True) for word in (field.label, *field.headers)}
                meanings |= {bare(word): (field.key, bool(at)) for at, word in enumerate(field.choices)}
            elif field.kind == "choice":
                meanings |= {bare(word): (field.key, value) for word, value in field.aliases if value in field.choices}
                meanings |= {bare(choice): (field.key, choice) for choice in field.choices}
        return meanings

    def _wording(self, line: str, under: str) -> Wording | None:
        parts, keys, letters = [], set(), 0
        for token in re.finditer(rf"{_MARKER.pattern}|\w+|\S", line):
            if token[1] and (key := self._key(token)) not in keys:
                keys.add(key)
                parts.append(rf"(?P<{key}>{'[0-9]+(?![0-9])' if self.fields[key].kind == 'number' else '.+?'})")
            elif token[1]:
                return None
            elif token[0].isalnum() or token[0] == "×":
                letters += len(token[0])
                parts.append(
                    {"×": "[×xX]", "1": "[1lI]"}.get(
                        token[0], re.escape(token[0]) + ("?" if token[0].endswith("s") else "")
                    )
                )
            else:
                parts.append(
                    r"[:;.]" if token[0] == ":" else rf"{re.escape(token[0])}?" if token[0].isascii() else _AN_ICON
                )
        if not (keys and letters and all(map(str.isidentifier, keys))):
            return None
        heads = self._key(found) if (found := _MARKER.fullmatch(under)) else ""
        heads = heads if heads not in ("", MAIN_TEXT) and self.fields[heads].kind == "effects" else ""
        return Wording(re.compile(r"\s*".join(parts), re.IGNORECASE), letters + len(keys), heads)


terms_of = cache(Terms)
