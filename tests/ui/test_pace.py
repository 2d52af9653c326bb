"""The wait between two rounds of the window's loop. Its lengths are made so long that no clock is needed."""

import sys
import threading
import time
from types import SimpleNamespace

import pytest

from companion.table import right_of_way
from companion.table.computer.thinker import Thinker
from companion.table.inputs import InputQueue
from companion.ui import pace

_FOR_EVER, _PATIENCE = 3600, 30


@pytest.fixture
def going_round(sit, monkeypatch):
    """Starts a round, and gives what tells that it has got as far as reading the touches."""
    sit()
    monkeypatch.setattr(pace, "EASY_SECONDS", _FOR_EVER)
    monkeypatch.setattr(pace, "_has_news", threading.Event())
    usual_turn, has_read = sys.getswitchinterval(), threading.Event()
    pace.keep_pace(window := SimpleNamespace(mainloop=has_read.set))

    rounds = []

    def go_round():
        rounds.append(threading.Thread(target=window.mainloop, daemon=True))
        rounds[-1].start()
        return has_read

    yield go_round
    pace.wake()
    for each in rounds:
        each.join()
    right_of_way.FRAME.release()
    sys.setswitchinterval(usual_turn)


def test_touches_are_read_after_the_wait_which_news_cuts_short(going_round):
    has_read = going_round()
    assert not has_read.wait(0.1)
    pace.wake()
    assert has_read.wait(_PATIENCE)


def test_a_finger_that_is_down_is_followed_closely(going_round, monkeypatch):
    from kivy.base import EventLoop

    monkeypatch.setattr(EventLoop, "me_list", [object()])
    assert going_round().wait(_PATIENCE)


def test_what_a_device_observes_is_news(sit, going_round):
    from drivers.observations import TagTapped

    app = sit().app
    pace._has_news.clear()
    has_read = going_round()
    app.devices.emit(TagTapped("04AABBCC"))
    assert has_read.wait(_PATIENCE)


def test_the_computer_thinks_only_between_frames(going_round, monkeypatch):
    monkeypatch.setattr(right_of_way, "_LONGEST_SECONDS", _FOR_EVER)
    has_thought = threading.Event()

    def think(breathe):
        time.sleep(0.01)
        breathe()
        has_thought.set()

    pace.wake()
    assert going_round().wait(_PATIENCE)
    Thinker(InputQueue(lambda _: [])).begin(think, 0)
    assert not has_thought.wait(0.2)
    going_round()
    assert has_thought.wait(_PATIENCE)


def test_a_frame_that_used_up_its_time_is_followed_at_once(going_round, monkeypatch):
    after_a_long_frame = time.monotonic() + _FOR_EVER
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: after_a_long_frame))
    assert going_round().wait(_PATIENCE)
