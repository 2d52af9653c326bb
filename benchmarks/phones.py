"""Eight phones: how soon an input reaches them all, and what they cost the touchscreen in time and in memory."""

import json
import math
import random
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from companion.cards.games import all_games

from .frames import FRAME_MS, figures, p99
from .rig.launch import the_app

INPUTS, ANSWERS, REACH_MS, MOST_MEGABYTES = 100, 60, 100, 40
_SCRIPT = "benchmarks.rig.phones:touch_away"
_PAGES = ((2, 378, 560), (3, 348, 500), (0, 400, 620), *((1, 360 + 9 * at, 540) for at in range(4)), (1, 940, 420))
"""Two seats, the owner, four watchers and a TV, each at a size of its own: the role's number, a width and a height."""


def _connect(address: str) -> tuple[HTTPConnection, str]:
    parts = urlsplit(address)
    return HTTPConnection(parts.netloc), parts.path


class _Phones:
    """Each reads its page's stream as a browser would, and notes when it has the whole of each new state."""

    def __init__(self, addresses: Sequence[str]) -> None:
        self._arrivals: list[dict[int, float]] = [{} for _ in _PAGES]
        for (role, width, height), arrivals in zip(_PAGES, self._arrivals, strict=True):
            query = f"width={width}&height={height}&strip={width}"
            threading.Thread(target=self._listen, args=(addresses[role], query, arrivals), daemon=True).start()

    def _listen(self, address: str, query: str, arrivals: dict[int, float]) -> None:
        with suppress(OSError, HTTPException):
            while True:
                connection, path = _connect(address)
                connection.request("GET", f"{path}/events?{query}")
                for line in connection.getresponse():
                    now = time.monotonic()
                    if line.startswith(b"data: ") and (number := json.loads(line[6:]).get("number")):
                        arrivals.setdefault(number, now)

    def seconds(self, moments: dict[int, float]) -> list[float]:
        """Until the last phone had that state, or a later one. A phone that never had it makes that infinite."""

        def reached(number: int, arrivals: dict[int, float]) -> float:
            return min((when for each, when in arrivals.items() if each >= number), default=math.inf)

        return [max(reached(number, each) for each in self._arrivals) - moment for number, moment in moments.items()]


def _answer_away(owner: str) -> dict[int, float]:
    (connection, path), moments, chance = _connect(owner), dict[int, float](), random.Random(0)

    def ask(method: str, name: str, body: object = None) -> Any:
        connection.request(method, f"{path}/{name}", body and json.dumps(body).encode())  # type: ignore[arg-type]
        return json.load(connection.getresponse())

    state = ask("GET", "state")
    for _ in range(ANSWERS):
        time.sleep(chance.uniform(0.2, 0.3))
        line, sent = chance.choice(state["prompt"]["options"]) if state["prompt"] else "undo", time.monotonic()
        state = ask("POST", "answer", {"line": line, "number": state["number"]})
        moments.setdefault(state["number"], sent)
    time.sleep(3)
    return moments


def run() -> Iterator[tuple[str, bool]]:
    for game in all_games():
        with the_app(_SCRIPT, game.id, INPUTS, 0) as app:
            alone, memory_alone = app.report()[0], app.megabytes()
        with the_app(_SCRIPT, game.id, INPUTS, len(_PAGES)) as app:
            phones = _Phones(addresses := app.report())
            frames, touches = app.report()
            grown = app.megabytes() - memory_alone
            answers = _answer_away(addresses[0])
        for kind, moments in (("a touch", touches), ("a phone's answer", answers)):
            seconds = phones.seconds(moments)
            finding = f"{game.title}, {kind} reaches eight phones: {figures(seconds)} (target {REACH_MS} ms)"
            yield finding, p99(seconds) <= REACH_MS
        finding = f"{game.title}, touch to frame: {figures(frames)}; with phones off: {figures(alone)}"
        yield f"{finding} (target: within a frame)", p99(frames) <= p99(alone) + FRAME_MS
        yield f"{game.title}, memory: {grown:+.0f} MB (target {MOST_MEGABYTES})", grown <= MOST_MEGABYTES
