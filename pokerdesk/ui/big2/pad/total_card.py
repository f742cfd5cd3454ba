"""A person's name and total, large enough to read from across a table."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.big2.match import Player
from pokerdesk.big2.reckoning import signed
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, font

_CENTRE = Qt.AlignmentFlag.AlignCenter


class TotalCard(QLabel):
    """Shows `player` over a total that fills the room."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player, self.total, self._leads, self._widest = player, 0, False, "0"
        self._edit: Callable[[], object] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_total(self, total: int, everyone: list[int]) -> None:
        """Show `total` at the size that suits `everyone`'s, and in gold if it leads them."""
        self.total, self._leads = total, min(everyone) < total == max(everyone)
        self._widest = max(["+00", *map(signed, everyone)], key=len)
        name = tr("{name} {points}").format(name=self._player.name, points=signed(total))
        self.setAccessibleName(name)
        self.update()

    def offer_change(self, edit: Callable[[], object]) -> None:
        """Call `edit` on a click, and say that it changes the name and the portrait."""
        self._edit = edit
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Name and portrait"))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Begin the change, if one is offered."""
        if self._edit and event.button() == Qt.MouseButton.LeftButton:
            self._edit()

    def minimumSizeHint(self) -> QSize:
        """Return the height of the name and a small total."""
        return QSize(0, 6 * self.fontInfo().pixelSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the card."""
        look, unit, width = colours(), self.fontInfo().pixelSize(), self.width()
        size = round(min(3 * unit, 0.28 * width))
        face = portrait(
            self._player, size, self.devicePixelRatioF(), "happy" if self._leads else "calm"
        )
        figure = self.rect().adjusted(0, size, 0, 0)
        room, ink = width - size - unit // 2, look.gold if self._leads else look.felt_text
        with QPainter(self) as painter:
            painter.setPen(ink)
            lettering = font_to_fit(font(1.9 * unit / em(), bold=True), self._player.name[:9], room)
            painter.setFont(lettering)
            metrics = painter.fontMetrics()
            name = metrics.elidedText(self._player.name, Qt.TextElideMode.ElideRight, room + 1)
            left = (room - metrics.horizontalAdvance(name)) // 2
            painter.drawPixmap(left, 0, face)
            place = QRect(left + width - room, 0, width, size)
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, name)
            painter.setFont(
                font_to_fit(
                    font(
                        min(0.85 * figure.height(), 1.5 * width / len(self._widest)) / em(),
                        bold=True,
                    ),
                    self._widest,
                    0.92 * width,
                )
            )
            painter.drawText(figure, _CENTRE, signed(self.total))
