"""Declared actions: a game says once what an action is, and the engine derives the rest.

An `Action` is a struct whose fields are its slots. Each slot has a kind, which reads, writes and points at its value,
and a function that gives its choices. The class's checks name the slots that they need.

    declaration   gathers a class's slots and checks
    listing       runs each check as soon as its slots are filled, to list or draw the legal answers
    reading       turns a line into an action
    prompt        asks for one of several actions
    drafts        fills one action from touches and scans
    gestures      says what those add up to, and what is lit
"""

from .action import Action
from .checks import check, checks, derives, explains, finds
from .game import DeclaredGame
from .gestures import CHOSEN, Gestures
from .layout import DeclaredLayout
from .prompt import ActionPrompt, CardActionPrompt
from .slots import CARD, COPY, SEAT, Cell, Kind, Number, OneOf, Pick, Several

__all__ = [
    "CARD",
    "CHOSEN",
    "COPY",
    "SEAT",
    "Action",
    "ActionPrompt",
    "CardActionPrompt",
    "Cell",
    "DeclaredGame",
    "DeclaredLayout",
    "Gestures",
    "Kind",
    "Number",
    "OneOf",
    "Pick",
    "Several",
    "check",
    "checks",
    "derives",
    "explains",
    "finds",
]
