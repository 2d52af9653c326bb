ROOT = "companion.games.zizerax"
MOVED: dict[str, tuple[str, ...]] = {
    "acting": ("rules.steps", "rules.acting"),
    "answers": ("rules.placing", "rules.acting", "rules.attacks", "rules.turns", "rules.deadlock", "text.choosing"),
    "cards": ("screen.faces",),
    "choosing": ("text.choosing",),
    "deadlock": ("rules.deadlock",),
    "details": ("screen.details",),
    "edits": ("screen.edits",),
    "gestures": ("screen.gestures", "rules.slots"),
    "guide": ("screen.guide",),
    "meanings": ("text.meanings",),
    "notation": (),
    "odds": ("rules.odds",),
    "placing": ("rules.placing",),
    "portrait": ("screen.portrait",),
    "reach": ("rules.reach",),
    "resolution": ("rules.resolution",),
    "sketch": ("screen.sketch",),
    "sums": ("rules.sums", "text.modifiers"),
    "text.wording.moments": ("text.wording.triggers",),
    "turns": ("rules.turns", "rules.steps", "rules.rounds"),
    "view": ("screen.view",),
    "vocabulary": ("text.vocabulary",),
}
RENAMED: dict[str, str] = {
    # The module itself, so that a name which is patched in it reaches the rules.
    "resolution": "rules.resolution",
    "sums.Standing": "text.modifiers.Modifiers",
}
