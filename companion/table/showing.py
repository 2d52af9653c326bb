"""What a screen, a phone or a picture shows of a game at one moment, as plain data."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from msgspec import Struct

from companion.cards.library import Library
from companion.engine.cards import Card
from companion.engine.events import Record
from companion.engine.game import Game
from companion.engine.journal import Entry
from companion.engine.match import Match
from companion.engine.plain_scene import plain_scene
from companion.engine.pointing import Guide
from companion.engine.prompts import CardPrompt, Prompt, RollPrompt
from companion.engine.results import Result, result_of
from companion.engine.scene import Mode, Moment, Scene
from companion.looks import palette
from companion.looks.emblems import face_of
from companion.looks.setting import CardLook, Setting
from companion.store.damage import Damaged

from .table import Table

_MOST_PICTURES = 64


class Showing(Struct, frozen=True):
    scene: Scene
    result: Result
    mode: Mode = "whole"
    seat: int = 0
    """Who is asked. It is 0 once the game is over."""
    question: str = "Game over"


def mode_of(prompt: Prompt[Any] | None, guide: Guide) -> Mode:
    if isinstance(prompt, RollPrompt):
        return "rolling"
    return "picking" if guide.cards or isinstance(prompt, CardPrompt) else "whole"


def result_in(game: Game[Any], entry: Entry) -> Result:
    def tell(record: Record) -> Result | None:
        return Result(card=record.data["card"]) if record.kind == "CardActed" else game.result(record)

    return result_of(entry.label, entry.events, tell)


def scene_of(match: Match[Any], viewer: int | None, moment: Moment) -> Scene:
    game, view = match.game, match.short_view(viewer)
    if scene := game.scene(view, viewer, moment):
        return scene
    board = game.layout.board(match.play) if game.layout else None
    return plain_scene(board, game.portrait(view), game.sketch(view), moment.guide)


def show(table: Table, guide: Guide, viewer: int | None = None, mode: Mode | None = None) -> Showing:
    """`guide` is the table's own, or that of one seat's phone. `mode` is for a page that has room for everything."""
    prompt, session = table.prompt, table.session
    result = result_in(table.game, session.journal.get(session.last.head))
    mode = mode or mode_of(prompt, guide)
    seat, question = guide.question or ((prompt.seat, prompt.text) if prompt else (0, "Game over"))
    return Showing(
        scene_of(session.match, viewer, Moment(guide, mode, result.card, seat)), result, mode, seat, question
    )


def setting_for(match: Callable[[], Match[Any]], library: Library | None) -> Setting:
    """The game's own copies of its cards, with the library's pictures. An undo makes a new match."""
    game, digests = match().game, library.picture_digests() if library else {}
    known: dict[str, tuple[Card, CardLook]] = {}

    def look_of(name: str) -> CardLook | None:
        if (card := match().play.cards.get(name)) is None:
            return None
        if name not in known or known[name][0] != card:
            known[name] = card, CardLook(face_of(game, card), digests.get(card.key, ""))
        return known[name][1]

    @lru_cache(maxsize=_MOST_PICTURES)
    def art(name: str) -> bytes | None:
        """A damaged picture must not stop the game. The next backup names it."""
        with suppress(Damaged):
            return library.art(name) if library else None
        return None

    colours = tuple(palette.SEATS[number] for number in match().play.setup.colour_numbers)
    return Setting(look_of, art, colours)
