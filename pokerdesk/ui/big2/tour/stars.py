"""A table's three stars, each over its goal."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from pokerdesk.coach.tour import MAX_STARS, TourTable
from pokerdesk.models.big2.tour.words import goal_text
from pokerdesk.ui.big2.tour.art import paint_star
from pokerdesk.ui.widgets.theme import colours


class GoalStars(QLabel):
    """The stars are as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.won, self._goals = 0, list[str]()

    def show_goals(self, table: TourTable, won: int) -> None:
        """Show the goals of `table`, with the first `won` stars in gold."""
        self.won, self._goals = won, [*map(goal_text, table.goals)]
        spoken = (f"{'★' if n < won else '☆'} {goal}" for n, goal in enumerate(self._goals))
        self.setAccessibleName("\n".join(spoken))
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Return the height of a small star over two lines."""
        return QSize(0, round(4.2 * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the stars and their goals."""
        pitch, words = self.width() / MAX_STARS, 2.1 * self.fontMetrics().height()
        radius = min(0.4 * pitch, (self.height() - words) / 2)
        top = (self.height() - words - 2 * radius) / 2
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, goal in enumerate(self._goals):
                is_won = place < self.won
                paint_star(painter, QPointF((place + 0.5) * pitch, top + radius), radius, is_won)
                painter.setPen(colours().gold if is_won else colours().felt_text)
                box = QRectF((place + 0.06) * pitch, top + 2 * radius, 0.88 * pitch, words)
                painter.drawText(box, flags, goal)
