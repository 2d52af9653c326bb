"""What texts do to the Fudge dice, and what they ask of a roll."""

from companion.engine.language import common
from companion.engine.language.lexicon import Trait

DICE_TRAITS = (
    *common.REROLLS,
    *(
        Trait(
            f"throw {which}again",
            (f"reroll~ (all [4] [of] [your|its] / your|its) {which}([fudge] dice / roll) [once]",),
            f"may throw all its {which}dice again",
            in_fight=True,
            is_spent=True,
        )
        for which in ("", "attack ", "defence ")
    ),
    Trait(
        "attack dice",
        (
            "roll~ ({n} more / {n} less =-) [fudge] (attack die|dice / die|dice (to / for|on [its]) attack~)",
            "roll~ (5 =1 / 6 =2) [fudge] (attack dice / dice to attack) [instead of 4]",
        ),
        "throws {change} of the attack dice",
        in_fight=True,
    ),
    Trait(
        "defence dice",
        (
            "roll~ ({n} more / {n} less =-) [fudge] (defence die|dice / die|dice (to defend / for|on defence))",
            "roll~ (5 =1 / 6 =2) [fudge] (defence dice / dice to defend) [instead of 4]",
        ),
        "throws {change} of the defence dice",
        in_fight=True,
    ),
    Trait(
        "dice",
        (
            "roll~ ({n} more / {n} less =-) [fudge] die|dice",
            "roll~ (5 =1 / 6 =2 / 3 =1 =- / 2 =2 =-) [fudge] dice instead of 4",
        ),
        "throws {change} of its dice",
        in_fight=True,
    ),
    Trait(
        "no minuses",
        (
            "(ignore~ [all|any|each] {minuses} / treat~|count~ [all|any|each] {minuses} [it|you roll~] as [a] blank~) "
            "[[it|you] roll~|rolled / on|in its [attack] roll~|dice]",
        ),
        "counts the minuses of its attack dice as blanks",
        in_fight=True,
    ),
    Trait(
        "no defence roll",
        ("(cannot / does not) roll ([its] defence dice / [dice] for defence)", "roll~ no defence dice"),
        "throws no defence dice",
        in_fight=True,
        is_harmful=True,
    ),
)
