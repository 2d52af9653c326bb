import subprocess
import sys

from companion.cards.games import all_covers, all_games


def test_each_cover_is_that_of_its_game():
    assert all_covers() == [(game.id, game.title, game.tagline, game.emblem, game.colour) for game in all_games()]


def test_the_covers_are_had_without_loading_any_rules():
    script = "import sys; from companion.cards.games import all_covers; print(len(all_covers()), *sys.modules)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert int(said[0]) >= 5
    assert not [name for name in said if name.startswith("companion.games.") and name.count(".") > 2]


def test_a_library_of_cards_loads_no_reader_of_printed_text_until_a_game_does():
    script = "import sys, companion.cards.library; print(*sys.modules)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "companion.engine.cards" in said and "companion.engine.language.reader" not in said
