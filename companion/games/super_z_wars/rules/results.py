"""From the last die to the end of a fight, where card text has a say (S13 to S16)."""

from msgspec.structs import replace

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Due, Thing
from companion.engine.events import Modifier
from companion.engine.language.meaning import Step, within
from companion.engine.language.steps import FOR_GOOD

from .. import events
from ..state import Fight, Play, Side, active_player
from ..text import mechanics, outcomes, terms
from ..text.deeds import LiveCity
from ..text.sides import calling_off, lead_needed
from .resolve import DiscardPrompt, leave_to_attack, upgrades_to_lose
from .totals import sides

_DEFEATS = "defeat counters"


async def decide(play: Play, fight: Fight) -> bool:
    """True if the attacker wins."""
    city, rolled = LiveCity(play), sides(play, fight)
    ours = [(city.attacker, thing) for thing in city.defence]
    theirs = [(thing, city.attacker) for thing in city.defence]
    city.announce(terms.ROLLS, ours + theirs)
    await city.settle()
    await _apply_by_hand(city, fight)
    attack, defence = sides(play, fight)
    if is_called_off(play):
        return False
    attack, defence = _overruled(city, attack, defence)
    for before, after in zip(rolled, (attack, defence), strict=True):
        if after != before:
            play.tell(events.Recounted(after))
    play.state.last_fight, won = (attack, defence), attack.total > defence.total
    play.tell(events.FightResolved(attack.seat, attack.name, defence.name, attack.total, defence.total, won))
    city.count_fight(won=won)
    city.announce(terms.WINS, ours if won else theirs)
    city.announce(terms.ENDS, ours + theirs)
    await (_win(city, defence) if won else _lose(city))
    return won


def is_called_off(play: Play) -> bool:
    if card := calling_off(LiveCity(play)):
        play.tell(EffectNoted(card, "the fight ends, and nobody wins or loses"))
    return bool(card)


def _overruled(city: LiveCity, attack: Side, defence: Side) -> tuple[Side, Side]:
    """A result that a card decides is shown as just enough on the winner's total."""
    (needed, card), lead = lead_needed(city), attack.total - defence.total
    if needed <= lead <= 0:
        reason = f"{card}, for the {'win' if lead else 'tie'}"
        return replace(attack, modifiers=(*attack.modifiers, Modifier(1 - lead, reason))), defence
    if 0 < lead < needed:
        # A tie would do, but the log would then give the tie as the reason.
        enough = Modifier(lead + 1 if city.play.setup.edition >= 4 else lead, f"{card}, for the win")
        return attack, replace(defence, modifiers=(*defence.modifiers, enough))
    return attack, defence


async def _apply_by_hand(city: LiveCity, fight: Fight) -> None:
    """Each passage holds the total of its own side."""
    while waiting := city.records.held:
        due, city.records.held = waiting[0], waiting[:1]
        defends = due.text.this in city.defence
        wanted = await city.held_result(sides(city.play, fight)[defends].total)
        # Summed afresh, since a change that was taught to the card counts by itself now.
        if change := wanted - sides(city.play, fight)[defends].total:
            city.leave_mark(
                city.defence[0] if defends else city.attacker, terms.BY_HAND, change, due.text.card, terms.FIGHT
            )
        city.records.held = waiting[1:]
        await city.settle()


async def _win(city: LiveCity, defence: Side) -> None:
    for thing in city.defence:
        city.announce(terms.BEATS, [(city.attacker, thing)])
    if not defence.seat:
        await _settle_escapes(city)
        city.collect(city.attacker.seat, [zombie for zombie in city.defence if _is_finished(city, zombie)])
    await city.settle()
    if defence.seat:
        await _owe_upgrades(city, city.defence[0])


async def _settle_escapes(city: LiveCity) -> None:
    """What may keep a token from the winner comes before it is collected, and all else after."""
    records, names = city.records, {trait.name for trait in outcomes.TOKEN_TRAITS}

    def is_early(due: Due) -> bool:
        abilities = () if due.by_hand else city.reading(due.text).abilities[due.number : due.number + 1]
        return any(step.what in names for step in within(abilities, Step))

    later, records.due = [due for due in records.due if not is_early(due)], list(filter(is_early, records.due))
    await city.settle()
    records.due = later


def _is_finished(city: LiveCity, zombie: Thing) -> bool:
    if card := city.reason_for(zombie, outcomes.STAYS.name):
        city.play.tell(EffectNoted(card, f"{zombie.name} stays in play"))
        return False
    if card := city.reason_for(zombie, outcomes.ESCAPES.name):
        city.put_back(zombie, card)
        return False
    lives, defeats = city.total(zombie, mechanics.LIVES.name), city.total(zombie, _DEFEATS) + 1
    if defeats < lives:
        city.leave_mark(zombie, _DEFEATS, 1, zombie.name, FOR_GOOD)
        city.play.tell(EffectNoted(zombie.name, f"it stays in play, beaten {defeats} of {lives} times"))
    return defeats >= lives


async def _lose(city: LiveCity) -> None:
    play = city.play
    city.announce(terms.BEATS, [(thing, city.attacker) for thing in city.defence])
    await city.settle()
    play.state.beaten = True
    play.tell(events.Beaten(active_player(play), leave_to_attack(play)))
    await _owe_upgrades(city, city.attacker)


class _EarlyDiscardPrompt(DiscardPrompt):
    opens_step = False


async def _owe_upgrades(city: LiveCity, loser: Thing) -> None:
    """S15. The last of them is left for a step of its own, as the only one usually is."""
    play = city.play
    if spared := city.in_the_fight(loser, mechanics.KEEPS_UPGRADES.name):
        play.tell(EffectNoted(spared[0].reason, f"{loser.name} discards no Upgrade"))
        return
    owed = max((grant.amount for grant in city.in_the_fight(loser, mechanics.LOSES_INSTEAD.name)), default=1)
    owed += sum(grant.amount for grant in city.in_the_fight(loser, mechanics.LOSES_MORE.name))
    if not (held := upgrades_to_lose(play, loser.seat)):
        play.tell(events.NothingToDiscard(loser.name))
    elif owed := await city.still_owed(loser, min(owed, held)):
        play.state.discarding = loser.seat
        for _ in range(owed - 1):
            if upgrades_to_lose(play, loser.seat):
                await _EarlyDiscardPrompt(play).ask()
