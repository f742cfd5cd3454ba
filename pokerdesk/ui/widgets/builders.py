"""Small builders shared by the Big 2 tab's pages."""

from collections.abc import Callable, Collection, Mapping

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QPushButton,
    QWidget,
)

from pokerdesk.ui.widgets.theme import FONT_SCALES, em, font, set_role

ROW_EMS = 1.8
_LEAST_SCALE, _LEAST_PIXELS = 0.65, 14


def font_to_fit(lettering: QFont, text: str, width: float) -> QFont:
    """Return `lettering`, made smaller if need be until `text` is at most `width` wide."""
    smaller = QFont(lettering)
    while QFontMetrics(smaller).horizontalAdvance(text) > width and smaller.pointSizeF() > 4:
        smaller.setPointSizeF(smaller.pointSizeF() - 0.5)
    return smaller


def button(label: str, act: Callable[[], object], role: str = "") -> QPushButton:
    """Return a button that calls `act`, in one of the theme's roles."""
    made = set_role(QPushButton(label), role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: act())
    return made


def as_large_button(made: QPushButton) -> QPushButton:
    """Give `made` the size of the buttons that move the game on, and return it."""
    made.setProperty("large", True)
    return made


def button_row(buttons: Mapping[str, QPushButton], primary: Collection[str]) -> QHBoxLayout:
    """Return a panel's row of `buttons`, with those named in `primary` large and at the right."""
    row = QHBoxLayout()
    for name, made in buttons.items():
        if name not in primary:
            row.addWidget(made)
    row.addStretch(2)
    for name, made in buttons.items():
        if name in primary:
            row.addWidget(set_role(as_large_button(made), "primary"), 2)
    return row


def label(text: str = "", role: str = "") -> QLabel:
    """Return a one-line label of plain `text`, in one of the theme's roles."""
    return set_role(QLabel(text, textFormat=Qt.TextFormat.PlainText), role)


def escape_ampersands(text: str) -> str:
    """Return `text` so that a button shows any "&" in it instead of making a shortcut."""
    return text.replace("&", "&&")


def open_dialog(dialog: QDialog) -> None:
    """Show `dialog` over its window without a loop of its own, and delete it once it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def confirm(parent: QWidget, question: str, verb: str, act: Callable[[], object]) -> None:
    """Ask the plain-text `question` over `parent`, and call `act` if the button `verb` is chosen.

    It is for what cannot be undone, so Enter cancels.
    """
    buttons, title = QMessageBox.StandardButton, parent.window().windowTitle()
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, question, buttons.Ok | buttons.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.button(buttons.Ok).setText(verb)
    box.setDefaultButton(buttons.Cancel)
    box.accepted.connect(act)
    open_dialog(box)


def text_scale_to_fit(room: float) -> float:
    """Return the scale for text that has `room` times what it wants.

    A large system font gives up a little in a small window, so that the table need not scroll.
    """
    return round(min(max(room, _LEAST_SCALE, _LEAST_PIXELS / em()), 1), 2)


def scale_text(widget: QWidget, scale: float) -> None:
    """Make the text inside `widget` `scale` times the usual size."""
    sizes = {"QWidget": 1.0} | {f'[role="{role}"]': size for role, size in FONT_SCALES.items()}
    sizes['[large="true"]'] = FONT_SCALES["heading"]
    rules = (
        f"{name} {{ font-size: {font(size * scale).pointSizeF():.1f}pt; }}"
        for name, size in sizes.items()
    )
    if (sheet := "".join(rules) if scale != 1 else "") != widget.styleSheet():
        widget.setStyleSheet(sheet)
        for view in widget.findChildren(QtWidgets.QTableView):
            view.verticalHeader().setDefaultSectionSize(em(ROW_EMS * scale))


def fit_side_panel(panel: QWidget, page: QSize, wanted: float) -> float:
    """Size `panel`, which wants `wanted` times the font, for a `page`; return its text's scale."""
    room = min(page.width() / em(110), page.height() / em(62))
    scale = round(min(room, 1.3), 1) if room > 1 else text_scale_to_fit(1.6 * room)
    scale_text(panel, scale)
    panel.setFixedWidth(min(em(wanted * scale), page.width() // 3))
    return scale
