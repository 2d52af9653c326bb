"""What a tapped tag means: a card that is shown, or a new tag that waits for its name."""

from msgspec.structs import replace

from companion.cards.games import title_of
from companion.cards.library import Library
from companion.cards.tagging import CHANGING_UID
from companion.engine.errors import Problem
from companion.engine.pointing import Scan
from companion.engine.prompts import CardPrompt
from drivers.observations import TagTapped

from .lines import Lines
from .updates import Update


class Scans:
    def __init__(self, lines: Lines, library: Library) -> None:
        self._lines, self._drafts, self._session, self._library = lines, lines.drafts, lines.session, library

    def tap(self, tag: TagTapped) -> list[Update]:
        if tag.changes_each_time:
            return [Update(notice=CHANGING_UID)]
        players, prompt = self._session.setup.players, self._session.match.prompt
        if isinstance(prompt, CardPrompt) and tag.seat and tag.seat != prompt.seat and tag.seat <= len(players):
            owner, asked = players[tag.seat - 1], players[prompt.seat - 1]
            return [Update(notice=f"That is {owner}'s reader. It is {asked}'s card.")]
        return self._show(tag.uid)

    def name(self, card: str | None) -> list[Update]:
        uid = self._drafts.now.unknown_tag
        if not uid:
            raise Problem("No tag is waiting for a name.")
        if card is None:
            return self._ask_about("")
        self._library.store.tags.link(uid, self._library.game.id, self._session.match.play.cards.find(card).name)
        return self._show(uid)

    def _show(self, uid: str) -> list[Update]:
        store, game = self._library.store, self._library.game
        link = store.tags.find(uid)
        if link and link.game != game.id:
            return [Update(notice=f"That tag is on {link.card}, a card of {title_of(link.game)}.")]
        names = [link.card, *store.cards.former_names(link.game, link.card)] if link else []
        card, updates = next(filter(None, map(self._session.match.play.cards.get, names)), None), []
        if link and card is None and (card := self._library.find(link.card)):
            updates.append(self._lines.submit(game.schema.line(card)))
        if link is None or card is None:
            if self._drafts.now.unknown_tag not in ("", uid):
                return [Update(notice="Name the last new tag first, and then tap this one again.")]
            return self._ask_about(uid)
        self._ask_about("")
        return updates + self._lines.point(Scan(card.name, link.copy))

    def _ask_about(self, uid: str) -> list[Update]:
        return self._drafts.keep(replace(self._drafts.now, unknown_tag=uid))
