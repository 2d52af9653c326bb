"""Zizerax's words in the language of printed cards."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Moment, Noun, Role, Stat, Term, Trait, Verb
from companion.engine.language.meaning import PIECE, PLAYER, Who
from companion.engine.language.reader import Language

from .phrasing import add_phrases
from .ruling import prepared, ruled
from .terms import ANYWHERE, FALLEN, FIGHTER, FRONT_LINE, IN_THE_REAR, MINUS, PLUS, RANGED_MARK

_REAR = "(rear|back) [line~|row~|rank~]"
_FRONT = "front [line~|row~|rank~]"
_FOES = "[[your] foe|opponent ['s]]"
_PILE = "[your|its [owner 's]] reserve~ [pile]"
_RETURN = "(return~|put~|place~|send~|move~|recall~ / bring~ [back])"
_EACH = "(each|per|a|in) [a]"
_TIRES = "(exhaust~ [it|this [{noun}]] / become~|get~ exhausted)"
_COSTS_NOTHING = "(does not (cost|use|take|require / count as) a action / is [a] free [action] / costs no action~)"

_STATS = (
    Stat("attack", ("attack [point~|power|roll~|total]",), in_fight=True),
    Stat("defence", ("defence [point~|roll~]",), in_fight=True),
    Stat("block", ("block|blk|armor|armour",), in_fight=True),
    Stat("move", ("move|movement|speed",)),
    Stat("life", ("[max] (health|hp)",), label="health"),
    Stat("wounds", ("wounds / (missing|lost) {life}",), can_change=False),
)

_ATTACK_TRAITS = (
    Trait(
        "pierce",
        ("(ignore~|bypass~|pierce~) [all] [{whose} / foe / (target|defender) 's] (block|armor|armour)",),
        "ignores block",
        in_fight=True,
    ),
    Trait(
        "pierce some",
        ("(ignore~|bypass~|pierce~) [up to] {n} [point~] [of] [foe ['s] / (target|defender) 's] (block|armor|armour)",),
        "ignores {n} block",
        in_fight=True,
    ),
    Trait(
        "reach",
        (
            f"(attack|target|hit|reach|strike) [foe] [fighters|foes|cards] [[that is] in] "
            f"{_FOES} {_REAR} [fighters|foes] "
            f"[directly / from {_FRONT} / even (if|when) (it is / there is a fighter in front of it) [protected]]",
            f"(attack|target|hit|reach|strike) {_FOES} {_REAR} [fighters|foes] from your {_FRONT}",
            "attack any [foe] fighter|foe [[,] regardless of [its] position|row / [,] in either row]",
        ),
        "reaches the rear with melee attacks",
    ),
    Trait(
        "attack from behind",
        (
            f"(attack|strike / make melee attacks) [{_FOES} {_FRONT} [fighters|foes]] (from / while in) [your] {_REAR} "
            f"[as (if|though) [it was] in {_FRONT}]",
        ),
        "makes melee attacks from the rear too",
    ),
    Trait("ranged", ("ranged",), "ranged attacks", is_keyword=True),
    Trait(
        "more attacks a turn",
        (f"(attack~ (twice =1 / 2 times =1 / 3 times =2) / make~ 2 attacks =1) {_EACH} turn",),
        "may attack {n} more time{s} in the same turn though its attack has exhausted it, for an action each",
    ),
    Trait(
        "more attacks a round",
        (
            f"(attack~ (twice =1 / 2 times =1 / 3 times =2) / make~ 2 attacks =1) "
            f"({_EACH} round / before (becoming|being|getting / it is|becomes) exhausted)",
        ),
        "may attack {n} more time{s} in the round though its attack has exhausted it, for an action each",
    ),
    Trait(
        "double attack",
        ("(attacks|strikes|hits) twice [(per|each / with 1 / in 1 / for 1) action]",),
        "follows each attack action with a second attack on the same target",
    ),
    Trait(
        "tireless attack",
        (
            f"(does not {_TIRES} / is not exhausted) ((when|after|by|from) attacking / (when|after) it attacks)",
            "attack~ without (exhausting / becoming|being exhausted)",
        ),
        "is not exhausted by attacking",
        about=("attacking does not exhaust {who}",),
        is_spent=True,
    ),
    replace(common.CANNOT_ATTACK, phrases=("cannot attack [{by:source}]",)),
    common.CANNOT_BE_ATTACKED,
    replace(common.CANNOT_BE_TARGETED, about=("{by:means} cannot target {who}",)),
    common.TAUNT,
    Trait("trample", (), "deals what its attack has over after a defeat to the fighter behind the target"),
)

_DICE_TRAITS = (
    *common.REROLLS,
    *(
        Trait(
            f"throw {which}again",
            (f"reroll~ (all [4] [of] [your|its] / your|its) {which}([fudge] dice / roll) [once]",),
            f"may throw all its {which}dice again",
            in_fight=True,
            is_spent=True,
        )
        for which in ("", "attack ", "defence ")
    ),
    Trait(
        "attack dice",
        (
            "roll~ ({n} more / {n} less =-) [fudge] (attack die|dice / die|dice (to / for|on [its]) attack~)",
            "roll~ (5 =1 / 6 =2) [fudge] (attack dice / dice to attack) [instead of 4]",
        ),
        "throws {change} of the attack dice",
        in_fight=True,
    ),
    Trait(
        "defence dice",
        (
            "roll~ ({n} more / {n} less =-) [fudge] (defence die|dice / die|dice (to defend / for|on defence))",
            "roll~ (5 =1 / 6 =2) [fudge] (defence dice / dice to defend) [instead of 4]",
        ),
        "throws {change} of the defence dice",
        in_fight=True,
    ),
    Trait(
        "dice",
        (
            "roll~ ({n} more / {n} less =-) [fudge] die|dice",
            "roll~ (5 =1 / 6 =2 / 3 =1 =- / 2 =2 =-) [fudge] dice instead of 4",
        ),
        "throws {change} of its dice",
        in_fight=True,
    ),
    Trait(
        "no minuses",
        (
            "(ignore~ [all|any|each] {minuses} / treat~|count~ [all|any|each] {minuses} [it|you roll~] as [a] blank~) "
            "[[it|you] roll~|rolled / on|in its [attack] roll~|dice]",
        ),
        "counts the minuses of its attack dice as blanks",
        in_fight=True,
    ),
    Trait(
        "no defence roll",
        ("(cannot / does not) roll ([its] defence dice / [dice] for defence)", "roll~ no defence dice"),
        "throws no defence dice",
        in_fight=True,
        is_harmful=True,
    ),
)

_OTHER_TRAITS = (
    *(trait for trait in common.DAMAGE_TRAITS if trait is not common.IMMUNE),
    # To be immune to an ability is more than to take no damage from it, so `phrasing` has "immune to …".
    replace(common.IMMUNE, phrases=("[is] immune to [all] damage", "cannot be hit", *common.IMMUNE.phrases[1:])),
    Trait(
        "unaffected",
        ("([is] unaffected / cannot be affected / is not affected) by {by:source}",),
        "is left out of what is done",
        in_fight=True,
    ),
    replace(common.CANNOT_BE_HEALED, says="cannot be healed by an effect"),
    Trait("last stand", (), "is left on 1 health in place of being defeated", is_spent=True),
    Trait("guarded", (), "has its damage taken by this instead", is_spent=True),
    Trait("guarded at will", (), "has its damage taken by this instead, if you wish", is_spent=True),
    common.CANNOT_MOVE,
    common.CANNOT_BE_MOVED,
    Trait("speed", (), "moves up to {n} places with one action"),
    Trait("diagonal", ("move~ diagonally",), "may move diagonally"),
    Trait(
        "tireless move",
        (
            f"(does not {_TIRES} / is not exhausted) ((when|after|by|from) moving / (when|after) it moves)",
            "move~ without (exhausting / becoming|being exhausted)",
        ),
        "is not exhausted by moving",
        about=("moving (does not exhaust {who} / {who} does not exhaust it)",),
        is_spent=True,
    ),
    Trait(
        "free move",
        ("move~ (without (using|spending|costing|taking) a action / for free / as a free action)",),
        "moves without spending an action",
        about=(f"moving {{who}} {_COSTS_NOTHING}",),
        is_spent=True,
    ),
    Trait(
        "free substitution",
        ("be substituted [out] (without (using|spending|costing|taking) a action / for free / as a free action)",),
        "is substituted without spending an action",
        about=(f"substituting {{who}} [out] {_COSTS_NOTHING}",),
    ),
    Trait(
        "cannot be substituted",
        ("cannot be (substituted|subbed) [out]",),
        "cannot be substituted",
        is_harmful=True,
    ),
    Trait(
        "enters ready",
        (
            "(enter~ [play|battlefield|field|battle] / come~ (in / into play)) (ready|unexhausted) "
            "[[even] (when|if) [it is] substituted [in] / instead of exhausted]",
            "(is not / does not (become / enter [play|battlefield])) exhausted "
            "when [it is] (substituted [in] / it enters [play|battlefield] [by substitution])",
        ),
        "comes in ready as a substitute",
    ),
    Trait(
        "cannot be exhausted",
        ("cannot be exhausted by {by:source}",),
        "cannot be exhausted",
        in_fight=True,
    ),
    Trait(
        "stays exhausted",
        (
            "(does not (ready|unexhaust|refresh|untap) / (stays|remains) exhausted) "
            "(at end of [this] round / when [this] round ends / [during|for|in] next round)",
        ),
        "keeps its token the next time that tokens come off",
        is_harmful=True,
        until="used up",
    ),
    Trait(
        "cannot use abilities",
        ("cannot (use|activate) [its|any] ability~",),
        "cannot take the ability action",
        is_harmful=True,
    ),
    Trait(
        "keeps wounds",
        ("does not (heal|recover / regain|recover {life}) (at end of [each|a] turn / between turns)",),
        "keeps its wounds when a turn ends",
        about=("damage [dealt|done] to {who} (does not heal|reset [at end of turn / between turns] / is permanent)",),
        is_harmful=True,
    ),
    Trait(
        "lasting wounds",
        (),
        "deals wounds that stay when a turn ends",
        about=(
            "(damage|wounds) (dealt|done|inflicted|caused by {who} / from {who} / {who} deal~) "
            "((does|do not / never) heal~|reset~ [at end of [each] turn / between turns] / is permanent)",
        ),
    ),
)

_VERBS = (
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
            f"(push~|shove~|knock~|move~|send~|force~) {{who}} [back] (to|into) [its|your] {_REAR}",
            "(swap~|switch~) {who} (with|and) fighter|card|1 [directly] behind it",
        ),
        says="move {who} to the rear row",
    ),
    Verb(
        "pull",
        (
            f"(pull~|drag~|move~|force~) {{who}} [from [its] {_REAR}] ([forward] (to|into) [its] {_FRONT} / forward)",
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
        (f"{_RETURN} {{who}} [back] (to|on|at|in|into) [bottom of] {_PILE}", f"go~|return~ to [bottom of] {_PILE}"),
        "put {who} under its Reserves",
        sorts=(PIECE, FALLEN),
    ),
    Verb(
        "withdraw_to_top",
        (f"{_RETURN} {{who}} [back] (to|on|at|onto) top of {_PILE}", f"go~|return~ (to|on) top of {_PILE}"),
        "put {who} on top of its Reserves",
        sorts=(PIECE, FALLEN),
    ),
    Verb("recall", (), "put the defeated card {what} its Reserves", sorts=(PLAYER,)),
    Verb("throw", ("roll {n} fudge die|dice",), "throw {n} of the Fudge dice", sorts=(PLAYER,)),
)

_MOMENTS = (
    common.ATTACK,
    common.DEFEND,
    common.HIT,
    common.AFTER_ATTACK,
    common.DAMAGED,
    replace(common.DEFEATED, says="{target} is defeated[ by {actor}]"),
    common.KILLS,
    common.ENTERS,
    common.MOVES,
    common.HEALED,
    common.TURN_STARTS,
    common.TURN_ENDS,
    Moment(
        "miss",
        ("{actor:who} (miss~ / ['s attack] deal~ no damage)",),
        "{actor} attacks[ {target}] and deals no damage",
    ),
    Moment(
        "survive",
        ("{target:who} (survive~ a [{tags}] attack / is attacked [in {tags} / by a {tags} attack] and survives)",),
        "{target} survives an attack",
        about_target=True,
    ),
    Moment(
        "substitute",
        (
            "{target:who} (is substituted|subbed (in / into play|battle) / enter~ [play|battlefield] by substitution)",
            "you substitute {target:who} in",
        ),
        "{target} comes in as a substitute",
        headings=("when substituted|subbed in",),
        about_target=True,
        parties=("", PIECE),
    ),
    Moment(
        "withdraw",
        ("{target:who} is substituted|subbed out", "you substitute {target:who} out"),
        "{target} is substituted out",
        headings=("when substituted|subbed out",),
        about_target=True,
        parties=("", PIECE),
    ),
    Moment("ability", ("{actor:who} use~ (a|its) ability",), "{actor} uses an ability", parties=(PIECE, "")),
    Moment("round start", (), "a round starts", parties=("", "")),
    Moment("round end", (), "a round ends", parties=("", "")),
)

LEXICON = Lexicon(
    nouns=(
        Noun("fighter", "fighters"),
        *(Noun(word, f"{word}s") for word in ("card", "unit", "creature", "character")),
        Noun("plus thrown", "pluses thrown", Who(sort=PLUS)),
        Noun("minus thrown", "minuses thrown", Who(sort=MINUS)),
    ),
    roles={FIGHTER: Role(until="next turn")},
    stats=_STATS,
    traits=(*_ATTACK_TRAITS, *_DICE_TRAITS, *_OTHER_TRAITS),
    verbs=_VERBS,
    moments=_MOMENTS,
    kinds=(*common.RACES.split(), "clockwork", "gnome", "halfling", "ogre"),
    states=(
        common.WOUNDED,
        common.UNHURT,
        common.ATTACKING,
        common.DEFENDING,
        Term("exhausted", ("exhausted|tapped",)),
        Term("ready", ("ready|unexhausted|untapped",)),
        Term("ranged", ("ranged",)),
        Term("melee", ("melee",)),
        Term(FRONT_LINE, (_FRONT,), "front-line"),
        Term(IN_THE_REAR, (_REAR,), "rear"),
    ),
    places=(
        common.AT_FULL_LIFE,
        Term(FRONT_LINE, (f"in {_FRONT}", f"on {_FRONT}")),
        Term(IN_THE_REAR, (f"in {_REAR}", f"on {_REAR}")),
        Term(ANYWHERE, ("anywhere [on battlefield|field|board]", "in any|either row|position"), "in either row"),
        Term("half", ("at half {life} or less|lower|below", "at or below half {life}"), "at half health or less"),
        Term("under half", ("(below|under / at less than) half [of] [its] {life}",), "below half health"),
    ),
    relations=(
        Term("behind", ("[directly] behind {anchor:who}",), "behind {anchor}"),
        Term("before", ("[directly] in front of {anchor:who}",), "in front of {anchor}"),
        Term("row", ("in (same row [as {anchor:who}] / {anchor:owner} row)",), "in the row of {anchor}"),
        Term("column", ("in (same column [as {anchor:who}] / {anchor:owner} column)",), "in the column of {anchor}"),
        Term("side", ("(on either|each side / to left and|or right) of {anchor:who}",), "left or right of {anchor}"),
    ),
    piles=(Term(FALLEN, ("(discard [pile] / defeated pile / graveyard)",), "among {whose} defeated"),),
    piled={"defeated": FALLEN, "fallen": FALLEN, "dead": FALLEN},
    tags=(common.MELEE, common.RANGED, common.BY_ATTACK, common.BY_ABILITY),
    facts=(
        common.YOUR_TURN,
        Term(
            "reserves",
            (
                "you has {bound} (reserves / cards|fighters [left] in [your] reserve~) [left|remaining]",
                "(your reserves is empty / you is out of reserves) =-",
            ),
            "you have {bound} Reserves",
        ),
        Term(
            "last",
            ("(this [{noun}] / it) is [your] last|only [remaining] {noun} [in your army] [left|standing]",),
            "this is the only fighter in your army",
        ),
        Term(
            "outnumbered",
            ("you (has|control) less fighters than [your|a] opponent [does]",),
            "an opponent has more fighters in play than you",
        ),
        Term("hit", ("that attack has hit",), "that attack dealt damage"),
        Term("moved", ("(this [{noun}] / it) [has] [not =-] moved this round",), "this has moved this round"),
        Term("pluses", ("you roll {bound} {pluses}", "you roll {n} {pluses}"), "{bound} pluses were thrown"),
    ),
    durations=(
        common.FOR_THE_ATTACK,
        common.THIS_TURN,
        common.UNTIL_YOUR_NEXT_TURN,
        common.THROUGH_ITS_NEXT_TURN,
        common.THIS_ROUND,
        common.NEXT_ATTACK,
    ),
    limits=("turn", "round", "game"),
    marks=(
        Term("action", ("[active|melee] ability", "action|active"), "when used"),
        Term(RANGED_MARK, ("ranged [ability|attack]", "ability , ranged"), "as a ranged ability"),
    ),
    spellings=(
        # Straight after a noun, a row is said of that noun and not of this card.
        (
            r"(?<!this )\b(fighters?|enem(?:y|ies)|foes?|all(?:y|ies)|friends?) (?=in (?:the )?(?:front|back|rear)\b)",
            r"\1 that is ",
        ),
        # That row is where it stands, and not the fighters that it faces.
        (r"(\battack from (?:the |your )?(?:front|back|rear))[ -]?(?:line|row|rank)s?\b", r"\1"),
        # After a special attack this is about that attack, and no trigger. `prepared` tells the two apart.
        (r"^(?:if (?:it|(?:the|this|that) attack) hits|on a hit),", "if that attack has hit,"),
        (r"(\bhalf damage\b.*?),? rounded down", r"\1"),
    ),
    synonyms={"unexhausts": "readies"},
    more_phrases=add_phrases,
    prepare=prepared,
    check=ruled,
)
LANGUAGE = Language(LEXICON)
