"""What happens in a game, each with its sentence."""

from companion.engine.events import Event, Modifier, Tally, terms
from companion.engine.words import count, listing, number, signed

from .names import DISARMED, HELD, STAT_LABELS

DEALT, DESTROYED, LEVELS, ACTIVATED, CALLED = FIGURES = (
    "Damage dealt", "Units destroyed", "Levels gained", "Enchantments activated", "Units Called",
)  # fmt: skip
_LASTING = {"attack": "for this attack", "turn": "this turn", "next_turn": "for a round", "game": "for good"}


class MatChosen(Event, frozen=True):
    mat: str

    def text(self) -> str:
        return f"The mat is {self.mat}"


class Placed(Event, frozen=True):
    tone = "detail"
    player: str
    unit: str
    cell: str

    def text(self) -> str:
        return f"{self.player} stands {self.unit} on {self.cell}"


class Called(Event, frozen=True):
    seat: int
    player: str
    unit: str
    cell: str
    from_grave: bool

    def text(self) -> str:
        return f"{self.player} Calls {self.unit}{' from the Grave' if self.from_grave else ''} to {self.cell}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, CALLED, 1),)


class Drew(Event, frozen=True):
    tone = "detail"
    player: str
    cards: int
    hand: int
    source: str = ""

    def text(self) -> str:
        if not self.cards:
            return f"{self.player} has no card left to draw"
        source = f" for {self.source}" if self.source else ""
        return f"{self.player} draws {count(self.cards, 'card')}{source}, and holds {self.hand}"


class Discarded(Event, frozen=True):
    """From the hand. The players must do it themselves, so it stands out."""

    tone = "notable"
    player: str
    cards: int
    hand: int
    reason: str

    def text(self) -> str:
        return f"{self.player} discards {count(self.cards, 'card')} {self.reason}, and holds {self.hand}"


class Moved(Event, frozen=True):
    unit: str
    start: str
    to: str
    how: str = "moves"
    note: str = ""

    def text(self) -> str:
        return f"{self.unit} {self.how} from {self.start} to {self.to}" + (f" ({self.note})" if self.note else "")


class AttackDeclared(Event, frozen=True):
    attacker: str
    target: str
    strike: str

    def text(self) -> str:
        return f"{self.attacker} attacks {self.target} with {self.strike}"


class Hit(Event, frozen=True):
    seat: int
    """Who is credited with it, or 0."""
    source: str
    unit: str
    base: int
    modifiers: tuple[Modifier, ...]
    damage: int
    hp: int
    """Before it."""

    def text(self) -> str:
        working = f"{self.base}{terms(self.modifiers)} = " if self.modifiers else ""
        left = f"{self.hp} − {self.damage} = {number(self.hp - self.damage)} HP"
        return f"{self.source} deals {working}{self.damage} to {self.unit}: {left}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, DEALT, self.damage),) if self.seat else ()


class Paid(Event, frozen=True):
    unit: str
    amount: int
    hp: int

    def text(self) -> str:
        return f"{self.unit} pays {self.amount} HP: {self.hp} − {self.amount} = {number(self.hp - self.amount)}"


class Healed(Event, frozen=True):
    source: str
    unit: str
    amount: int
    hp: int

    def text(self) -> str:
        return f"{self.source} heals {self.unit}: {self.hp} + {self.amount} = {self.hp + self.amount} HP"


class Boosted(Event, frozen=True):
    source: str
    units: tuple[str, ...]
    stat: str
    amount: int
    duration: str

    def text(self) -> str:
        bans = {HELD: "no moving", DISARMED: "no attacking"}
        change = bans.get(self.stat) or f"{signed(self.amount)} {STAT_LABELS[self.stat]}"
        return f"{self.source}: {change} for {listing(self.units)}, {_LASTING[self.duration]}"


class Fell(Event, frozen=True):
    tone = "notable"
    foe: int
    """Who is credited with it, or 0 if it was given up."""
    unit: str
    cell: str

    def text(self) -> str:
        return f"{self.unit} is {'destroyed' if self.foe else 'given up'}, and goes from {self.cell} to the Grave"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.foe, DESTROYED, 1),) if self.foe else ()


class LevelGained(Event, frozen=True):
    tone = "notable"
    seat: int
    unit: str
    level: int
    hp: int
    full: int

    def text(self) -> str:
        return f"{self.unit} rises to level {self.level}, with {self.hp} of {self.full} HP"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, LEVELS, 1),)


class Activated(Event, frozen=True):
    seat: int
    player: str
    how: str
    card: str
    on: tuple[str, ...]
    answering: str

    def text(self) -> str:
        verbs = {"play": "plays {}", "flip": "turns up {}", "use": "uses {}", "ability": "uses {}'s ability"}
        on = f" on {listing(self.on)}" if self.on else ""
        answering = f", in answer to {self.answering}" if self.answering else ""
        return f"{self.player} {verbs[self.how].format(self.card)}{on}{answering}"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, ACTIVATED, 1),) if self.how != "ability" else ()


class Laid(Event, frozen=True):
    player: str

    def text(self) -> str:
        return f"{self.player} sets a card face down"


class LeftZone(Event, frozen=True):
    tone = "notable"
    player: str
    card: str
    reason: str

    def text(self) -> str:
        return f"{self.card or 'A face-down card'} leaves {self.player}'s Zone: {self.reason}"


class Cancelled(Event, frozen=True):
    tone = "notable"
    source: str
    what: str

    def text(self) -> str:
        return f"{self.source} cancels {self.what}"


class PowerUsed(Event, frozen=True):
    tone = "notable"
    player: str
    sign: str

    def text(self) -> str:
        return f"{self.player} uses the power of {self.sign}"


class Noted(Event, frozen=True):
    """A small change that has no numbers to keep."""

    remark: str

    def text(self) -> str:
        return self.remark


class Announced(Noted, frozen=True):
    """Dead Position, Stalemate and Sudden Death."""

    tone = "notable"
