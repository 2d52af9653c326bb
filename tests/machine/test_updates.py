"""Real wheels, the real pip and the real launcher. `make box` does the same under systemd."""

import getpass
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from companion.engine.errors import Problem
from companion.machine.updates import Updates


def wheel(folder, name, version, needs=""):
    path, about = folder / f"{name}-{version}-py3-none-any.whl", f"{name}-{version}.dist-info"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(f"{name}_marker.py", f"VERSION = {version!r}")
        requires = f"Requires-Dist: {needs}\n" if needs else ""
        archive.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}")
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{about}/RECORD", "")
    return path


@pytest.fixture
def updates(home):
    home.mkdir()
    return Updates(home)


@pytest.fixture
def start(tmp_path):
    """The launcher, for this user, in front of an app that only says which version it is."""
    (app := tmp_path / "app").write_text(
        f"#!{sys.executable}\ntry:\n from tableside_marker import VERSION\n"
        "except ImportError:\n VERSION = 'installed'\nprint(VERSION, end='')"
    )
    app.chmod(0o755)
    script = (
        (Path(__file__).parents[2] / "appliance" / "launch")
        .read_text()
        .replace("/opt/tableside/bin/tableside", str(app))
    )

    def run(*arguments, user=getpass.getuser()):  # noqa: B008
        command = ["sh", "-c", script.replace('" = tableside ]', f'" = {user} ]'), "launch", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    return run


def test_an_update_gets_two_starts_and_then_gives_way_to_the_one_before(updates, start, tmp_path, home):
    updates.prepare(wheel(tmp_path, "tableside", "2.0").rename(tmp_path / "tableside-2.0 (1).whl"))
    assert [start("games"), start("--fullscreen")] == ["installed", "2.0"]
    updates.confirm()
    updates.prepare(wheel(tmp_path, "tableside", "3.0"))
    assert [start("--fullscreen") for _ in range(4)] == ["3.0", "3.0", "2.0", "2.0"]
    assert (updates.failed(), start("games"), start("games", user="another")) == ("3.0", "2.0", "installed")
    updates.forget_failure()
    assert not updates.failed() and len(list((home / "updates").glob("*/"))) == 1


def test_a_bundle_brings_its_libraries_and_a_later_wheel_keeps_them(updates, start, tmp_path, home):
    needy = wheel(tmp_path, "tableside", "2.0", needs="newlibrary")
    with pytest.raises(Problem, match=r"Nothing was changed.*requires newlibrary"):
        updates.prepare(needy)
    assert os.listdir(home / "updates") == []  # noqa: PTH208
    with zipfile.ZipFile(bundle := tmp_path / "tableside-2.0.zip", "w") as archive:
        for each in (needy, wheel(tmp_path, "newlibrary", "1")):
            archive.write(each, each.name)
    updates.prepare(bundle)
    updates.confirm()
    updates.prepare(wheel(tmp_path, "tableside", "3.0", needs="newlibrary"))
    assert start("--fullscreen") == "3.0"


def test_what_is_no_whole_release_changes_nothing(updates, tmp_path, home):
    (cut := tmp_path / "tableside-cut.whl").write_bytes(wheel(tmp_path, "tableside", "2.0").read_bytes()[:-30])
    for file, words in ((cut, "damaged or cut off"), (wheel(tmp_path, "other", "1"), "no release of Tableside")):
        with pytest.raises(Problem, match=words):
            updates.prepare(file)
    assert list(home.iterdir()) == []
