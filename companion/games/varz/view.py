"""What everyone at the table may see."""

from collections.abc import Iterator

from companion.engine.game import View
from companion.engine.words import listing

from . import attacking, forecast, paying, turns
from .acting import MainPrompt
from .casting import Link, title_of
from .moments import following, windows
from .names import KEYWORDS, keyword_label
from .state import MAIN, Act, Play, Side, Stack, Unit
from .survey import Survey


def view(play: Play, viewer: int | None) -> View:
    state, survey = play.state, Survey(play)
    window = None if turns.outcome(play) else turns.open_window(survey)
    later, question = following(play, window)
    is_idle = state.phase == MAIN and not (state.chain.links or state.pending or turns.outcome(play))
    can_attack = isinstance(question, MainPrompt) if window else is_idle
    told = [event.text() for each in windows(window) for event in each.ahead.play.events]
    return {
        "stage": state.stage,
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "board": state.board,
        **_standing(survey),
        "arriving": {cell: _unit(survey, unit) for cell, unit in state.arrivals().items()},
        "seats": [_side(survey, side) for side in state.sides],
        "chain": [_link(survey, link) for link in state.chain.links],
        "unanswered": {**_standing(later), "events": told} if window else None,
        "attacks": list(_attacks(later)) if can_attack else [],
        "defeats": [{"seat": seat, "by": how} for seat, how in turns.defeats(play).items()],
    }


def _standing(survey: Survey) -> View:
    return {
        "hexes": {cell: _unit(survey, unit) for cell, unit in sorted(survey.state.units.items())},
        "portals": {cell: _stack(survey, stack) for cell, stack in survey.state.stacks.items()},
    }


def _unit(survey: Survey, unit: Unit) -> View:
    turn, keywords = survey.state.turn, survey.keywords(unit)
    shown = {
        "id": unit.id,
        "seat": unit.seat,
        "name": unit.name,
        "power": survey.power(unit),
        "full_power": survey.full_power(unit),
        "keywords": [keyword_label(word, keywords[word]) for word in KEYWORDS if word in keywords],
        "synced": unit.synced,
        "shifted": unit.shifted_on == turn != 0,
        "new": unit.arrived_on == turn != 0,
        "hero": None,
    }
    if unit.is_hero:
        shown["hero"] = {"life": survey.left(unit), "full_life": survey.front(unit).life, "v_synced": unit.evolved}
    return shown


def _stack(survey: Survey, stack: Stack) -> View:
    return {
        "seat": stack.seat,
        "land": survey.ground.land[stack.cell],
        "left": stack.left,
        "name": stack.name or None,
        "shield": survey.left(stack) if stack.name else None,
        "full_shield": survey.front(stack).life if stack.name else None,
    }


def _side(survey: Survey, side: Side) -> View:
    ready = paying.ready_vaz(survey, side.seat)
    holder = [
        {
            "name": each.name or None,
            "colour": survey.cards[each.name].colour if each.name else None,
            "synced": each.synced,
        }
        for each in side.holder
    ]
    return {
        "seat": side.seat,
        "player": survey.play.player(side.seat),
        "level": side.level,
        "hand": side.hand,
        "deck": side.deck,
        "skill_deck": side.skill_deck,
        "holder": holder,
        "vaz": {colour or "colourless": ready.count(colour) for colour in ready},
        "abyss": list(side.abyss),
        "banish": list(side.banish),
    }


def _link(survey: Survey, link: Link) -> View:
    if isinstance(link, Act):
        targets = [survey.label(thing) for pick in link.picks if (thing := survey.state.find(pick))]
        text = link.name + f" on {listing(targets)}" * bool(targets)
        text += (f", onto {link.arrival.cell}" if link.arrival else "") + ", cancelled" * link.cancelled
        return {"seat": link.seat, "text": text, "fighters": []}
    blockers = [unit for each in link.blockers if (unit := survey.state.unit(each))]
    fighters = [survey.state.unit(link.attacker), *blockers, None if blockers else survey.state.find(link.target)]
    text = f"{title_of(link)} on {link.target_name}"
    text += f", blocked by {listing([unit.name for unit in blockers])}" * bool(blockers)
    return {"seat": link.seat, "text": text, "fighters": [each.cell for each in fighters if each]}


def _attacks(survey: Survey) -> Iterator[View]:
    for attack in attacking.legal(survey):
        yield {"from": attack.start, "to": attack.target, "unblocked": list(map(str, forecast.wounds(survey, attack)))}
