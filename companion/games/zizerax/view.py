"""The public state as JSON data, as text, and as the difference between two tables."""

from collections.abc import Iterator
from typing import Any

from companion.engine.game import View
from companion.engine.words import count, listing, signed

from .cards import BLOCK, HEALTH, MELEE, RANGED
from .odds import clash_chance
from .reach import in_front_line
from .state import FRONT, PLACES, REAR, Army, Fighter, Play
from .sums import Standing


def view(play: Play) -> View:
    state = play.state
    return {
        "seats": [_army(play, army) for army in state.armies],
        "active": state.active,
        "turn": state.turn,
        "round": state.round,
        "actions_left": state.actions_left,
        "clash": _clash(play),
        "draw_offered": state.draw_offered,
    }


def _army(play: Play, army: Army) -> View:
    return {
        "seat": army.seat,
        "player": play.player(army.seat),
        "army": {
            place: {"name": fighter.name, "health": fighter.health, "exhausted": fighter.exhausted} if fighter else None
            for place, fighter in army.places.items()
        },
        "cards": {fighter.place: _card(play, fighter) for fighter in army.fighters},
        "reserves": len(army.reserves),
        "gaps": list(army.gaps),
        "defeated": [card.name for card in army.defeated],
        "out": army.is_out,
    }


def _card(play: Play, fighter: Fighter) -> View:
    return {
        "attack": fighter.attack,
        "full_health": fighter.full_health,
        "block": fighter.block,
        "ranged": fighter.ranged,
        "race": fighter.race,
        "text": fighter.text,
        "abilities": len(fighter.abilities()),
        "front_line": in_front_line(play, fighter),
        "bonuses": {stat: amount for stat, amount in Standing(play).bonuses(fighter).items() if amount},
    }


def _clash(play: Play) -> View | None:
    clash = play.state.clash
    if clash is None or play.agreed:
        return None
    attacker, target = play.state.at(*clash.attacker), play.state.at(*clash.target)
    assert attacker is not None and target is not None
    known, chance = Standing(play).sums(attacker, target), clash_chance(play)
    return {
        "attacker": {"seat": attacker.seat, "place": attacker.place},
        "target": {"seat": target.seat, "place": target.place},
        "attack": known.offence,
        "defence": known.defence,
        "attack_faces": list(clash.attack_faces),
        "chance": [chance.numerator, chance.denominator],
    }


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
