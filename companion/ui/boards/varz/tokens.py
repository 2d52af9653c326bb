"""What stands on each hex. While something waits for an answer, the board shows what will come of it."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import signed
from companion.games.varz.names import KEYWORDS

from ...tokens import Token

SYNCED = "↻"


def symbols(unit: View) -> list[str]:
    return [KEYWORDS[label.split()[0].lower()] for label in unit["keywords"]]


def mark(card: View) -> str:
    return BY_HAND_MARK if "by_hand" in card else ""


def tokens_of(view: View, focus: str) -> dict[str, Token]:
    coming = view["unanswered"] or view
    chosen = {focus, *(cell for link in view["chain"] for cell in link["fighters"])}
    tokens = {cell: _stack(stack, coming["portals"][cell]) for cell, stack in view["portals"].items()}
    for cell, unit in (coming["hexes"] | view["arriving"] | view["hexes"]).items():
        tokens[cell] = _unit(unit, coming["hexes"].get(cell) if view["unanswered"] else unit)
    return {cell: token._replace(chosen=cell in chosen) for cell, token in tokens.items()}


def _health(unit: View) -> tuple[int, int]:
    hero = unit["hero"]
    return (hero["life"], hero["full_life"]) if hero else (unit["power"], unit["full_power"])


def _unit(unit: View, then: View | None) -> Token:
    if then is None:
        return Token(unit["name"], unit["seat"], "☠", (0, _health(unit)[1]), spent=True)
    change, marks = _health(then)[0] - _health(unit)[0], symbols(then)
    if hero := then["hero"]:
        emblem, corner = "♛", "V" if hero["v_synced"] else ""
    else:
        emblem, corner = "".join(marks[:1]) or "✦", "".join(marks[1:])
    status = signed(change) if change else SYNCED if then["synced"] else "new" if then["new"] else ""
    return Token(unit["name"], unit["seat"], emblem, _health(then), (mark(then) + corner, status), spent=then["synced"])


def _stack(stack: View, then: View) -> Token:
    if not stack["name"]:
        return Token(f"Land {stack['land']}", stack["seat"], "◈", badges=(f"×{stack['left']}",))
    shield = then["shield"] or 0
    change = signed(shield - stack["shield"]) if shield != stack["shield"] else ""
    return Token(
        "Portal",
        stack["seat"],
        "◈" if shield else "☠",
        (shield, stack["full_shield"]),
        (f"{mark(stack)}×{stack['left']}", change),
    )
