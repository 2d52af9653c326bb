"""The game as data for screens and programs. Nothing in ZARM is secret."""

from collections.abc import Iterator

from companion.engine.game import View

from ..cards import STATS
from ..rules.experience import applies_now, next_to_spend
from ..rules.growth import XP_PER_LEVEL
from ..rules.odds import SPARED, odds_of_dice, spared_on, weigh
from ..rules.order import sits_out
from ..rules.uncounted import leaves_out_text
from ..state import Clash, Figure, Play, Total, Unit
from ..text.arena import Arena
from ..text.kits import PLAIN
from .faces import emblem_of, kind_line, text_lines


def view(play: Play, viewer: int | None) -> View:
    state = play.state
    spending = next_to_spend(state)
    return {
        "map": _map(play) if state.map else None,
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
        **_devil(play),
        "spending": spending.name if spending else None,
    }


def _devil(play: Play) -> View:
    """Only where a text changes the roll."""
    state = play.state
    spared = spared_on(Arena(play), state.figures[state.dying[0].figure]) if state.dying else SPARED
    return {} if spared == SPARED else {"survives_on": len(spared)}


def _map(play: Play) -> View:
    state = play.state
    own = {"terrain": dict(state.terrain), "rules": state.map_rules}
    return {"name": state.map_name, "spaces": state.map} | {key: value for key, value in own.items() if value}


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
        "figures": [_figure(figure, acting) | _left_on(play, figure) for figure in state.figures_of(unit)],
        **({"by_hand": True} if Arena(play).is_by_hand(unit) else {}),
    }


def _left_on(play: Play, figure: Figure) -> View:
    arena = Arena(play)
    notes = arena.notes_on(arena.thing(figure)) if play.records.marks else []
    return {"effects": notes} if notes else {}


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


def _clash(play: Play, clash: Clash) -> View | None:
    state = play.state
    attacker, defender = state.figures[clash.attacker], state.figures[clash.defender]
    if clash.is_paused or not (attacker.cell and defender.cell):
        return None
    attack = next((each for each in state.units[attacker.unit].kit.attacks if each.name == clash.attack), PLAIN)
    weighing = clash.weighing or weigh(play, attacker, defender, attack, clash.at, clash.kind)
    wound = odds_of_dice(play, weighing, defender.life).wound
    return {
        "stage": clash.stage,
        "attack": clash.attack,
        "attacker": _side(attacker, weighing.attack),
        "defender": _side(defender, weighing.defence),
        "hits": clash.hits,
        "dice_wound": [wound.numerator, wound.denominator],
        **({"by_hand": True} if leaves_out_text(play, attacker, defender) else {}),
    }


def figures_in(table: View) -> Iterator[tuple[View, View, View]]:
    """Each figure, after its seat and its card."""
    return ((seat, card, figure) for seat in table["seats"] for card in seat["cards"] for figure in card["figures"])


def xp_pips(card: View) -> str:
    return ("●" * int(card["xp"])).ljust(XP_PER_LEVEL, "○") if card["earns_xp"] else ""
