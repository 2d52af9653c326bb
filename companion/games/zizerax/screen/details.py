"""The edits as dials and buttons for a touchscreen: one fighter, or the table as a whole."""

from collections.abc import Iterator

from companion.engine.effects import Reminder
from companion.engine.notation import quote
from companion.engine.pointing import Details, Shortcut
from companion.engine.words import signed

from ..events import DURATIONS
from ..rules.slots import fighter_at, spot_of
from ..state import PLACES, Play
from ..text.vocabulary import GRAMMAR
from .edits import editable


def details(play: Play, spot: str) -> Details:
    fighter = fighter_at(play, spot)
    if fighter is None:
        return _table_details(play)
    prefix, dials = f"set {spot_of(fighter)}", editable(play)[spot_of(fighter)].dials(play)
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
    state, things = play.state, editable(play)
    piles = [things[f"p{army.seat}"] for army in state.armies]
    dials = tuple(dial for pile in piles for dial in pile.dials(play, f"{pile.name}'s "))
    if not state.turn:
        return Details("The table", dials=dials)
    turns = (
        Shortcut(f"{play.player(army.seat)}'s turn", f"set turn p{army.seat}") for army in state.foes_of(state.active)
    )
    return Details("The table", dials=dials + things[""].dials(play), shortcuts=(*turns, *_refills(play)))


def _refills(play: Play) -> Iterator[Shortcut]:
    for army in play.state.armies:
        for place in (place for place in PLACES if not army.places[place] and not army.conceded):
            line, where = f"set p{army.seat} {place} card", f"{play.player(army.seat)}'s {place}"
            if army.defeated and place in army.gaps:
                yield Shortcut(f"{army.defeated[-1].name} back to {where}", f"{line} {quote(army.defeated[-1].name)}")
            yield Shortcut(f"Put a card on {where}", line, takes_card=True)
