"""The loudspeaker beside the tabs, which shows whether sound is on and switches it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from pokerdesk.text import tr
from pokerdesk.ui.widgets.theme import colours, em

_CONE = ((-7, -2), (-4, -2), (0, -5.5), (0, 5.5), (-4, 2), (-7, 2))


class MuteButton(QAbstractButton):
    """Triggers the checkable `mute` action, and is crossed out while that is checked."""

    def __init__(self, mute: QAction) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(tr("Mute sound"))
        self.setToolTip(tr("Mute sound ({key})").format(key=mute.shortcut().toString()))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(mute.trigger)
        mute.toggled.connect(self.setChecked)

    def sizeHint(self) -> QSize:
        """Return a size that follows the system font."""
        return QSize(em(2.8), em(2.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a loudspeaker with waves, or with a cross."""
        look, box = colours(), QRectF(self.rect())
        ink = look.muted if self.isChecked() else look.accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look.focus, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(look.accent_soft if self.underMouse() else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
            painter.translate(box.center())
            painter.scale(em() / 11, em() / 11)
            painter.setPen(QPen(ink, 1.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(ink)
            painter.drawPolygon([QPointF(x, y) for x, y in _CONE])
            for side, reach in ((-2.3, 4), (2.3, 7.5)):
                if self.isChecked():
                    painter.drawLine(QPointF(3.5, side), QPointF(8.1, -side))
                else:
                    painter.drawArc(QRectF(-reach, -reach, 2 * reach, 2 * reach), -45 * 16, 90 * 16)
