"""Debian roots with Tableside installed by its own installer, and the disks that are made of them."""

import hashlib
import io
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

CLONE = Path(__file__).parents[1]
FOLDER = CLONE / "build" / "box"
MODELS = "--models=/opt/tableside/lib/python3.13/site-packages/rapidocr/models"
"""The installer is given the copies in the library's wheel, so that no check needs their hub."""
SUITE, RELEASED = "trixie", "d852082"
_GUEST = Path(__file__).parent / "guest"
_LIKE_A_PI = (
    "linux-image-amd64 initramfs-tools systemd-sysv systemd-timesyncd udev dbus kmod login e2fsprogs ca-certificates "
    "iproute2 procps network-manager wpasupplicant rfkill tzdata bluez polkitd"
)
_STAND_INS = "python3-evdev hostapd dnsmasq-base bluez-test-tools iw udhcpc curl"
_ENVIRONMENT = ("PATH=/usr/local/bin:/usr/sbin:/usr/bin", "PIP_CERT=/host.crt", "PIP_DISABLE_PIP_VERSION_CHECK=1")


def run(*command: object, given: bytes = b"") -> bytes:
    result = subprocess.run([str(each) for each in command], input=given, capture_output=True)
    if result.returncode:
        said = (result.stdout + result.stderr).decode(errors="replace")[-3000:]
        raise RuntimeError(f"{command[0]} failed with status {result.returncode}:\n{said}")
    return result.stdout


def inside(root: Path, script: str) -> str:
    """With mounts of its own, which go when it ends."""
    mounts = "mount -t proc proc /proc; mount -t tmpfs shm /dev/shm"
    command = ("unshare", "--mount", "chroot", root, "env", "-i", *_ENVIRONMENT, "sh", "-ec", f"{mounts}; {script}")
    return run(*command).decode()


def _base() -> Path:
    """It is kept from one run to the next, for as long as its recipe is the same."""
    recipe = [SUITE.encode(), _LIKE_A_PI.encode(), _STAND_INS.encode(), *map(Path.read_bytes, _guest_files())]
    root = FOLDER / f"base-{hashlib.sha256(b''.join(recipe)).hexdigest()[:8]}"
    if not root.exists():
        for old in FOLDER.glob("base-*"):
            shutil.rmtree(old)
        partial = FOLDER / "base-partial"
        run("mmdebstrap", "--variant=minbase", f"--include={_LIKE_A_PI} {_STAND_INS}", SUITE, partial)
        # It reaches the network as this machine does.
        shutil.copy("/etc/hosts", partial / "etc")
        shutil.copy("/etc/ssl/certs/ca-certificates.crt", partial / "host.crt")
        shutil.copytree(_GUEST, partial / "guest")
        inside(partial, "/guest/prepare")
        partial.rename(root)
    return root


def _guest_files() -> list[Path]:
    return sorted(each for each in _GUEST.iterdir() if each.is_file())


def copy_clone(to: Path, commit: str = "") -> None:
    """The files as they are now, or as they were at a commit."""
    if commit:
        with tarfile.open(fileobj=io.BytesIO(run("git", "-C", CLONE, "archive", commit))) as archive:
            archive.extractall(to)
        return
    for name in run("git", "-C", CLONE, "ls-files", "--cached", "--others", "--exclude-standard").decode().splitlines():
        if (CLONE / name).is_file():
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CLONE / name, to / name)


def installed_disk(name: str, commit: str = "") -> Path:
    """With a commit, that is installed, and today's clone, wheels and packages lie ready: the guest has no network."""
    base, root, disk = _base(), FOLDER / f"{name}-root", FOLDER / f"{name}.img"
    shutil.rmtree(root, ignore_errors=True)
    disk.unlink(missing_ok=True)
    run("cp", "--archive", base, root)
    copy_clone(root / "clone")
    if commit:
        copy_clone(root / "released", commit)
    inside(root, "/released/appliance/install --yes" if commit else f"/clone/appliance/install --yes {MODELS}")
    if commit:
        pip = "/opt/tableside/bin/pip wheel --quiet --wheel-dir /wheels"
        inside(root, f"cp -r /clone /tmp/clone; {pip} --constraint /clone/constraints.txt /tmp/clone setuptools")
        inside(root, f"apt-get install --yes --download-only --no-install-recommends {_packages()}")
    run("mke2fs", "-q", "-t", "ext4", "-d", root, disk, "6G")
    shutil.rmtree(root)
    return disk


def _packages() -> str:
    """Those that today's installer asks for."""
    (listed,) = re.findall(r'^packages="([^"]+)"', (CLONE / "appliance" / "install").read_text(), re.MULTILINE)
    return " ".join(listed.split())


def kernel() -> tuple[Path, Path]:
    boot = _base() / "boot"
    return next(boot.glob("vmlinuz-*")), next(boot.glob("initrd.img-*"))


class Stick:
    """As a Mac formats one: a hidden EFI partition, and then the one that people see."""

    _MEGABYTE = 1 << 20
    _STARTS = (1, 201)

    def __init__(self, *files: Path) -> None:
        self.path = FOLDER / "stick.img"
        with self.path.open("wb") as image:
            image.truncate(700 * self._MEGABYTE)
        layout = "label: gpt\n1MiB,200MiB,U\n201MiB,490MiB,EBD0A0A2-B9E5-4433-87C0-68B6B72699C7\n"
        run("sfdisk", self.path, given=layout.encode())
        for start, size, label in zip(self._STARTS, (200, 490), ("EFI", "CARDS"), strict=True):
            run("mkfs.vfat", "-F", 32, "-n", label, "--offset", start * 2048, self.path, size * 1024)
        for file in files:
            run("mcopy", "-i", self._partition(1), file, "::")

    def _partition(self, number: int) -> str:
        return f"{self.path}@@{self._STARTS[number] * self._MEGABYTE}"

    def read(self, name: str) -> bytes:
        return run("mtype", "-i", self._partition(1), f"::{name}")
