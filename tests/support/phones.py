"""The real server on loopback, and phones that speak plain HTTP to it."""

import json
import sys
import threading
from concurrent.futures import Future
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import requests

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.phones.codes import OWNER, WATCHER, Role
from companion.phones.headless import Headless
from companion.phones.server import Server
from companion.store import Store
from companion.table.table import Table
from tests.support.played import play_on

NAMES = ("Ann", "Bo")


def attack_spots(state):
    """Of the first attack that is open in Zizerax."""
    seat, (_, attacker, target) = state["prompt"]["seat"], state["prompt"]["options"][0].split()
    return f"p{seat} {attacker}", f"p{3 - seat} {target}"


class Phone:
    def __init__(self, address):
        self.address, self.session = address, requests.Session()
        self.session.trust_env = False

    def get(self, path="", **options):
        return self.session.get(self.address + path, timeout=30, **options)

    def post(self, path, data=None, **options):
        return self.session.post(self.address + path, data, timeout=30, **options)

    def state(self):
        return self.get("/state").json()

    def answer(self, line, number=None):
        return self.post("/answer", json={"line": line, "number": self.state()["number"] if number is None else number})

    def play(self, line):
        response = self.answer(line)
        assert response.status_code == 200 and response.json()["refusal"] is None, response.text[-300:]
        return response.json()

    def touch(self, **touched):
        return self.post("/touch", json={"number": self.state()["number"], **touched})

    def stream(self, query=""):
        return closing(Stream(f"{self.address}/events?{query}"))

    def parts(self):
        """Of the page, as it would be drawn now."""
        with self.stream("name=glance") as stream:
            return stream.next()


class Stream:
    def __init__(self, address):
        parts = urlsplit(address)
        self.connection = HTTPConnection(parts.hostname, parts.port, timeout=20)
        self.connection.request("GET", f"{parts.path}?{parts.query}")
        self.response = self.connection.getresponse()

    def next(self):
        """The next event that says anything, or None at the end."""
        while line := self.response.readline():
            if line.startswith(b"data: ") and (parts := json.loads(line[6:])):
                return parts
        return None

    def close(self):
        self.response.close()
        self.connection.close()


class Served:
    """What `tableside serve` runs, with the table's thread beside the test's."""

    def __init__(self, home, port=0):
        opened = Future()
        self._thread = threading.Thread(target=self._run, args=(home, port, opened), daemon=True)
        self._thread.start()
        self.server = opened.result(20)
        self.port, self._phones = self.server.port, []

    def _run(self, home, port, opened):
        with (
            suppress(SystemExit),
            closing(Store(home)) as store,
            closing(Headless(store, "off", "off", "off", print)) as room,
            closing(Server(room.desk, "127.0.0.1", port)) as server,
        ):
            room.resume()
            opened.set_result(server)
            room.run()

    def close(self):
        for phone in self._phones:
            phone.session.close()
        if self._thread.is_alive():
            self.server.desk.call(sys.exit)
            self._thread.join()

    def at_table(self, job):
        """On the table's thread, as a touch on the box would be."""
        return self.server.desk.call(lambda: job(self.server.desk.seating.table)).result(60)

    def start(self, game="zizerax", inputs=0, players=NAMES, cards=None, seed=1):
        game, desk = find_game(game), self.server.desk

        def sit():
            setup = game.set_up(players, game.simulation_rules)
            table = Table.start(desk.store, setup, cards or starter_cards(game), 1)
            desk.room.sit_at(play_on(table, inputs, seed))

        desk.call(sit).result(60)
        return self

    def play_until(self, condition):
        def play(table):
            for seed in range(600):
                if condition(table):
                    return
                play_on(table, 1, seed)
            raise AssertionError("The game never got there")

        self.at_table(play)

    def phone(self, role):
        self._phones.append(Phone(self.server.addresses()[role]))
        return self._phones[-1]

    @property
    def owner(self):
        return self.phone(OWNER)

    @property
    def watcher(self):
        return self.phone(WATCHER)

    def seat(self, seat):
        return self.phone(Role("seat", seat))

    def asked_and_other(self):
        seat = self.at_table(lambda table: table.prompt.seat)
        return self.seat(seat), self.seat(3 - seat)
