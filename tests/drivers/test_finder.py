import errno
import os
import threading

import pytest
import serial

from companion.cards.library import starter_cards
from companion.games.zizerax import GAME
from companion.printing.printers import Printer, choose_printer
from companion.table.dice_box import DiceBox
from companion.table.table import Table
from drivers import finder
from drivers.dice import station, wire
from drivers.dice.station import Station
from drivers.nfc import reader as serial_reader
from drivers.nfc.simulator import SimulatedReader
from drivers.nfc.typing_simulator import SimulatedTypingReader
from drivers.nfc.usb_simulator import Acr122u, RcS380
from drivers.observations import DieThrown, TagTapped
from drivers.pty_device import PtyDevice
from tests.support.ears import Ears
from tests.support.hands import tap, uid, until


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(finder, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(serial_reader, "_FIRST_ANSWER_MS", 500)


class Modem(PtyDevice):
    heard = b""

    def receive(self, data):
        self.heard += data


def test_readers_and_dice_are_told_apart_in_any_sockets(store, plugged, reader, dice, tmp_path):
    with SimulatedReader(tmp_path / "second") as second, Ears(store) as ears:
        plugged.serial += [dice, reader, second]
        ears.wait_connected(3)
        assert [each.name for each in ears.device_states.of("dice")] == ["USB socket 1-1"]
        dice.unplug()
        reader.unplug()
        ears.wait_connected(1)
        plugged.serial[:2] = reader, dice
        dice.plug()
        reader.plug()
        ears.wait_connected(3)
        tap(reader, uid(1))
        tap(second, uid(2))
        dice.throw(1, 1)
        assert [each.reader for each in ears.wait(TagTapped, 2)] == ["USB socket 1-1", "USB socket 1-3"]
        assert len(ears.wait(DieThrown)) == 1
        assert ears.faults() == []


def test_something_else_is_probed_twice_and_then_left_alone(store, plugged, tmp_path, monkeypatch):
    monkeypatch.setattr(station, "SILENCE_SECONDS", 0.2)
    with Modem(tmp_path / "modem") as modem, Ears(store) as ears:
        plugged.serial.append(modem)
        (fault,) = until(ears.faults)
        assert "nothing that Tableside knows answers" in fault and "HSU" in fault and "flash-base" in fault
        until(lambda: modem.heard.count(b"QUERY") == 2)
        threading.Event().wait(1.5)
        assert (modem.heard.count(b"QUERY"), modem.heard.count(b"\xd4\x14")) == (2, 2)
        modem.unplug()
        until(lambda: not ears.faults())


def test_a_named_port_is_not_probed_for_another_device(store, plugged, tmp_path):
    with Modem(tmp_path / "modem") as modem, Ears(store, "auto", tmp_path / "modem") as ears:
        plugged.serial.append(modem)
        until(lambda: modem.heard.count(b"QUERY") == 3)
        assert b"\xd4\x14" not in modem.heard and ears.devices.finder.tried.is_set()


@pytest.mark.parametrize("is_chosen_later", [False, True])
def test_a_serial_printer_is_not_probed(store, plugged, reader, tmp_path, is_chosen_later):
    (link := tmp_path / "by-id").symlink_to(tmp_path / "printer")
    chosen = Printer(f"serial:{link}@19200")
    choose_printer(store, Printer("usb") if is_chosen_later else chosen)
    with Modem(tmp_path / "printer") as printer:
        plugged.serial += [printer] * (not is_chosen_later)
        with Ears(store) as ears:
            until(ears.devices.finder.tried.is_set)
            choose_printer(store, chosen)
            plugged.serial = [printer, reader]
            ears.wait_connected(1)
            tap(reader, uid(1))
            assert (printer.heard, ears.faults()) == (b"", [])


def test_other_firmware_a_busy_port_and_a_flat_battery_are_named(store, plugged, dice, monkeypatch):
    plugged.serial.append(dice)
    with serial.Serial(str(dice.path), exclusive=True), Ears(store, "off") as ears:
        assert "another program is using" in until(ears.faults)[0]
    with Ears(store, "off") as ears:
        ears.wait_connected(1)
        dice.send(wire.encode(wire.Report("7", 1, 1, "N", (0, 0, 1000), 2700)))
        assert until(ears.faults) == ["Die 7: its battery is nearly flat, at 2.7 V. Charge it."]
    monkeypatch.setattr(dice, "receive", lambda _: dice.send(wire.encode(wire.Hello(2, "later"))))
    with Ears(store, "off") as ears:
        assert "speaks format 2, not 1. Flash it" in until(ears.faults)[0]


def test_a_port_that_this_user_may_not_open_names_the_group():
    assert (
        "usermod -aG dialout"
        in Station(None, print).explain("/dev/ttyUSB0", serial.SerialException(errno.EACCES, "")).fix
    )


def test_100_replugs_of_every_device_in_a_game(store, plugged, reader, dice, bluetooth):
    typist = SimulatedTypingReader(plugged.input_device(1, "Sycreader USB Reader", "ffff:0035"))
    on_usb, pixel, cycles = (Acr122u(), RcS380()), bluetooth.dice[0], 100
    plugged.serial += [reader, dice]
    DiceBox(store).pair(pixel.address, pixel.name)
    table, played, usage = Table.start(store, GAME.set_up(), starter_cards(GAME)), 0, []
    while table.prompt.key != "action":
        table.deal()
    attack = next(line for line in table.prompt.lines() if line.startswith("attack"))
    table.submit(attack)
    with Ears(store) as ears:
        for cycle in range(cycles):
            for device in (reader, dice, typist):
                device.plugged or device.plug()
            for socket, device in enumerate(on_usb):
                plugged.usb.plug(device, socket)
            pixel.is_awake = True
            ears.wait_connected(6)
            for number, device in enumerate((reader, *on_usb)):
                device.lay(uid(4 * cycle + number))
            typist.type(uid(4 * cycle + 3) + "\n")
            # The last throw comes again, as from a die that missed its acknowledgement.
            cycle and dice.repeat(1)
            dice.throw(1, 1)
            bluetooth.throw(pixel, 1)
            ears.wait(TagTapped, 4 * cycle + 4)
            for throw in ears.wait(DieThrown, 2 * cycle + 2)[2 * cycle :]:
                table.observe(throw)
            played += len(table.draft.faces)
            table.clear_draft()
            usage.append((threading.active_count(), len(os.listdir("/proc/self/fd"))))  # noqa: PTH208
            for device in (reader, *on_usb):
                device.lift()
            for device in (reader, dice, typist):
                device.unplug()
            for device in on_usb:
                plugged.usb.unplug(device)
            bluetooth.put_out_of_reach(pixel)
            ears.wait_connected(0)
    assert sorted(each.uid for each in ears.all(TagTapped)) == list(map(uid, range(4 * cycles)))
    assert played == len(ears.all(DieThrown)) == 2 * cycles
    for early, late in zip(zip(*usage[:10], strict=True), zip(*usage[-10:], strict=True), strict=True):
        assert min(late) <= max(early)
    assert plugged.usb.open_handles == 0
