"""A release bundle: Tableside's wheel and all that it needs, in one zip file, for a box that has no network."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from .images import CLONE, copy_clone, run

PYTHON = "3.13"
"""That of Raspberry Pi OS, as it is built on Debian 13."""
_GLIBC = (17, 24, 26, 27, 28, 31, 34, 35, 36)


def collect_wheels(folder: Path, processor: str, python: str) -> list[str]:
    """Returns pip's options for that kind of machine."""
    platforms = [f"manylinux2014_{processor}", *(f"manylinux_2_{minor}_{processor}" for minor in _GLIBC)]
    target = [*(f"--platform={each}" for each in platforms), f"--python-version={python}", "--only-binary=:all:"]
    pip, constraint = (sys.executable, "-m", "pip"), f"--constraint={CLONE / 'constraints.txt'}"
    with tempfile.TemporaryDirectory() as work:
        source, here = Path(work, "source"), Path(work, "wheels")
        copy_clone(source)
        # Some pure libraries are published as source alone, so their wheels are built here first.
        run(*pip, "wheel", constraint, "--wheel-dir", here, source)
        run(*pip, "download", constraint, *target, "--find-links", here, "--dest", folder, *here.glob("tableside-*"))
    return target


def main() -> None:
    parser = argparse.ArgumentParser("make bundle", description=__doc__)
    parser.add_argument("--processor", default="aarch64", choices=("aarch64", "x86_64"))
    parser.add_argument("--python", default=PYTHON, help="The box's version of Python. [default: %(default)s]")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as wheels:
        collect_wheels(Path(wheels), given.processor, given.python)
        version = next(Path(wheels).glob("tableside-*")).name.split("-")[1]
        name = CLONE / "dist" / f"tableside-{version}-{given.processor}-python{given.python}"
        print(shutil.make_archive(str(name), "zip", wheels))


if __name__ == "__main__":
    main()
