"""What characters have done: read from the journals of the stored games, and from what was entered between games."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct, json
from msgspec.structs import replace

from companion.engine.events import GUEST, Deed
from companion.engine.words import fold

from .damage import decoding
from .database import Database
from .games import TITLE, as_text

_RENAMED = "renamed"
_DURING, _AFTER = range(2)
_NO_END = 2**63 - 1

Deeds = dict[str, list[Deed]]
"""By a character's key, oldest first."""

# Exactly the inputs that have not been undone: from each game's head back, in unbroken runs from one jump to the next.
_JUMP = """(SELECT max(seq) FROM entries INDEXED BY entries_after_a_jump
    WHERE game = runs.game AND seq <= runs.last AND parent != seq - 1)"""
_IN_EFFECT = f"""
    WITH RECURSIVE runs (game, last) AS (
        SELECT id, (SELECT head FROM entries WHERE game = id ORDER BY seq DESC LIMIT 1) FROM games
        WHERE id > ? AND id <= ? AND CASE WHEN {TITLE} = ? THEN json_extract(setup, '$.rules.' || ?) = 'on' END
        UNION ALL
        SELECT game, parent FROM runs JOIN entries USING (game) WHERE seq = {_JUMP} AND seq > 0 AND parent < seq
    )
    SELECT game, seq, events FROM runs CROSS JOIN entries INDEXED BY entries_with_deeds USING (game)
    WHERE seq BETWEEN {_JUMP} AND last AND instr(events, '"deeds":')
"""
_ENTERED = "SELECT after_game, id, deed FROM roster WHERE game = ? AND after_game >= ? AND after_game < ?"
_GAMES = "SELECT count(*), sum(recency), max(recency), id FROM games INDEXED BY games_by_recency WHERE +id <= ?"
"""`id` is of the row with the highest recency. Only the index is read."""


class _Doings(Struct):
    deeds: tuple[Deed, ...] = ()


_doings = json.Decoder(list[_Doings])


class Rosters:
    def __init__(self, database: Database) -> None:
        self._database = database

    def deeds(
        self,
        game: str,
        switch: str,
        *,
        so_far: Mapping[str, list[Deed]] | None = None,
        after: int = 0,
        through: int | None = None,
    ) -> Deeds:
        """In the order that the games began. Only games with the house rule on count.

        `after` and `through` are games' numbers, for adding a stretch of the campaign to the deeds `so_far`.
        """
        span = after, _NO_END if through is None else through
        with decoding(f"the {game} roster"), self._database.transaction():
            played = self._database.rows(_IN_EFFECT, *span, game, switch)
            entered = self._database.rows(_ENTERED, game, *span)
            timeline = [((number, _AFTER, row), json.decode(deed, type=Deed)) for number, row, deed in entered]
        for number, seq, events in played:
            with decoding(f"game {number}, which the roster needs,"):
                done = [deed for event in _doings.decode(events) for deed in event.deeds]
            timeline += [((number, _DURING, seq), replace(deed, game=number)) for deed in done]
        guests = {(deed.game, deed.character) for _, deed in timeline if deed.what == GUEST}
        by_key: Deeds = defaultdict(list, {key: list(each) for key, each in (so_far or {}).items()})
        for _, deed in sorted(timeline, key=lambda each: each[0]):
            if deed.what == _RENAMED:
                moved = by_key.pop(fold(deed.character), [])
                by_key[fold(deed.detail)] = moved or by_key[fold(deed.detail)]
            elif (deed.game, deed.character) not in guests:
                by_key[fold(deed.character)].append(deed)
        return dict(by_key)

    def newest_game(self) -> int:
        newest: int = self._database.rows("SELECT coalesce(max(id), 0) FROM games")[0][0]
        return newest

    def fingerprint(self, game: str, through: int) -> list[object]:
        """It changes whenever the deeds up to that game may have, and reads no journal.

        A deletion lowers the count of games. An input raises its game's recency, unless that is the highest already.
        """
        rows = self._database.rows
        *games, played_last = rows(_GAMES, through)[0]
        inputs = rows("SELECT max(seq) FROM entries WHERE game = ?", played_last)[0]
        entered = rows("SELECT count(*) FROM roster WHERE game = ? AND after_game < ?", game, through)[0]
        return [*games, *inputs, *entered]

    def add(self, game: str, deed: Deed) -> None:
        self._database.run(
            "INSERT INTO roster (game, after_game, deed) "
            "VALUES (?, (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'), ?)",
            *(game, as_text(deed)),
        )

    def rename(self, game: str, old: str, new: str) -> None:
        """Games that have begun go on using the old name, and a later one may use it for another card."""
        self.add(game, Deed(old, _RENAMED, detail=new))
