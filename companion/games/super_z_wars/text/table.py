"""The ledgers and the horde as card text sees them.

Copies of a Zombie are numbered as they come, and the newest is the one that is fought or picked.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.firsts import Watched
from companion.engine.abilities.records import Due, Happening, Text, Thing
from companion.engine.abilities.world import World
from companion.engine.dice import Faces
from companion.engine.events import Modifier, total
from companion.engine.language.meaning import PIECE, PLAYER, Ability

from ..cards import POWER, TRAIT, ZOMBIE, rules_text
from ..state import Fight, Play, State, add, box_for, cards_in, is_decided
from . import holding_over, measures, mechanics, outcomes, terms, verbs
from .lexicon import LANGUAGE
from .terms import HELD, ON_POWER, REACTION

_ON_DICE = {verb.name for verb in verbs.DICE_VERBS}
_DORMANT = (terms.NEXT_FIGHT, terms.NEXT_ATTACK_TODAY, terms.COMING_TURN)
_SILENCES = {ZOMBIE: outcomes.NO_TEXT.name, TRAIT: outcomes.NO_TRAIT.name}


def discard_key(seat: int, key: str) -> str:
    return f"p{seat} discarded {key}"


class City(World[State]):
    language, rule, result_noun = LANGUAGE, "S7", "total"

    def __init__(self, play: Play, fight: Fight | None = None) -> None:
        """`fight` is one that is only being thought of. Without it, the one under way counts."""
        super().__init__(play)
        self.box, self.state = box_for(play), play.state
        self._take_up(fight or play.state.fight)

    def _take_up(self, bout: Fight | None) -> None:
        self.bout, self.attacker = bout, self.player(self.state.active)
        self.defence = self.side_against(bout) if bout else []
        """The player who is attacked, or the Zombies, strongest first."""

    def side_against(self, fight: Fight) -> list[Thing]:
        if fight.defender:
            return [self.player(fight.defender)]
        keys = fight.zombies
        return [self.zombie(key, older=keys[:at].count(key)) for at, key in enumerate(keys)]

    # Things

    def seats(self) -> Sequence[int]:
        return [ledger.seat for ledger in self.state.playing()]

    def player(self, seat: int) -> Thing:
        return Thing(f"p{seat}", self.play.player(seat), seat, f"p{seat}", PLAYER)

    def zombie(self, key: str, older: int = 0) -> Thing:
        name = self.box.known[key].name
        return Thing(f"{self.state.horde.get(key, 0) - older} {key}", name, 0, name)

    def things(self, sort: str) -> Sequence[Thing]:
        zombies = [self.zombie(key, older) for key, copies in self.state.horde.items() for older in range(copies)]
        return zombies if sort == PIECE else [*self.every(PLAYER), *zombies]

    def key_of(self, zombie: Thing) -> str:
        return zombie.id.partition(" ")[2]

    def is_fought(self, thing: Thing) -> bool:
        if self.bout is None or thing.sort != PIECE:
            return False
        return self.key_of(thing) in (self.bout.waiting if is_decided(self.state) else self.bout.group)

    def by_hand_things(self) -> Sequence[Thing]:
        return [thing for thing in map(self.zombie, self.state.horde) if not self.is_fought(thing)]

    # Texts

    def text(self, key: str, this: Thing, number: int = 0) -> Text:
        """A Zombie speaks to the player whose turn it is."""
        card, seat = self.box.known[key], this.seat or self.state.active
        return Text(rules_text(card), card.name, self.box.plays[key].role, seat, this, f"{this.id}/{number}")

    def texts(self) -> Sequence[Text]:
        return [*self._on_the_table(), *self._declared()] if self.box.has_words else ()

    def _on_the_table(self) -> Iterator[Text]:
        plays = self.box.plays
        for zombie in self.things(PIECE):
            if plays[key := self.key_of(zombie)].role:
                yield self.text(key, zombie)
        for ledger in self.state.playing():
            for key, copies in ledger.cards.items():
                if plays[key].role == HELD:
                    yield from (self.text(key, self.player(ledger.seat), number) for number in range(copies))
                elif plays[key].role and self._waits(text := self.text(key, self.player(ledger.seat))):
                    yield text

    def _waits(self, text: Text) -> bool:
        """Whether a card in the hand is brought up at a moment of its own."""
        reading = self.reading(text)
        is_by_hand = text.role == ON_POWER and not reading.abilities and all(each.triggers for each in reading.by_hand)
        return text.role == REACTION or is_by_hand

    def _declared(self) -> Iterator[Text]:
        for number, (seat, key) in enumerate(self.bout.declared if self.bout else ()):
            if self.box.plays[key].role in (ON_POWER, terms.ON_MOVE):
                yield self.text(key, self.player(seat), number)

    # Questions

    def fight(self) -> Happening | None:
        return self.against(self.defence[0]) if self.defence else None

    def against(self, target: Thing | None) -> Happening:
        return Happening("attack", self.attacker, target, ("attack",))

    def faces(self, thing: Thing) -> Faces:
        if self.bout is None:
            return ()
        if thing.id == self.attacker.id:
            return self.bout.attack_faces
        return self.bout.defence_faces if thing in self.defence else ()

    def stat(self, thing: Thing, name: str) -> int:
        if name in terms.DICE_STATS:
            return measures.of_a_throw(self.faces(thing), name)
        if name == terms.FIGHTS_BEFORE:
            return self.stat(thing, terms.FIGHTS) - (thing == self.attacker and is_decided(self.state))
        if thing.sort == PLAYER and name in terms.TALLIES:
            return measures.tally(self.records, thing.seat, name)
        if thing.sort == PLAYER:
            return measures.of_a_ledger(self.play, self.state.ledger(thing.seat), name)
        card = self.box.known[self.key_of(thing)]
        if name == terms.STRENGTH:
            return card.number("strength") + total(self.strength_changes(thing))
        return card.number("tier") if name == terms.TIER else 0

    def strength_changes(self, zombie: Thing) -> list[Modifier]:
        """Bonuses come first, then doubling and halving. Strength is never less than 0."""
        fight = self.against(zombie) if zombie in self.defence else Happening("")
        strength, steps = self.box.known[self.key_of(zombie)].number("strength"), []
        for grant in self.grants(zombie, outcomes.UNPRINTED.name)[:1]:
            steps, strength = [Modifier(-strength, grant.reason)], 0
        for grant in self.grants(zombie, outcomes.SET_STRENGTH.name)[-1:]:
            steps, strength = [*steps, Modifier(grant.amount - strength, grant.reason)], grant.amount
        traits = (mechanics.DOUBLE_STRENGTH, mechanics.HALF_STRENGTH, mechanics.HALF_STRENGTH_UP, mechanics.NO_STRENGTH)
        for stat in filter(self.may_grant, (terms.STRENGTH, *(trait.name for trait in traits))):
            for grant in sorted(self.grants(zombie, stat, fight), key=lambda grant: grant.amount < 0):
                changes = {
                    mechanics.DOUBLE_STRENGTH.name: strength,
                    mechanics.HALF_STRENGTH.name: strength // 2 - strength,
                    mechanics.HALF_STRENGTH_UP.name: -(strength // 2),
                    mechanics.NO_STRENGTH.name: -strength,
                }
                if change := max(-strength, changes.get(stat, grant.amount)):
                    strength += change
                    steps.append(Modifier(change, grant.reason))
        return steps

    def is_in_state(self, thing: Thing, state: str) -> bool:
        attacks, defends = self.bout is not None and thing.id == self.attacker.id, thing in self.defence
        if state in terms.DICE_STATES:
            return measures.shows(self.faces(thing), state)
        if state in terms.LEADS:
            end, holding = terms.LEADS[state]
            numbers = [self.stat(each, holding) for each in self.every(PLAYER)]
            return thing.sort == PLAYER and self.stat(thing, holding) == (max if end == "most" else min)(numbers)
        return {
            terms.OWN_TURN: thing.seat == self.state.active,
            terms.IS_PLAYER: thing.sort == PLAYER,
            terms.GROUPED: defends and len(self.defence) > 1,
            terms.IN_FIGHT: attacks or defends,
            terms.IN_ATTACK: attacks,
            terms.IN_DEFENCE: defends,
        }[state]

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool:
        if relation in ("left", "right"):
            seats = [
                seat for seat in self.play.seats_after(anchor.seat) if seat in self.seats() and seat != anchor.seat
            ]
            return thing.seat in (seats[:1] if relation == "left" else seats[-1:])
        if anchor.id == self.attacker.id:
            return thing in (self.defence if relation == "fighting" else self.defence[:1])
        return anchor in self.defence and thing.id == self.attacker.id

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        """The only fact is the margin of the fight that has just been decided."""
        last = self.state.last_fight
        return abs(last[0].total - last[1].total) if last else 0

    def grants(self, thing: Thing, stat: str, fight: Happening | None = None) -> list[Grant]:
        if not (given := super().grants(thing, stat, fight)):
            return given
        found = [each for each in given if not self._is_dormant(each)]
        if stat in _SILENCES.values():
            return found
        return [each for each in found if not (each.text and self._silences(each.text))]

    def _is_dormant(self, grant: Grant) -> bool:
        until = grant.lasting.until if grant.lasting else ""
        # What waits for a fight counts in one that is only being thought of, so that the odds show it.
        is_thought_of = self.state.fight is None and until != terms.COMING_TURN
        is_for_later = until in _DORMANT or (until == terms.NEXT_ATTACK and self.play.setup.edition >= 4)
        return is_for_later and not is_thought_of

    def silencer(self, thing: Thing, key: str) -> str:
        """The card that makes a blank of this Zombie's text, or of this player's Trait."""
        trait = _SILENCES.get(self.box.kinds[key])
        return next((grant.reason for grant in self.in_the_fight(thing, trait)), "") if trait else ""

    def _silences(self, text: Text) -> str:
        return self.silencer(text.this, self.box.card(text.card).key) if text.this else ""

    def hindrance(self, text: Text, ability: Ability) -> str | None:
        card = self._silences(text)
        return f"{card} leaves {text.card} with no effect." if card else super().hindrance(text, ability)

    def tolls(self) -> list[tuple[str, Grant]]:
        """What the attacker must discard to fight these Zombies: each holding, with its number and its card."""
        names = [name for name in terms.PLAIN_HOLDINGS if self.may_grant(f"{outcomes.TOLL.name} {name}")]
        return [
            (name, grant)
            for name in names
            for zombie in self.defence
            for grant in self.grants(zombie, f"{outcomes.TOLL.name} {name}")
        ]

    def fixed_cards(self, player: Thing) -> set[str]:
        """The names of those that cannot be discarded."""
        return {grant.text.card for grant in self.grants(player, outcomes.FIXED.name) if grant.text}

    def may_grant(self, stat: str) -> bool:
        """False only where it is sure that nothing gives it."""
        return True

    def in_the_fight(self, thing: Thing, stat: str) -> list[Grant]:
        """What holds against any Zombie of a group holds once, against the group."""
        if not self.may_grant(stat):
            return []
        if thing.id != self.attacker.id:
            return self.grants(thing, stat, self.against(thing) if thing in self.defence else None)
        found: list[Grant] = []
        for target in self.defence or [None]:  # type: ignore[list-item]
            known = [_source(grant) for grant in found]
            found += [each for each in self.grants(thing, stat, self.against(target)) if _source(each) not in known]
        return found

    def on_the_side(self, side: Sequence[Thing], stat: str) -> list[Grant]:
        """A group makes one roll, so what several of its Zombies have from one text counts once."""
        found: list[Grant] = []
        for thing in side if self.may_grant(stat) else ():
            known = [_source(grant) for grant in found]
            found += [each for each in self.in_the_fight(thing, stat) if _source(each) not in known]
        return found

    def forbids_powers(self, seat: int, key: str) -> str:
        """The card that keeps a player from using this one, if any does."""
        bans = self.in_the_fight(self.player(seat), mechanics.NO_POWERS.name) if self.box.kinds[key] == POWER else []
        return bans[0].reason if bans else ""

    def can_pay(self, verb: str, thing: Thing, amount: int) -> bool:
        holding = verb.removeprefix(f"{verbs.PAY} ")
        if holding not in terms.HOLDINGS:
            return True
        if thing.sort == PLAYER and holding != terms.TOKENS and self.play.setup.edition >= 4:
            held = cards_in(self.play, self.state.ledger(thing.seat).cards, *terms.HOLDINGS[holding])
            fixed = self.fixed_cards(thing)
            amount += sum(copies for card, copies in held if card.name in fixed)
        return self.stat(thing, holding) >= amount

    def reaches(self, text: Text, ability: Ability, thing: Thing) -> bool:
        """What lasts for one fight is for its sides, and nothing takes a Zombie out of an undecided one."""
        is_anothers_power = text.role in (ON_POWER, REACTION) and thing.seat != text.seat
        if is_anothers_power and self.in_the_fight(thing, outcomes.POWER_PROOF.name):
            return False
        picks = [step for step in ability.steps if step.who and step.who.pick == "some"]
        if picks and all(step.until == terms.FIGHT or step.verb in _ON_DICE for step in picks):
            return self.is_in_state(thing, terms.IN_FIGHT)
        takes_out = any(step.verb == verb.name for step in ability.steps for verb in verbs.HORDE_VERBS)
        return not (takes_out and self.is_fought(thing))

    # Telling

    def watched(self) -> Watched:
        return self.box.watched

    def happened(
        self,
        event: str,
        actor: Thing | None = None,
        target: Thing | None = None,
        tags: Sequence[str] = (),
        amount: int = 0,
    ) -> None:
        due, held = self.records.due, self.records.held
        starts = len(due), len(held)
        super().happened(event, actor, target, tags, amount)
        for queue, start in zip((due, held), starts, strict=True):
            queue[start:] = [each for each in queue[start:] if not self._is_forbidden(each)]

    def announce(self, event: str, pairs: Sequence[tuple[Thing, Thing]], told: int = 0) -> None:
        """One event of a fight, between each actor and target. It sets each text off once, however large the group.

        The first `told` pairs have been announced before.
        """
        records, seen = self.records, set[tuple[Text, int, bool]]()
        for at, (actor, target) in enumerate(pairs):
            before = len(records.due), len(records.held)
            self.happened(event, actor, target, ("attack",) if event == terms.ATTACKS else ())
            for queue, start in zip((records.due, records.held), before, strict=True):
                fresh = [due for due in queue[start:] if (due.text, due.number, due.by_hand) not in seen]
                seen |= {(due.text, due.number, due.by_hand) for due in fresh}
                queue[start:] = [due for due in fresh if at >= told]

    def _is_forbidden(self, due: Due) -> bool:
        if due.text.role == REACTION:
            return bool(self.forbids_powers(due.text.seat, self.box.card(due.text.card).key))
        return bool(self._silences(due.text))

    def announce_of_card(self, event: str, seat: int, key: str) -> None:
        """Something that happens to the last copy of a card in a ledger, which no other card hears of."""
        before, player = len(self.records.due), self.player(seat)
        own = self.text(key, player, self.state.ledger(seat).cards.get(key, 0) - 1)
        self.happened(event, player)
        self.records.due[before:] = [due for due in self.records.due[before:] if due.text == own]

    def announce_of_kind(self, event: str, seat: int, key: str) -> None:
        for name, kinds in terms.PLAIN_HOLDINGS.items():
            if self.box.kinds[key] in kinds:
                self.happened(f"{event} {name}", self.player(seat))

    def announce_loss(self, seat: int, key: str) -> None:
        """Call it while the card is still in the ledger."""
        self.announce_of_card(terms.GOES, seat, key)
        self.announce_of_kind(terms.LOSES, seat, key)
        self.note_discard(seat, key)

    def note_discard(self, seat: int, key: str) -> None:
        for period in ("turn", "game"):
            add(self.records.uses.setdefault(period, {}), discard_key(seat, key), 1)

    def count_fight(self, *, won: bool) -> None:
        records, seat = self.records, self.attacker.seat
        for target in self.defence:
            self.remember(Happening(terms.HAS_ATTACKED, self.attacker, target, ("attack",)))
        for name in (terms.FIGHTS, terms.FIGHTS_WON if won else terms.FIGHTS_LOST):
            measures.count_up(records, seat, name)
        for each, has_won in ((seat, won), (self.defence[0].seat, not won)):
            if each:
                runs = (terms.WINS_IN_A_ROW, terms.LOSSES_IN_A_ROW)
                goes_on, ends = runs if has_won else reversed(runs)
                measures.count_up(records, each, goes_on)
                measures.set_tally(records, each, ends, 0)
                measures.count_up(records, each, terms.LOSSES, int(not has_won))

    def count_as_next_attack(self) -> None:
        """What is gained before the dice "for your next attack" is for this one."""
        for until in (terms.NEXT_ATTACK, terms.NEXT_ATTACK_TODAY):
            self._bring_forward(self.attacker.id, until, terms.FIGHT)
        for thing in (self.attacker, *self.defence):
            self._bring_forward(thing.id, terms.NEXT_FIGHT, terms.FIGHT)

    def _bring_forward(self, thing: str, until: str, now: str, seat: int | None = None) -> None:
        if until not in terms.NEXT:
            super()._bring_forward(thing, until, now, seat)
        elif marks := self.records.marks.get(thing):
            marks.boosts = [
                replace(it, until=now) if it.until == until and not it.is_waiting else it for it in marks.boosts
            ]

    def begin_turn(self, seat: int) -> None:
        self.expire(terms.NEXT_ATTACK_TODAY)
        super().begin_turn(seat)
        self._bring_forward(self.player(seat).id, terms.COMING_TURN, "turn")

    def end_round(self) -> None:
        self.happened(terms.ROUND_ENDS)
        self.expire(terms.ROUND)
        self.happened(terms.ROUND_STARTS)

    def end_turn(self) -> None:
        measures.set_tally(
            self.records, self.attacker.seat, terms.EARLIER_FIGHTS, self.stat(self.attacker, terms.FIGHTS)
        )
        self.happened("turn end", self.attacker)

    def uses_up(self, thing: Thing, trait: str) -> str:
        """Spends one of what the thing has of a trait. Gives the card that it had that from, if any."""
        for grant in self.grants(thing, trait)[:1]:
            self.spend(grant, 1)
            return grant.reason
        return ""

    def end_attack(self) -> None:
        super().end_attack()
        for until in (terms.RESULT, "fight", terms.KEPT):
            self.expire(until)
        holding_over.release(self.play)

    def leaves(self, zombie: Thing) -> None:
        """Call it before the horde is counted down. The newest copy takes over the number of the one that goes."""
        marks, newest = self.records.marks, self.zombie(self.key_of(zombie))
        self.forget(zombie)
        if newest.id in marks:
            marks[zombie.id] = marks.pop(newest.id)


def _source(grant: Grant) -> object:
    return grant.text, grant.ability, grant.lasting
