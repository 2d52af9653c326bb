"""One side's throw of d6, with all that texts do to it (M26)."""

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.events import EffectNoted
from companion.engine.dice import Faces, Pool
from companion.engine.words import count

from ..state import Figure, Play, Throw, Total
from ..text import knacks
from ..text.arena import Arena
from .odds import RETHROWS, attack_pool, defence_pool
from .rolls import rerolled, successes, thrown_faces, wishes_to


async def throw_dice(play: Play, purpose: str, figure: Figure, dice: Total, throw: Throw | None, enough: int) -> int:
    """With `enough` successes, no reroll is worth asking for."""
    pool = (attack_pool if purpose == "attack" else defence_pool)(play, dice, throw.least if throw else 0)
    if throw is None:
        return await successes(play, purpose, figure, dice, pool)
    return await _Throwing(Arena(play), purpose, figure, dice, pool, throw, enough).result()


class _Throwing:
    def __init__(
        self, arena: Arena, purpose: str, figure: Figure, dice: Total, pool: Pool, throw: Throw, enough: int
    ) -> None:
        self.arena, self.purpose, self.figure, self.dice, self.pool = arena, purpose, figure, dice, pool
        self.throw, self.enough = throw, enough + throw.doubted - throw.sure
        self.faces: Faces = ()
        """As they lie, or none if they were given as a count or some have been rerolled."""

    async def result(self) -> int:
        throw, scored = self.throw, await self._with_rerolls()
        is_poor = scored < min(self.enough, self.pool.size)
        if is_poor and await wishes_to(self.arena, self.figure, RETHROWS[self.purpose], "throw all its dice again"):
            scored = await self._with_rerolls()
        if doubted := min(scored, throw.doubted):
            self._note(knacks.DOUBTED[self.purpose].name, f"must reroll {count(doubted, 'success', 'successes')}")
            scored += await self._some(doubted) - doubted
        if throw.sixes and (sixes := await self._showing(6, scored)):
            self._note(knacks.SIXES[self.purpose].name, f"counts {count(sixes, 'six', 'sixes')} twice")
            scored += sixes
        return max(0, scored + throw.sure)

    async def _with_rerolls(self) -> int:
        scored = await self._all()
        if self.throw.afresh and self.pool.size and not scored:
            self._note(knacks.SECOND_CHANCE[self.purpose].name, "throws again")
            scored = await self._all()
        if scored < self.enough and self.throw.rerolls:
            scored += await rerolled(self.arena, self.purpose, self.figure, self.pool, self.pool.size - scored)
            self.faces = ()
        return scored

    async def _all(self) -> int:
        scored, self.faces = await thrown_faces(self.arena.play, self.purpose, self.figure, self.dice, self.pool)
        if self.throw.ones and scored < self.enough and (ones := await self._showing(1, self.pool.size - scored)):
            self._note(knacks.ONES[self.purpose].name, f"rerolls {count(ones, 'one')}")
            scored += await self._some(ones)
        return scored

    async def _some(self, dice: int) -> int:
        self.faces, pool = (), Pool(self.pool.die, dice, self.pool.worth)
        return await successes(self.arena.play, self.purpose, self.figure, Total(dice), pool)

    async def _showing(self, face: int, most: int) -> int:
        if self.faces or not most:
            return self.faces.count(face)
        question, numbers = f"How many of {self.figure.name}'s dice show a {face}?", map(str, range(most + 1))
        answer = await ChoicePrompt(self.figure.seat, self.arena.rule, question, {each: each for each in numbers})
        return int(answer.choice) if isinstance(answer, Choose) else 0

    def _note(self, trait: str, deed: str) -> None:
        self.arena.play.tell(EffectNoted(self.arena.why(self.figure, trait), f"{self.figure.name} {deed}"))
