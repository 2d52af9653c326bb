"""What a text does on the card that it is printed on. One that cannot be played in full is a reminder in full."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from companion.engine.effects import Clause, Effect, Reminder, Senseless, Term
from companion.engine.language.meaning import Ability, Reading
from companion.engine.play import EDITION

from .playable import PRICED, answered
from .reading import LANGUAGE, NAMED_PRICE
from .vocabulary import ATTACK_TRIGGERS, GRAMMAR, OWN_TRIGGERS, REPLY_TRIGGERS, needs_pick

Role = Literal["ability", "attack", "cost", "spent", "trap", "equipment", "lasting", "mat"]
"""A spent card goes straight to the discard pile. A trap, here, is one that stays for some turns."""

MOST_PICKS = 2

_HAS_UNIT = ("ability", "attack", "equipment")
_NEAR = ("near_friend", "near_foe", "near_friends", "near_foes")
_NAMES_ITSELF = re.compile(r"this unit|itself", re.IGNORECASE)
_BONUS = r"[+−-]\d+ \w+"
_STANDING_ON = re.compile(
    r"(?P<who>units|foes|friends|enemies|allies) (?:standing )?(?P<where>on (?:an? )?\w+(?: squares?| spaces?)?) "
    rf"(?P<what>(?:get|gain) {_BONUS}(?: and {_BONUS})*|take \d+ less damage|can(?:not|['’]t) (?:move|attack))"
    r"(?=\s*(?:[.;\n]|$))",
    re.IGNORECASE,
)
"""As in "Units on Fire get +10 damage", where the grammar takes the condition last."""
_CANCELS = {
    "cancel_attack": (*ATTACK_TRIGGERS, "attacked"),
    "cancel_card": ("card",),
    "cancel_ability": ("ability",),
    "cancel_either": ("card_or_ability", "card", "ability"),
}
"""The triggers at which there is such a thing to cancel."""


class Act(NamedTuple):
    """What happens on one activation."""

    trigger: str = ""
    """What it must answer, if anything."""
    clauses: tuple[Clause, ...] = ()


class Text(NamedTuple):
    standing: tuple[Clause, ...] = ()
    """Bonuses and bans that hold while the card is in play."""
    at_once: Act = Act()
    """When the card is played or the attack lands, or as a cost."""
    on_use: Act | None = None
    """An ability, or a card in the Zone that can be used again."""
    automatic: tuple[Effect, ...] = ()
    reminder: str = ""
    why: str = ""
    words: str = ""
    """The cell, if it is read in the shared language. Then `on_use` says only whether there is anything to activate."""
    role: str = ""
    reading: Reading = Reading()


@lru_cache(maxsize=4096)
def understand(text: str, role: Role) -> Text:
    try:
        return _sort(text, role)
    except Senseless as error:
        return Text(on_use=Act() if role == "ability" else None, reminder=text.replace("\n", "; "), why=str(error))


def is_in_fixed_phrases(text: str, role: Role) -> bool:
    """Whether `understand` accounts for every word."""
    return not text or (
        not understand(text, role).reminder
        and GRAMMAR.reads_in_full(_condition_last(text))
        and not NAMED_PRICE.search(text)
    )


def in_language(words: str, name: str, role: str, edition: int = EDITION) -> Text:
    reading = LANGUAGE.in_edition(edition).read(words, name, role)
    can_be_used = role in ("ability", PRICED, "equipment", "lasting", "trap") and (
        any(is_activated_later(each, role) for each in reading.used)
        or any(not each.triggers for each in reading.by_hand)
    )
    return Text(on_use=Act() if can_be_used else None, words=words, role=role, reading=reading)


def is_activated_later(ability: Ability, role: str) -> bool:
    """On a card that lies in the Zone, a bare order is carried out once, as the card is played."""
    if role in ("ability", PRICED):
        return True
    is_an_answer = role != "trap" and bool(answered(ability))
    return role != "spent" and bool(ability.costs or ability.limit or ability.marks or is_an_answer)


def _condition_last(text: str) -> str:
    return _STANDING_ON.sub(r"\g<who> \g<what> \g<where>", text)


def _sort(text: str, role: Role) -> Text:
    standing: list[Clause] = []
    at_once: list[Act] = []
    on_use: list[Act] = []
    automatic: list[Effect] = []
    for effect in GRAMMAR.read(_condition_last(text)):
        if isinstance(effect, Reminder):
            raise Senseless(GRAMMAR.advice(effect))
        trigger = effect.trigger
        for clause in effect.clauses:
            _check(clause, trigger, role)
        if role == "attack" and not _NAMES_ITSELF.search(effect.text) and any(map(_weakens_itself, effect.clauses)):
            raise Senseless("Say who gets the penalty: “the target” or “this Unit”.")
        if (
            role != "attack"
            and any(each.stands for each in effect.clauses)
            and any(each.duration for each in effect.clauses)
        ):
            raise Senseless("Say of each bonus how long it lasts, or give each a line of its own.")
        standing += (clause for clause in effect.clauses if clause.stands)
        act = Act("" if trigger == "action" else trigger, tuple(each for each in effect.clauses if not each.stands))
        if not act.clauses:
            continue
        if trigger == "action" or (role == "ability" and trigger in ("", *REPLY_TRIGGERS)):
            on_use.append(act._replace(trigger=trigger))
        elif not trigger or (role in ("spent", "trap") and trigger in REPLY_TRIGGERS):
            at_once.append(act)
        elif any(map(needs_pick, act.clauses)):
            raise Senseless("What happens by itself cannot ask for a choice.")
        else:
            automatic.append(effect)
    if len(on_use) > 1 and any(act.trigger for act in on_use):
        raise Senseless("A card can have one thing to activate.")
    return Text(tuple(standing), _joined(at_once), _joined(on_use) if on_use else None, tuple(automatic))


def _weakens_itself(clause: Clause) -> bool:
    return bool(clause.duration) and clause.amount < 0 and clause.target == Term("this")


def _joined(acts: list[Act]) -> Act:
    triggers = [act.trigger for act in acts if act.trigger not in ("", "action")]
    if triggers and len(acts) > 1:
        raise Senseless("A card can have one moment at which it is activated.")
    clauses = tuple(clause for act in acts for clause in act.clauses)
    if sum(map(needs_pick, clauses)) > MOST_PICKS:
        raise Senseless(f"A text can ask for at most {MOST_PICKS} choices.")
    for fitting in (_CANCELS[clause.action] for clause in clauses if clause.action in _CANCELS):
        triggers = triggers or [fitting[0]]
        if triggers[0] not in fitting:
            raise Senseless("There is no such thing to cancel at that moment.")
    return Act("".join(triggers), clauses)


def _check(clause: Clause, trigger: str, role: Role) -> None:
    target, conditions = clause.target.id if clause.target else "", {each.id for each in clause.conditions}
    is_cost = clause.action in ("discard", "tribute", "pay") and not trigger
    if (role == "cost" and not is_cost) or (role != "cost" and clause.action == "pay"):
        raise Senseless("A cost is “discard 1 card”, “give up a Unit” or “pay 20 HP”, and goes under Cost.")
    if role not in _HAS_UNIT and (target in ("this", *_NEAR) or "in_range" in conditions or trigger in OWN_TRIGGERS):
        raise Senseless("This card is on no Unit, so say which Units are meant.")
    if role in _HAS_UNIT and target != "this" and (clause.leading or conditions & {"while_on", "wounded"}):
        raise Senseless("It is not clear which Unit the condition is about.")
    in_battle = role == "attack" or trigger in (*ATTACK_TRIGGERS, "attacked")
    if (target in ("attacker", "defender") or clause.duration == "attack") and not in_battle:
        raise Senseless("Say which attack is meant, as in “when a foe attacks: …”.")
    if trigger not in ("", "action") and trigger not in _CANCELS.get(clause.action, (trigger,)):
        raise Senseless("There is no such thing to cancel at that moment.")
    if role == "spent" and (clause.stands or trigger not in ("", *REPLY_TRIGGERS)):
        raise Senseless("This card does not stay in play, so say how long a bonus lasts, as in “this turn”.")
    if role == "attack":
        _check_attack(clause, trigger, target)
    if role == "mat" and not (target == "units" if clause.stands else trigger in ("start", "end")):
        raise Senseless("A mat gives bonuses to “Units”, or acts at the start or the end of your turn.")


def _check_attack(clause: Clause, trigger: str, target: str) -> None:
    if trigger or needs_pick(clause) or clause.action in _CANCELS:
        raise Senseless("An attack's effect happens as it lands, with no choice; its victim is “the target”.")
    if clause.stands and (target, clause.stat) != ("this", "damage"):
        raise Senseless("Say how long it lasts, as in “until your next turn”.")
    if clause.duration == "attack" or (clause.duration == "turn" and (target, clause.stat) == ("this", "damage")):
        raise Senseless("For a bonus to this attack, write “+10 damage” by itself.")
