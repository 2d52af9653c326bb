"""The demo's stand-in for a table: cards to tap and dice to throw. It works the simulators, never the game."""

from collections.abc import Sequence
from functools import partial

from companion.engine.boards import Board
from companion.engine.dice import D6
from companion.engine.prompts import RollPrompt
from companion.table.cameras import NO_MAT
from companion.table.demo import Demo, uid_of
from companion.table.table import Table

from . import theme
from .card_views import card_tile
from .demo_mat import DemoCards, DemoMat
from .demo_pile import Pile, Played
from .theme import GAP, MUTED, PANEL, SEATS, SMALL, TARGET, TRAY_HEIGHT
from .widgets import Column, PushButton, Row, Text

_ICONS = {
    "Throw": "dice-multiple",
    "Cocked die": "cube-off-outline",
    "New tag": "nfc-variant",
    "Unplug": "power-plug",
    "Figures": "account-group",
    "By sight": "camera",
}


class DemoTray(Row):
    def __init__(self, demo: Demo) -> None:
        self._demo = demo
        self._table: Table | None = None
        self._played: Played | None = None
        # An upright tray has room only for icons.
        icons = _ICONS if theme.is_upright else dict.fromkeys(_ICONS, "")
        actions = self._throw, demo.throw_cocked, self._show_a_stranger, self._toggle_plugs, None, self._toggle_sight
        throw, cocked, self._stranger, self._plug, self._mat, self._sight = (
            PushButton(text, action, icon=icons[text], primary=text == "Throw", size=SMALL, height=None)
            for text, action in zip(_ICONS, actions, strict=True)
        )
        self._laid: tuple[Board | None, Table | None] | None = None
        self._cards, self._dealt = Column(gap=4), list[str]()
        self._cells = set[str]()
        self._piles: dict[tuple[int, tuple[str, ...]], Pile] = {}
        width = 3 * TARGET + 2 * GAP if theme.is_upright else 220
        controls = Column(Row(throw, cocked, self._sight), Row(self._stranger, self._plug, self._mat), width=width)
        super().__init__(self._cards, controls, height=TRAY_HEIGHT, padding=GAP, ground=PANEL)
        self._cards.hold(
            Text(
                "A simulated reader, dice and camera are plugged in. Start a game, and its cards appear here to tap.",
                SMALL,
                MUTED,
                wrap=True,
            )
        )

    def follow(self, table: Table | None, board: Board | None) -> None:
        is_watched, board = bool(board or table), None if board is NO_MAT else board
        if is_watched and (board, table) != self._laid:
            self._laid = board, table
            self._demo.lay_mat(board, table)
        elif board and table:
            self._carry_out_moves(table)
        if table:
            self._demo.sight.follow(table)
        self._cells = set(table.rings()) if table else set()
        if table and table.game.formation:
            self._mat.update(text=table.game.formation.title, action=partial(DemoCards, self._demo, table))
        else:
            self._mat.update(text="Figures", action=partial(DemoMat, self._demo, board, table) if board else None)
        self._name_buttons()
        if table is None:
            return
        if table is not self._table:
            self._table, self._piles, self._played = table, {}, Played(table)
            self._dealt = [card.name for card in self._demo.tagged_cards(table.library, table.id)]
        if table.prompt:
            self._lay_out(table, table.game.piles(table.session.match.play, table.prompt))
        played = self._played.now() if self._played else ()
        for pile in self._piles.values():
            pile.mark(played)

    def _carry_out_moves(self, table: Table) -> None:
        """A player would stand the figures that were dealt, and move those that were moved by touch."""
        cells, standing = set(table.rings()), set(self._demo.bases)
        # A figure that was put anywhere else is the user's own doing, and stays there.
        if cells not in (self._cells, standing) and standing <= cells | self._cells:
            self._demo.follow_the_screen(table)

    def _lay_out(self, table: Table, piles: Sequence[Sequence[str]] | None) -> None:
        owners = table.session.setup.players
        if piles is None:
            owners = owners if table.game.deck_size else ("Cards",)
            share = table.game.deck_size or len(self._dealt)
            piles = [self._dealt[seat * share :][:share] for seat in range(len(owners))]
        wanted = [(seat, tuple(names)) for seat, names in enumerate(piles) if names]
        if wanted == list(self._piles):
            return
        # A pile that has not changed stays where it was scrolled to.
        self._piles = {key: self._piles.get(key) or self._pile(table, owners[key[0]], *key) for key in wanted}
        rows = list(self._piles.values())
        for row in rows:
            if row.parent:
                row.parent.remove_widget(row)
        # Two piles fit; with more, each line holds two.
        self._cards.hold(Row(*rows[::2]), Row(*rows[1::2]))

    def _pile(self, table: Table, owner: str, seat: int, names: Sequence[str]) -> Pile:
        cards = filter(None, (table.cards.get(name) or table.library.find(name) for name in names))
        tiles = [card_tile(table.game, card, partial(self._tap, table, card.name)) for card in cards]
        return Pile(owner, SEATS[seat], tiles)

    def _toggle_sight(self) -> None:
        self._demo.sight.switch(self._table)
        self._name_buttons()

    def _name_buttons(self) -> None:
        is_on = self._demo.sight.is_on
        self._sight.update(text="By tags" if is_on else "By sight")
        self._stranger.update(text="Strange card" if is_on else "New tag")

    def _show_a_stranger(self) -> None:
        if self._table and self._demo.sight.is_on:
            self._demo.sight.play_a_stranger(self._table)
        else:
            self._demo.tap_new_tag()

    def _tap(self, table: Table, name: str) -> None:
        if self._demo.sight.is_on:
            self._demo.sight.play(table, name)
            return
        uid = uid_of(table.game.id, name)
        # The players' own cards get their tags as they are needed.
        if table.store.tags.find(uid) is None:
            table.store.tags.link(uid, table.game.id, name)
        self._demo.tap(uid)

    def _throw(self) -> None:
        table = self._table
        prompt = table.prompt if table else None
        if table and isinstance(prompt, RollPrompt):
            die, count = prompt.pool.die, prompt.pool.size - len(table.draft.faces)
            if self._demo.sight.is_on and len(die.sides) == 6:
                self._demo.sight.throw(table, die, count)
            else:
                self._demo.throw(count, len(die.sides))
        elif table and self._demo.sight.is_on:
            self._demo.sight.throw(table, D6, 2)
        else:
            self._demo.throw(1)

    def _toggle_plugs(self) -> None:
        self._demo.toggle_plugs()
        self._plug.update(text="Unplug" if self._demo.reader.plugged else "Plug in")
