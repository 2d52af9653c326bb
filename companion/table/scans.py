"""What a tapped tag or a card in the camera's sight means: a card that is shown, or one that waits for its name."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from companion.cards.games import title_of
from companion.cards.library import Library
from companion.cards.tagging import CHANGING_UID
from companion.engine.errors import Problem
from companion.engine.pointing import Scan
from companion.engine.prompts import CardPrompt
from drivers.observations import CardSeen, TagTapped

from .lines import Lines
from .taught import Taught, digest
from .updates import Update

_SEEN, _IN_QUESTION = "seen ", "card in question"
_TWICE = "That was the very same card again. If it was a slip, undo it."
_PASSED_OVER = "The card before it was passed over"


class Question(Struct, frozen=True):
    """What is asked about a tag or a card that is not known."""

    text: str = "Which card has this new tag?"
    likely: tuple[str, ...] = ()
    picture: bytes = b""
    """A JPEG of the card, if the camera saw it."""
    is_played: bool = True
    """Whether it is shown once it has a name, as against merely lying somewhere."""


class Scans:
    def __init__(self, lines: Lines, library: Library) -> None:
        self._lines, self._drafts, self._session, self._library = lines, lines.drafts, lines.session, library
        self._answered: Callable[[str], list[Update]] | None = None
        self._named: tuple[str, range] | None = None
        """The last tag that was named in this game, and the entries that may have come of that."""
        self._shown: tuple[str, int] = "", 0
        """The last tag that answered a question for a card, and the entry that it made."""

    @property
    def is_asking(self) -> bool:
        return bool(self._drafts.now.unknown_tag)

    def question(self) -> Question | None:
        if not (uid := self._drafts.now.unknown_tag).startswith(_SEEN):
            return Question() if uid else None
        kept = self._library.store.profiles.find(_IN_QUESTION, Question)
        # Another game may have asked about a card since.
        return kept if uid == _SEEN + digest(kept.picture) else Question("Which card was that?", is_played=False)

    def see(self, seen: CardSeen) -> list[Update]:
        if self._session.match.prompt is None:
            return []
        if not seen.name:
            return self.ask(seen)
        was_asking = self._is_asking_about_a_play()
        if not (updates := self._show_card(seen.name)):
            return [Update(notice=f"{seen.name} is no card of this game.")]
        notice = f"{_PASSED_OVER}, since it had no name. Lay it again to play it." if was_asking else ""
        return [*updates[:-1], replace(updates[-1], notice=updates[-1].notice or notice)]

    def _is_asking_about_a_play(self) -> bool:
        question = self.question() if self._drafts.now.unknown_tag.startswith(_SEEN) else None
        return question is not None and question.is_played

    def ask(
        self, seen: CardSeen, where: str = "", answered: Callable[[str], list[Update]] | None = None
    ) -> list[Update]:
        """With `answered`, the name goes there and is not played."""
        likely = tuple(filter(None, map(self.in_this_game, seen.likely)))
        text = f"Which card lies on {where}?" if where else "Which card is this?"
        text += f" {_PASSED_OVER}." if self._is_asking_about_a_play() else ""
        self._library.store.profiles.keep(_IN_QUESTION, Question(text, likely, seen.picture, answered is None))
        self._answered = answered
        return self._ask_about(_SEEN + digest(seen.picture))

    def in_this_game(self, name: str) -> str | None:
        """A card may have been renamed since the game began."""
        names = [name, *self._library.store.cards.former_names(self._library.game.id, name)]
        card = next(filter(None, map(self._session.match.play.cards.get, names)), None)
        return card.name if card else None

    def tap(self, tag: TagTapped) -> list[Update]:
        if tag.changes_each_time:
            return [Update(notice=CHANGING_UID)]
        players, prompt = self._session.setup.players, self._session.match.prompt
        if isinstance(prompt, CardPrompt) and tag.seat and tag.seat != prompt.seat and tag.seat <= len(players):
            owner, asked = players[tag.seat - 1], players[prompt.seat - 1]
            return [Update(notice=f"That is {owner}'s reader. It is {asked}'s card.")]
        before = self._session.last.seq
        updates = self._show(tag.uid)
        if isinstance(prompt, CardPrompt) and self._session.last.seq > before:
            if self._shown == (tag.uid, before) and updates:
                updates[-1] = replace(updates[-1], notice=updates[-1].notice or _TWICE)
            self._shown = tag.uid, self._session.last.seq
        return updates

    def name(self, card: str | None) -> list[Update]:
        """None passes the question up. An empty name says that the camera is never to ask about that again."""
        uid, question = self._drafts.now.unknown_tag, self.question()
        if question is None:
            raise Problem("No tag is waiting for a name.")
        if card is None:
            return self._ask_about("")
        if uid.startswith(_SEEN):
            return self._name_by_sight(card and self._session.match.play.cards.find(card).name, question)
        self._library.store.tags.link(uid, self._library.game.id, self._session.match.play.cards.find(card).name)
        self._named, before = None, self._session.last.seq
        updates = self._show(uid)
        # The card may only be held as yet, and be played with the next touch.
        self._named = uid, range(before + 1, max(self._session.last.seq, before + 1) + 1)
        return updates

    def _is_misnamed(self, uid: str) -> bool:
        """Whether the move that a new tag was named for has just been undone."""
        last = self._session.last
        return bool(self._named and uid == self._named[0] and last.kind == "undo" and last.parent in self._named[1])

    def _name_by_sight(self, name: str, question: Question) -> list[Update]:
        # A picture that could be of two cards would teach the camera to take the one for the other.
        if question.picture and not (name in question.likely and len(question.likely) > 1):
            Taught(self._library.store, self._library.game.id).keep(name, question.picture)
        updates = self._ask_about("")
        if name and question.is_played:
            return self._lines.point(Scan(name))
        return self._answered(name) if name and self._answered else updates

    def _show(self, uid: str) -> list[Update]:
        link = self._library.store.tags.find(uid)
        if link and link.game != self._library.game.id:
            return [Update(notice=f"That tag is on {link.card}, a card of {title_of(link.game)}.")]
        if link and not self._is_misnamed(uid) and (updates := self._show_card(link.card, link.copy)):
            return updates
        if self._drafts.now.unknown_tag not in ("", uid) and not self._drafts.now.unknown_tag.startswith(_SEEN):
            return [Update(notice="Name the last new tag first, and then tap this one again.")]
        return self._ask_about(uid)

    def _show_card(self, name: str, copy: int | None = None) -> list[Update]:
        """Nothing, if there is no such card."""
        found, updates = self.in_this_game(name), []
        if found is None and (card := self._library.find(name)):
            found, updates = card.name, [self._lines.submit(self._library.game.schema.line(card))]
        if found is None:
            return []
        self._ask_about("")
        return updates + self._lines.point(Scan(found, copy))

    def _ask_about(self, uid: str) -> list[Update]:
        return self._drafts.keep(replace(self._drafts.now, unknown_tag=uid))
