"""Plugs Qt's translations into `pokerdesk.text`."""

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from pokerdesk.assets import resource
from pokerdesk.text import set_translator

CONTEXT = "pokerdesk"
"""The one Qt context under which every string is filed."""


def install_language(app: QCoreApplication) -> list[QTranslator]:
    """Speak the user's language if resources/translations has it; return the translators added."""
    folder = resource("translations")
    if not any(folder.glob("*.qm")):
        return []  # without naming QLocale, whose enums take PySide some milliseconds to build
    ours, qts = QTranslator(app), QTranslator(app)
    if not ours.load(QtCore.QLocale(), "pokerdesk", "_", str(folder)):
        return []  # Qt's own buttons stay English too, rather than mix two languages
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    qts.load(QtCore.QLocale(ours.language()), "qtbase", "_", qt_folder)
    for translator in (qts, ours):
        app.installTranslator(translator)
    set_translator(lambda text: QCoreApplication.translate(CONTEXT, text))
    return [qts, ours]
