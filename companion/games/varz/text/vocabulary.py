"""VARZ's words for card effects, and the sentences that make sense on any card. See `texts` for the rest."""

from msgspec.structs import replace

from companion.engine.effects import Clause, Effect, Grammar, Senseless, Term, is_kind

from ..names import COLOURS, FLASH, KEYWORDS, MAY_ATTACK, MAY_SHIFT, POWER, TELEPORT

TYPES = "Angel Beast Bird Construct Demon Dragon Elemental Fairy Fish Golem Insect Machine Plant Spirit Undead"
"""Any other is written as Naga-type, so that a word such as "wounded" is never taken for a type."""
CHOSEN_SPILS = ("own", "friend", "foe", "spil", "near_foe", "attacking")
CHOSEN_PORTALS = ("foe_portal", "own_portal")
NEAR = ("near_foe", "near_foes", "near_friends")
FROM_A_PILE = ("revive", "recall", "reclaim", "purge")
"""Actions whose target is a card in an Abyss or in Banish."""
LEAVES_FOR = {"drop": "abyss", "banish": "banish", "bounce": "hand"}

_SPILS = ("this", *CHOSEN_SPILS, "owns", "friends", "foes", "spils", "near_foes", "near_friends")
_HEROES = ("hero", "foe_hero")
_CARDS = ("spil", "card", "command", "slash")
_TAKES = {
    "boost": (*_SPILS, *_HEROES),
    "damage": (*_SPILS, *_HEROES, *CHOSEN_PORTALS),
    "heal": (*_SPILS, *_HEROES, *CHOSEN_PORTALS),
    **dict.fromkeys(("drop", "banish", "bounce", "sync", "unsync"), _SPILS),
    **dict.fromkeys(("recall", "reclaim", "purge"), _CARDS),
    "revive": ("spil",),
}
_KINDS = " ".join((*COLOURS, TYPES))
_A = "(?:a|1|target)"
_THEIR = "(?:foe|(?:your )?opponent's)"
_THIS = "this(?: spil| hero| card)?"
_KEYWORD = "{stat}(?: (?![+]){n})?"


def sort_of(target: Term | None) -> str:
    """A target's id may end in the most Power that it takes."""
    return target.id.partition(" ")[0] if target else ""


def _complete(effect: Effect) -> Effect:
    clauses: list[Clause] = []
    for written in effect.clauses:
        for clause in _standard(written):
            if sort_of(clause.target) in ("it", "that"):
                clause = _with_it_resolved(effect, clause, clauses)
            _check(effect, clause)
            clauses.append(clause)
    return replace(effect, clauses=tuple(clauses))


def _standard(clause: Clause) -> list[Clause]:
    """One form for each meaning."""
    whom = clause.target or Term("this")
    match clause.action:
        case "boost" | "grant":
            is_bonus, takes_number = clause.action == "boost", clause.stat in (POWER, TELEPORT)
            if is_bonus != (clause.stat == POWER) or takes_number != bool(clause.amount):
                raise Senseless("Write a bonus as “+2 Power”, and a keyword as “Taunt” or “Teleport 2”.")
            return [replace(clause, action="boost", amount=clause.amount or 1, target=whom)]
        case "may_attack" | "may_shift" | "may_attack_shift":
            return [
                replace(clause, action="boost", stat=it, amount=1, target=whom) for it in clause.action.split("_")[1:]
            ]
        case "gain":
            return [replace(clause, target=Term("hero"))]
        case "draw_one":
            return [replace(clause, action="draw", amount=1)]
    return [clause]


def _with_it_resolved(effect: Effect, clause: Clause, earlier: list[Clause]) -> Clause:
    named = [each.target for each in earlier if each.target and not each.same_target]
    if effect.trigger in ("summoned", "attacks"):
        named.append(Term("this"))
    # Of an attack, "that Spil", and an "it" that comes to harm, are as likely to be its target.
    is_kindly = clause.action in ("boost", "heal", "unsync") and clause.amount >= 0 and sort_of(clause.target) == "it"
    if (
        len(named) != 1
        or sort_of(named[0]) not in ("this", *CHOSEN_SPILS)
        or any(each.action in (*FROM_A_PILE, *LEAVES_FOR) for each in earlier)
        or (effect.trigger == "attacks" and not is_kindly)
    ):
        raise Senseless("“It” could mean more than one card here, or none; say which.")
    return replace(clause, target=named[0], same_target=True)


def _check(effect: Effect, clause: Clause) -> None:
    sort = sort_of(clause.target)
    for word in clause.target.kind.split() if clause.target else ():
        if not (word.endswith("-type") or is_kind(word, _KINDS)):
            raise Senseless(f"“{word.title()}” is no colour or common type. For a type, write “{word.title()}-type”.")
    if clause.action in _TAKES and sort not in _TAKES[clause.action]:
        raise Senseless("That cannot be done to that kind of card.")
    if clause.duration and clause.action != "boost":
        raise Senseless("Only a bonus, a penalty or a keyword can last for a time.")
    if clause.action == "boost" and not clause.duration and (effect.trigger or sort in CHOSEN_SPILS):
        raise Senseless("Say how long it lasts, as in “this turn” or “for good”.")
    if clause.stat == FLASH and (sort != "this" or clause.duration):
        raise Senseless("Flash can only be the card's own keyword.")
    if effect.trigger == "dropped" and sort == "this":
        raise Senseless("A dropped Spil is in the Abyss, where nothing more happens to it.")


_ONE_SPIL = {
    "foe": [f"{_A} foe spil", f"{_A} foe {{kind}}(?: spil)?"],
    "spil": [f"{_A} spil", f"{_A} {{kind}}(?: spil)?"],
}

GRAMMAR = Grammar(
    triggers={
        "summoned": [f"when {_THIS} (?:is summoned|enters play)", "(?:when |on )?summoned(?= [:,-])", "on summon"],
        "dropped": [f"when {_THIS} (?:drop|is dropped)", "(?:when )?dropped(?= [:,-])"],
        "attacks": [f"when {_THIS} attacks"],
        "broken": ["when this portal is destroyed"],
        "evolved": [f"when {_THIS} vsync", "(?:on )?vsync(?= :)"],
        "start": ["at (?:start|beginning) of your turn"],
        "end": ["at end of your turn"],
        "sync": ["sync(?= :)"],
        "once": ["once (?:per|a|each) turn"],
    },
    actions={
        "boost": ["(?:get )?{signed} {stat}", "{target} get {signed} {stat}", "give {target} {signed} {stat}"],
        "grant": [f"(?:get )?{_KEYWORD}", f"{{target}} get {_KEYWORD}", f"give {{target}} {_KEYWORD}"],
        f"may_{MAY_ATTACK}": ["this hero (?:can|may) attack"],
        f"may_{MAY_SHIFT}": ["this hero (?:can|may) shift"],
        f"may_{MAY_ATTACK}_{MAY_SHIFT}": ["this hero (?:can|may) (?:attack and shift|shift and attack)"],
        "damage": ["deal {n} damage to {target}", "{target} takes? {n} damage"],
        "heal": ["heal {target}(?: for| by)? {n}", "heal {n} damage (?:from|on) {target}"],
        "gain": ["(?:your hero |you )?get {n} life"],
        "draw": ["draw {n} cards?"],
        "draw_one": ["draw a card"],
        "drop": ["(?:drop|destroy) {target}"],
        "banish": ["banish {target}"],
        "bounce": ["return {target} to (?:its owner's|their owners') hands?"],
        "sync": ["sync {target}"],
        "unsync": ["unsync {target}"],
        "revive": ["summon {target} from your abyss", "return {target} from your abyss to (?:play|board|battlefield)"],
        "recall": ["return {target} from your abyss to your hand"],
        "reclaim": ["return {target} from your banish(?: zone)? to your hand"],
        "purge": [f"banish {{target}} from {_THEIR} abyss"],
        "cancel": ["cancel (?:a|that|target) spell"],
    },
    targets={
        "this": [_THIS, "itself"],
        "it": ["it"],
        "that": ["that spil"],
        "hero": ["your hero"],
        "foe_hero": [f"{_THEIR} hero", f"{_A} foe hero"],
        "own": ["1 of your spils", f"{_A} friendly spil", f"{_A} spil you control", "1 of your {kind}(?: spils)?"],
        "friend": ["another friendly spil", "another of your spils"],
        **_ONE_SPIL,
        **{
            f"{sort} {most}": [f"{way} with (?:{most} or less power|power {most} or less)" for way in ways]
            for sort, ways in _ONE_SPIL.items()
            for most in range(1, 10)
        },
        "near_foe": ["a adjacent foe spil"],
        "attacking": ["(?:a )?attacking spil"],
        "owns": ["(?:all )?your spils", "(?:all )?your {kind} spils", "(?:all )?friendly spils"],
        "friends": ["(?:all )?your other spils", "your other {kind} spils", "(?:all )?other friendly spils"],
        "foes": ["(?:all )?foe spils", "each foe spil", "(?:all )?foe {kind} spils"],
        "spils": ["all spils", "each spil", "all {kind} spils"],
        "near_friends": ["(?:all )?adjacent friendly spils"],
        "near_foes": ["(?:all )?adjacent foe spils", "each adjacent foe spil"],
        "foe_portal": [f"{_A} foe portal"],
        "own_portal": ["1 of your portals"],
        "card": [f"{_A} (?:card|spell)"],
        "command": [f"{_A} command"],
        "slash": [f"{_A} slash"],
    },
    conditions={},
    durations={
        "turn": ["(?:for )?this turn", "until end of (?:this )?turn"],
        "next_turn": ["until (?:start of )?your next turn"],
        "game": ["for good", "permanently", "for rest of game"],
    },
    stats=(POWER, *KEYWORDS),
    complete=_complete,
    synonyms={
        "an": "a",
        "allied": "friendly",
        "counter": "cancel",
        "deals": "deal",
        "drops": "drop",
        "every": "each",
        "negate": "cancel",
        **dict.fromkeys(("enemy", "opposing"), "foe"),
        **dict.fromkeys(("gain", "gains", "gets", "has", "have"), "get"),
        **dict.fromkeys(("v-sync", "v-syncs"), "vsync"),
    },
)
