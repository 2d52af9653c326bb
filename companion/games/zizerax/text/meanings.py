"""What an effect's words mean where the card leaves something unsaid, and which cannot be played as written.

A completed clause is aimed at `this`, `other` (whoever else is in the event), `attacker`, a `friend` or `foe` to
be picked, `it` (the latest pick), `friends`, `neighbours` or `foes`.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.engine.effects import Clause, Effect, Senseless, Term

ABILITIES = ("ability", "ranged_ability")
CHOICES = ("friend", "foe")
"""Targets that the owner picks."""
AGAINST = ("against_kind", "against_ranged", "against_melee", "against_wounded", "against_exhausted")
ANOTHER = Term("another")
"""The condition on a pick that it is not a fighter named before."""

_THIS, _OTHER, _ATTACKER, _IT = map(Term, ("this", "other", "attacker", "it"))
_FIGHTS = ("attacks", "attacked")
_MEETS_A_FOE = (*_FIGHTS, "damaged", "defeated")
_ABOUT_THIS = (*_MEETS_A_FOE, "defeats", "enters")
_HAS_ATTACKER = ("attacked", "damaged", "defeated", "friend_damaged", "friend_defeated")
_HOSTILE = ("strike", "damage", "exhaust", "push", "pull")
_COUNTS_WHEN = {"attack": "attacking", "pierce": "attacking", "defence": "attacked", "block": "attacked"}
_WHO = "Nothing says which fighter is meant; write “this”, “a foe”, “a friend” or “the attacker”."


def complete(effect: Effect) -> Effect:
    trigger = "ranged_ability" if effect.trigger == "ranged" else effect.trigger
    clauses: list[Clause] = []
    for written in effect.clauses:
        clause = replace(written, action="boost", stat="pierce", amount=1) if written.action == "pierce" else written
        target = _target(trigger, clause, clauses)
        conditions = tuple(_conditions(trigger, clause, target))
        if clause.target and clause.target.id.startswith("another") and target.id in CHOICES:
            is_one_named = bool(clauses) or trigger in (*_MEETS_A_FOE, "friend_damaged")
            conditions += (ANOTHER,) if is_one_named else ()
        clause = Clause(clause.action, clause.amount, clause.stat, target, conditions, clause.duration)
        _check(trigger, clause)
        if _COUNTS_WHEN.get(clause.stat) == "attacking" and target == _THIS and not clause.duration:
            _check_it_comes_first(clauses)
        clauses.append(replace(clause, duration=_duration(trigger, clause, effect.clauses[len(clauses) :])))
    if effect.trigger == "ranged" and not any(each.target and each.target.id in ("foe", "foes") for each in clauses):
        raise Senseless("Start an ability with “ranged ability:”. A fighter's own ranged mark has its own column.")
    return replace(effect, trigger=trigger, clauses=tuple(clauses))


def _target(trigger: str, clause: Clause, earlier: Sequence[Clause]) -> Term:
    named = [each.target for each in earlier if each.target and each.target not in (_THIS, _IT)]
    latest = named[-1] if named else None
    if clause.same_target:
        assert earlier[-1].target is not None
        return _again(earlier[-1].target)
    if clause.target is None:
        if clause.action not in _HOSTILE:
            return Term("friend") if clause.action in ("ready", "swap") else _THIS
        return _the("foe", trigger, latest)
    match clause.target.id.split():
        case ["it"]:
            return _pronoun(trigger, clause, latest)
        case ["defender"]:
            return _defender(trigger, latest)
        case ["that", side]:
            if side == "foe" and trigger.startswith("friend") and not latest:
                return _ATTACKER
            if (side, trigger) in (("foe", "defeats"), ("friend", "friend_defeated")):
                raise Senseless(_WHO)
            return _the(side, trigger, latest)
        case ["another", side]:
            return Term(side, clause.target.kind)
        case ["friendly"]:
            if trigger and not clause.target.kind.endswith(("s", "men")):
                raise Senseless("Write “a friendly …” for one, or “all friendly …”.")
            return Term("friends", clause.target.kind)
    return clause.target


def _again(target: Term) -> Term:
    return _IT if target.id in CHOICES else target


def _side(trigger: str, target: Term) -> str:
    """For one fighter it is "friend" or "foe", and for several something else."""
    if target in (_OTHER, _ATTACKER):
        return "friend" if target == _OTHER and trigger == "friend_damaged" else "foe"
    return target.id


def _the(side: str, trigger: str, latest: Term | None) -> Term:
    """The foe or friend that was just named, or that is in the event. Failing both, the owner picks one."""
    if latest and _side(trigger, latest) == side:
        return _again(latest)
    if trigger in (_MEETS_A_FOE if side == "foe" else ("friend_damaged",)):
        return _OTHER
    return Term(side)


def _pronoun(trigger: str, clause: Clause, latest: Term | None) -> Term:
    helps = clause.action in ("heal", "ready") or (clause.action == "boost" and clause.amount > 0)
    if latest:
        if _side(trigger, latest) == "friend" or (_side(trigger, latest) == "foe" and not helps):
            return _again(latest)
    elif trigger == "friend_damaged":
        return _OTHER
    elif trigger in _ABOUT_THIS and clause.action not in _HOSTILE:
        return _THIS
    raise Senseless(_WHO)


def _defender(trigger: str, latest: Term | None) -> Term:
    if trigger in ("attacks", "friend_damaged"):
        return _OTHER
    if trigger in ABILITIES and latest and latest.id in CHOICES:
        return _IT
    raise Senseless(_WHO)


def _conditions(trigger: str, clause: Clause, target: Term) -> Iterator[Term]:
    """Rows, wounds and neighbours are tested on the card's own fighter, so they must be said of it."""
    after_an_opponent = False
    for number, condition in enumerate(clause.conditions):
        said_of, _, name = condition.id.rpartition(" ")
        if said_of in ("attacking", "attacked"):
            if _COUNTS_WHEN.get(clause.stat) != said_of:
                raise Senseless("Attack counts only when attacking, and defence and block only when attacked.")
        elif said_of and said_of != "this":
            is_own = target == _THIS or number < clause.leading
            if said_of == "it":
                is_own = is_own and (trigger in _ABOUT_THIS or (target == _THIS and not trigger.startswith("friend")))
            elif trigger == "friend_damaged":
                is_own = target == _THIS
            if not is_own or (after_an_opponent and said_of != "unsaid"):
                raise Senseless("Only the card's own row, wounds and neighbours can be tested: “while this is …”.")
        after_an_opponent = after_an_opponent or name in AGAINST
        yield Term(name, condition.kind)


def _duration(trigger: str, clause: Clause, rest: Sequence[Clause]) -> str:
    if clause.action != "boost" or not trigger:
        return ""
    duration = clause.duration or ("attack" if trigger in _FIGHTS else "next_turn" if trigger in ABILITIES else "game")
    if duration != "attack":
        return duration
    if trigger not in _FIGHTS and not any(each.action == "strike" and each.target != Term("foes") for each in rest):
        raise Senseless("There is no one attack for it to last for; write “this turn”.")
    if clause.target == _THIS and _COUNTS_WHEN.get(clause.stat) != (
        "attacked" if trigger == "attacked" else "attacking"
    ):
        raise Senseless("That does nothing within the attack. Say how long it lasts, as in “until your next turn”.")
    return duration


def _check_it_comes_first(earlier: Sequence[Clause]) -> None:
    if any(each.action == "strike" for each in earlier):
        raise Senseless("That would come after the attack. Write “attack a foe with +2, ignoring block”.")


def _check(trigger: str, clause: Clause) -> None:
    assert clause.target is not None
    target, conditions = clause.target.id, {condition.id for condition in clause.conditions}
    if clause.action == "more_damage":
        raise Senseless("Write “+2 attack” for a harder blow, or “deal 2 damage” for damage without dice.")
    if not trigger and (clause.action != "boost" or clause.duration or target in CHOICES):
        raise Senseless("Say when it happens, as in “ability: …” or “when this attacks: …”.")
    if target == "attacker" and trigger not in _HAS_ATTACKER:
        raise Senseless("There is no attacker at that moment.")
    if trigger == "defeated" and (
        clause.action == "swap" or (target == "this" and clause.action not in ("recall", "hasten"))
    ):
        raise Senseless("A defeated fighter has left play; name who is meant.")
    if clause.action == "strike" and (trigger not in ABILITIES or target not in ("foe", "foes", "it")):
        raise Senseless("Only an ability can make a special attack, and only on foes.")
    if clause.action == "swap" and target != "friend":
        raise Senseless("A fighter can swap only with a friend.")
    if clause.duration and clause.action != "boost":
        raise Senseless("Only a bonus or a penalty can last for a time.")
    if "piercing" in conditions and clause.action != "strike":
        raise Senseless("Only a special attack can ignore block that way; write “ignores block” by itself.")
    if conditions & set(AGAINST) and (clause.action not in ("boost", "damage") or clause.stat == "move"):
        raise Senseless("“Against” goes only with attack, defence, block or damage.")
