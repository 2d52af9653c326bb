"""Playing a Spell: whether it may be played, and its way from the hand to the chain (V12 to V16, V30)."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import groupby
from typing import Annotated, Any

from msgspec.structs import replace

from companion.engine.actions import CARD, COPY, Action, Pick, check, derives, explains, finds
from companion.engine.actions.checks import Why
from companion.engine.actions.slots import SeatMark
from companion.engine.errors import Refusal

from .. import events
from ..names import COMMAND, SPELLS, SPIL
from ..state import SEATS, Act, Assault, Past, Play, title_of
from ..text import choosing, effects, using
from ..text.facts import CardFacts
from ..text.needs import needs
from . import deck_lists, paying
from .costs import vaz_in_words
from .position import Position, Source
from .slots import HEX

HANDS = {f"hand {seat}": seat for seat in SEATS}
"""The spots that say whose card comes next."""


class _Named(IntEnum):
    ACTIVE = 0
    """The active player's mark in a line that named them, which a seat before the line must not overrule."""


def _mark(play: Play, seat: int) -> int:
    return 0 if seat == play.state.active else seat


class _Owner(SeatMark):
    is_button = False

    def read(self, play: Play, words: Sequence[str]) -> int:
        return _mark(play, super().read(play, words)) or _Named.ACTIVE

    def at(self, turn: Position, spot: str) -> int | None:
        return _mark(turn.play, HANDS[spot]) if spot in HANDS else None

    def spots_left(self, turn: Position, filled: int | None, wanted: int) -> Sequence[str] | None:
        return () if filled in (None, wanted) else None


@lru_cache(maxsize=4096)
def _paid_by(cards: tuple[CardFacts, ...], ready: tuple[str, ...]) -> list[CardFacts]:
    return [card for card in cards if card.cost.is_met_by(ready)]


_Purse = tuple[int, int, int, tuple[str, ...]]
"""A seat that may play now, with its mark, its level and its ready VAZ."""


def _paid_for(turn: Position, seat: int, ready: tuple[str, ...]) -> list[CardFacts]:
    timely = turn.card_set.spells if turn.answering is None else turn.card_set.fast_spells
    if not (turn.card_set.changes_costs or turn.state.side(seat).spare_vaz):
        return _paid_by(timely, ready)
    return [card for card in timely if turn.cost(seat, card).is_met_by(ready)]


def _affordable(turn: Position, purses: list[_Purse]) -> list[str]:
    names = [
        card.name for seat, _, level, ready in purses for card in _paid_for(turn, seat, ready) if card.level <= level
    ]
    return list(dict.fromkeys(names)) if purses[1:] else names


def _marks(turn: Position, purses: list[_Purse], spell: CardFacts) -> Sequence[int]:
    """Of the seats that have the level and the VAZ for it. To judge one card must not take the pricing of all."""
    if turn.answering is not None and not spell.is_fast:
        return ()
    return [
        mark for seat, mark, level, ready in purses if spell.level <= level and turn.cost(seat, spell).is_met_by(ready)
    ]


def _cells(turn: Position, spell: CardFacts, owner: int) -> Sequence[str]:
    if spell.kind != SPIL:
        return ("",)
    own = turn.ground.own[owner]
    return turn.free([*dict.fromkeys((*own, *using.further_hexes(turn, spell, owner)))] if turn.table else own)


def _is_empty(turn: Position, cell: str) -> bool:
    return not turn.why_taken(cell)


class PlaySpell(Action, frozen=True):
    """summon c4 Cinder: summon a Spil onto a hex; out of turn, summon p2 d4 Otter"""

    form = "summon {seat} {cell} {card} {copy}"
    reveals, any_order, weight = True, True, 4
    card: Annotated[str, Pick(CARD, _affordable)]
    seat: Annotated[int, Pick(_Owner(), _marks)] = 0
    """0 for the player whose turn it is."""
    cell: Annotated[str, Pick(HEX, _cells, fits=_is_empty)] = ""
    copy: Annotated[int | None, Pick(COPY)] = None

    @derives
    def purses(turn: Position) -> list[_Purse]:
        return [
            (seat, _mark(turn.play, seat), side.level, tuple(sorted(paying.ready_vaz(turn, seat))))
            for seat in turn.casters
            if (side := turn.state.side(seat)).hand
        ]

    @finds("V14")
    def spell(turn: Position, card: str) -> CardFacts | str:
        if (spell := turn.cards[card]).lacks:
            return f"{card} has no {spell.lacks} yet."
        return spell if spell.kind in SPELLS else f"{card} is a {spell.kind}, no Spell."

    @derives
    def owner(turn: Position, seat: int) -> int:
        return seat or turn.state.active

    @explains("seat", "V12", waivable=True)
    def is_timely_and_affordable(turn: Position, spell: CardFacts, owner: int) -> Iterator[Refusal | str]:
        side, player, name = turn.state.side(owner), turn.play.player(owner), spell.name
        if owner not in turn.casters or (turn.answering and not spell.is_fast):
            rule = "V16" if spell.is_fast else "V15" if spell.kind == COMMAND else "V14"
            when = "or in a Slash window" if spell.is_fast else "and never in answer"
            yield Refusal(rule, f"{name} is played in {player}'s own Main phase, {when}.", waivable=True)
        if not side.hand:
            yield Refusal("V10", f"{player} has no card in hand.", waivable=True)
        if side.level < spell.level:
            why = f"{name} needs level {spell.level}, and {player} is at level {side.level}."
            yield Refusal("V13", why, waivable=True)
        if not (cost := turn.cost(owner, spell)).is_met_by(ready := paying.ready_vaz(turn, owner)):
            yield f"{name} costs {cost}, and {player} has {vaz_in_words(ready)} ready."

    @check("V1", waivable=True)
    def is_in_the_deck(turn: Position, spell: CardFacts, owner: int) -> Why:
        return deck_lists.why_missing(turn, owner, spell) if turn.play.setup.decks else None

    @check("V16", waivable=True)
    def has_a_spell_to_cancel(turn: Position, spell: CardFacts, owner: int) -> Why:
        is_idle = spell.cancels and not isinstance(turn.answering, Act)
        return f"{spell.name} cancels a Spell, and there is none to answer." if is_idle else None

    @check("V11", waivable=True)
    def has_its_choices(turn: Position, spell: CardFacts, owner: int) -> Why:
        if spell.cast_needs and (need := choosing.lacking(turn, Source(owner, spell.name), spell.cast_needs)):
            return lambda: choosing.why_lacking(turn, Source(owner, spell.name), need)
        return using.why_not_cast(turn, spell, owner) if turn.table else None

    @explains("cell", "V14")
    def has_room(turn: Position, spell: CardFacts, owner: int, cell: str) -> Refusal | str:
        if spell.kind != SPIL or not cell:
            how = "summoned onto a hex" if spell.kind == SPIL else "cast, and stands on no hex"
            return f"{spell.name} is a {spell.kind}, which is {how}."
        abroad = Refusal("V14", f"{cell} is not on a land of {turn.play.player(owner)}'s.", waivable=True)
        return turn.why_taken(cell) or abroad

    @staticmethod
    def actor(owner: int) -> int:
        return owner

    @staticmethod
    def label(card: str, cell: str) -> str:
        return f"{card} onto {cell}" if cell else card

    @staticmethod
    def do(turn: Position, spell: CardFacts, owner: int, cell: str, copy: int | None) -> None:
        state, answering = turn.state, turn.answering
        state.side(owner).hand = max(0, state.side(owner).hand - 1)
        answers = title_of(answering) if answering else ""
        turn.play.tell(events.Played(owner, turn.play.player(owner), spell.name, cell, answers))
        if turn.play.setup.edition >= 2:
            state.side(owner).played.append(Past(spell.name, state.turn))
        arrival = state.new_unit(owner, spell.name, cell, copy) if cell else None
        state.pending.append(Act(owner, spell.name, spell.text.on_cast, is_spell=True, arrival=arrival))
        if isinstance(answering, Assault) and answering.blockers:
            answering.sealed = True

    def given_by(self, play: Play, seat: int) -> "PlaySpell":
        return self if self.seat is _Named.ACTIVE or self.seat else replace(self, seat=_mark(play, seat))

    def __str__(self) -> str:
        line = Action.__str__(self)
        return line if self.cell else line.replace("summon", "cast", 1)


class Cast(PlaySpell, frozen=True):
    """cast Scorch: cast a Command or a Slash; out of turn, cast p2 Hush"""

    form, synonyms = "cast {seat} {card} {copy}", ("play",)

    def settled(self, play: Play) -> Any:
        return PlaySpell(self.card, self.seat, copy=self.copy)


def outline(plays: list[PlaySpell]) -> Iterator[str]:
    for seat, group in groupby(sorted(plays, key=lambda each: each.seat), lambda each: each.seat):
        own, mark = list(group), f" p{seat}" if seat else ""
        if spils := dict.fromkeys(each.card for each in own if each.cell):
            cells = dict.fromkeys(each.cell for each in own if each.cell)
            yield f"summon{mark} HEX SPIL, onto {' '.join(cells)}; if held: {', '.join(spils)}"
        if others := [each.card for each in own if not each.cell]:
            yield f"cast{mark} CARD; if held: {', '.join(others)}"


async def proceed(position: Position) -> None:
    """The first thing that is pending, up to the chain or its effect. The state alone brings back each question."""
    state, act = position.state, position.state.pending[0]
    for need in needs(act.clauses)[len(act.picks) :] if act.clauses else ():
        await choosing.pick(position, act, need)
    if act.is_spell:
        if position.table:
            await using.aim_spell(position, act)
        await paying.pay(position, act)
        state.chain.add(state.pending.pop(0))
        if position.table:
            using.declare(position.table, act)
    else:
        effects.resolve(position, state.pending.pop(0))
