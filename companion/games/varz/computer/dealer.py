"""The computer's deck: Spells that it draws, and a Hero, Portals and Skills that it turns up (V1, V2, V6)."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.cards import Deck
from companion.engine.chance import Chance, one_of
from companion.engine.computer.dealing import Dealer, deck_of, some_of
from companion.engine.computer.hands import Count, Hand, less
from companion.engine.prompts import Answer, Prompt

from ..names import BOARD, HERO, PORTAL, SKILL, SPELLS, SPIL
from ..rules.casting import PlaySpell
from ..rules.decks import SECTIONS, SHIELD_LIFE
from ..rules.setting_up import Mulligan
from ..rules.showing import ShowPrompt
from ..state import Play, State
from ..text.facts import CardFacts, card_set_of
from ..text.sorts import FROM_DECK, FROM_HAND


def facts(play: Play, name: str) -> CardFacts:
    return card_set_of(play.cards, play.setup.edition).by_name[name]


def wish_for(play: Play, seat: int, name: str) -> float:
    """Below 0 for a card that will be out of reach for some turns yet."""
    card = facts(play, name)
    wait = max(0, max(card.cost.total, card.level) - play.state.side(seat).level - 2)
    return (1.5 if card.kind == SPIL else 0.5) + card.cost.total / 10 - wait


def _portals(cards: Sequence[CardFacts], chance: Chance) -> list[str]:
    """V2. If no eight add up, any eight, so that the deck's problem can be named."""
    hands: dict[int, list[str]] = {0: []}
    for _ in range(SECTIONS[PORTAL]):
        grown = [(life + card.faces[0].life, [*names, card.name]) for life, names in hands.items() for card in cards]
        hands = dict(sorted(grown, key=lambda _: chance.random()))
        hands = {life: names for life, names in hands.items() if life <= SHIELD_LIFE}
    return hands.get(SHIELD_LIFE) or some_of([each.card for each in cards], SECTIONS[PORTAL], chance)


def _skills(cards: Sequence[CardFacts], hero: Sequence[CardFacts], chance: Chance) -> list[str]:
    """Of two colours, the Hero's first, so that most Spells can be paid for."""
    colours = sorted(dict.fromkeys(card.colour for card in cards), key=lambda _: chance.random())
    colours.sort(key=lambda colour: all(colour != each.colour for each in hero))
    return some_of([each.card for each in cards if each.colour in colours[:2]], SECTIONS[SKILL], chance)


def _is_milled(prompt: Prompt[Any]) -> bool:
    return isinstance(prompt, ChoicePrompt) and "goes from the deck" in prompt.text


class VarzDealer(Dealer[State]):
    def deck(self, play: Play, chance: Chance) -> Deck:
        known = card_set_of(play.cards, play.setup.edition).by_name
        heroes, portals, skills, spells = (
            [card for card in known.of_kind(*kinds) if not (card.lacks or card.is_token)]
            for kinds in ([HERO], [PORTAL], [SKILL], SPELLS)
        )
        hero = [one_of(chance, heroes)] if heroes else []
        holder = _skills(skills, hero, chance)
        vaz = tuple(sorted(known[name].colour for name in holder))
        payable = [card for card in spells if card.cost.is_met_by(vaz)] or spells
        drawn = some_of([each.card for each in payable], SECTIONS["Spell"], chance)
        return deck_of([*(each.name for each in hero), *_portals(portals, chance), *holder, *drawn])

    def is_drawn(self, play: Play, name: str) -> bool:
        return facts(play, name).kind in SPELLS

    def count(self, play: Play, seat: int) -> Count:
        state, side = play.state, play.state.side(seat)
        names = [unit.name for unit in state.units.values() if (unit.owner or unit.seat) == seat and not unit.is_hero]
        acts = [*state.acts(), *filter(None, [state.resolving])]
        names += [act.name for act in acts if act.is_spell and act.seat == seat]
        shown = [name for name in (*names, *side.abyss, *side.banish) if not facts(play, name).is_token]
        return Count(side.deck, side.hand, tuple(sorted(shown)))

    def keeps(self, play: Play, seat: int, name: str) -> float:
        return wish_for(play, seat, name)

    def permits(self, prompt: Prompt[Any], answer: Answer, seat: int, hand: Hand) -> bool:
        if isinstance(answer, PlaySpell):
            return answer.card in hand.held
        if isinstance(prompt, ChoicePrompt) and isinstance(answer, Choose):
            sorts = {thing.sort for thing in prompt.things if thing.name == answer.choice}
            piles = {FROM_HAND: hand.held, FROM_DECK: hand.pile}
            return not sorts or any(sort not in piles or answer.choice in piles[sort] for sort in sorts)
        return not (isinstance(answer, Mulligan) and hand.is_blind)

    def after(self, play: Play, seat: int, hand: Hand, answer: Answer) -> Hand:
        if not isinstance(answer, Mulligan):
            return hand
        returned = sorted(hand.held, key=lambda name: wish_for(play, seat, name))[: answer.cards]
        return replace(hand, held=less(hand.held, returned), pile=tuple(sorted([*hand.pile, *returned])))

    def is_turned_up(self, prompt: Prompt[Any]) -> bool:
        return (isinstance(prompt, ShowPrompt) and prompt.kind != BOARD) or _is_milled(prompt)

    def turn_up(self, prompt: Prompt[Any], hand: Hand, chance: Chance) -> list[Answer]:
        left = hand.pile
        if isinstance(prompt, ShowPrompt):
            side = prompt.play.state.side(prompt.seat)
            left = less(hand.aside, [*side.portals, *(skill.name or skill.flipped for skill in side.holder)])
        answers = {each.choice if isinstance(each, Choose) else each.card: each for each in prompt.options()}
        names = [name for name in left if name in answers]
        return [answers[one_of(chance, names)]] if names else []
