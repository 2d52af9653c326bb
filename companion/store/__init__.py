"""Games and the library, in one SQLite file."""

from contextlib import ExitStack, closing
from pathlib import Path

from .cards_and_decks import Cards, Decks
from .database import Database, home
from .games import Games
from .lock import alone
from .pictures import Pictures
from .print_jobs import PrintJobs
from .profiles import DeviceProfiles
from .rosters import Rosters
from .tags import Tags


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home()
        with ExitStack() as opening:
            # Any number may have it open, but no restore can then take the file from under them.
            opening.enter_context(alone(self.folder, shared=True))
            self.database = opening.enter_context(closing(Database(self.folder)))
            self.pictures = Pictures(self.database)
            self._open = opening.pop_all()
        self.games, self.tags = Games(self.database), Tags(self.database)
        self.cards, self.decks = Cards(self.database), Decks(self.database)
        self.profiles, self.rosters = DeviceProfiles(self.database), Rosters(self.database)
        self.print_jobs = PrintJobs(self.database)

    def close(self) -> None:
        self._open.close()
