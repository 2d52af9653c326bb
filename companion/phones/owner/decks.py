"""Decks, typed as lists or taken from a file."""

from starlette.responses import Response

from companion.cards.decks import deck_problems, read_deck_file, read_list, write_list
from companion.engine.cards import MAX_NAME, Catalog, Deck
from companion.engine.errors import Problem
from companion.engine.words import count, fold, one_line

from .visits import Visit, route


def _is_own(visit: Visit, name: str) -> bool:
    return any(fold(deck.name) == fold(name) for deck in visit.store.decks.of_game(visit.library.game.id))


@route("GET", "/games/{game}/decks")
def decks(visit: Visit) -> Response:
    library, known = visit.library, Catalog(visit.library.cards())
    rows = [(deck, deck_problems(library.game, deck, known)) for deck in library.decks()]
    return visit.show("decks.html", decks=rows)


@route("GET", "/games/{game}/deck")
def editor(visit: Visit) -> Response:
    library = visit.library
    deck = library.deck(visit.text("name")) if visit.text("name") else Deck("", {})
    problems = deck_problems(library.game, deck, Catalog(library.cards())) if deck.counts else []
    listed, is_own = write_list(deck).decode(), _is_own(visit, deck.name)
    return visit.show("deck.html", deck=deck, listed=listed, problems=problems, notes=(), is_own=is_own)


def _read(visit: Visit, known: Catalog) -> tuple[Deck, list[str]]:
    name = one_line(visit.text("name"))[:MAX_NAME]
    if files := visit.files("file"):
        return read_deck_file(files[0], known, name)
    counts, notes = read_list(visit.text("list"), known)
    return Deck(name, counts), notes


@route("POST", "/games/{game}/deck/preview")
def preview(visit: Visit) -> Response:
    known = Catalog(visit.library.cards())
    deck, notes = _read(visit, known)
    problems = deck_problems(visit.library.game, deck, known) if deck.counts else []
    return visit.show("deck_check.html", deck=deck, notes=notes, problems=problems)


@route("POST", "/games/{game}/deck")
def save(visit: Visit) -> Response:
    """A deck that is not legal is stored too, to be mended."""
    library, was = visit.library, visit.text("was")
    deck, notes = _read(visit, Catalog(library.cards()))
    if not (deck.name and deck.counts):
        raise Problem("A deck needs a name, and at least one card.")
    is_renamed = fold(was) != fold(deck.name)
    with visit.store.database.transaction():
        if is_renamed and _is_own(visit, deck.name):
            raise Problem(f"You already have a deck called {deck.name}. Choose another name, or open that one.")
        if is_renamed and _is_own(visit, was):
            library.delete_deck(was)
        visit.store.decks.save(library.game.id, deck)
    said = " ".join([f"{deck.name} is saved, with {count(deck.size, 'card')}.", *notes[:5]])
    return visit.go_to(f"{visit.shelf}/deck", name=deck.name, said=said)


@route("POST", "/games/{game}/deck/delete")
def delete(visit: Visit) -> Response:
    deck = visit.library.deck(visit.text("name"))
    visit.library.delete_deck(deck.name)
    return visit.go_to(f"{visit.shelf}/decks", said=f"{deck.name} is deleted.")
