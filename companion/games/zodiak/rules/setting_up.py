"""The mat, and each side's first seven Units (K2, K3)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from companion.engine.actions import Action, CardActionPrompt, Pick, explains
from companion.engine.chance import Chance
from companion.engine.errors import Refusal, Refused
from companion.engine.words import count, listing

from .. import events
from ..facts import CardFacts, facts_by_name
from ..names import HERO, LINE_UP, MAT
from ..state import Play, Side, facts
from . import changes, deck_lists
from .decks import FIELDED, units_in
from .placing import Place, UnitPrompt, enter
from .slots import UnitOrMat


def _mats(play: Play) -> list[str]:
    return [mat.card.name for mat in facts_by_name(play.cards, play.setup.edition).of_kind(MAT)]


class ChooseMat(Action, frozen=True):
    """mat Open Plain: the mat that is played on"""

    card: Annotated[str, Pick(UnitOrMat(), _mats)]

    @explains("card", "K2")
    def is_a_mat(card: str) -> str:
        return f"{card} is no mat, and the mat is chosen first."

    @staticmethod
    def label(card: str) -> str:
        return f"The mat {card}"

    @staticmethod
    def do(play: Play, card: str) -> None:
        play.state.mat = card
        play.tell(events.MatChosen(card))
        changes.mention(play, card, facts(play, card).text)


class MatPrompt(CardActionPrompt):
    key, rule, opens_step = "mat", "K2", True
    takes = (ChooseMat,)
    text = "Which mat is on the table?"

    def not_now(self) -> Refusal:
        return Refusal(self.rule, f"Choose the mat first: {listing(self.cards()[:5], 'or')}.")


class SetUpPrompt(UnitPrompt):
    key, rule = "set-up", "K3"
    takes = (Place,)

    def __init__(self, play: Play) -> None:
        self._armies = {seat: Counter(unit.unit_class for unit in play.state.army(seat)) for seat in (1, 2)}
        super().__init__(play, (*self.seats(), 1)[0])

    def seats(self) -> Sequence[int]:
        return [seat for seat, army in self._armies.items() if army.total() < FIELDED]

    @property
    def text(self) -> str:
        missing = Counter(LINE_UP) - self._armies[self.seat]
        return f"Stand {listing([count(number, unit_class) for unit_class, number in missing.items()])}"

    def fitting(self, seat: int) -> Sequence[CardFacts]:
        wanted = [kind for kind in LINE_UP if not any(self._class_objections(seat, kind))]
        return deck_lists.left_of(
            self.play, seat, tuple(card for card in self.candidates_of(seat) if card.unit_class in wanted)
        )

    def card_objections(self, seat: int, card: CardFacts) -> Iterator[Refusal]:
        yield from self._class_objections(seat, card.unit_class)
        yield from deck_lists.objections(self.play, seat, card)

    def _class_objections(self, seat: int, kind: str) -> Iterator[Refusal]:
        army, player = self._armies[seat], self.play.player(seat)
        if kind != HERO and army.total() == FIELDED - 1 and not army[HERO]:
            yield Refusal("K3", f"{player}'s last Unit has to be the Hero.")
        if army[kind] >= LINE_UP[kind]:
            yield Refusal("K3", f"{player} has {count(army[kind], kind)} already.", waivable=kind != HERO)

    def lacks(self) -> str:
        player, deck = self.play.player(self.seat), self.play.setup.decks.get(self.seat)
        if deck and units_in(deck, self.play.cards):
            return (
                f"The deck “{deck.name}” lists no more Units that {player} can use. {self.text}: place any Unit and "
                "allow it anyway, or start again with a list that names all seven Units, or none."
            )
        return f"The cards have no Unit that {player} can use. {self.text}: add each with the card command or New card."

    def sample(self, chance: Chance) -> Any:
        if answer := self.drawn_at_random(chance) or self.draw(chance, self.takes):
            return answer
        raise Refused(Refusal(self.rule, self.lacks()))

    def deal(self, chance: Chance) -> Any:
        """The Hero in the middle, then its Guards, then the Paladins, with the Monks on the wings."""
        fitting = self.fitting(self.seat)
        for unit_class in LINE_UP:
            if cards := [card for card in fitting if card.unit_class == unit_class]:
                return self.dealt_from(chance, cards)
        return self.sample(chance)

    def bring(self, answer: Place) -> None:
        unit = enter(self.play, self.seat_of(answer), answer)
        self.play.tell(events.Placed(self.play.player(unit.seat), unit.name, unit.cell))
        changes.mention(self.play, unit.name, facts(self.play, unit.name).text)


async def choose_mat(play: Play) -> None:
    if _mats(play):
        await MatPrompt(play, play.state.active).ask()
    play.state.stage = "set-up"


async def set_up(play: Play) -> None:
    if (prompt := SetUpPrompt(play)).seats():
        await prompt.ask()
    else:
        play.state.stage = "play"


def bench_size(play: Play, side: Side) -> int:
    """As the game begins. A deck list that names its Units says how many are left over."""
    deck = play.setup.decks.get(side.seat)
    listed = units_in(deck, play.cards).total() if deck else 0
    return min(side.bench, max(0, listed - FIELDED)) if listed else side.bench
