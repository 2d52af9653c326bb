"""The table: the map beside the teams, and in their place whatever is being chosen or rolled for."""

from fractions import Fraction

from msgspec.structs import replace

from companion.engine.dice import D6, CountedDie
from companion.engine.game import View
from companion.engine.notation import split
from companion.engine.scene import (
    AT_REST,
    Beside,
    Cells,
    LargeCard,
    Mark,
    Moment,
    Piece,
    Place,
    Preview,
    Scene,
    Side,
    Thrown,
    Tiles,
    Tone,
    Words,
    Working,
    Zone,
    column,
    row,
    steps_of,
)
from companion.engine.words import count, percent

from ..cards import STATS
from ..rules.experience import Raise
from ..rules.maps import AREAS, board_of, ground_of
from .details import CARD
from .guide import CHOSEN
from .pieces import STAT_ICONS, card_piece, figure_piece, leader_mark, stat_marks
from .view import figures_in

TERRAIN = (
    ("water", Mark("waves", meaning="Water: a step in or out takes a whole move")),
    ("fire", Mark("fire", meaning="Fire: a figure that stays in it loses 1 Life a turn")),
    ("earth", Mark("terrain", meaning="Earth: an earth creature on it defends better")),
    ("★", Mark("flag", meaning="The first row of a start area")),
    *((area.casefold(), Mark("", meaning=f"Start area {area}")) for area in AREAS),
    *(
        (f"+{level}", Mark(icon, meaning=f"Height {level}"))
        for level, icon in enumerate(("chevron-up", "chevron-double-up", "chevron-triple-up", "summit"), 1)
    ),
)
_USES = {
    "life": "Damage that it can take",
    "defense": "Dice to defend",
    "attack": "Dice to attack",
    "special": "Scales special attacks",
    "range": "Reach of Range attacks",
    "movement": "Steps in a move",
}
COUNTED = CountedDie(D6.name, D6.sides, success="hit", least=0)
"""Only its counts are drawn."""


def scene(table: View, viewer: int | None = None, moment: Moment = AT_REST) -> Scene:
    guide = moment.guide
    if table["map"] is None:
        return Scene(Tiles(tuple(_preview(*each) for each in guide.marks.items()), 200, 180))
    if moment.mode == "picking":
        return Scene(column(*map(_team, table["seats"])))
    if table["spending"] and guide.marks:
        return Scene(_spending(table))
    cells = _map(table, guide.marks.get(CHOSEN, ""))
    if moment.mode == "rolling":
        return Scene(
            row(row(*_rolled_for(table), weight=2.55), replace(cells, weight=1.1), turns=True), astray=guide.astray
        )
    seats = table["seats"]
    cards = [(seat, card) for seat in seats for card in seat["cards"]]
    if len(seats) > 2:
        # The teams do not all fit, so the one whose turn it is comes first.
        cards.sort(key=lambda each: each[0]["seat"] != table["active"])
    pieces = [replace(card_piece(*each), is_chosen=guide.focus == f"{CARD}{each[1]['id']}") for each in cards]
    focus = next((each for each in cards if guide.focus == f"{CARD}{each[1]['id']}"), None)
    teams = Tiles(tuple(pieces), 150, 52)
    return Scene(Beside(cells, _large(*focus) if focus else None, (teams,)), guide.marks, guide.astray)


def _large(seat: View, card: View) -> LargeCard:
    piece = card_piece(seat, card)
    notes = [note for figure in card["figures"] for note in figure.get("effects", ())]
    return LargeCard(replace(piece, numbers=stat_marks(card)), tuple((note, "quiet") for note in notes))


def _preview(line: str, spaces: str) -> Preview:
    name = " ".join(split(line)[1:])
    cells = Cells(board_of(name, spaces), {}, TERRAIN)
    return Preview(name, f"Up to {len(ground_of(spaces).areas)} teams", cells, line)


def _map(table: View, chosen: str) -> Cells:
    clash, plan = table["clash"], table["map"]
    fighting = [clash["defender"]["name"], clash["attacker"]["name"]] if clash else table["dying"][:1]
    figures = {
        figure["cell"]: replace(
            figure_piece(seat, card, figure), is_chosen=figure["cell"] == chosen or figure["name"] in fighting
        )
        for seat, card, figure in figures_in(table)
        if figure["cell"]
    }
    return Cells(board_of(plan["name"], plan["spaces"], tuple(plan.get("terrain", {}).items())), figures, TERRAIN)


def _team(seat: View) -> Zone:
    cards = [replace(card_piece(seat, card), spot="") for card in seat["cards"]]
    wanted = ["A card" if any(map(leader_mark, seat["cards"])) else "Leader", "A card", "A card"]
    places = map(Place, wanted[: max(0, 3 - len(cards))])
    area = (Mark("flag", seat["area"], "The team's start area"),)
    return column(Side(seat["seat"], seat["player"], counters=area, size=22), row(*cards, *places), gap=3)


def _spending(table: View) -> Zone:
    seat, card = next((seat, c) for seat in table["seats"] for c in seat["cards"] if c["name"] == table["spending"])

    def tile(stat: str) -> Piece:
        value, is_later = card["stats"][stat], stat in card["fixed"]
        change = Mark("plus-thick", "1 from the next game") if is_later else Mark("", f"{value} + 1 = {value + 1}")
        numbers = (replace(change, meaning=_USES[stat], tone="changed"),)
        return Piece(STATS[stat][1], spot=str(Raise(stat)), emblem=STAT_ICONS[stat], numbers=numbers)

    return row(Tiles(tuple(map(tile, STATS)), 150, 110, weight=2.2), _large(seat, card), turns=True)


def _rolled_for(table: View) -> tuple[Zone, ...]:
    pieces = {figure["name"]: figure_piece(*each) for each in figures_in(table) for figure in each[2:]}
    if not (clash := table["clash"]):
        if not table["dying"]:
            return ()
        warning: tuple[tuple[str, Tone], ...] = (("The Devil may spare it, or take its unspent XP too.", "quiet"),)
        dying = Words(warning, f"{table['dying'][0]} would die", "emoticon-devil", is_centred=True, weight=2)
        return (dying,)
    attacks, hits = clash["stage"] in ("special", "attack"), clash["hits"]

    def working(side: View, stat: str, faces: tuple[int, ...], *, is_throwing: bool) -> Working:
        lines = ((stat, str(side["stat"])), *steps_of(side["modifiers"]))
        dice = Thrown(COUNTED, side["dice"], faces)
        return Working(pieces[side["name"]], dice, lines, is_throwing=is_throwing)

    if hits is None:
        caveat = ", leaving out some card text" if "by_hand" in clash else ""
        outlook = percent(Fraction(*clash["dice_wound"])), f"chance that the dice wound{caveat}"
    else:
        outlook = count(hits, "hit"), "to block"
    title = "Disengaging" if clash["stage"] == "disengage" else clash["attack"]
    label = f"Attack: {title}" if title and title != "Attack" else "Attack"
    faces = () if hits is None else COUNTED.counted(hits, clash["attacker"]["dice"])
    return (
        working(clash["attacker"], label, faces, is_throwing=attacks),
        Words(((outlook[1], "quiet"),), outlook[0], is_centred=True, weight=0.55),
        working(clash["defender"], "Defense", (), is_throwing=not attacks),
    )
