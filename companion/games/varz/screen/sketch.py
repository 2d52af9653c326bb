"""The view in words: for the terminal, and for putting the table back after an undo."""

from collections import Counter
from collections.abc import Iterator

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.hexes import axial
from companion.engine.words import count, listing, shorten

from ..rules.lands import ground_of

_WIDTH = 12


def sketch(table: View) -> Iterator[str]:
    if table["stage"] == "board":
        return
    yield from _hexes(table)
    for side in table["seats"]:
        yield from _side(table, side)
    yield from (f"Waiting: {link['text']}" for link in table["chain"])
    if table["unanswered"] and table["unanswered"]["events"]:
        yield f"If nobody answers: {'; '.join(table['unanswered']['events'])}"
    for attack in table["attacks"]:
        yield f"attack {attack['from']} {attack['to']}, if unblocked: {_sums(attack)}"


def _sums(attack: View) -> str:
    sums, left_out = ", ".join(attack["unblocked"]) or "no damage", attack.get("by_hand")
    return f"{sums} ({BY_HAND_MARK} without the text of {listing(left_out)})" if left_out else sums


def _hexes(table: View) -> Iterator[str]:
    ground = ground_of(table["board"])
    columns = {cell: 2 * axial(cell)[0] + axial(cell)[1] for cell in ground.steps}
    for rank in sorted({cell[1:] for cell in columns}, reverse=True):
        line = ""
        for cell in sorted(cell for cell in columns if cell[1:] == rank):
            if unit := table["hexes"].get(cell) or table["arriving"].get(cell):
                text = f"{unit['seat']}:{shorten(unit['name'], 6)}"
            else:
                text = f"[{ground.land[cell]}]" if cell in ground.portals else ground.land.get(cell, "·").lower()
            line = line.ljust((columns[cell] - min(columns.values())) * _WIDTH // 2) + f"{cell} {text}"
        yield line


def _side(table: View, side: View) -> Iterator[str]:
    piles = ", ".join(f"{pile} {side[pile]}" for pile in ("level", "hand", "deck"))
    vaz = " + ".join(f"{amount} {colour}" for colour, amount in side["vaz"].items()) or "none"
    yield f"p{side['seat']} {side['player']}: {piles}, ready VAZ {vaz}"
    skills = [
        f"{place} {each['name'] or 'face down'}" + (" (Synced)" if each["synced"] else "")
        for place, each in enumerate(side["holder"], 1)
    ]
    for label, names in (("Holder", skills), ("Abyss", side["abyss"]), ("Banish", side["banish"])):
        if names:
            yield f"   {label}: {', '.join(names)}"
    for cell, stack in table["portals"].items():
        if stack["seat"] == side["seat"]:
            top = f", {stack['name']} on top, Shield Life {stack['shield']}" if stack["name"] else ""
            yield f"   {cell} Land {stack['land']}: {count(stack['left'], 'Portal')}{top}"
    yield from (f"   {cell} {unit_line(unit)}" for cell, unit in table["hexes"].items() if unit["seat"] == side["seat"])


def unit_line(unit: View) -> str:
    hero, full = unit["hero"], unit["full_power"]
    facts = [f"Hero{', V face' if hero['v_synced'] else ''}, Life {hero['life']}"] if hero else []
    facts += [f"Power {unit['power']}" + (f" of {full}" if unit["power"] < full else ""), *unit["keywords"]]
    facts += [word for flag, word in (("synced", "Synced"), ("shifted", "shifted"), ("new", "new")) if unit[flag]]
    facts += [f"{BY_HAND_MARK} by hand"] if "by_hand" in unit else []
    return f"{unit['name']}: {', '.join(facts)}"


def put_back(before: View, after: View) -> Iterator[str]:
    was, now = (
        {unit["id"]: (cell, unit) for cell, unit in (v["hexes"] | v["arriving"]).items()} for v in (before, after)
    )
    yield from (f"Take {unit['name']} off {cell}." for number, (cell, unit) in was.items() if number not in now)
    for number, (cell, unit) in now.items():
        old_cell, old = was.get(number, ("", unit))
        if old_cell != cell:
            yield f"Move {unit['name']} from {old_cell} to {cell}." if old_cell else f"Stand {unit['name']} on {cell}."
        if old["synced"] != unit["synced"]:
            yield f"{'Sync' if unit['synced'] else 'Unsync'} {unit['name']}."
        if unit["hero"] and old["hero"]["v_synced"] != unit["hero"]["v_synced"]:
            yield f"Turn {unit['name']} over."
    for cell, stack in after["portals"].items():
        if stack["left"] != before["portals"].get(cell, stack)["left"]:
            yield f"Land {stack['land']} has {count(stack['left'], 'Portal')}."
    for old, side in zip(before["seats"], after["seats"], strict=True):
        yield from _put_back_side(old, side)


def _put_back_side(old: View, side: View) -> Iterator[str]:
    player = side["player"]
    if old["level"] != side["level"]:
        yield f"{player}'s Holder has {count(side['level'], 'Skill')}."
    for synced, verb in ((True, "Sync"), (False, "Unsync")):
        pairs = enumerate(zip(old["holder"], side["holder"], strict=False), 1)
        if places := [str(place) for place, (was, now) in pairs if was["synced"] != now["synced"] == synced]:
            yield f"{verb} {player}'s {'Skills' if places[1:] else 'Skill'} {listing(places)}."
    for pile, name in (("abyss", "Abyss"), ("banish", "Banish")):
        had, has = Counter[str](old[pile]), Counter[str](side[pile])
        yield from (f"Take {card} out of {player}'s {name}." for card in had - has)
        yield from (f"Put {card} in {player}'s {name}." for card in has - had)
    if old["hand"] != side["hand"]:
        yield f"{player} holds {count(side['hand'], 'card')}."
