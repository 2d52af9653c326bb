"""More ways in which cards word the traits of `traits`."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Trait

from . import traits

_DIE = "(die|dice|d6)"
_ON = "(on|with) [a] [d20] [roll~|result~] [of]"
_UP_TO = "(1 to|through {n} / {n} or less|lower|under|below / 1 , 2 [,] or 3 =3)"
_FROM = "{n} (or more|higher|better / and up / to 6)"
_INSTEAD = "[[,] (instead of / rather than / not) ([a / usual|normal] {usual:faces} / usual|normal) / instead]"
_DEVIL = "(devil ['s] [roll~|d20] / roll~ with|against devil)"
_PARTING = "(disengagement|disengage|opportunity|parting|leaving) [attack~|combat|roll~|check~|strike~]"
_EVASION = "(evasion|evade|dodge) [roll~|d20]"
_NEVER = "(never / does|do not / will not)"
_NEED_NOT = f"({_NEVER} (need~|has) to / need not)"
_WATER = "water [terrain|spaces]"
_FIRE = "fire [terrain|spaces]"
_HEIGHT = "[a|any] (height [advantage] [bonus|die] / high|higher ground [bonus] / elevation bonus|advantage)"
_FIGURES = "([other|intervening] {noun} / foe|friendly {noun} and|or foe|friendly {noun})"
_SHOTS = "[{who:owner}] (range|ranged attack~ / shots)"
_TURN = "[(each|per|a|in) [a|its|same|1] turn|activation]"
_BETTER = "[,] and (keep~|choose~|take~|use~|pick~) (either|better|best / 1 [you like|prefer|want]) [result|roll|1]"
_TWO_D20 = "roll~ (twice / 2 d20 / d20 twice)"

_MORE: dict[Trait, tuple[str, ...]] = {
    traits.PIERCE: (
        f"(pierce~|bypass~|negate~|cancel~|remove~) {{n}} [of] [[its] target|defender 's] defence [{_DIE}]",
        f"ignore~ {{n}} defence [{_DIE}] of [its] target|defender",
    ),
    traits.IGNORES_DEFENSE: (
        "(ignore~|bypass~) [all [of]] [[its] target|defender 's] defence [dice] entirely|completely",
        "(is unblockable / cannot be defended [against] / allow~ no defence roll~|dice)",
    ),
    traits.HITS_FROM: (
        f"[only] hit~ [only] {_ON} {_FROM} {_INSTEAD}",
        f"[only] hit~ [only] {_ON} 6 [s] =6",
        f"[{{who:owner}}] attack {_DIE} ([only] hit~ / count~ as hits / score~ hits) {_ON} {_FROM} {_INSTEAD}",
    ),
    traits.BLOCKS_FROM: (
        f"[only] block~ [only] {_ON} {_FROM} {_INSTEAD}",
        f"[only] block~ [only] {_ON} 6 [s] =6",
        f"[{{who:owner}}] defence {_DIE} ([only] block~ / count~ as blocks) {_ON} {_FROM} {_INSTEAD}",
    ),
    traits.SURE_HITS: (
        "(add~|get~|score~) ({n} more|bonus|guaranteed|automatic|free / {n:plus}) hit~ [to its [attack] roll~]",
        "automatically score~ {n} hit~",
    ),
    traits.SURE_BLOCKS: (
        "(add~|get~|has) ({n} more|bonus|guaranteed|automatic|free / {n:plus}) block~ [to its [defence] roll~]",
        "(automatically block~ / cancel~|negate~|ignore~) ({n} / first =1) hit~ (from|of|in each|a attack / "
        "on each attack)",
        "(automatically block~ / cancel~) {n} hit~",
    ),
    traits.ALWAYS_HIGH: (
        f"(always (has|get~) / is always (considered|treated) to has / [always] count~ as having) {_HEIGHT}",
        "is always (considered / treated as) [being / to be] on higher ground when attacking",
    ),
    traits.DENIES_HEIGHT: (
        f"(foes|attackers / foe {{noun}}) (get no / {_NEVER} get|has / cannot get|claim) {_HEIGHT} "
        "(against|over / when attacking) {who}",
        f"{_HEIGHT} ({_NEVER} apply~|count~|work~ / gives no bonus / has no effect) against {{who}}",
    ),
    traits.REROLL_ATTACK: (
        f"reroll~ [up to] {{n}} [of your|its] {_DIE} (when attacking / in|on|per [each|its] attack [roll])",
        f"reroll~ [up to] {{n}} [of your|its] attack {_DIE} ((per|each / on|in each) attack / "
        "that miss~|missed / once)",
        f"reroll~ [all|any] [its|your] attack dice that miss|missed [once] ={traits.ALL_DICE}",
    ),
    traits.REROLL_DEFENCE: (
        f"reroll~ [up to] {{n}} [of your|its] {_DIE} when defending",
        f"reroll~ [up to] {{n}} [of your|its] defence {_DIE} (on each attack / that fail~|failed / once)",
    ),
    traits.REROLL_EVASION: (
        f"{_TWO_D20} (to evade / when evading / for {_EVASION}) {_BETTER}",
        f"(roll~ {_EVASION} twice / roll~ to evade twice) [{_BETTER}]",
        "reroll~ [a] failed evasions|evades|dodge|dodges",
    ),
    traits.REROLL_SPECIAL: (
        f"{_TWO_D20} (for|on / when using|making|attempting) [its|a] special attack~ {_BETTER}",
        "(retry~|reroll~) [a|its] (failed|missed) special [attack~] [roll~] [once]",
    ),
    traits.REROLL_DISENGAGE: (f"{_TWO_D20} (to disengage / when disengaging) {_BETTER}",),
    traits.REROLL_DEVIL: (f"reroll~ [its|a] [failed] [d20 for] {_DEVIL} [once]",),
    traits.BEST_DEVIL: (
        f"({_TWO_D20} (for|on|during|in / when taking|facing) [its] {_DEVIL} / roll~ [its] {_DEVIL} twice) {_BETTER}",
    ),
    traits.EVADES_ON: (
        f"[only] (evade~|dodge~) [[all] {{by:evaded}}] [only] {_ON} {_UP_TO} {_INSTEAD}",
        "[only] (evade~|dodge~) [[all] {by:evaded}] [only] on [a] [roll of] 1 =1",
        f"{{who:owner}} (evasion|evade) [range|roll~] (is / become~ / succeed~ {_ON}) {_UP_TO} {_INSTEAD}",
    ),
    traits.CANNOT_EVADE: (f"((get~|has) no / {_NEVER} (get|make) [a] / cannot make [a]) {_EVASION}", "never evade~"),
    traits.UNERRING: (
        f"((is impossible to evade|dodge) / (ignore~|skip~|bypass~) [target|defender 's] {_EVASION})",
        f"allow~ no {_EVASION}",
    ),
    traits.SURE_EVASION: (
        "(automatically (evade~|dodge~) / evade~|dodge~ a attack (automatically / without rolling))",
    ),
    traits.SURE_SPECIAL: (
        "(use~|make~) [its|a] special attack~ without (rolling [a] [d20] / a [d20] roll)",
        f"({_NEED_NOT} roll [d20] / skip~ [d20] roll / need~ no [d20] roll) (for / to use) [its|a] special attack~",
        "{who:owner} special attack~ (never fail~ / succeed~ automatically / do|does not need|require a [d20] roll)",
    ),
    traits.SURVIVES_ON: (
        f"(survive~|cheat~|escape~|beat~|pass~) [its] ({_DEVIL} / death) {_ON} {_UP_TO} {_INSTEAD}",
        f"[only] survive~ [its] {_DEVIL} [only] on [a] [roll of] 1 =1",
        f"{{who:owner}} {_DEVIL} (succeed~ / saves it) {_ON} {_UP_TO} {_INSTEAD}",
        f"(survive~|live~) {_ON} {_UP_TO} {_INSTEAD} (in|on|during|against / when rolling [for]) [its] {_DEVIL}",
    ),
    traits.NO_DEVIL: (f"(skip~ [its] / is denied [its] / cannot (make|attempt) [a]) {_DEVIL}",),
    traits.KEEPS_XP: (
        f"(keep~ [all] [its] / {_NEVER} lose~ [its|any] / lose~ no) [unspent] xp "
        f"(when [it is] defeated / when it dies / on death / [even] on [a] [{_DEVIL} of] 17 to 20 / to|from {_DEVIL})",
    ),
    traits.GETS_AWAY_ON: (
        f"[only] (escape~|evade~|avoid~|pass~) {_PARTING} [only] {_ON} {_UP_TO} {_INSTEAD}",
        f"[only] (disengage~ [safely|freely|successfully] / get~ away) [only] {_ON} {_UP_TO} {_INSTEAD}",
        f"{{who:owner}} {_PARTING} [only] succeed~ [only] {_ON} {_UP_TO} {_INSTEAD}",
    ),
    traits.SLIPS: (
        f"({_NEVER} (trigger~|provoke~|take~|suffer~|risk~) / ignore~|avoid~ / is not subject to) [a|all] {_PARTING}",
        f"({_NEED_NOT} / {_NEVER}) (roll~|make~) ([for|a] {_PARTING} / [a] [d20] (to disengage / when disengaging))",
        "(disengage~ / leave~ combat|melee / (move~|walk~|slip~) away [from [adjacent] foes]) "
        "(freely|safely|automatically / for free / without (rolling / a roll / penalty / being attacked / "
        f"[a] {_PARTING}))",
        "is never attacked when (disengaging / it disengages)",
    ),
    traits.CANNOT_DISENGAGE: ("cannot (move|walk|get away / flee|retreat|escape / leave combat|melee)",),
    traits.CLIMBS: (
        "(ignore~ / is not slowed by / pay~ no [more] movement for) (height|elevation|climbing) "
        "(cost~|penalty~ / [change~|difference~] when|while moving)",
        "(pay~ (no [more] movement|cost / nothing [more]) (to climb / for climbing) / climb~ freely)",
        "(climbing / moving up|uphill) (cost~ [{who}] (no [more] movement / nothing [more]) / is free [for {who}])",
        "(climb~ / move~ up) [any] [height|elevation|levels] (at no [more] cost / without penalty / for free)",
        "ignore~ (height|elevation) for movement [purposes]",
    ),
    traits.WADES: (
        f"(is (not|never) (slowed|hindered|stopped) by / [is] unhindered by) {_WATER}",
        f"{_WATER} {_NEVER} (slow~|hinder~|stop~) {{who}} [down]",
        f"(move~|walk~|swim~|pass~) (through|across|in|on|over / into and out of) {_WATER} "
        "(normally|freely / without (penalty|slowing|stopping / being slowed) / at no [more] cost / at normal speed)",
        f"(cross~|enter~) {_WATER} (normally|freely / without penalty|stopping) ",
        f"walk~ on {_WATER}",
        f"treat~ {_WATER} as normal|open [terrain|ground]",
        f"(suffer~|take~|has) no movement penalty~ (in|from|for) {_WATER}",
    ),
    traits.PASSES_ENEMIES: (
        "(move~|pass~|walk~|jump~|leap~|hop~|fly~|phase~) (through|over) "
        "([other|any] {noun} / foe {noun} / foe-occupied spaces / foe spaces) "
        "[[,] but (cannot (end [its move] on / stop on) it / must end [its move] on|in a empty space)]",
    ),
    traits.KEEPS_OUT: ("(cannot / never / will not) (enter~ / go~|move~|step~|walk~ into|onto|in|on) {what:ground}",),
    traits.CANNOT_BE_MOVED: (
        "cannot be (moved|displaced) by [foe|other] [card] (effects|abilities|foes / {noun})",
        "([is] immovable / [is] immune to forced movement / cannot be (displaced / forcibly moved / "
        "moved against its will))",
    ),
    traits.PLANTED: ("(ignore~ / [is] immune to) (push~|knockback) and|or pull~ [effects]",),
    traits.CANNOT_BE_PUSHED: ("(ignore~ / [is] immune to) (push~ [effects] / being pushed / knockback effects)",),
    traits.FIREPROOF: (
        f"(is (not|never) / cannot be) (burned|burnt|harmed|hurt|damaged|affected) by {_FIRE}",
        f"{_FIRE} ({_NEVER} / cannot) (burn~|harm~|hurt~|damage~) {{who}}",
        f"(take~ no / {_NEVER} take~) ([burn] damage (from [standing in] / for standing in) {_FIRE} / "
        "fire terrain damage)",
        f"(lose~ no / {_NEVER} lose~) {{life}} (from|for standing in / from|to) {_FIRE}",
        f"stand~ in {_FIRE} without (burning / taking damage / losing {{life}})",
    ),
    traits.REACH: (
        "(attack~|strike~|hit~) [foes|targets / [foe] {noun}] (in melee / with melee attacks) "
        "(up to / from [up to]) {n} {spaces} away [in a straight line]",
        "(attack~ / make~ melee attacks against) (foes|targets / a foe / [a] [foe] {noun}) {n} {spaces} away "
        "[in a straight line] [(with a / as a) melee attack / in melee]",
        "melee attacks (reach / has [a] reach|range [of]) {n} [{spaces}]",
    ),
    traits.DIAGONAL: (
        "(attack~|strike~|hit~ / make~ melee attacks against) (diagonal / diagonally adjacent) "
        "(foes|targets|spaces / [foe] {noun}) [in melee]",
        "(attack~|strike~|hit~) [foes / [foe] {noun}] (diagonally / on diagonal~) [in melee / as well / too]",
    ),
    traits.POINT_BLANK: (
        f"{_SHOTS} [can|may] [also] (target|hit / be used|made against|on) [a] adjacent (foe~|target~ / [foe] "
        f"{{noun}})",
        "(shoot~|fire~ / (use~|make~) [its] range|ranged attack~) "
        "(at point blank [range] / at point-blank [range] / in melee / [at|against] [a] adjacent foe~|target~)",
    ),
    traits.SHOOTS_OVER: (
        f"{_SHOTS} (ignore~ / [can|may] (pass~|go~|arc~|fire~|shoot~) over|through / is not blocked by) {_FIGURES} "
        "[in way / in between]",
        f"((shoot~|fire~ / make~ range|ranged attacks) over|through|past {_FIGURES} / ignore~ line of sight)",
        "[other] {noun} do not block {who:owner} (range|ranged attacks / shots / line of sight|fire)",
    ),
    traits.SHOOTS_ACROSS: (
        f"{_SHOTS} ([can|may] (cross / pass|travel|go over|through|across) [any number|amount of] / "
        f"is not blocked|stopped|limited by) {_WATER}",
        f"({_SHOTS} ignore~ / ignore~) water (limit|restriction) [on|for range|ranged attacks]",
    ),
    traits.SPECIAL_IN_FIRE: (
        f"[still] (use~|make~) [its|a] special [attack~] [even] [while|when] [standing] (in|on|from) {_FIRE}",
    ),
    traits.MORE_ATTACKS: (
        f"((make~|get~|has) (2 =1 / 3 =2) [separate] attacks / (strike~|shoot~|fire~) twice =1) {_TURN}",
        "(make~|get~|has) {n} more attack~ (each|per|a) turn|activation",
        "attack~ twice (each|per|a|in) [a|its|same|1] turn|activation =1",
    ),
    traits.DIFFERENT_TARGETS: (
        f"attack~ 2 different (foes|targets / [foe] {{noun}}) {_TURN}",
        f"(attack~ twice / make~ 2 attacks) {_TURN} [,] (but|each (against|at) / against / but must target) "
        "[a|2] different (target~|foe~ / {noun}) [each time]",
    ),
    traits.TIRELESS: (
        f"({_NEED_NOT} / {_NEVER}) (sit~ out / rest~) [[its|your|a] turn] "
        "[after (being used|activated / acting|activating / use / it is used|activated / it acts)]",
        "be used|activated (again [on your] next turn / on|in back-to-back turns / twice in a row)",
    ),
    traits.MORE_XP: (
        "(get~|earn~) ({n} more|bonus / {n:plus}) xp (for|from) (each foe it defeats / its defeats)",
        "{who:owner} defeats (is worth / give|grant|earn) ({n} more|bonus / {n:plus}) xp",
    ),
    traits.DOUBLE_XP: ("{who:owner} defeats (is worth / give|grant|earn) double xp", "(get~|earn~) twice as much xp"),
    traits.WORTH_NO_XP: (
        "(killing|destroying|defeating) {who} ((give~|grant~|earn~|award~|yield~) [foes|opponent] / is worth) no xp",
        "(foes|opponents / [your] opponent) ((get~|earn~) no / do|does not get|earn) xp for|from "
        "killing|destroying|defeating {who}",
        "(give~|grant~|award~|yield~ / is worth) no xp [to its killer / to foe~|opponent~] [when [it is] defeated]",
    ),
    common.CANNOT_MOVE: ("(never move~ / [is] immobile)",),
    common.CANNOT_BE_HEALED: ("cannot (regain|recover|get) {life}",),
    common.TAUNT: (
        "{by:figures} (must / has to) (attack|target) {who} [first] "
        "[if (it (attack~ [at all] / can [attack]) / [it is] able [to] / possible) / when attacking]",
        "{by:figures} (can|may only (attack|target) / cannot (attack|target) (anyone / any [other] {noun}) (but|except "
        "/ other than)) {who}",
    ),
    common.CANNOT_BE_ATTACKED: ("{by:figures} cannot (attack|target) {who:guarded}",),
}


def worded(trait: Trait) -> Trait:
    more = next((phrases for each, phrases in _MORE.items() if each.name == trait.name), ())
    return replace(trait, about=(*trait.about, *more))
