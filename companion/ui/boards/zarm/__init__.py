"""The board of ZARM: the map beside the teams, and in their place whatever is being chosen or rolled for."""

from companion.engine import boards
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.pointing import Guide
from companion.games.zarm.rules.maps import board_of
from companion.games.zarm.screen.guide import CHOSEN
from companion.games.zarm.screen.view import figures_in

from ...grid import Grid
from ...long_list import LongList
from ...placement import FULL_TARGETS, extent
from ...theme import TARGET
from ...tokens import Token
from ...widgets import Row
from .. import Board, Mode
from ..tiles import Point
from .choices import MapTile, SpendingView
from .clash import ClashView
from .teams import CardRow, TeamsView

_TEAMS_WIDTH, _ASIDE_HEIGHT = 162, 232


class ZarmBoard(Board):
    def __init__(self, touch: Point) -> None:
        super().__init__(touch)
        self.grid, self._clash, self._teams = Grid(touch), ClashView(), TeamsView()
        self._cards = LongList[View](lambda card: CardRow(card, touch), TARGET + 7, gap=4)
        self._maps = LongList[tuple[str, str]](lambda each: MapTile(*each, touch), 236, 3)
        self._beside, self._panel, self._above_the_log = Row(), Row(width=_TEAMS_WIDTH), Row(height=_ASIDE_HEIGHT)

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        self.aside = None
        if view["map"] is None:
            self._maps.show(list(guide.marks.items()))
            self.hold(self._maps)
        elif mode == "picking":
            self._teams.update(view=view)
            self.hold(self._teams)
        elif mode == "rolling":
            self._show_map(view, guide)
            self._clash.update(view=view)
            self._beside.hold(self.grid, self._clash)
            self.hold(self._beside)
        elif view["spending"]:
            card = next(card for seat in view["seats"] for card in seat["cards"] if card["name"] == view["spending"])
            self.hold(SpendingView(card, self.touch))
        else:
            self._show_map(view, guide)
            # A large map needs all of the field, so its teams go above the log.
            self.aside = self._above_the_log if max(extent(_map(view))) > FULL_TARGETS else None
            self._show_cards(view, guide)
            (self._above_the_log if self.aside else self._panel).hold(self._cards)
            self._beside.hold(self.grid, *([self._panel] if self.aside is None else []))
            self.hold(self._beside)

    def _show_map(self, view: View, guide: Guide) -> None:
        clash = view["clash"]
        fighting = [clash["attacker"]["name"], clash["defender"]["name"]] if clash else view["dying"][:1]
        tokens = {
            figure["cell"]: Token(
                name=_short_name(card["name"]),
                seat=seat["seat"],
                emblem=card["emblem"],
                bar=(figure["life"], card["stats"]["life"]),
                badges=_badges(card, figure),
                spent=card["sits_out"] or figure["attacked"] or (card["used"] and not card["acting"]),
                chosen=figure["cell"] == guide.marks.get(CHOSEN) or figure["name"] in fighting,
            )
            for seat, card, figure in figures_in(view)
            if figure["cell"]
        }
        self.grid.show(_map(view), tokens, guide.marks, guide.astray)

    def _show_cards(self, view: View, guide: Guide) -> None:
        seats = view["seats"]
        # Where the teams do not all fit, the one whose turn it is comes first.
        all_fit = len(seats) == 2 and self.aside is None
        first = 0 if all_fit else view["active"] - 1
        cards = [
            card | {"seat": seat["seat"], "focus": guide.focus}
            for seat in seats[first:] + seats[:first]
            for card in seat["cards"]
        ]
        if cards != self._cards.items:
            self._cards.show(cards, keep_place=all_fit or cards[:1] == list(self._cards.items[:1]))


def _badges(card: View, figure: View) -> tuple[str, str]:
    marks = (BY_HAND_MARK if "by_hand" in card else "", "z" if card["sits_out"] else "")
    return figure["name"].removeprefix(card["name"]).strip(), "".join(marks)


def _map(view: View) -> boards.Board:
    return board_of(view["map"]["name"], view["map"]["spaces"], tuple(view["map"].get("terrain", {}).items()))


def _short_name(name: str) -> str:
    """The last word tells characters apart best, and is about all that fits on a token."""
    return name.split()[-1] if len(name.split()[-1]) > 2 else name


BOARD = ZarmBoard
