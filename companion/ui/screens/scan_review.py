"""Each card that was read, beside its picture. A right one takes one touch."""

from collections.abc import Sequence
from functools import partial

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.engine.words import count
from companion.scanning.decks import decks_of
from companion.scanning.drafts import Draft
from companion.scanning.review import Review

from .. import theme
from ..dialogs import Dialog, choose, inform
from ..parts import Notice, side_by_side
from ..scan_form import DraftForm
from ..scan_views import ReadingBar
from ..theme import GOOD, TARGET
from ..widgets import Action, Column, PushButton, Row, Text, attempt
from .base import Host, Screen
from .decks import DeckBuilder, DecksScreen
from .scan_corners import ScanCornersScreen
from .tagging import TaggingScreen


class ScanReviewScreen(Screen):
    def __init__(self, app: Host, review: Review, add_more: Action) -> None:
        super().__init__(app)
        self.review, self._add_more = review, add_more
        self._decided: list[Draft] = []
        self._timer = Clock.schedule_interval(lambda _: attempt(self._follow), 0.3)

    def leave(self) -> None:
        self._timer.cancel()
        self.review.finish()

    def build(self) -> Widget:
        review = self.review
        self._status, self._drafts = review.status(), review.drafts()
        self._bar = ReadingBar(width=None if theme.is_upright else 190)
        self._bar.show(self._status)
        reading = [self._bar, PushButton("Stop", self._stop, icon="stop", width=100)] if self._status.waiting else []
        actions: list[Widget] = [] if theme.is_upright else list(reading)
        if self._status.problems:
            problems = partial(inform, "What could not be read", *self._status.problems)
            actions.append(PushButton(str(len(self._status.problems)), problems, icon="alert", width=92))
        actions.append(PushButton("More", self._more, icon="dots-vertical", width=TARGET))
        above = [Row(*reading, height=TARGET)] if reading and theme.is_upright else []
        self._shown = self._first_ready(self._drafts)
        body = self._card(self._shown) if self._shown else self._nothing_to_check()
        self._page = self.page(self._title(), *above, body, actions=actions)
        return self._page

    def _title(self) -> str:
        return f"{count(len(self._drafts), 'card')} to check" if self._drafts else "From pictures"

    def _first_ready(self, drafts: Sequence[Draft]) -> Draft | None:
        """None while the first is being read again."""
        return drafts[0] if drafts and not self.review.queue.is_waiting(drafts[0].sightings[0].id) else None

    def _follow(self) -> None:
        """The card in sight stays as it is, unless more of it has been read."""
        status = self.review.status()
        if self.app.screen is not self or status == self._status:
            return
        self._bar.show(status)
        # Building afresh would close a dialog, or take a button from under a finger.
        if len(self._page.parent.children) > 1 or EventLoop.touches:
            return
        heading = next(each for each in self._page.walk() if isinstance(each, Text))
        before, self._status, self._drafts = self._status, status, self.review.drafts()
        has_ended = (bool(status.waiting), status.problems) != (bool(before.waiting), before.problems)
        if has_ended or self._first_ready(self._drafts) != self._shown:
            self.app.redraw()
        else:
            heading.update(text=self._title())

    def _card(self, draft: Draft) -> Widget:
        form = DraftForm(self.review, draft, self.app.redraw)
        right = PushButton("Right", icon="check", primary=True)

        def keep() -> None:
            # The second half of a double touch would keep the next card unseen.
            if not right.last_touch.is_double_tap:
                self._keep(draft)

        right.action = None if draft.missing else keep
        buttons = Row(
            PushButton("Back one", self._back_one if self._decided else None, icon="undo", width=TARGET),
            PushButton("Corners", partial(self._corners, draft), icon="crop-free", width=116),
            PushButton("Pass over", partial(self._pass_over, draft), icon="close", width=126),
            right,
            height=TARGET,
        )
        return side_by_side(form.photo(), Column(form.fields(), form.verdict(), buttons))

    def _nothing_to_check(self) -> Widget:
        if self._status.waiting:
            return Notice("text-recognition", "Reading…", "Each card is shown as soon as it has been read.")
        kept, library = self.review.kept(), self.review.library
        buttons = [PushButton("Back one", self._back_one, icon="undo", width=TARGET)] if self._decided else []
        if not kept:
            buttons.append(PushButton("Add pictures", self._add_more, icon="image-plus", primary=True))
            why = self._status.problems[0] if self._status.problems else ""
            return Column(Notice("image-off", "No card was kept", why), Row(*buttons, height=TARGET))
        if decks := decks_of(library, kept):
            label = f"Make {len(decks)} decks" if decks[1:] else "Make a deck"
            buttons.append(PushButton(label, partial(self._make_decks, kept), icon="cards", primary=True))
        buttons.append(PushButton("Tag them", partial(self._tag, kept), icon="nfc"))
        buttons.append(PushButton("Done", self.app.back, icon="check", primary=not decks))
        copies = sum(draft.card.copies for draft in kept)
        note = f"With their copies, that is {copies}." if copies > len(kept) else ""
        return Column(
            Notice("check-circle", f"{count(len(kept), 'card')} kept", note, GOOD), Row(*buttons, height=TARGET)
        )

    def _keep(self, draft: Draft) -> None:
        self.review.keep(draft)
        self._decided.append(draft)
        self.app.redraw()

    def _pass_over(self, draft: Draft) -> None:
        self.review.pass_over(draft)
        self._decided.append(draft)
        self.app.redraw()

    def _back_one(self) -> None:
        self.review.take_back(self._decided.pop())
        self.app.redraw()

    def _corners(self, draft: Draft) -> None:
        self.app.open(ScanCornersScreen(self.app, self.review, draft))

    def _stop(self) -> None:
        self.review.stop()
        self.app.redraw()

    def _more(self) -> Dialog:
        discard = partial(choose, "Forget the cards that are not kept yet?", [("Forget them", self._discard, "delete")])
        return choose(
            "From pictures", [("Add pictures", self._add_more, "image-plus"), ("Forget the rest", discard, "delete")]
        )

    def _discard(self) -> None:
        self.review.discard()
        self.app.back()

    def _make_decks(self, kept: Sequence[Draft]) -> None:
        app, library = self.app, self.review.library
        decks = decks_of(library, kept)
        for deck in decks:
            library.store.decks.save(library.game.id, deck)
        app.back()
        app.open(DecksScreen(app, library) if decks[1:] else DeckBuilder(app, library, decks[0]))

    def _tag(self, kept: Sequence[Draft]) -> None:
        self.app.open(TaggingScreen(self.app, self.review.library, [draft.card for draft in kept]))
