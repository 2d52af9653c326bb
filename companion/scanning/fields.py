"""What is printed on a card, as its game's fields."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec import Struct

from companion.cards.columns import bare
from companion.cards.understanding import mended, text_fields
from companion.engine.cards import MAX_NAME, NAME, Value

from .layouts import Layout, best_fit
from .numbers import Number, labelled, labels_in, numbers_in
from .paragraphs import Paragraph, paragraphs_of, without_flavour
from .printed import Line, Printed
from .terms import Terms
from .zones import zones_of

_SURE_NUMBER, _SURE_WORDS = 0.9, 0.8


class Findings(Struct, frozen=True):
    name: str
    text: str
    """The whole text box."""
    values: dict[str, Value]
    unsure: frozenset[str]
    numbers: tuple[Number, ...]
    """Those that stand apart with no label, which are for a player to point at."""
    places: dict[str, Number]
    """Where each field's number was found."""
    guessed: frozenset[str]
    """The fields that were given such a number with nothing to say that it is theirs."""
    name_height: float
    is_exact: bool
    """It is a PDF's own text."""

    @property
    def unplaced(self) -> list[Number]:
        """The numbers that no label and no layout accounts for."""
        placed = [number for key, number in self.places.items() if key not in self.guessed]
        return [number for number in self.numbers if number not in placed]


def findings_of(printed: Printed, terms: Terms, layouts: Sequence[Layout] = ()) -> Findings:
    zones, form = zones_of(printed, terms), _Form(terms)
    name = re.sub(r"^[^\w\"“'(¡¿]+|[^\w\"”')!?.+]+$", "", zones.name.text)[:MAX_NAME] if zones.name else ""
    name_height = round(zones.name.y, 3) if zones.name else 0
    if not zones.has_clear_name:
        form.unsure.add(NAME.key)
    for line in zones.kind:
        form.take_type_line(line)
    paragraphs = paragraphs_of(zones.text, form.is_worded)
    rules = [each for each in paragraphs if not form.take_worded(each)]
    loose = form.take_labelled(zones.stats, printed.shape)
    guessed = form.take_placed(loose, layouts, name_height)
    is_our_own = any(bare(line.text).startswith(bare(terms.game.title)) for line in zones.small_print)
    form.take_the_usual_kind()
    form.take_rules(rules, name, is_our_own=is_our_own)
    form.unsure |= {key for key, field in terms.fields.items() if field.required and key not in form.values}
    text = " ".join(paragraph.text for paragraph in paragraphs)
    is_exact = all(line.score == 1 for line in printed.lines)
    return Findings(
        name, text, form.values, frozenset(form.unsure), tuple(loose), form.places, guessed, name_height, is_exact
    )


class _Form:
    """The fields, as they are filled in. What is taken first stands."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.values: dict[str, Value] = {}
        self.places: dict[str, Number] = {}
        self.unsure: set[str] = set()

    def _put(self, key: str, text: str, score: float) -> None:
        field = self.terms.fields[key]
        if key in self.values:
            return
        if score < (_SURE_NUMBER if key in self.terms.numeric else _SURE_WORDS):
            self.unsure.add(key)
        try:
            self.values[key] = field.read(text)
        except ValueError:
            self.unsure.add(key)

    def _put_number(self, key: str, number: Number) -> None:
        self.places.setdefault(key, number)
        self._put(key, str(number.value), number.score)

    def _put_choice(self, word: str) -> bool:
        if meaning := self.terms.choices.get(bare(word)):
            self.values.setdefault(*meaning)
        return meaning is not None

    def take_type_line(self, line: Line) -> None:
        terms, text = self.terms, line.text
        for wording in terms.wordings:
            if (found := wording.pattern.search(text)) and found.end() == len(text):
                self._put_match(found, Paragraph(line.words, is_italic=False))
                text = text[: found.start()]
        words = re.findall(r"[^\W_][\w'’]*|[—–-]", text)
        for at, pair in enumerate(pairwise(list(words))):
            if all(map(bare, pair)) and self._put_choice("".join(pair)):
                words[at : at + 2] = "", ""
        others = [word for word in words if word and not self._put_choice(word) and (word[1:] or not word.isalnum())]
        known = [terms.races[bare(word)] for word in others if bare(word) and bare(word) in terms.races]
        # "Creature — Elf Scout" has the race after its dash.
        race = re.split("(?:^| )[—–-] ", " ".join(others))[-1].strip("—–- ")
        if terms.race and race:
            self._put(terms.race, known[0] if known else race.title() if race.isupper() else race, line.score)

    def is_worded(self, row: str) -> bool:
        label, colon, _ = row.partition(":")
        is_labelled = bool(colon) and row[0].isupper() and bare(label) in self.terms.labels
        return is_labelled or any(wording.pattern.match(row) for wording in self.terms.wordings)

    def take_worded(self, paragraph: Paragraph) -> bool:
        """A paragraph such as "Cost: Discard 1 card", which is a field of its own."""
        for wording in self.terms.wordings:
            found = wording.pattern.fullmatch(paragraph.text)
            if found and not any(key in self.values for key in found.groupdict()):
                self._put_match(found, paragraph)
                return True
        label, colon, rest = paragraph.text.partition(":")
        key = self.terms.labels.get(bare(label), "") if colon else ""
        # "Passive:" is a name for the effect's column, but on a card it is part of the rule.
        is_its_own = key and (key != "effect" or bare(label) == key)
        if is_its_own and key not in self.values and self.terms.fields[key].kind in ("text", "effects"):
            self._put(key, rest.strip(), paragraph.score(len(label)))
            return True
        return self._take_labelled_choices(paragraph)

    def _put_match(self, found: re.Match[str], paragraph: Paragraph) -> None:
        for key, text in found.groupdict().items():
            self._put(key, text, paragraph.score(*found.span(key)))

    def _take_labelled_choices(self, paragraph: Paragraph) -> bool:
        """Such as "Resists Wind · Weak to Water"."""
        found, label = {}, ""
        for word in re.findall(r"\w+", paragraph.text):
            field = self.terms.fields.get(self.terms.labels.get(bare(label), ""))
            label += word
            with suppress(ValueError):
                if field and field.kind == "choice" and (value := field.read(word)):
                    found[field.key], label = value, ""
        if found and not label:
            self.values |= found
        return bool(found) and not label

    def take_labelled(self, stats: Sequence[Line], shape: float) -> list[Number]:
        """Returns the numbers that have no label."""
        labels, numbers = labels_in(stats, self.terms), numbers_in(stats)
        pairs = labelled(labels, numbers, shape)
        loose = [number for number in numbers if all(number is not each for _, each in pairs)]
        for label, number in pairs:
            self._put_number(label.key, number)
            self._put_choice(label.text)
            # "HP 160/190/220" is one for each level.
            later = [each for each in numbers[numbers.index(number) + 1 :][:2] if each in loose and each.y == number.y]
            for level, each in enumerate(later, 2):
                if each.follows_slash and (key := self.terms.number_label(f"{label.text}{level}")):
                    self._put_number(key, each)
                    loose.remove(each)
        self.unsure |= {label.key for label in labels if label.key not in self.values}
        return loose

    def take_placed(self, loose: Sequence[Number], layouts: Sequence[Layout], name_height: float) -> frozenset[str]:
        """Returns the fields that could only be guessed."""
        if fit := best_fit(layouts, name_height, loose):
            for key, number in fit.numbers.items():
                if key in self.terms.fields:
                    self._put_number(key, number)
            self.unsure |= fit.unsure
            self.unsure |= {slot.key for slot in fit.layout.slots if slot.key in self.terms.fields} - {*self.values}
        guesses = self._guesses([number for number in loose if number not in self.places.values()])
        for key, number in guesses.items():
            self._put_number(key, number)
        self.unsure |= {*guesses}
        return frozenset(guesses)

    def _guesses(self, loose: Sequence[Number]) -> dict[str, Number]:
        """By the customs of most games: a cost in a top corner, and attack before health."""
        label = self.terms.number_label
        strength = [label("attack") or label("power"), label("health") or label("life")]
        pair = next((each for each in pairwise(loose) if each[1].follows_slash and each[1].y == each[0].y), None)
        lower = [number for number in loose if number.y > 0.2]
        pair = pair or ((lower[0], lower[1]) if len(lower) == 2 else None)
        guesses = dict(zip(strength, pair, strict=True)) if pair else {}
        if upper := [number for number in loose if number.y < 0.2 and number not in guesses.values()]:
            guesses[label("cost")] = upper[0]
        return {key: number for key, number in guesses.items() if key and key not in self.values}

    def take_the_usual_kind(self) -> None:
        """A card need not say that it is a unit, if only units have such numbers."""
        terms, first = self.terms, self.terms.schema.fields[0]
        counted = [key for key in self.values if terms.fields[key].kind == "number" and key not in self.unsure]
        alike = [card for card in terms.starter if all(card.values[key] != terms.fields[key].blank for key in counted)]
        if counted and first.kind == "choice" and len(kinds := {card.values[first.key] for card in alike}) == 1:
            self.values.setdefault(first.key, kinds.pop())

    def take_rules(self, paragraphs: Sequence[Paragraph], name: str, *, is_our_own: bool) -> None:
        terms, rules = self.terms, without_flavour(paragraphs)
        if not paragraphs or not (key := self._rules_field(is_our_own=is_our_own)):
            return

        def is_understood(text: str) -> bool:
            return terms.schema.explain(terms.card(self.values | {key: text}, name)).is_understood

        run_on = "".join((" " if each.may_run_on else "\n") + each.text for each in rules).strip()
        # What looks like flavour is a rule if the game can read it as one.
        tries = ["\n".join(each.text for each in paragraphs)] if len(rules) < len(paragraphs) else []
        tries += [run_on, "\n".join(each.text for each in rules)]
        text = next(filter(is_understood, dict.fromkeys(tries)), run_on)
        score = min((each.score() for each in rules), default=1)
        if text and score < 1 and (better := mended(terms.schema, terms.card(self.values | {key: text}, name))):
            text, score = better.text(key), 0
        if text:
            self._put(key, text, score)

    def _rules_field(self, *, is_our_own: bool) -> str:
        terms = self.terms
        shown = [field.key for field in terms.game.fields_for(terms.card(self.values)) if field.kind == "effects"]
        usual = ["effect", "ability", *terms.unlabelled_texts]
        wanted = [*(terms.unlabelled_texts if is_our_own else ()), *usual]
        keys = [key for key in wanted if key in shown] + [key for key in usual if key in text_fields(terms.schema)]
        return next((key for key in (*keys, *text_fields(terms.schema)) if key not in self.values), "")
