"""`roster`: the characters of a campaign."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from msgspec import to_builtins

from companion.cards.roster import Roster
from companion.engine.campaign import CharacterSheet
from companion.engine.cards import Card, Deck
from companion.engine.errors import Problem
from companion.engine.words import count, listing
from companion.looks.emblems import face_of

from .options import AsJson, PaperSize, PdfOutput, open_library, pairs, save, write_json

app = typer.Typer(help="Characters that keep their XP, their owners and their teams.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="The character's card.")]
GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help="The game that the roster is for.")]


@contextmanager
def _open_roster(game: str) -> Iterator[Roster]:
    with open_library(game) as library:
        yield Roster(library)


def _summary(sheet: CharacterSheet) -> str:
    return f"{sheet.name}: {sheet.standing}" + (f"; belongs to {sheet.owner}" if sheet.owner else "")


def _show(roster: Roster, card: Card, as_json: bool) -> None:
    sheet = roster.sheet(card)
    if as_json:
        write_json(sheet)
        return
    face = roster.library.game.face(card)
    print(f"{_summary(sheet)} ({face.kind})")
    for trait in sheet.traits:
        print(f"  {trait.label:<16}{trait.value:>3}  {trait.working}".rstrip())
    for line in (*face.text.splitlines(), *sheet.notes, *map(str, sheet.history)):
        print(f"  {line}")


@app.command("list")
def list_characters(game: GameOption, as_json: AsJson = False) -> None:
    """List your characters, and the starter ones that have a past."""
    with _open_roster(game) as roster:
        sheets = [sheet for _, sheet in roster.sheets()]
    if as_json:
        write_json(to_builtins(sheets))
    else:
        print("\n".join([*map(_summary, sheets), count(len(sheets), "character")]))


@app.command()
def show(name: Name, game: GameOption, as_json: AsJson = False) -> None:
    """Show a character's numbers and history."""
    with _open_roster(game) as roster:
        _show(roster, roster.find(name), as_json)


@app.command()
def new(
    name: Name,
    game: GameOption,
    fields: Annotated[list[str] | None, typer.Argument(metavar="[FIELD=VALUE]...", help="What its card says.")] = None,
    like: Annotated[str | None, typer.Option(metavar="CARD", help="Start from what this card says.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a character. It becomes one of your cards."""
    with _open_roster(game) as roster:
        schema, model = roster.library.game.schema, roster.find(like).values if like else {}
        cells = {key: schema.field(key).write(value) for key, value in model.items()}
        typed = {key.casefold(): value for key, value in pairs(fields, "FIELD=VALUE").items()}
        keys = [field.key for field in roster.library.game.fields_for(schema.card(name, cells))]
        if unknown := sorted(typed.keys() - set(keys)):
            raise Problem(f"A character has no {listing(unknown, 'or')}. Its fields are {listing(keys)}.")
        card = schema.card(name, cells | typed)
        roster.add(card)
        _show(roster, card, as_json)


@app.command()
def change(
    name: Name,
    game: GameOption,
    lines: Annotated[list[str] | None, typer.Argument(metavar="[LINE]...", help="With none, they are listed.")] = None,
    as_json: AsJson = False,
) -> None:
    """Spend a character's points, or put it right. Give each change as one argument, such as "raise life"."""
    with _open_roster(game) as roster:
        card = roster.find(name)
        if not lines:
            print("\n".join(f"{example:<18}{meaning}" for example, meaning in roster.campaign.notation))
            return
        roster.enter(card, *lines)
        _show(roster, card, as_json)


@app.command()
def team(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The team's name.")],
    game: GameOption,
    members: Annotated[list[str] | None, typer.Argument(metavar="[CHARACTER]...", help="Who is in it.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Forget the team. Its characters stay.")] = False,
) -> None:
    """Save a team, in place of any of that name. With no characters, show it."""
    with _open_roster(game) as roster:
        if delete and members:
            raise Problem("Give either characters or --delete.")
        if delete:
            roster.delete_team(name)
        else:
            print(_team_line(roster.save_team(name, members, was=name) if members else roster.team(name)))


@app.command()
def teams(game: GameOption, as_json: AsJson = False) -> None:
    """List the saved teams."""
    with _open_roster(game) as roster:
        saved = roster.teams()
    if as_json:
        write_json([{"name": each.name, "characters": list(each.counts)} for each in saved])
    else:
        print("\n".join([*map(_team_line, saved), count(len(saved), "team")]))


def _team_line(saved: Deck) -> str:
    return f"{saved.name}: {listing(list(saved.counts))}"


@app.command("print")
def print_sheets(
    game: GameOption,
    output: PdfOutput,
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="The whole roster by default.")] = None,
    paper: PaperSize = "a4",
) -> None:
    """Write character sheets as a PDF."""
    from companion.reports.character_pdf import characters_as_pdf

    with _open_roster(game) as roster:
        chosen = [(card, roster.sheet(card)) for card in map(roster.find, names)] if names else roster.sheets()
        pages = [(face_of(roster.library.game, card), sheet) for card, sheet in chosen]
        save(output, characters_as_pdf(roster.library.game.title, pages, paper, roster.library.art))
