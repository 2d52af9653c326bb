"""The numbers, bans and permissions that a text can give a fighter."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Stat, Trait

from .parts import COSTS_NOTHING, EACH, FOES, FRONT, REAR, TIRES

STATS = (
    Stat("attack", ("attack [point~|power|roll~|total]",), in_fight=True),
    Stat("defence", ("defence [point~|roll~]",), in_fight=True),
    Stat("block", ("block|blk|armor|armour",), in_fight=True),
    Stat("move", ("move|movement|speed",)),
    Stat("life", ("[max] (health|hp)",), label="health"),
    Stat("wounds", ("wounds / (missing|lost) {life}",), can_change=False),
)

ATTACK_TRAITS = (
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
            f"{FOES} {REAR} [fighters|foes] "
            f"[directly / from {FRONT} / even (if|when) (it is / there is a fighter in front of it) [protected]]",
            f"(attack|target|hit|reach|strike) {FOES} {REAR} [fighters|foes] from your {FRONT}",
            "attack any [foe] fighter|foe [[,] regardless of [its] position|row / [,] in either row]",
        ),
        "reaches the rear with melee attacks",
    ),
    Trait(
        "attack from behind",
        (
            f"(attack|strike / make melee attacks) [{FOES} {FRONT} [fighters|foes]] (from / while in) [your] {REAR} "
            f"[as (if|though) [it was] in {FRONT}]",
        ),
        "makes melee attacks from the rear too",
    ),
    Trait("ranged", ("ranged",), "ranged attacks", is_keyword=True),
    Trait(
        "more attacks a turn",
        (f"(attack~ (twice =1 / 2 times =1 / 3 times =2) / make~ 2 attacks =1) {EACH} turn",),
        "may attack {n} more time{s} in the same turn though its attack has exhausted it, for an action each",
    ),
    Trait(
        "more attacks a round",
        (
            f"(attack~ (twice =1 / 2 times =1 / 3 times =2) / make~ 2 attacks =1) "
            f"({EACH} round / before (becoming|being|getting / it is|becomes) exhausted)",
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
            f"(does not {TIRES} / is not exhausted) ((when|after|by|from) attacking / (when|after) it attacks)",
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

OTHER_TRAITS = (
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
            f"(does not {TIRES} / is not exhausted) ((when|after|by|from) moving / (when|after) it moves)",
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
        about=(f"moving {{who}} {COSTS_NOTHING}",),
        is_spent=True,
    ),
    Trait(
        "free substitution",
        ("be substituted [out] (without (using|spending|costing|taking) a action / for free / as a free action)",),
        "is substituted without spending an action",
        about=(f"substituting {{who}} [out] {COSTS_NOTHING}",),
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
