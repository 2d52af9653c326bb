"""Runs named measurements, each in a data folder of its own, and prints what they find."""

import os
import sys
import tempfile
from collections.abc import Sequence
from importlib import import_module


def run_all(package: str, names: Sequence[str], wanted: Sequence[str], *arguments: object) -> int:
    """Each name is a module whose `run` yields findings, and whether they meet their targets. Returns the status."""
    if unknown := set(wanted) - set(names):
        sys.exit(f"There is no {', '.join(unknown)} in {package}. There are: {', '.join(names)}.")
    # As in the command itself.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    missed = 0
    for name in wanted or names:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as home:
            os.environ["TABLESIDE_HOME"] = home
            for finding, met in import_module(f"{package}.{name}").run(*arguments):
                print(f"  {'met   ' if met else 'MISSED'}  {finding}", flush=True)
                missed += not met
    return int(missed > 0)
