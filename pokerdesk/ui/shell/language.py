"""Chooses the window's language, and loads its catalogues, its way with dates and its font."""

from collections.abc import Iterable, Iterator
from gettext import NullTranslations, translation

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase, QGuiApplication

from pokerdesk.assets import resource
from pokerdesk.text import LANGUAGES, set_catalogue, tr

# Chinese and Japanese share characters but draw many of them differently, and Qt's own choice of
# font follows the system's language rather than ours. The fonts of macOS, Windows and Linux:
_CHINESE = {
    "zh_TW": ("TraditionalChinese", ("PingFang TC", "Microsoft JhengHei UI", "Noto Sans CJK TC")),
    "zh_CN": ("SimplifiedChinese", ("PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC")),
}


def install_language(app: QGuiApplication, choice: str) -> str:
    """Switch `app` to `choice`, which is one of `LANGUAGES` or "system".

    A language that no font can show gives way to the next that the system prefers. Returns a
    notice that says so, or else "".
    """
    system = QLocale.system().uiLanguages()
    wanted, shown = preferred(choice, system)[0], shown_language(choice)
    set_catalogue(catalogue(shown))
    QLocale.setDefault(next(_locales(shown, system), QLocale(shown)))
    if shown != "en":
        _translate_qt(app, shown)
    if shown in _CHINESE:
        _use_chinese_font(app, shown)
    if shown == wanted:
        return ""
    return tr(
        "pokerdesk cannot be shown in Chinese, because no Chinese font is installed. "
        "Install one, such as Noto Sans CJK, and start it again."
    )


def preferred(choice: str, tags: Iterable[str]) -> list[str]:
    """Return those of `LANGUAGES` that suit, best first: `choice`, the system's `tags`, English.

    >>> preferred("system", ["de-DE", "zh-HK", "tl"])
    ['zh_TW', 'fil', 'en']
    """
    chosen = [choice] if choice in LANGUAGES else []
    matching = [code for tag in tags for code in LANGUAGES if _alike(QLocale(tag), QLocale(code))]
    return list(dict.fromkeys([*chosen, *matching, "en"]))


def shown_language(choice: str) -> str:
    """Return the one of `LANGUAGES` that the window opens in on this system, given `choice`."""
    return next(filter(has_font, preferred(choice, QLocale.system().uiLanguages())))


def current_language() -> str:
    """Return the one of `LANGUAGES` that was installed at the start."""
    return preferred("system", [QLocale().bcp47Name()])[0]


def has_font(language: str) -> bool:
    """Say whether an installed font can show `language`."""
    return language not in _CHINESE or bool(_installed_fonts(language))


def catalogue(language: str) -> NullTranslations:
    """Return the translations into `language`; English has none."""
    if language == "en":
        return NullTranslations()
    return translation("pokerdesk", resource("translations"), [language])


def _alike(one: QLocale, other: QLocale) -> bool:
    return (one.language(), one.script()) == (other.language(), other.script())


def _locales(language: str, tags: Iterable[str]) -> Iterator[QLocale]:
    """Yield the regional forms of `language` among `tags`."""
    return (locale for locale in map(QLocale, tags) if _alike(locale, QLocale(language)))


def _translate_qt(app: QGuiApplication, language: str) -> None:
    """Load Qt's translations of its own buttons, menus and dialogs, then ours of what it lacks."""
    shipped = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for path in (f"{shipped}/qtbase_{language}.qm", resource(f"translations/{language}/qt.qm")):
        translator = QTranslator(app)
        if translator.load(str(path)):
            app.installTranslator(translator)


def _installed_fonts(language: str) -> list[str]:
    return QFontDatabase.families(QFontDatabase.WritingSystem[_CHINESE[language][0]])


def _use_chinese_font(app: QGuiApplication, language: str) -> None:
    """Keep the system's font for Latin letters, and draw Chinese with a font for `language`."""
    installed, font = _installed_fonts(language), app.font()
    if suitable := [family for family in _CHINESE[language][1] if family in installed]:
        latin = [family for family in font.families() if family not in installed]
        font.setFamilies([*latin, *suitable])
        app.setFont(font)
