"""What card text adds to the target table, and what it bars (S5)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.engine.language.meaning import PIECE, Step
from companion.engine.words import count

from ..box import Row
from ..cards import TIERS
from ..state import Fight
from ..text import mechanics, outcomes
from ..text.still import StillCity
from ..text.terms import ON_MOVE
from ..text.timing import looks_at_the_fight

_OF_TIERS = (mechanics.REACH.name, mechanics.ANY_TIER.name)
_WIDENING = (*_OF_TIERS, mechanics.GROUP_SIZE.name, outcomes.FREE_ATTACKS.name)


def rows_with_texts(
    city: StillCity, rows: Sequence[Row], moves: Sequence[str], attack: Fight | None = None
) -> list[Row]:
    """What a Move Card allows is a row that only that card pays for. Without `attack`, there is no target yet."""
    attack = attack or Fight()
    if city.play.setup.edition >= 5:
        attacking = city.at(attack)
        widened = sorted((_widened(attacking, row) for row in rows), key=lambda row: row.moves)
    else:
        widened = [_widened(city.at(None), row) for row in rows]
    for key in moves:
        if city.box.plays[key].role == ON_MOVE:
            paying = city.at(replace(attack, declared=((city.attacker.seat, key),)))
            own = (_widened(paying, row) for row in rows if row.needs in ("", key) and row.moves <= 1)
            widened += [row._replace(needs=key, moves=1) for row in own if row not in widened]
    return widened


def _widened(city: StillCity, row: Row) -> Row:
    sizes, higher, any_tier = (
        city.in_the_fight(city.attacker, trait.name)
        for trait in (mechanics.GROUP_SIZE, mechanics.REACH, mechanics.ANY_TIER)
    )
    reach = TIERS[-1] if any_tier else row.reach + sum(grant.amount for grant in higher)
    if any(city.in_the_fight(city.attacker, each.name) for each in (outcomes.EXTRA_ATTACK, outcomes.FREE_ATTACKS)):
        row = row if row.needs else row._replace(moves=0)
    return row._replace(reach=reach, group=max([row.group, *(grant.amount for grant in sizes)]))


def aimed_steps(city: StillCity, moves: Sequence[str]) -> list[Step]:
    """Those that widen the table against some targets only, as "when you attack a player" does."""
    texts = [city.text(key, city.attacker) for key in moves if city.box.plays[key].role == ON_MOVE]
    if any(map(city.may_grant, _WIDENING)):
        texts += city.texts()
    standing = (each for text in texts for trait in _WIDENING for each in city.reading(text).standing.get(trait, ()))
    return [step for ability, step in standing if looks_at_the_fight(ability)]


def at_best(row: Row, aimed: Sequence[Step], horde: int) -> Row:
    """No less than these steps can make of a row, whatever the target."""
    for step in aimed:
        if step.what in _OF_TIERS:
            row = row._replace(reach=TIERS[-1])
        elif step.what == mechanics.GROUP_SIZE.name:
            row = row._replace(group=max(row.group, step.amount.number if step.amount.is_fixed else horde))
        else:
            row = row._replace(moves=0)
    return row


def bars(city: StillCity, fight: Fight) -> Iterator[str]:
    """Why this fight may not be declared. Its Zombies are all in `zombies`."""
    city = city.at(fight)
    for ban in city.in_the_fight(city.attacker, mechanics.CANNOT_ATTACK.name):
        yield f"{ban.reason} keeps {city.attacker.name} from making this attack."
    if fight.zombies and city.may_grant(outcomes.GUARDS.name):
        guards = [each for each in city.every(PIECE) if city.grants(each, outcomes.GUARDS.name)]
        if guards and not any(each in city.defence for each in guards):
            yield f"{guards[0].name} must be attacked first."
    tolls = city.tolls()
    for holding, grant in tolls:
        price = sum(each.amount for name, each in tolls if name == holding)
        if city.stat(city.attacker, holding) < price:
            yield f"To attack {grant.thing.name}, {city.attacker.name} must discard {count(price, holding)}."
    for thing in city.defence:
        for ban in city.in_the_fight(thing, mechanics.CANNOT_BE_ATTACKED.name):
            words = f": {ban.ability.text}" if ban.ability else f", by {ban.reason}."
            yield f"{thing.name} cannot be attacked now{words}"
        if city.defence[1:] and city.in_the_fight(thing, mechanics.ALONE.name):
            yield f"{thing.name} cannot be attacked in a group."
