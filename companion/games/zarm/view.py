"""The game as data for screens and programs, and as text. Nothing in ZARM is secret."""

from collections.abc import Iterator
from fractions import Fraction

from companion.engine.game import View
from companion.engine.words import percent

from .cards import STATS, emblem_of, kind_line, text_lines
from .experience import applies_now, next_to_spend
from .growth import XP_PER_LEVEL
from .kits import PLAIN
from .maps import PLANS
from .odds import odds_of_dice, weigh
from .order import sits_out
from .state import Clash, Figure, Play, Total, Unit

_SKETCH_WIDTH = 6
_BRIEF = {"defense": "def", "attack": "atk", "special": "spec", "movement": "move"}
_SKETCH_MARKS = str.maketrans({"W": "~", "F": "^", "E": ":"})


def view(play: Play) -> View:
    state = play.state
    spending = next_to_spend(state)
    return {
        "map": {"name": state.map_name, "spaces": state.map} if state.map else None,
        "turn": state.turn,
        "active": state.active,
        "seats": [
            {
                "seat": team.seat,
                "player": play.player(team.seat),
                "area": state.area(team.seat) if state.map else None,
                "conceded": team.conceded,
                "cards": [_card(play, unit) for unit in state.units_of(team.seat)],
            }
            for team in state.teams
        ],
        "clash": _clash(play, state.clash) if state.clash else None,
        "dying": [state.figures[doom.figure].name for doom in state.dying],
        "spending": spending.name if spending else None,
    }


def _card(play: Play, unit: Unit) -> View:
    state, growth = play.state, unit.growth
    acting = unit.index == state.acting
    return {
        "id": unit.index,
        "name": unit.name,
        "kind": kind_line(unit.card),
        "emblem": emblem_of(unit.card),
        "text": text_lines(unit.card),
        "stats": dict(unit.stats),
        "fixed": [stat for stat in STATS if not applies_now(unit, stat)],
        "level": growth.level,
        "xp": growth.unspent,
        "earns_xp": unit.earns_xp and not unit.leads,
        "points": growth.points(unit.card),
        "reborn": unit.reborn,
        "acting": acting,
        "used": unit.used,
        "sits_out": sits_out(state, unit),
        "figures": [_figure(figure, acting) for figure in state.figures_of(unit)],
    }


def _figure(figure: Figure, acting: bool) -> View:
    return {
        "name": figure.name,
        "cell": figure.cell or None,
        "away": figure.away or None,
        "life": figure.life,
        "moved": acting and figure.moved,
        "attacked": acting and figure.attacked,
    }


def _side(figure: Figure, dice: Total) -> View:
    modifiers = [[each.reason, each.amount] for each in dice.modifiers]
    return {
        "name": figure.name,
        "seat": figure.seat,
        "life": figure.life,
        "dice": dice.value,
        "stat": dice.base,
        "modifiers": modifiers,
    }


def _clash(play: Play, clash: Clash) -> View:
    state = play.state
    attacker, defender = state.figures[clash.attacker], state.figures[clash.defender]
    attack = next((each for each in state.units[attacker.unit].kit.attacks if each.name == clash.attack), PLAIN)
    weighing = clash.weighing or weigh(play, attacker, defender, attack, clash.at)
    wound = odds_of_dice(play, weighing, defender.life).wound
    return {
        "stage": clash.stage,
        "attack": clash.attack,
        "attacker": _side(attacker, weighing.attack),
        "defender": _side(defender, weighing.defence),
        "hits": clash.hits,
        "dice_wound": [wound.numerator, wound.denominator],
    }


def figures_in(table: View) -> Iterator[tuple[View, View, View]]:
    """Each figure, after its seat and its card."""
    return ((seat, card, figure) for seat in table["seats"] for card in seat["cards"] for figure in card["figures"])


def xp_pips(card: View) -> str:
    return ("●" * int(card["xp"])).ljust(XP_PER_LEVEL, "○") if card["earns_xp"] else ""


def sketch(table: View) -> Iterator[str]:
    if not table["map"]:
        yield "No map has been chosen."
        return
    tags = {
        figure["cell"]: f"[{seat['seat']}{card['name'][0]}]"
        for seat, card, figure in figures_in(table)
        if figure["cell"]
    }
    plan = PLANS.read(table["map"]["spaces"])
    files = [chr(ord("a") + file) for file in range(plan.files)]
    width = max(_SKETCH_WIDTH, *(len(marks) + 5 for row in plan.rows for marks in row))
    yield f"{table['map']['name']}: ~ water, ^ fire, : earth, 1-4 height, A-D start areas, * first row"
    for rank, row in reversed(list(enumerate(plan.rows, 1))):
        spaces = (
            tags.get(f"{file}{rank}", "") + marks.translate(_SKETCH_MARKS)
            for file, marks in zip(files, row, strict=True)
        )
        yield f"{rank:>2}  " + "".join((space or ".").ljust(width) for space in spaces).rstrip()
    yield "    " + "".join(file.ljust(width) for file in files).rstrip()
    for seat in table["seats"]:
        yield f"p{seat['seat']} {seat['player']}, area {seat['area']}" + ": conceded" * seat["conceded"]
        yield from map(_card_line, () if seat["conceded"] else seat["cards"])
    if clash := table["clash"]:
        yield f"The dice wound {clash['defender']['name']} {percent(Fraction(*clash['dice_wound']))} of the time."


def _card_line(card: View) -> str:
    stats = card["stats"]
    places = (f"{each['cell']} ♥{each['life']}" if each["cell"] else each["away"] for each in card["figures"])
    numbers = " ".join(f"{_BRIEF.get(stat, stat)} {value}" for stat, value in stats.items())
    growth = f"; level {card['level']}, {card['xp']} of {XP_PER_LEVEL} XP" * card["earns_xp"]
    marks = (("acting", card["acting"]), ("sits out", card["sits_out"]), ("reborn", card["reborn"]))
    standing = "".join(f"; {word}" for word, marked in marks if marked)
    return f"  {card['name']} ({card['kind']}): {', '.join(places)}; {numbers}{growth}{standing}"


def put_back(before: View, after: View) -> Iterator[str]:
    was, now = ({figure["name"]: figure["cell"] for _, _, figure in figures_in(table)} for table in (before, after))
    for name in was | now:
        if (cell := now.get(name)) != was.get(name):
            yield f"Put {name} on {cell}." if cell else f"Take {name} off the board."
