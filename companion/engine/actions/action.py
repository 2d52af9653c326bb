"""The class that every declared action extends."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, ClassVar, Self

from ..play import Play
from ..prompts import Answer
from .declaration import declaration_of


class Action(Answer, frozen=True):
    """The first line of a subclass's docstring is its entry in `help`: an example, a colon and a meaning.

    `label`, `do`, `odds`, `caption`, `rank` and `actor` are static methods that name what they need, as checks do.
    """

    form: ClassVar[str] = ""
    """Such as `cast {seat} {card}`. Without it, the line is the example's first word and then each slot."""
    synonyms: ClassVar[tuple[str, ...]] = ()
    """Other first words, or whole other forms."""
    button: ClassVar[str] = ""
    """For an action that pointing alone does not mean, the words on its button."""
    button_after: ClassVar[int] = 0
    """How many slots are filled before that button is offered."""
    any_order: ClassVar[bool] = False
    """True if its slots may be pointed at in any order, as a card and its cell may."""
    moves_figure: ClassVar[bool] = False
    """True if the camera's seeing a figure go from the first slot to the second means it."""

    label: ClassVar[Callable[..., str] | None] = None
    """Its name on the undo button. Without this, its line is."""
    do: ClassVar[Callable[..., Any]]
    """Carries it out. It is `async` if it asks anything."""
    odds: ClassVar[Callable[..., Fraction | None] | None] = None
    """The exact chance of success, where dice decide."""
    caption: ClassVar[Callable[..., str] | None] = None
    """What is written on the spot that would complete it. Without this, its odds are."""
    rank: ClassVar[Callable[..., Any] | None] = None
    """Of its answers, the lowest is offered first, and random play takes the lower of two."""
    actor: ClassVar[Callable[..., int] | None] = None
    """The seat that gives it, where that may be another than the prompt's."""

    def settled(self, play: Play[Any]) -> Self:
        """The standard form of what was typed or pointed at, for an action that has several. Raises `Unreadable`."""
        return self

    def __str__(self) -> str:
        form = declaration_of(type(self)).form
        words = [part if isinstance(part, str) else part.write(getattr(self, part.name)) for part in form]
        return " ".join(filter(None, words))
