"""The Modify phase: before a roll, a group may grow and effects may be declared (S7, S11, S12)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from msgspec.structs import replace

from companion.engine.actions import SEAT, Action, ActionPrompt, Pick, check, checks, derives, explains
from companion.engine.cards import Card
from companion.engine.dice import Faces
from companion.engine.errors import Refusal
from companion.engine.prompts import Roll, RollWindow
from companion.engine.words import count

from .. import events
from ..state import Fight, Ledger, Play, add, box_for, card_of
from ..text.deeds import LiveCity
from ..text.holding_over import hold_over
from ..text.playing import Playing
from ..text.sides import calling_off, nuke_proof
from ..text.table import City
from ..text.terms import ATTACKS, ON_ZOMBIE
from .odds import Prospects
from .powers import UseInTurn, hindrance, set_off, use_card
from .slots import CARD, any_card
from .targets import Reach, fight_against, in_order
from .totals import attack_side, defence_side, group_name, has_nuked, pool_of, sides


def _joined(play: Play, fight: Fight, zombie: str) -> Fight:
    """Not a derived value, which listing would work out for every Zombie that could join."""
    return fight_against(play, in_order(card_of(play, each) for each in (*fight.group, zombie)))


class Join(Action, frozen=True):
    """join Tram Biter: add a Zombie to the target, before the dice"""

    weight = 0.3
    zombie: Annotated[str, Pick(CARD, lambda play, turn: Reach(play).joiners(turn.fight.group), fits=any_card)]

    @check("S12")
    def is_against_zombies(turn: "FightPrompt") -> str | None:
        return "No Zombie can join a fight between players." if turn.fight.defender else None

    @check("S4")
    def is_before_the_dice(turn: "FightPrompt") -> str | None:
        return "A die has been rolled, so the target is settled." if turn.fight.begun or turn.thrown else None

    @explains("zombie", "S5")
    def is_within_reach(play: Play, turn: "FightPrompt", zombie: str) -> Iterator[Refusal]:
        return Reach(play).objections((*turn.fight.group, zombie))

    @check("S7", waivable=True)
    def allows_what_was_used(play: Play, turn: "FightPrompt", zombie: str) -> str | None:
        if not (turn.fight.declared and box_for(play).has_words and play.setup.edition >= 4):
            return None
        city = City(play, replace(_joined(play, turn.fight, zombie), declared=turn.fight.declared))
        ban = next(filter(None, (city.forbids_powers(*used) for used in turn.fight.declared)), "")
        return f"{ban} forbids Power Cards, and one has been used in this fight." if ban else None

    @staticmethod
    def label(zombie: str) -> str:
        return f"{zombie} joins the group"

    @staticmethod
    async def do(play: Play, turn: "FightPrompt", zombie: str) -> None:
        before = City(play).defence if box_for(play).has_words else []
        grown = _joined(play, turn.fight, zombie)
        turn.fight.zombies, turn.fight.waiting = grown.zombies, grown.waiting
        play.tell(events.GroupGrew(group_name(box_for(play), grown.group)))
        if before:
            city = LiveCity(play)
            hold_over(play)
            city.announce(ATTACKS, [(city.attacker, each) for each in (*before, *city.defence)], told=len(before))
            await city.settle()


class _NamedAttacker(int):
    """The 0 of a line that named the attacker's seat. It is written as no seat, but `given_by` must not replace it."""


def _playing(play: Play, card: Card) -> Playing:
    return box_for(play).plays[card.key]


def _declarable(play: Play, turn: "FightPrompt") -> list[str]:
    box, held = box_for(play), play.state.own.cards
    if turn.fight.defender:
        held = held | play.state.ledger(turn.fight.defender).cards
    return [box.known[key].name for key in held if box.plays[key].declared or box.plays[key].role]


class Use(Action, frozen=True):
    """use nuke: declare a card before the dice; the defender's is use p2 nuke"""

    form, synonyms = "use {seat} {card}", ("play",)
    card: Annotated[str, Pick(CARD, _declarable, pointed=False)]
    seat: Annotated[int, Pick(SEAT, lambda turn: sorted({0, turn.fight.defender}), pointed=False)] = 0
    """0 for the attacker."""

    def settled(self, play: Play) -> Any:
        is_own = self.seat in (0, play.state.active)
        if is_own and not play.state.fight and _playing(play, card_of(play, self.card)).role not in ("", ON_ZOMBIE):
            return UseInTurn(self.card)
        return Use(self.card, _NamedAttacker()) if self.seat == play.state.active else self

    def given_by(self, play: Play, seat: int) -> Any:
        names_a_seat = self.seat or isinstance(self.seat, _NamedAttacker)
        return self if names_a_seat else Use(self.card, seat).settled(play)

    @derives
    def used(play: Play, card: str) -> Card:
        return card_of(play, card)

    @derives
    def user(play: Play, seat: int) -> Ledger:
        return play.state.ledger(seat or play.state.active)

    @check("S12")
    def is_in_the_fight(play: Play, turn: "FightPrompt", seat: int) -> str | None:
        fighters = (0, play.state.active, turn.fight.defender)
        return None if seat in fighters else f"{play.player(seat)} is not in this fight."

    @check("S7")
    def can_be_declared(play: Play, used: Card, user: Ledger) -> str | None:
        if _playing(play, used).declared:
            return None
        if _playing(play, used).role not in ("", ON_ZOMBIE):
            return hindrance(play, user.seat, used)
        return f"{used.name} has no effect that Tableside can declare before the dice."

    @check("S11")
    def is_no_second_nuke(play: Play, turn: "FightPrompt", used: Card, user: Ledger) -> str | None:
        is_second = has_nuked(play, turn.fight, user.seat) and _playing(play, used).is_nuke
        return "That target is down to one die already." if is_second else None

    @check("S11")
    def can_be_nuked(play: Play, used: Card, user: Ledger) -> str | None:
        if not (box_for(play).has_words and _playing(play, used).is_nuke):
            return None
        city = City(play)
        proof = nuke_proof(city, city.defence if user.seat == play.state.active else [city.attacker])
        return f"{used.name} cannot be used against {proof}." if proof else None

    @check("S7", waivable=True)
    def is_not_forbidden(play: Play, used: Card, user: Ledger) -> str | None:
        ban = box_for(play).has_words and City(play).forbids_powers(user.seat, used.key)
        return f"{ban} forbids Power Cards." if ban else None

    @checks
    def is_held(play: Play, used: Card, user: Ledger) -> Iterator[Refusal]:
        if used.key not in user.cards:
            why = f"{used.name} is not in {play.player(user.seat)}'s ledger."
            yield Refusal("S11" if _playing(play, used).is_nuke else "S7", why, waivable=True)

    @checks
    def is_in_time(play: Play, turn: "FightPrompt", used: Card) -> Iterator[Refusal]:
        if not (turn.fight.attack_faces or turn.thrown):
            return
        if _playing(play, used).is_nuke and turn.fight.defender:
            yield Refusal("S12", f"Against a player, {used.name} comes before the attacker rolls.", waivable=True)
        elif not _playing(play, used).is_nuke or play.rules["nuke_until"] == "first_die":
            yield Refusal("S7", f"It is too late for {used.name}: a die has been rolled.", waivable=True)
        elif turn.fight.attack_faces and turn.thrown:
            yield Refusal("S7", f"It is too late for {used.name}: the defence has begun to roll.", waivable=True)

    @staticmethod
    def actor(user: Ledger) -> int:
        return user.seat

    @staticmethod
    def rank(play: Play, seat: int, used: Card, user: Ledger) -> tuple[int, bool, int]:
        return seat, not _playing(play, used).is_nuke, list(user.cards).index(used.key)

    @staticmethod
    def label(play: Play, card: str, user: Ledger) -> str:
        return f"{play.player(user.seat)} uses {card}"

    @staticmethod
    async def do(play: Play, turn: "FightPrompt", used: Card, user: Ledger) -> None:
        if not _playing(play, used).declared:
            await use_card(play, user.seat, used)
            return
        if used.key in user.cards:
            add(user.cards, used.key, -1)
        attack, defence = sides(play, turn.fight)
        victim = defence if user.seat == attack.seat else attack
        play.tell(
            events.CardUsed(play.player(user.seat), used.name, victim.name if _playing(play, used).is_nuke else "")
        )
        if box_for(play).has_words and await LiveCity(play).is_cancelled(user.seat, used.key):
            return
        if _playing(play, used).role:
            set_off(LiveCity(play), user.seat, used.key)
        else:
            turn.fight.declared += ((user.seat, used.key),)


class FightPrompt(RollWindow, ActionPrompt):
    """One side's roll, which is always legal, or an action that comes before it."""

    takes: ClassVar[tuple[type[Action], ...]] = (Use, Join)

    def __init__(self, play: Play, fight: Fight) -> None:
        side = (defence_side if fight.attack_faces else attack_side)(play, fight)
        key, dice = "defence" if fight.attack_faces else "attack", count(side.dice, "die", "dice")
        purpose = f"for {side.name}" if not side.seat else "to defend" if fight.attack_faces else "to attack"
        seat = side.seat or play.state.active
        super().__init__(key, "S4", seat, pool_of(side.dice), f"Roll {dice} {purpose}", f"{side.name}'s roll")
        ActionPrompt.__init__(self, play, seat)
        self.fight, self.parties = fight, (play.state.active, fight.defender)

    @property
    def text(self) -> str:
        return f"{super().text}, or first use a card" if self.listed(Use) else super().text

    def why_not(self, answer: Any) -> Refusal | None:
        return None if isinstance(answer, Roll) else super().why_not(answer)

    def describe(self, answer: Any) -> str:
        return super().describe(answer) if isinstance(answer, Roll) else ActionPrompt.describe(self, answer)

    def odds(self) -> dict[str, Fraction]:
        return {"roll": Prospects(self.play).chance(self.fight)}


async def modify_and_roll(play: Play, fight: Fight) -> Faces:
    """No faces, if a card has called the fight off."""
    while not (box_for(play).has_words and calling_off(City(play))):
        prompt = FightPrompt(play, fight)
        answer = await prompt
        if isinstance(answer, Roll):
            return answer.faces
        await prompt.carry_out(answer)
    return ()
