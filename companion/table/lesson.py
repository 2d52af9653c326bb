"""A lesson in progress: a real game in a store of its own, which takes only the move that the script asks for."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.dice import Faces
from companion.engine.errors import Problem, Unreadable
from companion.engine.game import Game
from companion.engine.lessons import PLAYERS, Step, Throw
from companion.engine.pointing import Guide, Pointer, Shortcut, Touch
from companion.engine.prompts import RollPrompt
from companion.engine.session import first_entry
from companion.store import Store
from drivers.observations import Observation

from .table import Table
from .updates import Update


class LessonTable(Table):
    """It must be closed, which deletes its store."""

    def __init__(self, game: Game[Any]) -> None:
        if game.lesson is None:
            raise Problem(f"{game.title} has no lesson.")
        self.steps, self.number = game.lesson.steps, 0
        self.misses = 0
        """How many inputs have been turned back at this step."""
        setup, cards = game.set_up(PLAYERS), starter_cards(game)
        with ExitStack() as opening:
            folder = opening.enter_context(TemporaryDirectory(prefix="tableside-lesson-"))
            store = opening.enter_context(closing(Store(Path(folder))))
            super().__init__(store, store.games.create(setup, cards, 0, first_entry(game, setup, Catalog(cards))))
            self._play_script(game.lesson.opening)
            self.close = opening.pop_all().close

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def is_at_end(self) -> bool:
        return self.number == len(self.steps) - 1

    def read_on(self) -> list[Update]:
        """Leaves a step that is only read."""
        return self._only_if(self.step.move is None and not self.is_at_end, lambda: [Update()])

    def guide(self) -> Guide:
        """The game's own, with the spot to touch lit even where the game would not light it."""
        guide, move = super().guide(), self.step.move
        if isinstance(move, Touch) and not self.step.refused_by:
            return replace(guide, marks={move.spot: ""} | guide.marks)
        return guide

    def point(self, pointer: Pointer, seq: int | None = None) -> list[Update]:
        move = self.step.move
        wanted = Touch(move.spot) if isinstance(move, Shortcut) and move.spot else move
        return self._only_if(pointer == wanted, partial(super().point, pointer), seq)

    def submit(self, line: str, seq: int | None = None) -> list[Update]:
        move = self.step.move
        if isinstance(move, Throw):
            # The built-in roller rolls what the lesson needs.
            line = f"roll {move.faces}" if line == "roll" else line
            return self._only_if(self._rolls_as_wanted(line), partial(super().submit, line), seq)
        is_right = isinstance(move, Shortcut) and not move.spot and line == move.line
        return self._only_if(is_right, partial(super().submit, line), seq)

    def add_face(self, face: int, seq: int | None = None) -> list[Update]:
        if not isinstance(prompt := self.prompt, RollPrompt):
            return []
        return self.submit(f"roll {prompt.pool.die.write([face])}", seq)

    def deal(self, seq: int | None = None) -> list[Update]:
        return self.turn_back()

    def observe(self, observation: Observation) -> list[Update]:
        """Real dice would not fall as the script needs, and the real figures are not set up."""
        return []

    def is_wanted_roll(self, faces: Faces) -> bool:
        throw, prompt = self.step.move, self.prompt
        if not (isinstance(throw, Throw) and isinstance(prompt, RollPrompt)):
            return False
        return prompt.pool.score(faces) == prompt.pool.score(prompt.read_roll(throw.faces.split()).faces)

    def _rolls_as_wanted(self, line: str) -> bool:
        verb, *words = line.split() or [""]
        try:
            prompt = self.prompt
            return (
                verb == "roll" and isinstance(prompt, RollPrompt) and self.is_wanted_roll(prompt.read_roll(words).faces)
            )
        except Unreadable:
            return False

    def _only_if(self, is_right: bool, play: Callable[[], list[Update]], seq: int | None = None) -> list[Update]:
        if seq not in (None, self.seq):
            return []
        if not is_right:
            return self.turn_back()
        updates = play()
        if updates[-1].refusal and not self.step.refused_by:
            return updates
        updates += self._play_script(self.step.then)
        self.number, self.misses = self.number + 1, 0
        return updates

    def turn_back(self) -> list[Update]:
        self.misses += 1
        return [Update()]

    def _play_script(self, lines: str) -> list[Update]:
        updates = []
        # One commit for all of them, as each waits for the disk.
        with self.store.database.transaction():
            for line in filter(None, map(str.strip, lines.split(";"))):
                updates += super().submit(line)
                if refusal := updates[-1].refusal:
                    raise Problem(f"The lesson cannot play “{line}”. {refusal.message}")
        return updates
