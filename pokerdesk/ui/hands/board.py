"""The board, with the dead cards beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import BOARD, DEAD
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.hands.entry import CardEntry
from pokerdesk.ui.hands.frame import PlaceFrame, next_card_badge
from pokerdesk.ui.hands.labels import plain_label
from pokerdesk.ui.hands.pile import PileBackground, PileView
from pokerdesk.ui.widgets.painting import Align
from pokerdesk.ui.widgets.theme import em, font


class _SharedFrame(PlaceFrame):
    """A heading over a box for typing, with a caption under them where there is room."""

    def __init__(self, session: HandsSession, place: int, parent: QWidget) -> None:
        super().__init__(session, place, CardEntry(session, place), parent)
        heading = QLabel(session.desk.name(place))
        heading.setFont(font(1.1, bold=True))
        self.caption = plain_label("caption")
        self.caption.setWordWrap(True)
        self.caption.setAlignment(Align.AlignTop)
        self.caption.setMinimumSize(1, 1)
        self.header = QHBoxLayout()
        self.header.setSpacing(em(0.5))
        self.header.addWidget(self.mark)
        self.header.addWidget(heading, 1)
        self.words = QWidget()
        column = QVBoxLayout(self.words)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addStretch()
        column.addLayout(self.header)
        column.addWidget(self.entry)
        column.addWidget(self.caption)
        column.addStretch()
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(10, 5, 8, 6)
        self.row.addWidget(self.words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.caption.setVisible(self.height() >= em(7.6))
        self.caption.setMaximumHeight(2 * self.caption.fontMetrics().lineSpacing())


class BoardPanel(_SharedFrame):
    """The five shared cards."""

    def __init__(self, session: HandsSession, settings: Settings, parent: QWidget) -> None:
        super().__init__(session, BOARD, parent)
        self.badge = plain_label("badge")
        self.badge.setText(next_card_badge())
        self.header.addWidget(self.badge, 0, Align.AlignVCenter)
        self.pile = PileView(session, settings, BOARD)
        self.pile.setAccessibleName(tr("Cards of {place}").format(place=session.desk.name(BOARD)))
        self.words.setFixedWidth(max(em(15.5), self.header.sizeHint().width()))
        self.row.addWidget(PileBackground(self.pile), 1)
        self.follow_session()

    def tab_stops(self) -> list[QWidget]:
        """Return the widgets that the Tab key visits, in order."""
        return [self.entry, self.pile]

    def show_desk(self) -> None:
        """Show the badge, and whose cards are marked."""
        self.badge.setVisible(self.is_next)
        self.caption.setText(self.session.description[BOARD].note or tr("Shared by every hand"))


class DeadPanel(_SharedFrame):
    """The cards that were seen and cannot come. The deck shows them crossed out."""

    def __init__(self, session: HandsSession, parent: QWidget) -> None:
        super().__init__(session, DEAD, parent)
        self.caption.setText(tr("Or right-click them in the deck"))
        self.setToolTip(tr("Cards that were folded or shown, and so cannot come"))
        self.words.setFixedWidth(max(em(10), self.header.sizeHint().width()))
        self.follow_session()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Start marking the cards that are clicked as dead, or stop."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.session.toggle_marking_dead()


class BoardRow(QWidget):
    """The board and the dead cards, side by side."""

    def __init__(self, session: HandsSession, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.board = BoardPanel(session, settings, self)
        self.dead = DeadPanel(session, self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(self.board, 1)
        row.addWidget(self.dead)
