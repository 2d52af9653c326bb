"""What everyone at the table may see."""

from collections.abc import Iterator

from companion.engine.game import View
from companion.engine.words import listing

from ..names import KEYWORDS, keyword_label
from ..rules import ending, paying, turns
from ..rules.attacking import Attack
from ..rules.main_phase import MainPrompt
from ..rules.position import Position
from ..state import MAIN, Act, Link, Play, Side, Stack, Unit, title_of
from . import forecast
from .looking_ahead import Outlook


def view(play: Play, viewer: int | None) -> View:
    state, position = play.state, Position(play)
    window = None if ending.outcome(play) else turns.open_window(position)
    outlook = Outlook(play, window)
    later, question = outlook.later, outlook.question
    is_idle = state.phase == MAIN and not (
        state.chain.links or state.pending or play.records.due or play.causes or ending.outcome(play)
    )
    can_attack = isinstance(question, MainPrompt) if window else is_idle
    told = [event.text() for each in outlook.windows for event in each.ahead.play.events]
    return {
        "stage": state.stage,
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "board": state.board,
        **_standing(position),
        "arriving": {cell: _unit(position, unit) for cell, unit in state.arrivals().items()},
        "seats": [_side(position, side) for side in state.sides],
        "chain": [_link(position, link) for link in state.chain.links],
        "unanswered": {**_standing(later), "events": told} if window else None,
        "attacks": list(_attacks(later)) if can_attack else [],
        "defeats": [{"seat": seat, "by": how} for seat, how in ending.defeats(play).items()],
    }


def _standing(position: Position) -> View:
    return {
        "hexes": {cell: _unit(position, unit) for cell, unit in sorted(position.state.units.items())},
        "portals": {cell: _stack(position, stack) for cell, stack in position.state.stacks.items()},
    }


def _unit(position: Position, unit: Unit) -> View:
    turn, keywords = position.state.turn, position.keywords(unit)
    shown = {
        "id": unit.id,
        "seat": unit.seat,
        "name": unit.name,
        "power": position.power(unit),
        "full_power": position.full_power(unit),
        "keywords": [keyword_label(word, keywords[word]) for word in KEYWORDS if word in keywords],
        "synced": unit.synced,
        "shifted": unit.shifted_on == turn != 0,
        "new": unit.arrived_on == turn != 0,
        "hero": None,
    }
    if unit.is_hero:
        shown["hero"] = {"life": position.left(unit), "full_life": position.front(unit).life, "v_synced": unit.evolved}
    return shown | _printed(position, unit)


def _printed(position: Position, thing: Unit | Stack) -> View:
    """Keys that only a card with text to apply by hand has, or one on which a printed text has left something."""
    if (table := position.table) is None or not thing.name:
        return {}
    shown = {"by_hand": position.by_hand(thing), "effects": table.notes_on(table.thing_of(thing))}
    return {key: lines for key, lines in shown.items() if lines}


def _stack(position: Position, stack: Stack) -> View:
    return {
        "seat": stack.seat,
        "land": position.ground.land[stack.cell],
        "left": stack.left,
        "name": stack.name or None,
        "shield": position.left(stack) if stack.name else None,
        "full_shield": position.front(stack).life if stack.name else None,
    } | _printed(position, stack)


def _skill_by_hand(position: Position, name: str) -> View:
    passages = position.cards[name].faces[0].reading.by_hand if name else ()
    return {"by_hand": [passage.text for passage in passages]} if passages else {}


def _side(position: Position, side: Side) -> View:
    ready = paying.ready_vaz(position, side.seat)
    holder = [
        {
            "name": each.name or None,
            "colour": position.cards[each.name].colour if each.name else None,
            "synced": each.synced,
        }
        | _skill_by_hand(position, each.name)
        for each in side.holder
    ]
    return {
        "seat": side.seat,
        "player": position.play.player(side.seat),
        "level": side.level,
        "hand": side.hand,
        "deck": side.deck,
        "skill_deck": side.skill_deck,
        "holder": holder,
        "vaz": {colour or "colourless": ready.count(colour) for colour in ready},
        "abyss": list(side.abyss),
        "banish": list(side.banish),
    } | ({"spare_vaz": [colour or "colourless" for colour in side.spare_vaz]} if side.spare_vaz else {})


def _link(position: Position, link: Link) -> View:
    if isinstance(link, Act):
        targets = [position.label(thing) for pick in link.picks if (thing := position.state.find(pick))]
        text = f"{link.name} on {listing(targets)}" if targets else link.name
        text += (f", onto {link.arrival.cell}" if link.arrival else "") + (", cancelled" if link.cancelled else "")
        return {"seat": link.seat, "text": text, "fighters": []}
    blockers = [unit for each in link.blockers if (unit := position.state.unit(each))]
    fighters = [position.state.unit(link.attacker), *blockers, None if blockers else position.state.find(link.target)]
    text = f"{title_of(link)} on {link.target_name}"
    text += f", blocked by {listing([unit.name for unit in blockers])}" if blockers else ""
    return {"seat": link.seat, "text": text, "fighters": [each.cell for each in fighters if each]}


def _attacks(position: Position) -> Iterator[View]:
    for attack in MainPrompt(position.play, position.state.active, position).listed(Attack):
        left_out = forecast.by_hand(position, attack)
        yield {
            "from": attack.start,
            "to": attack.target,
            "unblocked": list(map(str, forecast.wounds(position, attack))),
        } | ({"by_hand": left_out} if left_out else {})
