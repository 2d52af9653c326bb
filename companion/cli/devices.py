"""`doctor`, `dice` and `calibrate die`."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from queue import SimpleQueue
from typing import Annotated

import typer

from calibration.errors import CalibrationProblem
from calibration.sides import Kind, SideRun
from companion.engine.boards import square_board
from companion.engine.errors import Problem
from companion.engine.words import did_you_mean, fold, shorten
from companion.store import Store
from companion.table.checkup import die_title, findings
from companion.table.devices import AUTO, OFF, PIXELS, Devices
from companion.table.dice_box import DiceBox
from drivers.census import Census
from drivers.dice.pixels import BLUETOOTH
from drivers.observations import DieSeen, Observation, Status

from .listening import listen
from .options import AsJson, Camera, Dice, Nfc, tell, write_json

app = typer.Typer(help="Smart dice: their fairness, and pairing Pixels.", no_args_is_help=True)

Seconds = Annotated[float, typer.Option(min=0, max=600, help="How long to listen once the devices are open.")]
_LONGEST_OPENING_SECONDS = 15


@contextmanager
def _listening(nfc: str, dice: str, camera: str) -> Iterator[tuple[Store, Devices, "SimpleQueue[Observation]"]]:
    heard: SimpleQueue[Observation] = SimpleQueue()
    with closing(Store()) as store:
        devices = Devices(nfc, dice, heard.put, store, camera)
        devices.start()
        try:
            yield store, devices, heard
        finally:
            devices.stop()


def _census(devices: Devices, heard: "SimpleQueue[Observation]", seconds: float) -> Census:
    deadline, census = time.monotonic() + _LONGEST_OPENING_SECONDS, Census()
    for each in devices.running():
        each.tried.wait(deadline - time.monotonic())
    time.sleep(seconds)
    while not heard.empty():
        census.take(heard.get())
    return census


def doctor(
    nfc: Nfc = None, dice: Dice = None, camera: Camera = None, seconds: Seconds = 2, as_json: AsJson = False
) -> None:
    """Check each device. The status is 1 if one is there and does not work."""
    with _listening(nfc or AUTO, dice or AUTO, camera or AUTO) as (store, devices, heard):
        # Any board opens the camera.
        devices.watch(square_board("", 2, 2, 40))
        found = list(findings(_census(devices, heard, seconds), devices, DiceBox(store)))
    if as_json:
        write_json(found)
    else:
        for each in found:
            print(f"{each.state:<8}{each.message}" + f"\n{'':<8}{each.fix}" * bool(each.fix))
    if any(each.state == "faulty" for each in found):
        raise typer.Exit(1)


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
    with _listening(OFF, PIXELS, OFF) as (store, devices, heard):
        devices.search_pixels(True)
        census = _census(devices, heard, seconds)
        if trouble := census.statuses.get(("dice", BLUETOOTH)):
            raise Problem(f"{trouble.message} {trouble.fix}")
        for address in [_one_of(census.nearby, name, "nearby Pixel") for name in names or ()]:
            DiceBox(store).pair(address, census.nearby[address])
            print(f"Paired {census.nearby[address]}.")
    if not names:
        listed = [f"{name}  {address}" for address, name in census.nearby.items()]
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
