"""The numbers, bans and permissions that a text can give a fighter."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Stat, Trait
from companion.engine.language.steps import GIVEN

from ..terms import AILMENTS, LINGERS
from .parts import COSTS_NOTHING, EACH, FOES, FREELY, FRONT, GUARD, REAR, THEIR, TIRES, UNTIRED

_REGARDLESS = (
    "(even (if|when|while) (it is [protected|covered|guarded|shielded|blocked] / [there is] a [foe] fighter|foe|card "
    "[is|stands] [standing] (in front [of it] / in way)) / (even though it is / despite being) [a] melee [fighter] "
    f"/ as (if|though) it was (ranged / in {FRONT}) / [even] (in melee / without [being] ranged))"
)

STATS = (
    Stat("attack", ("attack [point~|power|roll~|total|value|stat|score]", "power|strength"), in_fight=True),
    Stat("defence", ("defence [point~|roll~]",), in_fight=True),
    Stat("block", (f"{GUARD} [value|stat|score]",), in_fight=True),
    Stat("move", ("move|movement|speed",)),
    Stat("life", ("[max] (health|hp)",), label="health"),
    Stat("wounds", ("wounds / (missing|lost) {life}",), can_change=False),
    Stat("kills", (), label="the tally of defeats", can_change=False),
)

ATTACK_TRAITS = (
    Trait(
        "pierce",
        (
            f"(ignore~|bypass~|pierce~|penetrate~ / (go~|cut~|punch~) [right|straight] through) [all [of]] {THEIR} "
            f"{GUARD} [entirely|completely]",
            "(cannot be blocked / is unblockable)",
        ),
        "ignores block",
        about=(
            f"{GUARD} (does not apply|count|work / is ignored|useless / has no effect) against {{who}} ['s attacks]",
        ),
        in_fight=True,
    ),
    Trait(
        "pierce some",
        (f"(ignore~|bypass~|pierce~) [up to / first] {{n}} [point~] [of] {THEIR} {GUARD}",),
        "ignores {n} block",
        in_fight=True,
    ),
    Trait(
        "reach",
        (
            f"(attack|target|hit|reach|strike) [foe] [fighters|foes|cards] [[that is] in] "
            f"{FOES} {REAR} [fighters|foes] "
            f"[directly / from {FRONT} / with melee attacks] [[,] {_REGARDLESS}]",
            f"(attack|target|hit|reach|strike) [foe] {REAR} fighters|foes|cards [directly] [[,] {_REGARDLESS}]",
            f"ignore~ {FOES} {FRONT} when (attacking / choosing [a] target~)",
            f"(attack|reach|strike) (past|over|through) {FOES} {FRONT}",
            "attack (either|any) [foe] row|line",
            f"(attack|target|hit|reach|strike) {FOES} {REAR} [fighters|foes] from your {FRONT}",
            "attack any [foe] fighter|foe [[,] regardless of [its] position|row / [,] in either row]",
        ),
        "reaches the rear with melee attacks",
    ),
    Trait(
        "attack from behind",
        (
            f"(attack|strike|fight|melee / (make|use) melee attacks) [{FOES} {FRONT} [fighters|foes]] (from / "
            f"while in) [your] {REAR} "
            f"[as (if|though) [it was] in {FRONT} / [,] {_REGARDLESS}]",
            "attack from (either|any) row|line",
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
            f"attack~ {UNTIRED}",
            "(stay~|remain~) ready|unexhausted (after|when) (attacking / it attacks)",
        ),
        "is not exhausted by attacking",
        about=("attacking does not exhaust {who}",),
        is_spent=True,
    ),
    replace(common.CANNOT_ATTACK, phrases=("cannot attack [{by:source}]",)),
    common.CANNOT_BE_ATTACKED,
    replace(common.CANNOT_BE_TARGETED, about=("{by:means} cannot target {who}",)),
    replace(
        common.TAUNT,
        about=(
            *common.TAUNT.about,
            "[all] (foes / foe {noun} / opponents / attackers / [foe] attacks) (must / has to) (attack|target) {who} "
            "[first / before (any|all) other [{noun}]] "
            "[(if|when) ([it is] able [to] / possible / it can [reach it] / it is in reach|range)]",
        ),
    ),
    Trait("trample", (), "deals what its attack has over after a defeat to the fighter behind the target"),
    Trait("lifesteal", (), "heals by the damage that its attacks deal"),
    Trait(
        "free attack",
        (f"attack~ {FREELY}",),
        "attacks without spending an action",
        about=(f"(attacking with {{who}} / {{who:owner}} attack~) {COSTS_NOTHING}",),
        is_spent=True,
    ),
    Trait(
        "attacks exhausted",
        ("attack [even] (while|when|if) [it is] exhausted",),
        "may attack while exhausted, for an action",
        is_spent=True,
    ),
    Trait(
        "no block",
        (f"(lose~ (all [of] [its] / its) / has|get~ no|0 / cannot use [its]) {GUARD}",),
        "has no block",
        about=(
            f"{{who:owner}} {GUARD} (is|become~|drop~|fall~ [reduced|set] [to] 0 / is ignored / counts as 0)",
            f"(reduce~|set~|drop~) {{who:owner}} {GUARD} to 0",
            f"(remove~|strip~) ([all [of]] {{who:owner}} {GUARD} / all {GUARD} from {{who}})",
        ),
        in_fight=True,
        is_harmful=True,
    ),
    *(
        Trait(
            f"{done} {stat}",
            (f"(has|get~) {size} {words}",),
            f"has its {stat} {done}" + (", rounded down" if done == "halved" else ""),
            about=(
                f"{{who:owner}} {words} (is {done} / {verb})",
                f"{words} is {done}",
                f"{verb} {{who:owner}} {words}",
            ),
            in_fight=True,
            is_harmful=done == "halved",
        )
        for stat, words in (("attack", "attack [value]"), ("block", GUARD))
        for done, verb, size in (("doubled", "double~", "double"), ("halved", "halve~", "half [its]"))
    ),
    Trait(
        "least damage",
        ("[always] deal~ (at least / a minimum of) {n} damage [[,] (even if [it is] blocked / regardless of block)]",),
        "deals at least {n} damage with an attack",
    ),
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
    Trait("last stand", (), "is left on {n} health in place of being defeated", is_spent=True),
    Trait("guarded", (), "has its damage taken by this instead", is_spent=True),
    Trait("guarded at will", (), "has its damage taken by this instead, if you wish", is_spent=True),
    common.CANNOT_MOVE,
    replace(common.CANNOT_BE_MOVED, in_fight=True),
    Trait("speed", (), "moves up to {n} places with one action"),
    Trait("diagonal", ("move~ diagonally",), "may move diagonally"),
    Trait(
        "tireless move",
        (
            f"(does not {TIRES} / is not exhausted) ((when|after|by|from) moving / (when|after) it moves)",
            f"move~ {UNTIRED}",
            "(stay~|remain~) ready|unexhausted (after|when) (moving / it moves)",
        ),
        "is not exhausted by moving",
        about=("moving (does not exhaust {who} / {who} does not exhaust it)",),
        is_spent=True,
    ),
    Trait(
        "free move",
        (f"move~ [1 {{spaces}}] {FREELY}",),
        "moves without spending an action",
        about=(f"(moving {{who}} / {{who:owner}} move~|movement) {COSTS_NOTHING}",),
        is_spent=True,
    ),
    Trait(
        "free substitution",
        (f"be (substituted|subbed|swapped) [out] {FREELY}",),
        "is substituted without spending an action",
        about=(f"substituting {{who}} [out] {COSTS_NOTHING}",),
        is_spent=True,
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
            "(enter~ [play|battlefield|field|battle] / come~ (in / into play) / arrive~) "
            f"(ready|unexhausted / {UNTIRED} / without a [exhaust|exhaustion] token) "
            "[[even] (when|if) [it is] substituted|subbed [in] / instead of exhausted]",
            "(is not / does not (become|arrive / enter [play|battlefield] / come (in / into play))) exhausted "
            "(when|if|after) [it is / being] (substituted|subbed [in] / it enters [play|battlefield] [by "
            "substitution])",
            "does not (arrive / enter [play|battlefield] / come (in / into play)) exhausted",
            "act|attack (immediately / right away / [on] [same] turn) (after|when|it) [it is / being|is] "
            "substituted|subbed in",
        ),
        "comes in ready as a substitute",
    ),
    Trait(
        "cannot be exhausted",
        ("cannot be exhausted by {by:source}", "[is] immune to (exhaustion / being exhausted) [effects]"),
        "cannot be exhausted",
        in_fight=True,
    ),
    Trait(
        "stays exhausted",
        (
            "(does|do not (ready|unexhaust|refresh|untap / become ready / lose|remove its [exhaust|exhaustion] token) "
            "/ (stay~|remain~) exhausted / keep~ its [exhaust|exhaustion] token) (at end of [this] round "
            "/ when [this] round ends / [during|for|in|through] next round / at start of next round / for "
            "a|1 more round)",
        ),
        "keeps its token the next time that tokens come off",
        is_harmful=True,
        until="used up",
    ),
    Trait(
        "cannot use abilities",
        ("cannot (use|activate) [its|any] [active|special] ability~",),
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
    Trait(
        "moves exhausted",
        ("move [even] (while|when|if) [it is] exhausted",),
        "may move while exhausted, for an action",
        is_spent=True,
    ),
    Trait(
        "tireless ability",
        (f"use~ [its] ability~ {UNTIRED}", f"(does not {TIRES} / is not exhausted) when|after|by using its|a ability"),
        "is not exhausted by using an ability",
        is_spent=True,
    ),
    Trait(
        LINGERS,
        ("(take~|suffer~ {n} [more] damage / lose~ {n} {life} / bleed~|burn~ for {n} [damage]) {what:schedule}",),
        "takes {n} damage {what}",
        is_harmful=True,
        until=GIVEN,
    ),
    *(Trait(name, (), f"is {name}", is_harmful=True) for name in AILMENTS),
    Trait("proof against", (), "is never {what}"),
    Trait("solid", (), "keeps its block against attacks that ignore block"),
    Trait("counts as", (), "is also of the race {what}"),
)
