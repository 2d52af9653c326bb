"""The script of an idle table. It is apart from its benchmark, so that the app does not load the simulators."""

import random

from companion.ui.app import TablesideApp
from drivers.dice.station import Station
from drivers.finder import Finder
from drivers.plugs import plugs

from .player import Player
from .probe import Steps, pause, report


def sit_and_think(app: TablesideApp) -> Steps:
    # The search for devices lists what is plugged into this machine as it always does, but opens none of it.
    Finder(lambda: [*plugs(wants_readers=True, station=Station, taken=())][:0], app.devices.emit).start()
    player = Player(app, random.Random(0))
    # The first touch may leave something running.
    yield from player.act(sensing=0)
    for _ in range(10):
        yield from player.act(sensing=1)
    player.keep_the_mat()
    yield from pause(4)
    report(sorted(status.message for status in app.device_states.statuses.values() if status.state == "connected"))
