"""Putting a team together from the roster, and saving it."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.cards.roster import Roster
from companion.engine.campaign import CharacterSheet
from companion.engine.cards import Card, Deck, Face
from companion.engine.errors import Problem
from companion.engine.words import fold, listing
from companion.looks.emblems import face_of

from .. import theme
from ..characters import CharacterTile, Portraits
from ..dialogs import ask_text
from ..drawing import Box, fill, write
from ..long_list import LongList
from ..theme import MEDIUM, MUTED, PANEL, RAISED, SMALL, TARGET
from ..widgets import Action, PushButton, Row, Text, Touchable
from .base import Host, Screen

TILE_HEIGHT = 78


class TeamTile(Touchable):
    def __init__(self, team: Deck, faces: list[Face], action: Action, portraits: Portraits) -> None:
        super().__init__(action)
        self._portraits = portraits
        self.text, self.note, self._faces = team.name, listing(list(team.counts)), faces

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED), 10)
        rest = box.inset(8)
        for face in self._faces[:3]:
            place, rest = rest.cut_left(46)
            self._portraits.paint(face, place.cut_left(42)[0])
        name, members = rest.inset(4, 0).cut_top(24)
        write(self.text, name, MEDIUM, bold=True)
        write(self.note, members, SMALL, MUTED, lines=2, top=True)


class TeamScreen(Screen):
    def __init__(
        self,
        app: Host,
        roster: Roster,
        team: Deck | None = None,
        *,
        player: str = "",
        saved: Callable[[Deck], object] = lambda _: None,
    ) -> None:
        """The `player`'s own characters come first, and those that belong to somebody else last."""
        super().__init__(app)
        self.roster, self._team, self._saved = roster, team, saved
        self.members = [card for name in (team.counts if team else ()) if (card := roster.library.find(name))]

        def order(character: tuple[Card, CharacterSheet]) -> tuple[object, ...]:
            card, sheet = character
            is_own = bool(sheet.owner) and fold(sheet.owner) == fold(player)
            return card not in self.members, not is_own, bool(sheet.owner and player), card.key

        self._portraits = Portraits(roster.library)
        self._characters = sorted(roster.every_sheet(), key=order)

    def build(self) -> Widget:
        self._tiles = LongList[tuple[Card, CharacterSheet]](self._tile, TILE_HEIGHT, 1 if theme.is_upright else 2)
        self._line_up = Text(size=MEDIUM, wrap=True)
        self._show()
        actions = [PushButton("Delete", self._delete, icon="delete", width=110)] if self._team else []
        actions.append(PushButton("Save", self._ask_name, icon="check", primary=True, width=110))
        summary = Row(self._line_up, height=TARGET + 8, padding=6, ground=PANEL)
        return self.page(self._team.name if self._team else "A new team", summary, self._tiles, actions=actions)

    def _tile(self, character: tuple[Card, CharacterSheet]) -> CharacterTile:
        card, sheet = character
        face = face_of(self.roster.library.game, card)
        return CharacterTile(face, sheet, partial(self._toggle, card), self._portraits, is_chosen=card in self.members)

    def _problems(self) -> str:
        return " ".join(self.roster.campaign.team_problems(self.members))

    def _show(self) -> None:
        names = f"{listing([card.name for card in self.members])}. {self._problems()}".strip()
        self._line_up.update(
            text=names if self.members else f"Touch up to {self.roster.campaign.team_size} characters."
        )
        self._tiles.show(self._characters, keep_place=True)

    def _toggle(self, card: Card) -> None:
        self.members = (
            [each for each in self.members if each != card] if card in self.members else [*self.members, card]
        )
        self._show()

    def _ask_name(self) -> None:
        if problems := self._problems():
            raise Problem(problems)
        ask_text("The team's name", self._team.name if self._team else "", self._save, capitals="words")

    def _save(self, name: str) -> None:
        members = [card.name for card in self.members]
        self._saved(self.roster.save_team(name, members, was=self._team.name if self._team else ""))
        self.app.back()

    def _delete(self) -> None:
        assert self._team
        self.roster.delete_team(self._team.name)
        self.app.back()
