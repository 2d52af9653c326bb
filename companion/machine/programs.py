"""Runs one of the system's programs, and turns its failure into a message."""

import os
import subprocess
from collections.abc import Mapping

from companion.engine.errors import Problem
from companion.engine.words import shorten

_HINTS = ("Hint:", "See ")
_NOT_GRANTED = ("interactive authentication required", "access denied", "not authorized", "insufficient privileges")


def run(
    failure: str, *command: str, given: str = "", seconds: float = 60, environment: Mapping[str, str] | None = None
) -> str:
    """Returns what it printed. `failure` opens the message, as in "The clock was not set"."""
    try:
        result = subprocess.run(
            command,
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
            env={**os.environ, "LC_ALL": "C.UTF-8", **(environment or {})},
        )
    except OSError as error:
        raise Problem(f"{failure}: this machine has no {command[0]}.") from error
    except subprocess.TimeoutExpired as error:
        raise Problem(f"{failure}: there was no answer in {seconds:.0f} seconds.") from error
    if result.returncode == 0:
        return result.stdout
    said = [line for line in (result.stderr or result.stdout).splitlines() if line and not line.startswith(_HINTS)]
    if any(words in " ".join(said).casefold() for words in _NOT_GRANTED):
        raise Problem(
            f"{failure}: this user may not do that. It is allowed on a box that appliance/install has set up."
        )
    raise Problem(f"{failure}: {shorten(said[-1], 200).rstrip('.') if said else f'status {result.returncode}'}.")
