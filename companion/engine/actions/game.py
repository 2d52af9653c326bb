"""A game made of declared actions."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from ..cards import Card, Face
from ..errors import Unreadable
from ..game import Game, View
from ..house_rules import Switch
from ..play import Outcome, Play, S
from ..pointing import CANCEL, Details, Gesture, Guide, Held, Pointer, Touch
from ..prompts import Answer, Prompt
from ..tints import tint
from ..values import Editable
from . import reading
from .gestures import Gestures
from .prompt import ActionPrompt
from .slots import card_at


class DeclaredGame(Game[S]):
    """It must give `actions`, `start`, `step`, `outcome` and `view`. The rest follows, and can be replaced."""

    actions: reading.Actions
    """Every action of every prompt, in the order of `help`."""
    synonyms: Mapping[str, str] = MappingProxyType({})
    """Whole lines that stand for others."""
    other_notation: tuple[tuple[str, str], ...] = ()
    """Examples and meanings of the lines that are no action: rolls and edits."""
    switches: tuple[Switch, ...] = ()

    @cached_property
    def notation(self) -> tuple[tuple[str, str], ...]:  # type: ignore[override]
        return (*reading.examples(self.actions), *self.other_notation)

    def read(self, play: Play[S], words: Sequence[str]) -> Answer:
        return reading.read(self.actions, play, words, self.synonyms, self.other_notation)

    def point(self, play: Play[S], prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
        if isinstance(prompt, ActionPrompt):
            return Gestures(prompt).point(held, pointer)
        return Gesture(held=(pointer.spot,)) if isinstance(pointer, Touch) else Gesture(remark=prompt.not_now().message)

    def guide(self, play: Play[S], prompt: Prompt[Any], held: Held) -> Guide:
        gestures = Gestures(*[prompt] if isinstance(prompt, ActionPrompt) else [])
        guide = gestures.guide(held)
        if held and not gestures.drafts(held):
            # What is only being read leaves all that could be done still open.
            open_ways = gestures.guide(())
            return replace(open_ways, marks=open_ways.marks | guide.marks, focus=guide.focus)
        if scan := card_at(held[0]) if len(held) == 1 else None:
            return replace(guide, hint=f"{scan.card} is chosen", shortcuts=(*guide.shortcuts, CANCEL))
        return guide

    def editable(self, play: Play[S]) -> Mapping[str, Editable[Any]]:
        """The things whose values `set` and the dials can change, by their spots. The empty spot is the whole game."""
        return {}

    def edit(self, play: Play[S], words: Sequence[str], mid_step: bool) -> str:
        things = self.editable(play)
        thing = things.get(" ".join(words[1:-2]).casefold())
        if line := thing and thing.set(play, words[-2:]):
            return line
        examples = [f"{dial.line} 1" for thing in things.values() for dial in thing.dials(play)]
        raise Unreadable(f"That is written like this: {examples[0]}" if examples else "There is nothing to set.")

    def details(self, play: Play[S], spot: str) -> Details:
        thing = self.editable(play).get(spot)
        return Details(thing.name or self.title, dials=thing.dials(play)) if thing else Details(self.title)

    def concede(self, play: Play[S], seat: int) -> None:
        """The others share the win. A game for three or more that goes on without the seat replaces this."""
        play.agreed = Outcome(tuple(sorted(other for other in play.seats_after(seat) if other != seat)))

    def sketch(self, table: View) -> Iterable[str]:
        portrait = self.portrait(table)
        for tile in portrait.tiles if portrait else ():
            yield f"{tile.cell:<4}p{tile.seat} {tile.name} {tile.note}".strip()

    def put_back(self, before: View, after: View) -> Iterable[str]:
        was, now = list(self.sketch(before)), list(self.sketch(after))
        return [f"It is now: {line}" for line in now if line not in was]

    def face(self, card: Card) -> Face:
        fields = self.schema.fields
        stats = tuple((each.label[0], card.text(each.key), each.label) for each in fields if each.kind == "number")
        text = "\n".join(card.text(each.key) for each in fields if each.kind == "effects")
        return Face(card.name, "", self.emblem, tint(card.name), stats, text)
