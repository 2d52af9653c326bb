ROOT = "companion.games.zarm"
MOVED: dict[str, tuple[str, ...]] = {}
RENAMED: dict[str, str] = {}
