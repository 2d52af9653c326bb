"""Logs, sheets, printables and the backup. Whatever makes a file is imported when that file is first asked for."""

from datetime import date

from starlette.exceptions import HTTPException
from starlette.responses import Response

from calibration.papers import Paper
from companion.cards.boards import boards_of, find_board
from companion.cards.decks import write_list
from companion.cards.exporting import export_cards
from companion.cards.roster import Roster
from companion.engine.cards import Card
from companion.engine.errors import Problem
from companion.reports import plain
from companion.reports.log import build_log
from companion.reports.records import games_as_csv
from companion.store import backups

from .visits import Visit, download, route


def _paper(visit: Visit) -> Paper:
    return "letter" if visit.text("paper") == "letter" else "a4"


def _cards(visit: Visit) -> list[Card]:
    """`cards` is own, starter, or a deck's name after `deck `."""
    library, which = visit.library, visit.text("cards", "own")
    if which.startswith("deck "):
        return library.cards_of(library.deck(which.removeprefix("deck ")))
    if cards := library.cards("starter" if which == "starter" else "own"):
        return cards
    raise Problem(f"You have no {library.game.title} cards of your own yet. Choose the starter set, or add some.")


def _file(visit: Visit, name: str, content: bytes) -> Response:
    return download(f"{visit.library.game.id}-{name}", content)


@route("GET", "/backup")
def backup(visit: Visit) -> Response:
    path = visit.scratch / f"tableside-{date.today()}{backups.SUFFIX}"
    backups.back_up(visit.store.database, path)
    return download(path.name, path.read_bytes())


@route("GET", "/history.csv")
def games(visit: Visit) -> Response:
    return download("games.csv", games_as_csv(visit.store.games.listing()))


@route("GET", "/history/{number:int}/log.{form}")
def log(visit: Visit) -> Response:
    form, texts = visit.request.path_params["form"], {"txt": plain.as_text, "json": plain.as_json}
    record = build_log(visit.store, visit.store.games.find(visit.request.path_params["number"]))
    if form == "pdf":
        from companion.reports.log_pdf import as_pdf

        content = as_pdf(record, _paper(visit))
    elif form == "html":
        from companion.reports.log_html import as_html

        content = as_html(record)
    elif form in texts:
        content = texts[form](record).encode()
    else:
        raise HTTPException(404)
    return download(f"{record.game}-game-{record.id}.{form}", content)


@route("GET", "/games/{game}/print")
def printables(visit: Visit) -> Response:
    library = visit.library
    return visit.show("print.html", decks=library.decks(), boards=boards_of(library), has_own=bool(library.own()))


@route("GET", "/games/{game}/print/cards.{form}")
def cards(visit: Visit) -> Response:
    form = visit.request.path_params["form"]
    if form != "pdf":
        return _file(visit, f"cards.{form}", export_cards(visit.library.game.schema, _cards(visit), f".{form}"))
    from companion.reports.cards_pdf import cards_as_pdf

    return _file(
        visit, "cards.pdf", cards_as_pdf(visit.library, _cards(visit), _paper(visit), backs=bool(visit.text("backs")))
    )


@route("GET", "/games/{game}/print/blank.xlsx")
def blank_sheet(visit: Visit) -> Response:
    return _file(visit, "blank.xlsx", export_cards(visit.library.game.schema, [], ".xlsx"))


@route("GET", "/games/{game}/print/deck.txt")
def deck(visit: Visit) -> Response:
    found = visit.library.deck(visit.text("name"))
    return download(f"{found.name}.txt", write_list(found))


@route("GET", "/games/{game}/print/characters.pdf")
def characters(visit: Visit) -> Response:
    from companion.reports.character_pdf import characters_as_pdf

    roster, game = Roster(visit.library), visit.library.game
    named = [roster.find(visit.text("name"))] if visit.text("name") else []
    chosen = [(card, roster.sheet(card)) for card in named] or roster.sheets()
    pages = [(game.face(card), sheet) for card, sheet in chosen]
    return _file(visit, "characters.pdf", characters_as_pdf(game.title, pages, _paper(visit), visit.library.art))


@route("GET", "/games/{game}/print/{what}.pdf")
def for_the_camera(visit: Visit) -> Response:
    from calibration import printables
    from calibration.mat import Mat

    what, paper = visit.request.path_params["what"], _paper(visit)
    mat = Mat(find_board(visit.library, visit.text("board") or None))
    makers = {
        "mat": lambda: printables.mat_pdf(mat, None),
        "mat-sheets": lambda: printables.mat_pdf(mat, paper),
        "ring-bases": lambda: printables.discs_pdf(paper),
        "marker-strips": lambda: printables.strips_pdf(paper),
    }
    if what not in makers:
        raise HTTPException(404)
    return _file(visit, f"{what}.pdf", makers[what]())
