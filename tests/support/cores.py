"""Long runs of random play, shared between two processes."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context


def on_two_cores(function, arguments):
    """The function must be importable, so it cannot be one of a test module's."""
    # Forking is unsafe once another test has started a device's thread.
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        return list(pool.map(function, arguments, chunksize=max(1, len(arguments) // 20)))
