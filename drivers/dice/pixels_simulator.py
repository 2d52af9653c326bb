"""Pixels dice behind a stand-in for BlueZ, on a D-Bus of its own, where the real bleak finds them."""

import asyncio
import struct
import subprocess
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from dbus_fast import Message, MessageType, Variant
from dbus_fast.aio import MessageBus

from . import pixels_wire as wire

_ADAPTER = "/org/bluez/hci0"
_DEVICE, _CHARACTERISTIC = "org.bluez.Device1", "org.bluez.GattCharacteristic1"
_ADVERTISE_SECONDS, _CONNECT_SECONDS = 0.05, 0.02
_CONFIGURATION = """<busconfig><listen>unix:path={}</listen><auth>EXTERNAL</auth><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


@dataclass
class SimulatedPixel:
    address: str
    name: str
    kind: int = wire.D6
    service: wire.Service = wire.CURRENT
    built: int = 1_730_000_000
    is_awake: bool = True
    is_connected: bool = False

    @property
    def path(self) -> str:
        return f"{_ADAPTER}/dev_{self.address.replace(':', '_')}"

    def identity(self) -> bytes:
        lamps = {wire.D10: 10, wire.D20: 20}.get(self.kind, 6)
        if self.service == wire.OLDER:
            return struct.pack("<4BIIHI4B", wire.I_AM_A_DIE, lamps, 0, self.kind, 0, 77, 0, self.built, 1, 0, 80, 0)
        version, die = struct.pack("<HI8x", 256, self.built), struct.pack("<I5B", 77, 1, self.kind, lamps, 0, 0)
        chunks = (
            version,
            die,
            bytes(32),
            self.name.encode().ljust(32, b"\0"),
            bytes(12),
            bytes([80, 0, wire.ON_FACE, 0]),
        )
        return bytes([wire.I_AM_A_DIE]) + b"".join(bytes([len(chunk) + 1]) + chunk for chunk in chunks)

    def objects(self) -> dict[str, dict[str, dict[str, Variant]]]:
        texts = {"Address": self.address, "AddressType": "random", "Name": self.name, "Alias": self.name}
        device = {key: Variant("s", text) for key, text in texts.items()}
        device |= {key: Variant("b", self.is_connected) for key in ("Connected", "ServicesResolved")}
        device |= {
            "Adapter": Variant("o", _ADAPTER),
            "UUIDs": Variant("as", [self.service.uuid]),
            "Paired": Variant("b", value=False),
        }
        path = f"{self.path}/service000a"
        service = {
            "UUID": Variant("s", self.service.uuid),
            "Device": Variant("o", self.path),
            "Primary": Variant("b", value=True),
        }
        found = {self.path: {_DEVICE: device}, path: {"org.bluez.GattService1": service}}
        for end, uuid, flag in (("b", self.service.notify, "notify"), ("e", self.service.write, "write")):
            fields = {"UUID": Variant("s", uuid), "Service": Variant("o", path), "Flags": Variant("as", [flag])}
            found[f"{path}/char000{end}"] = {_CHARACTERISTIC: fields}
        return found


class SimulatedBluetooth:
    """Set DBUS_SYSTEM_BUS_ADDRESS to its `address`."""

    def __init__(self, folder: Path, *dice: SimulatedPixel) -> None:
        self.dice, self.address = dice, f"unix:path={folder / 'bus'}"
        self._configuration = folder / "bus.conf"
        self._configuration.write_text(_CONFIGURATION.format(folder / "bus"))
        self._is_scanning = self._is_connecting = False
        self.clashes = 0
        """Connections that were refused because the radio was busy."""
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name=type(self).__name__, daemon=True)

    def say(self, die: SimulatedPixel, *message: int) -> None:
        self._later(lambda: self._notify(die, bytes(message)))

    def throw(self, die: SimulatedPixel, side: int, ending: int = wire.ROLLED) -> None:
        for state in (wire.HANDLED, wire.ROLLING, ending):
            self.say(die, wire.ROLL_STATE, state, side % 10 if die.kind == wire.D10 else side - 1)

    def put_out_of_reach(self, die: SimulatedPixel) -> None:
        die.is_awake = False
        self._later(lambda: self._connect(die, is_connected=False))

    def _later(self, action: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(action)

    def _changed(self, path: str, interface: str, **values: Variant) -> None:
        body = [interface, values, []]
        self._bus.send(
            Message.new_signal(path, "org.freedesktop.DBus.Properties", "PropertiesChanged", "sa{sv}as", body)
        )

    def _notify(self, die: SimulatedPixel, data: bytes) -> None:
        if die.is_connected:
            self._changed(f"{die.path}/service000a/char000b", _CHARACTERISTIC, Value=Variant("ay", data))

    def _connect(self, die: SimulatedPixel, is_connected: bool) -> None:
        die.is_connected = is_connected
        self._changed(
            die.path, _DEVICE, Connected=Variant("b", is_connected), ServicesResolved=Variant("b", is_connected)
        )

    def _advertise(self) -> None:
        for die in self.dice:
            if self._is_scanning and die.is_awake and not die.is_connected:
                self._changed(die.path, _DEVICE, RSSI=Variant("n", -60))
        self._next_advertisement = self._loop.call_later(_ADVERTISE_SECONDS, self._advertise)

    def _answer(self, call: Message) -> Message | bool | None:
        if call.message_type != MessageType.METHOD_CALL:
            return None
        die = next((each for each in self.dice if (call.path or "").startswith(each.path)), None)
        if call.member == "GetManagedObjects":
            adapter = {"Powered": Variant("b", value=True), "Roles": Variant("as", ["central"])}
            objects: dict[str, Any] = {_ADAPTER: {"org.bluez.Adapter1": adapter}}
            objects |= {path: interfaces for each in self.dice for path, interfaces in each.objects().items()}
            return Message.new_method_return(call, "a{oa{sa{sv}}}", [objects])
        if call.member in ("StartDiscovery", "StopDiscovery"):
            self._is_scanning = call.member == "StartDiscovery"
        elif die and not die.is_awake and call.member != "Disconnect":
            return Message.new_error(call, "org.bluez.Error.Failed", "Not connected")
        elif die and call.member == "Connect":
            return self._begin_connecting(die, call)
        elif die and call.member == "Disconnect":
            self._connect(die, is_connected=False)
        elif die and call.member == "WriteValue" and call.body[0] == bytes([wire.WHO_ARE_YOU]):
            self._notify(die, die.identity())
        return Message.new_method_return(call)

    def _begin_connecting(self, die: SimulatedPixel, call: Message) -> Message | bool:
        """It takes a moment, and the radio can do nothing else meanwhile. True says that the answer comes later."""
        if self._is_scanning or self._is_connecting:
            self.clashes += 1
            return Message.new_error(call, "org.bluez.Error.InProgress", "Operation already in progress")

        def finish() -> None:
            self._is_connecting = False
            self._connect(die, die.is_awake)
            self._bus.send(Message.new_method_return(call))

        self._is_connecting = True
        self._loop.call_later(_CONNECT_SECONDS, finish)
        return True

    async def _begin(self) -> None:
        self._bus = await MessageBus(self.address).connect()
        self._bus.add_message_handler(self._answer)
        await self._bus.request_name("org.bluez")
        self._advertise()

    async def _end(self) -> None:
        self._next_advertisement.cancel()
        self._bus.disconnect()
        await self._bus.wait_for_disconnect()  # type: ignore[no-untyped-call]

    def __enter__(self) -> Self:
        command = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={self._configuration}"]
        self._daemon = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self._daemon.stdout
        self._daemon.stdout.readline()
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._begin(), self._loop).result()
        return self

    def __exit__(self, *exception: object) -> None:
        asyncio.run_coroutine_threadsafe(self._end(), self._loop).result()
        self._later(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._daemon.terminate()
        self._daemon.communicate()
