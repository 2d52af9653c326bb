"""The events of Super Z Wars, each with its arithmetic and its sentence."""

from companion.engine.dice import Faces
from companion.engine.events import Event, Tally, terms
from companion.engine.words import count, listing, number

from .state import Side

ATTACKS, WINS, TOKENS, LOSSES, LUCK = FIGURES = ("Attacks", "Attacks won", "Tokens won", "Upgrades lost", "Luck")


class Gained(Event, frozen=True):
    player: str
    card: str
    before: int
    tier: int

    def text(self) -> str:
        working = f": {self.before} + 1 = {self.before + 1}" if self.before else ""
        return f"{self.player} gains {self.card}{working}" + (f", tier {self.tier}" if self.tier else "")


class GaveUp(Event, frozen=True):
    player: str
    card: str

    def text(self) -> str:
        return f"{self.player} gives up {self.card}"


class WildUsed(Event, frozen=True):
    tone = "detail"
    player: str

    def text(self) -> str:
        return f"{self.player} buys with a Wild"


class BagEmpty(Event, frozen=True):
    def text(self) -> str:
        return "The bag is empty, so no Zombie comes"


class ZombieEntered(Event, frozen=True):
    zombie: str
    strength: int
    tier: int

    def text(self) -> str:
        return f"{self.zombie} enters play: strength {self.strength}, tier {self.tier}"


class FightDeclared(Event, frozen=True):
    player: str
    target: str

    def text(self) -> str:
        return f"{self.player} attacks {self.target}"


class GroupGrew(Event, frozen=True):
    group: str

    def text(self) -> str:
        return f"The target is now {self.group}"


class CardUsed(Event, frozen=True):
    tone = "notable"
    player: str
    card: str
    victim: str

    def text(self) -> str:
        return f"{self.player} uses {self.card}" + (f" on {self.victim}" if self.victim else "")


class MoveSpent(Event, frozen=True):
    tone = "detail"
    player: str
    card: str

    def text(self) -> str:
        return f"{self.player} spends 1 {self.card}"


def _working(side: Side) -> str:
    working = " + ".join(map(str, side.faces)) + terms(side.modifiers)
    return working if working == str(side.total) else f"{working} = {number(side.total)}"


class Rolled(Event, frozen=True):
    tone = "detail"
    side: Side
    luck: float

    def text(self) -> str:
        return f"Roll for {self.side.name}: {_working(self.side)}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.side.seat, LUCK, self.luck),) if self.side.seat else ()


class Recounted(Event, frozen=True):
    """A total that cards have changed since its roll."""

    tone = "detail"
    side: Side

    def text(self) -> str:
        return f"The total for {self.side.name} is now {_working(self.side)}"


class DiceChanged(Event, frozen=True):
    card: str
    side: str
    before: Faces
    after: Faces
    how: str

    def text(self) -> str:
        before, after = (" and ".join(map(str, faces)) for faces in (self.before, self.after))
        return f"{self.card}: {self.side}'s {before}, {self.how}, {'are' if self.before[1:] else 'is'} now {after}"


class ZombieLeft(Event, frozen=True):
    zombie: str
    card: str
    how: str

    def text(self) -> str:
        return f"{self.card}: {self.zombie} {self.how}"


class TokensLost(Event, frozen=True):
    player: str
    before: int
    tokens: int

    def text(self) -> str:
        working = f"{self.before} − {self.tokens} = {self.before - self.tokens}"
        return f"{self.player} loses {count(self.tokens, 'token')}: {working}"


class FightResolved(Event, frozen=True):
    tone = "notable"
    seat: int
    player: str
    target: str
    attack: int
    defence: int
    won: bool

    def text(self) -> str:
        return verdict(self.player, self.target, self.attack, self.defence)

    def tallies(self) -> tuple[Tally, ...]:
        return Tally(self.seat, ATTACKS, 1), Tally(self.seat, WINS, int(self.won))


def verdict(player: str, target: str, attack: int, defence: int) -> str:
    score = f"{number(attack)} to {number(defence)}"
    if attack == defence:
        return f"{player} ties with {target}, {score}, and a tie is a defeat"
    return f"{player} {'beats' if attack > defence else 'loses to'} {target}, {score}"


class TokensCollected(Event, frozen=True):
    seat: int
    player: str
    before: int
    tokens: int

    def text(self) -> str:
        working = f"{self.before} + {self.tokens} = {self.before + self.tokens}"
        return f"{self.player} collects {count(self.tokens, 'token')}: {working}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, TOKENS, self.tokens),)


class Beaten(Event, frozen=True):
    player: str
    spared_by: str

    def text(self) -> str:
        if self.spared_by:
            return f"{self.spared_by} lets {self.player} attack again"
        return f"{self.player} cannot attack again this turn"


class NothingToDiscard(Event, frozen=True):
    tone = "detail"
    player: str

    def text(self) -> str:
        return f"{self.player} has no Upgrade to discard"


class Discarded(Event, frozen=True):
    seat: int
    player: str
    card: str

    def text(self) -> str:
        return f"{self.player} discards {self.card}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, LOSSES, 1),)


class WinnersNamed(Event, frozen=True):
    tone = "notable"
    players: tuple[str, ...]

    def text(self) -> str:
        return f"The players give the game to {listing(self.players)}"
