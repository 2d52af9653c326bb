"""The demo's stand-in for a table: cards to tap and dice to throw. It works the simulators, never the game."""

from functools import partial

from kivy.uix.scrollview import ScrollView

from companion.engine.boards import Board
from companion.engine.prompts import RollPrompt
from companion.table.demo import Demo, uid_of
from companion.table.table import Table

from .card_views import CardTile
from .demo_mat import DemoMat
from .drawing import fix_size
from .theme import GAP, MUTED, PANEL, SEATS, TRAY_HEIGHT, px
from .widgets import Column, PushButton, Row, Text


class DemoTray(Row):
    def __init__(self, demo: Demo) -> None:
        self._demo = demo
        self._table: Table | None = None
        self._plug = PushButton("Unplug", self._toggle_plugs, size=14, height=None)
        self._mat = PushButton("Figures", size=14, height=None)
        self._laid: tuple[Board, Table | None] | None = None
        self._cards = Column(gap=4)
        controls = Column(
            Row(
                PushButton("Throw", self._throw, primary=True, height=None),
                PushButton("Cocked die", demo.throw_cocked, size=14, height=None),
            ),
            Row(PushButton("New tag", demo.tap_new_tag, size=14, height=None), self._plug, self._mat),
            width=220,
        )
        super().__init__(self._cards, controls, height=TRAY_HEIGHT, padding=GAP, ground=PANEL)
        self._cards.hold(
            Text(
                "A simulated reader, dice and camera are plugged in. Start a game, and its cards appear here to tap.",
                15,
                MUTED,
                wrap=True,
            )
        )

    def follow(self, table: Table | None, board: Board | None) -> None:
        if board and (board, table) != self._laid:
            self._laid = board, table
            self._demo.lay_mat(board, table)
        self._mat.update(action=partial(DemoMat, self._demo, board, table) if board else None)
        if table is None or table is self._table:
            return
        self._table, game = table, table.game
        cards, players = self._demo.tagged_cards(table.library, table.id), table.session.setup.players
        share = game.deck_size or len(cards)
        piles = []
        for seat, player in enumerate(players if game.deck_size else ["Cards"]):
            pile = Row(width=0, gap=4)
            pile.bind(minimum_width=pile.setter("width"))
            for card in cards[seat * share :][:share]:
                tile = CardTile(game.face(card), partial(self._demo.tap, uid_of(game.id, card.name)))
                fix_size(tile, 112, None)
                pile.add_widget(tile)
            strip = ScrollView(do_scroll_y=False, bar_width=px(3), bar_color=MUTED, effect_cls="ScrollEffect")
            strip.add_widget(pile)
            piles.append(Row(Text(player, 13, SEATS[seat], wrap=True, width=52), strip))
        # Two piles fit; with more, each line holds two.
        self._cards.hold(*(Row(*piles[line::2]) for line in range(min(2, len(piles)))))

    def _throw(self) -> None:
        table = self._table
        prompt = table.prompt if table else None
        if table and isinstance(prompt, RollPrompt):
            self._demo.throw(prompt.pool.size - len(table.draft.faces), len(prompt.pool.die.sides))
        else:
            self._demo.throw(1)

    def _toggle_plugs(self) -> None:
        self._demo.toggle_plugs()
        self._plug.update(text="Unplug" if self._demo.reader.plugged else "Plug in")
