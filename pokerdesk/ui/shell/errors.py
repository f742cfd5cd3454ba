"""Logs and reports uncaught errors, so that the app can keep running."""

import sys
import threading
import traceback
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from pokerdesk.text import tr

LOG_LIMIT = 256_000
"""Bytes in the log before it is rotated; one older log is kept."""
_ENTRY_LIMIT = 16_000
_SUMMARY_LIMIT = 160


class ErrorLog(QObject):
    """Writes unexpected errors, from any thread, to errors.log in `folder`."""

    reported = Signal(str)
    """Carries a message for the user. Sent from the event loop, never from the failing code."""
    _caught = Signal(str, bool)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.path = folder / "errors.log"
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        """Take over Python's hooks for uncaught errors."""
        sys.excepthook = lambda kind, error, trace: self.record(error)
        threading.excepthook = lambda failure: self.record(failure.exc_value)

    def record(self, error: BaseException | None) -> None:
        """Log `error` with its traceback, and report it."""
        if error is not None and not isinstance(error, SystemExit):
            summary = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")
            details = "".join(traceback.format_exception(error))
            self._caught.emit(summary[:_SUMMARY_LIMIT], self._write(details[-_ENTRY_LIMIT:]))

    def _write(self, details: str) -> bool:
        """Add `details` to the log, and say whether that succeeded."""
        entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n".encode(errors="backslashreplace")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.is_file() and self.path.stat().st_size + len(entry) > LOG_LIMIT:
                self.path.replace(f"{self.path}.1")
            with self.path.open("ab") as log:
                log.write(entry)
        except OSError:
            print(details, file=sys.stderr)
            return False
        return True

    def _report(self, summary: str, logged: bool) -> None:
        if logged:
            message = tr(
                "Something went wrong ({error}), but you can carry on. The details are in {path}."
            )
        else:
            message = tr(
                "Something went wrong ({error}), but you can carry on. "
                "The details could not be written to {path}."
            )
        self.reported.emit(message.format(error=summary, path=self.path))
