"""What a game leaves for the garbage collector, and when that runs."""

import gc
import os
import sys
import weakref
from pathlib import Path

import pytest

from companion.cards.library import starter_cards
from companion.games.zizerax import GAME


class Loop:
    def __init__(self):
        self.itself = self


def drop_loops(blocks):
    loops = [Loop() for _ in range(blocks)]
    return weakref.ref(loops[0])


@pytest.fixture
def garbage(sit):
    sit()
    from companion.ui import garbage

    gc.disable()
    # One of the app's threads may be in the middle of a collection, and until it ends any other does nothing.
    dropped = drop_loops(1)
    while dropped():
        gc.collect()
    yield garbage
    gc.unfreeze()
    gc.enable()


def test_a_still_table_collects_only_once_memory_has_grown(garbage):
    (collector := garbage.Collector()).leave_out_all_so_far()
    dropped = drop_loops(100)
    collector.while_still()
    assert dropped()
    drop_loops(garbage.DUE)
    collector.after_a_frame()
    assert dropped()
    collector.while_still()
    assert dropped() is None


def test_what_was_left_out_and_has_since_been_dropped_goes_when_the_next_library_is_loaded(garbage, monkeypatch):
    kept = Loop()
    (collector := garbage.Collector()).leave_out_all_so_far()
    dropped = weakref.ref(kept)
    del kept
    for number in range(100):
        monkeypatch.setitem(sys.modules, f"library{number}", sys)
    collector.while_still()
    assert dropped() is None and gc.get_freeze_count()


def test_a_game_that_was_left_out_goes_once_it_is_over(garbage):
    games = [Loop()]
    (collector := garbage.Collector(lambda: games[0])).leave_out_all_so_far()
    first, stray = weakref.ref(games[0]), drop_loops(1)
    collector.while_still()
    assert stray()
    games[0] = Loop()
    collector.while_still()
    assert first() is None and gc.get_freeze_count()


def test_a_still_table_gives_freed_memory_back_though_no_collection_is_due(garbage):
    def megabytes():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    (collector := garbage.Collector()).leave_out_all_so_far()
    pictures = [b"x" * 100_000 for _ in range(600)]
    # Those that are kept stop the heap from shrinking by itself.
    pictures = pictures[::20]
    before = megabytes()
    collector.while_still()
    assert megabytes() < before - 30


def test_a_screen_that_never_rests_collects_in_the_end(garbage):
    (collector := garbage.Collector()).leave_out_all_so_far()
    dropped = drop_loops(garbage.OVERDUE + 1000)
    collector.after_a_frame()
    assert dropped() is None


@pytest.mark.parametrize("has_an_input", [False, True])
def test_an_input_that_comes_in_the_same_round_puts_a_collection_off(sit, has_an_input):
    player, done = sit(), []
    from kivy.clock import Clock

    from companion.ui.garbage import if_nothing_has_come

    player.frames(10)
    Clock.schedule_once(lambda _: if_nothing_has_come(lambda: done.append("collected")))
    if has_an_input:
        Clock.schedule_once(lambda _: player.app.tell("A phone has answered."))
    player.frames()
    assert done == ([] if has_an_input else ["collected"])


@pytest.fixture
def offer(sit):
    """Shows these labels in a footer, and gives its buttons."""
    sit()
    from companion.ui.bar import Footer, Offer

    footer = Footer(print, print, print)

    def show(*labels):
        footer.show(None, None, [Offer(label, label.lower) for label in labels])
        buttons = [each for each in footer.walk(restrict=True) if getattr(each, "text", "") in labels]
        assert [(each.text, each.action()) for each in buttons] == [(label, label.lower()) for label in labels]
        return buttons

    return show


def test_the_footer_needs_no_more_buttons_than_two_rows_of_offers(offer):
    assert len({button for turn in range(50) for button in offer(f"Attack {turn}", f"Pass {turn}")}) == 4


def test_a_button_under_a_finger_never_becomes_another(offer):
    held, staying = offer("Attack", "Pass")
    held.state = "down"
    for turn in range(5):
        new, same = offer(f"Concede {turn}", "Pass")
        assert new is not held
        assert same is staying
    assert held.action() == "attack"


def test_a_card_that_is_offered_again_keeps_its_tile_unless_it_looks_different(sit):
    player = sit()
    from companion.ui.card_picker import CardPicker
    from companion.ui.card_views import CardTile

    picked, (first, second, third) = [], starter_cards(GAME)[:3]
    player.app.stage.add_widget(picker := CardPicker(GAME, 4, picked.append))

    def tiles(*cards, barred=()):
        picker.offer(cards, frozenset(barred))
        player.frames()
        shown = [each for each in picker.walk(restrict=True) if isinstance(each, CardTile)]
        assert len(shown) == len(cards)
        return {each.text: each for each in shown}

    before, after = tiles(first, second), tiles(first, second, third, third, barred=[second.name])
    assert after[first.name] is before[first.name]
    assert after[second.name].is_barred
    player.touch_widget(after[first.name])
    assert picked == [first]
