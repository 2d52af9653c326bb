"""The bans, permissions and changes to rules that card text can give, in the ways that cards put it."""

from companion.engine.language.lexicon import Trait
from companion.engine.language.meaning import PLAYER

from .terms import EITHER, SIDES

DICE = "[attack|fight] dice"
_OWN = "[your|its]"
_USUAL = "[(instead of / rather than) [usual|normal] 2 [dice]]"
_TO_ROLL = "[(to|on|in|from|for) (your-own|its|a|each) [attack] (roll|pool)]"
_ROLL = "(roll / result / total)"
ZOMBIES = "(zombie|zombies)"
_AFTER_DEFEAT = (
    "[,] [even] (after ([a] defeat|loss [or [a] tie] / losing [a fight]) "
    "/ if|when you (lose|lost / has [already] lost) [or tie] [a fight])"
)
BY_CHOICE = "[of (your|its) choice|choosing]"
_INSTEAD = "(instead [of 1] / rather than 1)"
NO_BONUS = (
    "((do|does) not (count|apply|work|help / (give|add|grant|provide) (a|any|its) bonus~) "
    "/ (give~|grant~|provide~|add~) [you] (no bonus~ / nothing) "
    "/ has no effect / is (ignored|useless|worthless|disabled|negated / worth nothing|0) / count~ (for nothing / as 0))"
)

# The dice

MORE_DICE = Trait(
    "more dice",
    (
        f"(roll~|get~|add~|has) ({{n}} [1] more / {{n}} bonus / {{n:signed}}) {DICE} {_TO_ROLL}",
        f"roll~ {{n}} more {DICE} and add~ (it / [its] result) to your-own [attack] roll|total",
        f"roll~ ({{n}} less {DICE} / {{n}} dice less) =-",
        "(roll~|get~) ({n} less attack dice / a dice less =1) =-",
        f"(attack~|fight~|defend~) with ({{n}} more / {{n}} less =-) {DICE}",
        f"roll~ ({{n}} dice more / another {DICE} =1 / a third {DICE} =1)",
        f"({{n:signed}} / (add~|get~) {{n}} / (lose~|remove~) {{n}} =-) {DICE} {_TO_ROLL}",
    ),
    "rolls {change} d6",
    in_fight=True,
    sorts=SIDES,
)
ROLLS_EXACTLY = Trait(
    "rolls exactly",
    (
        f"[only] roll~ [only|just] {{n}} [single] {DICE} {_USUAL}",
        f"roll~ {{n}} {DICE} instead",
        f"(attack~|fight~) with [only] {{n}} {DICE} {_USUAL}",
    ),
    "rolls {n} d6 in place of two",
    in_fight=True,
    sorts=SIDES,
)
KEEPS_BEST = Trait(
    "keeps best",
    (
        f"(keep~|use~|count~|take~|add~) [only] {_OWN} (highest|best|top {{n}} / {{n}} highest|best "
        "/ highest) [dice|results]",
    ),
    "counts only its highest {n} of the dice",
    in_fight=True,
    sorts=SIDES,
)
_DROP = "(drop~|ignore~|discard~|remove~|lose~)"
DROPS_LOWEST = Trait(
    "drops lowest",
    (f"{_DROP} {_OWN} lowest|lower|worst [1 / {DICE} / result / roll]",),
    "leaves out its lowest die",
    about=(f"{_DROP} {{who}} 's lowest|lower {DICE}", f"{{who:owner}} lowest|lower {DICE} {NO_BONUS}"),
    in_fight=True,
    sorts=SIDES,
)
DROPS_HIGHEST = Trait(
    "drops highest",
    (f"{_DROP} {_OWN} highest|higher|best [1 / {DICE} / result / roll]",),
    "leaves out its highest die",
    about=(f"({_DROP} / cancel~) {{who}} 's highest|higher {DICE}", f"{{who:owner}} highest|higher {DICE} {NO_BONUS}"),
    in_fight=True,
    sorts=SIDES,
)
DOUBLE_DICE = Trait(
    "double dice",
    (
        f"double~ {_OWN} ({DICE} [{_ROLL}] / [attack] roll)",
        f"double~ (result|value|sum|total) of your ({DICE} / [attack] roll)",
        f"count~ your {DICE} twice",
    ),
    "counts its dice twice",
    about=(f"{{who:owner}} ({DICE} / [attack] roll) (count~ double|twice / is doubled)",),
    in_fight=True,
    sorts=SIDES,
)
DOUBLE_TOTAL = Trait(
    "double total",
    (f"double~ {_OWN} [final] [attack] total",),
    "counts its whole total twice",
    about=("{who:owner} [final] [attack] total (counts double|twice / is doubled)",),
    in_fight=True,
    sorts=SIDES,
)
ONES_COUNT = Trait(
    "ones count",
    (),
    "counts each 1 that it rolls as {n}",
    in_fight=True,
    sorts=SIDES,
)


def _on_faces(name: str, says: str, *phrases: str, about: tuple[str, ...] = ()) -> Trait:
    return Trait(name, phrases, says, about=about, in_fight=True, sorts=SIDES)


FACE_COUNTS = {1: ONES_COUNT} | {
    face: _on_faces(f"face {face} counts", f"counts each {face} that it rolls as {{n}}") for face in range(2, 7)
}
LEAST_FACE = _on_faces("least face", "counts no die as less than {n}")
VOID_FACE = _on_faces("blank face", "counts each {n} that it rolls as 0")
DOUBLE_FACE = _on_faces("double face", "counts each {n} that it rolls twice")
KEEPS_WORST = _on_faces(
    "keeps worst",
    "counts only its lowest {n} of the dice",
    f"(keep~|use~|count~|take~) [only] {_OWN} (lowest|worst {{n}} / {{n}} lowest|worst / lowest|lower) [dice|results]",
)
DOUBLE_HIGHEST, DOUBLE_LOWEST = (
    _on_faces(
        f"double {end}",
        f"counts its {end} die twice",
        f"double~ [value of] {_OWN} {words} {DICE}",
        f"count~ {_OWN} {words} {DICE} twice|double",
        about=(f"{{who:owner}} {words} {DICE} (counts twice|double / is doubled / is counted twice)",),
    )
    for end, words in (("highest", "highest|higher|best"), ("lowest", "lowest|lower"))
)
_UNROLLED = "(instead of / rather than) rolling [dice]"
EACH_DIE = _on_faces("each die", "counts each die as {change}")
FIXED_SUM = _on_faces(
    "fixed sum",
    "counts its dice as {n}, whatever they show,",
    f"(treat~|count~) {_OWN} ({DICE} / [attack] roll) as a total of {{n}} [{_UNROLLED}]",
    f"(take~|use~) [a] [flat|fixed] {{n}} {_UNROLLED}",
    f"{_UNROLLED} , [you] ((treat|count) your (dice|roll) as [a] [total of] / take|use [a] [flat|fixed]) {{n}}",
)
LEAST_SUM = _on_faces("least sum", "counts its dice as {n} if they come to less")
POOL_TRAITS = (MORE_DICE, ROLLS_EXACTLY)
FACE_TRAITS = (
    *(*FACE_COUNTS.values(), LEAST_FACE, VOID_FACE, DROPS_LOWEST, DROPS_HIGHEST, KEEPS_BEST, KEEPS_WORST),
    *(DOUBLE_FACE, EACH_DIE, DOUBLE_HIGHEST, DOUBLE_LOWEST, LEAST_SUM, FIXED_SUM, DOUBLE_DICE, DOUBLE_TOTAL),
)
"""In the order in which they apply."""

# The totals

WINS_TIES = Trait(
    "wins ties",
    (
        "win~ ([all|any] (ties / tied fights|rolls) / on [a] tie~ / a tie) [instead of losing [it]]",
        "(treat~|count~) (ties / a tie) as [a] win~|victory~",
        "(ties count / a tie counts) as [a] win~|victory~ [instead of [a] loss~|defeat~]",
    ),
    "wins a tie",
    about=(
        "(ties / a tie) ((count~ as / is) [a] (win~|victory~) for / go~ to) {who}",
        "ties (go / is decided|resolved|broken) in {who:owner} favor|favour",
    ),
    in_fight=True,
    sorts=SIDES,
)
NO_MODIFIERS = Trait(
    "no modifiers",
    (
        "(get~|add~|receive~|has) no (modifiers|bonuses)",
        "cannot (add|use) [any] modifiers|bonuses",
        "(ignore~|lose~) all [of] (its|your) modifiers",
    ),
    "adds nothing to its dice",
    about=(
        f"{{who:owner}} modifiers|bonuses {NO_BONUS}",
        "(ignore~|cancel~|negate~) [all] [of] {who} 's modifiers|bonuses",
    ),
    in_fight=True,
    sorts=SIDES,
)
NO_STRENGTH = Trait(
    "no strength",
    ("((do|does) not add its / add~ no / lose~ all [of] [its]) strength", "has (0 strength / strength 0)"),
    "adds no strength",
    about=(
        "ignore~ ({who:owner} strength [bonus|modifier] / strength [bonus|modifier] of {who})",
        f"{{who:owner}} strength ({NO_BONUS} / (is|become~ / count~ as / is (reduced|set) to / drop~ to) 0)",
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
    (
        "cannot (attack [again] / make|declare [any] [more|further|subsequent] attacks / make (a / another "
        "/ a subsequent) attack)",
        "(skip~|forfeit~|forgo~) (your|its) attack~",
    ),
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
        "(must / can only) be attacked|fought (alone / by itself / on its own / individually / 1 on 1)",
        "cannot (be (part of / in) / join) a group",
    ),
    "cannot be attacked in a group",
    in_fight=True,
)
GROUP_SIZE = Trait(
    "group size",
    (
        f"(attack~|fight~|target~) [a group of] [up to] {{n}} {ZOMBIES} "
        "(at once / at a time / at same time / together / as a|1 group / in [a] 1|single attack|fight)",
        f"(attack~|fight~|target~) a group of [up to] {{n}} {ZOMBIES}",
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
        f"(attack~|target~|fight~) [a] {ZOMBIES} [up to] {{n}} tier~ (above|higher [than]) {_YOURS}",
        "attack~ as (if|though) your [trait] [tier] (was|is) {n} [tier~] higher",
    ),
    "may attack Zombies {n} tier{s} higher",
    about=("(treat|count) {who:owner} (trait / [trait] tier) as {n} [tier~] higher",),
    sorts=(PLAYER,),
)
ANY_TIER = Trait(
    "any tier",
    (f"(attack~|target~) [a|any] {ZOMBIES} [in play [area]] (of any / [,] regardless of {_OWN} [trait]) tier",),
    "may attack Zombies of any tier",
    sorts=(PLAYER,),
)
REACH_TRAITS = (GROUP_SIZE, TOGETHER, REACH, ANY_TIER)
NUKE_PROOF = Trait(
    "nuke proof",
    (
        "([is] immune to / [is] (unaffected / not affected) by / cannot be (targeted|affected|hit) by / ignore~) nuke",
        "cannot be nuked",
    ),
    "cannot be the target of The Nuke",
    about=(
        "nuke (cannot be used|played|declared / has no effect / does not work / does nothing) (against|on|to) {who}",
    ),
    sorts=SIDES,
    in_fight=True,
)
NO_POWERS = Trait(
    "no powers",
    ("cannot (play|use|declare|activate) [any|a] power card~",),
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
        "(skip~|ignore~|prevent~) (upgrade (discard|loss|penalty) / (discarding / loss of) a upgrade)",
        "cannot lose [any] upgrades (from|by|for|when) losing [a] [fight~]",
    ),
    "discards no Upgrade for a defeat",
    in_fight=True,
    sorts=(PLAYER,),
)
LOSES_INSTEAD = Trait(
    "loses instead",
    (f"(discard~|lose~) {{n}} upgrade~ {BY_CHOICE} ({_INSTEAD} / instead / , not 1)",),
    "discards {n} Upgrades for a defeat, in place of one,",
    in_fight=True,
    sorts=(PLAYER, EITHER),
)
LOSES_MORE = Trait(
    "loses more",
    (f"(discard~|lose~) ({{n}} more / another =1 / a second =1) upgrade~ {BY_CHOICE}",),
    "discards {n} more Upgrade{s} for a defeat",
    in_fight=True,
    sorts=(PLAYER, EITHER),
)
LOSS_TRAITS = (KEEPS_UPGRADES, LOSES_INSTEAD, LOSES_MORE)
LIVES = Trait(
    "lives",
    (
        "[has to / needs to] be defeated|beaten (twice =2 / {n} times) "
        "[before (you [can] collect its token / it|its [token] (is / can be) collected) "
        "/ to (collect its token / be collected)]",
    ),
    "is collected only once it has been beaten {n} times",
)
WORTH_TOKENS = Trait(
    "worth tokens",
    ("(count~ as / [is] worth) {n} [zombie] token~ [(when|if) collected|defeated] [instead of 1]",),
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
