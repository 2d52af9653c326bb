"""What a printed text can make happen. `deeds` carries each out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import PIECE, PLAYER, SPACE, YOU, Amount, Step

from ..names import COLOURS
from ..rules.costs import Cost
from .deck_verbs import DECK_VERBS
from .sorts import A_HERO, A_PORTAL, A_SKILL, A_SPELL, IN_ABYSS, IN_BANISH, ON_THE_BOARD, UNITS, UNSEEN

SYNC = "exhaust"
"""The engine's word for it, under which it is offered by hand too."""

_YOU = (PLAYER,)
_LIVING = (A_HERO, PLAYER)
_MEND = "(heal~|restore~|regain~|recover~|repair~)"
_RETURN = "(return~|put~|add~|bring~|take~|send~|bounce~)"
_TO_HAND = "[back] (to|into|in) [your|its] [owner|owners 's] hand~"
_HEX = "[a|any] [empty|free] {spaces}"
_TO_PLAY = f"[back] (to|into|onto|on) (play|board|battlefield|field / {_HEX} (of|on|in) [1 of] your [own] land~)"
_THEN = "[,] [and] [then]"
_ITS_DECK = "(your|its [owner 's]) [main] deck"
_FREE = "[[,] (for free / at no cost / without paying (its [vaz] cost / for it / vaz))]"


def cost_of(verb: str, amount: int) -> Cost:
    """Of "pay" or "pay Red"."""
    colour = verb.partition(" ")[2]
    return Cost(((colour, amount),)) if colour else Cost(plain=amount)


def cost_of_all(payments: Iterable[tuple[str, int]]) -> Cost:
    amounts = Counter[str]()
    for verb, amount in payments:
        amounts[verb.partition(" ")[2]] += amount
    plain = amounts.pop("", 0)
    return Cost(tuple(amounts.items()), plain)


def as_steps(cost: Cost) -> tuple[Step, ...]:
    payments = [*((f"pay {colour}", amount) for colour, amount in cost.coloured), ("pay", cost.plain)]
    return tuple(Step(verb, YOU, Amount(amount)) for verb, amount in payments if amount)


_LIFE = (
    replace(
        common.DAMAGE,
        phrases=(
            *common.DAMAGE.phrases,
            "deal~ {n} to {who}",
            "take~ {n}",
            "(ping~|zap~|burn~|blast~|shoot~) {who} for {n} [damage]",
        ),
        sorts=(*ON_THE_BOARD, PLAYER),
    ),
    Verb(
        "strike",
        (),
        "have {who} deal its Power to {whom}",
        sorts=UNITS,
        whom_sorts=ON_THE_BOARD,
    ),
    Verb("split", (), "divide {n} damage among {what}", sorts=_YOU),
    Verb("fight", ("fight~|battle~ {whom:who}",), "have {who} and {whom} deal their Power to each other"),
    replace(
        common.LOSE_LIFE,
        phrases=("(lose~|pay~|spend~) {amount} life", "lose~ life {amount:equal}", "pay {n} of your [hero 's] life"),
        sorts=_LIVING,
    ),
    Verb(
        "gain_life",
        ("get~ ({amount} life / life {amount:equal} / {n:plus} life)", "give~ {who} ({amount} / {n:plus}) life"),
        "give {who} {n} more Life",
        sorts=_LIVING,
    ),
    Verb(
        "restore_life",
        (
            f"{_MEND} ({{amount}} life [(to|on|of) {{who}}] / {{who}} [for|by] {{amount}} life)",
            f"{_MEND} life {{amount:equal}}",
            "get~ ({amount} life back / back {amount} life)",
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
        ("get~ {amount} shield life", "(give~ {who} / get~) {n:plus} shield life", "add {n} shield life to {who}"),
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
        phrases=(
            *common.HEAL_FULLY.phrases,
            f"{_MEND} {{who}} to [its] (full|printed|original|starting) (power|life / shield life)",
            f"{_MEND} all [of] [its] [lost] power",
        ),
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
    Verb(
        "forfeit",
        (
            "(sacrifices / must sacrifice|drop) (a spil [it controls|control] / 1 of its [own] spils) [of its choice]",
            "(chooses|picks) (a spil it controls|control / 1 of its [own] spils) and (drops|sacrifices|defeats) it",
            "(chooses|picks) (a spil it controls|control / 1 of its [own] spils) and sends|puts it to|into [its] abyss",
        ),
        "have {who} give up a Spil of their choice",
        sorts=_YOU,
    ),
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
        (
            f"{_RETURN} {{who}} {_TO_HAND}",
            f"(return~ / go~ / is returned) {_TO_HAND}",
            "bounce {who}",
            "(get|take) {who} back",
        ),
        "return {who} to its owner's hand",
        sorts=(PIECE, IN_ABYSS, IN_BANISH),
        is_harmful=True,
        is_cost=True,
    ),
    Verb(
        "revive",
        (
            f"[special] (summon~|revive~|resummon~|resurrect~) {{who}} [{_TO_PLAY}] {_FREE}",
            f"{_RETURN} {{who}} {_TO_PLAY} {_FREE}",
        ),
        "summon {who} at no cost",
        sorts=(PIECE, IN_ABYSS, IN_BANISH, *UNSEEN),
    ),
    Verb("token", (), "summon a {what} onto {who}", sorts=(SPACE,)),
    Verb("token_here", (), "summon a {what} onto the hex of the dropped Spil", sorts=_YOU),
    Verb("be_summoned", (), "summon {who}"),
    Verb(
        "blink",
        (f"banish {{who}} {_THEN} (return it {_TO_PLAY} / summon it again / resummon it)",),
        "banish {who} and summon it again at no cost",
    ),
    Verb(
        "imprison",
        (
            "banish {who} (until this [{noun}] leaves (play|board|battlefield|field) "
            "/ while this [{noun}] is (in play / on board|battlefield))",
        ),
        "banish {who} until this leaves play",
        is_harmful=True,
    ),
    Verb("release", (), "summon again what this has banished", sorts=_YOU),
    Verb(
        "control",
        ("((get|take) control of / steal) {who} [permanently / for good]",),
        "take control of {who}",
        is_harmful=True,
    ),
    Verb(
        "borrow",
        (
            "((get|take) control of / steal|borrow) {who} (until end of "
            "[this] turn / [for] this turn / until end phase)",
        ),
        "take control of {who} until the turn ends",
        is_harmful=True,
    ),
    *(
        Verb(
            f"to_{end}",
            (f"(put|return|place) {{who}} [back] (on|to|at) {end} of {_ITS_DECK}",),
            f"put {{who}} on the {end} of its owner's deck",
            sorts=(PIECE, IN_ABYSS, IN_BANISH),
            is_harmful=True,
        )
        for end in ("top", "bottom")
    ),
    Verb(
        "to_deck",
        ("shuffle~ {who} [back] into (your|its [owner 's]) [main] deck",),
        "shuffle {who} into its owner's deck",
        sorts=(PIECE, IN_ABYSS, IN_BANISH),
        is_harmful=True,
    ),
    # `checks` puts these in place of the same said of a Spil that has just dropped.
    Verb("fallen_to_hand", (), "return the dropped Spil from the Abyss to its owner's hand", sorts=_YOU),
    Verb("fallen_revive", (), "summon the dropped Spil from the Abyss at no cost", sorts=_YOU),
    Verb("fallen_to_deck", (), "shuffle the dropped Spil from the Abyss into its owner's deck", sorts=_YOU),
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
    Verb("pay", ("(pay~|spend~) {n} [vaz]", "{n} vaz"), "have {who} pay {n} VAZ", sorts=_YOU, is_cost=True),
    *(
        Verb(f"pay {it}", (f"[pay|spend] {{n}} {it.lower()} [vaz]",), f"pay {{n}} {it} VAZ", sorts=_YOU, is_cost=True)
        for it in COLOURS
    ),
    Verb("gain_vaz", (), "get {n} more {what} VAZ to spend this turn", sorts=_YOU),
    *(
        Verb(
            verb,
            (
                "(put|move|add|place) (top / next) (({n} cards|skills / card|skill) "
                f"(of|from) your skill deck / skill) (into|to|in) [your] holder {how}",
                "(put|move|add|place) {n} [more] skill~ [from "
                f"[top of] your skill deck] (into|to|in) [your] holder {how}",
                *(() if how else ("level up [once] [again] / get a|1 [more] level",)),
            ),
            f"put {{n}} more Skill{{s}} into your Holder{says}",
            sorts=_YOU,
        )
        for verb, how, says in (("level_up", "", ""), ("level_up_synced", "[,] synced", ", Synced"))
    ),
    Verb("v_sync", ("v-sync {who}",), "V-Sync {who}", sorts=(A_HERO,)),
)

_MOVING = (
    replace(common.MOVE, says="shift {who} up to {n} step{s} over free hexes"),
    Verb(
        "send",
        (f"(move~|teleport~) {{who}} (to {_HEX} [on board|battlefield / on any land] / anywhere [on board])",),
        "put {who} on any free hex",
    ),
    Verb(
        "jump",
        (
            f"(move~|teleport~) {{who}} to {_HEX} (within {{n}} [{{spaces}}] [of it] / up to {{n}} {{spaces}} away)",
            "teleport {who} [up to] {n} {spaces}",
        ),
        "put {who} on a free hex up to {n} away",
    ),
    Verb(
        "send_to",
        ("(move~|teleport~|pull~) {who} (to {whom:hex_by} / {whom:beside})",),
        "put {who} on {whom}",
        whom_sorts=(SPACE,),
    ),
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

_ANSWERS = (
    Verb(
        "cancel",
        ("(cancel~|counter~|negate~) [activation|effect of] {who:answered}",),
        "cancel {who}",
        sorts=(A_SPELL,),
        is_harmful=True,
    ),
    Verb(
        "toll",
        (
            "(cancel~|counter~|negate~) {who:answered} unless (its owner|caster "
            "/ [your] opponent) pay~ {n} [more] [vaz]",
        ),
        "cancel {who} unless its owner pays {n} VAZ",
        sorts=(A_SPELL,),
        is_harmful=True,
    ),
    Verb(
        "call_off",
        ("(cancel~|negate~|stop~|end~) [a|that|target|this|1] [foe] attack", "attack (ends / is cancelled|negated)"),
        "end the attack under way, with no damage",
        sorts=_YOU,
    ),
    replace(
        common.REDIRECT,
        phrases=(
            *common.REDIRECT.phrases,
            "(redirect (a|target) attack / change (target of (a|that|target) attack "
            "/ attack target / attack 's target)) to {who}",
        ),
    ),
)

VERBS = (*_LIFE, *_COMING_AND_GOING, *_TURNING, *_MOVING, *DECK_VERBS, *_ANSWERS)
