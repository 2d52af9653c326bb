"""A card's text, built from offered phrases or typed, with how it will be read beneath it."""

from collections.abc import Callable, Collection
from functools import partial

from kivy.clock import Clock
from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.cards.understanding import mended, remarks
from companion.cards.writing import Completer, completed, leads_on, with_phrase
from companion.engine.cards import Card, Field, Schema
from companion.engine.explaining import BY_HAND_MARK

from .. import theme
from ..dialogs import MAX_BODY, Dialog, ask_number
from ..parts import Tab, in_rows
from ..theme import GOOD, INK, MUTED, SMALL, TARGET
from ..widgets import Column, Entry, PushButton, Row, Scroll, Text

_NUMBERS = range(1, 10_000)


class EffectWriter(Dialog):
    """All but the phrases stays clear of the keyboard."""

    def __init__(
        self,
        schema: Schema,
        card: Card,
        field: Field,
        take: Callable[[str], object],
        words: Completer,
        kinds: Collection[str],
        amounts: Collection[int] = (),
    ) -> None:
        self._schema, self._card, self._field, self._take = schema, card, field, take
        self._words, self._kinds, self._amounts = words, kinds, amounts
        self._entry = Entry(card.text(field.key), "Touch here to type", height=72, multiline=True, capitals="sentences")
        self._reading, self._offers = Text("", SMALL, MUTED, wrap=True, height=44), Row(height=TARGET)
        self._headings, self._phrases = Column(width=110), Scroll()
        done = PushButton("OK", self._done, primary=True, width=80, height=72)
        body = Column(
            Row(self._entry, done, height=72), self._offers, self._reading, Row(self._headings, self._phrases)
        )
        super().__init__(field.label, body, 780, MAX_BODY, at_top=True)
        self._entry.bind(text=lambda *_: self._advise())
        self._show(0)
        self._advise()
        if not schema.phrases:
            Clock.schedule_once(lambda _: setattr(self._entry, "focus", self.parent is not None))

    def _done(self) -> None:
        self._take(self._entry.text)
        self.close()

    def _show(self, group: int) -> None:
        self._group, groups = group, self._schema.phrases
        tabs = [Tab(name, partial(self._show, at), is_chosen=at == group) for at, (name, _) in enumerate(groups)]
        self._headings.hold(*tabs, Widget())
        phrases = groups[group][1] if groups else ()
        buttons = [PushButton(each.replace("#", "…"), partial(self._add, each), size=SMALL) for each in phrases]
        self._phrases.column.hold(*in_rows(buttons, 1 if theme.is_upright else 3))
        self._phrases.scroll_y = 1

    def _add(self, phrase: str) -> None:
        if "#" in phrase:
            asked = phrase.replace("#", "…")
            ask_number(asked, _NUMBERS, lambda n: self._add(phrase.replace("#", str(n), 1)), self._amounts)
            return
        self._entry.text = with_phrase(self._entry.text, phrase)
        if leads_on(phrase):
            groups = self._schema.phrases
            later = (at for at, (_, group) in enumerate(groups) if at > self._group and not leads_on(group[0]))
            self._show(next(later, self._group))

    def _advise(self) -> None:
        schema, key, text = self._schema, self._field.key, self._entry.text
        card = replace(self._card, values=self._card.values | {key: text})
        # Only this text is spoken of, whatever else is on the card.
        without = replace(card, values=card.values | {key: ""})
        explanation, known = schema.explain(card), schema.explain(without)
        said = set(remarks(schema, without, self._kinds))
        warnings = [each for each in remarks(schema, card, self._kinds) if each not in said]
        readings = [each for each in explanation.readings if each not in known.readings]
        if not text.strip() or leads_on(text):
            self._reading.update(text="Touch the phrases below, or type the text as it is printed.", colour=MUTED)
        elif warnings:
            mark = f"{BY_HAND_MARK} " if explanation.by_hand != known.by_hand else ""
            self._reading.update(text=mark + " ".join([*warnings, *readings]), colour=INK)
        else:
            self._reading.update(text=" ".join(["It applies by itself.", *readings]), colour=GOOD)
        self._offer(text, better.text(key) if (better := mended(schema, card)) else text)

    def _offer(self, text: str, better: str) -> None:
        offers = {word: completed(text, word) for word in self._words.completions(text)} if self._entry.focus else {}
        if better != text:
            offers = {f"Did you mean “{better}”?": better}
        buttons = [self._entry.helper(label, partial(self._write, words)) for label, words in offers.items()]
        again = self._entry.helper("Take back a line", partial(self._write, text.rpartition("\n")[0]), width=150)
        self._offers.hold(*(buttons or [Widget()]), *([again] if text else []))

    def _write(self, text: str) -> None:
        self._entry.text = text
