"""The board as it stands: each card's present Power, Life and keywords, with every standing effect counted."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from companion.engine.effects import Clause, Term, has_traits

from ..names import ANY_COLOUR, POWER
from ..state import SEATS, Act, Link, Play, Stack, Unit, UnitBoost, other
from ..text.facts import CardFacts, Front, card_set_of
from ..text.table import Table
from ..text.traits import LENT, SILENCED, WILD
from ..text.vocabulary import NEAR
from .costs import Cost
from .lands import ground_of


class Source(Struct, frozen=True):
    """Whose text it is."""

    seat: int
    name: str
    id: int = 0
    cell: str = ""


def source_of(thing: Unit | Stack) -> Source:
    if isinstance(thing, Stack):
        return Source(thing.seat, thing.name)
    return Source(thing.seat, thing.name, thing.id, thing.cell)


Aura = tuple[Source, Clause]


class Position:
    def __init__(self, play: Play) -> None:
        self.play, self.state, self.card_set = play, play.state, card_set_of(play.cards, play.setup.edition)
        self.cards, self.ground = self.card_set.by_name, ground_of(play.state.board)
        self._auras: list[Aura] | None = None
        self.table = Table(self) if self.card_set.has_printed or play.records else None
        """For texts in the language of printed cards. None in a game that has no such text."""

    def refresh(self) -> None:
        """After a card has come, gone or moved."""
        self._auras = None
        if self.table:
            self.table = Table(self)

    @property
    def answering(self) -> Link | None:
        """What a Spell that was played now would answer."""
        links = self.state.chain.links
        return links[-1] if links else None

    @property
    def casters(self) -> tuple[int, ...]:
        """Who may play a Spell now, in order. A player's own next Spell is no answer to their last (V16)."""
        if (link := self.answering) is None:
            return (self.state.active,)
        if isinstance(link, Act):
            return (other(link.seat),)
        return (link.seat, other(link.seat)) if link.blockers else (other(link.seat), link.seat)

    def front(self, thing: Unit | Stack) -> Front:
        # A card that is redefined in mid-game may have lost its second face.
        face = self.cards[thing.name].faces[-1 if isinstance(thing, Unit) and thing.evolved else 0]
        return face.blank if self.table and self._is_silenced(thing) else face

    def _is_silenced(self, thing: Unit | Stack) -> bool:
        marks = self.play.records.marks.get(str(thing.id)) if isinstance(thing, Unit) else None
        return marks is not None and any(boost.stat == SILENCED for boost in marks.boosts)

    def boosts(self, unit: Unit) -> list[UnitBoost]:
        if self._auras is None:
            things: list[Unit | Stack] = [*self.state.units.values(), *self.state.stacks.values(), *self.state.breaking]
            speaking = [thing for thing in things if thing.name and self.cards[thing.name].has_auras]
            self._auras = [(source_of(thing), clause) for thing in speaking for clause in self.front(thing).auras]
        if not self._auras:
            return unit.boosts
        given = []
        for source, clause in self._auras:
            if clause.target and self.fitting(clause.target, source, (unit,)):
                given.append(UnitBoost(clause.stat, clause.amount, source.name))
        return given + unit.boosts

    def full_power(self, unit: Unit) -> int:
        power = self.front(unit).power
        for boost in self.boosts(unit):
            if boost.stat == POWER:
                power += boost.amount
        return power + self.granted(unit, POWER) if self.table else power

    def granted(self, unit: Unit, stat: str) -> int:
        """What printed texts add to a stat, or how often they give a trait."""
        return sum(grant.amount for grant in self.table.grants_to(unit, stat)) if self.table else 0

    def ban(self, unit: Unit, trait: str) -> str:
        """The printed text that forbids it, if one does."""
        return next((grant.reason for grant in self.table.grants_to(unit, trait)), "") if self.table else ""

    def by_hand(self, thing: Unit | Stack) -> list[str]:
        """The passages of its printed text that players apply themselves."""
        if not (self.table and thing.name and self.front(thing).words):
            return []
        return [passage.text for passage in self.table.reading(self.table.text_of(thing)).by_hand]

    def price(self, seat: int, card: CardFacts) -> Cost:
        if self.table and self.card_set.changes_costs:
            at_hand = self.at_hand(seat, self.state.side(seat).spare_vaz)
            return card.cost.changed_by(self.table.price_change(seat, card), at_hand)
        return card.cost

    def cost(self, seat: int, card: CardFacts) -> Cost:
        """What Skills have to pay of its price."""
        price, spare = self.price(seat, card), self.state.side(seat).spare_vaz
        return price.after(spare, self.at_hand(seat))[0] if spare else price

    def at_hand(self, seat: int, spare: Sequence[str] = ()) -> list[str] | None:
        """The colours by which it is settled what comes off a cost. Earlier editions go by the printed order."""
        return [*self.ready_vaz(seat), *spare] if self.play.setup.edition >= 4 else None

    def colour_of(self, seat: int, place: int) -> str:
        """Of the VAZ that a Skill gives."""
        name, table = self.state.side(seat).holder[place - 1].name, self.table
        is_wild = name and table and WILD in self.card_set.standing and table.total(table.skill_at(seat, place), WILD)
        return ANY_COLOUR if is_wild else name and self.cards[name].colour

    def ready_vaz(self, seat: int) -> list[str]:
        """The colour of each Skill that could give VAZ now, which is empty for the face-down one."""
        all_pay, cards = self.play.is_on("bonus_skill_pays"), self.cards
        return [
            self.colour_of(seat, place) if self.table else skill.name and cards[skill.name].colour
            for place, skill in enumerate(self.state.side(seat).holder, 1)
            if not skill.synced and (skill.name or (all_pay and not skill.flipped))
        ]

    def power(self, unit: Unit) -> int:
        """Damage comes off a Spil's Power, and off a Hero's Life."""
        return max(0, self.full_power(unit) - (0 if unit.is_hero else unit.damage))

    def left(self, thing: Unit | Stack) -> int:
        """How much damage finishes it."""
        if isinstance(thing, Unit) and not thing.is_hero:
            return self.full_power(thing) - thing.damage
        return self.front(thing).life - thing.damage if thing.name else 0

    def fallen(self) -> list[Unit | Stack]:
        """The Spils and Portals that have nothing left. It is asked at every step, so the unharmed are passed over."""
        fallen: list[Unit | Stack] = []
        everyone, units = self.card_set.fells_the_unharmed, self.state.units.values()
        for unit in units if everyone or self.table else [each for each in units if each.damage or each.boosts]:
            if not unit.is_hero:
                own = self.cards[unit.name].faces[0].power
                for boost in unit.boosts:
                    own += boost.amount if boost.stat == POWER else 0
                if (own <= unit.damage or self.table or self.card_set.weakens) and self.left(unit) <= 0:
                    fallen.append(unit)
        for stack in self.state.stacks.values():
            if (stack.damage or everyone) and stack.name and stack.damage >= self.cards[stack.name].faces[0].life:
                fallen.append(stack)
        return fallen

    def keywords(self, unit: Unit) -> dict[str, int]:
        """With a Hero's leave to shift or attack."""
        keywords = self.front(unit).keywords
        if not (unit.boosts or self.table or self.card_set.lends_keywords):
            return keywords
        for boost in self.boosts(unit) if self.card_set.lends_keywords else unit.boosts:
            if boost.stat != POWER:
                amount = boost.amount and max(boost.amount, keywords.get(boost.stat, 0))
                keywords = {word: value for word, value in (keywords | {boost.stat: amount}).items() if value}
        return self._with_printed(self.table, unit, keywords) if self.table else keywords

    def _with_printed(self, table: Table, unit: Unit, keywords: dict[str, int]) -> dict[str, int]:
        """Losing a keyword beats having it."""
        for word in LENT:
            if amounts := [grant.amount for grant in table.grants_to(unit, word)]:
                keywords = keywords | {word: 0 if min(amounts) < 0 else max(*amounts, keywords.get(word, 0))}
        return {word: amount for word, amount in keywords.items() if amount}

    def fitting(self, target: Term, source: Source, among: Iterable[Unit] | None = None, most: int = 0) -> list[Unit]:
        """The Spils or Heroes that a text means, or lets its owner choose from. The search may stop at `most`."""
        units = self.state.units.values() if among is None else among
        sort, strongest, seats = _aim(target.id, source.seat)
        if sort == "this":
            return [unit for unit in units if unit.id == source.id]
        if sort in ("hero", "foe_hero"):
            return [unit for unit in units if unit.is_hero and unit.seat in seats]
        if sort == "attacking":
            return [unit for unit in units if unit.id == self.state.attacker and not unit.is_hero]
        near = self.ground.beside[source.cell] if sort in NEAR else None
        but, spils = source.id if sort in ("friend", "friends") else None, []
        for unit in units:
            if unit.seat not in seats or unit.is_hero or unit.id == but or (near is not None and unit.cell not in near):
                continue
            if target.kind and not has_traits(target.kind, self.cards[unit.name].traits):
                continue
            if not strongest or self.power(unit) <= strongest:
                spils.append(unit)
                if len(spils) == most:
                    break
        return spils

    def free(self, cells: list[str]) -> list[str]:
        units, arrivals = self.state.units, self.state.arrivals()
        return [cell for cell in cells if cell not in units and cell not in arrivals]

    def walk(self, start: str, steps: int) -> list[str]:
        """Where so many steps over free hexes can end."""
        reached, free = {start}, set(self.free(self.ground.open))
        for _ in range(min(steps, len(free))):
            reached |= {near for cell in reached for near in self.ground.beside[cell] if near in free}
        return sorted(reached & free)

    def why_taken(self, cell: str) -> str:
        """Empty if a Spil could be put there."""
        if there := self.state.units.get(cell) or self.state.arrivals().get(cell):
            return f"{there.name} stands on {cell}."
        if cell in self.ground.portals:
            return f"The Portals of land {self.ground.land[cell]} stand on {cell}."
        return "" if cell in self.ground.open else f"{cell} is a Hero's home, and on no land."

    def at(self, cell: str) -> Unit | Stack | None:
        return self.state.units.get(cell) or self.state.stacks.get(cell)

    def shown_at(self, cell: str) -> Unit | Stack | None:
        """Also a Spil whose Spell can still be answered."""
        return self.at(cell) or self.state.arrivals().get(cell)

    def label(self, thing: Unit | Stack) -> str:
        if isinstance(thing, Unit):
            return thing.name
        return f"{thing.name or 'the Portals'} of land {self.ground.land[thing.cell]}"


@lru_cache(maxsize=256)
def _aim(target: str, seat: int) -> tuple[str, int, tuple[int, ...]]:
    """A target's sort, the most Power that it takes or 0, and the seats whose cards it means."""
    sort, _, most = target.partition(" ")
    return sort, int(most or 0), SEATS if sort.startswith("spil") else (other(seat) if "foe" in sort else seat,)


def measure_of(thing: Unit | Stack) -> str:
    return "Shield Life" if isinstance(thing, Stack) else "Life" if thing.is_hero else "Power"
