"""The traits that overrule a result, a turn or another card. `phrases` has more words for some of them."""

from companion.engine.language.lexicon import Trait
from companion.engine.language.meaning import PLAYER

from .mechanics import NO_BONUS
from .terms import EITHER, SIDES

_PLAYERS = (PLAYER, EITHER)
THE_FIGHT = "[this|that|a|your] (fight|attack)"
_OUTRIGHT = (
    "(automatically|instantly|outright / no matter what / regardless [of (total~|roll~|result|modifiers|strength)])"
)

WINS = Trait(
    "wins outright",
    (
        f"(automatically|instantly|auto) win~ [{THE_FIGHT}] [{_OUTRIGHT}]",
        f"win~ [{THE_FIGHT} / it] (instead|anyway)",
        f"win~ ({THE_FIGHT} / [{THE_FIGHT}] [,] {_OUTRIGHT})",
    ),
    "wins whatever the totals are",
    about=("{who:owner} attack (automatically succeeds / succeeds automatically)",),
    in_fight=True,
    sorts=SIDES,
)
LOSES = Trait(
    "loses outright",
    (
        f"(automatically|instantly|auto) lose~ [{THE_FIGHT}] [{_OUTRIGHT}]",
        f"lose~ (this|that fight / fight / [{THE_FIGHT}] [,] {_OUTRIGHT})",
        "is ((automatically|instantly) defeated / defeated automatically|instantly|outright)",
    ),
    "loses whatever the totals are",
    about=("{who:owner} attack ([automatically] fails / fails automatically)",),
    in_fight=True,
    sorts=SIDES,
)
TOUGH = Trait("tough", (), "is beaten only by a lead of {n} or more", in_fight=True, sorts=SIDES)
CLOSE_ENOUGH = Trait(
    "close enough", (), "wins an attack that is level or up to {n} short", in_fight=True, sorts=(PLAYER,)
)
LOSES_TIES = Trait("loses ties", ("lose~ ([all] ties / on a tie)",), "loses a tie", in_fight=True, sorts=SIDES)
CALLED_OFF = Trait("called off", (), "ends the fight with no winner and no loser", in_fight=True, sorts=SIDES)

_INSTEAD = "[[,] (instead [of (being collected / collecting (it / its token))] / and is not collected)]"
STAYS = Trait(
    "stays",
    (
        "((stay~|remain~) in play [area] / (get~|stand~) back up / (come~ back "
        f"/ return~) (to|into) play [area]) {_INSTEAD}",
    ),
    "stays in play, and is not collected,",
)
ESCAPES = Trait("escapes", (), "goes back in the bag when it is beaten, and is not collected,")
NO_TOKEN = Trait(
    "no token",
    (
        "((give~|leave~|drop~|award~ / [is] worth) (no|0) [zombie] token~ / (do|does) not (give|leave "
        "/ count as) a token) [(when|if) defeated]",
    ),
    "counts as no token",
)
TOKEN_TRAITS = (STAYS, ESCAPES, NO_TOKEN)

NO_MOVE = "(without (spending|using|playing|paying|discarding|needing|a) [a] move card~ / for free)"
EXTRA_ATTACK = Trait(
    "extra attack",
    (
        "(make~|get~|take~|declare~) {n} free [more] attack~ [this turn]",
        f"(attack~ [again] / (make~|get~|take~|declare~) ({{n}} [more] "
        f"/ another) attack~) [this turn] {NO_MOVE} [this turn]",
    ),
    "may make {n} attack{s} for no Move Card, even after a defeat,",
    sorts=(PLAYER,),
    until="used up, turn",
)
FREE_ATTACKS = Trait(
    "free attacks",
    (
        "((do|does) not / never) (need|spend / has to spend|play|use "
        "/ need to spend|play|use) [a|any] move card~ [to attack]",
    ),
    "spends no Move Card on an attack",
    about=("{who:owner} attack~ ((do|does) not cost|need|require|use [a|any] / (cost~|need~|require~) no) move card~",),
    sorts=(PLAYER,),
)
SKIPS_TURN = Trait(
    "skips turn",
    ("(skip~|lose~|miss~) (your|its next / a|1) turn",),
    "misses the next turn",
    sorts=_PLAYERS,
    until="used up",
)
EXTRA_TURN = Trait(
    "extra turn",
    ("(take~|get~) (another / a|1 more) turn [after this [1|turn]]",),
    "takes another turn after its own",
    sorts=(PLAYER,),
    until="used up",
)

_TEXT = "[special] (ability~|text|effect~ / rules text / card text)"
_TRAIT = "trait~ [ability~|effect~]"
_BLANK = f"({NO_BONUS} / (do|does) (nothing / not work) / is (disabled|negated|cancelled|blank / turned|switched off))"
_IGNORE = "(ignore~|negate~|cancel~|disable~|blank~)"
NO_TEXT = Trait(
    "no text",
    (f"(lose~ [all] [of] [its] / has no) {_TEXT}", "is silenced"),
    "has no text",
    about=(
        f"{_IGNORE} [all] ({{who:owner}} {_TEXT} / {_TEXT} (of|on) {{who}})",
        f"{{who:owner}} {_TEXT} {_BLANK}",
        "silence {who}",
    ),
    in_fight=True,
)
NO_TRAIT = Trait(
    "no trait",
    (f"(cannot use / get~ no bonus|benefit from) [your|its] {_TRAIT}",),
    "has no use of its Trait's text",
    about=(f"{_IGNORE} {{who:owner}} {_TRAIT}", f"{{who:owner}} {_TRAIT} {_BLANK}"),
    in_fight=True,
    sorts=_PLAYERS,
)
BLANK_TRAITS = f"({_TRAIT} ({_BLANK} / cannot be used))"
POWER_PROOF = Trait(
    "power proof", (), "is not affected by others' Power Cards (The Nuke aside)", in_fight=True, sorts=SIDES
)
NO_REROLLS = Trait(
    "no rerolls",
    ("cannot reroll [any|your|its] [attack] [dice]", "get~ no rerolls", "cannot use [any] rerolls"),
    "cannot have its dice rerolled",
    about=("{who:owner} [attack] dice cannot be rerolled",),
    in_fight=True,
    sorts=SIDES,
)
NO_THEFT = Trait("no theft", (), "cannot have any {what} stolen", sorts=(PLAYER,))
NO_BREAKING = Trait("no breaking", (), "discards no {what} for another player's card", sorts=(PLAYER,))
TOLL = Trait("toll", (), "is attacked only by discarding {n} {what}{s}")
UNPRINTED = Trait("unprinted", (), "does not count its printed strength")
SET_STRENGTH = Trait("set strength", (), "has {n} in place of its printed strength")
GUARDS = Trait("guards", ("taunt",), "must be among the targets of any attack on Zombies")
FIXED = Trait("fixed", (), "never discards this card", sorts=(PLAYER,))

TRAITS = (
    *(WINS, LOSES, TOUGH, CLOSE_ENOUGH, LOSES_TIES, CALLED_OFF, *TOKEN_TRAITS),
    *(EXTRA_ATTACK, FREE_ATTACKS, SKIPS_TURN, EXTRA_TURN),
    *(NO_TEXT, NO_TRAIT, POWER_PROOF, NO_REROLLS, NO_THEFT, NO_BREAKING, FIXED, GUARDS, TOLL, UNPRINTED, SET_STRENGTH),
)
