"""What sets a printed text off."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Moment
from companion.engine.language.meaning import PIECE, PLAYER

from .sorts import A_HERO, A_SKILL, A_SPELL

STARTS, ENDS, EVOLVES, CAST, BLOCKS, BLOCKED = "start phase", "end phase", "v-sync", "cast", "block", "blocked"
SURVIVES, OUTLASTS, FOUGHT, UNBLOCKED, LOSES_LIFE = "survive", "outlast", "fought", "unblocked", "lose life"
LEAVES, BANISHED, CROSSES, PAYS, DISCARDS = "leave", "banish", "cross", "pay", "discard"
PAID_FOR = "paid for"
BY_A_PLAYER = (STARTS, ENDS, "draw", DISCARDS)


def _of_one(name: str, phrases: tuple[str, ...], says: str, *headings: str) -> Moment:
    return Moment(name, phrases, says, headings=headings, about_target=True, parties=("", PIECE))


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
    Moment(
        SURVIVES,
        ("{target:who} (survive~ damage / (take~ damage / is damaged / is dealt damage) and survive~|live~)",),
        "{target} is damaged and survives",
        about_target=True,
        has_amount=True,
    ),
    _of_one(OUTLASTS, ("{target:who} survive~ [a] (fight|combat|battle)",), "{target} has survived a fight"),
    Moment(
        FOUGHT,
        ("{actor:who} (fight~|battle~) [{target:who}]",),
        "{actor} has fought[ {target}]",
        headings=("after [a] (combat|fight|battle|fighting)",),
    ),
    Moment(
        UNBLOCKED,
        ("{actor:who} (attacks [{target:who}] (and is not blocked / unblocked) / is not blocked / is unblocked)",),
        "{actor} has attacked[ {target}] with no block",
    ),
    replace(_of_one(LOSES_LIFE, (), "{target} loses Life"), has_amount=True, parties=("", A_HERO)),
)

_COMING_AND_GOING = (
    replace(
        common.DEFEATED,
        phrases=(
            *common.DEFEATED.phrases,
            "{target:who} (drop~ [to abyss] / break~ / is broken / (go~ to / is put|sent into|to) [your] abyss)",
            "{actor:who} (drop~|break~) {target:who}",
            "{target:who} (is defeated|broken / drop~|die~) (in|by) [a] {tags}",
            "{actor:who} (defeat~|drop~) {target:who} (in|by|with) [a] {tags}",
            "{target:who} is (broken by {actor:who} / sent|put (to|into) [your] abyss from (play|board|field))",
        ),
        headings=(*common.DEFEATED.headings, "defeated / on drop|break / drop|break / [when] broken"),
    ),
    replace(
        common.ENTERS,
        phrases=(
            "{target:who} (enter~ [play|battlefield|field|board / [your] holder] / arrive~)",
            "{target:who} (show~ up / appear~ / hit~ board|field|table / is normal|special summoned)",
            "{target:who} (is turned|flipped face up / become~ top portal)",
            "{target:who} come~ (in / into play / onto board)",
            "{target:who} is (played|summoned|revealed / (put|placed|moved) into|in (play / [your] holder))",
        ),
        headings=(*common.ENTERS.headings, "summoned|arrive|enter|entry / when revealed / [on] reveal"),
    ),
    common.MOVES,
    Moment(
        CROSSES,
        ("{actor:who} (move~ to|on|into / enter~) (another / a new|different) land",),
        "{actor} comes onto a land",
        parties=(PIECE, ""),
    ),
    _of_one(LEAVES, ("{target:who} leave~ (play|board|battlefield|field)",), "{target} leaves play"),
    _of_one(BANISHED, ("{target:who} is banished",), "{target} is banished from the board", "when|if banished"),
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
    _of_one("unsync", ("{target:who} (unsyncs / (is|become~) unsynced)",), "{target} Unsyncs"),
    Moment(PAYS, (), "{target} pays[ for {actor}]", about_target=True, parties=(A_SPELL, A_SKILL)),
    Moment(PAID_FOR, (), "{target} is summoned with the VAZ of {actor}", about_target=True, parties=(A_SKILL, PIECE)),
    Moment(DISCARDS, ("{actor:player} discard~ [a card]",), "a card is discarded by {actor}", parties=(PLAYER, "")),
    Moment("draw", ("{actor:player} draw~ [a card]",), "a card is drawn by {actor}", parties=(PLAYER, "")),
    Moment(CAST, ("{target:spell} is cast",), "{target} is played", about_target=True, parties=("", A_SPELL)),
    Moment(
        STARTS,
        common.TURN_STARTS.phrases,
        common.TURN_STARTS.says,
        headings=(*common.TURN_STARTS.headings, "[at [start of] / during|in] {actor:whose} (start phase / upkeep)"),
        parties=(PLAYER, ""),
    ),
    Moment(
        ENDS,
        common.TURN_ENDS.phrases,
        common.TURN_ENDS.says,
        headings=(*common.TURN_ENDS.headings, "[at [start of] / during|in] {actor:whose} end phase|step"),
        parties=(PLAYER, ""),
    ),
)

MOMENTS = (*_FIGHTING, *_COMING_AND_GOING, *_TURNING)
