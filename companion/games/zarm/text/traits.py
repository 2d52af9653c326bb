"""The stats, bans and permissions that ZARM's card text can give a figure."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Stat, Trait

from . import knacks

ALL_DICE = 50
"""As a number of rerolls, every die that failed."""

_DICE = "(die|dice|d6)"
_ON = "on [a] [d20] [roll~] [of]"
_UP_TO = "(1 to {n} / 1 or 2 =2 / {n} or less|lower|under|below)"
_DEVIL = "(devil ['s] [roll~] / roll~ with|against devil)"
_IN_FIRE = "[while|when] [standing] in|on fire [terrain|space~]"
_BETTER = "(either|better|best) [result|roll|1]"
_FAILED = "(missed|failed|unsuccessful)"
_HEIGHT = "(height [advantage] [bonus] / high|higher ground [bonus])"


def _usually(faces: str) -> str:
    return f"[[,] (instead of / rather than) ([a / usual|normal] {faces} / usual|normal [range|roll|numbers])]"


ATTACK = Stat(
    "attack",
    (f"attack [{_DICE}]", f"{_DICE} (to|on|for|in) [its|your|this|a] attack~ [roll~]", f"{_DICE} when|while attacking"),
    label="Attack",
    in_fight=True,
)
DEFENSE = Stat(
    "defense",
    (f"defence [{_DICE}]", f"{_DICE} (to|on|for|in) [its|your] defence [roll~]", f"{_DICE} when|while defending"),
    label="Defense",
    in_fight=True,
)
MOVEMENT = Stat("movement", ("movement|move|speed", "space~ of movement"), label="Movement")
RANGE = Stat("range", ("range",), label="Range", in_fight=True)
SPECIAL = Stat("special", ("special attack [value|stat|score]",), label="Special Attack")
EVASION = Stat("evasion", ("evasion [range]",), label="to the highest d20 that evades", in_fight=True)
XP = Stat("xp", ("[unspent] xp",), label="unspent XP", can_change=False)
LEVEL = Stat("level", ("level~",), label="level", can_change=False)
STEPS = Stat(
    "steps",
    ("space~ [it / this [{noun}]] [has] moved (this turn / before attacking [this turn])",),
    label="steps taken this turn",
    can_change=False,
)
WOUNDS = Stat("wounds", (), label="lost Life", can_change=False)
ATTACKS = Stat("attacks", (), label="attacks made this turn", can_change=False)
STATS = (ATTACKS, WOUNDS, ATTACK, DEFENSE, MOVEMENT, RANGE, SPECIAL, EVASION, XP, LEVEL, STEPS, *knacks.STATS)

# Dice

PIERCE = Trait(
    "pierce",
    (f"ignore~ {{n}} [of (target|defender|foe) 's / of its target 's] defence [{_DICE}]",),
    "takes {n} from its target's Defense",
    in_fight=True,
)
IGNORES_DEFENSE = Trait(
    "ignores defense",
    (f"ignore~ [all] [(target|defender) 's] defence [{_DICE}]", "cannot be blocked"),
    "leaves its target no defence dice",
    in_fight=True,
)
HITS_FROM = Trait(
    "hits from",
    (f"(hit~ / score~ hits) {_ON} {{n}} (or more|higher / to 6) {_usually('4 (or more / to 6)')}",),
    "hits on a d6 of {n} or more",
    about=(
        f"[{{who:owner}}] attack dice (hit|succeed) {_ON} {{n}} (or more|higher / to 6) "
        f"{_usually('4 (or more / to 6)')}",
    ),
    in_fight=True,
)
BLOCKS_FROM = Trait(
    "blocks from",
    (f"block~ {_ON} {{n}} (or more|higher / to 6) {_usually('5 (or more / to 6)')}",),
    "blocks on a d6 of {n} or more",
    about=(
        f"[{{who:owner}}] defence dice (block|succeed) {_ON} {{n}} (or more|higher / to 6) "
        f"{_usually('5 (or more / to 6)')}",
    ),
    in_fight=True,
)
SURE_HITS = Trait(
    "sure hits", ("(add~|get~|score~) {n} (automatic|free) hit~",), "adds {n} hit{s} to its throw", in_fight=True
)
SURE_BLOCKS = Trait(
    "sure blocks", ("(add~|get~|has) {n} (automatic|free) block~",), "adds {n} block{s} to its throw", in_fight=True
)
HEIGHT_DICE = Trait(
    "height dice",
    (
        f"(roll~|get~|add~) ({{n}} more / {{n:signed}}) [attack] {_DICE} [,] instead of 1|+1 [,] "
        f"(for|from|with {_HEIGHT} / when|while|if it has [a] {_HEIGHT} / when attacking from {_HEIGHT})",
        f"(roll~|get~|add~) ({{n}} more / {{n:signed}}) [attack] {_DICE} for|from|with {_HEIGHT} [,] instead of 1|+1",
    ),
    "gets {n} dice for height, in place of 1",
    about=(
        f"{_HEIGHT} (gives|grants) [{{who}}] ({{n}} [more] / {{n:signed}}) [attack] {_DICE} [,] "
        f"(instead of / rather than) 1|+1",
    ),
    in_fight=True,
)
ALWAYS_HIGH = Trait(
    "always high",
    ("always (has|get~) [a] height advantage", "[always] count~ as [being] on higher ground when attacking"),
    "gets the die for height in every attack",
    in_fight=True,
)
DENIES_HEIGHT = Trait(
    "denies height",
    ("ignore~ (height advantage when defending|attacked / (attacker|foe) 's height advantage)",),
    "gives its attacker no die for height",
    about=(f"(foes|attackers / foe {{noun}}) (get no / do not get / never get) [a] {_HEIGHT} against {{who}}",),
    in_fight=True,
)


def _reroll(trait: Trait, kind: str, failures: str) -> Trait:
    more = (
        f"reroll~ [up to] {{n}} [of your|its] ({_FAILED} {kind} {_DICE} / {failures})",
        f"reroll~ ([all|any] [of] [your|its] ({_FAILED} {kind} dice / {failures}) / any [number] "
        f"[of] [your|its] {kind} dice) "
        f"[once] ={ALL_DICE}",
    )
    return replace(trait, phrases=(*trait.phrases, *more), says=f"may reroll up to {{n}} failed {kind} dice")


REROLL = replace(common.REROLL, says="may reroll up to {n} failed d6 of a throw")
REROLL_ATTACK = _reroll(common.REROLL_ATTACK, "attack", "miss~")
REROLL_DEFENCE = _reroll(common.REROLL_DEFENCE, "defence", "failed block~")


def _whole_throw(kind: str) -> Trait:
    phrase = f"reroll~ (all [of] [your|its] {kind} dice / [your|its|a] {kind} roll / your|its {kind} dice) [once]"
    return Trait(f"rethrow {kind}", (phrase,), f"may throw all its {kind} dice again", in_fight=True, is_spent=True)


RETHROW_ATTACK, RETHROW_DEFENCE = _whole_throw("attack"), _whole_throw("defence")

# The d20


def _second_try(name: str, roll: str, words: str) -> Trait:
    phrase = f"reroll~ [a|its|your] [failed] {roll} [roll~|d20] [once]"
    twice = f"roll~ (twice / 2 d20 [s]) (for|on) [a|its] {roll} [roll~] and (keep~|choose~|take~|use~) {_BETTER}"
    return Trait(
        name,
        (phrase,) if roll == _DEVIL else (phrase, twice),
        f"may roll again when it fails {words}",
        in_fight=True,
        is_spent=True,
    )


REROLL_EVASION = _second_try("reroll evasion", "evasion|evade", "to evade")
REROLL_SPECIAL = _second_try(
    "reroll special", "(special attack~ / d20 for [its|a] special attack~)", "a special attack"
)
REROLL_DISENGAGE = _second_try("reroll disengage", "disengage|disengagement", "to disengage")
REROLL_DEVIL = replace(_second_try("reroll devil", _DEVIL, "with the Devil"), in_fight=False)
EVADES_ON = Trait(
    "evades on",
    (f"(evade~|dodge~) [[all] {{by:evaded}}] {_ON} {_UP_TO} {_usually('1 to 2|4')}",),
    "evades on a d20 of 1 to {n}",
    about=(f"{{who:owner}} evasion rolls succeed {_ON} {_UP_TO} {_usually('1 to 2|4')}",),
    in_fight=True,
)
CANNOT_EVADE = Trait(
    "cannot evade",
    ("cannot (evade|dodge / roll to evade / roll for evasion) [{by:evaded}]",),
    "cannot evade",
    in_fight=True,
    is_harmful=True,
)
UNERRING = Trait(
    "unerring", ("cannot be evaded|dodged", "ignore~ evasion [roll~]"), "cannot be evaded", in_fight=True, is_spent=True
)
SPECIAL_FROM = Trait("special from", (), "makes a special attack work on a d20 from {n}")
SPECIAL_TO = Trait("special to", (), "makes it work up to {n}")
SURE_SPECIAL = Trait(
    "sure special",
    ("(does|do not (need|has) to / never (needs|has) to) roll [a d20] (for / to use) [its|a] special attack~",),
    "needs no d20 for a special attack",
    about=("{who:owner} special attack~ (always|automatically succeed~|work~ / need~|require~ no [d20] roll)",),
)
SURVIVES_ON = Trait(
    "survives on",
    (f"survive~ [its] {_DEVIL} {_ON} {_UP_TO} {_usually('1 to 3')}",),
    "survives the Devil on a d20 of 1 to {n}",
    about=(
        f"(on|in|during / when rolling [for]) [its] {_DEVIL} , {{who}} survive~ {_ON} {_UP_TO} {_usually('1 to 3')}",
    ),
)
NO_DEVIL = Trait(
    "no devil",
    (f"(does|do not / cannot / never) (roll~ [for] / get~|take~) {_DEVIL}", f"get~ no {_DEVIL}"),
    "has no roll with the Devil",
    is_harmful=True,
)
BEST_DEVIL = Trait(
    "best devil",
    (f"roll~ (twice / 2 d20 [s]) (for|on) [its] {_DEVIL} [,] and (keep~|choose~|take~|use~) {_BETTER}",),
    "takes the better of two rolls with the Devil",
)
LAST_STAND = Trait("last stand", (), "stays where it is with 1 Life when it would die", is_spent=True)
SURE_EVASION = Trait(
    "sure evasion",
    ("automatically evade~ (a|1 attack / {by:one_attack})",),
    "may evade an attack with no roll",
    in_fight=True,
    is_spent=True,
)
KEEPS_XP = Trait(
    "keeps xp",
    (f"(never / does|do not / cannot) lose~ [its] [unspent] xp (to|from|on {_DEVIL} / when it dies)",),
    "loses no XP to the Devil",
)
GETS_AWAY_ON = Trait(
    "gets away on",
    (
        f"[only] (disengage~ [safely|freely] / evade~|avoid~|escape~ disengagement [attack~]) {_ON} {_UP_TO} "
        + _usually("1 to 10"),
        f"cannot disengage unless it roll~ [a] {_UP_TO}",
        f"(disengage~ / evade~ disengagement) only {_ON} {_UP_TO} {_usually('1 to 10')}",
        f"(must / need~ to) roll [a] {_UP_TO} {_usually('1 to 10')} to disengage {_usually('1 to 10')}",
    ),
    "gets away from an enemy on a d20 of 1 to {n}",
)

# Moving

_PARTING = "disengagement [attack~|combat|roll~]"
SLIPS = Trait(
    "slips",
    (
        f"((never / does|do not) (trigger~|provoke~|suffer~) / ignore~ / [is] immune to) {_PARTING}",
        "((never / does|do not) (roll~ / (need~|has) to roll) (to disengage / for disengagement))",
        "((always|automatically) disengage~ [safely|successfully] / disengage~ (freely / without rolling))",
        f"always|automatically (evade~|pass~) {_PARTING}",
        f"(move~ [away from foes] / leave~ [a] space~ adjacent to [a] foe~) without triggering|provoking {_PARTING}",
    ),
    "never rolls to disengage",
)
CANNOT_DISENGAGE = Trait(
    "cannot disengage", ("cannot disengage",), "cannot walk away from beside an enemy", is_harmful=True
)
STRIDES = Trait("strides", ("move~ [up to] ({n} more / a more {n}) {spaces}",), "has {n} more Movement")
FLIES = Trait("flies", ("flying|flight|winged|levitation",), "wings", is_keyword=True)
CAN_FLY = Trait("can fly", ("fly~|levitate~", "[has] wings"), "has wings")
CLIMBS = Trait(
    "climbs",
    (
        "ignore~ (elevation|height [change~|difference~]) (when|while moving / [movement] cost~|penalty~)",
        "ignore~ elevation",
        "climb~ (for free / at no [more] cost / without (spending|paying) more movement)",
    ),
    "pays nothing more to climb",
)
WADES = Trait(
    "wades",
    (
        "ignore~ (water [terrain] ['s] [movement] penalty~|restriction~ / water [terrain] when|while moving)",
        "ignore~ [movement] penalty~|restriction~ (of|for|from|in) water [terrain]",
        "is not slowed [down] by water [terrain]",
        "move~ (through|across|in) water [terrain] (normally|freely / without penalty / at full speed|movement)",
        "treat~ water [terrain] as normal|open terrain|ground (when moving / for movement)",
    ),
    "walks through water as over open ground",
)
PASSES_ENEMIES = Trait(
    "passes enemies",
    ("(move~|pass~|walk~) through (foes / foe {noun} / other {noun} / spaces occupied by foes / occupied spaces)",),
    "may pass through enemies",
)
KEEPS_OUT = Trait(
    "keeps out of", ("cannot (enter / move|step into|onto) {what:ground}",), "cannot enter {what}", is_harmful=True
)
CANNOT_BE_MOVED = replace(
    common.CANNOT_BE_MOVED,
    phrases=("cannot be (moved / pushed , pulled [,] or [otherwise] moved / pushed or moved)",),
    says="cannot be pushed or pulled, nor moved by an enemy's effect",
)
PLANTED = Trait(
    "planted",
    ("cannot be pushed [,] or pulled", "[is] immune to (push and|or pull [effects] / being pushed or pulled)"),
    "cannot be pushed or pulled",
)
CANNOT_BE_PUSHED = Trait(
    "cannot be pushed", ("cannot be (pushed [back] / knocked back)", "[is] immune to knockback"), "cannot be pushed"
)
FIREPROOF = Trait(
    "fireproof",
    (
        f"(never burns / does|do not burn) [{_IN_FIRE}]",
        "([is] immune to / [is] unharmed|unaffected by) fire [terrain] [damage]",
        "(ignore~ / [is] immune to) (fire [terrain] damage / damage from fire [terrain])",
        "((take~|lose~|suffer~) no / (never / does|do not) (take~|lose~)) (damage / {life}) from|to fire [terrain]",
        f"(lose~ no / (never / does|do not) lose~) {{life}} {_IN_FIRE}",
    ),
    "does not burn in fire",
)

# Reaching

REACH = Trait(
    "reach",
    (
        "(attack~ / make~ melee attacks [against]) [foes|targets / [foe] {noun}] (up to / from [up "
        "to]) {n} {spaces} away [in a straight line]",
    ),
    "strikes in melee as far as {n} spaces along a clear row or column",
    about=("{who:owner} melee attacks (reach / can reach|hit / has a reach of) [up to] {n} {spaces} [away]",),
)
DIAGONAL = Trait(
    "diagonal",
    ("(attack~ / make~ melee attacks) diagonally", "attack~ diagonally adjacent (foes / [foe] {noun})"),
    "may strike in melee at a diagonal neighbour",
)
POINT_BLANK = Trait(
    "point blank",
    ("((use~|make~) [its] range|ranged attack~ (against|on) / shoot~ [at]) adjacent (foes|targets / [foe] {noun})",),
    "may make a Range attack at an adjacent enemy",
    about=(
        "([{who:owner}] range|ranged attacks / range|ranged attacks [made] by {who}) can|may "
        "(target|hit) adjacent (foes|targets / [foe] {noun})",
    ),
)
SHOOTS_OVER = Trait(
    "shoots over",
    ("(shoot~|fire~) over|through [other] {noun}",),
    "may shoot past figures",
    about=("{who:owner} range|ranged attacks ([can|may] pass over|through / is not blocked by) [other] {noun}",),
)
SHOOTS_ACROSS = Trait(
    "shoots across",
    ("(shoot~|fire~) over|across [any number of] water [terrain] [spaces]",),
    "may shoot across any water",
    about=(
        "{who:owner} range|ranged attacks (ignore / is not stopped|limited by / [can|may] cross any number of) "
        "water [terrain] [spaces]",
    ),
)
SPECIAL_IN_FIRE = Trait(
    "special in fire",
    (f"(use~|make~) [its|a] special attack~ [even] {_IN_FIRE}",),
    "may make special attacks in fire",
)
CANNOT_ATTACK = replace(
    common.CANNOT_ATTACK,
    phrases=(*common.CANNOT_ATTACK.phrases, "cannot (use|make) [its|a] {by:evaded}", "cannot attack {by:figures}"),
)
MORE_ATTACKS = replace(
    common.MORE_ATTACKS,
    in_fight=True,
    phrases=(*common.MORE_ATTACKS.phrases, "(attack~ twice / make~ 2 attacks) (each|per) activation =1"),
)

# Turns and growth

TIRELESS = Trait(
    "tireless",
    (
        "(does|do not / never) [(has|need~) to] sit~ out [a turn] [after (being used|activated / acting / it is used)]",
        "(be used|activated / act~|activate~) (on|in consecutive turns / back-to-back / each turn / 2 turns in a row)",
    ),
    "does not sit out after it is used",
)
MORE_XP = Trait(
    "more xp",
    ("(get~|earn~) ({n} more|bonus / {n:signed} / a more {n}) xp ((for|from|on) [each] defeat~ / per defeat)",),
    "earns {n} more XP for a kill",
)
DOUBLE_XP = Trait("double xp", ("(get~|earn~) double xp [(for|from) [each] defeat~]",), "earns double XP for a kill")
XP_FROM_PARTINGS = Trait(
    "xp from partings",
    ("[still] (get~|earn~) xp (from|for) disengagement defeats",),
    "earns XP for a kill of a figure that disengages",
)
WORTH_NO_XP = Trait(
    "worth no xp",
    ("(is worth / give~|grant~) no xp [when [it is] defeated]",),
    "is worth no XP to its killer",
    about=("defeats of {who} (is worth / give|grant) no xp", "foes get no xp for|from killing {who}"),
)
POISONED = Trait(
    "poisoned",
    ("lose~ {n} {life} at end of its [owner|controller 's] next turn",),
    "is poisoned, to lose {n} Life when that wears off,",
    is_harmful=True,
    until="its next turn",
)
NO_XP = Trait("no xp", ("(cannot / never / does|do not) (get~|earn~) xp",), "earns no XP", is_harmful=True)
REBORN = Trait("reborn", ("reborn|rebirth",), "reborn", is_keyword=True)

_FROM_ATTACKS = "[all] {by:evaded} (against|on {who} deal %s / deal %s to {who})"
DAMAGE_TAKEN = replace(
    common.DAMAGE_TAKEN,
    about=(*common.DAMAGE_TAKEN.about, _FROM_ATTACKS % (("({n} less damage =- / {n} more damage)",) * 2)),
)
DAMAGE_DEALT = replace(
    common.DAMAGE_DEALT, phrases=tuple(each for each in common.DAMAGE_DEALT.phrases if not each.startswith("{n:"))
)
"""A bare "−1 damage" could be dealt or taken. `phrasing` adds the bare bonus."""
OF_THE_ATTACKER: tuple[Stat | Trait, ...] = (
    *(
        ATTACK,
        RANGE,
        PIERCE,
        IGNORES_DEFENSE,
        HITS_FROM,
        SURE_HITS,
        RETHROW_ATTACK,
        HEIGHT_DICE,
        REROLL_ATTACK,
        UNERRING,
    ),
    *(DAMAGE_DEALT, common.DOUBLE_DAMAGE, *knacks.OF_THE_ATTACKER),
)
"""What a figure can have for one attack that it makes."""
TOUGH = Trait("tough", (), "takes {n} less damage, but no less than 1", in_fight=True)
DAMAGE_CAP = Trait(
    "damage cap",
    (
        "((never / cannot) take~ more than / take~ (at most / no more than / a max of)) "
        "{n} damage [{by:single} / at once / at a time]",
    ),
    "takes at most {n} damage at a time",
    in_fight=True,
)
DIFFERENT_TARGETS = Trait(
    "different targets",
    (
        "attack~ twice [(each|per|a) turn] [,] (but (not [against] same target|foe / must "
        "(choose|attack) different targets) / against different targets|foes)",
    ),
    "may attack a second time in a turn, at another target",
)
LONG_DIAGONALS = Trait(
    "cheap diagonals",
    (),
    "pays 1 Range for a diagonal space",
    about=(
        "diagonal [terrain] space~ cost~ [only] 1 range [instead of 2] [for ({who} / {who:owner} "
        "[range|ranged] attacks)] [instead of 2]",
    ),
)
OF_THE_DEFENDER: tuple[Stat | Trait, ...] = (
    RETHROW_DEFENCE,
    TOUGH,
    DAMAGE_CAP,
    common.HALF_DAMAGE_UP,
    common.DOUBLE_DAMAGE_TAKEN,
    DEFENSE,
    BLOCKS_FROM,
    SURE_BLOCKS,
    REROLL_DEFENCE,
    DAMAGE_TAKEN,
    common.HALF_DAMAGE,
    common.IMMUNE,
    *knacks.OF_THE_DEFENDER,
)
OF_AIMING = tuple(
    replace(each, in_fight=True)
    for each in (LONG_DIAGONALS, REACH, DIAGONAL, POINT_BLANK, SHOOTS_OVER, SHOOTS_ACROSS, SPECIAL_IN_FIRE)
)
OF_THE_SPECIAL_ROLL = (SPECIAL_FROM, SPECIAL_TO, SURE_SPECIAL, REROLL_SPECIAL)
TRAITS = (
    *(each for each in (*OF_THE_ATTACKER, *OF_THE_DEFENDER) if isinstance(each, Trait)),
    *(*OF_AIMING, *OF_THE_SPECIAL_ROLL, common.SHIELD, DENIES_HEIGHT, REROLL, REROLL_EVASION, EVADES_ON, CANNOT_EVADE),
    *(REROLL_DEVIL, SURVIVES_ON, NO_DEVIL, KEEPS_XP, REROLL_DISENGAGE, GETS_AWAY_ON, SLIPS, CANNOT_DISENGAGE),
    *(FLIES, CAN_FLY, CLIMBS, WADES, PASSES_ENEMIES, KEEPS_OUT, FIREPROOF, common.CANNOT_MOVE),
    *(CANNOT_BE_MOVED, PLANTED, CANNOT_BE_PUSHED),
    *(
        CANNOT_ATTACK,
        MORE_ATTACKS,
        DIFFERENT_TARGETS,
        common.CANNOT_BE_ATTACKED,
        common.CANNOT_BE_TARGETED,
        replace(common.TAUNT, about=(), in_fight=True),
    ),
    *(STRIDES, POISONED, LAST_STAND, BEST_DEVIL, SURE_EVASION, ALWAYS_HIGH, WORTH_NO_XP, XP_FROM_PARTINGS),
    *(common.CANNOT_BE_HEALED, TIRELESS, MORE_XP, DOUBLE_XP, NO_XP, REBORN, *knacks.TRAITS),
)
