"""`cards scan` and `cards models`: cards from photos, scans and PDFs."""

import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cards.understanding import cautions, tally, verdict
from companion.engine.errors import Problem
from companion.engine.words import count, listing, one_line, shorten

from .options import AsJson, GameOption, open_library, pairs, tell, write_json

if TYPE_CHECKING:
    from companion.scanning.drafts import Draft
    from companion.scanning.review import Review


def scan(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Photos, scans and PDFs, or folders of them.")],
    game: GameOption,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what is read, and keep nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Store the cards unseen.")] = False,
    models: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Where the reader's models are.")] = None,
    points: Annotated[
        list[str] | None,
        typer.Option("--point", metavar="FIELD=X,Y", help="Where a number is, in percent from the card's top left."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read cards from pictures. Each is shown before it is stored."""
    from companion.scanning.review import Review

    places = {key: _place(text) for key, text in pairs(points, "FIELD=X,Y").items()}
    with open_library(game) as library, tempfile.TemporaryDirectory(prefix="tableside-") as folder:
        review = Review(library, Path(folder), models, lingers=0)
        review.remembers_layouts = not dry_run
        for key in places:
            review.check_number(key)
        paths = list(_within(files))
        problems = _read(review, paths)
        for key, place in places.items():
            problems += _point(review, key, place)
        drafts, asking = review.drafts(), sys.stdin.isatty() and sys.stdout.isatty() and not as_json
        if asking and not (dry_run or yes):
            _ask_about_each(review)
        elif not as_json:
            print(*(_described(review, draft) for draft in drafts), sep="\n", end="\n" if drafts else "")
        if yes and not dry_run:
            problems += _keep_all(review, drafts)
        stored, waiting = len(review.kept()), 0 if dry_run else len(review.drafts())
        if waiting:
            review.hand_over(Review(library))
        if as_json:
            cards = [entry for draft in drafts for entry in _entries(review, draft)]
            write_json({"cards": cards, "problems": problems, "stored": stored, "waiting": waiting})
        else:
            _sum_up(review, drafts, problems, stored, waiting)
    if not (drafts or as_json):
        raise typer.Exit(1)


def fetch_models(
    source: Annotated[Path | None, typer.Option("--from", metavar="FOLDER", help="Copy them from here.")] = None,
    hub: Annotated[str | None, typer.Option(metavar="URL", help="A mirror of their hub.")] = None,
) -> None:
    """Fetch the two models that read pictures, once, and check them by their hashes."""
    from companion.scanning import models

    if source:
        models.take(models.locate(source).glob("*.onnx"))
    else:
        models.fetch(hub or models.HUB)
    print(f"The reader's models are in {models.usual_folder()}.")


def _place(text: str) -> tuple[float, float]:
    parts = text.split(",")
    if len(parts) != 2 or not all(part.strip().isdecimal() and int(part) <= 100 for part in parts):
        raise Problem(f"“{shorten(text)}” should be two percentages, across and down, such as 85,90.")
    return int(parts[0]) / 100, int(parts[1]) / 100


def _within(files: Sequence[Path]) -> Iterator[Path]:
    from companion.scanning.limits import SUFFIXES

    for file in files:
        inside = sorted(each for each in file.glob("[!.]*") if each.suffix.casefold() in SUFFIXES)
        yield from inside or [file]


def _read(review: "Review", paths: Sequence[Path]) -> list[str]:
    """Ctrl-C stops the reading, and what has been read goes on to be shown."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    try:
        review.add_files(paths)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task("Reading", total=1)
            while (status := review.status()).waiting:
                progress.update(bar, completed=status.share, description=f"{count(status.cards, 'card')} read")
                time.sleep(0.1)
        return list(status.problems)
    except KeyboardInterrupt:
        status = review.status()
        return [*status.problems, f"The reading was stopped with {count(status.waiting, 'file')} to go."]
    finally:
        review.stop()


def _point(review: "Review", key: str, place: tuple[float, float]) -> list[str]:
    from companion.scanning.layouts import nearest

    for draft in review.drafts():
        if nearest(draft.findings.numbers, place):
            review.point(draft, key, place)
            return []
    return [f"No card has a number without a label where {key} was pointed out."]


def _described(review: "Review", draft: "Draft") -> str:
    card, schema = draft.card, review.library.game.schema
    shown = [each for each in schema.fields if each.key in (*draft.read, *draft.unsure)]
    values = {each.key: one_line(each.write(draft.read[each.key])) for each in shown if each.key in draft.read}
    doubts = dict.fromkeys(draft.unsure, "?")
    parts = [f"{each.label.lower()} {values.get(each.key, '')}{doubts.get(each.key, '')}" for each in shown]
    name = f"{card.name}{doubts.get('name', '')}{f' ×{card.copies}' if card.copies > 1 else ''}"
    lines = [f"{'~' if draft.is_update else '+'} {name}: {', '.join(parts)}".removesuffix(": ")]
    if numbers := draft.findings.unplaced:
        lines.append(
            f"No label: {listing([f'{each.value} at {each.x * 100:.0f},{each.y * 100:.0f}' for each in numbers])}"
        )
    explanation = schema.explain(card)
    told = verdict(card, explanation)
    if told.reading:
        lines.append(f"Read as: {told.reading}")
    lines += [f"By hand: {shorten(text, 70)}" for text in told.by_hand]
    lines += cautions(schema, card, explanation)
    return "\n    ".join(lines)


def _ask_about_each(review: "Review") -> None:
    fields = listing(["name", "copies", *review.terms.fields])
    how = (
        "Enter keeps a card. Type FIELD=VALUE to correct it, skip to pass it over, or later to stop for now.\n"
        f"The fields are {fields}."
    )
    print(how)
    while drafts := review.drafts():
        print(_described(review, drafts[0]))
        answer = typer.prompt("Right", "yes").strip()
        key, equals, value = answer.partition("=")
        try:
            if equals:
                review.correct(drafts[0], key.strip().casefold(), value.strip())
            elif answer.casefold() in ("y", "yes"):
                review.keep(drafts[0])
            elif answer.casefold() == "skip":
                review.pass_over(drafts[0])
            elif answer.casefold() == "later":
                return
            else:
                print(how)
        except Problem as problem:
            tell(str(problem))


def _keep_all(review: "Review", drafts: Sequence["Draft"]) -> Iterator[str]:
    for draft in drafts:
        try:
            if draft.shares_its_name:
                raise Problem(f"Two different cards are called {draft.card.name}, so only the first was stored.")
            review.keep(draft)
        except Problem as problem:
            yield f"{draft.sightings[0].file}: {problem}"


def _entries(review: "Review", draft: "Draft") -> Iterator[dict[str, object]]:
    """One for each file that the card is in."""
    told = verdict(draft.card, review.library.game.schema.explain(draft.card))
    for file, copies in Counter(each.file for each in sorted(draft.sightings, key=lambda each: each.order)).items():
        yield {
            "file": file,
            "name": draft.card.name,
            "text": draft.findings.text,
            "fields": draft.read,
            "unsure": draft.unsure,
            "copies": copies,
            "understood": told.understood,
            "numbers": [
                {"value": each.value, "x": round(100 * each.x), "y": round(100 * each.y)}
                for each in draft.findings.numbers
            ],
        }


def _sum_up(review: "Review", drafts: Sequence["Draft"], problems: Sequence[str], stored: int, waiting: int) -> None:
    for problem in problems:
        tell(problem)
    if drafts:
        schema, doubtful = review.library.game.schema, sum(bool(draft.unsure) for draft in drafts)
        print(f"{count(len(drafts), 'card')} read, {doubtful} with a doubt (?). {stored or 'None'} stored.")
        print(tally([verdict(draft.card, schema.explain(draft.card)) for draft in drafts]))
    if waiting:
        print(f"{count(waiting, 'card')} will wait to be checked on the screen, under Cards, From pictures.")
