"""How many choices a player makes in one action, by the slots that the action declares."""

from collections.abc import Sequence

from companion.engine.actions import Action
from companion.engine.actions.declaration import declaration_of
from companion.engine.actions.slots import SeatMark
from companion.engine.prompts import Answer


def _picks(answer: Answer) -> list[object]:
    """What fills its slots. A seat and a tag's copy come with the thing that is picked, and are no picks themselves."""
    if not isinstance(answer, Action):
        return [str(answer)]
    picks: list[object] = []
    for slot in declaration_of(type(answer)).slots.values():
        value, kind = getattr(answer, slot.name), slot.pick.kind
        if value != slot.default and not (kind.comes_with_card or isinstance(kind, SeatMark)):
            picks += value if isinstance(value, tuple) else [value]
    return picks


def choices_in(answer: Answer, options: Sequence[Answer]) -> int:
    """A pick is a choice only if, after the picks before it, the player could legally have done something else."""
    picks = _picks(answer)
    alike = [_picks(each) for each in options if type(each) is type(answer)]

    def has_rival(at: int) -> bool:
        if at == 0 and len(alike) < len(options):
            return True
        return any(each[:at] == picks[:at] and each[at : at + 1] != [picks[at]] for each in alike)

    return sum(map(has_rival, range(len(picks))))
