"""Players, the board, the clock and house rules. It opens as the last game was set up."""

from functools import partial
from typing import Literal

from kivy.uix.widget import Widget

from companion.cards.library import Library, Which
from companion.cards.roster import Roster
from companion.engine.boards import Board
from companion.engine.house_rules import Switch
from companion.engine.scene import Cells
from companion.engine.seating import MOST_SECONDS, TimeLimit
from companion.engine.words import fold
from companion.store.games import StoredGame
from companion.table.again import rematch
from companion.table.new_game import NewGame
from drivers.observations import Observation, TagTapped

from .. import theme
from ..board_pictures import BoardPreview
from ..dialogs import Option, ask_number, choose
from ..parts import side_by_side
from ..theme import GAP, MEDIUM, MUTED, PANEL, SMALL, TARGET
from ..widgets import Action, Column, PushButton, Row, Scroll, Scroller, Text
from .base import Host, Screen
from .play import PlayScreen, open_game
from .roster import RosterScreen
from .seats import SeatRows

_SETS: dict[Which, str] = {
    "all": "My cards and the starter set",
    "own": "My cards only",
    "starter": "The starter set only",
}
_LIMITS = (
    *(TimeLimit("turn", seconds) for seconds in (30, 60, 120, 300)),
    *(TimeLimit("game", 60 * minutes) for minutes in (10, 20, 30, 60)),
)
_OPTIONS_HEIGHT = 262
"""On an upright screen."""
_MINUTES = range(1, MOST_SECONDS // 60 + 1)
_LEFT_WIDTH, _PREVIEW_WIDTH, _PREVIEWS_IN_SIGHT = 470, 132, 3


def open_rematch(app: Host, stored: StoredGame) -> None:
    app.open(PlayScreen(app, rematch(app.store, stored)), from_home=True)


def _heading(text: str) -> Text:
    return Text(text, SMALL, MUTED, bold=True, height=20)


class NewGameScreen(Screen):
    def __init__(self, app: Host, library: Library) -> None:
        super().__init__(app)
        self.library, self.game, self.chosen = library, library.game, NewGame(library)
        self._rows = SeatRows(app, self.chosen, self._fill)

    def build(self) -> Widget:
        self.chosen.refresh()
        self._own = {card.key for card in self.library.own()} if self.chosen.boards else set()
        self._seats, self._options, self._previews = Scroll(), Scroll(), Row()
        # A game for two needs no room for more seats.
        self._boards = Column(height=174 if 3 in self.game.seats else 232, padding=8, ground=PANEL)
        self._left = Column(width=None if theme.is_upright else _LEFT_WIDTH)
        self._players = Column(_heading("Players, in turn order"), self._seats, padding=8, ground=PANEL)
        self._strip = Scroller(sideways=True)
        self._strip.add_widget(self._previews)
        self._fill()
        self._bring_board_into_sight()
        options = Column(self._options, height=_OPTIONS_HEIGHT if theme.is_upright else None, padding=8, ground=PANEL)
        return self.page(f"New game of {self.game.title}", side_by_side(self._left, options), actions=self._actions())

    def observe(self, observation: Observation) -> None:
        """Tapping a board's card chooses it."""
        link = self.app.store.tags.find(observation.uid) if isinstance(observation, TagTapped) else None
        key = fold(link.card) if link and link.game == self.game.id else None
        if board := next((board for board in self.chosen.boards if fold(board.title) == key), None):
            self.chosen.choose_board(board)
            self.app.acknowledge(good=True)
            self._fill()
        else:
            super().observe(observation)

    def _actions(self) -> list[Widget]:
        actions: list[Widget] = []
        if self.game.lesson:
            actions.append(PushButton("Learn to play", self._learn, icon="school", width=150))
        if self.game.campaign:
            roster = partial(RosterScreen, self.app, Roster(self.library))
            actions.append(PushButton("Roster", lambda: self.app.open(roster()), icon="account-group", width=116))
        return [*actions, PushButton("Start", self._start, icon="play", primary=True, size=MEDIUM, width=150)]

    def _fill(self) -> None:
        chosen = self.chosen
        self._seats.column.hold(*self._rows.rows())
        self._left.hold(self._players, *([self._boards] if chosen.boards else []))
        self._fill_boards()
        sets = [(label, self._then(partial(chosen.choose_cards, which))) for which, label in _SETS.items()]
        pick_cards, clock = partial(choose, "Play with", sets), str(chosen.clock or "Off")
        switches = [self._switch_row(each) for each in self.game.switches if each.name in chosen.switches]
        self._options.column.hold(
            *self._last_game(),
            PushButton("Cards", pick_cards, note=_SETS[chosen.which], icon="cards", align="left"),
            PushButton("Clock", self._choose_clock, note=clock, icon="timer-outline", align="left"),
            *([_heading("House rules"), *switches] if switches else []),
        )

    def _then(self, change: Action) -> Action:
        def change_and_show() -> None:
            change()
            self._fill()

        return change_and_show

    def _last_game(self) -> list[Widget]:
        if (last := self.chosen.last) is None:
            return []
        players = ", ".join(last.setup.players)
        if last.winners is None:
            return [PushButton("Continue", partial(open_game, self.app, last), note=players, icon="play", align="left")]
        return [PushButton("Rematch", partial(open_rematch, self.app, last), note=players, icon="replay", align="left")]

    def _fill_boards(self) -> None:
        chosen, noun = self.chosen, self.game.plans.noun if self.game.plans else "board"
        self._boards.hold(_heading(noun.capitalize()), self._strip)
        self._previews.hold(*map(self._preview, self._boards_in_order()))
        # A part of the next one shows that there are more.
        scrolls = len(chosen.boards) > _PREVIEWS_IN_SIGHT
        self._previews.size_hint_x = None if scrolls else 1
        self._previews.width = theme.px((_PREVIEW_WIDTH + GAP) * len(chosen.boards) - GAP)

    def _boards_in_order(self) -> list[Board]:
        return sorted(self.chosen.boards, key=lambda board: fold(board.title) not in self._own)

    def _bring_board_into_sight(self) -> None:
        boards = self._boards_in_order()
        if self.chosen.board and (place := boards.index(self.chosen.board)) >= _PREVIEWS_IN_SIGHT:
            self._strip.scroll_x = place / (len(boards) - 1)

    def _preview(self, board: Board) -> Widget:
        pick = self._then(partial(self.chosen.choose_board, board))
        cells = Cells(board, {}, self.game.terrain)
        return BoardPreview(
            cells, pick, is_chosen=board is self.chosen.board, is_barred=not self.chosen.has_room(board)
        )

    def _choose_clock(self) -> None:
        def limited(limit: TimeLimit | None) -> Action:
            return self._then(partial(setattr, self.chosen, "clock", limit))

        def ask(per: Literal["turn", "game"]) -> None:
            ask_number(f"Minutes a {per}", _MINUTES, lambda minutes: limited(TimeLimit(per, 60 * minutes))())

        turns, games = _LIMITS[:4], _LIMITS[4:]
        options: list[Option] = [
            ("Off", limited(None)),
            ("No limit, but count the time", limited(TimeLimit("game", 0))),
        ]
        options += [(str(each), limited(each)) for pair in zip(turns, games, strict=True) for each in pair]
        options += [("Another time a turn…", partial(ask, "turn")), ("Another time a game…", partial(ask, "game"))]
        choose("Each player's time", options)

    def _switch_row(self, switch: Switch) -> Row:
        value = self.chosen.rules[switch.name]
        button = PushButton(
            value.replace("_", " "), partial(self._turn, switch), primary=value != switch.values[0], width=100
        )
        return Row(Text(f"{switch.label} ({switch.rule})", SMALL, wrap=True), button, height=TARGET + 2)

    def _turn(self, switch: Switch) -> None:
        def settle(value: object) -> None:
            self.chosen.rules[switch.name] = str(value)
            self._fill()

        values, value = switch.values, self.chosen.rules[switch.name]
        if switch.numbers and value == values[-1]:
            ask_number(switch.label, switch.numbers, settle)
        else:
            settle(values[(values.index(value) + 1) % len(values)] if value in values else values[0])

    def _learn(self) -> None:
        from .lesson import open_lesson

        open_lesson(self.app, self.game)

    def _start(self) -> None:
        self.app.open(PlayScreen(self.app, self.chosen.start()), from_home=True)
