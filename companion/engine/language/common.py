"""Mechanics that many games share, in the ways that cards put them. A lexicon lists those that its game can play."""

from .lexicon import Moment, Term, Trait, Verb
from .meaning import PIECE, PLAYER, SPACE

RACES = (
    "angel animal beast bird construct demon dragon dwarf elemental elf fairy fiend giant goblin golem human insect "
    "machine merfolk orc plant serpent spirit troll undead vampire"
)

_DEAL = "(deal~|do|does)"
_TAKE = "(take~|suffer~|receive~)"
_DAMAGE = "[point~ of] damage"
_MEND = "(heal~|restore~|regain~|recover~|regenerate~)"
_DICE = "(die|dice)"
_AT_ONCE = "(at (once / a time) / (from|per|in) [a|any] [single|1] hit|source)"
_SOME = "[up to] {n}"

# Verbs

DAMAGE = Verb(
    "damage",
    (
        f"[{_DEAL}] {{amount}} [direct] {_DAMAGE} (to|on) {{who}}",
        f"{_DEAL} {{amount}} {_DAMAGE} each to {{who}}",
        f"{_DEAL} damage {{amount:equal}} to {{who}}",
        f"{_DEAL} damage to {{who}} {{amount:equal}}",
        f"{_DEAL} {{who}} {{amount}} damage",
        "(damage|hit~|strike~) {who} for {amount} [damage]",
        f"{_TAKE} ({{amount}} {_DAMAGE} / damage {{amount:equal}})",
        "is dealt {amount} damage",
    ),
    "deal {n} damage to {who}",
    is_harmful=True,
    is_cost=True,
)
LOSE_LIFE = Verb(
    "lose_life", ("(lose~|pay~|spend~) {amount} {life}",), "take {n} life from {who}", is_harmful=True, is_cost=True
)
HEAL = Verb(
    "heal",
    (
        f"{_MEND} {{amount}} [{{life}} / {_DAMAGE} / wound~] [(to|on|from|of) {{who}}]",
        f"{_MEND} {{who}} [for|by] {{amount}} [{{life}} / damage]",
        f"({_MEND} / get~) {{life}} {{amount:equal}}",
        "(heal~ / is healed) (for|by) {amount} [{life} / damage]",
        "get~ {amount} {life} [back]",
        "remove~ {amount} (damage|wound~) from {who}",
    ),
    "heal {who} by {n}",
)
HEAL_FULLY = Verb(
    "heal_fully",
    (
        f"({_MEND} [{{who}}] / is healed|restored) (to (full|max) [{{life}}] / fully / completely)",
        "fully (heal~|restore~) [{who}]",
        f"({_MEND} / remove~) all [of] [its] (damage|wounds / [lost] {{life}}) [(from|on|to|of) {{who}}]",
    ),
    "heal {who} fully",
)
DEFEAT = Verb("defeat", ("defeat~ {who}", "is defeated", "dies"), "destroy {who}", is_harmful=True, is_cost=True)
GIVE_UP = Verb("give_up", ("(sacrifice~|tribute~ / give~ up) {who}",), "give up {who}", is_cost=True)
"""It takes only the owner's pieces."""
EXHAUST = Verb(
    "exhaust",
    (
        "(exhaust~|tap~) {who}",
        "(become~|get~|is) exhausted|tapped",
        "(put~|place~) a (exhaust|exhaustion) token|marker|counter on {who}",
    ),
    "exhaust {who}",
    is_harmful=True,
    is_cost=True,
)
READY = Verb(
    "ready",
    (
        "(ready~|untap~|unexhaust~|refresh~) {who}",
        "(become~ ready / readies|untaps|unexhausts / is readied)",
        "remove~ [a] (exhaust|exhaustion) token~|marker~|counter~ from {who}",
        "remove~ ({who} 's (exhaust|exhaustion) token / exhaustion from {who})",
    ),
    "ready {who}",
)
DRAW = Verb(
    "draw", ("draw~ ({amount} [more] card~ / another card =1)",), "have {who} draw {n} card{s}", sorts=(PLAYER,)
)
DISCARD = Verb(
    "discard",
    ("discard~ {amount} [card~] [from (your|its) hand] [of (your|its) choice]",),
    "have {who} discard {n} card{s}",
    sorts=(PLAYER,),
    is_harmful=True,
    is_cost=True,
)
DISCARD_AT_RANDOM = Verb(
    "discard_at_random",
    ("discard~ {amount} (random card~ / card~ at random) [from (your|its) hand]",),
    "have {who} discard {n} card{s} at random",
    sorts=(PLAYER,),
    is_harmful=True,
)
LOOK_AT_HAND = Verb(
    "look_at_hand",
    ("(look~ at / see~|view~) {who} 's hand", "(reveal~|show~) [you] its hand [to you]"),
    "look at the hand of {who}",
    sorts=(PLAYER,),
    is_harmful=True,
)
MOVE = Verb(
    "move",
    (
        f"move~ {{who}} [by] {_SOME} {{spaces}} [each] [in any direction]",
        f"move~ {_SOME} {{spaces}} [in any direction]",
        "move~ [{who}] to a (adjacent [empty] / empty adjacent) {spaces} =1",
    ),
    "move {who} up to {n} space{s}",
)
PUSH = Verb(
    "push",
    (
        "(push~|shove~) {who} [back|away] [by] {n} {spaces} [back|away|backward~]",
        "knock~ ({who} back / back {who}) [by] {n} {spaces}",
        "((push~|shove~) {who} [back|away] / knock~ {who} back) =1",
        "is (pushed|knocked) [back|away] {n} {spaces} [back|away]",
    ),
    "push {who} back {n} space{s}",
    is_harmful=True,
)
PULL = Verb(
    "pull",
    ("(pull~|drag~) {who} [by] {n} {spaces} [closer / toward~ this|it|you|itself]",),
    "pull {who} {n} space{s} closer",
    is_harmful=True,
)
SWAP = Verb(
    "swap",
    (
        "(swap~|switch~|exchange~|trade~) [place~|position~|space~] with {whom:who}",
        "(swap~|switch~|exchange~) [(places|positions|spaces) of] {who} (and|with) {whom:who}",
        "(swap~|switch~|exchange~) {who} 's (place|position) with {whom:who}",
    ),
    "swap {who} with {whom}",
)
SWAP_TWO = Verb(
    "swap_two",
    (
        "(swap~|switch~|exchange~) [(places|positions|spaces) of] {who}",
        "(swap~|switch~|exchange~) {who} 's places|positions",
    ),
    "swap the places of {who}",
)
"""`who` is two pieces, which its method gets together."""
SET_GROUND = Verb(
    "set_ground",
    ("(turn~|change~|transform~) {who} (into|to) {what:ground}", "become~ {what:ground}"),
    "turn {who} into {what}",
    sorts=(SPACE,),
)
MORE_ACTIONS = Verb(
    "more_actions",
    ("(get~|take~|has) ({n} [more] action~ / another action =1) [this turn]",),
    "give {who} {n} more action{s} this turn",
    sorts=(PLAYER,),
)

# Traits. `DAMAGE_TRAITS` are played by `World.damage_to`.

DAMAGE_TAKEN = Trait(
    "damage taken",
    (
        f"{_TAKE} ({{n}} less damage =- / {{n}} damage less =- / {{n}} more damage / {{n:signed}} damage)",
        "(reduce~|lower~) [all|any] (incoming damage / damage taken / damage it takes) by {n} =-",
        "ignore~ {n} damage =-",
    ),
    "takes {change} damage",
    about=(
        "(reduce~|lower~) [all|any] damage ([that is] dealt|done to {who} / to {who} / {who} take~ / taken by {who}) "
        "by {n} =-",
        "[all|any] damage ([dealt|done] to {who} / {who} take~ / taken by {who}) is reduced by {n} =-",
        "attacks against|on {who} deal ({n} less damage =- / {n} more damage)",
    ),
    in_fight=True,
)
DAMAGE_DEALT = Trait(
    "damage dealt",
    (
        f"({_DEAL} / get~ / has) ({{n}} more|bonus damage / {{n:signed}} [more|bonus] damage / {{n}} less damage =-)",
        f"{_DEAL} a more {{n}} damage",
        "{n:plus} [more|bonus] damage",
    ),
    "deals {change} damage",
    in_fight=True,
)
IMMUNE = Trait(
    "immune",
    (
        "[is] immune [to [all] damage]",
        f"(cannot {_TAKE} / {_TAKE} no / does not take / ignore~ [all]) damage",
        "cannot be (damaged|harmed|hurt / dealt damage)",
    ),
    "takes no damage",
    about=("prevent~ all damage [that would be] [dealt|done] to {who}",),
    in_fight=True,
    is_spent=True,
)
HALF_DAMAGE = Trait(
    "half damage",
    (f"{_TAKE} [only] half damage [[,] (rounded|rounding|round) down]",),
    "takes half damage, rounded down",
    about=("halve~ [all] damage ([dealt|done] to {who} / {who} take~)",),
    in_fight=True,
    is_spent=True,
)
HALF_DAMAGE_UP = Trait(
    "half damage up",
    (f"{_TAKE} [only] half damage [,] (rounded|rounding|round) up",),
    "takes half damage, rounded up",
    in_fight=True,
    is_spent=True,
)
DAMAGE_CAP = Trait(
    "damage cap",
    (f"((cannot / never) {_TAKE} more than / {_TAKE} (at most / no more than)) {{n}} damage [{_AT_ONCE}]",),
    "takes at most {n} damage at once",
    in_fight=True,
)
DOUBLE_DAMAGE = Trait(
    "double damage", (f"{_DEAL} (double / twice as much) damage",), "deals double damage", in_fight=True, is_spent=True
)
DOUBLE_DAMAGE_TAKEN = Trait(
    "double damage taken",
    (f"{_TAKE} (double / twice as much) damage",),
    "takes double damage",
    in_fight=True,
    is_harmful=True,
)
SHIELD = Trait(
    "shield",
    (),
    "is spared the next {n} damage",
    about=("prevent~ next {n} damage ([that would be] [dealt|done] to {who} / [that] {who} would take)",),
    in_fight=True,
    until="used up",
)
DAMAGE_TRAITS = (
    DAMAGE_TAKEN,
    DAMAGE_DEALT,
    IMMUNE,
    HALF_DAMAGE,
    DOUBLE_DAMAGE,
    DOUBLE_DAMAGE_TAKEN,
    HALF_DAMAGE_UP,
    DAMAGE_CAP,
    SHIELD,
)

CANNOT_ATTACK = Trait("cannot attack", ("cannot attack",), "cannot attack", in_fight=True, is_harmful=True)
CANNOT_MOVE = Trait("cannot move", ("cannot move",), "cannot move", is_harmful=True)
CANNOT_BE_ATTACKED = Trait("cannot be attacked", ("cannot be attacked",), "cannot be attacked", in_fight=True)
CANNOT_BE_TARGETED = Trait(
    "cannot be targeted",
    ("cannot be (targeted|chosen)", "cannot be target of {by:source}"),
    "cannot be picked as a target",
    in_fight=True,
)
"""`World.candidates` plays it for abilities. The game does for attacks."""
CANNOT_BE_HEALED = Trait("cannot be healed", ("cannot (be healed / heal)",), "cannot be healed", is_harmful=True)
CANNOT_BE_MOVED = Trait(
    "cannot be moved",
    ("cannot be (moved / pushed [,] or pulled / pushed , pulled [,] or moved / pushed or moved)",),
    "cannot be moved by an effect",
)
TAUNT = Trait(
    "taunt",
    ("must be attacked (first / if able|possible)",),
    "must be attacked by any foe that attacks and can reach it",
    about=(
        "(foes / foe {noun}) must (attack|target) {who} [first] (if [it is] able [to] / if possible / if it can /)",
    ),
)
MORE_ATTACKS = Trait(
    "more attacks",
    (
        "attack~ (twice / 2 times / a second time) [(each|per|a|in) [a] turn] =1",
        "(make~|get~|has) (a|1) (more|second) attack (each|per|a) turn =1",
        "make~ 2 attacks [(each|per|a) turn] =1",
        "attack~ 3 times [(each|per|a) turn] =2",
    ),
    "may attack {n} more time{s} in a turn",
)
REROLL = Trait(
    "reroll",
    (f"reroll~ [any] {_SOME} [of your|its] [fudge] {_DICE}",),
    "may reroll {n} of its dice",
    in_fight=True,
    is_spent=True,
)
REROLL_ATTACK = Trait(
    "reroll attack",
    (f"reroll~ [any] {_SOME} [of your|its] attack {_DICE}",),
    "may reroll {n} of its attack dice",
    in_fight=True,
    is_spent=True,
)
REROLL_DEFENCE = Trait(
    "reroll defence",
    (f"reroll~ [any] {_SOME} [of your|its] defence {_DICE}",),
    "may reroll {n} of its defence dice",
    in_fight=True,
    is_spent=True,
)
REROLLS = (REROLL, REROLL_ATTACK, REROLL_DEFENCE)
"""Played by `World.rerolled`."""
REDIRECT = Verb(
    "redirect",
    (
        "take~ (that|its / all [of that]/) (damage|hit|attack) (instead / in its place / for it)",
        "redirect~ [that] (damage|attack) to {who}",
        "become~ target [instead]",
    ),
    "have {who} take the attack's damage instead",
)
"""The engine carries it out. The game asks `World.stand_in` who takes the damage."""

# Moments

ATTACK = Moment(
    "attack",
    (
        "{actor:who} (attack~ / make~|declare~ a [{tags}] attack [on|against]) [{target:who}]",
        "{target:who} is (attacked / targeted by a attack) [by {actor:who}]",
        "{target:who} is (attacked|targeted) (by|with|in|at) [a] {tags} [attack~]",
        "{target:who} defend~ [against {actor:who}]",
    ),
    "{actor} attacks[ {target}]",
    headings=("on attack", "(when|while|before) attacking"),
    in_fight=True,
)
DEFEND = Moment(
    "attack",
    (),
    "",
    headings=("when attacked [by {actor:who} / by [a] {tags} attack~]", "(when|while) defending"),
    about_target=True,
    in_fight=True,
)
HIT = Moment(
    "hit",
    (
        "{actor:who} (hit~ [{target:who}] / score~|land~ a hit)",
        "{target:who} is hit [by {actor:who} / (by|in|with) [a] {tags} [attack~] / by a attack]",
        "{actor:who} (deal~ damage with a attack / deal~ combat damage [to {target:who}])",
        "(this attack / its attack / {actor:who} 's attack) (hits / deal~ damage)",
    ),
    "{actor} hits[ {target}] with an attack",
    headings=("on [a] [successful] hit",),
    has_amount=True,
)
"""An attack has dealt damage."""
AFTER_ATTACK = Moment(
    "after attack",
    (),
    "{actor} has attacked[ {target}]",
    headings=("after (attacking / a attack / {actor:who} attack~ [{target:who}] / {target:who} is attacked)",),
)
DAMAGED = Moment(
    "damage",
    (
        f"{{target:who}} ({_TAKE} damage / is (damaged|wounded|hurt / dealt damage)) "
        "[by|from {actor:who} / by|from [a] {tags} attack~]",
        f"{{actor:who}} ({_DEAL} damage [to {{target:who}}] / (damages|wounds) {{target:who}})",
    ),
    "{target} is damaged[ by {actor}]",
    headings=("when (damaged|wounded|hurt)",),
    about_target=True,
    has_amount=True,
)
DEFEATED = Moment(
    "defeat",
    (
        "{target:who} (is defeated [by {actor:who} / by a {tags}] / die~|fall~)",
        "{actor:who} (defeat~ {target:who} / get~|score~|make~ a defeat)",
    ),
    "{target} is destroyed[ by {actor}]",
    headings=("(when|if) defeated", "[on|upon] death", "deathrattle / last words|breath|gasp / death throes|rattle"),
    about_target=True,
)
KILLS = Moment("defeat", (), "", headings=("on [a] defeat",))
ENTERS = Moment(
    "enter",
    (
        "{target:who} (enter~ [play|battlefield|field|board|game|battle] / arrive~ / come~ into play)",
        "{target:who} is (played|placed|summoned|deployed / put into play)",
        "you (play|summon|deploy) {target:own}",
    ),
    "{target} enters play",
    headings=(
        "(on|upon) (entry|arrival|play|summon / entering play)",
        "when (played|summoned|deployed)",
        "battlecry|fanfare|summon|arrival",
    ),
    about_target=True,
    parties=("", PIECE),
)
MOVES = Moment(
    "move",
    ("{actor:who} move~",),
    "{actor} moves",
    headings=("after (moving / {actor:who} move~)",),
    parties=(PIECE, ""),
)
HEALED = Moment(
    "heal", ("{target:who} (is healed / heals)",), "{target} is healed", parties=("", PIECE), has_amount=True
)
TURN_STARTS = Moment(
    "turn start",
    ("{actor:whose} turn start~|begin~",),
    "the turn of {actor} starts",
    headings=("[at] start of [each of] {actor:whose} turn~",),
    parties=(PLAYER, ""),
)
TURN_ENDS = Moment(
    "turn end",
    ("{actor:whose} turn end~",),
    "the turn of {actor} ends",
    headings=("[at] end of [each of] {actor:whose} turn~",),
    parties=(PLAYER, ""),
)

# Terms

WOUNDED = Term("wounded", ("wounded|damaged|injured|hurt",))
UNHURT = Term("unhurt", ("unwounded|undamaged|unhurt|uninjured|unharmed",))
AT_FULL_LIFE = Term("unhurt", ("at full {life}",))
ATTACKING, DEFENDING = Term("attacking", ("attacking",)), Term("defending", ("defending|attacked",))
"""The engine tests these two itself."""
MELEE, RANGED = Term("melee", ("melee",), "melee attacks"), Term("ranged", ("ranged|range",), "ranged attacks")
BY_ATTACK = Term("attack", ("attack~ !",), "attacks")
BY_ABILITY = Term("ability", ("(ability~ / [card] effect~) !",), "effects")
"""The engine puts this tag on all that a text does. The game puts "attack" on its attacks."""
YOUR_TURN = Term("your turn", ("it is your turn",), "it is your turn")

FOR_THE_ATTACK = Term("attack", ("[for|on|during] (this|that) (attack|fight|battle|roll)",), "for that attack")
THIS_TURN = Term(
    "turn", ("[for|during] this turn", "for [rest of [this]] turn", "until end of [this|your] turn"), "this turn"
)
UNTIL_YOUR_NEXT_TURN = Term("next turn", ("until [start of] your next turn",), "until your next turn")
THROUGH_ITS_NEXT_TURN = Term(
    "its next turn",
    ("[during|on|in|for / until end of] (its [owner|controller 's] / [your] opponent 's) next turn",),
    "until the end of its owner's next turn",
)
THIS_ROUND = Term(
    "round",
    ("[for|during] this round", "for rest of [this] round", "until (end of [this] round / round ends)"),
    "this round",
)
NEXT_ATTACK = Term("next attack", ("(on|for|during|to) (its|your) next attack",), "for its next attack")
