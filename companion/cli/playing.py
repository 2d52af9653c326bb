"""`play`, `resume` and `simulate`."""

import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict, replace

from companion.cards.importing import load_cards
from companion.cards.library import Library
from companion.engine.cards import Card
from companion.engine.notation import read_seat
from companion.engine.play import Setup
from companion.engine.words import shorten
from companion.reports.playtest import playtest
from companion.store import Store
from companion.table import simulation
from companion.table.table import Table

from .again import Clock, First, Teams, begin
from .computers import Computers, RealDeck, RealDice, Skills, read_skills, with_computers
from .options import AsJson, Camera, Dice, GameId, GameName, Nfc, named_as, open_library, pairs, save, tell, write_json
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
    first: First = None,
    clock: Clock = None,
    teams: Teams = None,
    computers: Computers = None,
    skills: Skills = None,
    real_deck: RealDeck = False,
    real_dice: RealDice = False,
) -> None:
    """Start a game in the terminal."""
    with open_library(game) as library:
        setup = _setup(library, names, seats, pairs(rules, "NAME=VALUE"), decks)
        setup = replace(setup, card_set="" if cards else "all")
        played = _cards(library, cards)
        setup = with_computers(library.game, setup, played, computers, skills, real_deck=real_deck, real_dice=real_dice)
        table = begin(library, setup, played, seed, first=first, clock=clock, teams=teams)
        run_terminal(table, as_json, nfc, dice, camera)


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
    skills: Skills = None,
    cores: Annotated[int | None, typer.Option(min=1, max=256, help="By default, all of them.")] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", callback=named_as(".html", ".htm"), help="Write the report as HTML."
        ),
    ] = None,
    as_json: AsJson = False,
    dealt: Annotated[
        bool, typer.Option("--dealt", help="Hold random and keen to dealt hands, as the others are.")
    ] = False,
) -> None:
    """Playtest cards and house rules: win rates by seat and by card, lengths and stalls."""
    from rich.console import Console
    from rich.progress import Progress

    with open_library(game) as library:
        setup = _setup(library, None, seats, {**library.game.simulation_rules, **pairs(rules, "NAME=VALUE")}, decks)
        played, chosen = _cards(library, cards), read_skills(skills or ["random"], len(setup.players))
    # It is redrawn by hand, since a thread of its own would be running while the workers are forked.
    with Progress(
        console=Console(stderr=True), transient=True, auto_refresh=False, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Playing", total=games)
        totals = simulation.simulate(
            library.game,
            setup,
            played,
            games,
            seed,
            chosen,
            cores,
            lambda done: bar.update(task, advance=done, refresh=True),
            dealt=dealt,
        )
    report = playtest(library.game, setup, played, totals)
    if output:
        from companion.reports.playtest_html import as_html, final_table

        save(output, as_html(report, final_table(library.game, setup, played)))
    if as_json:
        counts = {
            key: value for key, value in asdict(totals).items() if key not in ("lengths", "card_games", "card_wins")
        }
        write_json(counts | {"seats": report.seats, "cards": report.cards, "never_played": report.never_played})
        return
    print(*report.summary(), sep="\n")
    for title, rates in (("Best cards", report.cards[:3]), ("Worst cards", report.cards[3:][-3:])):
        print(f"{title}: {'; '.join(f'{rate.name} {rate}' for rate in rates) or 'none'}.")
    print(f"Never played: {shorten(', '.join(report.never_played), 400) or 'none'}.")
