"""`backup` and `restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from companion.engine.words import count
from companion.store import Store, backups
from companion.store.database import home

from .options import named_as, tell_of_kept


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", dir_okay=False, callback=named_as(backups.SUFFIX))],
) -> None:
    """Write all games, cards, tags, rosters and calibrations to one file."""
    with closing(Store()) as store:
        tell_of_kept(file, backups.back_up(store.database, file))
    print(f"Wrote {file}, with {count(backups.check(file), 'game')}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    salvage: Annotated[bool, typer.Option("--salvage", help="Of a damaged backup, take all that can be read.")] = False,
) -> None:
    """Replace everything with a backup. What it replaces is kept."""
    games, kept = backups.check(file, salvage=salvage), backups.restore(home(), file, salvage=salvage)
    print(f"Restored {count(games, 'game')}." + (f" What was there is kept as {kept}." if kept else ""))
