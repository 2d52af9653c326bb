"""What has been measured of each device."""

from typing import TypeVar

from msgspec import MsgspecError, json

from .database import Database
from .games import as_text

P = TypeVar("P")


class DeviceProfiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, device: str, kind: type[P]) -> P:
        """With nothing stored, the kind's defaults. So too if it is damaged, which the next backup tells of."""
        rows = self._database.rows("SELECT CAST(profile AS BLOB) FROM profiles WHERE device = ?", device)
        try:
            return json.decode(rows[0][0] if rows else "{}", type=kind)
        except (MsgspecError, UnicodeDecodeError):
            return json.decode("{}", type=kind)

    def keep(self, device: str, profile: object) -> None:
        self._database.run("INSERT OR REPLACE INTO profiles VALUES (?, ?)", device, as_text(profile))
