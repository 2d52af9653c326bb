"""From the last die to the end of a fight, where card text has a say (S13 to S16)."""

from msgspec.structs import replace

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Thing
from companion.engine.events import Modifier
from companion.engine.language.steps import FOR_GOOD

from .. import events
from ..state import Fight, Play, Side, active_player
from ..text import mechanics, terms
from ..text.deeds import LiveCity
from ..text.sides import tie_breaker
from .resolve import DiscardPrompt, leave_to_attack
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
    if attack.total == defence.total and (card := tie_breaker(city)):
        attack = replace(attack, modifiers=(*attack.modifiers, Modifier(1, f"{card}, for the tie")))
    for before, after in zip(rolled, (attack, defence), strict=True):
        if after != before:
            play.tell(events.Recounted(after))
    play.state.last_fight, won = (attack, defence), attack.total > defence.total
    play.tell(events.FightResolved(attack.seat, attack.name, defence.name, attack.total, defence.total, won))
    city.count_fight(won=won)
    city.announce(terms.WINS, ours if won else theirs)
    await (_win(city, defence) if won else _lose(city))
    return won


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
        city.collect(city.attacker.seat, [zombie for zombie in city.defence if _is_finished(city, zombie)])
    await city.settle()
    if defence.seat:
        await _owe_upgrades(city, city.defence[0])


def _is_finished(city: LiveCity, zombie: Thing) -> bool:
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
    if not (held := city.stat(loser, terms.ANY_UPGRADE)):
        play.tell(events.NothingToDiscard(loser.name))
    elif owed := await city.still_owed(loser, min(owed, held)):
        play.state.discarding = loser.seat
        for _ in range(owed - 1):
            if city.stat(loser, terms.ANY_UPGRADE):
                await _EarlyDiscardPrompt(play).ask()
