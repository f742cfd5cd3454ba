"""A box in which the cards of one place on the analysis board are typed."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QLineEdit

from pokerdesk.models.big2.analysis.draft import MOVE, TURNS
from pokerdesk.models.big2.analysis.session import AnalysisSession
from pokerdesk.models.picker import Place
from pokerdesk.ui.widgets.painting import paint_mark
from pokerdesk.ui.widgets.theme import em, set_role


class CardBox(QLineEdit):
    """Edits `place` in `session`, under the mark that its cards have in the picker.

    Once it is clicked or typed in, picked cards go to it. While it is empty it shows `example`.
    """

    def __init__(self, session: AnalysisSession, place: Place, example: str) -> None:
        super().__init__(placeholderText=example)
        self._session, self._place = session, place
        self.setTextMargins(0 if place == TURNS else em(1.5), 0, 0, 0)
        self.textEdited.connect(self.write)

    def write(self, text: str) -> None:
        """Make `text` what is typed here."""
        self._session.edit(self._session.draft.with_text(self._place, text))

    def refresh(self, is_unreadable: bool) -> None:
        """Show the draft's text, ringed if it `is_unreadable` or takes the picked cards."""
        draft, is_target = self._session.draft, self._session.target == self._place
        if self.text() != (text := draft.text(self._place)):
            self.setText(text)
            if not self.hasFocus() and self._place != TURNS:
                self.home(False)
        self.setAccessibleName(draft.title(self._place))
        set_role(self, "invalid" if is_unreadable else "target" if is_target else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take the picked cards. The focus alone does not, since Tab passes on to the picker."""
        self._session.aim(self._place)
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the picked cards too. A whole position that is pasted here fills the board."""
        is_paste = event.matches(QKeySequence.StandardKey.Paste)
        if is_paste and ":" in (text := QGuiApplication.clipboard().text()):
            self._session.paste(text)
            return
        if event.text():
            self._session.aim(self._place)
        super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the mark before the text."""
        super().paintEvent(event)
        if self._place != TURNS:
            mark = QRectF(em(0.45), (self.height() - em(1.3)) / 2, em(1.3), em(1.3))
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_mark(painter, mark, self._place, self._place != MOVE)
