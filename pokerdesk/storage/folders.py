"""Where the app keeps what it stores."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def data_folder() -> Path:
    """Return the folder for settings, matches, statistics and the log; it may not exist yet.

    It is the platform's usual place, unless the environment variable POKERDESK_HOME names another.
    """
    if home := os.environ.get("POKERDESK_HOME"):
        return Path(home).expanduser().absolute()
    # The generic place does not depend on a QApplication having been made and named.
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(base) / "pokerdesk"
