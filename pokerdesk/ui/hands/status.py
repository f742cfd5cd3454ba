"""The status line between the hands and the picker."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.models.hands.description import preview
from pokerdesk.models.hands.desk import BOARD
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.text import tr
from pokerdesk.ui.hands.painting import Align
from pokerdesk.ui.hands.picker import Picker
from pokerdesk.ui.theme import em, font, set_role

_CONFIRM_MS = 2000


class StatusLine(QLabel):
    """Shows an error, a preview, the verdict or what to do next, in that order of priority."""

    def __init__(self, session: HandsSession, picker: Picker) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._session = session
        self._picker = picker
        self._problem = ""
        self._zoom = 1.0
        self._confirming = QTimer(self, singleShot=True, interval=_CONFIRM_MS)
        self._confirming.timeout.connect(self._refresh)
        self.setWordWrap(True)
        self.setAlignment(Align.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        session.changed.connect(self._changed)
        session.analysed.connect(self._refresh)
        session.refused.connect(self._refused)
        session.accepted.connect(self._accepted)
        picker.pointed.connect(self._refresh)
        self._refresh()

    def confirm(self, text: str) -> None:
        """Show `text` for a moment."""
        self._show(text, "")
        self._confirming.start()
        self._announce(text)

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        self._zoom = zoom
        self.updateGeometry()
        self._refresh()

    def sizeHint(self) -> QSize:
        """Return room for two lines, whatever the text, so that the picker never moves."""
        return QSize(em(20), em(3.4 * self._zoom))

    def minimumSizeHint(self) -> QSize:
        """Return the size hint, since less would cut the text."""
        return self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        """Return the same height at any `width`."""
        return self.sizeHint().height()

    def _changed(self) -> None:
        self._accepted()
        description = self._session.description
        said = [description.spoken(place) for place in description.desk.hands]
        self._announce(description.outcome() or " ".join(said))

    def _accepted(self) -> None:
        self._problem = ""
        self._refresh()

    def _refused(self, problem: str) -> None:
        self._problem = problem
        self._refresh()
        self._announce(problem)

    def _refresh(self) -> None:
        session, tile = self._session, self._picker.pointed_cell()
        desk = session.desk
        if self._problem:
            self._show(self._problem, "error")
        elif tile and (result := preview(desk, tile.card)):
            self._show(result, "", bold=True)
        elif session.description.verdict:
            self._show(session.description.outcome(), "", bold=True)
        elif desk.full:
            self._show(tr("Click a card to return it, or Deal another hand"), "muted")
        else:
            text = tr("Click the cards below, or type their names")
            if desk.active == BOARD:
                text = tr("The next card goes to the board")
            elif desk.compare:
                text = tr("The next card goes to {hand}").format(hand=desk.name(desk.active))
            outs = session.analysis.outs_summary() if session.analysis else ""
            self._show(" · ".join(filter(None, [text, outs])), "muted")

    def _show(self, text: str, role: str, bold: bool = False) -> None:
        self.setFont(font(self._zoom * (1.2 if bold else 1.05), bold))
        self.setText(text)
        set_role(self, role)

    def _announce(self, text: str) -> None:
        if self.isVisible():
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to load

            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
