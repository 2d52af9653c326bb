"""A new game's seats: who sits in each, in what colour, with which deck or team, and who starts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.cards.decks import deck_problems
from companion.cards.roster import Roster
from companion.engine.cards import Catalog, Deck
from companion.engine.play import Computer
from companion.engine.seating import COLOURS, is_named
from companion.engine.words import count, fold, listing
from companion.looks.setting import seat_shape
from companion.table.new_game import NewGame, Seat

from ..dialogs import Dialog, Option, ask_text, choose, inform, toggle
from ..drawing import Box, fill, write
from ..icons import paint_icon
from ..parts import Tab, in_rows
from ..theme import BACKGROUND, GAP, INK, MEDIUM, MUTED, RAISED, SEATS, SMALL, TARGET, Colour, mix
from ..widgets import Action, Column, PushButton, Row, Text, Touchable
from .base import Host
from .teams import TeamScreen

_SKILLS = {"easy": "Easy", "keen": "Keen", "sharp": "Sharp"}


class _Swatch(Touchable):
    """A seat's shape in a colour, with the colour's name if there is room."""

    def __init__(self, text: str, seat: int, shade: Colour, action: Action, width: float | None = None) -> None:
        super().__init__(action, width, TARGET)
        self.text, self._seat, self._shade, self._is_named = text, seat, shade, width is None

    def paint(self, box: Box) -> None:
        fill(box, self.surface(mix(BACKGROUND, self._shade, 0.2)))
        mark, name = box.cut_left(TARGET)
        paint_icon(seat_shape(self._seat), mark, 28, self._shade)
        if self._is_named:
            write(self.text, name, MEDIUM)


class _Marker(Touchable):
    """An icon that is either on, and then light, or off."""

    def __init__(self, text: str, icon: str, action: Action, *, is_on: bool) -> None:
        super().__init__(action, TARGET, TARGET)
        self.text, self.icon, self.is_on = text, icon, is_on
        self.meaning = partial(inform, text)

    def paint(self, box: Box) -> None:
        fill(box, self.surface(INK if self.is_on else RAISED))
        paint_icon(self.icon if self.is_on else f"{self.icon}-outline", box, 26, BACKGROUND if self.is_on else MUTED)


class SeatRows:
    def __init__(self, app: Host, chosen: NewGame, changed: Action) -> None:
        self._app, self._chosen, self._game, self._changed = app, chosen, chosen.game, changed

    def rows(self) -> list[Widget]:
        chosen, seats = self._chosen, len(self._chosen.seats)
        has_decks = bool(self._game.deck_size and chosen.library.decks())
        rows: list[Widget] = [
            self._row(number, seat, has_decks=has_decks) for number, seat in enumerate(chosen.seats, 1)
        ]
        buttons = []
        if seats + 1 in self._game.seats:
            buttons.append(PushButton("Add a player", self._then(chosen.add_seat), icon="account-plus"))
        if seats - 1 in self._game.seats:
            leaving = [(each.name, self._then(chosen.remove_seat, seat)) for seat, each in enumerate(chosen.seats, 1)]
            buttons.append(PushButton("Remove one", partial(choose, "Who leaves?", leaving), icon="account-minus"))
        rows += [Row(*buttons, height=TARGET)] if buttons else []
        return [*rows, Text(self._who_starts(), SMALL, MUTED, height=20)]

    def _who_starts(self) -> str:
        if not (self._chosen.first or self._game.opening):
            return "The first seat starts."
        if not self._chosen.first:
            return "The rules say who starts, unless you touch a flag."
        seat = self._chosen.seats[self._chosen.first - 1]
        return f"{'The computer' if seat.computer else seat.name} has the flag, and starts."

    def _then(self, change: Callable[..., object], *values: Any) -> Action:
        def change_and_show() -> None:
            change(*values)
            self._changed()

        return change_and_show

    def _row(self, number: int, seat: Seat, *, has_decks: bool) -> Row:
        chosen, shade = self._chosen, SEATS[COLOURS.index(seat.colour)]
        computer = partial(self._set_up_computer, number)
        if seat.computer:
            name = PushButton("Computer", computer, note=_SKILLS.get(seat.computer.skill, ""), align="left")
        else:
            name = PushButton(seat.name, partial(self._choose_player, number), size=MEDIUM, align="left")
        parts = [_Swatch(f"Colour of seat {number}", number, shade, partial(self._choose_colour, number), TARGET), name]
        if chosen.has_teams and not seat.computer:
            note = seat.deck.name if seat.deck else "at the table"
            parts.append(PushButton("Team", partial(self._choose_team, seat), note=note, size=SMALL, width=122))
        elif has_decks:
            note = seat.deck.name if seat.deck else "its own" if seat.computer else "any cards"
            parts.append(PushButton("Deck", partial(self._choose_deck, seat), note=note, size=SMALL, width=122))
        parts.append(_Marker(f"Computer in seat {number}", "robot", computer, is_on=seat.computer is not None))
        if self._game.opening:
            starts = self._then(chosen.hand_first_turn, number)
            parts.append(_Marker(f"Seat {number} starts", "flag-variant", starts, is_on=chosen.first == number))
        return Row(*parts, height=TARGET)

    def _choose_player(self, number: int) -> None:
        chosen, name = self._chosen, self._chosen.seats[number - 1].name
        title, seated = f"Name for seat {number}", {fold(each.name) for each in chosen.seats}

        def type_it() -> None:
            ask_text(title, name if is_named(name) else "", lambda typed: self._then(chosen.name, number, typed)())

        if not (others := [each.name for each in chosen.players.all() if fold(each.name) not in seated]):
            type_it()
            return
        forgotten = [(each, partial(chosen.players.forget, each)) for each in others]
        options: list[Option] = [("Type a name…", type_it, "keyboard")]
        options += [(each, self._then(chosen.name, number, each), "account") for each in others]
        options.append(("Forget somebody…", partial(choose, "Forget whom? Their games stay", forgotten), "account-off"))
        choose(title, options)

    def _choose_colour(self, number: int) -> None:
        body = Column()
        dialog = Dialog(f"Colour of seat {number}", body, 460, 2 * TARGET + GAP)
        swatches = [
            _Swatch(name.capitalize(), number, shade, dialog.then(self._then(self._chosen.colour, number, name)))
            for name, shade in zip(COLOURS, SEATS, strict=True)
        ]
        body.hold(*in_rows(swatches, 3))

    def _choose_deck(self, seat: Seat) -> None:
        library = self._chosen.library
        known = Catalog(library.cards(self._chosen.which))
        options = [("Its own choice" if seat.computer else "Any cards", self._bring(seat, None))]
        for deck in library.decks():
            problems = deck_problems(self._game, deck, known)
            label = f"{deck.name} ({count(len(problems), 'problem')})" if problems else deck.name
            options.append((label, self._bring(seat, deck)))
        choose("The computer's deck" if seat.computer else f"{seat.name}'s deck", options)

    def _choose_team(self, seat: Seat) -> None:
        app, roster = self._app, Roster(self._chosen.library)
        options: list[Option] = [("Choose at the table", self._bring(seat, None), "cards")]
        if last := self._chosen.last_team(seat.name):
            options.append((listing(list(last.counts)), self._bring(seat, last), "history"))
        options += [(team.name, self._bring(seat, team), "account-group") for team in roster.teams()]
        making = partial(TeamScreen, app, roster, player=seat.name, saved=partial(setattr, seat, "deck"))
        choose(f"{seat.name}'s team", [*options, ("A new team…", lambda: app.open(making()), "plus")])

    def _bring(self, seat: Seat, deck: Deck | None) -> Action:
        return self._then(setattr, seat, "deck", deck)

    def _set_up_computer(self, number: int) -> None:
        chosen, body = self._chosen, Column()
        dialog = Dialog(f"The computer in seat {number}", body, 520, 4 * TARGET + 3 * GAP)

        def show(computer: Computer) -> None:
            def change(**values: Any) -> None:
                show(replace(computer, **values))

            self._then(chosen.give_to_computer, number, computer)()
            skills = (
                Tab(label, partial(change, skill=skill), is_chosen=skill == computer.skill)
                for skill, label in _SKILLS.items()
            )
            body.hold(
                Row(*skills, height=TARGET),
                toggle("You turn real cards for it", computer.real_deck, lambda wanted: change(real_deck=wanted)),
                toggle("You throw real dice for it", computer.real_dice, lambda wanted: change(real_dice=wanted)),
                Row(
                    PushButton("A person plays", dialog.then(self._then(chosen.give_back, number)), icon="account"),
                    PushButton("Done", dialog.close, primary=True),
                    height=TARGET,
                ),
            )

        show(chosen.seats[number - 1].computer or Computer("keen"))
