"""A thread for slow jobs, which gives way to the window's."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_GIVE_WAY_SECONDS = 0.00005
"""One paint takes Python's lock hundreds of times, so a job must hand it over this quickly."""


class Worker:
    """One thread, started when first needed, that does jobs in order."""

    def __init__(self) -> None:
        self._pool: ThreadPoolExecutor | None = None

    @property
    def running(self) -> bool:
        """Whether the thread has been started and not shut down."""
        return self._pool is not None

    def submit(self, job: Callable[..., Any], *args: object) -> Future[Any]:
        """Return the future of `job(*args)`."""
        if self._pool is None:
            from concurrent.futures import ThreadPoolExecutor  # slow to import

            sys.setswitchinterval(min(sys.getswitchinterval(), _GIVE_WAY_SECONDS))
            self._pool = ThreadPoolExecutor(1, "worker")
        return self._pool.submit(job, *args)

    def shutdown(self) -> None:
        """Drop the jobs that have not begun, and wait for the one that is running."""
        if pool := self._pool:
            self._pool = None
            pool.shutdown(cancel_futures=True)
