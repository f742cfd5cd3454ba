"""A disk that tests can make full, read-only, locked or slow, and mend again.

with FaultyDisk() as disk:
    disk.fault = "full"
"""

import errno
import os
import sqlite3
from contextlib import ExitStack
from functools import partial
from threading import Event, current_thread, main_thread
from unittest.mock import patch

from pokerdesk.storage import disk

FAULTS = ("full", "read-only", "locked database", "open elsewhere")


class FaultyDisk(ExitStack):
    """Stands between storage and the disk while it is entered.

    `fault` is None or one of `FAULTS`; the last is Windows's refusal to replace, move or delete a
    file that another program has open, and applies to the paths in `open_elsewhere`. Between
    `stall()` and `resume()`, every other thread's use of the disk waits.
    """

    def __init__(self):
        super().__init__()
        self.fault = None
        self.open_elsewhere = set()
        self.written = []
        """The path of each file written, and so synced."""
        self.used_by_window = []
        """Each use of the disk on the window's own thread."""
        self._running = Event()

    def __enter__(self):
        self.resume()
        for name in ("read", "write", "move", "remove", "lock", "connect"):
            self.enter_context(patch.object(disk, name, partial(self._do, name, vars(disk)[name])))
        self.callback(self.resume)
        return self

    stalled = property(lambda self: not self._running.is_set())

    def stall(self):
        self._running.clear()

    def resume(self):
        self._running.set()

    def _do(self, name, real, path, *args):
        if current_thread() is main_thread():
            self.used_by_window.append((name, path.name))
        else:
            self._running.wait()
        fault = self.fault
        if name == "connect":
            return self._connect(fault, real, path)
        if fault == "full" and name in ("write", "lock"):
            raise _error(errno.ENOSPC)
        if fault == "read-only" and name != "read":
            raise _error(errno.EROFS)
        touched = {path, *args[:1]} if name == "move" else {path}
        denied = name in ("write", "move", "remove") and touched & self.open_elsewhere
        if fault == "open elsewhere" and denied:
            raise _error(errno.EACCES)
        result = real(path, *args)
        if name == "write":
            self.written.append(path)
        return result

    def _connect(self, fault, real, path):
        if fault == "locked database":
            raise sqlite3.OperationalError("database is locked")
        if fault in ("full", "read-only"):
            return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)
        return real(path)


def _error(number):
    return OSError(number, os.strerror(number))
