"""Using a card for its printed text, in a turn or before the dice (S7)."""

import re
from collections.abc import Sequence
from typing import Annotated

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.records import Due, Text
from companion.engine.actions import Action, Pick, check, explains
from companion.engine.cards import Card
from companion.engine.events import Reminded
from companion.engine.language.meaning import Ability, ByHand, Step, Test, within
from companion.engine.language.plain import Plain

from .. import events
from ..state import Play, active_player, add, box_for, card_of
from ..text import holding_over, terms
from ..text.deeds import LiveCity
from ..text.mechanics import MORE_ATTACKS
from ..text.outcomes import EXTRA_ATTACK
from ..text.table import City
from ..text.terms import HELD, ON_MOVE, REACTION
from .slots import CARD

_IN_A_FIGHT = (terms.IN_ATTACK, terms.IN_DEFENCE, terms.IN_FIGHT, "opposed", "leading", "fighting")
_ANOTHER = (EXTRA_ATTACK.name, MORE_ATTACKS.name)
_THIS_ONE = re.compile(r"\b(?:this|current) (?:attack|fight|roll|one)\b", re.IGNORECASE)
_ONE_MORE = re.compile(r"\b(?:additional|again|another|different|extra|more|second)\b", re.IGNORECASE)
"""The grammar reads "one more attack" and "an attack for no Move Card" alike, and the second may be this one."""


def is_for_a_fight(ability: Ability) -> bool:
    lasts = any(step.until in (terms.FIGHT, terms.RESULT) for step in within(ability, Step))
    looks = any(test.words[0] in _IN_A_FIGHT for test in within(ability, Test))
    return ability.mode != "used" or lasts or looks


def _tells_attacks_apart(ability: Ability) -> bool:
    """Whether it is for this fight or gives another attack, so that its card's "next attack" is a later one."""
    if ability.triggers:
        return any(trigger.event == terms.ROLLS for trigger in ability.triggers)
    steps = list(within(ability, Step))
    if ability.mode == "always" or any(step.what in _ANOTHER for step in steps):
        return True
    # "Your next attack gets +2 and wins ties" is all about one attack.
    goes_on = steps[0].until in terms.NEXT and not _THIS_ONE.search(ability.text)
    return not goes_on and any(step.until == terms.FIGHT for step in steps)


def _usable(city: City, text: Text) -> list[Ability]:
    timely = (each for each in city.reading(text).used if city.bout or not is_for_a_fight(each))
    return [each for each in timely if not city.hindrance(text, each)]


def _by_hand(city: City, text: Text) -> list[ByHand]:
    """What a card that stays can be used for by hand. In a fight it is shown anyway, before the result."""
    return [] if city.bout else [each for each in city.reading(text).by_hand if not each.triggers]


def _text_to_use(city: City, seat: int, key: str) -> Text:
    """Of several copies that stay in the ledger, the first that has a use left."""
    copies = city.state.ledger(seat).cards.get(key, 1) if city.box.plays[key].role == HELD else 1
    texts = [city.text(key, city.player(seat), number) for number in range(copies)]
    return next((text for text in texts if _usable(city, text)), texts[0])


def hindrance(play: Play, seat: int, card: Card) -> str | None:
    """Why a card whose text the language reads cannot be used now."""
    city = LiveCity(play)
    text = _text_to_use(city, seat, card.key)
    reading = city.reading(text)
    if text.role == REACTION:
        return f"{card.name} is offered when its moment comes."
    if text.role == ON_MOVE and seat != play.state.active:
        return "A Move Card is for the player whose turn it is."
    acting = reading.used if text.role == HELD else reading.abilities
    if text.role != HELD and not city.bout and any(map(is_for_a_fight, acting)):
        return f"{card.name} is used in a fight, before the dice."
    goes_on = _by_hand(city, text) if text.role == HELD else reading.by_hand or len(acting) > len(reading.used)
    city.leaving = None if text.role == HELD else text
    if goes_on or _usable(city, text):
        return None
    reasons = filter(None, (city.hindrance(text, each) for each in reading.used))
    usual = "is used in a fight, before the dice" if reading.used else "applies by itself"
    return next(reasons, f"{card.name} {usual}.")


async def use_card(play: Play, seat: int, card: Card) -> None:
    city, ledger = LiveCity(play), play.state.ledger(seat)
    text = _text_to_use(city, seat, card.key)
    play.tell(events.CardUsed(play.player(seat), card.name, ""))
    holding_over.hold_over(play)
    extra_attacks = holding_over.extra_attacks(play, city.attacker.id)
    if text.role == HELD:
        abilities = await _use_one(city, text, [*_usable(city, text), *_by_hand(city, text)])
    else:
        abilities = city.reading(text).abilities
        if card.key in ledger.cards:
            add(ledger.cards, card.key, -1)
        if not await city.is_cancelled(seat, card.key):
            set_off(city, seat, card.key)
    await city.settle()
    if any(map(_tells_attacks_apart, abilities)):
        holding_over.hold_over(play)
    if text.role == ON_MOVE or any(_ONE_MORE.search(ability.text) for ability in abilities):
        holding_over.hold_over_extra_attacks(play, city.attacker.id, extra_attacks)
    if city.bout and seat == play.state.active:
        city.count_as_next_attack()


def set_off(city: City, seat: int, key: str) -> None:
    """For a Power or Move Card that has just left its ledger."""
    text = city.text(key, city.player(seat))
    usable = _usable(city, text)
    if city.bout:
        city.bout.declared += ((seat, key),)
        if text.role == ON_MOVE and city.play.setup.edition >= 5:
            # It goes toward the price now, which may free another Move Card for its cost.
            usable = _usable(city, text)
    for ability in usable:
        city.use(text, ability)
    for number, passage in city.passages(city.reading(text)):
        due = Due(text, number, city.fight(), by_hand=True)
        if passage.is_quiet:
            continue
        if city.bout is None:
            city.records.due.append(due)
        elif all(trigger.event not in (*terms.RESULTS, terms.COLLECTS, terms.OWES) for trigger in passage.triggers):
            # It may bear on the roll, so it is told now. Its step comes when there are totals to change.
            city.play.tell(Reminded(text.card, passage.text))
            city.records.held.append(due)


async def _use_one(city: City, text: Text, ways: Sequence[Ability | ByHand]) -> tuple[Ability, ...]:
    """Gives the ability that was picked, if one was."""
    if not ways:
        return ()
    way, plain = ways[0], Plain(city.reader.lexicon)
    if ways[1:]:
        labels = (each.name or (plain.ability(each) if isinstance(each, Ability) else each.text) for each in ways)
        buttons = {str(number): label for number, label in enumerate(labels, 1)}
        answer = await ChoicePrompt(text.seat, city.rule, f"Which ability of {text.card}?", buttons)
        if not isinstance(answer, Choose):
            return ()
        way = ways[int(answer.choice) - 1]
    if isinstance(way, Ability):
        city.use(text, way)
        return (way,)
    city.show_by_hand(text, way)
    return ()


def _worded(play: Play) -> list[str]:
    box = box_for(play)
    return [box.known[key].name for key in play.state.own.cards if box.plays[key].role]


class UseInTurn(Action, frozen=True):
    """What `use` means outside a fight, for a card whose text the language reads."""

    form, weight = "use {card}", 3
    card: Annotated[str, Pick(CARD, _worded, pointed=False)]

    @explains("card", "S7", waivable=True)
    def is_held(play: Play, card: str) -> str:
        return f"{card} is not in {active_player(play)}'s ledger."

    @check("S7")
    def can_be_used(play: Play, card: str) -> str | None:
        return hindrance(play, play.state.active, card_of(play, card))

    @check("S7", waivable=True)
    def is_not_forbidden(play: Play, card: str) -> str | None:
        ban = City(play).forbids_powers(play.state.active, card_of(play, card).key)
        return f"{ban} forbids Power Cards." if ban else None

    @staticmethod
    def label(play: Play, card: str) -> str:
        return f"{active_player(play)} uses {card}"

    @staticmethod
    async def do(play: Play, card: str) -> None:
        await use_card(play, play.state.active, card_of(play, card))
