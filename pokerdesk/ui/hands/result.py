"""The text of a panel: what its cards make, and how good that is."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.models.hands.desk import BOARD, Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.ui.hands.labels import EquityBar, plain_label
from pokerdesk.ui.hands.painting import Align
from pokerdesk.ui.theme import em, font

_Policy = QSizePolicy.Policy


class ResultText(QWidget):
    """Describes `place`. It keeps room for four lines, so the cards shift only for more."""

    def __init__(self, session: HandsSession, place: Place) -> None:
        super().__init__()
        self._session = session
        self._place = place
        self._zoom = 1.0
        self._style: object = None
        self._height = 0
        self.title = plain_label()
        self.detail = plain_label()
        self.note = plain_label("muted")
        self.summary = plain_label()
        self.equity = EquityBar()
        # The layout is an inner widget's, or wrapped text would still reach the panel's layout.
        self._inner = QWidget(self)
        column = QVBoxLayout(self._inner)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addStretch()
        for label in (self.title, self.detail, self.note, self.summary):
            label.setWordWrap(True)
            column.addWidget(label)
        column.addSpacing(em(0.3))
        column.addWidget(self.equity)
        column.addStretch()
        session.changed.connect(self._sync)
        session.analysed.connect(self._sync)
        self._sync()

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        self._zoom = zoom
        self._sync()

    def sizeHint(self) -> QSize:
        """Return room for the text."""
        return QSize(em(self._zoom * (14 if self._session.desk.showdown else 17)), self._height)

    def minimumSizeHint(self) -> QSize:
        """Return the size hint, since less would cut the text."""
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Resize the text to fill the widget."""
        self._inner.resize(self.size())
        self._measure()

    def _sync(self) -> None:
        desk, analysis, place = self._session.desk, self._session.analysis, self._place
        if place not in desk.places:
            return
        pile = self._session.description[place]
        self._set_fonts(desk.showdown, pile.hand is not None, desk.awaiting_board)
        self.title.setText(pile.title)
        self.detail.setText(pile.detail)
        self.note.setText(pile.note)
        self.note.setVisible(bool(pile.note))
        # The summary's lines are kept while the count is awaited, so that the name does not jump.
        two_lines = not desk.awaiting_board and (
            desk.showdown or self.width() < em(23 * self._zoom)
        )
        separator = "\n" if two_lines else " · "
        self.summary.setText(
            analysis.summary(place, separator) if analysis else " \n" * two_lines + " "
        )
        self.summary.setToolTip(analysis.exact_counts(place) if analysis else "")
        self.summary.setVisible(place != BOARD and (desk.awaiting_board or bool(pile.hand)))
        if place == BOARD and (analysis or not desk.awaiting_board):
            self.equity.set_showdown(analysis.showdown if analysis else None)
        self._measure()

    def _measure(self) -> None:
        needed = self._inner.heightForWidth(max(self.width(), self.sizeHint().width()))
        height = max(needed, em(self._zoom * (6.4 if self._session.desk.showdown else 7.8)))
        if height != self._height:
            self._height = height
            self.updateGeometry()

    def _set_fonts(self, beside: bool, named: bool, awaiting_board: bool) -> None:
        if self._style == (style := (beside, named, awaiting_board, self._zoom, em())):
            return
        self._style = style
        for label, scale, bold in (
            (self.title, 1.9 if named and not beside else 1.3, True),
            (self.detail, 1.1, False),
            (self.note, 1, False),
            (self.summary, 1.1 if awaiting_board else 1, awaiting_board),
        ):
            label.setFont(font(scale * self._zoom, bold))
            label.setAlignment(Align.AlignLeft if beside else Align.AlignHCenter)
        self.setSizePolicy(_Policy.Expanding, _Policy.Expanding if beside else _Policy.Fixed)
        self.updateGeometry()
