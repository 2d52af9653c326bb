"""`backup` and `restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from companion.engine.words import count
from companion.store import Store, backups
from companion.store.database import home

from .options import named_as


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", dir_okay=False, callback=named_as(backups.SUFFIX))],
) -> None:
    """Write all games, cards, tags, rosters and calibrations to one file."""
    with closing(Store()) as store:
        backups.back_up(store.database, file)
    print(f"Wrote {file}, with {count(backups.check(file), 'game')}.")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Replace everything with a backup. What it replaces is kept."""
    games, kept = backups.check(file), backups.restore(home(), file)
    print(f"Restored {count(games, 'game')}." + f" What was there is kept as {kept}." * bool(kept))
