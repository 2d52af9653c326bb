"""The any-time command `set`, which puts a value right, or applies by hand what a card's text says."""

from collections.abc import Sequence

from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, read_seat, seat_mark, spell
from companion.engine.windows import Chain

from .. import events
from ..names import HERO, PORTAL, SKILL, SPELLS, SPIL
from ..rules import changes
from ..rules.position import Position
from ..rules.slots import HEX
from ..state import Assault, Link, Play, Side, Stack, Unit, title_of
from ..text.facts import CardFacts
from .values import editables

NOTATION = (
    ("set c4 power 3", "edit a Spil or Hero: power, bonus, life, synced, taunt yes, at d3, abyss, banish, hand"),
    ("set b3 shield 2", "edit a land's Portals: shield, portals"),
    ("set p1 hand 4", "edit a player: hand, deck, synced 2 yes, skill 2 NAME, spil c4 NAME, to abyss NAME, cancel"),
)
PILES = {"hand": "the hand", "abyss": "the Abyss", "banish": "Banish"}
_FORMS = "That is written like set c4 power 3, set b3 shield 2 or set p1 hand 4; help lists what can be set."


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    position, said = Position(play), [keyword(word) for word in words[1:]]
    if len(said) < 2:
        raise Unreadable(_FORMS)
    thing: Unit | Stack | Side | None
    if seat_mark(said[0]) is not None:
        thing = play.state.side(read_seat(said[:1], play.setup.players))
    elif (thing := position.shown_at(HEX.read(play, words[1:]))) is None:
        raise Unreadable(f"Nothing stands on {said[0]}.")
    for editable in editables(position, thing):
        if line := editable.set(play, [" ".join(said[1:-1]), said[-1]]):
            return line
    name_at = {"card": 2, "skill": 3, "spil": 3, "to": 3}.get(said[1], len(said))
    card = position.cards[" ".join(words[name_at + 1 :])] if said[name_at:] else None
    if isinstance(thing, Side):
        _edit_side(position, thing, said[1:name_at], card)
    elif card:
        _rename(position, thing, card)
    elif isinstance(thing, Unit):
        _relocate(position, thing, said[1:])
    else:
        raise Unreadable(_FORMS)
    return " ".join(["set", *said[:name_at], *([spell(card.name)] if card else [])])


def _need(card: CardFacts, *kinds: str) -> None:
    if card.kind not in kinds or card.lacks:
        raise Unreadable(f"{card.name} is no {kinds[0] if len(kinds) == 1 else 'Spell'} that can be played.")


def _free_hex(position: Position, word: str) -> str:
    if why := position.why_taken(cell := HEX.read(position.play, [word])):
        raise Refused(Refusal("V21", why))
    return cell


def _relocate(position: Position, unit: Unit, said: Sequence[str]) -> None:
    match said:
        case ["at", word]:
            is_home = unit.is_hero and [word] == position.ground.homes[unit.seat]
            cell = word if is_home else _free_hex(position, word)
            position.play.tell(Corrected(f"{unit.name}'s hex", unit.cell, cell))
            if unit.cell in position.state.units:
                changes.move(position, unit, cell)
            unit.cell = cell
        case [pile] if pile in PILES:
            if unit.is_hero:
                raise Refused(Refusal("V3", f"{unit.name} is a Hero, and never leaves play."))
            position.play.tell(Corrected(f"{unit.name}'s place", unit.cell, PILES[pile]))
            _land(position, unit)
            changes.remove(position, unit, pile)
        case _:
            raise Unreadable(_FORMS)


def _land(position: Position, unit: Unit) -> None:
    """A Spil that is still arriving is put on its hex, with no trigger, so that it can leave like any other."""
    state = position.state
    for act in state.acts():
        if act.arrival is unit:
            if not act.clauses:
                _withdraw(position, act)
            else:
                _take(state.side(unit.seat), unit.name, "banish")
            act.arrival, state.units[unit.cell] = None, unit


def _withdraw(position: Position, link: Link) -> None:
    state = position.state
    state.pending = [each for each in state.pending if each is not link]
    state.chain = Chain([each for each in state.chain.links if each is not link])


def last_link(position: Position, side: Side) -> Link | None:
    """The player's latest Spell or attack that has yet to take effect."""
    links = (each for each in reversed(position.state.chain.links) if isinstance(each, Assault) or not each.cancelled)
    return next((each for each in links if each.seat == side.seat), None)


def _cancel(position: Position, side: Side) -> None:
    if (link := last_link(position, side)) is None:
        raise Unreadable(f"{position.play.player(side.seat)} has no Spell or attack that waits for an answer.")
    position.play.tell(Corrected(title_of(link), "waiting", "cancelled"))
    if isinstance(link, Assault):
        _withdraw(position, link)
    else:
        link.cancelled = True


def _rename(position: Position, thing: Unit | Stack, card: CardFacts) -> None:
    _need(card, PORTAL if isinstance(thing, Stack) else HERO if thing.is_hero else SPIL)
    position.play.tell(Corrected(f"the card on {thing.cell}", thing.name or "unknown", card.name))
    if isinstance(thing, Stack):
        shown = position.state.side(thing.seat).portals
        if thing.name:
            shown.remove(thing.name)
        shown.append(card.name)
    else:
        position.state.figures[thing.id - 1] = card.name
        for act in position.state.acts():
            if act.arrival is thing and not act.clauses:
                act.name = card.name
    thing.name = card.name


def _edit_side(position: Position, side: Side, said: Sequence[str], card: CardFacts | None) -> None:
    player, places = position.play.player(side.seat), [str(place + 1) for place in range(side.level)]
    match said:
        case ["cancel"]:
            _cancel(position, side)
        case ["synced" | "skill", place, *_] if place not in places:
            raise Unreadable(f"{player}'s Holder has no Skill at that place.")
        case ["skill", place] if card:
            _need(card, SKILL)
            skill = side.holder[int(place) - 1]
            position.play.tell(Corrected(f"{player}'s Skill {place}", skill.name or "face down", card.name))
            skill.name = card.name
        case ["spil", word] if card:
            _need(card, SPIL)
            if position.state.stage != "play":
                raise Refused(Refusal("V14", "No Spil stands on the board before the first turn."))
            cell = _free_hex(position, word)
            position.play.tell(Corrected(f"{player}'s {card.name}", _take(side, card.name, ""), cell))
            position.state.units[cell] = position.state.new_unit(side.seat, card.name, cell)
        case ["to", pile] if card and pile in PILES:
            _need(card, *SPELLS)
            position.play.tell(events.Fetched(card.name, _take(side, card.name, pile), PILES[pile]))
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
            return PILES[pile]
    return "out of sight"
