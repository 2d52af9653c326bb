"""The table: the field, with the card in hand and both players' piles beside it."""

import math
from itertools import groupby

from msgspec.structs import replace

from companion.engine.game import View
from companion.engine.pointing import SIDES
from companion.engine.scene import (
    AT_REST,
    BY_HAND,
    GONE,
    Bar,
    Beside,
    Cells,
    LargeCard,
    Mark,
    Moment,
    Piece,
    Scene,
    Side,
    Tiles,
    Words,
    Zone,
    column,
    lasting,
)

from ..names import ARTIFACT, CALL, CONTINUOUS, EQUIPMENT, GUARD, HERO, MONK, NORMAL, PALADIN, SIGNS, TRAP
from ..primer import PRIMER
from ..rules.terrain import BARE, board_of
from .faces import LOOKS
from .gestures import CHOOSING

TERRAIN = tuple(
    (word.casefold(), Mark(icon, meaning=f"{word} ground"))
    for word, icon in (
        ("Fire", "fire"),
        ("Water", "waves"),
        ("Wind", "weather-windy"),
        ("Earth", "terrain"),
        ("Light", "white-balance-sunny"),
        ("Dark", "weather-night"),
    )
)
_CLASSES = {
    HERO: Mark("crown", meaning="Hero: it moves like a queen, and losing it loses the game"),
    GUARD: Mark("arrow-all", meaning="Guard: it moves along rows and columns"),
    PALADIN: Mark("arrow-right-top-bold", meaning="Paladin: it jumps like a knight"),
    MONK: Mark("arrow-expand-all", meaning="Monk: it moves along diagonals"),
}
_KINDS = {
    NORMAL: "star-four-points",
    CALL: "flag",
    EQUIPMENT: "sword",
    ARTIFACT: "shield",
    CONTINUOUS: "infinity",
    TRAP: "alert",
}
_POWERS = {term.name: term.meaning for term in PRIMER.keywords if term.name in SIGNS}
_WIDE_TILE, _NARROW_TILE, _TILE_HEIGHT = 95, 60, 48
_MOVED = Mark("shoe-print", meaning="It has moved in this turn")
_DONE = Mark("sleep", meaning="It has moved and attacked in this turn")


def scene(table: View, viewer: int | None = None, moment: Moment = AT_REST) -> Scene:
    guide, names = moment.guide, tuple(table.get("terrain_names", {}).items())
    figures = {
        cell: _figure(unit, table["coming"].get(cell, unit), table["active"], is_chosen=cell == guide.focus)
        for cell, unit in table["field"].items()
    }
    field = Cells(board_of(BARE, table["terrain"], names), figures, TERRAIN)
    played = guide.notes.get(CHOOSING, moment.played)
    powers = tuple(_power_tile(spot, note) for spot, note in guide.notes.items() if spot in guide.marks)
    card = _above_powers(_in_hand(table, figures, guide.focus, played), powers, is_played=bool(played))
    sides = tuple(_side(side, table, guide.focus, size=70 if card else 0) for side in table["seats"])
    counters = (
        Mark("shoe-print", str(table["moves"]), "Moves left in this turn"),
        Mark("cards", str(table["activations"]), "Cards that may still be activated in this turn"),
    )
    whole = Beside(field, card, sides) if moment.mode == "whole" else field
    # The tiles are buttons. In gold, they would draw the eye from the field.
    lit = {spot: caption for spot, caption in guide.marks.items() if spot not in guide.notes}
    return Scene(whole, lit, guide.astray, counters if table["turn"] else ())


def _figure(unit: View, then: View | None, active: int, *, is_chosen: bool) -> Piece:
    """`then` is the Unit as it will be if nobody answers, so that the table need not wait to see a result."""
    shown, is_ours = then or unit, unit["seat"] == active
    is_done = is_ours and unit["moved"] and unit["attacked"]
    tokens = [GONE] if then is None else [_DONE] if is_done else [_MOVED] if is_ours and unit["moved"] else []
    tokens += [*lasting(unit.get("effects", [])), *([BY_HAND] if unit.get("by_hand") else [])]
    if shown["level"] > 1:
        tokens.append(
            Mark(f"chevron-{'double' if shown['level'] == 2 else 'triple'}-up", "", f"Level {shown['level']}")
        )
    hp = shown["hp"] if then else 0
    return Piece(
        unit["name"],
        unit["seat"],
        card=unit["name"],
        id=str(unit["id"]),
        numbers=(Mark("run-fast", str(shown["agility"]), "Agility"), Mark("target", str(shown["range"]), "Range")),
        bar=Bar(hp, shown["full_hp"], "HP", coming=hp - unit["hp"] if shown["level"] == unit["level"] else 0),
        tokens=tuple(tokens),
        rank=_CLASSES[unit["class"]],
        is_quiet=then is None or is_done,
        is_chosen=is_chosen,
    )


def _in_hand(table: View, figures: dict[str, Piece], focus: str, played: str) -> Zone | None:
    """The chosen Unit, what was just played or attacked, or else the Hero whose turn it is."""
    if focus in SIDES:
        return None
    if chosen := figures.get(focus):
        return LargeCard(chosen)
    if played in SIGNS:
        return Words(((_POWERS[played], "plain"),), played, f"zodiac-{played.lower()}")
    named = (each for each in figures.values() if each.name == played)
    heroes = (each for each in figures.values() if each.seat == table["active"] and each.rank == _CLASSES[HERO])
    piece = next(named, Piece(played, card=played)) if played else next(heroes, None)
    return LargeCard(piece) if piece else None


def _above_powers(card: Zone | None, tiles: tuple[Piece, ...], *, is_played: bool) -> Zone | None:
    """Two rows of tiles fit under a card. To keep one that was just played in sight, they stand three across."""
    if not tiles:
        return card
    across = 3 if is_played and len(tiles) > 4 else 2
    rows = math.ceil(len(tiles) / across)
    if card is None or rows > 2:
        return Tiles(tiles, _WIDE_TILE, _TILE_HEIGHT)
    if across == 3:
        tiles = tuple(replace(each, numbers=(replace(each.numbers[0], text=""),)) for each in tiles)
    width = _WIDE_TILE if across == 2 else _NARROW_TILE
    return column(card, Tiles(tiles, width, _TILE_HEIGHT, size=rows * (_TILE_HEIGHT + 5) - 4))


def _power_tile(spot: str, note: str) -> Piece:
    """`note` is the seat and the name, as in `p2 Cancer`."""
    seat, _, name = note.partition(" ")
    if spot.startswith("power "):
        mark = Mark(f"zodiac-{name.lower()}", "Power", _POWERS[name])
        return Piece(name, int(seat[1:]), spot, numbers=(mark,))
    mark = Mark("lightning-bolt", "Ability" if spot.startswith("ability ") else "Use", "It can be used now")
    return Piece(name, int(seat[1:]), spot, name, numbers=(mark,))


def _side(side: View, table: View, focus: str, size: float) -> Side:
    piles = (
        Mark("hand-back-left", str(side["hand"]), "Cards in hand"),
        Mark("cards", str(side["deck"]), "Cards in the deck"),
        Mark("account-group", str(side["bench"]), "Units on the Bench"),
        Mark("grave-stone", str(len(side["grave"])), "Units in the Grave"),
    )
    stacks = {place: list(cards) for place, cards in groupby(sorted(side["zone"], key=_place), _place)}
    places = range(1, max([side["zone_size"], *stacks]) + 1)
    zone = [_stack(stacks[place]) if place in stacks else Mark("") for place in places]
    zone += [Mark("lock", meaning="Pisces has locked both Zones", tone="bad")] if table["zones_locked"] else []
    alarm = side["dead_position"]
    countdown = (Mark("skull", str(alarm), "Dead Position: turns left to Call a Unit or win", "bad"),) if alarm else ()
    spot = f"side p{side['seat']}"
    return Side(
        side["seat"],
        side["player"],
        spot,
        (*countdown, *piles),
        (tuple(zone), tuple(_power(sign, status) for sign, status in side["powers"].items())),
        note=", ".join(card["name"] for card in side["zone"] if card["name"]),
        is_active=bool(table["turn"]) and table["active"] == side["seat"],
        is_chosen=focus == spot,
        size=size,
    )


def _place(card: View) -> int:
    return int(card["place"])


def _stack(cards: list[View]) -> Mark:
    top = cards[-1]
    if not top["name"]:
        meaning = "A card that was set in this turn" if top["just_set"] else "A face-down card"
        return Mark("eye-off", meaning=meaning, colour="#3b3558")
    names = ", ".join(card["name"] + (f" on {card['bearer']}" if card["bearer"] else "") for card in cards)
    turns = "·".join(str(card["turns"]) for card in cards if card["turns"])
    count = turns or (f"×{len(cards)}" if cards[1:] else "")
    mark = Mark(_KINDS.get(top["kind"], "cards"), count, f"{'turns left for ' if turns else ''}{names}")
    mark = replace(mark, icon=BY_HAND.icon) if any(card.get("by_hand") for card in cards) else mark
    return replace(mark, colour=LOOKS.get(top["kind"], ("", "#3b3558"))[1])


def _power(sign: str, status: str) -> Mark:
    state = {"ready": "", "spent": " It is spent.", "blocked": " Opposed signs block it."}.get(status, " Not now.")
    icon, meaning = f"zodiac-{sign.lower()}", f"{sign}: {_POWERS[sign]}{state}"
    return Mark(icon, meaning=meaning, tone="plain" if status == "ready" else "quiet", colour="#4a4190")
