"""What players do, and how each is written."""

from companion.engine.notation import quote, spell
from companion.engine.prompts import Answer, Word

from .growth import Growth


class ChooseMap(Answer, frozen=True):
    name: str

    def __str__(self) -> str:
        return f"map {spell(self.name)}"


class Recruit(Answer, frozen=True):
    """The line carries the character's past, so that a game's moves can be played again without its roster."""

    card: str
    growth: Growth

    def __str__(self) -> str:
        return f"recruit {quote(self.card) if 'xp' in self.card.casefold().split() else spell(self.card)} {self.growth}"


class Ready(Word, frozen=True):
    pass


class Raise(Answer, frozen=True):
    stat: str

    def __str__(self) -> str:
        return f"raise {self.stat}"


class Place(Answer, frozen=True):
    cell: str

    def __str__(self) -> str:
        return f"place {self.cell}"


class Activate(Answer, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"activate {spell(self.card)}"


class Move(Answer, frozen=True):
    origin: str
    to: str

    def __str__(self) -> str:
        return f"move {self.origin} {self.to}"


class Via(Answer, frozen=True):
    cells: tuple[str, ...]
    """The spaces between the two ends of a move."""

    def __str__(self) -> str:
        return " ".join(("via", *self.cells))


class Strike(Answer, frozen=True):
    origin: str
    target: str
    attack: str

    def __str__(self) -> str:
        return f"attack {self.origin} {self.target} {spell(self.attack)}"


class Extract(Answer, frozen=True):
    origin: str

    def __str__(self) -> str:
        return f"extract {self.origin}"


class End(Word, frozen=True):
    pass


class Rebirth(Answer, frozen=True):
    taken: bool

    def __str__(self) -> str:
        return "reborn" if self.taken else "decline"


Action = Activate | Move | Strike | Extract | End
