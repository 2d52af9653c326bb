"""Which Skills pay a cost (V5, V12)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from operator import attrgetter

from msgspec import Struct

from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.engine.words import count

from . import events
from .answers import Pay
from .costs import Cost, vaz_in_words
from .state import Act
from .survey import Survey


class Coin(Struct, frozen=True, order=True):
    """A Skill that could give VAZ now."""

    place: int
    colour: str
    """Empty for the face-down one."""
    special: str
    """Its name, if it has an ability that Syncing it for VAZ would forgo."""


def coins(survey: Survey, seat: int) -> tuple[Coin, ...]:
    found = []
    for place, skill in enumerate(survey.state.side(seat).holder, 1):
        if skill.synced:
            continue
        if skill.name:
            card = survey.cards[skill.name]
            found.append(Coin(place, card.colour, card.name if card.text.ability else ""))
        elif survey.play.is_on("bonus_skill_pays"):
            found.append(Coin(place, "", ""))
    return tuple(found)


def ready_vaz(survey: Survey, seat: int) -> list[str]:
    """The colours of the `coins`."""
    cards, all_pay = survey.cards, survey.play.is_on("bonus_skill_pays")
    holder = survey.state.side(seat).holder
    return [skill.name and cards[skill.name].colour for skill in holder if not skill.synced and (skill.name or all_pay)]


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


def payment(way: tuple[Coin, ...]) -> Pay:
    return Pay(tuple([coin.place for coin in way]))


def in_words(way: tuple[Coin, ...]) -> str:
    plain = [coin.colour for coin in way if not coin.special]
    return " + ".join([vaz_in_words(plain)] * bool(plain) + [coin.special for coin in way if coin.special])


class PayPrompt(Prompt[Pay]):
    key, rule = "pay", "V12"
    takes = (Pay,)
    opens_step = True

    def __init__(self, survey: Survey, act: Act) -> None:
        self.survey, self.card, self.cost, self.seat = survey, act.name, survey.cards[act.name].cost, act.seat
        self.purse = coins(survey, act.seat)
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

    def options(self) -> list[Pay]:
        ways: Iterable[tuple[int, ...]] = combinations([coin.place for coin in self.purse], self.cost.total)
        for colour, amount in self.cost.coloured:
            places = {coin.place for coin in self.purse if coin.colour == colour}
            ways = [way for way in ways if len(places.intersection(way)) >= amount]
        return list(map(Pay, ways))

    def objections(self, answer: Pay) -> Iterator[Refusal]:
        ready = {coin.place: coin.colour for coin in self.purse}
        if strange := [place for place in answer.places if place not in ready]:
            yield Refusal("V12", f"Place {strange[0]} of the Holder has no Skill that is ready and face up.")
        elif len(given := [ready[place] for place in answer.places]) != self.cost.total or not self.cost.is_met_by(
            given
        ):
            yield Refusal("V12", f"{self.card} costs {self.cost}, and that gives {vaz_in_words(given)}.", True)

    def describe(self, answer: Pay) -> str:
        return f"{count(len(answer.places), 'Skill')} for {self.card}"

    def outline(self) -> list[str]:
        return [f"{payment(way)}   ({in_words(way)})" for way in self.ways]

    def sample(self, chance: Chance) -> Pay:
        return payment(one_of(chance, self.ways))


async def pay(survey: Survey, act: Act) -> None:
    prompt = PayPrompt(survey, act)
    if prompt.is_a_choice:
        places = (await prompt).places
    elif ways := prompt.ways:
        places = payment(ways[0]).places
    else:
        # The cost was waived, and takes what there is.
        useful = sorted(prompt.purse, key=lambda coin: coin.colour not in dict(prompt.cost.coloured))
        places = tuple(sorted(coin.place for coin in useful[: prompt.cost.total]))
    skills = [survey.state.side(act.seat).holder[place - 1] for place in places]
    for skill in skills:
        skill.synced = True
    if skills:
        survey.play.tell(events.Paid(act.name, tuple(skill.name or "the face-down Skill" for skill in skills), places))
