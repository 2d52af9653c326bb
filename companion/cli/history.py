"""`games` and `log`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from companion.engine.errors import Problem
from companion.reports import plain
from companion.reports.log import build_log, result_of
from companion.reports.saving import save
from companion.store import Store

from .options import AsJson, GameId, PaperSize, write_json

Format = Literal["text", "json", "moves", "pdf"]
_BY_SUFFIX: dict[str, Format] = {".json": "json", ".moves": "moves", ".pdf": "pdf"}


def games(
    delete: Annotated[
        int | None, typer.Option(metavar="ID", help="First delete this game for good, with what it added to a roster.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the stored games, newest first."""
    with closing(Store()) as store:
        if delete is not None:
            store.games.delete(store.games.find(delete).id)
        stored = store.games.listing()
    if as_json:
        write_json(
            [
                {
                    "id": each.id,
                    "game": each.setup.game,
                    "players": each.setup.players,
                    "started": each.started,
                    "outcome": None if each.winners is None else {"winners": each.winners},
                }
                for each in stored
            ]
        )
        return
    for each in stored:
        print(f"{each.id:>4}  {each.date}  {each.setup.game}  {', '.join(each.setup.players)}  ({result_of(each)})")
    if not stored:
        print("No game is stored yet.")


def log(
    game_id: GameId = None,
    form: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="By default, text or what the file's name says."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it to this file.")
    ] = None,
    paper: PaperSize = "a4",
    as_json: AsJson = False,
) -> None:
    """Write out a game's log."""
    form = form or ("json" if as_json else _BY_SUFFIX.get(output.suffix.casefold() if output else "", "text"))
    with closing(Store()) as store:
        record = build_log(store, store.games.find(game_id))
    if form == "pdf":
        from companion.reports.log_pdf import as_pdf

        if output is None and sys.stdout.isatty():
            raise Problem("A PDF cannot be shown in the terminal. Name a file with -o.")
        content = as_pdf(record, paper)
    else:
        content = {"text": plain.as_text, "json": plain.as_json, "moves": plain.as_moves}[form](record).encode()
    if output:
        save(output, content)
    else:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
