"""How a card is shown."""

from companion.engine.cards import Card, Face
from companion.engine.words import count

from ..cards import CHAMPION, LEADER, LORD, STATS, UNIT, element_of, is_map, printed_stats, rank_of
from ..rules.maps import AIR, EARTH, FIRE, MAP_FORMAT, WATER, ground_of

_COLOURS = {WATER: "#2d6494", FIRE: "#a3452b", EARTH: "#566e2c", AIR: "#3f7478", "": "#5b5578"}
_EMBLEMS = {LEADER: "♚", LORD: "♛", CHAMPION: "♞", UNIT: "♟"}


def emblem_of(card: Card) -> str:
    return _EMBLEMS[rank_of(card)]


def kind_line(card: Card) -> str:
    figures = card.number("figures")
    marks = (("wings", card.values["wings"]), ("reborn", card.values["reborn"]), (f"×{figures}", figures > 1))
    rank = f"{element_of(card).capitalize()} {rank_of(card)}".strip()
    return " · ".join([rank, *(word for word, marked in marks if marked)])


def text_lines(card: Card) -> list[str]:
    return [*card.text("attacks").splitlines(), *(f"Effect: {line}" for line in card.text("effect").splitlines())]


def face(card: Card) -> Face:
    if is_map(card):
        spaces, teams = MAP_FORMAT.read(card.text("map")), len(ground_of(card.text("map")).areas)
        stats = (("▦", f"{spaces.files}×{spaces.ranks}", "Spaces"), ("⚑", str(teams), "Teams"))
        return Face(card.name, "Map", "▦", "#566270", stats, f"For up to {count(teams, 'team')}. Scan it to play on it")
    values = printed_stats(card)
    short = {"defense": "Def", "attack": "Atk", "special": "Spec", "movement": "Move"}
    shown = tuple((symbol, str(values[stat]), short.get(stat, label)) for stat, (symbol, label) in STATS.items())
    text = "\n".join(text_lines(card))
    return Face(card.name, kind_line(card), emblem_of(card), _COLOURS[element_of(card)], shown, text)
