"""What ZARM's card text can do, and the moments that set it off."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Moment, Verb
from companion.engine.language.meaning import PIECE, SPACE

FALLEN = "fallen"
"""The sort of a figure that is dead."""
_HOME = "[first row of] [its|your] [owner 's] (start|starting|spawn) (area|zone|row)"
_SAFELY = "without (triggering|provoking / rolling for) [a] disengagement [attack~|combat|roll~]"
_DEVIL = "[its|a] devil [['s] roll]"
_ITS_NEXT_TURN = "[[on|during] [its [owner|controller 's]] next turn]"

MOVE = replace(
    common.MOVE,
    phrases=(
        *common.MOVE.phrases,
        "(step~|shift~|dash~|reposition~) [up to] {n} {spaces}",
        "retreat~ [up to] {n} {spaces}",
        "(take~|make~|get~) a [free] (step =1 / {n} {spaces} move / move of [up to] {n} {spaces})",
        "(slide~|shift~|reposition~) {who} [up to] {n} {spaces}",
        "move~ [{who}] [up to] {amount:spaces_equal}",
    ),
)
HEAL = replace(
    common.HEAL,
    phrases=(
        *common.HEAL.phrases,
        "(heal~|restore~) {who} [for] [{life}] {amount:equal}",
        "(mend~|repair~|cure~ / patch~ up) {who} for {amount} [{life}]",
        "(give~|return~) {amount} {life} back to {who}",
        "(heal~|regain~|recover~|restore~) {amount} lost {life}",
        "(heal~|restore~) {life} (to {who} {amount:equal} / {amount:equal} to {who})",
    ),
)
SLIP = Verb(
    "slip",
    (f"(move~ [{{who}}] / step~) [up to] {{n}} {{spaces}} [,] {_SAFELY}",),
    "move {who} up to {n} space{s}, with no roll to disengage",
)
MOVE_AGAIN = Verb(
    "move_again",
    (
        "move~ (again / twice / a second time / [up to] its [full|normal] movement [again])",
        "(make~|take~|get~) (another / a more|second|free|full) move",
    ),
    "move {who} as far as its Movement",
)
TELEPORT = Verb(
    "teleport",
    (
        "(teleport~|blink~|warp~|jump~|leap~) [{who}] (to|onto|into) {whom:who}",
        "(place~|put~) {who} (on|in|onto|into) {whom:who}",
        "(reappear~|emerge~|surface~) (on|in|at) {whom:who}",
        "move~ [{who}] [directly] to {whom:far_space}",
        "(teleport~|blink~|warp~|jump~|leap~) [{who}] {whom:leap}",
        "(teleport~|place~|put~|summon~) [{who}] {whom:next_to}",
    ),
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
        "(push~|shove~|knock~) {who} [back|away] {amount:spaces_equal}",
        "(blow~|throw~|hurl~|knock~|force~|drive~|move~) {who} ({n} {spaces} [directly|straight] back|away / "
        "back|away {n} {spaces}) [from this [{noun}]]",
        "is (pushed|knocked|shoved|blown|thrown) [back] {n} {spaces} [directly|straight] [back|backward~ / "
        "away [from this [{noun}]]]",
        "is (pushed|knocked|shoved|blown|thrown) back|away =1",
    ),
)
PULL = replace(
    common.PULL,
    phrases=(
        *common.PULL.phrases,
        "(pull~|drag~) {who} [by] {n} {spaces} (toward~ / closer to) this [{noun}]",
        "is pulled|dragged {n} {spaces} [closer [to this [{noun}]] / toward~ (it / this [{noun}])]",
        "(pull~|drag~|draw~|move~|reel~) {who} [in] {n} {spaces} (toward~ / closer to) (itself|you / this [{noun}])",
        "(pull~|drag~) {who} {amount:spaces_equal}",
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
    phrases=(
        *common.SET_GROUND.phrases,
        "(create~|place~|put~|leave~) {what:ground} [token|marker] (on|in) {who}",
        "(convert~|make~) {who} [into|to] {what:ground}",
        "(turn~|change~ / is turned|changed) (into|to) {what:ground}",
        "{what:kindling} {who}",
        "set~ {who} {what:alight}",
    ),
)
SIT_OUT = Verb(
    "exhaust",
    (
        f"sit~ out {_ITS_NEXT_TURN}",
        "(skip~|miss~|lose~) its next turn|activation",
        "(sit~ out (a|1) [more] turn / (skip~|miss~|lose~) a|1 turn / sit~ its next turn out / is exhausted)",
        "exhaust~ {who}",
        "cannot (act / be used|activated) [on|during] [its [owner|controller 's]] next turn",
    ),
    "have the card of {who} sit out its owner's next turn",
    is_harmful=True,
)
ATTACK_AGAIN = Verb(
    "attack_again",
    (
        "(attack~ (again / 1 more time / once more) / (make~|get~|take~) (another / a|1 more / a bonus) "
        "attack) [this turn / immediately]",
        "make~ a second attack [this turn]",
    ),
    "give {who} another attack in this turn",
)
STRIKE = Verb(
    "strike",
    (
        "(make~|get~) a (free [melee] attack / counterattack|counter-attack) (against|on) {who}",
        "(counterattack~|counter-attack~) {who}",
        "(strike~|attack~|hit~) {who} back",
        "make~ a (immediate|normal|basic) [melee] attack (against|on) {who}",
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
MOVE_ON = Verb(
    "move_on",
    ("(use~|finish~) (rest of its / its remaining) movement|move",),
    "move {who} as far as the Movement that it has not used",
)
ADVANCE = Verb(
    "advance",
    (
        "(move~|step~|advance~) (into|to|onto) (its / that / target|defender|victim 's / vacated|emptied) {spaces}",
        "take~ (its / target 's) {spaces}",
        "(move~|step~|advance~) (into|to|onto) {spaces} (it|target) (left|vacated|occupied)",
    ),
    "put {who} on the space where its target stood, if that is empty",
)
SEND_HOME = Verb(
    "send_home",
    (f"(return~|send~|teleport~) [{{who}}] [back] to {_HOME}", f"is (returned|sent) [back] to {_HOME}"),
    "put {who} on the first row of its start area",
    is_harmful=True,
)
REVIVE = Verb(
    "revive",
    (
        f"(revive~|resurrect~|return~ / bring~ back) {{who}} [to (play|board|life / {_HOME})] [(with|at) "
        f"{{n}} {{life}}]",
        f"bring~ {{who}} back [to (play|board|life / {_HOME})] [(with|at) {{n}} {{life}}]",
    ),
    "bring back {who} in its start area, with {n} Life",
    sorts=(FALLEN,),
)
REVIVE_AT = Verb(
    "revive_at",
    (
        "(revive~|resurrect~|return~|place~ / bring~ back) {who} [to play|board] [(with|at) {n} {life}] "
        "((to|on|in) {whom:who} / {whom:next_to})",
        "(revive~|resurrect~|return~|place~ / bring~ back) {who} [to play|board] ((to|on|in) {whom:who} / "
        "{whom:next_to}) [,] (with|at) {n} {life}",
    ),
    "bring back {who} on {whom}, with {n} Life",
    sorts=(FALLEN,),
    whom_sorts=(SPACE,),
)
READY = Verb(
    "ready",
    ("(ready~|refresh~|unexhaust~|untap~) {who}", "(stop~ sitting out / no longer sit~ out)"),
    "let the card of {who} stop sitting out",
)
INCITE = Verb(
    "incite",
    ("(make~|get~|take~) a (free|immediate) [melee] attack",),
    "have {who} make a plain attack on an adjacent enemy",
)
GROW = Verb(
    "grow",
    ("[get~] ({n} / {n:plus}) [to its] max {life}", "(increase~|raise~) {who:owner} max {life} by {n}"),
    "add {n} to the full Life of the card of {who}",
)
RESTORE = Verb("restore", (), "give {who} back the {what} that rebirth took")
CLEANSE = Verb(
    "cleanse",
    ("(remove~|clear~|end~) all (negative|harmful) [status] effects|conditions (from|on) {who}", "cleanse~ {who}"),
    "end the penalties and bans that texts have left on {who}",
)
AIM = Verb("aim", (), "choose a row, a column or a diagonal that starts at {who}")
"""`checking` puts it before whatever is done to each figure "in a straight line"."""
DAMAGE = replace(
    common.DAMAGE,
    phrases=(
        *common.DAMAGE.phrases,
        "(burn~|zap~|blast~|shock~|sting~|scorch~|smite~|hurt~) {who} for {amount} [damage]",
        "(still / automatically) take~ {amount} damage",
        "take~ {amount} (automatic|fire|poison|burn|splash) damage",
        "[deal~] {amount} (automatic|splash) damage to {who}",
        "(explode~|burst~) (for / [,] dealing / and deal~) {amount} damage to {who}",
    ),
)
ASSAULT = Verb(
    "assault",
    (
        "roll~ ({amount} [attack] die|dice / [attack] dice {amount:equal}) (against|at) {who}",
        "make~ a {amount} die|dice attack (against|on) {who}",
        "(attack~ / make~ a attack against|on) {who} (with|using|rolling) {amount} [attack] die|dice",
    ),
    "attack {who} with Attack {n}",
    is_harmful=True,
)
VERBS = (
    ASSAULT,
    *(MOVE_ON, ADVANCE, SEND_HOME, REVIVE, REVIVE_AT, READY, INCITE, GROW, RESTORE, CLEANSE, AIM),
    *(DAMAGE, common.LOSE_LIFE, HEAL, common.HEAL_FULLY, common.DEFEAT, common.GIVE_UP, common.REDIRECT),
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
    headings=(
        *common.HIT.headings,
        "after (a [successful] hit / hitting / dealing damage)",
        "on dealing damage",
        "(on|after) a successful attack",
        "on damage",
    ),
    phrases=(
        *common.HIT.phrases,
        "{actor:who} (hit~|damage~|wound~ [{target:who}] / deal~ damage [to {target:who}]) with [a|its] {tags} attack",
        "({actor:who} 's / its) {tags} attack (hits / deals damage)",
        "{actor:who} (successfully (attack~|hit~) [{target:who}] / (land~|score~) "
        "a hit|blow on|against {target:who} / draw~ blood)",
        "{actor:who} hit~ [{target:who}] (in|at) {tags}",
        "({actor:who} 's / its) [{tags}] attack (hits|damages|wounds / deals damage to) {target:who}",
    ),
)
DEFEATED = replace(
    common.DEFEATED,
    headings=(*common.DEFEATED.headings, "(upon|after) (dying / being defeated)"),
    phrases=(
        *common.DEFEATED.phrases,
        "{actor:who} defeats",
        "{actor:who} (finish~ off / take~ down|out / eliminate~) {target:who}",
        "{target:who} (is eliminated / perish~ / go~ down)",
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
    headings=(
        "after [successfully] evading [a attack]",
        "on a [successful] evade|evasion|dodge [roll]",
        "after dodging [a attack]",
    ),
    about_target=True,
)
BLOCKS = Moment(
    "block",
    (
        f"{{target:who}} block~ (each hit / all [of] hits|damage) [from {{actor:who}} / from|of {_THE_ATTACK}]",
        "({actor:who} 's / {actor:own_attack}) attack is [fully|completely] blocked",
        "a attack against|on {target:who} is [fully|completely] blocked",
        f"{{target:who}} ([fully|completely|successfully] block~ / successfully defend~ against) {_THE_ATTACK}",
    ),
    "{target} blocks every hit[ of {actor}]",
    headings=("(on a [successful|full] block / after blocking [a attack / all damage|hits])",),
    about_target=True,
)
MISSES = Moment(
    "miss",
    ("({actor:who} miss~ [{target:who}] / (its attack / {actor:who} 's attack) (misses / deals no damage))",),
    "{actor} attacks[ {target}] and does no damage",
    headings=("on a miss", "after missing"),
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
GAME_STARTS = Moment(
    "game start",
    (),
    "the game starts",
    headings=("at start of game|battle", "(at|after) setup|set-up|deployment", "before first turn"),
    parties=_ALONE,
)
DEFEND = replace(
    common.DEFEND,
    headings=(*common.DEFEND.headings, "(when|while|if) defending against ({actor:who} / [a] {tags} attack~)"),
)
KILLS = replace(
    common.KILLS,
    headings=(*common.KILLS.headings, "after (a defeat / (killing|destroying|defeating) a (foe [{noun}] / figure))"),
)
OUTBLOCKS = Moment(
    "outblock",
    ("{target:who} (roll~|score~) more blocks than (attacker [rolls|rolled|scores|scored|has] hits / hits)",),
    "{target} throws more blocks than its attacker has hits",
    about_target=True,
)
SURVIVES = Moment(
    "survive",
    (f"{{target:who}} survive~ {_THE_ATTACK}",),
    "{target} is still standing after an attack[ of {actor}]",
    headings=(f"after (surviving {_THE_ATTACK} / being attacked [(in|by) [a] {{tags}} [attack]] / defending)",),
    about_target=True,
)
_SPECIAL = "({actor:who} 's / {actor:own_attack}) special [attack] [roll]"
SPECIAL_FAILS = Moment(
    "special fails",
    (f"{_SPECIAL} (fails|misses)", "{actor:who} fail~ [a|its] special attack [roll]"),
    "{actor} fails the d20 for a special attack",
    headings=("on a failed special [attack] [roll]",),
    parties=_ALONE,
)
SPECIAL_WORKS = Moment(
    "special works",
    (f"{_SPECIAL} (succeeds|works)", "{actor:who} (successfully use~ / succeed~ on|at|with) [a|its] special attack"),
    "{actor} passes the d20 for a special attack",
    headings=("(on|after) a successful special [attack] [roll]",),
    parties=_ALONE,
)
GETS_AWAY = Moment(
    "get away",
    ("{actor:who} (successfully disengage~ / disengage~ successfully) [from {target:who}]",),
    "{actor} gets away[ from {target}]",
)
IS_CAUGHT = Moment(
    "caught",
    ("{actor:who} fail~ (to disengage / a|its disengagement roll) [from {target:who}]",),
    "{actor} fails to get away[ from {target}]",
)
LEVELS_UP = Moment(
    "level",
    ("{actor:who} (level~ up / get~ a level)",),
    "the card of {actor} gains a level",
    headings=("on (level up / level-up)",),
    parties=_ALONE,
)
EARNS = Moment("earn", ("{actor:who} (get~|earn~) xp",), "the card of {actor} earns XP", parties=_ALONE)
PUSHED = Moment("pushed", ("{actor:who} is pushed",), "{actor} is pushed", parties=_ALONE)
HAS_ACTED = Moment(
    "acted",
    (),
    "the turn ends in which {actor} has acted",
    headings=("(at end of / after) (its / {actor:who} 's) activation",),
    parties=_ALONE,
)
PASSES = Moment("pass", ("{actor:who} (move~|pass~|fly~) through|over {target:who}",), "{actor} moves through {target}")
LEAVES = Moment("leave", (), "{actor} sets out from {target}", parties=(PIECE, SPACE))
CROSSES = Moment("cross", (), "{actor} moves through {target}", parties=(PIECE, SPACE))
MOMENTS = (
    *(OUTBLOCKS, SURVIVES, SPECIAL_FAILS, SPECIAL_WORKS, GETS_AWAY, IS_CAUGHT, LEVELS_UP, EARNS, PUSHED, HAS_ACTED),
    *(PASSES, LEAVES, CROSSES),
    *(common.ATTACK, DEFEND, DICE, GUARD, EVADES, BLOCKS, MISSES, HIT, common.AFTER_ATTACK, common.DAMAGED),
    *(DEFEATED, KILLS, common.HEALED, common.MOVES, ACTIVATED, RESTS, SPARED, RETURNS, GAME_STARTS),
    *(ENTERS_GROUND, OWN_START, OWN_END, ARRIVES, DISENGAGES, RISES, common.TURN_STARTS, common.TURN_ENDS),
)
