"""Lets a job stop in the middle of an analysis, however deep in the coach that is."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import TypeVar

T = TypeVar("T")


def never_cancelled() -> bool:
    """Return False: the `cancelled` of a job that nobody can cancel."""
    return False


_cancelled = ContextVar[Callable[[], bool]]("cancelled", default=never_cancelled)


def cancellable(job: Callable[..., T]) -> Callable[..., T]:
    """Return `job` with a keyword `cancelled`: once that returns true, `stop_if_cancelled` raises.

    >>> cancellable(stop_if_cancelled)(cancelled=lambda: True)
    Traceback (most recent call last):
    InterruptedError
    """

    @wraps(job)
    def run(*args: object, cancelled: Callable[[], bool] = never_cancelled) -> T:
        token = _cancelled.set(cancelled)
        try:
            return job(*args)
        finally:
            _cancelled.reset(token)

    return run


def stop_if_cancelled() -> None:
    """Raise `InterruptedError` if the `cancellable` job on this thread has been cancelled.

    A job may also be made to wait here for as long as a deal lasts, so the caller holds no lock.
    """
    if _cancelled.get()():
        raise InterruptedError
