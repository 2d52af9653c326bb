"""The table while a printed text is being carried out."""

from collections.abc import Sequence

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.table import Deed
from companion.engine.language.meaning import PIECE
from companion.engine.language.plain import Plain

from .. import events
from ..rules import changes
from ..rules.ending import is_decided
from ..rules.position import Position
from ..state import Play, Unit
from .table import Table, hexes


class LiveTable(Table):
    """It outlasts its questions, during which players may edit anything, so it looks at the board afresh each time."""

    def __init__(self, play: Play) -> None:
        super().__init__(Position(play))

    @property
    def position(self) -> Position:
        return Position(self.play)

    def texts(self) -> Sequence[Text]:
        return Table(self.position).texts()

    def texts_giving(self, thing: Thing, stat: str) -> Sequence[Text]:
        return Table(self.position).texts_giving(thing, stat)

    def is_decided(self) -> bool:
        return is_decided(self.position)

    async def settle_next(self) -> None:
        """One ability or passage, and then the clearing away of what it has finished."""
        due = self.records.due.pop(0)
        happening, this = due.happening, due.text.this
        is_arriving = happening is not None and happening.event == "enter" and happening.target == this
        self._in_progress = due.text if this is None or is_arriving else None
        abilities = () if due.by_hand else self.reading(due.text).abilities[due.number : due.number + 1]
        for ability in abilities if due.part == "steps" else ():
            if not Scope(self, due.text, due.happening or self.fight()).holds(ability.conditions):
                condition = Plain(self.language.lexicon).conditions(ability.conditions)
                self.play.tell(events.Fizzled(due.text.card, f"it applies only {condition}"))
                return
        await self._carry_out(due, None)
        # A Spil that brings itself back, and drops again at once, must not do so for ever.
        self.play.causes = (*due.causes, *(self.key_for(due.text, ability) for ability in abilities))
        changes.clear_away(position := self.position, position.fallen())
        self.play.causes, self.state.brought, self.state.breaking = (), [], []
        self.expire("effect")

    def _note(self, deed: Deed, words: str) -> None:
        self.play.tell(EffectNoted(deed.name, words))

    def _cause(self, deed: Deed) -> Happening:
        return Happening("", deed.text.this or self.player(deed.text.seat), tags=self.tags_of(deed.text))

    def _spil(self, thing: Thing | None) -> Unit | None:
        return card if thing and thing.sort == PIECE and isinstance(card := self.card_of(thing), Unit) else None

    async def _hex(self, deed: Deed, question: str, cells: Sequence[str], *, may_skip: bool = False) -> str:
        chosen = await self.choose(deed.text.seat, question, hexes(cells), may_skip=may_skip)
        return chosen.spot if chosen and not self.position.why_taken(chosen.spot) else ""

    def _ask(self, deed: Deed, words: str) -> None:
        self.play.tell(events.Triggered(deed.name, words))
