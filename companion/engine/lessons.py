"""A game's first few turns as a script: what to say, and what the learner touches."""

from msgspec import Struct

from .pointing import Scan, Shortcut, Touch

PLAYERS = ("Learner", "Coach")
UNDO = Shortcut("Undo", "undo")


class Throw(Struct, frozen=True):
    """The dice that the lesson needs, as they are written after `roll`. Any roll of the same worth will do."""

    faces: str


Move = Touch | Scan | Shortcut | Throw


class Step(Struct, frozen=True):
    ask: str
    """What to do, in a few words."""
    say: str
    """What has just happened, or why to do it. It must fit two lines of the screen."""
    move: Move | None = None
    """With none, the step is only read, and a button goes on."""
    then: str = ""
    """Lines that the lesson plays itself once the step is done, parted by semicolons."""
    refused_by: str = ""
    """The rule that refuses the move, in a step that is there to show a refusal."""


class Lesson(Struct, frozen=True):
    """For two players, with the starter cards and no house rules."""

    opening: str
    """Lines that are played before the first step, parted by semicolons."""
    steps: tuple[Step, ...]
