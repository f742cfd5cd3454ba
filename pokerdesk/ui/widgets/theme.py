"""The app's look: a light and a dark palette and resources/theme/style.qss, over Fusion.

Ordinary widgets need nothing. The hooks:

- `set_role(widget, role)` picks a variant:
    buttons  "primary", "flat", "link", "segment" (`ui.segmented.Segmented` is a ready row)
    frames   "panel" (a rounded surface), "notice" (a warning's surface),
             "cloth" (a patch of felt to show cards on),
             "felt" (paints nothing; restyles the labels and buttons inside it for the felt)
    labels   "title", "heading", "caption" (small, muted), "muted", "error", "badge",
             "prose" (a little larger, for reading), "key" (a key cap)
    inputs   "invalid"
- `colours()` gives the named colours for custom painting. Ask inside `paintEvent`: every widget is
  repainted when the scheme, the felt or the card back changes. The `felt` colours are the chosen
  felt's, and `card_back()` names the chosen back: a cached picture needs them in its key.
- `em(n)` and `font(scale, bold)` give sizes and fonts that follow the system font.
- `AppStyle(settings)` styles the application; the app makes one at start.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from string import Template
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from pokerdesk.assets import resource
from pokerdesk.storage.settings import CARD_BACKS, FELTS, Settings
from pokerdesk.ui.widgets.colours import DARK, Colours, look_colours
from pokerdesk.ui.widgets.focus_ring import FocusGap

W = TypeVar("W", bound=QWidget)

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
FONT_SCALES = {
    "verdict": 2.2,
    "title": 1.7,
    "topic": 1.3,
    "heading": 1.2,
    "prose": 1.15,
    "caption": 0.92,
}
_Role = QPalette.ColorRole
_chosen = {"felt": FELTS[0], "card_back": CARD_BACKS[0]}
"""The settings that painters need, as the `AppStyle` last applied them."""


def is_dark() -> bool:
    """Say whether the dark look is in use."""
    return QGuiApplication.palette().window().color() == DARK.window


def colours() -> Colours:
    """Return the named colours of the look in use."""
    return look_colours(is_dark(), _chosen["felt"])


def card_back() -> str:
    """Return the name of the card back in use."""
    return _chosen["card_back"]


def em(count: float = 1) -> int:
    """Return `count` times the system font's size, in pixels; one is usually 12 to 15."""
    return round(count * QFontInfo(QGuiApplication.font()).pixelSize())


def font(scale: float = 1, bold: bool = False) -> QFont:
    """Return the system font at `scale` times its size."""
    scaled = QGuiApplication.font()
    scaled.setPointSizeF(QFontInfo(scaled).pointSizeF() * scale)
    scaled.setBold(bold)
    return scaled


def set_role(widget: W, role: str) -> W:
    """Give `widget` one of the roles above, or "" for none, and return it."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            with _keeping_fonts([widget]):
                widget.style().unpolish(widget)
                widget.style().polish(widget)
            widget.update()
    return widget


class AppStyle(QObject):
    """Keeps the application in the scheme that `settings` or the system asks for."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._settings = settings
        self._applied: tuple[Colours, int] | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._app = app
        _chosen.update({name: getattr(settings, name) for name in _chosen})
        self._choose("colour_scheme")
        settings.changed.connect(self._choose)
        app.styleHints().colorSchemeChanged.connect(self._apply)
        app.fontChanged.connect(self._apply)
        app.focusChanged.connect(self._ring_focus)

    def _ring_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QPushButton) and new.property("role") in ("primary", "segment"):
            FocusGap(new)

    def _choose(self, name: str) -> None:
        if name == "colour_scheme":
            # Where the platform obeys, this brings the title bar and native dialogs along.
            wanted = _SCHEMES.get(self._settings.colour_scheme, Qt.ColorScheme.Unknown)
            self._app.styleHints().setColorScheme(wanted)
            self._apply()
        elif name in _chosen:
            _chosen[name] = getattr(self._settings, name)
            self._apply()
            for widget in self._app.allWidgets():
                QWidget.update(widget)  # item views have an `update` of their own

    def _apply(self) -> None:
        scheme = _SCHEMES.get(self._settings.colour_scheme, self._app.styleHints().colorScheme())
        look = look_colours(scheme == Qt.ColorScheme.Dark, self._settings.felt)
        if self._applied != (look, em()):
            self._applied = look, em()
            self._app.setPalette(_palette(look))
            with _keeping_fonts(self._app.allWidgets()):
                self._app.setStyleSheet(_style_sheet(look))


@contextmanager
def _keeping_fonts(widgets: Iterable[QWidget]) -> Iterator[None]:
    """Undo what restyling does to a font that was set: Qt goes back to the widget's first one."""
    own = Qt.WidgetAttribute.WA_SetFont
    fonts = [(widget, QFont(widget.font())) for widget in widgets if widget.testAttribute(own)]
    yield
    for widget, chosen in fonts:
        widget.setFont(chosen)


def _palette(look: Colours) -> QPalette:
    palette = QPalette(look.button, look.window)
    for colour, roles in (
        (look.panel, (_Role.Base,)),
        (look.window, (_Role.AlternateBase, _Role.ToolTipText)),
        (look.text, (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipBase)),
        (look.muted, (_Role.PlaceholderText,)),
        (look.border, (_Role.Mid, _Role.Midlight)),
        (look.accent, (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited)),
        (look.on_accent, (_Role.HighlightedText,)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, look.disabled)
    return palette


def _style_sheet(look: Colours) -> str:
    folder = resource("theme")
    values = {name: colour.name() for name, colour in look._asdict().items()}
    for name, scale in FONT_SCALES.items():
        values[f"{name}_size"] = f"{font(scale).pointSizeF():.1f}pt"
    values["box"] = f"{em(1.2)}px"
    values["dot"] = f"{em(1.2) // 2 + 1}px"
    values["images"] = folder.as_posix().replace('"', r"\"")
    values["tick"] = "tick-dark" if look.window == DARK.window else "tick-light"
    return Template((folder / "style.qss").read_text(encoding="utf-8")).substitute(values)
