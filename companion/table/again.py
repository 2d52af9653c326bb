"""Starting a game whose set-up is already known: a rematch, or a new game with its board and teams chosen."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.library import Library, Which
from companion.engine.cards import Card, Catalog, Deck
from companion.engine.errors import Problem, Refused
from companion.engine.events import CardAdded, Record, TurnBegan
from companion.engine.journal import in_effect
from companion.engine.notation import split
from companion.engine.opening import Choices, Opening, told
from companion.engine.play import EDITION, Setup
from companion.engine.seating import COLOURS, share_colours
from companion.engine.words import fold, key_of
from companion.store import Store
from companion.store.games import StoredGame

from .players import Habit, Players
from .table import Table, Update

FIRST_SEAT = "first_seat"
"""A house rule that says what `Setup.first` does, in a game that has one."""
_NO_CHOICES = Choices()


def begin(
    store: Store,
    setup: Setup,
    cards: Sequence[Card],
    choices: Choices = _NO_CHOICES,
    seed: int | None = None,
    team_names: Mapping[int, str] | None = None,
) -> Table:
    """A new game, in which the players have their colours and are remembered, and the choices have been played."""
    players = Players(store)
    colours = share_colours(setup.colours or [players.find(name).colour for name in setup.players])
    # One commit for it all, since each waits for the disk.
    with store.database.transaction():
        table = Table.start(store, replace(setup, colours=colours), cards, seed)
        brought = {seat: deck.name for seat, deck in setup.decks.items()} | dict(team_names or {})
        for seat, name in reversed(list(enumerate(setup.players, 1))):
            if seat not in setup.computers:
                players.remember(name, colours[seat - 1], setup.game, Habit(brought.get(seat, ""), table.id))
        if table.game.opening and choices != _NO_CHOICES:
            _Usher(table, table.game.opening, choices).begin()
    return table


def rematch(store: Store, stored: StoredGame, seed: int | None = None) -> Table:
    """The same players, decks, teams, board and house rules, with the first turn passed on."""
    old, events = stored.setup, events_of(store, stored)
    library = Library(store, game := find_game(old.game))
    decks = {fold(deck.name): deck for deck in library.decks()}
    setup = replace(
        old,
        rules={each.name: old.rules.get(each.name, each.values[0]) for each in game.switches},
        decks={seat: decks.get(fold(deck.name), deck) for seat, deck in old.decks.items()},
        colours=tuple(COLOURS[number] for number in old.colour_numbers),
        carried={},
        edition=EDITION,
    )
    setup = with_first(setup, next_to_start(old, events)) if game.opening else _moved_up(setup)
    habits = {seat: Players(store).find(name).habits.get(game.id) for seat, name in enumerate(setup.players, 1)}
    teams = {seat: habit.deck for seat, habit in habits.items() if habit and habit.last_game == stored.id}
    earlier = before_play(events)
    choices = Choices(game.opening.board_in(earlier), earlier=earlier) if game.opening else _NO_CHOICES
    return begin(store, setup, _cards(library, stored, events), choices, seed, teams)


def check_teams(players: Sequence[str], teams: Mapping[int, Deck], cards: Sequence[Card]) -> None:
    known, fielded = Catalog(cards), dict[str, str]()
    for seat, team in teams.items():
        player = players[seat - 1]
        for name in team.counts:
            if known.get(name) is None:
                raise Problem(f"{player}'s team has {name}, which is not among this game's cards.")
            if (other := fielded.setdefault(key_of(name), player)) != player:
                raise Problem(f"{name} is in both {other}'s team and {player}'s. Choose another team for one.")


def with_first(setup: Setup, seat: int) -> Setup:
    rule = {FIRST_SEAT: str(seat)} if seat and FIRST_SEAT in setup.rules else {}
    return replace(setup, first=seat, rules=setup.rules | rule)


def next_to_start(setup: Setup, events: Sequence[Record]) -> int:
    started: int = next((turn["seat"] for turn in told(events, TurnBegan)), setup.first or 1)
    return started % len(setup.players) + 1


def events_of(store: Store, stored: StoredGame) -> list[Record]:
    """Those that are in effect."""
    entries = store.games.journal(stored.id).entries()
    standing = in_effect(entries)
    return [event for entry in entries if entry.seq in standing for event in entry.events]


def before_play(events: Sequence[Record]) -> tuple[Record, ...]:
    kinds = [event.kind for event in events]
    return tuple(events[: kinds.index(TurnBegan.__name__)] if TurnBegan.__name__ in kinds else events)


def _moved_up(setup: Setup) -> Setup:
    """For a game in which the first seat always starts."""
    seats = len(setup.players)
    return replace(
        setup,
        players=(*setup.players[1:], setup.players[0]),
        colours=(*setup.colours[1:], setup.colours[0]),
        decks={(seat - 2) % seats + 1: deck for seat, deck in setup.decks.items()},
        computers={(seat - 2) % seats + 1: each for seat, each in setup.computers.items()},
    )


def _cards(library: Library, stored: StoredGame, events: Sequence[Record]) -> list[Card]:
    """The library as it is today, or else the cards that the game had. Those that were made during it come too."""
    which: Which | None = next((each for each in get_args(Which) if each == stored.setup.card_set), None)
    cards = (library.cards(which) if which else []) or library.store.games.cards(stored.id)
    added = filter(None, (library.find(each["card"]) for each in told(events, CardAdded)))
    return list(Catalog(cards, tuple(added)))


class _Usher:
    """Answers the set-up's questions, and waits wherever the players must. Any undo hands the rest over to them."""

    def __init__(self, table: Table, opening: Opening, choices: Choices) -> None:
        self._table, self._opening, self._choices = table, opening, choices
        self._seq = table.seq
        self._stop = table.inputs.listen(lambda *_: self._heard())

    def begin(self) -> None:
        """Its lines are legal, so a refusal means that the disk has failed, and the game must not be kept."""
        updates: list[Update] = []
        stop = self._table.inputs.listen(lambda _, more: updates.extend(more))
        self._answer()
        stop()
        if refusal := next((update.refusal for update in updates if update.refusal), None):
            raise Problem(refusal.message)

    def _answer(self) -> None:
        table, self._seq = self._table, self._table.seq
        lines = self._opening.lines(table.prompt, self._choices) if table.prompt else ()
        if line := next(filter(self._is_legal, lines), None):
            table.submit(line, table.seq)

    def _heard(self) -> None:
        journal = self._table.session.journal
        entries = [journal.get(seq + 1) for seq in range(self._seq, self._table.seq)]
        if any(entry.goes_back or told(entry.events, TurnBegan) for entry in entries):
            self._stop()
        elif entries:
            self._answer()

    def _is_legal(self, line: str) -> bool:
        """A card may have been changed or deleted since. The game then asks, as it would have."""
        match = self._table.session.match
        with suppress(Refused):
            return match.prompt is not None and match.prompt.why_not(match.read(split(line))) is None
        return False
