"""Whose answer the open prompt waits for, at a table where the computer has a seat."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

from companion.engine.computer.choices import deciders
from companion.engine.computer.hands import UNKNOWN, Hand
from companion.engine.computer.tactics import Tactics
from companion.engine.play import Setup
from companion.engine.prompts import PassingPrompt, Prompt, RollPrompt
from companion.engine.windows import AnswerWindow

Task = Literal["", "think", "pass", "roll", "done", "name", "stand in"]
"""The computer is to think, pass or roll; or a player is to say Done, name its card, or give its answer for it."""


class Duty(NamedTuple):
    task: Task = ""
    """Empty if the prompt is the players' own."""
    seat: int = 0
    """The computer's."""

    @property
    def is_its_own(self) -> bool:
        return self.task in ("think", "pass", "roll")

    @property
    def holds_up_play(self) -> bool:
        return self.task not in ("", "stand in")


def people(setup: Setup) -> list[int]:
    return [seat for seat in range(1, len(setup.players) + 1) if seat not in setup.computers]


def duty_at(
    prompt: Prompt[Any], setup: Setup, tactics: Tactics[Any], hands: Mapping[int, Hand], silent: Collection[int]
) -> Duty:
    """`silent` are its seats that have thought about this prompt, and have no answer to it."""
    computers, asked = setup.computers, deciders(prompt)
    for_it = Duty("stand in", prompt.seat) if prompt.seat in computers else Duty()
    if isinstance(prompt, PassingPrompt) or (prompt.key in tactics.judge.left_to_players and people(setup)):
        return for_it
    for seat in (seat for seat in asked if seat in computers and seat not in silent):
        if computers[seat].real_deck and tactics.dealer.is_turned_up(prompt):
            return for_it
        return Duty("name" if UNKNOWN in hands[seat].held else "think", seat)
    if isinstance(prompt, AnswerWindow):
        # Its pass would close the later windows too.
        repliers = [seat for window in prompt.with_later() for seat in window.repliers()]
        return Duty("pass", asked[0]) if computers.keys() >= set(repliers) else Duty()
    if isinstance(prompt, RollPrompt) and prompt.seat in computers and computers.keys() >= set(asked):
        return for_it if computers[prompt.seat].real_dice else Duty("roll", prompt.seat)
    return for_it
