"""The terminal and the window, each playing as fast as it can, and telling what it has shown."""

import json
import random
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from benchmarks.rig.launch import AppFailed, environment, the_app
from benchmarks.rig.probe import Steps, hurry, report
from companion.engine.game import Game
from companion.store import Store
from companion.store.games import as_text

if TYPE_CHECKING:
    from companion.ui.app import TablesideApp

_STEPS_BACK = {"undo": 0.08, "redo": 0.04}


class Shown(NamedTuple):
    game: int
    seq: int
    view: object
    """As it is after a trip through JSON."""
    is_over: bool


class Terminal:
    def __init__(self, game: Game[Any], is_new: bool, seed: int) -> None:
        rules = [f"--rule={name}={value}" for name, value in game.simulation_rules.items()]
        command = [
            str(Path(sys.executable).with_name("tableside")),
            *(["play", game.id, *rules] if is_new else ["resume"]),
        ]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen([*command, "--json"], stdin=pipe, stdout=pipe, bufsize=0, env=environment())
        self._chance, self._shown = random.Random(seed), list[Shown]()
        self._said = self._objects()
        self._player: threading.Thread | None = None

    def _objects(self) -> Iterator[Any]:
        assert self._process.stdout
        with open(self._process.stdout.fileno(), "rb", closefd=False) as lines:
            yield from (json.loads(line) for line in lines if line.endswith(b"\n"))

    def first(self) -> Shown:
        if (said := next(self._said, None)) is None:
            raise AppFailed(f"It ended with status {self._process.wait()}.")
        with closing(Store()) as store:
            game = store.games.find(None).id
            self._shown.append(Shown(game, store.games.journal(game).last().seq, said["view"], not said["prompt"]))
        self._player = threading.Thread(target=self._play, args=(said,))
        self._player.start()
        return self._shown[0]

    def _play(self, said: Any) -> None:
        assert self._process.stdin
        while said and said["prompt"]:
            lines, weights = [self._chance.choice(said["prompt"]["options"]), *_STEPS_BACK], [1, *_STEPS_BACK.values()]
            with suppress(BrokenPipeError):
                self._process.stdin.write(f"{self._chance.choices(lines, weights)[0]}\n".encode())
            if (said := next(self._said, None)) and not said["refusal"]:
                game, seq, *_ = self._shown[-1]
                self._shown.append(Shown(game, seq + 1, said["view"], not said["prompt"]))

    def kill(self) -> list[Shown]:
        with self._process:
            self._process.kill()
            if self._player:
                self._player.join()
        return self._shown


class Window:
    def __init__(self, game: Game[Any], is_new: bool, seed: int) -> None:
        self._app = the_app("survival.victims:touch_on", game.id, is_new, seed)
        self._shown: list[Shown] = []

    def first(self) -> Shown:
        self._shown.append(self._app.report())
        return self._shown[0]

    def kill(self) -> list[Shown]:
        with self._app:
            return self._shown + self._app.kill()


def touch_on(app: "TablesideApp", game_id: str, is_new: bool, seed: int) -> Steps:
    from kivy.core.window import Window

    from benchmarks.rig.games import new_table
    from benchmarks.rig.player import Player
    from companion.cards.games import find_game

    hurry()
    player, told = Player(app, random.Random(seed)), set[int]()
    if is_new or app.screen.table is None:
        player.sit_at(new_table(app.store, find_game(game_id)))
    table = player.table

    def tell(_: object = None) -> None:
        """Just before the frame reaches the glass."""
        if table.seq not in told:
            told.add(table.seq)
            report(Shown(table.id, table.seq, json.loads(as_text(table.view())), not table.prompt))

    tell()
    Window.bind(on_flip=tell)
    while table.prompt:
        yield from player.act()
