"""How the players like the app."""

from typing import Literal

from msgspec import Struct

MM_AN_INCH = 25.4


class Settings(Struct, frozen=True):
    rotation: Literal[0, 90, 180, 270] = 0
    has_sound: bool = True
    paper: Literal["ask", "a4", "letter"] = "ask"
    units: Literal["mm", "inches"] = "mm"
    dim_minutes: int = 10
    """0 is never."""
    has_seen_guide: bool = False
    has_chosen_rotation: bool = False
    """Until then, a panel that is taller than it is wide is turned on its side."""
    has_movement: bool = True
    """Whether figures slide and damage rises, or the table just changes."""

    def length(self, millimetres: float) -> str:
        return f"{millimetres:g} mm" if self.units == "mm" else f"{millimetres / MM_AN_INCH:.3g} in"
