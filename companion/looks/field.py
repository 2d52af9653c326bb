"""A board with its figures, laid out: what is in view, what is lit, and what may be touched."""

from collections.abc import Iterator, Mapping

from companion.engine.scene import Cells, Mark, Piece, Scene
from companion.engine.words import signed

from . import ground
from .figures import figure
from .marks import pill, pill_size
from .palette import BAD, GOOD
from .setting import Setting
from .shapes import SMALL, Area, Part, Target
from .viewport import Gaze, Viewport


def target_of(piece: Piece, spot: str, area: Area, terrain: tuple[Mark, ...] = ()) -> Target:
    bar = [Mark(piece.bar.icon, f"{piece.bar.left}/{piece.bar.full}", piece.bar.meaning)] if piece.bar else []
    marks = (*bar, *piece.numbers, *filter(None, [piece.rank]), *piece.tokens, *terrain)
    return Target(spot, area, piece.name, piece.card, marks)


def callout(amount: int, area: Area, size: float) -> Part:
    """Damage or healing, in the middle of the area."""
    place = area.middle(*pill_size(signed(amount), size))
    return Part(tuple(pill(signed(amount), place, size, GOOD if amount > 0 else BAD)), rises=True)


class Field:
    def __init__(
        self, zone: Cells, scene: Scene, area: Area, quarter_turns: int, gaze: Gaze, changed: Mapping[str, int]
    ) -> None:
        """`changed` is by how much each figure's number has just changed."""
        self._zone, self._changed, cells = zone, changed, zone.board.cells
        self._lit = {cell: caption for cell, caption in scene.lit.items() if cell in cells}
        self._astray = {cell: caption for cell, caption in scene.astray.items() if cell in cells}
        chosen = [cell for cell, piece in zone.figures.items() if piece.is_chosen]
        # Where a figure is to go matters more than what has just happened.
        free = [cell for cell in self._lit if cell not in zone.figures]
        follow = dict.fromkeys([*self._astray, *chosen, *free, *changed, *self._lit])
        self.view = Viewport(zone.board, area, quarter_turns, gaze, follow)
        self._ground = ground.ground(zone, self.view)

    def targets(self) -> Iterator[Target]:
        for cell, bare in self._ground.targets.items():
            piece = self._zone.figures.get(cell)
            yield target_of(piece, cell, bare.area, bare.marks) if piece else bare

    def parts(self, setting: Setting) -> Iterator[Part]:
        zone, view, lit = self._zone, self.view, self._lit
        yield Part(self._ground.shapes)
        for cell in view.centres:
            if cell in lit and cell not in zone.figures:
                yield Part(tuple(ground.light(zone, view, cell, "" if cell in self._astray else lit[cell])))
        taken = {*zone.figures, *self._astray, *(cell for cell, caption in lit.items() if caption)}
        yield Part(tuple(self._ground.names.clear_of(taken)))
        for cell in filter(zone.figures.__contains__, view.centres):
            yield from self._figure(cell, setting)
        for cell in filter(self._astray.__contains__, view.centres):
            yield Part(tuple(ground.astray(view, cell, self._astray[cell], has_figure=cell in zone.figures)))
        yield Part(tuple(ground.scroll_bars(view, not lit.keys() <= view.centres.keys())))

    def _figure(self, cell: str, setting: Setting) -> Iterator[Part]:
        piece, square = self._zone.figures[cell], self.view.square(cell)
        if self._zone.board.shape == "hex":
            square = square.inset(square.width * 0.04)
        caption = "" if cell in self._astray and cell in self._lit else self._lit.get(cell)
        is_changed = cell in self._changed
        yield Part(figure(piece, setting.look(piece), square, caption, is_changed), piece.id, cell, square.centre)
        if is_changed and not caption and cell not in self._astray and square.width >= 40:
            yield callout(self._changed[cell], square.top(SMALL + 3)[0], SMALL)
