"""Names that the lexicon, its rulings and the table that plays it all use."""

FIGHTER = "fighter"
"""The one role that a text has."""
FALLEN = "fallen"
"""The sort of a card among the defeated."""
FRONT_LINE, IN_THE_REAR, ANYWHERE = "front", "rear", "anywhere"
RANGED_MARK = "ranged"
ITS_TARGET = "its target"
"""Stands for a kind of attack in "if the target is …", until it is ruled on."""
PLUS, MINUS = "plus", "minus"
"""The sorts of the dice that a text has had thrown, so that it can count them."""
UNDER, ON_TOP, SHUFFLED = "under", "on top of", "somewhere in"
TWICE, PIERCING = " twice", ", ignoring block"
"""A special attack's `what` is made of these, after a bonus such as " with +2"."""
BLANK = "blank"
FACES = {PLUS: 1, MINUS: -1, BLANK: 0}
ROLLS = ("attack", "defence")
"""A die of one of these has a sort such as "attack plus"."""
WHOLE_ROW, WHOLE_COLUMN = "whole row", "whole column"
"""Stand for the fighters of a line that is picked, until they are ruled on."""
FREE, TIRELESS, SLOW = "free", "tireless", "slow"
"""Marks on an ability that costs no action, exhausts nobody, or costs two actions."""
LINGERS = "lingering"
"""The trait of damage that comes later. One of `SCHEDULES` follows it."""
SCHEDULES = {
    "at the start of each of its owner's turns": "At the start of your turn",
    "at the end of each of its owner's turns": "At the end of your turn",
    "at the start of each turn": "At the start of each turn",
    "at the end of each turn": "At the end of each turn",
    "at the start of each round": "At the start of each round",
    "at the end of each round": "At the end of each round",
}
"""When it comes, and the same as the wounded fighter's own card would print it."""
AILMENTS = ("poisoned", "burning", "bleeding", "cursed", "marked", "stunned", "frozen", "rooted", "asleep", "slowed")
UNBLOCKED = "unblocked"
"""A mark that only says what holds of all damage from an effect."""
MARK = "mark"
"""Stands for a mark that a later sentence gives an ability, until it is ruled on."""
RESERVE, GAP = "reserve", "gap"
"""Sorts that can only be counted."""
SURVIVED, MOST_TAGGED = "damage that it survives", 20
"""Damage is tagged with what triggers may ask of it: this, and `at_least` of each amount up to the most."""


def at_least(damage: int) -> str:
    return f"{damage} or more damage"
