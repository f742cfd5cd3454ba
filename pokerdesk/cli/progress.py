"""A progress bar for long jobs on a terminal."""

from __future__ import annotations

import sys
from threading import RLock
from typing import NoReturn

from tqdm import tqdm

_QUIET_SECONDS = 0.5

tqdm.set_lock(RLock())  # its default lock starts a second copy of a frozen app on macOS


def progress_bar(total: int | None, label: str = "") -> tqdm[NoReturn]:
    """Return a bar for `total` steps, or a counter if that is None, to use in a `with` block.

    It shows on standard error if that is a terminal, once the job has proved long.
    """
    return tqdm(
        total=total,
        desc=label,
        bar_format="{l_bar}{bar}| {remaining}" if total else "{desc} {n:,}",
        delay=_QUIET_SECONDS,
        leave=False,
        disable=not (sys.stderr and sys.stderr.isatty()),
    )
