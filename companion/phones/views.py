"""What one role's page shows at one moment. It is gathered on the table's thread, and is drawn on the server's."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode

from companion.engine.cards import Card
from companion.engine.dice import Faces, Pool
from companion.engine.errors import Refusal
from companion.engine.game import Game
from companion.engine.pointing import Guide
from companion.engine.prompts import CardPrompt, RollOutcome, RollPrompt
from companion.engine.scene import Mode
from companion.engine.words import listing
from companion.looks.setting import Setting
from companion.table.clock import GameClock
from companion.table.computer.asking import undo_label
from companion.table.showing import Showing, setting_for, show
from companion.table.table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT

from .codes import OWNER, WATCHER, Role
from .offers import Offers
from .seating import Seating

_STEPS_BACK = ("Undone", "Redone", "Rewound")
_MOST_FIXES = 3


class Button(NamedTuple):
    label: str
    kind: Literal["line", "spot", "deal", "sheet"]
    value: str = ""
    is_primary: bool = False


@dataclass
class PhoneView:
    role: Role
    number: int | None = None
    game: Game[Any] | None = None
    showing: Showing | None = None
    setting: Setting = field(default_factory=Setting)
    question: str = "No game is open"
    asks: str = ""
    """The player whose question it is."""
    colour: int = 0
    """That player's place in the palette's `SEATS`, from 1."""
    hint: str = ""
    is_asked: bool = False
    waiting: str = ""
    buttons: tuple[Button, ...] = ()
    cards: tuple[Card, ...] | None = None
    """Those to pick from, if a card is asked for."""
    barred: frozenset[str] = frozenset()
    is_naming_tag: bool = False
    pool: Pool | None = None
    thrown: Faces = ()
    outcomes: tuple[RollOutcome, ...] = ()
    refusal: Refusal | None = None
    remarks: tuple[str, ...] = ()
    repairs: tuple[str, ...] = ()
    may_accept_draw: bool = False
    undo: str | None = None
    rematch: int | None = None
    """The finished game that the owner may play again."""
    clock: tuple[float, int] | None = None
    """The seconds on the clock that runs, and the way in which they go: 1, −1, or 0 in a pause."""


def views_for(seating: Seating | None, roles: Collection[Role]) -> dict[Role, PhoneView]:
    if seating is None:
        return {role: PhoneView(role) for role in roles}
    match = seating.table.session.match
    setting = setting_for(lambda: match, seating.table.library)
    return {role: _view(seating, role, setting) for role in roles}


def _view(seating: Seating, role: Role, setting: Setting) -> PhoneView:
    table, players = seating.table, seating.players
    if seating.is_empty(role.seat):
        view = _view(seating, WATCHER, setting)
        view.waiting = f"No player has seat {role.seat} in this game, so you are watching."
        return view
    guide, prompt, is_asked = Offers(seating, role).guide(), table.prompt, seating.is_asked(role)
    view = PhoneView(role, seating.number, table.game, setting=setting, is_asked=is_asked, hint=guide.hint)
    if not is_asked:
        view.hint = " ".join(table.computer.waiting.says)
    if is_asked:
        _ask(view, seating, guide)
    elif role.seat:
        names = listing([players[seat - 1] for seat in seating.asked()], "or")
        view.waiting = f"You are {players[role.seat - 1]}." + (f" Waiting for {names}." if names else "")
    mode: Mode | None = "whole" if view.cards is None and not isinstance(prompt, RollPrompt) else None
    view.showing = showing = show(table, guide, role.seat or None, mode)
    view.question = asked.text if (asked := table.question()) else showing.question
    if showing.seat:
        view.asks, view.colour = players[showing.seat - 1], table.session.setup.colour_numbers[showing.seat - 1] + 1
    if table.outcome:
        winners = [players[seat - 1] for seat in table.outcome.winners]
        view.question = f"Game over. {listing(winners)} won." if winners else "Game over. It is a draw."
        view.rematch = table.id if role == OWNER else None
    view.undo, view.clock = undo_label(table.computer), _time_on(table.clock)
    _say(view, seating)
    return view


def _time_on(clock: GameClock) -> tuple[float, int] | None:
    if not clock.seat:
        return None
    left = clock.left(clock.seat)
    return (clock.used(clock.seat), int(clock.is_running)) if left == math.inf else (left, -clock.is_running)


def _ask(view: PhoneView, seating: Seating, guide: Guide) -> None:
    table, prompt = seating.table, seating.table.prompt
    assert prompt
    is_the_asker = seating.answers_for(view.role, prompt.seat) and not table.computer.duty().holds_up_play
    new_card = Button("New card", "sheet", "new_card")
    if question := table.question():
        view.cards = tuple(sorted(table.cards, key=lambda card: (card.name not in question.likely, card.key)))
        view.is_naming_tag = True
        view.buttons = Button("Not now", "line", "tag"), new_card
        return
    buttons = list(_shortcuts(guide))
    if isinstance(prompt, RollPrompt) and is_the_asker:
        view.pool, view.thrown = prompt.pool, table.draft.faces
        view.outcomes, view.hint = () if view.thrown else prompt.outcomes, view.hint or prompt.reason
        buttons.append(Button("Roll for me", "line", "roll", is_primary=True))
    elif isinstance(prompt, CardPrompt) and is_the_asker:
        view.cards = tuple(map(table.cards.find, prompt.cards()))
        buttons += Button("Deal at random", "deal"), new_card
    elif guide.cards:
        view.cards = tuple(map(table.cards.find, guide.cards))
        buttons.append(new_card)
    view.buttons, view.barred = tuple(buttons), guide.barred


def _shortcuts(guide: Guide) -> Iterator[Button]:
    for each in guide.shortcuts:
        if each.ends_game:
            yield Button(each.label, "sheet", f"ending?{urlencode({'label': each.label, 'line': each.line})}")
        elif each.line:
            yield Button(each.label, "line", each.line)
        else:
            yield Button(each.label, "spot", each.spot, is_primary=not each.quiet)


def _say(view: PhoneView, seating: Seating) -> None:
    """A refusal at the table itself is told to those who are asked, since there may be no screen there."""
    own, common, offers = seating.hand(view.role).message, seating.round.message, seating.round.draw_offers
    message = own or common
    view.refusal = message.refusal if own or view.is_asked else None
    fixes = [each.fix for each in seating.table.differences()]
    view.repairs = (TABLE_IS_RIGHT, SCREEN_IS_RIGHT) if fixes else ()
    fixes[_MOST_FIXES:] = [f"And {len(fixes) - _MOST_FIXES} more."] if len(fixes) > _MOST_FIXES else []
    steps = [event.text for event in message.events if event.kind in _STEPS_BACK]
    offer = f"A draw is offered by {listing([seating.players[seat - 1] for seat in sorted(offers)])}." if offers else ""
    # A hint is in the heading of its own seat's page.
    notice = "" if (hint := seating.table.computer.hint) and message.notice == hint.says else message.notice
    view.remarks = tuple(filter(None, (*steps, notice, *(fixes or message.put_back), offer)))
    view.may_accept_draw = bool(offers and view.role.seat) and view.role.seat not in offers
