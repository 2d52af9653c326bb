"""What a program that plays is told: the table as one object, and the answer to `help`."""

from collections.abc import Iterator, Sequence
from typing import Any

from companion.engine.abilities.by_hand import ACTIONS as BY_HAND
from companion.engine.actions.reading import examples
from companion.engine.errors import Refusal, Unreadable
from companion.engine.notation import keyword, spell
from companion.engine.session import COMMANDS
from companion.engine.words import shorten, with_its_stop

from .computer.asking import news_of, prompt_with
from .table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT, Table


def state_of(table: Table, events: Sequence[str], refusal: Refusal | None = None) -> dict[str, Any]:
    return {
        "events": events,
        "refusal": refusal,
        "prompt": _prompt(table),
        "view": table.view(),
        "outcome": table.outcome,
        **news_of(table.computer),
    } | ({"differences": differences} if (differences := table.differences()) else {})


def _prompt(table: Table) -> dict[str, Any] | None:
    prompt = table.prompt
    if prompt is None:
        return None
    if question := table.question():
        names = dict.fromkeys([*question.likely, *(card.name for card in table.cards)])
        options = [f"tag {spell(name)}" for name in names]
        return {
            "seat": prompt.seat,
            "text": question.text,
            "options": options,
            "key": "tag",
            "odds": {},
            "seats": [{"seat": prompt.seat, "options": options}],
        }
    odds = {line: (chance.numerator, chance.denominator) for line, chance in prompt.odds().items()}
    seats = [{"seat": seat, "options": lines} for seat, lines in prompt.lines_by_seat().items()]
    text = prompt.text if seats else f"{with_its_stop(prompt.text)} {prompt.lacks()}"
    asked = {
        "seat": prompt.seat,
        "text": text,
        "options": prompt.lines(),
        "key": prompt.key,
        "odds": odds,
        "seats": seats,
    }
    return prompt_with(table.computer, asked)


def explanation(table: Table, words: Sequence[str]) -> list[str] | None:
    """What `help` or `why` asks for, or None for any other line. Raises `Unreadable` for a rule that there is not."""
    rulebook = table.game.rulebook
    match keyword(words[0]), words[1:]:
        case "help" | "?", []:
            return [f"{example:<26}{meaning}" for example, meaning in _commands(table)]
        case "help" | "why", [rule] if rule.upper() in rulebook:
            return [f"{rule.upper()}: {rulebook[rule.upper()]}"]
        case "help" | "why", asked:
            first, *_, last = rulebook
            raise Unreadable(f"There is no rule “{shorten(' '.join(asked))}”. They run from {first} to {last}.")
    return None


def _commands(table: Table) -> Iterator[tuple[str, str]]:
    yield from (*table.game.notation, *COMMANDS)
    yield "hint", "what the computer would play in your place; the log says so"
    if any(each.real_deck for each in table.computer.seats.values()):
        yield "drew NAME", "name the real card that the computer has drawn"
    if table.game.schema.language:
        yield from examples(BY_HAND)
    if table.game.layout or table.game.formation:
        yield TABLE_IS_RIGHT, "make the game agree with what the camera sees"
        yield SCREEN_IS_RIGHT, "keep the game as it is, whatever the camera sees"
