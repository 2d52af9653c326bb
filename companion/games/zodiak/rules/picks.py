"""The choices that go with a card, an ability or a power: what may be picked, and why not something else."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from companion.engine.errors import Refusal
from companion.engine.words import count, listing

from ..state import Side, State, zone_card, zone_spot
from .field import POINTS

Picks = tuple[str, ...]


class Need(Struct, frozen=True):
    what: str
    """Such as "a foe"."""
    choices: Callable[[Picks], Sequence[str]]
    """Given the picks before it."""
    sort: Literal["unit", "square", "card", "word"] = "unit"
    zone: Side | None = None


def zone_need(what: str, side: Side, *, face_up: bool = False) -> Need:
    spots = [zone_spot(at) for at, card in enumerate(side.zone) if not face_up or (card.name and not card.waiting)]
    return Need(what, lambda _: spots, "card", side)


def every_way(needs: Sequence[Need]) -> list[Picks]:
    ways: list[Picks] = [()]
    for need in needs:
        ways = [(*made, choice) for made in ways for choice in need.choices(made)]
    return ways


def objections(state: State, name: str, rule: str, needs: Sequence[Need], picks: Picks) -> Iterator[Refusal]:
    if len(picks) != len(needs):
        if len(picks) < len(needs) and not picks and not needs[0].choices(()):
            yield Refusal(rule, f"{name} needs {needs[0].what}, and there is none.")
        else:
            wanted = f"{count(len(needs), 'choice')}: {listing([need.what for need in needs], 'and then')}"
            example = next(iter(every_way(needs)), ())
            advice = f", as in “at {' '.join(example)}”" if example else ""
            yield Refusal(rule, f"{name} takes {wanted if needs else 'no choice'}{advice}.")
        return
    for at, (need, pick) in enumerate(zip(needs, picks, strict=True)):
        if pick not in need.choices(picks[:at]):
            unit = state.units.get(pick)
            usable = _is_of_sort(state, need, pick) and pick not in picks[:at]
            picked = f"{unit.name} on {pick}" if unit else pick
            yield Refusal(rule, f"{name} needs {need.what}, not {picked}.", waivable=usable)
            if not usable:
                return


def _is_of_sort(state: State, need: Need, pick: str) -> bool:
    if need.zone:
        return zone_card(need.zone, pick) is not None
    return pick in POINTS and need.sort == ("unit" if pick in state.units else "square")
