"""`decks`: lists in, and checks against the game's deck rules."""

from pathlib import Path
from typing import Annotated

import typer

from companion.cards.decks import deck_problems, read_deck_file, write_list
from companion.cards.library import Library
from companion.engine.cards import Catalog, Deck
from companion.engine.errors import Problem
from companion.engine.words import count, did_you_mean, fold, shorten

from .options import AsJson, GameOption, open_library, save, tell, write_json

app = typer.Typer(help="Decks: import, list and export.", no_args_is_help=True)


def _report(library: Library, deck: Deck, known: Catalog) -> dict[str, object]:
    cards = [{"name": name, "count": copies} for name, copies in deck.counts.items()]
    return {"cards": cards, "problems": deck_problems(library.game, deck, known)}


def _print(library: Library, deck: Deck, known: Catalog) -> None:
    problems = deck_problems(library.game, deck, known)
    print(f"{deck.name}: {count(deck.size, 'card')}, {count(len(problems), 'problem') if problems else 'legal'}")
    for line in (*(f"{copies} {name}" for name, copies in deck.counts.items()), *(f"! {each}" for each in problems)):
        print(f"  {line}")


@app.command("import")
def import_deck(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A typed list, one card a line, or a sheet.")],
    game: GameOption,
    name: Annotated[str | None, typer.Option(help="The deck's name; the file's by default.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check it, and store nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Store a deck, and list all that is wrong with it. A deck that is not legal is stored too, to be mended."""
    with open_library(game) as library:
        known = Catalog(library.cards())
        deck, notes = read_deck_file(file, known, name)
        if not dry_run:
            library.store.decks.save(library.game.id, deck)
        for note in notes:
            tell(note)
        if as_json:
            write_json(_report(library, deck, known))
        else:
            _print(library, deck, known)


@app.command()
def export(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The deck's name.")],
    game: GameOption,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="A .txt, .csv or .tsv file.")
    ] = None,
) -> None:
    """Write a deck as a list that imports back the same. With no file, it is printed."""
    with open_library(game) as library:
        decks = {fold(deck.name): deck for deck in library.decks()}
    if (deck := decks.get(fold(name))) is None:
        advice = did_you_mean(name, [each.name for each in decks.values()]) or " See them with: tableside decks list"
        raise Problem(f"There is no deck called “{shorten(name)}”.{advice}")
    if output:
        save(output, write_list(deck, output.suffix))
    else:
        print(write_list(deck).decode(), end="")


@app.command("list")
def list_decks(game: GameOption, as_json: AsJson = False) -> None:
    """List the stored decks, each with its problems."""
    with open_library(game) as library:
        known, decks = Catalog(library.cards()), library.decks()
        if as_json:
            write_json([{"name": deck.name, **_report(library, deck, known)} for deck in decks])
            return
        for deck in decks:
            _print(library, deck, known)
        print(count(len(decks), "deck"))
