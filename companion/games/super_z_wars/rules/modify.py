"""The Modify phase: before a roll, a group may grow and effects may be declared (S7, S11, S12)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from companion.engine.actions import SEAT, Action, ActionPrompt, Pick, check, checks, derives, explains
from companion.engine.cards import Card
from companion.engine.dice import D6, Faces, Pool
from companion.engine.errors import Refusal
from companion.engine.prompts import Roll, RollWindow
from companion.engine.words import count

from .. import events
from ..box import box_of
from ..state import Fight, Ledger, Play, add, card_of
from ..text.reading import clauses, is_nuke
from ..text.vocabulary import DECLARED
from .odds import Prospects
from .slots import CARD, any_card
from .targets import Reach, fight_against, in_order
from .totals import attack_side, defence_side, group_name, has_nuked, sides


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

    @staticmethod
    def label(zombie: str) -> str:
        return f"{zombie} joins the group"

    @staticmethod
    def do(play: Play, turn: "FightPrompt", zombie: str) -> None:
        group = in_order(card_of(play, each) for each in (*turn.fight.group, zombie))
        grown = fight_against(play, group)
        turn.fight.zombies, turn.fight.waiting = grown.zombies, grown.waiting
        play.tell(events.GroupGrew(group_name(box_of(play.cards), group)))


class _NamedAttacker(int):
    """The 0 of a line that named the attacker's seat. It is written as no seat, but `given_by` must not replace it."""


def _declarable(play: Play, turn: "FightPrompt") -> list[str]:
    box, held = box_of(play.cards), play.state.own.cards
    if turn.fight.defender:
        held = held | play.state.ledger(turn.fight.defender).cards
    return [box.known[key].name for key in held if key in box.declarable]


class Use(Action, frozen=True):
    """use nuke: declare a card before the dice; the defender's is use p2 nuke"""

    form, synonyms = "use {seat} {card}", ("play",)
    card: Annotated[str, Pick(CARD, _declarable, pointed=False)]
    seat: Annotated[int, Pick(SEAT, lambda turn: sorted({0, turn.fight.defender}), pointed=False)] = 0
    """0 for the attacker."""

    def settled(self, play: Play) -> "Use":
        return Use(self.card, _NamedAttacker()) if self.seat == play.state.active else self

    def given_by(self, play: Play, seat: int) -> "Use":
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
    def can_be_declared(used: Card) -> str | None:
        if clauses(used, DECLARED):
            return None
        return f"{used.name} has no effect that Tableside can declare before the dice."

    @check("S11")
    def is_no_second_nuke(play: Play, turn: "FightPrompt", used: Card, user: Ledger) -> str | None:
        is_second = has_nuked(play, turn.fight, user.seat) and is_nuke(used)
        return "That target is down to one die already." if is_second else None

    @checks
    def is_held(play: Play, used: Card, user: Ledger) -> Iterator[Refusal]:
        if used.key not in user.cards:
            why = f"{used.name} is not in {play.player(user.seat)}'s ledger."
            yield Refusal("S11" if is_nuke(used) else "S7", why, waivable=True)

    @checks
    def is_in_time(play: Play, turn: "FightPrompt", used: Card) -> Iterator[Refusal]:
        if not (turn.fight.attack_faces or turn.thrown):
            return
        if is_nuke(used) and turn.fight.defender:
            yield Refusal("S12", f"Against a player, {used.name} comes before the attacker rolls.", waivable=True)
        elif not is_nuke(used) or play.rules["nuke_until"] == "first_die":
            yield Refusal("S7", f"It is too late for {used.name}: a die has been rolled.", waivable=True)
        elif turn.fight.attack_faces and turn.thrown:
            yield Refusal("S7", f"It is too late for {used.name}: the defence has begun to roll.", waivable=True)

    @staticmethod
    def actor(user: Ledger) -> int:
        return user.seat

    @staticmethod
    def rank(seat: int, used: Card, user: Ledger) -> tuple[int, bool, int]:
        return seat, not is_nuke(used), list(user.cards).index(used.key)

    @staticmethod
    def label(play: Play, card: str, user: Ledger) -> str:
        return f"{play.player(user.seat)} uses {card}"

    @staticmethod
    def do(play: Play, turn: "FightPrompt", used: Card, user: Ledger) -> None:
        if used.key in user.cards:
            add(user.cards, used.key, -1)
        turn.fight.declared += ((user.seat, used.key),)
        attack, defence = sides(play, turn.fight)
        victim = defence if user.seat == attack.seat else attack
        play.tell(events.CardUsed(play.player(user.seat), used.name, victim.name if is_nuke(used) else ""))


class FightPrompt(RollWindow, ActionPrompt):
    """One side's roll, which is always legal, or an action that comes before it."""

    takes: ClassVar[tuple[type[Action], ...]] = (Use, Join)

    def __init__(self, play: Play, fight: Fight) -> None:
        side = (defence_side if fight.attack_faces else attack_side)(play, fight)
        key, dice = "defence" if fight.attack_faces else "attack", count(side.dice, "die", "dice")
        purpose = f"for {side.name}" if not side.seat else "to defend" if fight.attack_faces else "to attack"
        seat = side.seat or play.state.active
        super().__init__(key, "S4", seat, Pool(D6, side.dice), f"Roll {dice} {purpose}", f"{side.name}'s roll")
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
    while True:
        prompt = FightPrompt(play, fight)
        answer = await prompt
        if isinstance(answer, Roll):
            return answer.faces
        await prompt.carry_out(answer)
