"""What a text can make happen."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import PIECE, PLAYER

from ..terms import FALLEN
from .parts import FRONT, PILE, REAR, RETURN

VERBS = (
    common.DAMAGE,
    common.LOSE_LIFE,
    common.HEAL,
    common.HEAL_FULLY,
    replace(common.DEFEAT, says="defeat {who}"),
    common.GIVE_UP,
    common.EXHAUST,
    replace(
        common.READY,
        phrases=(*common.READY.phrases, "remove~ ([a] token from {who} / {who:owner} [exhaust|exhaustion] token)"),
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
            f"(push~|shove~|knock~|move~|send~|force~) {{who}} [back] (to|into) [its|your] {REAR}",
            "(swap~|switch~) {who} (with|and) fighter|card|1 [directly] behind it",
        ),
        says="move {who} to the rear row",
    ),
    Verb(
        "pull",
        (
            f"(pull~|drag~|move~|force~) {{who}} [from [its] {REAR}] ([forward] (to|into) [its] {FRONT} / forward)",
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
        ("((get~|has|take~) {n} less action~ / lose~ {n} action~) [on|during|in] [its] next turn",),
        "give {who} {n} action{s} fewer in their next turn",
        sorts=(PLAYER,),
        is_harmful=True,
    ),
    replace(common.REDIRECT, phrases=(common.REDIRECT.phrases[0], "redirect~ [that] damage to {who}")),
    Verb(
        "intercept",
        ("become~ target [of [that] attack] [instead]", "redirect~ [that] attack to {who}"),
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
    Verb("recall", (), "put the defeated card {what} its Reserves", sorts=(PLAYER,)),
    Verb("throw", ("roll {n} fudge die|dice",), "throw {n} of the Fudge dice", sorts=(PLAYER,)),
)
