"""Speech for screen readers."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    """Have screen readers say `text`, on behalf of `source`."""
    if QtGui.QAccessible.isActive():  # named only here, since PySide is slow to build its enums
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))
