"""What happens in a game of VARZ, each with its sentence."""

from companion.engine.events import Event, Tally
from companion.engine.words import count, listing, number, signed

from .names import KEYWORDS, POWER, keyword_label

FIGURES = SUMMONED, CAST, DEALT, DROPPED, BROKEN = (
    "Spils summoned",
    "Commands and Slashes",
    "Damage dealt",
    "Spils lost",
    "Portals lost",
)


class BoardLaid(Event, frozen=True):
    tone = "detail"
    name: str
    """Empty if there was only the stand-in."""

    def text(self) -> str:
        return f"The board is {self.name or 'a stand-in, not the published one; the board editor can redraw it'}"


class HeroShown(Event, frozen=True):
    player: str
    hero: str
    cell: str
    life: int

    def text(self) -> str:
        return f"{self.player}'s Hero is {self.hero}, on {self.cell}, with {self.life} Life"


class PortalShown(Event, frozen=True):
    land: str
    portal: str
    shield: int
    left: int

    def text(self) -> str:
        return f"{self.portal} guards land {self.land}: Shield Life {self.shield}, {count(self.left, 'Portal')} there"


class Rolled(Event, frozen=True):
    player: str
    face: int
    is_tie: bool

    def text(self) -> str:
        return f"{self.player} rolls {self.face}" + (": a tie, so both roll again" if self.is_tie else "")


class Ordered(Event, frozen=True):
    first: str
    second: str
    hand: int

    def text(self) -> str:
        return f"{self.first} starts. {self.second} lays a Skill face down in the Holder. Each draws {self.hand} cards"


class Kept(Event, frozen=True):
    tone = "detail"
    player: str
    returned: int

    def text(self) -> str:
        if not self.returned:
            return f"{self.player} keeps the hand"
        return f"{self.player} shuffles back {count(self.returned, 'card')} and draws {self.returned}"


class Unsynced(Event, frozen=True):
    tone = "detail"
    cards: tuple[str, ...]

    def text(self) -> str:
        return f"Unsync: turn {listing(self.cards)} upright"


class SkillShown(Event, frozen=True):
    tone = "detail"
    player: str
    skill: str
    colour: str
    level: int
    turned_up: bool

    def text(self) -> str:
        if self.turned_up:
            return f"{self.player}'s face-down Skill is {self.skill} ({self.colour})"
        return f"{self.skill} ({self.colour}) enters the Holder: level {self.level}"


class Drew(Event, frozen=True):
    player: str
    cards: int
    hand: int

    def text(self) -> str:
        if not self.cards:
            return f"{self.player} has no card left to draw"
        return f"{self.player} draws {count(self.cards, 'card')}, and holds {self.hand}"


class Discarded(Event, frozen=True):
    tone = "notable"
    player: str
    cards: int
    hand: int
    how: str

    def text(self) -> str:
        if not self.cards:
            return f"{self.player} has no card to discard"
        deed = f"{self.player} discards {count(self.cards, 'card')} {self.how}".rstrip()
        return f"{deed}, and holds {self.hand}. The player's Read, edit names a card for the Abyss"


class Played(Event, frozen=True):
    seat: int
    player: str
    card: str
    cell: str
    answers: str

    def text(self) -> str:
        deed = f"summons {self.card} onto {self.cell}" if self.cell else f"casts {self.card}"
        return f"{self.player} {deed}" + (f", in answer to {self.answers}" if self.answers else "")

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, SUMMONED if self.cell else CAST, 1),)


class Paid(Event, frozen=True):
    tone = "notable"
    card: str
    skills: tuple[str, ...]
    places: tuple[int, ...]

    def text(self) -> str:
        named = [f"{skill} ({place})" for skill, place in zip(self.skills, self.places, strict=True)]
        return f"Turn {listing(named)} for {self.card}"


class Triggered(Event, frozen=True):
    card: str
    effect: str

    def text(self) -> str:
        return f"{self.card}: {self.effect}"


class Chosen(Event, frozen=True):
    tone = "detail"
    card: str
    choice: str
    """Empty if there was nothing to choose."""

    def text(self) -> str:
        return f"{self.card} chooses {self.choice}" if self.choice else f"{self.card} has nothing to choose"


class Fizzled(Event, frozen=True):
    what: str
    why: str

    def text(self) -> str:
        return f"{self.what} comes to nothing: {self.why}"


class Shifted(Event, frozen=True):
    unit: str
    start: str
    to: str

    def text(self) -> str:
        return f"{self.unit} shifts from {self.start} to {self.to}"


class Attacked(Event, frozen=True):
    unit: str
    target: str
    syncs: bool

    def text(self) -> str:
        return f"{self.unit} attacks {self.target}, and {'Syncs' if self.syncs else 'stays ready'}"


class Blocked(Event, frozen=True):
    blockers: tuple[str, ...]
    attacker: str

    def text(self) -> str:
        return f"{listing(self.blockers)} {'blocks' if len(self.blockers) == 1 else 'block'} {self.attacker}"


class Assigned(Event, frozen=True):
    tone = "detail"
    blocker: str
    amount: int

    def text(self) -> str:
        return f"{self.amount} of the damage is for {self.blocker}"


class Hit(Event, frozen=True):
    seat: int
    """That of the source."""
    source: str
    target: str
    measure: str
    before: int
    amount: int
    is_own: bool = False
    """Whether the target is on the source's side."""

    def text(self) -> str:
        left = number(self.before - self.amount)
        return f"{self.source} hits {self.target}: {self.measure} {number(self.before)} − {self.amount} = {left}"

    def tallies(self) -> tuple[Tally, ...]:
        return () if self.is_own else (Tally(self.seat, DEALT, self.amount),)


class LifeLost(Event, frozen=True):
    hero: str
    source: str
    before: int
    amount: int

    def text(self) -> str:
        left = number(self.before - self.amount)
        return f"{self.source} costs {self.hero} Life: {number(self.before)} − {self.amount} = {left}"


class Healed(Event, frozen=True):
    target: str
    measure: str
    before: int
    amount: int

    def text(self) -> str:
        before, after = number(self.before), number(self.before + self.amount)
        return f"{self.target} recovers: {self.measure} {before} + {self.amount} = {after}"


class Boosted(Event, frozen=True):
    unit: str
    what: str
    amount: int
    until: str

    def text(self) -> str:
        if self.what == POWER:
            gift = f"gets {signed(self.amount)} Power"
        else:
            gift = f"gets {keyword_label(self.what, self.amount)}" if self.what in KEYWORDS else f"can {self.what}"
        lasts = {"turn": "this turn", "next_turn": "until the giver's next turn"}.get(self.until, "for good")
        return f"{self.unit} {gift} {lasts}"


class Turned(Event, frozen=True):
    card: str
    synced: bool

    def text(self) -> str:
        return f"{self.card} {'Syncs' if self.synced else 'Unsyncs'}"


class Left(Event, frozen=True):
    tone = "notable"
    seat: int
    unit: str
    cell: str
    to: str

    def text(self) -> str:
        fate = {
            "abyss": "drops to the Abyss",
            "banish": "is banished",
            "hand": "returns to its owner's hand",
            "deck": "is shuffled into its owner's deck",
            "top": "goes on top of its owner's deck",
            "bottom": "goes to the bottom of its owner's deck",
            "nowhere": "is gone",
        }
        return f"{self.unit} on {self.cell} {fate[self.to]}"

    def tallies(self) -> tuple[Tally, ...]:
        return () if self.to in ("hand", "deck", "top", "bottom") else (Tally(self.seat, DROPPED, 1),)


class Fetched(Event, frozen=True):
    card: str
    start: str
    to: str

    def text(self) -> str:
        return f"{self.card} goes from {self.start} to {self.to}"


class PortalBroken(Event, frozen=True):
    tone = "notable"
    seat: int
    portal: str
    land: str
    left: int

    def text(self) -> str:
        return f"{self.portal} is destroyed, and land {self.land} has {count(self.left, 'Portal')} left"

    def tallies(self) -> tuple[Tally, ...]:
        return (Tally(self.seat, BROKEN, 1),)


class Evolved(Event, frozen=True):
    tone = "notable"
    hero: str
    life: int
    damage: int
    power: int

    def text(self) -> str:
        taken = f" − {self.damage} = {self.life - self.damage}" if self.damage > 0 else ""
        life = f"{self.life}{taken}" if taken else self.life - self.damage
        return f"{self.hero} V-Syncs: turn its card over. Life {life}, Power {self.power}"


class Overflowed(Event, frozen=True):
    portal: str
    before: int
    amount: int

    def text(self) -> str:
        left = number(self.before - self.amount)
        return f"The rest hits {self.portal}: Shield Life {self.before} − {self.amount} = {left}"
