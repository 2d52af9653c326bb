"""The numbers, keywords, bans and permissions that a printed text can give."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Stat, Trait
from companion.engine.language.meaning import PIECE, PLAYER

from ..names import FLASH, KEYWORDS, MAY_ATTACK, MAY_SHIFT, POWER, TELEPORT
from .sorts import A_HERO, A_PORTAL, A_SPELL, ON_THE_BOARD, UNITS

CANNOT_ATTACK, CANNOT_BLOCK, CANNOT_SHIFT = "cannot attack", "cannot block", "cannot move"
UNBLOCKABLE, UNATTACKABLE, UNTARGETABLE = "cannot be blocked", "cannot be attacked", "cannot be targeted"
UNHEALABLE, UNMOVABLE, STAYS_SYNCED, SKIPS_UNSYNC = "cannot be healed", "cannot be moved", "stays synced", "frozen"
HASTE, REACH, MORE_ATTACKS, MORE_SHIFTS, PRICE = "haste", "reach", "more attacks", "more shifts", "price"
SPIL_REACH, DISCOUNT = "reach for Spils", "discount"

_CAN = "can|may"
_A_TURN = "(each|per|a|in) [a] turn"
_UNSYNC = "(does|do|will) not unsync / cannot unsync"
_WHOSE = "[your|its [owner|controller 's]]"

STATS = (
    Stat(POWER, ("power",), label="Power", in_fight=True, sorts=UNITS),
    Stat("life", (), label="Life", sorts=(A_HERO, PLAYER), can_change=False),
    Stat("shield life", ("shield life",), label="Shield Life", sorts=(A_PORTAL,), can_change=False),
    Stat("level", ("level",), label="level", sorts=(A_HERO, PLAYER), can_change=False),
    Stat("cost", ("[vaz] cost",), label="cost", can_change=False),
)

_KEYWORDS = (
    *(Trait(word, (word,), word.title(), sorts=UNITS, is_keyword=True) for word in KEYWORDS if word != TELEPORT),
    Trait(TELEPORT, ("teleport {n}",), "Teleport {n}", sorts=UNITS, is_keyword=True),
)
LENT = (*(word for word in KEYWORDS if word != FLASH), MAY_ATTACK, MAY_SHIFT)
"""What `Position.keywords` counts."""

_BANS = (
    replace(common.CANNOT_ATTACK, phrases=("cannot attack [{by:source}]",), sorts=UNITS),
    replace(common.CANNOT_MOVE, says="cannot shift", sorts=UNITS),
    Trait(CANNOT_BLOCK, ("cannot block [{by:source}]",), "cannot block", in_fight=True, is_harmful=True),
    Trait(UNBLOCKABLE, ("cannot be blocked", "[is] unblockable"), "cannot be blocked", in_fight=True, sorts=UNITS),
    replace(common.CANNOT_BE_ATTACKED, sorts=ON_THE_BOARD),
    replace(common.CANNOT_BE_TARGETED, sorts=ON_THE_BOARD),
    replace(common.CANNOT_BE_HEALED, sorts=ON_THE_BOARD),
    common.CANNOT_BE_MOVED,
    Trait(
        SKIPS_UNSYNC,
        (
            f"({_UNSYNC} / stay~|remain~ synced) ((during|in|on|through) {_WHOSE} next (unsync [phase] / turn) "
            "/ next turn)",
            f"skip~ {_WHOSE} next unsync [phase]",
        ),
        "stays Synced in its next Unsync phase",
        sorts=UNITS,
        is_harmful=True,
        until="used up",
    ),
    Trait(
        STAYS_SYNCED,
        (f"({_UNSYNC}) (during|in) {_WHOSE} unsync phase",),
        "stays Synced in the Unsync phase",
        sorts=UNITS,
        is_harmful=True,
    ),
)

_PERMISSIONS = (
    Trait(MAY_ATTACK, (f"{_CAN} attack",), "can attack", sorts=(A_HERO,)),
    Trait(MAY_SHIFT, (f"{_CAN} move",), "can shift", sorts=(A_HERO,)),
    Trait(
        HASTE,
        (
            f"{_CAN} attack [on|during|in] [same] turn [that] it (is summoned|played / arrive~ / enter~ [play])",
            f"{_CAN} attack (immediately / right away)",
        ),
        "can attack in the turn in which it is summoned",
    ),
    Trait(
        REACH,
        (f"{_CAN} attack [from / targets|foes] (up to {{n}} {{spaces}} away / within {{n}} {{spaces}})",),
        "can attack a Spil or Hero up to {n} hexes away",
        sorts=UNITS,
    ),
    Trait(
        SPIL_REACH,
        (f"{_CAN} attack [foe] spils (up to {{n}} {{spaces}} away / within {{n}} {{spaces}})",),
        "can attack a Spil up to {n} hexes away",
        sorts=UNITS,
    ),
    Trait(
        MORE_ATTACKS,
        (f"{_CAN} attack (twice / 2 times / again / a second|more time / 1 more time) [{_A_TURN}] =1",),
        "may attack {n} more time{s} in a turn, even if attacking has Synced it",
        sorts=UNITS,
    ),
    Trait(
        MORE_SHIFTS,
        (f"{_CAN} move (twice / 2 times / again / a second|more time / 1 more time) [{_A_TURN}] =1",),
        "may shift {n} more time{s} in a turn",
        sorts=UNITS,
    ),
    Trait(DISCOUNT, (), "pays {n} VAZ less for the next {what}", sorts=(PLAYER,), is_spent=True),
    Trait(
        PRICE,
        ("cost~ ({n} [vaz] less =- / {n} less vaz =- / {n} [vaz] more / {n} more vaz) [to cast|play|summon]",),
        "costs {change} VAZ",
        sorts=(PIECE, A_SPELL),
    ),
)

TRAITS = (
    *_KEYWORDS,
    *_BANS,
    *_PERMISSIONS,
    *(replace(trait, sorts=ON_THE_BOARD) for trait in common.DAMAGE_TRAITS),
)
