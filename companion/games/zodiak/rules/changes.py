"""The small changes that attacks, cards and powers are all made of."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.abilities.records import Happening
from companion.engine.events import Modifier, Reminded, total

from .. import events
from ..facts import LEVELS, facts_by_name
from ..names import ARMOR, HERO, HP
from ..state import Link, Play, Side, Unit, ZoneCard, other
from ..text import standing
from ..text.in_play import Source, has_words
from ..text.texts import Text
from .field import POINTS, distance, half_owner, line_owner
from .position import Position

ELEMENT_BONUS = 20


def is_worded(play: Play) -> bool:
    """Whether the shared language has any part in this game."""
    return bool(play.records) or has_words(facts_by_name(play.cards, play.setup.edition))


def notice(play: Play, event: str, actor: Unit | None = None, target: Unit | None = None, amount: int = 0) -> None:
    """Tells the texts of the shared language what has happened to a Unit."""
    if is_worded(play):
        table = Position(play).table
        doer, done_to = (table.thing(unit) if unit else None for unit in (actor, target))
        table.happened(event, doer, done_to, amount=amount)


def notice_move(play: Play, unit: Unit, start: str) -> None:
    if not is_worded(play):
        return
    notice(play, "move", unit, amount=distance(start, unit.cell))
    for area, owner in (("half", half_owner), ("line", line_owner)):
        if (seat := owner(unit.cell)) and seat != owner(start):
            notice(play, f"reach {'home' if seat == unit.seat else 'far'} {area}", unit)


def notice_player(play: Play, event: str, seat: int, times: int = 1) -> None:
    if play.state.turn and is_worded(play):
        table = Position(play).table
        for _ in range(times):
            table.happened(event, table.player(seat))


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
    if play.state.stage == "play" and is_worded(play) and (ban := Position(play).on_player(side.seat, "cannot draw")):
        play.tell(events.Announced(f"{ban} keeps {play.player(side.seat)} from drawing"))
        return 0
    drawn = min(cards, side.deck)
    side.deck -= drawn
    side.hand += drawn
    play.tell(events.Drew(play.player(side.seat), drawn, side.hand, source))
    notice_player(play, "draw", side.seat, drawn)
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
        notice_player(play, "discard", side.seat, lost)


def leave_zone(play: Play, side: Side, card: ZoneCard, reason: str, how: str = "") -> None:
    """`how` is "expired" or "destroyed" if it is either, and "taken" if it goes to no discard pile."""
    if how != "taken" and is_worded(play):
        Position(play).table.card_leaves(card, how)
    side.zone.remove(card)
    play.tell(events.LeftZone(play.player(side.seat), card.name, reason))


def shatter(play: Play, side: Side, card: ZoneCard, source: str) -> bool:
    """For a card or an ability that destroys it."""
    position = Position(play)
    things = position.table.things("zone") if "stays put" in position.granted else ()
    wards = [position.table.reason_for(thing, "stays put") for thing in things if thing.id == str(card.id)]
    if any(wards):
        play.tell(events.Noted(f"{wards[0]} keeps {card.name or 'the card'} in the Zone"))
    else:
        leave_zone(play, side, card, f"{source} destroys it", "destroyed")
    return not any(wards)


def withstands(position: Position, source: Source, unit: Unit) -> bool:
    """Whether such a card cannot destroy it outright."""
    is_warded = "cannot be destroyed" in position.granted
    if card := is_warded and position.table.has(unit, "cannot be destroyed", position.doing_of(source)):
        position.play.tell(events.Noted(f"{card} keeps {unit.name} from being destroyed"))
    return bool(card)


def armor(position: Position, unit: Unit, attacker: Unit | None) -> list[Modifier]:
    return [Modifier(-each.amount, each.reason) for each in position.modifiers(unit, ARMOR, attacker)]


def elements(position: Position, element: str, target: Unit) -> list[Modifier]:
    """K13."""
    found = []
    if element and standing.resists(position, target, element):
        found.append(Modifier(-ELEMENT_BONUS, f"resists {element}"))
    if element and standing.is_weak(position, target, element):
        found.append(Modifier(ELEMENT_BONUS, f"weak to {element}"))
    return found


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
    amount *= 2 if position.has(unit, "double healing") else 1
    turn, amount = position.state.turn, min(amount, unit.damage)
    if amount and (ban := position.has(unit, "cannot be healed")):
        position.play.tell(events.Noted(f"{ban} keeps {unit.name} from being healed"))
    elif amount and unit.lent_on != turn and (hp := position.hp(unit)) > 0:
        position.play.tell(events.Healed(source, unit.name, amount, hp))
        unit.damage -= amount
        unit.healed_on = turn
        if marks := position.play.records.marks.get(str(unit.id)):
            marks.boosts = [each for each in marks.boosts if each.until != "healed"]
        notice(position.play, "heal", target=unit, amount=amount)


def raise_level(play: Play, unit: Unit) -> None:
    if is_worded(play) and (ban := Position(play).has(unit, "cannot level")):
        play.tell(events.Noted(f"{ban} keeps {unit.name} at level {unit.level}"))
    elif unit.level < LEVELS[-1]:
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
    traits = [trait for trait in ("survives", "is saved", "retreats") if trait in position.granted]
    rescues = [(trait, grant) for trait in traits for grant in table.grants(table.thing(unit), trait)]
    for trait, grant in rescues:
        if trait == "retreats" and unit.unit_class == HERO:
            continue
        table.spend(grant)
        # A card that answers for any one of an army saves the first to fall.
        for marks in play.records.marks.values() if grant.lasting and grant.lasting.until == "answer" else ():
            marks.boosts = [each for each in marks.boosts if each != grant.lasting]
        if trait == "retreats":
            send_to_bench(play, unit)
            return True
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


def send_to_bench(play: Play, unit: Unit) -> None:
    """From the field or the Grave."""
    side = play.state.side(unit.seat)
    play.tell(events.Announced(f"{unit.name} goes from {unit.cell or 'the Grave'} to the Bench"))
    if unit.cell:
        leave_field(play, unit)
    else:
        side.grave.remove(unit)
    side.bench += 1


def leave_field(play: Play, unit: Unit) -> None:
    """K34: what it could do once in a game stays spent, as that is counted by its id."""
    state = play.state
    if unit.cell and is_worded(play):
        standing.note(play, "square left", list(POINTS).index(unit.cell))
    state.stand(unit, "")
    unit.felled_by = None
    play.records.marks.pop(str(unit.id), None)
    for each in state.sides:
        for card in [card for card in each.zone if card.bearer == unit.id]:
            leave_zone(play, each, card, f"{unit.name} is gone", "destroyed")


def name_of(link: Link) -> str:
    return link.name + {"attack": "'s attack", "ability": "'s ability", "card": ""}[link.kind]


def cancel(play: Play, source: str, link: Link) -> None:
    if link.kind == "attack" and is_worded(play) and (unit := play.state.unit(link.unit)):
        # Its own text can still call it off, as when its price is not paid.
        card = Position(play).table.has(unit, "unstoppable")
        if card and source != unit.name:
            play.tell(events.Noted(f"{source} cannot cancel {name_of(link)}"))
            return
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
