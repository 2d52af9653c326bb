"""The computer's Enchantments: in its deck, in its hand, and face down in its Zone (K4, K18, K22)."""

from collections import Counter
from typing import Any

from companion.engine.actions import ActionPrompt
from companion.engine.cards import Deck
from companion.engine.chance import Chance
from companion.engine.computer.dealing import Dealer, deck_of, some_of
from companion.engine.computer.hands import Count, Hand
from companion.engine.prompts import Answer, Prompt

from ..facts import facts_by_name
from ..names import CALL, ENCHANTMENTS, TRAP
from ..rules.acting import Lay
from ..rules.activating import Activate
from ..rules.decks import DECK_SIZE, MOST_CALLS
from ..rules.endgame import DrawnPrompt
from ..rules.placing import Done
from ..rules.window import Window
from ..state import Play, State, facts


def _may_flip(play: Play, seat: int, hand: Hand, name: str) -> bool:
    """K22. The rules go by the oldest face-down card, since they cannot know which one is turned."""
    if facts(play, name).kind != TRAP or play.state.sudden_death:
        return name in hand.laid
    older = [card for card in play.state.side(seat).zone if not card.name and card.set_on != play.state.turn]
    return name in hand.laid[: len(older)]


def _is_among_the_drawn(prompt: DrawnPrompt, answer: Answer, hand: Hand) -> bool:
    """K41, K42."""
    drawn = hand.held[-prompt.side.drawn :]
    if isinstance(answer, Done):
        return not any(isinstance(each, Activate) and each.card in drawn for each in prompt.options())
    return isinstance(answer, Activate) and answer.card in drawn


class ZodiakDealer(Dealer[State]):
    def deck(self, play: Play, chance: Chance) -> Deck | None:
        """With nothing but Units to choose from, it plays no Enchantment."""
        every = facts_by_name(play.cards, play.setup.edition).of_kind(*ENCHANTMENTS)
        calls = some_of([each.card for each in every if each.kind == CALL and not each.lacks], MOST_CALLS - 1, chance)
        others = [each.card for each in every if each.kind != CALL and not each.lacks]
        return deck_of([*calls, *some_of(others, DECK_SIZE - len(calls), chance)]) if others else None

    def is_drawn(self, play: Play, name: str) -> bool:
        return facts(play, name).kind in ENCHANTMENTS

    def count(self, play: Play, seat: int) -> Count:
        side, shown = play.state.side(seat), Counter(play.state.side(seat).shown).elements()
        face_down = tuple(card.id for card in side.zone if not card.name)
        is_endgame = len(play.state.army(seat)) == 1 or bool(side.drawn) or side.has_called
        return Count(side.deck, side.hand, tuple(sorted(shown)), face_down, discards_newest=is_endgame)

    def keeps(self, play: Play, seat: int, name: str) -> float:
        card = facts(play, name)
        drawbacks = (0.5 if card.card.text("cost") else 0) + (2 if card.is_by_hand else 0)
        return {CALL: 3, TRAP: 2}.get(card.kind, 1) - drawbacks

    def lays(self, play: Play, name: str) -> float:
        """Above 0 for a card that is of most use in the other's turn."""
        card = facts(play, name)
        return 2 if card.kind == TRAP else 1 if card.level == 3 else card.level - 3

    def permits(self, prompt: Prompt[Any], answer: Answer, seat: int, hand: Hand) -> bool:
        if isinstance(prompt, DrawnPrompt):
            return _is_among_the_drawn(prompt, answer, hand)
        if isinstance(answer, Activate) and answer.how == "flip":
            assert isinstance(prompt, ActionPrompt | Window)
            return answer.card in hand.laid and _may_flip(prompt.play, seat, hand, answer.card)
        if isinstance(answer, Activate) and answer.how == "play":
            return answer.card in hand.held
        return bool(hand.held) or not isinstance(answer, Lay)
