"""The wait between two rounds of the window's loop. Its lengths are made so long that no clock is needed."""

import sys
import threading
from types import SimpleNamespace

import pytest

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

    def go_round():
        threading.Thread(target=window.mainloop, daemon=True).start()
        return has_read

    yield go_round
    pace.wake()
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
