"""The edits as dials and buttons for a touchscreen: one fighter, or the table as a whole."""

from collections.abc import Iterator

from companion.engine.effects import Reminder
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.language.plain import Plain
from companion.engine.notation import quote
from companion.engine.pointing import Details, Shortcut
from companion.engine.words import signed

from ..events import DURATIONS
from ..rules.slots import fighter_at, spot_of
from ..state import PLACES, Fighter, Play
from ..text.table import Battlefield, text_of, thing_of
from ..text.vocabulary import GRAMMAR
from .edits import editable


def details(play: Play, spot: str) -> Details:
    fighter = fighter_at(play, spot)
    if fighter is None:
        return _table_details(play)
    prefix, dials = f"set {spot_of(fighter)}", editable(play)[spot_of(fighter)].dials(play)
    notes = list(_text_notes(play, fighter))
    notes += [
        f"{signed(boost.amount)} {boost.stat} from {boost.source}, {DURATIONS[boost.until]}" for boost in fighter.boosts
    ]
    title = f"{fighter.name}, {fighter.race}" if fighter.race else fighter.name
    repairs = (
        Shortcut("It is another card", f"{prefix} card", takes_card=True),
        Shortcut("Mark defeated", f"{prefix} defeated"),
    )
    return Details(title, tuple(notes), dials, repairs)


def _text_notes(play: Play, fighter: Fighter) -> Iterator[str]:
    table = Battlefield(play)
    if fighter.printed is None:
        for each in GRAMMAR.read(fighter.text):
            yield f"Apply by hand: {each.text}" if isinstance(each, Reminder) else each.text
    else:
        reading, plain = table.reading(text_of(fighter)), Plain(table.reader.lexicon)
        yield from [fighter.text] if reading.abilities or not reading.by_hand else []
        yield from (f"Read as: {plain.ability(each)}" for each in reading.abilities)
        yield from (f"{BY_HAND_MARK} Apply by hand: {each.text}" for each in reading.by_hand)
    yield from table.notes_on(thing_of(fighter))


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
