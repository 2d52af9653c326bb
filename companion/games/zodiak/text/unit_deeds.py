"""What the shared language's verbs do to the Units on the field."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from companion.engine.abilities.records import Happening, Lasting, Marks, Text, Thing
from companion.engine.abilities.table import Deed
from companion.engine.language.meaning import PLAYER

from .. import events
from ..facts import LEVELS
from ..names import DISARMED, HELD, HERO
from ..rules import changes, moving
from ..rules.field import NEIGHBOURS, POINTS, SUMMONING_LINES, onward, toward, way_home
from ..rules.position import Position
from ..state import Play, Side, Unit, other
from . import effects
from .in_play import Source
from .reading import is_harmful
from .table import Table


class UnitDeeds(Table):
    """Unlike a `Table`, it looks at the field afresh each time, since it changes it."""

    def __init__(self, play: Play) -> None:
        super().__init__(Position(play))

    @property
    def position(self) -> Position:
        return Position(self.play, self)

    def texts(self) -> Sequence[Text]:
        return [*self.lying_texts(), *self.strike_texts()]

    def _standing_unit(self, thing: Thing | None) -> Unit | None:
        unit = self.unit(thing)
        return unit if unit and self.position.hp(unit) > 0 else None

    def _source(self, deed: Deed) -> Source:
        text, unit = deed.text, self.unit(deed.text.this)
        own = unit if unit and unit.seat == text.seat else None
        return Source(text.seat, deed.name, own, tags=self.tags_of(text))

    def _side(self, deed: Deed) -> Side:
        return self.state.side(deed.thing.seat)

    # HP

    def do_damage(self, deed: Deed, element: str = "") -> bool:
        if not (unit := self._standing_unit(deed.thing)):
            return False
        link, source = self.state.resolving, self._source(deed)
        # K30: a Cancer takes what the other Unit would have.
        victim = (
            link and link.name == deed.text.card and link.shielded == unit.id and self.state.unit(link.shield)
        ) or unit
        position = Position(self.play)
        found = changes.elements(position, element, unit)
        source = replace(source, tags=(*source.tags, element.lower())) if element else source
        found += changes.protection(position, source, unit, changes.dealt(deed.amount, found))
        changes.harm(position, source, victim, deed.amount, found)
        self._fell_if_spent(deed, victim)
        return True

    def do_elemental_damage(self, deed: Deed) -> bool:
        return self.do_damage(deed, deed.what)

    def give_and_take(self, fight: Happening, dealt: int) -> None:
        """What lifesteal and thorns make of an attack that has landed."""
        unit, target, position = self.unit(fight.actor), self.unit(fight.target), Position(self.play)
        if not (unit and target):
            return
        if card := dealt and self.has(unit, "lifesteal", fight):
            changes.heal(position, card, unit, dealt)
        for grant in self.grants(self.thing(target), "thorns") if "thorns" in position.granted else ():
            source = Source(target.seat, grant.reason, target, tags=("effect", "ability"))
            changes.harm(position, source, unit, grant.amount, changes.protection(position, source, unit, grant.amount))

    def do_lose_life(self, deed: Deed) -> bool:
        if not (unit := self._standing_unit(deed.thing)):
            return False
        credit = deed.text.seat if deed.text.seat != unit.seat else 0
        self.play.tell(events.Hit(credit, deed.name, unit.name, deed.amount, (), deed.amount, self.position.hp(unit)))
        unit.damage += deed.amount
        self.state.quiet_turns = -1
        self._fell_if_spent(deed, unit)
        return True

    def do_pay(self, deed: Deed) -> bool:
        unit = self.state.hero(deed.thing.seat) if deed.thing.sort == PLAYER else self.unit(deed.thing)
        if not (unit and self.can_pay("pay", deed.thing, deed.amount)):
            return False
        self.play.tell(events.Paid(unit.name, deed.amount, self.position.hp(unit)))
        unit.damage += deed.amount
        return True

    def do_heal(self, deed: Deed) -> bool:
        if unit := self.unit(deed.thing):
            changes.heal(Position(self.play), deed.name, unit, deed.amount)
        return unit is not None

    def do_heal_fully(self, deed: Deed) -> bool:
        return (unit := self.unit(deed.thing)) is not None and self.do_heal(deed._replace(amount=unit.damage))

    def do_set_hp(self, deed: Deed) -> bool:
        if not (unit := self._standing_unit(deed.thing)):
            return False
        change = deed.amount - self.position.hp(unit)
        return (self.do_heal if change >= 0 else self.do_lose_life)(deed._replace(amount=abs(change)))

    def do_halve_hp(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        return unit is not None and self.do_lose_life(deed._replace(amount=self.position.hp(unit) // 2))

    def do_defeat(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        if unit is None or changes.withstands(Position(self.play), self._source(deed), unit):
            return False
        self._fell(deed, unit)
        return True

    def _fell_if_spent(self, deed: Deed, unit: Unit) -> None:
        if unit.cell and self.position.hp(unit) <= 0:
            self._fell(deed, unit)

    def _fell(self, deed: Deed, unit: Unit) -> None:
        source, is_attack = self._source(deed), deed.text.role == "attack"
        actor = self.thing(source.unit) if source.unit else self.player(source.seat)
        unit.felled_by = Happening("defeat", actor, tags=(*source.tags, "attack") if is_attack else source.tags)
        effects.destroy(self.play, unit)
        if is_attack and unit in self.state.side(unit.seat).grave and source.unit and source.unit.seat != unit.seat:
            effects.reward(self.play, source.unit)

    def do_give_up(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        if not unit or unit.unit_class == HERO:
            return False
        changes.bury(self.play, unit, given_up=True)
        return True

    def do_level_up(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        for _ in range(deed.amount):
            if unit:
                changes.raise_level(self.play, unit)
        return unit is not None

    def do_level_down(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        if not unit or unit.level == LEVELS[0]:
            return False
        unit.level = max(LEVELS[0], unit.level - deed.amount)
        self.play.tell(events.Announced(f"{deed.name} takes {unit.name} down to level {unit.level}"))
        self._fell_if_spent(deed, unit)
        return True

    def do_set_level(self, deed: Deed) -> bool:
        if not (unit := self._standing_unit(deed.thing)):
            return False
        change = deed.amount - unit.level
        return (self.do_level_up if change >= 0 else self.do_level_down)(deed._replace(amount=abs(change)))

    def do_cleanse(self, deed: Deed) -> None:
        if unit := self.unit(deed.thing):
            unit.boosts = [each for each in unit.boosts if each.amount > 0 and each.stat not in (HELD, DISARMED)]
            if marks := self.records.marks.get(deed.thing.id):
                marks.boosts = [each for each in marks.boosts if not is_harmful(each.stat, each.amount)]
            self.play.tell(events.Announced(f"{deed.name} rids {unit.name} of what was left to harm it"))

    def do_forgo_move(self, deed: Deed) -> None:
        if unit := self.unit(deed.thing):
            unit.moved_on, self.state.moves = self.state.turn, max(0, self.state.moves - 1)

    def do_forgo_attack(self, deed: Deed) -> None:
        if unit := self.unit(deed.thing):
            unit.attacked_on = self.state.turn

    def do_exhaust(self, deed: Deed) -> None:
        thing = deed.thing
        until, when = ("turn", "this turn") if thing.seat == self.state.active else ("its next turn", "its next turn")
        bans = [Lasting(ban, 1, deed.name, until, thing.seat) for ban in ("cannot move", "cannot attack")]
        self.records.marks.setdefault(thing.id, Marks([])).boosts += bans
        self.play.tell(events.Noted(f"{thing.name} sits {when} out"))

    # Moving

    def _movable(self, thing: Thing | None, deed: Deed) -> Unit | None:
        """What holds a Unit to its square holds it against its owner's cards too."""
        unit, position = self._standing_unit(thing), Position(self.play)
        if unit is None or effects.stands_fast(position, self._source(deed), unit):
            return None
        return None if unit.seat == deed.text.seat and moving.restraints(position, unit) else unit

    def _put(self, unit: Unit, cell: str, how: str) -> None:
        self.play.tell(events.Moved(unit.name, unit.cell, cell, how))
        self.state.stand(unit, cell)

    async def _to_one_of(self, deed: Deed, unit: Unit, cells: Sequence[str], *, may_stay: bool = False) -> bool:
        empty = self.squares([cell for cell in POINTS if cell in cells and cell not in self.state.units])
        question = deed.where_to(unit.name)
        square = await self.choose(deed.text.seat, question, empty, may_skip=may_stay)
        # The field can be edited while the question is open.
        if not (square and unit.cell) or square.spot in self.state.units:
            return False
        start = unit.cell
        self._put(unit, square.spot, "moves")
        changes.notice_move(self.play, unit, start)
        return True

    async def do_move(self, deed: Deed) -> bool:
        if not (unit := self._movable(deed.thing, deed)):
            return False
        reached = {unit.cell}
        for _ in range(min(deed.amount, len(POINTS))):
            reached |= {to for cell in reached for to in NEIGHBOURS[cell] if to not in self.state.units}
        return await self._to_one_of(deed, unit, list(reached), may_stay=True)

    async def do_teleport(self, deed: Deed) -> bool:
        return (unit := self._movable(deed.thing, deed)) is not None and await self._to_one_of(deed, unit, list(POINTS))

    async def do_teleport_beside(self, deed: Deed) -> bool:
        unit, beside = self._movable(deed.thing, deed), NEIGHBOURS.get(deed.whom.spot, ()) if deed.whom else ()
        return unit is not None and await self._to_one_of(deed, unit, beside)

    async def do_take_place(self, deed: Deed) -> bool:
        unit = self._movable(deed.thing, deed)
        return unit is not None and await self._to_one_of(deed, unit, [self._square_left(deed)])

    def _square_left(self, deed: Deed) -> str:
        """By the Unit whose fall set the text off, or else by the last to leave the field."""
        if deed.happening and deed.happening.event in ("defeat", "give up") and deed.happening.target:
            return deed.happening.target.spot
        number = self.records.uses.get("turn", {}).get("square left")
        return "" if number is None else list(POINTS)[number]

    async def do_forward(self, deed: Deed) -> bool:
        if not (unit := self._movable(deed.thing, deed)):
            return False
        ahead = way_home(unit.cell, other(unit.seat))[: deed.amount]
        return await self._to_one_of(deed, unit, list(takewhile(lambda cell: cell not in self.state.units, ahead))[-1:])

    async def do_send_home(self, deed: Deed) -> bool:
        unit = self._movable(deed.thing, deed)
        return unit is not None and await self._to_one_of(deed, unit, SUMMONING_LINES[unit.seat])

    def do_place(self, deed: Deed) -> None:
        if (unit := self.unit(deed.thing)) and deed.whom:
            self._put(unit, deed.whom.spot, "goes")

    def do_push(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        return unit is not None and effects.push(self.play, self._source(deed), unit, deed.amount)

    def do_push_away(self, deed: Deed) -> bool:
        unit, this = self._standing_unit(deed.thing), self.unit(deed.text.this)
        return bool(
            unit
            and this
            and effects.push(self.play, self._source(deed), unit, deed.amount, onward(this.cell, unit.cell))
        )

    def do_pull(self, deed: Deed) -> bool:
        unit, this = self._standing_unit(deed.thing), self.unit(deed.text.this)
        return bool(
            unit
            and this
            and effects.push(self.play, self._source(deed), unit, deed.amount, toward(unit.cell, this.cell))
        )

    def do_swap(self, deed: Deed) -> bool:
        one, two = self._movable(deed.thing, deed), self._movable(deed.whom, deed)
        if not (one and two) or one is two:
            return False
        first, second = one.cell, two.cell
        self.state.stand(two, "")
        self._put(one, second, "goes")
        self.state.stand(two, first)
        self.play.tell(events.Moved(two.name, second, first, "goes"))
        return True
