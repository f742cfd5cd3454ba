"""The kinds of mistake that have cost the player most, each with a way to practise it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.coach.themes import Theme
from pokerdesk.models.big2.progress.figures import ThemeCost
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import colours, em, set_role


class CostBar(QLabel):
    """A gold bar that fills a `share` of its track."""

    share = 0.0

    def sizeHint(self) -> QSize:
        """Return half a line's height."""
        return QSize(0, self.fontMetrics().height() // 2)

    def minimumSizeHint(self) -> QSize:
        """Return the same."""
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the track and the bar."""
        tall = self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1, QColor(0, 0, 0, 70)), (self.share, colours().gold)):
                painter.setBrush(colour)
                painter.drawRoundedRect(
                    QRectF(0, 0, share * self.width(), tall), tall / 2, tall / 2
                )


class CostRow(QWidget):
    """One kind of mistake."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._theme = Theme.ORDER
        self.name, self.figures, self._bar = text(""), label("", "caption"), CostBar()
        self._bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.practise = button(tr("Puzzles"), lambda: self.chosen.emit(self._theme))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(em(0.2))
        grid.setHorizontalSpacing(em(1))
        grid.setColumnStretch(0, 1)
        grid.addWidget(self.name, 0, 0)
        grid.addWidget(self._bar, 1, 0)
        grid.addWidget(self.figures, 2, 0)
        grid.addWidget(self.practise, 0, 1, 3, 1, Qt.AlignmentFlag.AlignVCenter)

    def show_cost(self, cost: ThemeCost, most: float) -> None:
        """Show `cost`, where the longest bar stands for `most` points."""
        self._theme, self._bar.share = cost.theme, cost.points / most if most > 0 else 0
        self.name.setText(cost.theme.heading)
        self.figures.setText(cost.text)
        self.practise.setAccessibleName(tr("Puzzles: {theme}").format(theme=cost.theme.heading))
        self._bar.update()


class CostsPanel(QFrame):
    """Lists every kind, the costliest first. The list scrolls under a large font."""

    chosen = Signal(object)
    """Carries the `Theme` whose puzzles the player wants."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "panel")
        self.rows = [CostRow() for _ in Theme]
        content, scroller = QWidget(), QScrollArea(widgetResizable=True)
        rows = QVBoxLayout(content)
        rows.setContentsMargins(0, 0, em(0.7), 0)
        rows.setSpacing(em(0.6))
        for row in self.rows:
            rows.addStretch()
            rows.addWidget(row)
            row.chosen.connect(self.chosen)
        scroller.setWidget(content)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for backing in (content, scroller.viewport()):
            backing.setAutoFillBackground(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(em(1.3), em(0.9), em(0.6), em(1.1))
        column.setSpacing(em(0.2))
        column.addWidget(label(tr("What costs you most"), "heading"))
        column.addWidget(scroller)

    def show_costs(self, costs: Sequence[ThemeCost]) -> None:
        """Show `costs`: one for each theme, the costliest first."""
        for row, cost in zip(self.rows, costs, strict=True):
            row.show_cost(cost, costs[0].points)
