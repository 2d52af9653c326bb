"""What stands on each hex. While something waits for an answer, it is shown as it will be."""

from msgspec.structs import replace

from companion.engine.game import View
from companion.engine.scene import BY_HAND, GONE, Bar, Mark, Piece, lasting

from ..primer import PRIMER

_KEYWORDS = {term.name: term for term in PRIMER.keywords}
_SYNCED = Mark("sleep", meaning="Synced: it cannot attack, shift or block until its owner's next turn")
_NEW = Mark("timer-sand", meaning="It was summoned in this turn")
_HERO, _V_FACE = Mark("crown", meaning="Hero"), Mark("crown-circle", meaning="Hero, on its V face")


def pieces_of(table: View, focus: str) -> dict[str, Piece]:
    coming = table["unanswered"] or table
    chosen = {focus, *(cell for link in table["chain"] for cell in link["fighters"])}
    pieces = {cell: _portals(cell, stack, coming["portals"][cell]) for cell, stack in table["portals"].items()}
    for cell, unit in (coming["hexes"] | table["arriving"] | table["hexes"]).items():
        pieces[cell] = _unit(unit, coming["hexes"].get(cell) if table["unanswered"] else unit)
    return {cell: replace(piece, is_chosen=cell in chosen) for cell, piece in pieces.items()}


def _bar(unit: View) -> Bar:
    hero = unit["hero"]
    return Bar(hero["life"], hero["full_life"], "Life") if hero else Bar(unit["power"], unit["full_power"], "Power")


def _from_text(card: View) -> tuple[Mark, ...]:
    return *lasting(card.get("effects", [])), *([BY_HAND] if "by_hand" in card else [])


def _unit(unit: View, then: View | None) -> Piece:
    piece = Piece(unit["name"], unit["seat"], card=unit["name"], id=str(unit["id"]))
    if then is None:
        return replace(piece, bar=replace(_bar(unit), left=0), tokens=(GONE,), is_quiet=True)
    terms = [(label, _KEYWORDS[label.split()[0]]) for label in then["keywords"]]
    keywords = [Mark(term.icon, meaning=f"{label}: {term.meaning}") for label, term in terms]
    state = [_SYNCED] if then["synced"] else [_NEW] if then["new"] else []
    hero = then["hero"]
    rank = (_V_FACE if hero["v_synced"] else _HERO) if hero else next(iter(keywords), None)
    return replace(
        piece,
        numbers=(Mark("sword", str(then["power"]), "Power"),) if hero else (),
        bar=replace(_bar(then), coming=_bar(then).left - _bar(unit).left, icon="heart" if hero else "sword"),
        tokens=(*state, *_from_text(then), *(each for each in keywords if each != rank)),
        rank=rank,
        is_quiet=then["synced"],
    )


def _portals(cell: str, stack: View, then: View) -> Piece:
    left = Mark("layers", str(stack["left"]), f"Portals left on land {stack['land']}")
    piece = Piece(f"Land {stack['land']}", stack["seat"], emblem="castle", id=cell, rank=left, is_fixed=True)
    if not stack["name"]:
        return piece
    shield = then["shield"] or 0
    return replace(
        piece,
        name=stack["name"],
        card=stack["name"],
        bar=Bar(shield, stack["full_shield"], "Shield Life", coming=shield - stack["shield"]),
        tokens=(*([] if shield else [GONE]), *_from_text(stack)),
    )
