"""The characters of a campaign, and one character's sheet."""

from collections.abc import Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion.cards.roster import Roster
from companion.engine.campaign import CharacterSheet, Trait
from companion.engine.cards import Card, Face
from companion.engine.words import fold
from drivers.observations import Observation, TagTapped

from ..card_picker import ask_card
from ..dialogs import ask_text, choose
from ..drawing import Box, fill, write
from ..long_list import LongList
from ..theme import BACKGROUND, GOLD, INK, MUTED, PANEL, TARGET, colour, mix
from ..widgets import Action, Column, Paragraph, PushButton, Row, Scroll, Text, Touchable
from .base import Host, Screen
from .card_editor import CardEditor


def _pips(sheet: CharacterSheet) -> str:
    have, needed = sheet.progress
    return "●" * have + "○" * (needed - have)


def _print(screen: Screen, roster: Roster, characters: Sequence[tuple[Card, CharacterSheet]]) -> None:
    from companion.reports.character_pdf import characters_as_pdf

    game = roster.library.game
    pages = [(game.face(card), sheet) for card, sheet in characters]
    name = f"{game.id}-{'character' if len(pages) == 1 else 'roster'}.pdf"
    screen.with_paper(lambda paper: screen.save_file(name, partial(characters_as_pdf, game.title, pages, paper)))


class CharacterTile(Touchable):
    def __init__(self, face: Face, sheet: CharacterSheet, action: Action) -> None:
        super().__init__(action)
        self.face, self.sheet, self.text, self.note = face, sheet, sheet.name, sheet.standing

    def paint(self, box: Box) -> None:
        sheet = self.sheet
        fill(box, self.surface(mix(colour(self.face.colour), BACKGROUND, 0.35)))
        emblem, rest = box.inset(6, 5).cut_left(52)
        write(self.face.emblem, emblem, 36, align="center")
        name, rest = rest.cut_top(24)
        pips, name = name.cut_right(60)
        write(sheet.name, name, 17, bold=True)
        write(_pips(sheet), pips, 16, GOLD, align="right")
        standing, traits = rest.cut_top(20)
        write(sheet.standing, standing, 14, GOLD if sheet.points else INK)
        write("   ".join(f"{trait.symbol}{trait.value}" for trait in sheet.traits), traits, 14)


class RosterScreen(Screen):
    def __init__(self, app: Host, roster: Roster) -> None:
        super().__init__(app)
        self.roster, self._game = roster, roster.library.game

    def build(self) -> Widget:
        sheets = self.roster.sheets()
        tiles = LongList[tuple[Card, CharacterSheet]](
            lambda each: CharacterTile(self._game.face(each[0]), each[1], partial(self._open, each[0])), 76, 2
        )
        tiles.show(sheets)
        empty = "Nobody is here yet. Make a character, or play a game: whoever takes part joins the roster."
        actions = [
            PushButton("Print sheets", partial(_print, self, self.roster, sheets) if sheets else None, width=130),
            PushButton("New character", self._new, primary=True, width=160),
        ]
        body = tiles if sheets else Text(empty, 18, MUTED, align="center", wrap=True)
        return self.page(f"{self._game.title} roster", body, actions=actions)

    def observe(self, observation: Observation) -> None:
        """Tapping a character's card opens its sheet."""
        link = self.app.store.tags.find(observation.uid) if isinstance(observation, TagTapped) else None
        key = fold(link.card) if link and link.game == self._game.id else None
        if card := next((card for card in self.roster.characters() if card.key == key), None):
            self.app.acknowledge(good=True)
            self._open(card)
        else:
            super().observe(observation)

    def _open(self, card: Card) -> None:
        self.app.open(CharacterScreen(self.app, self.roster, card))

    def _new(self) -> None:
        options: list[tuple[str, Action]] = [
            ("Take a card as it is", partial(self._pick, "Which card?", copy=False)),
            ("Copy a card under a new name", partial(self._pick, "Like which card?", copy=True)),
            ("Start from a blank card", lambda: self.app.open(CardEditor(self.app, self.roster.library, self._add))),
        ]
        choose("New character", options)

    def _pick(self, title: str, copy: bool) -> None:
        def picked(card: Card) -> None:
            if copy:
                ask_text("The character's name", "", lambda name: self._open(self.roster.create(name, card)))
            else:
                self._open(card)

        ask_card(title, self._game, self.roster.characters(), picked)

    def _add(self, card: Card) -> None:
        self.roster.add(card)
        self.app.back()
        self._open(card)


class CharacterScreen(Screen):
    def __init__(self, app: Host, roster: Roster, card: Card) -> None:
        super().__init__(app)
        self.roster, self.card = roster, card

    def build(self) -> Widget:
        sheet, face = self.roster.sheet(self.card), self.roster.library.game.face(self.card)
        standing = Text(
            f"{sheet.standing}  {_pips(sheet)}", 17, GOLD if sheet.points else INK, height=TARGET, wrap=True
        )
        traits = Column(standing, Scroll(*map(self._trait, sheet.traits)), padding=8, ground=PANEL, width=400)
        story = Scroll(
            Paragraph(face.kind, 16, MUTED),
            *(Paragraph(line, 15) for line in face.text.splitlines()),
            *(Paragraph(note, 15, GOLD) for note in sheet.notes),
            *(Paragraph(str(chapter), 14, MUTED) for chapter in reversed(sheet.history)),
        )
        buttons = (PushButton(each.label, self._line(each.line), size=14) for each in sheet.shortcuts)
        beside = Column(story, Row(*buttons, height=TARGET), padding=8, ground=PANEL)
        printing = PushButton("Print sheet", partial(_print, self, self.roster, [(self.card, sheet)]), width=130)
        return self.page(f"{face.emblem} {sheet.name}", Row(traits, beside), actions=[printing])

    def _trait(self, trait: Trait) -> Row:
        more, less = (
            PushButton(sign, self._line(line), size=22, width=TARGET, primary=sign == "+")
            for sign, line in (("+", trait.more), ("−", trait.less))
        )
        more.spot, less.spot = trait.more, trait.less
        return Row(
            Text(trait.symbol, 20, align="center", width=28),
            Text(trait.label),
            Text(trait.working, 14, MUTED, align="right", width=64),
            less,
            Text(str(trait.value), 22, bold=True, align="center", width=36),
            more,
            height=TARGET,
        )

    def _line(self, line: str) -> Action | None:
        def enter() -> None:
            self.roster.enter(self.card, line)
            self.app.redraw()

        return enter if line else None
