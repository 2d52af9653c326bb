"""The computer's twelve cards: eight to choose its army from, and then the Reserves (Z1)."""

from typing import Any

from companion.engine.cards import Deck
from companion.engine.chance import Chance, one_of
from companion.engine.computer.dealing import Dealer, deck_of, some_of
from companion.engine.computer.hands import Count, Hand
from companion.engine.prompts import Answer, Prompt

from ..cards import DECK_SIZE
from ..rules.placing import Place, PlacePrompt
from ..state import Play, State

_UNDER_THE_CHOICE = 4


class ZizeraxDealer(Dealer[State]):
    def deck(self, play: Play, chance: Chance) -> Deck:
        return deck_of(some_of(list(play.cards), DECK_SIZE, chance))

    def count(self, play: Play, seat: int) -> Count:
        """The two that are left over count as discarded, and come last."""
        army = play.state.army(seat)
        shown = [*(fighter.card for fighter in army.fighters), *army.defeated, *filter(None, army.reserves)]
        is_choosing = play.state.stage == "set-up" and not all(army.places.values())
        held = max(0, army.reserves.count(None) - _UNDER_THE_CHOICE) if is_choosing else 0
        pile = _UNDER_THE_CHOICE if is_choosing else min(_UNDER_THE_CHOICE, max(0, army.reserves.count(None) - 2))
        return Count(pile, held, tuple(sorted(card.name for card in shown)))

    def permits(self, prompt: Prompt[Any], answer: Answer, seat: int, hand: Hand) -> bool:
        return not isinstance(answer, Place) or answer.card in hand.held

    def is_turned_up(self, prompt: Prompt[Any]) -> bool:
        return isinstance(prompt, PlacePrompt) and prompt.key != "set-up"

    def turn_up(self, prompt: Prompt[Any], hand: Hand, chance: Chance) -> list[Answer]:
        assert isinstance(prompt, PlacePrompt)
        names = [prompt.known_top.name] if prompt.known_top else hand.pile or hand.spent[:1]
        name = one_of(chance, names) if names else None
        return [answer for answer in prompt.options() if answer.card == name]
