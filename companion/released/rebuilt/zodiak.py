from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.engine import boosts
from companion.engine.chance import Chance
from companion.engine.clauses import Clause
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.games.zodiak import GAME
from companion.games.zodiak.facts import CardFacts, facts_by_name
from companion.games.zodiak.names import ENCHANTMENTS
from companion.games.zodiak.rules import (
    activating,
    changes,
    combat,
    hidden_cards,
    moving,
    picks,
    placing,
    powers,
    signs,
    timing,
)
from companion.games.zodiak.rules.acting import Special, SpecialsPrompt, TurnPrompt
from companion.games.zodiak.rules.activating import Ability, Activate
from companion.games.zodiak.rules.attempts import Attempt
from companion.games.zodiak.rules.endgame import AdvancePrompt, DrawnPrompt
from companion.games.zodiak.rules.position import Position
from companion.games.zodiak.rules.powers import Power
from companion.games.zodiak.rules.setting_up import MatPrompt
from companion.games.zodiak.rules.slots import SQUARE, Sign
from companion.games.zodiak.rules.window import Window
from companion.games.zodiak.screen import look_ahead
from companion.games.zodiak.state import SEATS, Link, Play, State, Unit, UnitBoost, ZoneCard, other, seat_mark_of
from companion.games.zodiak.text.in_play import Armies, Source, TextsInPlay

from . import OldNames, add_attributes, add_methods, old_class, with_stored_names

OLD = OldNames("companion.games.zodiak")
_reached = Position.reached
_NO_GAME: Any = None
"""For reading a word that is the same in every game."""


def _asked(survey: Position, link: Link | None, seats: Sequence[int] = SEATS) -> SpecialsPrompt:
    """A position now knows what would be answered, and by whom. Callers used to say."""
    position = copy(survey)
    vars(position).update(link=link, seats=tuple(seats))
    return SpecialsPrompt(position)


def _carry_out(survey: Position, answer: Any, link: Link | None = None) -> None:
    prompt = _asked(survey, link)
    if prompt.run(answer.do, answer) is not None:
        raise TypeError(f"“{answer}” may ask a question, so it must be played through a Match")


def _objections(survey: Position, answer: Any, link: Link | None = None) -> Iterator[Refusal]:
    return _asked(survey, link).objections(answer)


def _attempt(survey: Position, answer: Activate | Ability, link: Link | None) -> Attempt:
    attempt = _asked(survey, link).attempt(answer)
    vars(attempt).update(answer=answer, declare=lambda at=answer.at: Attempt.declare(attempt, at))
    return attempt


@OLD("activating.least_used")
def _least_used(zone: list[ZoneCard], name: str) -> ZoneCard | None:
    active = [card for card in zone if card.name == name and not card.waiting]
    return min(active, key=lambda card: card.used_on, default=None)


@OLD("activating.hidden_piles")
def _hidden_piles(survey: Position, seats: Sequence[int]) -> Iterator[Activate]:
    for how, seat in hidden_cards.piles_open(_asked(survey, None, seats).turn):
        yield Activate(how, "", seat_mark_of(survey.state, seat))


@OLD("openings.ways")
def _ways(attempt: Attempt) -> list[Activate | Ability]:
    return [] if any(attempt.hindrances()) else [replace(vars(attempt)["answer"], at=at) for at in attempt.ways()]


@OLD("openings.in_view")
def _in_view(survey: Position, seats: Sequence[int]) -> list[Activate | Ability]:
    able = [Ability(cell) for cell, unit in survey.state.units.items() if unit in survey.able and unit.seat in seats]
    cards = activating.usable_cards(_asked(survey, None, seats).turn)
    return [*able, *(Activate("use", name, seat_mark_of(survey.state, seat)) for seat, name in cards)]


@OLD("openings.in_the_open")
def _in_the_open(survey: Position, seats: Sequence[int], link: Link | None) -> Iterator[Activate | Ability]:
    for subject in _in_view(survey, seats):
        yield from _ways(_attempt(survey, subject, link))


@OLD("openings.from_hiding")
def _from_hiding(survey: Position, pile: Activate, link: Link | None) -> list[Activate]:
    position = _asked(survey, link, (pile.seat or survey.state.active,)).turn
    return [each for each in activating.every_activation(position) if each.how == pile.how]


@OLD("powers.ways")
def _ways_of_power(survey: Position, sign: str, link: Link | None) -> list[Power]:
    position = _asked(survey, link).turn
    if any(powers.hindrances(position, sign)):
        return []
    return [Power(sign, at) for at in picks.every_way(powers.needs(position, sign))]


@OLD("powers.usable_signs")
def _usable_signs(survey: Position, link: Link | None) -> list[str]:
    if link is None:
        return [sign for sign in signs.fielded(survey, survey.state.active) if sign not in signs.DEFENSIVE]
    fielded = signs.fielded(survey, other(survey.state.active)) if link.kind == "attack" else ()
    return [sign for sign in fielded if sign in signs.DEFENSIVE]


@OLD("powers.seat_of")
def _seat_of(state: State, sign: str) -> int:
    return other(state.active) if sign in signs.DEFENSIVE else state.active


@OLD("acting.sample_special")
def _sample_special(survey: Position, seats: Sequence[int], link: Link | None, chance: Chance) -> Special | None:
    special: Special | None = _asked(survey, link, seats).draw(chance, SpecialsPrompt.takes)
    return special


@OLD("occasions.occasion")
def _occasion(survey: Position, how: str, seat: int, link: Link | None) -> timing.Circumstances:
    return timing.circumstances(_asked(survey, link).turn, how, seat)


@OLD("occasions.unbarred")
def _unbarred(now: timing.Circumstances, known: Any) -> list[CardFacts]:
    return [card for card in known.of_kind(*ENCHANTMENTS) if not timing.bars(now, card)]


@OLD("effects.expire")
def _expire(play: Play, duration: str, seat: int | None = None) -> None:
    boosts.expire(play.state.units.values(), duration, seat)


@OLD("moving.destinations")
def _destinations(survey: Position, unit: Unit) -> list[str]:
    return [move.to for move in TurnPrompt(survey).listed(moving.Move) if move.start == unit.cell]


class Moment(NamedTuple):
    survey: Position
    link: Link | None
    seats: tuple[int, ...]


@OLD("moments.moments")
def _moments(prompt: Prompt[Any] | None) -> Iterator[Moment]:
    return (Moment(each.turn, each.turn.link, each.turn.seats) for each in look_ahead.open_prompts(prompt))


def _reached_among(survey: Position, source: Source, clause: Clause, among: Iterable[Unit] | None = None) -> list[Unit]:
    reached = _reached(survey, source, clause)
    return reached if among is None else [unit for unit in among if unit in reached]


def _company(catalog: Any, mat: str, units: frozenset[Unit], *zones: tuple[int, int, str]) -> TextsInPlay:
    return TextsInPlay(facts_by_name(catalog, 1), mat, units, frozenset(), *zones)


OLD.add(
    "acting",
    ActionPrompt=old_class(lambda survey: TurnPrompt(survey), TurnPrompt),
    carry_out=_carry_out,
    describe_special=lambda survey, answer: SpecialsPrompt(survey).describe(answer),
    open_specials=lambda survey, seats, link: iter(_asked(survey, link, seats).in_view()),
    outline_specials=lambda survey, seats, link: iter(_asked(survey, link, seats).outline()),
    special_objections=_objections,
    specials=lambda survey, seats, link: _asked(survey, link, seats).options(),
)
OLD.add("activating", Attempt=old_class(_attempt, Attempt), objections=_objections)
OLD.add("answers", AT="at")
OLD.add("changes", bury=lambda play, unit, given_up=False: changes.bury(play, unit, given_up=given_up))
OLD.add(
    "combat",
    candidates=lambda survey: TurnPrompt(survey).listed(combat.Attack),
    declare=lambda survey, attack: _carry_out(survey, attack),
    legal=lambda survey: TurnPrompt(survey).listed(combat.Attack),
    objections=lambda survey, attack: _objections(survey, attack),
)
OLD.add("company", Company=old_class(_company, TextsInPlay))
OLD.add("endgame", AdvancePrompt=old_class(lambda play: AdvancePrompt(play, play.state.active), AdvancePrompt))
OLD.add("moments", Moment=Moment)
OLD.add(
    "moving",
    legal=lambda survey: TurnPrompt(survey).listed(moving.Move),
    may_leave=lambda survey, unit: not moving.restraints(survey, unit),
    move=_carry_out,
    objections=lambda survey, move: _objections(survey, move),
)
OLD.add(
    "notation",
    NOTATION=GAME.notation,
    read=GAME.read,
    read_cell=lambda word: SQUARE.read(_NO_GAME, [word]),
    read_sign=lambda word: Sign().read(_NO_GAME, [word]),
)
OLD.add("picks", zone_need=lambda what, side, face_up=False: picks.zone_need(what, side, face_up=face_up))
OLD.add(
    "placing",
    MatPrompt=old_class(lambda play: MatPrompt(play, play.state.active), MatPrompt),
    enter=lambda play, seat, answer, from_grave=False: placing.enter(play, seat, answer, from_grave=from_grave),
)
OLD.add(
    "powers",
    hindrances=lambda survey, sign, link: powers.hindrances(_asked(survey, link).turn, sign),
    legal=lambda survey, link: _asked(survey, link).listed(Power),
    objections=lambda survey, power, link: _objections(survey, power, link),
    use=lambda survey, power: _carry_out(survey, power, survey.link),
)

add_attributes(Armies, speakers="with_text", musters="army_signs")
add_attributes(Attempt, survey="position", link="position.link", profile="facts")
add_attributes(UnitBoost, duration="until")
OLD.add("state", Boost=with_stored_names(UnitBoost))
add_attributes(DrawnPrompt, survey="turn")
add_attributes(look_ahead.Use, survey="prompt.turn")
add_attributes(Position, musters="army_signs")
add_attributes(TurnPrompt, survey="turn", state="play.state")
add_attributes(Window, survey="position", seats="position.seats")
add_methods(Attempt, objections=lambda self: SpecialsPrompt(self.position).objections(self.answer))
add_methods(placing.UnitPrompt, stock=lambda self, seat: self.candidates_of(seat))
add_methods(
    Position,
    profile=Position.facts,
    reached=_reached_among,
    is_under=lambda self, unit, ban: bool(self.bans(unit, ban)),
)
