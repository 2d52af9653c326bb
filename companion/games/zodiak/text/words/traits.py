"""Bans, permissions and changes to a rule."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Trait
from companion.engine.language.meaning import PIECE, PLAYER

from ...names import AGILITY, RANGE
from .. import marks
from ..playable import ZONE

_YOURS = (PLAYER,)

_OTHERS = "[other] (units / occupied {spaces})"


def _wounds(name: str, when: str, says: str) -> tuple[Trait, Trait]:
    """Poison and the like, which lasts for good unless the text gives it an end."""
    phrase = f"[is poisoned|burned|burning|bleeding|cursed (and|:|,|-) [it]] (take~|suffer~) {{n}} damage ({when})"
    trait = Trait(name, (phrase,), f"takes {{n}} damage {says}", is_harmful=True)
    return trait, replace(trait, until="game")


_ITS_TURNS = "[each of] its [owner|controller 's] turn~"

_PER_TURN = "[(each|per|a) turn]"
_CARDS = "(enchantment~ [card~] / card~)"
_UNCOUNTED = "does not count (toward~|against|as) [1 of] (your [3] moves / [your] [3] move|movement|unit limit)"

_OF_ATTACKS = (
    Trait("lifesteal", (), "heals as much as its attacks deal", in_fight=True),
    Trait("thorns", (), "deals {n} damage to each Unit that lands an attack on it"),
    Trait("regeneration", (), "heals {n} as its owner's turns start"),
    Trait(
        "ignores weakness", ("(ignore~ / do not apply) [target 's] weak|weakness",), "ignores Weakness", in_fight=True
    ),
    Trait("no resist", ("(has no / lose~ [its]) (resist|resistance|resistances)",), "has no Resist", is_harmful=True),
    Trait(
        "exploits weakness",
        ("deal~ double (weak|weakness) damage",),
        "gains twice as much from a Weakness",
        about=("(weak|weakness) (damage|bonus) of {who} is doubled",),
        in_fight=True,
    ),
    Trait(
        "attacks as",
        ("(count~ as / is treated as) {what:element}", "deal~ {what:element} damage"),
        "attacks with {what}",
        in_fight=True,
    ),
    Trait(
        "unpreventable",
        ("cannot be (reduced or prevented / prevented or reduced / prevented / reduced or blocked)",),
        "deals damage that nothing of the target's lessens but Resist",
        in_fight=True,
    ),
    Trait(
        "unstoppable",
        ("cannot be (negated|cancelled|canceled|countered)",),
        "makes attacks that nothing cancels",
        in_fight=True,
    ),
    replace(
        common.DAMAGE_CAP, phrases=(*common.DAMAGE_CAP.phrases, "take~ (at most / no more than / a max of) {n} damage")
    ),
    Trait(
        "any attack",
        ("use~ [(all|any) [of]] its attacks [at any level / regardless of [its] level]",),
        "may use its attacks at any level",
    ),
    Trait(
        "half damage dealt",
        ("deal~|do|does [only] half damage [(to|against) {by:group_source}]",),
        "deals half damage with attacks, rounded down",
        in_fight=True,
        is_harmful=True,
    ),
    Trait("no damage dealt", (), "deals no damage with attacks", in_fight=True, is_harmful=True),
    Trait("farther", (), "has {signed} Range with this attack"),
    Trait("reaches", (), "has Range {n} with this attack"),
    Trait("barred", (), "cannot use this attack", in_fight=True),
    Trait("attack once", (), "can use this attack once in a game"),
    Trait(
        "attack rests",
        (
            "cannot (use this attack / be used) (2 turns in a row / on consecutive turns / "
            "[again] [during|on] [your|its] next turn)",
        ),
        "cannot use this attack in two of its turns running",
    ),
    Trait(marks.OTHER_AMOUNT, (), "attacks for {n} in place of the printed damage", in_fight=True),
)

_OF_UNITS = (
    Trait(
        "cannot be destroyed",
        ("cannot be defeated by {by:source}",),
        "cannot be destroyed outright",
        in_fight=True,
    ),
    Trait("stays put", ("cannot be (defeated|removed)",), "cannot be destroyed by a card or an ability", sorts=(ZONE,)),
    Trait("retreats", (), "goes to the Bench when it would be destroyed", is_spent=True),
    Trait(
        "doomed",
        ("is defeated at end of [this] turn",),
        "is to be destroyed at the End Phase",
        about=("(defeat|sacrifice) {who} (at end of [this] turn / (at|during|in) end phase)",),
        until="turn",
    ),
    Trait("cannot level", ("cannot (level up / get levels / get a level)",), "cannot gain levels", is_harmful=True),
    Trait(
        "cannot be equipped",
        ("cannot (be equipped / (hold|carry|use|wear) equipment [cards])",),
        "cannot be given Equipment",
    ),
    Trait(
        "double healing",
        ("heal~ (twice as much / double)",),
        "is healed twice as much",
        about=(
            "[all] healing (on|to|of / received by) {who} is doubled",
            "double [all] healing ((on|to|of) {who} / {who} receive~)",
        ),
    ),
    Trait(
        "moves free",
        ("move~ (for free / without using [up] a move)",),
        "moves without using one of the turn's moves",
        about=(f"(moving {{who}} / {{who:owner}} move|movement) {_UNCOUNTED} {_PER_TURN}",),
    ),
    Trait("moves twice", ("move~ (twice / 2 times) [(each|per|a|in) [a] turn]",), "may move twice in a turn"),
    Trait(
        "ignores mat",
        (
            "(ignore~ / is unaffected by / unaffected by / is not affected by / is immune to) "
            "[all] (terrain|mat / game mat) [effect~]",
        ),
        "is left alone by the mat's text",
    ),
    Trait(
        "no conflict",
        (
            "(does not / do not / never) cause~ [a] sign conflict~",
            "ignore~ (sign conflict~ / (foe|opposed|opposite) signs)",
        ),
        "is in no conflict of signs",
        sorts=(PIECE, PLAYER),
    ),
    *(
        Trait(
            f"exact {stat}",
            (f"has its {stat} set to {{n}}",),
            f"has {stat.title()} {{n}}",
            about=(
                f"{{who:owner}} {stat} (become~ / is [set to]) {{n}}",
                f"set~ ({{who:owner}} {stat} / {stat} of {{who}}) to {{n}}",
            ),
        )
        for stat in (AGILITY, RANGE)
    ),
    *(
        Trait(
            f"half {stat}",
            (f"has (half {stat} / its {stat} halved)",),
            f"has half its {stat.title()}, rounded down",
            about=(f"halve~ ({{who:owner}} {stat} / {stat} of {{who}})", f"{{who:owner}} {stat} is halved"),
            is_harmful=True,
        )
        for stat in (AGILITY, RANGE)
    ),
)

_OF_PLAYERS = (
    Trait(
        "more moves",
        (f"move~ {{n}} less unit~ {_PER_TURN} =-",),
        "has {signed} move{s} in each of its turns",
        sorts=_YOURS,
    ),
    Trait(
        "more activations",
        (f"(activate~|play~) {{n}} less {_CARDS} {_PER_TURN} =-",),
        "has {signed} activation{s} in each of its turns",
        sorts=_YOURS,
    ),
    Trait(
        "most moves",
        (f"(only move~ / move~ (only / at most / no more than) / cannot move more than) {{n}} unit~ {_PER_TURN}",),
        "moves at most {n} Unit{s} in a turn",
        sorts=_YOURS,
    ),
    Trait(
        "most activations",
        (
            f"(only activate~|play~ / activate~|play~ (only / at most / no more than) "
            f"/ cannot activate|play more than) {{n}} {_CARDS} {_PER_TURN}",
        ),
        "activates at most {n} Enchantment{s} in its own turn",
        sorts=_YOURS,
    ),
    Trait("cannot draw", ("cannot draw [[any] cards]",), "draws no cards", sorts=_YOURS),
    Trait("no powers", ("cannot (use|activate) {power}",), "cannot use sign powers", sorts=_YOURS),
    Trait(
        "open hand",
        ("(play~ with / keep~) (your|its) hand (revealed|visible|face-up / face up)",),
        "plays with the hand shown",
        sorts=_YOURS,
    ),
)

TRAITS = (
    *_OF_ATTACKS,
    *_OF_UNITS,
    *_OF_PLAYERS,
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
        "has {signed} move{s} in each of its turns",
        sorts=_YOURS,
    ),
    Trait(
        "more activations",
        ("(activate~|play~) {n} more (enchantment~ [card~] / card~) (each|per) turn",),
        "has {signed} activation{s} in each of its turns",
        sorts=_YOURS,
    ),
    Trait(
        "cannot activate",
        ("cannot (activate|play|use) [any] {what:card_types}",),
        "cannot activate {what} cards",
        sorts=_YOURS,
        is_harmful=True,
    ),
    replace(
        common.TAUNT,
        about=(
            *common.TAUNT.about,
            "(foes / foe units) (in|within) range must attack {who} [if able|possible / first]",
        ),
    ),
    common.MORE_ATTACKS,
    replace(
        common.MORE_ATTACKS,
        phrases=("(attack~ (again / 1 more time) / make~ (another / a|1 more / a second) attack) [this turn] =1",),
        until="turn",
    ),
    Trait("resists", (), "resists {what}"),
    Trait(
        "weak to",
        ("((is|become~) weak to|against / (get~|has) [a] weakness to|against) {what:element}",),
        "is weak to {what}",
        is_harmful=True,
    ),
    Trait(
        "no weakness",
        (
            "(has no / lose~ [its] / ignore~ its) (weak|weakness|weaknesses)",
            "take~ no more damage from [its] weak|weakness",
        ),
        "has no weakness",
        about=("({who:owner} weak|weakness is removed|ignored / remove~ {who:owner} weak|weakness)",),
    ),
    Trait(
        "ignores resist",
        (
            "(ignore~|bypass~) [all / target 's / defender 's] [elemental] (resist|resistance|resistances)",
            "(cannot be resisted / is not affected|reduced by resist|resistance / do not apply resist|resistance)",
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
    Trait(
        "passes Units",
        (f"(move~|pass~|jump~|fly~) (through|over) {_OTHERS}",),
        "may move through Units",
        about=(f"{_OTHERS} do not block {{who:owner}} movement|moves",),
    ),
    Trait(
        "passes friends",
        ("(move~|pass~|jump~|fly~) (through|over) (friends / (friendly|your) [other] units)",),
        "may move through friendly Units",
    ),
    Trait(
        "attacks past",
        (f"(attack~|shoot~) (through|over|past) {_OTHERS}", "ignore~ line of sight"),
        "may attack past Units that are in the way",
        about=(f"{_OTHERS} do not block {{who:owner}} (attacks / line of sight)",),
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
    Trait(
        "passes foes", ("(move~|pass~|jump~|fly~) (through|over) (foes / foe units)",), "may move through enemy Units"
    ),
    Trait(
        "attacks past friends",
        ("(attack~|shoot~) (through|over|past) (friends / (friendly|your) [other] units)",),
        "may attack past friendly Units",
    ),
    Trait("no hand limit", ("has no [max] hand (size|limit)",), "keeps all cards at the end of its turn", sorts=_YOURS),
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
