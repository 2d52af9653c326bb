"""Works through the print jobs, on a thread and a connection of its own."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import closing

from msgspec import Struct, json

from companion.engine.errors import Problem
from companion.store import Store
from companion.store.print_jobs import PrintJob
from companion.table.updates import Update

from .printers import Printer, chosen_printer, print_log
from .ticker import is_news, tick

log = logging.getLogger(__name__)


class Printed(Struct, frozen=True):
    job: PrintJob
    is_whole: bool
    message: str


def run_job(store: Store, job: PrintJob, is_stopping: Callable[[], bool] = bool) -> Printed:
    """The job must have been claimed. It stays stored, with the reason, unless all of it is printed."""
    from companion.reports.log import build_log

    try:
        printer = json.decode(job.printer, type=Printer) if job.printer else chosen_printer(store)
        stored = store.games.find(job.game)
        if job.is_ticker:
            message = tick(store, printer, stored, is_stopping)
        else:
            message = print_log(store, printer, build_log(store, stored, printer.is_short), is_stopping)
    except Exception as error:
        if not isinstance(error, Problem):
            log.exception("Printing failed")
        message = str(error) if isinstance(error, Problem) else f"Printing failed ({type(error).__name__})."
        store.print_jobs.mark(job.id, message)
        return Printed(job, is_whole=False, message=message)
    store.print_jobs.drop(job.id)
    return Printed(job, is_whole=True, message=message)


class Spooler:
    def __init__(self, store: Store, tell: Callable[[Printed], None]) -> None:
        """`tell` is called from the spooler's thread."""
        self._store, self._tell = store, tell
        self.current: PrintJob | None = None
        self._finishing = False
        self._due, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="printing", daemon=True)

    def print(self, game: int) -> None:
        if not (self.current and (self.current.game, self.current.is_ticker) == (game, False)):
            self._store.print_jobs.add(game)
        self.wake()

    def retry(self, job: int) -> None:
        self._store.print_jobs.mark(job, None)
        self.wake()

    def follow(self, game: int, updates: Sequence[Update]) -> None:
        if any(is_news(update.events) for update in updates) and chosen_printer(self._store).ticker:
            self._store.print_jobs.add(game, is_ticker=True)
            self.wake()

    def wake(self) -> None:
        self._due.set()
        if self._thread.ident is None and self._store.print_jobs.all():
            self._thread.start()

    def stop(self, finish: bool = False) -> None:
        """What is not finished stays stored."""
        self._finishing = finish
        self._stopping.set()
        self._due.set()
        if self._thread.ident:
            self._thread.join(None if finish else 2)

    def _is_cut_short(self) -> bool:
        return self._stopping.is_set() and not self._finishing

    def _run(self) -> None:
        with closing(Store(self._store.folder)) as store:
            is_last_round = False
            while not is_last_round:
                self._due.wait()
                self._due.clear()
                is_last_round = self._stopping.is_set()
                try:
                    self._work(store)
                except Problem:
                    log.exception("The print jobs cannot be read")

    def _work(self, store: Store) -> None:
        for job in store.print_jobs.all():
            if job.trouble is None and not self._is_cut_short():
                self.current = job
                try:
                    printed = run_job(store, job, self._is_cut_short) if store.print_jobs.claim(job.id) else None
                finally:
                    self.current = None
                if printed:
                    self._tell(printed)
