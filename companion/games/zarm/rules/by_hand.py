"""ZARM's own tools at the by-hand step."""

from collections.abc import Sequence
from typing import Annotated

from companion.engine.abilities.by_hand import SPOT, Change, OnThing, Tools
from companion.engine.abilities.records import Thing
from companion.engine.actions import Action, OneOf, Pick, check, finds
from companion.engine.language.meaning import SPACE
from companion.engine.words import fold, signed

from ..state import Play
from .experience import against_earning
from .maps import EARTH, FIRE, OPEN, WATER, read_terrain


class HandXp(OnThing, frozen=True):
    """hand xp SPOT +1: give a figure's card XP, or take unspent XP from it"""

    form, button = "hand xp {spot} {change}", "XP"
    change: Annotated[int, Pick(Change(range(-9, 10), "The change"), lambda: (1, -1, 2, -2))]

    @check("")
    def can_change(play: Play, thing: Thing, change: int) -> str | None:
        unit = play.state.units[play.state.figures[int(thing.id)].unit]
        if change > 0:
            return refusal.message if (refusal := against_earning(unit)) else None
        return None if 0 < -change <= unit.growth.unspent else f"{unit.name} has {unit.growth.unspent} unspent XP."

    @staticmethod
    async def do(turn: Tools, thing: Thing, change: int) -> None:
        await turn.apply(
            "gain_xp" if change > 0 else "lose_xp", f"{signed(change)} XP for {thing.name}", thing, abs(change)
        )


class _Terrain(OneOf):
    def read(self, play: Play, words: Sequence[str]) -> str:
        return read_terrain(words[0])


def _kinds(play: Play) -> list[str]:
    return list(dict.fromkeys((WATER, FIRE, EARTH, OPEN, *filter(None, play.state.ground.terrain.values()))))


class HandTerrain(Action, frozen=True):
    """hand terrain SPACE fire: change a space's terrain, to any word or to open"""

    form, button = "hand terrain {cell} {kind}", "Terrain"
    cell: Annotated[str, Pick(SPOT, lambda play: list(play.state.ground.xy))]
    kind: Annotated[str, Pick(_Terrain((WATER, FIRE, EARTH, OPEN)), _kinds)]

    @finds("")
    def space(turn: Tools, cell: str) -> Thing | str:
        return next((each for each in turn.table.things(SPACE) if each.spot == fold(cell)), f"“{cell}” is no space.")

    @staticmethod
    def do(play: Play, turn: Tools, space: Thing, kind: str) -> None:
        turn.note("set_ground", f"{space.spot} becomes {kind}", space, 1)
        play.state.set_terrain({space.spot: "" if kind == OPEN else kind})
