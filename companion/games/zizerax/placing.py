"""The prompt for a card that enters play: at set-up, into a gap, or as a substitute (Z1, Z2, Z5, Z7)."""

from collections import Counter
from collections.abc import Iterator

from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.prompts import CardPrompt
from companion.engine.words import fold, key_of, listing

from .answers import Place
from .state import PLACES, Copy, Play


class PlacePrompt(CardPrompt[Place]):
    takes = (Place,)
    opens_step = True

    def __init__(self, play: Play) -> None:
        state = play.state
        self.play, self.army, self.seat, self.key = play, state.own, state.active, state.stage
        if state.stage == "set-up":
            self.rule, self.places = "Z1", tuple([place for place in PLACES if not self.army.places[place]])
        else:
            self.rule, self.places = ("Z5", self.army.gaps) if state.stage == "refill" else ("Z7", (state.vacated,))

    @property
    def owner_picks(self) -> bool:
        """Whether it matters which of the places the next card takes."""
        return self.key == "refill" and len(self.places) > len(self.army.reserves)

    @property
    def text(self) -> str:
        if self.key == "set-up":
            return f"Lay out your army: {len(self.places)} to go"
        return f"Turn up your top Reserve for {listing(self.places, 'or')}"

    def describe(self, answer: Place) -> str:
        return f"{answer.card} on {answer.place}"

    def cards(self) -> list[str]:
        if top := self._known_top():
            return [top.name]
        left = self._left_in_deck()
        # Edits can put more cards in the pile than the deck has left; then any card may be the next.
        names = [card.name for card in self.play.cards]
        return [name for name in names if left[key_of(name)] > 0] if left else names

    def options(self) -> list[Place]:
        names = self.cards()
        return [Place(place, name) for place in self.places for name in names]

    def sample(self, chance: Chance) -> Place:
        names, fielded = self.cards(), {fighter.name for fighter in self.army.fighters}
        fresh = [name for name in names if name not in fielded]
        return Place(one_of(chance, self.places), one_of(chance, fresh or names))

    def objections(self, answer: Place) -> Iterator[Refusal]:
        if occupant := self.army.places[answer.place]:
            yield Refusal("Z2", f"{occupant.name} already stands on {answer.place}.")
        elif answer.place not in self.places:
            yield Refusal(self.rule, f"This Reserve goes to {listing(self.places, 'or')}, not {answer.place}.")
        copy, top = Copy(answer.card, answer.copy), self._known_top()
        if elsewhere := self._whereabouts(copy):
            yield Refusal("Z2", f"This very copy of {answer.card} {elsewhere}.", True)
        if top and not top.has_name(answer.card):
            yield Refusal("Z7", f"{top.name} went under the pile and is now its top card, not {answer.card}.", True)
        elif not top and (left := self._left_in_deck()) and left[fold(answer.card)] <= 0:
            deck = self.play.setup.decks[self.seat]
            yield Refusal("Z1", f"The deck “{deck.name}” has no {answer.card} left to turn up.", True)

    def _known_top(self) -> Copy | None:
        return self.army.reserves[0] if self.army.reserves else None

    def _left_in_deck(self) -> Counter[str]:
        deck, army = self.play.setup.decks.get(self.seat), self.army
        if deck is None:
            return Counter()
        shown = [*(fighter.card for fighter in army.fighters), *army.defeated, *filter(None, army.reserves)]
        held = Counter({fold(name): copies for name, copies in deck.counts.items() if self.play.cards.get(name)})
        return held - Counter(fold(card.name) for card in shown)

    def _whereabouts(self, copy: Copy) -> str:
        for army in self.play.state.armies if copy.number else ():
            owner = self.play.player(army.seat)
            for fighter in army.fighters:
                if copy.is_same(fighter.card):
                    return f"already stands on {owner}'s {fighter.place}"
            if any(map(copy.is_same, army.defeated)):
                return f"lies among {owner}'s defeated"
            if any(card and copy.is_same(card) for card in army.reserves[army is self.army :]):
                return f"lies deeper in {owner}'s Reserves"
        return ""
