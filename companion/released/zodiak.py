ROOT = "companion.games.zodiak"

_RULES = "acting changes combat decks endgame field moving picks powers signs terrain turns window"
_TEXT = "effects texts vocabulary"
_SCREEN = "details edits faces gestures guide layout portrait sketch view"
_ACTIONS = ("rules.placing", "rules.moving", "rules.combat", "rules.activating", "rules.powers", "rules.acting")

MOVED: dict[str, tuple[str, ...]] = {
    **{name: (f"rules.{name}",) for name in _RULES.split()},
    **{name: (f"text.{name}",) for name in _TEXT.split()},
    **{name: (f"screen.{name}",) for name in _SCREEN.split()},
    "activating": ("rules.activating", "rules.attempts"),
    "answers": (*_ACTIONS, "rules.setting_up", "rules.endgame"),
    "company": ("text.in_play",),
    "edits": ("screen.edits", "screen.values"),
    "moments": ("screen.look_ahead",),
    "notation": ("rules.slots",),
    "occasions": ("rules.timing",),
    "openings": ("rules.hidden_cards",),
    "piles": ("screen.demo",),
    "placing": ("rules.placing", "rules.setting_up"),
    "screen.piles": ("screen.demo",),
    "profiles": ("facts",),
    "stock": ("rules.deck_lists",),
    "survey": ("rules.position",),
    "text.words.moments": ("text.words.triggers",),
}
RENAMED: dict[str, str] = {
    "company.Muster": "text.in_play.ArmySigns",
    "company.company_of": "text.in_play.texts_in_play",
    "moments.Plan": "screen.look_ahead.Use",
    "moments.plan": "screen.look_ahead.use_of",
    "occasions.Occasion": "rules.timing.Circumstances",
    "profiles.Profile": "facts.CardFacts",
    "profiles.profile_of": "facts.facts_of",
    "profiles.profiles": "facts.facts_by_name",
    "signs.hopeful": "rules.signs.enabled",
    "state.profile": "state.facts",
    "survey.Survey": "rules.position.Position",
}
