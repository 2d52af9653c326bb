"""Cards that are read from photographs and PDFs. The review is the box's own, so either can go on with it."""

from typing import Any

from msgspec import MsgspecError, json
from starlette.responses import Response

from companion.cards.understanding import cautions
from companion.engine.errors import Problem
from companion.engine.words import count
from companion.scanning.decks import decks_of
from companion.scanning.drafts import Draft
from companion.scanning.printed import Corners
from companion.scanning.review import Review

from ..card_forms import cells_of
from .visits import Visit, route


def _back(visit: Visit, **query: str) -> Response:
    return visit.go_to(f"{visit.shelf}/photographs", **query)


def _cells(visit: Visit, draft: Draft) -> dict[str, str]:
    """What was not read, and is needed, is left empty for the player to fill."""
    return cells_of(visit.library.game, draft.card) | dict.fromkeys(draft.missing, "")


def _is_sure(draft: Draft) -> bool:
    return not (draft.unsure or draft.missing or draft.shares_its_name)


@route("POST", "/games/{game}/photographs")
def add(visit: Visit) -> Response:
    review = Review(visit.library)
    for path in visit.chosen_files():
        review.add_upload(path.name, path.read_bytes())
    return _back(visit)


@route("GET", "/games/{game}/photographs/status")
def status(visit: Visit) -> Response:
    return visit.show("photographs_status.html", status=Review(visit.library).status())


@route("GET", "/games/{game}/photographs")
def next_card(visit: Visit) -> Response:
    review = Review(visit.library)
    now, drafts = review.status(), review.drafts()
    if not drafts:
        kept = [] if now.waiting else review.kept()
        return visit.show("photographs_done.html", status=now, kept=len(kept), decks=decks_of(visit.library, kept))
    draft = next((each for each in drafts if each.id == visit.text("id")), drafts[0])
    schema = visit.library.game.schema
    explanation = schema.explain(draft.card)
    return visit.show(
        "photographs.html",
        status=now,
        draft=draft,
        drafts=drafts,
        sure=[each.id for each in drafts if _is_sure(each)],
        fields=review.fields(draft),
        cells=_cells(visit, draft),
        numeric={key: review.terms.fields[key].label for key in review.terms.numeric},
        explanation=explanation,
        cautions=cautions(schema, draft.card, explanation),
    )


@route("GET", "/games/{game}/photographs/picture")
def picture(visit: Visit) -> Response:
    review = Review(visit.library)
    draft = review.draft(visit.text("id"))
    return Response((review.surroundings if visit.text("around") else review.picture)(draft), media_type="image/jpeg")


@route("POST", "/games/{game}/photographs/keep")
def keep(visit: Visit) -> Response:
    """A doubtful field that is left as it is has been checked, and so counts as corrected."""
    review = Review(visit.library)
    draft = review.draft(visit.text("id"))
    cells = _cells(visit, draft)
    for key in (shown := [field.key for field in review.fields(draft)]):
        typed = visit.text(key, cells[key]).replace("\r\n", "\n")
        if typed != cells[key] or key in draft.unsure:
            review.correct(draft, key, typed)
    kept = review.draft(draft.id)
    if any(field.required and field.key not in shown for field in visit.library.game.fields_for(kept.card)):
        return _back(visit, id=kept.id, said="That kind of card has more fields. Fill them in, and keep it.")
    review.keep(kept)
    return _back(visit, said=f"{kept.card.name} is kept.")


@route("POST", "/games/{game}/photographs/keep-sure")
def keep_the_sure(visit: Visit) -> Response:
    """Only those that the page has shown, since more may have been read meanwhile."""
    review, shown = Review(visit.library), set(visit.text("shown").split())
    sure = [each for each in review.drafts() if _is_sure(each) and (each.id in shown or not shown)]
    for draft in sure:
        review.keep(draft)
    return _back(visit, said=f"Kept {count(len(sure), 'card')}.")


@route("POST", "/games/{game}/photographs/pass")
def pass_over(visit: Visit) -> Response:
    review = Review(visit.library)
    review.pass_over(review.draft(visit.text("id")))
    return _back(visit)


@route("POST", "/games/{game}/photographs/number")
def name_a_number(visit: Visit) -> Response:
    review = Review(visit.library)
    draft = review.draft(visit.text("id"))
    review.point(draft, visit.text("key") or None, _read(visit, "place", tuple[float, float]))
    return _back(visit, id=draft.id)


@route("POST", "/games/{game}/photographs/corners")
def move_corners(visit: Visit) -> Response:
    review = Review(visit.library)
    draft = review.draft(visit.text("id"))
    review.move_corners(draft, _read(visit, "corners", Corners))
    return _back(visit, id=draft.id)


def _read(visit: Visit, field: str, kind: Any) -> Any:
    try:
        return json.decode(visit.text(field), type=kind)
    except MsgspecError:
        raise Problem("That is no place on the picture.") from None


@route("POST", "/games/{game}/photographs/finish")
def finish(visit: Visit) -> Response:
    review = Review(visit.library)
    decks = decks_of(visit.library, review.kept()) if visit.text("decks") else []
    with visit.store.database.transaction():
        for deck in decks:
            visit.store.decks.save(visit.library.game.id, deck)
    review.finish()
    return visit.go_to(f"{visit.shelf}/{'decks' if decks else 'cards'}")


@route("POST", "/games/{game}/photographs/stop")
def stop(visit: Visit) -> Response:
    Review(visit.library).stop()
    return _back(visit)
