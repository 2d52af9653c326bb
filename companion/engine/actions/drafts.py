"""An action that is being put together from touches and scans."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from ..errors import Unreadable
from ..pointing import Shortcut
from .action import Action
from .checks import needs_of
from .declaration import Declaration, Known, Slot, call, declaration_of
from .prompt import ActionPrompt


@dataclass(frozen=True)
class Draft:
    """One action, with the slots that have been filled so far."""

    prompt: ActionPrompt
    action: type[Action]
    values: dict[str, Any] = field(default_factory=dict)
    is_pressed: bool = False

    @property
    def declared(self) -> Declaration:
        return declaration_of(self.action)

    @property
    def button_spot(self) -> str:
        words = takewhile(lambda part: isinstance(part, str), self.declared.form)
        return f"do {' '.join(map(str, words)) or self.declared.verb}"

    @property
    def awaits_button(self) -> bool:
        return bool(self.action.button) and not self.is_pressed

    @cached_property
    def open_slots(self) -> list[Slot]:
        """Those that can be pointed at, up to its button."""
        slots = [slot for slot in self.declared.slots.values() if slot.pick.pointed]
        slots = [slot for slot in slots if not slot.pick.kind.comes_with_card]
        return slots[: self.action.button_after] if self.awaits_button else slots

    @cached_property
    def _judged(self) -> tuple[Known, bool]:
        known = {"play": self.prompt.play, "turn": self.prompt.turn, **self.values}
        return known, all(refusal.waivable for refusal in self.declared.objections(known))

    @property
    def known(self) -> Known:
        return self._judged[0]

    def after(self, spot: str) -> "Draft | None":
        """With one more spot, or None if that fits nowhere."""
        if self.awaits_button and spot == self.button_spot:
            is_due = all(slot.name in self.values for slot in self.open_slots)
            return replace(self, is_pressed=True) if is_due else None
        for slot in self.open_slots:
            if (later := self._with(slot, spot)) and later._could_mean(slot):
                return later
            if slot.name not in self.values and not (self.action.any_order or self._may_skip(slot)):
                break
        return None

    def line(self) -> str | None:
        """Legal or not, if nothing is left to point at."""
        if self.awaits_button or not all(slot.name in self.values or self._may_skip(slot) for slot in self.open_slots):
            return None
        values = dict(self.values)
        for slot in self.declared.slots.values():
            if slot.name not in values and not slot.is_optional:
                if not (choices := self._choices(slot)):
                    return None
                values[slot.name] = choices[0]
        return self.written(self.action(**values))

    def written(self, answer: Action) -> str:
        """With the tagged copy that was scanned, which no listed answer names."""
        answer = self.action(**{name: getattr(answer, name) for name in self.declared.slots} | self._copies())
        try:
            return str(answer.settled(self.prompt.play))
        except Unreadable:
            return str(answer)

    def steps_to(self, answer: Action) -> list[str | Shortcut] | None:
        """The spots and buttons that lead on to an answer: none if it is there, and None if there is no way."""
        steps: list[str | Shortcut] = []
        for slot in self.open_slots:
            filled, wanted = self.values.get(slot.name), getattr(answer, slot.name)
            if filled is None and wanted == slot.default:
                continue
            if (left := slot.pick.kind.spots_left(self.prompt.turn, filled, wanted)) is None:
                return None
            if left and (self.action.any_order or not steps):
                steps += [self._slot_button(slot, answer)] if slot.pick.kind.is_button else left
        if self.awaits_button and not steps:
            return [Shortcut(self.action.button, spot=self.button_spot)]
        return steps

    def _slot_button(self, slot: Slot, answer: Action) -> Shortcut:
        written = slot.pick.kind.write(getattr(answer, slot.name))
        label = self.prompt.run(slot.pick.label, answer) if slot.pick.label else written.capitalize()
        return Shortcut(label, spot=f"{self.button_spot} {written}")

    def _with(self, slot: Slot, spot: str) -> "Draft | None":
        kind, turn, value = slot.pick.kind, self.prompt.turn, None
        if not kind.is_button:
            value = kind.add(turn, self.values.get(slot.name), spot)
        elif slot.name not in self.values:
            offered = (each for each in self._choices(slot) if spot == f"{self.button_spot} {kind.write(each)}")
            value = next(offered, None)
        if value is None:
            return None
        values = self.values | {slot.name: value}
        for other in self.declared.slots.values():
            if other.pick.kind.comes_with_card and (copy := other.pick.kind.at(turn, spot)) is not None:
                values[other.name] = copy
        return replace(self, values=values)

    def _could_mean(self, slot: Slot) -> bool:
        """A slot's own `fits` has the last word, since the checks of a half-filled slot may not hold yet."""
        known, is_waivable = self._judged
        if slot.pick.fits is None:
            return is_waivable
        return known.keys() >= set(needs_of(slot.pick.fits)) and bool(call(slot.pick.fits, known))

    def _copies(self) -> dict[str, Any]:
        slots = self.declared.slots
        return {name: value for name, value in self.values.items() if slots[name].pick.kind.comes_with_card}

    def _choices(self, slot: Slot) -> Sequence[Any]:
        return self.declared.choices(slot, self.known) or ()

    def _may_skip(self, slot: Slot) -> bool:
        return slot.is_optional and slot.default in (self._choices(slot) or (slot.default,))
