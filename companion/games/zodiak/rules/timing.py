"""When a card or an ability may be activated, as far as that is the same for every copy (K16 to K25, K38)."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from companion.engine.errors import Refusal
from companion.engine.words import count

from ..facts import CardFacts
from ..names import CALL, NORMAL, TRAP
from ..text.texts import Act
from ..text.vocabulary import ATTACK_TRIGGERS
from .field import SUMMONING_LINES
from .position import Position

_ANSWERS = {
    **dict.fromkeys(ATTACK_TRIGGERS, (("attack",), "an attack")),
    "card": (("card",), "an Enchantment"),
    "ability": (("ability",), "an ability"),
    "card_or_ability": (("card", "ability"), "an Enchantment or ability"),
}
_LINES = {seat: frozenset(line) for seat, line in SUMMONING_LINES.items()}


class Circumstances(Struct, frozen=True, cache_hash=True, gc=False):
    """All that these rules see of a game, so that their verdicts can be kept for the next time it is the same."""

    how: str
    player: str
    hand: int
    own_turn: bool
    out_of_activations: bool
    waiting: str
    """The kind of link that would be answered, if any."""
    waiting_is_theirs: bool
    stalemate: bool
    sudden_death: bool
    locked_until: int | None
    face_down: int
    """2 if a face-down card has lain since an earlier turn, 1 if there is only a newer one, else 0."""
    has_bench: bool
    has_grave: bool
    line_is_full: bool
    is_alone: bool


def circumstances(position: Position, how: str, seat: int) -> Circumstances:
    state, link = position.state, position.link
    side, own_turn = state.sides[seat - 1], seat == state.active
    down = [card.set_on for card in side.zone if not card.name] if how == "flip" else None
    return Circumstances(
        how=how,
        player=position.play.player(seat),
        hand=side.hand,
        own_turn=own_turn,
        out_of_activations=own_turn and state.activations <= 0,
        waiting=link.kind if link else "",
        waiting_is_theirs=link is not None and link.seat != seat,
        stalemate=state.stage == "stalemate",
        sudden_death=state.sudden_death,
        locked_until=state.locked_until if state.turn <= state.locked_until else None,
        face_down=1 + (down[0] < state.turn) if down else 0,
        has_bench=side.bench > 0,
        has_grave=bool(side.grave),
        line_is_full=state.units.keys() >= _LINES[seat],
        is_alone=len(position.army_signs[seat].signs) < 2,
    )


def act_of(card: CardFacts, how: str) -> Act:
    return card.text.at_once if how in ("play", "flip") else card.text.on_use or Act()


def title_of(card: CardFacts, how: str) -> str:
    return f"{card.card.name}'s ability" if how == "ability" else card.card.name


@lru_cache(maxsize=8192)
def bars(now: Circumstances, card: CardFacts) -> tuple[Refusal, ...]:
    return *_whereabouts(now, card), *(() if now.stalemate else _timing(now, card)), *_means(now, card)


def _whereabouts(now: Circumstances, card: CardFacts) -> Iterator[Refusal]:
    how, player, name, is_trap = now.how, now.player, card.card.name, card.kind == TRAP
    if how == "play" and not now.sudden_death and not now.stalemate:
        if not now.own_turn:
            yield Refusal("K18", f"In the other's turn, {player} can activate only cards in their Zone.", waivable=True)
        if is_trap:
            yield Refusal("K22", f"{name} is a Trap, and has to be set face down first.", waivable=True)
    if how == "play" and not now.hand:
        yield Refusal("K6", f"{player} has no card in hand.", waivable=True)
    if how == "flip" and not now.face_down:
        yield Refusal("K18", f"{player} has no face-down card in their Zone.")
    if is_trap and now.face_down == 1 and not now.sudden_death:
        yield Refusal("K22", f"{name} was set this turn, and is live from the next.", waivable=True)
    if how in ("use", "ability") and not card.text.on_use:
        yield Refusal("K16", f"{name} has nothing to activate.")
    in_zone = how in ("flip", "use") or (how == "play" and card.kind not in (NORMAL, CALL))
    if in_zone and now.locked_until is not None:
        yield Refusal("K38", f"Pisces keeps the Zones quiet until turn {now.locked_until} is over.", waivable=True)


def _timing(now: Circumstances, card: CardFacts) -> Iterator[Refusal]:
    title, is_card = title_of(card, now.how), now.how != "ability"
    level = 3 if now.sudden_death and is_card else card.level
    has = f"{title} is level {level}"
    if now.waiting not in ("", "attack") and level < 3:
        yield Refusal("K16", f"{has}; only level 3 answers an Enchantment or ability.", waivable=True)
    elif now.waiting and level < 2:
        yield Refusal("K17", f"{has}; during an attack it takes level 2 or 3.", waivable=True)
    elif not now.own_turn and level < 2:
        yield Refusal("K16", f"{has}, so only for its owner's Action phases.", waivable=True)
    if trigger := act_of(card, now.how).trigger:
        kinds, what = _ANSWERS[trigger]
        if not (now.waiting in kinds and now.waiting_is_theirs):
            yield Refusal("K16", f"{title} answers {what} of the opponent's, and none is waiting.", waivable=True)
    if is_card and now.out_of_activations:
        yield Refusal("K9", f"{now.player} has no activations left this turn.", waivable=True)


def _means(now: Circumstances, card: CardFacts) -> Iterator[Refusal]:
    title, player, cost = title_of(card, now.how), now.player, card.cost.at_once.clauses
    cards = sum(each.amount for each in cost if each.action == "discard")
    if cards > (held := max(0, now.hand - 1 if now.how == "play" else now.hand)):
        yield Refusal("K24", f"{title} costs {count(cards, 'card')}, and {player} has {held} to give.", waivable=True)
    if now.is_alone and any(each.action == "tribute" for each in cost):
        yield Refusal("K24", f"{title} costs a Unit, and {player} has only the Hero.")
    for clause in act_of(card, now.how).clauses:
        if clause.action not in ("call", "revive"):
            continue
        if not (now.has_bench if clause.action == "call" else now.has_grave):
            yield Refusal(
                "K25", f"{player}'s {'Bench' if clause.action == 'call' else 'Grave'} is empty.", waivable=True
            )
        if now.line_is_full:
            yield Refusal("K25", f"{player}'s Summoning Line is full.", waivable=True)
