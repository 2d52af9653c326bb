"""One running game. Lines, touches, scans and throws go in; updates come out, each already on disk."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.cards.roster import with_roster
from companion.engine.boards import Board
from companion.engine.cards import Card, Catalog
from companion.engine.errors import Problem, Refusal
from companion.engine.game import Game, View
from companion.engine.journal import Entry
from companion.engine.play import Outcome, Setup
from companion.engine.pointing import Guide, Pointer
from companion.engine.prompts import CardPrompt, Prompt, Roll
from companion.engine.session import Session, first_entry
from companion.engine.words import fold
from companion.store import Store
from companion.store.games import StoredGame
from drivers.observations import (
    BoardSeen,
    CardSeen,
    CardsLaid,
    DiceSeen,
    DieSeen,
    DieThrown,
    MatLost,
    Noise,
    Observation,
    PixelNearby,
    Status,
    TagTapped,
)

from . import camera
from .camera import SCREEN_IS_RIGHT as SCREEN_IS_RIGHT
from .camera import TABLE_IS_RIGHT as TABLE_IS_RIGHT
from .clock import GameClock
from .computer.asking import guide_with
from .computer.gate import Gate
from .computer.player import ComputerPlayer
from .computer.thought import Thought
from .drafts import Draft, Drafts
from .figures import Difference, Figures
from .formations import Formations
from .inputs import DraftCleared, FaceCorrected, FaceTouched, Given, Input, InputQueue, Line, Pointed, TagNamed
from .learning import learn
from .lines import Lines
from .scans import Question, Scans
from .throws import Throws
from .updates import Update as Update

News = Status | Noise | DieSeen | PixelNearby | MatLost
"""What a device says of itself, which plays nothing."""


class Table:
    def __init__(self, store: Store, stored: StoredGame) -> None:
        self.store, self.id = store, stored.id
        self.game: Game[Any] = find_game(stored.setup.game)
        self.library = Library(store, self.game)
        journal, layout = store.games.journal(stored.id), self.game.layout
        self.session = Session(self.game, stored.setup, Catalog(store.games.cards(stored.id)), journal)
        self._drafts = Drafts(self.session, journal)
        self._lines = Lines(self.session, self._drafts, stored.seed)
        self._scans, self._throws = Scans(self._lines, self.library), Throws(self._lines, store)
        self._figures: Figures | Formations | None = None
        if layout:
            self._figures = Figures(self.session, layout, journal, self._lines.submit)
        elif formation := self.game.formation:
            self._figures = Formations(self.session, formation, journal, self._lines.submit, self._scans)
        self._lines.followers.append(self._follow)
        self.inputs = InputQueue(self._play)
        figures = self._figures if isinstance(self._figures, Figures) else None
        self.computer = ComputerPlayer(store, stored, self._lines, self.inputs, figures)
        self._lines.gate = Gate(self.computer, self._lines)
        self.clock, self._is_new = GameClock(store, stored.id, self.session), self.seq == 0
        self.inputs.listen(lambda *_: self.clock.follow())
        self.on_updates: Callable[[list[Update]], None] | None = None
        """One listener that needs only the updates. Any number can `inputs.listen`."""
        self.inputs.listen(lambda _, updates: self.on_updates(updates) if self.on_updates and updates else None)

    @classmethod
    def start(cls, store: Store, setup: Setup, cards: Sequence[Card], seed: int | None = None) -> "Table":
        setup = with_roster(store, setup, cards)
        start = first_entry(find_game(setup.game), setup, Catalog(cards))
        return cls(store, store.games.create(setup, cards, seed, start))

    @property
    def draft(self) -> Draft:
        return self._drafts.now

    @draft.setter
    def draft(self, draft: Draft) -> None:
        self._drafts.show(draft)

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
        guide = guide_with(self.computer, self.session.match.guide(self.draft.held), self.draft.held)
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
        """For a new game, all that has been set up so far."""
        if self.session.rewound:
            return Update(self.session.rewound.events)
        entries = map(self.session.journal.get, range(self.seq + 1) if self._is_new else ())
        return Update(tuple(event for entry in entries for event in entry.events))

    def submit(self, line: str, seq: int | None = None) -> list[Update]:
        return self.inputs.put(Line(line, seq=seq))

    def point(self, pointer: Pointer, seq: int | None = None) -> list[Update]:
        return self.inputs.put(Pointed(pointer, seq=seq))

    def add_face(self, face: int, seq: int | None = None) -> list[Update]:
        return self.inputs.put(FaceTouched(face, seq=seq))

    def correctable(self) -> Roll | None:
        """The dice of the open roll so far, or those that a camera read for the roll that has just been played."""
        return self._throws.correctable()

    def correct_die(self, index: int, face: int, seq: int | None = None) -> list[Update]:
        return self.inputs.put(FaceCorrected(index, face, seq=seq))

    def clear_draft(self) -> list[Update]:
        return self.inputs.put(DraftCleared())

    def question(self) -> Question | None:
        """While a tag, or a card that the camera has seen, waits for its name."""
        return self._scans.question()

    def name_tag(self, card: str | None) -> list[Update]:
        """Answers the question. None passes it up, and "" says that what the camera saw is no card."""
        return self.inputs.put(TagNamed(card))

    def observe(self, observation: Observation) -> list[Update]:
        return self.inputs.put(observation)

    def deal(self, seq: int | None = None) -> list[Update]:
        """Shows cards at random for as long as this seat is asked for them: for playing with no real cards."""
        if seq not in (None, self.seq) or self.prompt is None:
            return []
        asked, updates = (self.prompt.seat, self.prompt.key), list[Update]()
        while isinstance(prompt := self.prompt, CardPrompt) and (prompt.seat, prompt.key) == asked:
            dealt = self.submit(str(prompt.deal(self._lines.chance())), self.seq)
            updates += dealt
            if not dealt or dealt[-1].refusal:
                break
        return updates

    def _play(self, given: Input) -> list[Update]:
        if isinstance(given, News):
            return self._news(given)
        if isinstance(given, Given) and given.seq not in (None, self.seq):
            return []
        try:
            updates = self._carry_out(given)
        except Problem as problem:
            return [Update(refusal=Refusal(None, str(problem)))]
        try:
            if self._figures and not (updates and updates[-1].refusal):
                updates += self._figures.follow(self.draft.held)
        except Problem as problem:
            # The input itself has been played, and must not be told as refused.
            updates.append(Update(notice=str(problem)))
        return updates

    def _carry_out(self, given: Input) -> list[Update]:
        match given:
            case Line(text) if (repair := fold(text.partition("#")[0])) in (TABLE_IS_RIGHT, SCREEN_IS_RIGHT):
                return camera.repair(self._figures, self._drafts, repair)
            case Line(text):
                return [self._lines.submit(text)]
            case Thought():
                return self.computer.take(given)
            case Pointed(pointer):
                return self._lines.point(pointer)
            case DraftCleared():
                return self._drafts.keep(Draft(self.seq))
            case FaceTouched(face):
                return self._throws.add_face(face)
            case FaceCorrected(index, face):
                return self._throws.correct(index, face)
            case DiceSeen():
                return self._throws.see(given)
            case DieThrown():
                return self._throws.throw(given)
            case TagTapped():
                return self._scans.tap(given)
            case TagNamed(card):
                return self._scans.name(card)
            case CardSeen():
                return self._scans.see(given)
            case CardsLaid() if isinstance(self._figures, Formations):
                return self._figures.see(given, self.draft.held)
            case BoardSeen() if isinstance(self._figures, Figures) and (board := self.board()):
                return camera.see(self._figures, self._drafts, given) if given.board == board.title else []
        return []

    def _news(self, news: News) -> list[Update]:
        if isinstance(news, DieSeen | PixelNearby):
            return self._throws.battery_warning(news) if isinstance(news, DieSeen) else []
        is_camera_gone = isinstance(news, Status) and (news.device, news.state) == ("camera", "missing")
        if self._figures and (is_camera_gone or isinstance(news, MatLost)):
            self._figures.is_watched = False
        return [Update(notice=news.message)]

    def _follow(self, entry: Entry, _: Prompt[Any] | None) -> str:
        if self._figures and entry.goes_back:
            self._figures.step_back()
        return learn(self.library, self.session, entry)
