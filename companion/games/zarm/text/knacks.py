"""Traits that change how a rule is worked, where those of `traits` change one of its numbers."""

from companion.engine.language.lexicon import Stat, Trait

_DIE = "(die|dice|d6)"
_DEVIL = "(devil ['s] [roll~] / roll~ with|against devil)"
_PARTING = "disengagement [attack~|combat|roll~]"
_ITS_TURN = "its [owner|controller 's]"

# Stats that are scaled or replaced. Each name is followed by the stat's.

DOUBLED = Trait(
    "doubled",
    (
        "[get~|has|roll~] (double / twice [as many] / twice its) [its] [normal|usual] {what:stat}",
        "doubles [its] {what:stat}",
    ),
    "has its {what} doubled",
    about=("{who:owner} {what:stat} is doubled", "double {who} 's {what:stat}"),
    in_fight=True,
)
HALVED = Trait(
    "halved",
    (
        "((get~|has|roll~) [only] half [of] [its / as many] {what:stat} / has its {what:stat} halved) [[,] "
        "rounded down]",
    ),
    "has its {what} halved, rounded down",
    about=("({who:owner} {what:stat} is halved / halve~ {who:owner} {what:stat}) [[,] rounded down]",),
    in_fight=True,
    is_harmful=True,
)
FIXED = Trait(
    "fixed",
    ("has its {what:stat} (set|reduced|lowered) to {n}", "roll~ (only|exactly|just) {n} {what:stat}"),
    "has {what} {n}, whatever else changes it",
    about=(
        "{who:owner} {what:stat} (become~ / is set|reduced|lowered to / drop~ to / (is treated / count~) as) {n}",
        "(set~|reduce~|lower~) {who:owner} {what:stat} to {n}",
        "treat~ {who:owner} {what:stat} as {n}",
    ),
    in_fight=True,
)
CAPPED = Trait(
    "capped",
    ("((cannot / never) roll~ more than / roll~ (at most / no more than / a max of)) {n} {what:stat}",),
    "has at most {n} {what}",
    in_fight=True,
    is_harmful=True,
)
UNGUARDED = Trait(
    "unguarded",
    ("((roll~|get~) no / (cannot / does|do not) roll [any]) defence [dice]", "cannot (block|defend) [itself]"),
    "throws no defence dice",
    in_fight=True,
    is_harmful=True,
)
SCALES = (DOUBLED, HALVED, FIXED, CAPPED)

# The d6


def _sixes(kind: str, success: str) -> Trait:
    each = f"[each|any|all] [natural] 6 [s|'s] [[it|you] rolled|roll~] [on|in [its|your|a] {kind} [{_DIE} / roll~]]"
    worth = f"(count~ as / is worth / score~) 2 {success}~"
    more = f"(count~ as / add~|score~) (a|1) more {success}"
    return Trait(f"{kind} sixes", (f"{each} ({worth} / {more})",), f"counts each 6 as two {success}s", in_fight=True)


def _ones(kind: str) -> Trait:
    phrases = (
        f"reroll~ [all|any|each] [its|your] {kind} {_DIE} (that show~|roll~ / showing / of) [a] 1 [s|'s] [once]",
        f"reroll~ [all|any] 1 (s|'s) (on|in) [its|your] {kind} [{_DIE} / roll~] [once]",
    )
    return Trait(f"{kind} ones", phrases, f"rerolls each 1 among its {kind} dice", in_fight=True)


def _doubted(kind: str, success: str) -> Trait:
    what = f"(successful {kind} {_DIE} / [successful] {success}~)"
    phrase = f"(must / has to) reroll ({{n}} [of its] {what} / all [of] [its] {what} =20)"
    says = f"must reroll up to {{n}} of its {success}s"
    return Trait(f"{kind} doubted", (phrase,), says, in_fight=True, is_harmful=True)


SIXES = {"attack": _sixes("attack", "hit"), "defend": _sixes("defence", "block")}
ONES = {"attack": _ones("attack"), "defend": _ones("defence")}
DOUBTED = {"attack": _doubted("attack", "hit"), "defend": _doubted("defence", "block")}
SECOND_CHANCE = {
    "attack": Trait("attack afresh", (), "throws its attack dice again if none hits", in_fight=True),
    "defend": Trait("defence afresh", (), "throws its defence dice again if none blocks", in_fight=True),
}
CANCELS_BLOCKS = Trait(
    "cancels blocks",
    ("(ignore~|cancel~|negate~|remove~) ({n} / first =1) [of] [target|defender 's] [successful] block~ [rolled]",),
    "cancels {n} of its target's blocks",
    in_fight=True,
)
IGNORES_GROUND = Trait(
    "ignores ground",
    ("ignore~ [target|defender|foe 's] (terrain [defence] bonus~ / defence bonus~ from terrain)",),
    "leaves its target no die for terrain",
    in_fight=True,
)
IGNORES_ARMOUR = Trait(
    "ignores armour",
    ("ignore~ earth [{noun}] ['s] (damage reduction / armor|armour|resistance)",),
    "is not hindered by an earth creature's armour",
    in_fight=True,
)
LEAST_HITS = Trait(
    "least hits",
    ("[always] deal~ (at least / a minimum of) {n} damage [even if|when [it is] blocked]",),
    "has at least {n} unblocked hit{s} unless it is evaded",
    in_fight=True,
)
WINS_TIES = Trait(
    "wins ties",
    ("win~ ties when attacking", "deal~ 1 damage on a tie"),
    "has 1 unblocked hit when its hits equal the blocks",
    in_fight=True,
)
FIRST_STRIKE = Trait(
    "first strike",
    ("[always] (strike~|attack~) first",),
    "makes a plain attack on an adjacent attacker before that attack is made",
    in_fight=True,
)

# The d20

MERCILESS = Trait("merciless", (), "leaves a figure that it kills no roll with the Devil")
DEVIL_LESS = Trait(
    "devil less",
    (f"subtract~ {{n}} from [its|your|all] {_DEVIL}",),
    "takes {n} off its roll with the Devil",
)
CAUGHT = Trait(
    "caught",
    (
        f"(always|automatically) (fail~ (to disengage / [its] {_PARTING}) / trigger~|provoke~ [a] {_PARTING})",
        f"cannot (evade|avoid|escape) {_PARTING}",
    ),
    "is struck with no roll when it disengages",
    is_harmful=True,
)

# Moving and terrain

SIDLES = Trait("sidles", ("[also] (move~|step~) diagonally [as well / too]",), "may step diagonally")
STOPS = Trait("stops", (), "must end its move there", is_harmful=True)
CONFINED = Trait(
    "confined to",
    ("cannot leave {what:ground}",),
    "cannot step out of {what}",
    is_harmful=True,
)
COUNTS_AS = Trait("counts as", (), "is also a creature of {what}")
FIRE_HEALS = Trait(
    "fire heals",
    (
        "(heal~|regain~|get~) {n} {life} (in|from) fire [terrain] instead of (losing (it|1 [{life}] / "
        "{life}) / taking damage / burning)",
    ),
    "heals {n} in fire, in place of burning",
    about=("fire [terrain] heals {who} [for] {n} [{life}] instead [of (damaging|hurting|burning) it]",),
)

# Harm that comes later


def _lingering(moment: str, *, is_damage: bool, repeats: bool) -> Trait:
    harm = "(take~|suffer~) {n} [more] damage" if is_damage else "lose~ {n} [more] {life}"
    when = f"{moment} of {_ITS_TURN} next turn"
    if repeats:
        when = f"{moment} of own turn (for rest of game / permanently / from now|then on / until it dies)"
    says = f"{'takes {n} damage' if is_damage else 'loses {n} Life'} at the {moment} of its owner's turn,"
    name = f"{'ails' if repeats else 'wanes'} {moment} {'damage' if is_damage else 'life'}"
    return Trait(name, (f"{harm} at {when}",), says, is_harmful=True, until="game" if repeats else "its next turn")


LINGERING = {
    _lingering(moment, is_damage=is_damage, repeats=repeats): (moment, is_damage)
    for moment in ("start", "end")
    for is_damage in (False, True)
    for repeats in (False, True)
    if (moment, is_damage, repeats) != ("end", False, False)  # That is `traits.POISONED`.
}
"""For each, the moment of its owner's turn at which it strikes, and whether that is damage."""

HEIGHT = Stat("height", ("(level~ of height|elevation / elevation|height [level~])",), label="height", can_change=False)
RISE = Stat("rise", (), label="height above the opponent", can_change=False)
GAP = Stat("gap", (), label="spaces between it and its opponent", can_change=False)
KILLS = Stat("kills", (), label="kills in this game", can_change=False)
STATS = (HEIGHT, RISE, GAP, KILLS)

_THROWS = (SIXES, ONES, DOUBTED, SECOND_CHANCE)
OF_THE_ATTACKER = (
    *(each["attack"] for each in _THROWS),
    CANCELS_BLOCKS,
    IGNORES_GROUND,
    MERCILESS,
    IGNORES_ARMOUR,
    LEAST_HITS,
    WINS_TIES,
)
OF_THE_DEFENDER = (*(each["defend"] for each in _THROWS), UNGUARDED, FIRST_STRIKE)
TRAITS = (*SCALES, DEVIL_LESS, CAUGHT, SIDLES, STOPS, CONFINED, COUNTS_AS, FIRE_HEALS, *LINGERING)
"""Besides those of the two sides of an attack."""
