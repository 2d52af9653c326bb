"""The aarch64 wheels, which are what a Pi installs, under QEMU's user-mode emulation."""

import json
import os
import shutil
import sys
from collections.abc import Iterator

from .bundle import PYTHON, collect_wheels
from .images import FOLDER, SUITE, run
from .person import Failure

_PACKAGES = "python3 libstdc++6 libgl1 libegl1 libmtdev1t64 libusb-1.0-0"
_A_PI_4 = (
    "processor\t: {}\nFeatures\t: fp asimd evtstrm crc32 cpuid\nCPU implementer\t: 0x41\nCPU architecture: 8\n"
    "CPU variant\t: 0x0\nCPU part\t: 0xd08\nCPU revision\t: 3\n\n"
)
_IMPORT_ALL = """
import importlib, importlib.metadata, platform, sys
ours = importlib.metadata.Distribution.discover(path=[sys.argv[1]])
tops = {file.parts[0].removesuffix(".py") for each in ours for file in each.files if file.suffix == ".py"}
names = sorted(name for name in tops if name.isidentifier() and name != "bin")
for name in [*names, "kivy.graphics"]:
    importlib.import_module(name)
print(platform.machine(), len(names))
"""


def on_arm() -> Iterator[str]:
    root, wheels = FOLDER / "arm", FOLDER / "arm-wheels"
    for folder in (root, wheels):
        shutil.rmtree(folder, ignore_errors=True)
    run("mmdebstrap", "--variant=extract", "--architectures=arm64", f"--include={_PACKAGES}", SUITE, root)
    if not (root / "lib").exists():
        (root / "lib").symlink_to("usr/lib")
    # onnxruntime reads this as it is imported, and crashes on that of an x86 machine.
    (root / "proc").mkdir(exist_ok=True)
    (root / "proc" / "cpuinfo").write_text("".join(_A_PI_4.format(core) for core in range(os.cpu_count() or 1)))
    target = collect_wheels(wheels, "aarch64", PYTHON)
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-compile",
        *target,
        "--target",
        root / "app",
        *wheels.iterdir(),
    )
    environment = (f"PYTHONPATH={root / 'app'}", f"TABLESIDE_HOME={root / 'home'}", "KIVY_NO_ARGS=1", f"HOME={root}")
    python = (
        "env",
        "-i",
        *environment,
        "ORT_DISABLE_TELEMETRY=1",
        shutil.which("qemu-aarch64-static"),
        *("-cpu", "cortex-a72"),
        "-L",
        root,
        root / "usr/bin/python3",
        "-P",
    )
    machine, imported = run(*python, "-c", _IMPORT_ALL, root / "app").decode().split()[-2:]
    if machine != "aarch64":
        raise Failure(f"That was {machine}, and not aarch64.")
    yield f"On aarch64, all {imported} top-level modules of the app and its dependencies import"
    lines = "deal\n" * 12 + "attack f1 f1\nroll\nroll\nconcede p2\n"
    answers = run(*python, "-m", "companion.cli", "play", "zizerax", "--json", "--seed", 1, given=lines.encode())
    last = json.loads(answers.splitlines()[-1])
    if last["outcome"] != {"winners": [1]} or b"attacks" not in answers:
        raise Failure(f"The game in the terminal ended with {last['outcome']}.")
    yield "On aarch64, a game plays in the terminal"
    shutil.rmtree(root)
