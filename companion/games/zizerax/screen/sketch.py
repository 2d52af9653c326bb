"""A view as lines of text, and the difference between two as things to do on the table."""

from collections.abc import Iterator
from typing import Any

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import count, listing, signed

from ..state import FRONT, PLACES, REAR
from .faces import BLOCK, HEALTH, MELEE, RANGED


def sketch(table: View) -> Iterator[str]:
    for seat in table["seats"]:
        standing = "out" if seat["out"] else count(seat["reserves"], "Reserve")
        yield f"p{seat['seat']} {seat['player']}: {standing}, {len(seat['defeated'])} defeated"
        for front, rear in zip(FRONT, REAR, strict=True):
            yield f"  {_cell(seat, front):<37} {_cell(seat, rear)}"


def _cell(seat: View, place: str) -> str:
    fighter, card = seat["army"][place], seat["cards"].get(place)
    if fighter is None:
        return f"{place} {'(gap)' if place in seat['gaps'] else '-'}"
    bonus = card["bonuses"].get("attack")
    attack = f"{RANGED if card['ranged'] else MELEE} {card['attack']}{signed(bonus) if bonus else ''}"
    block = f" {BLOCK} {card['block']}" if card["block"] else ""
    name = f"[{fighter['name']}]" if fighter["exhausted"] else fighter["name"]
    name += f" {BY_HAND_MARK}" if card.get("by_hand") else ""
    return f"{place} {name} {attack} {HEALTH} {fighter['health']}{block}"


def put_back(before: View, after: View) -> Iterator[str]:
    for was, now in zip(before["seats"], after["seats"], strict=True):
        player, old, new = now["player"], was["army"], now["army"]
        changed = [place for place in PLACES if _name(old[place]) != _name(new[place])]
        arriving = [_name(new[place]) for place in changed]
        for place in changed:
            if old[place] and _name(old[place]) not in arriving:
                pile = "with the defeated" if len(now["defeated"]) > len(was["defeated"]) else "with the Reserves"
                yield f"Put {player}'s {_name(old[place])} {pile}."
        yield from (f"Put {player}'s {_name(new[place])} on {place}." for place in changed if new[place])
        for exhausted, instruction in ((True, "Put a token on"), (False, "Take the token off")):
            names = [
                new[place]["name"]
                for place in PLACES
                if new[place] and new[place]["exhausted"] == exhausted != _had_token(old, changed, place, new[place])
            ]
            if names:
                yield f"{instruction} {player}'s {listing(names)}."


def _name(fighter: Any) -> str | None:
    return fighter["name"] if fighter else None


def _had_token(old: View, changed: list[str], place: str, fighter: View) -> bool:
    """A token travels with a card that is moved, and a card from a pile has none."""
    origins = changed if place in changed else [place]
    return any(_name(old[origin]) == fighter["name"] and old[origin]["exhausted"] for origin in origins)
