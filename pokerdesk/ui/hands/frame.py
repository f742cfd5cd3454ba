"""The surface that a player's, the board's or the dead cards' widgets lie on."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import BOARD, DEAD, Place
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.hands.entry import CardEntry
from pokerdesk.ui.hands.labels import PlaceMark
from pokerdesk.ui.widgets.painting import fill_round, outline_round, place_colour
from pokerdesk.ui.widgets.theme import colours

_RADIUS = 8


class PlaceFrame(QWidget):
    """Shows `place` with its `entry`, edged in colour while it is next to fill or has won.

    A subclass lays out its widgets, and then calls `follow_session`.
    """

    def __init__(
        self, session: HandsSession, place: Place, entry: CardEntry, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.session = session
        self.place = place
        self.entry = entry
        self.mark = PlaceMark(place)
        self._name = ""
        self._edge = ""

    @property
    def is_next(self) -> bool:
        """Whether the next card comes here, when it could go elsewhere."""
        desk = self.session.desk
        return desk.active == self.place and len(desk.places) > 1 and bool(desk.room(self.place))

    def follow_session(self) -> None:
        """Show the desk now, and after each change."""
        self.session.changed.connect(self._sync)
        self._sync()

    def tab_stops(self) -> list[QWidget]:
        """Return the widgets that the Tab key visits, in order."""
        return [self.entry]

    def show_desk(self) -> None:
        """Bring the widgets up to date with a desk in which the place is in use."""

    def name_parts(self, name: str) -> None:
        """Name the widgets for screen readers, now that the place is called `name`."""
        self.setAccessibleName(name)
        self.entry.setAccessibleName(tr("Type the cards of {place}").format(place=name))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Make this the place to fill."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.session.activate(self.place)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the surface and its edge."""
        look, box = colours(), QRectF(self.rect())
        edges = {"next": QPen(place_colour(self.place), 2), "won": QPen(look.gold, 2)}
        with QPainter(self) as painter:
            if self._inside().contains(event.rect()):  # as for most clicks, and much quicker
                painter.fillRect(event.rect(), look.panel)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_round(painter, box, _RADIUS, look.panel)
            outline_round(painter, box, _RADIUS, edges.get(self._edge, QPen(look.border, 1)))

    def _inside(self) -> QRect:
        return self.rect().adjusted(_RADIUS, 2, -_RADIUS, -2)

    def _sync(self) -> None:
        desk = self.session.desk
        if self.place not in (*desk.places, DEAD):
            return
        if self._name != (name := desk.name(self.place)):
            self._name = name
            self.name_parts(name)
        self.show_desk()
        won = self.place in self.session.description.winners
        watched = len(desk.hands) > 2 and desk.active == BOARD and desk.watched == self.place
        if self._edge != (edge := "won" if won else "next" if self.is_next or watched else ""):
            self._edge = edge
            self.update(QRegion(self.rect()) - QRegion(self._inside()))


def next_card_badge() -> str:
    """Return the badge of the place that is next to fill."""
    return pgettext("badge on a poker hand", "NEXT CARD")
