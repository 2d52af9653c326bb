"""`cards`: the players' own, in and out."""

import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from companion.cards.columns import all_fields, bare, letter, named_columns
from companion.cards.exporting import export_cards
from companion.cards.importing import (
    MAX_REMARKS,
    ImportPlan,
    apply_import,
    describe_change,
    plan_import,
    refuse_problems,
)
from companion.cards.library import Library
from companion.cards.picture_files import find_pictures, take_pictures
from companion.cards.sheets import Sheet, WhichSheet, choose, find_table, read_grids
from companion.cards.tagging import TaggingRun
from companion.cards.understanding import changed_text, tally
from companion.engine.cards import Card
from companion.engine.errors import Problem
from companion.engine.words import count
from companion.store.keeping import holds_work
from companion.table.devices import AUTO, OFF
from drivers.observations import Noise, Status, TagTapped

from .listening import listen
from .options import (
    AsJson,
    GameOption,
    Nfc,
    Output,
    PaperSize,
    PdfOutput,
    open_library,
    pairs,
    save,
    tell_of_kept,
    write_json,
)

app = typer.Typer(help="Your own cards: import, list, export, tag and print.", no_args_is_help=True)

Starter = Annotated[bool, typer.Option("--starter", help="The starter set, in place of your own cards.")]
DeckName = Annotated[str | None, typer.Option("--deck", metavar="NAME", help="Only the cards of this deck.")]


@app.command("import")
def import_cards(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, TSV, xlsx, xlsm or ods sheet.")],
    game: GameOption,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would change, and store nothing.")] = False,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="HEADER=FIELD", help="Read a column as a field, or ignore it."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing, as when there is no terminal.")] = False,
    as_json: AsJson = False,
    accept_all: Annotated[bool, typer.Option("--accept-all", help="Take every “Did you mean” in card text.")] = False,
    pictures: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Also take each card's picture, from the file named after it.")
    ] = None,
) -> None:
    """Add and update cards from a sheet: all of it, or nothing."""
    asking = sys.stdin.isatty() and sys.stdout.isatty() and not (yes or as_json)
    with open_library(game) as library:
        table = _open(library, file, sheet, asking)
        chosen = named_columns(library.game.schema, table.headers, pairs(columns, "HEADER=FIELD"))
        plan = plan_import(library, table, file.name, chosen)
        if asking and (more := _ask_about_columns(library, plan, chosen)):
            chosen |= more
            plan = plan_import(library, table, file.name, chosen)
        refuse_problems(file.name, plan.problems)
        if plan.mendings and (accept_all or (asking and _wants_mendings(plan))):
            plan = plan_import(library, table, file.name, chosen, plan.mendings)
        found = find_pictures(library, plan.reading, file, pictures)
        plan.notes += found.notes
        if not as_json:
            _preview(library, plan)
        store = not dry_run and (not asking or typer.confirm("Store these?", default=True))
        if store:
            apply_import(library, plan)
        outcomes = dict(take_pictures(library, found, keep=store)) if store or dry_run else {}
    pictured, refusals = [name for name, why in outcomes.items() if not why], list(filter(None, outcomes.values()))
    if as_json:
        changed = [new.name for _, new in plan.changed]
        added, unchanged = ([card.name for card in cards] for cards in (plan.added, plan.unchanged))
        names = {"added": added, "changed": changed, "unchanged": unchanged, "pictures": pictured}
        write_json(names | {"notes": plan.notes + refusals, "stored": store, "cards": plan.verdicts})
    else:
        for refusal in refusals:
            print(refusal)
        also = f", {count(len(pictured), 'picture')}" if outcomes else ""
        print(f"{plan.summary}{also}. {'Stored.' if store else 'Nothing was stored.'}")
        print(tally(plan.verdicts))


def _wants_mendings(plan: ImportPlan) -> bool:
    for key, better in islice(plan.mendings.items(), MAX_REMARKS):
        print(f"{better.name}: did you mean “{changed_text(plan.reading.cards[key], better)}”?")
    return typer.confirm(f"Accept all {len(plan.mendings):,}?", default=False)


def _open(library: Library, file: Path, sheet: str | None, asking: bool) -> Sheet:
    schema = library.game.schema
    grids = read_grids(file, schema)
    try:
        grid = choose(grids, schema, file.name, sheet)
    except WhichSheet as question:
        if not asking:
            raise
        grid = choose(
            grids, schema, file.name, typer.prompt(f"Which sheet ({', '.join(question.names)})?", question.names[0])
        )
    return find_table(grid, schema, grids)


def _ask_about_columns(library: Library, plan: ImportPlan, chosen: dict[int, str | None]) -> dict[int, str | None]:
    """Only about columns that were guessed or not known, and only while some field has no sure column."""
    reading, answers = plan.reading, dict[int, str | None]()
    sure = {key for column, key in reading.columns.items() if column not in reading.guessed}
    free = [field.key for field in all_fields(library.game.schema) if field.key not in sure]
    for column, header in enumerate(reading.sheet.headers):
        if free and header and column not in chosen and (column in reading.guessed or column not in reading.columns):
            question, answer = f"Column {letter(column)}, “{header}”, holds ({', '.join(free)} or ignore)", ""
            while answer not in (*free, "ignore"):
                answer = bare(typer.prompt(question, reading.columns.get(column, "ignore")))
            answers[column] = None if answer == "ignore" else answer
            free = [key for key in free if key != answer]
    return answers


def _preview(library: Library, plan: ImportPlan) -> None:
    schema = library.game.schema
    lines = [f"~ {describe_change(schema, old, new)}" for old, new in plan.changed[:MAX_REMARKS]]
    readings = {each.name: f"\n    Read as: {each.reading}" for each in plan.verdicts if each.reading}
    lines += [
        f"+ {card.name}: {schema.summary(card)}{readings.get(card.name, '')}" for card in plan.added[:MAX_REMARKS]
    ]
    if hidden := len(plan.added) + len(plan.changed) - len(lines):
        lines.append(f"… and {hidden:,} more.")
    for line in (*lines, *plan.notes):
        print(line)


def _chosen(library: Library, starter: bool, deck: str | None) -> list[Card]:
    if deck is not None:
        return library.cards_of(library.deck(deck))
    if cards := library.cards("starter" if starter else "own"):
        return cards
    raise Problem(f"You have no {library.game.title} cards of your own yet. Import some, or add --starter.")


@app.command("list")
def list_cards(game: GameOption, starter: Starter = False, as_json: AsJson = False) -> None:
    """List your own cards."""
    with open_library(game) as library:
        cards = library.cards("starter" if starter else "own")
    if as_json:
        write_json([{"name": card.name, **card.values, "copies": card.copies} for card in cards])
        return
    for card in cards:
        print(f"{card.copies} × {card.name}: {library.game.schema.summary(card)}")
    print(count(len(cards), "card"))


@app.command()
def export(game: GameOption, output: Output, starter: Starter = False) -> None:
    """Write your cards as .xlsx, .csv or .tsv, with their pictures in a folder beside it."""
    from companion.reports.card_sheets import save_cards

    with open_library(game) as library:
        tell_of_kept(output, save_cards(library, _chosen(library, starter, None), output))


@app.command()
def template(game: GameOption, output: Output) -> None:
    """Write a blank sheet with the game's columns."""
    if holds_work(output):
        raise Problem(f"{output} is not empty, and a blank sheet would wipe it out. Name a new file.")
    with open_library(game) as library:
        save(output, export_cards(library.game.schema, [], output.suffix))


@app.command("print")
def print_cards(
    game: GameOption,
    output: PdfOutput,
    starter: Starter = False,
    deck: DeckName = None,
    paper: PaperSize = "a4",
    backs: Annotated[
        bool, typer.Option("--backs", help="Follow each page with the cards' backs, for two-sided printing.")
    ] = False,
) -> None:
    """Write a PDF of poker-size cards to cut out."""
    from companion.reports.cards_pdf import cards_as_pdf

    with open_library(game) as library:
        save(output, cards_as_pdf(library, _chosen(library, starter, deck), paper, backs=backs))


@app.command()
def tag(game: GameOption, starter: Starter = False, deck: DeckName = None, nfc: Nfc = None) -> None:
    """Link cards to their NFC tags, one tap each."""
    with open_library(game) as library:
        run = TaggingRun(library, _chosen(library, starter, deck))

        def ask() -> None:
            wanted = f"Tap {run.slot}" if run.slot else "That is the end of the pile"
            print(f"{wanted}. ({run.tagged} of {len(run.slots)} tagged; type skip, back, move or done)", flush=True)

        for item in listen(library.store, nfc or AUTO, OFF, ask):
            word = bare(item) if isinstance(item, str) else None
            if word == "done":
                break
            if isinstance(item, TagTapped) or word == "move":
                result = run.tap(item) if isinstance(item, TagTapped) else run.take_over()
                print(f"\a{result.message}" if result.linked else result.message)
            elif word in ("skip", "back"):
                (run.skip if word == "skip" else run.back)()
            elif isinstance(item, Status | Noise):
                print(item.message)
            ask()
