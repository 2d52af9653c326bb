"""`mat` and `bases`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from calibration import rings
from calibration.mat import Mat
from calibration.papers import Paper
from companion.cards.boards import find_board
from companion.engine.errors import Problem

from .options import AsJson, BoardName, GameName, Output, PaperSize, open_library, save, write_json

Tiles = Annotated[
    Paper | None,
    typer.Option(
        "--paper", case_sensitive=False, help="Tile a PDF over sheets of this size. By default it is one piece."
    ),
]
Strips = Annotated[bool, typer.Option("--strips", help="Only strips of markers, to lay round a mat that you own.")]


def mat(
    game: GameName,
    output: Output,
    board: BoardName = None,
    paper: Tiles = None,
    strips: Strips = False,
    as_json: AsJson = False,
) -> None:
    """Write a board with its border of markers, as a PDF or a PNG."""
    from calibration import printables

    with open_library(game) as library:
        printed = Mat(find_board(library, board))
    match output.suffix.casefold():
        case ".pdf":
            save(output, printables.strips_pdf(paper or "a4") if strips else printables.mat_pdf(printed, paper))
        case ".png" if not (paper or strips):
            save(output, printables.mat_png(printed))
        case ".png":
            raise Problem("Tiles and strips have pages, so their file's name must end in .pdf.")
        case _:
            raise Problem(f"A mat is written as .pdf or .png, and {output.name} is neither.")
    if as_json:
        cells = {name: (space.x, space.y) for name, space in printed.spaces.items()}
        write_json({"size_mm": (printed.width, printed.height), "cells": cells})
    else:
        what = "marker strips" if strips else f"{printed.title}, {printed.width:.0f} × {printed.height:.0f} mm"
        print(f"Wrote {output}: {what}. Print it at 100%.")


def bases(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PATH", help="A .pdf, or a folder for PNGs.")],
    paper: PaperSize = "a4",
    as_json: AsJson = False,
) -> None:
    """Write the numbered rings that go under the figures."""
    from calibration import printables

    with open_library(game) as library:
        find_board(library, None)
    if output.suffix.casefold() == ".pdf":
        files = dict.fromkeys(rings.NUMBERS, output)
        save(output, printables.discs_pdf(paper))
    elif output.suffix.casefold() == ".png":
        raise Problem("Each base is a PNG of its own, so name a folder for them, or a .pdf.")
    else:
        files = {number: output / f"base-{number:02}.png" for number in rings.NUMBERS}
        for number, path in files.items():
            save(path, printables.disc_png(number))
    if as_json:
        # A name that is not UTF-8 is escaped, so that its bytes can be had back. msgspec would refuse it.
        paths = {number: str(path.absolute()) for number, path in files.items()}
        print(json.dumps({"size_mm": rings.OUTER_MM, "files": paths}, separators=(",", ":")))
    else:
        print(f"Wrote {len(files)} bases to {output}. Print them at 100%: each is {rings.OUTER_MM:.0f} mm across.")
