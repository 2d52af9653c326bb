"""The way to give an answer that takes the fewest touches, among those that the screen offers."""

import heapq
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property
from itertools import count
from typing import Literal, NamedTuple

from companion.engine.errors import Refused
from companion.engine.layout import Shift
from companion.engine.notation import split
from companion.engine.pointing import Gesture, Held, Scan, Touch
from companion.engine.prompts import Answer, CardPrompt
from companion.games.zizerax.rules.slots import MOVE
from companion.table.table import Table

_LONGEST = 7


class Step(NamedTuple):
    how: Literal["spot", "button", "pick", "scan", "figure"]
    what: str
    """A spot, a button's label, a card's name, or the cell that a figure goes to."""
    copy: int = 0
    origin: str = ""

    @property
    def is_touch(self) -> bool:
        return self.how not in ("scan", "figure")


def _plain(answer: Answer) -> str:
    """Without the copy, which is the tag's business, and with a card's name unquoted."""
    return re.sub(r" @\d+", "", str(answer)).replace('"', "")


class Routes:
    def __init__(
        self,
        table: Table,
        answer: Answer,
        spots: Sequence[str],
        copies: Counter[str] | None,
        out_of_sight: Collection[str] = (),
    ) -> None:
        """`spots` are those on the screen now. `copies` counts each card's tags, and is None without sensors.

        `out_of_sight` are spots for which the screen has no room.
        """
        assert table.prompt
        self._table, self._answer, self._copies, self._words = table, answer, copies, split(str(answer))
        self._match, self._prompt = table.session.match, table.prompt
        board = table.board()
        self._cells = [word for word in self._words if board and word in board.cells]
        self._spots = *self._cells, *spots
        self._out_of_sight = out_of_sight

    def shortest(self) -> list[Step] | None:
        order, seen, says_it = count(), set[Held](), cache(self._says_it)
        queue: list[tuple[int, int, int, list[Step], Held | None]] = [(0, 0, 0, [], self._table.draft.held)]
        while queue:
            touches, length, _, steps, held = heapq.heappop(queue)
            if held is None:
                return steps
            if held in seen or length == _LONGEST:
                continue
            seen.add(held)
            for step, gesture in (*self._touched(held), *self._sensed(held)):
                if not gesture.lines or says_it(gesture.lines):
                    after = None if gesture.lines else gesture.held
                    heapq.heappush(queue, (touches + step.is_touch, length + 1, next(order), [*steps, step], after))
        return None

    def _says_it(self, lines: tuple[str, ...]) -> bool:
        """A gesture may say the same in other words, and may go on to further answers if they are legal too."""
        try:
            answer = self._match.read(split(lines[0]))
            if str(answer).split()[0] != self._words[0] or self._prompt.why_not(answer):
                return False
            if lines[1:]:
                self._told_after(*lines)
            if _plain(answer) == _plain(self._answer):
                return True
            is_alike = self._prompt.describe(answer) == self._prompt.describe(self._answer)
            return is_alike and self._told_after(lines[0]) == self._told_after(str(self._answer))
        except Refused:
            return False

    def _told_after(self, *lines: str) -> list[str]:
        trial = self._table.session.trial()
        return [event.text() for line in lines for event in trial.apply(line).events]

    def _touched(self, held: Held) -> Iterator[tuple[Step, Gesture]]:
        match, prompt = self._match, self._prompt
        guide = match.guide(held)
        for each in guide.shortcuts:
            gesture = Gesture((each.line,)) if each.line else match.point(held, Touch(each.spot))
            yield Step("button", each.label), gesture
        # Zizerax's fighters have a button for moving, which shows only once a mover is chosen.
        moves = (f"{spot} {MOVE}" for spot, caption in guide.marks.items() if caption == MOVE)
        for spot in dict.fromkeys((*self._spots, *guide.marks, *moves)):
            if spot not in self._out_of_sight:
                yield Step("spot", spot), match.point(held, Touch(spot))
        for name in prompt.cards() if isinstance(prompt, CardPrompt) else guide.cards:
            if name in _plain(self._answer):
                yield Step("pick", name), match.point(held, Scan(name))

    @cached_property
    def _at_hand(self) -> list[str]:
        """The cards that the answer names, or that lie on the table."""
        in_sight = f"{self._answer} {self._table.view()}".casefold()
        return [card.name for card in self._match.play.cards if card.key in in_sight or self._words[0] in card.key]

    def _sensed(self, held: Held) -> Iterator[tuple[Step, Gesture]]:
        match, game, play, prompt = self._match, self._match.game, self._match.play, self._prompt
        if self._copies is None:
            return
        for name in self._at_hand:
            for copy in range(1, self._copies[name] + 2):
                yield Step("scan", name, copy), match.point(held, Scan(name, copy))
        if game.layout and self._cells:
            standing = {piece.cell: piece for piece in game.layout.pieces(play) if piece.cell}
            for to in (cell for cell in self._cells if cell not in standing):
                for origin in ("", *(cell for cell in self._cells if cell in standing)):
                    gesture = game.layout.gesture(play, prompt, held, Shift(standing.get(origin), to))
                    yield Step("figure", to, origin=origin), gesture
