"""Legal play with no player: at random, or looking one move ahead."""

from collections.abc import Callable, Sequence
from typing import Any

from .chance import Chance
from .match import Match
from .prompts import Answer, CardPrompt, Prompt, RollPrompt
from .windows import AnswerWindow

STALL_AT = 100_000
OPTIONS_TRIED, INPUTS_AHEAD, TRIES = 6, 6, 3
_VICTORY = 10**6

Player = Callable[[Match[Any], Chance], Answer]


def at_random(match: Match[Any], chance: Chance) -> Answer:
    assert match.prompt
    answer: Answer = match.prompt.sample(chance)
    return answer


def looking_ahead(match: Match[Any], chance: Chance) -> Answer:
    """Tries a few answers on copies of the game, and takes the one that leaves it farthest in front."""
    prompt = match.prompt
    if prompt is None or not is_worth_a_look(prompt):
        return at_random(match, chance)
    options = {str(answer): answer for answer in (prompt.sample(chance) for _ in range(OPTIONS_TRIED))}
    return farthest_ahead(match, prompt.seat, list(options.values()), chance)


def is_worth_a_look(prompt: Prompt[Any]) -> bool:
    """Dice and the next card off a pile are not a player's to choose."""
    return prompt.opens_step and not isinstance(prompt, RollPrompt | CardPrompt)


def farthest_ahead(
    match: Match[Any],
    seat: int,
    options: Sequence[Answer],
    chance: Chance,
    breathe: Callable[[], None] = lambda: None,
) -> Answer:
    snapshot = match.snapshot()

    def lead_after(answer: Answer) -> int:
        trial = Match(match.game, match.play.setup, match.play.cards, snapshot)
        trial.answer(answer)
        for _ in range(INPUTS_AHEAD):
            breathe()
            if (asked := trial.prompt) is None:
                break
            # The other side's answer to a move is part of that move.
            if asked.opens_step and asked.seat != seat and not isinstance(asked, AnswerWindow):
                break
            trial.answer(at_random(trial, chance))
        return _lead(trial, seat)

    def worth(answer: Answer) -> int:
        return sum(lead_after(answer) for _ in range(TRIES))

    return max(options, key=worth) if len(options) > 1 else options[0]


def _lead(match: Match[Any], seat: int) -> int:
    if match.outcome:
        if not match.outcome.winners:
            return 0
        return _VICTORY if seat in match.outcome.winners else -_VICTORY
    if (portrait := match.game.portrait(match.short_view())) is None:
        return 0
    others = list(portrait.standings)
    return others.pop(seat - 1) * len(others) - sum(others)


def play_out(
    match: Match[Any],
    chance: Chance,
    limit: int = STALL_AT,
    players: Sequence[Player] = (),
    watch: Callable[[int, Answer], None] | None = None,
) -> int:
    """Answer until the game ends or stalls, and return the number of inputs. `watch` gets each seat and answer."""
    inputs = 0
    while (prompt := match.prompt) is not None and inputs < limit:
        answer = players[prompt.seat - 1](match, chance) if players else prompt.sample(chance)
        if watch:
            watch(prompt.seat_of(answer), answer)
        match.answer(answer)
        inputs += 1
    return inputs
