"""The teams: a row for each card beside the map, and a list while they are being chosen."""

from collections.abc import Callable
from functools import partial

from companion.engine.game import View
from companion.games.zarm.cards import STATS
from companion.games.zarm.details import CARD
from companion.games.zarm.view import xp_pips

from ...drawing import Box, Drawn, fill, outline, write
from ...theme import GOLD, INK, IVORY, MUTED, PANEL, SEATS, faded, mix
from ...widgets import Touchable

_AWAY = {"dead": "✝", "extracted": "out"}


def stat_line(card: View, *left_out: str) -> str:
    return " ".join(f"{symbol}{card['stats'][stat]}" for stat, (symbol, _) in STATS.items() if stat not in left_out)


def _life(card: View) -> str:
    lives = [_AWAY.get(figure["away"], str(figure["life"])) for figure in card["figures"]]
    if all(figure["away"] in _AWAY for figure in card["figures"]):
        return "dead" if "✝" in lives else "extracted"
    return f"♥{'·'.join(lives)}" + f"/{card['stats']['life']}" * (len(lives) == 1)


def _growth(card: View) -> str:
    return f"L{card['level']} " * bool(card["level"]) + xp_pips(card)


class CardRow(Touchable):
    def __init__(self, card: View, touch: Callable[[str], None]) -> None:
        self.card, self.text, self.spot = card, card["name"], f"{CARD}{card['id']}"
        super().__init__(partial(touch, self.spot))
        marks = (("sits out", card["sits_out"]), ("acting", card["acting"]), ("done", card["used"]))
        self.note = next((word for word, marked in marks if marked), "reborn" * card["reborn"])

    def paint(self, box: Box) -> None:
        card, accent = self.card, SEATS[self.card["seat"] - 1]
        gone = all(figure["away"] in _AWAY for figure in card["figures"])
        ink = faded(MUTED, 0.7) if gone else INK
        fill(box, self.surface(mix(PANEL, accent, 0.06 if gone or card["sits_out"] else 0.24)), 6)
        if card["focus"] == self.spot:
            outline(box.inset(1), IVORY, 6, 1.2)
        name, rest = box.inset(5, 2).cut_top(18)
        seat, name = name.cut_right(16)
        write(card["name"], name, 14, faded(accent, 0.6) if gone else accent, bold=True)
        write(f"p{card['seat']}", seat, 11, MUTED, align="right")
        standing, stats = rest.cut_top(17)
        write(_life(card), standing, 13, ink)
        write(
            self.note, standing.cut_left(44)[1].cut_right(50)[1], 12, GOLD if card["acting"] else MUTED, align="center"
        )
        write(_growth(card), standing, 11, ink if gone else GOLD, align="right")
        write(stat_line(card, "life"), stats, 13, ink)


class TeamsView(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.view: View | None = None

    def paint(self, box: Box) -> None:
        if not self.view:
            return
        fill(box, PANEL, 10)
        seats, rest = self.view["seats"], box.inset(10, 4)
        roomy = len(seats) == 2
        for seat in seats:
            accent = SEATS[seat["seat"] - 1]
            heading, rest = rest.cut_top(32 if roomy else 25)
            write(f"{seat['player']}, area {seat['area']}", heading, 17, accent, bold=True)
            for card in (*seat["cards"], None, None, None)[:3]:
                name, rest = rest.cut_top(24 if roomy else 21)
                write(
                    f"{card['emblem']} {card['name']}" if card else "–",
                    name.cut_right(56)[1],
                    15,
                    INK if card else MUTED,
                )
                write(_growth(card) if card else "", name, 13, GOLD, align="right")
                if roomy:
                    stats, rest = rest.cut_top(22)
                    write(stat_line(card) if card else "", stats.cut_left(18)[1], 14, MUTED, top=True)
