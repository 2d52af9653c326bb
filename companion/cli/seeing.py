"""`see` and `calibrate`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from calibration import rings
from calibration.errors import CalibrationProblem
from calibration.mat import Mat, Point
from companion.cards.boards import find_board
from companion.engine.errors import Problem
from companion.engine.words import count, listing, one_line, shorten
from companion.store import Store
from drivers.camera.camera import Camera

from .options import AsJson, BoardName, GameOption, PaperSize, PdfOutput, open_library, save, tell, write_json

app = typer.Typer(help="Measure the camera's lens or a die, or point out a mat of your own.", no_args_is_help=True)

Pictures = Annotated[list[Path], typer.Argument(metavar="PICTURE...", help="JPEG or PNG files.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Keep nothing.")]


def see(
    pictures: Pictures,
    game: GameOption,
    board: BoardName = None,
    base_mm: Annotated[float, typer.Option(help="The width of the figures' own bases.")] = rings.INNER_MM,
    as_json: AsJson = False,
) -> None:
    """Say which base stands on which cell in each picture."""
    from calibration.pictures import load_grey
    from calibration.profiles import Profiles
    from drivers.camera.ring_reader import RingReader

    with open_library(game) as library:
        mat, profiles = Mat(find_board(library, board)), library.store.profiles.find(Camera.device, Profiles)
    reader, failed = RingReader(mat, base_mm), False
    for path in pictures:
        try:
            grey = load_grey(path)
            found = sorted(
                reader.read(grey, profiles.locate(grey, mat)[0]), key=lambda each: (each.base or 0, each.cell)
            )
        except CalibrationProblem as problem:
            # The other pictures are still read, and each keeps its line.
            failed, message = True, str(problem) if str(path) in str(problem) else f"{path}: {problem}"
            tell(message)
            if as_json:
                write_json({"pieces": [], "error": one_line(message)})
            continue
        if as_json:
            pieces = [{"base": each.base, "cell": each.cell} for each in found if each.base]
            write_json({"pieces": pieces, "unread": [each.cell for each in found if not each.base]})
        else:
            named = [f"{each.base or 'no ring read'} on {each.cell}" for each in found]
            print(f"{path}: {', '.join(named) or 'no figures'}")
    if failed:
        raise typer.Exit(1)


@app.command()
def sheet(output: PdfOutput, paper: PaperSize = "a4") -> None:
    """Write the ChArUco sheet that a lens is measured on, as a PDF."""
    from calibration.printables import lens_sheet_pdf

    save(output, lens_sheet_pdf(paper))
    print(f"Wrote {output}. Fix it to something flat, and photograph it at several tilts.")


@app.command()
def lens(pictures: Pictures, dry_run: DryRun = False, as_json: AsJson = False) -> None:
    """Measure a lens from pictures of the sheet, and keep it for pictures of that size."""
    from calibration.lens import find_sheet, measure_lens
    from calibration.pictures import load_grey
    from calibration.profiles import Profiles

    views = []
    for path in pictures:
        if view := find_sheet(load_grey(path)):
            views.append(view)
        else:
            tell(f"{path} was passed over: too little of the lens sheet can be seen in it.")
    measured, error = measure_lens(views)
    if not dry_run:
        with closing(Store()) as store:
            profiles = store.profiles.find(Camera.device, Profiles)
            profiles.keep_lens(measured)
            store.profiles.keep(Camera.device, profiles)
    if as_json:
        focal = measured.focal
        write_json({"rms": error, "fx": focal, "fy": focal, "cx": measured.cx, "cy": measured.cy, "k1": measured.k1})
    else:
        print(f"From {count(len(views), 'picture')}: focal length {measured.focal:.1f} px, error {error:.2f} px.")


@app.command()
def mat(
    picture: Annotated[Path, typer.Argument(metavar="PICTURE", help="From the camera, as it is mounted.")],
    game: GameOption,
    board: BoardName = None,
    corners: Annotated[
        list[str] | None,
        typer.Option("--corner", metavar="X,Y", help="For a mat of your own: a corner cell's middle, in pixels. Four."),
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Find the mat in a picture and say what to improve. With corners, keep where your own mat lies."""
    from calibration.pictures import load_grey
    from calibration.profiles import Profiles
    from drivers.camera.advice import advise
    from drivers.camera.survey import Survey

    grey = load_grey(picture)
    with open_library(game) as library:
        sought, profiles = Mat(find_board(library, board)), library.store.profiles.find(Camera.device, Profiles)
        if corners:
            if len(corners) != len(sought.corner_spaces):
                raise Problem(f"Give --corner four times: for {listing(sought.corner_spaces)}, in that order.")
            profiles.point_out(grey, sought, [_point(corner) for corner in corners])
        survey = Survey(sought, *profiles.locate(grey, sought), grey.shape)
        if corners and not dry_run:
            library.store.profiles.keep(Camera.device, profiles)
    advice = advise(survey, survey.look(grey))
    if as_json:
        spaces = sought.spaces.items()
        cells = {
            name: survey.pose.to_pixels([(each.x, each.y)], each.height)[0].round(1).tolist() for name, each in spaces
        }
        write_json(
            {"pixels_a_mm": survey.pixels_a_mm, "markers": len(survey.markers), "advice": advice, "cells": cells}
        )
    else:
        follows = "Its markers will be followed." if survey.markers else "It has no markers, so it must not move."
        print(f"Found {sought.title}, at {survey.pixels_a_mm:.1f} pixels a millimetre. {follows}", *advice, sep="\n")


def _point(text: str) -> Point:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise Problem(f"“{shorten(text)}” should be written as X,Y, such as 410,225.") from None
    return x, y
