"""What card text can order in this game, in the ways that cards put it."""

from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import PLAYER

from .mechanics import BY_CHOICE, DICE, ZOMBIES
from .terms import EITHER, HOLDINGS, SIDES

_PLAYERS = (PLAYER, EITHER)
GAIN = Verb(
    "gain",
    (
        f"(get~|take~|draw~|receive~|collect~|earn~|grab~) ({{amount}} [more|free|new|bonus] "
        f"/ another =1) {{what:goods}} "
        f"[of any type|kind] {BY_CHOICE} [for free / at no cost / from supply|deck|shop|market|bank]",
        "(get~|draw~) {what:holding} {amount:equal}",
        "search~ deck for {n} {what:goods} [and (take it / put|add it in|into|to your hand)]",
        "(get~|take~|seize~) [control of] {what:singularity}",
    ),
    "have {who} gain {n} {what}{s}",
    sorts=_PLAYERS,
)
DISCARD = Verb(
    "discard",
    (
        "(discard~|lose~|sacrifice~|spend~|pay~ "
        f"/ give~ up) {{n}} [of your|its] {{what:goods}} [from your|its hand] {BY_CHOICE}",
    ),
    "have {who} discard {n} {what}{s}",
    sorts=_PLAYERS,
    is_cost=True,
)
PAY = "pay"
PAYMENTS = tuple(Verb(f"{PAY} {each}", (), DISCARD.says, sorts=_PLAYERS, is_cost=True) for each in HOLDINGS)
"""Discards that are a cost, from which no card saves a player."""
_USUAL = "[usual|normal] (penalty|upgrade|discard|loss)"
DISCARD_TOO = Verb(
    "discard_too",
    (
        f"additionally (discard~|lose~) {{n}} [of your|its] {{what:goods}} {BY_CHOICE}",
        f"(discard~|lose~) {{n}} {{what:goods}} [,] (as well [as [a] {_USUAL}] / too / in addition [to [a] {_USUAL}])",
    ),
    "have {who} discard {n} {what}{s} on top of any that a defeat costs",
    sorts=_PLAYERS,
)
DISCARD_ALL = Verb(
    "discard_all",
    ("(discard~|lose~) all [of] [your|its] {what:holding}",),
    "have {who} discard every {what}",
    sorts=_PLAYERS,
)
DISCARD_THIS = Verb(
    "discard_this",
    ("(discard~|sacrifice~) this [card|upgrade|trait|chip]",),
    "discard this card",
    sorts=(PLAYER,),
    is_cost=True,
)
BREAK = Verb(
    "break",
    (
        "(defeat|remove) {n} {what:goods} (from|of / belonging to / (owned|held|controlled) by) {who}",
        "(defeat|remove|discard) {n} of {who:owner} {what:goods}",
        "(defeat|discard) (a|1|target) {what:goods} [that] {who} (controls|owns|has|holds)",
        "defeat {who} 's {what:goods}",
    ),
    "pick {n} {what}{s} for {who} to discard",
    sorts=_PLAYERS,
)
STEAL = Verb(
    "steal",
    (
        "(steal~|take~) {n} {what:goods} [of your choice] from {who} ['s hand]",
        "(steal~|take~) {n} of {who:owner} {what:goods}",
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
KEEP = Verb(
    "keep",
    ("keep~ (it / that upgrade) [instead]", "prevent~ (it / that [discard|loss])"),
    "keep that Upgrade",
    sorts=(PLAYER,),
)
_AT_RANDOM = "({n} random {what:goods} / {n} {what:goods} at random)"
DISCARD_AT_RANDOM = Verb(
    "discard_at_random",
    (f"(discard~|lose~) {_AT_RANDOM} [from your|its hand]",),
    "have {who} discard {n} {what}{s}, picked blind at the table",
    sorts=_PLAYERS,
)
STEAL_AT_RANDOM = Verb(
    "steal_at_random",
    (f"(steal~|take~) {_AT_RANDOM} from {{who}} ['s hand]",),
    "take {n} {what}{s} from {who}, picked blind at the table",
    sorts=_PLAYERS,
)
MANY = 99
DISCARD_UP_TO = Verb(
    "discard_up_to",
    (f"(discard~|spend~|sacrifice~) (up to {{n}} [of your] / any number of [your] ={MANY}) {{what:goods}}",),
    "have {who} discard up to {n} {what}{s}",
    sorts=(PLAYER,),
    is_cost=True,
)
HAND_OVER = Verb(
    "hand_over",
    ("(give~|hand~|pay~) (you {n} [of its] {what:goods} / {n} [of its] {what:goods} to you) [of its choice]",),
    "have {who} pick {n} {what}{s} and give that to you",
    sorts=_PLAYERS,
)
GIVE = Verb(
    "give",
    ("give~ ({n} [of your] {what:goods} to {who} / {who} {n} of your {what:goods})",),
    "give {n} {what}{s} of yours to {who}",
    sorts=_PLAYERS,
)
_SWAP = "(swap~|trade~|exchange~|switch~)"
TRADE = Verb(
    "trade",
    (
        f"{_SWAP} (a|1) [of your] {{what:goods}} (with {{who}} ['s] / (with|for) 1 of {{who}} 's)",
        f"{_SWAP} (a|1) [of your] {{what:goods}} (with|for) 1 (belonging to / from / owned by) {{who}}",
    ),
    "swap one {what} of yours for one of {who}, both as you pick",
    sorts=_PLAYERS,
)
REGAIN, REGAIN_TODAY = (
    Verb(name, (), f"have {{who}} take back {{n}} {{what}}{{s}} discarded from the same ledger {when}", sorts=(PLAYER,))
    for name, when in (("regain", "earlier"), ("regain_today", "this turn"))
)
DRAW_AND_KEEP = Verb("draw_and_keep", (), "have {who} draw {n} {what}s, and keep one of them", sorts=(PLAYER,))
REFILL = Verb("refill", (), "have {who} gain {what}s up to a count of {n}", sorts=(PLAYER,))
CANCEL = Verb("cancel", (), "cancel that card, which is spent for nothing", sorts=(PLAYER,))
TAKING = (STEAL, STEAL_AT_RANDOM, BREAK, HAND_OVER, GIVE, TRADE)
"""Each is between the card's owner and another player."""
WAKE = Verb(
    "wake",
    (
        f"(put~|place~|add~|spawn~|summon~|bring~|draw~) ({{n}} / another =1) [more|new] [random] {ZOMBIES} [token~] "
        "[at random] [from bag|supply] [[and (put|place|add) it] (in|into|to) play [area]]",
        f"({{n}} / another =1) [more|new] [random] {ZOMBIES} (enter~ play [area] / appear~|spawn~ "
        "/ is (put|placed|added) (in|into|to) play [area])",
    ),
    "draw {n} Zombie{s} from the bag into play",
    sorts=(PLAYER,),
)
REMOVE = Verb(
    "remove",
    (
        "(remove~ {who} from (play [area] / game|board) / (banish~|exile~) {who}) "
        "[[,] (you do not collect / do not collect / without collecting) (it / [its] token)]",
    ),
    "take {who} out of the game, for no token",
)
RETURN = Verb(
    "return",
    (
        "(return~|put~|shuffle~|send~) {who} [back] (to|in|into) [zombie] bag|supply|pool|pile|box",
        "(return~|go~) [back] (to|in|into) bag|supply|pool",
    ),
    "put {who} back in the bag",
)
_UNROLLED = "without (rolling [dice] / a roll|fight / fighting)"
DEFEAT = Verb(
    "defeat",
    (
        f"(automatically|instantly) defeat~ {{who}} [{_UNROLLED}] [and collect its token]",
        f"defeat~ {{who}} automatically|instantly|outright [{_UNROLLED}] [and collect its token]",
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


def _on_dice(name: str, says: str) -> Verb:
    return Verb(name, (), says, sorts=SIDES)


SWAP_DIE = _on_dice("swap_die", "swap one of your dice with one of {who}, as you pick")
SET_DIE = _on_dice("set_die", "turn one die rolled by {who} to any face, as you pick")
FLIP_DIE = _on_dice("flip_die", "turn one die rolled by {who} upside down, as you pick")
NUDGE_DIE = _on_dice("nudge_die", "turn one die rolled by {who} up or down by {n}, as you pick")
RAISE_DIE = _on_dice("raise_die", "turn one die rolled by {who} up by {n}, to 6 at most, as you pick")
MATCH_DICE = _on_dice("match_dice", "turn the lowest die rolled by {who} to match the highest")
TURN_ALL = _on_dice("turn_all", "turn all the dice rolled by {who} to {n}")
TURN_LOWEST = _on_dice("turn_lowest", "turn the lowest die rolled by {who} to {n}")
TURN_HIGHEST = _on_dice("turn_highest", "turn the highest die rolled by {who} to {n}")
ADD_DICE = _on_dice("add_dice", "roll {n} more d6 for {who}, and add that")
EXPLODE = _on_dice("explode", "roll and add one more die for each {n} rolled by {who}, the new dice included")
BEST_OF_TWO = _on_dice("best_of_two", "roll the dice of {who} a second time, and keep the higher roll")
WORST_OF_TWO = _on_dice("worst_of_two", "roll the dice of {who} a second time, and keep the lower roll")
CHOICES_OF_DICE = (REROLL, TURN_DIE, SWAP_DICE, SWAP_DIE, SET_DIE, FLIP_DIE, NUDGE_DIE, RAISE_DIE)
TO_A_FACE = (REROLL_FACE, REROLL_LOW, TURN_DIE, TURN_ALL, TURN_LOWEST, TURN_HIGHEST, EXPLODE)
DICE_VERBS = (
    *CHOICES_OF_DICE,
    *(REROLL_ALL, REROLL_HIGHEST, REROLL_LOWEST, REROLL_FACE, REROLL_LOW, BEST_OF_TWO, WORST_OF_TWO),
    *(MATCH_DICE, TURN_ALL, TURN_LOWEST, TURN_HIGHEST, ADD_DICE, EXPLODE),
)
"""`phrases` has the words for most of them."""
HORDE_VERBS = (REMOVE, RETURN, DEFEAT)
VERBS = (
    *(GAIN, DISCARD, *PAYMENTS, DISCARD_TOO, DISCARD_ALL, DISCARD_THIS, DISCARD_AT_RANDOM, DISCARD_UP_TO),
    *(*TAKING, STEAL_FROM_LEADER, REGAIN, REGAIN_TODAY, DRAW_AND_KEEP, REFILL, KEEP, CANCEL, WAKE),
    *HORDE_VERBS,
    *DICE_VERBS,
)
