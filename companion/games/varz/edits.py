"""The any-time command `set`, which puts a value right, or applies by hand what a card's text says."""

from collections.abc import Sequence

from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, read_number, read_seat, seat_mark, spell
from companion.engine.windows import Chain

from . import changes, events
from .casting import Link, no_room, title_of
from .names import HERO, KEYWORDS, PORTAL, POWER, SKILL, SPELLS, SPIL, TELEPORT
from .notation import read_cell
from .profiles import Profile
from .state import Assault, Boost, Play, Side, Stack, Unit
from .survey import Survey

BY_HAND = "by hand"
POWERS, LIVES, BONUSES, COUNTS, PORTALS = range(1000), range(10_000), range(-99, 100), range(100), range(9)
TURN_FLAGS = {"shifted": "shifted_on", "attacked": "attacked_on", "new": "arrived_on", "used": "used_on"}
_PILES = {"abyss": "the Abyss", "banish": "Banish", "hand": "the hand"}
_FORMS = "That is written like set c4 power 3, set b3 shield 2 or set p1 hand 4; help lists what can be set."


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    survey, said = Survey(play), [keyword(word) for word in words[1:]]
    if len(said) < 2:
        raise Unreadable(_FORMS)
    thing = None if seat_mark(said[0]) is not None else survey.shown_at(read_cell(play, words[1]))
    side = play.state.side(read_seat(said[:1], play.setup.players)) if seat_mark(said[0]) is not None else None
    name_at = {"card": 2, "skill": 3, "spil": 3, "to": 3}.get(said[1], len(said))
    card = survey.cards[" ".join(words[name_at + 1 :])] if said[name_at:] else None
    if side:
        _edit_side(survey, side, said[1:name_at], card)
    elif thing is None:
        raise Unreadable(f"Nothing stands on {said[0]}.")
    elif card:
        _rename(survey, thing, card)
    elif isinstance(thing, Stack):
        _edit_stack(survey, thing, said[1:])
    else:
        _edit_unit(survey, thing, said[1:])
    return " ".join(["set", *said[:name_at], *([spell(card.name)] if card else [])])


def _tell(survey: Survey, what: str, before: object, after: object) -> None:
    before, after = (("yes" if each else "no") if isinstance(each, bool) else each for each in (before, after))
    survey.play.tell(Corrected(what, str(before), str(after)))


def _need(card: Profile, *kinds: str) -> None:
    if card.kind not in kinds or card.lacks:
        raise Unreadable(f"{card.name} is no {kinds[0] if len(kinds) == 1 else 'Spell'} that can be played.")


def _free_hex(survey: Survey, word: str) -> str:
    cell = read_cell(survey.play, word)
    if refusal := next(no_room(survey, cell, "V21"), None):
        raise Refused(refusal)
    return cell


def bonus(unit: Unit) -> int:
    """What has been added by hand for this turn."""
    return sum(each.amount for each in unit.boosts if (each.what, each.reason, each.until) == (POWER, BY_HAND, "turn"))


def _edit_unit(survey: Survey, unit: Unit, said: Sequence[str]) -> None:
    turn = survey.state.turn
    match said:
        case ["power", value]:
            _set_power(survey, unit, read_number(value, POWERS, "Power"))
        case ["life", value] if unit.is_hero:
            life, before = read_number(value, LIVES, "Life"), survey.left(unit)
            _tell(survey, f"{unit.name}'s Life", before, life)
            unit.damage += before - life
        case ["bonus", value]:
            amount = read_number(value, BONUSES, "A bonus")
            _tell(survey, f"{unit.name}'s added Power for this turn", bonus(unit), amount)
            unit.boosts.append(Boost(POWER, amount - bonus(unit), BY_HAND, "turn"))
        case ["synced", "yes" | "no" as value]:
            _tell(survey, f"{unit.name} Synced", unit.synced, value == "yes")
            unit.synced = value == "yes"
        case ["vsync", "yes" | "no" as value] if unit.is_hero:
            _tell(survey, f"{unit.name} V-Synced", unit.evolved, value == "yes")
            unit.evolved = value == "yes"
        case [flag, "yes" | "no" as value] if flag in TURN_FLAGS:
            _tell(survey, f"{unit.name} {flag}", getattr(unit, TURN_FLAGS[flag]) == turn != 0, value == "yes")
            setattr(unit, TURN_FLAGS[flag], turn * (value == "yes"))
        case [word, value] if word in KEYWORDS and (word == TELEPORT or value in ("yes", "no")):
            amount = read_number(value, COUNTS, "Teleport") if word == TELEPORT else value == "yes"
            _tell(survey, f"{unit.name}'s {word.title()}", type(amount)(survey.keywords(unit).get(word, 0)), amount)
            unit.boosts += [Boost(word, 0, BY_HAND), Boost(word, int(amount), BY_HAND)]
        case ["at", word]:
            is_home = unit.is_hero and [word] == survey.ground.homes[unit.seat]
            cell = word if is_home else _free_hex(survey, word)
            _tell(survey, f"{unit.name}'s hex", unit.cell, cell)
            if unit.cell in survey.state.units:
                changes.move(survey, unit, cell)
            unit.cell = cell
        case [pile] if pile in _PILES:
            if unit.is_hero:
                raise Refused(Refusal("V3", f"{unit.name} is a Hero, and never leaves play."))
            _tell(survey, f"{unit.name}'s place", unit.cell, _PILES[pile])
            _land(survey, unit)
            changes.remove(survey, unit, pile)
        case _:
            raise Unreadable(_FORMS)


def _land(survey: Survey, unit: Unit) -> None:
    """A Spil that is still arriving is put on its hex, with no trigger, so that it can leave like any other."""
    state = survey.state
    for act in state.acts():
        if act.arrival is unit:
            if not act.clauses:
                _withdraw(survey, act)
            else:
                _take(state.side(unit.seat), unit.name, "banish")
            act.arrival, state.units[unit.cell] = None, unit


def _withdraw(survey: Survey, link: Link) -> None:
    state = survey.state
    state.pending = [each for each in state.pending if each is not link]
    state.chain = Chain([each for each in state.chain.links if each is not link])


def last_link(survey: Survey, side: Side) -> Link | None:
    """The player's latest Spell or attack that has yet to take effect."""
    links = (each for each in reversed(survey.state.chain.links) if isinstance(each, Assault) or not each.cancelled)
    return next((each for each in links if each.seat == side.seat), None)


def _cancel(survey: Survey, side: Side) -> None:
    if (link := last_link(survey, side)) is None:
        raise Unreadable(f"{survey.play.player(side.seat)} has no Spell or attack that waits for an answer.")
    _tell(survey, title_of(link), "waiting", "cancelled")
    if isinstance(link, Assault):
        _withdraw(survey, link)
    else:
        link.cancelled = True


def _set_power(survey: Survey, unit: Unit, power: int) -> None:
    """As damage where that can give it, so that healing still means what it should."""
    _tell(survey, f"{unit.name}'s Power", survey.power(unit), power)
    short = survey.full_power(unit) - power
    if not unit.is_hero:
        unit.damage = max(0, short)
    if short < 0 or unit.is_hero:
        unit.boosts.append(Boost(POWER, -short, BY_HAND))


def _edit_stack(survey: Survey, stack: Stack, said: Sequence[str]) -> None:
    match said:
        case ["shield", value] if stack.name:
            shield, before = read_number(value, COUNTS, "Shield Life"), survey.left(stack)
            _tell(survey, f"the Shield Life of {survey.label(stack)}", before, shield)
            stack.damage += before - shield
        case ["portals", value]:
            left = read_number(value, PORTALS, "The number of Portals")
            _tell(survey, f"the Portals of land {survey.ground.land[stack.cell]}", stack.left, left)
            stack.left = left
        case _:
            raise Unreadable(_FORMS)


def _rename(survey: Survey, thing: Unit | Stack, card: Profile) -> None:
    _need(card, PORTAL if isinstance(thing, Stack) else HERO if thing.is_hero else SPIL)
    _tell(survey, f"the card on {thing.cell}", thing.name or "unknown", card.name)
    if isinstance(thing, Stack):
        shown = survey.state.side(thing.seat).portals
        if thing.name:
            shown.remove(thing.name)
        shown.append(card.name)
    else:
        survey.state.figures[thing.id - 1] = card.name
        for act in survey.state.acts():
            if act.arrival is thing and not act.clauses:
                act.name = card.name
    thing.name = card.name


def _edit_side(survey: Survey, side: Side, said: Sequence[str], card: Profile | None) -> None:
    player, places = survey.play.player(side.seat), [str(place + 1) for place in range(side.level)]
    match said:
        case ["hand" | "deck" as pile, value]:
            size = read_number(value, COUNTS, "That")
            _tell(survey, f"{player}'s {pile}", getattr(side, pile), size)
            setattr(side, pile, size)
        case ["cancel"]:
            _cancel(survey, side)
        case ["synced" | "skill", place, *_] if place not in places:
            raise Unreadable(f"{player}'s Holder has no Skill at that place.")
        case ["synced", place, "yes" | "no" as value]:
            skill = side.holder[int(place) - 1]
            _tell(survey, f"{player}'s Skill {place} Synced", skill.synced, value == "yes")
            skill.synced = value == "yes"
        case ["skill", place] if card:
            _need(card, SKILL)
            skill = side.holder[int(place) - 1]
            _tell(survey, f"{player}'s Skill {place}", skill.name or "face down", card.name)
            skill.name = card.name
        case ["spil", word] if card:
            _need(card, SPIL)
            if survey.state.stage != "play":
                raise Refused(Refusal("V14", "No Spil stands on the board before the first turn."))
            cell = _free_hex(survey, word)
            _tell(survey, f"{player}'s {card.name}", _take(side, card.name, ""), cell)
            survey.state.units[cell] = survey.state.new_unit(side.seat, card.name, cell)
        case ["to", pile] if card and pile in _PILES:
            _need(card, *SPELLS)
            survey.play.tell(events.Fetched(card.name, _take(side, card.name, pile), _PILES[pile]))
            if pile == "hand":
                side.hand += 1
            else:
                getattr(side, pile).append(card.name)
        case _:
            raise Unreadable(_FORMS)


def _take(side: Side, name: str, bound_for: str) -> str:
    """From the pile that is seen to hold the card. The players correct the count of a hidden one."""
    for pile in ("abyss", "banish"):
        if pile != bound_for and name in getattr(side, pile):
            getattr(side, pile).remove(name)
            return _PILES[pile]
    return "out of sight"
