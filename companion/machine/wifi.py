"""Wi-Fi networks, through NetworkManager's nmcli."""

import csv
import os
import time
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from companion.engine.errors import Problem

from .programs import run

HOTSPOT_NAME = "Tableside"
HOTSPOT_PROFILE = "7ab1e51d-0000-4000-8000-000000008642"
_ADDING_SECONDS = 0.5
_NO_HISTORY = {"XDG_CACHE_HOME": os.devnull, "HOME": os.devnull}
"""nmcli's editor saves all that it is told, in the cache folder or, in older releases, the home folder."""


class WrongPassword(Problem):
    pass


class Network(NamedTuple):
    name: str
    security: str = ""
    signal: int = 0
    """From 0, for one that is out of reach, to 100."""
    is_joined: bool = False
    profiles: tuple[str, ...] = ()
    """The ids under which it is remembered."""


def rows(failure: str, fields: str, *arguments: str) -> list[list[str]]:
    printed = run(failure, "nmcli", "--terse", "--fields", fields, *arguments)
    lines = filter(None, printed.split("\n"))
    return list(csv.reader(lines, delimiter=":", escapechar="\\", quoting=csv.QUOTE_NONE))


def require_wifi(failure: str) -> None:
    if ["wifi"] not in rows(failure, "TYPE", "device"):
        raise Problem("This machine has no Wi-Fi.")
    run(failure, "nmcli", "radio", "wifi", "on")


def set_password(failure: str, profile: str, password: str) -> None:
    """Through a pipe, since any user can read a command's arguments."""
    lines = f"set wifi-sec.psk {password}\nsave\nquit\n"
    run(failure, "nmcli", "connection", "edit", profile, given=lines, environment=_NO_HISTORY)


def _scan(failure: str) -> list[list[str]]:
    """nmcli answers as a scan ends, just before NetworkManager adds the networks that are new, so it is asked twice."""
    run(failure, "nmcli", "device", "wifi", "list")
    time.sleep(_ADDING_SECONDS)
    return rows(failure, "IN-USE,SSID,SECURITY,SIGNAL", "device", "wifi", "list", "--rescan", "no")


def networks() -> list[Network]:
    """Those in reach, the strongest first, and then the others that are remembered."""
    failure = "No networks were found"
    require_wifi(failure)
    found: dict[str, Network] = {}
    is_hotspot_on = [HOTSPOT_PROFILE] in rows(failure, "UUID", "connection", "show", "--active")
    for used, name, security, signal in _scan(failure):
        # NetworkManager lists the box's own network as the one in use.
        if is_hotspot_on and (used, name) == ("*", HOTSPOT_NAME):
            continue
        if name and (name not in found or used == "*"):
            found[name] = Network(name, security, int(signal), used == "*")
    for profile, kind in rows(failure, "UUID,TYPE", "connection"):
        if kind == "802-11-wireless" and profile != HOTSPOT_PROFILE:
            name = ":".join(rows(failure, "802-11-wireless.ssid", "connection", "show", profile)[0][1:])
            network = found.get(name, Network(name))
            found[name] = network._replace(profiles=(*network.profiles, profile))
    return sorted(found.values(), key=lambda network: (not network.is_joined, -network.signal))


def join(network: Network, password: str = "") -> None:
    """If it fails, nothing is remembered, and NetworkManager goes back to the network that it had."""
    failure, profile = f"{network.name} was not joined", str(uuid4())
    if network.profiles and not password:
        _bring_up(failure, network.profiles[0])
        end_hotspot()
        return
    settings = ("type", "wifi", "con-name", network.name, "connection.uuid", profile, "ssid", network.name)
    run(failure, "nmcli", "connection", "add", *settings, "autoconnect", "no", *_security(network, password))
    try:
        if network.security:
            set_password(failure, profile, password)
        _bring_up(failure, profile)
        run(failure, "nmcli", "connection", "modify", profile, "connection.autoconnect", "yes")
    except Problem:
        with suppress(Problem):
            forget(network._replace(profiles=(profile,)))
        raise
    forget(network)
    end_hotspot()


def _bring_up(failure: str, profile: str) -> None:
    try:
        run(failure, "nmcli", "connection", "up", profile, seconds=100)
    except Problem as problem:
        if "secrets" in str(problem).casefold():
            raise WrongPassword(f"{failure}: the password is wrong.") from problem
        raise


def has_hotspot() -> bool:
    return [HOTSPOT_PROFILE] in rows("The hotspot was not found", "UUID", "connection")


def end_hotspot() -> None:
    """NetworkManager then goes back to a network that it knows."""
    if has_hotspot():
        run("The hotspot was not stopped", "nmcli", "connection", "delete", HOTSPOT_PROFILE)


def check_kind(network: Network) -> None:
    if network.security and ("802.1X" in network.security or "WPA" not in network.security):
        raise Problem(f"{network.name} uses {network.security}. Tableside joins open networks, and those with WPA.")


def _security(network: Network, password: str) -> tuple[str, ...]:
    check_kind(network)
    if not network.security:
        return ()
    if not password.isprintable() or password != password.strip():
        raise WrongPassword("Tableside cannot pass on a password that starts or ends with a space.")
    if "WPA2" not in network.security and "WPA3" in network.security:
        return "wifi-sec.key-mgmt", "sae"
    if not 8 <= len(password) <= 64:
        raise WrongPassword("A Wi-Fi password has 8 to 63 characters.")
    return "wifi-sec.key-mgmt", "wpa-psk"


def forget(network: Network) -> None:
    for profile in network.profiles:
        run(f"{network.name} was not forgotten", "nmcli", "connection", "delete", profile)
