"""What a text can ask about a fighter or the game, and the labels and durations that it can have."""

from companion.engine.language import common
from companion.engine.language.lexicon import Term

from ..terms import ANYWHERE, FRONT_LINE, IN_THE_REAR, RANGED_MARK
from .parts import FRONT, REAR

STATES = (
    common.WOUNDED,
    common.UNHURT,
    common.ATTACKING,
    common.DEFENDING,
    Term("exhausted", ("exhausted|tapped",)),
    Term("ready", ("ready|unexhausted|untapped",)),
    Term("ranged", ("ranged",)),
    Term("melee", ("melee",)),
    Term(FRONT_LINE, (FRONT,), "front-line"),
    Term(IN_THE_REAR, (REAR,), "rear"),
)

PLACES = (
    common.AT_FULL_LIFE,
    Term(FRONT_LINE, (f"in {FRONT}", f"on {FRONT}")),
    Term(IN_THE_REAR, (f"in {REAR}", f"on {REAR}")),
    Term(ANYWHERE, ("anywhere [on battlefield|field|board]", "in any|either row|position"), "in either row"),
    Term("half", ("at half {life} or less|lower|below", "at or below half {life}"), "at half health or less"),
    Term("under half", ("(below|under / at less than) half [of] [its] {life}",), "below half health"),
)

RELATIONS = (
    Term("behind", ("[directly] behind {anchor:who}",), "behind {anchor}"),
    Term("before", ("[directly] in front of {anchor:who}",), "in front of {anchor}"),
    Term("row", ("in (same row [as {anchor:who}] / {anchor:owner} row)",), "in the row of {anchor}"),
    Term("column", ("in (same column [as {anchor:who}] / {anchor:owner} column)",), "in the column of {anchor}"),
    Term("side", ("(on either|each side / to left and|or right) of {anchor:who}",), "left or right of {anchor}"),
)

FACTS = (
    common.YOUR_TURN,
    Term(
        "reserves",
        (
            "you has {bound} (reserves / cards|fighters [left] in [your] reserve~) [left|remaining]",
            "(your reserves is empty / you is out of reserves) =-",
        ),
        "you have {bound} Reserves",
    ),
    Term(
        "last",
        ("(this [{noun}] / it) is [your] last|only [remaining] {noun} [in your army] [left|standing]",),
        "this is the only fighter in your army",
    ),
    Term(
        "outnumbered",
        ("you (has|control) less fighters than [your|a] opponent [does]",),
        "an opponent has more fighters in play than you",
    ),
    Term("hit", ("that attack has hit",), "that attack dealt damage"),
    Term("moved", ("(this [{noun}] / it) [has] [not =-] moved this round",), "this has moved this round"),
    Term("pluses", ("you roll {bound} {pluses}", "you roll {n} {pluses}"), "{bound} pluses were thrown"),
)

DURATIONS = (
    common.FOR_THE_ATTACK,
    common.THIS_TURN,
    common.UNTIL_YOUR_NEXT_TURN,
    common.THROUGH_ITS_NEXT_TURN,
    common.THIS_ROUND,
    common.NEXT_ATTACK,
)

MARKS = (
    Term("action", ("[active|melee] ability", "action|active"), "when used"),
    Term(RANGED_MARK, ("ranged [ability|attack]", "ability , ranged"), "as a ranged ability"),
)
