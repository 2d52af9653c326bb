"""The field as the shared language sees it: its things and texts, and what they add to a number."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.firsts import Watched
from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.table import Bill
from companion.engine.abilities.world import World
from companion.engine.card_facts import FactsByName
from companion.engine.events import Modifier, total
from companion.engine.language.meaning import BOOST, PIECE, PLAYER, SPACE, Ability, Who

from ..facts import CardFacts, Strike, facts_by_name
from ..names import AGILITY, ARMOR, DISARMED, ELEMENTS, HELD, HERO, HP, MONK, RANGE, TRAP, UNIT
from ..rules.field import LINES, POINTS, distance, onward
from ..state import ACTION_1, ACTION_2, Link, State, Unit, ZoneCard, other, zone_spot
from . import standing
from .in_play import awaited_late, muted_in, watched_in
from .playable import AREAS, BENCH, GRAVE, JUST_CALLED, LATER, STRIKE, ZONE
from .reading import LANGUAGE

if TYPE_CHECKING:
    from ..rules.position import Position

_OF_THE_ATTACKER = ("damage dealt", "double damage")
_LESSENING = ("half damage", "immune", "shield", "damage cap")
_FROM_THE_HAND = ("discard", "discard_at_random", "put_back")
_BOOKS_NAMES = {"Fire": "Lava", "Earth": "Forest"}


class Table(World[State]):
    language, rule = LANGUAGE, "K16"
    usual_amounts = range(10, 60, 10)
    once_more = ("move_again", "more attacks")
    removals = ("defeat", "give_up", "bench", "clear")
    turnings = ("exhaust", "forgo_move", "forgo_attack")

    def __init__(self, position: "Position") -> None:
        """It holds for as long as the position does."""
        super().__init__(position.play)
        self.state, self._position = position.state, position
        self._texts: list[Text] | None = None
        self.imagined: tuple[Unit, Strike] | None = None
        """An attack that is only being thought of."""
        self.about: Happening | None = None
        """What the card in question answers."""
        self.promised = 0
        """Cards of the hand that cannot pay a cost, such as the one that is being played."""
        self.called: list[Unit] = []

    @property
    def position(self) -> "Position":
        return self._position

    @property
    def cards(self) -> FactsByName[CardFacts]:
        """A card can be added while a text's question is open."""
        cards = self._position.cards
        return cards if cards.cards is self.play.cards else facts_by_name(self.play.cards, self.play.setup.edition)

    # Things

    def thing(self, unit: Unit) -> Thing:
        return Thing(str(unit.id), unit.name, unit.seat, unit.cell, kinds=self.cards[unit.name].traits)

    def unit(self, thing: Thing | None) -> Unit | None:
        """If it is a Unit, and on the field."""
        return self.state.unit(int(thing.id)) if thing and thing.sort == PIECE else None

    def find(self, thing: Thing) -> Thing | None:
        if thing.sort != PIECE:
            return super().find(thing)
        return self.thing(unit) if (unit := self.unit(thing)) else None

    def zone_card(self, thing: Thing) -> ZoneCard | None:
        return next((card for card in self.state.side(thing.seat).zone if str(card.id) == thing.id), None)

    def things(self, sort: str) -> Sequence[Thing]:
        sides = self.state.sides
        if sort == ZONE:
            return [
                Thing(
                    str(card.id),
                    f"{card.name or 'Set card'}, p{side.seat} {zone_spot(at)}",
                    side.seat,
                    "",
                    ZONE,
                    card.kind,
                )
                for side in sides
                for at, card in enumerate(side.zone)
            ]
        if sort == SPACE:
            return self.squares(list(POINTS))
        if sort == GRAVE:
            return [replace(self.thing(unit), sort=GRAVE) for side in sides for unit in side.grave]
        if sort == BENCH:
            return [Thing(f"p{s.seat} bench {at}", UNIT, s.seat, sort=BENCH) for s in sides for at in range(s.bench)]
        return [self.thing(unit) for unit in self.state.units.values()]

    def by_hand_spaces(self, thing: Thing) -> Sequence[Thing]:
        return self.squares([cell for cell in POINTS if cell not in self.state.units])

    def squares(self, cells: Sequence[str]) -> list[Thing]:
        return [Thing(cell, cell, 0, cell, "space") for cell in cells]

    # Texts

    def text_of(self, name: str, seat: int, unit: Unit | None, card: ZoneCard | None = None) -> Text:
        text = self.cards[name].text
        return Text(text.words, name, text.role, seat, self.thing(unit) if unit else None, str(card.id) if card else "")

    def texts(self) -> Sequence[Text]:
        if self._texts is None:
            self._texts = list(self.lying_texts())
        return [*self._texts, *self.strike_texts()]

    def lying_texts(self) -> Iterator[Text]:
        state, cards = self.state, self.cards
        muted = muted_in(self.play)
        for unit in state.units.values():
            if cards[unit.name].text.words and unit.id not in muted:
                yield self.text_of(unit.name, unit.seat, unit)
        for side in state.sides:
            for card in side.zone:
                if card.name and not card.waiting and cards[card.name].text.words:
                    yield self.text_of(card.name, side.seat, state.unit(card.bearer), card)
        if state.mat and cards[state.mat].text.words:
            yield self.text_of(state.mat, state.active, None)

    def striking(self) -> tuple[Unit, Strike] | None:
        if self.imagined or not ((link := self._attack) and (unit := self.state.unit(link.unit))):
            return self.imagined
        return next(((unit, each) for each in self.cards[unit.name].strikes if each.number == link.strike), None)

    def strike_texts(self) -> Iterator[Text]:
        """An attack's effect is in play for that attack alone."""
        if (striking := self.striking()) and (words := striking[1].text.words):
            yield Text(words, striking[0].name, "attack", striking[0].seat, self.thing(striking[0]))

    def tags_of(self, text: Text) -> tuple[str, ...]:
        return ("effect",) if text.role == "attack" else self.tags_of_card(text.card)

    def tags_of_card(self, name: str) -> tuple[str, ...]:
        kind = self.cards[name].kind if self.play.cards.get(name) else ""
        if kind in ("", "Mat"):
            return ("effect", "mat") if kind else ("effect",)
        return ("effect", "ability") if kind == UNIT else ("effect", "enchantment", kind.lower())

    # Questions

    def stat(self, thing: Thing, name: str) -> int:
        if thing.sort == PLAYER:
            return self.state.side(thing.seat).hand if name == "hand" else 0
        unit = next((unit for unit in self.state.everyone() if str(unit.id) == thing.id), None)
        if unit is None:
            return 0
        if name == "level":
            return unit.level
        if name.startswith("lost "):
            return unit.damage // int(name.removeprefix("lost "))
        if name == "squares moved":
            return standing.this_turn(self.play, f"{unit.id} {name}")
        if name == "squares between":
            target = (fight := self.fight()) and fight.target
            return distance(unit.cell, target.spot) - 1 if target and unit.cell else 0
        if name == STRIKE:
            return striking[1].damage if (striking := self.striking()) and striking[0] is unit else 0
        if name == "life":
            return max(0, self.position.hp(unit)) if unit.cell else 0
        if name in (HP, AGILITY, RANGE):
            return self.position.stat(unit, name) if unit.cell else self.position.printed(unit, name)
        return self.total(thing, name) + (self.position.bonus(unit, ARMOR) if name == ARMOR else 0)

    def is_in_state(self, thing: Thing, state: str) -> bool:
        if thing.sort == ZONE:
            card = self.zone_card(thing)
            if state == "trap":
                return card is not None and (not card.name or card.kind == TRAP)
            return card is not None and bool(card.name) == (state == "face-up")
        if not (unit := self.unit(thing)):
            return False
        return unit in self.called if state == JUST_CALLED else standing.is_in_state(self.position, unit, state)

    def ground(self, thing: Thing) -> str:
        paint = self._position.paint_of(thing.spot)
        own = self.cards[self.state.mat].terrain.get(paint) if paint else ""
        return f"{paint} {own or _BOOKS_NAMES.get(paint, '')}"

    def distance(self, one: Thing, other: Thing) -> int | None:
        return distance(one.spot, other.spot) if one.spot and other.spot else None

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool:
        if relation == "carried":
            return (card := self.zone_card(thing)) is not None and str(card.bearer) == anchor.id
        if relation in AREAS:
            return bool(thing.spot) and standing.is_on(thing.spot, relation, anchor.seat)
        if relation.startswith(("same ", "hero ", "opposed")):
            model = self.state.hero(other(anchor.seat)) if relation.startswith("hero") else anchor
            if model is None or thing.sort != PIECE or (model is anchor and anchor.sort != PIECE):
                return False
            return standing.are_alike(self.position, thing.name, model.name, relation.split()[-1])
        if not (thing.spot and anchor.spot):
            return False
        if relation == "in range":
            return (unit := self.unit(anchor)) is not None and self.position.in_range(unit, thing.spot)
        if relation.endswith("behind"):
            line = onward(fight.actor.spot, anchor.spot) if (fight := self.fight()) and fight.actor else ()
            return thing.spot in (line[:1] if relation == "behind" else line)
        if relation == "weak to it":
            unit, element = self.unit(thing), self.cards[anchor.name].element if self.unit(anchor) else ""
            return bool(unit and element and standing.is_weak(self.position, unit, element))
        if relation in ("file", "rank", "in front", "beyond"):
            return standing.is_placed(thing.spot, relation, anchor.spot, anchor.seat, most or 0)
        return super().relates(thing, relation, anchor, most)

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        state, seat = self.state, text.seat
        return {
            "your turn": state.active == seat,
            "their turn": state.active != seat,
            "hand": state.side(seat).hand,
            "their hand": state.side(other(seat)).hand,
            "blocked": standing.this_turn(self.play, "blocked"),
            "played": standing.this_turn(self.play, f"p{seat} played"),
            "bereaved": standing.this_turn(self.play, f"p{seat} bereaved"),
            "dead position": state.side(seat).dead_position,
            "outnumbered": len(state.army(seat)) < len(state.army(other(seat))),
        }[fact]

    def reaches(self, text: Text, ability: Ability, thing: Thing) -> bool:
        """K15: nothing reaches a Unit that is destroyed, though it has yet to be taken off."""
        return not (unit := self.unit(thing)) or self.position.hp(unit) > 0

    def can_pay(self, verb: str, thing: Thing, amount: int) -> bool:
        if verb == "mill":
            return self.state.side(thing.seat).deck >= amount
        if verb in ("forgo_combat", "spend_move"):
            has_it = self.state.phase == ACTION_1 if verb == "forgo_combat" else self.state.moves >= amount
            return has_it and thing.seat == self.state.active
        if verb.startswith(("discard", "put_back")):
            return self.state.side(thing.seat).hand - self.promised >= amount
        unit = self.state.hero(thing.seat) if thing.sort == PLAYER else self.unit(thing)
        if verb in ("pay", "lose_life"):
            return unit is not None and self.position.hp(unit) > amount
        if verb.startswith("forgo"):
            return unit is not None and self._can_forgo(unit, verb)
        if verb == "exhaust":
            return unit is not None and not (
                self.state.turn in (unit.moved_on, unit.attacked_on) or self.has(unit, "cannot attack")
            )
        return thing.sort != PIECE or (unit is not None and (verb == "damage" or unit.unit_class != HERO))

    def purse(self, bill: Bill) -> tuple[str, str]:
        if bill.verb in ("pay", "lose_life"):
            hero = self.state.hero(bill.thing.seat) if bill.thing.sort == PLAYER else None
            return str(hero.id) if hero else bill.thing.id, HP
        return (bill.thing.id, "hand") if bill.verb in _FROM_THE_HAND else super().purse(bill)

    def _can_forgo(self, unit: Unit, verb: str) -> bool:
        state = self.state
        if unit.seat != state.active or unit.lent_on == state.turn:
            return False
        if verb == "forgo_move":
            return state.moves > 0 and unit.moved_on != state.turn and not self.position.bans(unit, HELD)
        return state.phase != ACTION_2 and unit.attacked_on != state.turn and not self.position.bans(unit, DISARMED)

    def is_gone(self, thing: Thing) -> bool:
        """What acts on a hit comes before the fallen are taken off."""
        unit = self.unit(thing) if self.play.setup.edition >= 4 else None
        return super().is_gone(thing) or (unit is not None and self.position.hp(unit) <= 0)

    def doing_of(self, text: Text) -> Happening:
        """A text at work, for what protects against such texts."""
        is_own = text.this is not None and text.this.seat == text.seat
        return Happening("aim", text.this if is_own else self.player(text.seat), tags=self.tags_of(text))

    def _spares(self, text: Text, thing: Thing) -> bool:
        is_its_own = text.this is not None and text.this.id == thing.id and text.role in ("ability", "attack")
        if text.role == "mat" and (unit := self.unit(thing)) and self.position.has(unit, "ignores mat"):
            return True
        if is_its_own or "unaffected" not in self.position.granted:
            return False
        return bool(self.reason_for(thing, "unaffected", self.doing_of(text)))

    def candidates(self, scope: Scope, ability: Ability, who: Who) -> list[Thing]:
        return [thing for thing in super().candidates(scope, ability, who) if not self._spares(scope.text, thing)]

    def has(self, unit: Unit, trait: str, fight: Happening | None = None) -> str:
        """The card that gives the Unit a ban or a permission, if one does."""
        return self.reason_for(self.thing(unit), trait, fight)

    # Attacks and damage

    @property
    def _attack(self) -> Link | None:
        resolving = self.state.resolving
        return resolving if resolving and resolving.kind == "attack" else self.state.attack

    def fight(self) -> Happening | None:
        return self.about or (self.happening_of(link) if (link := self._attack) else None)

    def fight_between(self, unit: Unit, target: Unit) -> Happening:
        reach = "melee" if distance(unit.cell, target.cell) == 1 else "ranged"
        line = LINES.get(unit.cell, {}).get(target.cell)
        way = line and ("diagonal" if MONK in line.classes else "straight")
        fight = Happening(
            "attack", self.thing(unit), self.thing(target), tuple(filter(None, ("attack", "blow", reach, way)))
        )
        element = self.element_of(unit, fight).lower()
        return replace(fight, tags=(*fight.tags, element)) if element else fight

    def element_of(self, unit: Unit, fight: Happening) -> str:
        """Of its attack."""
        striking = self.striking()
        may_differ = self.position.granted or (striking and striking[1].text.words)
        given = (each for each in ELEMENTS if may_differ and self.has(unit, f"attacks as {each}", fight))
        return next(given, self.cards[unit.name].element)

    def happening_of(self, link: Link) -> Happening | None:
        unit = self.state.unit(link.unit)
        aimed_at = [self.thing(each) for id in link.picks if (each := self.state.unit(id))]
        aim = next((each for each in aimed_at if each.seat != link.seat), None)
        if link.kind == "card":
            return Happening("card", self.player(link.seat), aim, self.tags_of_card(link.name))
        if link.kind == "ability":
            return Happening("ability", self.thing(unit) if unit else Thing(str(link.unit), link.name, link.seat), aim)
        target = self.state.unit(link.picks[0])
        return self.fight_between(unit, target) if unit and target else None

    def grants(self, thing: Thing, stat: str, fight: Happening | None = None) -> list[Grant]:
        if fight and fight.event == "damage":
            # `offence` has counted the attacker's part already, which only attacks have.
            if stat in _OF_THE_ATTACKER:
                return []
            if stat in _LESSENING and self._carries(fight, "unpreventable"):
                return []
            if stat == "damage taken" and self.pierces(fight):
                return [grant for grant in super().grants(thing, stat, fight) if grant.amount > 0]
        foreseen = self._foreseen(thing, stat, fight) if self.imagined and fight else ()
        grants = [
            each for each in super().grants(thing, stat, fight) if not (each.lasting and each.lasting.until == LATER)
        ]
        grants += foreseen
        return [
            each
            for each in grants
            if stat in ("unaffected", "ignores mat") or not (each.text and self._spares(each.text, thing))
        ]

    def _foreseen(self, thing: Thing, stat: str, fight: Happening) -> Iterator[Grant]:
        """What declaring the attack is sure to give, with no choice or roll on the way."""
        for text in self.texts():
            if "attack" not in (reading := self.reading(text)).events:
                continue
            scope = Scope(self, text, replace(fight, event="attack"))
            for ability in reading.abilities:
                is_sure = ability.mode == "triggered" and not (ability.optional or ability.costs)
                steps = [step for step in ability.steps if is_sure and step.verb == BOOST and step.what == stat]
                if not (steps and any(map(scope.is_set_off, ability.triggers)) and self.uses_left(text, ability)):
                    continue
                for step in () if self.has_had_its_first(text, ability) else steps:
                    is_meant = step.who and step.who.pick != "some" and scope.fits(thing, step.who)
                    if is_meant and scope.holds((*ability.conditions, *step.conditions), thing):
                        yield Grant(scope.amount(step.amount, thing), ability.name or text.card, thing)

    def pierces(self, blow: Happening) -> bool:
        return self._carries(blow, "ignores armor") or self._carries(blow, "unpreventable")

    def _carries(self, blow: Happening, trait: str) -> bool:
        return bool("attack" in blow.tags and blow.actor and self.reason_for(blow.actor, trait, blow))

    def offence(self, fight: Happening, so_far: int) -> list[Modifier]:
        """What the attacker's texts add. Nothing is used up by an attack that is only `imagined`."""
        assert fight.actor is not None
        found, striking = list[Modifier](), self.striking()
        if striking and (others := self.modifiers(fight.actor, "base damage", fight)):
            found.append(Modifier(others[-1].amount - striking[1].damage, others[-1].reason))
        # A penalty with a minimum comes last, so that it stops there.
        for grant in sorted(self.grants(fight.actor, "damage dealt", fight), key=lambda each: each.floor > 0):
            least = min(0, grant.floor - so_far - total(found)) if grant.floor else grant.amount
            found.append(Modifier(max(grant.amount, least), grant.reason))
        for grant in self.grants(fight.actor, "double damage", fight):
            found.append(Modifier(max(0, so_far + total(found)), grant.reason))
            if not self.imagined:
                self.spend(grant)
        for trait, kept in (("half damage dealt", 1), ("no damage dealt", 0)):
            if card := self.reason_for(fight.actor, trait, fight):
                whole = max(0, so_far + total(found))
                found.append(Modifier(kept * whole // 2 - whole, card))
        return found

    def defence(self, blow: Happening, so_far: int) -> list[Modifier]:
        assert blow.target is not None
        armor = [] if self.pierces(blow) else self.modifiers(blow.target, ARMOR, blow)
        found = [Modifier(-each.amount, each.reason) for each in armor]
        left = replace(blow, event="damage", amount=max(0, so_far + total(found)))
        return found + self.damage_to(left, is_real=not self.imagined)[1]

    # What happens

    def watched(self) -> Watched:
        return watched_in(self.cards) if self.play.setup.edition >= 5 else set()

    def happened(
        self,
        event: str,
        actor: Thing | None = None,
        target: Thing | None = None,
        tags: Sequence[str] = (),
        amount: int = 0,
    ) -> None:
        standing.remember(self.play, Happening(event, actor, target, amount=amount))
        before = len(self.records.due)
        super().happened(event, actor, target, tags, amount)
        self.records.due[before:] = [
            due
            for due in self.records.due[before:]
            # An answer waits to be activated, and an attack's effect is no reminder for its Unit's fall.
            if (due.by_hand and not (due.text.role == "attack" and target == due.text.this))
            or (not due.by_hand and self.reading(due.text).abilities[due.number].mode == "triggered")
        ]
        if event in awaited_late(self.cards):
            self.state.recent.append(Happening(event, actor, target, tuple(tags), amount))

    def card_leaves(self, card: ZoneCard, how: str) -> None:
        """Only its own text hears of that."""
        before = len(self.records.due)
        self.happened("leave", tags=(how,))
        self.records.due[before:] = [due for due in self.records.due[before:] if due.text.key == str(card.id)]

    def occasions(self) -> list[Happening]:
        """All that a card could be answering now."""
        links = self.state.chain.links
        waiting = self.happening_of(links[-1]) if links else None
        return [*([waiting] if waiting else []), *reversed(self.state.recent)]
