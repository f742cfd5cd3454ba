"""Loads the user's language: the gettext catalogue for our text, and Qt's own translations."""

import gettext

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from pokerdesk.assets import resource
from pokerdesk.text import set_catalogue

_DOMAIN = "pokerdesk"


def install_language(app: QCoreApplication) -> QTranslator | None:
    """Switch `app` to the first of the user's languages that resources/translations has.

    Returns the translator installed for Qt's own text, or None if the app stays in English.
    """
    folder = resource("translations")
    if not any(folder.glob("*/LC_MESSAGES/*.mo")):
        return None  # without naming QLocale, whose enums take PySide some milliseconds to build
    for tag in QtCore.QLocale().uiLanguages():
        language = tag.replace("-", "_")
        if language.partition("_")[0] == "en":
            break
        if gettext.find(_DOMAIN, str(folder), [language]):
            set_catalogue(gettext.translation(_DOMAIN, folder, [language]))
            return _translate_qt(app, language)
    return None  # Qt's own buttons stay English too, rather than mix two languages


def _translate_qt(app: QCoreApplication, language: str) -> QTranslator:
    translator = QTranslator(app)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translator.load(QtCore.QLocale(language), "qtbase", "_", folder)
    app.installTranslator(translator)
    return translator
