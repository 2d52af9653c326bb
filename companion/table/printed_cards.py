"""How cards look when Tableside prints them.

They are drawn by a process of their own, since PDFium must not be used by two threads at once, and so that the memory
that it takes is given back.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import json

from companion.engine.cards import Card

_PROGRAM = "companion.reports.card_images"


def printed_cards(folder: Path, game: str, cards: Sequence[Card]) -> Iterator[bytes]:
    """A JPEG for each card in turn, with the art that it has in the store in this folder."""
    command = [sys.executable, "-P", "-m", _PROGRAM, str(folder), game]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment) as child:
        assert child.stdin and child.stdout
        try:
            with child.stdin:
                child.stdin.write(json.encode(cards))
            while (length := int.from_bytes(child.stdout.read(4))) and len(jpeg := child.stdout.read(length)) == length:
                yield jpeg
            if child.wait():
                raise OSError(f"{_PROGRAM} ended with status {child.returncode}.")
        finally:
            child.kill()
