"""What texts make of a fighter's dice: what each face is worth, and the rerolls and changes that follow a throw."""

from collections.abc import Callable
from functools import cache

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.performing import agrees
from companion.engine.abilities.records import Happening, Thing
from companion.engine.dice import FUDGE, Faces, Pool
from companion.engine.prompts import RollPrompt

from .table import Battlefield
from .terms import BLANK, FACES, MINUS, PLUS

_TURNINGS = ((MINUS, PLUS), (MINUS, BLANK), (BLANK, PLUS))


@cache
def _valued(values: tuple[int, ...]) -> Callable[[int], int]:
    """The same function for the same values, so that the odds of a pool are worked out once."""
    return lambda face: values[face + 1]


def worth_for(table: Battlefield, thing: Thing, roll: str, usual: Pool, fight: Happening) -> Callable[[int], int]:
    def has(trait: str) -> bool:
        return any(table.reason_for(thing, trait.format(which), fight) for which in ("", f"{roll} "))

    counts_as = {face: face for face in FACES.values()}
    for old, new in reversed(_TURNINGS):
        if has(f"each {{}}{old} as {new}"):
            counts_as[FACES[old]] = FACES[new]
    times = 2 if has("{}double pluses") else 1
    values = tuple(usual.worth(counts_as[face]) * (times if face > 0 else 1) for face in (-1, 0, 1))
    return usual.worth if values == tuple(map(usual.worth, (-1, 0, 1))) else _valued(values)


def turned(table: Battlefield, thing: Thing, roll: str, faces: Faces, fight: Happening) -> Faces:
    """With the changes that are made without asking, as they are for the odds."""
    for old, new in _TURNINGS:
        for grant in _grants(table, thing, f"some {{}}{old} as {new}", roll, fight):
            faces = faces if _is_scarce(grant) else _with_turned(faces, old, new, grant.amount)
    return faces


def _grants(table: Battlefield, thing: Thing, trait: str, roll: str, fight: Happening | None = None) -> list[Grant]:
    return [grant for which in ("", f"{roll} ") for grant in table.grants(thing, trait.format(which), fight)]


def _is_scarce(grant: Grant) -> bool:
    return bool(grant.ability and grant.ability.limit)


def _with_turned(faces: Faces, old: str, new: str, most: int) -> Faces:
    places = [at for at, face in enumerate(faces) if face == FACES[old]][:most]
    return tuple(FACES[new] if at in places else face for at, face in enumerate(faces))


class Throw:
    """One roll of an attack, from its first faces to those that count."""

    def __init__(self, table: Battlefield, thing: Thing, roll: str, pool: Pool, faces: Faces) -> None:
        self.table, self.thing, self.roll, self.pool, self.faces = table, thing, roll, pool, faces

    async def finished(self) -> Faces:
        """The thrower's rerolls come first, then the opponent's, and last the dice that are turned."""
        table, thing = self.table, self.thing
        for grant in self._own("{}best of two"):
            table.spend(grant)
            self._show(grant, max(self.faces, await self._thrown(self.pool.size), key=self.pool.score))
        for grant in self._own("throw {}again"):
            await self._offer_all(grant, thing.seat)
        for face in (MINUS, BLANK):
            for grant in self._own(f"rethrow {{}}{face}"):
                await self._offer_face(grant, face)
        self.faces = await table.rerolled(thing, ("reroll", f"reroll {self.roll}"), self.pool, self.faces, thing.seat)
        await self._offer_to_the_opponent()
        for old, new in _TURNINGS:
            for grant in self._own(f"some {{}}{old} as {new}"):
                await self._turn(grant, old, new)
        return self.faces

    def _own(self, trait: str) -> list[Grant]:
        return _grants(self.table, self.thing, trait, self.roll)

    async def _agreed(self, grant: Grant, seat: int, question: str) -> bool:
        has = f"{grant.reason}: {self.thing.name} has {FUDGE.show(self.faces)}."
        if is_agreed := await agrees(self.table, seat, f"{has} {question}"):
            self.table.spend(grant)
        return is_agreed

    async def _thrown(self, size: int) -> Faces:
        pool, thing = Pool(FUDGE, size, self.pool.worth), self.thing
        prompt = RollPrompt("reroll", self.table.rule, thing.seat, pool, f"Reroll for {thing.name}", "The reroll")
        return (await prompt).faces

    def _show(self, grant: Grant, faces: Faces) -> None:
        change = f"{self.thing.name}'s {FUDGE.show(self.faces)} is now {FUDGE.show(faces)}"
        self.table.play.tell(EffectNoted(grant.reason, change))
        self.faces = faces

    async def _offer_all(self, grant: Grant, seat: int) -> None:
        if await self._agreed(grant, seat, "Throw them again?"):
            self._show(grant, await self._thrown(self.pool.size))

    async def _offer_face(self, grant: Grant, face: str, seat: int = 0) -> None:
        places = [at for at, each in enumerate(self.faces) if each == FACES[face]][: grant.amount]
        if places and await self._agreed(grant, seat or self.thing.seat, f"Reroll {len(places)} showing a {face}?"):
            again = dict(zip(places, await self._thrown(len(places)), strict=True))
            self._show(grant, tuple(again.get(at, each) for at, each in enumerate(self.faces)))

    async def _offer_to_the_opponent(self) -> None:
        fight = self.table.fight()
        other = fight and (fight.target if self.roll == "attack" else fight.actor)
        if not other:
            return
        for grant in _grants(self.table, other, "their {}throw again", self.roll):
            await self._offer_all(grant, other.seat)
        for grant in _grants(self.table, other, "their {}reroll", self.roll):
            await self._offer_face(grant, PLUS if FACES[PLUS] in self.faces else BLANK, other.seat)

    async def _turn(self, grant: Grant, old: str, new: str) -> None:
        faces = _with_turned(self.faces, old, new, grant.amount)
        question = f"Turn a {old} into a {new}?"
        if faces != self.faces and (not _is_scarce(grant) or await self._agreed(grant, self.thing.seat, question)):
            self._show(grant, faces)
