"""What the stored games add up to: a search through them, the players' records, and a sheet of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from companion.cards.exporting import as_text
from companion.cards.games import title_of
from companion.engine.words import fold
from companion.store.games import StoredGame

from .log import result_of


def search(
    games: Iterable[StoredGame], game: str = "", player: str = "", since: str = "", until: str = ""
) -> list[StoredGame]:
    """`player` is any part of a name. The dates are ISO, and both are included."""
    wanted = fold(player)
    return [
        each
        for each in games
        if game in ("", each.setup.game)
        and since <= each.started[:10] <= (until or "9")
        and (not wanted or any(wanted in fold(name) for name in each.setup.players))
    ]


class PlayerRecord(Struct, frozen=True):
    player: str
    game: str
    won: int
    drawn: int
    lost: int

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def __str__(self) -> str:
        return f"{self.player}, {title_of(self.game)}: {self.won} won, {self.drawn} drawn, {self.lost} lost"


def player_records(games: Iterable[StoredGame]) -> list[PlayerRecord]:
    """Of finished games. Names that differ only in case are one player."""
    names: dict[str, str] = {}
    results: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for each in games:
        for seat, name in enumerate(each.setup.players if each.winners is not None else (), 1):
            outcome = "drawn" if not each.winners else "won" if seat in each.winners else "lost"
            results[names.setdefault(fold(name), name), each.setup.game][outcome] += 1
    found = (PlayerRecord(*key, count["won"], count["drawn"], count["lost"]) for key, count in results.items())
    return sorted(found, key=lambda record: (fold(record.player), record.game))


def games_as_csv(games: Sequence[StoredGame]) -> bytes:
    """A row for each player of each game, which is the shape that a pivot table wants."""
    rows: list[Sequence[str | int]] = [("Game number", "Game", "Started", "Seat", "Player", "Won", "Result")]
    for each in games:
        for seat, name in enumerate(each.setup.players, 1):
            won = "" if each.winners is None else int(seat in each.winners)
            rows.append((each.id, title_of(each.setup.game), each.date, seat, name, won, result_of(each)))
    return as_text(rows, ",")
