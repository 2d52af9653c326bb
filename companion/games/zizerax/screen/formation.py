"""What it means when the cards of an army are moved."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from companion.engine.formation import Formation, Laid, Meaning
from companion.engine.notation import spell
from companion.engine.prompts import Prompt

from ..rules.acting import Move, Substitute
from ..rules.placing import Place, PlacePrompt
from ..rules.steps import ActionPrompt
from ..state import FRONT, PLACES, REAR, Play, State


class Armies(Formation[State]):
    title, rows = "Armies", (FRONT, REAR)

    def cards(self, play: Play, seat: int) -> Laid:
        return {fighter.place: fighter.name for fighter in play.state.army(seat).fighters}

    def awaits(self, play: Play, seat: int, place: str) -> bool:
        army = play.state.army(seat)
        return play.state.stage == "set-up" or bool(army.reserves and place in army.gaps)

    def meanings(self, play: Play, prompt: Prompt[Any], seat: int, seen: Laid) -> Iterator[Meaning]:
        if seat != prompt.seat:
            return
        fielded = self.cards(play, seat)
        before, now = Counter(fielded.values()), Counter(seen.values())
        newcomers, leavers = now - before, before - now
        if isinstance(prompt, PlacePrompt):
            # Until all six are down, their owner may still be arranging them.
            if prompt.key != "set-up" or all(place in seen for place in prompt.places):
                filled = (place for place in prompt.places if seen.get(place) in newcomers)
                yield from (Meaning(str(Place(place, seen[place])), (place,)) for place in filled)
        elif isinstance(prompt, ActionPrompt):
            changed = [place for place in PLACES if fielded.get(place) != seen.get(place)]
            for start, end in permutations(changed, 2):
                if start in fielded and (seen.get(end), seen.get(start)) == (fielded[start], fielded.get(end)):
                    yield Meaning(str(Move(start, end)), (start, end))
            for place in changed:
                if fielded.get(place) in leavers and seen.get(place) in newcomers:
                    yield Meaning(str(Substitute(place)), (place,))

    def correction(self, play: Play, seat: int, place: str, card: str | None) -> str:
        return f"set p{seat} {place} " + (f"card {spell(card)}" if card else "defeated")
