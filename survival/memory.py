"""The app's peak of memory, beside its target."""

from benchmarks.idle import MOST_MEGABYTES


def peak_finding(peak: float) -> tuple[str, bool]:
    return f"Megabytes at the peak: {peak:.0f} (at most {MOST_MEGABYTES})", peak <= MOST_MEGABYTES
