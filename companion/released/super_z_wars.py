ROOT = "companion.games.super_z_wars"
_ACTIONS = ("rules.ledger", "rules.bag", "rules.fight", "rules.modify", "rules.resolve", "rules.victory", "rules.turns")
MOVED: dict[str, tuple[str, ...]] = {
    "acting": ("rules.bag", "rules.resolve"),
    "answers": (*_ACTIONS, "rules.slots"),
    "cards": ("text.reading", "screen.faces"),
    "details": ("screen.details",),
    "edits": ("screen.edits",),
    "fights": ("rules.fight",),
    "gestures": ("screen.gestures",),
    "guide": ("screen.guide",),
    "ledger": ("rules.ledger", "rules.resolve"),
    "modifying": ("rules.modify",),
    "notation": ("rules.slots",),
    "odds": ("rules.odds",),
    "portrait": ("screen.portrait",),
    "sketch": ("screen.sketch",),
    "state": ("rules.bag", "rules.victory"),
    "targets": ("rules.targets",),
    "text.phrases.moments": ("text.phrases.triggers",),
    "totals": ("rules.totals", "text.effects"),
    "turns": ("rules.turns", "rules.victory"),
    "view": ("screen.view",),
    "vocabulary": ("text.vocabulary",),
}
RENAMED: dict[str, str] = {"acting.ActionPrompt": "rules.turns.TurnPrompt"}
