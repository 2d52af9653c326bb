"""`make benchmark ARGS="nfc cards"`; with no names, all of them. The status is 1 if a target is missed."""

import sys

from .running import run_all

NAMES = (
    "frames",
    "rules",
    "undo",
    "campaign",
    "start",
    "idle",
    "touches",
    "nfc",
    "cards",
    "camera",
    "plugs",
    "logs",
    "phones",
)

sys.exit(run_all("benchmarks", NAMES, sys.argv[1:]))
