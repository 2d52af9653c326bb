"""The step at which players apply a text that Tableside does not understand. The game waits there until `done`."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from ..actions import Action, ActionPrompt, Gestures, Kind, Number, Pick, check, derives, finds, reading
from ..actions.drafts import Draft
from ..actions.slots import ANY_NUMBER_OF_WORDS
from ..errors import Refusal
from ..language.meaning import ByHand
from ..language.paragraphs import NO_REMINDER
from ..notation import keyword
from ..play import Play
from ..pointing import CANCEL, Gesture, Guide, Held, Pointer, Scan, Shortcut
from ..prompts import Answer, PassingPrompt
from ..words import count, fold, key_of, signed
from . import teaching
from .bonuses import Bonuses
from .events import AppliedByHand, Rewritten
from .performing import do
from .records import Due, Thing
from .table import Deed


class Spot(Kind):
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play[Any], words: Sequence[str]) -> str:
        return " ".join(words)

    def at(self, turn: Any, spot: str) -> str:
        return spot


class Change(Number):
    def write(self, value: int) -> str:
        return f"{value:+}"


SPOT, AMOUNT = Spot(), Number(range(1, 10_000), "The amount")


def _amounts(turn: "Tools") -> list[int]:
    """The numbers on the card come first."""
    printed = [int(each) for each in re.findall(r"(?<!\d)[1-9]\d{0,3}(?!\d)", turn.passage.text)]
    return list(dict.fromkeys([*printed, *turn.table.usual_amounts]))


def _spots(turn: "Tools") -> list[str]:
    return [thing.spot for thing in turn.table.by_hand_things() if thing.spot]


class OnThing(Action, frozen=True):
    spot: Annotated[str, Pick(SPOT, _spots)]

    @finds("")
    def thing(turn: "Tools", spot: str) -> Thing | str:
        things = turn.table.by_hand_things()
        found = [each for each in things if fold(each.spot) == fold(spot)]
        found = found or [each for each in things if fold(each.name) == fold(spot)]
        return found[0] if len(found) == 1 else f"“{spot}” is no one thing in play. Name the place where it stands."


class Damage(OnThing, frozen=True):
    """hand damage SPOT 3: deal damage for the card that is being applied by hand"""

    form, button = "hand damage {spot} {amount}", "Damage"
    amount: Annotated[int, Pick(AMOUNT, _amounts)]

    @staticmethod
    async def do(turn: "Tools", thing: Thing, amount: int) -> None:
        await turn.apply("damage", f"{amount} damage to {thing.name}", thing, amount)


class Heal(OnThing, frozen=True):
    """hand heal SPOT 3: heal"""

    form, button = "hand heal {spot} {amount}", "Heal"
    amount: Annotated[int, Pick(AMOUNT, _amounts)]

    @staticmethod
    async def do(turn: "Tools", thing: Thing, amount: int) -> None:
        await turn.apply("heal", f"heal {thing.name} by {amount}", thing, amount)


class Exhaust(OnThing, frozen=True):
    """hand exhaust SPOT: exhaust"""

    form, button = "hand exhaust {spot}", "Exhaust"

    @staticmethod
    async def do(turn: "Tools", thing: Thing) -> None:
        await turn.apply("exhaust", f"exhaust {thing.name}", thing)


class Defeat(OnThing, frozen=True):
    """hand defeat SPOT: take out of play"""

    form, button = "hand defeat {spot}", "Defeat"

    @staticmethod
    async def do(turn: "Tools", thing: Thing) -> None:
        await turn.apply("defeat", f"{thing.name} is defeated", thing)


class Move(OnThing, frozen=True):
    """hand move SPOT to SPOT: move"""

    form, button = "hand move {spot} {to}", "Move"
    to: Annotated[str, Pick(SPOT, lambda spaces: list(spaces), lead="to")]

    @derives
    def spaces(turn: "Tools", thing: Thing) -> dict[str, Thing]:
        return {space.spot: space for space in turn.table.by_hand_spaces(thing)}

    @finds("")
    def space(thing: Thing, spaces: dict[str, Thing], to: str) -> Thing | str:
        return spaces.get(key_of(to)) or f"{thing.name} cannot stand on {to}."

    @staticmethod
    async def do(turn: "Tools", thing: Thing, space: Thing) -> None:
        await turn.apply("place", f"{thing.name} to {space.spot}", thing, whom=space)


class Draw(Action, frozen=True):
    """hand draw 1: the card's owner draws"""

    form, button = "hand draw {amount}", "Draw"
    amount: Annotated[int, Pick(Number(range(1, 100), "The number of cards"), lambda: range(1, 4))]

    @staticmethod
    async def do(turn: "Tools", amount: int) -> None:
        await turn.apply("draw", f"draw {count(amount, 'card')}", turn.table.player(turn.seat), amount)


def _changes(turn: "Tools") -> list[int]:
    changes = [change for amount in _amounts(turn) for change in (-amount, amount)]
    # To stop all damage is as common as to change it a little.
    to_nothing = [-turn.result] if turn.result and turn.table.result_noun == "damage" else []
    return list(dict.fromkeys([*changes[:2], *to_nothing, *changes]))


class Sum(Action, frozen=True):
    """hand sum -2: change the result that is being held"""

    form, button = "hand sum {change}", "Sum"
    change: Annotated[int, Pick(Change(range(-9999, 10_000), "The change"), _changes)]

    @check("")
    def is_held(turn: "Tools") -> str | None:
        return "No result is being held." if turn.result is None else None

    @staticmethod
    def do(turn: "Tools", change: int) -> None:
        assert turn.result is not None
        turn.note("sum", f"{signed(change)} to the sum, from {turn.result}", None, change)
        turn.result += change


class Always(Action, frozen=True):
    """hand always: make what was just done the card's effect, and go on"""

    form, button = "hand always", "Do this every time"

    @check("")
    def can_be_an_effect(turn: "Tools") -> str | None:
        return None if turn.lesson() else "What was done here cannot be made an effect."

    @staticmethod
    def do(turn: "Tools") -> bool:
        words, meaning = turn.lesson() or ("", "")
        # The printed words stay on the card, in quotation marks as flavour is.
        printed = re.sub('["“”]', "’", turn.passage.text)
        return turn.rewrite(f"“{printed}”\n{words}", meaning)


class Quiet(Action, frozen=True):
    """hand quiet: stop this text's reminders, and go on"""

    form, button = "hand quiet", "Stop reminding"

    @staticmethod
    def do(turn: "Tools") -> bool:
        return turn.rewrite(f"{turn.passage.text} {NO_REMINDER}", "no reminder")


class Done(Action, frozen=True):
    """done: the text has been applied by hand; any next action says the same"""

    @staticmethod
    def do() -> bool:
        return True


_VERBS = {Damage: "damage", Heal: "heal", Exhaust: "exhaust", Move: "place", Draw: "draw", Defeat: "defeat"}
_ASKS = {
    "spot": "whom?",
    "seat": "whom?",
    "cell": "where?",
    "to": "where to?",
    "amount": "how much?",
    "change": "by how much?",
}
"""By the name of a tool's slot."""
ACTIONS = (Done, Damage, Heal, Sum, Exhaust, Move, Draw, Defeat, Always, Quiet)


class Tools(ActionPrompt):
    """What players can do for one passage, and what they have done."""

    def __init__(self, table: Bonuses[Any], due: Due, passage: ByHand, result: int | None) -> None:
        super().__init__(table.play, due.text.seat)
        self.table, self.due, self.passage, self.result = table, due, passage, result
        self.all_tools: tuple[type[Action], ...] = (*ACTIONS[:-2], *table.own_tools, *ACTIONS[-2:])
        self.takes = tuple(each for each in self.all_tools if each not in _VERBS or table.method_for(_VERBS[each]))  # type: ignore[misc]
        self.done: list[teaching.Done] = []

    def note(self, verb: str, words: str, thing: Thing | None, amount: int) -> None:
        self.play.tell(AppliedByHand(self.seat, self.due.text.card, words))
        self.done.append(teaching.Done(verb, thing, amount))

    async def apply(self, verb: str, words: str, thing: Thing, amount: int = 1, whom: Thing | None = None) -> None:
        self.note(verb, words, thing, amount)
        text = self.due.text
        await do(
            self.table, verb, Deed(text, self.passage.name or text.card, thing, amount, "", whom, self.due.happening)
        )

    def lesson(self) -> tuple[str, str] | None:
        return teaching.lesson(self.table, self.due, self.passage, self.done)

    def rewrite(self, words: str, meaning: str) -> bool:
        self.table.records.rewritten[self.passage.text] = words
        self.play.tell(Rewritten(self.due.text.card, self.passage.text, words, meaning))
        return True

    def spots_of(self, scan: Scan) -> list[str]:
        return [thing.spot for thing in self.table.by_hand_things() if thing.name == scan.card and thing.spot]


class ByHandPrompt(PassingPrompt):
    key = "by-hand"
    passing_answer = Done()

    def __init__(self, tools: Tools) -> None:
        self.tools, self.seat, self.rule = tools, tools.seat, tools.table.rule
        self.holds_result = tools.result is not None

    @property
    def text(self) -> str:
        tools = self.tools
        held = "" if tools.result is None else f" ({tools.table.result_noun} so far: {tools.result})"
        return f"Apply {tools.due.text.card} by hand: {tools.passage.text}{held}"

    def read(self, words: Sequence[str]) -> Answer | None:
        is_own = keyword(words[0]) in ("hand", "done")
        return reading.read(self.tools.all_tools, self.tools.play, words, {}, ()) if is_own else None

    def is_own(self, answer: Any) -> bool:
        return isinstance(answer, self.tools.all_tools)

    def own_objections(self, answer: Any) -> Iterator[Refusal]:
        if not isinstance(answer, self.tools.takes):
            yield Refusal(self.rule, "This game has no such thing to do.")
            return
        for refusal in self.tools.objections(answer):
            yield Refusal(self.rule, refusal.message)

    def describe_own(self, answer: Any) -> str:
        card = self.tools.due.text.card
        if isinstance(answer, Done):
            return f"Done with {card}"
        return f"{card}, by hand: {self._in_words(answer.button, getattr(answer, 'spot', ''))}"

    def _in_words(self, button: str, spot: str) -> str:
        names = [each.name for each in self.tools.table.by_hand_things() if spot and fold(each.spot) == fold(spot)]
        return " ".join([button, *names[:1]])

    def _question(self, draft: Draft) -> str:
        """What a tool that has been picked needs next."""
        slot = next((each.name for each in draft.open_slots if each.name not in draft.values), "")
        asks = "how many?" if draft.action is Draw else _ASKS.get(slot, "which?")
        return f"{self._in_words(draft.action.button, draft.values.get('spot', ''))}: {asks}"

    def outline(self) -> list[str]:
        usable = [action for action in self.tools.takes if self.tools.listed(action)]
        return [f"{example:<26}{meaning}" for example, meaning in reading.examples(tuple(usable))]

    def point(self, held: Held, pointer: Pointer) -> Gesture:
        return Gestures(self.tools).point(held, pointer)

    def guide(self, held: Held) -> Guide:
        gestures, card = Gestures(self.tools), self.tools.due.text.card
        under_way = gestures.drafts(held) if held else []
        guide = gestures.guide(held if under_way else ())
        buttons = [each for each in guide.shortcuts if each != CANCEL]
        # Done is last, as it is everywhere. A finger that goes there by habit must not stop a card's reminders.
        shortcuts = (CANCEL, *buttons) if under_way else (*buttons, Shortcut("Done", str(Done())))
        asked = self._question(under_way[0]) if under_way else f"{card}, by hand"
        held_result = "" if self.tools.result is None else f" · {self.tools.table.result_noun} {self.tools.result}"
        question = self.seat, asked + held_result
        focus = held[0] if held and not under_way else ""
        return Guide(self.tools.passage.text, guide.marks, shortcuts, focus, question=question, is_card_text=True)
