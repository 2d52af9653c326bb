"""Of all that the touchscreen would light and offer, the part that is one seat's.

Several seats may be asked at once, as in an answer window, and a game's guide then holds the offers of all. Whose an
offer is is found by following it to a line, or to a question that names its seat.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import astuple, replace

from companion.engine.errors import Problem, Refused
from companion.engine.notation import split
from companion.engine.pointing import BACK, Guide, Held, Pointer, Scan, Shortcut, Touch
from companion.engine.scene import Cells, Mode
from companion.table.computer.asking import guide_with
from companion.table.showing import show

from .codes import OWNER, Role
from .seating import Seating

_MOST_STEPS = 3
_MODES: tuple[Mode | None, ...] = (None, "whole")


def spots_in(part: object) -> Iterator[str]:
    """Of a scene, or of any part of one."""
    if isinstance(part, Cells):
        yield from part.board.cells
    elif isinstance(part, Struct):
        yield from filter(None, [getattr(part, "spot", "")])
        yield from spots_in(astuple(part))
    elif isinstance(part, tuple):
        for each in part:
            yield from spots_in(each)


class Offers:
    def __init__(self, seating: Seating, role: Role) -> None:
        self._seating, self._role, self._match = seating, role, seating.table.session.match
        self._has_all = role == OWNER or len(seating.asked()) == 1 or bool(seating.table.computer.duty().task)
        self._guides = seating.round.guides

    def guide(self) -> Guide:
        seating, at_the_table = self._seating, self._seating.table.draft.held
        astray = self._guide(at_the_table).astray
        if not seating.is_asked(self._role):
            return Guide(astray=astray)
        held = seating.held(self._role)
        held = held if self.is_own(held) else ()
        guide = replace(self._guide(held), astray=astray)
        if (hint := seating.table.computer.hint) and not seating.answers_for(self._role, hint.seat):
            guide = replace(self._match.guide(held), astray=astray)
        return guide if self._has_all or (held and guide.question) else self._own_part(guide, held)

    def _own_part(self, guide: Guide, held: Held) -> Guide:
        marks = {spot: mark for spot, mark in guide.marks.items() if spot in held or self._leads_on(held, Touch(spot))}
        has_cards = bool(guide.cards) and self._leads_on(held, Scan(guide.cards[0]))
        shortcuts = tuple(each for each in guide.shortcuts if self._is_our_button(held, each))
        return replace(guide, marks=marks, shortcuts=shortcuts, cards=guide.cards if has_cards else ())

    def check_spot(self, spot: str) -> None:
        """A game trusts the spots that it is given to be its own, as the touchscreen's always are."""
        table, guide = self._seating.table, self.guide()
        offered = {"", *guide.marks, *(button.spot for button in guide.shortcuts)}
        scenes = (show(table, guide, self._role.seat or None, mode).scene for mode in _MODES)
        if spot not in offered and not any(spot in spots_in(scene) for scene in scenes):
            raise Problem("That is no longer on the table.")

    def is_own(self, held: Held) -> bool:
        """Whether a half-made answer could be this role's."""
        return self._has_all or not held or self._is_ours(self._seats_after(held, _MOST_STEPS))

    def _is_ours(self, seats: Collection[int] | None) -> bool:
        return self._has_all or seats is None or self._role.seat in seats

    def _is_our_button(self, held: Held, button: Shortcut) -> bool:
        if button.line:
            return self._is_ours(self._seats_of_line(button.line))
        return button.spot == BACK or self._leads_on(held, Touch(button.spot))

    def _leads_on(self, held: Held, pointer: Pointer) -> bool:
        return self._is_ours(self._seats_of(held, pointer, _MOST_STEPS))

    def _guide(self, held: Held) -> Guide:
        table = self._seating.table
        if held not in self._guides:
            is_the_tables = held == table.draft.held
            self._guides[held] = (
                table.guide() if is_the_tables else guide_with(table.computer, self._match.guide(held), held)
            )
        return self._guides[held]

    @staticmethod
    def _asks(guide: Guide) -> Collection[int] | None:
        return guide.question[:1] if guide.question else None

    def _seats_of(self, held: Held, pointer: Pointer, steps: int) -> Collection[int] | None:
        """None where that cannot be told."""
        known = self._seating.round.seats_by_touch
        if (held, pointer) not in known:
            gesture = self._match.point(held, pointer)
            seats = self._seats_of_line(gesture.lines[0]) if gesture.lines else self._seats_after(gesture.held, steps)
            known[held, pointer] = seats
        return known[held, pointer]

    def _seats_after(self, held: Held, steps: int) -> Collection[int] | None:
        guide = self._guide(held)
        if guide.question or not steps:
            return self._asks(guide)
        if spot := next((spot for spot in guide.marks if spot not in held), None):
            return self._seats_of(held, Touch(spot), steps - 1)
        if guide.cards:
            return self._seats_of(held, Scan(guide.cards[0]), steps - 1)
        line = next((button.line for button in guide.shortcuts if button.line), None)
        return self._seats_of_line(line) if line else None

    def _seats_of_line(self, line: str) -> Collection[int] | None:
        with suppress(Refused):
            prompt, answer = self._match.prompt, self._match.read(split(line))
            if prompt and not ((refusal := prompt.why_not(answer)) and not refusal.waivable):
                return prompt.seats_for(answer)
        return None
