"""What a printed text can make happen. `deeds` carries each out."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import PIECE, PLAYER

from .sorts import A_HERO, A_PORTAL, A_SKILL, A_SPELL, IN_ABYSS, IN_BANISH, ON_THE_BOARD, UNITS

SYNC = "exhaust"
"""The engine's word for it, under which it is offered by hand too."""

_YOU = (PLAYER,)
_LIVING = (A_HERO, PLAYER)
_MEND = "(heal~|restore~|regain~|recover~|repair~)"
_RETURN = "(return~|put~|add~|bring~|take~|send~|bounce~)"
_TO_HAND = "[back] (to|into|in) [your|its] [owner|owners 's] hand~"
_HEX = "[a|any] [empty|free] {spaces}"
_TO_PLAY = f"[back] (to|into|onto|on) (play|board|battlefield|field / {_HEX} (of|on|in) [1 of] your [own] land~)"
_DECK = "your [main] deck"
_BOTTOM = f"(on|at|to) bottom [of {_DECK}] [in any order]"
_THEN = "[,] [and] [then]"

_LIFE = (
    replace(
        common.DAMAGE,
        phrases=(*common.DAMAGE.phrases, "deal~ {n} to {who}"),
        sorts=(*ON_THE_BOARD, PLAYER),
    ),
    Verb("fight", ("fight~ {whom:who}",), "have {who} and {whom} deal their Power to each other"),
    replace(
        common.LOSE_LIFE, phrases=("(lose~|pay~|spend~) {amount} life", "lose~ life {amount:equal}"), sorts=_LIVING
    ),
    Verb("gain_life", ("get~ ({amount} life / life {amount:equal})",), "give {who} {n} more Life", sorts=_LIVING),
    Verb(
        "restore_life",
        (
            f"{_MEND} ({{amount}} life [(to|on|of) {{who}}] / {{who}} [for|by] {{amount}} life)",
            f"{_MEND} life {{amount:equal}}",
            "get~ {amount} life back",
        ),
        "give back {n} lost Life to {who}",
        sorts=_LIVING,
    ),
    Verb(
        "repair",
        (f"{_MEND} ({{amount}} shield [life] [(to|on|of) {{who}}] / {{who}} [for|by] {{amount}} shield [life])",),
        "give back {n} lost Shield Life to {who}",
        sorts=(A_PORTAL,),
    ),
    Verb(
        "gain_shield",
        ("get~ {amount} shield life", "(give~ {who} / get~) {n:signed} shield life"),
        "give {who} {n} more Shield Life",
        sorts=(A_PORTAL,),
    ),
    Verb(
        "restore_power",
        (f"{_MEND} {{amount}} [lost] power [(to|on|of) {{who}}]",),
        "heal {who} by {n}",
    ),
    replace(
        common.HEAL,
        phrases=(
            f"{_MEND} ({{amount}} [damage] [(to|on|from) {{who}}] / {{who}} [for|by] {{amount}} [damage])",
            "(heal~ / is healed) (for|by) {amount}",
            "remove~ {amount} damage from {who}",
        ),
        sorts=(*ON_THE_BOARD, PLAYER),
    ),
    replace(
        common.HEAL_FULLY,
        phrases=(*common.HEAL_FULLY.phrases, f"{_MEND} {{who}} to [its] full (power / shield life)"),
        sorts=ON_THE_BOARD,
    ),
)

_COMING_AND_GOING = (
    Verb(
        "defeat",
        ("(defeat~|drop~) {who}", "is defeated / dies|drops|drop", "(send~|put~) {who} (to|into) [its owner 's] abyss"),
        "destroy {who}",
        sorts=(PIECE, A_PORTAL),
        is_harmful=True,
        is_cost=True,
    ),
    common.GIVE_UP,
    Verb("forfeit", ("sacrifices a spil [of its choice]",), "have {who} give up a Spil of their choice", sorts=_YOU),
    Verb(
        "banish",
        ("banish~ {who}", "is banished"),
        "banish {who}",
        sorts=(PIECE, IN_ABYSS),
        is_harmful=True,
        is_cost=True,
    ),
    Verb(
        "to_hand",
        (f"{_RETURN} {{who}} {_TO_HAND}", f"(return~ / is returned) {_TO_HAND}"),
        "return {who} to its owner's hand",
        sorts=(PIECE, IN_ABYSS, IN_BANISH),
        is_harmful=True,
        is_cost=True,
    ),
    Verb(
        "revive",
        (
            f"(summon~|revive~|resummon~) {{who}} [{_TO_PLAY}] [for free / without paying its cost]",
            f"{_RETURN} {{who}} {_TO_PLAY}",
        ),
        "summon {who} at no cost",
        sorts=(PIECE, IN_ABYSS, IN_BANISH),
    ),
    Verb(
        "to_deck",
        ("shuffle~ {who} [back] into (your|its [owner 's]) [main] deck",),
        "shuffle {who} into its owner's deck",
        sorts=(PIECE, IN_ABYSS, IN_BANISH),
        is_harmful=True,
    ),
    # `checks` puts these three in place of the same said of a Spil that has just dropped.
    Verb("fallen_to_hand", (), "return the dropped Spil from the Abyss to its owner's hand", sorts=_YOU),
    Verb("fallen_revive", (), "summon the dropped Spil from the Abyss at no cost", sorts=_YOU),
    Verb("fallen_banish", (), "move the dropped Spil from the Abyss to Banish", sorts=_YOU),
)

_TURNING = (
    Verb(
        SYNC,
        ("sync~ [{who}]", "(become~|get~) synced"),
        "Sync {who}",
        sorts=(*UNITS, A_SKILL),
        is_harmful=True,
        is_cost=True,
    ),
    Verb("ready", ("(unsync~|ready~) {who}", "unsyncs / become~ unsynced"), "Unsync {who}", sorts=(*UNITS, A_SKILL)),
    Verb(
        "flip",
        ("(flip~|turn~) {who} (face down / face-down|facedown)",),
        "turn {who} face down",
        sorts=(A_SKILL,),
        is_cost=True,
    ),
    Verb("pay", ("(pay~|spend~) {n} vaz", "{n} vaz"), "have {who} pay {n} VAZ", sorts=_YOU, is_cost=True),
    Verb("v_sync", ("v-sync {who}",), "V-Sync {who}", sorts=(A_HERO,)),
)

_MOVING = (
    replace(common.MOVE, says="shift {who} up to {n} step{s} over free hexes"),
    Verb("send", (f"(move~|teleport~) {{who}} to {_HEX} [on board]",), "put {who} on any free hex"),
    Verb(
        "send_home",
        (f"(move~|teleport~) {{who}} to {_HEX} (of|on|in) [1 of] your [own] land~",),
        "put {who} on any free hex of your lands",
    ),
    Verb(
        "send_within",
        (f"(move~|teleport~) {{who}} to {_HEX} (of|on|in) (its [current] / same) land",),
        "put {who} on any free hex of the land that it is on",
    ),
    replace(common.PUSH, says="push {who} {n} step{s} away"),
    replace(common.PULL, says="pull {who} {n} step{s} closer"),
    replace(common.SWAP, phrases=(*common.SWAP.phrases, "(swap~|switch~|trade~) hexes with {whom:who}")),
    replace(
        common.SWAP_TWO,
        phrases=(
            *common.SWAP_TWO.phrases,
            "(swap~|switch~|exchange~) (hexes of {who} / {who:owner} hexes / its places|positions {who:chosen})",
        ),
    ),
)

_CARDS = (
    replace(common.DRAW, phrases=(*common.DRAW.phrases, "draw~ {n}")),
    common.DISCARD,
    common.DISCARD_AT_RANDOM,
    common.LOOK_AT_HAND,
    Verb(
        "search",
        (
            f"search~ {_DECK} for {{what:wanted}} [{_THEN} reveal it] {_THEN} (add|put) it (to|into|in) your hand",
            f"add {{what:wanted}} from {_DECK} to your hand",
        ),
        "take {what} from your deck into your hand",
        sorts=_YOU,
    ),
    Verb("shuffle", (f"shuffle [{_DECK}] [afterwards]",), "shuffle your deck", sorts=_YOU),
    Verb(
        "peek",
        (f"look~ at top ({{n}} cards / card) of {_DECK}",),
        "look at the top {n} card{s} of your deck",
        sorts=_YOU,
    ),
    Verb(
        "reorder",
        ("(put it back [on top] in any order / rearrange|reorder it)",),
        "put them back in any order",
        sorts=_YOU,
    ),
    Verb("bury", (f"put it {_BOTTOM}",), "put what you saw at the bottom", sorts=_YOU),
    Verb(
        "dig",
        (f"(put|add) {{n}} [of it] (into|in|to) your hand {_THEN} [put] rest|other|others {_BOTTOM}",),
        "take {n} of them into your hand, and put the rest at the bottom",
        sorts=_YOU,
    ),
)
AFTER_A_PEEK = ("reorder", "bury", "dig")

_ANSWERS = (
    Verb("cancel", ("(cancel~|counter~|negate~) {who}",), "cancel {who}", sorts=(A_SPELL,), is_harmful=True),
    Verb(
        "toll",
        ("(cancel~|counter~|negate~) {who} unless (its owner|caster / [your] opponent) pay~ {n} [more] [vaz]",),
        "cancel {who} unless its owner pays {n} VAZ",
        sorts=(A_SPELL,),
        is_harmful=True,
    ),
    Verb(
        "call_off",
        ("(cancel~|negate~|stop~|end~) [a|that|target] attack",),
        "end the attack under way, with no damage",
        sorts=_YOU,
    ),
    common.REDIRECT,
)

VERBS = (*_LIFE, *_COMING_AND_GOING, *_TURNING, *_MOVING, *_CARDS, *_ANSWERS)
