"""The Pi's header and pyserial's own listing, over folders that stand in for /proc, /dev and /sys."""

import os
from types import SimpleNamespace

import pytest
from serial.tools import list_ports_linux

from drivers.ports import header_uart, usb_serial_ports


@pytest.mark.parametrize(
    ("board", "serial0", "console", "expected"),
    [
        ("raspberrypi,4-model-b\0brcm,bcm2711", "ttyS0", "tty1", ["ttyS0"]),
        ("raspberrypi,4-model-b\0brcm,bcm2711", "ttyS0", "ttyS0", []),
        ("raspberrypi,4-model-b\0brcm,bcm2711", "switched-off", "tty1", []),
        ("raspberrypi,5-model-b\0brcm,bcm2712", "ttyAMA10", "ttyAMA10", ["ttyAMA0"]),
        ("raspberrypi,5-compute-module\0brcm,bcm2712", "ttyAMA10", "tty1", ["ttyAMA0"]),
        ("pine64,rock64\0rockchip,rk3328", "ttyS0", "tty1", []),
    ],
)
def test_the_headers_uart(tmp_path, board, serial0, console, expected):
    for folder in ("proc/device-tree", "dev"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "proc/device-tree/compatible").write_text(board + "\0")
    (tmp_path / "proc/consoles").write_text(f"{console:<21}-W- (EC p a)    4:64\n")
    for name in ("ttyS0", "ttyAMA0", "ttyAMA10"):
        (tmp_path / "dev" / name).touch()
    (tmp_path / "dev/serial0").symlink_to(serial0)
    assert header_uart(tmp_path) == [str(tmp_path / "dev" / name) for name in expected]


def test_an_adapter_that_goes_while_it_is_listed_raises_what_the_search_outlives(tmp_path, monkeypatch):
    (port := tmp_path / "1-1.2/1-1.2:1.0/ttyUSB0").mkdir(parents=True)
    (port / "subsystem").symlink_to(tmp_path / "usb-serial")
    for name, text in {"bNumInterfaces": " 1", "idVendor": "1a86", "idProduct": "7523"}.items():
        (tmp_path / "1-1.2" / name).write_text(text + "\n")

    def moved(function):
        return lambda path: function(path.replace("/sys/class/tty/ttyUSB0/device", str(port)))

    paths = SimpleNamespace(**vars(os.path) | {"exists": moved(os.path.exists), "realpath": moved(os.path.realpath)})
    monkeypatch.setattr(list_ports_linux, "os", SimpleNamespace(path=paths))
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: [list_ports_linux.SysFS("/dev/ttyUSB0")])
    assert usb_serial_ports() == {"/dev/ttyUSB0": "USB socket 1-1.2"}
    (tmp_path / "1-1.2/idVendor").unlink()
    with pytest.raises(OSError, match="has just gone"):
        usb_serial_ports()
