"""The script of `frames`, beside a computer that never stops thinking."""

import random
from collections.abc import Callable

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.computer.skills import Mind
from companion.engine.match import Match
from companion.table.computer.seating import tactics_of
from companion.table.computer.thinker import Thinker
from companion.table.computer.thought import Thought
from companion.table.inputs import InputQueue
from companion.table.simulation import dealt_game
from companion.ui.app import TablesideApp

from . import stopwatch
from .probe import Steps

_INPUTS_BEFORE = 50


def play(app: TablesideApp, game_id: str, inputs: int) -> Steps:
    game = find_game(game_id)
    match = Match(game, game.set_up(rules=game.simulation_rules), Catalog(starter_cards(game)))
    dealt = dealt_game(match, ["random", "random"], "pondering")
    dealt.play_out(_INPUTS_BEFORE)
    while match.prompt and match.prompt.key not in ("action", "main"):
        dealt.play_out(1)
    assert match.prompt
    mind = Mind(tactics_of(game), match.prompt.seat, "sharp", dealt.hands[match.prompt.seat], random.Random(0))

    def for_ever(breathe: Callable[[], None]) -> Thought:
        while True:
            breathe()
            mind.decide(match, None, breathe)

    Thinker(InputQueue(lambda _: [])).begin(for_ever, 0)
    yield from stopwatch.play(app, game_id, "touch", inputs)
