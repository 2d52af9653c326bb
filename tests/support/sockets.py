"""What the system lists as plugged in: serial adapters, input devices and a USB bus, all the test's own."""

from types import SimpleNamespace

from drivers.usb_simulator import SimulatedBus


class Sockets:
    def __init__(self, folder, monkeypatch):
        self.serial, self.usb, self._folder = [], SimulatedBus(), folder
        monkeypatch.setattr("serial.tools.list_ports.comports", self._comports)
        monkeypatch.setattr("drivers.ports.header_uart", list)
        monkeypatch.setattr("drivers.nfc.usb_reader.backend", self.usb)
        monkeypatch.setattr("drivers.printer.lines.backend", self.usb)
        monkeypatch.setattr("drivers.nfc.typing_reader.INPUTS", folder / "input")
        monkeypatch.setattr("drivers.nfc.typing_reader.NODES", folder)

    def _comports(self):
        return [
            SimpleNamespace(device=str(device.path), vid=0x1A86, location=f"1-{socket}")
            for socket, device in enumerate(self.serial, 1)
            if device.plugged
        ]

    def input_device(self, number, name, ids):
        """Returns the path at which its events are expected."""
        (folder := self._folder / "input" / f"event{number}" / "device" / "id").mkdir(parents=True)
        for file, text in zip(
            ("../name", "../phys", "vendor", "product"), (name, f"usb-{number}", *ids.split(":")), strict=True
        ):
            (folder / file).write_text(text + "\n")
        return self._folder / f"event{number}"
