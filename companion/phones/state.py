"""The table as JSON, for overlays and bots."""

from collections.abc import Sequence
from typing import Any

from companion.engine.errors import Refusal, Unreadable
from companion.engine.notation import split
from companion.table.conversation import explanation, state_of

from .codes import Role
from .seating import Seating

State = dict[str, Any]
NO_GAME: State = {"events": [], "refusal": None, "prompt": None, "view": None, "outcome": None, "number": None}


def present(seating: Seating | None, role: Role) -> State:
    """Its events are those of the last input that was played."""
    if seating is None:
        return NO_GAME
    return _state(seating, role, [event.text for event in seating.table.session.last.events])


def after(seating: Seating, role: Role, line: str) -> State:
    """Plays the line."""
    try:
        if (words := split(line)) and (lines := explanation(seating.table, words)):
            return _state(seating, role, lines)
    except Unreadable as error:
        return _state(seating, role, [], error.refusal)
    updates = seating.answer(role, line)
    events = [text for update in updates for text in (*(event.text for event in update.events), *update.put_back)]
    return _state(seating, role, events, updates[-1].refusal if updates else None)


def _state(seating: Seating, role: Role, events: Sequence[str], refusal: Refusal | None = None) -> State:
    state: State = state_of(seating.table, events, refusal) | {"number": seating.number}
    if offers := seating.round.draw_offers:
        state["draw_offers"] = sorted(offers)
    if role.seat and "hint" in state and state["hint"].seat != role.seat:
        del state["hint"]
    if role.seat and (prompt := state["prompt"]):
        prompt["seats"] = [each for each in prompt["seats"] if each["seat"] == role.seat]
        prompt["options"] = [line for each in prompt["seats"] for line in each["options"]]
        prompt["odds"] = {line: prompt["odds"][line] for line in prompt["options"] if line in prompt["odds"]}
    return state
