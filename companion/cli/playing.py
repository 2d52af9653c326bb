"""`play`, `resume` and `simulate`."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from companion.cards.importing import load_cards
from companion.cards.library import Library
from companion.engine.cards import Card
from companion.engine.notation import read_seat
from companion.engine.play import Setup
from companion.store import Store
from companion.table import simulation
from companion.table.table import Table

from .options import AsJson, Camera, Dice, GameId, GameName, Nfc, open_library, pairs, tell, write_json
from .terminal import run_terminal

Cards = Annotated[Path | None, typer.Option(metavar="FILE", help="Play with the cards in this sheet alone.")]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="A house rule; may be repeated.")]
Names = Annotated[list[str] | None, typer.Option("--player", metavar="NAME", help="A player, in seat order; repeated.")]
Seats = Annotated[int, typer.Option("--players", min=0, max=99, show_default=False, help="The number of players.")]
Decks = Annotated[list[str] | None, typer.Option("--deck", metavar="SEAT=NAME", help="A stored deck for a seat.")]


def _cards(library: Library, file: Path | None) -> list[Card]:
    if file is None:
        return library.cards()
    cards, notes = load_cards(file, library.game.schema)
    for note in notes:
        tell(f"{file.name}: {note}")
    return cards


def _setup(
    library: Library, names: list[str] | None, seats: int, rules: Mapping[str, str], decks: list[str] | None
) -> Setup:
    names = names or []
    players = library.game.set_up(names + [""] * (seats - len(names))).players
    chosen = {read_seat([seat], players): library.deck(name) for seat, name in pairs(decks, "SEAT=NAME").items()}
    return library.game.set_up(players, rules, chosen)


def play(
    game: GameName,
    cards: Cards = None,
    rules: Rules = None,
    names: Names = None,
    seats: Seats = 0,
    decks: Decks = None,
    seed: Annotated[int | None, typer.Option(help="Makes the built-in roller repeatable.")] = None,
    as_json: AsJson = False,
    nfc: Nfc = None,
    dice: Dice = None,
    camera: Camera = None,
) -> None:
    """Start a game in the terminal."""
    with open_library(game) as library:
        setup = _setup(library, names, seats, pairs(rules, "NAME=VALUE"), decks)
        run_terminal(Table.start(library.store, setup, _cards(library, cards), seed), as_json, nfc, dice, camera)


def resume(
    game_id: GameId = None, as_json: AsJson = False, nfc: Nfc = None, dice: Dice = None, camera: Camera = None
) -> None:
    """Go on with a stored game in the terminal."""
    with closing(Store()) as store:
        run_terminal(Table(store, store.games.find(game_id)), as_json, nfc, dice, camera)


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    cards: Cards = None,
    rules: Rules = None,
    seats: Seats = 0,
    decks: Decks = None,
    as_json: AsJson = False,
) -> None:
    """Play games at random, leaning to attacks, and count the results."""
    with open_library(game) as library:
        setup = _setup(library, None, seats, {**library.game.simulation_rules, **pairs(rules, "NAME=VALUE")}, decks)
        totals = simulation.simulate(library.game, setup, _cards(library, cards), games, seed)
    if as_json:
        write_json(totals)
        return
    print(
        f"{totals.finished:,} of {totals.games:,} games finished; {totals.draws:,} drawn, {totals.stalled:,} stalled."
    )
    for player, wins in zip(setup.players, totals.wins, strict=True):
        print(f"{player} won {wins:,}.")
    print(f"{totals.actions:,} inputs in {totals.seconds:.2f} s.")
