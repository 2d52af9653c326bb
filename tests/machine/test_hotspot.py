"""A script stands in for nmcli, and keeps the one profile. No radio is involved."""

import os

import pytest

from companion.engine.errors import Problem
from companion.machine import hotspot, wifi

NMCLI = """#!/bin/sh
cd "$(dirname "$0")"; echo "$*" >> calls
case "$*" in
*"TYPE device") echo wifi ;;
*"UUID connection" | *--active) cat profile 2>/dev/null || true ;;
*"wifi list"*) [ ! -e profile ] || echo "*:Tableside:WPA2:0" ;;
*"UUID,TYPE connection") echo "$(cat profile):802-11-wireless" ;;
*add*) echo {profile} > profile ;;
*edit*) cat > given ;;
*delete*) rm profile ;;
*" up "*) [ ! -e broken ] || {{ echo "Error: Connection activation failed: no AP mode" >&2; exit 4; }} ;;
esac
"""


@pytest.fixture
def system(tmp_path, monkeypatch):
    (tmp_path / "nmcli").write_text(NMCLI.format(profile=wifi.HOTSPOT_PROFILE))
    (tmp_path / "nmcli").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return tmp_path


def test_the_hotspot_is_protected_comes_back_at_boot_and_is_no_network_to_join(system):
    hotspot.start(password := hotspot.new_password())
    calls = (system / "calls").read_text()
    assert "wifi.mode ap" in calls and "ipv4.method shared" in calls and "key-mgmt wpa-psk" in calls
    assert password in (system / "given").read_text() and password not in calls
    assert "connection.autoconnect yes" in calls.splitlines()[-1] and wifi.networks() == []
    wifi.join(wifi.Network("Club", profiles=("2",)))
    assert not wifi.has_hotspot()


def test_a_hotspot_that_does_not_start_leaves_nothing_behind(system):
    (system / "broken").touch()
    with pytest.raises(Problem, match=r"The hotspot was not started: .*no AP mode"):
        hotspot.start("abcdefgh")
    assert not (system / "profile").exists()
