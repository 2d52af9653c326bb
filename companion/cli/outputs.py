"""How a game in the terminal is written out: for people, or as JSON lines for programs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from companion.engine.prompts import CardPrompt, RollPrompt
from companion.engine.words import first_few, percent
from companion.table.computer.asking import question_in_words
from companion.table.conversation import state_of
from companion.table.table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT, Table, Update

from .options import tell, write_json

_MAX_LISTED = 60
_STYLES = {"heading": "bold cyan", "detail": "dim", "notable": "bold", "correction": "yellow", "result": "bold green"}


def _progress(table: Table, update: Update) -> str:
    """What to say of a scan or a throw that is only part of an answer."""
    prompt, draft = table.prompt, table.draft
    if not update.notice and isinstance(prompt, RollPrompt) and draft.faces:
        return f"Dice so far: {prompt.pool.die.show(draft.faces)}"
    return update.notice or table.guide().hint


class JsonOutput:
    def __init__(self, table: Table) -> None:
        self.table = table

    def begin(self) -> None:
        self.answer(self.table.opening())

    def answer(self, update: Update) -> None:
        if update.notice:
            tell(update.notice)
        self._write([*(event.text for event in update.events), *update.put_back], update)

    def explain(self, lines: Sequence[str]) -> None:
        self._write(lines, Update())

    def aside(self, update: Update) -> None:
        tell(_progress(self.table, update))

    def _write(self, events: Sequence[str], update: Update) -> None:
        write_json(state_of(self.table, events, update.refusal))


class TextOutput:
    def __init__(self, table: Table) -> None:
        from rich.console import Console

        self.table = table
        self._console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)

    def begin(self) -> None:
        self._console.print(f"{self.table.game.title}, game {self.table.id}. Type help for the commands.", style="bold")
        self.answer(self.table.opening())

    def answer(self, update: Update) -> None:
        say, table, refusal = self._console.print, self.table, update.refusal
        for event in update.events:
            say(event.text, style=_STYLES.get(event.tone))
        for line in filter(None, (*update.put_back, update.notice)):
            say(line, style="yellow")
        if refusal:
            rule = f"Refused, {refusal.rule}: " if refusal.rule else ""
            say(rule + refusal.message + (" Type allow to play it anyway." if refusal.waivable else ""), style="red")
        elif table.computer.duty().is_its_own:
            return
        elif not isinstance(table.prompt, RollPrompt):
            say("\n" + "\n".join(table.game.sketch(table.session.match.short_view())))
        if differences := table.differences():
            repairs = f"Or type “{TABLE_IS_RIGHT}” or “{SCREEN_IS_RIGHT}”."
            say(" ".join([*(each.fix for each in differences), repairs]), style="yellow")
        for line in self._question(brief=bool(refusal and not refusal.rule)):
            say(line)

    def explain(self, lines: Sequence[str]) -> None:
        self._console.print("\n".join(lines))

    def aside(self, update: Update) -> None:
        self._console.print(_progress(self.table, update), style="yellow")

    def _question(self, brief: bool) -> Iterator[str]:
        table, prompt = self.table, self.table.prompt
        if question := table.question():
            likely = f" It may be {first_few(question.likely, 6)}." if question.likely else ""
            yield f"{question.text}{likely} Type tag and its name, or tag alone to pass."
        elif prompt is None:
            yield f"The game is over. For its log: tableside log {table.id}"
        elif asked := question_in_words(table.computer):
            yield from asked
        else:
            yield f"{table.session.setup.players[prompt.seat - 1]}: {prompt.text}"
            yield from () if brief else self._options()

    def _options(self) -> Iterator[str]:
        prompt = self.table.prompt
        assert prompt is not None
        if not prompt.lines():
            yield f"  {prompt.lacks()}"
        elif outline := prompt.outline():
            yield from (f"  {line}" for line in outline)
        elif isinstance(prompt, RollPrompt):
            example = prompt.pool.die.write((prompt.pool.die.values * prompt.pool.size)[: prompt.pool.size])
            yield f"  Throw, or type the faces (roll {example}), or roll for the built-in roller."
            if others := prompt.lines()[1:]:
                yield f"  Or first: {', '.join(others)}"
        elif isinstance(prompt, CardPrompt):
            names = prompt.cards()
            yield f"  Scan the card, type deal for one at random, or name it: {prompt.lines()[0]}"
            if len(names) <= 12 or self.table.seq == 0:
                yield f"  Cards: {first_few(names, _MAX_LISTED)}"
        else:
            odds, by_verb = prompt.odds(), defaultdict(list)
            for line in prompt.lines():
                by_verb[line.split()[0]].append(line + (f" ({percent(odds[line])})" if line in odds else ""))
            yield from (f"  {', '.join(lines)}" for lines in by_verb.values())
