ROOT = "companion.games.zarm"
_RULES = ("campaign", "deaths", "experience", "growth", "maps", "moving", "odds", "order", "placing", "reach", "rolls")
_SCREEN = ("details", "edits", "gestures", "guide", "layout", "portrait", "sketch", "view")
MOVED: dict[str, tuple[str, ...]] = {
    **{name: (f"rules.{name}",) for name in (*_RULES, "acting", "aiming", "routes", "turns")},
    **{name: (f"text.{name}",) for name in ("kits", "powers", "vocabulary")},
    **{name: (f"screen.{name}",) for name in _SCREEN},
    "answers": ("rules.teams", "rules.placing", "rules.experience", "rules.turns", "rules.moving", "rules.deaths"),
    "cards": ("screen.faces",),
    "fights": ("rules.attacks",),
    "mustering": ("rules.teams",),
    "notation": (),
    "piles": ("screen.demo",),
    "screen.piles": ("screen.demo",),
}
RENAMED: dict[str, str] = {
    "aiming.out_of_reach": "rules.aiming.against_attack",
    "maps.PLANS": "rules.maps.MAP_FORMAT",
    "powers.Moment": "text.powers.Situation",
}
