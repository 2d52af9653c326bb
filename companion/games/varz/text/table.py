"""The board, the Holders and the piles, as printed texts see them. `deeds` adds what they do there."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import astuple, replace

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.firsts import Watched
from companion.engine.abilities.records import Due, Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.table import Bill
from companion.engine.abilities.world import World
from companion.engine.events import Modifier
from companion.engine.language.meaning import PIECE, PLAYER, SPACE, Ability, ByHand, Step, Trigger

from ..names import COMMAND, KEYWORDS, POWER, SLASH, SPIL
from ..rules.deck_lists import why_missing
from ..state import Act, Assault, Past, Skill, Stack, State, Unit, other
from .facts import CardFacts
from .firsts import firsts_of
from .printed import LANGUAGE, is_usable
from .sorts import (
    A_HERO,
    A_LAND,
    A_PORTAL,
    A_SKILL,
    A_SPELL,
    ANY,
    BROKEN,
    DROPPED,
    FROM_HAND,
    IN_ABYSS,
    IN_BANISH,
    IN_HAND,
    PAST,
    PLAYED,
    UNSEEN,
)
from .traits import (
    DEATHTOUCH,
    DISCOUNT,
    GOES_INSTEAD,
    HARMLESS,
    INDESTRUCTIBLE,
    MORE_ATTACKS,
    MORE_SHIFTS,
    OWN_PRICE,
    OWN_SURENESS,
    PRICE,
    SPELL_DAMAGE,
    UNCANCELLABLE,
)
from .verbs import SYNC, cost_of, cost_of_all

if TYPE_CHECKING:
    from ..rules.position import Position

ATTACK_TAGS, RETURN_TAGS = ("attack", "combat"), ("combat",)
_NO_FIGHT = Happening("")
_FROM_THE_HAND = ("discard", "discard_at_random", "tuck")
_DEEPEST = 3
"""Bonuses that depend on each other's results are followed no further, since each step multiplies the work."""


def tags_of(kind: str) -> tuple[str, ...]:
    return ("effect", "spell", kind.lower()) if kind in (COMMAND, SLASH) else ("effect", "ability")


class Table(World[State]):
    language, rule = LANGUAGE, "V11"
    once_more = (MORE_ATTACKS, MORE_SHIFTS)
    removals = ("defeat", "give_up", "banish", "to_hand", "flip")
    paid_by_trying = ("damage", "discard_hand")
    _in_progress: Text | None = None
    """A card whose playing is being carried out, and which does not count itself among what was played."""

    def __init__(self, position: "Position", playing: int = 0) -> None:
        """`playing` is a seat whose hand still counts the card that is being asked about."""
        super().__init__(position.play)
        self.state, self._position, self._playing = position.state, position, playing
        self._texts: list[Text] | None = None
        self._giving: dict[Hashable, Sequence[Text]] = {}

    @property
    def position(self) -> "Position":
        return self._position

    # Things

    def _kinds(self, name: str) -> str:
        card = self.position.cards[name]
        return f"{card.traits} {card.kind}"

    def thing_of(self, card: Unit | Stack) -> Thing:
        if isinstance(card, Stack):
            return Thing(f"{card.cell}.{card.left}", card.name, card.seat, card.cell, A_PORTAL, self._kinds(card.name))
        sort = A_HERO if card.is_hero else PIECE
        return Thing(str(card.id), card.name, card.seat, card.cell, sort, self._kinds(card.name))

    def skill_at(self, seat: int, place: int) -> Thing:
        name = self.state.side(seat).holder[place - 1].name
        return Thing(f"skill.{seat}.{place}", f"{name} (p{seat}, {place})", seat, "", A_SKILL, self._kinds(name))

    def card_of(self, thing: Thing) -> Unit | Stack | None:
        """A player stands for their Hero."""
        if thing.sort == PLAYER:
            return self.state.hero(thing.seat)
        if thing.sort == A_PORTAL:
            stack = self.state.stacks[thing.spot]
            return stack if stack.name and thing.id == f"{stack.cell}.{stack.left}" else None
        return self.state.unit(int(thing.id)) if thing.id.isdigit() else None

    def turnable(self, thing: Thing) -> Unit | Skill | None:
        if thing.sort == A_SKILL:
            return self.state.side(thing.seat).holder[_place_of(thing) - 1]
        return card if isinstance(card := self.card_of(thing), Unit) else None

    def things(self, sort: str) -> Sequence[Thing]:
        state = self.state
        if sort in (PIECE, A_HERO):
            return [self.thing_of(unit) for unit in state.units.values() if unit.is_hero == (sort == A_HERO)]
        if sort == A_PORTAL:
            return [self.thing_of(stack) for stack in state.stacks.values() if stack.name]
        if sort == ANY:
            return [*self.things(PIECE), *self.things(A_HERO), *self.things(A_PORTAL)]
        if sort == A_SKILL:
            places = [(side, place) for side in state.sides for place in range(1, side.level + 1)]
            return [self.skill_at(side.seat, place) for side, place in places if side.holder[place - 1].name]
        if sort == A_SPELL:
            return list(self._answerable())
        if sort == IN_HAND:
            held = [(seat, number) for seat in self.seats() for number in range(self._hand(seat))]
            return [Thing(f"hand.{seat}.{number}", "a card", seat, sort=IN_HAND) for seat, number in held]
        if sort == SPACE:
            return hexes(self.position.free(self.position.ground.open))
        if sort == A_LAND:
            land = self.position.ground.land
            return [Thing(f"land.{at}", f"land {land[at]}", it.seat, at, A_LAND) for at, it in state.stacks.items()]
        if sort in PAST:
            return list(self._past(sort))
        if sort in UNSEEN:
            holders = [side for side in state.sides if (side.hand if sort == FROM_HAND else side.deck)]
            return [thing for side in holders for thing in self.unseen(side.seat, sort, SPIL)]
        return list(self._piled(sort)) if sort in (IN_ABYSS, IN_BANISH) else ()

    def _past(self, sort: str) -> Iterator[Thing]:
        """Its id ends in the turn."""
        for side in self.state.sides:
            if sort == BROKEN:
                lost = range(self.state.portals_lost(side.seat))
                yield from (Thing(f"{sort}.{side.seat}.{at}", "a Portal", side.seat, sort=sort) for at in lost)
                continue
            past: list[Past] = getattr(side, sort)[:]
            if sort == PLAYED and self._in_progress and self._in_progress.seat == side.seat:
                own = Past(self._in_progress.card, self.state.turn)
                past = [each for each in past if each != own] + [own] * (past.count(own) - 1)
            if sort == DROPPED and self.play.setup.edition >= 4:
                past += [Past(unit.name, self.state.turn) for unit in self._dropping() if unit.seat == side.seat]
            for at, (name, turn) in enumerate(map(astuple, past)):
                yield Thing(f"{sort}.{side.seat}.{at}.{turn}", name, side.seat, "", sort, self._kinds(name))

    def _dropping(self) -> list[Unit]:
        """Those that the text under way has left with no Power, and that reach the Abyss when it ends."""
        # Power may itself be counted on what has dropped.
        if self._asking:
            return []
        fallen = (each for each in self.position.fallen() if isinstance(each, Unit))
        return [unit for unit in fallen if not any(self.grants_to(unit, trait) for trait in GOES_INSTEAD.values())]

    def unseen(self, seat: int, sort: str, *kinds: str) -> list[Thing]:
        """What could be in a hand or a deck."""
        cards = [card for card in self.position.cards.of_kind(*kinds) if not why_missing(self.position, seat, card)]
        return [
            Thing(f"{sort}.{seat}.{card.name}", card.name, seat, "", sort, self._kinds(card.name)) for card in cards
        ]

    def spell_of(self, act: Act) -> Thing:
        return Thing("played", act.name, act.seat, "", A_SPELL, self._kinds(act.name))

    def _hand(self, seat: int) -> int:
        return max(0, self.state.side(seat).hand - (seat == self._playing))

    def _answerable(self) -> Iterator[Thing]:
        links = self.state.chain.links
        if links and isinstance(act := links[-1], Act) and not act.cancelled:
            yield Thing(f"spell.{len(links)}", act.name, act.seat, "", A_SPELL, self._kinds(act.name))

    def _piled(self, sort: str) -> Iterator[Thing]:
        """The last of several alike comes first, so that the others keep their ids when it is taken."""
        for side in self.state.sides:
            pile: list[str] = getattr(side, sort)
            for name in dict.fromkeys(pile):
                for copy in range(pile.count(name), 0, -1):
                    yield Thing(f"{sort}.{side.seat}.{name}.{copy}", name, side.seat, "", sort, self._kinds(name))

    def by_hand_things(self) -> Sequence[Thing]:
        return self.things(ANY)

    def by_hand_spaces(self, thing: Thing) -> Sequence[Thing]:
        position = self.position
        return () if thing.sort == A_PORTAL else hexes(position.free(position.ground.open))

    # Texts

    def text_of(self, card: Unit | Stack) -> Text:
        words, key = self.position.front(card).words, card.known_as if isinstance(card, Unit) else ""
        return Text(words, card.name, self.position.cards[card.name].kind, card.seat, self.thing_of(card), key)

    def skill_text(self, seat: int, place: int) -> Text:
        card = self.position.cards[self.state.side(seat).holder[place - 1].name]
        return Text(card.faces[0].words, card.name, card.kind, seat, self.skill_at(seat, place))

    def texts(self) -> Sequence[Text]:
        if self._texts is None:
            state, position = self.state, self.position
            cards: list[Unit | Stack] = [*state.units.values(), *state.stacks.values(), *state.breaking]
            texts = [self.text_of(card) for card in cards if card.name and position.front(card).words]
            for side in state.sides:
                named = [(place, skill.name) for place, skill in enumerate(side.holder, 1) if skill.name]
                texts += [self.skill_text(side.seat, at) for at, name in named if position.cards[name].faces[0].words]
            self._texts = sorted(texts, key=lambda text: text.seat != state.active)
        return self._texts

    def texts_giving(self, thing: Thing, stat: str) -> Sequence[Text]:
        if (key := (stat, *self.records.rewritten.items())) not in self._giving:
            self._giving[key] = super().texts_giving(thing, stat)
        return self._giving[key]

    def tags_of(self, text: Text) -> tuple[str, ...]:
        return tags_of(text.role)

    def watched(self) -> Watched:
        return self._position.card_set.watched

    def firsts_of(self, ability: Ability) -> Sequence[Trigger]:
        return firsts_of(ability)

    def happened(
        self,
        event: str,
        actor: Thing | None = None,
        target: Thing | None = None,
        tags: Sequence[str] = (),
        amount: int = 0,
    ) -> None:
        """The caster of a Spell is not "the attacker" of what it harms."""
        is_a_caster = actor is not None and actor.sort == PLAYER and target is not None
        super().happened(event, None if is_a_caster else actor, target, tags, amount)

    def _matters(self, passage: ByHand, scope: Scope) -> bool:
        """What its owner uses as an action waits for that, once it has been shown on entering."""
        is_entering = scope.happening is not None and scope.happening.event == "enter"
        return (is_entering or not is_usable(passage, scope.text.role)) and super()._matters(passage, scope)

    def hold_for(self, blocker: Unit, block: Happening) -> None:
        """A blocker is as good as attacked, so its passages with no known moment wait for the result too."""
        text = self.text_of(blocker)
        for number, passage in self.passages(self.reading(text)):
            if not (passage.triggers or passage.is_quiet or is_usable(passage, text.role)):
                self.records.held.append(Due(text, number, block, by_hand=True))

    # Numbers

    def grants(self, thing: Thing, stat: str, fight: Happening | None = None) -> list[Grant]:
        if stat == "damage dealt" and thing.sort == PLAYER:
            stat = SPELL_DAMAGE
        may_stand = stat in self.position.card_set.standing or self.records.rewritten
        if not (may_stand or thing.id in self.records.marks) or len(self._asking) >= _DEEPEST:
            return []
        return super().grants(thing, stat, fight)

    def damage_to(self, blow: Happening, *, is_real: bool = True) -> tuple[int, list[Modifier]]:
        """After the usual steps come a touch that is enough, and a Spil that does not drop."""
        assert blow.target is not None
        if blow.actor and blow.amount and (reason := self.reason_for(blow.actor, HARMLESS, blow)):
            return 0, [Modifier(-blow.amount, reason)]
        (amount, steps), card = super().damage_to(blow, is_real=is_real), self.card_of(blow.target)
        left = self.position.left(card) if card and blow.target.sort == PIECE else 0
        for thing, trait in ((blow.actor, DEATHTOUCH), (blow.target, INDESTRUCTIBLE)):
            for grant in self.grants(thing, trait, blow) if thing and amount and left > 0 else ():
                if change := (max(amount, left) if trait == DEATHTOUCH else min(amount, left - 1)) - amount:
                    amount += change
                    steps.append(Modifier(change, grant.reason))
                    if is_real:
                        self.spend(grant)
        return amount, steps

    def grants_to(self, unit: Unit, stat: str) -> list[Grant]:
        """As it stands now, in the fight that it is part of, if any."""
        if stat not in self.position.card_set.standing and str(unit.id) not in self.records.marks:
            return []
        return self.grants(self.thing_of(unit), stat, self._fight_of(unit))

    def stat(self, thing: Thing, name: str) -> int:
        position, card = self.position, self.card_of(thing)
        if name == "level" and thing.sort in (PLAYER, A_HERO):
            return self.state.side(thing.seat).level
        if card is None:
            is_known = position.play.cards.get(thing.name) or thing.name in position.cards
            return _printed_stat(position.cards[thing.name], name) if is_known else 0
        if name == "damage":
            return max(0, card.damage)
        if name in ("life", "shield life"):
            return position.left(card)
        if name in ("cost", "level") or isinstance(card, Stack):
            return _printed_stat(position.cards[card.name], name)
        if name != POWER:
            return position.keywords(card).get(name, 0) if name in KEYWORDS else self.total(thing, name)
        # Of a Spil that is dropping with no Power left, a text can only mean what is printed.
        return position.power(card) or (0 if card.is_hero else position.front(card).power)

    def discounts(self, seat: int, card: CardFacts) -> list[Grant]:
        """Those that playing it would use up."""
        sorts = [
            f"{kind} {sort}".strip() for kind in ("", *card.traits.title().split()) for sort in (card.kind, "Spell")
        ]
        return [grant for sort in sorts for grant in self.grants(self.player(seat), f"{DISCOUNT} {sort}")]

    def price_change(self, seat: int, card: CardFacts) -> int:
        """How much more a Spell in the hand costs. A Spil counts both as a Spil and as a Spell."""
        spell = Thing("played", card.name, seat, "", A_SPELL, self._kinds(card.name))
        change = self.total(spell, PRICE) - sum(grant.amount for grant in self.discounts(seat, card))
        change += self.own(seat, card, OWN_PRICE)
        return change + self.total(replace(spell, sort=PIECE), PRICE) if card.kind == SPIL else change

    def own(self, seat: int, card: CardFacts, trait: str) -> int:
        """What a card's text says of the playing of that card."""
        scope, total = Scope(self, self.text_in_hand(seat, card), self.fight()), 0
        for ability in card.faces[0].reading.abilities:
            for step in ability.steps:
                if step.what == trait and scope.holds((*ability.conditions, *step.conditions), scope.text.this):
                    total += scope.amount(step.amount, scope.text.this)
        return total

    def text_in_hand(self, seat: int, card: CardFacts) -> Text:
        spil = Thing("played", card.name, seat, "", PIECE, self._kinds(card.name)) if card.kind == SPIL else None
        return Text(card.faces[0].words, card.name, card.kind, seat, spil)

    def can_be_cancelled(self, act: Act) -> bool:
        is_sure = self.own(act.seat, self.position.cards[act.name], OWN_SURENESS)
        return not (is_sure or self.total(self.spell_of(act), UNCANCELLABLE))

    def can_pay(self, verb: str, thing: Thing, amount: int) -> bool:
        if verb == SYNC:
            return (card := self.turnable(thing)) is not None and not card.synced
        if verb == "lose_life":
            return self.stat(thing, "life") >= amount
        if verb == "discard" or (verb in _FROM_THE_HAND and self.play.setup.edition >= 5):
            return self._hand(thing.seat) >= amount
        if verb.startswith("pay"):
            vaz = [*self.position.ready_vaz(thing.seat), *self.state.side(thing.seat).spare_vaz]
            return cost_of(verb, amount).is_met_by(vaz)
        return verb != "mill" or self.state.side(thing.seat).deck >= amount

    def purse(self, bill: Bill) -> tuple[str, str]:
        if bill.verb == "lose_life" and (card := self.card_of(bill.thing)):
            return self.thing_of(card).id, "life"
        return (bill.thing.id, "hand") if bill.verb in _FROM_THE_HAND else super().purse(bill)

    def can_pay_together(self, text: Text, bills: Sequence[Bill]) -> bool:
        """V12: VAZ of one colour pays for any, and a Skill that is Synced as a cost gives none."""
        if not (owed := [(bill.verb, bill.amount) for bill in bills if bill.verb.startswith("pay")]):
            return True
        synced = [bill.thing for bill in bills if bill.verb == SYNC and bill.thing.sort == A_SKILL]
        lost = Counter(self.position.colour_of(skill.seat, _place_of(skill)) for skill in synced)
        ready = Counter(self.position.ready_vaz(text.seat)) - lost
        return cost_of_all(owed).is_met_by([*ready.elements(), *self.state.side(text.seat).spare_vaz])

    def place_in_paying(self, cost: Step) -> int:
        """Else the only Red could go as VAZ of any colour, and leave none for the cost that names it."""
        return -1 if cost.verb.startswith("pay ") else super().place_in_paying(cost)

    # States

    def is_in_state(self, thing: Thing, state: str) -> bool:
        card, assault = self.card_of(thing), self.state.assault
        if state in ("synced", "ready"):
            return (turned := self.turnable(thing)) is not None and turned.synced == (state == "synced")
        if state == "fallen" and isinstance(card, Unit) and not card.is_hero and self.play.setup.edition >= 4:
            return card in self._dropping()
        if state == "fallen":
            return card is None or self.position.left(card) <= 0
        if state == "this turn":
            return thing.id.endswith(f".{self.state.turn}")
        if state in KEYWORDS:
            return self.stat(thing, state) > 0
        if card is None or state == "in play":
            return state == "in play"
        blocks = assault is not None and isinstance(card, Unit) and card.id in assault.blockers
        states = {
            "wounded": card.damage > 0,
            "unhurt": card.damage <= 0,
            "in attack": thing.id == str(self.state.attacker),
            "under attack": blocks or (assault is not None and self.state.find(assault.target) is card),
            "blocking": blocks,
            "fighting": blocks or thing.id == str(self.state.attacker),
            "half": self.position.left(card) * 2 <= self.position.front(card).life,
            "brought": isinstance(card, Unit) and card.id in self.state.brought,
            "new": isinstance(card, Unit) and card.arrived_on == self.state.turn,
            "attacked": isinstance(card, Unit) and card.attacked_on == self.state.turn,
            "veteran": isinstance(card, Unit) and card.attacked_on > 0,
            "shifted": isinstance(card, Unit) and card.shifted_on == self.state.turn,
            "evolved": isinstance(card, Unit) and card.evolved,
        }
        return states[state]

    def distance(self, one: Thing, other: Thing) -> int | None:
        return self.position.ground.steps.get(one.spot, {}).get(other.spot)

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool:
        land = self.position.ground.land
        if relation == "attacks":
            fight = self.fight() or _NO_FIGHT
            return [each.id for each in (fight.actor, fight.target) if each] == [thing.id, anchor.id]
        if relation == "side of":
            return thing.seat == anchor.seat
        if relation == "land of":
            return self.position.ground.owner(thing.spot) == anchor.seat
        if relation == "same land":
            return thing.spot in land and land[thing.spot] == land.get(anchor.spot)
        return super().relates(thing, relation, anchor, most)

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        state, seat = self.state, text.seat
        if fact in ("portals lost", "portals broken"):
            return state.portals_lost(seat if fact == "portals lost" else other(seat))
        if fact in ("behind", "ahead"):
            lead = self.stat(self.player(seat), "life") - self.stat(self.player(other(seat)), "life")
            return lead < 0 if fact == "behind" else lead > 0
        if fact == "portals left":
            return sum(stack.left for stack in state.stacks.values() if stack.seat == seat)
        if fact == "lands held":
            return len({self.position.ground.land.get(it.spot) for it in self.things(PIECE) if it.seat == seat})
        if fact in ("shifted", "attacked"):
            unit = self.card_of(text.this) if text.this else None
            return isinstance(unit, Unit) and (unit.shifted_on if fact == "shifted" else unit.attacked_on) == state.turn
        return state.active == seat

    # The attack under way

    def blow(self, striker: Unit, victim: Unit | Stack, amount: int = 0) -> Happening:
        """Only the attacker's blows are an attack. Those in return are part of the fight."""
        tags = ATTACK_TAGS if striker.seat == self.state.active else RETURN_TAGS
        return Happening("attack", self.thing_of(striker), self.thing_of(victim), tags, amount)

    def fight(self) -> Happening | None:
        if (assault := self.state.assault) is None:
            return None
        return self._between(assault, self.state.find(assault.target))

    def _between(self, assault: Assault, defender: Unit | Stack | None) -> Happening:
        attacker = self.state.unit(assault.attacker)
        target = self.thing_of(defender) if defender and defender.name else None
        return Happening("attack", self.thing_of(attacker) if attacker else None, target, ATTACK_TAGS)

    def _fight_of(self, unit: Unit) -> Happening:
        """A blocked attacker's opponent is its first blocker."""
        if (assault := self.state.assault) is None:
            return _NO_FIGHT
        defenders = [self.state.find(key) for key in [*map(str, assault.blockers)] or [assault.target]]
        if unit.id == assault.attacker:
            return self._between(assault, next(filter(None, defenders), None))
        return self._between(assault, unit) if any(each is unit for each in defenders) else _NO_FIGHT


def _place_of(skill: Thing) -> int:
    return int(skill.id.rpartition(".")[2])


def hexes(cells: Sequence[str]) -> list[Thing]:
    return [Thing(cell, cell, 0, cell, SPACE) for cell in cells]


def _printed_stat(card: CardFacts, name: str) -> int:
    front = card.faces[0]
    return {POWER: front.power, "cost": card.cost.total, PRICE: card.cost.total, "level": card.level}.get(
        name, front.keywords.get(name, 0)
    )
