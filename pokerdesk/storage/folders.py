"""Where the app keeps what it stores."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QStandardPaths


def data_folder() -> Path:
    """Return the folder for settings, matches, statistics and the log; it may not exist yet.

    It is the platform's usual place, unless the environment variable POKERDESK_HOME names another.
    """
    if home := os.environ.get("POKERDESK_HOME"):
        return Path(home).expanduser().absolute()
    # The generic place does not depend on a QApplication having been made and named.
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    usual = Path(base) / "pokerdesk"
    return _windows_folder(usual) if sys.platform == "win32" else usual


def _windows_folder(usual: Path) -> Path:
    """Return `usual`, or the folder in the user's profile that the Microsoft Store's Python uses.

    Windows redirects what that Python writes in AppData to a private folder, and deletes it with
    that Python. What is there already is copied out once; if that fails, it is used where it is.
    """
    in_profile = Path.home() / ".pokerdesk"
    if "PythonSoftwareFoundation.Python" not in sys.base_prefix:
        return in_profile if in_profile.exists() and not usual.exists() else usual
    if usual.exists() and not in_profile.exists():
        with suppress(OSError), TemporaryDirectory(dir=Path.home()) as unfinished:
            copy = Path(unfinished, "pokerdesk")
            shutil.copytree(usual, copy, ignore=shutil.ignore_patterns("*.lock"))
            copy.rename(in_profile)
        return in_profile if in_profile.exists() else usual
    return in_profile
