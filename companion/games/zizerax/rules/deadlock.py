"""The point at which no chance of a defeat is left (Z21)."""

from functools import lru_cache

from companion.engine.actions import Action, check
from companion.engine.dice import Pool, ways
from companion.engine.language.meaning import Step
from companion.engine.language.sense import every_step

from .. import events
from ..state import ACTIONS_A_TURN, Fighter, Play
from ..text.modifiers import Modifiers
from ..text.table import Battlefield
from ..text.vocabulary import GRAMMAR
from .sums import ATTACK_DICE, damage_to_defeat, defence_dice, sums

_DECIDING = ("defeat", "give_up", "strike", "more_actions", "ready", "counters", "order", "revive", "revive_weak")
_UNBOUNDED = (
    "lasting wounds",
    "keeps wounds",
    "double damage",
    "double damage taken",
    "double attack",
    "pierce",
    "no defence roll",
    "undefended",
    "no block",
    "halved block",
    "doubled attack",
    "least damage",
    "free attack",
    "attacks exhausted",
    "tireless attack",
    "more attacks a turn",
    "more attacks a round",
)
"""Verbs and traits of printed text whose worth is no fixed number."""


class AcceptDraw(Action, frozen=True):
    """accept draw: take the draw, once it is offered"""

    form, button, weight = "accept draw", "Accept draw", 0.2

    @check("Z21", waivable=True)
    def is_on_offer(play: Play) -> str | None:
        return None if play.state.draw_offered else "No draw is on offer, as a fighter can still be defeated."

    @staticmethod
    def label() -> str:
        return "the draw"

    @staticmethod
    def do(play: Play) -> None:
        play.agree_draw()


def offer_draw(play: Play) -> None:
    was_offered, play.state.draw_offered = play.state.draw_offered, is_deadlocked(play)
    if play.state.draw_offered and not was_offered:
        play.tell(events.DrawOffered())


def is_deadlocked(play: Play) -> bool:
    """Whether even the best dice, from the best places, could defeat nobody within a turn."""
    armies = [army.fighters for army in play.state.armies if not army.is_out]
    if not all(armies) or (printed := _most_added_by_print(play)) is None:
        return False
    modifiers, best_dice = Modifiers(play, lasting_only=True), _best_lead(defence_dice(play))
    for army in armies:
        by_effects = ACTIONS_A_TURN * _most_by_effects(play, army) if play.setup.edition >= 4 else 0
        for foes in armies:
            for target in foes if foes is not army else ():
                if _could_defeat(play, modifiers, best_dice + printed, by_effects, army, target):
                    return False
    return True


@lru_cache(maxsize=2)
def _best_lead(defence: Pool) -> int:
    return max(ways(ATTACK_DICE)) - min(ways(defence))


def _printed_steps(play: Play) -> list[Step]:
    if not play.state.has_printed_text:
        return []
    table = Battlefield(play)
    abilities = [ability for text in table.texts() for ability in table.reading(text).abilities]
    return [step for ability in abilities for step in every_step(ability.steps)]


def _most_added_by_print(play: Play) -> int | None:
    """As `_most_added`, for all the printed text in play. None if there is no telling, so that no offer is made."""
    most = 0
    for step in _printed_steps(play):
        grows = step.until == "game" or not step.amount.is_fixed
        if grows or step.what.endswith("double pluses") or step.verb in _DECIDING or step.what in _UNBOUNDED:
            return None
        if step.verb in ("damage", "lose_life", "boost"):
            most += abs(step.amount.number)
    return most


@lru_cache(maxsize=1024)
def _most_added(text: str, block: int) -> int:
    """Every number that an ability or passive could add, as if all applied at once: too much is the safe error."""
    return sum(
        abs(clause.amount) + (block if clause.stat == "pierce" or clause.action == "strike" else 0)
        for effect in GRAMMAR.effects(text)
        if effect.trigger
        for clause in effect.clauses
        if clause.action in ("strike", "damage") or (clause.stat in ("attack", "pierce")) == (clause.amount > 0)
    )


def _most_by_effects(play: Play, army: list[Fighter]) -> int:
    """The damage that an action could bring about with no dice, which meets no defence or block."""
    printed = (step.amount.number for step in _printed_steps(play) if step.verb in ("damage", "lose_life"))
    return sum([_damage_in(fighter.text) for fighter in army]) + sum(printed)


@lru_cache(maxsize=1024)
def _damage_in(text: str) -> int:
    clauses = (clause for effect in GRAMMAR.effects(text) for clause in effect.clauses)
    return sum(clause.amount for clause in clauses if clause.action == "damage")


def _could_defeat(
    play: Play, modifiers: Modifiers, best_dice: int, by_effects: int, army: list[Fighter], target: Fighter
) -> bool:
    most = best_dice + sum([_most_added(fighter.text, target.block) for fighter in army])
    needed = (damage_to_defeat(play, target) if play.is_on("wounds_heal") else 1) - by_effects
    best = second = 0
    for fighter in army:
        known = sums(modifiers, fighter, target)
        best, second, _ = sorted([best, second, known.offence + most - known.defence], reverse=True)
        # A round can end in mid-turn, so the best fighter strikes twice, or every time if it stands alone.
        if (ACTIONS_A_TURN - 1) * best + (best if len(army) == 1 else second) >= needed:
            return True
    return False
