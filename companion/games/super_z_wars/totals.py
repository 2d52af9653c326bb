"""The two totals of a fight and the exact odds between them (S6, S8 to S11, S13)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import prod

from msgspec.structs import replace

from companion.engine.cards import Card
from companion.engine.dice import D6, Pool, chance_to_lead
from companion.engine.effects import Clause
from companion.engine.events import Modifier
from companion.engine.words import listing

from .cards import LOOKS, WORTH, clauses, kind_of, several
from .state import Fight, Play, Side, card_of, cards_in
from .vocabulary import BONUS, DECLARED, DICE, NUKE

USUAL_DICE, MOST_DICE = 2, 12


def is_nuke(card: Card) -> bool:
    return any(clause.action == NUKE for clause in clauses(card, DECLARED))


def group_name(play: Play, zombies: Sequence[str]) -> str:
    names = Counter(card_of(play, zombie).name for zombie in zombies)
    return listing([several(name, copies) for name, copies in names.items()])


def against(fight: Fight) -> set[str]:
    """The conditions that hold for the attacker."""
    return {"player"} if fight.defender else {"zombie", "group"} if fight.zombies[1:] else {"zombie"}


def holds(clause: Clause, role: str, facing: set[str]) -> bool:
    """A Zombie has the role "", as it makes just one kind of roll, whatever its card calls that."""
    return (not role or clause.stat in ("", role)) and all(condition.id in facing for condition in clause.conditions)


def _effects(sources: Iterable[tuple[Card, int, str]], role: str, facing: set[str]) -> tuple[int, list[Modifier]]:
    """The number of dice and the modifiers that cards give, each card with its copies and its timing."""
    dice, modifiers = USUAL_DICE, []
    for card, copies, trigger in sources:
        for clause in clauses(card, trigger):
            if clause.action == DICE and holds(clause, role, facing):
                dice += clause.amount * copies
            elif clause.action == BONUS and holds(clause, role, facing):
                modifiers.append(Modifier(clause.amount * copies, card.name))
    return max(1, min(MOST_DICE, dice)), modifiers


def player_side(play: Play, seat: int, role: str, facing: set[str], declared: Sequence[Card] = ()) -> Side:
    ledger = play.state.ledger(seat)
    held = list(cards_in(play, ledger.cards))
    by_kind: Counter[str] = Counter()
    for card, copies in held:
        by_kind[kind_of(card)] += copies
    plain = [Modifier(worth * by_kind[kind], LOOKS[kind][0].removesuffix(" Upgrade")) for kind, worth in WORTH.items()]
    sources = [*((card, copies, "") for card, copies in held), *((card, 1, DECLARED) for card in declared)]
    dice, special = _effects(sources, role, facing)
    modifiers = (*plain, *special, Modifier(ledger.other, "other"))
    return Side(play.player(seat), seat, dice, tuple(each for each in modifiers if each.amount))


def _zombie_side(play: Play, zombies: Sequence[str], nuked: bool) -> Side:
    cards = [card_of(play, zombie) for zombie in zombies]
    strengths = [Modifier(card.number("strength"), card.name if cards[1:] else "strength") for card in cards]
    dice, special = _effects(((card, 1, "") for card in cards), "", {"player"})
    side = Side(group_name(play, zombies), 0, dice, (*strengths, *special))
    return _nuked(side, () if play.is_on("nuke_stops_strength") else strengths) if nuked else side


def _nuked(side: Side, spared: Sequence[Modifier] = ()) -> Side:
    return replace(side, dice=1, modifiers=tuple(spared), nuked=True)


def sides(play: Play, fight: Fight) -> tuple[Side, Side]:
    def declared_by(seat: int) -> list[Card]:
        return [card_of(play, key) for user, key in fight.declared if user == seat]

    ours, theirs = declared_by(play.state.active), declared_by(fight.defender)
    attack = player_side(play, play.state.active, "attack", against(fight), ours)
    if any(map(is_nuke, theirs)):
        attack = _nuked(attack)
    if fight.defender:
        defence = player_side(play, fight.defender, "defence", {"player"}, theirs)
        defence = _nuked(defence) if any(map(is_nuke, ours)) else defence
    else:
        defence = _zombie_side(play, fight.zombies, any(map(is_nuke, ours)))
    # Where a late Nuke was allowed, only the first of the dice already thrown counts.
    return replace(attack, faces=fight.attack_faces[: attack.dice]), replace(defence, faces=fight.defence_faces)


def chance(attack: Side, defence: Side) -> Fraction:
    """That the attack ends strictly higher, given the dice thrown so far."""
    ours, theirs = (Pool(D6, side.dice - len(side.faces)) for side in (attack, defence))
    return chance_to_lead(ours, theirs, defence.total - attack.total + 1)


def bouts(fight: Fight) -> Iterator[Fight]:
    """This fight, and then one for each Zombie that waits its turn."""
    yield fight
    yield from (Fight((zombie,), begun=True) for zombie in fight.waiting)


def chance_to_win(play: Play, fight: Fight) -> Fraction:
    return prod((chance(*sides(play, bout)) for bout in bouts(fight)), start=Fraction(1))
