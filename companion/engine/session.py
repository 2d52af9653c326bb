"""A match with a past: every input is applied, then journalled, and only then reported."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from .cards import Catalog
from .chance import Chance
from .errors import Misdeclared, Refusal, Refused, RuleFault, Unreadable
from .events import Event, Record, Redone, Rewound, Undone
from .game import Game
from .journal import Entry, Journal, Kind, lineage
from .match import Match
from .notation import keyword, split, split_speaker
from .play import S, Setup
from .replay import Kept, replay, with_defaults

CHECKPOINT_EVERY = 50
_STATES_KEPT = 20
"""For undo. With printed card text, replaying from the last checkpoint takes longer than a frame."""

COMMANDS = (
    ("roll", "let the built-in roller throw the dice that are asked for"),
    ("undo, redo", "take back the last input, or play it again"),
    ("allow", "carry out the line that was just refused; the log says so"),
    ("card NAME FIELD VALUE …", "add a card to this game"),
    ("concede [SEAT]", "give up; the player being asked, unless a seat is named"),
    ("draw", "agree on a draw"),
    ("p2: LINE", "say whose line it is; it is refused if that seat is not being asked"),
    ("help [RULE]", "this list, or the text of a rule"),
)


def first_entry(game: Game[Any], setup: Setup, cards: Catalog) -> Entry:
    match = Match(game, setup, cards)
    return _no_input(0, "start", digest=match.digest(), events=_records(match.opening))


def _no_input(seq: int, kind: Kind, *, digest: str, events: tuple[Record, ...]) -> Entry:
    return Entry(seq, kind, 0, 0, 0, "", "", "", reveals=False, digest=digest, events=events, winners=None)


def _records(events: Sequence[Event]) -> tuple[Record, ...]:
    return tuple(event.record() for event in events)


class Session(Generic[S]):
    def __init__(self, game: Game[S], setup: Setup, cards: Catalog, journal: Journal) -> None:
        self.setup = with_defaults(game, setup)
        self.game, self.cards, self.journal = game, cards, journal
        self.last = journal.last()
        self.match: Match[S]
        self._since_checkpoint = 0
        self._kept: dict[int, Kept] = {}
        self._speaker: int | None = None
        """The seat that stands before the line that is being played."""
        self.refused: str | None = None
        """The line that `allow` would carry out."""
        self.rewound: Entry | None = None
        """Set if today's rules could not replay the game to where it stood."""
        head, diverged = self._restore(self.last.head)
        if diverged:
            self.rewound = self._append("rewind", head, 0, [Rewound(diverged.label)])

    @property
    def undo_label(self) -> str | None:
        return self.journal.get(self.last.head).label if self.last.head else None

    @property
    def redo_label(self) -> str | None:
        return self.journal.get(self.last.redo).label if self.last.redo else None

    def submit(self, line: str, chance: Chance | None = None) -> Entry:
        """Play one line and return its entry, or raise `Refused` with nothing changed."""
        commands: dict[str, Callable[[], Entry]] = {
            "undo": self._undo,
            "redo": self._redo,
            "allow": self._allow,
        }
        self._speaker, rest = split_speaker(line, self.setup.players)
        words = split(rest)
        command = commands.get(keyword(words[0])) if words else None
        if command and words[1:]:
            raise Unreadable(f"Type {words[0]} by itself.")
        entry = command() if command else self._play(line, chance, waive=False)
        self.refused = None
        return entry

    def recent(self, wanted: int) -> list[Record]:
        """The last events that are in effect, oldest first."""
        records: list[Record] = []
        for entry in lineage(self.journal, self.last.head):
            records[:0] = entry.events
            if len(records) >= wanted:
                break
        return records[-wanted:]

    def trial(self) -> Match[S]:
        """A copy of the match to try lines out on, even in the middle of a step."""
        return self.match.copy()

    def _play(self, line: str, chance: Chance | None, *, waive: bool) -> Entry:
        prompt, trail = self.match.prompt, self.match.trail
        try:
            applied = self.match.apply(line, waive, chance)
            due = self.match.outcome is not None or self._since_checkpoint + 1 >= CHECKPOINT_EVERY
            snapshot = self.match.snapshot() if due and self.match.between_steps else None
            records = self._with_standings(self._signed(applied.events))
        except Refused as error:
            self.refused = line if error.refusal.waivable else None
            raise
        except Exception as error:
            self.match = self.match.copy(trail)
            cause = error if isinstance(error, Misdeclared) else type(error).__name__
            message = f"Tableside could not work that out ({cause}), so nothing has changed."
            raise RuleFault(Refusal(None, message)) from error
        seq = self.last.seq + 1
        entry = Entry(
            seq=seq,
            kind=applied.kind,
            head=seq,
            parent=self.last.head,
            redo=0,
            line=applied.line,
            label=applied.label,
            prompt=prompt.key if prompt else "",
            reveals=applied.reveals,
            digest=self.match.digest(),
            events=records,
            winners=self._winners(),
            snapshot=snapshot,
        )
        try:
            self._commit(entry)
        except Exception:
            # What is not on disk must never be shown. The disk that has just failed is not asked for the way back.
            self.match = self.match.copy(trail)
            raise
        self._since_checkpoint = 0 if snapshot else self._since_checkpoint + 1
        self._keep(seq)
        return entry

    def _keep(self, seq: int) -> None:
        if self.match.between_steps:
            self._kept[seq] = Kept(self.match.snapshot(), self._since_checkpoint)
        if len(self._kept) > _STATES_KEPT:
            del self._kept[next(iter(self._kept))]

    def _signed(self, events: Sequence[Event]) -> tuple[Record, ...]:
        """A waiver, an undo or an edit says who made it, if its line does."""
        if self._speaker is None:
            return _records(events)
        by = f" (by {self.setup.players[self._speaker - 1]}, p{self._speaker})"
        return tuple(
            replace(each, text=each.text + by, data=each.data | {"by": self._speaker})
            if each.tone == "correction"
            else each
            for each in _records(events)
        )

    def _with_standings(self, records: tuple[Record, ...]) -> tuple[Record, ...]:
        """Each turn's heading, and the result, keep who was ahead, for the log's chart."""
        turning = [each.tone in ("heading", "result") for each in records]
        if not (portrait := any(turning) and self.game.portrait(self.match.short_view())):
            return records
        marked = zip(records, turning, strict=True)
        return tuple(replace(each, standings=portrait.standings) if is_turn else each for each, is_turn in marked)

    def _allow(self) -> Entry:
        if self.refused is None:
            raise Unreadable("There is no refusal that can be waived.")
        return self._play(self.refused, None, waive=True)

    def _undo(self) -> Entry:
        if not self.last.head:
            raise Unreadable("There is nothing to undo.")
        undone = self.journal.get(self.last.head)
        return self._move("undo", undone.parent, self.last.seq + 1, Undone(undone.label), undone.label)

    def _redo(self) -> Entry:
        if not self.last.redo:
            raise Unreadable("There is nothing to redo.")
        undo = self.journal.get(self.last.redo)
        return self._move("redo", undo.parent, self.journal.get(undo.seq - 1).redo, Redone(undo.label), undo.label)

    def _move(self, kind: Kind, target: int, redo: int, event: Event, label: str) -> Entry:
        before = self.match, self._since_checkpoint
        try:
            head, diverged = self._restore(target)
            if diverged:
                return self._append("rewind", head, 0, [Rewound(diverged.label)])
            return self._append(kind, head, redo, [event], label)
        except Exception:
            self.match, self._since_checkpoint = before
            raise

    def _append(self, kind: Kind, head: int, redo: int, events: list[Event], label: str = "") -> Entry:
        entry = replace(
            _no_input(self.last.seq + 1, kind, digest=self.match.digest(), events=self._signed(events)),
            head=head,
            parent=self.last.head,
            redo=redo,
            line=kind,
            label=label,
            winners=self._winners(),
        )
        self._commit(entry)
        return entry

    def _winners(self) -> tuple[int, ...] | None:
        return self.match.outcome.winners if self.match.outcome else None

    def _commit(self, entry: Entry) -> None:
        self.journal.append(entry)
        self.last = entry

    def _restore(self, head: int) -> tuple[int, Entry | None]:
        """Returns the head reached, and the entry that disagreed, if any."""
        match, replayed, diverged = replay(self.game, self.setup, self.cards, self.journal, head, self._kept)
        if diverged:
            return self._restore(diverged.parent)[0], diverged
        self.match, self._since_checkpoint = match, replayed
        self._keep(head)
        return head, None
