"""Units' numbers as they stand, with every card, ability and square counted in (K2, K13)."""

from collections.abc import Iterable, Sequence

from companion.engine.abilities.records import Happening
from companion.engine.boosts import modifiers_of
from companion.engine.effects import Clause, Term
from companion.engine.events import Modifier, total

from ..facts import CardFacts
from ..names import AGILITY, DISARMED, HELD, HP, RANGE
from ..state import SEATS, Play, Unit, other
from ..text.in_play import Source, is_meant, texts_in_play
from ..text.table import Table
from .field import LINES, within

_BANS = {HELD: "cannot move", DISARMED: "cannot attack"}
_SCALED = {f"{how} {stat}": stat for how in ("most", "double", "half", "exact") for stat in (AGILITY, RANGE)}


class Position:
    """It holds until a Unit, a Zone card or a link comes or goes. Actions get it as their `turn`."""

    def __init__(self, play: Play, table: Table | None = None) -> None:
        self.play, self.state = play, play.state
        links = play.state.chain.links
        self.link = link = links[-1] if links else None
        """What a card, an ability or a power would be answering."""
        self.seats = (other(link.seat),) if link and link.kind != "attack" else SEATS
        """Who may use one. A player's own next card is no answer to their last (K19)."""
        self._squares: dict[int, list[str]] = {}
        self._texts = texts = texts_in_play(play)
        self.cards, self.automatic, self.army_signs = texts.cards, texts.automatic, texts.armies.army_signs
        self.able, self._standing, self._elements = texts.armies.able, texts.standing, texts.elements
        self._table, self.granted, self.has_words = table, texts.granted, texts.has_words
        if marks := play.records.marks:
            self.granted, self.has_words = self.granted.union(b.stat for m in marks.values() for b in m.boosts), True
        if self.granted:
            self.granted = self.granted.union(stat for trait, stat in _SCALED.items() if trait in self.granted)

    @property
    def table(self) -> Table:
        """For what the shared language has to say."""
        self._table = self._table or Table(self)
        return self._table

    def has(self, unit: Unit, trait: str) -> str:
        """The card that gives it a ban or a permission of the shared language, if one does."""
        return self.table.has(unit, trait) if trait in self.granted else ""

    def on_player(self, seat: int, trait: str) -> str:
        """The same for a player."""
        return self.table.reason_for(self.table.player(seat), trait) if trait in self.granted else ""

    def doing_of(self, source: Source) -> Happening:
        table = self.table
        actor = table.thing(source.unit) if source.unit else table.player(source.seat or self.state.active)
        return Happening("damage", actor, tags=source.tags or table.tags_of_card(source.name))

    def is_spared(self, unit: Unit, source: Source) -> bool:
        """Whether it is unaffected by such a card. Its own text always reaches it."""
        if source.name == self.state.mat and self.has(unit, "ignores mat"):
            return True
        if "unaffected" not in self.granted or source.name == unit.name:
            return False
        return bool(self.table.has(unit, "unaffected", self.doing_of(source)))

    def ban_on_card(self, seat: int, card: CardFacts) -> str:
        """The card that keeps the seat from activating such an Enchantment, if one does."""
        traits = [trait for kind in ("Enchantment", card.kind) if (trait := f"cannot activate {kind}") in self.granted]
        return next(filter(None, (self.table.reason_for(self.table.player(seat), trait) for trait in traits)), "")

    def paint_of(self, cell: str) -> str:
        return self._elements.get(cell, "")

    def facts(self, unit: Unit) -> CardFacts:
        return self.cards[unit.name]

    def squares_of(self, seat: int) -> list[str]:
        """For listing answers: it is not kept up once a Unit has moved."""
        if not (squares := self._squares):
            squares[1], squares[2] = [], []
            for cell, unit in self.state.units.items():
                squares[unit.seat].append(cell)
        return squares[seat]

    def modifiers(self, unit: Unit, stat: str, opponent: Unit | None = None) -> list[Modifier]:
        found = modifiers_of(unit.boosts, stat, lambda boost: self.meets(unit, boost.conditions, opponent))
        for source, clause in self._standing.get(stat, ()):
            is_for_it = is_meant(self.cards, source, clause.target, unit) and not self.is_spared(unit, source)
            if is_for_it and self.meets(unit, clause.conditions, opponent):
                found.append(Modifier(clause.amount, source.name))
        if stat in self.granted and stat in (HP, AGILITY, RANGE):
            found += self._worded(unit, stat, total(found))
        return found

    def _worded(self, unit: Unit, stat: str, others: int) -> list[Modifier]:
        thing = self.table.thing(unit)
        found = self.table.modifiers(thing, stat)
        if card := self.has(unit, f"double {stat}"):
            found.append(Modifier(max(0, self.printed(unit, stat) + others + total(found)), card))
        if card := self.has(unit, f"half {stat}"):
            whole = max(0, self.printed(unit, stat) + others + total(found))
            found.append(Modifier(whole // 2 - whole, card))
        for exact in self.table.modifiers(thing, f"exact {stat}")[-1:] if f"exact {stat}" in self.granted else ():
            found.append(Modifier(exact.amount - self.printed(unit, stat) - others - total(found), exact.reason))
        for cap in self.table.modifiers(thing, f"most {stat}") if f"most {stat}" in self.granted else ():
            if (excess := self.printed(unit, stat) + others + total(found) - cap.amount) > 0:
                found.append(Modifier(-excess, cap.reason))
        return found

    def bonus(self, unit: Unit, stat: str) -> int:
        """The `modifiers` that hold against any opponent, added up."""
        if "unaffected" in self.granted or "ignores mat" in self.granted:
            return total(self.modifiers(unit, stat))
        fixed, varying = self._texts[stat]
        bonus = fixed.get(unit, 0)
        for boost in unit.boosts:
            if boost.stat == stat and (not boost.conditions or self.meets(unit, boost.conditions)):
                bonus += boost.amount
        for source, clause in varying:
            if self.meets(unit, clause.conditions) and is_meant(self.cards, source, clause.target, unit):
                bonus += clause.amount
        if stat in self.granted and stat in (HP, AGILITY, RANGE):
            bonus += total(self._worded(unit, stat, bonus))
        return bonus

    def bans(self, unit: Unit, ban: str) -> Sequence[Modifier]:
        found = self.modifiers(unit, ban) if unit.boosts or ban in self._standing else ()
        return [*found, Modifier(1, card)] if self.granted and (card := self.has(unit, _BANS[ban])) else found

    def printed(self, unit: Unit, stat: str) -> int:
        return self.cards[unit.name].stats[stat][unit.level - 1]

    def stat(self, unit: Unit, stat: str) -> int:
        printed = self.cards[unit.name].stats[stat][unit.level - 1]
        if unit.boosts or stat in self.granted or (self.granted and stat in self._standing):
            altered = printed + self.bonus(unit, stat)
        elif stat in self._standing:
            fixed, varying = self._texts[stat]
            altered = printed + (self.bonus(unit, stat) if varying else fixed.get(unit, 0))
        else:
            return printed
        return altered if altered > 0 else 0

    def hp(self, unit: Unit) -> int:
        return self.stat(unit, HP) - unit.damage

    def fallen(self) -> list[Unit]:
        """It is asked at every step, so those are passed over that their printed HP alone keeps standing."""
        cards, anyone = self.cards, self._texts.anyone_may_fall
        if HP in self.granted and not anyone:
            marks = self.play.records.marks.values()
            anyone = any(boost.stat == HP and boost.amount < 0 for each in marks for boost in each.boosts)
        return [
            unit
            for unit in self.state.units.values()
            if anyone or unit.boosts or (unit.damage and unit.damage >= cards[unit.name].stats[HP][unit.level - 1])
            if self.stat(unit, HP) <= unit.damage
        ]

    def in_range(self, unit: Unit, cell: str) -> bool:
        line = LINES[unit.cell].get(cell) if unit.cell else None
        return line is not None and not self.blocker(unit, line.between) and line.length <= self.stat(unit, RANGE)

    def blocker(self, unit: Unit, between: Sequence[str]) -> Unit | None:
        """The first Unit on these squares that it cannot attack past."""
        for each in filter(None, map(self.state.units.get, between)):
            if not (
                self.has(unit, "attacks past") or (each.seat == unit.seat and self.has(unit, "attacks past friends"))
            ):
                return each
        return None

    def meets(self, unit: Unit, conditions: Sequence[Term], opponent: Unit | None = None) -> bool:
        for condition in conditions:
            match condition.id:
                case "on" | "while_on" if self._elements.get(unit.cell, "").lower() != condition.kind:
                    return False
                case "against" if not (opponent and self.facts(opponent).is_a(condition.kind)):
                    return False
                case "wounded" if not unit.damage:
                    return False
        return True

    def reached(self, source: Source, clause: Clause) -> list[Unit]:
        """The Units that a clause acts on, or may be aimed at. A bonus carries its conditions along instead."""
        target = clause.target
        conditions = () if clause.action == "boost" else clause.conditions
        ranged = bool(clause.conditions) and any(each.id == "in_range" for each in clause.conditions)
        return [
            unit
            for unit in self._near(source, target, ranged=ranged)
            if is_meant(self.cards, source, target, unit)
            and (not conditions or self.meets(unit, conditions))
            and (not ranged or (source.unit is not None and self.in_range(source.unit, unit.cell)))
        ]

    def _near(self, source: Source, target: Term | None, *, ranged: bool) -> Iterable[Unit]:
        """A quick sieve for texts that reach only so far."""
        units = self.state.units.values()
        if target and target.id == "this":
            return [source.unit] if source.unit and self.state.units.get(source.unit.cell) is source.unit else []
        if source.unit and source.unit.cell and (ranged or (target and target.id.startswith("near_"))):
            near = within(source.unit.cell, self.stat(source.unit, RANGE) if ranged else 1)
            return [unit for unit in units if unit.cell in near]
        return units
