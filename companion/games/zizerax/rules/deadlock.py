"""The point at which no chance of a defeat is left (Z21)."""

from functools import lru_cache

from companion.engine.actions import Action, check
from companion.engine.dice import ways
from companion.engine.language.meaning import Step

from .. import events
from ..state import ACTIONS_A_TURN, Fighter, Play
from ..text.modifiers import Modifiers
from ..text.table import Battlefield
from ..text.vocabulary import GRAMMAR
from .sums import ATTACK_DICE, damage_to_defeat, defence_dice, sums

_HARMLESS = ("immune", "half damage", "shield", "taunt", "speed", "move", "reach", "cannot attack", "cannot move")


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
    if not all(armies) or (play.state.has_printed_text and _texts_may_decide(play)):
        return False
    modifiers, best_dice = Modifiers(play, lasting_only=True), max(ways(ATTACK_DICE)) - min(ways(defence_dice(play)))
    for army in armies:
        for foes in armies:
            for target in foes if foes is not army else ():
                if _could_defeat(play, modifiers, best_dice, army, target):
                    return False
    return True


def _texts_may_decide(play: Play) -> bool:
    """Any printed text might, unless it only makes a defeat harder: no offer is the safe error."""
    table = Battlefield(play)
    readings = [table.reading(text) for text in table.texts()]
    steps = [step for reading in readings for ability in reading.abilities for step in ability.steps]
    is_changing = any(marks.boosts for marks in play.records.marks.values())
    return is_changing or any(reading.by_hand for reading in readings) or not all(map(_is_harmless, steps))


def _is_harmless(step: Step) -> bool:
    return step.verb in ("heal", "heal_fully") or step.what in _HARMLESS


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


def _could_defeat(play: Play, modifiers: Modifiers, best_dice: int, army: list[Fighter], target: Fighter) -> bool:
    most = best_dice + sum([_most_added(fighter.text, target.block) for fighter in army])
    needed = damage_to_defeat(play, target) if play.is_on("wounds_heal") else 1
    blows: list[int] = []
    for fighter in army:
        known = sums(modifiers, fighter, target)
        blows = sorted([*blows, max(0, known.offence + most - known.defence)], reverse=True)
        # A round can end in mid-turn, so the best fighter strikes twice, or every time if it stands alone.
        last = blows[0] if len(army) == 1 else sum(blows[1:2])
        if (ACTIONS_A_TURN - 1) * blows[0] + last >= needed:
            return True
    return False
