"""Zizerax's words for card effects."""

from companion.engine.effects import Grammar

from .meanings import complete

_THIS = "(?:(?:this|it)(?: fighter| card)? )?"
_FOE = "(?: foes?| fighters?| attacks?| attackers?)?"
_FRIEND = "(?:friend|friendly fighter)"
_FRIENDS = "(?:all )?(?:of )?(?:your |my )?(?:other )?"
_EACH = "each (?:other )?"

_OPPONENTS = {
    "against_kind": "{kind}",
    "against_ranged": "ranged",
    "against_melee": "melee",
    "against_wounded": "(?:wounded|damaged)",
    "against_exhausted": "exhausted",
}
_SIDES = {
    "": "(?:against|(?:when|while|if) fighting)",
    "attacking ": "(?:when|while|if) attacking",
    "attacked ": "(?:when|while|if) attacked by",
}
_STATES = {
    "in_front": "in front(?: row| line)?",
    "in_rear": "in (?:rear|back)(?: row| line)?",
    "wounded": "wounded",
    "beside_kind": "(?:beside|next to|adjacent to)(?: a)? {kind}",
}
_SUBJECTS = {
    "this ": "(?:while|when|if) this(?: fighter| card)?(?: is)? ",
    "it ": "(?:while|when|if) it(?: is)? ",
    "unsaid ": "(?:while|when|if) ",
    "bare ": "(?=in )",
}

GRAMMAR = Grammar(
    triggers={
        "ability": ["(?:active |melee )?ability", "(?:action|active)(?= :)"],
        "ranged_ability": ["ranged ability", "ability , ranged"],
        "ranged": ["ranged(?= :)"],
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
        "pierce": ["(?:{target} )?ignores? block"],
        "strike": ["attack(?: {target})?(?: with {signed}(?: attack)?)?"],
        "more_damage": ["(?:get |deal )?{signed} damage(?: to {target})?", "{target} takes? {signed} damage"],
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
        "it": ["it", "that fighter"],
        "defender": ["target(?! foe| friend)", "defender"],
        "attacker": ["attacker", "its attacker"],
        "friend": [f"(?:a|1|target) {_FRIEND}", "a {kind} friend", "a friendly {kind}"],
        "another friend": [f"another {_FRIEND}", "another {kind} friend", "another friendly {kind}"],
        "that friend": [f"(?:that )?{_FRIEND}"],
        "friends": [
            _FRIENDS + "(?:friends|friendly fighters)",
            _FRIENDS + "{kind} friends",
            _EACH + _FRIEND,
            _EACH + "{kind} friend",
            "(?:all|each) (?:other )?friendly {kind}",
        ],
        "friendly": ["(?:other )?friendly {kind}"],
        "neighbours": ["(?:all |its )?(?:neighbours|(?:adjacent|neighbouring) friends)"],
        "foe": ["(?:a|1|target) foe(?: fighter)?", "a {kind} foe"],
        "another foe": ["another foe(?: fighter)?", "another {kind} foe"],
        "that foe": ["(?:that )?foe(?: fighter)?"],
        "foes": ["(?:all )?(?:foe fighters|foes)", "(?:all )?{kind} foes", "each foe(?: fighter)?", "each {kind} foe"],
    },
    conditions={
        **{
            side + condition: [f"{verb}(?: a)? {opponent}{_FOE}"]
            for side, verb in _SIDES.items()
            for condition, opponent in _OPPONENTS.items()
        },
        **{who + state: [subject + words] for who, subject in _SUBJECTS.items() for state, words in _STATES.items()},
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
    complete=complete,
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
            "neighbouring": "neighboring",
            "neighbours": "neighbors",
        }.items()
        for word in words.split()
    },
)
