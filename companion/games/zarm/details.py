"""The edits as dials and buttons for a touchscreen: one card with its figures, or the table as a whole."""

from collections.abc import Iterator

from companion.engine.notation import quote
from companion.engine.pointing import Details, Dial, Shortcut

from .cards import STATS, kind_line, text_lines
from .edits import STAT_WORDS, is_settled, life_range, stat_range, subject
from .experience import against_earning
from .growth import XP
from .placing import PlacePrompt
from .state import Figure, Play, Unit

CARD = "card "
"""With a unit's index, the spot for its card."""


def spot_of(unit: Unit) -> str:
    return f"{CARD}{unit.index}"


def unit_at(play: Play, spot: str) -> Unit | None:
    return next((unit for unit in play.state.units if spot_of(unit) == spot), None)


def details(play: Play, spot: str) -> Details:
    unit = unit_at(play, spot)
    return _card(play, unit) if unit else _table(play)


def _life_dial(play: Play, figure: Figure) -> Dial:
    allowed = life_range(play, figure)
    return Dial(f"{figure.name}: Life left", figure.life, f"set {figure.cell} life", allowed[0], allowed[-1])


def _card(play: Play, unit: Unit) -> Details:
    state, name = play.state, quote(unit.name)
    dials = [_life_dial(play, figure) for figure in state.standing(unit)]
    for word, stat in STAT_WORDS.items():
        if not is_settled(play, stat):
            allowed, label = stat_range(unit, stat), "Full Life" if stat == "life" else STATS[stat][1]
            dials.append(Dial(label, unit.stats[stat], f"set {name} {word}", allowed[0], allowed[-1]))
    if not unit.leads:
        dials.append(Dial("XP, levels included", unit.growth.xp, f"set {name} xp", XP[0], XP[-1]))
    dials.append(Dial("Sits out", unit.resting, f"set {name} resting"))
    shortcuts = [Shortcut("Grant a Pity Point", f"pity {name} 1")] * (not against_earning(unit))
    if state.turn and not state.clash and not state.teams[unit.seat - 1].conceded:
        shortcuts += (each for figure in state.figures_of(unit) for each in _by_hand(play, figure))
    notes = (kind_line(unit.card), *text_lines(unit.card), "A stat that is set here holds for this game only.")
    return Details(unit.name, notes, tuple(dials), tuple(shortcuts))


def _by_hand(play: Play, figure: Figure) -> Iterator[Shortcut]:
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
    dials = tuple(_life_dial(play, figure) for figure in state.figures if figure.cell)
    others = sorted(state.on_board() - {state.active}) if state.turn and not state.clash else []
    turns = tuple(Shortcut(f"{play.player(seat)}'s turn", f"set turn p{seat}") for seat in others)
    return Details(
        "The table", ("For a card's other numbers, touch it beside the map, then Read, edit.",), dials, turns
    )


def menu(play: Play) -> dict[str, list[Shortcut]]:
    deserving = [unit for unit in play.state.units if not against_earning(unit)]
    grants = [Shortcut(unit.name, f"pity {quote(unit.name)} 1") for unit in deserving]
    return {"Grant a Pity Point": grants} if grants else {}
