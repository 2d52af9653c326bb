"""The words of card text: what a card does at all times, and what one of its attacks does."""

from dataclasses import replace

from companion.engine.effects import Clause, Effect, Grammar, Senseless

from ..rules.maps import EARTH, FIRE, WATER

HITS, KILLS, CLOSES = "hits", "kills", "closes"
BONUS, PIERCE, SLIP, FIREPROOF = "bonus", "pierce", "slip", "fireproof"
HEAL, PUSH, SPLASH = ONE_OFF = ("heal", "push", "splash")
SCALED, AGAINST = "scaled", "against "
MOST = 20

_IT = "(?:it|this card|this figure)"
_SELF = "(?:this card is |this figure is )?"
"""In a condition, "it" could be the target."""
_OWN_STATE = {
    WATER: (f"(?:while |if )?{_SELF}in water",),
    FIRE: (f"(?:while |if )?{_SELF}in fire",),
    EARTH: (f"(?:while |if )?{_SELF}(?:on|in) earth",),
    "wounded": (f"(?:while|if) {_SELF}wounded",),
    "escorted": ("(?:while|if) (?:next|adjacent) to a friend",),
}
_FOE = "(?:creatures?|figures?|enemy|enemies|targets?)"
_FOES = {
    "leader": "(?:a )?(?:leaders?|lords?)",
    "champion": "(?:a )?champions?",
    "winged": f"(?:a )?(?:winged|flying) {_FOE}",
    "wounded": f"(?:a )?wounded {_FOE}",
    "range": "(?:a )?ranged? attacks?",
    "melee": "(?:a )?melee attacks?",
    **{element: f"(?:an? )?{element} {_FOE}" for element in (WATER, FIRE, EARTH)},
}


def _check(trigger: str, clause: Clause) -> None:
    action, conditions = clause.action, [term.id for term in clause.conditions]
    against = [each for each in conditions if each.startswith(AGAINST)]
    if abs(clause.amount) > MOST:
        raise Senseless(f"An amount is at most {MOST}.")
    if action in (SLIP, FIREPROOF) and (trigger or conditions):
        raise Senseless("That holds at all times, so it takes no timing or condition.")
    if trigger and action not in ONE_OFF and not (trigger == HITS and clause.stat == "damage"):
        raise Senseless("A bonus holds at all times or under a condition, and cannot be gained at a moment.")
    if action in (PUSH, SPLASH) and trigger in (KILLS, CLOSES):
        raise Senseless("That needs a target, so it happens on a hit.")
    if against and (clause.stat in ("movement", "range") or trigger in (KILLS, CLOSES) or action == SPLASH):
        raise Senseless("That cannot depend on an enemy.")
    if {f"{AGAINST}range", f"{AGAINST}melee"} & set(against) and clause.stat != "defense":
        raise Senseless("Only Defense can depend on the kind of attack.")
    # In "push the target 1 in water" and "against Leaders in water", either figure could be the one in water.
    after_a_foe = action in (PUSH, SPLASH, PIERCE)
    for at, condition in enumerate(conditions):
        if condition in _OWN_STATE and after_a_foe and at >= clause.leading:
            raise Senseless("Put a condition on this card first, as in “While in water, …”.")
        after_a_foe = after_a_foe or condition in against


def _check_scaling(effect: Effect) -> None:
    trailing = [[term.id for term in clause.conditions[clause.leading :]] for clause in effect.clauses]
    if sum(SCALED in conditions for conditions in trailing) > 1:
        raise Senseless("Give each thing that grows with Special Attack a sentence of its own.")


def _complete_effect(effect: Effect) -> Effect:
    _check_scaling(effect)
    for clause in effect.clauses:
        _check(effect.trigger, clause)
        if clause.stat == "damage" and clause.amount < 0:
            raise Senseless("That could be the damage that it deals or the damage that it takes.")
        if clause.action in ONE_OFF and not effect.trigger:
            raise Senseless("Say when, with “on a hit:”, “when it kills:” or “at the end of your turn:”.")
    return effect


def _complete_attack(effect: Effect) -> Effect:
    _check_scaling(effect)
    for clause in effect.clauses:
        _check(effect.trigger, clause)
        lasting = clause.action in (SLIP, FIREPROOF) or clause.stat in ("defense", "movement")
        if lasting or effect.trigger in (KILLS, CLOSES):
            raise Senseless("That is no part of one attack. Write it under Effect.")
    return effect


EFFECTS = Grammar(
    triggers={
        HITS: ("on (?:a )?hit", f"(?:when|if) {_IT} hits"),
        KILLS: ("on (?:a )?kill", f"when {_IT} kills"),
        CLOSES: ("at end of (?:each of )?your turns?",),
    },
    actions={
        BONUS: ("(?:gains? |gets? |has )?{signed} {stat}(?: dice)?",),
        PIERCE: ("ignores? {n} defense(?: dice)?", "target rolls {n} (?:fewer|less) defense dice"),
        HEAL: ("heals? {n}(?: life)?",),
        PUSH: ("push(?: target)? {n}(?: spaces?)?",),
        SPLASH: ("(?:deals? )?{n} damage to each enemy (?:next|adjacent) to target",),
        SLIP: ("never rolls to disengage", "disengages freely"),
        FIREPROOF: ("(?:never burns|does not burn)(?: in fire)?",),
    },
    targets={},
    conditions={
        **_OWN_STATE,
        **{AGAINST + foe: (AGAINST + phrase,) for foe, phrase in _FOES.items()},
        SCALED: ("(?:per|for each)(?: point of)? special attack",),
    },
    durations={},
    stats=("attack", "defense", "movement", "range", "damage"),
    complete=_complete_effect,
    synonyms={"die": "dice", "defence": "defense", "pushes": "push"},
)
ATTACK_EFFECTS = replace(EFFECTS, complete=_complete_attack)
WORDS = {
    f"when {HITS}": "on a hit",
    f"when {KILLS}": "when it kills",
    f"when {CLOSES}": "when your turn ends",
    f"do {BONUS}": "{signed} {stat}",
    f"do {PIERCE}": "take {n} from the target's Defense",
    f"do {HEAL}": "heal this by {n}",
    f"do {PUSH}": "push the target back by {n}",
    f"do {SPLASH}": "deal {n} damage to each enemy next to the target",
    f"do {SLIP}": "this never rolls to disengage",
    f"do {FIREPROOF}": "this does not burn in fire",
    **{f"stat {stat}": stat.title() for stat in ("attack", "defense", "movement", "range")},
    **{f"if {element}": f"if this is on {element}" for element in (WATER, FIRE, EARTH)},
    **{f"if {AGAINST}{element}": f"against a creature of {element}" for element in (WATER, FIRE, EARTH)},
    "if wounded": "if this is wounded",
    "if escorted": "if this is next to a friend",
    f"if {AGAINST}leader": "against a Leader",
    f"if {AGAINST}champion": "against a Champion",
    f"if {AGAINST}winged": "against a winged figure",
    f"if {AGAINST}wounded": "against a wounded figure",
    f"if {AGAINST}range": "against Range attacks",
    f"if {AGAINST}melee": "against melee attacks",
    f"if {SCALED}": "for each point of Special Attack",
}
"""Our own wording for what these grammars read."""
