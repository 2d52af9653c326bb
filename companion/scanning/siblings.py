"""Where blur or glare has taken a number's label, the other cards of the set show what stands in that place."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from .fields import Findings
from .form import Form
from .layouts import Layout, Slot, best_fit
from .terms import Terms

_MOST_LAYOUTS = 8
_STEPS = 25
"""Places are rounded to so many across a card, so that cards of one design give one layout."""


def labelled_layouts(cards: Sequence[Findings]) -> list[Layout]:
    """Those of the cards whose every number has its label, the commonest first."""

    def rounded(share: float) -> float:
        return round(share * _STEPS) / _STEPS

    layouts = Counter(
        Layout(rounded(card.name_height), tuple(Slot(key, rounded(at.x), rounded(at.y)) for key, at in places))
        for card in cards
        if len(places := sorted(card.places.items())) > 1 and not card.numbers and not card.unsure & {*card.places}
    )
    return [layout for layout, _ in layouts.most_common(_MOST_LAYOUTS)]


def like_its_siblings(card: Findings, layouts: Sequence[Layout], terms: Terms) -> Findings:
    """A layout counts only if it is filled, and agrees with each label that was read, of which there must be one."""
    labelled = {key: number for key, number in card.places.items() if key not in card.guessed}
    if not (card.unplaced and labelled):
        return card
    fits = (best_fit([layout], card.name_height, [*labelled.values(), *card.unplaced]) for layout in layouts)
    whole = [fit.numbers for fit in fits if fit and len(fit.numbers) == len(fit.layout.slots)]
    places = max((each for each in whole if labelled.items() < each.items()), key=len, default=None)
    if places is None:
        return card
    form = Form(terms)
    for key in places.keys() - labelled.keys():
        form.put_number(key, places[key])
    values = {key: value for key, value in card.values.items() if key not in card.guessed} | form.values
    unsure = card.unsure - form.values.keys() | form.unsure
    return replace(card, values=values, places=places, guessed=frozenset(), unsure=frozenset(unsure))
