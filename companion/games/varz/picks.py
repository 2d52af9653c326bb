"""What can be chosen for a card's text, and the question that asks for it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from companion.engine.effects import has_traits
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt

from . import events
from .answers import Choose
from .needs import Need
from .profiles import Profile
from .state import Act, Stack, Unit, key_of, other
from .survey import Source, Survey
from .vocabulary import CHOSEN_PORTALS


def source_of_act(survey: Survey, act: Act) -> Source:
    unit = survey.state.unit(act.source) if act.source else None
    return Source(act.seat, act.name, act.source, unit.cell if unit else act.origin)


def pile_of(survey: Survey, seat: int, action: str) -> list[str]:
    side = survey.state.side(other(seat) if action == "purge" else seat)
    return side.banish if action == "reclaim" else side.abyss


def choices(survey: Survey, source: Source, need: Need) -> list[str]:
    """Hexes, or the names of cards."""
    target = need.target
    if need.sort == "hex":
        return survey.free(survey.ground.own[source.seat])
    if need.sort == "card":
        cards, pile = survey.cards, dict.fromkeys(pile_of(survey, source.seat, need.clause.action))
        return [card.name for name in pile if _is_wanted(card := cards[name], target.id, target.kind)]
    if target.id in CHOSEN_PORTALS:
        ours = target.id == "own_portal"
        return [cell for cell, stack in survey.state.stacks.items() if (stack.seat == source.seat) == ours]
    return [unit.cell for unit in survey.fitting(target, source)]


@lru_cache(maxsize=4096)
def _is_wanted(card: Profile, target: str, kind: str) -> bool:
    sort, _, most = target.partition(" ")
    is_too_strong = most and card.faces[0].power > int(most)
    return sort in ("card", card.kind.lower()) and has_traits(kind, card.traits) and not is_too_strong


def lacking(survey: Survey, source: Source, needs: Iterable[Need]) -> Need | None:
    for need in needs:
        if not _can_be_met(survey, source, need):
            return need
    return None


def _can_be_met(survey: Survey, source: Source, need: Need) -> bool:
    """The commonest needs are settled without listing their choices."""
    target = need.target
    if need.sort == "card":
        for name in pile_of(survey, source.seat, need.clause.action):
            if _is_wanted(survey.cards[name], target.id, target.kind):
                return True
        return False
    if target.id in ("own", "foe") and not target.kind:
        seat = source.seat if target.id == "own" else other(source.seat)
        return survey.state.first_spil(seat) is not None
    if target.id in CHOSEN_PORTALS:
        return bool(survey.state.stacks)
    if need.sort == "thing":
        return bool(survey.fitting(target, source, most=1))
    return bool(choices(survey, source, need))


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

    def options(self) -> list[Choose]:
        return [Choose(choice, self.need.sort == "card") for choice in self.choices]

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
