"""A game's scene, for a program that wants it as a board view."""

from typing import Any

from companion.engine.game import Game, View
from companion.engine.plain_scene import plain_scene
from companion.engine.pointing import Guide
from companion.engine.scene import Moment
from companion.looks.setting import Setting

from ..scene_view import SceneView
from .base import Board, Mode
from .tiles import Point


class SceneBoard(Board):
    def __init__(self, touch: Point, game: Game[Any]) -> None:
        super().__init__(touch)
        self._game, self._view = game, SceneView(Setting(), touch)
        self.hold(self._view)

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        game = self._game
        scene = game.scene(view, None, Moment(guide, mode))
        self._view.show(scene or plain_scene(self.laid_out, game.portrait(view), game.sketch(view), guide))
