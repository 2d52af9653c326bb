"""Answering by pointing: scans and touches that add up to a line."""

from msgspec import Struct

Held = tuple[str, ...]
"""What has been pointed at so far, in the game's own words."""


class Scan(Struct, frozen=True):
    """A card that was scanned, or picked from a list, in which case its copy is unknown."""

    card: str
    copy: int | None = None


class Touch(Struct, frozen=True):
    spot: str


Pointer = Scan | Touch


class Gesture(Struct, frozen=True):
    """What a pointer comes to: lines to play, something to hold until the next pointer, or a remark."""

    lines: tuple[str, ...] = ()
    held: Held = ()
    remark: str = ""


class Shortcut(Struct, frozen=True):
    """A button. It plays its line, or else counts as a touch on its spot."""

    label: str
    line: str = ""
    spot: str = ""
    quiet: bool = False
    """A button for a spot stands out, unless it is quiet."""
    takes_card: bool = False
    """In a thing's details: a card is picked first, and its name ends the line."""
    ends_game: bool = False
    """It is held, and not touched."""
    seat: int = 0
    """Whose it is, if that may be another than the seat that is asked."""


BACK = "back"
CANCEL, END_TURN = Shortcut("Cancel", spot=BACK, quiet=True), Shortcut("End turn", "end")
SIDES = {"side p1": 1, "side p2": 2}
"""The spots of two players' panels, with their seats."""


class Guide(Struct, frozen=True):
    """What a screen offers at this moment."""

    hint: str = ""
    marks: dict[str, str] = {}
    """The spots that may be touched next, each with its caption, such as the odds."""
    shortcuts: tuple[Shortcut, ...] = ()
    focus: str = ""
    """The spot whose details are worth a button."""
    cards: tuple[str, ...] = ()
    """The names of cards to pick from, at a prompt that takes other answers too."""
    barred: frozenset[str] = frozenset()
    """Those of the cards that the rules would refuse now."""
    astray: dict[str, str] = {}
    """Cells where the real board differs from the game's, each with a word or two. The table fills it in."""
    question: tuple[int, str] | None = None
    """A seat and what it is asked, in place of the prompt's, while a gesture is half made."""
    notes: dict[str, str] = {}
    """For some of the marks, a second line to the caption."""
    owners: dict[str, tuple[int, ...]] = {}
    """For the spots of marks and buttons that are not simply the asked seat's, the seats that can use them."""
    is_card_text: bool = False
    """The hint is a card's text, which cannot be answered unless all of it is shown."""


class Dial(Struct, frozen=True):
    """A value that players can edit. `line` followed by the new value sets it."""

    label: str
    value: int | bool
    line: str
    least: int = 0
    most: int = 999


class Details(Struct, frozen=True):
    """One thing on the table, laid open for reading and editing."""

    title: str
    notes: tuple[str, ...] = ()
    dials: tuple[Dial, ...] = ()
    shortcuts: tuple[Shortcut, ...] = ()
