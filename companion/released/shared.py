ROOT = "companion"
MOVED: dict[str, tuple[str, ...]] = {}
RENAMED: dict[str, str] = {"engine.prompts.by_leaning": "engine.prompts.by_weight"}
