import pytest

from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.engine.cards import Card
from companion.looks.emblems import colour_of, emblem_of, meanings
from companion.looks.icons import is_icon
from companion.looks.palette import contrast


def test_every_word_has_an_icon_that_exists():
    assert [word for word, meaning in meanings().items() if not is_icon(meaning.icon)] == []


@pytest.mark.parametrize(
    ("name", "race", "emblem"),
    [
        ("Fire Spider", "", "spider"),
        ("Spider Queen", "", "crown"),
        ("Flame Keeper", "", "fire"),
        ("Sword of the Wolf", "", "sword"),
        ("Angry Bees!", "", "bee"),
        ("Stormwolf", "", "dog"),
        ("Fantôme", "", "ghost"),
        ("Banner Bearer", "", "flag-variant"),
        ("Pizza Guy", "", "pizza"),
        ("Gary", "Robot", "robot"),
        ("דרקון", "Undead", "skull"),
    ],
)
def test_an_emblem_comes_from_the_name_and_then_from_the_traits(name, race, emblem):
    assert emblem_of(Card(name, {"race": race, "effect": "Deal 2 damage to a Dragon."})) == emblem


def test_cards_whose_words_say_nothing_still_differ():
    emblems = {emblem_of(Card(f"龍 {number}", {})) for number in range(200)}
    assert len(emblems) > 12 and all(map(is_icon, emblems))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_starter_cards_seldom_share_an_emblem_and_white_can_be_read_on_each(game):
    cards = starter_cards(game)
    assert len(set(map(emblem_of, cards))) >= 0.8 * len(cards)
    assert min(contrast(colour_of(card), "#ffffff") for card in cards) >= 4.5
