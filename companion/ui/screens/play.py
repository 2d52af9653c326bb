"""The game in progress: the question, the table, the dice or the cards to answer with, and the last result."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.engine.cards import Card
from companion.engine.dice import Faces, Pool
from companion.engine.errors import Problem
from companion.engine.pointing import Guide, Scan, Shortcut, Touch
from companion.engine.prompts import CardPrompt, Prompt, Roll, RollPrompt
from companion.engine.scene import Mark, Mode, Words, zones_in
from companion.looks.roll_entry import dice_a_touch
from companion.looks.shapes import Area, Target
from companion.printing.spooler import Printed
from companion.store.games import StoredGame
from companion.table.showing import Showing, show
from companion.table.table import Table, Update
from drivers.observations import BoardSeen, CardSeen, CardsLaid, MatLost, Observation, Status, TagTapped

from .. import theme
from ..bar import Footer, Offer
from ..card_picker import CardPicker
from ..game_clock import ScreenClock
from ..heading import Heading
from ..holding import hold_to_choose
from ..meanings import explain
from ..read_dice import ReadDice
from ..roll_pad import RollPad
from ..touch_guard import TouchGuard
from .base import Host, Screen
from .computer_link import ComputerLink
from .details_dialog import DetailsDialog
from .message_panel import MessagePanel
from .play_field import Field
from .play_menu import open_menu
from .tag_question import TagQuestion

# The log, the card editor and the ending are loaded when first asked for, which keeps the start quick.

_PICKER_ROWS, _MOST_ACROSS = 6, 8


def open_game(app: Host, stored: StoredGame) -> None:
    app.open(PlayScreen(app, Table(app.store, stored)), from_home=True)


class PlayScreen(Screen):
    table: Table

    def __init__(self, app: Host, table: Table) -> None:
        super().__init__(app)
        self.table = table
        # A lesson has a store of its own, and its number there is that of some other game here.
        if table.store is app.store:
            table.inputs.listen(lambda _, updates: app.spooler.follow(table.id, updates))
        self._clock = ScreenClock(table, partial(app.acknowledge, good=True))
        self._computer = ComputerLink(table, self.take)
        self.message = Update(notice=table.session.rewound.events[0].text if table.session.rewound else "")
        self._tag_question: TagQuestion | None = None
        self._details: DetailsDialog | None = None
        self._picker: CardPicker | None = None

    def build(self) -> Widget:
        app, table = self.app, self.table
        self.field = Field(table, lambda spot: self.take(table.point(Touch(spot), self._root.seq_at(spot))))
        self.field.view.has_movement = app.settings.has_movement
        self.board = self.field.own_board or self.field.view
        self._pickers = cache(lambda across: CardPicker(table.game, across, self._pick, create=self._new_card_to_show))
        self._picker = None
        self._ending: tuple[int, Widget] | None = None
        self._pads = cache(
            lambda pool, at_once, outcomes: RollPad(pool, at_once, partial(self._roll, pool), outcomes, self._answer)
        )
        self._thrown, self._says = ReadDice(table, self.take), MessagePanel(table, self.send)
        self._footer = Footer(partial(self.send, "undo"), partial(self.send, "redo"), self.show_log)
        self._heading = Heading(self.show_menu, self._explain_counters, self.field.view, app.flip)
        self._heading.icons = [*self._computer.widgets(), *self._clock.widgets(), *app.device_icons()]
        self._below_heading = *self.above_table(), self.field, self._footer
        self._root = TouchGuard(table, self._heading, *self._below_heading)
        return self._root

    def above_table(self) -> list[Widget]:
        """For a screen that has more to say, such as a lesson."""
        return []

    def mount(self, stage: Widget) -> None:
        super().mount(stage)
        self._tag_question = self._details = None
        self._computer.start()
        self._refresh()

    def _play_next(self, table: Table) -> None:
        self.app.open(PlayScreen(self.app, table), from_home=True)

    def leave(self) -> None:
        self._clock.leave()
        self._computer.leave()

    def observe(self, observation: Observation) -> None:
        updates = self.table.observe(observation)
        # A figure that is lifted, or merely seen, deserves no sound.
        is_quiet = isinstance(observation, BoardSeen) and not any(change.to for change in observation.changes)
        is_quiet |= isinstance(observation, CardsLaid) and not any(update.is_answer for update in updates)
        if updates and not (is_quiet or isinstance(observation, Status | MatLost)):
            self.app.acknowledge(not any(update.refusal or update.notice for update in updates))
        # A stray die, or a device's hiccup, must not take away a refusal that is waiting to be read or waived.
        is_play = isinstance(observation, BoardSeen | TagTapped | CardSeen | CardsLaid)
        is_aside = not is_play and all(update.notice for update in updates)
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

    def show_menu(self) -> None:
        open_menu(self)

    def show_log(self) -> None:
        from .reading import LogScreen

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

    def _explain_counters(self, marks: tuple[Mark, ...]) -> None:
        explain(self.table.game, self.field.view.setting, Target("", Area(0, 0, 0, 0), "This turn", marks=marks))

    def _refresh(self) -> None:
        table, prompt = self.table, self.table.prompt
        guide = table.guide() if prompt else Guide()
        mode: Mode | None = "whole" if self._computer.needs_the_table_in_view else None
        showing, said = show(table, guide, mode=mode), self._says.read(self.message)
        # A passing remark takes the hint's line, so that the board stays where it is.
        remark = said if said == self.message.notice and self._heading.has_room_for(said) else ""
        message = self._says if said and not remark else None
        if not message and self._would_cut_off_a_text(guide, showing):
            self._says.quote(guide.hint)
            message, guide = self._says, replace(guide, hint="")
        offers = self._ask(prompt, showing, guide, message) if prompt else self._end(message)
        hint = remark or guide.hint or (self._how_to_roll(prompt) if isinstance(prompt, RollPrompt) else "")
        player = table.session.setup.players[showing.seat - 1] if showing.seat else ""
        colour = self.field.view.setting.accent(showing.seat)
        self._heading.question.update(seat=showing.seat, player=player, colour=colour, asked=showing.question)
        self._heading.question.update(note=hint, is_news=bool(remark))
        self._heading.show(showing.scene.counters if prompt else ())
        self._footer.strip.update(result=showing.result)
        dice = self._thrown if self._thrown.refresh() else None
        self._footer.show(
            self._computer.undo_label, table.session.redo_label, offers, dice, has_strip=not table.draft.faces
        )
        self._root.hold(*([] if self.field.is_crowded_by(message) else [self._heading]), *self._below_heading)
        self._refresh_dialogs()

    def _would_cut_off_a_text(self, guide: Guide, showing: Showing) -> bool:
        if not guide.is_card_text or self._heading.has_room_for(guide.hint):
            return False
        panels = (zone for zone in zones_in(showing.scene.table) if isinstance(zone, Words))
        return guide.hint not in (text for panel in panels for text, _ in panel.lines)

    def _end(self, message: MessagePanel | None) -> list[Offer]:
        from .game_over import game_over_panel

        # Built once for each ending, or a device's remark would take a button from under a finger.
        if self._ending is None or self._ending[0] != self.table.seq:
            self._ending = self.table.seq, game_over_panel(self.app, self.table, self._play_next)
        self.field.show_only(self._ending[1], message)
        return [Offer("Read the log", self.show_log), Offer("Home", self.app.back)]

    def _ask(self, prompt: Prompt[Any], showing: Showing, guide: Guide, message: MessagePanel | None) -> list[Offer]:
        offers = self._offers(guide.shortcuts, showing.seat)
        if self._computer.needs_the_table_in_view:
            self.field.show(showing, guide, message)
            return offers
        if guide.focus:
            offers.insert(0, Offer("Read, edit", partial(self.show_details, guide.focus), width=56))
        if isinstance(prompt, RollPrompt):
            self.field.show(showing, guide, message, below=self._pad_for(prompt))
            clear = [Offer("Clear", lambda: self.take(self.table.clear_draft()))] if self.table.draft.faces else []
            return [*offers, *clear, Offer("Roll for me", partial(self._answer, "roll"), primary=True)]
        if not (guide.cards or isinstance(prompt, CardPrompt)):
            self.field.show(showing, guide, message)
            return offers
        # A card from the hand is found sooner without scrolling, and the board has no part in that choice.
        is_alone = bool(guide.cards) and not (guide.marks or guide.astray)
        picker = self._picker_for(prompt.cards() if isinstance(prompt, CardPrompt) else guide.cards, guide, is_alone)
        if is_alone:
            self.field.show_only(picker, message)
        else:
            self.field.show(showing, guide, message, beside=picker)
        if isinstance(prompt, CardPrompt):
            offers.append(Offer("Deal at random", lambda: self.take(self.table.deal(self._root.seq))))
        return [*offers, Offer("New card", self._new_card_to_show)]

    def _offers(self, shortcuts: Sequence[Shortcut], asked: int) -> list[Offer]:
        """Where another seat has buttons too, each seat's stand together, in its colour."""
        if all(each.seat in (0, asked) for each in shortcuts):
            return list(map(self._offer, shortcuts))
        owned = sorted(((each.seat or asked, each) for each in shortcuts), key=lambda pair: pair[0] == asked)
        accent = self.field.view.setting.accent
        return [self._offer(each)._replace(owner=(seat, theme.colour(accent(seat)))) for seat, each in owned]

    def _offer(self, shortcut: Shortcut) -> Offer:
        if shortcut.ends_game:
            ending = [(shortcut.label, partial(self.send, shortcut.line))]
            return Offer(shortcut.label, partial(hold_to_choose, "This ends the game", ending))
        if shortcut.line:
            return Offer(shortcut.label, partial(self._answer, shortcut.line))
        return Offer(shortcut.label, partial(self._press, shortcut.spot), primary=not shortcut.quiet)

    def _press(self, spot: str) -> None:
        self.take(self.table.point(Touch(spot), self._root.seq))

    def _how_to_roll(self, prompt: RollPrompt) -> str:
        at_once = dice_a_touch(prompt.pool, len(self.table.draft.faces))
        in_parts = f", {at_once} at a time" if at_once < prompt.pool.size else ""
        return prompt.reason or f"Throw the dice, or touch what they show{in_parts}"

    def _pad_for(self, prompt: RollPrompt) -> RollPad:
        faces = self.table.draft.faces
        return self._pads(prompt.pool, dice_a_touch(prompt.pool, len(faces)), () if faces else prompt.outcomes)

    def _picker_for(self, names: Sequence[str], guide: Guide, is_alone: bool) -> CardPicker:
        # Narrow tiles are worth it only if they save scrolling altogether.
        to_fit = max(4, math.ceil(len(names) / _PICKER_ROWS))
        across = 3 if theme.is_upright else 2 if not is_alone else to_fit if to_fit <= _MOST_ACROSS else 5
        self._picker = self._pickers(across)
        first = frozenset(prompt.likeliest() if isinstance(prompt := self.table.prompt, CardPrompt) else ())
        self._picker.offer(list(map(self.table.cards.find, names)), guide.barred, first)
        return self._picker

    def _new_card_to_show(self) -> None:
        typed = self._picker.entry.text if self._picker else ""
        self._new_card(typed, lambda card: self.take(self.table.point(Scan(card.name))))

    def _new_card(self, name: str, then: Callable[[Card], object]) -> None:
        from .card_editor import CardEditor

        def add(card: Card) -> None:
            if known := self.table.cards.get(card.name):
                raise Problem(f"This game already has a card called {known.name}. Pick that, or use another name.")
            self.app.back()
            self.send(self.table.game.schema.line(card))
            if self.message.refusal is None:
                then(card)

        self.app.open(CardEditor(self.app, self.table.library, add, name=name, brief=True))

    def _refresh_dialogs(self) -> None:
        table = self.table
        if self._details and self._details.parent:
            self._details.refresh()
        if self._tag_question and self._tag_question.about != table.draft.unknown_tag:
            self._tag_question.withdraw()
            self._tag_question = None
        if table.draft.unknown_tag and not self._tag_question:
            self._tag_question = TagQuestion(
                table,
                self._name_tag,
                lambda name: self._new_card(name, self._name_tag),
                lambda: self.take(table.name_tag("")),
            )

    def _name_tag(self, card: Card | None) -> None:
        self.take(self.table.name_tag(card.name if card else None))
