"""What a touch, a scan or a moved marker could be answering: an open window, or the question that follows it."""

from typing import Any

from companion.engine.actions import ActionPrompt
from companion.engine.actions.declaration import declaration_of
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.prompts import Prompt, RollPrompt, SelfContainedPrompt

from ..rules import deck_lists
from ..rules.casting import PlaySpell
from ..rules.main_phase import MainPrompt
from ..rules.position import Position
from ..rules.window import SlashWindow
from ..state import Play, other
from ..text.facts import CardFacts


class Pause(Prompt[Any]):
    """Stands for a printed text's step or question beyond a window, which no touch may pass unseen."""

    def __init__(self, seat: int, what: str) -> None:
        self.seat, self._what = seat, what

    @property
    def text(self) -> str:
        return f"Let it resolve, and then {self._what}"


def _pause(windows: list[SlashWindow], question: Prompt[Any] | None) -> Pause | None:
    if not windows or windows[0].position.table is None:
        return None
    for event in (event for window in windows for event in window.ahead.play.events):
        if isinstance(event, Reminded):
            return Pause(windows[0].seat, f"apply {event.card} by hand")
    is_a_texts = isinstance(question, SelfContainedPrompt | RollPrompt)
    return Pause(windows[0].seat, "see what it asks") if is_a_texts else None


class Outlook:
    def __init__(self, play: Play, prompt: Prompt[Any] | None) -> None:
        self.prompt, self.now = prompt, Position(play)
        self.windows = list(prompt.with_later()) if isinstance(prompt, SlashWindow) else []
        later, self.question = prompt.beyond if isinstance(prompt, SlashWindow) else (play, prompt)
        self.question = _pause(self.windows, self.question) or self.question
        self.later = Position(later)
        """The board once every window has closed. `question` is what is asked then."""
        self.blockable = next((window for window in self.windows if window.blockers), None)
        prompts = (*(window.replying for window in self.windows), self.question)
        self.open = [each for each in prompts if isinstance(each, ActionPrompt)]
        positions = [window.position for window in self.windows]
        if isinstance(self.question, MainPrompt):
            positions.append(self.later)
        self.chances = [(position, seat) for position in positions for seat in position.casters]
        """Each point at which a seat could play a Spell, soonest first."""

    def summoner(self, cell: str) -> int:
        """The owner of the hex, if they could play a card now."""
        owner = self.now.ground.owner(cell)
        return owner if any(seat == owner for _, seat in self.chances) else 0

    def hindrances(self, seat: int, card: CardFacts) -> list[Refusal]:
        """To playing it, at the point that has the fewest."""
        found = [_hindrances(position, seat, card) for position, caster in self.chances if caster == seat]
        return min(reversed(found), key=len, default=[Refusal("V16", "No Slash window is open.", waivable=True)])

    def likely_owner(self, card: CardFacts) -> int:
        """A scan does not say whose card it is. Deck lists settle it, or else who could play it first."""
        active = self.now.state.active
        listed = [seat for seat in (active, other(active)) if deck_lists.is_listed(self.now, seat, card)]
        if len(listed) == 1:
            return listed[0]
        able = (seat for position, seat in self.chances if not _hindrances(position, seat, card))
        return next(able, self.prompt.seat if self.prompt and card.is_fast else active)


def _hindrances(position: Position, seat: int, card: CardFacts) -> list[Refusal]:
    mark = 0 if seat == position.state.active else seat
    known = {"play": position.play, "turn": position, "card": card.name, "seat": mark}
    return list(declaration_of(PlaySpell).objections(known))
