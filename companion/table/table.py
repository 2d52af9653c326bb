"""One running game. Lines, touches, scans and throws go in; updates come out, each already on disk."""

import logging
import random
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.cards.games import find_game, title_of
from companion.cards.library import Library
from companion.cards.roster import with_roster
from companion.cards.tagging import CHANGING_UID
from companion.engine.boards import Board
from companion.engine.cards import Card, Catalog
from companion.engine.errors import Problem, Refusal, Refused, RuleFault
from companion.engine.game import Game, View
from companion.engine.play import Outcome, Setup
from companion.engine.pointing import Guide, Pointer, Scan
from companion.engine.prompts import CardPrompt, Prompt, Roll, RollPrompt
from companion.engine.session import Session, first_entry
from companion.engine.words import fold
from companion.store import Store
from companion.store.games import StoredGame, as_text, or_default
from drivers.observations import BoardSeen, DieSeen, DieThrown, MatLost, Observation, PixelNearby, Status, TagTapped

from .dice_box import DiceBox
from .drafts import Draft, carried
from .figures import Difference, Figures
from .throws import Asking
from .updates import Update as Update

TABLE_IS_RIGHT, SCREEN_IS_RIGHT = "table is right", "screen is right"

log = logging.getLogger(__name__)


class Table:
    def __init__(self, store: Store, stored: StoredGame) -> None:
        self.store, self.id, self._seed = store, stored.id, stored.seed
        self.game: Game[Any] = find_game(stored.setup.game)
        self.library = Library(store, self.game)
        self._journal = store.games.journal(stored.id)
        self.session = Session(self.game, stored.setup, Catalog(store.games.cards(stored.id)), self._journal)
        self.draft = carried(or_default(self._journal.draft(), Draft(self.seq)), self.session)
        self.on_updates: Callable[[list[Update]], None] | None = None
        self._asking = Asking()
        self._flat: set[str] = set()
        layout = self.game.layout
        self._figures = Figures(self.session, layout, self._journal, self._submit) if layout else None

    @classmethod
    def start(cls, store: Store, setup: Setup, cards: Sequence[Card], seed: int | None = None) -> "Table":
        setup = with_roster(store, setup, cards)
        start = first_entry(find_game(setup.game), setup, Catalog(cards))
        return cls(store, store.games.create(setup, cards, seed, start))

    @property
    def draft(self) -> Draft:
        return self._draft

    @draft.setter
    def draft(self, draft: Draft) -> None:
        self._draft = draft
        if isinstance(prompt := self.prompt, RollPrompt):
            prompt.thrown = draft.faces

    @property
    def seq(self) -> int:
        """The number of the open prompt. An input that carries an older one is ignored."""
        return self.session.last.seq

    @property
    def prompt(self) -> Prompt[Any] | None:
        return self.session.match.prompt

    @property
    def outcome(self) -> Outcome | None:
        return self.session.match.outcome

    @property
    def cards(self) -> Catalog:
        return self.session.match.play.cards

    def view(self) -> View:
        return self.session.match.view()

    def guide(self) -> Guide:
        guide = self.session.match.guide(self.draft.held)
        if self._figures is None:
            return guide
        ways = {} if self.draft.held else self._figures.ways_on()
        return replace(guide, astray=self._figures.astray(), marks=ways or guide.marks)

    def board(self) -> Board | None:
        return self.game.layout.board(self.session.match.play) if self.game.layout else None

    def rings(self) -> dict[str, int | None]:
        """For each cell on which the game has a figure, the ring that it is known to stand on."""
        return self._figures.rings() if self._figures else {}

    def differences(self) -> list[Difference]:
        """Where the camera sees the figures otherwise than the game has them."""
        return self._figures.differences() if self._figures else []

    def opening(self) -> Update:
        entry = self.session.rewound or (self.session.last if self.seq == 0 else None)
        return Update(entry.events if entry else ())

    def submit(self, line: str, seq: int | None = None) -> list[Update]:
        if (repair := fold(line.partition("#")[0])) in (TABLE_IS_RIGHT, SCREEN_IS_RIGHT):
            return self._guarded(seq, lambda: self._repair(repair))
        return self._guarded(seq, lambda: [self._submit(line)])

    def point(self, pointer: Pointer, seq: int | None = None) -> list[Update]:
        return self._guarded(seq, lambda: self._point(pointer))

    def add_face(self, face: int, seq: int | None = None) -> list[Update]:
        return self._guarded(seq, lambda: self._add_face(face))

    def clear_draft(self) -> list[Update]:
        return self._guarded(None, lambda: self._keep(Draft(self.seq)))

    def name_tag(self, card: str | None) -> list[Update]:
        """Answers which card the unknown tag is. None passes the question up."""
        return self._guarded(None, lambda: self._name_tag(card))

    def deal(self, seq: int | None = None) -> list[Update]:
        """Shows cards at random for as long as this seat is asked for them: for playing with no real cards."""
        first, updates = self.prompt, []
        if seq in (None, self.seq) and first:
            while isinstance(prompt := self.prompt, CardPrompt) and (prompt.seat, prompt.key) == (
                first.seat,
                first.key,
            ):
                updates += self.submit(str(prompt.sample(self._chance())))
                if updates[-1].refusal:
                    break
        return updates

    def observe(self, observation: Observation) -> list[Update]:
        if isinstance(observation, TagTapped):
            return self._guarded(None, lambda: self._scan(observation))
        if isinstance(observation, DieThrown):
            return self._guarded(None, lambda: self._throw(observation))
        if isinstance(observation, DieSeen | PixelNearby):
            return self._battery_warning(observation) if isinstance(observation, DieSeen) else []
        if isinstance(observation, BoardSeen):
            return self._guarded(None, lambda: self._see(observation))
        is_camera_gone = isinstance(observation, Status) and (observation.device, observation.state) == (
            "camera",
            "missing",
        )
        if self._figures and (is_camera_gone or isinstance(observation, MatLost)):
            self._figures.is_watched = False
        return [Update(notice=observation.message)]

    def _guarded(self, seq: int | None, act: Callable[[], list[Update]]) -> list[Update]:
        if seq not in (None, self.seq):
            return []
        try:
            updates = act()
        except Problem as problem:
            return [Update(refusal=Refusal(None, str(problem)))]
        try:
            if self._figures and not (updates and updates[-1].refusal):
                updates += self._figures.follow(self.draft.held)
            if self.on_updates:
                self.on_updates(updates)
        except Problem as problem:
            # The input itself has been played, and must not be told as refused.
            updates.append(Update(notice=str(problem)))
        return updates

    def _battery_warning(self, seen: DieSeen) -> list[Update]:
        if not seen.is_flat or seen.die in self._flat:
            return []
        self._flat.add(seen.die)
        return [Update(notice=f"The battery of the die that was just moved is nearly flat, at {seen.battery}.")]

    def _see(self, report: BoardSeen) -> list[Update]:
        board = self.board()
        if self._figures is None or board is None or report.board != board.title:
            return []
        updates, held = self._figures.see(report, self.draft.held)
        if held != self.draft.held:
            self._keep(replace(self.draft, held=held))
        return updates

    def _repair(self, repair: str) -> list[Update]:
        if self._figures is None or not self.differences():
            raise Problem("The camera sees no difference between the table and the screen.")
        if repair == SCREEN_IS_RIGHT:
            return self._figures.take_the_screen()
        return self._figures.take_the_table(self.draft.held)

    def _submit(self, line: str) -> Update:
        before, was_rolling = self.view(), isinstance(self.prompt, RollPrompt)
        try:
            entry = self.session.submit(line, self._chance())
        except Refused as error:
            if isinstance(error, RuleFault):
                log.exception("A rule failed on %r in game %d", line, self.id)
            return Update(refusal=error.refusal)
        self.draft = carried(self.draft, self.session)
        if not (was_rolling and entry.kind == "adjustment"):
            self._asking.begin()
        if entry.kind in ("undo", "redo", "rewind"):
            if self._figures:
                self._figures.step_back()
            return Update(entry.events, put_back=tuple(self.game.put_back(before, self.view())))
        if entry.line.startswith("card "):
            return Update(entry.events, notice=self._remember(entry.events[0].data["card"]))
        return Update(entry.events)

    def _remember(self, name: str) -> str:
        """Keeps a card that was made in mid-game for later games. Returns what went wrong, if anything did."""
        try:
            if self.library.find(name) is None:
                self.library.save(self.cards.find(name))
        except Problem as problem:
            return f"{name} is in this game, but could not be kept for later ones. {problem}"
        return ""

    def _chance(self) -> random.Random:
        # Seeded by position, so that a resumed game rolls as it would have without the break.
        return random.Random(None if self._seed is None else f"{self._seed}/{self.seq}")

    def _keep(self, draft: Draft, notice: str = "") -> list[Update]:
        if draft != self.draft:
            self._journal.keep_draft(as_text(draft))
            self.draft = draft
        return [Update(notice=notice)]

    def _point(self, pointer: Pointer) -> list[Update]:
        if self.prompt is None:
            return [Update(notice="The game is over.")]
        gesture = self.session.match.point(self.draft.held, pointer)
        if not gesture.lines:
            return self._keep(replace(self.draft, held=gesture.held), gesture.remark)
        updates: list[Update] = []
        for line in gesture.lines:
            updates.append(self._submit(line))
            if updates[-1].refusal:
                break
        return updates

    def _scan(self, tag: TagTapped) -> list[Update]:
        if tag.changes_each_time:
            return [Update(notice=CHANGING_UID)]
        players, prompt = self.session.setup.players, self.prompt
        if isinstance(prompt, CardPrompt) and tag.seat and tag.seat != prompt.seat and tag.seat <= len(players):
            return [
                Update(notice=f"That is {players[tag.seat - 1]}'s reader. It is {players[prompt.seat - 1]}'s card.")
            ]
        return self._show_tag(tag.uid)

    def _show_tag(self, uid: str) -> list[Update]:
        link = self.store.tags.find(uid)
        if link and link.game != self.game.id:
            return [Update(notice=f"That tag is on {link.card}, a card of {title_of(link.game)}.")]
        names = [link.card, *self.store.cards.former_names(link.game, link.card)] if link else []
        card, updates = next(filter(None, map(self.cards.get, names)), None), []
        if link and card is None and (card := self.library.find(link.card)):
            updates.append(self._submit(self.game.schema.line(card)))
        if link is None or card is None:
            if self.draft.unknown_tag not in ("", uid):
                return [Update(notice="Name the last new tag first, and then tap this one again.")]
            return self._keep(replace(self.draft, unknown_tag=uid))
        self._keep(replace(self.draft, unknown_tag=""))
        return updates + self._point(Scan(card.name, link.copy))

    def _name_tag(self, name: str | None) -> list[Update]:
        uid = self.draft.unknown_tag
        if not uid:
            raise Problem("No tag is waiting for a name.")
        if name is None:
            return self._keep(replace(self.draft, unknown_tag=""))
        self.store.tags.link(uid, self.game.id, self.cards.find(name).name)
        return self._show_tag(uid)

    def _throw(self, throw: DieThrown) -> list[Update]:
        prompt = self.prompt
        if not isinstance(prompt, RollPrompt):
            return [Update(notice="No roll is being asked for, so that throw does not count.")]
        box, seq = DiceBox(self.store), self.seq
        landing = box.landing(throw)
        if isinstance(face := self._asking.objection(throw) or landing.face_for(prompt.pool.die), str):
            return [Update(notice=face)]
        box.count(throw.die, landing)
        updates = self._add_face(face)
        if self.seq != seq:
            self._asking.begin(after=throw)
        return updates

    def _add_face(self, face: int) -> list[Update]:
        prompt, faces = self.prompt, (*self.draft.faces, face)
        if not isinstance(prompt, RollPrompt):
            return []
        if len(faces) < prompt.pool.size:
            return self._keep(replace(self.draft, faces=faces))
        return [self._submit(str(Roll(prompt.pool.die, faces)))]
