"""A whole game of each title between two real browsers and the touchscreen. Every answer is given by touches."""

import json
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

from benchmarks.rig.browser import Browser
from benchmarks.rig.launch import faults, the_app
from benchmarks.routes import Step
from companion.cards.games import all_games

_DOUBLE_TOUCH_SECONDS = 0.32
_MOST_PAGES, _FEW = 8, 4


def _touch(browser: Browser, step: Step) -> None:
    attribute = {"spot": "#board [data-spot", "pick": "[data-pick", "button": "#buttons button[aria-label"}[step.how]
    selector = f"{attribute}={json.dumps(step.what, ensure_ascii=False)}]".replace("\\n", "\\a ")
    detours = {"spot": '[data-spot="~more"]', "button": "#buttons summary"}
    for _ in range(_MOST_PAGES):
        time.sleep(_DOUBLE_TOUCH_SECONDS)
        if browser.place_of(selector):
            break
        if detour := next(
            filter(browser.place_of, ("dialog[open] [data-close]", "[data-dismiss]", detours.get(step.how, "none"))),
            None,
        ):
            browser.touch(detour)
    browser.touch(selector)
    if browser.place_of("dialog[open] .danger"):
        browser.touch("dialog[open] .danger")


def _roll(browser: Browser, number: int, chance: random.Random) -> None:
    """Any tile, until the roll is whole."""

    def pad() -> str:
        return str(browser.run("return document.getElementById('answers').innerHTML"))

    def has_changed(shown: str) -> bool:
        return pad() != shown or browser.number() != str(number)

    while browser.number() == str(number):
        shown = pad()
        time.sleep(_DOUBLE_TOUCH_SECONDS)
        if browser.place_of("[data-dismiss]"):
            browser.touch("[data-dismiss]")
        tiles = browser.run("return document.querySelectorAll('.rolls button').length")
        browser.touch(f".rolls button:nth-child({chance.randint(1, tiles)})")
        browser.wait(partial(has_changed, shown), "the roll")


def _give(browser: Browser, number: int, steps: Sequence[Step], line: str, chance: random.Random) -> None:
    browser.wait(lambda: browser.number() == str(number), f"prompt {number}")
    for step in steps:
        _touch(browser, step)
    if not steps:
        _roll(browser, number, chance)
    browser.wait(lambda: browser.number() != str(number), f"{line}, by {steps}")


def run(is_short: bool) -> Iterator[tuple[str, bool]]:
    games, chance = all_games(), random.Random(0)
    with closing(Browser()) as first, closing(Browser()) as second:
        browsers = first, second
        for game in games[:1] if is_short else games:
            with the_app("benchmarks.rig.phones:whole_game", game.id, 1, _FEW if is_short else None) as app:
                for browser, address in zip(browsers, app.report()[2:], strict=False):
                    browser.open(address)
                given = [0, 0]
                while len(told := app.report()) == 4:
                    seat, number, line, steps = told
                    _give(browsers[seat - 1], number, steps, line, chance)
                    given[seat - 1] += 1
                for browser in browsers:
                    browser.sees("Game over")
                errors = [*first.errors(), *second.errors(), *faults().splitlines()]
                counts = f"{given[0]} and {given[1]} answers on the phones, and {told[0]} on the touchscreen"
                counts += f", which was begun again {len(told[1])} times {told[1][:3]}" if told[1] else ""
                yield f"{game.title}, to its end: {counts}; {len(errors)} errors {errors[:3] or ''}", not errors
