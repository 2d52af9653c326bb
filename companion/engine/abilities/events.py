"""What card texts tell the log."""

from ..events import Event


class CardActed(Event, frozen=True):
    tone = "notable"
    card: str
    ability: str

    def text(self) -> str:
        return f"{self.card}: {self.ability}"


class Granted(Event, frozen=True):
    source: str
    words: str

    def text(self) -> str:
        return f"{self.words[:1].upper()}{self.words[1:]}, from {self.source}"


class EffectNoted(Event, frozen=True):
    tone = "detail"
    card: str
    words: str

    def text(self) -> str:
        return f"{self.card}: {self.words}"


class AppliedByHand(Event, frozen=True):
    tone = "notable"
    seat: int
    card: str
    deed: str

    def text(self) -> str:
        return f"{self.card}'s effect, as the players apply it: {self.deed}"


class Rewritten(Event, frozen=True):
    """Whoever keeps the players' library makes the same change there."""

    tone = "correction"
    card: str
    before: str
    after: str
    meaning: str

    def text(self) -> str:
        return f"From now on, for {self.card}: {self.meaning}"
