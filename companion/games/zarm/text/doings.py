"""What ZARM's card text can do, and the moments that set it off."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Moment, Verb
from companion.engine.language.meaning import PIECE, SPACE

_SAFELY = "without (triggering|provoking / rolling for) [a] disengagement [attack~|combat|roll~]"
_DEVIL = "([its] [a] chance with devil / [its] devil ['s] roll)"
_ITS_NEXT_TURN = "[[on|during] [its [owner|controller 's]] next turn]"

MOVE = replace(common.MOVE, phrases=(*common.MOVE.phrases, "(step~|retreat~) [up to] {n} {spaces}"))
HEAL = replace(
    common.HEAL,
    phrases=(
        *common.HEAL.phrases,
        "(heal~|restore~) {who} [for] [{life}] {amount:equal}",
        "(heal~|restore~) {life} (to {who} {amount:equal} / {amount:equal} to {who})",
    ),
)
SLIP = Verb(
    "slip",
    (f"(move~ [{{who}}] / step~) [up to] {{n}} {{spaces}} [,] {_SAFELY}",),
    "move {who} up to {n} space{s}, with no roll to disengage",
)
MOVE_AGAIN = Verb("move_again", ("move~ (again / a second time)",), "move {who} as far as its Movement")
TELEPORT = Verb(
    "teleport",
    ("(teleport~|blink~) [{who}] to {whom:who}", "(place~|put~) {who} (on|in|onto) {whom:who}"),
    "put {who} on {whom}",
    whom_sorts=(SPACE,),
)
REEL = Verb(
    "reel",
    (
        "(pull~|drag~) {who} [(to|into) (a / nearest) [empty] {spaces}] adjacent to (this [{noun}] / itself|you)",
        "(pull~|drag~) {who} (to|into) a adjacent [empty] {spaces}",
    ),
    "pull {who} until it is next to this",
    is_harmful=True,
)
PUSH = replace(
    common.PUSH,
    phrases=(
        *common.PUSH.phrases,
        "(push~|shove~|knock~) {who} [back] {n} {spaces} [directly|straight] away from (this [{noun}] / itself|you)",
        "(push~|shove~|knock~) {who} {n} {spaces} (directly|straight away|back / [back] in a straight line)",
    ),
)
PULL = replace(
    common.PULL,
    phrases=(
        *common.PULL.phrases,
        "(pull~|drag~) {who} [by] {n} {spaces} (toward~ / closer to) this [{noun}]",
        "is pulled {n} {spaces} (closer / toward~ this [{noun}])",
    ),
)
PUSH_UP_TO = Verb(
    "push_up_to",
    ("(push~|shove~|knock~) {who} [back|away] up to {n} {spaces} [back / [directly] away [from this [{noun}]]]",),
    "push {who} back up to {n} space{s}",
    is_harmful=True,
)
PULL_UP_TO = Verb(
    "pull_up_to",
    ("(pull~|drag~) {who} up to {n} {spaces} [closer / (toward~ / closer to) (this [{noun}] / you|itself)]",),
    "pull {who} up to {n} space{s} closer",
    is_harmful=True,
)
SET_GROUND = replace(
    common.SET_GROUND,
    phrases=(*common.SET_GROUND.phrases, "(create~|place~) {what:ground} (on|in) {who}"),
)
SIT_OUT = Verb(
    "exhaust",
    (
        f"sit~ out {_ITS_NEXT_TURN}",
        "(skip~|miss~|lose~) its next turn|activation",
        "cannot (act / be used|activated) [on|during] [its [owner|controller 's]] next turn",
    ),
    "have the card of {who} sit out its owner's next turn",
    is_harmful=True,
)
ATTACK_AGAIN = Verb(
    "attack_again",
    ("(attack~ (again / 1 more time) / make~ (another / a more) attack) [this turn]",),
    "give {who} another attack in this turn",
)
STRIKE = Verb(
    "strike",
    (
        "(make~|get~) a (free [melee] attack / counterattack|counter-attack) (against|on) {who}",
        "(counterattack~|counter-attack~) {who}",
    ),
    "make a plain attack on {who}, if it is adjacent",
    is_harmful=True,
)
GAIN_XP = Verb("gain_xp", ("(get~|earn~) {n} [more|bonus] xp",), "give the card of {who} {n} XP")
LOSE_XP = Verb(
    "lose_xp",
    ("(lose~|spend~|pay~) {n} [unspent] xp",),
    "take {n} unspent XP from the card of {who}",
    is_harmful=True,
    is_cost=True,
)
STEAL_XP = Verb(
    "steal_xp",
    ("steal~ {n} [unspent] xp from {who}",),
    "move {n} unspent XP from the card of {who} to this card",
    is_harmful=True,
)
VERBS = (
    *(common.DAMAGE, common.LOSE_LIFE, HEAL, common.HEAL_FULLY, common.DEFEAT, common.GIVE_UP, common.REDIRECT),
    *(
        MOVE,
        SLIP,
        MOVE_AGAIN,
        TELEPORT,
        PUSH,
        PULL,
        PUSH_UP_TO,
        PULL_UP_TO,
        REEL,
        common.SWAP,
        common.SWAP_TWO,
        SET_GROUND,
    ),
    *(SIT_OUT, ATTACK_AGAIN, STRIKE, GAIN_XP, LOSE_XP, STEAL_XP),
)

_THE_ATTACK = "[a] [{tags}] attack"
_ALONE = (PIECE, "")
HIT = replace(
    common.HIT,
    headings=(*common.HIT.headings, "after (a [successful] hit / hitting / dealing damage)", "on dealing damage"),
    phrases=(
        *common.HIT.phrases,
        "{actor:who} (hit~|damage~|wound~ [{target:who}] / deal~ damage [to {target:who}]) with [a|its] {tags} attack",
        "({actor:who} 's / its) {tags} attack (hits / deals damage)",
    ),
)
DEFEATED = replace(
    common.DEFEATED,
    phrases=(
        *common.DEFEATED.phrases,
        "{actor:who} defeats",
        "{actor:who} defeat~ {target:who} (by|in|with) [a|its] {tags} [attack]",
    ),
)
DICE = Moment(
    "dice",
    (),
    "{actor} is about to throw its attack dice",
    headings=("before (rolling / you roll / it rolls) [its|your] attack dice",),
    in_fight=True,
)
"""The attack has not been evaded."""
GUARD = Moment(
    "guard",
    (),
    "{target} is about to throw its defence dice",
    headings=("before (rolling / you roll / it rolls) [its|your] defence dice",),
    about_target=True,
    in_fight=True,
)
EVADES = Moment(
    "evade",
    (f"{{target:who}} [successfully] (evade~|dodge~) [{_THE_ATTACK}]",),
    "{target} evades an attack[ of {actor}]",
    headings=("after [successfully] evading [a attack]", "on a successful evade|evasion [roll]"),
    about_target=True,
)
BLOCKS = Moment(
    "block",
    (
        f"{{target:who}} block~ (each hit / all [of] hits|damage) [from {{actor:who}} / from|of {_THE_ATTACK}]",
        f"{{target:who}} ([fully|completely|successfully] block~ / successfully defend~ against) {_THE_ATTACK}",
    ),
    "{target} blocks every hit[ of {actor}]",
    about_target=True,
)
MISSES = Moment(
    "miss",
    ("({actor:who} miss~ [{target:who}] / (its attack / {actor:who} 's attack) (misses / deals no damage))",),
    "{actor} attacks[ {target}] and does no damage",
    headings=("on a miss",),
)
ACTIVATED = Moment(
    "activate",
    ("{actor:who} (activate~ / is activated)", "you activate {actor:who}"),
    "{actor} starts to act",
    headings=("(when activated / on activation / at start of (its / {actor:who} 's) activation)",),
    parties=_ALONE,
)
ENTERS_GROUND = Moment("enter ground", (), "{actor} comes onto new terrain", parties=_ALONE)
OWN_START = Moment("own start", (), "", headings=("[at] start of own turn",), parties=_ALONE)
OWN_END = Moment("own end", (), "", headings=("[at] end of own turn",), parties=_ALONE)
"""For "at the end of their turn", until `preparing` has settled whose that is."""
ARRIVES = Moment("arrive", (), "{actor} has just ended its move there", parties=_ALONE)
DISENGAGES = Moment(
    "disengage",
    ("{actor:who} (disengage~ / (try~|attempt~) to disengage) [from {target:who}]",),
    "{actor} is about to roll to disengage[ from {target}]",
)
RISES = Moment("rise", (), "{actor} is on the board as its owner's turn starts", parties=_ALONE)
RESTS = Moment("rest", (), "{actor} is on the board as its owner's turn ends", parties=_ALONE)
SPARED = Moment("spared", (f"{{actor:who}} survive~ {_DEVIL}",), "{actor} is back from the Devil", parties=_ALONE)
RETURNS = Moment(
    "reborn", ("{actor:who} is reborn",), "{actor} is reborn", headings=("when reborn", "on rebirth"), parties=_ALONE
)
GAME_STARTS = Moment("game start", (), "the game starts", headings=("at start of game|battle",), parties=_ALONE)
MOMENTS = (
    *(common.ATTACK, common.DEFEND, DICE, GUARD, EVADES, BLOCKS, MISSES, HIT, common.AFTER_ATTACK, common.DAMAGED),
    *(DEFEATED, common.KILLS, common.HEALED, common.MOVES, ACTIVATED, RESTS, SPARED, RETURNS, GAME_STARTS),
    *(ENTERS_GROUND, OWN_START, OWN_END, ARRIVES, DISENGAGES, RISES, common.TURN_STARTS, common.TURN_ENDS),
)
