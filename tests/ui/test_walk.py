"""Every screen, with a game of each title in mid-play, at each size."""

import gc

import pytest

from tests.support.looks import SIZES, faults, undrawn, window_of
from tests.support.tour import Tour, every_screen

# isort: split
from companion.ui.screens.settings import SettingsScreen


@pytest.fixture
def seldom_collected():
    """Or half of the walk's time goes on the garbage of the screens that it has left."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(200_000, 4, 1000)
    yield
    gc.set_threshold(*usual)
    gc.unfreeze()


@pytest.mark.parametrize("size", SIZES)
def test_no_screen_has_a_fault_and_none_is_left_out(sit, seldom_collected, size):
    with undrawn(), window_of(player := sit(), size):
        # A lesson is the play screen over and over, so it is followed to its end only where the room is least.
        tour = Tour(player, lesson_steps=None if size == "small" else 2)
        found = [f"{stop}: {fault}" for stop in tour.stops() for fault in faults(player)]
    assert not found, "\n".join(found)
    assert tour.missed() == [], "tests/support/tour.py must lead to every screen."


def test_a_new_screen_is_missed_until_the_tour_leads_to_it(sit):
    class AtticScreen(SettingsScreen):
        pass

    assert "AtticScreen" in Tour(sit()).missed()
    del AtticScreen
    gc.collect()
    assert "AtticScreen" not in every_screen()
