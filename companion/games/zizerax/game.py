"""Zizerax as the rest of Tableside sees it."""

from collections.abc import Sequence
from typing import Any

from companion.engine.cards import Card, Catalog, Deck, Face
from companion.engine.game import Game, View
from companion.engine.play import Outcome, Setup
from companion.engine.pointing import Details, Gesture, Guide, Held, Pointer
from companion.engine.portrait import Portrait
from companion.engine.prompts import Answer, Prompt

from . import cards, details, edits, gestures, guide, notation, portrait, turns, view
from .events import FIGURES
from .rulebook import RULEBOOK, SWITCHES
from .state import Army, Play, State


class Zizerax(Game[State]):
    id = "zizerax"
    title = "Zizerax"
    tagline = "Armies of fighter cards, and four Fudge dice"
    emblem = "⚔"
    colour = "#e0a53c"
    seats = range(2, 5)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    end_rule = "Z21"
    notation = notation.NOTATION
    state_type = State
    figures = FIGURES
    deck_size = cards.DECK_SIZE

    def start(self, setup: Setup) -> State:
        return State([Army(seat) for seat in range(1, len(setup.players) + 1)])

    async def step(self, play: Play) -> None:
        await turns.step(play)

    def outcome(self, play: Play) -> Outcome | None:
        return turns.outcome(play)

    def concede(self, play: Play, seat: int) -> None:
        turns.concede(play, seat)

    def deck_problems(self, deck: Deck, known: Catalog) -> list[str]:
        return list(cards.deck_problems(deck))

    def read(self, play: Play, words: Sequence[str]) -> Answer:
        return notation.read(play, words)

    def edit(self, play: Play, words: Sequence[str], mid_step: bool) -> str:
        return edits.edit(play, words, mid_step)

    def view(self, play: Play, viewer: int | None) -> View:
        # Nobody's Reserves are ever known to Tableside, so every seat sees the same.
        return view.view(play)

    def portrait(self, table: View) -> Portrait:
        return portrait.portrait(table)

    def sketch(self, table: View) -> list[str]:
        return list(view.sketch(table))

    def put_back(self, before: View, after: View) -> list[str]:
        return list(view.put_back(before, after))

    def face(self, card: Card) -> Face:
        return cards.face(card)

    def point(self, play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
        return gestures.point(play, prompt, held, pointer)

    def guide(self, play: Play, prompt: Prompt[Any], held: Held) -> Guide:
        return guide.guide(play, prompt, held)

    def details(self, play: Play, spot: str) -> Details:
        return details.details(play, spot)
