"""The text reader's two models: where they are, and how they get there."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from companion.cards.media import find_files
from companion.engine.errors import Problem
from companion.store.database import home

from .folder import write_whole

FINDER, READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
HUB = "https://www.modelscope.cn/models/RapidAI/RapidOCR/resolve/v3.10.0/onnx/PP-OCRv6"
_ON_THE_HUB = {FINDER: f"det/{FINDER}", READER: f"rec/{READER}"}
_SHA256 = {
    FINDER: "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f",
    READER: "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884",
}
_MAX_BYTES = 30_000_000
_PATIENCE_SECONDS = 5
HOW_TO_GET = (
    "Reading pictures needs two models, of 31 MB together. With internet, run: tableside cards models. "
    f"Without, put {FINDER} and {READER} on a USB stick and try again. "
    f"They are in the folders det and rec of {HUB}."
)


def usual_folder() -> Path:
    return home() / "models"


def are_in(folder: Path) -> bool:
    return all((folder / name).is_file() for name in _SHA256)


def locate(named: Path | None = None) -> Path:
    """The folder that is named, here or by TABLESIDE_MODELS, or else the usual one, filled from a stick if need be."""
    if named is None and (variable := os.environ.get("TABLESIDE_MODELS")):
        named = Path(variable)
    if named is not None:
        if not are_in(named):
            raise Problem(f"{named} does not hold the reader's models. {HOW_TO_GET}")
        return named
    if not are_in(usual_folder()):
        take(find_files(home(), (".onnx",)))
    if not are_in(usual_folder()):
        raise Problem(HOW_TO_GET)
    return usual_folder()


def take(files: Iterable[Path]) -> None:
    """Copies those of the files that are models into the usual folder."""
    for file in files:
        if file.name in _SHA256:
            _keep(file.name, _content(file), str(file))


def check(folder: Path) -> None:
    for name in _SHA256:
        _check(name, _content(folder / name), str(folder / name))


def fetch(hub: str = HUB) -> None:
    """Whichever the usual folder lacks, or has damaged."""
    import requests

    for name, path in _ON_THE_HUB.items():
        kept = usual_folder() / name
        if kept.is_file() and _is_right(name, _content(kept)):
            continue
        content = bytearray()
        try:
            with requests.get(f"{hub}/{path}", timeout=_PATIENCE_SECONDS, stream=True) as response:
                response.raise_for_status()
                for chunk in response.iter_content(1 << 20):
                    content += chunk
                    if len(content) > _MAX_BYTES:
                        break
        except requests.RequestException as error:
            status = error.response.status_code if error.response is not None else None
            cause = f"answered with status {status}" if status else "could not be reached"
            raise Problem(f"The models' hub {cause}. Everything but reading pictures works. {HOW_TO_GET}") from error
        _keep(name, bytes(content), f"The hub's {name}")


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(_MAX_BYTES)
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from error


def _is_right(name: str, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == _SHA256[name]


def _check(name: str, content: bytes, source: str) -> None:
    if not _is_right(name, content):
        raise Problem(f"{source} is damaged, or is another model: its SHA-256 is wrong. {HOW_TO_GET}")


def _keep(name: str, content: bytes, source: str) -> None:
    _check(name, content, source)
    write_whole(usual_folder() / name, content)
