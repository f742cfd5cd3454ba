"""The start-up sequence, from starting Qt to running the window."""

import ctypes
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QProcess,
    QSocketNotifier,
    Qt,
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
from pokerdesk.text import set_catalogue
from pokerdesk.tuning import collect_garbage
from pokerdesk.ui.shell.errors import ErrorLog
from pokerdesk.ui.shell.language import catalogue, install_language, shown_language
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle

_STARTING_MS = 500
"""By then macOS has sent the files that the command line named."""
_APP_ID = "local.pokerdesk.pokerdesk"


class Application(QApplication):
    """The application. It collects the garbage, and on macOS is sent the files to open."""

    file_opened = Signal(Path)

    def __init__(self) -> None:
        super().__init__([*sys.argv[:1], "-style", "Fusion"])  # quicker than setStyle afterwards
        self.setApplicationName("pokerdesk")
        self.setDesktopFileName("pokerdesk")
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))
        self.eventDispatcher().awake.connect(collect_garbage)  # unlike a timer, it is free at rest
        # On macOS, Tab would skip buttons and cards.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        # As it starts, macOS sends each argument as a file to open, even Python's own script.
        self._arguments = {os.path.realpath(argument) for argument in sys.orig_argv}
        QTimer.singleShot(_STARTING_MS, self, self._arguments.clear)

    def event(self, event: QEvent) -> bool:
        """Turn a request to open a file into `file_opened`, unless it repeats the command line."""
        if isinstance(event, QFileOpenEvent):
            if event.file() and os.path.realpath(event.file()) not in self._arguments:
                self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(match: Path | None, report_failure: Callable[[str], None]) -> int:
    """Show the window, on the saved `match` if given, until it closes; return the exit status.

    If Qt cannot start, `report_failure` gets its messages and the process ends.
    """
    _claim_taskbar_icon()
    app = _start_qt(report_failure)
    _quit_on_signals(app)

    folder = data_folder()
    errors = ErrorLog(folder)
    errors.install()
    set_catalogue(catalogue(shown_language("system")))  # for the notice of unreadable settings
    settings = Settings(folder)
    font_notice = install_language(app, settings.language)
    AppStyle(settings)
    window = MainWindow(settings, folder, match)
    if font_notice:
        window.notify(font_notice)
    errors.reported.connect(window.notify)
    app.file_opened.connect(window.open_match)
    app.aboutToQuit.connect(window.close_anyway)  # after a signal, or as the session ends
    window.show()
    gc.freeze()  # what starting made lasts until exit, so the collector can skip it
    status = app.exec()
    for problem in window.unsaved:
        print(problem, file=sys.stderr)
    if window.wants_restart:
        is_bundle = getattr(sys, "frozen", False)
        QProcess.startDetached(sys.executable, [] if is_bundle else ["-m", "pokerdesk"])
    return status


def _claim_taskbar_icon() -> None:
    """Have Windows show the window's own icon, rather than group it under Python's."""
    if sys.platform == "win32":
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(_APP_ID)


def _start_qt(report_failure: Callable[[str], None]) -> Application:
    """Return the application or, where Qt would abort, say what is missing and exit."""
    messages: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            report_failure("\n".join(messages))
            os._exit(1)  # Qt aborts if this returns, and an exception cannot cross it

    # Qt crashes as it asks Wine 8 for the desktop's colours.
    QApplication.setDesktopSettingsAware("POKERDESK_NO_DESKTOP_SETTINGS" not in os.environ)
    qInstallMessageHandler(listen)
    app = Application()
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
        signal.signal(number, _leave_to_pipe)
    QSocketNotifier(reader, QSocketNotifier.Type.Read, app).activated.connect(leave)


def _leave_to_pipe(number: int, frame: object) -> None:
    """Python writes to the wake-up pipe only the signals that have a handler of its own."""
