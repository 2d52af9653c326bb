"""The small changes that attacks, cards and powers are all made of."""

from collections.abc import Sequence

from companion.engine.events import Modifier, Reminded, total

from .. import events
from ..facts import LEVELS
from ..names import ARMOR, HERO, HP
from ..state import Link, Play, Side, Unit, ZoneCard, other
from ..text.in_play import Source
from ..text.texts import Text
from .position import Position


def draw(play: Play, side: Side, cards: int, source: str = "") -> int:
    drawn = min(cards, side.deck)
    side.deck -= drawn
    side.hand += drawn
    play.tell(events.Drew(play.player(side.seat), drawn, side.hand, source))
    return drawn


def discard(play: Play, side: Side, cards: int, reason: str) -> None:
    if (lost := min(cards, side.hand)) > 0:
        side.hand -= lost
        side.drawn = min(side.drawn, side.hand)
        play.tell(events.Discarded(play.player(side.seat), lost, side.hand, reason))


def leave_zone(play: Play, side: Side, card: ZoneCard, reason: str) -> None:
    side.zone.remove(card)
    play.tell(events.LeftZone(play.player(side.seat), card.name, reason))


def armor(position: Position, unit: Unit, attacker: Unit | None) -> list[Modifier]:
    return [Modifier(-each.amount, each.reason) for each in position.modifiers(unit, ARMOR, attacker)]


def dealt(base: int, modifiers: Sequence[Modifier]) -> int:
    return max(0, base + total(modifiers))


def harm(position: Position, source: Source, unit: Unit, base: int, modifiers: Sequence[Modifier]) -> None:
    if position.play.setup.edition >= 2 and position.hp(unit) <= 0:
        return  # K15: nothing hits a destroyed Unit again.
    damage, credit = dealt(base, modifiers), source.seat if source.seat != unit.seat else 0
    position.play.tell(events.Hit(credit, source.name, unit.name, base, tuple(modifiers), damage, position.hp(unit)))
    unit.damage += damage
    if damage:
        # This turn is counted as it ends, and was not a quiet one.
        position.state.quiet_turns = -1


def heal(position: Position, source: str, unit: Unit, amount: int) -> None:
    turn, amount = position.state.turn, min(amount, unit.damage)
    if amount and unit.lent_on != turn and (hp := position.hp(unit)) > 0:
        position.play.tell(events.Healed(source, unit.name, amount, hp))
        unit.damage -= amount
        unit.healed_on = turn


def raise_level(play: Play, unit: Unit) -> None:
    if unit.level < LEVELS[-1]:
        unit.level += 1
        if play.is_on("level_up_heals") and unit.lent_on != play.state.turn:
            unit.damage = 0
        position = Position(play)
        play.tell(events.LevelGained(unit.seat, unit.name, unit.level, position.hp(unit), position.stat(unit, HP)))


def bury(play: Play, unit: Unit, *, given_up: bool = False) -> None:
    play.tell(events.Fell(0 if given_up else other(unit.seat), unit.name, unit.cell))
    send_to_grave(play, unit)


def send_to_grave(play: Play, unit: Unit) -> None:
    """K14."""
    state = play.state
    state.stand(unit, "")
    side = state.side(unit.seat)
    side.grave.append(unit)
    side.hero_fell |= unit.unit_class == HERO
    for each in state.sides:
        for card in [card for card in each.zone if card.bearer == unit.id]:
            leave_zone(play, each, card, f"{unit.name} is gone")


def name_of(link: Link) -> str:
    return link.name + {"attack": "'s attack", "ability": "'s ability", "card": ""}[link.kind]


def cancel(play: Play, source: str, link: Link) -> None:
    if not link.cancelled:
        link.cancelled = True
        play.tell(events.Cancelled(source, name_of(link)))


def remind(play: Play, name: str, text: Text) -> None:
    if text.reminder:
        play.tell(Reminded(name, text.reminder))
