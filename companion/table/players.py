"""The people who have played here, each with a colour and what they usually bring to each game."""

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.seating import is_named
from companion.engine.words import fold
from companion.store import Store

MOST_PLAYERS = 200
"""Past this, whoever has stayed away longest is forgotten. Their games are not."""


class Habit(Struct, frozen=True, omit_defaults=True):
    deck: str = ""
    """The name of a deck, or of a saved team."""
    last_game: int = 0


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str = ""
    habits: dict[str, Habit] = {}
    """By a game's id."""


class _Known(Struct, frozen=True):
    players: tuple[Player, ...] = ()


class Players:
    def __init__(self, store: Store) -> None:
        self._profiles = store.profiles

    def all(self) -> tuple[Player, ...]:
        """Those who played last come first."""
        return self._profiles.find("players", _Known).players

    def find(self, name: str) -> Player:
        """Somebody new has no colour and no habits yet."""
        return next((each for each in self.all() if fold(each.name) == fold(name)), Player(name))

    def remember(self, name: str, colour: str, game: str, habit: Habit) -> None:
        """Their first colour stays theirs, though a game may have to give them another, until they `choose` one."""
        known = self.find(name)
        self._keep(Player(name, known.colour or colour, known.habits | {game: habit}))

    def choose(self, name: str, colour: str) -> None:
        self._keep(replace(self.find(name), colour=colour))

    def forget(self, name: str) -> None:
        self._profiles.keep("players", _Known(self._all_but(name)))

    def _keep(self, player: Player) -> None:
        if is_named(player.name):
            self._profiles.keep("players", _Known((player, *self._all_but(player.name))[:MOST_PLAYERS]))

    def _all_but(self, name: str) -> tuple[Player, ...]:
        return tuple(each for each in self.all() if fold(each.name) != fold(name))
