"""Name shown, tap, beep, next."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.cards.library import Library
from companion.cards.tagging import TaggingRun, Tapped
from companion.engine.cards import Card
from drivers.observations import Observation, Status, TagTapped

from ..card_views import large_card
from ..drawing import Box, Drawn, fill
from ..parts import Notice, side_by_side
from ..theme import BAD, GOLD, GOOD, MEDIUM, MUTED, PANEL, RAISED, SMALL, TARGET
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
        skip = PushButton("Skip", self._then(run.skip), icon="skip-next")
        buttons = [
            PushButton("Back", self._then(run.back), icon="skip-previous"),
            skip if slot else PushButton("Done", self.app.back, icon="check", primary=True),
        ]
        if run.contested:
            buttons.append(PushButton("Move the tag here", lambda: self._show(run.take_over()), primary=True))
        words = Column(
            Notice("nfc-variant", str(slot), instruction, GOLD)
            if slot
            else Notice("check-circle", "That is the whole pile", "", GOOD),
            Text(self.last.message, MEDIUM, GOOD if self.last.linked else BAD, wrap=True, align="center", height=62),
            Text(f"{tagged} of {len(run.slots)} tagged", SMALL, MUTED, height=22),
            _Progress(tagged / max(1, len(run.slots))),
            Row(*buttons, height=TARGET),
            padding=14,
            gap=8,
            ground=PANEL,
        )
        card = [large_card(self._game, slot.card, 280, 392)] if slot else []
        return self.page("Tag cards", side_by_side(*card, words, gap=10), actions=self.app.device_icons()[:1])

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
