ROOT = "companion.games.super_z_wars"
MOVED: dict[str, tuple[str, ...]] = {}
RENAMED: dict[str, str] = {}
