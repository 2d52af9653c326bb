"""The board as it stands: each card's present Power, Life and keywords, with every standing effect counted."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.effects import Clause, Term, is_kind

from .lands import ground_of
from .names import POWER
from .profiles import PROFILER, Front, Profile
from .state import Boost, Play, Stack, Unit


class Source(NamedTuple):
    """Whose text it is."""

    seat: int
    name: str
    id: int = 0
    cell: str = ""


class Survey:
    def __init__(self, play: Play) -> None:
        self.play, self.state = play, play.state
        self.cards, self.ground = PROFILER.among(play.cards), ground_of(play.state.board)
        self._auras: list[tuple[Source, Clause]] | None = None

    def refresh(self) -> None:
        """After a card has come, gone or moved."""
        self._auras = None

    def front(self, thing: Unit | Stack) -> Front:
        # A card that is redefined in mid-game may have lost its second face.
        return self.cards[thing.name].faces[-1 if isinstance(thing, Unit) and thing.evolved else 0]

    def boosts(self, unit: Unit) -> list[Boost]:
        if self._auras is None:
            self._auras = list(self._standing())
        if not self._auras:
            return unit.boosts
        given = (each for each in self._auras if each[1].target and self.fits(unit, each[1].target, each[0]))
        return [Boost(clause.stat, clause.amount, source.name) for source, clause in given] + unit.boosts

    def _standing(self) -> Iterator[tuple[Source, Clause]]:
        for unit in self.state.units.values():
            for clause in self.front(unit).auras:
                yield Source(unit.seat, unit.name, unit.id, unit.cell), clause
        for stack in self.state.stacks.values():
            for clause in self.front(stack).auras if stack.name else ():
                yield Source(stack.seat, stack.name), clause

    def full_power(self, unit: Unit) -> int:
        power = self.front(unit).power
        for boost in self.boosts(unit):
            if boost.what == POWER:
                power += boost.amount
        return power

    def power(self, unit: Unit) -> int:
        """Damage comes off a Spil's Power, and off a Hero's Life."""
        return max(0, self.full_power(unit) - (0 if unit.is_hero else unit.damage))

    def left(self, thing: Unit | Stack) -> int:
        """How much damage finishes it."""
        if isinstance(thing, Unit) and not thing.is_hero:
            return self.full_power(thing) - thing.damage
        return self.front(thing).life - thing.damage if thing.name else 0

    def keywords(self, unit: Unit) -> dict[str, int]:
        """With a Hero's leave to shift or attack."""
        keywords = self.front(unit).keywords
        for boost in self.boosts(unit):
            if boost.what != POWER:
                amount = boost.amount and max(boost.amount, keywords.get(boost.what, 0))
                keywords = {word: value for word, value in (keywords | {boost.what: amount}).items() if value}
        return keywords

    def fits(self, unit: Unit, target: Term, source: Source) -> bool:
        sort, _, most = target.id.partition(" ")
        is_ours = unit.seat == source.seat
        if sort == "this":
            return unit.id == source.id
        if unit.is_hero or sort in ("hero", "foe_hero"):
            return unit.is_hero and sort == ("hero" if is_ours else "foe_hero")
        if sort.startswith("near_") and unit.cell not in self.ground.beside[source.cell]:
            return False
        if sort == "attacking":
            return unit.id == self.state.attacker
        if not sort.startswith("spil") and is_ours == ("foe" in sort):
            return False
        if sort.startswith("friend") and unit.id == source.id:
            return False
        return is_of_kind(self.cards[unit.name], target) and not (most and self.power(unit) > int(most))

    def free(self, cells: list[str]) -> list[str]:
        units, arrivals = self.state.units, self.state.arrivals()
        return [cell for cell in cells if cell not in units and cell not in arrivals]

    def at(self, cell: str) -> Unit | Stack | None:
        return self.state.units.get(cell) or self.state.stacks.get(cell)

    def shown_at(self, cell: str) -> Unit | Stack | None:
        """Also a Spil whose Spell can still be answered."""
        return self.at(cell) or self.state.arrivals().get(cell)

    def label(self, thing: Unit | Stack) -> str:
        if isinstance(thing, Unit):
            return thing.name
        return f"{thing.name or 'the Portals'} of land {self.ground.land[thing.cell]}"


def is_of_kind(card: Profile, target: Term) -> bool:
    return all(is_kind(word.removesuffix("-type"), card.traits) for word in target.kind.split())


def measure_of(thing: Unit | Stack) -> str:
    return "Shield Life" if isinstance(thing, Stack) else "Life" if thing.is_hero else "Power"
