"""The dice of a roll as they were read or entered, where a touch puts one right."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from companion.engine.dice import Die
from companion.engine.prompts import Roll, RollPrompt
from companion.table.table import Table, Update

from .dialogs import Dialog
from .dice_views import paint_die, paint_slot
from .drawing import Box, fill, write
from .icons import paint_icon
from .parts import in_rows
from .theme import GAP, GOLD, MUTED, RAISED, SMALL, TARGET, px
from .widgets import Action, Scroll, Text, Touchable, attempt

_TILE, _ACROSS, _PENCIL = 60, 6, 26
_LEAST_PITCH = 26
"""Where the dice would be closer than this, the last one stands for all."""


class DieButton(Touchable):
    def __init__(self, die: Die, face: int, action: Action, *, is_lit: bool) -> None:
        super().__init__(action, height=_TILE)
        self.die, self.face, self.is_lit = die, face, is_lit
        self.text = die.show([face])
        """Its name, which is not drawn."""

    def paint(self, box: Box) -> None:
        fill(box, self.surface(GOLD if self.is_lit else RAISED))
        paint_die(box.middle(TARGET - 4, TARGET - 4), self.die, self.face)


class Correction(Dialog):
    """The faces that one die could show, under the roll's other dice."""

    def __init__(self, roll: Roll, index: int, correct: Callable[[int, int], object]) -> None:
        self._roll, self._correct, self._body = roll, correct, Scroll()
        self.faces: list[DieButton] = []
        rows = sum(math.ceil(len(each) / _ACROSS) for each in (roll.faces, roll.die.values))
        super().__init__("Correct a die", self._body, _ACROSS * (_TILE + GAP) + 30, rows * (_TILE + GAP) + 40)
        self._choose(index)

    def _choose(self, index: int) -> None:
        die, thrown = self._roll.die, self._roll.faces
        dice = [DieButton(die, face, partial(self._choose, at), is_lit=at == index) for at, face in enumerate(thrown)]
        self.faces = [
            DieButton(die, face, self.then(partial(self._correct, index, face)), is_lit=False)
            for face in sorted(die.values)
        ]
        question = Text(f"What does die {index + 1} really show?", 18, GOLD, bold=True, height=40 - GAP)
        self._body.column.hold(*in_rows(dice, _ACROSS, _TILE), question, *in_rows(self.faces, _ACROSS, _TILE))


class ReadDice(Touchable):
    """Pressing a die offers its other faces. The same touch may slide to one, or a second may pick it."""

    text = "Correct a die"

    def __init__(self, table: Table, take: Callable[[Sequence[Update]], object]) -> None:
        super().__init__()
        self._table, self._take = table, take
        self.roll: Roll | None = None
        self.slots = 0
        self._correction: Correction | None = None

    def refresh(self) -> bool:
        """Call it after each input. Returns whether there are dice to show."""
        roll, prompt = self._table.correctable(), self._table.prompt
        if self._correction and roll != self.roll:
            self._correction.close()
        is_open = isinstance(prompt, RollPrompt) and self._table.draft.faces
        slots = prompt.pool.size if isinstance(prompt, RollPrompt) and is_open else len(roll.faces) if roll else 0
        self.update(roll=roll, slots=slots)
        # Once the roll is played, its result needs the room.
        self.size_hint_max_x = None if is_open else px(TARGET * slots + _PENCIL)
        return roll is not None

    def _pitch(self) -> float:
        return float(min(px(TARGET), self.width // max(1, self.slots)))

    def paint(self, box: Box) -> None:
        if self.roll is None:
            return
        die, faces, pitch = self.roll.die, self.roll.faces, self._pitch()
        if pitch < px(_LEAST_PITCH):
            last, tally = box.cut_left(TARGET)
            paint_die(last.middle(40, 40), die, faces[-1])
            write(f"{len(faces)} of {self.slots}", tally, SMALL, MUTED)
            return
        for at in range(self.slots):
            slot = Box(box.x + at * pitch, box.y + (box.height - pitch) // 2, pitch, pitch)
            paint_slot(slot.inset(3), die, faces, at)
        if box.width - self.slots * pitch >= px(_PENCIL) - 1:
            paint_icon("pencil", box._replace(x=box.x + self.slots * pitch, width=px(_PENCIL)), 20, MUTED)

    def on_press(self) -> None:
        if self.roll:
            index = min(int((self.last_touch.x - self.x) // self._pitch()), len(self.roll.faces) - 1)
            self._correction = Correction(self.roll, index, partial(self._correct, self._table.seq))

    def on_touch_up(self, touch: Any) -> Any:
        has_slid = touch.grab_current is self and math.dist(touch.pos, touch.opos) > px(TARGET / 2)
        if has_slid and self._correction and self._correction.parent:
            place = self.to_window(*touch.pos)
            for button in self._correction.faces:
                if button.action and button.collide_point(*button.to_widget(*place)):
                    attempt(button.action)
        return super().on_touch_up(touch)

    def _correct(self, seq: int, index: int, face: int) -> None:
        self._take(self._table.correct_die(index, face, seq))
