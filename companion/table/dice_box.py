"""What is known of each smart die: how its sides lie, what it has thrown, and whether it is paired."""

import math

from msgspec import Struct, field

from calibration.faces import SHAPES, DieProfile
from calibration.fairness import Fairness, judge
from calibration.sides import SideRun
from companion.engine.dice import FUDGE, Die
from companion.store import Store
from drivers.observations import DieThrown

COCKED = "That die is cocked. Throw it again."
UNCALIBRATED = "That die's sensor is too far out to tell its side. Calibrate it, under the dice icon."
_MOST_ERROR_MILLI_G = 250


class KnownDie(Struct):
    kind: str = ""
    """Once it has been calibrated."""
    profile: DieProfile | None = None
    counts: list[int] = field(default_factory=list)
    pixel: str = ""
    """The name of a Pixel that is paired."""

    def fairness(self) -> Fairness | None:
        return judge(self.counts) if self.counts else None


class _Box(Struct):
    dice: dict[str, KnownDie] = field(default_factory=dict)


class Landing(Struct, frozen=True):
    sides: int
    is_fudge: bool
    side: int | None
    """None if it is cocked."""
    is_off_true: bool = False
    """Whether its sensor is so far out that no side can be told until the die is calibrated."""

    def __str__(self) -> str:
        if self.side is None:
            return "cocked"
        return FUDGE.show([FUDGE.sides[self.side - 1]]) if self.is_fudge else str(self.side)

    def face_for(self, die: Die) -> int | str:
        """The face, or a sentence on why the throw does not count. A d6 also serves as a Fudge die."""
        if self.sides != len(die.sides):
            return f"That die has {self.sides} sides, so it does not count: this roll needs a {die.noun}."
        if self.is_fudge and die.sides != FUDGE.sides:
            return f"That is a Fudge die, so it does not count: this roll needs a {die.noun}."
        if self.is_off_true and self.side is None:
            return UNCALIBRATED
        return COCKED if self.side is None else die.sides[self.side - 1]


class DiceBox:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, KnownDie]:
        return self._store.profiles.find("dice", _Box).dice

    def get(self, die: str) -> KnownDie:
        return self.all().get(die) or KnownDie()

    def paired(self) -> dict[str, str]:
        return {address: known.pixel for address, known in self.all().items() if known.pixel}

    def landing(self, throw: DieThrown) -> Landing:
        known = self.get(throw.die)
        if known.profile:
            return Landing(len(known.profile.sides), known.kind == "fudge", known.profile.side_up(throw.gravity))
        shape = SHAPES.get(throw.sides)
        side = throw.side or (shape.side_up(throw.gravity) if shape else None)
        is_off_true = any(throw.gravity) and abs(math.hypot(*throw.gravity) - 1000) > _MOST_ERROR_MILLI_G
        return Landing(throw.sides, throw.is_fudge, side, is_off_true)

    def count(self, die: str, landing: Landing) -> None:
        if landing.side:
            known = self.get(die)
            known.counts = known.counts if len(known.counts) == landing.sides else [0] * landing.sides
            known.counts[landing.side - 1] += 1
            self._keep(die, known)

    def calibrate(self, die: str, run: SideRun) -> None:
        """Its throws so far were read another way, so they go."""
        self._keep(die, KnownDie(run.kind, run.profile()))

    def pair(self, address: str, name: str) -> None:
        self._keep(address, KnownDie(counts=self.get(address).counts, pixel=name))

    def forget(self, die: str) -> None:
        self._keep(die, None)

    def _keep(self, die: str, known: KnownDie | None) -> None:
        with self._store.database.transaction():
            dice = {name: each for name, each in (self.all() | {die: known}).items() if each}
            self._store.profiles.keep("dice", _Box(dice))
