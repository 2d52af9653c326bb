"""`rematch` and `players`, and the options with which `play` seats its players."""

from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

import typer
from msgspec.structs import replace

from companion.cards.games import title_of
from companion.cards.library import Library
from companion.cards.roster import Roster
from companion.engine.cards import Card
from companion.engine.errors import Problem
from companion.engine.notation import read_seat
from companion.engine.opening import Choices
from companion.engine.play import Setup
from companion.engine.seating import COLOURS, read_limit
from companion.engine.words import count, did_you_mean, fold, listing, shorten
from companion.store import Store
from companion.table import again
from companion.table.players import Players
from companion.table.table import Table

from .options import AsJson, Camera, Dice, GameId, Nfc, pairs, write_json
from .terminal import run_terminal

First = Annotated[str | None, typer.Option(metavar="SEAT", help="The seat that takes the first turn.")]
Clock = Annotated[str | None, typer.Option(metavar="TIME", help="Such as 90s/turn or 20m/game; or count.")]
Teams = Annotated[list[str] | None, typer.Option("--team", metavar="SEAT=NAME", help="A saved team for a seat.")]


def begin(
    library: Library,
    setup: Setup,
    cards: Sequence[Card],
    seed: int | None,
    *,
    first: str | None,
    clock: str | None,
    teams: list[str] | None,
) -> Table:
    if first and library.game.opening is None:
        raise Problem(f"In {library.game.title} the first seat always starts. Give the players in another order.")
    setup = again.with_first(setup, read_seat([first], setup.players) if first else 0)
    setup = replace(setup, clock=read_limit(clock) if clock is not None else None)
    named = pairs(teams, "SEAT=NAME")
    chosen = {read_seat([seat], setup.players): Roster(library).team(name) for seat, name in named.items()}
    again.check_teams(setup.players, chosen, cards)
    choices = Choices(teams={seat: tuple(team.counts) for seat, team in chosen.items()})
    return again.begin(library.store, setup, cards, choices, seed, {seat: team.name for seat, team in chosen.items()})


def rematch(
    game_id: GameId = None,
    seed: Annotated[int | None, typer.Option(help="Makes the built-in roller repeatable.")] = None,
    as_json: AsJson = False,
    nfc: Nfc = None,
    dice: Dice = None,
    camera: Camera = None,
) -> None:
    """Play a stored game's set-up again, with the first turn passed on."""
    with closing(Store()) as store:
        run_terminal(again.rematch(store, store.games.find(game_id), seed), as_json, nfc, dice, camera)


def players(
    colours: Annotated[
        list[str] | None, typer.Option("--colour", metavar="NAME=COLOUR", help=f"One of {', '.join(COLOURS)}.")
    ] = None,
    forget: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Forget a player. Their games stay.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the players who are remembered, with their colours and usual decks."""
    with closing(Store()) as store, store.database.transaction():
        known = Players(store)
        for name, colour in pairs(colours, "NAME=COLOUR").items():
            if fold(colour) not in COLOURS:
                raise Problem(f"The colours are {listing(COLOURS)}, and not “{shorten(colour)}”.")
            known.choose(_remembered(known, name), fold(colour))
        for name in forget or ():
            known.forget(_remembered(known, name))
        listed = [
            (each, {game: habit.deck for game, habit in each.habits.items() if habit.deck}) for each in known.all()
        ]
    if as_json:
        write_json([{"name": each.name, "colour": each.colour, "decks": decks} for each, decks in listed])
        return
    for each, decks in listed:
        print("; ".join([f"{each.name}: {each.colour}", *(f"{deck} in {title_of(of)}" for of, deck in decks.items())]))
    print(count(len(listed), "player"))


def _remembered(known: Players, name: str) -> str:
    names = [each.name for each in known.all()]
    if fold(name) not in map(fold, names):
        raise Problem(f"Nobody called “{shorten(name)}” has played here.{did_you_mean(name, names)}")
    return name
