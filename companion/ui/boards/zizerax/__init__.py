"""Zizerax's board: the armies face each other across the screen, as they do across the table."""

from companion.engine.game import View
from companion.engine.pointing import Guide

from ...widgets import Row
from .. import Board, Mode
from ..tiles import Point
from .armies import ArmyView
from .clash import ClashSummary
from .places import PlaceView


class ZizeraxBoard(Board):
    def __init__(self, touch: Point) -> None:
        super().__init__(touch)
        self._armies: list[ArmyView] = []
        self._rows = [Row(gap=14), Row(gap=14)]
        self._duellists, self._summary = (PlaceView(touch), PlaceView(touch)), ClashSummary()
        self._duel = Row(self._duellists[0], self._summary, self._duellists[1])
        self._summary.size_hint_x = 1.6

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        seats = view["seats"]
        self._armies = self._armies or [ArmyView(seat["seat"], self.touch) for seat in seats]
        if mode == "rolling" and (clash := view["clash"]):
            for duellist, side in zip(self._duellists, (clash["attacker"], clash["target"]), strict=True):
                duellist.follow(seats[side["seat"] - 1], side["place"])
                # Its token is on already, but this is its moment.
                duellist.update(fighter={**(duellist.fighter or {}), "exhausted": False})
            target = self._duellists[1].fighter
            self._summary.update(clash=clash, health=target["health"] if target else 0)
            self.hold(self._duel)
            return
        for army, seat in zip(self._armies, seats, strict=True):
            army.follow(seat, guide, seat["seat"] == view["active"], mode == "whole")
        shown = [self._armies[view["active"] - 1]] if mode == "picking" else self._armies
        self._rows[0].hold(*shown[:2])
        self._rows[1].hold(*shown[2:])
        self._rows[1].size_hint_x = 0.488 if len(shown) == 3 else 1
        self.hold(*(self._rows if len(shown) > 2 else self._rows[:1]))


BOARD = ZizeraxBoard
