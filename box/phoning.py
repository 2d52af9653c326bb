"""A game from a phone, on the house's Wi-Fi and on the box's own. The phone knows only the codes on the screen."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from . import eyes
from .machine import Machine
from .person import BOOT_SECONDS, Failure, Person
from .phone import Phone
from .upkeep import expect, open_this_box

_HOUSE = ("Kitchen", "dice and tea")
_SWITCH, _SECOND_TAB, _DONE_TYPING = (750, 30), (255, 84), (700, 93)
_NETWORK_SECONDS = 240


def on_phones(disk: Path) -> Iterator[str]:
    with Machine(disk) as machine:
        person, phone = Person(machine), Phone(machine)
        machine.switch_on()
        person.wait_for("Getting started", BOOT_SECONDS)
        machine.shell("systemctl enable --now house && sync")
        in_the_house = (_joining_the_house, _in_the_house, _after_a_lost_handshake)
        for part in (_with_no_network, *in_the_house, _on_the_hotspot, _switching_off):
            yield from part(person, phone)


def _with_no_network(person: Person, phone: Phone) -> Iterator[str]:
    person.touch("Phones")
    person.wait_for("Phones are off")
    expect(person.machine, "echo [$(ss --no-header --listening --tcp)]", "[]")
    person.touch_at(*_SWITCH)
    person.wait_for("There is no network", _NETWORK_SECONDS)
    person.touch("Start the hotspot")
    network = _scan_wifi(person)
    phone.join(*network)
    phone.load(_scan_second_tab(person), "Seat 1")
    _expect_only_in(person, network[1], "/var/lib/tableside/phones.json")
    person.back()
    yield "With no network, the hotspot is started, and a phone joins it by its code and loads a seat's page"


def _joining_the_house(person: Person, phone: Phone) -> Iterator[str]:
    name, password = _HOUSE
    open_this_box(person)
    person.touch("Wi-Fi")
    person.wait_for("Look again", _NETWORK_SECONDS)
    person.wait_for(name)
    person.keep("wifi-beside-the-hotspot")
    if person.sees("Tableside"):
        raise Failure("The box offers to join its own hotspot.")
    person.touch(name)
    person.wait_for(f"The password of {name}")
    person.type(password)
    person.touch_at(*_DONE_TYPING)
    person.wait_for("Joined, signal", _NETWORK_SECONDS)
    _expect_no_hotspot(person, phone)
    _expect_only_in(person, password, "")
    for words in ("Login prompt", "Restore a backup", "Past games and their logs"):
        person.back()
        person.wait_for(words)
    yield "Joining the house's Wi-Fi ends the hotspot, and leaves no password in the app's folder"


def _in_the_house(person: Person, phone: Phone) -> Iterator[str]:
    person.touch("VARZ", "Start")
    person.wait_for("Show your Hero")
    _open_phones(person)
    first, second = _scan_address(person), _scan_second_tab(person)
    person.keep("seat-code")
    person.back()
    phone.join(*_HOUSE)
    phone.load(first, "Seat 1")
    _play(person, phone, first, "hero Pyrra", "Hero is Pyrra")
    person.keep("played-by-phone")
    yield "A move from the address in a seat's code shows on the box, and in the page's stream"
    _cut_power(person, "Hero is Pyrra")
    _wait_until_joined(person)
    phone.join(*_HOUSE)
    phone.load(second, "Seat 2")
    _play(person, phone, second, "hero Marrow", "Hero is Marrow")
    yield "After a power cut, a code from before it still plays"


def _after_a_lost_handshake(person: Person, _: Phone) -> Iterator[str]:
    """To NetworkManager, a handshake that times out is one with the wrong password."""
    shell = person.machine.shell
    refusals = "journalctl --unit NetworkManager | grep --count no-secrets; true"
    before = shell(refusals)
    _set_routers_password(person, "for a moment")
    person.until("the handshake has failed", lambda: shell(refusals) != before, _NETWORK_SECONDS)
    _set_routers_password(person, _HOUSE[1])
    _wait_until_joined(person)
    yield "After a handshake with the house's Wi-Fi has failed, the box joins it again by itself"


def _set_routers_password(person: Person, password: str) -> None:
    change = f"sed -i 's/^wpa_passphrase=.*/wpa_passphrase={password}/' /run/hostapd.conf"
    stop = "pkill hostapd; while pgrep hostapd; do sleep 1; done"
    person.machine.shell(f"{change}; {stop}; ip netns exec router hostapd -B /run/hostapd.conf")


def _wait_until_joined(person: Person) -> None:
    person.until("the box has rejoined", lambda: "inet " in person.machine.shell("ip a show wlan0"), _NETWORK_SECONDS)


def _on_the_hotspot(person: Person, phone: Phone) -> Iterator[str]:
    _open_phones(person)
    in_the_house = _scan_address(person)
    person.touch("Hotspot", "Start the hotspot")
    network = _scan_wifi(person)
    person.keep("wifi-code")
    address = _scan_second_tab(person)
    person.back()
    phone.join(*network)
    _play(person, phone, address, "portal Oak Gate", "Oak Gate guards")
    yield "The hotspot takes over from the house's Wi-Fi in the middle of a game, and a phone plays through it"
    _cut_power(person, "Oak Gate guards")
    phone.join(*network)
    _play(person, phone, address, "portal Reed Gate", "Reed Gate guards")
    yield "After a power cut, the hotspot is back with the same password, though the house's Wi-Fi is in reach"
    _open_phones(person)
    person.touch("Hotspot", "Stop the hotspot")
    person.until("the code is the house's again", lambda: eyes.qr_code(person.look()) == in_the_house, _NETWORK_SECONDS)
    _expect_no_hotspot(person, phone)
    person.keep("hotspot-stopped")
    yield "The hotspot stops when it is told to, and the box goes back to the house's Wi-Fi"


def _switching_off(person: Person, phone: Phone) -> Iterator[str]:
    address = _scan_address(person)
    phone.join(*_HOUSE)
    phone.load(address, "Seat 1")
    person.touch_at(*_SWITCH)
    person.wait_for("Phones are off")
    if not phone.is_refused(address):
        raise Failure("Phones are off, and their port is not closed.")
    yield "Switching phones off closes their port"


def _open_phones(person: Person) -> None:
    # A game's menu is where other screens have their way back.
    person.back()
    person.touch("Phones")
    person.wait_for("New codes")


def _scan_wifi(person: Person) -> tuple[str, str]:
    person.wait_for("Scan it to join", _NETWORK_SECONDS)
    if not (found := re.fullmatch(r"WIFI:T:WPA;S:(\w+);P:(\w+);;", code := eyes.qr_code(person.look()))):
        raise Failure(f"The hotspot's code reads “{code}”.")
    return found[1], found[2]


def _scan_address(person: Person) -> str:
    person.until("a code has an address", lambda: eyes.qr_code(person.look()).startswith("http://"))
    return eyes.qr_code(person.look())


def _scan_second_tab(person: Person) -> str:
    """It is the second seat's or, beside the hotspot's tab, the first seat's."""
    before = eyes.qr_code(person.look())
    person.machine.touch(*_SECOND_TAB)
    person.until("another code is shown", lambda: eyes.qr_code(person.look()) != before)
    return _scan_address(person)


def _play(person: Person, phone: Phone, address: str, line: str, outcome: str) -> None:
    phone.listen(address)
    person.until("the page's stream is open", lambda: phone.has_heard("data:"), _NETWORK_SECONDS)
    phone.answer(address, line)
    person.wait_for(outcome)
    person.until(f"the page's stream says “{outcome}”", lambda: phone.has_heard(outcome))


def _cut_power(person: Person, last_move: str) -> None:
    person.machine.cut_power()
    person.machine.switch_on()
    person.wait_for(last_move, BOOT_SECONDS)


def _expect_no_hotspot(person: Person, phone: Phone) -> None:
    if (networks := phone.networks()) != [_HOUSE[0]]:
        raise Failure(f"The phone finds {networks}, and not the house's Wi-Fi alone.")
    expect(person.machine, "echo [$(ls /etc/NetworkManager/system-connections)]", f"[{_HOUSE[0]}.nmconnection]")


def _expect_only_in(person: Person, password: str, file: str) -> None:
    search = f"grep --recursive --files-with-matches {shlex.quote(password)} /var/lib/tableside"
    expect(person.machine, f"echo [$({search})]", f"[{file}]")
