"""What the camera read is shown, and a touch corrects it, in the real window."""

import pytest

from companion.games.zizerax import GAME
from companion.games.zizerax.state import PLACES
from companion.table.table import Table
from drivers.observations import DiceSeen, SightedDie
from tests.support.zizerax import CARDS


@pytest.fixture
def player(sit, store):
    table = Table.start(store, GAME.set_up(), CARDS)
    for place in PLACES * 2:
        table.submit(f"place {place} Pawn")
    table.submit("attack f1 f1")
    return sit()


def throw(player, *faces):
    dice = (SightedDie(number, None if face is None else "fudge", face) for number, face in enumerate(faces))
    player.app.screen.observe(DiceSeen(tuple(dice)))
    player.frames()


def place_of(player, index):
    dice = player.find("Correct a die")
    return dice.to_window(dice.x + dice.height * (index + 0.5), dice.center_y)


def face_button(player, face):
    return next(button for button in player.app.dialogs()[0].faces if button.face == face)


def test_the_pad_asks_for_only_the_die_that_was_not_read(player):
    throw(player, 1, None, 0, 1)
    assert player.sees("not sure of 1 die")
    player.touch_widget(player.roll_tile([-1]))
    assert player.table.session.last.line == "roll + 0 + -"


def test_a_die_of_the_roll_just_played_is_touched_and_given_another_face(player):
    throw(player, 1, 1, 0, 1)
    player.touch_at(*place_of(player, 1))
    player.touch_widget(face_button(player, -1))
    assert (player.table.session.last.line, player.app.dialogs()) == ("roll + - 0 +", [])


def test_one_touch_that_slides_from_a_die_to_a_face_corrects_it(player):
    from kivy.tests.common import UnitTestTouch

    throw(player, 1, 1, 1)
    finger = UnitTestTouch(*place_of(player, 2))
    finger.touch_down()
    player.frames()
    blank = face_button(player, 0)
    finger.touch_move(*blank.to_window(*blank.center))
    finger.touch_up()
    player.frames()
    assert (player.table.draft.faces, player.app.dialogs()) == ((1, 1, 0), [])


def test_a_correction_is_withdrawn_when_the_next_roll_is_thrown(player):
    throw(player, 1, 1, 0, 1)
    player.touch_at(*place_of(player, 0))
    assert player.sees("What does die 1 really show?")
    throw(player, 0, 0)
    assert player.app.dialogs() == []
