"""The board as card text sees it: its figures and spaces, the texts in play, and the attack in question."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.firsts import Watched, watched_by
from companion.engine.abilities.records import Due, Happening, Text, Thing
from companion.engine.abilities.world import World
from companion.engine.events import Modifier, total
from companion.engine.language.meaning import PIECE, SPACE, Ability, Trigger, within
from companion.engine.language.reader import Language
from companion.engine.words import fold

from ..cards import LEADER, RANKS, rank_of
from ..rules.maps import AIR, EARTH, FIRE, OPEN, SIDES, WATER
from ..state import DISENGAGEMENT, Clash, Figure, Play, State, Unit, bounded
from . import doings, knacks, traits
from .checking import EFFECT, OF_ATTACK, OF_MAP, SPECIAL, is_about_its_figure
from .circumstances import DEALT, DISTANCE, HITS
from .doings import FALLEN
from .kits import PLAIN, Attack
from .lexicon import LANGUAGE, THROUGH_YOUR_NEXT_TURN
from .powers import Situation

_COLUMN_WORDS = {WATER, FIRE, EARTH, AIR, *map(fold, RANKS)}


class Blow(NamedTuple):
    """An attack that is being made or thought of."""

    attacker: Figure
    defender: Figure | None
    attack: Attack
    kind: str = ""
    """As `Clash.kind`."""

    @property
    def tags(self) -> tuple[str, ...]:
        more = ("special" if self.attack.special else "", self.kind)
        return "attack", "ranged" if self.attack.ranged else "melee", *filter(None, more)


def blow_of(state: State, clash: Clash) -> Blow:
    attacker = state.figures[clash.attacker]
    attack = next((each for each in state.units[attacker.unit].kit.attacks if each.name == clash.attack), PLAIN)
    if clash.dice:
        is_far = clash.at not in state.ground.beside.get(attacker.cell, ())
        attack = Attack(clash.attack, ranged=is_far, special=clash.is_special, dice=clash.dice)
    return Blow(attacker, state.figures[clash.defender], attack, clash.kind)


@lru_cache(maxsize=1024)
def _kinds(name: str, element: str, rank: str) -> str:
    """A card has no race, so "Skeletons" are the cards with that word in their name."""
    return " ".join([element, rank, *(word for word in fold(name).split() if word not in _COLUMN_WORDS)])


class Arena(World[State]):
    language, rule = LANGUAGE, "M36"
    once_more = (doings.ATTACK_AGAIN.name, doings.MOVE_AGAIN.name)

    def __init__(self, play: Play, blow: Blow | None = None, at: tuple[Figure, str] | None = None) -> None:
        """Without `blow`, the clash under way counts. `at` takes a figure to be on another space than its own."""
        super().__init__(play)
        self.state, self._blow, self._at = play.state, blow, at

    # The attack

    @property
    def blow(self) -> Blow | None:
        clash = self.state.clash
        if self._blow or clash is None or clash.is_paused:
            return self._blow
        return blow_of(self.state, clash)

    def fight(self) -> Happening | None:
        if (blow := self.blow) is None:
            return None
        return Happening("attack", self.thing(blow.attacker), self.thing_if(blow.defender), blow.tags)

    # Things and texts

    def thing(self, figure: Figure) -> Thing:
        unit = self.state.units[figure.unit]
        rank = f"{LEADER} {rank_of(unit.card)}" if unit.leads else rank_of(unit.card)
        return Thing(
            str(figure.index),
            figure.name,
            figure.seat,
            figure.cell,
            PIECE,
            _kinds(unit.name, " ".join(unit.elements), rank),
        )

    def thing_if(self, figure: Figure | None) -> Thing | None:
        return self.thing(figure) if figure else None

    def figure(self, thing: Thing) -> Figure:
        return self.state.figures[int(thing.id)]

    def space(self, cell: str) -> Thing:
        return Thing(cell, cell, 0, cell, SPACE, self.state.ground.terrain[cell] or OPEN)

    def things(self, sort: str) -> Sequence[Thing]:
        if sort == SPACE:
            return [self.space(cell) for cell in self.state.ground.xy]
        if sort == FALLEN:
            return [replace(self.thing(each), sort=FALLEN) for each in self.state.figures if each.away == "dead"]
        return [self.thing(figure) for figure in self.state.figures if figure.cell]

    def find(self, thing: Thing) -> Thing | None:
        if thing.sort == PIECE:
            return self.thing(figure) if (figure := self.figure(thing)).cell else None
        return self.space(thing.id) if thing.sort == SPACE else super().find(thing)

    def is_gone(self, thing: Thing) -> bool:
        """One that the Devil has spared is off the board too, but has its Life."""
        if thing.sort == PIECE and self.play.setup.edition >= 4:
            return not self.figure(thing).life
        return super().is_gone(thing)

    def texts_of(self, figure: Figure) -> list[Text]:
        unit = self.state.units[figure.unit]
        return [Text(words, unit.name, EFFECT, figure.seat, self.thing(figure)) for words in unit.kit.words]

    def cells_of(self, unit: Unit) -> list[Text]:
        """All of its card that the language reads, on no one figure."""
        cells = [(each.words, OF_ATTACK) for each in unit.kit.attacks] + [(words, EFFECT) for words in unit.kit.words]
        return [Text(words, unit.name, role, unit.seat) for words, role in cells if words]

    def is_by_hand(self, unit: Unit) -> bool:
        return any(self.reading(text).by_hand for text in self.cells_of(unit))

    def map_text(self) -> Text:
        return Text(self.state.map_rules, self.state.map_name, OF_MAP, self.state.active, key=OF_MAP)

    def texts(self) -> Sequence[Text]:
        state = self.state
        if not state.has_texts:
            return ()
        texts = [text for figure in state.figures if figure.cell for text in self.texts_of(figure)]
        # The text of the attack under way leaves the board with its figure.
        if (blow := self.blow) and blow.attack.words and (self._blow or blow.attacker.cell):
            this, card = self.thing(blow.attacker), state.units[blow.attacker.unit].name
            texts.append(Text(blow.attack.words, card, OF_ATTACK, this.seat, this, f"{this.id}/{blow.attack.name}"))
        return [*texts, self.map_text()] if state.map_rules else texts

    def seats(self) -> Sequence[int]:
        return [team.seat for team in self.state.teams if not team.conceded]

    # What the rules ask

    @cached_property
    def _cells(self) -> tuple[tuple[str, str, str], ...]:
        cells = [(self.state.map_rules, self.state.map_name, OF_MAP)]
        for unit in self.state.units:
            cells += ((words, unit.name, EFFECT) for words in unit.kit.words)
            cells += ((attack.words, unit.name, OF_ATTACK) for attack in unit.kit.attacks if attack.words)
        return tuple(cells)

    def _topics(self) -> frozenset[str]:
        """All that any card in the game can give at all times. Most questions are about something else."""
        return _topics_of(self.reader, self._cells, *self.records.rewritten.items())

    def watched(self) -> Watched:
        """Every card is recruited before the first turn, though its figures may come and go."""
        return _watched_in(self.reader, self._cells) if self.play.setup.edition >= 5 else set()

    def could_have(self, figure: Figure, stat: str) -> bool:
        return stat in self._topics() or str(figure.index) in self.records.marks

    def grants(self, thing: Thing, stat: str, fight: Happening | None = None) -> list[Grant]:
        """M37: a standing bonus counts once, however many figures of its card give it."""
        if not (self.records.marks or stat in self._topics()):
            return []
        grants, givers = [], dict[tuple[str, Ability | None], Thing | None]()
        for grant in super().grants(thing, stat, fight):
            text = grant.text
            if text is None or givers.setdefault((text.card, grant.ability), text.this) == text.this:
                grants.append(grant)
        return grants

    def damage_to(self, blow: Happening, *, is_real: bool = True) -> tuple[int, list[Modifier]]:
        assert blow.target is not None
        amount, steps = super().damage_to(blow, is_real=is_real)
        for grant in self.grants(blow.target, traits.TOUGH.name, blow) if self.state.has_texts else ():
            if (left := max(1, amount - grant.amount)) < amount:
                steps.append(Modifier(left - amount, grant.reason))
                amount = left
        return amount, steps

    def given(self, figure: Figure, stat: str) -> list[Grant]:
        return self.grants(self.thing(figure), stat) if self.state.has_texts and self.could_have(figure, stat) else []

    def bonus(self, figure: Figure, stat: str) -> int:
        return sum(grant.amount for grant in self.given(figure, stat)) if self.state.has_texts else 0

    def bonuses(self, figure: Figure, stat: str) -> list[Modifier]:
        return [Modifier(grant.amount, f"from {grant.reason}") for grant in self.given(figure, stat)]

    def why(self, figure: Figure, trait: str) -> str:
        """The card that gives the figure a ban or a permission, or nothing."""
        if not self.state.has_texts:
            return ""
        return next((grant.reason for grant in self.given(figure, trait) if grant.amount > 0), "")

    def changed(self, figure: Figure, trait: str, usual: int) -> int:
        """A number of the rules that texts replace. The highest and the lowest each move it by their difference."""
        if not self.state.has_texts:
            return usual
        numbers = [usual, *(grant.amount for grant in self.given(figure, trait))]
        return max(numbers) + min(numbers) - usual

    def waits_for(self, figure: Figure, event: str) -> bool:
        """Whether a text of its team has this moment."""
        texts = (text for text in self.texts() if text.seat == figure.seat)
        return any(each.event == event for text in texts for each in within(self.reading(text).abilities, Trigger))

    def flies(self, figure: Figure) -> bool:
        has_wings = self.state.units[figure.unit].flies or self.why(figure, traits.CAN_FLY.name)
        return bool(has_wings) + self.bonus(figure, traits.FLIES.name) > 0

    def situation(self, figure: Figure, foe: Figure | None = None, incoming: Attack | None = None) -> Situation:
        """For the texts that `vocabulary` reads, which the others may bear on."""
        cell = self.cell_of(figure)
        if not self.state.has_texts:
            return Situation(self.state, figure, cell, foe, incoming)
        more_special = self.bonus(figure, traits.SPECIAL.name)
        return Situation(self.state, figure, cell, foe, incoming, more_special, self.flies(foe) if foe else None)

    def value(self, figure: Figure, stat: str, attack: Attack | None = None) -> int:
        more = self.bonus(figure, stat) + (self.bonus(figure, traits.STRIDES.name) if stat == "movement" else 0)
        value = self.situation(figure).value(stat, attack, more)
        return bounded(value + total(self.scalings(figure, stat, value)))

    def scalings(self, figure: Figure, stat: str, value: int) -> list[Modifier]:
        """What doubles, halves, replaces or caps a stat, once all else has been added to it."""
        steps = []
        for trait in knacks.SCALES if self.state.has_texts else ():
            for grant in self.given(figure, f"{trait.name} {stat}"):
                results = {knacks.DOUBLED: value * 2, knacks.HALVED: value // 2, knacks.FIXED: grant.amount}
                if change := results.get(trait, min(value, grant.amount)) - value:
                    steps.append(Modifier(change, f"from {grant.reason}"))
                    value += change
        return steps

    def cell_of(self, figure: Figure) -> str:
        clash = self.state.clash
        if self._at and self._at[0] is figure:
            return self._at[1]
        return clash.at if clash and clash.kind == DISENGAGEMENT and clash.defender == figure.index else figure.cell

    # What texts ask

    def _spot(self, thing: Thing) -> str:
        return (self.cell_of(self.figure(thing)) if thing.sort == PIECE else "") or thing.spot

    def stat(self, thing: Thing, name: str) -> int:
        if name == knacks.HEIGHT.name:
            return self.state.ground.height.get(self._spot(thing), 0)
        if thing.sort != PIECE:
            return 0
        figure = self.figure(thing)
        unit = self.state.units[figure.unit]
        plain = {"life": figure.life, "xp": unit.growth.unspent, "level": unit.growth.level, "steps": figure.steps}
        plain |= {"wounds": unit.stats["life"] - figure.life, "attacks": figure.attacks, "kills": figure.kills}
        if name in (knacks.RISE.name, knacks.GAP.name):
            return max(0, self._rise(figure) if name == knacks.RISE.name else self._span() - 1)
        if name in plain:
            return plain[name]
        if name in unit.stats:
            return self.value(figure, name) if figure.cell else unit.stats[name]
        if name == traits.FLIES.name:
            return self.flies(figure)
        return self.bonus(figure, name) + (name == traits.REBORN.name and bool(unit.card.values["reborn"]))

    def is_in_state(self, thing: Thing, state: str) -> bool:
        ground, spot = self.state.ground, self._spot(thing)
        if state == "raised":
            return ground.height.get(spot, 0) > 0
        if state == "lined":
            return spot in self.state.lane
        if state == "edge":
            return len(ground.beside.get(spot, ())) < len(SIDES)
        if thing.sort != PIECE:
            return state == "empty" and spot not in self.state.occupants()
        figure = self.figure(thing)
        unit = self.state.units[figure.unit]
        match state:
            case "wounded" | "unhurt":
                return (figure.life < unit.stats["life"]) == (state == "wounded")
            case "flying":
                return self.flies(figure)
            case "higher" | "lower":
                return self._rise(figure) * (1 if state == "higher" else -1) > 0
            case "level":
                return self._rise(figure) == 0
            case "weak" | "weaker":
                return figure.life * 2 + (state == "weaker") <= unit.stats["life"]
            case "engaged" | "isolated":
                near = (
                    each
                    for each in self.state.figures
                    if each is not figure and each.cell in ground.beside.get(spot, ())
                )
                sides = {each.seat == figure.seat for each in near}
                return False in sides if state == "engaged" else True not in sides
            case "shooting":
                return unit.kit.shoots
            case "gifted":
                used = (each for text in self.texts_of(figure) for each in self.reading(text).used)
                return any(each.special for each in unit.kit.attacks) or any(SPECIAL in each.marks for each in used)
            case "native":
                return ground.terrain.get(spot) in unit.elements
            case "far":
                return bool(
                    (blow := self.blow)
                    and blow.attack.ranged
                    and figure.cell
                    and self._span() == self.value(figure, "range", blow.attack)
                )
            case "abroad":
                return any(spot in ground.areas[self.state.area(seat)] for seat in self.seats() if seat != figure.seat)
            case "home":
                return spot in ground.areas[self.state.area(figure.seat)]
            case "last":
                return not any(
                    each.cell and each.seat == figure.seat and each is not figure for each in self.state.figures
                )
        return {
            "reborn": unit.reborn,
            "resting": unit.resting,
            "struck": figure.struck,
            "rested": not figure.strode,
        }.get(state, False)

    def _span(self) -> int:
        """The spaces from the attacker to its target."""
        blow = self.blow
        cells = (self.cell_of(blow.attacker), self.cell_of(blow.defender)) if blow and blow.defender else ("", "")
        return self.state.ground.distance(*cells) if all(cells) else 0

    def _rise(self, figure: Figure) -> int:
        """How far it stands above its opponent."""
        blow, height = self.blow, self.state.ground.height
        if not (blow and blow.defender and figure in (blow.attacker, blow.defender)):
            return 0
        other = blow.defender if figure is blow.attacker else blow.attacker
        return height.get(self.cell_of(figure), 0) - height.get(self.cell_of(other), 0)

    def ground(self, thing: Thing) -> str:
        return self.state.ground.terrain.get(self._spot(thing), "") or OPEN

    def distance(self, one: Thing, other: Thing) -> int | None:
        here, there = self._spot(one), self._spot(other)
        return self.state.ground.distance(here, there) if here and there else None

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool:
        ground, here, there = self.state.ground, self._spot(anchor), self._spot(thing)
        if relation == "in range":
            return super().relates(thing, "within", anchor, self.stat(anchor, "range"))
        if relation == "same card":
            return SPACE not in (thing.sort, anchor.sort) and self.figure(thing).unit == self.figure(anchor).unit
        if relation == "under":
            return here == there
        if relation in ("kin", "stranger"):
            ours, theirs = (set(each.kinds.split()) & {WATER, FIRE, EARTH, AIR} for each in (thing, anchor))
            return bool(ours & theirs) if relation == "kin" else bool(ours) and not ours & theirs
        if relation in ("in line", "same line", "diagonal"):
            way, cells = (ground.line(here, there) if here and there else None) or ((0, 0), ())
            if relation == "diagonal":
                return all(way) and len(cells) == 1
            return bool(cells) and not all(way) and len(cells) <= (most or len(cells))
        if relation == "behind":
            line = ground.line(blow.attacker.cell, here) if (blow := self.blow) and blow.attacker.cell else None
            return bool(line and ground.rays[here][line[0]][:1] == (there,))
        return super().relates(thing, relation, anchor, most)

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        if fact in (DEALT, HITS):
            clash = self.state.clash
            return (clash.dealt if fact == DEALT else clash.hits or 0) if clash else 0
        return self._span() if fact == DISTANCE else (text.seat == self.state.active) == (fact == "your turn")

    def reaches(self, text: Text, ability: Ability, thing: Thing) -> bool:
        """A figure that waits for the Devil is past help and harm."""
        return thing.sort != PIECE or self.figure(thing).life > 0

    def tags_of(self, text: Text) -> tuple[str, ...]:
        used = self.reading(text).used
        return ("ability", "special") if used and all(SPECIAL in each.marks for each in used) else ("ability",)

    def can_pay(self, verb: str, thing: Thing, amount: int) -> bool:
        if verb == "lose_xp":
            return self.stat(thing, "xp") >= amount
        return self.stat(thing, "life") > (amount if verb == "lose_life" else 0)

    # What the rules tell

    def begin_turn(self, seat: int) -> None:
        super().begin_turn(seat)
        for marks in self.records.marks.values():
            marks.boosts = [
                replace(each, until="turn") if (each.until, each.seat) == (THROUGH_YOUR_NEXT_TURN.name, seat) else each
                for each in marks.boosts
            ]

    def pass_over(self, seat: int) -> None:
        """Its next turn will never come."""
        self.expire("next turn", seat)
        self.expire(THROUGH_YOUR_NEXT_TURN.name, seat)

    def note(self, event: str, actor: Figure | None, target: Figure | None = None, *tags: str, amount: int = 0) -> None:
        if self.state.has_texts:
            self.happened(event, self.thing_if(actor), self.thing_if(target), tags, amount)

    def note_a_move(self, figure: Figure) -> None:
        self.note("move", figure)
        self.note("arrive", figure)

    def happened(
        self,
        event: str,
        actor: Thing | None = None,
        target: Thing | None = None,
        tags: Sequence[str] = (),
        amount: int = 0,
    ) -> None:
        due, held = len(self.records.due), len(self.records.held)
        super().happened(event, actor, target, tags, amount)
        self.records.due[due:] = self._once_a_card(self.records.due[due:])
        self.records.held[held:] = self._once_a_card(self.records.held[held:])

    def _once_a_card(self, dues: Sequence[Due]) -> Iterator[Due]:
        """M37: what does not speak of "this" happens once, however many figures the card has."""
        seen = set()
        for due in dues:
            key = due.text.card, due.text.words, due.number, due.by_hand
            is_its_own = not due.by_hand and is_about_its_figure(self.reading(due.text).abilities[due.number])
            if is_its_own or key not in seen:
                yield due
            seen.add(key)


@lru_cache(maxsize=256)
def _watched_in(language: Language, cells: tuple[tuple[str, str, str], ...]) -> Watched:
    return watched_by(ability for cell in cells for ability in language.read(*cell).abilities)


@lru_cache(maxsize=256)
def _topics_of(
    language: Language, cells: tuple[tuple[str, str, str], ...], *lessons: tuple[str, str]
) -> frozenset[str]:
    return frozenset(stat for cell in cells for stat in language.read_taught(*cell, *lessons).standing)
