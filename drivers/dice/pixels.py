"""Pixels dice over Bluetooth LE, through bleak. Only dice that have been paired are listened to."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from ..fixes import SWITCH_BLUETOOTH_ON
from ..observations import DieSeen, DieThrown, Observation, PixelNearby, Status
from . import pixels_wire as wire

if TYPE_CHECKING:
    from bleak.backends.device import BLEDevice
    from bleak.backends.scanner import AdvertisementData

BLUETOOTH = "Bluetooth"
_POLL_SECONDS, _RETRY_SECONDS, _ANSWER_SECONDS = 0.15, 2, 8
_TRUSTED_CUBES = 1_716_382_800
"""Four- and six-sided dice with firmware from before 22 May 2024 misjudge their sides."""

log = logging.getLogger(__name__)


class _Die:
    """From one die's messages to observations."""

    def __init__(self, address: str, emit: Callable[[Observation], None]) -> None:
        self._address, self._emit = address, emit
        self.identity: asyncio.Future[wire.Identity] = asyncio.get_running_loop().create_future()
        self._battery = wire.Battery(0, is_low=False)
        self._began, self._has_tumbled = 0.0, False

    def hear(self, _: object, data: bytearray) -> None:
        message = wire.parse(bytes(data))
        if isinstance(message, wire.Identity) and not self.identity.done():
            self.identity.set_result(message)
            message = message.battery
        if not self.identity.done() or self.identity.cancelled() or is_outdated(self.identity.result()):
            return
        if isinstance(message, wire.Battery):
            self._battery = message
        is_moving = isinstance(message, wire.Roll) and message.state in (wire.HANDLED, wire.ROLLING)
        if isinstance(message, wire.Battery | wire.Roll):
            self._emit(DieSeen(self._address, is_moving, None, f"{self._battery.percent}%", self._battery.is_low))
        if isinstance(message, wire.Roll):
            self._roll(message, is_moving)

    def _roll(self, roll: wire.Roll, is_moving: bool) -> None:
        identity, now = self.identity.result(), time.monotonic()
        if is_moving:
            self._began, self._has_tumbled = self._began or now, self._has_tumbled or roll.state == wire.ROLLING
            return
        # Older firmware also says “rolled” of a die that was merely set down.
        if self._has_tumbled and roll.state in (wire.ROLLED, wire.CROOKED):
            side = identity.side(roll.face) if roll.state == wire.ROLLED else None
            self._emit(
                DieThrown(self._address, (0, 0, 0), 0, identity.sides, side, identity.is_fudge, self._began, now)
            )
        self._began, self._has_tumbled = 0, False


def is_outdated(identity: wire.Identity) -> bool:
    return identity.sides in (4, 6) and identity.built < _TRUSTED_CUBES


class Pixels:
    def __init__(self, paired: Mapping[str, str], emit: Callable[[Observation], None]) -> None:
        self.paired = paired
        """Names by address. It may be replaced at any time."""
        self.is_searching = False
        """Whether dice that are not paired are reported as nearby."""
        self.stopping, self.tried = threading.Event(), threading.Event()
        self._emit = emit
        self._statuses: dict[str, Status] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._waiting: dict[str, BLEDevice] = {}
        """Paired dice that a scan has heard."""
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), name="pixels", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self.stopping.set()
        self._thread.join()

    def _report(
        self, name: str, state: Literal["off", "missing", "connected"], message: str = "", fix: str = ""
    ) -> None:
        status = Status("dice", state, message, name, fix)
        if self._statuses.get(name, Status("dice", "off", name=name)) != status:
            self._statuses[name] = status
            self._emit(status)

    def _wants_scan(self) -> bool:
        for address in self._statuses.keys() - self.paired.keys() - {BLUETOOTH}:
            self._report(address, "off")
        return not self.stopping.is_set() and (self.is_searching or bool(self.paired.keys() - self._tasks.keys()))

    async def _run(self) -> None:
        from bleak import BleakScanner

        while not self.stopping.is_set():
            pause = _POLL_SECONDS
            try:
                if self._wants_scan():
                    async with BleakScanner(self._heard, [service.uuid for service in wire.SERVICES]):
                        self._report(BLUETOOTH, "off")
                        await self._take_up_left_connections()
                        for address in self.paired.keys() - self._statuses.keys() - {*self._tasks, *self._waiting}:
                            self._absent(address)
                        self.tried.set()
                        # A scan ends without a word if Bluetooth is restarted, so none is trusted for long.
                        until = time.monotonic() + _ANSWER_SECONDS
                        while self._wants_scan() and time.monotonic() < until and not self._waiting:
                            await asyncio.sleep(_POLL_SECONDS)
                    await self._connect_waiting()
            except Exception as error:  # bleak passes on whatever D-Bus and the socket raise
                log.debug("Bluetooth: %r", error)
                self._report(BLUETOOTH, "missing", "Pixels: Bluetooth is off or absent.", SWITCH_BLUETOOTH_ON)
                pause = _RETRY_SECONDS
            self.tried.set()
            # Waiting in the loop's pool of threads would make that pool grow, now and then.
            until = time.monotonic() + pause
            while not self.stopping.is_set() and time.monotonic() < until:
                await asyncio.sleep(_POLL_SECONDS)
        await asyncio.gather(*self._tasks.values())

    async def _connect_waiting(self) -> None:
        """BlueZ makes one connection at a time, and fails at it while a scan is on."""
        while self._waiting and not self.stopping.is_set():
            address, device = self._waiting.popitem()
            tried = asyncio.Event()
            self._tasks[address] = asyncio.create_task(self._serve(device, tried))
            await tried.wait()

    async def _take_up_left_connections(self) -> None:
        """BlueZ keeps the connections of a killed program, and a die that is connected is in no scan."""
        from bleak.backends.bluezdbus.manager import get_global_bluez_manager
        from bleak.backends.device import BLEDevice

        bluez = await get_global_bluez_manager()
        for address in self.paired.keys() - self._tasks.keys():
            path = f"{bluez.get_default_adapter()}/dev_{address.replace(':', '_')}"
            if bluez.is_connected(path):
                self._waiting[address] = BLEDevice(address, None, {"path": path})

    def _absent(self, address: str) -> None:
        if name := self.paired.get(address):
            self._report(
                address,
                "missing",
                f"{name}: asleep or out of reach.",
                "Shake it, charge it, or close the app that holds it.",
            )

    def _heard(self, device: "BLEDevice", advertisement: "AdvertisementData") -> None:
        if device.address not in self.paired:
            if self.is_searching:
                self._emit(PixelNearby(device.address, advertisement.local_name or device.address))
        elif device.address not in self._tasks and not self.stopping.is_set():
            self._waiting[device.address] = device

    async def _serve(self, device: "BLEDevice", tried: asyncio.Event) -> None:
        from bleak import BleakClient

        address, name = device.address, self.paired.get(device.address, "")
        try:
            async with BleakClient(device, timeout=_ANSWER_SECONDS) as client:
                if is_outdated(await _introduce(client, _Die(address, self._emit))):
                    self._report(
                        address, "missing", f"{name}: its firmware misjudges sides.", "Update it in the Pixels app."
                    )
                else:
                    self._report(address, "connected", f"{name}: connected over Bluetooth.")
                tried.set()
                while client.is_connected and address in self.paired and not self.stopping.is_set():
                    await asyncio.sleep(_POLL_SECONDS)
        except Exception as error:
            log.debug("%s: %r", name, error)
        finally:
            del self._tasks[address]
            tried.set()
        if not self.stopping.is_set():
            self._absent(address)


async def _introduce(client: Any, die: _Die) -> wire.Identity:
    (service,) = (each for each in wire.SERVICES if client.services.get_service(each.uuid))
    await client.start_notify(service.notify, die.hear)
    await client.write_gatt_char(service.write, bytes([wire.WHO_ARE_YOU]), response=True)
    return await asyncio.wait_for(die.identity, _ANSWER_SECONDS)
