"""`see` and `calibrate`."""

import re
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from calibration import rings
from calibration.areas import Area, Areas
from calibration.mat import Mat, Point
from companion.cards.boards import find_board
from companion.engine.errors import Problem
from companion.engine.words import count, listing, shorten
from companion.store import Store
from drivers.camera.camera import Camera

from .options import AsJson, BoardName, GameOption, PaperSize, PdfOutput, open_library, save, tell, write_json

app = typer.Typer(help="Measure the camera's lens or a die, or point out a mat or an area.", no_args_is_help=True)

Pictures = Annotated[list[Path], typer.Argument(metavar="PICTURE...", help="JPEG or PNG files.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Keep nothing.")]
_FACINGS = ("up", "right", "down", "left")


def see(
    pictures: Pictures,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Read the figures on this game's mat.")
    ] = None,
    board: BoardName = None,
    base_mm: Annotated[float, typer.Option(help="The width of the figures' own bases.")] = rings.INNER_MM,
    as_json: AsJson = False,
    cards: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Name cards. It has a picture of each, named after it.")
    ] = None,
    dice: Annotated[str | None, typer.Option(metavar="d6|fudge", help="Read plain dice of this kind.")] = None,
) -> None:
    """Say which figures, cards or dice are in each picture."""
    from . import sights

    if not (game or cards or dice):
        raise typer.BadParameter("Say what to look for: --game GAME for figures, --cards FOLDER or --dice KIND.")
    readers: list[sights.Reader] = [
        *([sights.Figures(game, board, base_mm)] if game else []),
        *([sights.Dice(dice)] if dice else []),
        *([sights.Cards(cards)] if cards else []),
    ]
    if not sights.tell_of(pictures, readers, as_json=as_json):
        raise typer.Exit(1)


@app.command()
def area(
    what: Annotated[str, typer.Argument(metavar="cards|dice|p1|p2…", help="What it is for, or whose cards lie in it.")],
    corners: Annotated[
        list[str] | None,
        typer.Option("--corner", metavar="X,Y", help="Two opposite ones, as shares of the picture from its top left."),
    ] = None,
    facing: Annotated[
        str | None, typer.Option(metavar="up|right|down|left", help="The way that the player looks, in the picture.")
    ] = None,
    off: Annotated[bool, typer.Option("--off", help="Stop watching it.")] = False,
) -> None:
    """Mark where cards are played, dice are thrown, or a player's cards lie. With no corners, the whole picture."""
    from companion.table.cameras import AREAS

    if corners and len(corners) != 2:
        raise Problem("Give --corner twice, for two opposite corners, such as --corner 0,0.2 --corner 0.3,0.8.")
    if facing and facing.casefold() not in _FACINGS:
        raise Problem(f"--facing is {listing(_FACINGS, 'or')}.")
    marked = None if off else Area.between(*map(_point, corners)) if corners else Area()
    with closing(Store()) as store:
        store.profiles.keep(AREAS, _with(store.profiles.find(AREAS, Areas), what.casefold(), marked, facing))
    print(f"The area for {what} is {'switched off' if off else 'kept'}.")


def _with(areas: Areas, what: str, marked: Area | None, facing: str | None) -> Areas:
    if what in ("cards", "dice"):
        return replace(areas, cards=marked) if what == "cards" else replace(areas, dice=marked)
    if not re.fullmatch("p[1-9]", what):
        raise Problem(f"An area is for cards, for dice, or for a seat such as p1, and not for “{shorten(what)}”.")
    seat = int(what[1])
    if marked is None:
        return replace(areas, seats={each: theirs for each, theirs in areas.seats.items() if each != seat})
    areas = areas.with_seat(seat, marked)
    turned = {seat: Area(marked.box, _FACINGS.index(facing.casefold()))} if facing else {}
    return replace(areas, seats=areas.seats | turned)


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
    from calibration.profiles import CameraProfile

    views = []
    for path in pictures:
        if view := find_sheet(load_grey(path)):
            views.append(view)
        else:
            tell(f"{path} was passed over: too little of the lens sheet can be seen in it.")
    measured, error = measure_lens(views)
    if not dry_run:
        with closing(Store()) as store:
            profiles = store.profiles.find(Camera.device, CameraProfile)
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
    from calibration.profiles import CameraProfile
    from drivers.camera.advice import advise
    from drivers.camera.survey import Survey

    grey = load_grey(picture)
    with open_library(game) as library:
        sought, profiles = Mat(find_board(library, board)), library.store.profiles.find(Camera.device, CameraProfile)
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
