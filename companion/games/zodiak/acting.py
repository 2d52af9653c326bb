"""The question of the Action phases and Combat: what does the player do next? (K5, K8, K9)"""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from companion.engine.chance import Chance, one_of, weighted
from companion.engine.errors import Refusal
from companion.engine.prompts import Answer, Prompt
from companion.engine.words import count

from . import activating, changes, combat, effects, events, moving, openings, powers, stock
from .activating import Attempt
from .answers import Ability, Activate, Attack, Discard, End, Lay, Move, Power
from .field import POINTS, distance
from .state import ACTION_2, COMBAT, END, SEATS, Link, ZoneCard, other, zone_card, zone_spot
from .survey import Survey

Special = Activate | Ability | Power


class ActionPrompt(Prompt[Any]):
    key, rule = "action", "K5"
    takes = (Move, Attack, Activate, Ability, Power, Lay, Discard, End)
    opens_step = True

    def __init__(self, survey: Survey) -> None:
        self.survey, self.play, self.state, self.seat = survey, survey.play, survey.state, survey.state.active

    @property
    def text(self) -> str:
        state = self.state
        return f"{state.phase}, {count(state.moves, 'move')} and {count(state.activations, 'activation')} left"

    def options(self) -> list[Any]:
        survey, side = self.survey, self.state.own
        options: list[Answer] = [*combat.legal(survey), *moving.legal(survey)]
        if not (self.state.sudden_death and self.why_not(End())):
            options.append(End())
        options += specials(survey, SEATS, None)
        if activating.is_full(self.play, side):
            options += [Discard(zone_spot(at)) for at in range(len(side.zone))]
        elif side.hand:
            options.append(Lay())
        return options

    def ranked(self) -> list[Any]:
        """Attacks come first, then the moves that close in on a foe the most."""
        foes = [unit.cell for unit in self.state.army(other(self.seat))]

        def rank(answer: Answer) -> tuple[int, int]:
            if isinstance(answer, Move):
                return 1, _gap(answer.to, foes) - _gap(answer.start, foes)
            return 0 if isinstance(answer, Attack) else 2, 0

        return sorted(self.options(), key=rank)

    def outline(self) -> list[str]:
        options = self.ranked()
        plain = [str(answer) for answer in options if isinstance(answer, Lay | Discard | End)]
        moves: dict[str, list[str]] = {}
        for move in (answer for answer in options if isinstance(answer, Move)):
            moves.setdefault(move.start, []).append(move.to)
        attacks = ", ".join(str(answer) for answer in options if isinstance(answer, Attack))
        return [
            *[attacks] * bool(attacks),
            *(
                f"move {start} to one of: {' '.join(sorted(ends, key=POINTS.__getitem__))}"
                for start, ends in moves.items()
            ),
            *outline_specials(self.survey, SEATS, None),
            *[", ".join(plain)] * bool(plain),
        ]

    def objections(self, answer: Any) -> Iterator[Refusal]:
        survey, state, player = self.survey, self.state, self.play.player(self.seat)
        match answer:
            case Move():
                yield from moving.objections(survey, answer)
            case Attack():
                yield from combat.objections(survey, answer)
            case Lay():
                if not state.own.hand:
                    yield Refusal("K6", f"{player} has no card in hand.", True)
                if activating.is_full(self.play, state.own):
                    yield activating.zone_is_full(self.play, self.seat)
            case Discard() if not zone_card(state.own, answer.spot):
                yield Refusal("K21", f"{player}'s Zone has {count(len(state.own.zone), 'card')}, so no {answer.spot}.")
            case Discard() if not activating.is_full(self.play, state.own):
                yield Refusal("K21", f"{player}'s Zone has room, and only a full one is discarded from.", True)
            case End() if state.sudden_death and (hero := state.hero(self.seat)):
                if any(attack.start == hero.cell for attack in combat.legal(survey)):
                    yield Refusal("K44", f"In Sudden Death {hero.name} has to attack before the turn ends.", True)
            case Activate() | Ability() | Power():
                yield from special_objections(survey, answer, None)

    def describe(self, answer: Any) -> str:
        units, player = self.state.units, self.play.player(self.seat)
        match answer:
            case Move():
                return f"{units[answer.start].name} to {answer.to}"
            case Attack():
                return f"{units[answer.start].name} attacks {units[answer.target].name}"
            case Lay():
                return f"{player} sets a card"
            case Discard():
                return f"{player} makes room"
            case End():
                return f"{player} ends the turn"
        return describe_special(self.survey, answer)

    def sample(self, chance: Chance) -> Any:
        """Listing every card with every choice would be slow, so a kind of action is drawn first."""
        survey, state = self.survey, self.state
        if (attacks := combat.candidates(survey)) and (attack := self._any_legal(chance, attacks)):
            return attack
        kind = weighted(chance, ("move", "special", "lay", "end"), (12 * bool(state.moves), 3, 0.5, 1.5))
        answer: Answer | None = None
        if kind == "move":
            answer = self._sample_move(chance)
        elif kind == "special":
            answer = sample_special(survey, SEATS, None, chance)
        elif kind == "lay":
            answer = self._any_legal(chance, [Lay(), Discard(zone_spot(0))])
        return answer or (super().sample(chance) if state.sudden_death and self.why_not(End()) else End())

    def _any_legal(self, chance: Chance, answers: Sequence[Answer]) -> Answer | None:
        answer = one_of(chance, answers)
        return None if any(self.objections(answer)) else answer

    def _sample_move(self, chance: Chance) -> Move | None:
        state = self.state
        fresh = [unit for unit in state.army(self.seat) if unit.moved_on != state.turn]
        for unit in (one_of(chance, fresh), one_of(chance, fresh)) if fresh else ():
            if reach := moving.destinations(self.survey, unit):
                # The nearer of two to a foe, so that the armies meet.
                foe = one_of(chance, state.army(other(self.seat))).cell
                return Move(
                    unit.cell, min(one_of(chance, reach), one_of(chance, reach), key=lambda to: distance(to, foe))
                )
        return None


def _gap(cell: str, foes: Sequence[str]) -> int:
    return min((distance(cell, foe) for foe in foes), default=0)


def _ways(survey: Survey, subject: Special, link: Link | None) -> Sequence[Special]:
    return (
        powers.ways(survey, subject.sign, link)
        if isinstance(subject, Power)
        else openings.ways(Attempt(survey, subject, link))
    )


def _in_view(survey: Survey, seats: Sequence[int], link: Link | None) -> list[Special]:
    return [*openings.in_view(survey, seats), *map(Power, powers.usable_signs(survey, link))]


def open_specials(survey: Survey, seats: Sequence[int], link: Link | None) -> Iterator[Special]:
    """The abilities, face-up cards and powers that have a way to be used now, as yet without their choices."""
    return (subject for subject in _in_view(survey, seats, link) if _ways(survey, subject, link))


def specials(survey: Survey, seats: Sequence[int], link: Link | None) -> list[Special]:
    """Every activation and power, with its choices. Any card at all could be in a hand, or face down."""
    found: list[Special] = [*openings.in_the_open(survey, seats, link), *powers.legal(survey, link)]
    for pile in activating.hidden_piles(survey, seats):
        found += openings.from_hiding(survey, pile, link)
    return found


def outline_specials(survey: Survey, seats: Sequence[int], link: Link | None) -> Iterator[str]:
    for subject in open_specials(survey, seats, link):
        needs = (
            powers.needs(survey, subject.sign) if isinstance(subject, Power) else Attempt(survey, subject, link).needs()
        )
        example = _ways(survey, subject, link)[0]
        yield f"{example}" + f"   ({'; '.join(need.what for need in needs)})" * bool(needs)
    if piles := [f"{pile}NAME [at …]" for pile in activating.hidden_piles(survey, seats)]:
        yield ", ".join(piles)


def sample_special(survey: Survey, seats: Sequence[int], link: Link | None, chance: Chance) -> Special | None:
    piles = list(activating.hidden_piles(survey, seats))
    subjects: Sequence[Special] = piles if piles and chance.random() >= 1 / 3 else _in_view(survey, seats, link)
    if not subjects:
        return None
    subject = one_of(chance, subjects)
    if isinstance(subject, Activate) and not subject.card:
        if not (cards := stock.showable(survey.play, subject.seat or survey.state.active)):
            return None
        subject = replace(subject, card=one_of(chance, cards).card.name)
    return one_of(chance, ways) if (ways := _ways(survey, subject, link)) else None


def special_objections(survey: Survey, answer: Special, link: Link | None) -> Iterator[Refusal]:
    if isinstance(answer, Power):
        return powers.objections(survey, answer, link)
    return activating.objections(survey, answer, link)


def describe_special(survey: Survey, answer: Special) -> str:
    return f"The power of {answer.sign}" if isinstance(answer, Power) else Attempt(survey, answer, None).title


def carry_out(survey: Survey, answer: Answer, link: Link | None = None) -> None:
    play, state = survey.play, survey.state
    side = state.own
    match answer:
        case Move():
            moving.move(survey, answer)
        case Attack():
            combat.declare(survey, answer)
        case Activate() | Ability():
            Attempt(survey, answer, link).declare()
        case Power():
            powers.use(survey, answer)
        case Lay():
            side.hand = max(0, side.hand - 1)
            side.zone.append(ZoneCard(state.new_id(), set_on=state.turn))
            state.phase = ACTION_2 if state.phase == COMBAT else state.phase
            play.tell(events.Laid(play.player(side.seat)))
        case Discard() if card := zone_card(side, answer.spot):
            changes.leave_zone(play, side, card, "it makes room")
        case End():
            state.phase = END
            effects.fire(survey, side.seat, "end")
