"""A card on the board, a player's side or the whole table, laid open for reading and for editing by touch."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.engine.boosts import modifiers_of
from companion.engine.events import Modifier, terms
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.pointing import SIDES, Details, Dial, Shortcut

from ..names import POWER
from ..rules.costs import vaz_in_words
from ..rules.position import Position
from ..state import Play, Side, Stack, Unit, title_of
from ..text.explaining import explain_face
from . import edits
from .faces import card_lines, kind_line
from .values import editables


def details(play: Play, spot: str) -> Details:
    position = Position(play)
    if thing := position.shown_at(spot):
        return _unit(position, thing) if isinstance(thing, Unit) else _stack(position, thing)
    if spot in SIDES:
        return _side(position, play.state.side(SIDES[spot]))
    counts = [editables(position, side)[0] for side in play.state.sides]
    dials = [dial for each in counts for dial in each.dials(play, f"{each.name}: ")]
    return Details("The table", ("To edit anything else, touch it on the board, and then Read, edit.",), tuple(dials))


def _dials(position: Position, thing: Unit | Stack | Side) -> tuple[Dial, ...]:
    """Life that has gone below 0 shows as 0."""
    dials = [dial for each in editables(position, thing) for dial in each.dials(position.play)]
    return tuple(replace(dial, value=max(dial.value, dial.least)) for dial in dials)


def _printed(position: Position, thing: Unit | Stack) -> Iterator[str]:
    card = position.cards[thing.name]
    yield from (kind_line(card), *card_lines(card))
    if reminder := position.front(thing).text.reminder:
        yield f"By hand: {reminder}"
    if (table := position.table) and (face := position.front(thing)).words:
        explanation = explain_face(card, face, position.play.setup.edition)
        yield from (f"Applies by itself. {reading}" for reading in explanation.readings)
    yield from (f"{BY_HAND_MARK} By hand: {passage}" for passage in position.by_hand(thing))
    yield from table.notes_on(table.thing_of(thing)) if table else ()


def _unit(position: Position, unit: Unit) -> Details:
    line, notes = f"set {unit.cell}", list(_printed(position, unit))
    steps = [each for each in modifiers_of(position.boosts(unit), POWER) if each.amount]
    if position.table:
        steps += [Modifier(grant.amount, grant.reason) for grant in position.table.grants_to(unit, POWER)]
    if unit.damage and not unit.is_hero:
        steps.append(Modifier(-unit.damage, "damage"))
    if steps:
        notes.insert(0, f"Power {position.front(unit).power}{terms(tuple(steps))} = {position.power(unit)}")
    exits = (("Drop it", "abyss"), ("Banish it", "banish"), ("Return it to the hand", "hand"))
    buttons = [Shortcut(label, f"{line} {pile}") for label, pile in exits if not unit.is_hero]
    buttons.append(Shortcut("It is another card", f"{line} card", takes_card=True))
    return Details(f"{unit.name} on {unit.cell}", tuple(notes), _dials(position, unit), tuple(buttons))


def _stack(position: Position, stack: Stack) -> Details:
    notes = (stack.name, *_printed(position, stack)) if stack.name else ()
    other_card = Shortcut("It is another card", f"set {stack.cell} card", takes_card=True)
    title = f"The Portals of land {position.ground.land[stack.cell]}"
    return Details(title, notes, _dials(position, stack), (other_card,))


def _side(position: Position, side: Side) -> Details:
    line = f"set p{side.seat}"
    skills = [position.cards[name].card for name in dict.fromkeys(each.name for each in side.holder) if name]
    notes = [f"Abyss: {', '.join(side.abyss) or 'empty'}", f"Banish: {', '.join(side.banish) or 'empty'}"]
    notes += [f"Spare VAZ this turn: {vaz_in_words(side.spare_vaz)}"] if side.spare_vaz else []
    for card in (card for card in skills if card.text("effect")):
        mark = f"{BY_HAND_MARK} " if position.cards[card.name].faces[0].reading.by_hand else ""
        notes.append(f"{mark}{card.name}: {card.text('effect')}")
    buttons = [
        Shortcut(f"Put a card in {label}", f"{line} to {pile}", takes_card=True) for pile, label in edits.PILES.items()
    ]
    if link := edits.last_link(position, side):
        buttons.insert(0, Shortcut(f"Cancel {title_of(link)}", f"{line} cancel"))
    for cell in position.free(position.ground.own[side.seat]):
        buttons.append(Shortcut(f"Put a Spil on {cell}", f"{line} spil {cell}", takes_card=True))
    for place in range(1, side.level + 1):
        buttons.append(Shortcut(f"Skill {place} is another card", f"{line} skill {place}", takes_card=True))
    return Details(position.play.player(side.seat), tuple(notes), _dials(position, side), tuple(buttons))
