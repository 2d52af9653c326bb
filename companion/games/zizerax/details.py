"""The edits as dials and buttons for a touchscreen: one fighter, or the table as a whole."""

from collections.abc import Iterator

from companion.engine.effects import Reminder
from companion.engine.notation import quote
from companion.engine.pointing import Details, Dial, Shortcut
from companion.engine.words import signed

from .edits import ACTIONS, RESERVES, ROUNDS, values
from .events import DURATIONS
from .state import PLACES, Play
from .vocabulary import GRAMMAR


def details(play: Play, spot: str) -> Details:
    state = play.state
    seat, _, place = spot.partition(" ")
    fighter = state.at(int(seat[1:]), place) if place else None
    if fighter is None:
        return _table_details(play)
    prefix = f"set p{fighter.seat} {fighter.place}"
    dials = tuple(
        Dial("Full health" if what == "full" else what.title(), value, f"{prefix} {what}", int(what == "full"))
        for what, value in values(fighter).items()
    )
    notes = [
        f"Apply by hand: {each.text}" if isinstance(each, Reminder) else each.text
        for each in GRAMMAR.read(fighter.text)
    ]
    notes += [
        f"{signed(boost.amount)} {boost.stat} from {boost.source}, {DURATIONS[boost.until]}" for boost in fighter.boosts
    ]
    title = f"{fighter.name}, {fighter.race}" if fighter.race else fighter.name
    repairs = (
        Shortcut("It is another card", f"{prefix} card", takes_card=True),
        Shortcut("Mark defeated", f"{prefix} defeated"),
    )
    return Details(title, tuple(notes), dials, repairs)


def _table_details(play: Play) -> Details:
    state = play.state
    dials = [
        Dial(
            f"{play.player(army.seat)}'s Reserves",
            len(army.reserves),
            f"set p{army.seat} reserves",
            0,
            RESERVES[-1],
        )
        for army in state.armies
    ]
    if not state.turn:
        return Details("The table", dials=tuple(dials))
    dials.append(Dial("Actions left", state.actions_left, "set actions", 1, ACTIONS[-1]))
    dials.append(Dial("Round", state.round, "set round", 1, ROUNDS[-1]))
    turns = (
        Shortcut(f"{play.player(army.seat)}'s turn", f"set turn p{army.seat}") for army in state.foes_of(state.active)
    )
    return Details("The table", dials=tuple(dials), shortcuts=(*turns, *_refills(play)))


def _refills(play: Play) -> Iterator[Shortcut]:
    for army in play.state.armies:
        for place in (place for place in PLACES if not army.places[place] and not army.conceded):
            line, where = f"set p{army.seat} {place} card", f"{play.player(army.seat)}'s {place}"
            if army.defeated and place in army.gaps:
                yield Shortcut(f"{army.defeated[-1].name} back to {where}", f"{line} {quote(army.defeated[-1].name)}")
            yield Shortcut(f"Put a card on {where}", line, takes_card=True)
