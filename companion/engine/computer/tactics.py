"""What a game adds to the search. Without any, the computer goes by who is ahead on the log's chart."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple

from ..chance import Chance
from ..game import Game
from ..play import Play, S
from ..prompts import Answer, Prompt
from ..windows import AnswerWindow
from .dealing import Dealer
from .hands import Hand


class Worth(NamedTuple):
    """Of a position to one seat, in any unit. It is about 0 in an even game, and within a few thousands."""

    now: float
    """If its turn ended here."""
    prospects: float = 0
    """What it may expect to gain in the rest of its turn."""


class Judge(Generic[S]):
    looks_further = False
    """Whether its best few moves are each followed by a second, for a game whose prospects say little."""
    left_to_players: frozenset[str] = frozenset()
    """The keys of the prompts that ask what lies on the real table, such as which mat."""

    def worth(self, play: Play[S], seat: int, hand: Hand) -> Worth:
        raise NotImplementedError

    def is_at_rest(self, play: Play[S], prompt: Prompt[Any]) -> bool:
        """Whether the last move is complete, so that the position can be judged."""
        return prompt.key == "action"

    def shortlist(self, prompt: Prompt[Any], options: list[Any], hand: Hand, chance: Chance) -> list[Any]:
        """The options that are worth trying, the likeliest first."""
        return options

    def expected_replies(self, window: AnswerWindow[S], seat: int) -> list[Answer]:
        """The replies to reckon with from the other seats. None may rest on a hidden card."""
        return []

    def is_wordy(self, play: Play[S]) -> bool:
        """Whether printed texts are in play, which make each position several times as dear."""
        return False


class ChartJudge(Judge[S]):
    def __init__(self, game: Game[S]) -> None:
        self._game = game

    def worth(self, play: Play[S], seat: int, hand: Hand) -> Worth:
        portrait = self._game.portrait(self._game.short_view(play, None))
        return Worth(lead(dict(enumerate(portrait.standings, 1)), seat) if portrait else 0)

    def is_at_rest(self, play: Play[S], prompt: Prompt[Any]) -> bool:
        return prompt.opens_step


class Tactics(NamedTuple, Generic[S]):
    judge: Judge[S]
    dealer: Dealer[S]


def lead(strengths: Mapping[int, float], seat: int) -> float:
    """A seat's strength, less the mean of its rivals'."""
    rivals = [strength for other, strength in strengths.items() if other != seat]
    return strengths.get(seat, 0) - sum(rivals) / max(1, len(rivals))
