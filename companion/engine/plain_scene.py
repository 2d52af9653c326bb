"""The scene of a game that describes none of its own: its cells and figures, or else its table as text."""

from collections.abc import Iterable

from .actions import CHOSEN
from .boards import Board
from .pointing import Guide
from .portrait import Portrait
from .scene import Cells, Mark, Piece, Place, Scene, Tiles, Words, column


def _scores(portrait: Portrait) -> tuple[Mark, ...]:
    text = " : ".join(map(str, portrait.standings))
    return (Mark("podium", text, f"{portrait.measure}, in the order of the seats"),) if text else ()


def plain_scene(board: Board | None, portrait: Portrait | None, sketch: Iterable[str], guide: Guide) -> Scene:
    lit = {spot: caption for spot, caption in guide.marks.items() if caption != CHOSEN}
    scores = _scores(portrait) if portrait else ()
    if board and portrait:
        figures = {
            tile.cell: Piece(
                tile.name,
                tile.seat,
                card=tile.name,
                numbers=(Mark("", tile.note),),
                is_chosen=guide.marks.get(tile.cell) == CHOSEN,
            )
            for tile in portrait.tiles
            if tile.cell in board.cells
        }
        return Scene(Cells(board, figures), lit, guide.astray, scores)
    spots = tuple(Place(f"{spot} {lit.get(spot, '')}".strip(), spot, is_chosen=spot not in lit) for spot in guide.marks)
    words = Words(tuple((line, "plain") for line in sketch))
    return Scene(column(Tiles(spots, 150, 48, size=101), words) if spots else words, lit, counters=scores)
