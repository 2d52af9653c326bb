"""Name shown, tap, beep, next."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.cards.library import Library
from companion.cards.tagging import Retagging, TaggingRun, Tapped
from companion.engine.cards import Card
from companion.engine.words import first_few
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
        self._game, self._is_replacing = library.game, replacing
        self.run = Retagging(library, cards[0]) if replacing else TaggingRun(library, cards)
        done = [] if replacing else [slot.card.name for slot in self.run.slots if self.run.has_tag(slot)]
        passed_over = f"Tagged already, and passed over: {first_few(list(dict.fromkeys(done)), 3)}."
        self.last = Tapped(linked=True, message=passed_over if done and self.run.slot else "")

    def _notice(self) -> Notice:
        run, slot, reader = self.run, self.run.slot, self.app.statuses["reader"]
        if slot is None and (left_out := [str(each) for each in run.left_out]):
            return Notice("alert-circle", "That is the end of the pile", f"No tag: {first_few(left_out, 2)}.", GOLD)
        if slot is None:
            more = "A new tag that is tapped now is one more copy." if self._is_replacing else ""
            return Notice("check-circle", "That is the whole pile", more, GOOD)
        instruction = "Tap it on the reader."
        if reader.state != "connected":
            instruction = reader.message
        elif run.has_tag(slot) and self._is_replacing and run.slots[1:]:
            instruction = "First tap each copy whose tag works. A new tag then replaces this one's."
        elif run.has_tag(slot):
            instruction = "It has a tag already. Tap a new one to replace it."
        return Notice("nfc-variant", str(slot), instruction, GOLD)

    def build(self) -> Widget:
        run, slot, tagged = self.run, self.run.slot, self.run.tagged
        skip = PushButton("Skip", self._then(run.skip), icon="skip-next")
        buttons = [
            PushButton("Back", self._then(run.back), icon="skip-previous"),
            skip if slot else PushButton("Done", self.app.back, icon="check", primary=True),
        ]
        if run.contested:
            buttons.append(PushButton("Move the tag here", lambda: self._show(run.take_over()), primary=True))
        words = Column(
            self._notice(),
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
