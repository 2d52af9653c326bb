import gc
import os
import tomllib
from contextlib import closing
from importlib import resources
from pathlib import Path

import pytest
from hypothesis import settings

from companion.cards.games import find_game
from companion.store import Store
from drivers.camera.simulator import SimulatedCamera
from drivers.dice.pixels_simulator import SimulatedBluetooth, SimulatedPixel
from drivers.dice.pixels_wire import D20, OLDER
from drivers.dice.simulator import SimulatedDice
from drivers.nfc.simulator import SimulatedReader

pytest.register_assert_rewrite("tests.support")

from tests.support.sockets import Sockets  # noqa: E402

ROOT = Path(__file__).parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")

# At Python's own rate, searching a worker that has loaded everything takes an eighth of its time.
gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TABLESIDE_MEDIA", str(tmp_path / "stick"))
    monkeypatch.setenv("TABLESIDE_PHONES", "127.0.0.1:0")
    # With the models in place, no screen offers to fetch them.
    monkeypatch.setenv("TABLESIDE_MODELS", str(resources.files("rapidocr") / "models"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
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


@pytest.fixture(autouse=True)
def plugged(tmp_path, monkeypatch):
    """All that a search can find. No test may probe a device of the machine that it runs on."""
    return Sockets(tmp_path, monkeypatch)


@pytest.fixture
def bluetooth(tmp_path_factory, monkeypatch):
    dice = SimulatedPixel("D1:00:00:00:00:01", "Red"), SimulatedPixel("D1:00:00:00:00:02", "Blue", D20, OLDER)
    with SimulatedBluetooth(tmp_path_factory.mktemp("bus"), *dice) as simulated:
        monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", simulated.address)
        yield simulated


@pytest.fixture
def camera(tmp_path):
    with SimulatedCamera(tmp_path / "camera") as simulated:
        yield simulated


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    """Installs a game by an entry point like any other, here and in commands."""

    def install(name, entry_point, folder):
        package = tmp_path / "site" / f"{name}-1.dist-info"
        package.mkdir(parents=True)
        (package / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (package / "entry_points.txt").write_text(f"[tableside.games]\n{name} = {entry_point}\n")
        for path in (package.parent, folder):
            monkeypatch.syspath_prepend(path)
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (package.parent, folder))))

    return install


@pytest.fixture
def camp(plug_in):
    """The tests' own small game, written as the first release's manual said."""
    plug_in("camp", "tests.support.camp:GAME", ROOT)
    return find_game("camp")


@pytest.fixture
def crossing(plug_in):
    """The manual's example."""
    folder = ROOT / "examples" / "crossing"
    entry_points = tomllib.loads((folder / "pyproject.toml").read_text())["project"]["entry-points"]
    plug_in("crossing", entry_points["tableside.games"]["crossing"], folder)
    return find_game("crossing")
