"""What card text can do in this game, in the ways that cards put it."""

from companion.engine.language.lexicon import Trait, Verb
from companion.engine.language.meaning import PLAYER

from .terms import EITHER, HOLDINGS, SIDES

DICE = "[attack|fight] dice"
_OWN = "[your|its]"
_USUAL = "[(instead of / rather than) [usual|normal] 2 [dice]]"
_TO_ROLL = "[(to|on|in|from|for) (your-own|its|a|each) [attack] (roll|pool)]"
_ROLL = "(roll / result / total)"
_ZOMBIES = "(zombie|zombies)"
_AFTER_DEFEAT = (
    "[,] [even] (after ([a] defeat|loss [or [a] tie] / losing [a fight]) "
    "/ if|when you (lose|lost / has [already] lost) [or tie] [a fight])"
)
_BY_CHOICE = "[of (your|its) choice|choosing]"
_INSTEAD = "(instead [of 1] / rather than 1)"
NO_BONUS = (
    "((do|does) not (count|apply) / (give~|grant~|provide~|add~) (no bonus~ / nothing) / has no effect / is ignored)"
)

# The dice

MORE_DICE = Trait(
    "more dice",
    (
        f"(roll~|get~|add~|has) ({{n}} [1] more / {{n}} bonus / {{n:signed}}) {DICE} {_TO_ROLL}",
        f"roll~ {{n}} more {DICE} and add~ (it / [its] result) to your-own [attack] roll|total",
        f"roll~ ({{n}} less {DICE} / {{n}} dice less) =-",
        f"roll~ ({{n}} dice more / another {DICE} =1 / a third {DICE} =1)",
        f"({{n:signed}} / (add~|get~) {{n}} / (lose~|remove~) {{n}} =-) {DICE} {_TO_ROLL}",
    ),
    "rolls {change} d6",
    in_fight=True,
    sorts=SIDES,
)
ROLLS_EXACTLY = Trait(
    "rolls exactly",
    (f"[only] roll~ [only|just] {{n}} [single] {DICE} {_USUAL}", f"roll~ {{n}} {DICE} instead"),
    "rolls {n} d6 in place of two",
    in_fight=True,
    sorts=SIDES,
)
KEEPS_BEST = Trait(
    "keeps best",
    (f"(keep~|use~|count~) [only] {_OWN} (highest|best {{n}} / {{n}} highest|best) [dice|results]",),
    "counts only its highest {n} of the dice",
    in_fight=True,
    sorts=SIDES,
)
_DROP = "(drop~|ignore~|discard~|remove~)"
DROPS_LOWEST = Trait(
    "drops lowest",
    (f"{_DROP} {_OWN} lowest [1 / {DICE} / result]",),
    "leaves out its lowest die",
    in_fight=True,
    sorts=SIDES,
)
DROPS_HIGHEST = Trait(
    "drops highest",
    (f"{_DROP} {_OWN} highest [1 / {DICE} / result]",),
    "leaves out its highest die",
    in_fight=True,
    sorts=SIDES,
)
DOUBLE_DICE = Trait(
    "double dice",
    (f"double~ {_OWN} ({DICE} [{_ROLL}] / [attack] roll)", f"double~ (result|value|sum) of your {DICE}"),
    "counts its dice twice",
    in_fight=True,
    sorts=SIDES,
)
DOUBLE_TOTAL = Trait(
    "double total",
    (f"double~ {_OWN} [final] [attack] total",),
    "counts its whole total twice",
    in_fight=True,
    sorts=SIDES,
)
ONES_COUNT = Trait(
    "ones count",
    ("(treat~|count~) [any|all|each] 1 [spots] [you roll / rolled] as [a] {n} [spots]",),
    "counts each 1 that it rolls as {n}",
    in_fight=True,
    sorts=SIDES,
)
POOL_TRAITS = (MORE_DICE, ROLLS_EXACTLY)
FACE_TRAITS = (KEEPS_BEST, DROPS_LOWEST, DROPS_HIGHEST, DOUBLE_DICE, DOUBLE_TOTAL, ONES_COUNT)

# The totals

WINS_TIES = Trait(
    "wins ties",
    (
        "win~ ([all|any] ties / on [a] tie~ / a tie)",
        "(treat~|count~) (ties / a tie) as [a] win~|victory~",
        "(ties count / a tie counts) as [a] win~|victory~",
    ),
    "wins a tie",
    about=("ties (count as [a] (win~|victory~) for / go to) {who}",),
    in_fight=True,
    sorts=SIDES,
)
NO_MODIFIERS = Trait(
    "no modifiers",
    (
        "(get~|add~|receive~|has) no modifiers",
        "cannot (add|use) [any] modifiers",
        "(ignore~|lose~) all [of] (its|your) modifiers",
    ),
    "adds nothing to its dice",
    about=(f"{{who:owner}} modifiers {NO_BONUS}",),
    in_fight=True,
    sorts=SIDES,
)
NO_STRENGTH = Trait(
    "no strength",
    ("((do|does) not add its / add~ no / lose~ all [of] [its]) strength", "has (0 strength / strength 0)"),
    "adds no strength",
    about=(
        "ignore~ ({who:owner} strength / strength of {who})",
        f"{{who:owner}} strength ({NO_BONUS} / (is|become~ / count~ as) 0)",
        "(reduce~|set~) {who:owner} strength to 0",
    ),
    in_fight=True,
)
HALF_STRENGTH = Trait(
    "half strength",
    (),
    "has half of its strength, rounded down,",
    about=(
        "(halve~ ({who:owner} strength / strength of {who}) / {who:owner} strength is halved) "
        "[[,] round|rounded|rounding down]",
    ),
    in_fight=True,
)
HALF_STRENGTH_UP = Trait(
    "larger half strength",
    (),
    "has half of its strength, rounded up,",
    about=(
        "(halve~ ({who:owner} strength / strength of {who}) / {who:owner} strength is halved) "
        "[,] round|rounded|rounding up",
    ),
    in_fight=True,
)
DOUBLE_STRENGTH = Trait(
    "double strength",
    ("has double strength",),
    "has twice its strength",
    about=("double~ {who:owner} strength", "{who:owner} strength (is doubled / counts double|twice)"),
    in_fight=True,
)
VOID = Trait(
    "void",
    ("(get~|receive~) no bonus from [your|its] {what:holding}", "cannot (use|count|add) [your|its] {what:holding}"),
    "gets no bonus from any {what}",
    in_fight=True,
    sorts=(PLAYER, EITHER),
)
WORTH_MORE = Trait("worth more", (), "gets {change} from each {what}", in_fight=True, sorts=(PLAYER,))
WORTH_DOUBLE = Trait("worth double", (), "counts each {what} twice", in_fight=True, sorts=(PLAYER,))

# Who may attack, and with what

CANNOT_ATTACK = Trait(
    "cannot attack",
    ("cannot (attack [again] / make|declare [any] attacks)",),
    "cannot attack",
    in_fight=True,
    sorts=(PLAYER,),
)
CANNOT_BE_ATTACKED = Trait(
    "cannot be attacked", ("cannot be attacked|fought",), "cannot be attacked", in_fight=True, sorts=SIDES
)
ALONE = Trait(
    "alone",
    (
        "cannot be ([attacked|fought|included] (in / [as] part of) a group [attack] / grouped [with other zombies])",
        "(must / can only) be attacked|fought (alone / by itself / on its own)",
    ),
    "cannot be attacked in a group",
    in_fight=True,
)
GROUP_SIZE = Trait(
    "group size",
    (
        f"(attack~|fight~|target~) [a group of] [up to] {{n}} {_ZOMBIES} "
        "(at once / at a time / at same time / together / as a|1 group / in [a] 1|single attack|fight)",
        f"(attack~|fight~|target~) a group of [up to] {{n}} {_ZOMBIES}",
    ),
    "may attack up to {n} Zombies at a time",
    sorts=(PLAYER,),
)
TOGETHER = Trait(
    "together",
    ("(add~|combine~) its strength~ [together]",),
    "fights a group in one roll, against all its strengths",
    sorts=(PLAYER,),
)
_YOURS = "[(your [current] [trait] [tier] [allows] / normal|usual)]"
REACH = Trait(
    "reach",
    (
        f"(attack~|target~|fight~) [a] {_ZOMBIES} [up to] {{n}} tier~ (above|higher [than]) {_YOURS}",
        "attack~ as (if|though) your [trait] [tier] (was|is) {n} [tier~] higher",
    ),
    "may attack Zombies {n} tier{s} higher",
    about=("(treat|count) {who:owner} (trait / [trait] tier) as {n} [tier~] higher",),
    sorts=(PLAYER,),
)
ANY_TIER = Trait(
    "any tier",
    (f"(attack~|target~) [a|any] {_ZOMBIES} [in play [area]] (of any / [,] regardless of {_OWN} [trait]) tier",),
    "may attack Zombies of any tier",
    sorts=(PLAYER,),
)
REACH_TRAITS = (GROUP_SIZE, TOGETHER, REACH, ANY_TIER)
NUKE_PROOF = Trait(
    "nuke proof",
    ("([is] immune to / is (unaffected / not affected) by / cannot be (targeted|affected) by) nuke", "cannot be nuked"),
    "cannot be the target of The Nuke",
    about=("nuke (cannot be used|played|declared / has no effect / does not work) (against|on) {who}",),
    sorts=SIDES,
    in_fight=True,
)
NO_POWERS = Trait(
    "no powers",
    ("cannot (play|use|declare) [any] power card~",),
    "cannot use Power Cards",
    sorts=(PLAYER, EITHER),
    in_fight=True,
)

# The result

PERSISTS = Trait(
    "persists",
    (
        f"([still] attack~ [again] / keep~|continue~ attacking) {_AFTER_DEFEAT}",
        f"[still] make~|conduct~ (subsequent|more attacks / a subsequent attack) {_AFTER_DEFEAT}",
    ),
    "may attack again after a defeat",
    sorts=(PLAYER,),
)
_ANOTHER_ATTACK = "(make~|conduct~|get~|take~|declare~) ({n} more / another =1 / a second =1) attack~"
MORE_ATTACKS = Trait(
    "more attacks",
    (f"{_ANOTHER_ATTACK} [this turn] {_AFTER_DEFEAT}", f"attack~ again this turn {_AFTER_DEFEAT}"),
    "may make {n} more attack{s} in spite of a defeat,",
    sorts=(PLAYER,),
    until="used up, turn",
)
ATTACKS_AGAIN = Trait(
    "again",
    (f"({_ANOTHER_ATTACK} / [still] attack~ again / make~ a subsequent attack) [this turn]",),
    "",
    sorts=(PLAYER,),
    until="turn",
)
"""It means `MORE_ATTACKS` after a defeat. At any other time a player needs no leave to attack again."""
KEEPS_UPGRADES = Trait(
    "keeps upgrades",
    (
        "((do|does) not [has to] / never / need not) (discard~|lose~) [a|any] upgrade~",
        "((discard~|lose~) no / keep~ [all] [of] (your|its)) upgrade~",
    ),
    "discards no Upgrade for a defeat",
    in_fight=True,
    sorts=(PLAYER,),
)
LOSES_INSTEAD = Trait(
    "loses instead",
    (f"(discard~|lose~) {{n}} upgrade~ {_BY_CHOICE} {_INSTEAD}",),
    "discards {n} Upgrades for a defeat, in place of one,",
    in_fight=True,
    sorts=(PLAYER, EITHER),
)
LOSES_MORE = Trait(
    "loses more",
    (f"(discard~|lose~) ({{n}} more / another =1 / a second =1) upgrade~ {_BY_CHOICE}",),
    "discards {n} more Upgrade{s} for a defeat",
    in_fight=True,
    sorts=(PLAYER, EITHER),
)
LOSS_TRAITS = (KEEPS_UPGRADES, LOSES_INSTEAD, LOSES_MORE)
LIVES = Trait(
    "lives",
    (
        "be defeated|beaten (twice =2 / {n} times) "
        "[before (you [can] collect its token / it|its [token] (is / can be) collected) "
        "/ to (collect its token / be collected)]",
    ),
    "is collected only once it has been beaten {n} times",
)
WORTH_TOKENS = Trait(
    "worth tokens",
    ("(count~ as / [is] worth) {n} [zombie] token~ [(when|if) collected|defeated]",),
    "counts as {n} token{s}",
    about=("{who:owner} token (counts as / is worth) {n} [[zombie] token~]",),
)

TRAITS = (
    *POOL_TRAITS,
    *FACE_TRAITS,
    *(WINS_TIES, NO_MODIFIERS, NO_STRENGTH, HALF_STRENGTH, HALF_STRENGTH_UP, DOUBLE_STRENGTH),
    *(VOID, WORTH_MORE, WORTH_DOUBLE),
    *(CANNOT_ATTACK, CANNOT_BE_ATTACKED, ALONE, *REACH_TRAITS, NUKE_PROOF, NO_POWERS),
    *(PERSISTS, MORE_ATTACKS, ATTACKS_AGAIN, *LOSS_TRAITS, LIVES, WORTH_TOKENS),
)

# Verbs

_PLAYERS = (PLAYER, EITHER)
GAIN = Verb(
    "gain",
    (
        f"(get~|take~|draw~|receive~) ({{amount}} [more|free|new] / another =1) {{what:holding}} {_BY_CHOICE} "
        "[for free / from supply|deck]",
        "(get~|take~|seize~) [control of] {what:singularity}",
    ),
    "have {who} gain {n} {what}{s}",
    sorts=_PLAYERS,
)
DISCARD = Verb(
    "discard",
    (f"(discard~|lose~|sacrifice~|spend~|pay~) {{n}} [of your|its] {{what:holding}} {_BY_CHOICE}",),
    "have {who} discard {n} {what}{s}",
    sorts=_PLAYERS,
    is_cost=True,
)
PAY = "pay"
PAYMENTS = tuple(Verb(f"{PAY} {each}", (), DISCARD.says, sorts=_PLAYERS, is_cost=True) for each in HOLDINGS)
"""Discards that are a cost, from which no card saves a player."""
DISCARD_ALL = Verb(
    "discard_all",
    ("(discard~|lose~) all [of] [your|its] {what:holding}",),
    "have {who} discard every {what}",
    sorts=_PLAYERS,
)
DISCARD_THIS = Verb("discard_this", ("discard~ this [card]",), "discard this card", sorts=(PLAYER,), is_cost=True)
BREAK = Verb(
    "break",
    ("(defeat|remove) ({n} {what:holding} (from|of / belonging to) {who} / {n} of {who} 's {what:holding})",),
    "pick {n} {what}{s} for {who} to discard",
    sorts=_PLAYERS,
)
STEAL = Verb(
    "steal",
    (
        "(steal~|take~) {n} {what:holding} [of your choice] from {who}",
        "(steal~|take~) {n} of {who} 's {what:holding}",
        "(steal~|take~) [control of] {what:singularity} from {who}",
    ),
    "take {n} {what}{s} from {who}",
    sorts=_PLAYERS,
)
STEAL_FROM_LEADER = Verb(
    "steal_from_leader",
    ("(steal~|take~) {n} {what:holding} from player (who has / with) most",),
    "take {n} {what}{s} from the player who has the most of them",
    sorts=(PLAYER,),
)
KEEP = Verb("keep", ("keep~ it [instead]",), "keep that Upgrade", sorts=(PLAYER,))
WAKE = Verb(
    "wake",
    (
        f"(put~|place~|add~|spawn~|summon~|bring~) ({{n}} / another =1) [more|new] [random] {_ZOMBIES} [token~] "
        "[at random] [from bag] [(in|into|to) play [area]]",
    ),
    "draw {n} Zombie{s} from the bag into play",
    sorts=(PLAYER,),
)
REMOVE = Verb(
    "remove",
    (
        "remove~ {who} from (play [area] / game|board) "
        "[[,] (you do not collect / do not collect / without collecting) (it / [its] token)]",
    ),
    "take {who} out of the game, for no token",
)
RETURN = Verb(
    "return",
    ("(return~|put~|shuffle~|send~) {who} [back] (to|in|into) bag|supply|pool",),
    "put {who} back in the bag",
)
_UNROLLED = "without (rolling [dice] / a roll|fight / fighting)"
DEFEAT = Verb(
    "defeat",
    (
        f"(automatically|instantly) defeat~ {{who}} [{_UNROLLED}] [and collect its token]",
        f"(defeat~|collect~) {{who}} ({_UNROLLED} [and collect its token] / and collect its token [{_UNROLLED}])",
    ),
    "collect the token of {who} without a fight",
)

REROLL = Verb("reroll", (), "reroll up to {n} of the dice rolled by {who}, as you pick", sorts=SIDES)
REROLL_ALL = Verb("reroll_all", (), "reroll all the dice rolled by {who}", sorts=SIDES)
REROLL_HIGHEST = Verb("reroll_highest", (), "reroll the highest die rolled by {who}", sorts=SIDES)
REROLL_LOWEST = Verb("reroll_lowest", (), "reroll the lowest die rolled by {who}", sorts=SIDES)
REROLL_FACE = Verb("reroll_face", (), "reroll, once, each die rolled by {who} that shows {n}", sorts=SIDES)
REROLL_LOW = Verb("reroll_low", (), "reroll, once, each die rolled by {who} that shows {n} or less", sorts=SIDES)
TURN_DIE = Verb("turn_die", (), "turn one die rolled by {who} to {n}, as you pick", sorts=SIDES)
SWAP_DICE = Verb(
    "swap_dice",
    (
        f"(swap~|exchange~|trade~|switch~) [your] {DICE} [results] (with|for) {{who}} ['s dice] "
        "[after both has been rolled]",
    ),
    "swap your dice with those of {who}",
    sorts=SIDES,
)
DICE_VERBS = (REROLL, REROLL_ALL, REROLL_HIGHEST, REROLL_LOWEST, REROLL_FACE, REROLL_LOW, TURN_DIE, SWAP_DICE)
"""`phrases` has the words for most of them."""
HORDE_VERBS = (REMOVE, RETURN, DEFEAT)
VERBS = (
    *(GAIN, DISCARD, *PAYMENTS, DISCARD_ALL, DISCARD_THIS, BREAK, STEAL, STEAL_FROM_LEADER, KEEP, WAKE),
    *HORDE_VERBS,
    *DICE_VERBS,
)
