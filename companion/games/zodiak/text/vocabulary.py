"""Zodiak's words for card effects, and the sentences that make sense on any card. See `texts` for the rest."""

from msgspec.structs import replace

from companion.engine.effects import Clause, Effect, Grammar, Senseless, Term, is_kind

from ..names import ARMOR, CLASSES, DAMAGE, DISARMED, ELEMENTS, HELD, SIGNS, STATS

ATTACK_TRIGGERS = ("foe_attacks", "friend_attacked")
REPLY_TRIGGERS = (*ATTACK_TRIGGERS, "card", "ability", "card_or_ability")
OWN_TRIGGERS = ("attacked", "destroys", "destroyed", "called")
"""Those that are about the Unit whose text it is."""
CHOICES = ("own", "friend", "foe", "unit", "near_friend", "near_foe")
"""Targets that the player picks."""
NOT_HERO = "non-hero"
SPECIES = (
    "Angel Beast Bird Construct Demon Dragon Dwarf Elemental Elf Fairy Giant Goblin Golem Human Insect Machine "
    "Merfolk Orc Plant Serpent Spirit Troll Undead Vampire"
)
"""Any other is written as Naga-type, so that a word such as "flying" is never taken for a species."""

_KINDS = " ".join((*ELEMENTS, *CLASSES, *SIGNS, SPECIES))
_ON_UNITS = ("boost", "damage", "heal", "destroy", "push", "ready", "level")
_MENTIONED = {"foe_attacks": "attacker", "friend_attacked": "defender", "called": "this"}
_COUNTED = ("draw", "discard", "foe_discards", "hasten", "push")
"""Actions in which no number means one."""
_BRING = ("call", "revive")
_SINGLE = (*CHOICES, "this", "hero", "foe_hero", "attacker", "defender")
_THIS = "(?:this|equipped) unit"
_THEY = "(?:your )?opponent"
_A = "(?:a|1|target)"
_FOE, _FOES = "foe(?: unit)?", "(?:foes|foe units)"
_FRIEND, _FRIENDS = "(?:friend|friendly unit)", "(?:friends|friendly units)"


def _complete(effect: Effect) -> Effect:
    clauses: list[Clause] = []
    for clause in map(_standard, effect.clauses):
        if clause.action in ("boost", "heal") and not clause.target:
            clause = replace(clause, target=Term("this"))
        if clause.target and clause.target.id == "it":
            clause = _with_it_resolved(effect, clause, clauses)
        if clause.action == "boost" and effect.trigger and not clause.duration:
            if effect.trigger not in (*ATTACK_TRIGGERS, "attacked") or clause.stat not in (DAMAGE, ARMOR):
                raise Senseless("Say how long it lasts, as in “this turn” or “for good”.")
            clause = replace(clause, duration="attack")
        _check(effect, clause)
        clauses.append(clause)
    return replace(effect, clauses=tuple(clauses))


def _standard(clause: Clause) -> Clause:
    """One form for each meaning."""
    if clause.action in (HELD, DISARMED):
        clause = replace(clause, action="boost", stat=clause.action, amount=1)
    elif clause.action == "shield":
        clause = replace(clause, action="boost", stat=ARMOR)
    elif clause.action == "tribute":
        clause = replace(clause, target=Term("friend", NOT_HERO))
    if clause.target and clause.target.id.endswith(NOT_HERO):
        clause = replace(clause, target=Term(clause.target.id.split()[0], NOT_HERO))
    elif clause.target and clause.target.id.endswith("in_range"):
        target = Term(clause.target.id.split()[0])
        clause = replace(clause, target=target, conditions=(*clause.conditions, Term("in_range")))
    conditions = (Term("against", "hero") if each.id == "against_hero" else each for each in clause.conditions)
    return replace(clause, conditions=tuple(conditions), amount=clause.amount or int(clause.action in _COUNTED))


def _with_it_resolved(effect: Effect, clause: Clause, earlier: list[Clause]) -> Clause:
    named = [each.target for each in earlier if each.target and not each.same_target]
    if effect.trigger in _MENTIONED:
        named.append(Term(_MENTIONED[effect.trigger]))
    picks = sum(each.id in CHOICES for each in named)
    crowded = effect.trigger in ("attacked", "destroys", "destroyed") or any(each.action in _BRING for each in earlier)
    if crowded or len(set(named)) != 1 or picks > 1 or named[0].id not in _SINGLE:
        raise Senseless("“It” could mean more than one Unit here, or none; say which.")
    return replace(clause, target=named[0], same_target=True)


def _check(effect: Effect, clause: Clause) -> None:
    target, conditions = clause.target, {each.id for each in clause.conditions}
    for word in (word for term in (target, *clause.conditions) if term for word in term.kind.split()):
        if not (word == NOT_HERO or word.endswith("-type") or is_kind(word, _KINDS)):
            raise Senseless(
                f"“{word.title()}” is no element, class, sign or common species. If it is a species, "
                f"write “{word.title()}-type”."
            )
    if any(each.kind.title() not in ELEMENTS for each in clause.conditions if each.id in ("on", "while_on")):
        raise Senseless("A square has one of the six elements.")
    if conditions and clause.action not in _ON_UNITS:
        raise Senseless("A condition goes only with something that happens to a Unit.")
    if "against" in conditions and clause.stat not in (DAMAGE, ARMOR):
        raise Senseless("“Against” goes only with a bonus to damage or armor.")
    if clause.duration and clause.action != "boost":
        raise Senseless("Only a bonus, a penalty or a ban can last for a time.")
    if clause.action == "call" and not (target and target.id in ("unit", "own", "friend")):
        raise Senseless("Write “Call a Unit”, or “Call a Fire Unit”.")
    if clause.action == "boost" and target and target.id in CHOICES and not clause.duration:
        raise Senseless("Say how long it lasts, as in “this turn” or “for good”.")
    if clause.action == "boost" and not clause.duration and "in_range" in conditions:
        raise Senseless("“In range” goes only with something that happens once.")
    if effect.trigger in (*OWN_TRIGGERS, "start", "end") and needs_pick(clause):
        raise Senseless("What happens by itself cannot ask for a choice.")
    if effect.trigger == "destroyed" and target == Term("this"):
        raise Senseless("A Unit that has been destroyed is in the Grave, where nothing reaches it.")
    if effect.trigger in ("end", "attacked", *ATTACK_TRIGGERS) and clause.action in ("hasten", "ready"):
        raise Senseless("At that moment you have no move or attack to make.")
    if effect.trigger == "foe_attacks" and target == Term("defender") and is_harmful(clause):
        raise Senseless("“The target” is your own Unit here. For the other, write “the attacker”.")


def is_harmful(clause: Clause) -> bool:
    return clause.action in ("damage", "destroy") or clause.amount < 0 or clause.stat in (HELD, DISARMED)


def needs_pick(clause: Clause) -> bool:
    chooses = clause.target is not None and clause.target.id in CHOICES and clause.action != "call"
    return clause.action == "shatter" or (chooses and not clause.same_target)


GRAMMAR = Grammar(
    triggers={
        "action": ["once (?:per|a|each) turn", "(?:active )?ability(?= :)", "action(?= :)"],
        "foe_attacks": [f"when a {_FOE} attacks", f"when {_THEY} attacks"],
        "friend_attacked": [f"when (?:a {_FRIEND}|1 of your units) is attacked"],
        "card": [f"when {_THEY} (?:activates|plays) a (?:enchantment|card)"],
        "ability": [f"when (?:{_THEY}|a {_FOE}) (?:uses|activates) a ability"],
        "card_or_ability": [f"when {_THEY} (?:activates|uses) a (?:enchantment|card) or (?:a )?ability"],
        "attacked": [f"when {_THIS} is attacked"],
        "destroys": [f"when {_THIS} destroys a (?:{_FOE}|unit)"],
        "destroyed": [f"when {_THIS} is destroyed"],
        "called": ["when this unit is called"],
        "start": ["at (?:start|beginning) of your turn"],
        "end": ["at end of your turn"],
    },
    actions={
        "boost": [
            "(?:get )?{signed} {stat}",
            "{target} get {signed} {stat}",
            "give {target} {signed} {stat}",
            "{stat} {signed}",
        ],
        "shield": ["(?:{target} )?takes? {n} less damage"],
        HELD: ["{target} cannot move"],
        DISARMED: ["{target} cannot attack"],
        "damage": ["deal {n} damage to {target}", "{target} takes? {n} damage"],
        "heal": ["heal(?: {target})?(?: for| by)? {n}(?: hp)?", "heal {n} hp to {target}", "{target} heal {n}(?: hp)?"],
        "destroy": ["destroy {target}"],
        "push": ["push {target} back(?: {n} squares?)?"],
        "ready": ["{target} may attack again"],
        "level": ["{target} get (?:a|1) level"],
        "hasten": ["(?:get|take) (?:a|{n}) extra moves?"],
        "draw": ["draw (?:a|{n}) cards?"],
        "discard": ["discard (?:a|{n}) cards?"],
        "foe_discards": [f"{_THEY} discards (?:a|{{n}}) cards?"],
        "call": ["call {target}(?: from (?:your )?bench)?"],
        "revive": ["(?:return|call) (?:a|1) unit from your grave"],
        "shatter": ["destroy (?:a|1) (?:card|enchantment) in (?:(?:your )?opponent's|foe) zone"],
        "cancel_attack": ["cancel (?:a |that )?attack"],
        "cancel_card": ["cancel (?:a |that )?(?:enchantment|card)"],
        "cancel_ability": ["cancel (?:a |that )?ability"],
        "cancel_either": ["cancel (?:a |that )?(?:enchantment|card) or (?:a )?ability"],
        "tribute": ["(?:tribute|give up) (?:a|1|another) (?:unit|friend)"],
        "pay": ["pay {n} hp"],
    },
    targets={
        "this": [_THIS, "itself"],
        "it": ["it", "that unit"],
        "attacker": ["attacker"],
        "defender": ["defender", "target(?! foe| friend| unit| friendly)"],
        "hero": ["your hero"],
        "foe_hero": ["(?:foe|(?:your )?opponent's) hero"],
        "own": ["1 of your units", "1 of your {kind} units", "1 of your {kind}"],
        "friend": [f"(?:{_A}|another) {_FRIEND}", f"{_A} {{kind}} friend"],
        "foe": [f"{_A} foe(?: unit| {{kind}})?", f"{_A} {{kind}} {_FOE}"],
        "unit": [f"{_A} unit", f"{_A} {{kind}} unit", "a {kind}"],
        f"foe {NOT_HERO}": [f"{_A} non - hero {_FOE}"],
        f"unit {NOT_HERO}": [f"{_A} non - hero unit"],
        "friend in_range": [f"{_A} {_FRIEND} (?:in|within) range"],
        "foe in_range": [f"{_A} {_FOE} (?:in|within) range"],
        "near_friend": [f"a adjacent {_FRIEND}"],
        "near_foe": [f"a adjacent {_FOE}"],
        "owns": ["(?:all )?your units", "(?:all )?your {kind} units", "all your {kind}"],
        "friends": [f"(?:all )?(?:other )?{_FRIENDS}", f"each (?:other )?{_FRIEND}", "(?:all )?{kind} friends"],
        "foes": [f"(?:all )?{_FOES}", f"each {_FOE}", f"(?:all )?{{kind}} {_FOES}", f"each {{kind}} {_FOE}"],
        "units": ["(?:all )?units", "each unit", "(?:all )?{kind} units"],
        "near_friends": [f"(?:all )?adjacent {_FRIENDS}"],
        "near_foes": [f"(?:all )?adjacent {_FOES}"],
    },
    conditions={
        "against": ["against (?:a )?{kind}(?: units?| foes?)?"],
        "against_hero": ["against (?:a hero|heroes)"],
        "on": ["on (?:a )?{kind}(?: squares?)?"],
        "while_on": ["while on (?:a )?{kind}(?: squares?)?"],
        "wounded": ["while wounded"],
        "in_range": ["(?:in|within) range"],
    },
    durations={
        "attack": ["(?:for )?this attack"],
        "turn": ["(?:for )?this turn", "until end of (?:this )?turn"],
        "next_turn": ["until (?:start of )?your next turn"],
        "game": ["for good", "permanently", "for rest of game"],
    },
    stats=STATS,
    complete=_complete,
    synonyms={
        word: standard
        for standard, words in {
            "a": "an",
            "armor": "armour",
            "call": "summon",
            "cancel": "negate",
            "cannot": "can't",
            "deal": "deals inflict",
            "each": "every",
            "foe": "enemy",
            "foes": "enemies",
            "friend": "ally",
            "friends": "allies",
            "get": "gain gains gets",
            "heal": "heals restore",
            "hp": "health",
            "non - hero": NOT_HERO,
            "square": "space",
            "squares": "spaces",
            "tribute": "sacrifice",
        }.items()
        for word in words.split()
    },
)
