"""What sets a printed text off."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Moment
from companion.engine.language.meaning import PIECE, PLAYER

from .sorts import A_HERO, A_SPELL

STARTS, ENDS, EVOLVES, CAST, BLOCKS, BLOCKED = "start phase", "end phase", "v-sync", "cast", "block", "blocked"

_FIGHTING = (
    common.ATTACK,
    common.DEFEND,
    Moment(
        BLOCKS,
        ("{target:who} block~ [{actor:who} / a attack]",),
        "{target} blocks[ {actor}]",
        headings=("on block", "when blocking"),
        about_target=True,
        in_fight=True,
    ),
    Moment(
        BLOCKED,
        ("{actor:who} (is|become~) blocked",),
        "{actor} is blocked",
        headings=("when blocked",),
        parties=(PIECE, ""),
        in_fight=True,
    ),
    replace(common.HIT, says="{actor} deals damage in a fight[ to {target}]"),
    common.AFTER_ATTACK,
    replace(
        common.DAMAGED,
        phrases=(
            *common.DAMAGED.phrases,
            "{target:who} (take~ damage / is damaged) (by|from|in) [a] {tags}",
            "{target:who} (take~ / is dealt) {tags} damage",
        ),
    ),
    common.HEALED,
)

_COMING_AND_GOING = (
    replace(
        common.DEFEATED,
        phrases=(
            *common.DEFEATED.phrases,
            "{target:who} (drop~ [to abyss] / break~ / is broken / (go~ to / is put|sent into|to) [your] abyss)",
            "{actor:who} (drop~|break~) {target:who}",
        ),
        headings=(*common.DEFEATED.headings, "defeated / on drop|break / drop|break / [when] broken"),
    ),
    replace(
        common.ENTERS,
        phrases=(
            "{target:who} (enter~ [play|battlefield|field|board / [your] holder] / arrive~)",
            "{target:who} come~ (in / into play / onto board)",
            "{target:who} is (played|summoned|revealed / (put|placed|moved) into|in (play / [your] holder))",
        ),
        headings=(*common.ENTERS.headings, "summoned|arrive / when revealed"),
    ),
    common.MOVES,
)

_TURNING = (
    Moment(
        "sync",
        ("{target:who} (syncs / (is|become~) synced)",),
        "{target} Syncs",
        headings=("when synced",),
        about_target=True,
        parties=("", PIECE),
    ),
    Moment(
        EVOLVES,
        ("{target:who} v-sync~",),
        "{target} V-Syncs",
        headings=("[on|upon] v-sync",),
        about_target=True,
        parties=("", A_HERO),
    ),
    Moment("draw", ("{actor:player} draw~ a card",), "a card is drawn by {actor}", parties=(PLAYER, "")),
    Moment(CAST, ("{target:spell} is cast",), "{target} is played", about_target=True, parties=("", A_SPELL)),
    Moment(
        STARTS,
        common.TURN_STARTS.phrases,
        common.TURN_STARTS.says,
        headings=(*common.TURN_STARTS.headings, "[at [start of] / during|in] {actor:whose} start phase"),
        parties=(PLAYER, ""),
    ),
    Moment(
        ENDS,
        common.TURN_ENDS.phrases,
        common.TURN_ENDS.says,
        headings=(*common.TURN_ENDS.headings, "[at [start of] / during|in] {actor:whose} end phase"),
        parties=(PLAYER, ""),
    ),
)

MOMENTS = (*_FIGHTING, *_COMING_AND_GOING, *_TURNING)
