"""`picture`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.reports.log import match_at, result_of
from companion.store import Store

from .options import GameId, named_as, save


def picture(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", callback=named_as(".svg", ".png"), help="A .svg or .png.")
    ],
    game: GameId = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels. A taller one is laid out upright.")] = "800x480",
) -> None:
    """Draw the table as it stands in a stored game."""
    from companion.reports.picture import TablePicture, read_size
    from companion.table.showing import result_in

    pixels = read_size(size)
    with closing(Store()) as store:
        stored = store.games.find(game)
        journal = store.games.journal(stored.id)
        if (match := match_at(store, stored, head := journal.last().head)) is None:
            raise Problem(f"This version's rules play game {stored.id} otherwise, so only its log can be shown.")
        caption = f"{match.game.title}: {result_of(stored)}" if match.outcome else match.game.title
        drawn = TablePicture.of(match, Library(store, match.game), caption)
        drawn = replace(drawn, result=result_in(match.game, journal.get(head)))
        save(output, drawn.png(pixels) if output.suffix.casefold() == ".png" else drawn.svg(pixels).encode())
