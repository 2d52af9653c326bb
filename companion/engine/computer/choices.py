"""Who may answer a prompt, and with what."""

from typing import Any

from ..prompts import Answer, PassingPrompt, Prompt, RollPrompt
from ..windows import AnswerWindow
from .dealing import Dealer
from .hands import Hand


def is_optional(prompt: Prompt[Any]) -> bool:
    """Whether the game goes on by itself, with a pass or a roll, once nobody wants to cut in."""
    return isinstance(prompt, AnswerWindow | RollPrompt)


def deciders(prompt: Prompt[Any]) -> list[int]:
    """The seats that have a choice, in the order of asking, for all that the table can see."""
    if isinstance(prompt, PassingPrompt):
        return []
    if isinstance(prompt, AnswerWindow):
        return list(prompt.repliers())
    if isinstance(prompt, RollPrompt):
        return sorted({prompt.seat_of(answer) for answer in prompt.options()})
    return [prompt.seat]


def choices(prompt: Prompt[Any], seat: int, hand: Hand, dealer: Dealer[Any]) -> list[Answer]:
    """What the rules and its hand allow a seat. At an optional prompt these are its ways of cutting in."""
    options = prompt.replies() if isinstance(prompt, AnswerWindow) else prompt.options()
    return [answer for answer in options if is_choice(prompt, answer, seat, hand, dealer)]


def is_choice(prompt: Prompt[Any], answer: Answer, seat: int, hand: Hand, dealer: Dealer[Any]) -> bool:
    """For an answer that the rules allow."""
    if not dealer.permits(prompt, answer, seat, hand):
        return False
    return seat == (prompt.seat_of_reply(answer) if isinstance(prompt, AnswerWindow) else prompt.seat_of(answer))


def ends_turn(answer: Answer | None) -> bool:
    return str(answer) == "end"
