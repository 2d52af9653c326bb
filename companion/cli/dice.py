"""`dice` and `calibrate die`."""

from contextlib import closing
from typing import Annotated

import typer

from calibration.errors import CalibrationProblem
from calibration.sides import Kind, SideRun
from companion.engine.errors import Problem
from companion.engine.words import did_you_mean, fold, shorten
from companion.store import Store
from companion.table.checkup import die_title
from companion.table.devices import AUTO, OFF, PIXELS
from companion.table.dice_box import DiceBox
from drivers.dice.pixels import BLUETOOTH
from drivers.observations import DieSeen, Status

from .devices import Seconds, opened, wait_for_states
from .listening import listen
from .options import AsJson, Dice, tell, write_json

app = typer.Typer(help="Smart dice: their fairness, and pairing Pixels.", no_args_is_help=True)


@app.command("list")
def list_dice(as_json: AsJson = False) -> None:
    """Each known die, its recorded throws, and whether they look fair."""
    with closing(Store()) as store:
        dice = DiceBox(store).all()
    rows = []
    for die, known in dice.items():
        fairness = known.fairness()
        verdict = fairness.verdict if fairness else "No throw is recorded."
        rows.append(
            {
                "id": die,
                "name": die_title(die, known),
                "counts": known.counts,
                "p": fairness and fairness.p,
                "verdict": verdict,
            }
        )
    if as_json:
        write_json(rows)
        return
    for row, known in zip(rows, dice.values(), strict=True):
        print(f"{row['name']}: {row['verdict']}")
        if known.counts:
            print("  " + "  ".join(f"{side}: {count}" for side, count in enumerate(known.counts, 1)))
    if not rows:
        print("No die is known yet. A die is known once it has been calibrated, paired, or thrown in a game.")


@app.command()
def pair(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="By name or address.")] = None,
    seconds: Seconds = 5,
) -> None:
    """List the Pixels dice that are nearby, and pair those that are named."""
    with opened(OFF, PIXELS, OFF) as (store, devices, heard):
        devices.search_pixels(is_searching=True)
        states = wait_for_states(devices, heard, seconds)
        if trouble := states.statuses.get(("dice", BLUETOOTH)):
            raise Problem(f"{trouble.message} {trouble.fix}")
        for address in [_one_of(states.nearby, name, "nearby Pixel") for name in names or ()]:
            DiceBox(store).pair(address, states.nearby[address])
            print(f"Paired {states.nearby[address]}.")
    if not names:
        listed = [f"{name}  {address}" for address, name in states.nearby.items()]
        print("\n".join(listed) or "No new Pixel is nearby. Take it out of its case, and shake it.")


@app.command()
def forget(name: Annotated[str, typer.Argument(metavar="DIE", help="Its id or its name.")]) -> None:
    """Forget a die's calibration, pairing and recorded throws."""
    with closing(Store()) as store:
        box = DiceBox(store)
        box.forget(_one_of({die: known.pixel or die for die, known in box.all().items()}, name, "known die"))


def _one_of(names: dict[str, str], wanted: str, what: str) -> str:
    found = [key for key, name in names.items() if fold(wanted) in (fold(key), fold(name))]
    if len(found) > 1:
        raise Problem(f"More than one is called {shorten(wanted)}. Name it by its address: {', '.join(found)}.")
    if not found:
        raise Problem(f"There is no {what} called “{shorten(wanted)}”.{did_you_mean(wanted, names.values())}")
    return found[0]


def calibrate_die(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="What the die is.")] = "d6", dice: Dice = None
) -> None:
    """Teach Tableside a serial die, one side after another."""
    run, latest = SideRun(kind), None

    def ask() -> None:
        print(f"Lay the die with {run.wanted} up, and press Enter. Or type back.", flush=True)

    with closing(Store()) as store:
        for item in listen(store, OFF, dice or AUTO, ask):
            if isinstance(item, Status):
                tell(f"{item.message} {item.fix}")
            # Until the first side is taken, it is whichever die was moved last.
            elif isinstance(item, DieSeen) and not (run.taken and latest and item.die != latest.die):
                latest = item
                if item.gravity:
                    tell(f"Die {item.die} is at rest.")
            elif isinstance(item, str):
                try:
                    if fold(item) == "back":
                        run.back()
                    elif latest is None:
                        raise CalibrationProblem("No die has been heard yet. Pick it up, and put it down.")
                    else:
                        run.take(latest.gravity)
                except CalibrationProblem as problem:
                    print(problem)
                if latest and run.wanted is None:
                    DiceBox(store).calibrate(latest.die, run)
                    print(f"Die {latest.die} is calibrated as a {kind}.")
                    return
                ask()
    raise Problem("The input ended before the last side, so nothing was kept.")
