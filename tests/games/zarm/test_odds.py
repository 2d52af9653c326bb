"""The odds against every throw played out through the rules, and the routes against every path."""

import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import pytest

from companion.engine.match import Match
from companion.engine.notation import split
from companion.engine.prompts import Roll
from companion.games.zarm.rules.odds import odds_of_dice, weigh
from tests.support.zarm import Skirmish


def played_out(scene, line, defender):
    """The chances that the defender is wounded and that it dies, by throwing every face of every die in turn."""
    start, life, seen = scene.match.snapshot(), defender.life, {}

    def explore(rolls):
        match = Match(scene.game, scene.setup, scene.cards, start)
        match.apply(line)
        for roll in rolls:
            match.answer(roll)
        figure = match.play.state.figures[defender.index]
        pool = getattr(match.prompt, "pool", None)
        if pool is None:
            return Fraction(figure.life < life or bool(figure.away)), Fraction(figure.away == "dead")
        # Throws that leave the same game behind them have the same future, which keeps the count short.
        if (key := match.digest()) not in seen:
            throws = Counter(tuple(sorted(faces)) for faces in product(pool.die.sides, repeat=pool.size))
            results = [(ways, explore([*rolls, Roll(pool.die, faces)])) for faces, ways in throws.items()]
            seen[key] = tuple(sum(ways * each[part] for ways, each in results) / throws.total() for part in (0, 1))
        return seen[key]

    return explore([])


@pytest.mark.parametrize(
    ("ours", "theirs", "ground", "line", "rules"),
    [
        ("Pawn", "Foe c4", "", "attack c3 c4", {}),
        ("Hero", "Twins c4 h7", "c3:1", "attack c3 c4", {}),
        ("Archer", "Fish c6", "c6:W", "attack c3 c6", {"hit_on": "3"}),
        ("Mage", "Golem c4", "c4:E", "attack c3 c4 Zap", {"block_on": "4"}),
        ("Brute", "Golem c4", "", "attack c3 c4", {"earth_armour": "always"}),
    ],
)
def test_the_odds_are_the_share_of_all_throws(ours, theirs, ground, line, rules):
    extra = ["Golem element earth life 2", 'Brute attack 2 attacks "Axe: +1 damage. Ignore 1 defense"']
    game = Skirmish(f"King a1, {ours} c3", f"Queen h8, {theirs}", ground=ground, extra=extra, **rules)
    prompt, strike = game.match.prompt, game.match.read(split(line))
    expected = played_out(game, line, prompt.occupants[strike.target])
    assert prompt.odds_of(strike) == expected
    assert prompt.odds()[str(strike)] == expected[0] > 0


def test_one_die_against_one_wounds_three_times_in_ten():
    game = Skirmish("King c3", "Queen c4")
    assert game.match.prompt.odds() == {"attack c3 c4 Plain attack": Fraction(18, 20) * Fraction(1, 2) * Fraction(2, 3)}
    play = game.match.play
    assert odds_of_dice(play, weigh(play, *play.state.figures), 1).kill == Fraction(1, 3) * Fraction(17, 20)


def every_path(game, start, unit):
    """Each legal path by the words of M14 to M17, with the enemies that it leaves."""
    state = game.match.play.state
    ground, occupants = state.ground, state.occupants()
    enemies = {cell for cell, figure in occupants.items() if figure.seat == 2}
    paths = [(start,)]
    for path in paths:
        if len(path) <= unit.stats["movement"] + 1:
            paths += [(*path, cell) for cell in ground.beside[path[-1]] if cell not in {*path, *enemies}]
    for path in paths[1:]:
        water = [ground.terrain[cell] == "water" for cell in path]
        climbs = [max(0, ground.height[b] - ground.height[a]) for a, b in pairwise(path)]
        cost = len(climbs) + (0 if unit.flies else sum(climbs))
        swims, wades = unit.element == "water", (water[0] or water[-1]) if unit.flies else any(water)
        within = cost <= unit.stats["movement"] + (swims and any(water))
        if within and path[-1] not in occupants and (swims or not wades or len(path) == 2):
            yield path, frozenset(enemies.intersection(near for cell in path[:-1] for near in ground.beside[cell]))


@pytest.mark.parametrize("seed", range(60))
def test_destinations_and_routes_agree_with_trying_every_path(seed):
    chance = random.Random(seed)
    middle = [f"{file}{rank}" for file in "bcdefg" for rank in range(3, 7)]
    ground = " ".join(f"{cell}:{chance.choice(['W', 'E', '1', '2', 'W1'])}" for cell in chance.sample(middle, 10))
    start, friend, *foes = chance.sample(middle, 5)
    name = chance.choice(["Pawn", "Bird", "Fish", "Mole"])
    game = Skirmish(f"King {friend}, {name} {start}", "Queen {}, Twins {} {}".format(*foes), ground=ground)
    prompt = game.play(f"set {name} movement {chance.randint(1, 5)}").match.prompt
    figure = prompt.occupants[start]
    paths, mover = dict(every_path(game, start, game.match.play.state.units[figure.unit])), prompt.mover(figure)
    assert game.reach(start) == {path[-1] for path in paths} == set(mover.routes())
    for to in game.reach(start):
        risks = {enemies for path, enemies in paths.items() if path[-1] == to}
        least = {each for each in risks if not any(other < each for other in risks)}
        for routes in (mover.routes()[to], mover.routes_to(to)):
            assert least <= {frozenset(route.threats) for route in routes}
            assert len(routes) == 1 or frozenset() not in least
            assert all(paths.get(route.path, set(route.threats)) == set(route.threats) for route in routes)
            assert all(route.path in paths for route in routes)
