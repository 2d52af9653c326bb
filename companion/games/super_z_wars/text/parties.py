"""Settles who is meant, which depends on the kind of card: a Zombie speaks to whoever attacks it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    IT,
    PIECE,
    PLAYER,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Condition,
    Step,
    Trigger,
    Who,
)
from companion.engine.language.nouns import ANYONE, FOES

from . import mechanics, outcomes, terms, verbs
from .phrases.parts import ITS, UNOWNED, fact
from .terms import FOUGHT, ON_ZOMBIE, RIVAL, ZOMBIE_RIVAL, state

M = TypeVar("M")
T = TypeVar("T")
WHO = "It is not clear who is meant. Write “you”, “the Super Zombie” or “another player”."
AGAINST_THIS = Condition("versus", THIS)
_THAT_ZOMBIE, _THAT_PLAYER = Who("that"), Who("that", PLAYER)


def mapped(meaning: M, kind: type[T], change: Callable[[T], T]) -> M:
    """A meaning with everything of one class changed, from the inside out."""
    value: Any = meaning
    if isinstance(value, tuple):
        value = tuple(mapped(each, kind, change) for each in value)
    elif isinstance(value, Struct):
        value = replace(value, **{name: mapped(getattr(value, name), kind, change) for name in value.__struct_fields__})
    return cast(M, change(value) if isinstance(value, kind) else value)


def with_parties(ability: Ability, role: str) -> Ability:
    ability = mapped(ability, Who, _as_opponents)
    ability = mapped(ability, Step, _with_described_player)
    if role == ON_ZOMBIE:
        return _OnZombie(ability).ability()
    return _OnPlayersCard(ability).ability()


def _with_described_player(step: Step) -> Step:
    """The player "with the most tokens" is each who is level on that, or one of them where a card is taken."""
    who = step.who
    if not (who and who.pick == "that" and who.sort == PLAYER and who.tests):
        return step
    is_one = any(step.verb == verb.name for verb in verbs.TAKING)
    return replace(step, who=replace(who, pick="some", side="foe") if is_one else replace(who, pick="all"))


def _as_opponents(who: Who) -> Who:
    return replace(who, other=False, side="foe") if who.sort == PLAYER and who.other else who


class _Parties:
    def __init__(self, written: Ability) -> None:
        self.written = written
        self.triggers = tuple(map(self.trigger, written.triggers))
        self.has_picked = False

    def trigger(self, trigger: Trigger) -> Trigger:
        raise NotImplementedError

    def who(self, who: Who) -> Who:
        raise NotImplementedError

    def aimed(self, step: Step) -> Step:
        raise NotImplementedError

    def ability(self) -> Ability:
        written = self.written
        conditions = mapped(written.conditions, Who, self.who)
        costs, steps = tuple(map(self.step, written.costs)), tuple(map(self.step, written.steps))
        return replace(written, triggers=self.triggers, conditions=conditions, costs=costs, steps=steps)

    def step(self, step: Step) -> Step:
        if step.options:
            return replace(step, options=tuple(tuple(map(self.step, way)) for way in step.options))
        if step.what == ITS:
            step = replace(step, what="", who=IT if step.who == SUBJECT else step.who)
        written, step = step.who, self.aimed(step)
        assert step.who is not None
        step = mapped(step, Who, self.who)
        if step.who == YOU:
            step = replace(step, conditions=mapped(step.conditions, Who, lambda who: YOU if who == SUBJECT else who))
        is_named = written not in (UNOWNED, SUBJECT) and step.who not in (YOU, THIS)
        self.has_picked = self.has_picked or is_named
        return step

    def party(self, sort: str) -> Who | None:
        """The one party of this sort that the trigger names, other than the card and its reader."""
        named = [
            party
            for trigger in self.triggers
            for party, who in ((ACTOR, trigger.actor), (TARGET, trigger.target))
            if who and who not in (YOU, THIS) and who.sort == sort
        ]
        return named[0] if len(named) == 1 else None


class _OnPlayersCard(_Parties):
    def trigger(self, trigger: Trigger) -> Trigger:
        actor, target = (YOU if who == THIS else who for who in (trigger.actor, trigger.target))
        if trigger.event == "enter" and target == YOU:
            return Trigger(terms.ARRIVES, YOU)
        if trigger.event not in terms.FIGHT_MOMENTS and actor == RIVAL:
            actor = FOES
        if trigger.event in terms.FIGHT_MOMENTS:
            # "If the Super Zombie wins" is about the one that you fight.
            if actor in (_THAT_ZOMBIE, IT, RIVAL) and not target:
                target = YOU
            elif target in (_THAT_ZOMBIE, IT, RIVAL) and not actor:
                actor = YOU
            actor, target = (None if who == RIVAL else Who() if who == IT else who for who in (actor, target))
        return replace(trigger, actor=actor, target=target)

    def aimed(self, step: Step) -> Step:
        if step.who == UNOWNED and step.what == mechanics.NO_MODIFIERS.name:
            raise Senseless("Say whose modifiers do not count.")
        if step.who == UNOWNED:
            return replace(step, who=ANYONE)
        if step.who == SUBJECT and step.what.startswith(mechanics.VOID.name):
            raise Senseless("Say whose cards give no bonus.")
        if step.who in (RIVAL, TARGET) and step.verb != BOOST and not self._is_in_a_fight(step):
            return step if self.has_picked else replace(step, who=replace(FOES, pick="some"))
        if step.who in (ACTOR, TARGET) and step.verb == BOOST and step.amount.number > 0 and step.what in _SUMS:
            raise Senseless(WHO)
        if step.who in (RIVAL, TARGET, ACTOR) and step.what == terms.ATTACK:
            return replace(step, what=terms.TOTAL)
        return replace(step, who=YOU) if step.who == SUBJECT else step

    def _is_in_a_fight(self, step: Step) -> bool:
        on_dice = any(step.verb == verb.name for verb in verbs.DICE_VERBS)
        return on_dice or any(trigger.event in terms.FIGHT_MOMENTS for trigger in self.triggers)

    def who(self, who: Who) -> Who:
        if self.has_picked or who.pick in ("all", "some", "chosen", "this", "subject"):
            return who
        if who == _THAT_PLAYER:
            return self.party(PLAYER) or _unclear()
        if who == ACTOR:
            return replace(RIVAL, tests=(*RIVAL.tests, state(terms.IN_ATTACK)))
        if party := self.party(PIECE):
            return party
        if who == TARGET:
            return self.party(PLAYER) or RIVAL
        if who == IT and (party := self.party(PLAYER)):
            return party
        if who.pick == "that" and set(who.tests) == {FOUGHT, state(terms.IN_DEFENCE)}:
            return ZOMBIE_RIVAL
        if who not in (IT, _THAT_ZOMBIE) or any(each.event not in _WHILE_IT_STANDS for each in self.triggers):
            _unclear()
        return ZOMBIE_RIVAL


_SUMS = (terms.TOTAL, terms.ATTACK, terms.DEFENCE, mechanics.MORE_DICE.name)
_WHILE_IT_STANDS = (terms.ATTACKS, terms.ROLLS, terms.WINS)


def _unclear() -> Who:
    raise Senseless(WHO)


class _OnZombie(_Parties):
    def trigger(self, trigger: Trigger) -> Trigger:
        actor, target = (
            YOU if who in (ACTOR, RIVAL) else THIS if who == IT else who for who in (trigger.actor, trigger.target)
        )
        if trigger.event == terms.ENDS:
            return replace(trigger, actor=YOU, target=THIS)
        if actor == target == THIS:
            # As in "when attacking this".
            actor = YOU
        if trigger.event in terms.FIGHT_MOMENTS:
            actor, target = actor or (THIS if target == YOU else None), target or (THIS if actor == YOU else None)
        if trigger.event == terms.ATTACKS and actor == THIS:
            raise Senseless("A Zombie never attacks.")
        return replace(trigger, actor=actor, target=target)

    def aimed(self, step: Step) -> Step:
        is_against_this = AGAINST_THIS in step.conditions or Condition("versus", IT) in step.conditions
        is_an_order = is_against_this or any(each.actor == each.target == THIS for each in self.written.triggers)
        is_for_players = step.what.startswith(_OF_PLAYERS) or step.verb in _DONE_BY_PLAYERS
        if step.who == SUBJECT and (is_an_order or is_for_players):
            step = replace(step, who=self.party(PLAYER) or YOU)
        elif step.who == THIS and step.what.startswith(mechanics.VOID.name):
            raise Senseless(WHO)
        elif step.who == SUBJECT and any(each.actor == YOU for each in self.triggers) and step.what != terms.STRENGTH:
            raise Senseless("Say whether the player is meant, or the Zombie.")
        is_general = step.who == ANYONE and (is_against_this or step.until == terms.FIGHT)
        is_the_attacker = (
            step.who in (YOU, ACTOR, RIVAL, UNOWNED) or (step.who == FOES and step.verb == BOOST) or is_general
        )
        if step.verb == BOOST and step.until == terms.FIGHT and not self.triggers:
            # "This fight" is each fight against it.
            step = replace(step, until="")
        if not is_the_attacker:
            return step
        if fact(terms.IN_PLAY) in (*self.written.conditions, *step.conditions):
            return replace(step, who=YOU if step.who == ACTOR and is_against_this else ANYONE)
        if step.verb == BOOST and not (self.triggers or is_against_this):
            step = replace(step, conditions=(*step.conditions, AGAINST_THIS))
        return replace(step, who=YOU)

    def who(self, who: Who) -> Who:
        if who in (ACTOR, RIVAL):
            return YOU
        if who.pick == "that" and who.sort == PLAYER and not self.has_picked:
            return self.party(PLAYER) or YOU
        if who in (IT, _THAT_ZOMBIE) and not self.has_picked:
            return self.party(PIECE) or THIS
        return _unclear() if who == TARGET or who.side == "foe" else who


_OF_PLAYERS = (
    mechanics.VOID.name,
    outcomes.NO_TRAIT.name,
    mechanics.NO_POWERS.name,
    *(trait.name for trait in mechanics.LOSS_TRAITS),
)
_DONE_BY_PLAYERS = (verbs.GAIN.name, verbs.DISCARD.name, verbs.DISCARD_TOO.name, verbs.WAKE.name)
