"""The commands, and the one place where a problem becomes a message and a status."""

import io
import logging
import os
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

import typer

from calibration.errors import CalibrationProblem
from companion.engine.errors import Problem
from companion.store.database import home

from . import backups, cards, decks, devices, history, playing, printables, printing, roster, screen, seeing

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(screen.touchscreen)
for command in (screen.demo, playing.play, playing.resume, history.games, history.log, playing.simulate):
    app.command()(command)
for device_command in (printables.mat, printables.bases, seeing.see, devices.doctor):
    app.command()(device_command)
seeing.app.command("die")(devices.calibrate_die)
app.add_typer(devices.app, name="dice")
app.add_typer(seeing.app, name="calibrate")
app.command()(history.records)
app.command()(backups.backup)
app.command()(backups.restore)
app.command("print")(printing.print_log)
app.add_typer(printing.app, name="printer")
app.add_typer(cards.app, name="cards")
app.add_typer(decks.app, name="decks")
app.add_typer(roster.app, name="roster")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # numpy's idle threads spin, and its products here are far too small to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    log_file = home() / "tableside.log"
    _log_to(log_file)
    try:
        app(prog_name="tableside")
    except (Problem, CalibrationProblem) as problem:
        sys.exit(str(problem))
    except BrokenPipeError:
        # Whoever was reading has gone. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        logging.exception("Unexpected failure")
        sys.exit(f"Tableside failed unexpectedly ({type(error).__name__}: {error}). The details are in {log_file}.")


def _log_to(path: Path) -> None:
    # A log that cannot be written must not add its own traceback to the message that explains why.
    logging.raiseExceptions = False
    handler = RotatingFileHandler(path, maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True)
    handler.setLevel(logging.WARNING)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s %(message)s")
