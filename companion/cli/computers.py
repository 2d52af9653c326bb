"""The options that give the computer a seat."""

from collections.abc import Sequence
from typing import Annotated, Any, get_args

import typer

from companion.engine.cards import Card
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.notation import read_seat
from companion.engine.play import Computer, Setup, Skill
from companion.engine.words import listing
from companion.table.computer.seating import seat_computers

_SKILLS: dict[str, Skill] = {skill: skill for skill in get_args(Skill)}

Computers = Annotated[
    list[str] | None, typer.Option("--computer", metavar="SEAT", help="The computer plays this seat; may be repeated.")
]
Skills = Annotated[
    list[str] | None, typer.Option("--skill", metavar="|".join(_SKILLS), help="For all seats, or repeated for each.")
]
RealDeck = Annotated[bool, typer.Option("--real-deck", help="You turn real cards for the computer.")]
RealDice = Annotated[bool, typer.Option("--real-dice", help="You throw real dice for the computer.")]


def read_skills(names: Sequence[str], seats: int) -> list[Skill]:
    if len(names) not in (1, seats) or any(name.casefold() not in _SKILLS for name in names):
        again = f", or {seats} times for the seats in turn" if seats > 1 else ""
        raise Problem(f"--skill is {listing(list(_SKILLS), 'or')}. Give it once{again}.")
    return [_SKILLS[name.casefold()] for name in names] * (seats // len(names))


def with_computers(
    game: Game[Any],
    setup: Setup,
    cards: Sequence[Card],
    computers: Sequence[str] | None,
    skills: Sequence[str] | None,
    *,
    real_deck: bool = False,
    real_dice: bool = False,
) -> Setup:
    """Several skills are for the computer's seats as they were named, or else for all the seats."""
    seats = list(dict.fromkeys(read_seat([seat], setup.players) for seat in computers or ()))
    if not seats:
        if skills or real_deck or real_dice:
            raise Problem("--skill, --real-deck and --real-dice are for the computer. Seat it with --computer 2.")
        return setup
    skills = skills or [Computer().skill]
    skilled = range(1, len(setup.players) + 1) if len(seats) < len(skills) == len(setup.players) else seats
    by_seat = dict(zip(skilled, read_skills(skills, len(skilled)), strict=True))
    return seat_computers(game, setup, cards, {seat: Computer(by_seat[seat], real_deck, real_dice) for seat in seats})
