"""Carries out the verbs that move a Spil."""

from collections.abc import Sequence

from companion.engine.abilities.records import Thing
from companion.engine.abilities.table import Deed

from .. import events
from ..rules import changes
from ..state import Unit
from .live import LiveTable
from .traits import UNMOVABLE


class Moving(LiveTable):
    def _movable(self, deed: Deed, thing: Thing | None) -> Unit | None:
        if thing and (ban := self.reason_for(thing, UNMOVABLE)):
            self._note(deed, f"{ban} keeps {thing.name} where it is")
            return None
        return self._spil(thing)

    def _put(self, thing: Thing, cell: str) -> bool:
        if not (cell and isinstance(unit := self.card_of(thing), Unit)) or cell == unit.cell:
            return False
        changes.shift(self.position, unit, cell)
        return True

    def do_place(self, deed: Deed) -> bool:
        return deed.whom is not None and self._put(deed.thing, deed.whom.spot)

    async def _offer(self, deed: Deed, cells: Sequence[str], *, may_skip: bool = False) -> bool:
        if self._movable(deed, deed.thing) is None:
            return False
        question = f"Where does {deed.name} shift {deed.thing.name}?"
        return self._put(deed.thing, await self._hex(deed, question, self.position.free([*cells]), may_skip=may_skip))

    async def do_move(self, deed: Deed) -> bool:
        return await self._offer(deed, self.position.walk(deed.thing.spot, deed.amount), may_skip=True)

    async def do_jump(self, deed: Deed) -> bool:
        ground = self.position.ground
        return await self._offer(deed, [it for it in ground.open if ground.steps[deed.thing.spot][it] <= deed.amount])

    def do_send_to(self, deed: Deed) -> bool:
        return self._movable(deed, deed.thing) is not None and self.do_place(deed)

    async def do_send(self, deed: Deed) -> bool:
        return await self._offer(deed, self.position.ground.open)

    async def do_send_home(self, deed: Deed) -> bool:
        return await self._offer(deed, self.position.ground.own[deed.text.seat])

    async def do_send_within(self, deed: Deed) -> bool:
        ground = self.position.ground
        return await self._offer(
            deed, [it for it in ground.open if ground.land[it] == ground.land.get(deed.thing.spot)]
        )

    async def _drive(self, deed: Deed, way: int) -> bool:
        """A step at a time, further from the card or nearer to it. Its owner chooses where two hexes would do."""
        if deed.text.this is None or self._movable(deed, deed.thing) is None:
            return False
        ground, cell = self.position.ground, deed.thing.spot
        steps = ground.steps[(self.find(deed.text.this) or deed.text.this).spot]
        for _ in range(deed.amount):
            onward = [near for near in ground.beside[cell] if near in ground.open and steps[near] == steps[cell] + way]
            question = f"Which way does {deed.thing.name} go?"
            if not (chosen := await self._hex(deed, question, self.position.free(onward))):
                break
            cell = chosen
        return not self.position.why_taken(cell) and self._put(deed.thing, cell)

    async def do_push(self, deed: Deed) -> bool:
        return await self._drive(deed, 1)

    async def do_pull(self, deed: Deed) -> bool:
        return await self._drive(deed, -1)

    def do_swap(self, deed: Deed) -> bool:
        one, two = self._movable(deed, deed.thing), self._movable(deed, deed.whom)
        if one is None or two is None:
            return False
        one.cell, two.cell = two.cell, one.cell
        self.state.units |= {one.cell: one, two.cell: two}
        for unit, start in ((one, two.cell), (two, one.cell)):
            self.play.tell(events.Shifted(unit.name, start, unit.cell))
            changes.moved(self.position, unit, start)
        return True
