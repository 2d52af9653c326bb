"""The armies as printed text sees them. It answers questions, and `deeds` adds what changes things."""

from collections.abc import Sequence
from functools import lru_cache

from companion.engine.abilities.firsts import Watched
from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.world import World
from companion.engine.events import Modifier, total
from companion.engine.language.meaning import PIECE, PLAYER, SPACE, Ability, Trigger, Who
from companion.engine.language.reader import Language
from companion.engine.language.sense import every_step

from ..rules.front_line import in_front_line
from ..state import FRONT, PLACES, Copy, Fighter, State, steps_between
from .firsts import firsts_of, watched_in
from .lexicon import LANGUAGE
from .ruling import names_a_place
from .standing import PhraseModifiers
from .terms import (
    AILMENTS,
    ANYWHERE,
    FACES,
    FALLEN,
    FIGHTER,
    FRONT_LINE,
    GAP,
    IN_THE_REAR,
    LINGERS,
    RANGED_MARK,
    RESERVE,
    SCHEDULES,
)

BY_ABILITY = ("ability",)


@lru_cache(maxsize=1024)
def _thing(card: Copy, seat: int, place: str, race: str) -> Thing:
    return Thing(str(card.serial), card.name, seat, f"p{seat} {place}", kinds=race)


@lru_cache(maxsize=1024)
def _text(words: str, thing: Thing) -> Text:
    return Text(words, thing.name, FIGHTER, thing.seat, thing)


def thing_of(fighter: Fighter) -> Thing:
    return _thing(fighter.card, fighter.seat, fighter.place, fighter.race)


def text_of(fighter: Fighter) -> Text:
    return _text(fighter.printed or "", thing_of(fighter))


@lru_cache(maxsize=16)
def _givers(reader: Language, lessons: tuple[tuple[str, str], ...], *fighters: Fighter) -> dict[str, list[Fighter]]:
    """By the stat or trait that their printed text gives at all times. Only a lesson changes a fighter's text."""
    by_stat: dict[str, list[Fighter]] = {}
    for fighter in fighters:
        if fighter.printed:
            for stat in reader.read_taught(fighter.printed, fighter.name, FIGHTER, *lessons).standing:
                by_stat.setdefault(stat, []).append(fighter)
    return by_stat


def is_lingering(text: Text) -> bool:
    """Whether it is poison or the like. A fighter can have several of those, so they alone need a key."""
    return bool(text.key)


def place_of(thing: Thing) -> str:
    return thing.spot.partition(" ")[2]


def attack_by(attacker: Fighter, target: Fighter) -> Happening:
    tags = ("attack", "ranged" if attacker.is_ranged else "melee")
    return Happening("attack", thing_of(attacker), thing_of(target), tags)


def aim_by(user: Fighter, target: Fighter) -> Happening:
    return Happening("aim", thing_of(user), thing_of(target), BY_ABILITY)


class Battlefield(World[State]):
    language, rule = LANGUAGE, "Z17"

    def fighters(self) -> list[Fighter]:
        return [each for army in self.play.state.armies if not army.conceded for each in army.fighters]

    def fighter(self, thing: Thing | None) -> Fighter | None:
        """None once it has left play."""
        if thing is None or thing.sort != PIECE:
            return None
        return next((each for each in self.play.state.army(thing.seat).fighters if thing_of(each).id == thing.id), None)

    def seats(self) -> Sequence[int]:
        """An army that has just lost its last fighter is among them, as that fighter's text may bring it back."""
        return [army.seat for army in self.play.state.armies if not army.conceded]

    def things(self, sort: str) -> Sequence[Thing]:
        state = self.play.state
        roll, _, face = sort.rpartition(" ")
        if face in FACES:
            thrown = [at for at, each in enumerate(self._faces(roll)) if each == FACES[face]]
            return [Thing(f"die {at}", sort, state.active, sort=sort) for at in thrown]
        if sort in (RESERVE, GAP):
            sizes = {
                army.seat: len(army.reserves) if sort == RESERVE else len(PLACES) - len(army.fighters)
                for army in state.armies
            }
            return [
                Thing(f"{sort} {seat} {at}", sort, seat, sort=sort)
                for seat, size in sizes.items()
                for at in range(size)
            ]
        if sort == FALLEN:
            return [self._fallen(army.seat, card) for army in state.armies for card in army.defeated]
        return [thing_of(each) for each in self.fighters()] if sort == PIECE else []

    def _faces(self, roll: str) -> tuple[int, ...]:
        state = self.play.state
        return state.rolls.get(roll, ()) if roll else state.thrown

    def _fallen(self, seat: int, copy: Copy) -> Thing:
        card = self.play.cards.get(copy.name)
        return Thing(str(copy.serial), copy.name, seat, sort=FALLEN, kinds=card.text("race") if card else "")

    def texts(self) -> Sequence[Text]:
        printed = [text_of(each) for each in self.fighters() if each.printed]
        return printed + self._lingering() if self.records.marks else printed

    def texts_giving(self, thing: Thing, stat: str) -> Sequence[Text]:
        state = self.play.state
        givers = _givers(self.reader, tuple(self.records.rewritten.items()), *state.everyone()).get(stat)
        return [text_of(each) for each in givers if not state.army(each.seat).conceded] if givers else ()

    def _lingering(self) -> list[Text]:
        """Damage that comes later is played as a text of the fighter that it has been left on."""
        texts = []
        for thing in map(thing_of, self.fighters()):
            boosts = marks.boosts if (marks := self.records.marks.get(thing.id)) else []
            for at, boost in enumerate(boosts):
                if boost.stat.startswith(LINGERS):
                    named = [each.stat for each in boosts if each.stat in AILMENTS and each.source == boost.source]
                    when = SCHEDULES[boost.stat.removeprefix(f"{LINGERS} ")]
                    condition = f"if this is {named[0]}, " if named else ""
                    words = f"{when}, {condition}this takes {boost.amount} damage."
                    texts.append(Text(words, boost.source, FIGHTER, thing.seat, thing, f"{thing.id}/{at}"))
        return texts

    def watched(self) -> Watched:
        return watched_in(self.play.cards) if self.play.setup.edition >= 5 else set()

    def firsts_of(self, ability: Ability) -> Sequence[Trigger]:
        return firsts_of(ability)

    def begin_turn(self, seat: int) -> None:
        """Z5: the gaps have been filled by now, and that was part of this turn."""
        past = self.records.past.get("turn", [])
        super().begin_turn(seat)
        if past:
            self.records.past["turn"] = past + self.records.past.get("turn", [])

    def fight(self) -> Happening | None:
        return self.play.state.fight

    def has(self, fighter: Fighter, trait: str, fight: Happening | None = None) -> str:
        """The card that gives it a ban or a permission, or nothing."""
        return self.reason_for(thing_of(fighter), trait, fight)

    def stat(self, thing: Thing, name: str) -> int:
        fighter = self.fighter(thing)
        if fighter is None:
            # Last words may count the attack or the block that the card shows.
            card = self.play.cards.get(thing.name)
            return card.number(name) if card and name in ("attack", "block") else 0
        if name == "life":
            return fighter.health
        if name == "wounds":
            return fighter.wounds
        if name == "kills":
            return self.tally(thing, name, "game")
        base = {"attack": fighter.attack, "block": fighter.block, "move": 1, "ranged": int(fighter.ranged)}.get(name, 0)
        by_phrases = PhraseModifiers(self.play).of(fighter, name)
        value = base + total(by_phrases) + self.total(thing, name)
        return value + total(self.scaling(thing, name, value))

    def scaling(self, thing: Thing, stat: str, value: int, fight: Happening | None = None) -> list[Modifier]:
        """Doubling, halving and the loss of all block, which come after the bonuses."""
        changes = []
        for trait, halves in ((f"doubled {stat}", 4), (f"halved {stat}", 1), (f"no {stat}", 0)):
            if stat in ("attack", "block") and value > 0 and (reason := self.reason_for(thing, trait, fight)):
                changes.append(Modifier(value * halves // 2 - value, reason))
                value += changes[-1].amount
        return changes

    def least_damage(self, attacker: Fighter) -> tuple[int, str]:
        """What its attacks deal whatever the dice and the block, and the card that says so."""
        grants = self.grants(thing_of(attacker), "least damage")
        return max(((each.amount, each.reason) for each in grants), default=(0, ""))

    def is_in_state(self, thing: Thing, state: str) -> bool:
        fighter = self.fighter(thing)
        if state in (FRONT_LINE, IN_THE_REAR):
            is_in_front = in_front_line(self.play, fighter) if fighter else place_of(thing) in FRONT
            return is_in_front == (state == FRONT_LINE)
        deed, _, per = state.partition(" this ")
        if per:
            return self.tally(thing, deed, per) > 0
        if state in AILMENTS:
            return bool(self.reason_for(thing, state)) and not self.reason_for(thing, f"proof against {state}")
        if fighter is None:
            card = self.play.cards.get(thing.name)
            return card is not None and state == ("ranged" if card.values["ranged"] else "melee")
        return {
            "wounded": fighter.wounds > 0,
            "unhurt": fighter.wounds <= 0,
            "half": fighter.health * 2 <= fighter.most_health,
            "under half": fighter.health * 2 < fighter.most_health,
            "over half": fighter.health * 2 > fighter.most_health,
            "front row": fighter.place in FRONT,
            "rear row": fighter.place not in FRONT,
            "centre": fighter.place[1] == "2",
            "flank": fighter.place[1] != "2",
            "alone": [each.place[0] for each in self.play.state.army(thing.seat).fighters].count(fighter.place[0]) == 1,
            "exhausted": fighter.exhausted,
            "ready": not fighter.exhausted,
            "ranged": fighter.is_ranged,
            "melee": not fighter.is_ranged,
            ANYWHERE: True,
        }[state]

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool:
        here, there = place_of(thing), place_of(anchor)
        if relation == "facing":
            return thing.seat != anchor.seat and here[1:] == there[1:] and self.is_in_state(thing, FRONT_LINE)
        if thing.seat != anchor.seat or not (here and there):
            return False
        steps, is_in_column = steps_between(here, there), here[1] == there[1]
        return {
            "adjacent": steps == 1,
            "within": steps <= (most or 0),
            "behind": is_in_column and there in FRONT and here not in FRONT,
            "before": is_in_column and here in FRONT and there not in FRONT,
            "row": here[0] == there[0],
            "column": is_in_column,
            "side": steps == 1 and not is_in_column,
        }[relation]

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        state = self.play.state
        army = state.army(text.seat)
        match fact:
            case "reserves":
                return len(army.reserves)
            case "last":
                return len(army.fighters) == 1
            case "outnumbered":
                return any(len(foe.fighters) > len(army.fighters) for foe in state.foes_of(text.seat))
            case "total" | "attack total" | "defence total":
                return sum(self._faces(fact.removesuffix("total").strip()))
            case "hit":
                return self.tally(text.this, fact, "round") if text.this else 0
            case "their turn":
                return state.active != text.seat
            case "their reserves":
                return min((len(foe.reserves) for foe in state.foes_of(text.seat)), default=0)
            case "round":
                return state.round
            case "first round":
                return state.round == 1
            case "first action":
                taken = self.tally(self.player(text.seat), "actions", "turn")
                return state.active == text.seat and taken == (0 if state.stage == "action" else 1)
            case "last ready":
                return all(each.exhausted or thing_of(each) == text.this for each in army.fighters)
        if " fallen this " in fact:
            side, *_, per = fact.split()
            seats = [seat for seat in self.seats() if (seat == text.seat) == (side == "own")]
            return any(self.tally(self.player(seat), "fallen", per) for seat in seats)
        return state.active == text.seat

    def tally(self, thing: Thing, deed: str, per: str) -> int:
        """How often it has done something in this turn or this round."""
        return self.records.uses.get(per, {}).get(f"{thing.id}/{deed}", 0)

    def set_tally(self, thing: Thing, deed: str, times: int) -> None:
        for per in ("turn", "round"):
            self.records.uses.setdefault(per, {})[f"{thing.id}/{deed}"] = times

    def note(self, thing: Thing, deed: str, periods: Sequence[str] = ("turn", "round")) -> None:
        for per in periods:
            self.records.uses.setdefault(per, {})[f"{thing.id}/{deed}"] = self.tally(thing, deed, per) + 1

    def candidates(self, scope: Scope, ability: Ability, who: Who) -> list[Thing]:
        things, this = super().candidates(scope, ability, who), scope.text.this
        if who.pick == "this":
            return things
        if who.sort == PLAYER:
            return [
                each for each in things if each.seat == scope.text.seat or not self.play.state.army(each.seat).is_out
            ]
        if who.pick in ("some", "all") and who.sort == PIECE and not who.side and not self._reaches_far(ability, who):
            # Z16. For foes alone it is in the ability's own words, as `ruling` leaves them.
            things = [each for each in things if each.seat == scope.text.seat or self.is_in_state(each, FRONT_LINE)]
        if who.pick == "some" and any(step.verb == "strike" and step.who == who for step in every_step(ability.steps)):
            user, is_far = self.fighter(this), self._reaches_far(ability, who)
            foes = [foe for each in things if (foe := self.fighter(each))]
            things = [thing_of(foe) for foe in self.open_to(user, foes, is_far=is_far)] if user else []
        aims = {thing: Happening("aim", this, thing, BY_ABILITY) for thing in things}
        return [thing for thing, aim in aims.items() if not self.reason_for(thing, "unaffected", aim)]

    @staticmethod
    def _reaches_far(ability: Ability, who: Who) -> bool:
        pulls = any(step.verb == "pull" for step in ability.steps)
        return RANGED_MARK in ability.marks or names_a_place(who) or pulls

    def open_to(self, attacker: Fighter, foes: Sequence[Fighter], *, is_far: bool = False) -> list[Fighter]:
        """Those that an attack can be on: in its reach and under no ban, and only those that demand it if any do."""
        is_far = is_far or attacker.is_ranged or bool(self.has(attacker, "reach"))
        foes = [foe for foe in foes if (is_far or in_front_line(self.play, foe)) and not self.ban(attacker, foe)]
        return [foe for foe in foes if self.has(foe, "taunt")] or foes

    def ban(self, attacker: Fighter, foe: Fighter) -> str:
        """What a text has against this attack, as a sentence."""
        fight = attack_by(attacker, foe)
        if reason := self.has(attacker, "cannot attack", fight):
            return f"{attacker.name} cannot attack {foe.name} ({reason})."
        if reason := self.has(foe, "cannot be attacked", fight) or self.has(foe, "cannot be targeted", fight):
            return f"{foe.name} cannot be attacked by {attacker.name} ({reason})."
        return ""

    def can_pay(self, verb: str, thing: Thing, amount: int) -> bool:
        fighter = self.fighter(thing)
        if fighter is None:
            return False
        return not fighter.exhausted if verb == "exhaust" else verb != "lose_life" or fighter.health >= amount

    def by_hand_spaces(self, thing: Thing) -> Sequence[Thing]:
        spots = [f"p{thing.seat} {place}" for place in PLACES if place != place_of(thing)]
        return [Thing(spot, spot, thing.seat, spot, SPACE) for spot in spots]

    def refresh(self) -> None:
        """Writes onto the fighters what texts make of their health and their ranged mark, which every rule reads."""
        for fighter in self.fighters():
            thing = thing_of(fighter)
            fighter.more_health = max(1 - fighter.full_health, self.total(thing, "life"))
            fighter.wounds = min(fighter.wounds, fighter.most_health)
            fighter.more_range = self.total(thing, "ranged")
