"""What happens once. `Deeds` carries each out."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import PIECE, PLAYER

from .. import marks, playable
from ..playable import GRAVE, ZONE

_YOURS = (PLAYER,)

_NEGATE = "(negate~|cancel~|counter~|stop~|nullify~|block~)"

_THAT = "[that|this|a / [a|your] opponent 's / a foe]"

_CARD = "(enchantment [card] / card)"

_AND_GONE = "[[,] and [[,] if you do ,] (defeat|discard it / send it to discard [pile])]"


_HOME = "[your|its [owner 's] / their]"

_BESIDE = "[(to|on|onto|in) (a|any) [empty|open|free|unoccupied] {spaces}] adjacent to"
_AS_MANY = "(that many / as many / same number of) [new] cards"
_THE_REST = "[[,] and [put] rest [back] on top|bottom [of your deck]]"
_TOP = "top (card =1 / {n} cards) of"
_ILLS = "(negative|harmful|status) (effect~|condition~|status~) / debuff~|penalties|ailments"

_ON_UNITS = (
    Verb(
        "elemental_damage",
        ("[deal~] {n} {what:element} damage to {who}", "take~ {n} {what:element} damage"),
        "deal {n} {what} damage to {who}, with Resist and Weakness",
        is_harmful=True,
    ),
    Verb(
        "heal_fully",
        (
            "(fully|completely) (restore~|heal~|refill~) {who:owner} {life}",
            "(restore~|refill~) {who:owner} {life} (to full|max / fully)",
        ),
        "heal {who} fully",
    ),
    Verb(
        "cleanse",
        (
            f"(remove~|clear~|cure~|cleanse~) all ({_ILLS}) (from|on) {{who}}",
            f"(cleanse~ {{who}} / cure~ {{who}} of all ({_ILLS}))",
        ),
        "rid {who} of the penalties, bans and poisons that were left on it",
    ),
    Verb(
        "level_down",
        (
            "(reduce~|lower~|decrease~) ({who:owner} level / level of {who}) by {n}",
            "(go~ down / drop~) {n} level~",
            "lose~ {n} levels",
        ),
        "lower {who} by {n} level{s}",
        is_harmful=True,
    ),
    Verb(
        "set_level",
        (
            "(set~|reset~) {who:owner} level to {n}",
            "(raise~|return~|reset~|promote~) {who} to level {n}",
            "(become~ / go~ [straight|back] to / return~ to) level {n}",
        ),
        "put {who} at level {n}",
    ),
    Verb(
        "teleport_beside",
        (f"(move~|teleport~|place~|put~|warp~) [{{who}}] {_BESIDE} {{whom:who}}",),
        "put {who} on an empty square next to {whom}",
    ),
    Verb(
        "pull",
        ("(pull~|drag~) {who} adjacent to (this [unit] / itself|you) =12",),
        "pull {who} {n} square{s} toward this",
        is_harmful=True,
    ),
    Verb(
        "forward",
        ("(move~|advance~) [{who}] ({n} {spaces} forward / forward {n} {spaces})",),
        "move {who} {n} square{s} toward the far Summoning Line",
    ),
    Verb(
        "take_place",
        ("(move~|step~|advance~) [{who}] (into|to|onto) (its / that / target 's) {spaces}",),
        "move {who} to the square of the Unit that fell",
    ),
    Verb("bench_fallen", (), "put the destroyed Unit on its Bench", sorts=_YOURS),
    Verb("raise_fallen", (), "return the destroyed Unit to its Summoning Line, at level 1", sorts=_YOURS),
    Verb("call_beside", (), "Call up to {n} {what}{s} from your Bench, next to {whom}", sorts=_YOURS),
    Verb("call_in_place", (), "Call {n} {what} from your Bench, to the square that was left", sorts=_YOURS),
    Verb("call_in_half", (), "Call up to {n} {what}{s} from your Bench, to your half of the field", sorts=_YOURS),
)

_ON_CARDS = (
    Verb("look_at_card", ("(look~ at / reveal~) {who}",), "look at {who}", sorts=(ZONE,)),
    Verb(
        "prolong",
        ("add~ {n} [more] turn~ to {who}", "extend~ {who} by {n} turn~"),
        "add {n} to the turns of {who}, if it has any",
        sorts=(ZONE,),
    ),
    Verb(
        marks.KEEP_ONE, (f"((put|add|take) 1 [of it] (into|to|in) your hand / keep 1) {_THE_REST}",), "", sorts=_YOURS
    ),
    Verb(
        "discard_down",
        ("discard~ (down to / until it has) {n} [card~] [in [its] hand]",),
        "have {who} discard down to {n}",
        sorts=_YOURS,
    ),
    Verb(
        "search",
        ("search your deck for ({n} / any) {what:sought}",),
        "take {n} {what}{s} from your deck into your hand, and shuffle",
        sorts=_YOURS,
    ),
    Verb(
        "recover",
        (
            "(pick|choose) {n} {what:sought} (from|in) your discard [pile] "
            "and (put|add|return) it (to|into|in) your hand",
        ),
        "take {n} {what}{s} from your discard pile into your hand",
        sorts=_YOURS,
    ),
    Verb("surrender", (), "have {who} give up {n} non-Hero Unit{s} of their own choice", sorts=_YOURS),
    Verb("discard_chosen", (), "have {who} discard {n} card{s} of your choice", sorts=_YOURS),
    Verb(
        "discard",
        (f"(send~|put~) {{n}} card~ from (your|its) hand (to|into|in) {_HOME} discard [pile]",),
        "have {who} discard {n} card{s}",
        sorts=_YOURS,
        is_cost=True,
    ),
    Verb(
        "mill",
        (
            f"(send~|put~) {_TOP} (your|its) deck (to|into|in) {_HOME} discard [pile]",
            "mill~ {n} [card~]",
            "discard~ {n} card~ from [top of] (your|its) deck",
        ),
        "have {who} discard the top {n} of the deck",
        sorts=_YOURS,
        is_cost=True,
    ),
    Verb(
        "peek",
        ("scry {n}", f"look~ at {_TOP} your deck [,] (and|then) put it back [on top]"),
        "look at the top {n} of your deck, and put back as the card says",
        sorts=_YOURS,
    ),
    Verb(
        "spy", (f"look~ at {_TOP} [your] opponent 's deck",), "look at the top {n} of the opponent's deck", sorts=_YOURS
    ),
    Verb(
        "dig",
        (
            f"look~ at {_TOP} your deck [,] [and|then] ((put|add|take) 1 [of it] (into|to|in) your hand / keep 1) "
            f"{_THE_REST}",
        ),
        "look at the top {n} of your deck, and take one into your hand",
        sorts=_YOURS,
    ),
    Verb("shuffle", ("shuffle~ [(your|its) deck] [afterward~]",), "have {who} shuffle the deck", sorts=_YOURS),
    Verb(
        "shuffle_hand",
        ("shuffle~ (your|its) hand [back] into (your|its) deck",),
        "have {who} shuffle the hand into the deck",
        sorts=_YOURS,
        is_cost=True,
    ),
    Verb("draw_as_many", (f"draw~ {_AS_MANY}",), "have {who} draw as many cards as that was", sorts=_YOURS),
    Verb(
        "draw_more",
        (f"draw~ {_AS_MANY} plus {{n}}",),
        "have {who} draw as many cards as that was, and {n} more",
        sorts=_YOURS,
    ),
    Verb(
        "put_back",
        (
            "(put~|place~|return~) {n} card~ from (your|its) hand [back] (on|to) (top|bottom) of (your|its) deck",
            "shuffle~ {n} card~ from (your|its) hand [back] into (your|its) deck",
        ),
        "have {who} put {n} card{s} from the hand into the deck",
        sorts=_YOURS,
        is_cost=True,
    ),
    Verb(
        "recycle",
        ("shuffle~ [up to] {n} card~ from your discard [pile] [back] into your deck",),
        "shuffle {n} card{s} from your discard pile into your deck",
        sorts=_YOURS,
    ),
    Verb(
        "recover",
        ("(get~ back / retrieve~|recover~|take~ [back]) {n} {what:sought} from your discard [pile]",),
        "take {n} {what}{s} from your discard pile into your hand",
        sorts=_YOURS,
    ),
    Verb(
        "show_hand", ("(reveal~|show~) your hand [to [your] opponent]",), "show your hand", sorts=_YOURS, is_cost=True
    ),
    Verb("own_to_hand", ("return this card to your hand",), "return this card to your hand", sorts=_YOURS),
    Verb(
        "forgo_combat",
        ("(skip|forgo / give up) your (combat|battle) [phase] [this turn]",),
        "give up this turn's Combat",
        sorts=_YOURS,
        is_cost=True,
    ),
    Verb(
        "spend_move",
        ("(skip|forgo|spend|use / give up) {n} [of your] move~ [this turn]",),
        "give up {n} of this turn's moves",
        sorts=_YOURS,
        is_cost=True,
    ),
)

VERBS = (
    *_ON_UNITS,
    *_ON_CARDS,
    replace(
        common.DAMAGE,
        phrases=(*common.DAMAGE.phrases, "(zap~|blast~|smite~|shoot~|smash~) {who} for {amount} [damage]"),
    ),
    replace(
        common.HEAL,
        phrases=(
            *(each for each in common.HEAL.phrases if not each.startswith("get~")),
            "get~ {amount} {life} back",
            "give~ {who} {amount} {life} back",
            "(mend~|repair~ / patch~ up) {who} (for|by) {amount} [{life}]",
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
        phrases=(
            *common.DEFEAT.phrases,
            f"send~ {{who}} to {_HOME} (grave / discard [pile])",
            "is sent to grave",
            "(smash~|shatter~ / get~ rid of) {who}",
        ),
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
            "search your deck for {n} {what:sought} [, reveal it] [,] [and] (add|put) it (to|into|in) your hand",
            "add {n} {what:sought} from your deck to your hand",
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
        (
            "(move~|teleport~|place~|warp~) [{who}] (to|on) any [empty|unoccupied|open|free] {spaces} [on field]",
            "(move~|teleport~|place~|warp~) [{who}] anywhere [on field|board]",
        ),
        "put {who} on any empty square",
    ),
    Verb(
        "send_home",
        (f"(return~|send~|move~) {{who}} [back] to {_HOME} summoning line",),
        "put {who} on its Summoning Line",
    ),
    Verb(
        "bench",
        (
            f"(return~|send~|move~|put~|recall~|bounce~) {{who}} [back] (to|on) {_HOME} bench",
            "return~ to [your|its] bench",
        ),
        "return {who} to the Bench",
        sorts=(PIECE, GRAVE),
        is_cost=True,
    ),
    Verb(
        "push",
        (
            "((push~|shove~|knock~|move~) {who} back|backward~ / (push~|knock~) back {who}) [[by] {n} {spaces}]",
            "(push~|shove~|knock~|move~) {who} {n} {spaces} (back|backward~ / toward~ its summoning line)",
            "(retreat~ / (step~|fall~|jump~) back) {n} {spaces}",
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
    replace(common.SWAP_TWO, phrases=(*common.SWAP_TWO.phrases, "{who} (swap|switch|trade|exchange) places|positions")),
    replace(
        common.REDIRECT,
        phrases=(
            *common.REDIRECT.phrases,
            "take~ damage for (that unit / it) [instead]",
            "become~ new target [of [that] attack]",
            "change~ (target of [that] attack / [that] attack 's target) to {who}",
        ),
    ),
    Verb(
        "level_up",
        (
            "promote~ {who}",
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
        ("(remove~|defeat~|discard~) all equipment [cards] (from / on) {who}",),
        "discard all Equipment of {who}",
        is_harmful=True,
    ),
    Verb("call", (), "have {who} Call up to {n} {what}{s} from the Bench", sorts=_YOURS),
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
