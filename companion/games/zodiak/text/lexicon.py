"""Zodiak's words in the shared language."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Moment, Noun, Role, Stat, Term, Trait, Verb
from companion.engine.language.meaning import PIECE, PLAYER, Test, Who

from ..names import AGILITY, ARMOR, ELEMENTS, GUARD, HP, MONK, PALADIN, RANGE, SIGNS
from . import playable
from .phrases import SPELLINGS, add_phrases
from .playable import BENCH, GRAVE, MOST_TURNS, ZONE

_ELEMENTS = [element.lower() for element in ELEMENTS]
_HERO = Who(tests=(Test("kind", ("hero",)),))
_YOURS = (PLAYER,)
_NEGATE = "(negate~|cancel~|counter~|stop~|nullify~|block~)"
_THAT = "[that|this|a / [a|your] opponent 's / a foe]"
_CARD = "(enchantment [card] / card)"
_AND_GONE = "[[,] and [[,] if you do ,] (defeat|discard it / send it to discard [pile])]"
_OTHERS = "[other] (units / occupied {spaces})"
_SHUFFLE = " [[,] [and] [then] shuffle [your deck]]"
_HOME = "[your|its [owner 's] / their]"


def _zone_noun(word: str, many: str) -> Noun:
    return Noun(f"{word} [card|enchantment]", many, Who(sort=ZONE, tests=(Test("kind", (word,)),)))


NOUNS = (
    Noun("Unit", "Units"),
    Noun("Hero", "Heroes", _HERO, is_unique=True),
    Noun("hero unit", "hero units", _HERO, is_unique=True),
    Noun("Enchantment", "Enchantments", Who(sort=ZONE)),
    Noun("enchantment card", "enchantment cards", Who(sort=ZONE)),
    Noun("card", "cards", Who(sort=playable.ANY_CARD)),
    _zone_noun("equipment", "equipments / equipment cards"),
    _zone_noun("artifact", "artifacts / artifact cards"),
    _zone_noun("continuous", "continuous cards|enchantments"),
)

STATS = (
    Stat(HP, ["max {life}"], label="full HP"),
    Stat(AGILITY, ["agility|agi|movement|speed"], label="Agility"),
    Stat(RANGE, ["[attack] range / reach"], label="Range"),
    Stat(ARMOR, ["armor|armour"], in_fight=True),
    Stat("level", ["level|lv|lvl"], can_change=False),
    Stat("hand", [], label="cards in hand", sorts=_YOURS, can_change=False),
)


def _wounds(name: str, when: str, says: str) -> tuple[Trait, Trait]:
    """Poison and the like, which lasts for good unless the text gives it an end."""
    phrase = f"[is poisoned|burned|burning|bleeding|cursed (and|:|,|-) [it]] (take~|suffer~) {{n}} damage ({when})"
    trait = Trait(name, (phrase,), f"takes {{n}} damage {says}", is_harmful=True)
    return trait, replace(trait, until="game")


_ITS_TURNS = "[each of] its [owner|controller 's] turn~"
TRAITS = (
    common.DAMAGE_TAKEN,
    replace(common.DAMAGE_DEALT, says="deals {change} damage with attacks"),
    replace(common.DOUBLE_DAMAGE, says="deals double damage with attacks"),
    common.IMMUNE,
    common.HALF_DAMAGE,
    common.SHIELD,
    common.CANNOT_ATTACK,
    common.CANNOT_MOVE,
    common.CANNOT_BE_ATTACKED,
    common.CANNOT_BE_TARGETED,
    common.CANNOT_BE_HEALED,
    replace(
        common.CANNOT_BE_MOVED,
        phrases=(*common.CANNOT_BE_MOVED.phrases, "cannot be (pushed|knocked) back"),
        in_fight=True,
    ),
    common.DOUBLE_DAMAGE_TAKEN,
    Trait(
        "unaffected",
        ("(is unaffected / unaffected / is not affected / cannot be affected) by {by:source}",),
        "is left alone",
        in_fight=True,
    ),
    Trait(
        "muted",
        ("lose~ (its / all [its]) (ability|abilities)", "has its (ability|abilities) negated"),
        "has no ability",
        about=("negate~ {who:owner} (ability|abilities)", "{who:owner} (ability|abilities) is negated"),
        is_harmful=True,
    ),
    Trait("survives", (), "is left with {n} HP when it would be destroyed", is_spent=True),
    Trait("is saved", (), "is left with {n} HP when it would be destroyed, and this card goes instead", is_spent=True),
    Trait(
        "more moves",
        ("move~ {n} more unit~ (each|per) turn", "(get~|has) {n} more move~ (each|per) turn"),
        "has {n} more move{s} in each of its turns",
        sorts=_YOURS,
    ),
    Trait(
        "more activations",
        ("(activate~|play~) {n} more (enchantment~ [card~] / card~) (each|per) turn",),
        "has {n} more activation{s} in each of its turns",
        sorts=_YOURS,
    ),
    Trait(
        "cannot activate",
        ("cannot (activate|play|use) [any] {what:card_types}",),
        "cannot activate {what} cards",
        sorts=_YOURS,
        is_harmful=True,
    ),
    common.TAUNT,
    common.MORE_ATTACKS,
    replace(
        common.MORE_ATTACKS,
        phrases=("(attack~ (again / 1 more time) / make~ (another / a|1 more / a second) attack) [this turn] =1",),
        until="turn",
    ),
    Trait(
        "resists",
        ("([is|become~] resistant to / resist~ / (get~|has) (resistance|resist) [to|against|:]) {what:element}",),
        "resists {what}",
    ),
    Trait(
        "weak to",
        ("((is|become~) weak to|against / (get~|has) [a] weakness to|against) {what:element}",),
        "is weak to {what}",
        is_harmful=True,
    ),
    Trait("no weakness", ("(has no / lose~ [its] / ignore~ its) (weak|weakness|weaknesses)",), "has no weakness"),
    Trait(
        "ignores resist",
        (
            "(ignore~|bypass~) [all / target 's / defender 's] [elemental] (resist|resistance|resistances)",
            "(cannot be resisted / is not affected|reduced by resist|resistance)",
        ),
        "ignores Resist",
        in_fight=True,
    ),
    Trait(
        "ignores armor",
        ("(ignore~|bypass~|pierce~) [all / target 's] (armor|armour / damage reduction)",),
        "ignores armor, and whatever takes a number off its attacks",
        in_fight=True,
    ),
    Trait("passes Units", (f"(move~|pass~|jump~|fly~) (through|over) {_OTHERS}",), "may move through Units"),
    Trait(
        "passes friends",
        ("(move~|pass~|jump~|fly~) (through|over) (friends / (friendly|your) [other] units)",),
        "may move through friendly Units",
    ),
    Trait(
        "attacks past",
        (f"(attack~|shoot~) (through|over|past) {_OTHERS}", "ignore~ line of sight"),
        "may attack past Units that are in the way",
    ),
    Trait(
        "silenced",
        ("cannot (use|activate) [its|any] (ability|abilities)",),
        "cannot activate its ability",
        is_harmful=True,
    ),
    *(
        Trait(
            f"most {stat}",
            (
                f"has its {stat} (reduced|lowered|limited) to {{n}}",
                f"cannot {deed} (more|further|farther) than {{n}} {{spaces}} [away]",
            ),
            f"has {stat.title()} {{n}} at most",
            about=(
                f"{{who:owner}} {stat} is (reduced|lowered|limited) to {{n}}",
                f"(reduce~|lower~) ({{who:owner}} {stat} / {stat} of {{who}}) to {{n}}",
            ),
            is_harmful=True,
        )
        for stat, deed in ((AGILITY, "move"), (RANGE, "attack"))
    ),
    *(
        Trait(
            f"double {stat}",
            (f"has (double {stat} / its {stat} doubled)",),
            f"has twice its {stat.title()}",
            about=(f"double~ ({{who:owner}} {stat} / {stat} of {{who}})", f"{{who:owner}} {stat} is doubled"),
        )
        for stat in (AGILITY, RANGE)
    ),
    Trait("moves as", ("move~ (like|as) a {what:class}",), "moves as a {what} does"),
    Trait("also moves as", ("optionally moves like a {what:class}",), "may also move as a {what} does"),
    Trait(
        "skips draw",
        ("skip~ (your|its) next draw [phase|step]",),
        "draws no card as its next turn starts",
        sorts=_YOURS,
        until="its next turn",
    ),
    Trait("cannot Call", ("cannot (call|summon) [any] units",), "cannot Call Units", sorts=_YOURS, is_harmful=True),
    Trait(
        "hand limit",
        ("(hold~|keep~) up to {n} cards [in [your] hand]",),
        "keeps up to {n} cards at the end of its turn",
        about=("{who:owner} [max] hand (size|limit) (is|becomes) [increased|reduced to] {n}",),
        sorts=_YOURS,
    ),
    Trait(
        "more cards kept",
        (),
        "keeps {change} cards at the end of its turn",
        about=(
            "{who:owner} [max] hand (size|limit) is (increased / reduced =-) by {n}",
            "(increase / reduce =-) {who:owner} [max] hand (size|limit) by {n}",
        ),
        sorts=_YOURS,
    ),
    *_wounds(
        "wound at each end", "[at|during|in] each end phase / at end of each turn", "at the end of every player's turn"
    ),
    *_wounds(
        "wound at its end",
        f"at end of {_ITS_TURNS} / (at|during|in) [each of] its [owner|controller 's] end phase~",
        "at the end of its owner's turns",
    ),
    *_wounds("wound at its start", f"at start of {_ITS_TURNS}", "at the start of its owner's turns"),
)

VERBS = (
    common.DAMAGE,
    replace(
        common.HEAL,
        phrases=(
            *(each for each in common.HEAL.phrases if not each.startswith("get~")),
            "get~ {amount} {life} back",
            "heal~ [{who}] (by|for) {amount:quantity}",
        ),
    ),
    Verb(playable.GAIN_HP, ("get~ {amount} {life}",), "heal {who} by {n}"),
    Verb("set_hp", ("set~ {who:owner} {life} to {n}", "{who:owner} {life} becomes {n}"), "leave {who} with {n} HP"),
    Verb(
        "halve_hp",
        ("halve~ {who:owner} [current] {life}", "lose~ half [of] its [current] {life}"),
        "halve the HP of {who}",
        is_harmful=True,
    ),
    Verb("forgo_move", (), "have {who} use up its move", is_cost=True),
    Verb("forgo_attack", (), "have {who} use up its attack", is_cost=True),
    common.HEAL_FULLY,
    replace(
        common.DEFEAT,
        phrases=(*common.DEFEAT.phrases, f"send~ {{who}} to {_HOME} (grave / discard [pile])", "is sent to grave"),
        sorts=(PIECE, ZONE),
    ),
    Verb("clear", ("remove~ {who}",), "discard {who}", sorts=(ZONE,), is_cost=True),
    common.GIVE_UP,
    replace(common.LOSE_LIFE, phrases=("lose~ {amount} {life}",), says="take {n} HP from {who}"),
    Verb(
        "pay",
        ("(pay~|spend~|sacrifice~) {amount} {life} [from {who}]",),
        "have {who} pay {n} HP",
        sorts=(PIECE, PLAYER),
        is_cost=True,
    ),
    replace(common.EXHAUST, says="have {who} sit out its present or next turn"),
    replace(common.DRAW, phrases=(*common.DRAW.phrases, "draw~ cards {amount:equal}")),
    common.DISCARD,
    replace(common.DISCARD_AT_RANDOM, is_cost=True),
    Verb(
        "discard_hand",
        ("discard~ (your|its) [entire|whole] hand",),
        "have {who} discard the whole hand",
        sorts=_YOURS,
        is_cost=True,
    ),
    common.LOOK_AT_HAND,
    Verb(
        "peek",
        ("look~ at top (card =1 / {n} cards) of your deck [[,] (and|then) (put it back in any order / rearrange it)]",),
        "look at the top {n} of your deck, and put back as the card says",
        sorts=_YOURS,
    ),
    Verb("buy_off", (), "let {who} choose to discard {n} card{s}", sorts=_YOURS),
    Verb(
        "draw_up",
        ("draw~ [cards] until (you|it) has|hold {n} [cards] [in [your|its] hand]",),
        "have {who} draw up to a hand of {n}",
        sorts=_YOURS,
    ),
    Verb(
        "search",
        (
            "search your deck for {n} {what:sought} [, reveal it] [,] [and] (add|put) it (to|into|in) your hand"
            + _SHUFFLE,
            "add {n} {what:sought} from your deck to your hand" + _SHUFFLE,
        ),
        "take {n} {what}{s} from your deck into your hand, and shuffle",
        sorts=_YOURS,
    ),
    Verb(
        "recover",
        (
            "(add|return|put|take) {n} {what:sought} (from|in) your discard [pile] "
            "[and put it] [back] (to|into|in) your hand",
        ),
        "take {n} {what}{s} from your discard pile into your hand",
        sorts=_YOURS,
    ),
    Verb(
        "mill",
        ("(discard~|mill~) top (card =1 / {n} cards) of (your|its) deck",),
        "have {who} discard the top {n} of the deck",
        sorts=_YOURS,
        is_cost=True,
    ),
    Verb(
        "take_back", ("return~ {who} to (your|its) [owner 's] hand",), "return {who} to its owner's hand", sorts=(ZONE,)
    ),
    common.MOVE,
    Verb(
        "teleport",
        ("(move~|teleport~|place~) [{who}] (to|on) any (empty|unoccupied|open|free) {spaces} [on field]",),
        "put {who} on any empty square",
    ),
    Verb(
        "send_home",
        (f"(return~|send~|move~) {{who}} [back] to {_HOME} summoning line",),
        "put {who} on its Summoning Line",
    ),
    Verb(
        "bench",
        (f"(return~|send~|move~) {{who}} [back] to {_HOME} bench", "return~ to [your|its] bench"),
        "return {who} to the Bench",
        sorts=(PIECE, GRAVE),
        is_cost=True,
    ),
    Verb(
        "push",
        (
            "((push~|shove~|knock~|move~) {who} back|backward~ / (push~|knock~) back {who}) [[by] {n} {spaces}]",
            "(push~|shove~|knock~|move~) {who} {n} {spaces} (back|backward~ / toward~ its summoning line)",
            "is (pushed|knocked) (back [{n} {spaces}] / {n} {spaces} back)",
        ),
        "push {who} {n} square{s} back toward its Summoning Line",
        is_harmful=True,
    ),
    Verb(
        "push_away",
        (
            "(push~|shove~|knock~) {who} ([away] [by] {n} {spaces} / {n} {spaces} [directly] away [from this [unit]])",
            "is pushed {n} {spaces} [away]",
        ),
        "push {who} {n} square{s} away from this",
        is_harmful=True,
    ),
    replace(
        common.PULL,
        phrases=(*common.PULL.phrases, "(pull~|drag~) {who} {n} {spaces} (toward~ / closer to) this unit"),
        says="pull {who} {n} square{s} toward this",
    ),
    common.SWAP,
    common.SWAP_TWO,
    replace(
        common.REDIRECT,
        phrases=(
            *common.REDIRECT.phrases,
            "take~ damage for (that unit / it) [instead]",
            "change~ (target of [that] attack / [that] attack 's target) to {who}",
        ),
    ),
    Verb(
        "level_up",
        (
            "(get~ {n} level~ / level~ up [{who}] / go~ up {n} level~)",
            "(increase~|raise~) ({who:owner} level / level of {who}) by {n}",
            "(raise~ / level~ up) {who} by {n} level~",
        ),
        "raise {who} by {n} level{s}",
    ),
    Verb("move_again", ("move~ (again / a second time) [this turn]",), "let {who} move again this turn"),
    Verb(
        "more_moves",
        ("(move~ ({n} more unit~) this turn / (get~|take~) {n} more move~ [this turn])",),
        "give {who} {n} more move{s} this turn",
        sorts=_YOURS,
    ),
    Verb(
        "more_activations",
        ("(activate~|play~) {n} more (enchantment~ [card~] / card~) this turn",),
        "give {who} {n} more activation{s} this turn",
        sorts=_YOURS,
    ),
    Verb(
        "more_combat",
        ("(get~|take~|has / there is) (a|1 more / a second / another) combat [phase] [this turn]",),
        "give {who} another Combat this turn",
        sorts=_YOURS,
    ),
    Verb("end_combat", ("end~ (combat / battle phase / combat phase)",), "end this turn's Combat", sorts=_YOURS),
    Verb(
        "strip",
        ("(remove~|defeat~|discard~) all equipment [cards] (from / on / attached|equipped to) {who}",),
        "discard all Equipment of {who}",
        is_harmful=True,
    ),
    Verb("call", (), "Call up to {n} {what}{s} from your Bench", sorts=_YOURS),
    Verb("revive", (), "return {n} {what}{s} from your Grave, at level 1", sorts=_YOURS),
    Verb(
        "cancel_attack",
        (
            f"({_NEGATE} / prevent~) {_THAT} attack",
            "end~ [that|this|a] battle",
            "[that] attack (is negated|cancelled|canceled / misses|fails)",
        ),
        "cancel the attack",
        sorts=_YOURS,
    ),
    Verb(
        "cancel_card",
        (
            f"{_NEGATE} [activation|effect of] ({_THAT} / target) ({_CARD} / {{what:card_type}}) "
            f"['s effect|activation] {_AND_GONE}",
        ),
        "cancel the activated {what} card",
        sorts=_YOURS,
    ),
    Verb(
        "cancel_ability",
        (f"{_NEGATE} [activation|effect of] {_THAT} [unit ['s]] ability",),
        "cancel the ability",
        sorts=_YOURS,
    ),
    Verb(
        "cancel_either",
        (f"{_NEGATE} [activation|effect of] {_THAT} ({_CARD} or [a] [unit ['s]] ability / ability or [a] {_CARD})",),
        "cancel the Enchantment or ability",
        sorts=_YOURS,
    ),
    Verb(
        "cancel",
        (f"{_NEGATE} (it / [that|its] activation|effect) {_AND_GONE}",),
        "cancel what was declared",
        sorts=_YOURS,
    ),
    Verb(
        "leave",
        ("(defeat|discard|sacrifice|tribute|remove) this [card|enchantment|equipment|artifact|trap]",),
        "discard this card",
        sorts=_YOURS,
        is_cost=True,
    ),
    Verb(playable.PROCEED, (playable.PROCEED,), "the card acts", sorts=_YOURS),
)

_ACTIVATES = "(activate~|play~|use~)"
_SOME_CARD = "(enchantment [card] / card / {tags:card_tags})"
MOMENTS = (
    replace(common.ATTACK, phrases=(*common.ATTACK.phrases, "{target:who} is targeted for a attack")),
    common.DEFEND,
    Moment(
        "hit",
        (
            "{actor:who} (hit~ [{target:who}] / score~|land~ a hit)",
            "{target:who} is hit [by {actor:who} / (by|with) a [{tags}] attack]",
            "(this attack / its attack / {actor:who} 's attack) (hits [{target:who}] / is successful / succeeds)",
        ),
        "{actor} lands an attack[ on {target}]",
        headings=("on [a] [successful] hit", "if successful"),
        has_amount=True,
    ),
    Moment(
        "wound",
        (
            "{actor:who} deal~ (damage with a attack / combat|battle damage [to {target:who}])",
            "(this attack / its attack / {actor:who} 's attack) deal~ damage [to {target:who}]",
        ),
        "{actor} deals damage with an attack[ to {target}]",
        has_amount=True,
    ),
    replace(common.AFTER_ATTACK, headings=(*common.AFTER_ATTACK.headings, "after this attack")),
    replace(
        common.DAMAGED, phrases=(*common.DAMAGED.phrases, "{target:who} (take~ damage from / is damaged by) a {tags}")
    ),
    replace(
        common.DEFEATED,
        phrases=(
            *common.DEFEATED.phrases,
            "{actor:who} defeat~ {target:who} (by|with|through) a {tags}",
            "{target:who} is defeated by this attack",
        ),
    ),
    common.KILLS,
    Moment("give up", ("{target:who} is tributed|sacrificed",), "{target} is given up", parties=("", PIECE)),
    replace(
        common.ENTERS,
        phrases=(
            "{target:who} (is called|summoned [to field / from [your] bench] / enter~ (field|play) / come~ into play)",
        ),
        headings=("when called|summoned", "on call|summon|entry"),
        says="{target} is Called",
    ),
    replace(common.MOVES, says="{actor} has ended a move"),
    common.HEALED,
    Moment(
        "level",
        ("{target:who} (level~ up / get~ a level)",),
        "{target} gains a level",
        headings=("on level up",),
        about_target=True,
        parties=("", PIECE),
    ),
    replace(
        common.TURN_STARTS,
        headings=(*common.TURN_STARTS.headings, "(during|in|at / at start of) [each of] {actor:whose} draw phase~"),
    ),
    replace(
        common.TURN_ENDS,
        headings=(*common.TURN_ENDS.headings, "(during|in|at / at start of) [each of] {actor:whose} end phase~"),
    ),
    *(Moment(f"level {level}", (), f"{{target}} reaches level {level}", parties=("", PIECE)) for level in (2, 3)),
    Moment(
        "card",
        (f"{{actor:who}} {_ACTIVATES} a {_SOME_CARD}",),
        "{actor} activates an Enchantment",
        parties=(PLAYER, ""),
    ),
    Moment(
        "ability",
        (f"{{actor:who}} {_ACTIVATES} (a|its) [unit ['s]] ability",),
        "{actor} uses its ability",
        parties=(PIECE, ""),
    ),
)

TAGS = (
    common.BY_ATTACK,
    Term("effect", ("[card] effect~ !",), "effects"),
    Term("ability", ("[unit] ability~ !",), "abilities"),
    Term("enchantment", ("enchantment~ [card~|effect~] !",), "Enchantments"),
    Term("trap", ("trap~ [card~] !",), "Traps"),
    Term("blow", (), "the blow on its target"),
    Term("normal", (), "Normal cards"),
    Term("continuous", (), "Continuous cards"),
    Term("unit call", (), "Unit Calls"),
    Term("equipment", (), "Equipment"),
    Term("artifact", (), "Artifacts"),
    Term("melee", ("melee",), "attacks from an adjacent square"),
    Term("ranged", ("ranged",), "attacks from 2 squares or more"),
    *(Term(element, (element,), f"{element.title()} attacks") for element in _ELEMENTS),
)

DURATIONS = (
    replace(common.FOR_THE_ATTACK, phrases=(*common.FOR_THE_ATTACK.phrases, "until end of [this|that] battle|attack")),
    replace(common.THIS_TURN, phrases=(*common.THIS_TURN.phrases, "until end phase")),
    common.UNTIL_YOUR_NEXT_TURN,
    common.THROUGH_ITS_NEXT_TURN,
    common.NEXT_ATTACK,
    Term("your next turn", ("until end of your next turn",), "until the end of your next turn"),
    Term("once", (), "the next time only"),
    Term(playable.COMING_TURN, ("[during|on] next turn",)),
    *(
        Term(
            f"turns {turns}",
            (f"for [its] [next] {turns} turn~",),
            f"until its owner has ended {turns} turn{'s' if turns > 1 else ''}",
        )
        for turns in range(1, MOST_TURNS + 1)
    ),
)

LEXICON = Lexicon(
    nouns=NOUNS,
    roles={
        "ability": Role(),
        playable.PRICED: Role(),
        "attack": Role(doing="hit"),
        "equipment": Role(),
        "lasting": Role(this=""),
        "trap": Role(this=""),
        "spent": Role(this="", stays=False),
        "mat": Role(this="", doing="none"),
        "cost": Role(this="", stays=False),
        "ability cost": Role(stays=False),
    },
    stats=STATS,
    life=("hp", "health", "life"),
    traits=TRAITS,
    verbs=VERBS,
    moments=MOMENTS,
    kinds=[word.lower() for word in (*ELEMENTS, GUARD, PALADIN, MONK, *SIGNS, *common.RACES.split())],
    reserved=[
        "normal",
        "element",
        "sign",
        "signs",
        "class",
        "species",
        "zodiak",
        "zodiac",
        "stalemate",
        "flying",
        "active",
    ],
    states=(
        common.WOUNDED,
        common.UNHURT,
        common.ATTACKING,
        common.DEFENDING,
        Term("face-down", ("face-down / face down / set",)),
        Term("face-up", ("face-up / face up",)),
        Term(playable.JUST_CALLED, ()),
    ),
    places=(
        common.AT_FULL_LIFE,
        Term("below half", ("(below|under) half [its] [max] {life}",), "below half of its HP"),
        Term("half or less", ("at (half {life} or less|below / or below half {life})",), "at half of its HP or less"),
        Term("moved", (), "marked as having moved this turn"),
        Term("attacked", (), "marked as having attacked this turn"),
    ),
    relations=(
        Term(
            "in range",
            ("(in|within) ([its] range / range of {anchor:who} / {anchor:who} 's range)",),
            "in Range of {anchor}",
        ),
        Term("behind", ("[directly|right] behind {anchor:who}",), "just behind {anchor}, as the attacker sees it"),
        Term("rank", ("in same (row|rank) [as {anchor:who}]",), "in the rank of {anchor}"),
        Term("file", ("in same (column|file) [as {anchor:who}]",), "in the file of {anchor}"),
    ),
    grounds=(*_ELEMENTS, "lava", "forest"),
    piles=(
        Term(ZONE, ("[enchantment] zone",), "in {whose} Zone"),
        Term(GRAVE, ("grave|graveyard",), "in {whose} Grave"),
        Term(BENCH, ("bench",), "on {whose} Bench"),
    ),
    piled={"benched": BENCH, "defeated|fallen": GRAVE},
    tags=TAGS,
    facts=(
        common.YOUR_TURN,
        Term("their turn", ("it is [your] opponent 's turn",), "it is the opponent's turn"),
        Term("hand", ("you has {bound} card~ in [your] hand",), "you hold {bound} cards"),
        Term(
            "their hand",
            ("[your] opponent has {bound} card~ in [its] hand",),
            "the opponent holds {bound} cards",
        ),
        Term("dead position", ("you is in [a] dead position",), "you are in Dead Position"),
        Term(
            "outnumbered",
            ("[your] opponent controls more units than you", "you control less units than [your] opponent"),
            "you have fewer Units",
        ),
    ),
    durations=DURATIONS,
    marks=(Term("action", ("action|activate|active|activated [ability]",), "as an action"),),
    synonyms={"artefact": "artifact", "artefacts": "artifacts", "lv": "level", "lvl": "level"},
    spellings=SPELLINGS,
    prepare=playable.prepare,
    more_phrases=add_phrases,
    check=playable.check,
)
