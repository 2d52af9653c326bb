"""The two totals of a fight (S8 to S11)."""

from collections.abc import Sequence, Set
from functools import lru_cache

from msgspec.structs import replace

from companion.engine.events import Modifier
from companion.engine.words import listing

from ..box import Box, box_of
from ..cards import LOOKS, WORTH, several
from ..state import Fight, Play, Side
from ..text.effects import dice_and_modifiers
from ..text.vocabulary import DECLARED


def group_name(box: Box, zombies: Sequence[str]) -> str:
    names = [box.card(zombie).name for zombie in zombies]
    return listing([several(name, names.count(name)) for name in dict.fromkeys(names)])


def against(fight: Fight) -> Set[str]:
    """The conditions that hold for the attacker."""
    return {"player"} if fight.defender else {"zombie", "group"} if fight.zombies[1:] else {"zombie"}


def player_side(play: Play, seat: int, role: str, facing: Set[str], declared: tuple[str, ...] = ()) -> Side:
    """S9. `declared` are the keys of the cards that it has used in this fight."""
    ledger = play.state.ledger(seat)
    dice, modifiers = _from_cards(box_of(play.cards), tuple(ledger.cards.items()), role, frozenset(facing), declared)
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
    sources = [(box.known[key], copies, "") for key, copies in held if key in box.standing]
    dice, special = dice_and_modifiers([*sources, *[(box.known[key], 1, DECLARED) for key in declared]], role, facing)
    return dice, tuple([each for each in plain + special if each.amount])


@lru_cache(maxsize=4096)
def _zombie_side(box: Box, zombies: tuple[str, ...], *, nuked: bool, keeps_strength: bool) -> Side:
    """S10. A group rolls once, and adds all its strengths (S6)."""
    cards = [box.card(zombie) for zombie in zombies]
    strengths = [Modifier(card.number("strength"), card.name if cards[1:] else "strength") for card in cards]
    dice, special = dice_and_modifiers([(card, 1, "") for card in cards], "", {"player"})
    side = Side(group_name(box, zombies), 0, dice, (*strengths, *special))
    return _nuked(side, strengths if keeps_strength else ()) if nuked else side


def _nuked(side: Side, spared: Sequence[Modifier] = ()) -> Side:
    """S11."""
    return replace(side, dice=1, modifiers=tuple(spared), nuked=True)


def _declared_by(fight: Fight, seat: int) -> tuple[str, ...]:
    return tuple([key for user, key in fight.declared if user == seat]) if fight.declared else ()


def has_nuked(play: Play, fight: Fight, seat: int) -> bool:
    return bool(fight.declared) and not box_of(play.cards).nukes.isdisjoint(_declared_by(fight, seat))


def attack_side(play: Play, fight: Fight) -> Side:
    seat = play.state.active
    side = player_side(play, seat, "attack", against(fight), _declared_by(fight, seat))
    if has_nuked(play, fight, fight.defender):
        side = _nuked(side)
    # Where a late Nuke was allowed, only the first of the dice already thrown counts.
    return replace(side, faces=fight.attack_faces[: side.dice])


def defence_side(play: Play, fight: Fight) -> Side:
    nuked = has_nuked(play, fight, play.state.active)
    if fight.defender:
        side = player_side(play, fight.defender, "defence", {"player"}, _declared_by(fight, fight.defender))
        side = _nuked(side) if nuked else side
    else:
        keeps_strength = nuked and not play.is_on("nuke_stops_strength")
        side = _zombie_side(box_of(play.cards), fight.zombies, nuked=nuked, keeps_strength=keeps_strength)
    return replace(side, faces=fight.defence_faces) if fight.defence_faces else side


def sides(play: Play, fight: Fight) -> tuple[Side, Side]:
    return attack_side(play, fight), defence_side(play, fight)
