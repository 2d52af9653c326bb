"""A game explained: one screen of how to play, the rules by topic, and the key."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.engine.game import Game
from companion.engine.primer import COMMON_SIGNS, Term, Topic

from .. import theme
from ..dialogs import choose
from ..drawing import Box, Drawn, fill, measure, write
from ..parts import Explained, Tab
from ..theme import GOLD, INK, MEDIUM, MUTED, PANEL, RAISED, SMALL, TARGET, Colour, colour, px
from ..widgets import Action, Column, PushButton, Row, Scroll, Text
from .base import Host, Screen

HOW_TO_PLAY, RULES, KEY = "How to play", "Rules", "Key"
_RULING = "Ruling: "


class _Rule(Drawn):
    """Its id, what the book says, and under that our ruling and any house rule."""

    _MARGIN, _ID = 8, 50

    def __init__(self, rule: str, text: str, house_rules: Sequence[str]) -> None:
        super().__init__(height=TARGET)
        self.text, self.note = rule, " ".join([text, *house_rules])
        book, _, ruling = text.partition(_RULING)
        self._passages: list[tuple[str, float, Colour]] = [
            (book.strip(), MEDIUM, INK),
            (ruling and _RULING + ruling, SMALL, MUTED) if book else (_RULING + ruling, MEDIUM, INK),
            *((each, SMALL, GOLD) for each in house_rules),
        ]
        self.bind(width=self._grow)

    def _heights(self) -> list[int]:
        width = self.box.inset(self._MARGIN).cut_left(self._ID)[1].width
        return [measure(text, size, width=width)[1] + px(2) if text else 0 for text, size, _ in self._passages]

    def _grow(self, *_: object) -> None:
        self.height = sum(self._heights()) + 2 * px(self._MARGIN)

    def paint(self, box: Box) -> None:
        fill(box, PANEL)
        margin, room = box.inset(self._MARGIN).cut_left(self._ID)
        badge = margin.cut_top(22)[0].cut_left(self._ID - 8)[0]
        fill(badge, RAISED, 6)
        write(self.text, badge, SMALL, MUTED, align="center")
        for (text, size, shade), height in zip(self._passages, self._heights(), strict=True):
            write(text, room, size, shade, lines=0, top=True)
            room = room._replace(height=room.height - height)


def _topics(game: Game[Any]) -> list[Topic]:
    """With any rule that the game's own topics leave out."""
    listed = {rule for topic in game.primer.topics for rule in topic.rules}
    rest = tuple(rule for rule in game.rulebook if rule not in listed)
    others = Topic("Other rules" if listed else "All rules", "book-open-variant", rest)
    return [*game.primer.topics, *([others] if rest or not listed else [])]


class RulesScreen(Screen):
    def __init__(self, app: Host, game: Game[Any], house_rules: Mapping[str, str], learn: Action | None = None) -> None:
        """`learn` opens the game's lesson."""
        super().__init__(app)
        self._game, self._house_rules, self._learn = game, house_rules, learn if game.lesson else None
        self._pages = {HOW_TO_PLAY: self._how_to_play} if game.primer.outline else {}
        self._pages |= {RULES: self._rules, KEY: self._key}
        self._page, self._topic = next(iter(self._pages)), _topics(game)[0]

    def build(self) -> Widget:
        tabs = [
            Tab(page, partial(self._turn_to, page, self._topic), is_chosen=page == self._page, width=130)
            for page in self._pages
        ]
        return self.page(self._game.title, self._pages[self._page](), actions=tabs)

    def _turn_to(self, page: str, topic: Topic) -> None:
        self._page, self._topic = page, topic
        self.app.redraw()

    def _how_to_play(self) -> Widget:
        points = [point.enlarged() for point in self._explained(self._game.primer.outline)]
        rows = points if theme.is_upright else [Row(*points[at : at + 2]) for at in range(0, len(points), 2)]
        learn = [PushButton("Learn to play", self._learn, icon="school", primary=True)] if self._learn else []
        return Column(*rows, *learn)

    def _rules(self) -> Widget:
        rules = Scroll(*(_Rule(rule, self._game.rulebook[rule], self._changes(rule)) for rule in self._topic.rules))
        choices = [(topic.title, partial(self._turn_to, RULES, topic), topic.icon) for topic in _topics(self._game)]
        if theme.is_upright:
            return Column(PushButton(self._topic.title, partial(choose, "Topics", choices), icon="menu-down"), rules)
        tabs = [
            Tab(title, turn, is_chosen=title == self._topic.title, icon=icon, align="left")
            for title, turn, icon in choices
        ]
        return Row(Column(Scroll(*tabs), width=240), rules, gap=0)

    def _changes(self, rule: str) -> list[str]:
        return [
            f"House rule in this game. {switch.label}: {value.replace('_', ' ')}"
            for switch in self._game.switches
            if switch.rule == rule and (value := self._house_rules.get(switch.name)) not in (None, switch.values[0])
        ]

    def _key(self) -> Widget:
        primer = self._game.primer
        shown = {sign.name for sign in primer.signs}
        words = sorted((term for term in primer.keywords if term.name not in shown), key=lambda term: term.name)
        signs = self._section("On the table", (*primer.signs, *COMMON_SIGNS))
        if theme.is_upright or not words:
            return Scroll(*signs, *self._section("On the cards", words))
        return Row(Scroll(*signs), Scroll(*self._section("On the cards", words)))

    def _section(self, title: str, terms: Sequence[Term]) -> Iterator[Widget]:
        if terms:
            yield Text(title, SMALL, MUTED, bold=True, height=24)
            yield from self._explained(terms)

    def _explained(self, terms: Sequence[Term]) -> list[Explained]:
        return [Explained(term.icon, term.name, term.meaning, colour(self._game.colour)) for term in terms]
