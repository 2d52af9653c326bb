"""What is left for the players at a table with the computer, as a screen and as JSON ask it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from companion.engine.computer.choices import is_optional
from companion.engine.journal import Entry, lineage
from companion.engine.notation import spell
from companion.engine.pointing import Guide, Held, Shortcut
from companion.engine.prompts import Answer, PassingPrompt, Prompt, Roll, RollPrompt
from companion.engine.windows import AnswerWindow, Pass
from companion.engine.words import first_few

from .duties import Duty
from .player import ComputerPlayer

DONE = Shortcut("Done", "done")
_QUESTIONS = {"done": "Carry out its move", "name": "Show the card that it drew"}
_THINKING = "Thinking"
_MOST_LISTED = 12


def lets_through(computer: ComputerPlayer, prompt: Prompt[Any], answer: Answer, duty: Duty) -> bool:
    """Whether a player may give an answer that the rules allow."""
    is_theirs = not computer.seats.keys() >= set(prompt.seats_for(answer))
    if isinstance(prompt, PassingPrompt):
        return is_theirs or prompt.is_own(answer)
    if is_optional(prompt):
        return duty.task not in ("think", "name") and (is_theirs or isinstance(answer, Pass | Roll))
    return is_theirs or duty.task == "stand in"


def may_have_drawn(computer: ComputerPlayer, seat: int) -> list[str]:
    """By its deck list alone, and not by what it has drawn before, so that the list gives nothing away."""
    play = computer.session.match.play
    deck = play.setup.decks.get(seat)
    cards = filter(None, map(play.cards.get, deck.counts)) if deck else play.cards
    return [card.name for card in cards if computer.tactics.dealer.is_drawn(play, card.name)]


def to_undo(computer: ComputerPlayer) -> list[Entry]:
    """The computer's latest moves and the player's line before them, or nothing if there is no such line."""
    entries = []
    for entry in lineage(computer.session.journal, computer.session.last.head):
        entries.append(entry)
        if not computer.memory.was_its_move(entry.seq):
            break
    return entries if entries[-1].seq else []


def undo_label(computer: ComputerPlayer) -> str | None:
    if not computer.seats:
        return computer.session.undo_label
    return entries[-1].label if (entries := to_undo(computer)) else None


def guide_with(computer: ComputerPlayer, guide: Guide, held: Held) -> Guide:
    prompt, duty, says = computer.session.match.prompt, computer.duty(), " ".join(computer.waiting.says)
    if prompt is None:
        return guide
    if duty.task == "name":
        question, cards = (duty.seat, _QUESTIONS["name"]), tuple(may_have_drawn(computer, duty.seat))
        return Guide("Scan it face down to keep it secret, or pick it", cards=cards, question=question)
    if duty.holds_up_play:
        question = duty.seat, _QUESTIONS.get(duty.task, _THINKING)
        return Guide(says, shortcuts=(DONE,) if duty.task == "done" else (), question=question)
    if held:
        return guide
    if hint := computer.hint:
        return replace(guide, hint=hint.says, shortcuts=(Shortcut("Play the hint", hint.line), *guide.shortcuts))
    if isinstance(prompt, AnswerWindow) and computer.seats:
        return _in_a_window(computer, prompt, replace(guide, hint=says or guide.hint))
    is_busy = isinstance(prompt, RollPrompt | PassingPrompt)
    return replace(guide, hint=says) if says and not is_busy else guide


def _in_a_window(computer: ComputerPlayer, window: AnswerWindow[Any], guide: Guide) -> Guide:
    """The players are offered their own replies, and nothing of the computer's."""
    asked = guide.question[0] if guide.question else window.seat
    person = next((seat for seat in (*window.repliers(), *computer.people) if seat in computer.people), asked)
    own = [each for each in guide.shortcuts if (each.seat or asked) in computer.people and each.line != "pass"]
    later = window.beyond.prompt
    if later and later.seat in computer.people:
        return replace(guide, shortcuts=(*own, *_passing(guide.shortcuts, person)), question=(person, window.text))
    shortcuts = (*(replace(each, seat=each.seat or asked) for each in own), Shortcut(DONE.label, "pass", seat=person))
    return replace(guide, shortcuts=shortcuts, question=(person, window.text))


def _passing(shortcuts: Sequence[Shortcut], person: int) -> list[Shortcut]:
    return [replace(each, seat=person) for each in shortcuts if each.line == "pass"]


def prompt_with(computer: ComputerPlayer, asked: dict[str, Any]) -> dict[str, Any]:
    """The prompt's JSON, with `seat` the one that the game is waiting for, and only the options that it may give."""
    prompt, duty = computer.session.match.prompt, computer.duty()
    if prompt is None or not computer.seats:
        return asked
    if duty.is_its_own:
        return asked | {"seat": duty.seat, "seats": [{"seat": duty.seat, "options": []}]}
    if duty.holds_up_play:
        lines = [f"drew {spell(name)}" for name in may_have_drawn(computer, duty.seat)]
        name = computer.session.setup.players[duty.seat - 1]
        key, options = ("drew", lines) if duty.task == "name" else ("carry-out", [DONE.line])
        asked = asked | {"key": key, "text": f"{name}: {_QUESTIONS[duty.task]}", "odds": {}}
        by_seat = dict.fromkeys(computer.people or [duty.seat], options)
    else:
        by_seat = _lines_by_person(computer, prompt, duty)
        open_lines = {line for lines in by_seat.values() for line in lines}
        options = [line for line in asked["options"] if line in open_lines]
    seat = asked["seat"] if asked["seat"] in by_seat else next(iter(by_seat), asked["seat"])
    seats = [{"seat": each, "options": lines} for each, lines in sorted(by_seat.items())]
    return asked | {"seat": seat, "options": options, "seats": seats}


def _lines_by_person(computer: ComputerPlayer, prompt: Prompt[Any], duty: Duty) -> dict[int, list[str]]:
    """What is answered for the computer, any player may answer."""
    anyone = computer.people or [prompt.seat]
    by_seat: dict[int, list[str]] = {}
    if isinstance(prompt, RollPrompt):
        by_seat = {seat: ["roll"] for seat in ([prompt.seat] if prompt.seat in anyone else anyone)}
    for answer in prompt.ranked():
        if lets_through(computer, prompt, answer, duty):
            for seat in [seat for seat in prompt.seats_for(answer) if seat in anyone] or anyone:
                by_seat.setdefault(seat, []).append(str(answer))
    return by_seat


def question_in_words(computer: ComputerPlayer) -> list[str]:
    """For a terminal, where the prompt's own words would offer the players the computer's moves. Else nothing."""
    prompt, duty, players = computer.session.match.prompt, computer.duty(), computer.session.setup.players
    if duty.task in _QUESTIONS:
        how = "Move its figure, or type done." if duty.task == "done" else "Scan it face down, or type drew NAME."
        return [f"{players[duty.seat - 1]}: {_QUESTIONS[duty.task]}", f"  {how}"]
    later = prompt.beyond.prompt if isinstance(prompt, AnswerWindow) else None
    if not (prompt and later and later.seat in computer.seats):
        return []
    return [
        text
        for seat, lines in _lines_by_person(computer, prompt, duty).items()
        for text in (f"{players[seat - 1]}: {prompt.text}", f"  {first_few(lines, _MOST_LISTED)}")
    ]


def news_of(computer: ComputerPlayer) -> dict[str, Any]:
    """For the JSON object. It names no card that the table has not seen."""
    news: dict[str, Any] = {"hint": computer.hint} if computer.hint else {}
    if computer.seats:
        is_thinking = computer.duty().is_its_own
        news["computer"] = {"seats": list(computer.seats), "thinking": is_thinking, "says": computer.waiting.says}
    return news
