"""What the camera's reports, and the two repairs, mean for a game."""

from msgspec.structs import replace

from companion.engine.errors import Problem
from drivers.observations import BoardSeen

from .drafts import Drafts
from .figures import Figures
from .formations import Formations
from .updates import Update

TABLE_IS_RIGHT, SCREEN_IS_RIGHT = "table is right", "screen is right"


def see(figures: Figures, drafts: Drafts, report: BoardSeen) -> list[Update]:
    updates, held = figures.see(report, drafts.now.held)
    if held != drafts.now.held:
        drafts.keep(replace(drafts.now, held=held))
    return updates


def repair(figures: Figures | Formations | None, drafts: Drafts, which: str) -> list[Update]:
    if figures is None or not figures.differences():
        raise Problem("The camera sees no difference between the table and the screen.")
    return figures.take_the_screen() if which == SCREEN_IS_RIGHT else figures.take_the_table(drafts.now.held)
