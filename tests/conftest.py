from contextlib import closing

import pytest
from hypothesis import settings

from companion.store import Store
from drivers.dice.simulator import SimulatedDice
from drivers.nfc.simulator import SimulatedReader

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TABLESIDE_MEDIA", str(tmp_path / "stick"))
    return tmp_path / "home"


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def store(home):
    with closing(Store(home)) as opened:
        yield opened


@pytest.fixture
def reader(tmp_path):
    with SimulatedReader(tmp_path / "reader") as simulated:
        yield simulated


@pytest.fixture
def dice(tmp_path):
    with SimulatedDice(tmp_path / "dice") as simulated:
        yield simulated
