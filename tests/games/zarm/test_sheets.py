"""Whole sheets of printed cards: how much of them is understood, and games played with them at random."""

import random
from pathlib import Path

import pytest

from companion.cards.importing import load_cards
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.engine.session import Session, first_entry
from companion.games.zarm import GAME
from tests.support.samples import sample
from tests.support.scene import MemoryJournal

OWN = Path(__file__).parents[1] / "texts" / "zarm.csv"


@pytest.fixture(params=["own", "sample"])
def cards(request):
    return load_cards(OWN if request.param == "own" else sample("texts/zarm.csv"), GAME.schema)[0]


def test_most_cards_apply_by_themselves(cards):
    assert sum(GAME.schema.explain(card).is_understood for card in cards) >= 0.8 * len(cards)


@pytest.mark.parametrize(
    "limited",
    [
        "{} once per game.",
        "{} unless it is your turn.",
        "{} while in water.",
        "{} but not at night.",
        "Never: {}.",
        "Do not {}.",
    ],
)
def test_a_limit_is_never_passed_over(cards, limited):
    for card in cards:
        text, before = card.text("effect").rstrip("."), GAME.schema.explain(card)
        if text and before.is_understood and not text.endswith(")"):
            changed = GAME.schema.card(card.name, {"attacks": card.text("attacks"), "effect": limited.format(text)})
            assert GAME.schema.explain(changed) != before, text


def test_the_starter_set_is_understood():
    assert all(GAME.schema.explain(card).is_understood for card in starter_cards(GAME))


@pytest.mark.parametrize("seed", range(3))
def test_a_game_at_random(cards, seed):
    chance, setup, catalog = random.Random(seed), GAME.set_up([""] * (2 + seed % 3)), Catalog(cards)
    journal = MemoryJournal(first_entry(GAME, setup, catalog))
    session = Session(GAME, setup, catalog, journal)
    for number in range(250):
        if (prompt := session.match.prompt) is None:
            break
        options, before = prompt.options(), session.match.digest()
        assert not [each for each in chance.sample(options, min(5, len(options))) if prompt.why_not(each)]
        assert list(GAME.sketch(session.match.view())) and session.match.guide(()) is not None
        if prompt.opens_step:
            assert Match(GAME, setup, catalog, session.match.snapshot()).digest() == before
        line = str(chance.choice(options) if options and chance.random() < 0.1 else prompt.sample(chance))
        session.submit(line)
        if number % 10 == 0:
            session.submit("undo")
            assert session.match.digest() == before
            session.submit(line)
    assert Session(GAME, setup, catalog, journal).match.digest() == session.match.digest()


def test_the_form_in_mid_game_asks_for_all_six_stats():
    asked = {field.key for field in GAME.fields_for(GAME.schema.card("New", {})) if field.required}
    assert asked == {"rank", "element", "figures", "life", "defense", "attack", "special", "range", "movement"}


def test_a_cards_summary_keeps_its_attacks_apart():
    card = GAME.schema.card("Nerathiel", {"attacks": "Trident; Range Tidal Lance"})
    assert GAME.schema.summary(card) == "attacks Trident / Range Tidal Lance"
