"""Gives the computer a seat: the game's tactics, a name, and a legal deck."""

import random
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from msgspec.structs import replace

from companion.engine.cards import Card, Catalog, Deck
from companion.engine.chance import Chance
from companion.engine.computer.dealing import Dealer
from companion.engine.computer.tactics import ChartJudge, Tactics
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.play import Computer, Play, Setup
from companion.engine.words import fold

NAME = "Computer"


@cache
def tactics_of(game: Game[Any]) -> Tactics[Any]:
    """They are `TACTICS` in the module `computer` of the game's package, which is loaded only now."""
    module = f"{sys.modules[type(game).__module__].__package__}.computer"
    tactics: Tactics[Any] = import_module(module).TACTICS if find_spec(module) else Tactics(ChartJudge(game), Dealer())
    return tactics


def seat_computers(game: Game[Any], setup: Setup, cards: Sequence[Card], computers: Mapping[int, Computer]) -> Setup:
    """The set-up with the computer in these seats. Raises `Problem` if one of them can have no legal deck."""
    if strays := [seat for seat in computers if not 1 <= seat <= len(setup.players)]:
        raise Problem(f"There is no seat {strays[0]} for the computer. The seats are 1 to {len(setup.players)}.")
    players = list(setup.players)
    for seat in computers:
        name = NAME if len(computers) == 1 else f"{NAME} {seat}"
        if players[seat - 1] == f"Player {seat}" and fold(name) not in map(fold, players):
            players[seat - 1] = name
    setup = replace(setup, players=tuple(players), computers=dict(sorted(computers.items())))
    for seat in computers:
        deck_for(game, Match(game, setup, Catalog(cards)).play, seat, random.Random(), game.starter_decks)
    return setup


def deck_for(game: Game[Any], play: Play[Any], seat: int, chance: Chance, ready_made: Sequence[Deck]) -> Deck | None:
    """The seat's own list, or else a ready-made deck whose cards are in the game, or else one dealt at random."""
    # Imported late, since it brings the readers of deck lists, and most games start without it.
    from companion.cards.decks import deck_problems

    if deck := play.setup.decks.get(seat):
        if problems := deck_problems(game, deck, play.cards):
            raise Problem(f"The computer plays only a legal deck, and “{deck.name}” is not one. {' '.join(problems)}")
        return deck
    if seat in play.setup.computers and play.setup.computers[seat].real_deck:
        return None
    if legal := [deck for deck in ready_made if not deck_problems(game, deck, play.cards)]:
        free = [deck for deck in legal if deck not in play.setup.decks.values()] or legal
        return free[(seat - 1) % len(free)]
    deck = tactics_of(game).dealer.deck(play, chance)
    if deck and (problems := deck_problems(game, deck, play.cards)):
        raise Problem(f"These cards make no legal deck for the computer. {' '.join(problems)}")
    return deck
