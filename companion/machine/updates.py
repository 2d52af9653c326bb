"""Updates from a stick. Each is a folder that `appliance/launch` puts in front of the installed app.

The app's own user owns those folders, so an update needs no privileges, and never touches the installed version.
In `updates/`, the file `trial` names one that has yet to start, `current` the one in use,
and `failed` one that did not start.
"""

import os
import shutil
import sys
import zipfile
import zlib
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from companion.engine.errors import Problem

from .programs import run

SUFFIXES = (".whl", ".zip")
MAX_BYTES = 2_000_000_000
"""Of an update, unpacked."""
_FAILURE = "Nothing was changed, since the update cannot be used"


def running_version() -> str:
    return version("tableside")


def version_in(file: Path) -> str:
    """Of a wheel, or of a bundle: a zip file of Tableside's wheel and those that it needs."""
    try:
        with zipfile.ZipFile(file) as archive:
            names, size = archive.namelist(), sum(each.file_size for each in archive.infolist())
    except FileNotFoundError as error:
        raise Problem(f"{file.name} is no longer there. Put the stick in again.") from error
    except (OSError, zipfile.BadZipFile) as error:
        raise Problem(f"{file.name} is damaged or cut off. Copy it to the stick again.") from error
    if size > MAX_BYTES:
        raise Problem(f"{file.name} unpacks to more than the limit of {MAX_BYTES // 10**9} GB.")
    for name in (each.partition("/")[0] for each in names):
        if name.startswith("tableside-") and name.endswith((".whl", ".dist-info")):
            return name.removesuffix(".dist-info").split("-")[1]
    raise Problem(f"{file.name} is no release of Tableside.")


class Updates:
    def __init__(self, home: Path) -> None:
        self._folder = home / "updates"

    def prepare(self, file: Path) -> None:
        """Unpacks it, and leaves it to be tried at the next start."""
        target = self._folder / f"{version_in(file)}-{uuid4().hex[:8]}"
        try:
            self._folder.mkdir(exist_ok=True)
            self._tidy()
            self._install(file, target)
            (self._folder / "starts").write_text("")
            (self._folder / "next").write_text(target.name)
            os.sync()
            (self._folder / "next").replace(self._folder / "trial")
            os.sync()
        except (OSError, zipfile.BadZipFile, zlib.error) as error:
            raise Problem(f"{_FAILURE}: {getattr(error, 'strerror', None) or error}.") from error
        finally:
            self._tidy()

    def _install(self, file: Path, target: Path) -> None:
        wheels = self._folder / "wheels"
        wheels.mkdir()
        if file.suffix.casefold() == ".whl":
            # Under its proper name, whatever a browser has called it.
            shutil.copyfile(file, wheels / f"tableside-{version_in(file)}-py3-none-any.whl")
            # The libraries that came with the update in use are still needed.
            if current := self._named("current"):
                shutil.copytree(self._folder / current, target, ignore=shutil.ignore_patterns("tableside-*.dist-info"))
        else:
            with zipfile.ZipFile(file) as bundle:
                bundle.extractall(wheels)
        pip = (sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check")
        options = ("--no-index", "--no-deps", "--no-cache-dir", "--upgrade", "--target", str(target))
        run(_FAILURE, *pip, "install", *options, *map(str, wheels.glob("*.whl")), seconds=1800)
        run(_FAILURE, *pip, "check", seconds=300, environment={"PYTHONPATH": str(target)})

    def is_on_trial(self) -> bool:
        """Whether this very program is an update that has yet to show that it starts."""
        trial = self._named("trial")
        return bool(trial) and Path(__file__).resolve().is_relative_to((self._folder / trial).resolve())

    def confirm(self) -> None:
        (self._folder / "trial").replace(self._folder / "current")
        os.sync()
        self._tidy()

    def failed(self) -> str:
        """The version that did not start, if there is one that players have not been told of."""
        return self._named("failed").rpartition("-")[0]

    def forget_failure(self) -> None:
        with suppress(OSError):
            (self._folder / "failed").unlink()
            self._tidy()

    def _named(self, file: str) -> str:
        with suppress(OSError):
            return (self._folder / file).read_text().strip()
        return ""

    def _tidy(self) -> None:
        for each in self._folder.glob("*/"):
            if each.name not in (self._named("current"), self._named("trial")):
                shutil.rmtree(each, ignore_errors=True)
