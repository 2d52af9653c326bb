"""Playing a Spell, or using a card, whose text is read in the language of printed cards (V11, V17)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.abilities.choices import ChoicePrompt as EffectPrompt
from companion.engine.abilities.choices import Choose
from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.table import Deed
from companion.engine.language.meaning import ACTOR, SPACE, TARGET, Ability, ByHand, Who
from companion.engine.language.plain import Plain
from companion.engine.words import shorten

from .. import events
from ..names import SKILL, SPIL
from ..rules.position import Position
from ..state import Act, Unit, key_of, other
from .choosing import ChoicePrompt, Wanted
from .deeds import Deeds
from .facts import CardFacts
from .lexicon import LEXICON
from .printed import SYNC_THIS, is_summoning, usable_parts
from .sorts import A_SPELL, ON_THE_BOARD, PILES
from .table import Table
from .traits import ARRIVES_ANYWHERE, ARRIVES_BY_FOE, ARRIVES_BY_FRIEND, CANNOT_BE_CAST
from .triggers import CAST
from .verbs import as_steps

_SYNCS = re.compile(r"[^:.]*\bsync(?: this(?: \w+)?)?\s*(?:[,+)][^:.]*|and [^:.]*)?:", re.IGNORECASE)
_ONCE_A_TURN = re.compile(r"\bonce (?:per|a|each) turn\b", re.IGNORECASE)


class _Aim(NamedTuple):
    who: Who
    things: list[Thing]

    @property
    def what(self) -> str:
        return Plain(LEXICON).any_one(Who(sort=self.who.sort, side=self.who.side, tests=self.who.tests))


def _aim(table: Table, text: Text, ability: Ability, happening: Happening | None = None) -> _Aim | None:
    """What its first step has to choose, if it has to."""
    step = ability.as_offered().steps[0]
    if step.who is None or step.who.pick != "some" or step.who.up_to or step.optional or step.conditions:
        return None
    return _Aim(step.who, table.candidates(Scope(table, text, happening or table.fight()), ability, step.who))


def _why_not(table: Table, text: Text, ability: Ability, happening: Happening | None = None) -> str | None:
    if (aim := _aim(table, text, ability, happening)) and len(aim.things) < (
        1 if aim.who.sort == SPACE else aim.who.count
    ):
        return f"{text.card} needs {aim.what}, and there {'are too few' if aim.things else 'is none'}."
    return table.hindrance(text, ability)


# Spells


def _spell_text(card: CardFacts, seat: int) -> Text:
    return Text("" if card.kind == SPIL else card.faces[0].words, card.name, card.kind, seat)


def _answered(table: Table, ability: Ability) -> Happening | None:
    if any(trigger.event == CAST for trigger in ability.triggers):
        return next((Happening(CAST, target=spell) for spell in table.things(A_SPELL)), None)
    return table.fight()


def _why_not_cast(table: Table, text: Text, ability: Ability) -> str | None:
    happening, first = _answered(table, ability), ability.steps[0]
    if ability.triggers and not any(map(Scope(table, text, happening).is_set_off, ability.triggers)):
        return f"{text.card} is cast when {Plain(LEXICON).trigger(ability.triggers[0])}."
    if happening is None and (first.who in (ACTOR, TARGET) or first.verb in ("redirect", "call_off")):
        return f"{text.card} needs an attack to answer, and there is none."
    return _why_not(table, text, ability, happening)


def why_not_cast(position: Position, card: CardFacts, seat: int) -> str | None:
    """Its costs must be paid, and one of its parts must have something to do."""
    table = Table(position, playing=seat)
    if ban := _ban(table, card, seat):
        return f"{card.name} cannot be played, by the text of {ban}."
    if not (text := table.text_in_hand(seat, card)).words:
        return None
    reasons = [(ability, _why_not_cast(table, text, ability)) for ability in _played_parts(table, text)]
    has_more = table.reading(text).by_hand or card.text.on_cast
    is_idle = card.kind == SPIL or (not has_more and all(why for _, why in reasons))
    why = next((why for ability, why in reasons if why and (is_idle or ability.costs or ability.limit)), None)
    if why or not (priced := [each for each, _ in reasons if each.costs]):
        return why
    price = Ability(costs=as_steps(position.price(seat, card)))
    return table.joint_hindrance([(text, each) for each in (price, *priced)])


def _ban(table: Table, card: CardFacts, seat: int) -> str:
    player = table.player(seat)
    return next(filter(None, (table.reason_for(player, f"{CANNOT_BE_CAST} {it}") for it in (card.kind, "Spell"))), "")


def _played_parts(table: Table, text: Text) -> list[Ability]:
    """What the playing of a card carries out. Of a Spil, that is only what it takes to summon it."""
    abilities = table.reading(text).abilities
    return [each for each in abilities if (is_summoning(each) if text.role == SPIL else each.mode != "always")]


def further_hexes(position: Position, card: CardFacts, seat: int) -> list[str]:
    """Besides its owner's lands, where its text lets a Spil be summoned."""
    table, ground = position.table, position.ground
    if table is None or not card.faces[0].words:
        return []
    if table.own(seat, card, ARRIVES_ANYWHERE):
        return ground.open
    sides = [
        side
        for side, trait in ((seat, ARRIVES_BY_FRIEND), (other(seat), ARRIVES_BY_FOE))
        if table.own(seat, card, trait)
    ]
    spils = [unit.cell for unit in position.state.units.values() if unit.seat in sides and not unit.is_hero]
    return [cell for cell in ground.open if any(spot in ground.beside[cell] for spot in spils)]


def _first_aim(table: Table, text: Text) -> _Aim | None:
    """The one card that is named before the Spell can be answered. Any other is chosen as it resolves."""
    for ability in _played_parts(table, text)[:1]:
        aim = _aim(table, text, ability, _answered(table, ability))
        if aim and aim.who.count == 1 and aim.who.sort in (*ON_THE_BOARD, *PILES):
            return aim
    return None


async def aim_spell(position: Position, act: Act) -> None:
    text = _spell_text(position.cards[act.name], act.seat)
    if act.picks or act.clauses or not text.words or (aim := _first_aim(Table(position), text)) is None:
        return
    choices = list(dict.fromkeys(thing.spot or thing.name for thing in aim.things))
    wanted = Wanted("card" if aim.who.sort in PILES else "thing", aim.what, choices)
    choice = (await ChoicePrompt(position, act, wanted)).choice if choices else ""
    card = position.at(choice) if wanted.sort == "thing" else None
    act.picks.append(key_of(card) if card else choice)
    position.play.tell(events.Chosen(act.name, f"{position.label(card)} on {choice}" if card else choice))


def declare(table: Table, act: Act) -> None:
    """Once the Spell is on the chain: the costs that its text adds, and what its being played sets off."""
    for grant in table.discounts(act.seat, table.position.cards[act.name]):
        table.spend(grant)
    text = table.text_in_hand(act.seat, table.position.cards[act.name])
    for ability in _played_parts(table, text):
        if (ability.costs or ability.limit) and not ability.triggers:
            table.use(text, ability, part="costs")
    for spell in table.things(A_SPELL):
        table.happened(CAST, target=spell)


def resolve(table: Table, act: Act) -> None:
    text = _spell_text(table.position.cards[act.name], act.seat)
    aim = _first_aim(table, text) if act.picks and not act.clauses else None
    for number, ability in enumerate(_played_parts(table, text)):
        picks = [_still_aimed(table, act, aim)] if aim and not number else []
        table.use(text, ability, picks, "" if ability.triggers else "steps", _answered(table, ability))
    table.show_by_hand(text)


def _still_aimed(table: Table, act: Act, aim: _Aim) -> Thing:
    """A thing that is nowhere if the choice no longer fits, so that no other is asked for."""
    card = None if aim.who.sort in PILES else table.state.find(act.picks[0])
    for thing in aim.things:
        if thing.spot == card.cell if card else not thing.spot and thing.name == act.picks[0]:
            return thing
    if act.picks[0]:
        table.play.tell(events.Fizzled(act.name, "its target no longer fits" if card else "its target is gone"))
    return Thing("", "", act.seat)


# Abilities


def _parts(table: Table, text: Text) -> list[Ability | ByHand]:
    return usable_parts(table.reading(text), text.role)


def _why_not_used(table: Table, text: Text, part: Ability | ByHand) -> str | None:
    assert text.this is not None
    if isinstance(part, ByHand):
        card = table.turnable(text.this)
        is_spent = isinstance(card, Unit) and card.used_on == table.state.turn and _ONCE_A_TURN.search(part.text)
        return f"{text.card}'s ability has been used this turn." if is_spent else None
    price = sum(cost.amount.number for cost in part.costs if cost.verb.startswith("pay"))
    vaz = len(table.position.ready_vaz(text.seat)) + len(table.state.side(text.seat).spare_vaz)
    if price and text.role == SKILL and SYNC_THIS in part.costs and vaz <= price:
        return f"{text.card} needs {price} VAZ from other Skills."
    return _why_not(table, text, part)


def hindrances(table: Table, text: Text) -> Iterator[str]:
    """To using the card, if none of its abilities can be used."""
    reasons = [_why_not_used(table, text, part) for part in _parts(table, text)]
    if all(reasons):
        yield next(filter(None, reasons), f"{text.card} has no ability to use.")


async def use(position: Position, text: Text) -> None:
    table = Deeds(position.play)
    parts = _parts(table, text)
    parts = [part for part in parts if not _why_not_used(table, text, part)] or parts
    labels = {str(number): part.name or shorten(part.text, 40) for number, part in enumerate(parts, 1)}
    answer = await EffectPrompt(text.seat, "V11", f"Which ability of {text.card}?", labels) if parts[1:] else None
    for part in parts[int(answer.choice) - 1 if isinstance(answer, Choose) else 0 :][:1]:
        if isinstance(part, Ability):
            position.play.tell(events.Triggered(text.card, part.text))
            table.use(text, part)
        else:
            _pay_for(table, text, part)
            table.show_by_hand(text, part)


def _pay_for(table: Deeds, text: Text, passage: ByHand) -> None:
    """As much of the price of a passage that is played by hand as can be told."""
    assert text.this is not None
    if text.role == SKILL or _SYNCS.match(passage.text.replace("V-Sync", "")):
        table.do_exhaust(Deed(text, text.card, text.this))
    if isinstance(card := table.turnable(text.this), Unit) and _ONCE_A_TURN.search(passage.text):
        card.used_on = table.state.turn
