"""One hand, or the board: its cards, what they make, and its box for typing."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.models.hands.desk import BOARD, Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.hands.entry import CardEntry
from pokerdesk.ui.hands.labels import PlaceMark, plain_label
from pokerdesk.ui.hands.painting import Align, fill_round, outline_round, place_colour
from pokerdesk.ui.hands.pile import PileBackground, PileView
from pokerdesk.ui.hands.result import ResultText
from pokerdesk.ui.theme import colours, em

_Direction = QBoxLayout.Direction
_RADIUS = 10


class PlacePanel(QWidget):
    """Shows `place`, with a coloured border and a badge while it is next to fill or has won."""

    def __init__(self, session: HandsSession, settings: Settings, place: Place) -> None:
        super().__init__()
        self._session = session
        self._place = place
        self._highlighted = False
        self._mode: object = None
        self._mark = PlaceMark(place)
        self._name = plain_label("heading")
        self.badge = plain_label("badge")
        self.pile = PileView(session, settings, place)
        self.result = ResultText(session, place)
        self.entry = CardEntry(session, place)

        self._header = QHBoxLayout()
        self._header.setSpacing(em(0.5))
        for widget in (self._mark, self._name, self.badge):
            self._header.addWidget(widget, 0, Align.AlignVCenter)
        self._header.addStretch()
        self._body = QBoxLayout(_Direction.TopToBottom)
        self._body.addWidget(PileBackground(self.pile), 1)
        self._body.addWidget(self.result)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 8, 10, 10)
        self._column.setSpacing(6)
        self._column.addLayout(self._header)
        self._column.addLayout(self._body, 1)
        self._column.addWidget(self.entry)

        session.changed.connect(self._sync)
        self._sync()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Make this the place to fill."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._session.activate(self._place)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the surface and its edge."""
        look, box = colours(), QRectF(self.rect())
        edge = QPen(place_colour(self._place), 2) if self._highlighted else QPen(look.border, 1)
        with QPainter(self) as painter:
            if self._inside().contains(event.rect()):  # as for most clicks, and much quicker
                painter.fillRect(event.rect(), look.panel)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_round(painter, box, _RADIUS, look.panel)
            outline_round(painter, box, _RADIUS, edge)

    def _inside(self) -> QRect:
        return self.rect().adjusted(6, 6, -6, -6)

    def _sync(self) -> None:
        desk, place = self._session.desk, self._place
        if place not in desk.places:
            return
        if self._mode != (mode := (desk.compare, desk.showdown)):
            self._mode = mode
            self._arrange()
        badge = self._badge_text()
        self.badge.setText(badge)
        self.badge.setVisible(bool(badge))
        if self._highlighted != bool(badge):
            self._highlighted = bool(badge)
            self.update(QRegion(self.rect()) - QRegion(self._inside()))

    def _badge_text(self) -> str:
        desk, verdict = self._session.desk, self._session.description.verdict
        if desk.compare and not desk.full and desk.active == self._place:
            return pgettext("badge on a poker hand", "NEXT CARD")
        if verdict is None or self._place == BOARD:
            return ""
        if verdict.winner is None:
            return pgettext("badge on a poker hand", "TIE")
        return pgettext("badge on a poker hand", "WINS") if verdict.winner == self._place else ""

    def _arrange(self) -> None:
        """Put the text under the cards or, where a showdown leaves less height, beside them."""
        desk, name = self._session.desk, self._session.desk.name(self._place)
        self._name.setText(name)
        self._mark.setVisible(desk.compare)
        self.setAccessibleName(name)
        self.pile.setAccessibleName(tr("Cards of {place}").format(place=name))
        self.entry.setAccessibleName(tr("Type the cards of {place}").format(place=name))
        self._body.setDirection(_Direction.LeftToRight if desk.showdown else _Direction.TopToBottom)
        self._body.setSpacing(em(0.9) if desk.showdown else 2)
        self._body.setStretch(0, 3 if self._place == BOARD else 2)
        self._body.setStretch(1, (2 if self._place == BOARD else 3) * desk.showdown)
        self._header.removeWidget(self.entry)
        self._column.removeWidget(self.entry)
        short = desk.capacity(self._place) == 2
        if desk.compare and not desk.showdown:
            self.entry.setMaximumWidth(self.maximumWidth())
            self._column.addWidget(self.entry)
        else:
            self.entry.setMaximumWidth(em(10 if short else 24))
            self._header.addWidget(self.entry, 1)
        self.entry.setPlaceholderText(tr("Type cards") if short else tr("Type or paste cards"))
