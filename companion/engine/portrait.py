"""The table in terms that a log can draw, with no knowledge of the game."""

from msgspec import Struct


class Tile(Struct, frozen=True):
    name: str
    note: str
    """A few characters, such as its health."""
    seat: int
    cell: str = ""
    """On the game's board, if it has one. Other tiles are laid out in rows, by seat."""


class Portrait(Struct, frozen=True):
    tiles: tuple[Tile, ...]
    measure: str
    """What `standings` counts."""
    standings: tuple[int, ...]
    """How well each seat is doing. More is better."""
