"""The About dialog."""

import platform
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel, QWidget

from pokerdesk.assets import resource
from pokerdesk.text import tr
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em


class About(Sheet):
    """Says what the app is, what it is built on, and that its data is in `folder`."""

    def __init__(self, folder: Path, parent: QWidget | None = None) -> None:
        super().__init__(tr("About pokerdesk"), 34, parent)
        icon = QLabel()
        picture = QIcon(str(resource("icon.svg")))
        icon.setPixmap(picture.pixmap(em(8), em(8)))
        where = text(tr("Your matches and settings are kept in\n{folder}").format(folder=folder))
        where.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        parts = tr(
            "Built with Python {python}, NumPy, Qt {qt} and PySide6.\n"
            "Qt and PySide6 are used under the GNU LGPL, version 3."
        )
        for label in (
            icon,
            text("pokerdesk", "title"),
            text(_version(), "muted"),
            text(tr("Name and compare poker hands, and play Big 2.\nIt never uses the network.")),
            where,
            text(parts.format(python=platform.python_version(), qt=qVersion()), "caption"),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(label)
        about_qt = self.buttons.addButton(tr("About &Qt"), QDialogButtonBox.ButtonRole.HelpRole)
        about_qt.setAutoDefault(False)
        about_qt.clicked.connect(QApplication.aboutQt)


def _version() -> str:
    try:
        return tr("Version {version}").format(version=version("pokerdesk"))
    except PackageNotFoundError:
        return tr("Running from source")
