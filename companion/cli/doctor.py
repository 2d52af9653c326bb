"""`doctor`."""

import typer

from companion.engine.boards import square_board
from companion.table.checkup import findings
from companion.table.devices import AUTO
from companion.table.dice_box import DiceBox

from .devices import Seconds, opened, wait_for_states
from .options import AsJson, Camera, Dice, Nfc, write_json


def doctor(
    nfc: Nfc = None, dice: Dice = None, camera: Camera = None, seconds: Seconds = 2, as_json: AsJson = False
) -> None:
    """Check each device. The status is 1 if one is there and does not work."""
    with opened(nfc or AUTO, dice or AUTO, camera or AUTO) as (store, devices, heard):
        # Any board opens the camera.
        devices.watch(square_board("", 2, 2, 40))
        found = list(findings(wait_for_states(devices, heard, seconds), devices, DiceBox(store)))
    if as_json:
        write_json(found)
    else:
        for each in found:
            print(f"{each.state:<8}{each.message}" + (f"\n{'':<8}{each.fix}" if each.fix else ""))
    if any(each.state == "faulty" for each in found):
        raise typer.Exit(1)
