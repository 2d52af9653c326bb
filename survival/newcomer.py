"""Runs inside the app: a new owner who has only a webcam and a phone. It reports each thing that hands must do."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator

from benchmarks.rig.phones import switch_on
from benchmarks.rig.probe import Steps, pause, report
from benchmarks.routes import Routes, Step
from benchmarks.sitting import Sitting
from companion.engine.dice import FUDGE
from companion.engine.pointing import Gesture, Held, Scan
from companion.engine.prompts import Answer, Roll, RollPrompt
from companion.ui.app import TablesideApp
from drivers.observations import CardSeen, DiceSeen, Observation

from .deeds import LayCard, OnThePhone, ThrowDice
from .evening import print_and_leave

_PHONE_SEAT, _PATIENCE_SECONDS = 2, 12


class _WithPlainCards(Routes):
    """No tag tells the copy, and no figure has a ring."""

    def _sensed(self, held: Held) -> Iterator[tuple[Step, Gesture]]:
        for name in self._at_hand:
            yield Step("scan", name), self._match.point(held, Scan(name))


class Newcomer(Sitting):
    def __init__(self, app: TablesideApp) -> None:
        super().__init__(app, random.Random(0), has_sensors=True)
        self.tally, self._seen = Counter[str](), list[Observation]()
        observe = app._observe

        def note(observation: Observation) -> None:
            observe(observation)
            if isinstance(observation, CardSeen | DiceSeen):
                self._seen.append(observation)

        app._observe = note  # type: ignore[method-assign]

    def answer(self) -> Steps:
        table, answer, server = self.table, self.choose_keenly(), self.app.phones.server
        assert table.prompt and server and server.desk.seating
        if isinstance(answer, Roll) or table.prompt.seat_of(answer) != _PHONE_SEAT:
            yield from self.give(answer)
            return
        seq = table.seq
        report(OnThePhone(str(answer), server.desk.seating.number))
        yield from self._until(lambda: table.seq != seq, f"The phone's {answer} was not played")
        self.tally["answers by phone"] += 1

    def _routes(self, answer: Answer) -> Routes:
        return _WithPlainCards(self.table, answer, self._pieces(), None)

    def _settle(self) -> Steps:
        yield from self._until(lambda: self._is_there("camera"), "The camera is missing")
        shelf = self.app.devices.camera and self.app.devices.camera.orders.shelf
        while shelf and not shelf.is_filled.is_set():
            yield
        yield

    def _have_done(self, deed: object) -> Steps:
        """Until the camera has something to say of it, or has had long enough."""
        self.tally["WRONG: reports that nothing caused"] += len(self._seen)
        self._seen.clear()
        report(deed)
        yield from _at_most(_PATIENCE_SECONDS, lambda: self._seen)
        yield

    def _by_sensor(self, step: Step) -> Steps:
        yield from self._have_done(LayCard(step.what))
        seen = self._seen.pop(0) if self._seen else None
        if not isinstance(seen, CardSeen):
            self.tally["cards missed"] += 1
            self.screen.take(self.table.point(Scan(step.what)))
        elif seen.name:
            self.tally["cards named" if seen.name == step.what else "WRONG: cards named wrongly"] += 1
        else:
            self.tally["cards asked about"] += 1
            yield from self._by_touch(Step("pick", step.what))

    def _throw(self) -> Steps:
        prompt, seq = self.table.prompt, self.table.seq
        assert isinstance(prompt, RollPrompt)
        die = prompt.pool.die
        faces = [self.chance.choice(die.sides) for _ in range(prompt.pool.size)]
        if len(die.sides) != 6:
            self.tally["rolls of other dice, by touch"] += 1
            yield from self._enter(Roll(die, tuple(faces)))
            return
        yield from self._have_done(ThrowDice("fudge" if die == FUDGE else "d6", faces))
        seen = self._seen.pop(0) if self._seen else None
        read = Counter(each.face for each in seen.thrown if each.face is not None) if isinstance(seen, DiceSeen) else {}
        self.tally["WRONG: dice misread"] += (Counter(read) - Counter(faces)).total()
        self.tally["rolls read whole" if self.table.seq != seq else "rolls finished by touch"] += 1
        if self.table.seq == seq:
            yield from self._enter(Roll(die, tuple((Counter(faces) - Counter(self.table.draft.faces)).elements())))


def _at_most(seconds: float, condition: Callable[[], object]) -> Steps:
    end = time.monotonic() + seconds
    while not condition() and time.monotonic() < end:
        yield


def play(app: TablesideApp, titles: list[str], conceded_after: int | None) -> Steps:
    player = Newcomer(app)
    yield from pause(1)
    if conceded_after is None:
        yield from player.learn(titles[0])
    yield from switch_on(app, 0)
    for title in titles:
        yield from player.press(title)
        yield from player.press("Start")
        yield from pause(1)
        while player.table.prompt and (conceded_after is None or player.table.seq < conceded_after):
            yield from player.answer()
        player.tally["inputs"] = player.table.seq
        yield from print_and_leave(player)
        report(+player.tally)
        player.tally.clear()
