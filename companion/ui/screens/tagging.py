"""Name shown, tap, beep, next."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.cards.library import Library
from companion.cards.tagging import TaggingRun, Tapped
from companion.engine.cards import Card
from drivers.observations import Observation, Status, TagTapped

from ..card_views import LargeCard
from ..drawing import Box, Drawn, fill
from ..theme import BAD, GOLD, GOOD, MUTED, PANEL, RAISED, TARGET
from ..widgets import Action, Column, PushButton, Row, Text
from .base import Host, Screen


class _Progress(Drawn):
    def __init__(self, share: float) -> None:
        super().__init__(height=10)
        self._share = share

    def paint(self, box: Box) -> None:
        fill(box, RAISED)
        if self._share:
            fill(box._replace(width=box.width * self._share), GOOD)


class TaggingScreen(Screen):
    def __init__(self, app: Host, library: Library, cards: Sequence[Card], replacing: bool = False) -> None:
        super().__init__(app)
        self._game, self.run = library.game, TaggingRun(library, cards)
        self.last = Tapped(linked=True, message="")
        if replacing and self.run.slot is None:
            self.run.restart()

    def build(self) -> Widget:
        run, slot, tagged = self.run, self.run.slot, self.run.tagged
        instruction = (
            "It has a tag already. Tap a new one to replace it."
            if slot and run.has_tag(slot)
            else "Tap it on the reader."
        )
        if self.app.statuses["reader"].state != "connected":
            instruction = self.app.statuses["reader"].message
        buttons = [
            PushButton("Back", self._then(run.back)),
            PushButton("Skip", self._then(run.skip)) if slot else PushButton("Done", self.app.back, primary=True),
        ]
        if run.contested:
            buttons.append(PushButton("Move the tag here", lambda: self._show(run.take_over()), primary=True))
        words = Column(
            Text(str(slot) if slot else "That is the whole pile", 36, GOLD, bold=True, wrap=True, align="center"),
            Text(instruction if slot else "", 18, wrap=True, align="center", height=50),
            Text(self.last.message, 17, GOOD if self.last.linked else BAD, wrap=True, align="center", height=66),
            Text(f"{tagged} of {len(run.slots)} tagged", 15, MUTED, height=22),
            _Progress(tagged / max(1, len(run.slots))),
            Row(*buttons, height=TARGET),
            padding=14,
            gap=8,
            ground=PANEL,
        )
        card = [LargeCard(self._game.face(slot.card), 260, 364)] if slot else []
        return self.page("Tag cards", Row(*card, words, gap=10), actions=self.app.device_icons()[:1])

    def observe(self, observation: Observation) -> None:
        if isinstance(observation, TagTapped):
            self._show(self.run.tap(observation))
        elif isinstance(observation, Status):
            self.app.redraw()

    def _then(self, move: Action) -> Action:
        def move_and_show() -> None:
            move()
            self.last = Tapped(linked=True, message="")
            self.app.redraw()

        return move_and_show

    def _show(self, result: Tapped) -> None:
        self.last = result
        self.app.acknowledge(result.linked)
        self.app.redraw()
