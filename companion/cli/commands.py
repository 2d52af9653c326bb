"""Every command, in the order of the help."""

import typer
from typer.main import get_group

from . import (
    again,
    backups,
    cards,
    decks,
    demo,
    dice,
    doctor,
    history,
    pictures,
    playing,
    printables,
    printing,
    roster,
    scanning,
    seeing,
    serving,
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (demo.demo, playing.play, playing.resume, again.rematch, history.games, history.log, playing.simulate):
    app.command()(command)
for device_command in (printables.mat, printables.bases, seeing.see, doctor.doctor):
    app.command()(device_command)
app.command()(serving.serve)
seeing.app.command("die")(dice.calibrate_die)
app.add_typer(dice.app, name="dice")
app.add_typer(seeing.app, name="calibrate")
app.command()(pictures.picture)
app.command()(history.records)
app.command()(again.players)
app.command()(backups.backup)
app.command()(backups.restore)
app.command("print")(printing.print_log)
app.add_typer(printing.app, name="printer")
cards.app.command()(scanning.scan)
cards.app.command("models")(scanning.fetch_models)
app.add_typer(cards.app, name="cards")
app.add_typer(decks.app, name="decks")
app.add_typer(roster.app, name="roster")


def summaries() -> list[str]:
    return [f"  {name:<11}{each.get_short_help_str(66)}" for name, each in get_group(app).commands.items()]
