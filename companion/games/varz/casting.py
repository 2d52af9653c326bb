"""Playing a Spell: whether it may be played, and its way from the hand to the chain (V12 to V16, V30)."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.profiles import Profiles

from . import effects, events, paying, picks, stock
from .answers import PlaySpell
from .costs import vaz_in_words
from .names import COMMAND, SPELLS, SPIL
from .needs import needs
from .profiles import Profile
from .state import Act, Assault
from .survey import Source, Survey

Link = Act | Assault


def title_of(link: Link) -> str:
    return link.name if isinstance(link, Act) else f"{link.name}'s attack"


def hindrances(survey: Survey, seat: int, card: Profile, answering: Link | None) -> Iterator[Refusal]:
    """All but where a Spil is to stand."""
    side, player, name = survey.state.side(seat), survey.play.player(seat), card.name
    if card.kind not in SPELLS or card.lacks:
        yield Refusal(
            "V14", f"{name} has no {card.lacks} yet." if card.lacks else f"{name} is a {card.kind}, no Spell."
        )
        return
    if (answering and not card.is_fast) or (not answering and seat != survey.state.active):
        rule = "V16" if card.is_fast else "V15" if card.kind == COMMAND else "V14"
        when = "or in a Slash window" if card.is_fast else "and never in answer"
        yield Refusal(rule, f"{name} is played in {player}'s own Main phase, {when}.", True)
    if not side.hand:
        yield Refusal("V10", f"{player} has no card in hand.", True)
    if side.level < card.level:
        yield Refusal("V13", f"{name} needs level {card.level}, and {player} is at level {side.level}.", True)
    if not card.cost.is_met_by(ready := paying.ready_vaz(survey, seat)):
        yield Refusal("V12", f"{name} costs {card.cost}, and {player} has {vaz_in_words(ready)} ready.", True)
    yield from stock.objections(survey, seat, card)
    if card.cancels and not isinstance(answering, Act):
        yield Refusal("V16", f"{name} cancels a Spell, and there is none to answer.", True)
    if need := picks.lacking(survey, Source(seat, name), card.cast_needs):
        yield Refusal("V11", f"{name} needs {need.what}, and there is none.", True)


def objections(survey: Survey, answer: PlaySpell, answering: Link | None) -> Iterator[Refusal]:
    seat, card, cell = answer.seat or survey.state.active, survey.cards[answer.card], answer.cell
    if card.kind in SPELLS and (card.kind == SPIL) != bool(cell):
        how = "summoned onto a hex" if card.kind == SPIL else "cast, and stands on no hex"
        yield Refusal("V14", f"{card.name} is a {card.kind}, which is {how}.")
    yield from hindrances(survey, seat, card, answering)
    if cell:
        yield from no_room(survey, cell, "V14")
    if cell in survey.ground.open and survey.ground.owner(cell) != seat:
        yield Refusal("V14", f"{cell} is not on a land of {survey.play.player(seat)}'s.", True)


def no_room(survey: Survey, cell: str, rule: str) -> Iterator[Refusal]:
    if there := survey.state.units.get(cell) or survey.state.arrivals().get(cell):
        yield Refusal(rule, f"{there.name} stands on {cell}.")
    elif cell in survey.ground.portals:
        yield Refusal(rule, f"The Portals of land {survey.ground.land[cell]} stand on {cell}.")
    elif cell not in survey.ground.open:
        yield Refusal(rule, f"{cell} is a Hero's home, and on no land.")


@lru_cache(maxsize=4096)
def _paid_by(cards: Profiles[Profile], ready: tuple[str, ...], fast_only: bool) -> list[Profile]:
    return [card for card in cards.of_kind(*SPELLS) if (card.is_fast or not fast_only) and card.cost.is_met_by(ready)]


def _affordable(survey: Survey, seat: int, answering: Link | None) -> list[Profile]:
    """A quick sieve, which `_of_use` refines."""
    if not survey.state.side(seat).hand or not (answering or seat == survey.state.active):
        return []
    cards = _paid_by(survey.cards, tuple(sorted(paying.ready_vaz(survey, seat))), answering is not None)
    return [card for card in cards if stock.is_listed(survey, seat, card)] if survey.play.setup.decks else cards


def _of_use(survey: Survey, seat: int, cards: list[Profile], answering: Link | None) -> list[Profile]:
    """Of cards that are affordable, those that have no `hindrances`."""
    level, can_cancel, found = survey.state.side(seat).level, isinstance(answering, Act), []
    for card in cards:
        if card.level > level or (card.cancels and not can_cancel):
            continue
        if not (card.cast_needs and picks.lacking(survey, Source(seat, card.name), card.cast_needs)):
            found.append(card)
    return (
        [card for card in found if not any(stock.objections(survey, seat, card))] if survey.play.setup.decks else found
    )


def playable(survey: Survey, seat: int, answering: Link | None) -> list[Profile]:
    cards = _affordable(survey, seat, answering)
    return _of_use(survey, seat, cards, answering) if cards else []


def _plays(survey: Survey, seat: int, cards: list[Profile]) -> list[PlaySpell]:
    mark, cells = seat * (seat != survey.state.active), survey.free(survey.ground.own[seat])
    return [PlaySpell(card.name, mark, cell) for card in cards for cell in (cells if card.kind == SPIL else ("",))]


def legal(survey: Survey, seat: int, answering: Link | None) -> list[PlaySpell]:
    return _plays(survey, seat, cards) if (cards := playable(survey, seat, answering)) else []


def sample(survey: Survey, seat: int, answering: Link | None, chance: Chance) -> PlaySpell | None:
    if cards := _affordable(survey, seat, answering):
        drawn = _of_use(survey, seat, [one_of(chance, cards)], answering)
        if drawn and (plays := _plays(survey, seat, drawn)):
            return one_of(chance, plays)
    return None


def outline(survey: Survey, seat: int, answering: Link | None) -> Iterator[str]:
    cards, mark = playable(survey, seat, answering), f" p{seat}" * (seat != survey.state.active)
    cells = survey.free(survey.ground.own[seat])
    if (spils := [card.name for card in cards if card.kind == SPIL]) and cells:
        yield f"summon{mark} HEX SPIL, onto {' '.join(cells)}; if held: {', '.join(spils)}"
    if others := [card.name for card in cards if card.kind != SPIL]:
        yield f"cast{mark} CARD; if held: {', '.join(others)}"


def describe(answer: PlaySpell) -> str:
    return f"{answer.card} onto {answer.cell}" if answer.cell else answer.card


def begin(survey: Survey, answer: PlaySpell, answering: Link | None) -> None:
    state, seat = survey.state, answer.seat or survey.state.active
    state.side(seat).hand = max(0, state.side(seat).hand - 1)
    answers = title_of(answering) if answering else ""
    survey.play.tell(events.Played(seat, survey.play.player(seat), answer.card, answer.cell, answers))
    arrival = state.new_unit(seat, answer.card, answer.cell, answer.copy) if answer.cell else None
    state.pending.append(Act(seat, answer.card, survey.cards[answer.card].text.on_cast, True, arrival=arrival))
    if isinstance(answering, Assault) and answering.blockers:
        answering.sealed = True


async def proceed(survey: Survey) -> None:
    """The first thing that is pending, up to the chain or its effect. The state alone brings back each question."""
    state, act = survey.state, survey.state.pending[0]
    for need in needs(act.clauses)[len(act.picks) :] if act.clauses else ():
        await picks.pick(survey, act, need)
    if act.is_spell:
        await paying.pay(survey, act)
        state.chain.add(state.pending.pop(0))
    else:
        effects.resolve(survey, state.pending.pop(0))
