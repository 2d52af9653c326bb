import random

import pytest
from msgspec import Struct, structs

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.engine.primer import COMMON_SIGNS, keywords_in
from companion.engine.scene import Bar, Cells, Mark, Moment
from companion.looks.icons import is_icon
from companion.table.showing import scene_of
from tests.support.games import BUILT_IN

every_game = pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)


def found(game, text):
    return {term.name: term.meaning for term in keywords_in(find_game(game).primer, text)}


@every_game
def test_every_rule_is_under_one_topic_and_every_icon_exists(game):
    primer = game.primer
    assert [rule for topic in primer.topics for rule in topic.rules] == list(game.rulebook)
    everything = (*primer.outline, *primer.topics, *primer.signs, *primer.keywords, *primer.borrowed, *COMMON_SIGNS)
    assert [each.icon for each in everything if not is_icon(each.icon)] == []
    assert 0 < len(primer.outline) <= 6


def icons_in(part):
    match part:
        case Mark() | Bar():
            return {part.icon}
        case Cells():
            return icons_in((part.figures, part.terrain))
        case Struct():
            return icons_in(structs.astuple(part))
        case dict():
            return icons_in(tuple(part.values()))
        case tuple():
            return set().union(*map(icons_in, part))
    return set()


@every_game
def test_the_key_has_every_sign_that_the_table_shows(game):
    match = Match(game, game.set_up(rules=game.simulation_rules), Catalog(starter_cards(game)))
    chance, shown = random.Random(1), set()
    for number in range(200):
        if match.prompt and match.answer(match.prompt.sample(chance)) and match.prompt and number % 5 == 0:
            shown |= icons_in(scene_of(match, None, Moment(match.guide(()))))
    key = {term.icon for term in (*game.primer.signs, *game.primer.keywords, *COMMON_SIGNS)}
    assert len(shown) > 8 and shown - key - {""} == set()


@every_game
def test_each_keyword_is_found_by_its_own_name(game):
    for term in (*game.primer.keywords, *game.primer.borrowed):
        assert term.name in found(game.id, f"{term.name}.")


@pytest.mark.parametrize(
    ("name", "card"), [("zizerax", "Cave Bear"), ("zarm", "Moss Troll"), ("zodiak", "Brass Lion"), ("varz", "Cinder")]
)
def test_a_borrowed_keyword_that_the_key_explains_is_one_that_the_rules_play(name, card):
    game = find_game(name)
    plain = next(each for each in starter_cards(game) if each.name == card)
    cells = {key: plain.text(key) for key in plain.values}
    field = "ability" if name == "zodiak" else "effect"
    cards = {term.name: game.schema.card(card, cells | {field: term.name}) for term in game.primer.borrowed}
    assert [word for word, each in cards.items() if not game.schema.explain(each).is_understood] == []


def test_keywords_come_once_each_in_the_order_of_reading():
    text = "Flying, Overstrike\nDropped: banish a Spil with Flying"
    assert list(found("varz", text)) == ["Flying", "Overstrike", "Drop", "Banish", "Spil"]


def test_a_keyword_within_another_word_or_keyword_does_not_count():
    assert list(found("varz", "V-Sync: Unsync a flashy Recall")) == ["V-Sync", "Unsync"]
    assert list(found("zarm", "+1 damage per Special Attack")) == ["Special Attack"]


def test_a_borrowed_keyword_takes_its_number_and_counts_only_where_it_stands_alone_and_unexplained():
    assert found("zizerax", "taunt, Spikes 3.") == {
        "Taunt": "Enemies must attack it if they can.",
        "Spikes 3": "An attacker that hits it takes 3 damage.",
    }
    assert found("zarm", "Thorns") == {"Thorns": "Whoever hits it in melee takes 1 damage."}
    assert found("zizerax", "Give Anvil Guard +1 if in reach. Taunt (foes laugh)") == {}
