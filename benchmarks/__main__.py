"""`make benchmark ARGS="nfc cards"`; with no names, all of them. The status is 1 if a target is missed."""

import os
import sys
import tempfile
from importlib import import_module

NAMES = ("nfc", "cards", "camera", "plugs", "logs")


def main() -> int:
    # As in the command itself.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    wanted, missed = sys.argv[1:] or NAMES, 0
    if unknown := set(wanted) - set(NAMES):
        sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
    for name in wanted:
        print(name)
        with tempfile.TemporaryDirectory() as home:
            os.environ["TABLESIDE_HOME"] = home
            for finding, met in import_module(f"benchmarks.{name}").run():
                print(f"  {'met   ' if met else 'MISSED'}  {finding}", flush=True)
                missed += not met
    return int(missed > 0)


sys.exit(main())
