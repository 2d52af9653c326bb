ROOT = "companion.games.varz"
_RULES = "abilities attacking blocking changes costs decks fighting lands paying shifting showing window"
_SCREEN = "details faces forecast gestures guide layout portrait sketch view"
MOVED: dict[str, tuple[str, ...]] = {
    **{name: (f"rules.{name}",) for name in _RULES.split()},
    **{name: (f"screen.{name}",) for name in _SCREEN.split()},
    **{name: (f"text.{name}",) for name in ("conditions", "effects", "needs", "vocabulary")},
    "acting": ("rules.main_phase",),
    "answers": (
        "rules.showing",
        "rules.setting_up",
        "rules.main_phase",
        "rules.paying",
        "rules.blocking",
        "rules.fighting",
        "text.choosing",
    ),
    "casting": ("rules.casting", "state"),
    "edits": ("screen.edits", "screen.values"),
    "moments": ("screen.looking_ahead",),
    "notation": (),
    "opening": ("rules.setting_up",),
    "picks": ("text.choosing",),
    "piles": ("screen.demo",),
    "profiles": ("text.facts",),
    "stock": ("rules.deck_lists",),
    "survey": ("rules.position",),
    "text.moments": ("text.triggers",),
    "texts": ("text.reading", "text.keywords"),
    "turns": ("rules.turns", "rules.ending"),
}
RENAMED: dict[str, str] = {
    "gestures.MENU": "screen.guide.MENU",
    "profiles.Profile": "text.facts.CardFacts",
    "profiles.profile_of": "text.facts.facts_of",
    "survey.Survey": "rules.position.Position",
}
