"""Players' files as bytes and as text, within the stated limits."""

from pathlib import Path

from companion.engine.errors import Problem

MAX_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_ROWS = 50_000
"""Of those that have anything in them."""
LAST_ROW = 1_048_576
"""A spreadsheet has no more."""
MAX_COLUMNS = 200

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DOCUMENTS = {b"%PDF-": "a PDF", b"{\\rtf": "rich text (RTF)"}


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

    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise Problem(f"{name} is {kind}. Save it again as plain text or as a spreadsheet.")
    # With no sample to judge, it takes the first encoding that fits. Its judgement garbles short lists of names.
    match = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    # An export may leave a stray NUL, but text is not made of them.
    if match is None or str(match).count("\0") > len(str(match)) / 4:
        raise Problem(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")
    return str(match)
