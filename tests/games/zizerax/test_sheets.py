"""Whole sheets of printed cards: how much of each is understood, and random games with them."""

import csv
import random
from pathlib import Path

import pytest

from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.games.zizerax import GAME
from tests.support.samples import sample
from tests.support.scene import Scene

from .test_mechanics import MIRRORED, OURS, THEIRS

OWN = Path(__file__).parents[1] / "texts" / "zizerax.csv"


@pytest.fixture(params=["", "zizerax.csv", "zizerax_first_set.csv", "mechanics"])
def cards(request):
    if request.param == "mechanics":
        texts = dict.fromkeys(case[0] for case in (*OURS, *THEIRS, *MIRRORED))
        cells = {"attack": "6", "health": "7", "block": "1", "race": "Human"}
        return [GAME.schema.card(f"Fighter {at}", cells | {"effect": text}) for at, text in enumerate(texts)]
    path = sample(f"texts/{request.param}") if request.param else OWN
    with path.open(encoding="utf-8-sig", newline="") as sheet:
        rows = [{header.lower(): cell for header, cell in row.items()} for row in csv.DictReader(sheet)]
    return [GAME.schema.card(row["name"], row) for row in rows]


def test_most_cards_apply_by_themselves(cards):
    assert sum(GAME.schema.explain(card).is_understood for card in cards) >= 0.8 * len(cards)


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 3)])
def test_a_random_game_takes_every_option_and_can_be_undone_and_resumed(cards, seed, players):
    chance, scene = random.Random(seed), Scene(GAME, cards, players)
    for number in range(150):
        match = scene.match
        if (prompt := match.prompt) is None:
            break
        if number % 15 == 0:
            assert all(prompt.why_not(answer) is None for answer in prompt.options())
            assert all(0 <= odds <= 1 for odds in prompt.odds().values())
            assert scene.view["seats"]
        line, before = str(prompt.sample(chance)), match.digest()
        scene.session.submit(line)
        if number % 10 == 0:
            assert scene.play("undo").match.digest() == before
            scene.session.submit(line)
        if scene.match.between_steps:
            assert Match(GAME, scene.setup, Catalog(cards), scene.match.snapshot()).digest() == scene.match.digest()
    assert scene.resumed().match.digest() == scene.match.digest()
