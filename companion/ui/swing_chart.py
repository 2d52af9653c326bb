"""Who was ahead, turn by turn."""

from kivy.graphics import Color, Line

from companion.looks.setting import seat_shape
from companion.reports.log import Swing

from .drawing import Box, Drawn, fill, write
from .icons import paint_icon
from .theme import MUTED, PANEL, RAISED, SEATS, SMALL, px

_MOST_POINTS = 120
_MARK = 14


class SwingChart(Drawn):
    def __init__(self, swing: Swing, colours: tuple[int, ...]) -> None:
        super().__init__()
        every = -(-len(swing.standings) // _MOST_POINTS)
        self._turns, self._colours = swing.standings[::-every][::-1], colours
        self.text = f"{swing.measure}, turn by turn"

    def paint(self, box: Box) -> None:
        fill(box, PANEL, 10)
        title, rest = box.inset(10, 8).cut_top(24)
        write(self.text, title, SMALL, MUTED)
        scale, rest = rest.inset(0, 10).cut_left(40)
        marks, plot = rest.cut_right(_MARK * len(self._colours) + 4)
        highest = max(1, *map(max, self._turns))
        for value in (0, highest):
            y = plot.y + plot.height * value / highest
            fill(plot._replace(y=y, height=px(1)), RAISED, 0)
            write(str(value), scale._replace(y=y - px(9), height=px(18)).cut_right(6)[1], SMALL, MUTED, align="right")
        for at, number in enumerate(self._colours):
            heights = [plot.y + plot.height * max(0, turn[at]) / highest for turn in self._turns]
            step = plot.width / max(1, len(heights) - 1)
            Color(*SEATS[number])
            Line(
                points=[each for turn, y in enumerate(heights) for each in (plot.x + turn * step, y)], width=px(13) / 10
            )
            # Each shape has a column of its own, since the lines may all end at one height.
            paint_icon(seat_shape(at + 1), Box(marks.x + px(_MARK * at + 11), heights[-1], 0, 0), _MARK, SEATS[number])
