"""Which Skills pay a cost (V5, V12)."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations, compress
from operator import attrgetter
from typing import Annotated

from msgspec import Struct

from companion.engine.abilities.events import EffectNoted
from companion.engine.actions import Action, ActionPrompt, Number, Pick, Several, explains
from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.words import count

from .. import events
from ..state import Act
from ..text.triggers import PAYS
from .costs import Cost, vaz_in_words
from .position import Position


class Coin(Struct, frozen=True, order=True):
    """A Skill that could give VAZ now."""

    place: int
    colour: str
    """Empty for the face-down one."""
    special: str
    """Its name, if it has an ability that Syncing it for VAZ would forgo."""


def coins(position: Position, seat: int) -> tuple[Coin, ...]:
    found = []
    for place, skill in enumerate(position.state.side(seat).holder, 1):
        if skill.synced:
            continue
        if skill.name:
            card = position.cards[skill.name]
            found.append(Coin(place, position.colour_of(seat, place), card.name if card.faces[0].is_usable else ""))
        elif position.play.is_on("bonus_skill_pays") and not skill.flipped:
            found.append(Coin(place, "", ""))
    return tuple(found)


def ready_vaz(position: Position, seat: int) -> list[str]:
    """The colours of the `coins`."""
    return position.ready_vaz(seat)


_sort_of = attrgetter("colour", "special")


@lru_cache(maxsize=8192)
def _blends(sorts: tuple[tuple[str, str], ...], cost: Cost) -> list[list[int]]:
    """Each as places in `sorts`, in which those that are alike stand together."""
    return [
        [sorts.index(sort) + blend[:at].count(sort) for at, sort in enumerate(blend)]
        for blend in set(combinations(sorts, cost.total))
        if cost.is_met_by([colour for colour, _ in blend]) and not _is_wasteful(blend, sorts, cost)
    ]


def _is_wasteful(blend: tuple[tuple[str, str], ...], sorts: tuple[tuple[str, str], ...], cost: Cost) -> bool:
    """Whether another way leaves all that this one does, and more."""
    for colour, special in blend:
        if special and sorts.count((colour, "")) > blend.count((colour, "")):
            return True
    return bool(cost.plain) and sorts.count(("", "")) > blend.count(("", ""))


def in_words(way: tuple[Coin, ...]) -> str:
    plain, special = [coin.colour for coin in way if not coin.special], [coin.special for coin in way if coin.special]
    return " + ".join([vaz_in_words(plain), *special] if plain else special)


PLACE = Number(range(1, 100), "A place in the Holder")


def _payments(turn: "PayPrompt") -> list[tuple[int, ...]]:
    ways = combinations([coin.place for coin in turn.purse], turn.cost.total)
    if not turn.cost.coloured:
        return list(ways)
    colours = combinations([coin.colour for coin in turn.purse], turn.cost.total)
    return list(compress(ways, map(_pays_for(turn.cost), colours)))


@lru_cache(maxsize=256)
def _pays_for(cost: Cost) -> Callable[[tuple[str, ...]], bool]:
    return lru_cache(maxsize=1024)(cost.is_met_by)


class Pay(Action, frozen=True):
    """pay 1 3: Sync the Skills at these places in the Holder, when the choice matters"""

    places: Annotated[tuple[int, ...], Pick(Several(PLACE, in_order=False), _payments, pointed=False)]

    @explains("places", "V12")
    def meets_the_cost(turn: "PayPrompt", places: tuple[int, ...]) -> Refusal | str:
        ready = {coin.place: coin.colour for coin in turn.purse}
        if strange := [place for place in places if place not in ready]:
            return f"Place {strange[0]} of the Holder has no Skill that is ready and face up."
        given = vaz_in_words([ready[place] for place in places])
        return Refusal("V12", f"{turn.card} costs {turn.cost}, and that gives {given}.", waivable=True)

    @staticmethod
    def label(turn: "PayPrompt", places: tuple[int, ...]) -> str:
        return f"{count(len(places), 'Skill')} for {turn.card}"


def payment(way: tuple[Coin, ...]) -> Pay:
    return Pay(tuple([coin.place for coin in way]))


class PayPrompt(ActionPrompt):
    key, rule, opens_step = "pay", "V12", True
    takes = (Pay,)

    def __init__(self, position: Position, act: Act, cost: Cost | None = None) -> None:
        super().__init__(position.play, act.seat)
        self.card, self.purse = act.name, coins(position, act.seat)
        self.cost = cost or position.cost(act.seat, position.cards[act.name])
        self._by_sort = sorted(self.purse, key=_sort_of)
        self._blends = _blends(tuple(map(_sort_of, self._by_sort)), self.cost)

    @property
    def is_a_choice(self) -> bool:
        return len(self._blends) > 1

    @property
    def ways(self) -> list[tuple[Coin, ...]]:
        """Those that leave the player with something different. Of Skills that are alike, the first go."""
        return sorted([tuple(sorted([self._by_sort[at] for at in blend])) for blend in self._blends])

    @property
    def text(self) -> str:
        return f"Pay {self.cost} for {self.card}"

    def outline(self) -> list[str]:
        return [f"{payment(way)}   ({in_words(way)})" for way in self.ways]

    def sample(self, chance: Chance) -> Pay:
        return payment(one_of(chance, self.ways))


async def pay(position: Position, act: Act) -> None:
    prompt = PayPrompt(position, act)
    if prompt.is_a_choice:
        places = (await prompt).places
    elif ways := prompt.ways:
        places = payment(ways[0]).places
    else:
        # The cost was waived, and takes what there is.
        useful = sorted(prompt.purse, key=lambda coin: coin.colour not in dict(prompt.cost.coloured))
        places = tuple(sorted(coin.place for coin in useful[: prompt.cost.total]))
    if position.state.side(act.seat).spare_vaz:
        spend_spare(position, act, position.price(act.seat, position.cards[act.name]))
    turn_skills(position, act, places)
    if prompt.cost.variable:
        position.play.tell(Reminded(act.name, f"Sync Skills for the {prompt.cost.variable} in its cost"))


def spend_spare(position: Position, act: Act, cost: Cost) -> None:
    """VAZ that a text has added goes before any Skill is Synced."""
    side = position.state.side(act.seat)
    left = cost.after(side.spare_vaz)[1]
    if spent := len(side.spare_vaz) - len(left):
        position.play.tell(EffectNoted(act.name, f"{spent} spare VAZ goes towards its cost"))
    side.spare_vaz = left


def turn_skills(position: Position, act: Act, places: tuple[int, ...]) -> None:
    holder = position.state.side(act.seat).holder
    skills = [holder[place - 1] for place in places]
    for skill in skills:
        skill.synced = True
    if skills:
        names = [skill.name or "the face-down Skill" for skill in skills]
        position.play.tell(events.Paid(act.name, tuple(names), places))
    if table := position.table:
        act.paid_with = places
        for skill, place in zip(skills, places, strict=True):
            if skill.name:
                thing = table.skill_at(act.seat, place)
                table.happened("sync", target=thing)
                table.happened(PAYS, table.spell_of(act) if act.is_spell else None, thing)
