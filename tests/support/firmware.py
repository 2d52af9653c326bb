"""The real firmware images under simavr, behind a pty."""

import os
import queue
import subprocess
import threading
import time
from functools import cache
from pathlib import Path

from drivers.pty_device import PtyDevice

FIRMWARE = Path(__file__).parents[2] / "firmware"


@cache
def built():
    subprocess.run(["make", "--directory", FIRMWARE, "for-tests"], check=True, capture_output=True)
    return FIRMWARE / "build"


class Bench(PtyDevice):
    """Board 0 is the one on the cable; radio dice count from 1."""

    def __init__(self, path, image, dice=0, loss=0.0, speed=4):
        super().__init__(path)
        theirs, self._commands = os.pipe()
        arguments = [theirs, loss, speed, built() / f"{image}.elf", *[built() / "die.elf", dice] * bool(dice)]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            [built() / "bench", *map(str, arguments)],
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            pass_fds=[theirs],
            bufsize=0,
        )
        os.close(theirs)
        self._told = queue.Queue()
        self._relays = [threading.Thread(target=self._relay), threading.Thread(target=self._listen)]
        for thread in self._relays:
            thread.start()

    def _relay(self):
        while data := self._process.stdout.read(4096):
            self.send(data)

    def _listen(self):
        for line in self._process.stderr:
            if line.startswith(b"told"):
                self._told.put(
                    {key: int(value) for key, value in (each.split("=") for each in line.decode().split()[1:])}
                )

    def receive(self, data):
        self._process.stdin.write(data)

    def command(self, *words):
        os.write(self._commands, " ".join(map(str, words)).encode() + b"\n")

    def throw(self, board, gravity, milliseconds=900):
        self.command("move", board, milliseconds, 2, *(axis / 1000 for axis in gravity))

    def nudge(self, board, gravity):
        self.command("move", board, 400, 0.2, *(axis / 1000 for axis in gravity))

    def tell(self, board):
        self.command("tell", board)
        return self._told.get(timeout=30)

    def wait(self, milliseconds):
        """Of the chips' own time."""
        until = self.tell(0)["ms"] + milliseconds
        while self.tell(0)["ms"] < until:
            time.sleep(0.01)

    def __exit__(self, *exception):
        super().__exit__(*exception)
        self._process.stdin.close()
        assert self._process.wait() == 0
        for thread in self._relays:
            thread.join()
        os.close(self._commands)
