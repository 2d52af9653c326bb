"""Learn to play: the play screen, with a coach who says what to touch."""

from collections.abc import Sequence
from typing import Any

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.engine.game import Game
from companion.engine.pointing import Scan, Touch
from companion.table.lesson import LessonTable
from companion.table.table import Update
from drivers.observations import Observation, TagTapped

from ..card_picker import CardPicker
from ..coach import Coach, Ring, place_for
from ..dialogs import Option, choose, inform
from .base import Host
from .play import PlayScreen
from .rules import RulesScreen

_LOG_LINES = 14


def open_lesson(app: Host, game: Game[Any]) -> None:
    app.open(LessonScreen(app, LessonTable(game)))


class LessonScreen(PlayScreen):
    table: LessonTable

    def __init__(self, app: Host, table: LessonTable) -> None:
        super().__init__(app, table)
        # In the next frame, by when the board and the list have their sizes.
        self._seek = Clock.create_trigger(self._bring_into_view)

    def above_table(self) -> list[Widget]:
        self.coach = Coach(lambda: self.take(self.table.read_on()), self.app.back)
        return [self.coach]

    def mount(self, stage: Widget) -> None:
        super().mount(stage)
        self.ring = Ring(lambda: place_for(self.table, self._root))
        stage.add_widget(self.ring)
        self._follow()

    def take(self, updates: Sequence[Update]) -> None:
        super().take(updates)
        self._follow()

    def leave(self) -> None:
        super().leave()
        self._seek.cancel()
        self.table.close()

    def watched(self) -> None:
        """The real figures are not set up, so the camera has nothing to follow."""

    def observe(self, observation: Observation) -> None:
        """The players' tags are in the app's store, and not in the lesson's."""
        if isinstance(observation, TagTapped):
            link = self.app.store.tags.find(observation.uid)
            self.take(self.table.point(Scan(link.card if link and link.game == self.table.game.id else "")))
            self.app.acknowledge(not self.table.misses)

    def show_menu(self) -> None:
        """A game's own would offer to edit, concede and keep what cannot be."""
        app, game = self.app, self.table.game
        options: list[Option] = [
            ("Leave the lesson", app.back, "close"),
            ("Start it again", self._start_again, "restart"),
            ("Rules", lambda: app.open(RulesScreen(app, game, self.table.session.setup.rules)), "book-open-variant"),
        ]
        choose(f"Learn to play {game.title}", options)

    def _start_again(self) -> None:
        self.app.back()
        open_lesson(self.app, self.table.game)

    def show_details(self, spot: str) -> None:
        self.take(self.table.turn_back())

    def show_log(self) -> None:
        """There is no stored log to open, print or replay."""
        inform("What has just happened", "\n".join(each.text for each in self.table.session.recent(_LOG_LINES)))

    def _follow(self) -> None:
        self.coach.follow(self.table)
        self.ring.repaint()
        self._seek()

    def _bring_into_view(self, _: float) -> None:
        move = self.table.step.move
        if isinstance(move, Touch):
            self.field.view.bring_into_view(move.spot)
        for picker in self.field.walk(restrict=True):
            if isinstance(picker, CardPicker) and isinstance(move, Scan):
                names = [card.name for card in picker.grid.items]
                picker.grid.bind(scroll_y=self.ring.repaint)
                if move.card in names:
                    picker.grid.scroll_to_item(names.index(move.card))
        self.ring.repaint()
