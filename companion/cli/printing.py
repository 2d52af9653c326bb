"""`print` and `printer`."""

from contextlib import closing
from typing import Annotated, Any, Literal

import typer
from msgspec.structs import replace

from calibration.papers import Paper
from companion.engine.errors import Problem
from companion.printing.printers import EXAMPLES, Printer, choose_printer, chosen_printer
from companion.printing.spooler import run_job
from companion.store import Store
from companion.store.games import as_text

from .options import AsJson, GameId, write_json

app = typer.Typer(help="Choose the printer, and mind its jobs.", no_args_is_help=True)

Width = Annotated[Literal["58", "80"] | None, typer.Option(help="Of a receipt, in mm.")]
Size = Annotated[Paper | None, typer.Option(case_sensitive=False, help="Of a PDF.")]
Short = Annotated[bool | None, typer.Option("--short/--full", help="Without the turns, or with them.")]
Job = Annotated[int | None, typer.Argument(metavar="[JOB]", help="A job's number; all by default.")]


def _changed(printer: Printer, width: str | None, **changes: Any) -> Printer:
    changes["width"] = width and int(width)
    return replace(printer, **{name: value for name, value in changes.items() if value is not None})


def _run(store: Store, numbers: list[int]) -> None:
    jobs = [job for job in store.print_jobs.all() if job.id in numbers and store.print_jobs.claim(job.id)]
    results = [run_job(store, job) for job in jobs]
    for each in results:
        if each.is_whole and each.message:
            print(each.message)
    if failed := [f"Job {each.job.id} is kept. {each.message}" for each in results if not each.is_whole]:
        raise Problem("\n".join([*failed, "Try again with: tableside printer retry"]))


def print_log(
    game_id: GameId = None,
    address: Annotated[
        str | None, typer.Option("--printer", metavar="ADDRESS", help=f"For this once: {EXAMPLES}.")
    ] = None,
    width: Width = None,
    paper: Size = None,
    short: Short = None,
) -> None:
    """Print a game's log."""
    with closing(Store()) as store:
        game, usual = store.games.find(game_id), chosen_printer(store)
        printer = _changed(usual, width, address=address, paper=paper, is_short=short)
        printer.parts()
        _run(store, [store.print_jobs.add(game.id, printer="" if printer == usual else as_text(printer))])


@app.command("set")
def set_printer(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help=f"{EXAMPLES}.")],
    width: Width = None,
    paper: Size = None,
    short: Short = None,
    ticker: Annotated[bool, typer.Option("--ticker", help="Print each turn as it ends.")] = False,
) -> None:
    """Choose the printer that the app and `print` use."""
    with closing(Store()) as store:
        choose_printer(
            store, _changed(chosen_printer(store), width, address=address, paper=paper, is_short=short, ticker=ticker)
        )


@app.command()
def jobs(as_json: AsJson = False) -> None:
    """What has not been printed, and why."""
    with closing(Store()) as store:
        stored = store.print_jobs.all()
    if as_json:
        write_json(
            [{"id": job.id, "game": job.game, "ticker": job.is_ticker, "trouble": job.trouble} for job in stored]
        )
    else:
        print(
            "\n".join(f"{job.id:>4}  game {job.game}  {job.trouble or 'Waiting.'}" for job in stored)
            or "No job is waiting."
        )


def _numbers(store: Store, job: int | None) -> list[int]:
    numbers = [each.id for each in store.print_jobs.all() if job in (None, each.id)]
    if job is not None and not numbers:
        raise Problem(f"There is no print job {job}. They are listed by: tableside printer jobs")
    return numbers


@app.command()
def retry(job: Job = None) -> None:
    """Print a kept job again, from its beginning."""
    with closing(Store()) as store:
        for number in (numbers := _numbers(store, job)):
            store.print_jobs.mark(number, None)
        _run(store, numbers)


@app.command()
def drop(job: Job = None) -> None:
    """Give up on a kept job."""
    with closing(Store()) as store:
        for number in _numbers(store, job):
            store.print_jobs.drop(number)
