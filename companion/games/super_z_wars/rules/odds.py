"""The exact chance to win a fight (S13)."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from msgspec.structs import replace

from companion.engine.dice import D6, Faces, Pool, chance_to_lead, ways
from companion.engine.events import total
from companion.engine.language.meaning import Ability

from ..state import Fight, Play, Side, box_for
from ..text.mechanics import DOUBLE_TOTAL, NO_MODIFIERS
from ..text.sides import FaceRule, by_face_rules, face_rules, lead_needed, left_out_of_the_odds
from ..text.still import StillCity
from ..text.timing import looks_at_the_fight, reads_the_dice
from .targets import Reach, next_bout, with_payment
from .totals import attack_side, defence_side


@lru_cache(maxsize=4096)
def _chance_to_lead(our_dice: int, their_dice: int, margin: int) -> Fraction:
    return chance_to_lead(Pool(D6, our_dice), Pool(D6, their_dice), margin)


@lru_cache(maxsize=16)
def _throws(dice: int) -> tuple[tuple[Faces, int], ...]:
    """Each different throw, with the number of orders in which its faces can fall."""
    throws = combinations_with_replacement(D6.sides, dice)
    return tuple((each, factorial(dice) // prod(map(factorial, Counter(each).values()))) for each in throws)


@lru_cache(maxsize=256)
def _scores(dice: int, rules: tuple[FaceRule, ...]) -> Mapping[int, int]:
    """For each sum that the faces can count as, how many throws give it."""
    if not rules:
        return ways(Pool(D6, dice))
    scores = Counter[int]()
    for faces, orders in _throws(dice):
        scores[sum(faces) + total(list(by_face_rules(rules, faces)))] += orders
    return scores


@lru_cache(maxsize=4096)
def _hangs_on_the_dice(ability: Ability) -> bool:
    return ability.mode == "always" and reads_the_dice(ability)


class Prospects:
    """For any number of fights at one moment. The attacker's side is worked out once for all that are alike to it."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._attacks: dict[object, tuple[int, int]] = {}
        self._city = StillCity(play) if box_for(play).has_words else None
        self._reach = Reach(play) if self._city else None
        self._counted: dict[object, Counter[int]] = {}

    def _city_for(self, fight: Fight) -> StillCity | None:
        return self._city.at(with_payment(self._play, fight, self._reach)) if self._city else None

    def left_out(self, fight: Fight) -> list[str]:
        """The cards that may change this fight in ways that its chance does not count."""
        city = self._city_for(replace(fight, zombies=fight.group, waiting=()))
        return left_out_of_the_odds(city) if city else []

    def defence(self, fight: Fight) -> Side:
        return defence_side(self._play, fight, self._city_for(fight))

    def chance(self, fight: Fight) -> Fraction:
        """That the attack ends strictly higher, given the dice so far, and then against each Zombie that waits."""
        chance = self._of_one_bout(fight)
        for zombie in fight.waiting:
            chance *= self._of_one_bout(next_bout(self._play, with_payment(self._play, fight, self._reach), (zombie,)))
        return chance

    def _of_one_bout(self, fight: Fight) -> Fraction:
        if city := self._city_for(fight):
            return self._with_texts(city)
        alike = fight.defender, len(fight.zombies), fight.declared, fight.attack_faces
        if alike not in self._attacks:
            attack = attack_side(self._play, fight)
            self._attacks[alike] = attack.dice - len(attack.faces), attack.total
        (dice, ours), defence = self._attacks[alike], defence_side(self._play, fight)
        return _chance_to_lead(dice, defence.dice - len(defence.faces), defence.total - ours + 1)

    def _with_texts(self, city: StillCity) -> Fraction:
        ours, theirs = self._totals(city, attacks=True), self._totals(city, attacks=False)
        margin = lead_needed(city)[0]
        wins = sum(m * n for a, m in ours.items() for b, n in theirs.items() if a - b >= margin)
        return Fraction(wins, sum(ours.values()) * sum(theirs.values()))

    def _totals(self, city: StillCity, *, attacks: bool) -> Mapping[int, int]:
        """For each total that one side can end with, how many of its throws give it."""
        fight, things = city.bout, [city.attacker] if attacks else city.defence
        assert fight is not None
        side_of = attack_side if attacks else defence_side
        side = side_of(self._play, fight, city)
        if side.faces:
            return {side.total: 1}
        own = [text for text in city.texts() if text.this in things]
        readers = tuple(each for text in own for each in city.reading(text).abilities if _hangs_on_the_dice(each))
        rules = () if side.nuked else tuple(face_rules(city, things))
        is_doubled = any(rule[0] == DOUBLE_TOTAL.name for rule in rules)
        if side.nuked or not (readers or is_doubled):
            return {score + side.bonus: throws for score, throws in _scores(side.dice, rules).items()}
        # What the dice add is the same in most of the fights that are asked about together.
        is_general = not (is_doubled or any(map(looks_at_the_fight, readers)))
        is_bare = bool(city.on_the_side(things, NO_MODIFIERS.name))
        alike = attacks, side.dice, rules, readers, is_bare, fight.defender, is_general or (fight.zombies, side)
        if alike not in self._counted:
            scores = self._counted[alike] = Counter()
            for faces, orders in _throws(side.dice):
                thrown = replace(fight, attack_faces=faces) if attacks else replace(fight, defence_faces=faces)
                scores[side_of(self._play, thrown, city.at(thrown)).total - side.bonus] += orders
        return {score + side.bonus: throws for score, throws in self._counted[alike].items()}
