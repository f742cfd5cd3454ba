"""Tells the user of a failure when there is no window to say it in. Needs no Qt."""

import ctypes
import os
import shutil
import stat
import subprocess
import sys

_TITLE = "pokerdesk"
_MB_ICONERROR = 0x10
_APPLESCRIPT = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv) as critical\nend'
_DIALOG_COMMANDS = (
    ("osascript", "-e", _APPLESCRIPT),
    ("zenity", "--error", "--no-markup", "--title", _TITLE, "--text"),
    ("kdialog", "--title", _TITLE, "--error"),
    ("xmessage", "-center", "-title", _TITLE),
)
"""The commands of macOS and of Linux desktops that show their last argument."""


def alert(message: str) -> None:
    """Print `message` on standard error and, if nobody reads that, show it in a message box."""
    print(message, file=sys.stderr, flush=True)
    if not _errors_are_read():
        _show_message_box(message)


def _errors_are_read() -> bool:
    """Return whether standard error is a terminal or a pipe.

    A desktop's icon gives none, a socket, or a file such as ~/.xsession-errors.
    """
    stream = sys.__stderr__
    if stream is None:
        return False
    return stream.isatty() or stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)


def _show_message_box(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _MB_ICONERROR)
    elif command := next((each for each in _DIALOG_COMMANDS if shutil.which(each[0])), None):
        subprocess.run([*command, message], capture_output=True)
