"""What sets a text off."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Moment
from companion.engine.language.meaning import PIECE

MOMENTS = (
    common.ATTACK,
    common.DEFEND,
    common.HIT,
    common.AFTER_ATTACK,
    common.DAMAGED,
    replace(common.DEFEATED, says="{target} is defeated[ by {actor}]"),
    common.KILLS,
    common.ENTERS,
    common.MOVES,
    common.HEALED,
    common.TURN_STARTS,
    common.TURN_ENDS,
    Moment(
        "miss",
        ("{actor:who} (miss~ / ['s attack] deal~ no damage)",),
        "{actor} attacks[ {target}] and deals no damage",
    ),
    Moment(
        "survive",
        ("{target:who} (survive~ a [{tags}] attack / is attacked [in {tags} / by a {tags} attack] and survives)",),
        "{target} survives an attack",
        about_target=True,
    ),
    Moment(
        "substitute",
        (
            "{target:who} (is substituted|subbed (in / into play|battle) / enter~ [play|battlefield] by substitution)",
            "you substitute {target:who} in",
        ),
        "{target} comes in as a substitute",
        headings=("when substituted|subbed in",),
        about_target=True,
        parties=("", PIECE),
    ),
    Moment(
        "withdraw",
        ("{target:who} is substituted|subbed out", "you substitute {target:who} out"),
        "{target} is substituted out",
        headings=("when substituted|subbed out",),
        about_target=True,
        parties=("", PIECE),
    ),
    Moment("ability", ("{actor:who} use~ (a|its) ability",), "{actor} uses an ability", parties=(PIECE, "")),
    Moment("round start", (), "a round starts", parties=("", "")),
    Moment("round end", (), "a round ends", parties=("", "")),
)
