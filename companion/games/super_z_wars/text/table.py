"""The ledgers and the horde as card text sees them.

Copies of a Zombie are numbered as they come, and the newest is the one that is fought or picked.
"""

from collections.abc import Iterator, Sequence
from copy import copy

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.records import Due, Happening, Text, Thing
from companion.engine.abilities.world import World
from companion.engine.dice import Faces
from companion.engine.events import Modifier, total
from companion.engine.language.meaning import PIECE, PLAYER, THIS, YOU, Ability

from ..cards import POWER, rules_text
from ..state import Fight, Play, State, box_for, count_of, is_decided
from . import mechanics, terms
from .lexicon import LANGUAGE
from .terms import HELD, ON_POWER, REACTION

_ON_DICE = {verb.name for verb in mechanics.DICE_VERBS}
_Standing = dict[tuple[str, str], list[Text]]
"""The texts that give a stat, by that stat and the id of the one thing that they give it to, if there is just one."""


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
        if name == terms.DICE_SUM:
            return sum(self.faces(thing))
        if name in terms.FACES:
            return self.faces(thing).count(terms.FACES[name])
        if thing.sort == PLAYER:
            ledger = self.state.ledger(thing.seat)
            if name in (terms.FIGHTS, terms.FIGHTS_WON):
                return self.records.uses.get("turn", {}).get(name, 0) if thing.seat == self.state.active else 0
            if name in (terms.TIER, terms.TOKENS):
                return ledger.tier if name == terms.TIER else ledger.tokens
            return count_of(self.play, ledger, *terms.HOLDINGS[name]) if name in terms.HOLDINGS else 0
        card = self.box.known[self.key_of(thing)]
        if name == terms.STRENGTH:
            return card.number("strength") + total(self.strength_changes(thing))
        return card.number("tier") if name == terms.TIER else 0

    def strength_changes(self, zombie: Thing) -> list[Modifier]:
        """Bonuses come first, then doubling and halving. Strength is never less than 0."""
        fight = self.against(zombie) if zombie in self.defence else Happening("")
        strength, steps = self.box.known[self.key_of(zombie)].number("strength"), []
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
        match state:
            case terms.DOUBLES:
                return len(set(self.faces(thing))) < len(self.faces(thing))
            case terms.MOST_TOKENS | terms.FEWEST_TOKENS:
                end = max if state == terms.MOST_TOKENS else min
                tokens = [ledger.tokens for ledger in self.state.playing()]
                return thing.sort == PLAYER and self.stat(thing, terms.TOKENS) == end(tokens)
        return {
            terms.IS_PLAYER: thing.sort == PLAYER,
            terms.GROUPED: defends and len(self.defence) > 1,
            terms.IN_FIGHT: attacks or defends,
            terms.IN_ATTACK: attacks,
            terms.IN_DEFENCE: defends,
        }[state]

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool:
        if anchor.id == self.attacker.id:
            return thing in (self.defence if relation == "fighting" else self.defence[:1])
        return anchor in self.defence and thing.id == self.attacker.id

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        """The only fact is the margin of the fight that has just been decided."""
        last = self.state.last_fight
        return abs(last[0].total - last[1].total) if last else 0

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
        holding = verb.removeprefix(f"{mechanics.PAY} ")
        return holding not in terms.HOLDINGS or self.stat(thing, holding) >= amount

    def reaches(self, text: Text, ability: Ability, thing: Thing) -> bool:
        """What lasts for one fight is for its sides, and nothing takes a Zombie out of an undecided one."""
        picks = [step for step in ability.steps if step.who and step.who.pick == "some"]
        if picks and all(step.until == terms.FIGHT or step.verb in _ON_DICE for step in picks):
            return self.is_in_state(thing, terms.IN_FIGHT)
        takes_out = any(step.verb == verb.name for step in ability.steps for verb in mechanics.HORDE_VERBS)
        return not (takes_out and self.is_fought(thing))

    # Telling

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
                queue[start:] = [due for due in fresh if at >= told and not self._is_forbidden(due)]

    def _is_forbidden(self, due: Due) -> bool:
        return due.text.role == REACTION and bool(self.forbids_powers(due.text.seat, self.box.card(due.text.card).key))

    def count_fight(self, *, won: bool) -> None:
        counts = self.records.uses.setdefault("turn", {})
        for name in (terms.FIGHTS, terms.FIGHTS_WON) if won else (terms.FIGHTS,):
            counts[name] = counts.get(name, 0) + 1

    def count_as_next_attack(self) -> None:
        """What is gained before the dice "for your next attack" is for this one."""
        self._bring_forward(self.attacker.id, "next attack", terms.FIGHT)

    def end_attack(self) -> None:
        super().end_attack()
        for until in (terms.RESULT, "fight"):
            self.expire(until)

    def leaves(self, zombie: Thing) -> None:
        """Call it before the horde is counted down. The newest copy takes over the number of the one that goes."""
        marks, newest = self.records.marks, self.zombie(self.key_of(zombie))
        self.forget(zombie)
        if newest.id in marks:
            marks[zombie.id] = marks.pop(newest.id)


def _source(grant: Grant) -> object:
    return grant.text, grant.ability, grant.lasting


class StillCity(City):
    """For asking many questions at one moment, as the odds do. Nothing may change while it is in use."""

    def __init__(self, play: Play, fight: Fight | None = None) -> None:
        self._zombies: dict[tuple[str, int], Thing] = {}
        self._sorts: dict[str, Sequence[Thing]] = {}
        super().__init__(play, fight)
        self._on_table = list(self._on_the_table())
        self._standing_on_table = self._by_stat(self._on_table, {})
        self._lasting_stats = {boost.stat for marks in self.records.marks.values() for boost in marks.boosts}
        self._stats_on_table = self._lasting_stats | {stat for stat, _ in self._standing_on_table}
        self._take_declared()

    def at(self, fight: Fight | None) -> "StillCity":
        other = copy(self)
        other._take_up(fight)
        other._take_declared()
        return other

    def _take_declared(self) -> None:
        declared = list(self._declared())
        self._texts = self._on_table + declared
        self._standing_now = self._by_stat(declared, self._standing_on_table) if declared else self._standing_on_table
        self._stats = (
            self._stats_on_table | {stat for stat, _ in self._standing_now} if declared else self._stats_on_table
        )

    def may_grant(self, stat: str) -> bool:
        return stat in self._stats

    def _by_stat(self, texts: Sequence[Text], earlier: _Standing) -> _Standing:
        found = {key: list(entries) for key, entries in earlier.items()}
        for text in texts:
            for ability in self.reading(text).abilities:
                for step in ability.steps if ability.mode == "always" else ():
                    own = text.this.id if text.this and step.who == THIS else ""
                    found.setdefault((step.what, f"p{text.seat}" if step.who == YOU else own), []).append(text)
        return found

    def zombie(self, key: str, older: int = 0) -> Thing:
        if (key, older) not in self._zombies:
            self._zombies[key, older] = super().zombie(key, older)
        return self._zombies[key, older]

    def every(self, sort: str) -> Sequence[Thing]:
        if sort not in self._sorts:
            self._sorts[sort] = super().every(sort)
        return self._sorts[sort]

    def find(self, thing: Thing) -> Thing | None:
        return thing

    def texts(self) -> Sequence[Text]:
        return self._texts

    def grants(self, thing: Thing, stat: str, fight: Happening | None = None) -> list[Grant]:
        """Only the texts that could give this stat to this thing are looked through."""
        standing = self._standing_now
        texts = [*standing.get((stat, thing.id), ()), *standing.get((stat, ""), ())]
        if not (texts or stat in self._lasting_stats):
            return []
        everything, self._texts = self._texts, list({id(text): text for text in texts}.values())
        try:
            return super().grants(thing, stat, fight)
        finally:
            self._texts = everything
