"""What a trigger gives with no duration written lasts for good only where a player could read it so."""

import pytest

from companion.cards.games import find_game
from tests.support.editions import both


def read(game, text, edition=5):
    language = find_game(game).schema.language.in_edition(edition)
    role = "held" if game == "super-z-wars" else next(iter(language.lexicon.roles))
    return " ".join(language.explain(text, "Test", role).readings)


@both("lasts", False, True, since=5)
@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("zizerax", "When this is hit, the attacker deals 1 less damage."),
        ("zizerax", "When this takes damage, it deals 1 more damage."),
        ("zizerax", "When this moves, it gets +1 attack."),
        ("zizerax", "At the start of your turn, it gets +1 movement."),
        ("zodiak", "When this moves, it gets +1 Agility."),
        ("zarm", "When this disengages, it gets +2 defense."),
        ("zarm", "When this misses, it deals 1 more damage."),
        ("varz", "When this attacks and is not blocked, it gets +2 Power."),
        ("super-z-wars", "When you lose a fight, you get +1 to your roll."),
    ],
)
def test_a_bonus_for_a_passing_moment_is_left_to_the_players(edition, lasts, game, text):
    reading = read(game, text, edition)
    assert "for good" in reading if lasts else not reading


@pytest.mark.parametrize("game", ["zizerax", "zodiak", "zarm"])
@pytest.mark.parametrize(
    "text",
    [
        "When this hits, it gets +1 attack.",
        "When this hits, it gains +1 damage.",
        "When this hits, it deals 1 more damage for good.",
        "When this moves, it gets +1 attack permanently.",
    ],
)
def test_growth_stays(game, text):
    assert "for good" in read(game, text)


@pytest.mark.parametrize(
    ("game", "blows"),
    [("zizerax", "in attacks"), ("zodiak", "with attacks"), ("zarm", "in attacks"), ("varz", "in fights")],
)
def test_more_damage_on_a_hit_is_for_whatever_the_game_calls_a_hit(game, blows):
    assert read(game, "When this hits, deal 1 more damage.") == f"Always: this deals 1 more damage {blows}."
