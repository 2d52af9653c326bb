"""The edits as dials and buttons for a touchscreen: one card with its figures, or the table as a whole."""

from collections.abc import Iterable, Iterator

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.language.plain import Plain
from companion.engine.notation import quote
from companion.engine.pointing import Details, Dial, Shortcut

from ..rules.experience import against_earning
from ..rules.placing import PlacePrompt
from ..state import Figure, Play, Unit
from ..text.arena import Arena
from .edits import card_values, figure_values, subject
from .faces import kind_line, text_lines

CARD = "card "
"""With a unit's index, the spot for its card."""


def spot_of(unit: Unit) -> str:
    return f"{CARD}{unit.index}"


def unit_at(play: Play, spot: str) -> Unit | None:
    return next((unit for unit in play.state.units if spot_of(unit) == spot), None)


def details(play: Play, spot: str) -> Details:
    unit = unit_at(play, spot)
    return _card(play, unit) if unit else _table(play)


def _life_dials(play: Play, figures: Iterable[Figure]) -> tuple[Dial, ...]:
    return tuple(dial for each in figures for dial in figure_values(play, each).dials(play, f"{each.name}: "))


def _card(play: Play, unit: Unit) -> Details:
    state = play.state
    dials = _life_dials(play, state.standing(unit)) + card_values(play, unit).dials(play)
    shortcuts = [] if against_earning(unit) else [Shortcut("Grant a Pity Point", f"pity {quote(unit.name)} 1")]
    if state.turn and not state.clash and not state.teams[unit.seat - 1].conceded:
        shortcuts += (each for figure in state.figures_of(unit) for each in _placings(play, figure))
    notes = (
        kind_line(unit.card),
        *text_lines(unit.card),
        *_readings(play, unit),
        "A stat that is set here holds for this game only.",
    )
    return Details(unit.name, notes, dials, tuple(shortcuts))


def _readings(play: Play, unit: Unit) -> Iterator[str]:
    """What its text is taken to mean, and what texts have left on its figures."""
    arena = Arena(play)
    for text in arena.cells_of(unit):
        reading = arena.reading(text)
        yield from (f"Read as: {Plain(arena.reader.lexicon).ability(each)}" for each in reading.abilities)
        yield from (f"{BY_HAND_MARK} By hand, and left out of the odds: {each.text}" for each in reading.by_hand)
    for figure in play.state.standing(unit):
        yield from (f"{figure.name}. {note}" for note in arena.notes_on(arena.thing(figure)))


def _placings(play: Play, figure: Figure) -> Iterator[Shortcut]:
    line, occupants = f"set {subject(figure)}", play.state.occupants()
    if not figure.cell:
        cell = PlacePrompt(play, figure).cells[0]
        yield Shortcut(f"Put {figure.name} back, on {cell}", f"{line} at {cell}")
        return
    for cell in play.state.ground.beside[figure.cell]:
        if cell not in occupants:
            yield Shortcut(f"Shift {figure.name} to {cell}", f"{line} at {cell}")
    yield Shortcut(f"Take {figure.name} off", f"{line} off")


def _table(play: Play) -> Details:
    state = play.state
    dials = _life_dials(play, state.occupants().values())
    others = sorted(state.on_board() - {state.active}) if state.turn and not state.clash else []
    turns = tuple(Shortcut(f"{play.player(seat)}'s turn", f"set turn p{seat}") for seat in others)
    note = "For a card's other numbers, touch it beside the map, then Read, edit."
    return Details("The table", (note, *filter(None, [state.map_rules])), dials, turns)


def menu(play: Play) -> dict[str, list[Shortcut]]:
    deserving = [unit for unit in play.state.units if not against_earning(unit)]
    grants = [Shortcut(unit.name, f"pity {quote(unit.name)} 1") for unit in deserving]
    return {"Grant a Pity Point": grants} if grants else {}
