ROOT = "companion.games.zodiak"
MOVED: dict[str, tuple[str, ...]] = {}
RENAMED: dict[str, str] = {}
