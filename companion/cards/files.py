"""Players' files as bytes and as text, within the stated limits."""

from pathlib import Path

from companion.engine.errors import Problem

MAX_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_ROWS = 50_000
MAX_COLUMNS = 200


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise Problem(f"{path.name} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    return data


def as_text(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Left to guess among all encodings, it misreads a short Western sheet.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0)
    # It also ranks Windows-1252 above valid UTF-8 that mixes scripts.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        raise Problem(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")
    return str(match)
