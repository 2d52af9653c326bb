"""The prompts that a text asks on its way: which thing, which of several ways, and whether at all."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..errors import Refusal, Unreadable
from ..notation import keyword, spell
from ..pointing import Gesture, Guide, Held, Pointer, Scan, Shortcut
from ..prompts import Answer, SelfContainedPrompt
from ..words import first_few, fold, with_its_stop
from .records import Thing


class Choose(Answer, frozen=True):
    choice: str

    def __str__(self) -> str:
        return f"choose {spell(self.choice)}"


class Skip(Answer, frozen=True):
    weight = 0.3

    def __str__(self) -> str:
        return "skip"


class ChoicePrompt(SelfContainedPrompt[Choose | Skip]):
    key = "effect"
    takes = (Choose, Skip)
    things: Sequence[Thing] = ()
    """Those that it chooses among, if it does."""

    def __init__(
        self,
        seat: int,
        rule: str,
        question: str,
        buttons: Mapping[str, str],
        spots: Mapping[str, str] | None = None,
        *,
        may_skip: bool = False,
    ) -> None:
        """`buttons` have their labels, and `spots` the names of the cards on them, each by the word that chooses it."""
        self.seat, self.rule, self._question = seat, rule, question
        self.buttons, self.spots, self.may_skip = buttons, spots or {}, may_skip

    @classmethod
    def among(cls, seat: int, rule: str, question: str, things: Sequence[Thing], *, may_skip: bool) -> "ChoicePrompt":
        buttons = {thing.name: thing.name for thing in things if not thing.spot}
        spots = {thing.spot: thing.name for thing in things if thing.spot}
        prompt = cls(seat, rule, question, buttons, spots, may_skip=may_skip)
        prompt.things = things
        return prompt

    @property
    def text(self) -> str:
        return self._question

    def read(self, words: Sequence[str]) -> Answer | None:
        verb = keyword(words[0])
        if verb in ("skip", "no") and not words[1:]:
            return Skip()
        if verb == "yes" and not words[1:] and "yes" in self.buttons:
            return Choose("yes")
        if verb not in ("choose", "target"):
            return None
        if not words[1:]:
            raise Unreadable(f"That is written like this: {self.lines()[0]}")
        wanted = " ".join(words[1:])
        return Choose(next((each for each in (*self.spots, *self.buttons) if fold(each) == fold(wanted)), wanted))

    def candidates(self) -> list[Any]:
        return [*map(Choose, (*self.spots, *self.buttons)), Skip()]

    def objections(self, answer: Choose | Skip) -> Iterator[Refusal]:
        if isinstance(answer, Skip):
            if not self.may_skip:
                yield Refusal(self.rule, "The card leaves no choice of doing nothing.", waivable=True)
        elif answer.choice not in (*self.spots, *self.buttons):
            yield Refusal(self.rule, f"{self.text.removesuffix('?')}: {first_few([*self.spots, *self.buttons], 12)}.")

    def describe(self, answer: Choose | Skip) -> str:
        if isinstance(answer, Skip):
            return "Passing an effect up"
        if answer.choice == "yes" and "yes" in self.buttons:
            return f"{self._asked_and_effect()[0]} Yes"
        return f"The choice of {self.buttons.get(answer.choice) or self.spots[answer.choice] or answer.choice}"

    def _asked_and_effect(self) -> tuple[str, str]:
        """A question of yes or no may go on to say what a yes would do."""
        asked, mark, effect = self.text.partition("? ")
        return (asked + mark.strip(), effect) if "yes" in self.buttons else (self.text, "")

    def outline(self) -> list[str]:
        labels = {**self.spots, **self.buttons}
        named = [
            f"{Choose(word)} ({label})" if label not in ("", word) else str(Choose(word))
            for word, label in labels.items()
        ]
        return [", ".join([*named, *(["skip"] if self.may_skip else [])])]

    def point(self, held: Held, pointer: Pointer) -> Gesture:
        if not isinstance(pointer, Scan):
            if not self.spots and pointer.spot not in self.buttons:
                return Gesture(remark="Answer with one of the buttons.")
            return Gesture((str(Choose(pointer.spot)),))
        found = [word for word, name in {**self.spots, **self.buttons}.items() if name == pointer.card]
        if len(found) == 1:
            return Gesture((str(Choose(found[0])),))
        return Gesture(remark=f"Touch the {pointer.card} that you mean." if found else with_its_stop(self.text))

    def guide(self, held: Held) -> Guide:
        shortcuts = [Shortcut(label, str(Choose(word))) for word, label in self.buttons.items()]
        if self.may_skip:
            shortcuts.append(Shortcut("No" if "yes" in self.buttons else "Skip", str(Skip())))
        asked, effect = self._asked_and_effect()
        if effect:
            return Guide(effect, shortcuts=tuple(shortcuts), question=(self.seat, asked), is_card_text=True)
        return Guide("Touch one that is lit" if self.spots else "", dict.fromkeys(self.spots, ""), tuple(shortcuts))
