"""The game in progress: the question, the board, the dice or the cards to answer with, and the log."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from kivy.uix.widget import Widget

from companion.engine.cards import Card
from companion.engine.dice import Faces, Pool
from companion.engine.errors import Problem
from companion.engine.pointing import Guide, Scan, Shortcut, Touch
from companion.engine.prompts import CardPrompt, Prompt, Roll, RollPrompt
from companion.printing.spooler import Printed
from companion.store.games import StoredGame
from companion.table.table import Table, Update
from drivers.observations import BoardSeen, MatLost, Observation, Status, TagTapped

from ..bar import EdgeButton, Offer, OfferBar, Question, within
from ..boards import FIELD_HEIGHT, Mode, board_for
from ..card_picker import CardPicker
from ..dice_views import ThrownDice
from ..indicators import RunningLog
from ..roll_pad import RollPad, dice_a_touch, pad_height
from ..theme import GAP, GOLD, PANEL, SEATS, TARGET, px
from ..touch_guard import TouchGuard
from ..widgets import Column, Row
from .base import Host, Screen
from .card_editor import CardEditor
from .details_dialog import DetailsDialog
from .game_over import game_over_panel
from .message_panel import MessagePanel
from .play_menu import open_menu
from .reading import LogScreen
from .tag_question import TagQuestion

SIDE_WIDTH = 200
_MOST_OFFERS, _PICKER_ROWS = 6, 6


def open_game(app: Host, stored: StoredGame) -> None:
    app.open(PlayScreen(app, Table(app.store, stored)), from_home=True)


class PlayScreen(Screen):
    table: Table

    def __init__(self, app: Host, table: Table) -> None:
        super().__init__(app)
        self.table = table
        table.inputs.listen(lambda _, updates: app.spooler.follow(table.id, updates))
        self.message = Update(notice=table.session.rewound.events[0].text if table.session.rewound else "")
        self._tag_question: TagQuestion | None = None
        self._details: DetailsDialog | None = None
        self._picker: CardPicker | None = None

    def build(self) -> Widget:
        app, table = self.app, self.table
        self._question, self._space = Question(), Widget()
        self.board = board_for(table.game, lambda spot: self.take(table.point(Touch(spot), self._root.seq_at(spot))))
        self._pickers = cache(lambda across: CardPicker(table.game, across, self._pick, create=self._new_card_to_show))
        self._picker = None
        self._ending: tuple[int, Widget] | None = None
        self._pads: dict[tuple[Pool, int], Column] = {}
        self._thrown, self._log, self._says = ThrownDice(), RunningLog(self.show_log), MessagePanel(table, self.send)
        self._field, self._beside, self._bar, self._side = Column(), Row(), OfferBar(), Column()
        self._undo, self._redo = EdgeButton("Undo", size=13), EdgeButton("↷", size=22, width=TARGET)
        self._steps = partial(self.send, "undo"), partial(self.send, "redo")
        heading = Row(
            EdgeButton("☰", partial(open_menu, self), size=22, width=TARGET),
            self._question,
            *app.device_icons(),
            EdgeButton("⇅", app.flip, size=22, width=TARGET),
            height=TARGET,
        )
        side = Column(self._side, Row(self._undo, self._redo, height=TARGET), width=SIDE_WIDTH, gap=0)
        self._root = TouchGuard(table, heading, Row(Column(self._field, self._bar, gap=0), side))
        return self._root

    def mount(self, stage: Widget) -> None:
        super().mount(stage)
        self._tag_question = self._details = None
        self._refresh()

    def observe(self, observation: Observation) -> None:
        updates = self.table.observe(observation)
        # A figure that is lifted, or merely seen, deserves no sound.
        is_quiet = isinstance(observation, BoardSeen) and not any(change.to for change in observation.changes)
        if updates and not (is_quiet or isinstance(observation, Status | MatLost)):
            self.app.acknowledge(not any(update.refusal or update.notice for update in updates))
        # A stray die, or a device's hiccup, must not take away a refusal that is waiting to be read or waived.
        is_aside = not isinstance(observation, BoardSeen | TagTapped) and all(update.notice for update in updates)
        self.take([self.message] if self.message.refusal and is_aside else updates)

    def printed(self, printed: Printed) -> None:
        # No dialog, and no taking away of a refusal: play goes on.
        if not (printed.is_whole or self.message.refusal):
            self.take([Update(notice=f"Not printed. {printed.message}")])

    def take(self, updates: Sequence[Update]) -> None:
        if updates:
            self.message = updates[-1]
            if self._picker and any(update.events for update in updates):
                self._picker.reset()
            self.app.watch()
            if self.app.screen is self:
                self._refresh()

    def send(self, line: str) -> None:
        """For lines that mean the same whatever is being asked."""
        self.take(self.table.submit(line))

    def show_log(self) -> None:
        self.app.open(LogScreen(self.app, self.table.id))

    def show_details(self, spot: str) -> None:
        self._details = DetailsDialog(self.table, spot, self.send)

    def _answer(self, line: str) -> None:
        self.take(self.table.submit(line, self._root.seq))

    def _pick(self, card: Card) -> None:
        self.take(self.table.point(Scan(card.name), self._root.seq))

    def _roll(self, pool: Pool, faces: Faces) -> None:
        if len(faces) == pool.size:
            self._answer(str(Roll(pool.die, faces)))
        else:
            self.take([update for face in faces for update in self.table.add_face(face, self._root.seq)])

    def _refresh(self) -> None:
        if prompt := self.table.prompt:
            self._ask(prompt, self.table.guide())
        else:
            self._question.update(text="Game over", note=self.table.game.title, colour=GOLD)
            # Built once for each ending, or a device's remark would take a button from under a finger.
            if self._ending is None or self._ending[0] != self.table.seq:
                self._ending = self.table.seq, game_over_panel(self.app, self.table)
            self._field.hold(self._ending[1])
            self._bar.show(Offer("Home", self.app.back), Offer("Read the log", self.show_log))
        self._refresh_side()
        self._refresh_dialogs()

    def _ask(self, prompt: Prompt[Any], guide: Guide) -> None:
        table, (seat, question) = self.table, guide.question or (prompt.seat, prompt.text)
        offers, hint = list(map(self._offer, guide.shortcuts)), guide.hint
        mode: Mode = "picking" if guide.cards or isinstance(prompt, CardPrompt) else "whole"
        if isinstance(prompt, RollPrompt):
            mode, hint = "rolling", hint or self._how_to_roll(prompt.pool)
            buttons = self._ask_for_dice(prompt.pool, offers)
        elif isinstance(prompt, CardPrompt):
            deal = Offer("Deal at random", lambda: self.take(table.deal(self._root.seq)))
            buttons = [*within(_MOST_OFFERS, offers), deal, self._ask_for_card(prompt.cards(), guide)]
        elif guide.cards:
            buttons = [*within(_MOST_OFFERS, offers), self._ask_for_card(guide.cards, guide)]
        else:
            buttons = [*within(_MOST_OFFERS, offers)]
            self._field.hold(self.board)
        player = table.session.setup.players[seat - 1]
        self._question.update(text=f"{player}: {question}", note=hint, colour=SEATS[seat - 1])
        self.board.laid_out = table.board()
        self.board.show(table.view(), guide, mode)
        details = Offer("Read, edit", partial(self.show_details, guide.focus), width=92) if guide.focus else None
        self._bar.show(*buttons, first=details)

    def _offer(self, shortcut: Shortcut) -> Offer:
        if shortcut.line:
            return Offer(shortcut.label, partial(self._answer, shortcut.line))
        return Offer(shortcut.label, partial(self._press, shortcut.spot), primary=not shortcut.quiet)

    def _press(self, spot: str) -> None:
        self.take(self.table.point(Touch(spot), self._root.seq))

    def _how_to_roll(self, pool: Pool) -> str:
        at_once = dice_a_touch(pool, len(self.table.draft.faces))
        return "Throw the dice, or touch what they show" + (f", {at_once} at a time" if at_once < pool.size else "")

    def _ask_for_dice(self, pool: Pool, offers: Sequence[Offer]) -> list[Offer | Widget]:
        faces = self.table.draft.faces
        if (key := (pool, dice_a_touch(pool, len(faces)))) not in self._pads:
            pad = RollPad(*key, partial(self._roll, pool))
            self._pads[key] = Column(pad, height=pad_height(*key), padding=GAP, ground=PANEL)
        self._field.hold(self.board, self._pads[key])
        self._thrown.update(pool=pool, faces=faces)
        roll = Offer("Roll for me", partial(self._answer, "roll"), primary=True, width=130)
        if faces:
            clear = Offer("Clear", lambda: self.take(self.table.clear_draft()), width=80)
            return [*within(2, offers), self._thrown, clear, roll]
        return [*within(4, offers), roll]

    def _ask_for_card(self, names: Sequence[str], guide: Guide) -> Offer:
        # A card from the hand is found sooner without scrolling, and the board has no part in that choice.
        is_alone = bool(guide.cards) and not (guide.marks or guide.astray)
        self._picker = picker = self._pickers((4 if len(names) <= 4 * _PICKER_ROWS else 5) if is_alone else 2)
        picker.offer(list(map(self.table.cards.find, names)), guide.barred)
        self._beside.hold(*([self.board] if not is_alone else []), picker)
        self._field.hold(self._beside)
        return Offer("New card", self._new_card_to_show)

    def _new_card_to_show(self) -> None:
        typed = self._picker.entry.text if self._picker else ""
        self._new_card(typed, lambda card: self.take(self.table.point(Scan(card.name))))

    def _new_card(self, name: str, then: Callable[[Card], object]) -> None:
        def add(card: Card) -> None:
            if known := self.table.cards.get(card.name):
                raise Problem(f"This game already has a card called {known.name}. Pick that, or use another name.")
            self.app.back()
            self.send(self.table.game.schema.line(card))
            if self.message.refusal is None:
                then(card)

        self.app.open(CardEditor(self.app, self.table.library, add, name=name, brief=True))

    def _refresh_side(self) -> None:
        session = self.table.session
        label, (undo, redo) = session.undo_label, self._steps
        self._undo.update(text=f"Undo: {label}" if label else "Undo", action=undo if label else None)
        self._redo.update(action=redo if session.redo_label else None)
        self._log.update(records=session.recent(24))
        aside = self.board.aside if self.table.prompt else None
        if not self._says.show(self.message):
            self._side.hold(*filter(None, [aside]), self._log)
        elif aside and aside.height + self._says.height <= px(FIELD_HEIGHT - 2 * GAP):
            self._side.hold(aside, self._space, self._says)
        else:
            self._side.hold(self._log, self._says)

    def _refresh_dialogs(self) -> None:
        table = self.table
        if self._details and self._details.parent:
            self._details.refresh()
        if self._tag_question and not table.draft.unknown_tag:
            self._tag_question.withdraw()
            self._tag_question = None
        elif table.draft.unknown_tag and not self._tag_question:
            self._tag_question = TagQuestion(table, self._name_tag, lambda name: self._new_card(name, self._name_tag))

    def _name_tag(self, card: Card | None) -> None:
        self.take(self.table.name_tag(card.name if card else None))
