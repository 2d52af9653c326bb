from collections.abc import Mapping

from companion.engine.cards import Card
from companion.engine.errors import Refusal
from companion.games.zarm import GAME
from companion.games.zarm.rules import acting, experience, moving, placing, teams
from companion.games.zarm.rules.acting import Turn
from companion.games.zarm.rules.attacks import Strike
from companion.games.zarm.rules.deaths import RebirthPrompt
from companion.games.zarm.rules.maps import Ground
from companion.games.zarm.rules.order import Order
from companion.games.zarm.rules.routes import Mover
from companion.games.zarm.rules.turns import TurnPrompt
from companion.games.zarm.state import SPACE, Figure, Play, Unit
from companion.games.zarm.text.kits import Attack

from . import OldNames, add_attributes, add_methods, old_class

OLD = OldNames("companion.games.zarm")
_past = moving.RoutePrompt.past


@OLD("aiming.in_sight")
def _in_sight(ground: Ground, figure: Figure, attack: Attack, occupants: Mapping[str, Figure]) -> list[str]:
    seen = beside = ground.beside[figure.cell]
    if attack.ranged:
        nearest = (next((cell for cell in ray if cell in occupants), "") for ray in ground.rays[figure.cell].values())
        seen = tuple(cell for cell in nearest if cell not in beside)
    return [cell for cell in seen if cell in occupants and occupants[cell].seat != figure.seat]


@OLD("moving.move")
async def _move(play: Play, mover: Mover, to: str) -> None:
    await moving.Move.do(play, Turn(play, Order(play)), mover.figure, to)


@OLD("mustering.recruit_of")
def _recruit_of(play: Play, card: Card) -> teams.Recruit:
    return teams.Recruit(card.name, teams.past_of(play, card))


@OLD("order.against_acting")
def _against_acting(play: Play, unit: Unit, present: list[Unit]) -> Refusal | None:
    order = Order(play)
    return None if unit in order.may_start else order.why_not(unit)


def _strikes(prompt: TurnPrompt, figure: Figure) -> list[Strike]:
    aims = prompt.turn.aims(figure)
    return [Strike(figure.cell, target, attack.name) for target, attacks in aims.items() for attack in attacks]


def _attack_of(prompt: TurnPrompt, strike: Strike) -> Attack:
    unit: Unit = prompt.play.state.units[prompt.occupants[strike.origin].unit]
    return next(attack for attack in unit.kit.attacks if attack.name == strike.attack)


def _rebirth_prompt(unit: Unit, by_its_card: bool) -> RebirthPrompt:
    prompt = RebirthPrompt.__new__(RebirthPrompt)
    vars(prompt).update(play=None, turn=prompt, seat=unit.seat, unit=unit, rule="M33" if by_its_card else "M35")
    return prompt


def _own(prompt: TurnPrompt) -> list[Figure]:
    return [figure for figure in prompt.occupants.values() if figure.seat == prompt.seat]


OLD.add(
    "acting",
    ActionPrompt=old_class(lambda play: TurnPrompt(play, play.state.active, Turn(play, Order(play))), TurnPrompt),
)
OLD.add("deaths", RebirthPrompt=old_class(_rebirth_prompt, RebirthPrompt))
OLD.add("experience", spend_point=lambda play, unit: experience.RaisePrompt(play, unit).ask())
OLD.add(
    "mustering",
    choose_map=lambda play: teams.MapPrompt(play).ask(),
    muster=lambda play, team: teams.TeamPrompt(play, team.seat).ask(),
)
OLD.add("notation", NOTATION=GAME.notation, read=GAME.read, read_cell=lambda play, word: SPACE.read(play, [word]))
OLD.add("order", may_start=lambda play, present: [unit for unit in Order(play).may_start if unit in present])
OLD.add("placing", place=lambda play, figure: placing.PlacePrompt(play, figure).ask())

add_attributes(teams.MapPrompt, teams=lambda self: len(self.play.state.teams))
add_attributes(
    TurnPrompt,
    acting="turn.acting",
    ground="play.state.ground",
    has_begun="turn.has_begun",
    others="turn.others",
    own=_own,
    present="turn.order.present",
    state="play.state",
)
add_methods(
    Ground, within=lambda self, cell, steps: frozenset(each for each in self.xy if self.distance(each, cell) <= steps)
)
add_methods(
    moving.RoutePrompt, past=lambda self, answer: _past(self, answer if isinstance(answer, tuple) else answer.cells)
)
add_methods(
    TurnPrompt,
    attack_of=_attack_of,
    destinations=lambda self, figure: self.mover(figure).destinations,
    figures=lambda self: self.turn.able,
    is_done=lambda self, figure: acting.is_done(self.play.state, figure, self.play),
    may_move=lambda self, figure: self.turn.may_move(figure),
    strikes=_strikes,
    unit_called=lambda self, name: self.play.state.unit_called(name),
    usual_strike=lambda self, figure, target: Strike(figure.cell, target).settled(self.play),
)
