"""Players, decks and house rules. It opens as the last game was set up, so a rematch is one touch."""

from functools import partial

from kivy.uix.widget import Widget

from companion.cards.decks import deck_problems
from companion.cards.library import Library, Which
from companion.cards.roster import Roster
from companion.engine.cards import Catalog, Deck
from companion.engine.errors import Problem
from companion.engine.house_rules import Switch
from companion.engine.words import count
from companion.table.table import Table

from ..dialogs import ask_number, ask_text, choose
from ..theme import MUTED, PANEL, SEATS, TARGET
from ..widgets import Action, Column, PushButton, Row, Scroll, Text
from .base import Host, Screen
from .play import PlayScreen
from .roster import RosterScreen

_SETS: dict[Which, str] = {
    "all": "My cards and the starter set",
    "own": "My cards only",
    "starter": "The starter set only",
}


class NewGameScreen(Screen):
    def __init__(self, app: Host, library: Library) -> None:
        super().__init__(app)
        self.library, self.game = library, library.game
        last, usual = app.store.games.latest(self.game.id), self.game.set_up()
        self.players = list((last.setup if last else usual).players)
        self.rules = {name: last.setup.rules.get(name, value) if last else value for name, value in usual.rules.items()}
        self.decks: dict[int, Deck] = {}
        self.which: Which = "all"
        self._seats, self._switches = Scroll(), Scroll()

    def build(self) -> Widget:
        self._seats, self._switches = Scroll(), Scroll()
        self._fill()
        roster = PushButton("Roster", lambda: self.app.open(RosterScreen(self.app, Roster(self.library))), width=120)
        start = PushButton("Start", self._start, primary=True, size=19, width=160)
        return self.page(
            f"New game of {self.game.title}",
            Row(
                Column(Text("Players, in turn order", 15, MUTED, height=22), self._seats, padding=8, ground=PANEL),
                Column(Text("House rules", 15, MUTED, height=22), self._switches, padding=8, ground=PANEL),
            ),
            actions=[roster, start] if self.game.campaign else [start],
        )

    def _fill(self) -> None:
        rows: list[Widget] = [self._seat_row(seat) for seat in range(1, len(self.players) + 1)]
        if len(self.players) + 1 in self.game.seats:
            rows.append(PushButton("Add a player", self._add_player))
        sets = [(label, self._then(partial(setattr, self, "which", which))) for which, label in _SETS.items()]
        rows.append(PushButton("Cards", partial(choose, "Play with", sets), note=_SETS[self.which]))
        self._seats.column.hold(*rows)
        self._switches.column.hold(*map(self._switch_row, self.game.switches))

    def _then(self, change: Action) -> Action:
        return lambda: (change(), self._fill())  # type: ignore[func-returns-value]

    def _seat_row(self, seat: int) -> Row:
        name = self.players[seat - 1]
        row = Row(
            Text(str(seat), 20, SEATS[seat - 1], bold=True, align="center", width=20),
            PushButton(
                name,
                partial(
                    ask_text,
                    f"Name for seat {seat}",
                    "" if name == f"Player {seat}" else name,
                    partial(self._name, seat),
                ),
                align="left",
            ),
            height=TARGET,
        )
        if self.game.deck_size and self.library.decks():
            deck = self.decks.get(seat)
            row.add_widget(
                PushButton(
                    "Deck",
                    partial(self._choose_deck, seat),
                    note=deck.name if deck else "any cards",
                    size=14,
                    width=110,
                )
            )
        if seat == len(self.players) and seat - 1 in self.game.seats:
            row.add_widget(
                PushButton("✕", self._then(lambda: (self.players.pop(), self.decks.pop(seat, None))), width=TARGET)
            )
        return row

    def _switch_row(self, switch: Switch) -> Row:
        value = self.rules[switch.name]
        button = PushButton(
            value.replace("_", " "), partial(self._turn, switch), primary=value != switch.values[0], width=96
        )
        return Row(Text(f"{switch.label} ({switch.rule})", 15, wrap=True), button, height=TARGET)

    def _turn(self, switch: Switch) -> None:
        def settle(value: object) -> None:
            self.rules[switch.name] = str(value)
            self._fill()

        values, value = switch.values, self.rules[switch.name]
        if switch.numbers and value == values[-1]:
            ask_number(switch.label, switch.numbers, settle)
        else:
            settle(values[(values.index(value) + 1) % len(values)] if value in values else values[0])

    def _name(self, seat: int, name: str) -> None:
        self.players = list(self.game.set_up([*self.players[: seat - 1], name, *self.players[seat:]]).players)
        self._fill()

    def _add_player(self) -> None:
        self.players = list(self.game.set_up([*self.players, ""]).players)
        self._fill()

    def _choose_deck(self, seat: int) -> None:
        known = Catalog(self.library.cards(self.which))
        options = [("Any cards", self._then(partial(self.decks.pop, seat, None)))]
        for deck in self.library.decks():
            problems = deck_problems(self.game, deck, known)
            label = f"{deck.name} ({count(len(problems), 'problem')})" if problems else deck.name
            options.append((label, self._then(partial(self.decks.__setitem__, seat, deck))))
        choose(f"{self.players[seat - 1]}'s deck", options)

    def _start(self) -> None:
        cards = self.library.cards(self.which)
        if not cards:
            raise Problem("You have no cards of your own yet. Play with the starter set, or add some under Cards.")
        table = Table.start(self.app.store, self.game.set_up(self.players, self.rules, self.decks), cards)
        self.app.open(PlayScreen(self.app, table), from_home=True)
