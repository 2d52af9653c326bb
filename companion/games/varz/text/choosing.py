"""What can be chosen for a card's text, and the question that asks for it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from companion.engine.abilities.records import Happening
from companion.engine.actions import Action, ActionPrompt, Pick, derives, explains
from companion.engine.actions.slots import CardName
from companion.engine.effects import has_traits
from companion.engine.errors import Refusal
from companion.engine.notation import quote

from .. import events
from ..rules.position import Position, Source
from ..rules.slots import HEX, need_a_name
from ..state import Act, Play, Stack, Unit, key_of, other
from .facts import CardFacts
from .needs import Need
from .table import tags_of
from .traits import UNTARGETABLE
from .vocabulary import CHOSEN_PORTALS


class Wanted(NamedTuple):
    """What a printed text asks for, where the game's own grammar has a `Need`."""

    sort: str
    what: str
    choices: list[str]


def cause_of(position: Position, source: Source) -> Happening:
    """An effect, as printed texts see it."""
    if (table := position.table) is None:
        return Happening("")
    unit = position.state.unit(source.id)
    actor = table.thing_of(unit) if unit else table.player(source.seat)
    return Happening("", actor, tags=tags_of(position.cards[source.name].kind))


def shelter(position: Position, source: Source, thing: Unit | Stack) -> str:
    """The printed text that keeps this effect from choosing it, if one does."""
    if (table := position.table) is None or not thing.name:
        return ""
    target = table.thing_of(thing)
    return table.reason_for(target, UNTARGETABLE, replace(cause_of(position, source), target=target))


def can_target(position: Position, source: Source, thing: Unit | Stack) -> bool:
    return not shelter(position, source, thing)


def why_lacking(position: Position, source: Source, need: Need) -> str:
    is_there = need.sort == "thing" and need.target.id not in CHOSEN_PORTALS and position.fitting(need.target, source)
    return f"{source.name} needs {need.what}, and there is none{' that it can choose' if is_there else ''}."


def source_of_act(position: Position, act: Act) -> Source:
    unit = position.state.unit(act.source) if act.source else None
    return Source(act.seat, act.name, act.source, unit.cell if unit else act.origin)


def pile_of(position: Position, seat: int, action: str) -> list[str]:
    side = position.state.side(other(seat) if action == "purge" else seat)
    return side.banish if action == "reclaim" else side.abyss


def choices(position: Position, source: Source, need: Need) -> list[str]:
    """Hexes, or the names of cards."""
    target = need.target
    if need.sort == "hex":
        return position.free(position.ground.own[source.seat])
    if need.sort == "card":
        cards, pile = position.cards, dict.fromkeys(pile_of(position, source.seat, need.clause.action))
        return [card.name for name in pile if _is_wanted(card := cards[name], target.id, target.kind)]
    if target.id in CHOSEN_PORTALS:
        ours = target.id == "own_portal"
        stacks = [stack for stack in position.state.stacks.values() if (stack.seat == source.seat) == ours]
        return [stack.cell for stack in stacks if can_target(position, source, stack)]
    return [unit.cell for unit in position.fitting(target, source) if can_target(position, source, unit)]


@lru_cache(maxsize=4096)
def _is_wanted(card: CardFacts, target: str, kind: str) -> bool:
    sort, _, most = target.partition(" ")
    is_too_strong = most and card.faces[0].power > int(most)
    return sort in ("card", card.kind.lower()) and has_traits(kind, card.traits) and not is_too_strong


def lacking(position: Position, source: Source, needs: Iterable[Need]) -> Need | None:
    for need in needs:
        if not _can_be_met(position, source, need):
            return need
    return None


def _can_be_met(position: Position, source: Source, need: Need) -> bool:
    """The commonest needs are settled without listing their choices."""
    target = need.target
    if need.sort == "card":
        for name in pile_of(position, source.seat, need.clause.action):
            if _is_wanted(position.cards[name], target.id, target.kind):
                return True
        return False
    if position.table:
        return bool(choices(position, source, need))
    if target.id in ("own", "foe") and not target.kind:
        seat = source.seat if target.id == "own" else other(source.seat)
        return position.state.first_spil(seat) is not None
    if target.id in CHOSEN_PORTALS:
        return bool(position.state.stacks)
    if need.sort == "thing":
        return bool(position.fitting(target, source, most=1))
    return bool(choices(position, source, need))


class _QuotedCard(CardName):
    def read(self, play: Play, words: Sequence[str]) -> str:
        need_a_name(words)
        return super().read(play, words)

    def write(self, value: str) -> str:
        return quote(value)


def _hexes(turn: "ChoicePrompt") -> list[str]:
    return [] if turn.need.sort == "card" else turn.choices


def _cards(turn: "ChoicePrompt") -> list[str]:
    return turn.choices if turn.need.sort == "card" else []


class Choose(Action, frozen=True):
    """choose c5: answer what a card asks for: a hex, or the name of a card in an Abyss or in Banish"""

    choice: Annotated[str, Pick(HEX, _hexes, fits=_hexes)]

    @derives
    def name(turn: "ChoicePrompt", choice: str) -> str:
        return turn.position.label(thing) if (thing := turn.position.at(choice)) else choice

    @explains("choice", "V11")
    def is_wanted(turn: "ChoicePrompt", choice: str, name: str) -> Refusal:
        position, thing = turn.position, turn.position.at(choice)
        if thing and (reason := shelter(position, source_of_act(position, turn.act), thing)):
            return Refusal("V11", f"{turn.act.name} cannot choose {name}, by the text of {reason}.")
        rule = "V20" if choice in turn.play.state.side(turn.seat).banish else "V11"
        return Refusal(rule, f"{turn.act.name} needs {turn.need.what}, and {name} is not that.")

    @staticmethod
    def label(turn: "ChoicePrompt", name: str) -> str:
        return f"{turn.act.name} on {name}"


class ChooseCard(Choose, frozen=True):
    form = "choose {choice}"
    choice: Annotated[str, Pick(_QuotedCard(), _cards, fits=_cards)]


class ChoicePrompt(ActionPrompt):
    key, rule, opens_step = "choose", "V11", True
    takes = (Choose, ChooseCard)

    def __init__(self, position: Position, act: Act, need: Need | Wanted) -> None:
        super().__init__(position.play, act.seat)
        self.position, self.act, self.need = position, act, need
        self.choices = (
            need.choices if isinstance(need, Wanted) else choices(position, source_of_act(position, act), need)
        )

    @property
    def text(self) -> str:
        return f"Choose {self.need.what} for {self.act.name}"


async def pick(position: Position, act: Act, need: Need) -> None:
    prompt = ChoicePrompt(position, act, need)
    if need.sort == "hex" and not act.picks[-1]:
        act.picks.append("")
        return
    choice = (await prompt).choice if prompt.choices else ""
    thing: Unit | Stack | None = position.at(choice) if need.sort == "thing" else None
    if choice and need.sort == "hex":
        act.arrival = position.state.new_unit(act.seat, act.picks[-1], choice)
    act.picks.append(key_of(thing) if thing else choice)
    position.play.tell(events.Chosen(act.name, f"{position.label(thing)} on {choice}" if thing else choice))
