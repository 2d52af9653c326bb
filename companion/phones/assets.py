"""Scripts, styles, fonts and card pictures. They too are under the secret."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from zlib import crc32

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from companion.cards.games import all_games, find_game
from companion.cards.library import Library
from companion.looks import icons
from companion.looks.lettering import roboto

from .codes import OWNER, Role
from .desk import Desk
from .pages import render
from .playing import at_the_table

_KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_A_WEEK = {"cache-control": "private, max-age=604800"}


@cache
def _texts() -> dict[str, bytes]:
    folder = files(__package__) / "static"
    written = {each.name: each.read_bytes() for each in folder.iterdir() if Path(each.name).suffix in _KINDS}
    return written | {name: render(name, games=all_games()).encode() for name in ("colours.css", "icon.svg")}


async def static(request: Request) -> Response:
    name = request.path_params["name"]
    fonts = {"icons.ttf": Path(icons.FONT), "regular.ttf": roboto(is_bold=False), "bold.ttf": roboto(is_bold=True)}
    if name in fonts:
        return FileResponse(fonts[name], media_type="font/ttf", headers=_FOR_A_WEEK)
    if name not in _texts():
        raise HTTPException(404)
    # Asked for each time, so that an update is never met by the scripts of the version before it.
    headers = {"cache-control": "private, no-cache", "etag": f'"{crc32(_texts()[name])}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(_texts()[name], media_type=_KINDS[Path(name).suffix], headers=headers)


async def art(request: Request) -> Response:
    """Players get only those of the open game's cards. `v` is the picture's digest, under which it may be cached."""
    game, name = find_game(request.path_params["game"]), request.query_params.get("name", "")

    def find(desk: Desk, role: Role) -> bytes | None:
        table = desk.seating.table if desk.seating else None
        is_in_play = table and table.game is game and table.cards.get(name)
        return Library(desk.store, game).art(name) if is_in_play or role == OWNER else None

    if (picture := await at_the_table(request, find)) is None:
        raise HTTPException(404)
    return Response(picture, media_type="image/jpeg", headers=_FOR_A_WEEK if "v" in request.query_params else None)


ROUTES: list[BaseRoute] = [Route("/static/{name}", static), Route("/art/{game}", art)]
