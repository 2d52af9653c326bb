"""The point at which no chance of a defeat is left (Z21)."""

from functools import lru_cache

from companion.engine.dice import ways

from .state import ACTIONS_A_TURN, Fighter, Play
from .sums import ATTACK_DICE, Standing, damage_to_defeat, defence_dice
from .vocabulary import GRAMMAR


def is_deadlocked(play: Play) -> bool:
    """Whether even the best dice, from the best places, could defeat nobody within a turn."""
    armies = [army.fighters for army in play.state.armies if not army.is_out]
    if not all(armies):
        return False
    standing, best_dice = Standing(play), max(ways(ATTACK_DICE)) - min(ways(defence_dice(play)))
    for army in armies:
        for foes in armies:
            for target in foes if foes is not army else ():
                if _could_defeat(play, standing, best_dice, army, target):
                    return False
    return True


@lru_cache(maxsize=1024)
def _tricks(text: str, block: int) -> int:
    """Every number that an ability or passive could add, as if all applied at once: too much is the safe error."""
    return sum(
        abs(clause.amount) + block * (clause.stat == "pierce" or clause.action == "strike")
        for effect in GRAMMAR.effects(text)
        if effect.trigger
        for clause in effect.clauses
        if clause.action in ("strike", "damage") or (clause.stat in ("attack", "pierce")) == (clause.amount > 0)
    )


def _could_defeat(play: Play, standing: Standing, best_dice: int, army: list[Fighter], target: Fighter) -> bool:
    most = best_dice + sum([_tricks(fighter.text, target.block) for fighter in army])
    needed = damage_to_defeat(play, target) if play.is_on("wounds_heal") else 1
    blows: list[int] = []
    for fighter in army:
        known = standing.sums(fighter, target, lasting_only=True)
        blows = sorted([*blows, max(0, known.offence + most - known.defence)], reverse=True)
        # A round can end in mid-turn, so the best fighter strikes twice, or every time if it stands alone.
        last = blows[0] if len(army) == 1 else sum(blows[1:2])
        if (ACTIONS_A_TURN - 1) * blows[0] + last >= needed:
            return True
    return False
