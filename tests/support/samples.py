"""Sample files that are kept beside the checkout, not in it."""

from pathlib import Path

import pytest

_FOLDER = Path(__file__).resolve().parents[3] / "shared" / "samples"


def sample(name):
    if not (_FOLDER / name).exists():
        pytest.skip(f"The sample {name} is not beside this checkout.")
    return _FOLDER / name


def example_lines():
    lines = sample("zizerax/example.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]
