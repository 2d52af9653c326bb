"""Panning, zooming, holding and movement, in the real window."""

import io
import time

from PIL import Image

from companion.cards.library import Library, starter_cards
from companion.games import zarm, zizerax, zodiak
from companion.looks.shapes import Photo
from companion.table.table import Table
from tests.ui.test_play import lay_out
from tests.ui.test_zodiak import SET_UP, begin

ZOOM = "Show all of the board, or a part"


def on_a_large_map(store):
    rows = [["."] * 12 for _ in range(12)]
    rows[0][0], rows[-1][-1] = "A*", "B*"
    steppe = zarm.GAME.schema.card("Steppe", {"map": " / ".join(map(" ".join, rows))})
    table = Table.start(store, zarm.GAME.set_up(), [*starter_cards(zarm.GAME), steppe])
    leader = "xp 0 life life life life"
    for line in ("map Steppe", f"recruit Tide Regent {leader}", "ready", "place a12", f"recruit Barrow King {leader}"):
        assert table.submit(line)[0].refusal is None, line
    return table


def in_view(player):
    return dict(player.view.targets()).keys()


def drag(player, start, end):
    from kivy.tests.common import UnitTestTouch

    touch = UnitTestTouch(*start)
    touch.touch_down()
    player.frames(1)
    touch.touch_move(*end)
    player.frames(1)
    touch.touch_up()
    player.frames()


def test_a_big_board_follows_the_action_and_is_panned_and_zoomed(sit, store):
    on_a_large_map(store).submit("ready")
    player = sit()
    assert "l1" in in_view(player) and "a12" not in in_view(player), "The space to stand on is brought into view."
    seq = player.table.seq
    drag(player, (300, 400), (300, 100))
    assert "a12" in in_view(player) and "l1" not in in_view(player) and player.table.seq == seq
    player.touch(ZOOM)
    assert {"a12", "l1"} <= in_view(player)
    x, y, width, height = dict(player.view.targets())["l1"]
    player.touch_at(x + width / 2, y + height / 2)
    assert player.table.seq == seq and player.small_targets() == [], "A touch on the whole board only zooms in."
    player.touch_spot("l1")
    assert player.table.session.last.line.endswith("l1")


def test_a_board_that_fits_has_no_zoom(sit, store):
    begin(store, *SET_UP)
    assert not sit().sees(ZOOM)


def test_a_hold_explains_and_plays_nothing(sit, store):
    cards = starter_cards(zizerax.GAME)
    lay_out(store, names=("Siege Beetle", *["Hill Brute"] * 5), cards=cards).submit("exhaust f1")
    player = sit()
    player.hold("p1 f1")
    assert player.sees("Exhausted") and player.sees("It takes an action, and exhausts the fighter")
    assert player.sees("Hunker") and player.table.draft.held == ()
    player.touch("✕")
    seq, undo = player.table.seq, f"Undo: {player.table.session.undo_label}"
    player.hold(undo)
    assert player.sees(undo) and player.table.seq == seq


def test_a_result_stays_until_the_next_input_and_outlasts_a_restart(sit, store):
    table = lay_out(store)
    for line in ("attack f1 f1", "roll + + 0 0", "roll 1 plus"):
        assert table.submit(line)[0].refusal is None
    health = table.view()["seats"][1]["army"]["f1"]["health"]
    player = sit()
    assert player.sees(f"{10 - health} damage, {health} left") and player.sees(f"−{10 - health}")
    assert "Pawn rolls 1 plus to defend" in [event.text for event in table.session.recent(5)]
    player.touch("End turn")
    assert not player.sees("damage")


def test_a_figure_slides_and_the_next_touch_does_not_wait_for_it(sit, store, monkeypatch):
    from companion.ui import movement

    monkeypatch.setattr(movement, "SECONDS", 60)
    begin(store, *SET_UP)
    player = sit()
    player.touch_spot("d1", "d4")
    assert player.view.movements.is_moving
    player.touch_spot("c1")
    assert player.table.draft.held == ("c1",) and not player.view.movements.is_moving
    player.app.change_settings(has_movement=False)
    player = sit()
    player.touch_spot("d2")
    assert player.figures["d2"] and not player.view.movements.is_moving


def test_each_seats_buttons_stand_apart_while_an_attack_can_be_answered(sit, store):
    begin(store, *SET_UP, "end", "lay", "end", "set b12 at d2", "attack d1 d2")
    player = sit()
    theirs, ours = player.find("No answer"), player.find("End turn")
    assert player.sees("Ann: ") and (theirs.owner[0], player.find("Reveal a card").owner[0], ours.owner[0]) == (2, 2, 1)
    assert player.find("Reveal a card").x < player.find("Set a card").x


def test_a_refusal_among_four_armies_leaves_every_card_a_full_target(sit, store):
    lay_out(store, 4)
    player = sit()
    player.touch_spot("p1 r1", "p2 f1")
    assert player.sees("Z8") and player.small_targets() == []


def test_a_cards_picture_is_on_its_figure(sit, store, tmp_path):
    Library(store, zodiak.GAME).keep_picture("Solmane", Image.new("RGB", (300, 400), "#ff00ff"))
    begin(store, *SET_UP)
    player = sit()
    assert {shape.card for shape in player.view.arrangement.shapes if isinstance(shape, Photo)} == {"Solmane"}
    player.screenshot(tmp_path / "screen.png")
    x, y, width, height = dict(player.view.targets())["d1"]
    shot = Image.open(io.BytesIO((tmp_path / "screen.png").read_bytes())).convert("RGB")
    red, green, blue = shot.getpixel((x + width / 2, 480 - y - height * 0.6))
    assert min(red, blue) > 240 and green < 15


def test_a_card_that_is_offered_shows_its_text_when_held(sit, store):
    begin(store, *SET_UP)
    player = sit()
    player.touch("Play a card")
    player.hold("Meteor")
    text = zodiak.GAME.face(player.table.cards.find("Meteor")).text
    assert player.sees(text.splitlines()[0]) and player.table.guide().cards


def test_one_slow_frame_does_not_turn_a_touch_into_a_hold(sit, store):
    from kivy.tests.common import UnitTestTouch

    lay_out(store)
    player = sit()
    touch = UnitTestTouch(*player.place_of("p1 f1"))
    touch.touch_down()
    time.sleep(0.7)
    player.frames(1)
    touch.touch_up()
    assert player.table.draft.held == ("p1 f1",) and not player.app.dialogs()
