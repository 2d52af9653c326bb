"""A real Chromium, dressed as a phone, that is worked by touches."""

import os
import shutil
import time
from collections.abc import Callable
from typing import Any, TypeVar

from selenium import webdriver

T = TypeVar("T")
PHONE = 390, 740
_FLAGS = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
_MIDDLE_OF = """
const found = document.querySelector(arguments[0]);
if (!found?.getClientRects().length) return null;
found.scrollIntoView({ block: "nearest", inline: "nearest" });
const box = found.getBoundingClientRect();
const points = [0.5, 0.25].map((share) => [box.x + box.width * share, box.y + box.height / 2]);
return points.find((point) => found.contains(document.elementFromPoint(...point))) ?? null;
"""
_PATIENT_WITH_HOLDS = """
const later = setTimeout;
window.setTimeout = (action, wait, ...more) => later(action, wait === 500 ? 10000 : wait, ...more);
"""
"""On a busy machine the two halves of a touch can come further apart than the half second of a hold."""


def is_installed() -> bool:
    return bool(shutil.which("chromium") and shutil.which("chromedriver"))


class Browser:
    def __init__(self, size: tuple[int, int] = PHONE) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or ""
        for flag in (
            *_FLAGS.split(),
            "disable-sync",
            "no-proxy-server",
            *(["no-sandbox"] if os.geteuid() == 0 else []),
        ):
            options.add_argument(f"--{flag}")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
        self.resize(size)
        self.command("Page.addScriptToEvaluateOnNewDocument", source=_PATIENT_WITH_HOLDS)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)

    def close(self) -> None:
        self.driver.quit()

    def command(self, name: str, **arguments: object) -> None:
        self.driver.execute_cdp_cmd(name, arguments)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def resize(self, size: tuple[int, int]) -> None:
        self.command(
            "Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1, mobile=True
        )

    def open(self, address: str) -> None:
        self.driver.get(address)

    def text(self) -> str:
        return str(self.run("return document.body?.innerText ?? ''"))

    def number(self) -> str:
        """Of the prompt that the page shows."""
        return str(self.run("return document.body.dataset.number"))

    def wait(self, condition: Callable[[], T | None], what: str = "", seconds: float = 30) -> T:
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Still waiting for {what or 'it'}. The page says: {self.text()[:600]}"
            time.sleep(0.03)
        return result

    def sees(self, words: str) -> None:
        self.wait(lambda: words in self.text(), words)

    def place_of(self, selector: str) -> list[float] | None:
        """None unless a finger could reach it."""
        place: list[float] | None = self.run(_MIDDLE_OF, selector)
        return place

    def touch(self, selector: str) -> None:
        x, y = self.wait(lambda: self.place_of(selector), selector)
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def errors(self) -> list[str]:
        """Since they were last asked for: faults of scripts, and whatever the page's policy has blocked."""
        entries = self.driver.get_log("browser")  # type: ignore[no-untyped-call]
        return [each["message"] for each in entries if each["level"] == "SEVERE" and each["source"] != "network"]
