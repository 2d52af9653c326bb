"""What sets a text off, and how long a bonus lasts."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Moment, Term
from companion.engine.language.meaning import PIECE, PLAYER

from .. import playable
from ..playable import MOST_TURNS

_ACTIVATES = "(activate~|play~|use~)"

_SOME_CARD = "(enchantment [card] / card / {tags:card_tags})"

MOMENTS = (
    replace(common.ATTACK, phrases=(*common.ATTACK.phrases, "{target:who} is targeted for a attack")),
    common.DEFEND,
    Moment(
        "hit",
        (
            "{actor:who} (hit~ [{target:who}] / score~|land~ a hit)",
            "{target:who} is hit [by {actor:who} / (by|with) a [{tags}] attack]",
            "(this attack / its attack / {actor:who} 's attack) (hits [{target:who}] / is successful / succeeds)",
        ),
        "{actor} lands an attack[ on {target}]",
        headings=("on [a] [successful] hit", "if successful"),
        has_amount=True,
    ),
    Moment(
        "wound",
        (
            "{actor:who} deal~ (damage with a attack / combat|battle damage [to {target:who}])",
            "(this attack / its attack / {actor:who} 's attack) deal~ damage [to {target:who}]",
        ),
        "{actor} deals damage with an attack[ to {target}]",
        has_amount=True,
    ),
    replace(common.AFTER_ATTACK, headings=(*common.AFTER_ATTACK.headings, "after this attack")),
    replace(
        common.DAMAGED, phrases=(*common.DAMAGED.phrases, "{target:who} (take~ damage from / is damaged by) a {tags}")
    ),
    replace(
        common.DEFEATED,
        phrases=(
            *common.DEFEATED.phrases,
            "{actor:who} defeat~ {target:who} (by|with|through) a {tags}",
            "{target:who} is defeated by this attack",
        ),
    ),
    common.KILLS,
    Moment("give up", ("{target:who} is tributed|sacrificed",), "{target} is given up", parties=("", PIECE)),
    replace(
        common.ENTERS,
        phrases=(
            "{target:who} (is called|summoned [to field / from [your] bench] / enter~ (field|play) / come~ into play)",
        ),
        headings=(*common.ENTERS.headings, "when called", "on|upon call"),
        says="{target} is Called",
    ),
    replace(common.MOVES, says="{actor} has ended a move"),
    common.HEALED,
    Moment(
        "level",
        ("{target:who} (level~ up / get~ a level)",),
        "{target} gains a level",
        headings=("on level up",),
        about_target=True,
        parties=("", PIECE),
    ),
    replace(
        common.TURN_STARTS,
        headings=(*common.TURN_STARTS.headings, "(during|in|at / at start of) [each of] {actor:whose} draw phase~"),
    ),
    replace(
        common.TURN_ENDS,
        headings=(*common.TURN_ENDS.headings, "(during|in|at / at start of) [each of] {actor:whose} end phase~"),
    ),
    *(Moment(f"level {level}", (), f"{{target}} reaches level {level}", parties=("", PIECE)) for level in (2, 3)),
    *(
        Moment(f"reach {whose} {area}", (), f"{{actor}} moves into {words} {name}", parties=(PIECE, ""))
        for whose, words in (("home", "its own"), ("far", "the far"))
        for area, name in (("half", "half of the field"), ("line", "Summoning Line"))
    ),
    Moment("leave", (), "this card leaves the Zone", parties=("", "")),
    Moment("draw", ("{actor:who} draw~ a card",), "{actor} draws a card", parties=(PLAYER, "")),
    Moment("discard", ("{actor:who} discard~ a card",), "{actor} discards a card", parties=(PLAYER, "")),
    Moment(
        "set",
        ("{actor:who} (set~|lay~) a (card|trap|enchantment) [face-down / face down]",),
        "{actor} sets a card",
        parties=(PLAYER, ""),
    ),
    Moment("power", ("{actor:who} (use~|activate~) {power}",), "{actor} uses a sign power", parties=(PLAYER, "")),
    Moment(
        "card",
        (f"{{actor:who}} {_ACTIVATES} a {_SOME_CARD}",),
        "{actor} activates an Enchantment[ at {target}]",
        parties=(PLAYER, PIECE),
    ),
    Moment(
        "ability",
        (f"{{actor:who}} {_ACTIVATES} (a|its) [unit ['s]] ability",),
        "{actor} uses its ability[ on {target}]",
    ),
)

DURATIONS = (
    replace(common.FOR_THE_ATTACK, phrases=(*common.FOR_THE_ATTACK.phrases, "until end of [this|that] battle|attack")),
    replace(common.THIS_TURN, phrases=(*common.THIS_TURN.phrases, "until end phase")),
    common.UNTIL_YOUR_NEXT_TURN,
    common.THROUGH_ITS_NEXT_TURN,
    common.NEXT_ATTACK,
    Term("your next turn", ("until end of your next turn",), "until the end of your next turn"),
    Term(playable.LATER, ("(during|on|in) your next turn",), "during your next turn"),
    Term("healed", ("until [it is] healed",), "until it is healed"),
    Term("answer", (), "until all that is waiting has taken effect"),
    Term("once", (), "the next time only"),
    Term(playable.COMING_TURN, ("[during|on] next turn",)),
    *(
        Term(
            f"turns {turns}",
            (f"for [its] [next] {turns} turn~",),
            f"until its owner has ended {turns} turn{'s' if turns > 1 else ''}",
        )
        for turns in range(1, MOST_TURNS + 1)
    ),
)
