"""What is particular to ZARM's scans and touches: the acting figure need not be touched, and a card stands for it.

A spot is a space (`c4`), a card beside the map (`card 2`), `back`, `place all`, or an answer's own line. What is
held is the space of the chosen figure, or a card that is being read; after those may come the spaces of the targets
for which an attack is still to be picked.
"""

from collections.abc import Sequence
from typing import Any

from companion.engine.actions import Gestures
from companion.engine.pointing import BACK, Gesture, Held, Pointer, Scan
from companion.engine.prompts import Prompt

from ..cards import is_map
from ..rules.acting import Activate, is_done
from ..rules.attacks import Strike
from ..rules.deaths import Rebirth, RebirthPrompt
from ..rules.experience import RaisePrompt
from ..rules.moving import RoutePrompt, Via
from ..rules.placing import Place, PlacePrompt, formation
from ..rules.teams import ChooseMap, MapPrompt, TeamPrompt
from ..rules.turns import End, TurnPrompt, next_seat
from ..state import Figure, Play, Unit
from .details import CARD, spot_of, unit_at

PLACE_ALL, SPEND_ALL = "place all", "spend all"


def point(play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
    if isinstance(pointer, Scan):
        return _scan(play, prompt, held, pointer)
    spot = pointer.spot
    if spot == BACK:
        return Gesture()
    if spot == PLACE_ALL:
        cells = formation(play, prompt.seat) if isinstance(prompt, PlacePrompt) else ()
        return Gesture(tuple(str(Place(cell)) for cell in cells))
    if spot == SPEND_ALL:
        units = play.state.units_of(prompt.seat) if isinstance(prompt, RaisePrompt) else ()
        return Gesture(("raise",) * sum(unit.growth.points(unit.card) for unit in units if unit.owes_choice))
    if spot.startswith(CARD):
        return _card(prompt, unit) if (unit := unit_at(play, spot)) else Gesture()
    if not play.state.map or spot not in play.state.ground.xy:
        return Gesture((spot,))
    if isinstance(prompt, TurnPrompt):
        return _space(prompt, held, spot)
    if isinstance(prompt, PlacePrompt):
        return Gestures(prompt).touch((), spot)
    if isinstance(prompt, RoutePrompt) and (way := ways_through(prompt).get(spot)):
        return Gesture((way,))
    return Gesture(held=held)


def ways_through(prompt: RoutePrompt) -> dict[str, str]:
    """The spaces that lie on one of the routes alone, each with that route's line."""
    spaces = [cell for cells in prompt.routes for cell in cells]
    return {cell: str(Via(cells)) for cells in prompt.routes for cell in cells if spaces.count(cell) == 1}


def chosen(prompt: TurnPrompt, held: Held) -> list[Figure]:
    """The figures that a touch is about: the one that was touched, or else those of the only card in question."""
    turn = prompt.turn
    figure = turn.occupants.get(held[0]) if held else None
    if figure and figure.seat == turn.seat:
        return [figure]
    if turn.acting:
        return [each for each in turn.state.standing(turn.acting) if not is_done(turn.state, each, turn.play)]
    return turn.able if len(turn.others) == 1 else []


def strikes_at(prompt: TurnPrompt, figures: Sequence[Figure], targets: Sequence[str]) -> list[Strike]:
    """The legal attacks, the likeliest first."""
    origins = [figure.cell for figure in figures]
    strikes = [each for each in prompt.listed(Strike) if each.origin in origins and each.target in targets]
    return sorted(strikes, key=prompt.odds_of, reverse=True)


def hands_over(prompt: TurnPrompt, seat: int) -> bool:
    """Whether something that this seat does is the start of the next turn, which ends this one."""
    return prompt.turn.has_begun and seat != prompt.seat and seat == next_seat(prompt.play)


def _card(prompt: Prompt[Any], unit: Unit) -> Gesture:
    if isinstance(prompt, TurnPrompt) and (own := [each for each in prompt.turn.able if each.unit == unit.index]):
        return Gesture(held=(own[0].cell,))
    return Gesture(held=(spot_of(unit),))


def _space(prompt: TurnPrompt, held: Held, cell: str) -> Gesture:
    figures, other = chosen(prompt, held), prompt.occupants.get(cell)
    if other and other.seat == prompt.seat:
        return Gesture(held=() if held == (cell,) else (cell,))
    if other and figures:
        return _aim(prompt, held, figures, [cell])
    if other:
        return Gesture(held=(spot_of(prompt.turn.state.units[other.unit]),))
    movers = list(filter(prompt.turn.may_move, figures)) or figures
    if len(movers) == 1:
        return Gestures(prompt).moved(movers[0].cell, cell)
    return Gesture(remark="Touch the figure first, and then where it goes.")


def _aim(prompt: TurnPrompt, held: Held, figures: Sequence[Figure], targets: Sequence[str]) -> Gesture:
    """Pointing at the same target a second time takes the likeliest of several attacks."""
    strikes = strikes_at(prompt, figures, targets)
    if len(strikes) > 1 and held[1:] != tuple(targets):
        return Gesture(held=(figures[0].cell if len(figures) == 1 else "", *targets))
    if strikes:
        return Gesture((str(strikes[0]),))
    pairs = [(figure.cell, target) for figure in figures for target in targets]
    nearest = min(pairs, key=lambda pair: prompt.turn.state.ground.distance(*pair))
    return Gesture((str(Strike(*nearest).settled(prompt.play)),))


def _scan(play: Play, prompt: Prompt[Any], held: Held, scan: Scan) -> Gesture:
    card = play.cards.find(scan.card)
    if is_map(card):
        return Gesture((str(ChooseMap(card.name)),))
    if isinstance(prompt, TeamPrompt):
        return Gestures(prompt).scan((), Scan(card.name))
    if isinstance(prompt, MapPrompt):
        return Gesture(remark="Choose the map first.")
    unit = next((each for each in play.state.units if each.card.key == card.key), None)
    if isinstance(prompt, RebirthPrompt) and unit is prompt.unit:
        return Gesture((str(Rebirth(taken=True)),))
    if not isinstance(prompt, TurnPrompt):
        return Gesture(held=held, remark=prompt.not_now().message)
    activate = str(Activate(unit.name if unit else card.name))
    if unit is None or unit.seat == prompt.seat:
        return Gesture(held=held) if unit and unit is prompt.turn.acting else Gesture((activate,))
    if prompt.turn.acting is None and hands_over(prompt, unit.seat):
        return Gesture((str(End()), activate))
    figures, targets = chosen(prompt, held), [figure.cell for figure in play.state.standing(unit)]
    return _aim(prompt, held, figures, targets) if figures and targets else Gesture((activate,))
