"""What the window's dialogs have in common."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.ui.widgets.theme import em, set_role


class Sheet(QDialog):
    """A dialog with a `body` to fill and a Close button. It scrolls when the screen is too small.

    It opens `width` times the system font wide, or wider if the body needs it. It is as high as
    its body, unless given a `height` because the body changes from page to page. `role` is the
    theme's role for the whole dialog.
    """

    def __init__(
        self,
        title: str,
        width: float,
        parent: QWidget | None = None,
        height: float = 0,
        role: str = "",
    ) -> None:
        super().__init__(parent)
        set_role(self, role)  # before its buttons are made, as they keep the look that they find
        self.setWindowTitle(title)
        self._width, self._height = width, height
        self._content = QWidget()
        self.body = QVBoxLayout(self._content)
        self.body.setContentsMargins(em(1.4), em(1.2), em(1.4), 0)
        self.body.setSpacing(em(0.6))
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setAccessibleName(title)
        self.scroller.setWidget(self._content)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.setContentsMargins(em(1.4), em(1), em(1.4), em(1))
        self.buttons.rejected.connect(self.reject)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.scroller)
        column.addWidget(self.buttons)

    def put_beside_buttons(self, row: QHBoxLayout) -> None:
        """Put `row` to the left of the buttons, where it stays in view."""
        row.addWidget(self.buttons)
        self._column.addLayout(row)

    def put_above_body(self, widget: QWidget) -> None:
        """Put `widget` in the middle above the body, where it stays in view."""
        self.body.setContentsMargins(em(1.4), 0, em(1.4), 0)
        self._column.setContentsMargins(0, em(1), 0, 0)
        self._column.insertWidget(0, widget, 0, Qt.AlignmentFlag.AlignHCenter)
        self._column.insertSpacing(1, em(0.8))

    def put_below_body(self, label: QLabel) -> None:
        """Put `label` under the body, where it stays in view."""
        label.setContentsMargins(em(1.4), em(0.6), em(1.4), 0)
        self._column.insertWidget(self._column.indexOf(self.scroller) + 1, label)

    def add_panel(self, heading: str, column: QVBoxLayout | None = None) -> QFrame:
        """Add an empty panel under `heading` to the body, or a `column` of it, and return it."""
        column = self.body if column is None else column
        if self.body.count():
            column.addSpacing(em(0.5))
        panel = set_role(QFrame(), "panel")
        panel.setAccessibleName(heading)
        column.addWidget(text(heading, "heading"))
        column.addWidget(panel, 0 if column is self.body else 1)
        return panel

    def sizeHint(self) -> QSize:
        """Return the size that shows the whole body, if the screen has room."""
        bar = self.scroller.verticalScrollBar().sizeHint().width()
        width = max(em(self._width), self._content.minimumSizeHint().width() + bar)
        height = max(self._content.heightForWidth(width - bar), self.body.minimumSize().height())
        around = self._column.sizeHint().height() - self.scroller.sizeHint().height()
        whole = QSize(width, em(self._height) or height + around)
        return whole.boundedTo(self.screen().availableSize() * 0.88)

    def setVisible(self, visible: bool) -> None:
        """Open at the hinted size, which Qt would cut to two thirds of the screen."""
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.ensurePolished()
            self.resize(self.sizeHint())
        super().setVisible(visible)


def text(words: str, role: str = "") -> QLabel:
    """Return a label of plain `words` that wrap, in one of the theme's roles."""
    return set_role(QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=True), role)
