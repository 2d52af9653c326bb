"""The choices that a card's text asks its owner for."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from companion.engine.effects import Clause, Term
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt

from . import events
from .answers import Choose
from .state import Act, Stack, Unit, key_of, other
from .survey import Source, Survey, is_of_kind
from .vocabulary import CHOSEN_PORTALS, CHOSEN_SPILS, FROM_A_PILE, sort_of

_WANTED = {
    "own": "one of your {}Spils",
    "friend": "another of your {}Spils",
    "foe": "an enemy {}Spil",
    "spil": "a {}Spil",
    "near_foe": "an adjacent enemy Spil",
    "attacking": "the attacking Spil",
    "foe_portal": "an enemy Portal",
    "own_portal": "one of your Portals",
    "card": "a card",
    "command": "a Command",
    "slash": "a Slash",
}
_PILES = {"reclaim": "your Banish", "purge": "the enemy's Abyss"}


class Need(NamedTuple):
    sort: Literal["thing", "card", "hex"]
    clause: Clause
    target: Term

    @property
    def what(self) -> str:
        if self.sort == "hex":
            return "an empty hex of your lands"
        sort, _, most = self.target.id.partition(" ")
        words = _WANTED[sort].format(f"{self.target.kind.title()} ".lstrip()) + f" with {most} or less Power" * bool(
            most
        )
        return f"{words} in {_PILES.get(self.clause.action, 'your Abyss')}" if self.sort == "card" else words


def needs_of(clause: Clause) -> list[Need]:
    if clause.target is None or clause.same_target:
        return []
    if clause.action in FROM_A_PILE:
        return [
            Need("card", clause, clause.target),
            *[Need("hex", clause, clause.target)] * (clause.action == "revive"),
        ]
    return [Need("thing", clause, clause.target)] if sort_of(clause.target) in (*CHOSEN_SPILS, *CHOSEN_PORTALS) else []


def needs(clauses: Sequence[Clause]) -> list[Need]:
    return [need for clause in clauses for need in needs_of(clause)]


def source_of_act(survey: Survey, act: Act) -> Source:
    unit = survey.state.unit(act.source) if act.source else None
    return Source(act.seat, act.name, act.source, unit.cell if unit else act.origin)


def pile_of(survey: Survey, seat: int, action: str) -> list[str]:
    side = survey.state.side(other(seat) if action == "purge" else seat)
    return side.banish if action == "reclaim" else side.abyss


def choices(survey: Survey, source: Source, need: Need) -> list[str]:
    """Hexes, or the names of cards."""
    state, (sort, _, most) = survey.state, need.target.id.partition(" ")
    if need.sort == "hex":
        return survey.free(survey.ground.own[source.seat])
    if need.sort == "card":
        cards = (survey.cards[name] for name in dict.fromkeys(pile_of(survey, source.seat, need.clause.action)))
        return [
            card.name
            for card in cards
            if sort in ("card", card.kind.lower())
            and is_of_kind(card, need.target)
            and not (most and card.faces[0].power > int(most))
        ]
    if sort in CHOSEN_PORTALS:
        return [cell for cell, stack in state.stacks.items() if (stack.seat == source.seat) == (sort == "own_portal")]
    return [cell for cell, unit in state.units.items() if survey.fits(unit, need.target, source)]


def lacking(survey: Survey, source: Source, clauses: Sequence[Clause]) -> Need | None:
    return next((need for need in needs(clauses) if not choices(survey, source, need)), None)


class ChoicePrompt(Prompt[Choose]):
    key, rule = "choose", "V11"
    takes = (Choose,)
    opens_step = True

    def __init__(self, survey: Survey, act: Act, need: Need) -> None:
        self.survey, self.act, self.need, self.seat = survey, act, need, act.seat
        self.choices = choices(survey, source_of_act(survey, act), need)

    @property
    def text(self) -> str:
        return f"Choose {self.need.what} for {self.act.name}"

    def candidates(self) -> Iterator[Choose]:
        return (Choose(choice, self.need.sort == "card") for choice in self.choices)

    def objections(self, answer: Choose) -> Iterator[Refusal]:
        if answer.choice not in self.choices or answer.is_card != (self.need.sort == "card"):
            rule = "V20" if answer.is_card and answer.choice in self.survey.state.side(self.seat).banish else self.rule
            yield Refusal(rule, f"{self.act.name} needs {self.need.what}, and {self._name(answer)} is not that.")

    def describe(self, answer: Choose) -> str:
        return f"{self.act.name} on {self._name(answer)}"

    def _name(self, answer: Choose) -> str:
        thing = None if answer.is_card else self.survey.at(answer.choice)
        return self.survey.label(thing) if thing else answer.choice


async def pick(survey: Survey, act: Act, need: Need) -> None:
    prompt = ChoicePrompt(survey, act, need)
    if need.sort == "hex" and not act.picks[-1]:
        act.picks.append("")
        return
    choice = (await prompt).choice if prompt.choices else ""
    thing: Unit | Stack | None = survey.at(choice) if need.sort == "thing" else None
    if choice and need.sort == "hex":
        act.arrival = survey.state.new_unit(act.seat, act.picks[-1], choice)
    act.picks.append(key_of(thing) if thing else choice)
    survey.play.tell(events.Chosen(act.name, f"{survey.label(thing)} on {choice}" if thing else choice))
