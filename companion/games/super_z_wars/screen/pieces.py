"""Ledgers, Zombies and cards, as the scene shows them."""

from fractions import Fraction

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.scene import BY_HAND, Button, Mark, Piece, Side, lasting
from companion.engine.words import number, percent, signed

from ..cards import COMPONENT, LOOKS, MOVE, POWER, STANDARD, TRAIT, UPGRADE, ZOMBIE, several, standard_card
from .gestures import NUKE_FIRST, TILES
from .marks import marked
from .view import target_label

_ICONS = {
    "armor": "shield",
    "momentum": "run-fast",
    "weapon": "sword",
    "chip": "chip",
    "singularity": "atom",
    "nuke": "radioactive",
    "move": "shoe-print",
    "tier": "star",
}
_KINDS = {tile: LOOKS[{"nuke": POWER, "tier": TRAIT}.get(tile, tile.title())] for tile in TILES}
_TILED = STANDARD["nuke"], STANDARD["move"]
_GREEN = LOOKS[ZOMBIE][2]


def _has_no_tile(card: View) -> bool:
    return card["kind"] in (TRAIT, POWER, MOVE, UPGRADE, COMPONENT) and standard_card(card["name"]) not in _TILED


def other_holdings(seat: View) -> list[str]:
    """What has no tile of its own."""
    named = [card for card in seat["cards"] if card.get("by_hand") or _has_no_tile(card)]
    other = [f"other {signed(seat['other'])}"] if seat["other"] else []
    return [*(several(marked(card["name"], card.get("by_hand")), card["copies"]) for card in named), *other]


def _held(seat: View, tile: str) -> Mark:
    meaning = "Trait tier" if tile == "tier" else "The Nuke" if tile == "nuke" else _KINDS[tile][0]
    return Mark(_ICONS[tile], str(seat[tile]), meaning, "plain" if seat[tile] else "quiet", _KINDS[tile][2])


def ledger(seat: View, table: View, opened: str, *, is_touchable: bool) -> Side:
    spot, goal = f"p{seat['seat']}", table["goal"]
    counters = (
        Mark("biohazard", f"{seat['tokens']}/{goal}" if goal else str(seat["tokens"]), "Zombie tokens won"),
        Mark("sword-cross", signed(seat["bonus"]) if seat["bonus"] else "+0", "What the ledger adds in a fight"),
    )
    return Side(
        seat["seat"],
        seat["player"] + (" is out" if seat["out"] else ""),
        spot if is_touchable else "",
        counters,
        (tuple(_held(seat, tile) for tile in TILES if seat[tile]),),
        note=", ".join([*other_holdings(seat), *seat.get("lasting", ())]),
        is_active=seat["seat"] == table["active"],
        is_chosen=spot == opened,
    )


def ledger_tile(seat: View, tile: str, *, is_removing: bool) -> Piece:
    step = Mark(
        "minus" if is_removing else "plus", meaning="A touch takes one away" if is_removing else "A touch adds one"
    )
    spot = f"p{seat['seat']} {tile}"
    return Piece(
        tile.title(), spot=spot, emblem=_ICONS[tile], colour=_KINDS[tile][2], numbers=(_held(seat, tile), step)
    )


def _stats(strength: int, tier: int | None) -> tuple[Mark, ...]:
    return Mark("sword", number(strength), "Strength"), *([] if tier is None else [Mark("star", str(tier), "Tier")])


def _state(zombie: View) -> tuple[Mark, ...]:
    return *([BY_HAND] if zombie.get("by_hand") else []), *lasting(zombie.get("lasting", []))


def zombie(each: View, spot: str = "") -> Piece:
    name, numbers = several(each["name"], each["copies"]), _stats(each["strength"], each["tier"])
    return Piece(name, spot=spot, card=each["name"], numbers=numbers, tokens=_state(each))


def player(seat: View) -> Piece:
    return Piece(seat["player"], seat["seat"], f"p{seat['seat']}", emblem="account")


def fighter(side: View, table: View) -> Piece:
    """A Zombie looks as it did among the targets. A group is no card."""
    if side["seat"]:
        return Piece(side["name"], side["seat"], emblem="account")
    if any(zombie["name"] == side["name"] for zombie in table["zombies"]):
        return Piece(side["name"], card=side["name"])
    return Piece(side["name"], emblem="account-group", colour=_GREEN)


def odds(each: View, key: str = "chance") -> str:
    return percent(Fraction(*each[key])) + (BY_HAND_MARK if "odds_leave_out" in each and key == "chance" else "")


def target(each: View, table: View, *, is_armed: bool) -> Piece:
    """For a player who holds The Nuke, its right edge is a button that attacks with it."""
    single: View = next(
        (zombie for zombie in table["zombies"] if zombie["name"] == each["name"] and not each["seat"]), {}
    )
    bar = (Mark("cancel", meaning=f"Rule {each['barred_by']} bars it. A touch says why"),) if each["barred_by"] else ()
    nuke = Mark("radioactive", odds(each, "chance_with_nuke"), "Attack with The Nuke")
    chance = (Mark("", odds(each), "The chance to win", "quiet"),) if bar else ()
    return Piece(
        target_label(each),
        each["seat"] or 0,
        each["line"],
        card=each["name"] if single else "",
        emblem="" if single else "account" if each["seat"] else "account-group",
        colour="" if single or each["seat"] else _GREEN,
        numbers=(*_stats(each["strength"], each["tier"]), *chance),
        tokens=(*bar, *_state(single)),
        button=Button(NUKE_FIRST + each["line"], nuke) if is_armed else None,
        is_quiet=bool(bar),
    )


def to_discard(line: str, card: View) -> Piece:
    working = Mark("", f"{card['copies']} − 1 = {card['copies'] - 1}", "How many are left")
    emblem = _ICONS.get(card["kind"].lower(), "arrow-up-bold")
    return Piece(card["name"], 0, line, card["name"], emblem, LOOKS[card["kind"]][2], numbers=(working,))
