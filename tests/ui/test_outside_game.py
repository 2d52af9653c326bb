from companion.cards.library import starter_cards
from companion.table.table import Table


def test_a_game_with_no_board_view_of_its_own_is_played_by_touch(sit, store, crossing):
    from companion.ui.grid import Grid

    Table.start(store, crossing.set_up(), starter_cards(crossing))
    player = sit()

    def touch(*cells):
        for cell in cells:
            grid = player.widgets(Grid)[0]
            player.touch_widget(grid, grid.placement.middles[cell])

    for cell, card in (("c1", "Otter"), ("a5", "Bear")):
        touch(cell)
        player.touch(card)
    touch("c1")
    assert "c3" in player.widgets(Grid)[0].marks
    touch("c3")
    assert {cell: token.name for cell, token in player.widgets(Grid)[0].tokens.items()} == {"c3": "Otter", "a5": "Bear"}
