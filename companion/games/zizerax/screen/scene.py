"""The table: the armies face each other, as they do across the real one."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from companion.engine.actions import CHOSEN
from companion.engine.dice import FUDGE
from companion.engine.game import View
from companion.engine.scene import (
    AT_REST,
    BY_HAND,
    Bar,
    Button,
    Mark,
    Moment,
    Piece,
    Place,
    Scene,
    Side,
    Thrown,
    Tiles,
    Tone,
    Words,
    Working,
    Zone,
    column,
    lasting,
    row,
)
from companion.engine.words import number, percent, signed

from ..rules.slots import MOVE
from ..state import FRONT, REAR

_EXHAUSTED = Mark("sleep", meaning="Exhausted: it cannot act again until the round ends")
_AGAIN = Mark("sword-cross", meaning="Exhausted, but it may attack once more")
_ON_NOUGHT = Mark(
    "heart-broken", meaning="On 0 it still stands: only more damage than its health defeats it", tone="bad"
)
_SWAP = Mark("swap-horizontal", meaning="The chosen fighter changes places with this one")
_ABILITY = Mark("flash", meaning="Use its ability")


def scene(table: View, viewer: int | None = None, moment: Moment = AT_REST) -> Scene:
    seats, guide = table["seats"], moment.guide
    odds = {spot: "\n".join(filter(None, (caption, guide.notes.get(spot)))) for spot, caption in guide.marks.items()}
    lit = {spot: caption for spot, caption in odds.items() if caption not in (CHOSEN, MOVE)}
    if moment.mode == "rolling" and table["clash"]:
        return Scene(_clash(seats, table["clash"]))
    if moment.mode == "rolling":
        own = seats[(moment.seat or table["active"]) - 1]
        return Scene(Tiles(tuple(_fighter(own, place) for place, each in own["army"].items() if each), 150, 52))
    shown = [seats[table["active"] - 1]] if moment.mode == "picking" else seats
    armies = [_army(seat, table, moment, is_roomy=len(shown) <= 2) for seat in shown]
    if len(armies) == 3:
        armies.append(Zone())
    pairs = [row(*armies[at : at + 2], turns=True, gap=12) for at in range(0, len(armies), 2)]
    lit |= {spot: "" for spot, caption in guide.marks.items() if caption == MOVE and _is_empty(seats, spot)}
    actions = Mark("lightning-bolt", str(table["actions_left"]), "Actions left in this turn")
    return Scene(column(*pairs), lit, guide.astray, (actions,) if table["turn"] else ())


def _is_empty(seats: list[View], spot: str) -> bool:
    seat, place = spot.split()
    return not seats[int(seat[1:]) - 1]["army"][place]


def _army(seat: View, table: View, moment: Moment, *, is_roomy: bool) -> Zone:
    piles = (
        Mark("cards", str(seat["reserves"]), "Reserves: the face-down cards that fill gaps"),
        Mark("skull", str(len(seat["defeated"])), "Fighters that this army has lost"),
    )
    is_active = seat["seat"] == table["active"]
    banner = Side(seat["seat"], seat["player"] + (" is out" if seat["out"] else ""), "", piles, is_active=is_active)
    # Odd seats stand on the left, so their front row is the right-hand column.
    files = (REAR, FRONT) if seat["seat"] % 2 else (FRONT, REAR)
    may_act = is_active and moment.mode == "whole" and bool(moment.guide.shortcuts)
    lines = (column(*(_place(seat, each, moment, may_act=may_act) for each in file), turns=True) for file in files)
    return column(replace(banner, size=24 if is_roomy else 22), row(*lines, turns=True), gap=3)


def _place(seat: View, place: str, moment: Moment, *, may_act: bool) -> Zone:
    spot = f"p{seat['seat']} {place}"
    mark = moment.guide.marks.get(spot)
    if not seat["army"][place]:
        if mark == MOVE:
            return Place("Move here", spot, "swap-horizontal")
        is_gap = place in seat["gaps"] and seat["reserves"] > 0
        words = "Draw a card" if is_gap else "Front" if place in FRONT else "Rear"
        return Place(f"{place} · {words}", spot, "card-plus" if is_gap or mark == CHOSEN else "", mark == CHOSEN)
    piece, card = _fighter(seat, place), seat["cards"][place]
    if moment.mode == "whole" and any(each not in (CHOSEN, MOVE) for each in moment.guide.marks.values()):
        # While a target is being chosen, the light is on those that could be.
        piece = replace(piece, is_quiet=mark in (None, MOVE))
    if mark == MOVE:
        return replace(piece, button=Button(f"{spot} {MOVE}", _SWAP, is_lit=True))
    if may_act and card["abilities"] and not seat["army"][place]["exhausted"] and mark in (None, CHOSEN):
        piece = replace(piece, button=Button(f"{spot} ability 1", _ABILITY))
    if mark is None and _ON_NOUGHT in piece.tokens:
        return replace(piece, text="Stands on 0. One more damage defeats it.")
    return replace(piece, is_chosen=mark == CHOSEN, text=card["text"] if mark == CHOSEN else "")


def _tone(bonus: int) -> Tone:
    return "plain" if not bonus else "good" if bonus > 0 else "bad"


def _fighter(seat: View, place: str) -> Piece:
    fighter, spot = seat["army"][place] | seat["cards"][place], f"p{seat['seat']} {place}"
    bonuses = Counter(fighter["bonuses"])
    icon, reach = ("bow-arrow", "Ranged attack") if fighter["ranged"] else ("sword", "Melee attack")
    attack, defence = bonuses["attack"], bonuses["defence"] + bonuses["block"]
    numbers = [Mark(icon, number(fighter["attack"] + attack), reach, _tone(attack))]
    if fighter["block"] or defence:
        numbers.append(Mark("shield", number(fighter["block"] + defence), "Block, and defence", _tone(defence)))
    tokens = [_AGAIN if fighter.get("may_attack_again") else _EXHAUSTED] if fighter["exhausted"] else []
    tokens += [_ON_NOUGHT] if fighter["health"] <= 0 else []
    if attack or defence:
        changes = ", ".join(f"{signed(amount)} {stat}" for stat, amount in bonuses.items())
        is_better = attack + defence >= 0
        tokens.append(Mark(f"arrow-{'up' if is_better else 'down'}-bold", "", changes, "good" if is_better else "bad"))
    tokens += [*lasting(fighter.get("lasting", [])), *([BY_HAND] if fighter.get("by_hand") else [])]
    is_only_copy = sum(bool(each) and each["name"] == fighter["name"] for each in seat["army"].values()) == 1
    return Piece(
        fighter["name"],
        seat["seat"],
        spot,
        card=fighter["name"],
        id=f"p{seat['seat']} {fighter['name']}" if is_only_copy else spot,
        numbers=tuple(numbers),
        bar=Bar(fighter["health"], fighter["full_health"]),
        tokens=tuple(tokens),
        is_quiet=fighter["exhausted"],
    )


def _clash(seats: list[View], clash: View) -> Zone:
    def duellist(role: str) -> Piece:
        seat, place = seats[clash[role]["seat"] - 1], clash[role]["place"]
        return replace(_fighter(seat, place), is_quiet=False, text=seat["cards"][place]["text"])

    faces = tuple(clash["attack_faces"])
    roll = clash.get("attack_roll", sum(faces))
    ours = (("Attack", number(clash["attack"])), *([("Dice", signed(roll))] if faces else []))
    theirs = (("Block and defence", number(clash["defence"])),) if clash["defence"] else ()
    total = number(clash["attack"] + roll) if faces else ""
    caveat = "to defeat, leaving out the text that is applied by hand" if clash.get("ignores_by_hand") else "to defeat"
    return row(
        Working(duellist("attacker"), Thrown(FUDGE, len(faces) or 4, faces), ours, total, is_throwing=not faces),
        Words(((caveat, "quiet"),), percent(Fraction(*clash["chance"])), "sword-cross", is_centred=True, weight=0.45),
        Working(duellist("target"), Thrown(FUDGE, 4), theirs, is_throwing=bool(faces)),
    )
