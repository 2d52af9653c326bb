"""From the first release to this one, and then the uninstall."""

from collections.abc import Iterator
from pathlib import Path

from .images import MODELS, RELEASED
from .machine import Machine
from .person import BOOT_SECONDS, Failure, Person

_AS_THE_APP = "cd /; runuser -u tableside -- env TABLESIDE_HOME=/var/lib/tableside"
_GAMES = ("varz", "zarm", "zodiak", "super-z-wars", "zizerax")
_TALL = (720, 1280)


def upgrade(disk: Path) -> Iterator[str]:
    with Machine(disk) as machine:
        person = Person(machine)
        machine.switch_on()
        person.until("the old version runs", lambda: _is_up(machine), BOOT_SECONDS)
        machine.shell("systemctl stop tableside")
        for game in _GAMES:
            machine.shell(f"yes deal | head -8 | ({_AS_THE_APP} tableside play {game} --json) >/dev/null")
        views = f"for id in 1 2 3 4 5; do ({_AS_THE_APP} tableside log $id --format moves); done"
        before = machine.shell(views, 600)
        machine.shell(f"PIP_NO_INDEX=1 PIP_FIND_LINKS=/wheels /clone/appliance/install --yes {MODELS}", 1800)
        if machine.shell(views, 600) != before or len(before.splitlines()) < 10:
            raise Failure("The games are not as they were before the upgrade.")
        machine.shell("systemctl --no-block poweroff")
        machine.wait_until_off()

        machine.size = _TALL
        machine.switch_on()
        person.is_sideways = True
        person.wait_for("Deal at random", BOOT_SECONDS)
        person.wait_for("Player 2")
        person.keep("upgraded-on-a-tall-panel")
        yield f"Upgraded from {RELEASED}: five games are intact, and it opens in the last, turned to fit a tall panel"

        machine.shell("/clone/appliance/install --uninstall --yes && systemctl --no-block poweroff", 600)
        machine.wait_until_off()
        machine.size, person.is_sideways = (800, 480), False
        machine.switch_on()
        person.wait_for("box login", BOOT_SECONDS)
        person.keep("uninstalled")
        machine.shell("test -s /var/lib/tableside/tableside.db && ! id tableside")
        if left := machine.shell("find /opt /etc /usr/local -name '*tableside*'"):
            raise Failure(f"The uninstall has left {left}")
        yield "Uninstalled: it boots to a login prompt, and only the games are left"


def _is_up(machine: Machine) -> bool:
    if "Reached target" not in machine.console() or "Multi-User" not in machine.console():
        return False
    return machine.shell("test -e /var/lib/tableside/tableside.db && echo up; true") == "up"
