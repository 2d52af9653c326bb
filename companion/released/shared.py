ROOT = "companion"
MOVED: dict[str, tuple[str, ...]] = {
    "cards.furniture": ("cards.layout_rows",),
    "cli.voices": ("cli.outputs",),
    "store.shelves": ("store.cards_and_decks",),
    "table.stands": ("table.bases",),
    "engine.passages": ("engine.sentence_groups",),
}
RENAMED: dict[str, str] = {
    "cards.importing.Plan": "cards.importing.ImportPlan",
    "cli.voices.JsonVoice": "cli.outputs.JsonOutput",
    "cli.voices.TextVoice": "cli.outputs.TextOutput",
    "engine.prompts.by_leaning": "engine.prompts.by_weight",
    "store.profiles.Profiles": "store.profiles.DeviceProfiles",
    "table.stands.Stands": "table.bases.Bases",
    "ui.widgets.Keyboard": "ui.keyboard.Keyboard",
}
