"""`games`, `records` and `log`."""

import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from companion.cards.games import find_game
from companion.engine.errors import Problem
from companion.engine.words import fold
from companion.reports import plain
from companion.reports.log import build_log, result_of
from companion.reports.records import games_as_csv, player_records, search
from companion.store import Store
from companion.store.games import StoredGame

from .options import AsJson, GameId, PaperSize, named_as, save, tell, write_json

Format = Literal["text", "json", "html", "pdf", "escpos", "moves"]
_BY_SUFFIX: dict[str, Format] = {
    ".json": "json",
    ".moves": "moves",
    ".pdf": "pdf",
    ".html": "html",
    ".htm": "html",
    ".escpos": "escpos",
}

OfGame = Annotated[str | None, typer.Option("--game", metavar="GAME", help="Only this game.")]
OfPlayer = Annotated[str, typer.Option("--player", metavar="NAME", help="Only with a player whose name holds this.")]
Since = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Only from this day on.")]
Until = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Only up to this day.")]


def _found(
    listing: list[StoredGame], game: str | None, player: str, since: datetime | None, until: datetime | None
) -> list[StoredGame]:
    first, last = (day.date().isoformat() if day else "" for day in (since, until))
    return search(listing, find_game(game).id if game else "", player, first, last)


def games(
    delete: Annotated[
        int | None, typer.Option(metavar="ID", help="First delete this game for good, with what it added to a roster.")
    ] = None,
    game: OfGame = None,
    player: OfPlayer = "",
    since: Since = None,
    until: Until = None,
    sheet: Annotated[
        Path | None,
        typer.Option("--csv", metavar="FILE", callback=named_as(".csv", ".txt"), help="Also write them to this sheet."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the stored games, newest first."""
    with closing(Store()) as store:
        if delete is not None:
            store.games.delete(delete if delete in store.games.damaged() else store.games.find(delete).id)
        listing = store.games.listing()
        for damaged in store.games.damaged(listing):
            tell(f"Game {damaged} is damaged, and is not listed. Restore a backup, or delete it with --delete.")
        stored = _found(listing, game, player, since, until)
    if sheet:
        save(sheet, games_as_csv(stored))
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
        print("No stored game fits that." if game or player or since or until else "No game is stored yet.")


def records(
    game: OfGame = None, player: OfPlayer = "", since: Since = None, until: Until = None, as_json: AsJson = False
) -> None:
    """Each player's wins, draws and losses."""
    with closing(Store()) as store:
        found = [
            each
            for each in player_records(_found(store.games.listing(), game, player, since, until))
            if fold(player) in fold(each.player)
        ]
    if as_json:
        write_json(found)
    else:
        print("\n".join(map(str, found)) or "No finished game fits that.")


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
    width: Annotated[Literal["58", "80"], typer.Option(help="Of a receipt, in mm.")] = "58",
    short: Annotated[bool, typer.Option("--short", help="Without the turns.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write out a game's log."""
    if not (form or as_json):
        named_as(".txt", *_BY_SUFFIX)(output)
    form = form or ("json" if as_json else _BY_SUFFIX.get(output.suffix.casefold() if output else "", "text"))
    with closing(Store()) as store:
        record = build_log(store, store.games.find(game_id), short)
    if form in ("pdf", "escpos") and output is None and sys.stdout.isatty():
        raise Problem("That form cannot be shown in the terminal. Name a file with -o.")
    if form == "html":
        from companion.reports.log_html import as_html

        content = as_html(record)
    elif form == "escpos":
        from companion.reports.receipt import as_receipt
        from drivers.printer.receipt import encode

        content = b"".join(encode(as_receipt(record, 58 if width == "58" else 80)))
    elif form == "pdf":
        from companion.reports.log_pdf import as_pdf

        content = as_pdf(record, paper)
    else:
        content = {"text": plain.as_text, "json": plain.as_json, "moves": plain.as_moves}[form](record).encode()
    if output:
        save(output, content)
    else:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
