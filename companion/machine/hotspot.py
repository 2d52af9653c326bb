"""The box's own Wi-Fi network, for where there is no other. NetworkManager hands out its addresses."""

import secrets
from contextlib import suppress

from companion.engine.errors import Problem

from .programs import run
from .wifi import HOTSPOT_NAME, HOTSPOT_PROFILE, end_hotspot, require_wifi, set_password

NAME = HOTSPOT_NAME
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that looks like another, for a phone on which it is typed."""
_PASSWORD_LENGTH = 12
_SETTINGS = {
    "type": "wifi",
    "con-name": "Tableside hotspot",
    "connection.uuid": HOTSPOT_PROFILE,
    "ssid": NAME,
    "autoconnect": "no",
    "wifi.mode": "ap",
    # 5 GHz is barred until the country has been set.
    "wifi.band": "bg",
    "ipv4.method": "shared",
    "ipv6.method": "ignore",
    "wifi-sec.key-mgmt": "wpa-psk",
    "wifi-sec.proto": "rsn",
    "wifi-sec.pairwise": "ccmp",
    "wifi-sec.group": "ccmp",
    # The Pi's radio cannot start an access point with protected management frames.
    "wifi-sec.pmf": "disable",
}


def new_password() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_PASSWORD_LENGTH))


def start(password: str) -> None:
    """It takes the radio from any other network, and comes back after a power cut, until it is stopped."""
    failure = "The hotspot was not started"
    require_wifi(failure)
    end_hotspot()
    run(failure, "nmcli", "connection", "add", *(word for setting in _SETTINGS.items() for word in setting))
    try:
        set_password(failure, HOTSPOT_PROFILE, password)
        run(failure, "nmcli", "connection", "up", HOTSPOT_PROFILE, seconds=100)
        at_boot = ("connection.autoconnect", "yes", "connection.autoconnect-priority", "100")
        run(failure, "nmcli", "connection", "modify", HOTSPOT_PROFILE, *at_boot)
    except Problem:
        with suppress(Problem):
            end_hotspot()
        raise
