"""The words that card effects use in this game."""

from companion.engine.effects import Effect, Grammar, Senseless

DECLARED = "declared"
BONUS, DICE, NUKE, PERSIST = "bonus", "dice", "nuke", "persist"


def _complete(effect: Effect) -> Effect:
    actions = {clause.action for clause in effect.clauses}
    if NUKE in actions and not effect.trigger:
        raise Senseless("That has to be declared. Start it with “before the dice:”.")
    if PERSIST in actions and (effect.trigger or any(clause.conditions for clause in effect.clauses)):
        raise Senseless("Attacking again holds for as long as the card is held, so it takes no timing or condition.")
    return effect


GRAMMAR = Grammar(
    triggers={DECLARED: ("before (?:dice|rolling|roll)", "(?:discard|declare)(?: this(?: card)?)?")},
    actions={
        BONUS: ("{signed}(?: to)? {stat}", "{signed}(?: to (?:your )?(?:total|roll))?"),
        DICE: ("{signed} dice", "rolls? {n} (?:more|extra) dice"),
        NUKE: ("target rolls (?:only )?1 dice (?:with|and has) no modifiers", "nuke target"),
        PERSIST: ("(?:you )?(?:may |can )?attack again after (?:a )?defeat",),
    },
    targets={},
    conditions={
        "zombie": ("against (?:a )?(?:super )?zombies?",),
        "group": ("against (?:a )?groups?",),
        "player": ("against (?:a )?players?",),
    },
    durations={},
    stats=("attack", "defence"),
    complete=_complete,
    synonyms={"die": "dice", "defense": "defence"},
)
