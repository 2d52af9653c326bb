"""Each device in a line: found or not, working or not, and the fix."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from drivers.device_states import DeviceStates
from drivers.observations import Status

from .devices import Devices
from .dice_box import DiceBox, KnownDie

_KINDS = {
    "reader": (
        "Card reader",
        "Plug in a PN532 or a USB reader. If one is in, try another cable: some carry only power.",
    ),
    "dice": ("Dice", "Plug in the base station or a wired die, or pair a Pixel."),
    "camera": ("Camera", "Plug in a USB camera. A ribbon camera needs the package rpicam-apps."),
}


class Finding(Struct, frozen=True):
    device: str
    name: str
    state: Literal["working", "faulty", "absent", "off"]
    message: str
    fix: str = ""


def summary(census: DeviceStates, devices: Devices, kind: str) -> Status:
    """One status for all the devices of a kind."""
    title = _KINDS[kind][0]
    if not devices.is_on[kind]:
        return Status(kind, "off", f"{title}: switched off.")
    return next(iter(census.of(kind)), Status(kind, "missing", f"{title}: none found."))


def findings(census: DeviceStates, devices: Devices, box: DiceBox) -> Iterator[Finding]:
    for kind, (_, if_absent) in _KINDS.items():
        for status in census.of(kind) or [summary(census, devices, kind)]:
            if status.state == "missing" and not status.name:
                is_absent = status.message.endswith("none found.")
                yield Finding(kind, "", "absent" if is_absent else "faulty", status.message, status.fix or if_absent)
            else:
                yield _finding(status)
    yield from map(_finding, census.of("unusable"))
    known = box.all()
    for die in dict.fromkeys((*census.dice, *known)):
        seen, title = census.dice.get(die), die_title(die, known.get(die))
        if seen is None:
            yield Finding("die", die, "absent", f"{title}: not heard from.", "Shake it.")
        elif seen.is_flat:
            yield Finding(
                "die", die, "faulty", f"{title}: its battery is nearly flat, at {seen.battery}.", "Charge it."
            )
        else:
            yield Finding("die", die, "working", f"{title}: battery {seen.battery}.")


def die_title(die: str, known: KnownDie | None) -> str:
    if known and known.pixel:
        return known.pixel
    return f"Die {die}" + (f" ({known.kind})" if known and known.kind else "")


def _finding(status: Status) -> Finding:
    states: dict[str, Literal["working", "faulty", "off"]] = {"connected": "working", "missing": "faulty", "off": "off"}
    return Finding(status.device, status.name, states[status.state], status.message, status.fix)
