"""All that is under ⚙, This box, done by touch. The owner's shell only sets things up, and checks them afterwards."""

import io
import shutil
import sys
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .images import FOLDER, Stick, copy_clone, run
from .machine import Machine
from .person import BOOT_SECONDS, Failure, Person

_SETTINGS, _UPDATE_SECONDS = (712, 38), 600


def _wheel(version: str, *, starts: bool) -> Path:
    shutil.rmtree(source := FOLDER / "source", ignore_errors=True)
    copy_clone(source)
    project = source / "pyproject.toml"
    lines = project.read_text().splitlines()
    project.write_text("\n".join(f'version = "{version}"' if line.startswith("version =") else line for line in lines))
    if not starts:
        (source / "companion" / "ui" / "app.py").write_text("raise SystemExit(1)")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", FOLDER, source)
    shutil.rmtree(source)
    return FOLDER / f"tableside-{version}-py3-none-any.whl"


def expect(machine: Machine, command: str, words: str) -> None:
    if words not in (said := machine.shell(f"{command}; true")):
        raise Failure(f"In the guest, “{command}” says “{said}”, and not “{words}”.")


def open_this_box(person: Person) -> None:
    person.wait_for("Past games and their logs", BOOT_SECONDS)
    person.touch_at(*_SETTINGS)
    person.touch("This box")
    person.wait_for("Login prompt")


def upkeep(disk: Path) -> Iterator[str]:
    good, bad = _wheel("7.1", starts=True), _wheel("8.2", starts=False)
    (cut_off := FOLDER / "tableside-cut-off.zip").write_bytes(good.read_bytes()[:100_000])
    with Machine(disk) as machine:
        person, stick = Person(machine), Stick(good, bad, cut_off)
        machine.switch_on()
        machine.plug("stick", stick.path)
        open_this_box(person)
        person.keep("this-box")
        for part in (_clock, _wifi, _bluetooth, _privileges):
            yield from part(person)
        yield from _report(person, stick)
        yield from _updates(person, good.name, bad.name, cut_off.name)
        for part in (_restoring, _watchdog, _login):
            yield from part(person)


def _clock(person: Person) -> Iterator[str]:
    machine = person.machine
    year = int(machine.shell("date +%Y"))
    person.touch("Date and time", "Time zone", "Atlantic", "Reykjavik")
    person.wait_for("Atlantic/Reykjavik")
    machine.touch(760, person.wait_for("Year").y)
    person.wait_for(str(year + 1))
    person.keep("clock")
    person.touch("Set the clock")
    person.wait_for("The clock is set")
    person.close_dialog()
    expect(
        machine, "echo $(date +%Y) $(timedatectl show --value -p Timezone -p NTP)", f"{year + 1} Atlantic/Reykjavik yes"
    )
    yield "The time zone and the date are set"


def _wifi(person: Person) -> Iterator[str]:
    machine, remembered = person.machine, "echo [$(ls /etc/NetworkManager/system-connections)]"
    machine.shell("/guest/radios; until nmcli -t device wifi list --rescan yes | grep Kitchen; do sleep 3; done", 600)
    person.touch("Wi-Fi")
    for password, outcome in (("wrong word", "the password is wrong"), ("dice and tea", "Joined, signal")):
        person.touch("Kitchen")
        person.wait_for("The password of Kitchen")
        person.type(password)
        person.touch_at(700, 93)
        person.wait_for(outcome, 200)
        person.keep("wifi")
        if password == "wrong word":
            expect(machine, remembered, "[]")
            # It asks again, with the keyboard up, so only its cross closes it.
            person.touch_at(716, 39)
    expect(machine, "ip address show wlan0", "inet 10.9.8.")
    expect(machine, "cat /etc/NetworkManager/system-connections/*", "psk=dice and tea")
    person.touch("Kitchen", "Forget it")
    person.until("the network is forgotten", lambda: machine.shell(remembered) == "[]" and person.sees("Look again"))
    person.until("the list is new", lambda: person.sees("Kitchen") and not person.sees("Joined, signal"))
    person.back()
    yield "A wrong Wi-Fi password leaves nothing behind; the right one joins, and the network is forgotten again"


def _bluetooth(person: Person) -> Iterator[str]:
    machine, powered = person.machine, "busctl get-property org.bluez /org/bluez/hci0 org.bluez.Adapter1 Powered"
    block = "rfkill block bluetooth; sleep 3"
    machine.shell(block)
    expect(machine, powered, "false")
    person.touch("Bluetooth")
    person.wait_for("under the dice icon")
    person.close_dialog()
    expect(machine, powered, "true")
    machine.shell(block)
    person.back()
    person.wait_for("Restore a backup")
    person.touch("Devices", "Find Pixels dice")
    person.wait_for("Switch it on")
    person.keep("devices")
    person.touch("Switch it on")
    person.until("Bluetooth is on", lambda: "true" in machine.shell(powered) and person.sees("Stop looking"))
    person.until("the fix has gone", lambda: not (person.sees("Switch it on") or person.sees("Working on it")))
    person.back()
    person.wait_for("Restore a backup")
    person.touch("This box")
    person.wait_for("Login prompt")
    yield "Blocked Bluetooth is switched on, from ⚙ and from the Devices screen"


def _privileges(person: Person) -> Iterator[str]:
    machine, as_the_app = person.machine, "runuser -u tableside -- systemctl --no-ask-password"
    for command in ("stop NetworkManager", "start getty@tty2", "stop tableside-journal", "mask bluetooth", "reboot"):
        expect(machine, f"{as_the_app} {command} || echo refused", "refused")
    machine.shell(f"modprobe -a pn533_usb port100 && {as_the_app} start tableside-free-reader")
    expect(machine, "echo [$(lsmod | grep -c -e ^pn533_usb -e ^port100)]", "[0]")
    yield "The app's user may unload the kernel's NFC drivers, and is refused what it was not granted"


def _report(person: Person, stick: Stick) -> Iterator[str]:
    person.touch("Fault report")
    person.wait_for("It holds no game")
    person.close_dialog()
    with zipfile.ZipFile(io.BytesIO(stick.read("tableside-report.zip"))) as report:
        for name, words in (("journal", "Started tableside"), ("versions", "Kivy=="), ("doctor", "Card reader")):
            if words not in report.read(f"{name}.txt").decode():
                raise Failure(f"The report's {name}.txt lacks “{words}”.")
    yield "A fault report is on the stick"


def _updates(person: Person, good: str, bad: str, cut_off: str) -> Iterator[str]:
    person.touch("Update", cut_off)
    person.wait_for("damaged or cut off")
    person.close_dialog()
    person.touch("Update", good, "Install it, and restart")
    person.wait_for("This is now Tableside 7.1", _UPDATE_SECONDS)
    person.keep("updated")
    person.close_dialog()
    yield "An update that is cut off is refused, and a whole one is installed"
    open_this_box(person)
    person.touch("Update", bad, "Install it, and restart")
    person.wait_for("The update did not start", _UPDATE_SECONDS)
    person.keep("fell-back")
    person.close_dialog()
    expect(person.machine, "cat /var/lib/tableside/updates/current", "7.1-")
    yield "An update that does not start gives way to the version before it"


def _restoring(person: Person) -> Iterator[str]:
    person.touch_at(*_SETTINGS)
    person.touch("Back up everything")
    person.wait_for("Backed up")
    person.close_dialog()
    person.back()
    person.touch("Zizerax", "Start")
    person.wait_for("Anvil Guard")
    person.machine.drag(*((600, y) for y in range(400, 150, -20)))
    person.until("the list has scrolled", lambda: person.sees("Search") and not person.sees("Anvil Guard"))
    person.keep("scrolled")
    if person.sees("Player 1 places"):
        raise Failure("A drag on the list of cards has played one.")
    yield "A drag scrolls a list of cards, and plays none"
    person.back()
    person.touch("Home")
    person.wait_for("Past games and their logs")
    person.touch_at(*_SETTINGS)
    person.touch("Restore a backup")
    person.wait_for("Which backup?")
    person.keep("backups")
    person.touch("backup.tableside", "Replace everything")
    person.wait_for("Everything is now as it was", BOOT_SECONDS)
    person.close_dialog()
    # With the game still there, it would start in that.
    person.wait_for("Past games and their logs")
    yield "A backup on the stick is restored, and the game that came after it is gone"


def _watchdog(person: Person) -> Iterator[str]:
    machine, restarts = person.machine, "systemctl show --value -p NRestarts tableside"
    open_this_box(person)
    before = machine.shell(restarts)
    time.sleep(100)
    expect(machine, f"echo [$({restarts})]", f"[{before}]")
    machine.shell("systemctl kill --signal=STOP tableside")
    person.wait_for("Past games and their logs", BOOT_SECONDS)
    expect(machine, "journalctl --unit tableside", "Watchdog timeout")
    yield "An idle app is left alone, and a hung one is restarted"


def _login(person: Person) -> Iterator[str]:
    machine = person.machine
    open_this_box(person)
    person.touch("Login prompt", "Leave Tableside")
    person.wait_for("box login")
    person.keep("login-prompt")
    machine.cut_power()
    machine.switch_on()
    person.wait_for("Past games and their logs", BOOT_SECONDS)
    person.touch_at(*_SETTINGS)
    person.touch("Switch off", "All games are kept")
    machine.wait_until_off()
    yield "It leaves to a login prompt, comes back at the next start, and switches off"
