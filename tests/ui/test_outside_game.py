from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.table.table import Table


def test_a_game_with_no_scene_of_its_own_is_played_by_touch(sit, store, crossing):
    Table.start(store, crossing.set_up(), starter_cards(crossing))
    player = sit()
    for cell, card in (("c1", "Otter"), ("a5", "Bear")):
        player.touch_spot(cell)
        player.touch(card)
    player.touch_spot("c1")
    assert "c3" in player.scene.lit
    player.touch_spot("c3")
    assert {cell: piece.name for cell, piece in player.figures.items()} == {"c3": "Otter", "a5": "Bear"}
    assert [mark.text for mark in player.scene.counters] == ["1 : 1"]


def test_a_plug_in_that_cannot_be_loaded_says_so_and_keeps_no_other_game_away(sit, plug_in, tmp_path):
    (tmp_path / "slip.py").write_text("GAME = = 3")
    plug_in("zzz", "slip:GAME", tmp_path)
    player = sit()
    assert len(all_games()) == 5
    player.touch("zzz")
    assert player.sees("“zzz” could not be loaded: SyntaxError")
    player.touch("✕")
    player.touch("Zizerax")
    assert player.sees("Start")
