"""The keywords and statuses that players know from other games. A card's own explanation always comes first."""

from functools import partial

from msgspec.structs import replace

from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    SUBJECT,
    TARGET,
    THIS,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import constant
from companion.engine.language.steps import FOR_GOOD

from .parts import Steps, boost

_BY_THEIR_CARDS = Condition("versus", Who(sort="", side="foe"), words=("effect",))
_KEYWORDS = {
    "flying|flight|fly|phasing": "passes Units",
    "taunt|provoke": "taunt",
    "lifesteal|lifelink|life-steal / life steal": "lifesteal",
    "piercing|pierce|armor-piercing / armor piercing": "ignores armor",
    "windfury / double strike|attack": "more attacks",
    "immovable|unmovable|anchored": "cannot be moved",
    "thorns|spikes|retaliate {n}": "thorns",
    "regeneration|regen {n}": "regeneration",
    "armor|armour|armored|tough {n}": "armor",
}
_STATUSES = {
    "stunned": ("stun~|freeze~|paralyze~|paralyse~|petrify~", "stunned|frozen|paralyzed|paralysed|petrified|asleep"),
    "rooted": (
        "root~|entangle~|immobilize~|immobilise~|snare~|ensnare~",
        "rooted|entangled|immobilized|immobilised|snared",
    ),
    "disarmed": ("disarm~", "disarmed"),
    "hushed": ("silence~", "silenced"),
}
_POISONS, _POISONED = "poison~|burn~|ignite~|bleed~|venom", "poisoned|burned|burning|bleeding"
_EACH_TURN = "(each|per|a) turn"
_ITS_TURNS = "[each of] its [owner|controller 's] turn~"

KNOWN = (
    "flying|flight|fly|phasing|taunt|provoke|life-? ?steal|lifelink|piercing|pierce|windfury|double (?:strike|attack)"
    r"|immovable|unmovable|anchored|hexproof|(?:thorns|spikes|retaliate|regenerat\w+|regen|armou?r(?:ed)?|tough) \d+"
)
"""The keywords as a pattern, to find those that a card explains."""
STATUS_WORDS = r"stun|freez|frozen|paraly|petrif|asleep|root|entangl|immobil|snare|disarm|silenc|poison|burn|bleed"


def add_keywords(matcher: Matcher) -> None:
    add = matcher.add
    for phrase, trait in _KEYWORDS.items():
        add("bonus", f"({phrase})", partial(boost, trait))
    add(
        "bonus", "hexproof", constant((Step(BOOST, SUBJECT, what="cannot be targeted", conditions=(_BY_THEIR_CARDS,)),))
    )
    beside = Who(side="foe", tests=(Test("relation", ("adjacent",), anchor=TARGET),))
    add("sentence", "splash|cleave {n}", lambda n: _on_hit(Step("damage", beside, Amount(n))))
    add("sentence", "recoil [:] {n}", lambda n: _on_hit(Step("damage", THIS, Amount(n))))
    add("sentence", "knockback [{n}]", lambda n=1: _on_hit(Step("push", TARGET, Amount(n))))
    add("sentence", f"{_POISONS} {{n}}", lambda n: _on_hit(*boost("poisoned by", n, TARGET)))
    add("sentence", "enrage|enraged (:|-) {body}", _while_wounded)
    for status, (verbs, _) in _STATUSES.items():
        add("sentence", verbs, constant(_on_hit(*boost(status, who=TARGET))))


def _while_wounded(body: Ability) -> Ability | None:
    is_bare = all(step.verb == BOOST and not (step.until or step.conditions) for step in body.steps)
    return replace(body, conditions=(Condition("is", THIS, (in_state("wounded"),)),)) if is_bare else None


def _on_hit(step: Step) -> Ability:
    return Ability((step,), (Trigger("hit", THIS),))


def add_statuses(matcher: Matcher) -> None:
    add = matcher.add
    for status, (verbs, states) in _STATUSES.items():
        add("steps", (f"{verbs} {{who}}", f"is|become~|get~ {states}"), partial(boost, status))
    add("steps", ("put~ {who} to sleep", "fall~ asleep"), partial(boost, "stunned"))
    add("steps", "(skip~|lose~|miss~) its next turn", partial(boost, "stunned", until="its next turn"))
    add("steps", "(rest~|recharge~)", partial(boost, "stunned"))
    add("steps", "(skip~|lose~|miss~) its next (move|movement)", partial(boost, "cannot move", until="its next turn"))
    add("steps", "(skip~|lose~|miss~) its next attack", partial(boost, "cannot attack", until="its next turn"))
    add(
        "poisoning",
        (f"{_POISONS} {{who}}", f"is|become~|get~ {_POISONED}", "burns|bleeds", "set~ {who} (on fire / ablaze|alight)"),
        lambda who=SUBJECT: who,
    )
    add("steps", "{poisoning}", lambda poisoning: boost("poisoned", who=poisoning))
    add("steps", f"(get~|suffer~) {_POISONS} {{n}}", partial(boost, "poisoned by"))
    add("steps", f"(deal~|apply~|give~) {_POISONS} {{n}} (to|on) {{who}}", partial(boost, "poisoned by"))
    add("tick", f"({_EACH_TURN} / at end of {_ITS_TURNS})", constant(("wound at its end", "")))
    add("tick", f"at start of {_ITS_TURNS}", constant(("wound at its start", "")))
    add("tick", "(at end of each turn / (at|in|during) each end phase)", constant(("wound at each end", "")))
    for moment in ("start", "end"):
        once = constant((f"wound at its {moment}", "its next turn"))
        add("tick", f"at {moment} of its [owner|controller 's] next turn", once)
        add("once", f"at {moment} of its [owner|controller 's] next turn", once)
    add("once", "at end of [this] turn", constant(("wound at each end", "turn")))
    add("steps", "{poisoning} [for|,|:|-|and] [[it] take~|suffer~|lose~] {n} [damage|hp] {tick} [{until}]", _poisons)
    add("steps", "(take~|suffer~) [another / a more] {n} [more] damage {tick:once}", partial(_poisons, SUBJECT))
    add(
        "steps",
        f"(take~|suffer~) {{n}} damage {_EACH_TURN} {{until}}",
        partial(_poisons, SUBJECT, tick=("wound at its end", "")),
    )


def _poisons(poisoning: Who, n: int, tick: tuple[str, str], until: str = "") -> Steps | None:
    trait, implied = tick
    return None if implied and until else boost(trait, n, poisoning, until=implied or until or FOR_GOOD)
