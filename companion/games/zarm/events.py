"""The events of ZARM, each with its arithmetic and its sentence."""

from typing import ClassVar

from companion.engine.events import GUEST, Deed, Event, Modifier, Tally, Tone, terms
from companion.engine.words import count, listing

from .cards import STATS
from .rules.growth import EARNED, FORFEITED, JOINED, RAISED, XP_PER_LEVEL, Growth
from .state import Total

ATTACKS, DAMAGE, KILLS, XP_EARNED, LUCK = FIGURES = ("Attacks", "Damage dealt", "Kills", "XP earned", "Luck")
PITY = "as Pity Points"


def reasons(total: Total) -> str:
    """Such as " (3 + 1 for height)", to follow a number of dice that is more than a stat."""
    steps = (f" {'−' if each.amount < 0 else '+'} {abs(each.amount)} {each.reason}" for each in total.modifiers)
    return f" ({total.base}{''.join(steps)})" if total.modifiers else ""


class MapChosen(Event, frozen=True):
    name: str

    def text(self) -> str:
        return f"The map is {self.name}"


class Recruited(Event, frozen=True):
    player: str
    card: str
    growth: Growth

    def text(self) -> str:
        growth = self.growth
        past = [f"level {growth.level}"] if growth.level else []
        past += [f"{growth.unspent} XP"] if growth.unspent else []
        past += [f"+{growth.raised.count(stat)} {STATS[stat][1]}" for stat in dict.fromkeys(growth.raised)]
        return f"{self.player} recruits {self.card}" + (f": {', '.join(past)}" if past else "")

    def deeds(self) -> tuple[Deed, ...]:
        return (Deed(self.card, JOINED, detail=f"Played for {self.player}"),)


class Borrowed(Recruited, frozen=True):
    def text(self) -> str:
        return f"{super().text()} (a guest, which the roster leaves out)"

    def deeds(self) -> tuple[Deed, ...]:
        return (Deed(self.card, GUEST),)


class TeamReady(Event, frozen=True):
    tone = "detail"
    player: str
    area: str

    def text(self) -> str:
        return f"{self.player} sets up in area {self.area}"


class Raised(Event, frozen=True):
    card: str
    stat: str
    before: int
    applies: bool

    def text(self) -> str:
        change = f"{self.before} + 1 = {self.before + 1}" if self.applies else "+1 from the next game, as it was reborn"
        return f"{self.card} raises {STATS[self.stat][1]}: {change}"

    def deeds(self) -> tuple[Deed, ...]:
        return (Deed(self.card, RAISED, detail=self.stat),)


class Placed(Event, frozen=True):
    tone = "detail"
    figure: str
    cell: str

    def text(self) -> str:
        return f"{self.figure} stands on {self.cell}"


class Activated(Event, frozen=True):
    tone = "detail"
    card: str

    def text(self) -> str:
        return f"{self.card} acts"


class TurnEnded(Event, frozen=True):
    tone = "detail"
    resting: tuple[str, ...]

    def text(self) -> str:
        return f"{listing(self.resting)} will sit out" if self.resting else "The turn ends"


class Moved(Event, frozen=True):
    figure: str
    path: tuple[str, ...]

    def text(self) -> str:
        between = " ".join(self.path[1:-1])
        return f"{self.figure} moves from {self.path[0]} to {self.path[-1]}" + (f", by {between}" if between else "")


class PathInDoubt(Event, frozen=True):
    tone = "detail"
    figure: str
    to: str

    def text(self) -> str:
        return f"{self.figure} has more than one way to {self.to}"


class Extracted(Event, frozen=True):
    tone = "notable"
    figure: str

    def text(self) -> str:
        return f"{self.figure} extracts, and leaves the game alive"


class Declared(Event, frozen=True):
    seat: int
    attacker: str
    defender: str
    attack: str

    def text(self) -> str:
        return f"{self.attacker} attacks {self.defender}" + (f" with {self.attack}" if self.attack else "")

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, ATTACKS, 1),)


class HeldBack(Event, frozen=True):
    """An attack that a text calls for, and that cannot be made."""

    attacker: str
    defender: str
    why: str

    def text(self) -> str:
        return f"{self.attacker} does not attack {self.defender}. {self.why.removesuffix('.')}"


class Checked(Event, frozen=True):
    """A d20 that passes or fails. Here and with the Devil, the face is a span where only that was entered."""

    tone = "detail"
    figure: str
    purpose: str
    face: int | str
    result: str

    def text(self) -> str:
        return f"{self.figure} rolls {self.face} {self.purpose}: {self.result}"


class Threw(Event, frozen=True):
    tone = "detail"
    seat: int
    figure: str
    dice: Total
    faces: tuple[int, ...]
    """Empty where only the count was entered."""
    successes: int
    success: str
    luck: float

    def text(self) -> str:
        dice = count(self.dice.value, "die", "dice") + reasons(self.dice)
        if not self.dice.value:
            return f"{self.figure} has {dice} to throw"
        faces = f", {' '.join(map(str, self.faces))}" if self.faces else ""
        return f"{self.figure} throws {dice}{faces}: {count(self.successes, self.success)}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, LUCK, self.luck),)


class Withstood(Event, frozen=True):
    figure: str
    hits: int
    blocks: int

    def text(self) -> str:
        working = f": {count(self.hits, 'hit')} against {count(self.blocks, 'block')}" if self.hits else ""
        return f"{self.figure} is unharmed{working}"


class Damaged(Event, frozen=True):
    by_seat: int
    """0 for fire."""
    figure: str
    cause: str
    modifiers: tuple[Modifier, ...]
    amount: int
    before: int

    def text(self) -> str:
        left = self.before - self.amount
        life = f"Life {self.before} − {self.amount} = {left}" if left >= 0 else "no Life left"
        return f"{self.figure} takes {self.amount} ({self.cause}{terms(self.modifiers)}): {life}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.by_seat, DAMAGE, min(self.amount, self.before)),) if self.by_seat else ()


class Healed(Event, frozen=True):
    figure: str
    before: int
    after: int

    def text(self) -> str:
        return f"{self.figure} heals: Life {self.before} + {self.after - self.before} = {self.after}"


class Pushed(Event, frozen=True):
    tone = "notable"
    figure: str
    origin: str
    to: str

    def text(self) -> str:
        return f"{self.figure} is pushed from {self.origin} to {self.to}"


class Pulled(Pushed, frozen=True):
    def text(self) -> str:
        return f"{self.figure} is pulled from {self.origin} to {self.to}"


class Shifted(Pushed, frozen=True):
    cause: str

    def text(self) -> str:
        return f"{self.figure} goes from {self.origin} to {self.to}, by {self.cause}"


class StoodFast(Event, frozen=True):
    figure: str
    cause: str

    def text(self) -> str:
        return f"{self.figure} is not moved, because of {self.cause}"


class Used(Event, frozen=True):
    figure: str
    ability: str

    def text(self) -> str:
        return f"{self.figure} uses {self.ability}"


class StruckDown(Event, frozen=True):
    figure: str
    cause: str

    def text(self) -> str:
        return f"{self.figure} loses all its Life to {self.cause}"


class GroundChanged(Event, frozen=True):
    tone = "notable"
    cell: str
    terrain: str
    cause: str

    def text(self) -> str:
        return f"The space {self.cell} becomes {self.terrain}, by {self.cause}"


class MadeToRest(Event, frozen=True):
    card: str
    cause: str

    def text(self) -> str:
        return f"{self.card} will sit out, because of {self.cause}"


class MayAttackAgain(Event, frozen=True):
    figure: str
    cause: str

    def text(self) -> str:
        return f"{self.figure} has another attack, from {self.cause}"


class Spared(Event, frozen=True):
    tone = "notable"
    figure: str
    face: int | str

    def text(self) -> str:
        return f"{self.figure} rolls {self.face} with the Devil, and lives on with 1 Life"


class Died(Event, frozen=True):
    tone = "notable"
    by_seat: int
    figure: str
    cell: str
    face: int | str

    def text(self) -> str:
        return f"{self.figure} rolls {self.face} with the Devil, and dies on {self.cell}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.by_seat, KILLS, 1),) if self.by_seat else ()


class DiedOutright(Died, frozen=True):
    def text(self) -> str:
        return f"{self.figure} has no roll with the Devil, and dies on {self.cell}"


class LostXp(Event, frozen=True):
    tone = "notable"
    card: str
    xp: int
    cause: str

    def text(self) -> str:
        return f"{self.card} loses {self.xp} unspent XP to {self.cause}"

    def deeds(self) -> tuple[Deed, ...]:
        return (Deed(self.card, FORFEITED, self.xp, self.cause),)


class Forfeited(Event, frozen=True):
    tone = "notable"
    card: str
    xp: int

    def text(self) -> str:
        return f"The Devil takes {self.xp} unspent XP from {self.card}"

    def deeds(self) -> tuple[Deed, ...]:
        return (Deed(self.card, FORFEITED, self.xp),)


class Earned(Event, frozen=True):
    tone: ClassVar[Tone] = "notable"
    seat: int
    card: str
    xp: int
    reason: str
    before: int

    def text(self) -> str:
        level, unspent = divmod(self.before + self.xp, XP_PER_LEVEL)
        standing = f"level {level}" if level > self.before // XP_PER_LEVEL else f"{unspent} of {XP_PER_LEVEL}"
        return f"{self.card} gains {self.xp} XP {self.reason}: {standing}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, XP_EARNED, self.xp),)

    def deeds(self) -> tuple[Deed, ...]:
        return (Deed(self.card, EARNED, self.xp, self.reason),)


class XpCorrected(Earned, frozen=True):
    tone = "correction"

    def text(self) -> str:
        return f"Set {self.card}'s XP from {self.before} to {self.before + self.xp}"


class EarnedNothing(Event, frozen=True):
    tone = "detail"
    card: str
    rule: str
    reason: str

    def text(self) -> str:
        return f"No XP for {self.card}: {self.reason} ({self.rule})"


class Reborn(Event, frozen=True):
    tone = "notable"
    card: str
    earns_xp: bool

    def text(self) -> str:
        return f"{self.card} is reborn with Life 1 and Defense 1" + ("" if self.earns_xp else ", and earns no more XP")


class StayedDead(Event, frozen=True):
    tone = "detail"
    card: str

    def text(self) -> str:
        return f"{self.card} is not reborn"
