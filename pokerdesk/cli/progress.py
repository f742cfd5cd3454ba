"""A progress bar for long jobs on a terminal."""

import sys
import time
from collections.abc import Callable
from typing import Self

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_WIDTH = 30


class Progress:
    """A bar on standard error, drawn only on a terminal and only once the job has proved long.

    Use it in a `with` block, which rubs it out at the end. With no `total`, it shows a count.
    """

    def __init__(
        self, total: int | None, label: str = "", clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._total = total
        self._label = label
        self._clock = clock
        self._due = clock() + _QUIET_SECONDS
        self._visible = sys.stderr is not None and sys.stderr.isatty()
        self._drawn = 0

    def update(self, done: int) -> None:
        """Show that `done` of the total are finished."""
        if not self._visible or self._clock() < self._due:
            return
        self._due = self._clock() + _REDRAW_SECONDS
        text = f"{done:,}"
        if self._total:
            share = min(done / self._total, 1)
            text = f"[{'#' * round(share * _WIDTH):-<{_WIDTH}}] {share:4.0%}"
        line = f"{self._label} {text}".lstrip()
        print(f"\r{line:{self._drawn}}", end="", file=sys.stderr, flush=True)
        self._drawn = len(line)

    def clear(self) -> None:
        """Rub the bar out, so that something else can be printed."""
        if self._drawn:
            print(f"\r{'':{self._drawn}}\r", end="", file=sys.stderr, flush=True)
            self._drawn = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()
