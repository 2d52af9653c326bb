"""What a text can make happen."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import PIECE, PLAYER

from ..terms import FALLEN
from .parts import FRONT, PILE, REAR, RETURN, UNTIRED

_TRADING = (
    "[,] (swapping|switching|trading) [it] [places] [with (whoever|whatever|anyone / [any] fighter|card|1) "
    "[that|who] [is] [already] (there / behind it / in front of it)] [if necessary|needed|occupied]"
)
_BLOWS = "(ping~|zap~|blast~|shoot~|smack~|whack~|stab~|bite~|smite~|hurt~|wound~|bonk~|punch~|snipe~)"
_TOP = "top ({n} cards / card =1) of"
_EMPTY = "(a|any) (empty|open|free|vacant) ({spaces} / slot|spot|position) [in your army]"

VERBS = (
    replace(common.DAMAGE, phrases=(*common.DAMAGE.phrases, f"{_BLOWS} {{who}} for {{amount}} [damage]")),
    common.LOSE_LIFE,
    replace(common.HEAL, phrases=(*common.HEAL.phrases, "(repair~|mend~|cure~) {who} (for|by) {amount} [{life}]")),
    common.HEAL_FULLY,
    replace(common.DEFEAT, says="defeat {who}"),
    common.GIVE_UP,
    replace(common.EXHAUST, phrases=(*common.EXHAUST.phrases, "get~ a exhaust|exhaustion token")),
    replace(
        common.READY,
        phrases=(
            *common.READY.phrases,
            "remove~ ([a|all] [exhaust|exhaustion] token~ from {who} / {who:owner} [exhaust|exhaustion] token~)",
            "(is no longer exhausted / is|become~ unexhausted|refreshed / lose~ its exhaust|exhaustion token)",
            "act again [this round]",
        ),
    ),
    replace(
        common.MOVE,
        phrases=(
            *common.MOVE.phrases,
            "move~ [up to] {n} {spaces} ((instead of / rather than) 1 "
            "/ (per|with|in|for) [a [single] / 1] action|move)",
            "move~ [{who}] (to any [other] {spaces} / to any position / anywhere) [in your|its army] =3",
        ),
        says="move {who} up to {n} place{s}",
    ),
    replace(
        common.PUSH,
        phrases=(
            *common.PUSH.phrases,
            f"(push~|shove~|knock~|move~|send~|force~) {{who}} [back] (to|into) [its|your] {REAR} [{_TRADING}]",
            f"(is pushed|knocked|moved|sent [back] / retreat~|move~ / fall~ back) to|into [its|your] {REAR} "
            f"[{_TRADING}]",
            "is pushed|knocked back",
            "(swap~|switch~) {who} (with|and) fighter|card|1 [directly] behind it",
        ),
        says="move {who} to the rear row",
    ),
    Verb(
        "pull",
        (
            f"(pull~|drag~|move~|force~) {{who}} [from [its] {REAR}] ([forward] (to|into) [its] {FRONT} / forward) "
            f"[{_TRADING}]",
            f"(is pulled|dragged / advance~|move~) [forward] (to|into) [its|your] {FRONT} [{_TRADING}]",
            "(swap~|switch~) {who} (with|and) fighter|card|1 [that is] [directly] in front of it",
        ),
        "move {who} to the front row",
        is_harmful=True,
    ),
    common.SWAP,
    common.SWAP_TWO,
    common.MORE_ACTIONS,
    Verb(
        "fewer_actions",
        (
            "((get~|has|take~) {n} less action~ / lose~ {n} action~ "
            "/ [only] (get~|has|take~) [only] (2 actions =1 / 1 action =2)) [on|during|in] [its|your] next turn",
        ),
        "give {who} {n} action{s} fewer in their next turn",
        sorts=(PLAYER,),
        is_harmful=True,
    ),
    replace(common.REDIRECT, phrases=(common.REDIRECT.phrases[0], "redirect~ [that] damage to {who}")),
    Verb(
        "intercept",
        (
            "become~ [new] target [of [that] attack] [instead]",
            "intercept~ [that] attack",
            "redirect~ [that] attack to {who}",
        ),
        "make {who} the attack's target",
    ),
    Verb("strike", (), "attack {who}{what}", is_harmful=True),
    Verb(
        "withdraw",
        (f"{RETURN} {{who}} [back] (to|on|at|in|into) [bottom of] {PILE}", f"go~|return~ to [bottom of] {PILE}"),
        "put {who} under its Reserves",
        sorts=(PIECE, FALLEN),
    ),
    Verb(
        "withdraw_to_top",
        (f"{RETURN} {{who}} [back] (to|on|at|onto) top of {PILE}", f"go~|return~ (to|on) top of {PILE}"),
        "put {who} on top of its Reserves",
        sorts=(PIECE, FALLEN),
    ),
    Verb(
        "shuffle_in",
        (f"shuffle~ {{who}} [back] into {PILE}",),
        "shuffle {who} into its Reserves",
        sorts=(PIECE, FALLEN),
    ),
    Verb(
        "rotate",
        ("(put~|move~) top card of {who:owner} reserve~ (on|to|at) bottom [of (it / that pile)]",),
        "put the top Reserve of {who} under the others",
        sorts=(PLAYER,),
    ),
    Verb("recall", (), "put the defeated card {what} its Reserves", sorts=(PLAYER,)),
    Verb(
        "revive",
        (
            f"({RETURN} {{who}} [back] (to|in|into|on|onto) ({_EMPTY} / play|battlefield|field / your army) "
            f"/ (revive~|resurrect~) {{who}} [(in|into|to) {_EMPTY}]) [(with|at) full {{life}}]",
            "(return~ to play|battlefield|field / come~ back [to life] / revive~ / is revived / rise~ again) "
            "[in its|same place|space] [(with|at) full {life}]",
        ),
        "put {who} into an empty place, if there is one",
        sorts=(PIECE, FALLEN),
    ),
    Verb("revive_weak", (), "put {who} into an empty place, if there is one, on {n} health", sorts=(PIECE, FALLEN)),
    Verb("rise", (), "put the defeated card back into its place, on {what} health", sorts=(PLAYER,)),
    Verb("substitute", ("(substitute~|sub) {who} [out]",), "substitute {who}, if you have a Reserve"),
    Verb(
        "order",
        (
            f"(attack~ / make~ a attack) (immediately / right away / at once) [[,] {UNTIRED}]",
            f"make~ a (free|immediate) attack [[,] {UNTIRED}]",
        ),
        "have {who} attack at once, which costs no action and does not exhaust it",
    ),
    Verb(
        "cleanse",
        ("remove~ all (negative|harmful effects|modifiers / debuffs|penalties) from {who}",),
        "take all penalties and ailments off {who}",
    ),
    Verb(
        "peek",
        (f"(look~|peek~) at {_TOP} {{who:owner}} reserve~ [pile]", "look~ at {who:owner} reserves =12"),
        "look at the top {n} of the Reserves of {who}",
        sorts=(PLAYER,),
    ),
    Verb(
        "reorder",
        (
            f"(look~ at {_TOP} {{who:owner}} reserve~ [,] (and|then / and then) "
            "((put|return) it [back] in any order / rearrange|reorder it [as you like / in any order]) "
            f"/ (rearrange|reorder) {_TOP} {{who:owner}} reserve~)",
            "(rearrange|reorder) {who:owner} reserves [in any order / as you like] =12",
        ),
        "put the top {n} of the Reserves of {who} in any order",
        sorts=(PLAYER,),
    ),
    Verb("throw", ("roll~ {n} fudge die|dice",), "throw {n} of the Fudge dice", sorts=(PLAYER,)),
)
