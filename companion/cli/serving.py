"""`serve`: the table for phones, with no screen."""

import signal
import sys
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.phones import codes
from companion.store import Store
from companion.table.devices import AUTO, OFF

from .again import Clock, First, Teams, begin
from .computers import Computers, RealDeck, RealDice, Skills, with_computers
from .options import AsJson, Camera, Dice, Nfc, pairs, tell, write_json
from .playing import Cards, Decks, Names, Rules, Seats, _cards, _setup

if TYPE_CHECKING:
    from companion.phones.server import Server


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = codes.EVERY_NETWORK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = codes.PORT,
    play: Annotated[
        str | None, typer.Option(metavar="GAME", help="Start this game, in place of going on with the latest.")
    ] = None,
    cards: Cards = None,
    rules: Rules = None,
    names: Names = None,
    seats: Seats = 0,
    decks: Decks = None,
    seed: Annotated[int | None, typer.Option(help="Makes the built-in roller repeatable.")] = None,
    first: First = None,
    clock: Clock = None,
    teams: Teams = None,
    computers: Computers = None,
    skills: Skills = None,
    real_deck: RealDeck = False,
    real_dice: RealDice = False,
    new_codes: Annotated[bool, typer.Option("--new-codes", help="End all the old addresses first.")] = False,
    as_json: AsJson = False,
    nfc: Nfc = None,
    dice: Dice = None,
    camera: Camera = None,
) -> None:
    """Serve the table to phones, with no screen."""
    from companion.phones.headless import Headless
    from companion.phones.server import Server

    setting_up = (cards, rules, names, seats, decks, first, clock, teams, computers, skills, real_deck, real_dice)
    if not play and (any(setting_up) or seed is not None):
        raise Problem("Those options set up a new game, so name one with --play GAME.")
    usual = OFF if as_json else AUTO
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with (
        suppress(KeyboardInterrupt),
        closing(Store()) as store,
        closing(Headless(store, nfc or usual, dice or usual, camera or usual, tell)) as room,
        closing(Server(room.desk, host, port)) as server,
    ):
        if new_codes:
            server.renew_codes()
        if play:
            library = Library(store, find_game(play))
            setup = _setup(library, names, seats, pairs(rules, "NAME=VALUE"), decks)
            setup = replace(setup, card_set="" if cards else "all")
            played, real = _cards(library, cards), {"real_deck": real_deck, "real_dice": real_dice}
            setup = with_computers(library.game, setup, played, computers, skills, **real)
            room.sit_at(begin(library, setup, played, seed, first=first, clock=clock, teams=teams))
        else:
            room.resume()
        room.start_devices()
        (_write_addresses if as_json else _print_addresses)(server)
        room.run()


def _write_addresses(server: "Server") -> None:
    """The computer's seats keep their places in the list, and their addresses only watch."""
    addresses, seating = server.addresses(), server.desk.seating
    seats = [addresses[role] for role in codes.SEAT_ROLES[: len(seating.players) if seating else None]]
    write_json({"owner": addresses[codes.OWNER], "watch": addresses[codes.WATCHER], "seats": seats})


def _print_addresses(server: "Server") -> None:
    from companion.phones import qr

    addresses = server.addresses()
    if sys.stdout.isatty():
        print("The owner's code. Its page has the others, under Phones.", qr.as_text(addresses[codes.OWNER]), sep="\n")
    for role, name in server.roles().items():
        print(f"{name}: {addresses[role]}")
    if not server.is_reachable():
        tell("This machine is on no network, so only its own browser can open these. Join one, or start a hotspot.")
    print("Ctrl+C stops it. Every move is saved as it is made.", flush=True)
