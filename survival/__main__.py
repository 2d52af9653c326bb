"""`make survival ARGS="--short kills"`; with no names, all of them. The status is 1 if one fails."""

import sys

from benchmarks.running import run_all

from . import NAMES

sys.exit(run_all("survival", NAMES, [each for each in sys.argv[1:] if each != "--short"], "--short" in sys.argv))
