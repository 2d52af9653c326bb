"""The table's thread lets the pages be drawn first, but not for ever."""

import threading
import time
from contextlib import ExitStack

import pytest

from companion.phones import live
from tests.support.hands import until


@pytest.fixture
def publish(fight, monkeypatch):
    """With three pages open. It gives how many had been drawn when the table's thread went on."""
    draw, server = live.parts_of, fight.server

    def with_each_drawing(delay, seconds):
        drawn = []

        def slowly(view, window):
            delay()
            drawn.append(window)
            return draw(view, window)

        def at_the_table():
            server.desk.change()
            assert server.desk.publish()
            server.live.wait_until_drawn(seconds)
            return len(drawn)

        monkeypatch.setattr(live, "parts_of", slowly)
        return server.desk.call(at_the_table).result()

    with ExitStack() as pages:
        for _ in range(3):
            pages.enter_context(fight.watcher.stream()).next()
        until(lambda: len(server.desk.mailboxes) == 3)
        yield with_each_drawing


def test_every_page_is_drawn_though_no_phone_is_reading(publish):
    assert publish(lambda: time.sleep(0.05), 60) == 3


def test_a_server_that_is_stuck_is_not_waited_for(publish):
    freed = threading.Event()
    try:
        assert publish(lambda: freed.wait(60), 0.05) == 0
    finally:
        freed.set()
