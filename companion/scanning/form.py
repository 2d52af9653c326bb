"""A card's fields, as they are filled in from what is printed on it."""

from companion.cards.columns import bare
from companion.engine.cards import Value

from .numbers import Number
from .terms import Terms

_SURE_NUMBER, _SURE_WORDS = 0.97, 0.8


class Form:
    """What is taken first stands."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.values: dict[str, Value] = {}
        self.places: dict[str, Number] = {}
        self.unsure: set[str] = set()

    def put(self, key: str, text: str, score: float) -> None:
        field = self.terms.fields[key]
        if key in self.values:
            return
        if score < (_SURE_NUMBER if key in self.terms.numeric else _SURE_WORDS):
            self.unsure.add(key)
        try:
            self.values[key] = field.read(text)
        except ValueError:
            self.unsure.add(key)

    def put_number(self, key: str, number: Number) -> None:
        self.places.setdefault(key, number)
        self.put(key, str(number.value), number.score)

    def put_choice(self, word: str) -> bool:
        if meaning := self.terms.choices.get(bare(word)):
            self.values.setdefault(*meaning)
        return meaning is not None
