"""Standing a Unit on a Summoning Line, at set-up or for a Call (K3, K25)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product, starmap
from typing import Annotated, Any

from companion.engine.actions import COPY, Action, CardActionPrompt, Pick, check, explains
from companion.engine.chance import Chance, one_of
from companion.engine.dealing import draw_one
from companion.engine.errors import Refusal
from companion.engine.words import first_few

from .. import events
from ..facts import CardFacts
from ..names import HERO, OPPOSED, UNIT
from ..state import Call, Play, Unit, facts
from ..text import effects
from . import changes, deck_lists
from .decks import units_in
from .field import SUMMONING_LINES, line_owner
from .position import Position
from .slots import SQUARE, UnitOrMat

_LISTED, _TRIES = 14, 12


def _free_squares(turn: "UnitPrompt") -> list[str]:
    return [cell for seat in turn.seats() for cell in turn.squares(seat)]


def _newcomers(turn: "UnitPrompt", cell: str) -> list[str]:
    return turn.names(seat) if (seat := turn.owner_of(cell)) and seat in turn.seats() else []


class Place(Action, frozen=True):
    """place d1 Solmane: stand a Unit on a Summoning Line, at set-up or when it is Called; or type deal"""

    synonyms, reveals, any_order = ("call", "summon"), True, True
    cell: Annotated[str, Pick(SQUARE, _free_squares, fits=lambda: True)]
    card: Annotated[str, Pick(UnitOrMat(), _newcomers, fits=lambda: True)]
    copy: Annotated[int | None, Pick(COPY)] = None

    @explains("card", "K3")
    def is_a_unit(play: Play, turn: "UnitPrompt", card: str) -> Iterator[Refusal]:
        unit = facts(play, card)
        if unit.kind != UNIT or unit.lacks:
            why = f"cannot be played until it has {unit.lacks}" if unit.lacks else "is no Unit"
            yield Refusal(turn.rule, f"{card} {why}.")

    @explains("cell", "K3")
    def is_free_and_on_the_line(play: Play, turn: "UnitPrompt", cell: str, card: str) -> Refusal:
        if occupant := play.state.units.get(cell):
            return Refusal(turn.rule, f"{occupant.name} already stands on {cell}.")
        return Refusal(turn.rule, f"{card} goes on {turn.whereabouts()}, not on {cell}.")

    @explains("card", "K3")
    def may_enter(play: Play, turn: "UnitPrompt", cell: str, card: str) -> Iterator[Refusal]:
        return turn.card_objections(turn.owner_of(cell) or turn.seat, facts(play, card))

    @check("K3")
    def is_another_copy(play: Play, turn: "UnitPrompt", card: str, copy: int | None) -> Refusal | None:
        for unit in play.state.units.values() if copy else ():
            if (unit.name, unit.copy) == (card, copy):
                return Refusal(turn.rule, f"This very copy of {card} already stands on {unit.cell}.", waivable=True)
        return None

    @staticmethod
    def label(cell: str, card: str) -> str:
        return f"{card} on {cell}"

    @staticmethod
    def actor(turn: "UnitPrompt", cell: str) -> int:
        return turn.owner_of(cell) or turn.seat

    @staticmethod
    def do(turn: "UnitPrompt", cell: str, card: str, copy: int | None) -> None:
        turn.bring(Place(cell, card, copy))


class Done(Action, frozen=True):
    """done: you have no more Unit Calls to show, or no Unit to bring"""

    label = staticmethod(lambda: "No Unit comes")

    @staticmethod
    def do(play: Play) -> None:
        play.tell(events.Noted(f"No Unit comes to {play.player(play.state.calls.pop(0).seat)}'s Call"))


class UnitPrompt(CardActionPrompt):
    """A stat card is shown, and its figure stood on a Summoning Line."""

    opens_step = True

    def seats(self) -> Sequence[int]:
        """Those that may answer, the one that is being asked first."""
        return (self.seat,)

    def card_objections(self, seat: int, card: CardFacts) -> Iterator[Refusal]:
        raise NotImplementedError

    def squares(self, seat: int) -> list[str]:
        return [cell for cell in SUMMONING_LINES[seat] if cell not in self.play.state.units]

    def owner_of(self, cell: str) -> int | None:
        return line_owner(cell)

    def whereabouts(self) -> str:
        line = SUMMONING_LINES[self.seat]
        return f"{self.play.player(self.seat)}'s Summoning Line, {line[0]} to {line[-1]}"

    def candidates_of(self, seat: int) -> Sequence[CardFacts]:
        return deck_lists.showable(self.play, seat, (UNIT,))

    def fitting(self, seat: int) -> Sequence[CardFacts]:
        return [card for card in self.candidates_of(seat) if not any(self.card_objections(seat, card))]

    def cards(self) -> list[str]:
        return self.names(self.seat)

    def outline(self) -> list[str]:
        names: dict[str, list[str]] = {}
        for card in self.fitting(self.seat):
            names.setdefault(card.unit_class, []).append(card.card.name)
        return [
            f"place SQUARE NAME, on one of {' '.join(self.squares(self.seat))}; or deal, for one at random"
            + ("; or done" if Done in self.takes else ""),
            *(f"{kind}: {first_few(each, _LISTED)}" for kind, each in names.items()),
        ]

    def listed(self, *actions: type[Action]) -> list[Any]:
        """Any card that fits can go on any free square, so the pairs need no checking."""
        answers: list[Action] = []
        for seat in self.seats() if Place in actions else ():
            answers += starmap(Place, product(self.squares(seat), self.names(seat)))
        return [*answers, Done()] if Done in actions else answers

    def names(self, seat: int) -> list[str]:
        return [card.card.name for card in self.fitting(seat)]

    def bring(self, answer: Place) -> None:
        raise NotImplementedError

    def drawn_at_random(self, chance: Chance) -> Place | None:
        """If it can be, a card that is not in play yet, and whose sign leaves the army its powers."""
        play = self.play
        names = {unit.name for unit in play.state.units.values()}
        opposed = {OPPOSED.get(facts(play, unit.name).sign) for unit in play.state.army(self.seat)}
        cards = self.candidates_of(self.seat)
        liked = [card for card in cards if card.sign not in opposed and card.card.name not in names]
        tries = (one_of(chance, liked) for _ in range(_TRIES if liked else 0))
        card = next((card for card in tries if not any(self.card_objections(self.seat, card))), None)
        if card is None and (fitting := self.fitting(self.seat)):
            card = one_of(chance, [card for card in fitting if card in liked] or fitting)
        return Place(one_of(chance, self.squares(self.seat)), card.card.name) if card else None

    def dealt_from(self, chance: Chance, cards: Sequence[CardFacts]) -> Place:
        """Onto the free square nearest the middle. If it can be, a card whose sign leaves the army its powers."""
        play, decks = self.play, self.play.setup.decks
        is_listed = self.seat in decks and bool(units_in(decks[self.seat], play.cards))
        # A list's own copies are held to by `fitting`.
        shown = Counter(() if is_listed else (unit.name for unit in play.state.everyone()))
        left = {each.card.name: each.card.copies - shown[each.card.name] for each in cards}
        opposed = {OPPOSED.get(facts(play, unit.name).sign) for unit in play.state.army(self.seat)}
        liked = {name: copies for name, copies in left.items() if copies > 0 and facts(play, name).sign not in opposed}
        middle = (ord("d") + ord("e")) / 2
        square = min(self.squares(self.seat), key=lambda cell: abs(ord(cell[0]) - middle))
        return Place(square, draw_one(chance, liked or left))


def _kind_of_call(call: Call) -> str:
    return call.kind.removesuffix("-type").title().replace("/", " or ")


class CallPrompt(UnitPrompt):
    key = "call"
    takes = (Place, Done)

    def __init__(self, play: Play) -> None:
        self.call = play.state.calls[0]
        super().__init__(play, self.call.seat)
        self.rule, self.side = self.call.rule, play.state.side(self.seat)

    def squares(self, seat: int) -> list[str]:
        return [cell for cell in self.call.squares or SUMMONING_LINES[seat] if cell not in self.play.state.units]

    def owner_of(self, cell: str) -> int | None:
        return self.seat if self.call.squares else line_owner(cell)

    def whereabouts(self) -> str:
        return first_few(self.squares(self.seat), _LISTED) if self.call.squares else super().whereabouts()

    @property
    def is_possible(self) -> bool:
        position = Position(self.play)
        if "cannot Call" in position.granted and position.table.reason_for(
            position.table.player(self.seat), "cannot Call"
        ):
            return False
        return bool(self.squares(self.seat) and (self.side.grave if self.call.from_grave else self.side.bench))

    @property
    def text(self) -> str:
        kind = _kind_of_call(self.call)
        return f"Call a {f'{kind} ' if kind else ''}Unit from your {'Grave' if self.call.from_grave else 'Bench'}"

    def candidates_of(self, seat: int) -> Sequence[CardFacts]:
        if self.call.from_grave:
            return [facts(self.play, name) for name in dict.fromkeys(unit.name for unit in self.side.grave)]
        return super().candidates_of(seat)

    def fitting(self, seat: int) -> Sequence[CardFacts]:
        if self.call.from_grave or self.call.kind:
            return super().fitting(seat)
        return deck_lists.left_of(
            self.play, seat, tuple(card for card in self.candidates_of(seat) if card.unit_class != HERO)
        )

    def card_objections(self, seat: int, card: CardFacts) -> Iterator[Refusal]:
        name, call = card.card.name, self.call
        if card.unit_class == HERO:
            yield Refusal("K25", f"{name} is a Hero, and a player never has a second.")
        if call.kind and not card.is_a(call.kind):
            yield Refusal(self.rule, f"{name} is no {_kind_of_call(call)} Unit.", waivable=True)
        if not call.from_grave:
            yield from deck_lists.objections(self.play, seat, card)
        elif all(unit.name != name for unit in self.side.grave):
            yield Refusal(self.rule, f"{name} is not in {self.play.player(seat)}'s Grave.")

    def sample(self, chance: Chance) -> Any:
        return self.drawn_at_random(chance) or Done()

    def deal(self, chance: Chance) -> Any:
        return self.dealt_from(chance, cards) if (cards := self.fitting(self.seat)) else Done()

    def bring(self, answer: Place) -> None:
        arrive(self.play, self.play.state.calls.pop(0), answer)


def arrive(play: Play, call: Call, answer: Place) -> Unit:
    unit = enter(play, call.seat, answer, from_grave=call.from_grave)
    if not call.from_grave:
        play.state.side(call.seat).bench -= 1
    play.tell(events.Called(call.seat, play.player(call.seat), unit.name, unit.cell, call.from_grave))
    changes.remind(play, unit.name, facts(play, unit.name).text)
    effects.fire(Position(play), call.seat, "called", about=unit)
    changes.notice(play, "enter", target=unit)
    return unit


class _CallWithinText(CallPrompt):
    opens_step = False


def enter(play: Play, seat: int, answer: Place, *, from_grave: bool = False) -> Unit:
    """A Unit that comes back from the Grave keeps its id, so that its figure is known again."""
    state, side = play.state, play.state.side(seat)
    same = [unit for unit in side.grave if unit.name == answer.card] if from_grave else []
    old = next((unit for unit in same if unit.copy == answer.copy), same[-1] if same else None)
    unit_class = facts(play, answer.card).unit_class
    unit = Unit(old.id if old else state.new_id(), seat, answer.card, unit_class, "", answer.copy)
    if old:
        side.grave.remove(old)
        unit.copy, unit.has_shielded, unit.moved_on = old.copy, old.has_shielded, min(old.moved_on, state.turn - 1)
        if old.moved_on and not unit.moved_on and play.setup.edition >= 2:
            # K34: its first move stays spent, though no turn came before this one.
            unit.moved_on = -1
    state.stand(unit, answer.cell)
    side.hero_fell &= unit_class != HERO
    return unit


async def call_now(play: Play, call: Call) -> Unit | None:
    """For a text that goes on once the Unit has come."""
    play.state.calls.insert(0, call)
    prompt = _CallWithinText(play)
    answer = await prompt if prompt.is_possible else Done()
    await prompt.carry_out(answer)
    return play.state.units.get(answer.cell) if isinstance(answer, Place) else None


async def answer_call(play: Play) -> None:
    prompt = CallPrompt(play)
    await prompt.carry_out(await prompt if prompt.is_possible else Done())
