"""What a text can ask about a fighter or the game, and the labels and durations that it can have."""

from companion.engine.language import common
from companion.engine.language.lexicon import Term

from ..terms import (
    AILMENTS,
    ANYWHERE,
    FREE,
    FRONT_LINE,
    IN_THE_REAR,
    RANGED_MARK,
    SLOW,
    TIRELESS,
    UNBLOCKED,
    WHOLE_COLUMN,
    WHOLE_ROW,
)
from .parts import COSTS_NOTHING, FREELY, FRONT, ITSELF, REAR, TIRES, UNTIRED

_SPOT = "(column|lane|file|position|slot|spot|space)"
_THE_ABILITY = "(this [ability|effect] / it / using this [ability] / doing so|this)"

DEEDS = {
    "attacked": ("attacked", "attack"),
    "moved": ("moved", "move"),
    "acted": ("(acted / taken a action)", "act"),
    "been attacked": ("(been / was [already]) attacked", "get attacked"),
    "been damaged": ("((been / was [already]) damaged|hit / taken|took damage)", "take damage"),
    "entered play": ("(entered [play|battlefield] / came into play)", "enter play"),
}
"""What a fighter can have done in a turn or a round: the words after "has", and those after "did not"."""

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
    *(Term(name, (name,)) for name in AILMENTS),
    Term("centre", ("center|centre|middle|central",), "middle-column"),
)

PLACES = (
    common.AT_FULL_LIFE,
    Term(FRONT_LINE, (f"in {FRONT}", f"on {FRONT}", f"at {FRONT}")),
    Term(IN_THE_REAR, (f"in {REAR}", f"on {REAR}")),
    Term(ANYWHERE, ("anywhere [on battlefield|field|board]", "in any|either row|position"), "in either row"),
    Term("half", ("at half {life} or less|lower|below", "at or below half {life}"), "at half health or less"),
    Term("under half", ("(below|under / at less than) half [of] [its] {life}",), "below half health"),
    Term("half", ("at or under half {life}", "at half [its] [max] {life} or less|lower|below")),
    Term("over half", ("(above|over / at more than) half [of] [its] {life}",), "above half health"),
    Term("wounded", ("(below|under / at less than) (full|max) {life}", "missing [any] {life}")),
    Term("centre", (f"in center|centre|middle [{_SPOT} / of its|a row]",)),
    Term(
        "flank",
        (f"in [a] (outer|side|edge|flank|outside / left or right) {_SPOT}", "on [a|either] flank~|edge"),
        "in an outer column",
    ),
    Term("alone", ("alone in its row", "only fighter in its row"), "alone in its row"),
    Term(WHOLE_ROW, ("in (a|1|target) [single|chosen] row|line [of your choice]",)),
    Term(WHOLE_COLUMN, ("in (a|1|target) [single|chosen] column|lane [of your choice]",)),
    *(
        Term(f"{deed} this {per}", (), f"known to have {deed} this {per}")
        for deed in DEEDS
        for per in ("turn", "round")
    ),
    *(Term(f"{row} row", (), f"on the {row} places") for row in ("front", "rear")),
)

RELATIONS = (
    Term("behind", ("[directly] behind {anchor:who}",), "behind {anchor}"),
    Term("before", ("[directly] in front of {anchor:who}",), "in front of {anchor}"),
    Term("row", ("in (same row [as {anchor:who}] / {anchor:owner} row)",), "in the row of {anchor}"),
    Term("column", ("in (same column [as {anchor:who}] / {anchor:owner} column)",), "in the column of {anchor}"),
    Term("side", ("(on either|each side / to left and|or right) of {anchor:who}",), "left or right of {anchor}"),
    Term(
        "facing",
        ("[directly] (opposite [[to] {anchor:who}] / across [from {anchor:who}] / facing {anchor:who})",),
        "opposite {anchor}",
    ),
)

FACTS = (
    common.YOUR_TURN,
    Term(
        "reserves",
        (
            "you has {bound} (reserves / cards|fighters [left] in [your] reserve~) [left|remaining]",
            "(your reserve~ [pile] is empty / you (is / has run) out of reserves) =-",
            "there is {bound} cards|fighters [left] in your reserve~",
            "your reserve~ [pile] has|contain~ {bound} cards|fighters",
        ),
        "you have {bound} Reserves",
    ),
    Term(
        "last",
        (
            f"{ITSELF} is [your] last|only [remaining|surviving] {{noun}} [left] [in your army / you control|has] "
            "[left|standing|alive]",
        ),
        "this is the only fighter in your army",
    ),
    Term(
        "outnumbered",
        ("you (has|control) less fighters than [your|a] opponent [does]",),
        "an opponent has more fighters in play than you",
    ),
    Term("hit", ("that attack has hit",), "that attack dealt damage"),
    Term("their turn", ("it is (not your / [a|your] opponent|foe 's) turn",), "it is an opponent's turn"),
    Term(
        "their reserves",
        ("[a|your] opponent has {bound} (reserves / cards|fighters [left] in [its] reserve~) [left|remaining]",),
        "the opponent with the fewest has {bound} Reserves",
    ),
    Term("round", ("it is round {n} or later",), "the round's number is {bound}"),
    Term("first round", ("it is (first round [of game] / round 1)",), "it is the first round"),
    Term(
        "first action",
        (
            "(it|this|that) is [your] first action (of [your] / this|each) turn",
            f"{ITSELF} (acts first / is [your] first [fighter] to act) (this / in a|your) turn",
        ),
        "it is the turn's first action",
    ),
    Term(
        "last ready",
        (f"{ITSELF} is your last|only ready|unexhausted {{noun}}", "all [of] your other fighters is exhausted"),
        "all your other fighters are exhausted",
    ),
    *(
        Term(
            f"{whose} fallen this {per}",
            (f"(a|another) ({side}) (was defeated / has been defeated / [has] died) this {per}",),
            f"{says} was defeated this {per}",
        )
        for whose, side, says in (("own", "friend / friendly fighter", "a friend"), ("foe", "foe [fighter]", "a foe"))
        for per in ("turn", "round")
    ),
)

DURATIONS = (
    common.FOR_THE_ATTACK,
    common.THIS_TURN,
    common.UNTIL_YOUR_NEXT_TURN,
    common.THROUGH_ITS_NEXT_TURN,
    common.THIS_ROUND,
    common.NEXT_ATTACK,
    Term("healed", ("until [it is] healed",), "until an effect heals it"),
    Term("game", ("until it (is substituted [out] / leaves play)",)),
    Term("round", ("until (start of next round / next round [starts|begins])",)),
    Term("next turn", ("until (your next turn starts|begins / start of your turn)",)),
)

MARKS = (
    Term(
        "action",
        ("[active|melee|activated|special] ability", "action|active|melee", "[as|spend|use|for] a|1 action"),
        "when used",
    ),
    Term(RANGED_MARK, ("ranged [ability|attack]", "ability , ranged"), "as a ranged ability"),
    Term(UNBLOCKED, (), "meeting no block"),
    Term(FREE, (f"(free [action] / {FREELY})", f"{_THE_ABILITY} {COSTS_NOTHING}"), "without spending an action"),
    Term(TIRELESS, (UNTIRED, f"{_THE_ABILITY} does not {TIRES}"), "without being exhausted"),
    Term(SLOW, ("[cost~|spend|use~|take~] 2 actions", f"{_THE_ABILITY} cost~|take~|use~ 2 actions"), "for two actions"),
    Term(UNBLOCKED, (), "meeting no block"),
)
