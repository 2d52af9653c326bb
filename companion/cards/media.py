"""USB sticks, and the folder that stands in for one."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

MAX_DEPTH, MAX_FOLDERS, MAX_FILES = 4, 2000, 500
_MOUNT_POINTS = ("media/*", "media/*/*", "run/media/*/*", "mnt/*")


def sticks() -> list[Path]:
    """TABLESIDE_MEDIA names a folder to use in their place."""
    if folder := os.environ.get("TABLESIDE_MEDIA"):
        return [Path(folder)]
    mounted = [path for pattern in _MOUNT_POINTS for path in sorted(Path("/").glob(pattern)) if os.path.ismount(path)]
    return visible_first(mounted)


def visible_first(mounted: Sequence[Path]) -> list[Path]:
    """The largest first: a stick from a Mac also has a small EFI partition, which no other computer shows."""
    sizes = {}
    for path in mounted:
        # One that has just been pulled out may still be mounted.
        with suppress(OSError):
            sizes[path] = shutil.disk_usage(path).total
    return sorted(sizes, key=lambda path: -sizes[path])


def files_folder(home: Path) -> Path:
    return home / "files"


def find_files(home: Path, suffixes: Sequence[str]) -> list[Path]:
    found = (file for root in (*sticks(), files_folder(home)) for file in walk(root))
    return list(islice((file for file in found if file.suffix.casefold() in suffixes), MAX_FILES))


def walk(root: Path) -> Iterator[Path]:
    for folder, folders, files in islice(os.walk(root), MAX_FOLDERS):
        deep = len(Path(folder).relative_to(root).parts) >= MAX_DEPTH
        # Hidden names, Office's lock files and Windows' recycle bin are never what is wanted.
        folders[:] = [] if deep else sorted(name for name in folders if not name.startswith((".", "$")))
        yield from (Path(folder, name) for name in sorted(files) if not name.startswith((".", "~$")))


def whereabouts(home: Path, path: Path) -> str:
    """A sentence for a file that `destination` could put on no stick, or else nothing."""
    is_here = path.is_relative_to(files_folder(home))
    return "It is on this machine only, since there is no USB stick to write to." if is_here else ""


def destination(home: Path, name: str) -> Path:
    """On the first stick that can be written to, or else in the files folder, and never over another file."""
    folder = next((stick for stick in sticks() if os.access(stick, os.W_OK)), files_folder(home))
    stem, suffix = Path(name).stem, Path(name).suffix
    paths = (folder / (name if number == 1 else f"{stem}-{number}{suffix}") for number in count(1))
    return next(path for path in paths if not path.exists())
