"""The actions that activate an Enchantment or an ability (K16 to K18)."""

from collections.abc import Awaitable, Sequence
from itertools import product, starmap
from typing import Annotated, Literal, Self

from msgspec.structs import replace

from companion.engine.actions import SEAT, Action, OneOf, Pick, checks, derives, explains, finds

from ..state import Play, seat_mark_of
from ..text.vocabulary import REPLY_TRIGGERS
from . import hidden_cards
from .attempts import Attempt, too_weak, ways_to_pick
from .picks import Picks
from .position import Position
from .slots import SQUARE, Choices, Enchantment
from .timing import act_of

OTHER_FORMS = (
    ("flip p2 Pitfall", "activate a face-down card; without the seat, it is the player's whose turn it is"),
    ("use Wishing Well", "activate a card that is face up in the Zone"),
)
How = Literal["play", "flip", "use"]
"""From the hand, from face down, or face up in the Zone."""


class _NamedActive(int):
    """Equal to 0: the active seat where a line spelled it out, so that no other seat can claim the line."""


_NAMED_ACTIVE = _NamedActive()


class _Verb(OneOf):
    def read(self, play: Play, words: Sequence[str]) -> str:
        verb = super().read(play, words)
        return {"activate": "play", "reveal": "flip"}.get(verb, verb)


def _hows(turn: Position) -> list[How]:
    return [*dict.fromkeys(how for how, _ in hidden_cards.piles_open(turn)), "use"]


def _names(turn: Position, how: How) -> list[str]:
    if how == "use":
        return [name for _, name in usable_cards(turn)]
    seats = [seat for pile, seat in hidden_cards.piles_open(turn) if pile == how]
    shapes = [shape for seat in seats for shape in hidden_cards.by_shape(hidden_cards.possible(turn, how, seat))]
    return [name for _, names in shapes for name in names]


def usable_cards(position: Position) -> list[tuple[int, str]]:
    """The seats and names of the face-up cards that have something to activate."""
    found = []
    for seat in position.seats:
        for card in position.state.sides[seat - 1].zone:
            if card.name and position.cards[card.name].text.on_use and (seat, card.name) not in found:
                found.append((seat, card.name))
    return found


def _able_units(turn: Position) -> list[str]:
    """Most of the time there is nothing to answer, or it is not the turn for level 1: those are left out at once."""
    found = []
    for unit in turn.able:
        if unit.seat in turn.seats and unit.used_on != turn.state.turn:
            card = turn.cards[unit.name]
            is_timely = card.level > 1 or (unit.seat == turn.state.active and not turn.link)
            if is_timely and (turn.link or act_of(card, "ability").trigger not in REPLY_TRIGGERS):
                found.append(unit.cell)
    return found


class _Activation(Action, frozen=True):
    @staticmethod
    def label(attempt: Attempt) -> str:
        return attempt.title

    @staticmethod
    def actor(attempt: Attempt) -> int:
        return attempt.seat

    @staticmethod
    def do(attempt: Attempt, at: Picks) -> Awaitable[None] | None:
        if attempt.use:
            return attempt.choose_and_declare(at)
        attempt.declare(at)
        return None


def _ways(attempt: Attempt) -> list[Picks]:
    return attempt.ways()


class Activate(_Activation, frozen=True):
    """play Meteor at c9: activate a card from the hand, with its choices after at"""

    form, reveals, weight = "{how} {seat} {card} {at}", True, 1
    how: Annotated[How, Pick(_Verb(("play", "flip", "use", "activate", "reveal")), _hows)]
    card: Annotated[str, Pick(Enchantment(), _names)]
    seat: Annotated[int, Pick(SEAT, lambda turn: [seat_mark_of(turn.state, seat) for seat in turn.seats])] = 0
    """0 for the player whose turn it is."""
    at: Annotated[Picks, Pick(Choices(), _ways, lead="at")] = ()

    @derives
    def attempt(turn: Position, how: How, card: str, seat: int) -> Attempt:
        return Attempt(turn, how, seat or turn.state.active, card)

    is_unhindered = checks(lambda attempt: attempt.hindrances())
    has_its_choices = explains("at", "K16")(lambda attempt, at: attempt.objections_to(at))

    def settled(self, play: Play) -> Self:
        return replace(self, seat=_NAMED_ACTIVE) if self.seat == play.state.active else self

    def given_by(self, play: Play, seat: int) -> Self:
        names_its_seat = self.seat or self.seat is _NAMED_ACTIVE
        return self if names_its_seat else replace(self, seat=seat_mark_of(play.state, seat))


class Ability(_Activation, frozen=True):
    """ability c4 at c6: use the ability of the Unit on c4"""

    weight = 0.25
    cell: Annotated[str, Pick(SQUARE, _able_units)]
    at: Annotated[Picks, Pick(Choices(written_after=("at",)), _ways)] = ()

    @finds("K16")
    def attempt(turn: Position, cell: str) -> Attempt | str:
        unit = turn.state.units.get(cell)
        return Attempt(turn, "ability", unit.seat, unit.name, unit) if unit else f"No Unit stands on {cell}."

    is_unhindered = checks(lambda attempt: attempt.hindrances())
    has_its_choices = explains("at", "K16")(lambda attempt, at: attempt.objections_to(at))


def every_use(position: Position) -> list[Activate]:
    found = []
    for seat, name in usable_cards(position):
        if not any((attempt := Attempt(position, "use", seat, name)).hindrances()):
            found += [Activate("use", name, seat_mark_of(position.state, seat), at) for at in attempt.ways()]
    return found


def every_activation(position: Position) -> list[Activate]:
    """What listing `Activate` slot by slot would give. Cards of one shape share their picks, which is much faster."""
    state, found = position.state, every_use(position)
    for how, seat in hidden_cards.piles_open(position):
        mark = seat_mark_of(state, seat)
        for card, names in hidden_cards.by_shape(hidden_cards.possible(position, how, seat)):
            if card.is_worded:
                if not any((attempt := Attempt(position, how, seat, names[0])).hindrances()):
                    found += [Activate(how, names[0], mark, at) for at in attempt.ways()]
            elif not (card.hp_cost and too_weak(position, seat, card, None)):
                ways = ways_to_pick(position, how, seat, card, None)
                found += starmap(Activate, product((how,), names, (mark,), ways))
    return found
