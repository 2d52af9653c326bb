"""The questions that are answered with a mat or a Unit: set-up, and a Call (K1 to K3, K25)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product, starmap
from typing import Any

from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal, Unreadable
from companion.engine.prompts import CardPrompt
from companion.engine.words import count, first_few, listing

from . import changes, effects, events, stock
from .answers import ChooseMat, Done, Place
from .decks import FIELDED, units_in
from .field import SUMMONING_LINES, line_owner
from .names import HERO, LINE_UP, MAT, OPPOSED, UNIT
from .profiles import Profile, profiles
from .state import Call, Play, Side, Unit, profile
from .survey import Survey

_LISTED, _TRIES = 14, 12


class MatPrompt(CardPrompt[ChooseMat]):
    key, rule = "mat", "K2"
    takes = (ChooseMat,)
    opens_step = True
    text = "Which mat is on the table?"

    def __init__(self, play: Play) -> None:
        self.play, self.seat = play, play.state.active

    def cards(self) -> list[str]:
        return [mat.card.name for mat in profiles(self.play.cards).of_kind(MAT)]

    def candidates(self) -> Iterator[ChooseMat]:
        return map(ChooseMat, self.cards())

    def objections(self, answer: ChooseMat) -> Iterator[Refusal]:
        if profile(self.play, answer.card).kind != MAT:
            yield Refusal("K2", f"{answer.card} is no mat, and the mat is chosen first.")

    def not_now(self) -> Refusal:
        return Refusal(self.rule, f"Choose the mat first: {listing(self.cards()[:5], 'or')}.")

    def describe(self, answer: ChooseMat) -> str:
        return f"The mat {answer.card}"


class UnitPrompt(CardPrompt[Any]):
    """A stat card is shown, and its figure stood on a Summoning Line."""

    opens_step = True
    play: Play

    def seats(self) -> Sequence[int]:
        """Those that may answer, the one that is being asked first."""
        return (self.seat,)

    def card_objections(self, seat: int, card: Profile) -> Iterator[Refusal]:
        raise NotImplementedError

    def squares(self, seat: int) -> list[str]:
        return [cell for cell in SUMMONING_LINES[seat] if cell not in self.play.state.units]

    def stock(self, seat: int) -> Sequence[Profile]:
        return stock.showable(self.play, seat, (UNIT,))

    def fitting(self, seat: int) -> list[Profile]:
        return [card for card in self.stock(seat) if not any(self.card_objections(seat, card))]

    def cards(self) -> list[str]:
        return [card.card.name for card in self.fitting(self.seat)]

    def outline(self) -> list[str]:
        names: dict[str, list[str]] = {}
        for card in self.fitting(self.seat):
            names.setdefault(card.unit_class, []).append(card.card.name)
        return [
            f"place SQUARE NAME, on one of {' '.join(self.squares(self.seat))}; or deal, for one at random"
            + "; or done" * (Done in self.takes),
            *(f"{kind}: {first_few(each, _LISTED)}" for kind, each in names.items()),
        ]

    def options(self) -> list[Any]:
        options: list[Place] = []
        for seat in self.seats():
            names = [card.card.name for card in self.fitting(seat)]
            options += starmap(Place, product(self.squares(seat), names))
        return options

    def objections(self, answer: Any) -> Iterator[Refusal]:
        if not isinstance(answer, Place):
            return
        play, card, seat = self.play, profile(self.play, answer.card), line_owner(answer.cell)
        if card.kind != UNIT or card.lacks:
            why = f"cannot be played until it has {card.lacks}" if card.lacks else "is no Unit"
            yield Refusal(self.rule, f"{answer.card} {why}.")
        elif occupant := play.state.units.get(answer.cell):
            yield Refusal(self.rule, f"{occupant.name} already stands on {answer.cell}.")
        elif seat is None or seat not in self.seats():
            line = SUMMONING_LINES[self.seat]
            where = f"{play.player(self.seat)}'s Summoning Line, {line[0]} to {line[-1]}"
            yield Refusal(self.rule, f"{answer.card} goes on {where}, not on {answer.cell}.")
        else:
            yield from self.card_objections(seat, card)
            for unit in play.state.units.values():
                if answer.copy and (unit.name, unit.copy) == (answer.card, answer.copy):
                    yield Refusal(self.rule, f"This very copy of {unit.name} already stands on {unit.cell}.", True)

    def describe(self, answer: Any) -> str:
        return f"{answer.card} on {answer.cell}" if isinstance(answer, Place) else "No Unit comes"

    def drawn_at_random(self, chance: Chance) -> Place | None:
        """If it can be, a card that is not in play yet, and whose sign leaves the army its powers."""
        play = self.play
        names = {unit.name for unit in play.state.units.values()}
        opposed = {OPPOSED.get(profile(play, unit.name).sign) for unit in play.state.army(self.seat)}
        cards = self.stock(self.seat)
        liked = [card for card in cards if card.sign not in opposed and card.card.name not in names]
        tries = (one_of(chance, liked) for _ in range(_TRIES if liked else 0))
        card = next((card for card in tries if not any(self.card_objections(self.seat, card))), None)
        if card is None and (fitting := self.fitting(self.seat)):
            card = one_of(chance, [card for card in fitting if card in liked] or fitting)
        return Place(one_of(chance, self.squares(self.seat)), card.card.name) if card else None


class SetUpPrompt(UnitPrompt):
    key, rule = "set-up", "K3"
    takes = (Place,)

    def __init__(self, play: Play) -> None:
        self.play = play
        self._armies = {seat: Counter(unit.unit_class for unit in play.state.army(seat)) for seat in (1, 2)}
        self.seat = (*self.seats(), 1)[0]

    def seats(self) -> Sequence[int]:
        return [seat for seat, army in self._armies.items() if army.total() < FIELDED]

    @property
    def text(self) -> str:
        missing = Counter(LINE_UP) - self._armies[self.seat]
        return f"Stand {listing([count(number, unit_class) for unit_class, number in missing.items()])}"

    def fitting(self, seat: int) -> list[Profile]:
        wanted = [kind for kind in LINE_UP if not any(self._class_objections(seat, kind))]
        return stock.left_of(self.play, seat, [card for card in self.stock(seat) if card.unit_class in wanted])

    def card_objections(self, seat: int, card: Profile) -> Iterator[Refusal]:
        yield from self._class_objections(seat, card.unit_class)
        yield from stock.objections(self.play, seat, card)

    def _class_objections(self, seat: int, kind: str) -> Iterator[Refusal]:
        army, player = self._armies[seat], self.play.player(seat)
        if kind != HERO and army.total() == FIELDED - 1 and not army[HERO]:
            yield Refusal("K3", f"{player}'s last Unit has to be the Hero.")
        if army[kind] >= LINE_UP[kind]:
            yield Refusal("K3", f"{player} has {count(army[kind], kind)} already.", kind != HERO)

    def sample(self, chance: Chance) -> Place:
        if answer := self.drawn_at_random(chance):
            return answer
        raise Unreadable(f"No card here can go on: {self.text.lower()}. Add one as a new card.")


class CallPrompt(UnitPrompt):
    key = "call"
    takes = (Place, Done)

    def __init__(self, play: Play) -> None:
        self.play, self.call = play, play.state.calls[0]
        self.seat, self.rule, self.side = self.call.seat, self.call.rule, play.state.side(self.call.seat)

    @property
    def is_possible(self) -> bool:
        return bool(self.squares(self.seat) and (self.side.grave if self.call.from_grave else self.side.bench))

    @property
    def text(self) -> str:
        kind = self.call.kind.removesuffix("-type").title()
        return f"Call a {f'{kind} ' * bool(kind)}Unit from your {'Grave' if self.call.from_grave else 'Bench'}"

    def stock(self, seat: int) -> Sequence[Profile]:
        if self.call.from_grave:
            return [profile(self.play, name) for name in dict.fromkeys(unit.name for unit in self.side.grave)]
        return super().stock(seat)

    def options(self) -> list[Any]:
        return [*super().options(), Done()]

    def fitting(self, seat: int) -> list[Profile]:
        if self.call.from_grave or self.call.kind:
            return super().fitting(seat)
        return stock.left_of(self.play, seat, [card for card in self.stock(seat) if card.unit_class != HERO])

    def card_objections(self, seat: int, card: Profile) -> Iterator[Refusal]:
        name, call = card.card.name, self.call
        if card.unit_class == HERO:
            yield Refusal("K25", f"{name} is a Hero, and a player never has a second.")
        if call.kind and not card.is_a(call.kind):
            yield Refusal(self.rule, f"{name} is no {call.kind.removesuffix('-type').title()} Unit.", True)
        if not call.from_grave:
            yield from stock.objections(self.play, seat, card)
        elif all(unit.name != name for unit in self.side.grave):
            yield Refusal(self.rule, f"{name} is not in {self.play.player(seat)}'s Grave.")

    def sample(self, chance: Chance) -> Any:
        return self.drawn_at_random(chance) or Done()


def enter(play: Play, seat: int, answer: Place, from_grave: bool = False) -> Unit:
    """A Unit that comes back from the Grave keeps its id, so that its figure is known again."""
    state, side = play.state, play.state.side(seat)
    same = [unit for unit in side.grave if unit.name == answer.card] if from_grave else []
    old = next((unit for unit in same if unit.copy == answer.copy), same[-1] if same else None)
    unit_class = profile(play, answer.card).unit_class
    unit = Unit(old.id if old else state.new_id(), seat, answer.card, unit_class, "", answer.copy)
    if old:
        side.grave.remove(old)
        unit.copy, unit.has_shielded, unit.moved_on = old.copy, old.has_shielded, min(old.moved_on, state.turn - 1)
    state.stand(unit, answer.cell)
    side.hero_fell &= unit_class != HERO
    return unit


async def choose_mat(play: Play) -> None:
    prompt = MatPrompt(play)
    if prompt.cards():
        play.state.mat = (await prompt).card
        play.tell(events.MatChosen(play.state.mat))
        changes.remind(play, play.state.mat, profile(play, play.state.mat).text)
    play.state.stage = "set-up"


async def set_up(play: Play) -> None:
    prompt = SetUpPrompt(play)
    if not prompt.seats():
        play.state.stage = "play"
        return
    answer = await prompt
    unit = enter(play, line_owner(answer.cell) or prompt.seat, answer)
    play.tell(events.Placed(play.player(unit.seat), unit.name, unit.cell))
    changes.remind(play, unit.name, profile(play, unit.name).text)


async def answer_call(play: Play) -> None:
    prompt = CallPrompt(play)
    answer = await prompt if prompt.is_possible else Done()
    call: Call = play.state.calls.pop(0)
    if isinstance(answer, Done):
        play.tell(events.Noted(f"No Unit comes to {play.player(call.seat)}'s Call"))
        return
    unit = enter(play, call.seat, answer, call.from_grave)
    prompt.side.bench -= not call.from_grave
    play.tell(events.Called(call.seat, play.player(call.seat), unit.name, unit.cell, call.from_grave))
    changes.remind(play, unit.name, profile(play, unit.name).text)
    effects.fire(Survey(play), call.seat, "called", about=unit)


def bench_size(play: Play, side: Side) -> int:
    """As the game begins. A deck list that names its Units says how many are left over."""
    deck = play.setup.decks.get(side.seat)
    listed = units_in(deck, play.cards).total() if deck else 0
    return min(side.bench, max(0, listed - FIELDED)) if listed else side.bench
