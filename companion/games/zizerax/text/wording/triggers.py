"""What sets a text off."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Moment
from companion.engine.language.meaning import PIECE

from .parts import FRONT, REAR

MOMENTS = (
    common.ATTACK,
    common.DEFEND,
    common.HIT,
    common.AFTER_ATTACK,
    common.DAMAGED,
    replace(common.DEFEATED, says="{target} is defeated[ by {actor}]"),
    common.KILLS,
    replace(
        common.ENTERS,
        phrases=(
            *common.ENTERS.phrases,
            "{target:who} (enter~ [play|battlefield|field|battle] / (is put|brought / come~) (in / into play) "
            "/ arrive~ / is deployed) from [your] reserve~",
            "{target:who} (join~|enter~) (your army / battle|fight|fray)",
        ),
    ),
    common.MOVES,
    common.HEALED,
    common.TURN_STARTS,
    common.TURN_ENDS,
    Moment(
        "miss",
        (
            "{actor:who} (miss~ [a attack] / ['s attack] (deal~ no|0 damage / fail~ to (deal [any] damage / hit)))",
            "{actor:who} attack~ (and|but) (miss~ / deal~ no|0 damage)",
            "{target:who} ((fully|completely block~ / take~ no damage from) a [{tags}] attack "
            "/ block~ all [of] damage [from a attack] / is attacked (and|but) takes no damage)",
            "a attack (against|on) {target:who} (misses / deals no|0 damage)",
        ),
        "{actor} attacks[ {target}] and deals no damage",
    ),
    Moment(
        "survive",
        (
            "{target:who} survive~ (a [{tags}] attack / being attacked)",
            "{target:who} is attacked [in {tags} / by a {tags} attack] and survives",
        ),
        "{target} survives an attack",
        about_target=True,
    ),
    Moment(
        "substitute",
        (
            "{target:who} (is substituted|subbed (in / into play|battle) / enter~ [play|battlefield] by substitution)",
            "you (substitute|sub) ({target:who} in / in {target:who})",
            "{target:who} (enter~ [play|battlefield] / come~ in / arrive~) (as a substitute / via|through "
            "substitution)",
        ),
        "{target} comes in as a substitute",
        headings=("when substituted|subbed in",),
        about_target=True,
        parties=("", PIECE),
    ),
    Moment(
        "withdraw",
        ("{target:who} is substituted|subbed out", "you (substitute|sub) ({target:who} out / out {target:who})"),
        "{target} is substituted out",
        headings=("when substituted|subbed out",),
        about_target=True,
        parties=("", PIECE),
    ),
    Moment("ability", ("{actor:who} use~|activate~ (a|its) ability",), "{actor} uses an ability", parties=(PIECE, "")),
    Moment("round start", (), "a round starts", parties=("", "")),
    Moment("round end", (), "a round ends", parties=("", "")),
    Moment("game start", (), "the game starts", parties=("", "")),
    Moment("rolled", (), "{actor} attacks[ {target}] and both have rolled", in_fight=True),
    Moment(
        "exhausted",
        ("{target:who} (become~|get~ exhausted / exhausts)",),
        "{target} becomes exhausted",
        about_target=True,
        parties=("", PIECE),
    ),
    Moment(
        "advance",
        (f"{{actor:who}} (move~|step~|advance~ / is moved) [from {REAR}] (to|into) [your] {FRONT}",),
        "{actor} moves from the rear row to the front",
        parties=(PIECE, ""),
    ),
    Moment(
        "retreat",
        (f"{{actor:who}} (move~|step~|retreat~ / is moved) [from {FRONT}] (to|into) [your] {REAR}",),
        "{actor} moves from the front row to the rear",
        parties=(PIECE, ""),
    ),
    Moment("rest", (), "{target} takes the action that only exhausts it", parties=("", PIECE)),
)
