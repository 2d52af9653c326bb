"""The touches that a turn and an action take in each game, by touch alone and with the simulated sensors."""

import itertools
import os
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from statistics import mean
from typing import NamedTuple

from companion.cards.games import all_games
from companion.store import Store

from .rig.launch import the_app
from .rig.sensors import every_sensor

MANY = 3
"""An action may take this many touches, or more, only if it has this many choices in it."""
_ANSWERS = 70
_AT_ONCE = 4
"""Nothing here is timed, and a sitting spends most of its time waiting for frames and devices."""


class Cost(NamedTuple):
    """Of one answer."""

    verb: str
    touches: int
    choices: int


Turn = list[Cost]


def _sit(game_id: str, has_sensors: bool) -> list[Turn]:
    turns, seeds = list[Turn](), itertools.count()
    while (wanted := _ANSWERS - sum(map(len, turns))) > 0:
        with ExitStack() as stack:
            os.environ["TABLESIDE_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
            sensors = stack.enter_context(every_sensor(stack.enter_context(closing(Store())))) if has_sensors else None
            with the_app("benchmarks.sitting:play", game_id, has_sensors, next(seeds), wanted, sensors=sensors) as app:
                turns += app.report()
    return turns


def judge(turns: Sequence[Turn], has_sensors: bool) -> tuple[str, bool]:
    costs = [each for turn in turns for each in turn]
    rolls = [each.touches for each in costs if each.verb == "roll"]
    actions = [each for each in costs if each.verb != "roll"]
    total = sum(each.touches for each in costs)
    figures = [f"{total / len(turns):.1f} a turn", f"{mean(each.touches for each in actions):.1f} an action"]
    figures += [f"{mean(rolls):.1f} a roll"] if rolls else []
    finding = f"{', '.join(figures)}, in {len(turns)} turns"
    if not has_sensors:
        return f"{finding}; {_long_ones(actions)}", not any(map(_is_too_long, actions))
    touched = [each for each in actions if each.touches]
    finding += f"; {len(touched)} of {len(actions)} actions took a touch{_most(touched)}"
    is_met = not any(rolls) and 2 * len(touched) < len(actions) and not any(map(_is_too_long, actions))
    return f"{finding} (target: no roll, and under half of the actions); {_long_ones(actions)}", is_met


def _is_too_long(action: Cost) -> bool:
    return action.touches >= MANY > action.choices


def _long_ones(actions: Sequence[Cost]) -> str:
    long, too_long = [each for each in actions if each.touches >= MANY], list(filter(_is_too_long, actions))
    return (
        f"{len(long)} of {len(actions)} actions took {MANY} touches or more{_most(long)}, "
        f"and {len(too_long)} of those had fewer than {MANY} choices{_most(too_long)} (target: none)"
    )


def _most(actions: Sequence[Cost]) -> str:
    # In this order, each verb is left with its highest count.
    worst = {each.verb: each.touches for each in sorted(actions, key=lambda each: each.touches)}
    return f" (at most: {', '.join(f'{verb} {touches}' for verb, touches in worst.items())})" if worst else ""


def run() -> Iterator[tuple[str, bool]]:
    with ProcessPoolExecutor(_AT_ONCE) as pool:
        modes = [(game, has_sensors) for game in all_games() for has_sensors in (False, True)]
        sittings = [pool.submit(_sit, game.id, has_sensors) for game, has_sensors in modes]
        for (game, has_sensors), sitting in zip(modes, sittings, strict=True):
            finding, is_met = judge(sitting.result(), has_sensors)
            yield f"{game.title}, {'with sensors' if has_sensors else 'by touch'}: {finding}", is_met
