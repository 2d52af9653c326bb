"""Zizerax's events, each with its arithmetic and its sentence."""

from companion.engine.dice import FUDGE
from companion.engine.events import Event, Modifier, Tally, terms
from companion.engine.words import count, listing, number, signed, term

ATTACKS, DAMAGE, DEFEATS, LUCK = FIGURES = ("Attacks", "Damage dealt", "Fighters defeated", "Luck")

DURATIONS = {
    "attack": "for this attack",
    "turn": "this turn",
    "next_turn": "until its giver's next turn",
    "round": "this round",
    "game": "for good",
}


class Placed(Event, frozen=True):
    player: str
    fighter: str
    place: str
    exhausted: bool

    def text(self) -> str:
        return f"{self.player} places {self.fighter} on {self.place}" + (", exhausted" if self.exhausted else "")


class AttackDeclared(Event, frozen=True):
    tone = "detail"
    seat: int
    attacker: str
    target: str
    defender: str

    def text(self) -> str:
        return f"{self.attacker} takes on {self.defender}'s {self.target}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, ATTACKS, 1),)


class Rolled(Event, frozen=True):
    tone = "detail"
    seat: int
    fighter: str
    faces: tuple[int, ...]
    score: int
    luck: float

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, LUCK, self.luck),)


class AttackRolled(Rolled, frozen=True):
    attack: int
    modifiers: tuple[Modifier, ...]
    total: int

    def text(self) -> str:
        working = f"{self.attack}{term(self.score)}{terms(self.modifiers)} = {number(self.total)}"
        return f"{self.fighter} rolls {FUDGE.show(self.faces)} to attack: {working}"


class DefenceRolled(Rolled, frozen=True):
    net: bool

    def text(self) -> str:
        result = signed(self.score) if self.net else count(self.score, "plus", "pluses")
        if not self.faces:
            return f"{self.fighter} rolls {result} to defend"
        return f"{self.fighter} rolls {FUDGE.show(self.faces)} to defend: {result}"


class Struck(Event, frozen=True):
    seat: int
    attacker: str
    target: str
    health: int
    defence_roll: int
    modifiers: tuple[Modifier, ...]
    total: int
    damage: int

    def text(self) -> str:
        guard = term(self.defence_roll) + terms(self.modifiers)
        if self.damage:
            working = f"{self.health}{guard}{term(-self.total)} = {number(self.health - self.damage)}"
        else:
            working = f"{number(self.total)} does not get past {guard.removeprefix(' +').strip()}, no damage"
        return f"{self.attacker} attacks {self.target}: {working}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, DAMAGE, self.damage),)


class Hurt(Event, frozen=True):
    seat: int
    source: str
    target: str
    health: int
    damage: int
    hostile: bool

    def text(self) -> str:
        working = f"{self.health}{term(-self.damage)} = {number(self.health - self.damage)}"
        return f"{self.source} hurts {self.target}: {working}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, DAMAGE, self.damage),) if self.hostile else ()


class HurtPastText(Hurt, frozen=True):
    """Card texts have made its damage more or less than was dealt."""

    dealt: int
    changes: tuple[Modifier, ...]

    def text(self) -> str:
        return f"{super().text()}, as {self.dealt}{terms(self.changes)} is {self.damage}"


class Defeated(Event, frozen=True):
    tone = "notable"
    fighter: str
    by: int | None

    def text(self) -> str:
        return f"{self.fighter} is defeated"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.by, DEFEATS, 1),) if self.by else ()


class Healed(Event, frozen=True):
    fighter: str
    health: int
    amount: int

    def text(self) -> str:
        return f"{self.fighter} heals: {self.health} + {self.amount} = {self.health + self.amount}"


class WoundsHealed(Event, frozen=True):
    tone = "detail"
    fighters: tuple[str, ...]

    def text(self) -> str:
        return f"{listing(self.fighters)} {'is' if len(self.fighters) == 1 else 'are'} back to full health"


class Boosted(Event, frozen=True):
    fighters: tuple[str, ...]
    stat: str
    amount: int
    until: str

    def text(self) -> str:
        ending = "s" if len(self.fighters) == 1 else ""
        change = f"get{ending} {signed(self.amount)} {self.stat}"
        if self.stat == "pierce":
            change = f"ignore{ending} block"
        return f"{listing(self.fighters)} {change} {DURATIONS[self.until]}"


class AbilityUsed(Event, frozen=True):
    fighter: str
    ability: str

    def text(self) -> str:
        return f"{self.fighter} uses {self.ability}"


class Triggered(Event, frozen=True):
    tone = "detail"
    fighter: str
    passive: str

    def text(self) -> str:
        return f"{self.fighter}'s passive: {self.passive}"


class Moved(Event, frozen=True):
    fighter: str
    start: str
    end: str
    swapped: str | None

    def text(self) -> str:
        swap = f", swapping with {self.swapped}" if self.swapped else ""
        return f"{self.fighter} moves from {self.start} to {self.end}{swap}"


class Withdrawn(Event, frozen=True):
    fighter: str
    place: str

    def text(self) -> str:
        return f"{self.fighter} leaves {self.place} for the bottom of the Reserves"


class Recalled(Event, frozen=True):
    fighter: str

    def text(self) -> str:
        return f"{self.fighter} returns from the defeated to the bottom of the Reserves"


class TokenChanged(Event, frozen=True):
    fighter: str
    exhausted: bool

    def text(self) -> str:
        return f"{self.fighter} is {'exhausted' if self.exhausted else 'ready again'}"


class Hastened(Event, frozen=True):
    player: str

    def text(self) -> str:
        return f"{self.player} gets an extra action"


class Slowed(Event, frozen=True):
    player: str
    actions: int

    def text(self) -> str:
        return f"{self.player} has {count(self.actions, 'action')} fewer next turn"


class Returned(Event, frozen=True):
    fighter: str
    origin: str
    where: str

    def text(self) -> str:
        return f"{self.fighter} goes from {self.origin} to lie {self.where} the Reserves"


class Skipped(Event, frozen=True):
    tone = "detail"
    fighter: str

    def text(self) -> str:
        return f"{self.fighter}'s effect is passed up"


class EndedEarly(Event, frozen=True):
    tone = "detail"
    player: str

    def text(self) -> str:
        return f"{self.player} ends the turn"


class RoundEnded(Event, frozen=True):
    tone = "notable"
    round: int
    only: str | None
    keeps_token: str | None

    def text(self) -> str:
        tokens = f"only {self.only}'s tokens come off" if self.only else "all tokens come off"
        return f"Round {self.round} ends: {tokens}" + (
            f", but {self.keeps_token} keeps its own" if self.keeps_token else ""
        )


class Eliminated(Event, frozen=True):
    tone = "notable"
    player: str

    def text(self) -> str:
        return f"{self.player} has no fighter and no Reserve left, and is out"


class DrawOffered(Event, frozen=True):
    tone = "notable"

    def text(self) -> str:
        return "No roll could defeat any fighter within a turn, so a draw is on offer"
