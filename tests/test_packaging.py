import subprocess
import tomllib
from pathlib import Path

from drivers.nfc.usb_reader import MODELS

ROOT = Path(__file__).parents[1]


def test_the_wheel_takes_every_data_file():
    patterns = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-data"]["*"]
    files = [path for package in ("companion", "drivers", "calibration") for path in (ROOT / package).rglob("*.*")]
    data = [path for path in files if path.suffix not in (".py", ".pyc")]
    assert data and [path for path in data if not any(map(path.match, patterns))] == []
    assert [path for path in data if not (path.parent / "__init__.py").exists()] == []


def test_the_udev_rules_cover_every_usb_reader_that_has_a_driver():
    rules = (ROOT / "appliance" / "70-tableside.rules").read_text().splitlines()
    for (vendor, product), (driver, _) in MODELS.items():
        assert any(f'"{vendor:04x}"' in rule and f"{product:04x}" in rule for rule in rules) == bool(driver)


def test_the_installer_refuses_an_option_that_it_does_not_know():
    result = subprocess.run([ROOT / "appliance" / "install", "--dry-run", "--force"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "") and "usage" in result.stderr
