"""A phone: a simulated radio and curl, in a network namespace of the guest's, with no other way to the box."""

import json
import re
import shlex
from urllib.parse import urljoin

from .machine import Machine
from .person import Failure

_CURL = ("curl", "--silent", "--show-error", "--fail-with-body", "--max-time", "200")
_HEARD = "/run/phone.events"


class Phone:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def _run(self, *command: str, then: str = "") -> str:
        return self._machine.shell(f"ip netns exec phone {shlex.join(command)} {then}")

    def join(self, network: str, password: str) -> None:
        """It fails unless that network gives it an address."""
        self._run("/guest/join", network, password)

    def networks(self) -> list[str]:
        # The radio is busy while the phone looks for a network that it has lost.
        scan = "for _ in $(seq 30); do iw dev wlan2 scan flush && exit; sleep 1; done; false"
        return re.findall(r"^\s*SSID: (.+)", self._run("sh", "-c", scan), re.MULTILINE)

    def load(self, address: str, title: str) -> None:
        """The page, and the files that it names."""
        page = self._run(*_CURL, address)
        files = {urljoin(address, path) for path in re.findall(r'(?:href|src)="(/[^"]+)"', page)}
        if f"<title>{title}" not in page or not files:
            raise Failure(f"The phone's page is not that of {title}: {page[:500]}")
        self._run(*_CURL, "--fail-early", *files, then=">/dev/null")

    def is_refused(self, address: str) -> bool:
        """By a box that is in reach, with its port closed."""
        return "Connection refused" in self._run(*_CURL, "--verbose", address, then="; true")

    def listen(self, address: str) -> None:
        """To the stream that keeps an open page up to date."""
        self._machine.shell(f"rm -f {_HEARD}")
        self._run(*_CURL, "--no-buffer", f"{address}/events", then=f">{_HEARD} 2>&1 & true")

    def has_heard(self, words: str) -> bool:
        return words in self._machine.shell(f"cat {_HEARD}; true")

    def answer(self, address: str, line: str) -> None:
        number = json.loads(self._run(*_CURL, f"{address}/state"))["number"]
        told = self._run(*_CURL, f"{address}/answer", "--json", json.dumps({"line": line, "number": number}))
        if refusal := json.loads(told)["refusal"]:
            raise Failure(f"The phone's “{line}” was refused: {refusal}")
