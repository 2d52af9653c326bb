"""How often an ability may be used: "once a turn", and "the first time each turn"."""

from abc import abstractmethod
from collections.abc import Iterable

from ..language.meaning import Ability
from ..play import S
from .records import Happening, Text, Thing
from .selecting import Scope
from .table import Table


def key_of(text: Text, ability: Ability) -> str:
    holder = text.key or (text.this.id if text.this else f"p{text.seat}")
    return f"{holder}/{text.card}/{ability.text[:40]}"


class Limits(Table[S]):
    @abstractmethod
    def measure(self, thing: Thing, name: str) -> int:
        """A stat, or a number of counters. A trigger may ask for one."""

    def key_for(self, text: Text, ability: Ability) -> str:
        """Earlier editions take two abilities that begin alike for one."""
        return key_of(text, ability) + (ability.text[40:] if self.play.setup.edition >= 4 else "")

    def _key_for_its_first(self, text: Text, ability: Ability) -> str:
        return f"{self.key_for(text, ability)}/first"

    def uses_left(self, text: Text, ability: Ability) -> bool:
        if (limit := ability.limit) is None:
            return True
        has_no_moment = ability.mode == "always" or limit.spent_by
        if limit.is_first and has_no_moment and self._times_so_far(text, ability, limit.per):
            return False
        return self.records.uses.get(limit.per, {}).get(self.key_for(text, ability), 0) < limit.times

    def has_had_its_first(self, text: Text, ability: Ability) -> bool:
        """Whether the one time that could set it off has been and gone."""
        limit = ability.limit
        if not (limit and limit.is_first):
            return False
        known = self.records.uses.get(limit.per, {}).get(self._key_for_its_first(text, ability))
        return bool(self._times_so_far(text, ability, limit.per) if known is None else known)

    def answers_too_late(self, text: Text, ability: Ability) -> bool:
        """For a card that is played in answer to something: whether the first came before what it can answer now."""
        limit = ability.limit
        if not (limit and limit.is_first and ability.triggers):
            return False
        return self._times_so_far(text, ability, limit.per) > max(1, self._times_in(self.occasions(), text, ability))

    def _times_so_far(self, text: Text, ability: Ability, per: str) -> int:
        return self._times_in(self.records.past.get(per, ()), text, ability)

    def _times_in(self, happenings: Iterable[Happening], text: Text, ability: Ability) -> int:
        triggers = self.firsts_of(ability)
        return sum(any(map(Scope(self, text, happening).is_set_off, triggers)) for happening in happenings)

    def count_use(self, text: Text, ability: Ability) -> None:
        if limit := ability.limit:
            uses, key = self.records.uses.setdefault(limit.per, {}), self.key_for(text, ability)
            uses[key] = uses.get(key, 0) + 1
