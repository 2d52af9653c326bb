"""The exact chance to win a fight (S13)."""

from fractions import Fraction
from functools import lru_cache

from companion.engine.dice import D6, Pool, chance_to_lead

from ..state import Fight, Play
from .totals import attack_side, defence_side


@lru_cache(maxsize=4096)
def _chance_to_lead(our_dice: int, their_dice: int, margin: int) -> Fraction:
    return chance_to_lead(Pool(D6, our_dice), Pool(D6, their_dice), margin)


class Prospects:
    """For any number of fights at one moment. The attacker's side is worked out once for all that are alike to it."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._attacks: dict[object, tuple[int, int]] = {}

    def chance(self, fight: Fight) -> Fraction:
        """That the attack ends strictly higher, given the dice so far, and then against each Zombie that waits."""
        chance = self._of_one_bout(fight)
        for zombie in fight.waiting:
            chance *= self._of_one_bout(Fight((zombie,), begun=True))
        return chance

    def _of_one_bout(self, fight: Fight) -> Fraction:
        alike = fight.defender, len(fight.zombies), fight.declared, fight.attack_faces
        if alike not in self._attacks:
            attack = attack_side(self._play, fight)
            self._attacks[alike] = attack.dice - len(attack.faces), attack.total
        (dice, total), defence = self._attacks[alike], defence_side(self._play, fight)
        return _chance_to_lead(dice, defence.dice - len(defence.faces), defence.total - total + 1)
