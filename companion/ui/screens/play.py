"""The game in progress: the question, the board, the dice or the cards to answer with, and the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.uix.widget import Widget

from companion.engine.cards import Card
from companion.engine.dice import Faces, Pool
from companion.engine.errors import Problem
from companion.engine.pointing import Guide, Scan, Shortcut, Touch
from companion.engine.prompts import CardPrompt, Roll, RollPrompt
from companion.printing.spooler import Printed
from companion.store.games import StoredGame
from companion.table.table import Table, Update
from drivers.observations import BoardSeen, MatLost, Observation, Status, TagTapped

from ..boards import Mode, board_for
from ..card_views import CardPicker
from ..dialogs import Dialog, choose
from ..dice_views import RollPad, ThrownDice, pad_height
from ..indicators import RunningLog
from ..theme import GAP, GOLD, MUTED, PANEL, SEATS, TARGET
from ..widgets import Action, Column, PushButton, Row, Text
from .base import Screen
from .card_editor import CardEditor
from .message_panel import message_panel
from .play_panels import DetailsDialog, game_over_panel
from .reading import LogScreen, RulesScreen

if TYPE_CHECKING:
    from ..app import TablesideApp

SIDE_WIDTH = 200


def open_game(app: "TablesideApp", stored: StoredGame) -> None:
    app.open(PlayScreen(app, Table(app.store, stored)), from_home=True)


class _Touches(Column):
    """Notes which prompt was open when a touch began. The second half of a double touch keeps the first's."""

    def __init__(self, table: Table, *children: Widget) -> None:
        super().__init__(*children, padding=GAP)
        self._table, self.seq = table, table.seq

    def on_touch_down(self, touch: Any) -> Any:
        if not (touch.is_double_tap or touch.is_triple_tap):
            self.seq = self._table.seq
        return super().on_touch_down(touch)


class PlayScreen(Screen):
    table: Table

    def __init__(self, app: "TablesideApp", table: Table) -> None:
        super().__init__(app)
        self.table = table
        table.on_updates = partial(app.spooler.follow, table.id)
        self.message = Update(notice=table.session.rewound.events[0].text if table.session.rewound else "")
        self._tag_question: Dialog | None = None
        self._details: DetailsDialog | None = None

    def build(self) -> Widget:
        app, table = self.app, self.table
        self._who, self._hint = Text(size=19, bold=True), Text(size=14, colour=MUTED)
        self.board = board_for(table.game, lambda spot: self.take(table.point(Touch(spot), self._root.seq)))
        self.picker = CardPicker(table.game, 2, self._pick, create=self._new_card_to_show)
        self._pads: dict[Pool, Column] = {}
        self._thrown, self._log = ThrownDice(), RunningLog(self.show_log)
        self._field, self._beside, self._bar, self._side = Column(), Row(gap=10), Row(height=TARGET), Column()
        self._undo, self._redo = PushButton("Undo", size=13), PushButton("↷", size=22, width=TARGET)
        heading = Row(
            PushButton("☰", self._menu, size=22, width=TARGET),
            Column(self._who, self._hint, gap=0),
            *app.device_icons(),
            PushButton("⇅", app.flip, size=22, width=TARGET),
            height=TARGET,
        )
        side = Column(self._side, Row(self._undo, self._redo, height=TARGET), width=SIDE_WIDTH)
        self._root = _Touches(table, heading, Row(Column(self._field, self._bar), side))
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
            if any(update.events for update in updates):
                self.picker.reset()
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
            self.take(self.table.add_face(faces[0], self._root.seq))

    def _refresh(self) -> None:
        table, prompt, guide = self.table, self.table.prompt, self.table.guide()
        mode: Mode = "whole"
        if prompt is None:
            self._who.update(text="Game over", colour=GOLD)
            self._hint.update(text=table.game.title)
            self._field.hold(game_over_panel(self))
            self._bar.hold(PushButton("Home", self.app.back), PushButton("Read the log", self.show_log))
        else:
            player = table.session.setup.players[prompt.seat - 1]
            self._who.update(text=f"{player}: {prompt.text}", colour=SEATS[prompt.seat - 1])
            self._hint.update(text=guide.hint)
            buttons: list[Widget] = self._shortcuts(guide.shortcuts, 2 if isinstance(prompt, RollPrompt) else 6)
            if isinstance(prompt, RollPrompt):
                mode = "rolling"
                self._hint.update(text=guide.hint or "Throw the dice, or touch what they show")
                buttons += self._ask_for_dice(prompt.pool)
            elif isinstance(prompt, CardPrompt):
                mode = "picking"
                deal = PushButton("Deal at random", lambda: self.take(table.deal(self._root.seq)))
                buttons += [deal, self._ask_for_card(prompt.cards())]
            elif guide.cards:
                mode = "picking"
                buttons.append(self._ask_for_card(guide.cards))
            else:
                self._field.hold(self.board)
            self.board.show(table.view(), guide, mode)
            self._bar.hold(*self._details_button(guide), *buttons)
        self._refresh_side()
        self._refresh_dialogs()

    def _shortcuts(self, shortcuts: Sequence[Shortcut], room: int) -> list[Widget]:
        buttons = [self._shortcut(shortcut) for shortcut in shortcuts]
        if len(buttons) <= room:
            return list(buttons)
        rest = [(button.text, button.action) for button in buttons[room - 1 :] if button.action]
        return [*buttons[: room - 1], PushButton("More…", partial(choose, "What else can be done now", rest))]

    def _shortcut(self, shortcut: Shortcut) -> PushButton:
        if shortcut.line:
            return PushButton(shortcut.label, partial(self._answer, shortcut.line))
        return PushButton(shortcut.label, partial(self.board.touch, shortcut.spot), primary=not shortcut.quiet)

    def _details_button(self, guide: Guide) -> list[PushButton]:
        return [PushButton("Read, edit", partial(self.show_details, guide.focus))] if guide.focus else []

    def _ask_for_dice(self, pool: Pool) -> list[Widget]:
        if pool not in self._pads:
            self._pads[pool] = Column(
                RollPad(pool, partial(self._roll, pool)), height=pad_height(pool), padding=GAP, ground=PANEL
            )
        self._field.hold(self.board, self._pads[pool])
        self._thrown.update(pool=pool, faces=self.table.draft.faces)
        clear = (lambda: self.take(self.table.clear_draft())) if self.table.draft.faces else None
        return [
            self._thrown,
            PushButton("Clear", clear, width=90),
            PushButton("Roll for me", partial(self._answer, "roll"), primary=True, width=170),
        ]

    def _ask_for_card(self, names: Sequence[str]) -> PushButton:
        self.picker.offer(list(map(self.table.cards.find, names)))
        self._beside.hold(self.board, self.picker)
        self._field.hold(self._beside)
        return PushButton("New card", self._new_card_to_show)

    def _new_card_to_show(self) -> None:
        self._new_card(self.picker.entry.text, lambda card: self.take(self.table.point(Scan(card.name))))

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
        undo = session.undo_label
        self._undo.update(text=f"Undo: {undo}" if undo else "Undo", action=partial(self.send, "undo") if undo else None)
        self._redo.update(action=partial(self.send, "redo") if session.redo_label else None)
        self._log.update(records=session.recent(24))
        aside = self.board.aside if self.table.prompt else None
        panel, height = message_panel(self.table, self.message, self.send)
        if panel is None:
            self._side.hold(*filter(None, [aside]), self._log)
        else:
            self._side.hold(aside if aside and height <= 140 else self._log, panel)

    def _refresh_dialogs(self) -> None:
        table = self.table
        if self._details and self._details.parent:
            self._details.refresh()
        if self._tag_question and not table.draft.unknown_tag:
            self._tag_question.on_close = None
            self._tag_question.close()
            self._tag_question = None
        elif table.draft.unknown_tag and not self._tag_question:

            def name(card: Card | None) -> None:
                self.take(table.name_tag(card.name if card else None))

            def create() -> None:
                self._new_card(picker.entry.text, name)

            picker = CardPicker(table.game, 4, name, create=create)
            # The cards that could be shown now come first, since it is most likely one of them.
            likely = table.prompt.cards() if isinstance(table.prompt, CardPrompt) else []
            picker.offer(list({card.key: card for card in (*map(table.cards.find, likely), *table.cards)}.values()))
            body = Column(picker, PushButton("It is a new card", create))
            self._tag_question = Dialog("Which card has this new tag?", body, 740, 400, at_top=True)
            self._tag_question.on_close = partial(name, None)

    def _menu(self) -> None:
        app, table = self.app, self.table
        players = table.session.setup.players
        conceders = [(player, partial(self.send, f"concede p{seat}")) for seat, player in enumerate(players, 1)]
        options: list[tuple[str, Action]] = [
            ("Edit the table", partial(self.show_details, "")),
            ("Read the log", self.show_log),
            ("Rules", lambda: app.open(RulesScreen(app, table.game, table.session.setup.rules))),
            (
                "Sound on" if app.sounds.muted else "Sound off",
                partial(app.change_settings, has_sound=app.sounds.muted),
            ),
            ("Concede", partial(choose, "Who concedes?", conceders)),
            *(
                (title, partial(choose, title, [(each.label, partial(self.send, each.line)) for each in choices]))
                for title, choices in table.game.menu(table.session.match.play).items()
            ),
            ("Agree on a draw", partial(self.send, "draw")),
            ("Home (the game is kept)", app.back),
        ]
        choose(f"{table.game.title}, game {table.id}", options)
