"""The playtest report as a page with charts."""

import random
from collections.abc import Sequence
from typing import Any

from calibration.shapes import BLACK, GREY, Label, Polygon, Shape, rectangle
from companion.engine.cards import Card, Catalog
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.play import Setup
from companion.engine.playout import play_out

from .drawings import INKS, Drawing, fitted, mark
from .page import figure, page, scene_figure, table, tag
from .picture import TablePicture
from .playtest import Playtest, Rate, histogram

_WIDTH, _BARS, _MOST_CHARTED = 100, 20, 80
_CARDS = (
    "A card's rate is the share of wins among the seats that played it. A card that is drawn late is played mostly "
    "in long games, and one in twenty intervals misses by chance alone."
)
_SQUARE, _CIRCLE = 1, 2
"""The seats that have these shapes."""


def _intervals(title: str, rates: Sequence[Rate], even: float) -> Drawing:
    def x(share: float) -> float:
        return 36 + 60 * share

    bottom = 4 + 4 * len(rates)
    shapes: list[Shape] = [Polygon([(x(even), 4), (x(even), bottom)], None, GREY, 0.2, is_closed=False)]
    shapes += [Label(f"{share:.0%}", (x(share), 2), 2.6) for share in (0, even, 1)]
    for row, rate in enumerate(rates):
        y, ink = 6 + 4 * row, INKS[0] if rate.low <= even <= rate.high else INKS[1]
        shapes += [
            fitted(rate.name, (17, y), 2.7, 33),
            mark(_CIRCLE if ink == INKS[0] else _SQUARE, (x(rate.share), y), 0.9, ink),
        ]
        shapes.append(Polygon([(x(rate.low), y), (x(rate.high), y)], None, ink, 0.4, is_closed=False))
    return Drawing(title, _WIDTH, bottom + 1, shapes)


def _lengths(lengths: Sequence[int]) -> Drawing:
    low, step, counts = histogram(lengths, _BARS)
    shapes: list[Shape] = [
        Label(f"{low + step * bar:,}", (5 + 4.5 * bar, 37), 2.6, BLACK) for bar in range(0, _BARS + 1, 5)
    ]
    for bar, count in enumerate(counts):
        tall = 30 * count / max(counts)
        shapes += [Polygon(rectangle(5.2 + 4.5 * bar, 34 - tall, 4.1, tall), INKS[0])]
        shapes += [Label(str(count), (7.2 + 4.5 * bar, 32.5 - tall), 1.9)] if count else []
    return Drawing("Games by their number of inputs", _WIDTH, 40, shapes)


def final_table(game: Game[Any], setup: Setup, cards: Sequence[Card]) -> TablePicture:
    """Of one game of random play, so that a reader sees what was tested."""
    match = Match(game, setup, Catalog(cards))
    play_out(match, random.Random(0))
    return TablePicture.of(match, None)


def as_html(report: Playtest, picture: TablePicture | None = None) -> bytes:
    totals, cards = report.totals, report.cards
    even = sum(totals.wins) / len(totals.wins) / (totals.finished or 1)
    extremes = cards if len(cards) <= _MOST_CHARTED else cards[: _MOST_CHARTED // 2] + cards[-_MOST_CHARTED // 2 :]
    return page(
        f"{report.title}: a playtest",
        *(tag("p", line) for line in report.summary()),
        figure(_intervals("Wins by seat, with 95% intervals", report.seats, even)),
        *([figure(_lengths(totals.lengths))] if totals.lengths else []),
        *([scene_figure("The table after one game of random play", picture)] if picture else []),
        tag("h2", "Cards"),
        tag("p", _CARDS),
        tag("p", f"Never played: {', '.join(report.never_played) or 'none'}."),
        figure(_intervals("Wins by card. A square is clear of the average", extremes, even)),
        tag("figure", table(["Card", "Played", "Won"], ([rate.name, f"{rate.games:,}", str(rate)] for rate in cards))),
    )
