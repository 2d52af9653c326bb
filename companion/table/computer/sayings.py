"""The computer's moves and hints, as sentences."""

from itertools import takewhile
from typing import Any

from msgspec import Struct

from companion.engine.computer.hands import Hand, places_left
from companion.engine.journal import Entry
from companion.engine.prompts import Answer, Prompt, RollPrompt
from companion.engine.windows import Pass
from companion.engine.words import listing, percent, with_its_stop


class Hint(Struct, frozen=True):
    seat: int
    line: str
    says: str


def move_in(entry: Entry, player: str) -> str:
    """In the log's words: of its first two events, the one that is more like its line and its label."""
    if entry.line == "end":
        return f"{player} ends its turn."
    named = {*entry.line.split(), *entry.label.split()}
    texts = [event.text for event in takewhile(lambda event: event.tone != "heading", entry.events)][:2]
    likest = max(texts, key=lambda text: len(named & set(text.split())), default=f"{player}: {entry.label}")
    return with_its_stop(likest)


def hint_at(prompt: Prompt[Any], seat: int, answer: Answer | None) -> Hint:
    if answer is None:
        if isinstance(prompt, RollPrompt):
            return Hint(seat, "roll", "Hint: use no card, and let the dice be thrown.")
        answer = Pass()
    odds = prompt.odds().get(str(answer))
    chance = "" if odds is None else f", {percent(odds)}"
    if (label := prompt.describe(answer)) == str(answer):
        return Hint(seat, label, f"Hint: {label}{chance}.")
    return Hint(seat, str(answer), f"Hint: {label} ({answer}{chance}).")


def real_cards_moved(player: str, before: Hand, after: Hand) -> str:
    """Its real cards lie face down in a row, so they are told by their places and never by their names."""
    if not before.is_real or not (places := places_left(before.held, after.held)):
        return ""
    cards = f"{'cards' if len(places) > 1 else 'card'} {listing([str(place) for place in places])}"
    return f"Take {cards} from {player}'s row, counting from the first drawn."
