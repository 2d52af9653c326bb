"""Poison, stuns and the like. An ailment's word is only a name where the card goes on to say what it does."""

from functools import partial

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import BOOST, CHOSEN, SUBJECT, Ability, Amount, Step, Who
from companion.engine.language.nouns import constant
from companion.engine.language.steps import FOR_GOOD, GIVEN, SELECT

from ..terms import AILMENTS, LINGERS, SCHEDULES

Steps = tuple[Step, ...]

_WORDS = {
    "poisoned": ("poison~|envenom~", "poison|venom"),
    "burning": ("burn~|ignite~", "burn|burning|burns"),
    "bleeding": ("", "bleed|bleeding"),
    "cursed": ("curse~|hex~", "curse~"),
    "marked": ("mark~", ""),
    "stunned": ("stun~|daze~|paralyze~|paralyse~", "stun~|stunning"),
    "frozen": ("freeze~", "freeze|freezing"),
    "rooted": ("root~|entangle~|immobilize~|immobilise~|ensnare~", "root~"),
    "asleep": ("", "sleep"),
    "slowed": ("slow~", "slow"),
}
"""Each one's verbs and nouns."""
_OWN_TURNS, _OWN_TURN_ENDS, _TURNS, _TURN_ENDS, _ROUNDS, _ROUND_ENDS = SCHEDULES
_ITS = "[each of] (its|theirs) [owner|controller 's]"
_WHEN = {
    _OWN_TURNS: f"(at start of {_ITS} turn~ / on each of its [owner 's] turns)",
    _OWN_TURN_ENDS: f"at end of {_ITS} turn~",
    _TURNS: "(at start of each turn / each|per turn)",
    _TURN_ENDS: "at end of each turn",
    _ROUNDS: "at start of each round",
    _ROUND_ENDS: "(at end of each round / each|per round)",
}
_ONCE = {
    (_OWN_TURNS, "its next turn"): f"at start of {_ITS} next turn",
    (_OWN_TURN_ENDS, "its next turn"): f"at end of {_ITS} next turn",
    (_ROUND_ENDS, "round"): "at end of [this] round",
}
_UNEXPLAINED = {"stunned": "exhaust", "frozen": "exhaust", "rooted": "cannot move"}
_OVER_TIME = ("poisoned", "burning", "bleeding")


def add_ailments(matcher: Matcher) -> None:
    add = matcher.add
    for schedule, phrase in _WHEN.items():
        add("schedule", f"[thereafter] {phrase} [thereafter / after that / from then on]", constant(schedule))
    for (schedule, until), phrase in _ONCE.items():
        later = f"(take~|suffer~ {{n}} [more] damage / lose~ {{n}} {{life}}) [thereafter] {phrase}"
        add("steps", later, partial(_later, schedule, until))
    add("steps", "{n} damage {schedule}", lambda n, schedule: _later(schedule, GIVEN, n, Who("it")))
    for name, (verbs, nouns) in _WORDS.items():
        add("steps", f"(is|become~|get~) {name}", partial(_afflict, name))
        add("steps", f"cannot be {name}", constant((Step(BOOST, SUBJECT, what=f"proof against {name}"),)))
        add("steps", [f"{verbs} {{who}}"] if verbs else [], partial(_afflict, name))
        add("ailment", [nouns] if nouns else [], constant(name))
    add("steps", "set~ {who} (on fire / burning|alight)", partial(_afflict, "burning"))
    add("steps", "(catch~ fire / is set (on fire / burning|alight))", partial(_afflict, "burning"))
    add("steps", "put~ {who} to sleep", partial(_afflict, "asleep"))
    add("ailments", "{ailment} [(, / [,] and|or) {ailments}]", lambda ailment, ailments=(): (ailment, *ailments))
    add("steps", "([is] immune to / [is] unaffected by) {ailments} [effects]", _proof_against)
    add("steps", "(apply~|deal~|give~) {ailment} {n} to {who}", _dose)
    add("steps", "(get~|suffer~) {ailment} {n}", _dose)
    add("steps", "{ailment} {n}", partial(_dose, who=Who("target")))


def _afflict(name: str, who: Who = SUBJECT) -> Steps:
    return (Step(BOOST, who, what=name, until=GIVEN),)


def _later(schedule: str, until: str, n: int, who: Who = SUBJECT, **_: object) -> Steps:
    return (Step(BOOST, who, Amount(n), f"{LINGERS} {schedule}", until=until),)


def _proof_against(ailments: tuple[str, ...]) -> Steps:
    return tuple(Step(BOOST, SUBJECT, what=f"proof against {name}") for name in ailments)


def _dose(ailment: str, n: int, who: Who = SUBJECT) -> Steps | None:
    """`most` tells "Poison 1" from plain poison, until it is known whether the card says more."""
    return (Step(BOOST, who, Amount(n, most=n), ailment, until=GIVEN),) if ailment in _OVER_TIME else None


def _lingers(step: Step) -> bool:
    return step.what.startswith(LINGERS)


def with_lingering(ability: Ability) -> Ability:
    """As written. With nothing before it to set it going, "takes 1 damage each round" is a trigger's to say."""
    steps = ability.steps
    is_first = steps and _lingers(steps[0]) and not (ability.triggers or ability.marks or ability.costs)
    if is_first and (steps[0].who is None or steps[0].who.pick != "some"):
        raise Senseless("Say who is meant, and from when.")
    lasting = [
        replace(step, until=FOR_GOOD) if step.until == GIVEN and (_lingers(step) or step.what in AILMENTS) else step
        for step in steps
    ]
    return replace(ability, steps=tuple(lasting))


def with_ailments(ability: Ability) -> Ability:
    """Once it is settled who is meant. An ailment lasts as long as what it does."""
    steps: list[Step] = []
    for step, after in zip(ability.steps, (*ability.steps[1:], None), strict=True):
        if step.what not in AILMENTS:
            steps.append(step)
        elif after and after.who in (CHOSEN, step.who) and (after.verb in (BOOST, "exhaust") and not after.conditions):
            is_timed = after.verb == BOOST and "used up" not in after.until
            if step.until != FOR_GOOD and step.until != after.until:
                raise Senseless("Say once how long it lasts.")
            named = replace(step, until=after.until, amount=Amount())
            steps.append(named if is_timed else Step(SELECT, step.who, conditions=step.conditions))
        else:
            steps += _as_usual(step)
    if any(each.what in AILMENTS for step in steps for way in step.options for each in way):
        raise Senseless("Say what that does to a fighter.")
    return replace(ability, steps=tuple(steps))


def _as_usual(step: Step) -> Steps:
    """What an ailment does where the card does not say."""
    assert step.who is not None
    again = CHOSEN if step.who.pick == "some" else step.who
    if step.amount.most:
        harm = replace(step, who=again, amount=Amount(step.amount.number), what=f"{LINGERS} {_OWN_TURNS}")
        return replace(step, amount=Amount()), harm
    usual = _UNEXPLAINED.get(step.what)
    if usual == "exhaust" and step.until == FOR_GOOD:
        return (replace(step, verb="exhaust", what=step.what, until=""),)
    if usual and step.until != FOR_GOOD:
        bans = ("cannot attack", "cannot move", "cannot use abilities") if usual == "exhaust" else (usual,)
        return step, *(replace(step, who=again, what=ban) for ban in bans)
    raise Senseless(f"Say what it does to a fighter to be {step.what}.")
