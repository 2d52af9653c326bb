"""Games and the library, in one SQLite file."""

from pathlib import Path

from .database import Database, home
from .games import Games
from .print_jobs import PrintJobs
from .profiles import Profiles
from .rosters import Rosters
from .shelves import Cards, Decks
from .tags import Tags


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home()
        self.database = Database(self.folder)
        self.games, self.tags = Games(self.database), Tags(self.database)
        self.cards, self.decks = Cards(self.database), Decks(self.database)
        self.profiles, self.rosters = Profiles(self.database), Rosters(self.database)
        self.print_jobs = PrintJobs(self.database)

    def close(self) -> None:
        self.database.close()
