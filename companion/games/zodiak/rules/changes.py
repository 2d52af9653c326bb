"""The small changes that attacks, cards and powers are all made of."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.abilities.records import Happening
from companion.engine.events import Modifier, Reminded, total

from .. import events
from ..facts import LEVELS, facts_by_name
from ..names import ARMOR, HERO, HP
from ..state import Link, Play, Side, Unit, ZoneCard, other
from ..text.in_play import Source, has_words
from ..text.texts import Text
from .position import Position


def is_worded(play: Play) -> bool:
    """Whether the shared language has any part in this game."""
    return bool(play.records) or has_words(facts_by_name(play.cards, play.setup.edition))


def notice(play: Play, event: str, actor: Unit | None = None, target: Unit | None = None, amount: int = 0) -> None:
    """Tells the texts of the shared language what has happened to a Unit."""
    if is_worded(play):
        table = Position(play).table
        doer, done_to = (table.thing(unit) if unit else None for unit in (actor, target))
        table.happened(event, doer, done_to, amount=amount)


def _blow(position: Position, source: Source, unit: Unit) -> Happening:
    return replace(position.doing_of(source), target=position.table.thing(unit))


def blame(position: Position, source: Source, unit: Unit) -> None:
    """For a Unit that is about to be destroyed outright."""
    if position.has_words:
        unit.felled_by = _blow(position, source, unit)


def protection(position: Position, source: Source, unit: Unit, amount: int) -> list[Modifier]:
    """Against the damage of a card or an ability. It uses up whatever is spent by that."""
    found = armor(position, unit, source.unit)
    if position.has_words and position.hp(unit) > 0:
        found += position.table.defence(_blow(position, source, unit), amount + total(found))
    return found


def draw(play: Play, side: Side, cards: int, source: str = "") -> int:
    drawn = min(cards, side.deck)
    side.deck -= drawn
    side.hand += drawn
    play.tell(events.Drew(play.player(side.seat), drawn, side.hand, source))
    return drawn


def draw_for_the_turn(position: Position, side: Side) -> None:
    """K6."""
    play = position.play
    if "skips draw" in position.granted and (
        card := position.table.reason_for(position.table.player(side.seat), "skips draw")
    ):
        play.tell(events.Announced(f"{card} keeps {play.player(side.seat)} from drawing"))
    else:
        draw(play, side, 1)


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
    if damage and position.has_words:
        after = Position(position.play)
        blow = _blow(after, source, unit)
        unit.felled_by = blow if after.hp(unit) <= 0 else None
        after.table.happened("damage", blow.actor, blow.target, blow.tags, damage)


def heal(position: Position, source: str, unit: Unit, amount: int) -> None:
    turn, amount = position.state.turn, min(amount, unit.damage)
    if amount and (ban := position.has(unit, "cannot be healed")):
        position.play.tell(events.Noted(f"{ban} keeps {unit.name} from being healed"))
    elif amount and unit.lent_on != turn and (hp := position.hp(unit)) > 0:
        position.play.tell(events.Healed(source, unit.name, amount, hp))
        unit.damage -= amount
        unit.healed_on = turn
        notice(position.play, "heal", target=unit, amount=amount)


def raise_level(play: Play, unit: Unit) -> None:
    if unit.level < LEVELS[-1]:
        unit.level += 1
        if play.is_on("level_up_heals") and unit.lent_on != play.state.turn:
            unit.damage = 0
        position = Position(play)
        play.tell(events.LevelGained(unit.seat, unit.name, unit.level, position.hp(unit), position.stat(unit, HP)))
        for event in ("level", f"level {unit.level}"):
            notice(play, event, target=unit)


def is_rescued(position: Position, unit: Unit) -> bool:
    """For a Unit that would be destroyed: whether a text leaves it some HP instead."""
    play, table = position.play, position.table
    traits = [trait for trait in ("survives", "is saved") if trait in position.granted]
    rescues = [(trait, grant) for trait in traits for grant in table.grants(table.thing(unit), trait)]
    for trait, grant in rescues:
        table.spend(grant)
        for side in play.state.sides if trait == "is saved" and grant.text else ():
            for card in [card for card in side.zone if grant.text and str(card.id) == grant.text.key]:
                leave_zone(play, side, card, f"it saves {unit.name}")
        if full := Position(play).stat(unit, HP):
            unit.damage, unit.felled_by = max(0, full - grant.amount), None
            play.tell(events.Announced(f"{grant.reason} leaves {unit.name} standing, with {full - unit.damage} HP"))
            return True
    return False


def bury(play: Play, unit: Unit, *, given_up: bool = False) -> None:
    play.tell(events.Fell(0 if given_up else other(unit.seat), unit.name, unit.cell))
    if is_worded(play):
        table, blow = Position(play).table, unit.felled_by or Happening("")
        table.happened("give up" if given_up else "defeat", blow.actor, table.thing(unit), blow.tags)
    send_to_grave(play, unit)


def send_to_grave(play: Play, unit: Unit) -> None:
    """K14."""
    side = play.state.side(unit.seat)
    side.grave.append(unit)
    side.hero_fell |= unit.unit_class == HERO
    leave_field(play, unit)


def leave_field(play: Play, unit: Unit) -> None:
    """K34: what it could do once in a game stays spent, as that is counted by its id."""
    state = play.state
    state.stand(unit, "")
    unit.felled_by = None
    play.records.marks.pop(str(unit.id), None)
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


def mention(play: Play, name: str, text: Text) -> None:
    """During set-up, what is played by hand is told of, and nothing waits for it."""
    remind(play, name, text)
    for passage in text.reading.by_hand:
        if not passage.is_quiet:
            play.tell(Reminded(name, passage.text))
