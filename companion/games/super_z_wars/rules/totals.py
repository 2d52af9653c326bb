"""The two totals of a fight (S8 to S11)."""

from collections.abc import Sequence, Set
from functools import lru_cache

from msgspec.structs import replace

from companion.engine.dice import D6, Pool
from companion.engine.events import Modifier
from companion.engine.words import listing

from ..box import Box
from ..cards import LOOKS, WORTH, several
from ..state import Fight, Play, Side, box_for
from ..text.effects import dice_and_modifiers
from ..text.sides import nuke_proof, shaped
from ..text.still import StillCity
from .targets import with_payment


def group_name(box: Box, zombies: Sequence[str]) -> str:
    names = [box.card(zombie).name for zombie in zombies]
    return listing([several(name, names.count(name)) for name in dict.fromkeys(names)])


@lru_cache(maxsize=64)
def pool_of(dice: int) -> Pool:
    return Pool(D6, dice)


def against(fight: Fight) -> Set[str]:
    """The conditions that hold for the attacker."""
    return {"player"} if fight.defender else {"zombie", "group"} if fight.zombies[1:] else {"zombie"}


def player_side(play: Play, seat: int, role: str, facing: Set[str], declared: tuple[str, ...] = ()) -> Side:
    """S9. `declared` are the keys of the cards that it has used in this fight."""
    ledger = play.state.ledger(seat)
    dice, modifiers = _from_cards(box_for(play), tuple(ledger.cards.items()), role, frozenset(facing), declared)
    return Side(
        play.player(seat), seat, dice, (*modifiers, Modifier(ledger.other, "other")) if ledger.other else modifiers
    )


@lru_cache(maxsize=64)
def _from_cards(
    box: Box, held: tuple[tuple[str, int], ...], role: str, facing: Set[str], declared: tuple[str, ...]
) -> tuple[int, tuple[Modifier, ...]]:
    by_kind = dict.fromkeys(WORTH, 0)
    for key, copies in held:
        if (kind := box.kinds[key]) in WORTH:
            by_kind[kind] += WORTH[kind] * copies
    plain = [Modifier(worth, LOOKS[kind][0].removesuffix(" Upgrade")) for kind, worth in by_kind.items()]
    sources = [(box.known[key], copies, box.plays[key].standing) for key, copies in held]
    sources += [(box.known[key], 1, box.plays[key].declared) for key in declared]
    dice, special = dice_and_modifiers(sources, role, facing)
    return dice, tuple([each for each in plain + special if each.amount])


@lru_cache(maxsize=4096)
def _zombie_side(box: Box, zombies: tuple[str, ...], *, nuked: bool, keeps_strength: bool) -> Side:
    """S10. A group rolls once, and adds all its strengths (S6)."""
    cards = [box.card(zombie) for zombie in zombies]
    strengths = [Modifier(card.number("strength"), card.name if cards[1:] else "strength") for card in cards]
    dice, special = dice_and_modifiers([(card, 1, box.plays[card.key].standing) for card in cards], "", {"player"})
    side = Side(group_name(box, zombies), 0, dice, (*strengths, *special))
    return _nuked(side, strengths if keeps_strength else ()) if nuked else side


def _nuked(side: Side, spared: Sequence[Modifier] = ()) -> Side:
    """S11."""
    return replace(side, dice=1, modifiers=tuple(spared), nuked=True)


def _declared_by(fight: Fight, seat: int) -> tuple[str, ...]:
    return tuple([key for user, key in fight.declared if user == seat]) if fight.declared else ()


def has_nuked(play: Play, fight: Fight, seat: int) -> bool:
    return bool(fight.declared) and any(box_for(play).plays[key].is_nuke for key in _declared_by(fight, seat))


def city_for(play: Play, fight: Fight) -> StillCity | None:
    """The table as texts see it in this fight, if there are any texts."""
    return StillCity(play, with_payment(play, fight)) if box_for(play).has_words else None


def attack_side(play: Play, fight: Fight, city: StillCity | None = None) -> Side:
    """`city` is from `city_for`, if that has been asked already."""
    seat, city = play.state.active, city or city_for(play, fight)
    side = player_side(play, seat, "attack", against(fight), _declared_by(fight, seat))
    if has_nuked(play, fight, fight.defender) and not (city and nuke_proof(city, [city.attacker])):
        side = _nuked(side)
    if city and not side.nuked:
        return shaped(city, replace(side, faces=fight.attack_faces), [city.attacker])
    # Where a late Nuke was allowed, only the first of the dice already thrown counts.
    side = replace(side, faces=fight.attack_faces[: side.dice])
    return shaped(city, side, [city.attacker]) if city else side


def defence_side(play: Play, fight: Fight, city: StillCity | None = None) -> Side:
    city = city or city_for(play, fight)
    nuked = has_nuked(play, fight, play.state.active) and not (city and nuke_proof(city, city.defence))
    if fight.defender:
        side = player_side(play, fight.defender, "defence", {"player"}, _declared_by(fight, fight.defender))
        side = _nuked(side) if nuked else side
    else:
        keeps_strength = nuked and not play.is_on("nuke_stops_strength")
        side = _zombie_side(box_for(play), fight.zombies, nuked=nuked, keeps_strength=keeps_strength)
    side = replace(side, faces=fight.defence_faces) if fight.defence_faces else side
    return shaped(city, side, city.defence) if city else side


def sides(play: Play, fight: Fight) -> tuple[Side, Side]:
    city = city_for(play, fight)
    return attack_side(play, fight, city), defence_side(play, fight, city)


def ledger_bonus(play: Play, seat: int) -> int:
    """What a player adds against a Zombie of which nothing is known."""
    side = player_side(play, seat, "attack", {"zombie"})
    if not box_for(play).has_words:
        return side.bonus
    city = StillCity(play).at(Fight())
    city.attacker = city.player(seat)
    return shaped(city, side, [city.attacker]).bonus
