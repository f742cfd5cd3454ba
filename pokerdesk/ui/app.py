"""Starts Qt and runs the window."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QSocketNotifier,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from pokerdesk.assets import resource
from pokerdesk.storage.folders import data_folder
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.errors import ErrorLog
from pokerdesk.ui.language import install_language
from pokerdesk.ui.theme import Theme
from pokerdesk.ui.window import MainWindow

_STARTING_MS = 500
"""By then the first tab has been built."""


class Application(QApplication):
    """The application, which on macOS is sent the files that it should open."""

    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        """Turn a request to open a file into `file_opened`."""
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(match: Path | None = None) -> int:
    """Show the window, on the saved `match` if given, until it closes; return the exit status."""
    app = _start_qt()
    app.setApplicationName("pokerdesk")
    app.setDesktopFileName("pokerdesk")
    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    install_language(app)
    _quit_on_signals(app)

    folder = data_folder()
    errors = ErrorLog(folder)
    errors.install()
    settings = Settings(folder)
    Theme(settings)
    window = MainWindow(settings, folder, match, frame_first=True)
    errors.reported.connect(window.notify)
    app.file_opened.connect(window.open_match)
    window.show()
    QTimer.singleShot(_STARTING_MS, _resume_collecting)
    status = app.exec()
    window.close()
    return status


def _resume_collecting() -> None:
    gc.freeze()  # what starting made lasts until exit, so the collector can skip it
    gc.enable()


def _start_qt() -> Application:
    """Return the application or, where Qt would abort, say what is missing and exit."""
    messages: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            from pokerdesk.ui.preflight import explain

            print(explain("\n".join(messages)), file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts if this returns, and an exception cannot cross it

    qInstallMessageHandler(listen)
    app = Application([*sys.argv[:1], "-style", "Fusion"])  # quicker than setStyle afterwards
    qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)
    return app


def _quit_on_signals(app: QApplication) -> None:
    """Make Ctrl-C and SIGTERM close the window in good order."""
    if sys.platform == "win32":  # no pipe can wake its event loop; Ctrl-C ends the program at once
        return

    def leave() -> None:
        if set(os.read(reader, 64)) & leaving:
            app.exit()

    # Python runs no handler while Qt sleeps, so signals are sent down a pipe that wakes it.
    leaving = {signal.SIGINT, signal.SIGTERM}
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    for number in leaving:
        signal.signal(number, lambda *_: None)
    QSocketNotifier(reader, QSocketNotifier.Type.Read, app).activated.connect(leave)
