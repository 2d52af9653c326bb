"""The board of Super Z Wars: the ledgers above the horde, and a fight in their place while it lasts."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.pointing import Guide
from companion.engine.words import count
from companion.games.super_z_wars.cards import LOOKS, UPGRADES, several
from companion.games.super_z_wars.events import verdict
from companion.games.super_z_wars.screen.gestures import REMOVE, TILES
from companion.games.super_z_wars.screen.guide import OPEN
from companion.games.super_z_wars.screen.marks import marked
from companion.games.super_z_wars.screen.view import lacks_a_move

from ...long_list import LongList
from ...theme import BAD, GOOD, MUTED
from ...widgets import Row, Text
from .. import Board, Mode
from ..tiles import Point
from .fight import FightView
from .ledgers import DiscardTile, LedgerTile, SeatView, other_holdings
from .picks import PickTile
from .targets import TargetTile

_MOST_ACROSS = 4


class SuperZWarsBoard(Board):
    def __init__(self, touch: Point) -> None:
        super().__init__(touch)
        self._seats = Row(height=84, gap=4)
        self._tiles = [LedgerTile(tile, touch) for tile in TILES]
        self._ledger = Row(*self._tiles, height=54, gap=4)
        self._news, self._bag = Text(size=14, bold=True), Text(size=13, colour=MUTED, align="right", width=150)
        self._status = Row(self._news, self._bag, height=18)
        self._targets = LongList[View](lambda target: TargetTile(target, touch), 62, 3, gap=4)
        self._horde = Text(size=17, align="center", wrap=True)
        self._fight, self._verdict = (
            FightView(),
            Text(size=17, colour=BAD, bold=True, align="center", wrap=True, height=44),
        )

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        if mode == "rolling":
            self._fight.update(fight=view["fight"])
            self.hold(self._fight)
        elif mode == "picking" and guide.focus:
            own = view["seats"][int(guide.focus[1:]) - 1]
            self._horde.update(text=f"{own['player']} holds: {', '.join(other_holdings(own)) or 'no Power or Trait'}")
            self.hold(Text("☢", 96, MUTED, align="center", height=130), self._horde)
        elif mode == "picking":
            names = [several(marked(each["name"], each.get("by_hand")), each["copies"]) for each in view["zombies"]]
            self._horde.update(
                text=f"{count(view['bag'], 'token')} in the bag\n\nIn play: {', '.join(names) or 'none'}"
            )
            self.hold(Text("☣", 96, GOOD, align="center", height=130), self._horde)
        elif view["discarding"] and guide.focus and not guide.question:
            self._show_defeat(view, guide)
        elif OPEN not in guide.marks.values() and (guide.marks or view["fight"] or guide.question):
            self._show_text_at_work(view, guide)
        else:
            self._show_table(view, guide)

    def _show_defeat(self, view: View, guide: Guide) -> None:
        cards = [card for card in view["seats"][view["discarding"] - 1]["cards"] if card["kind"] in UPGRADES]
        tiles = dict(zip(guide.marks, cards, strict=True))
        choices = LongList[str](
            lambda line: DiscardTile(line, tiles[line], LOOKS[tiles[line]["kind"]], self.touch),
            110,
            min(len(tiles), _MOST_ACROSS),
        )
        choices.show(list(tiles))
        attacker = view["seats"][view["active"] - 1]["player"]
        ban = f"\n{attacker} cannot attack again this turn" if view["banned"] else ""
        self._fight.update(fight=view["last_fight"])
        self._verdict.update(text=_verdict(view) + ban)
        self.hold(Row(self._fight, height=176), self._verdict, choices)

    def _show_text_at_work(self, view: View, guide: Guide) -> None:
        """A card's text is asking something, or is being applied by hand."""
        picks = {f"p{each['seat']}": (each["player"], each["seat"]) for each in view["seats"]}
        picks |= {each["name"]: (marked(each["name"], each.get("by_hand")), 0) for each in view["zombies"]}
        lit = LongList[str](lambda spot: PickTile(spot, *picks[spot], self.touch), 56, 3, gap=4)
        lit.show([spot for spot in guide.marks if spot in picks])
        self._horde.update(text=guide.hint if guide.question else "")
        if view["fight"]:
            self._fight.update(fight=view["fight"])
        else:
            self._show_seats(view, guide)
        self.hold(Row(self._fight, height=176) if view["fight"] else self._seats, lit if lit.items else self._horde)

    def _show_seats(self, view: View, guide: Guide) -> None:
        seats, marks = view["seats"], guide.marks
        if not self._seats.children:
            self._seats.hold(*(SeatView(seat["seat"], self.touch) for seat in seats))
        for panel, seat in zip(reversed(self._seats.children), seats, strict=True):
            is_open = marks.get(panel.spot) == OPEN
            panel.update(seat=seat, goal=view["goal"], is_active=seat["seat"] == view["active"], is_chosen=is_open)

    def _show_table(self, view: View, guide: Guide) -> None:
        seats, marks = view["seats"], guide.marks
        self._show_seats(view, guide)
        opened = next((seat for seat in seats if marks.get(f"p{seat['seat']}") == OPEN), seats[view["active"] - 1])
        for tile in self._tiles:
            spot = f"p{opened['seat']} {tile.tile}"
            tile.update(spot=spot, seat=opened["seat"], value=opened[tile.tile], removing=marks.get(spot) == REMOVE)
        self._show_news(view)
        armed = bool(seats[view["active"] - 1]["nuke"])
        by_hand = {each["name"] for each in view["zombies"] if each.get("by_hand")}
        targets = [each | {"armed": armed, "by_hand": each["name"] in by_hand} for each in view["targets"]]
        # Players come last, after what may be many groups, so opening one's ledger brings that one to the front.
        targets.sort(
            key=lambda each: (
                each["seat"] != opened["seat"],
                bool(each["seat"]),
                each["size"] > 1,
                bool(each["barred_by"]),
            )
        )
        if targets != self._targets.items:
            self._targets.show(targets)
        self.hold(self._seats, self._ledger, self._status, self._targets)

    def _show_news(self, view: View) -> None:
        last, own = view["last_fight"], view["seats"][view["active"] - 1]
        if view["banned"]:
            self._news.update(text=f"⊘ Beaten: {own['player']} cannot attack again this turn", colour=BAD)
        elif last:
            won = last["attack"]["total"] > last["defence"]["total"]
            self._news.update(text=_verdict(view), colour=GOOD if won else BAD)
        elif not view["zombies"]:
            self._news.update(text="No Zombie is in play. A Wild purchase brings one.", colour=MUTED)
        elif lacks_a_move(view):
            self._news.update(text="An attack takes a Move Card.", colour=MUTED)
        elif any("odds_leave_out" in each for each in view["targets"]):
            self._news.update(text=f"{BY_HAND_MARK} These odds leave out a card's text", colour=MUTED)
        else:
            self._news.update(text="The chance to win, and beside it with The Nuke", colour=MUTED)
        in_play = sum(each["copies"] for each in view["zombies"])
        self._bag.update(text=f"{in_play} in play · {view['bag']} in the bag")


def _verdict(view: View) -> str:
    if not view["last_fight"]:
        return ""
    attack, defence = view["last_fight"]["attack"], view["last_fight"]["defence"]
    return verdict(attack["name"], defence["name"], attack["total"], defence["total"])


BOARD = SuperZWarsBoard
