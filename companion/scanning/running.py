"""Starts and stops a folder's worker."""

import os
import subprocess
import sys
from pathlib import Path

from companion.store.database import home

from .folder import Folder

_workers: dict[Path, subprocess.Popen[bytes]] = {}
"""The touchscreen and a phone may each be looking at one folder."""


def keep_running(folder: Folder, lingers: float) -> None:
    """For as long as anything is waiting. A worker that a signal has ended is given another try."""
    worker = _workers.get(folder.path)
    if worker and worker.poll() is None:
        return
    _workers.pop(folder.path, None)
    log = home() / "tableside.log"
    if worker and worker.returncode > 0:
        for task in folder.waiting()[:1]:
            folder.finish(task, f"The reader failed on {task.name}. The details are in {log}.")
    if folder.waiting() and (lock := folder.lock()):
        lock.close()
        command = [sys.executable, "-P", "-m", f"{__package__}.worker", str(folder.path), str(lingers)]
        # glibc would keep each thread's freed pictures for later.
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}
        with log.open("ab") as errors:
            _workers[folder.path] = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=errors, stderr=errors, env=environment, process_group=0
            )


def stop(folder: Folder) -> None:
    if worker := _workers.pop(folder.path, None):
        worker.kill()
        worker.wait()


def process_id(folder: Folder) -> int | None:
    worker = _workers.get(folder.path)
    return worker.pid if worker else None
