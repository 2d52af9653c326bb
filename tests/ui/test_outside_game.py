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
