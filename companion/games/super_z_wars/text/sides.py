"""What card text does to one side of a fight: its dice, its modifiers, and what its faces come to."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.records import Thing
from companion.engine.dice import Faces
from companion.engine.events import Modifier, total
from companion.engine.language.lexicon import Trait
from companion.engine.language.meaning import PIECE

from ..cards import WORTH
from ..state import Side, count_of
from . import mechanics, outcomes, terms
from .effects import MOST_DICE, USUAL_DICE, dice_and_modifiers
from .table import City

_COUNTED_FACES = {trait.name: face for face, trait in mechanics.FACE_COUNTS.items()}
_CHANGES_OF_WORTH = {
    kind: [
        [f"{trait.name} {name}" for name, kinds in terms.PLAIN_HOLDINGS.items() if kind in kinds]
        for trait in (mechanics.VOID, mechanics.WORTH_DOUBLE, mechanics.WORTH_MORE)
    ]
    for kind in WORTH
}
"""For each kind of card, the traits that make it void, that double its worth, and that add to it."""
_OUT_OF_REACH = 10**9

FaceRule = tuple[str, int, str]
"""A trait that works on the faces, with its amount and its card."""


def shaped(city: City, side: Side, things: Sequence[Thing]) -> Side:
    """`side` has what the ledger or the tokens give, and the faces that have been rolled."""
    by_hand = city.modifiers(things[0], terms.BY_HAND)
    is_zombie = things[0].sort == PIECE
    strengths = [each for zombie in things for each in city.strength_changes(zombie)] if is_zombie else []
    # S11's ruling on whether strength is a modifier holds for a ban on modifiers too.
    keeps_strength = is_zombie and not city.play.is_on("nuke_stops_strength")
    if side.nuked:
        spared = strengths if keeps_strength and city.play.setup.edition >= 4 else []
        return replace(side, modifiers=(*side.modifiers, *spared, *by_hand))
    side = _without_blank_cards(city, side, things)
    if bans := city.on_the_side(things, mechanics.NO_MODIFIERS.name):
        kept = sum(city.stat(zombie, terms.STRENGTH) for zombie in things) if keeps_strength else 0
        modifiers = [Modifier(kept - side.bonus, bans[0].reason)]
    else:
        modifiers = [*strengths, *([] if is_zombie else _holdings(city, things[0])), *_bonuses(city, things)]
    modifiers += _from_faces(city, things, side.faces)
    for grant in city.on_the_side(things, mechanics.DOUBLE_TOTAL.name)[:1] if side.faces else ():
        modifiers.append(Modifier(side.total + total(modifiers), grant.reason))
    added = (each for each in (*modifiers, *by_hand) if each.amount)
    return replace(side, dice=len(side.faces) or _dice(city, side, things), modifiers=(*side.modifiers, *added))


def _without_blank_cards(city: City, side: Side, things: Sequence[Thing]) -> Side:
    """Takes back what the short phrases of a silenced Zombie or Trait have given."""
    if not (city.may_grant(outcomes.NO_TEXT.name) or city.may_grant(outcomes.NO_TRAIT.name)):
        return side
    role, facing = "defence" if side.seat else "", {"player"}
    if things[0] == city.attacker:
        role = "attack"
        if not (city.bout and city.bout.defender):
            facing = {"zombie", "group"} if city.defence[1:] else {"zombie"}
    for thing in things:
        for key in city.state.ledger(thing.seat).cards if thing.seat else [city.key_of(thing)]:
            if (standing := city.box.plays[key].standing) and (card := city.silencer(thing, key)):
                dice, given = dice_and_modifiers([(city.box.known[key], 1, standing)], role, facing)
                taken = [Modifier(-each.amount, card) for each in given]
                side = replace(side, dice=side.dice + USUAL_DICE - dice, modifiers=(*side.modifiers, *taken))
    return side


def _dice(city: City, side: Side, things: Sequence[Thing]) -> int:
    """Of two texts that set the number, one that lowers it prevails."""
    numbers = [grant.amount for grant in city.on_the_side(things, mechanics.ROLLS_EXACTLY.name)] or [USUAL_DICE]
    number = min(numbers) if min(numbers) < USUAL_DICE else max(numbers)
    more = sum(grant.amount for grant in city.on_the_side(things, mechanics.MORE_DICE.name))
    return max(1, min(MOST_DICE, side.dice - USUAL_DICE + number + more))


def _bonuses(city: City, things: Sequence[Thing]) -> Iterator[Modifier]:
    stance: tuple[str, ...] = (terms.ATTACK if things[0].id == city.attacker.id else terms.DEFENCE,)
    # A Zombie makes one kind of roll, whatever its card calls that.
    for stat in (terms.TOTAL, *((terms.ATTACK, terms.DEFENCE) if things[0].sort == PIECE else stance)):
        yield from (Modifier(grant.amount, grant.reason) for grant in city.on_the_side(things, stat))


def _holdings(city: City, player: Thing) -> Iterator[Modifier]:
    """Changes to what Upgrades, Chips and The Singularity are worth."""
    for kind, worth in WORTH.items():
        void, double, more = (
            [grant for stat in filter(city.may_grant, stats) for grant in city.in_the_fight(player, stat)]
            for stats in _CHANGES_OF_WORTH[kind]
        )
        copies = count_of(city.play, city.state.ledger(player.seat), kind) if void or double or more else 0
        if void:
            yield Modifier(-worth * copies, void[0].reason)
        else:
            yield from (Modifier(worth * copies, grant.reason) for grant in double[:1])
            yield from (Modifier(grant.amount * copies, grant.reason) for grant in more)


def face_rules(city: City, things: Sequence[Thing]) -> list[FaceRule]:
    """In the order in which they apply."""
    traits = [each.name for each in mechanics.FACE_TRAITS if city.may_grant(each.name)]
    return [(trait, grant.amount, grant.reason) for trait in traits for grant in city.on_the_side(things, trait)]


def _from_faces(city: City, things: Sequence[Thing], faces: Faces) -> Iterator[Modifier]:
    return by_face_rules(face_rules(city, things) if faces else (), faces)


def by_face_rules(rules: Sequence[FaceRule], faces: Faces) -> Iterator[Modifier]:
    counted = sorted(faces, reverse=True)
    for trait, amount, reason in rules:
        before, counted = sum(counted), sorted(_recounted(counted, trait, amount), reverse=True)
        yield Modifier(sum(counted) - before, reason)


def _recounted(counted: list[int], trait: str, amount: int) -> list[int]:
    """`counted` has the highest first."""
    if trait in _COUNTED_FACES:
        return [amount if face == _COUNTED_FACES[trait] else face for face in counted]
    return {
        mechanics.LEAST_FACE.name: [max(amount, face) for face in counted],
        mechanics.VOID_FACE.name: [0 if face == amount else face for face in counted],
        mechanics.DROPS_LOWEST.name: counted[:-1],
        mechanics.DROPS_HIGHEST.name: counted[1:],
        mechanics.KEEPS_BEST.name: counted[:amount],
        mechanics.KEEPS_WORST.name: counted[-amount:],
        mechanics.DOUBLE_FACE.name: [2 * face if face == amount else face for face in counted],
        mechanics.DOUBLE_HIGHEST.name: counted + counted[:1],
        mechanics.DOUBLE_LOWEST.name: counted + counted[-1:],
        mechanics.LEAST_SUM.name: [max(amount, sum(counted))],
        mechanics.EACH_DIE.name: [max(0, face + amount) for face in counted],
        mechanics.FIXED_SUM.name: [amount],
        mechanics.DOUBLE_DICE.name: [2 * face for face in counted],
    }.get(trait, counted)


def lead_needed(city: City) -> tuple[int, str]:
    """The least by which the attack's total must lead to win, and the card that says so.

    Where both sides would win outright, or would win a tie, the attacker loses as usual (S13).
    """

    def ours(trait: Trait) -> list[Grant]:
        return city.on_the_side([city.attacker], trait.name)

    def theirs(trait: Trait) -> list[Grant]:
        return city.on_the_side(city.defence, trait.name)

    if lost := ours(outcomes.LOSES) + theirs(outcomes.WINS):
        return _OUT_OF_REACH, lost[0].reason
    if won := ours(outcomes.WINS) + theirs(outcomes.LOSES):
        return -_OUT_OF_REACH, won[0].reason
    if tough := theirs(outcomes.TOUGH):
        return max((grant.amount, grant.reason) for grant in tough)
    if close := ours(outcomes.CLOSE_ENOUGH):
        return min((-grant.amount, grant.reason) for grant in close)
    ties = ours(mechanics.WINS_TIES) + theirs(outcomes.LOSES_TIES)
    return (0, ties[0].reason) if ties and not theirs(mechanics.WINS_TIES) else (1, "")


def calling_off(city: City) -> str:
    """The card that ends the fight with no result, if one does."""
    grants = city.on_the_side([city.attacker, *city.defence], outcomes.CALLED_OFF.name)
    return grants[0].reason if grants else ""


def nuke_proof(city: City, things: Sequence[Thing]) -> str:
    return next((grant.reason for grant in city.on_the_side(things, mechanics.NUKE_PROOF.name)), "")


def left_out_of_the_odds(city: City) -> list[str]:
    """The cards of both sides that are played by hand, or that act between the declaration and the result."""
    fighters, cards = {thing.id for thing in (city.attacker, *city.defence)}, []
    for text in city.texts():
        if text.this and text.this.id in fighters and text.role != terms.REACTION:
            reading = city.reading(text)
            if reading.events & {terms.ATTACKS, terms.ROLLS} or any(not each.triggers for each in reading.by_hand):
                cards.append(text.card)
    return list(dict.fromkeys(cards))
