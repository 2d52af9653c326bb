"""The board editor and the text that a board is kept as, with paints that belong to no game."""

from dataclasses import replace

import pytest

from companion.engine.cards import Field, Schema
from companion.engine.errors import Unreadable
from companion.engine.plans import Layer, Paint, Plans
from tests.support.player import UnitTestTouch

# isort: split
from companion.ui.screens.board_editor import BoardEditor

GROUND = Layer("Ground", (Paint("", "Bare"), Paint("G", "Grass", "#ccffcc", "grass"), Paint("S", "Sand", "#ffffcc")))
HEIGHT = Layer("Height", (Paint("", "Low"), Paint("1", "High", note="+1", height=10)))


def needs_grass(plan):
    return [] if any("G" in marks for marks in plan.squares().values()) else ["It needs some grass."]


PLANS = Plans("field", range(2, 6), range(2, 6), (3, 2), 30, (GROUND, HEIGHT), needs_grass, text_field="rules")
SCHEMA = Schema((PLANS.field, Field("rules", "Rules", "effects")))


def middle_of(editor, square):
    x, y, width, height = dict(editor.canvas.targets())[square]
    return x + width / 2, y + height / 2


def test_a_board_is_written_as_it_is_seen_and_read_however_it_is_typed():
    card = SCHEMA.card("Lawn", {"field": "1g . .\n..s"})
    assert card.text("field") == "G1 . . / . . S"
    cells = PLANS.board("Lawn", PLANS.plan_of(card)).cells
    assert (cells["a2"].note, cells["a2"].height, cells["c1"].colour) == ("grass +1", 10, "#ffffcc")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("G . .", "has 1 rows, and needs 2 to 5"),
        ("G . . / . .", "2 squares in row 2 from the top, and needs 3"),
        ("G . / . Q", "“Q”, but the marks are G, S, 1 and a dot"),
        ("GS . / . .", "two marks for its ground"),
        (". . / . .", "It needs some grass"),
    ],
)
def test_a_board_that_cannot_be_read_says_why(text, message):
    with pytest.raises(Unreadable, match=message):
        SCHEMA.card("Lawn", {"field": text})


def test_a_board_is_painted_resized_named_and_saved_by_touch(sit):
    player, saved = sit(), []
    editor = BoardEditor(player.app, PLANS, SCHEMA, saved.append)
    player.app.open(editor)
    player.frames()

    def drag(*squares):
        touch = UnitTestTouch(*middle_of(editor, squares[0]))
        touch.touch_down()
        for square in squares[1:]:
            touch.touch_move(*middle_of(editor, square))
        touch.touch_up()
        player.frames()

    player.touch("Save")
    assert player.sees("It needs some grass.") and not saved
    player.touch("✕")
    drag("a1", "b1", "c1")
    player.touch("Sand")
    drag("a2", "b2", "b1")
    assert PLANS.write(editor.plan) == "S S . / G S G"
    player.touch("Undo")
    player.touch("Height")
    drag("a1")
    player.touch("3 × 2")
    player.touch("+")
    player.touch("✕")
    player.touch("Save")
    player.type("[b]Lawn", enter=True)
    assert [(card.name, card.text("field")) for card in saved] == [("[b]Lawn", ". . . . / G1 G G .")]


def test_a_board_keeps_the_rest_of_its_card(sit):
    player, saved = sit(), []
    card = SCHEMA.card("Lawn", {"field": "G . / . .", "rules": "Keep off"}, 2)
    player.app.open(BoardEditor(player.app, PLANS, SCHEMA, saved.append, card))
    player.frames()
    player.touch("Save")
    player.touch("Rules")
    player.type("Walk on")
    player.touch("OK")
    player.touch("Save")
    assert saved == [card, SCHEMA.card("Lawn", {"field": "G . / . .", "rules": "Walk on"}, 2)]


def test_a_board_too_big_for_the_screen_keeps_its_cells_large_and_is_moved_by_arrows(sit):
    player, plans = sit(), replace(PLANS, files=range(2, 17), ranks=range(2, 17), usual=(14, 10))
    player.app.open(editor := BoardEditor(player.app, plans, SCHEMA, print))
    player.frames()
    assert "n1" not in dict(editor.canvas.targets())
    for way in ("right", "down"):
        player.touch(f"Look {way}")
    player.touch_at(*middle_of(editor, "n1"))
    assert editor.plan.squares()["n1"] == "G" and dict(editor.canvas.targets())["n1"].width >= 48
