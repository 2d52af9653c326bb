"""One file with all that is needed to look into a fault. It holds no game, card or password."""

import io
import platform
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path

from companion.engine.errors import Problem
from companion.table.checkup import Finding

from .services import journal
from .updates import running_version


def fault_report(home: Path, findings: Iterable[Finding]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as report:
        report.writestr("versions.txt", "\n".join(_versions()))
        report.writestr("doctor.txt", "".join(f"{each.state:<8}{each.message} {each.fix}\n" for each in findings))
        for log in home.glob("tableside.log*"):
            report.write(log, log.name)
        try:
            report.writestr("journal.txt", journal())
        except (Problem, OSError) as error:
            report.writestr("journal.txt", str(error))
    return out.getvalue()


def _versions() -> list[str]:
    lines = [f"Tableside {running_version()}", f"Python {platform.python_version()}", platform.platform()]
    with suppress(OSError):
        lines.append(platform.freedesktop_os_release()["PRETTY_NAME"])
        lines.append(Path("/proc/device-tree/model").read_text().rstrip("\0"))
    return [*lines, "", *sorted(f"{each.name}=={each.version}" for each in distributions())]
