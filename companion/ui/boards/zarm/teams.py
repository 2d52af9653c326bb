"""The teams: a row for each card beside the map, and a list while they are being chosen."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.games.zarm.cards import STATS
from companion.games.zarm.screen.details import CARD
from companion.games.zarm.screen.view import xp_pips

from ...drawing import Box, Drawn, fill, outline, write
from ...theme import GOLD, INK, IVORY, MUTED, PANEL, SEATS, Colour, faded, mix
from ..tiles import Point, Tile

_AWAY = {"dead": "✝", "extracted": "out"}


def stat_line(card: View, *left_out: str) -> str:
    return " ".join(f"{symbol}{card['stats'][stat]}" for stat, (symbol, _) in STATS.items() if stat not in left_out)


def _life(card: View) -> str:
    lives = [_AWAY.get(figure["away"], str(figure["life"])) for figure in card["figures"]]
    if all(figure["away"] in _AWAY for figure in card["figures"]):
        return "dead" if "✝" in lives else "extracted"
    return f"♥{'·'.join(lives)}" + (f"/{card['stats']['life']}" if len(lives) == 1 else "")


def _marked(card: View) -> str:
    return f"{BY_HAND_MARK} {card['name']}" if "by_hand" in card else str(card["name"])


def _growth(card: View) -> str:
    return f"L{card['level']} {xp_pips(card)}" if card["level"] else xp_pips(card)


class CardRow(Tile):
    def __init__(self, card: View, touch: Point) -> None:
        super().__init__(touch, f"{CARD}{card['id']}")
        self.card, self.text = card, card["name"]
        marks = (("sits out", card["sits_out"]), ("acting", card["acting"]), ("done", card["used"]))
        self.note = next((word for word, marked in marks if marked), "reborn" if card["reborn"] else "")

    def paint(self, box: Box) -> None:
        card, accent = self.card, SEATS[self.card["seat"] - 1]
        gone = all(figure["away"] in _AWAY for figure in card["figures"])
        ink = faded(MUTED, 0.7) if gone else INK
        fill(box, self.surface(mix(PANEL, accent, 0.06 if gone or card["sits_out"] else 0.24)), 6)
        if card["focus"] == self.spot:
            outline(box.inset(1), IVORY, 6, 1.2)
        name, rest = box.inset(5, 2).cut_top(18)
        seat, name = name.cut_right(16)
        write(_marked(card), name, 14, faded(accent, 0.6) if gone else accent, bold=True)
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
                slot, rest = rest.cut_top(51 if roomy else 23)
                _paint_recruit(slot.inset(0, 2 if roomy else 1), card, accent, roomy)


def _paint_recruit(box: Box, card: View | None, accent: Colour, with_stats: bool) -> None:
    fill(box, mix(PANEL, accent, 0.24 if card else 0.05), 6)
    if card:
        name, stats = box.inset(8, 0).cut_top(25 if with_stats else 21)
        write(f"{card['emblem']} {_marked(card)}", name.cut_right(56)[1], 15)
        write(_growth(card), name, 13, GOLD, align="right")
        write(stat_line(card) if with_stats else "", stats, 14, MUTED, top=True)
