"""What opens over the table on a phone: a card at full size, the menu, the log, a rule, and the form for a new card."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from companion.engine.cards import NAME
from companion.engine.errors import Problem
from companion.engine.notation import quote
from companion.engine.pointing import Scan
from companion.engine.primer import keywords_in
from companion.looks.emblems import face_of

from .card_forms import card_of, sketch_of
from .codes import Role
from .desk import Desk
from .offers import Offers
from .pages import page
from .playing import as_json, at_the_table, body_of
from .seating import Seating

_LOGGED = 200
Values = dict[str, object]


def _sheet(name: str, gather: Callable[[Seating, Request], Values]) -> Route:
    """`gather` runs on the table's thread, and gives plain data."""

    def values(request: Request, desk: Desk, _: Role) -> Values:
        seating = desk.open_game()
        return {"game": seating.table.game, "number": seating.number} | gather(seating, request)

    async def endpoint(request: Request) -> Response:
        return page(request, f"sheet_{name}.html", **await at_the_table(request, partial(values, request)))

    return Route(f"/sheet/{name}", endpoint)


def _thing(seating: Seating, request: Request) -> Values:
    table, spot, name = seating.table, request.query_params.get("spot"), request.query_params.get("card", "")
    card = table.cards.get(name)
    face = face_of(table.game, card) if card else None
    Offers(seating, request.scope["role"]).check_spot(spot or "")
    details = None if spot is None else table.game.details(table.session.match.play, spot)
    takes_card = details and any(each.takes_card for each in details.shortcuts)
    return {
        "face": face,
        "keywords": keywords_in(table.game.primer, face.text if face else ""),
        "marks": request.query_params.get("marks", "").splitlines(),
        "digest": card and table.library.picture_digests().get(card.key),
        "explanation": card and table.game.schema.explain(card),
        "details": details,
        "names": {each.name: quote(each.name) for each in table.cards} if takes_card else {},
    }


def _menu(seating: Seating, _: Request) -> Values:
    session = seating.table.session
    return {
        "players": seating.players,
        "is_over": seating.table.prompt is None,
        "redo": session.redo_label,
        "menu": session.game.menu(session.match.play),
    }


def _log(seating: Seating, _: Request) -> Values:
    return {"records": seating.table.session.recent(_LOGGED)}


def _rules(seating: Seating, request: Request) -> Values:
    rulebook, rule = seating.table.game.rulebook, request.query_params.get("rule", "")
    return {"rules": {rule: rulebook[rule]} if rule in rulebook else rulebook}


def _new_card(seating: Seating, request: Request) -> Values:
    game, cells = seating.table.game, request.query_params
    fields = (NAME, *game.fields_for(sketch_of(game, lambda key: cells.get(key, ""))))
    return {"fields": fields, "cells": cells}


class NewCard(Struct):
    number: int
    cells: dict[str, str]


async def add_card(request: Request) -> Response:
    """It joins the game and the library, and is then shown as the answer."""
    new = await body_of(request, NewCard)

    def add(desk: Desk, role: Role) -> None:
        seating = desk.open_game()
        seating.check(role, new.number)
        table, held = seating.table, seating.held(role)
        card = card_of(table.game, lambda key: new.cells.get(key, ""))
        if known := table.cards.get(card.name):
            raise Problem(f"This game already has a card called {known.name}. Pick that, or use another name.")
        if refusal := seating.answer(role, table.game.schema.line(card))[-1].refusal:
            raise Problem(refusal.message)
        if table.draft.unknown_tag:
            seating.answer(role, f"tag {quote(card.name)}")
        elif seating.is_asked(role):
            seating.hand(role).held = held
            seating.point(role, Scan(card.name), Offers(seating, role).is_own)

    await at_the_table(request, add)
    return as_json({})


ROUTES: list[BaseRoute] = [
    _sheet("thing", _thing),
    _sheet("ending", lambda _, request: {key: request.query_params.get(key, "") for key in ("label", "line")}),
    _sheet("menu", _menu),
    _sheet("log", _log),
    _sheet("rules", _rules),
    _sheet("new_card", _new_card),
    Route("/new-card", add_card, methods=["POST"]),
]
