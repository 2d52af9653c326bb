"""Zizerax's words for card effects, and what they mean when the card leaves something unsaid."""

from msgspec.structs import replace

from companion.engine.effects import Clause, Effect, Grammar, Senseless, Term

ABILITIES = ("ability", "ranged_ability")
CHOICES = ("friend", "foe")
"""Targets that the owner picks."""
AGAINST = ("against_kind", "against_ranged", "against_melee", "against_wounded", "against_exhausted")

_FIGHTS = ("attacks", "attacked")
_HAS_OTHER = (*_FIGHTS, "damaged", "defeated", "friend_damaged")
_HOSTILE = ("strike", "damage", "exhaust", "push", "pull")
_THIS = "(?:(?:this|it)(?: fighter| card)? )?"
_WHILE = f"(?:while|when|if) {_THIS}(?:is )?"
_AGAINST = "(?:against|(?:when|while|if) (?:attacking|attacked by|fighting))(?: a)?"
_FOE = "(?: foes?| fighters?| attacks?| attackers?)?"


def _complete(effect: Effect) -> Effect:
    clauses: list[Clause] = []
    for clause in effect.clauses:
        if clause.action == "pierce":
            clause = replace(clause, action="boost", stat="pierce", amount=1)
        clause = replace(clause, target=clause.target or _default_target(effect, clause))
        _check(effect, clause, clauses)
        if clause.action == "boost" and effect.trigger and not clause.duration:
            usual = "attack" if effect.trigger in _FIGHTS else "next_turn" if effect.trigger in ABILITIES else "game"
            clause = replace(clause, duration=usual)
        clauses.append(clause)
    return replace(effect, clauses=tuple(clauses))


def _default_target(effect: Effect, clause: Clause) -> Term:
    if clause.action in _HOSTILE:
        answers_back = effect.trigger in (*_FIGHTS, "damaged", "defeated")
        return Term("it" if answers_back else "foe")
    return Term("friend" if clause.action in ("ready", "swap") else "this")


def _check(effect: Effect, clause: Clause, earlier: list[Clause]) -> None:
    assert clause.target is not None
    target, conditions = clause.target.id, {condition.id for condition in clause.conditions}
    if not effect.trigger and (clause.action != "boost" or clause.duration or target in (*CHOICES, "it")):
        raise Senseless("Say when it happens, as in “ability: …” or “when this attacks: …”.")
    named_before = any(each.target and each.target.id in CHOICES for each in earlier)
    if target == "it" and effect.trigger not in _HAS_OTHER and not named_before:
        raise Senseless("Nothing says which fighter is meant; write “a foe” or “a friend”.")
    if target == "attacker" and effect.trigger not in (
        "attacked",
        "damaged",
        "defeated",
        "friend_damaged",
        "friend_defeated",
    ):
        raise Senseless("There is no attacker at that moment.")
    if clause.action == "strike" and (effect.trigger not in ABILITIES or target not in ("foe", "foes", "it")):
        raise Senseless("Only an ability can make a special attack, and only on foes.")
    if clause.action == "swap" and target != "friend":
        raise Senseless("A fighter can swap only with a friend.")
    if clause.duration and clause.action != "boost":
        raise Senseless("Only a bonus or a penalty can last for a time.")
    if "piercing" in conditions and clause.action != "strike":
        raise Senseless("Only a special attack can ignore block that way; write “ignores block” by itself.")
    if conditions & set(AGAINST) and clause.action not in ("boost", "damage"):
        raise Senseless("“Against” goes only with a bonus, a penalty or damage.")


GRAMMAR = Grammar(
    triggers={
        "ability": ["(?:active |melee )?ability", "(?:action|active)(?= :)"],
        "ranged_ability": ["ranged ability", "ability , ranged", "ranged(?= :)"],
        "attacks": [f"when {_THIS}attacks", "when attacking(?= [:,])", "on attack"],
        "attacked": [f"when {_THIS}(?:is )?attacked(?! by)"],
        "damaged": [f"when {_THIS}(?:(?:is )?damaged|takes damage)"],
        "defeated": [f"when {_THIS}(?:is )?defeated", "on death"],
        "defeats": [f"when {_THIS}defeats a (?:foe|fighter)"],
        "enters": [f"when {_THIS}(?:enters(?: play)?|(?:is )?(?:played|placed))"],
        "friend_damaged": ["when (?:a|another) (?:friend|friendly fighter) (?:is damaged|takes damage)"],
        "friend_defeated": ["when (?:a|another) (?:friend|friendly fighter) is defeated"],
        "turn": ["at (?:start|beginning) of your turn"],
    },
    actions={
        "boost": [
            "(?:get )?{signed} (?:to )?{stat}(?: to {target})?",
            "{target} get {signed} {stat}",
            "give {target} {signed} {stat}",
            "(?:get|add) {n} (?:to )?{stat}",
            "{stat} {signed}",
        ],
        "pierce": ["ignores? block"],
        "strike": ["attack(?: {target})?(?: with {signed}(?: attack)?)?"],
        "damage": ["(?:deal )?{n} damage(?: to {target})?", "{target} takes? {n} damage"],
        "heal": [
            "heal(?: {target})?(?: for| by)? {n}(?: health| damage)?",
            "heal {n}(?: health| damage)? (?:on|to|from) {target}",
        ],
        "exhaust": ["exhaust {target}"],
        "ready": ["ready {target}"],
        "push": ["push {target}(?: back| to rear(?: row)?)?"],
        "pull": ["pull {target}(?: forward| to front(?: row)?)?"],
        "swap": ["swap(?: places)? with {target}"],
        "recall": ["(?:recall|return) a defeated (?:friend|fighter)(?: to (?:your )?reserves)?"],
        "hasten": ["(?:get|take) (?:a|1) (?:extra |more )?action", "take another action"],
    },
    targets={
        "this": ["this (?:fighter|card)", "this(?! turn| round| attack)", "itself"],
        "it": ["it", "target(?! foe| friend)", "that (?:friend|foe|fighter)", "defender"],
        "attacker": ["attacker", "its attacker"],
        "friend": [
            "(?:a|1|another|target) (?:friend|friendly fighter)",
            "a {kind} friend",
            "a friendly {kind}",
        ],
        "friends": [
            "(?:all |each )?(?:other )?(?:friends?|friendly fighters?)",
            "(?:all |each )?(?:other )?{kind} friends?",
            "(?:all |each )?(?:other )?friendly {kind}",
        ],
        "neighbours": ["(?:all |its )?(?:neighbours|adjacent friends)"],
        "foe": ["(?:a|1|target) foe(?: fighter)?", "a {kind} foe"],
        "foes": ["(?:all |each )?(?:foe fighters|foes?)", "(?:all |each )?{kind} foes?"],
    },
    conditions={
        "against_kind": [_AGAINST + " {kind}" + _FOE],
        "against_ranged": [f"{_AGAINST} ranged{_FOE}"],
        "against_melee": [f"{_AGAINST} melee{_FOE}"],
        "against_wounded": [f"{_AGAINST} (?:wounded|damaged){_FOE}"],
        "against_exhausted": [f"{_AGAINST} exhausted{_FOE}"],
        "in_front": [f"(?:{_WHILE})?in front(?: row| line)?"],
        "in_rear": [f"(?:{_WHILE})?in (?:rear|back)(?: row| line)?"],
        "wounded": [f"{_WHILE}wounded"],
        "beside_kind": [_WHILE + "(?:beside|next to|adjacent to)(?: a)? {kind}"],
        "per_kind": [
            "(?:for each|per) (?:other )?{kind} friend",
            "(?:for each|per) (?:other )?friendly {kind}",
        ],
        "per_fallen": ["(?:for each|per) defeated friend"],
        "piercing": ["(?:, )?ignoring block"],
    },
    durations={
        "attack": ["(?:for )?this attack"],
        "turn": ["(?:for )?this turn", "until end of (?:this |your )?turn"],
        "next_turn": ["until (?:start of )?your next turn"],
        "round": ["(?:for )?this round", "until end of (?:this )?round"],
        "game": ["for good", "permanently", "for rest of game"],
    },
    stats=("attack", "defence", "block", "move"),
    complete=_complete,
    synonyms={
        word: standard
        for standard, words in {
            "a": "an",
            "attack": "atk",
            "block": "armor armour",
            "damage": "dmg",
            "deal": "deals do does inflict",
            "defeated": "killed slain destroyed",
            "defeats": "kills destroys",
            "defence": "defense def",
            "each": "every",
            "foe": "enemy",
            "foes": "enemies",
            "friend": "ally",
            "friendly": "allied",
            "friends": "allies",
            "get": "gain gains gets has have",
            "heal": "heals restore",
            "health": "hp",
            "is defeated": "dies falls",
            "itself": "self",
            "move": "movement",
            "neighbours": "neighbors",
        }.items()
        for word in words.split()
    },
)
