"""The table at one moment, for those who ask it many questions."""

from collections.abc import Sequence
from copy import copy

from companion.engine.abilities.records import Text, Thing
from companion.engine.language.meaning import THIS, YOU

from ..state import Fight, Play
from .table import City

_Standing = dict[tuple[str, str], list[Text]]
"""The texts that give a stat, by that stat and the id of the one thing that they give it to, if there is just one."""


class StillCity(City):
    """For asking many questions at one moment, as the odds do. Nothing may change while it is in use."""

    def __init__(self, play: Play, fight: Fight | None = None) -> None:
        self._zombies: dict[tuple[str, int], Thing] = {}
        self._sorts: dict[str, Sequence[Thing]] = {}
        super().__init__(play, fight)
        self._on_table = list(self._on_the_table())
        self._standing_on_table = self._by_stat(self._on_table, {})
        lasting = {boost.stat for marks in self.records.marks.values() for boost in marks.boosts}
        self._stats_on_table = lasting | {stat for stat, _ in self._standing_on_table}
        self._take_declared()

    def at(self, fight: Fight | None) -> "StillCity":
        other = copy(self)
        other._take_up(fight)
        other._take_declared()
        return other

    def _take_declared(self) -> None:
        declared = list(self._declared())
        self._texts = self._on_table + declared
        self._standing_now = self._by_stat(declared, self._standing_on_table) if declared else self._standing_on_table
        self._stats = (
            self._stats_on_table | {stat for stat, _ in self._standing_now} if declared else self._stats_on_table
        )

    def may_grant(self, stat: str) -> bool:
        return stat in self._stats

    def _by_stat(self, texts: Sequence[Text], earlier: _Standing) -> _Standing:
        found = {key: list(entries) for key, entries in earlier.items()}
        for text in texts:
            for stat, steps in self.reading(text).standing.items():
                for _, step in steps:
                    own = text.this.id if text.this and step.who == THIS else ""
                    found.setdefault((stat, f"p{text.seat}" if step.who == YOU else own), []).append(text)
        return found

    def zombie(self, key: str, older: int = 0) -> Thing:
        if (key, older) not in self._zombies:
            self._zombies[key, older] = super().zombie(key, older)
        return self._zombies[key, older]

    def every(self, sort: str) -> Sequence[Thing]:
        if sort not in self._sorts:
            self._sorts[sort] = super().every(sort)
        return self._sorts[sort]

    def find(self, thing: Thing) -> Thing | None:
        return thing

    def texts(self) -> Sequence[Text]:
        return self._texts

    def texts_giving(self, thing: Thing, stat: str) -> Sequence[Text]:
        if stat not in self._stats:
            return ()
        texts = [*self._standing_now.get((stat, thing.id), ()), *self._standing_now.get((stat, ""), ())]
        return list({id(text): text for text in texts}.values())
