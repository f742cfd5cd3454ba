"""Does a window's reading and writing on another thread, so that it never waits for the disk."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.storage.files import SetAsideError, StorageError
from pokerdesk.worker import Worker, job_signals

if TYPE_CHECKING:
    from concurrent.futures import Future

RETRY_MS = 3000

T = TypeVar("T")


class _Write(NamedTuple):
    subject: str
    job: Callable[[], object]


class DiskQueue(QObject):
    """Runs jobs in order on one thread. A write that fails is kept, and tried until it works.

    Each write has a subject, such as "match". Trouble is signalled once for each subject.
    """

    failed = Signal(str, str)
    """Writes of a subject have begun to fail; carries the subject and the cause."""
    recovered = Signal(str)
    """All that had failed of a subject is written; carries the subject."""
    noticed = Signal(str)
    """A write found a bad file and set it aside; carries a message."""
    progressed = Signal()
    """The queue has become `busy` or begun `writing`, or has finished a job."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.failing: dict[str, str] = {}
        """The cause, for each subject whose writes are failing."""
        self._worker, self._mutex = Worker(), Lock()
        self._writes: dict[Hashable, _Write] = {}
        self._jobs: deque[tuple[Future[Any], Callable[[Future[Any]], object]]] = deque()
        self._notices: deque[str] = deque()
        self._retry_due = self._closed = False
        job_signals().ended.connect(self._deliver)

    @property
    def busy(self) -> bool:
        """Whether a job is yet to be done, or to be reported."""
        return bool(self._jobs)

    @property
    def writing(self) -> bool:
        """Whether it is `busy` with something unwritten, rather than only reading."""
        return self.busy and bool(self._writes)

    def write(self, name: Hashable, subject: str, job: Callable[[], object]) -> None:
        """Run `job`, in place of any write of the same `name` that is still waiting."""
        was_writing = self.writing
        with self._mutex:
            self._writes.pop(name, None)
            self._writes[name] = _Write(subject, job)
        self.retry()
        if not was_writing:
            self.progressed.emit()

    def cancel(self, name: Hashable) -> None:
        """Drop the write called `name`, if it is still waiting. Jobs may call this."""
        with self._mutex:
            self._writes.pop(name, None)

    def retry(self) -> None:
        """Try now all the writes that are waiting."""
        self._submit(partial(self._write_all, []), self._report)

    def call(
        self, job: Callable[[], T], then: Callable[[T], object], otherwise: Callable[[str], object]
    ) -> None:
        """Run `job` once, after the writes so far have been tried.

        Back on this thread, `then` gets its result, or `otherwise` its `StorageError`'s message.
        """

        def answer(future: Future[T]) -> None:
            try:
                result = future.result()
            except StorageError as error:
                otherwise(str(error))
            else:
                then(result)

        self._submit(job, answer)

    def after_writes(self, then: Callable[[], object]) -> None:
        """Call `then` once the jobs so far have been tried."""
        self._submit(_wait_in_line, lambda _: then())

    def wait(self, seconds: float | None = None, until: Callable[[], bool] = lambda: False) -> None:
        """Block until every job has been tried and reported, `until()` holds, or `seconds` pass."""
        began = monotonic()
        with suppress(TimeoutError):
            while self._jobs and not until():
                self._jobs[0][0].exception(seconds and seconds - (monotonic() - began))
                self._deliver()

    def flush(self) -> None:
        """Try the waiting writes now, and block until that is done."""
        if self._writes:
            self.retry()
        self.wait()

    def close(self) -> None:
        """Do a last `flush`, and end the thread."""
        self._closed = True
        self.flush()
        self._worker.shutdown()

    def _submit(self, job: Callable[[], T], answer: Callable[[Future[T]], object]) -> None:
        future = self._worker.submit(job)
        self._jobs.append((future, answer))
        if len(self._jobs) == 1:
            self.progressed.emit()

    def _write_all(self, waiting: list[tuple[Hashable, _Write]]) -> dict[str, str]:
        """Runs on the thread; returns the cause for each subject that failed.

        The writes go into `waiting`, so that it is the window's thread that lets go of them.
        """
        with self._mutex:
            waiting += self._writes.items()
        causes: dict[str, str] = {}
        for name, write in waiting:
            try:
                self._write_past_bad_files(write)
            except StorageError as error:
                causes.setdefault(write.subject, str(error))
            else:
                with self._mutex:
                    if self._writes.get(name) is write:
                        del self._writes[name]
        return causes

    def _write_past_bad_files(self, write: _Write) -> None:
        try:
            write.job()
        except SetAsideError as error:
            self._notices.append(str(error))
            self._write_past_bad_files(write)

    def _deliver(self) -> None:
        while self._jobs and self._jobs[0][0].done():
            future, answer = self._jobs.popleft()
            while self._notices:
                self.noticed.emit(self._notices.popleft())
            self.progressed.emit()
            answer(future)

    def _report(self, future: Future[dict[str, str]]) -> None:
        before, self.failing = self.failing, future.result()
        for subject in before:
            if subject not in self.failing:
                self.recovered.emit(subject)
        for subject, cause in self.failing.items():
            if subject not in before:
                self.failed.emit(subject, cause)
        if self.failing and not self._retry_due and not self._closed:
            self._retry_due = True
            QTimer.singleShot(RETRY_MS, self, self._retry_when_due)

    def _retry_when_due(self) -> None:
        self._retry_due = False
        if self.failing and not self._closed:
            self.retry()


def _wait_in_line() -> None:
    """A job that is done as soon as those before it are."""
