"""The status line between the hands and the picker."""

from PySide6.QtCore import QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSizePolicy

from pokerdesk.models.hands.results import outs_summary, spoken
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import BOARD, DEAD
from pokerdesk.text import tr
from pokerdesk.ui.hands.blocks import Paragraph, Span, Stack
from pokerdesk.ui.widgets.painting import Align
from pokerdesk.ui.widgets.picker import Picker
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.theme import em, font, set_role

_CONFIRM_MS = 2000
_VERDICT_SIZES = ((2.1, 1.1), (1.8, 1), (1.5, 0.95), (1.4, 0.85), (1.15, 0.8))


class StatusLine(QLabel):
    """Shows an error, progress, a preview, the verdict or what to do next, in that order."""

    def __init__(self, session: HandsSession, picker: Picker) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._session = session
        self._picker = picker
        self._problem = ""
        self._shown: object = None
        self._zoom = 1.0
        self._verdict: tuple[str, str] | None = None
        """Who has won and why, while that is painted in place of the plain text."""
        self.progress: QProgressBar | None = None
        """Built for the first count that takes long."""
        self.offer_button = set_role(QPushButton(self), "primary")
        """Changes to the game that refused text would fit."""
        self.offer_button.clicked.connect(self._accept_offer)
        self._confirming = QTimer(self, singleShot=True, interval=_CONFIRM_MS)
        self._confirming.timeout.connect(self._refresh)
        self.setWordWrap(True)
        self.setAlignment(Align.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        session.changed.connect(self._changed)
        session.analysed.connect(self._analysed)
        session.analyst.progressed.connect(self._refresh)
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
        """Return the same room whatever the text, so that the picker never moves."""
        desk = self._session.desk
        lines = 3.2 if not desk.compare else 5.6 if desk.game.is_hi_lo else 4.5
        if len(desk.hands) > 7:  # their rows need the room
            lines = 3.5
        return QSize(em(20), em(lines * self._zoom))

    def minimumSizeHint(self) -> QSize:
        """Return the size hint, since less would cut the text."""
        return self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        """Return the same height at any `width`."""
        return self.sizeHint().height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the text to the new size."""
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a verdict as a large headline over its reason, and any other text as it is."""
        if self._verdict is None:
            super().paintEvent(event)
            return
        headline, why = self._verdict
        for large, small in _VERDICT_SIZES:
            lines = ((Span(headline, True), large), (Span(why), small))
            width, align = self.width(), Align.AlignHCenter
            block = Stack([Paragraph([span], self._zoom * n, width, align) for span, n in lines])
            if block.height <= self.height():
                break
        with QPainter(self) as painter:
            block.paint(painter, QPointF(0, max(0, (self.height() - block.height) // 2)))

    def _changed(self) -> None:
        self._accepted()
        if self.height() != self.sizeHint().height():
            self.updateGeometry()
        description = self._session.description
        hands = description.desk.hands
        if len(hands) > 2:
            hands = (max(description.desk.active, 0),)
        said = (spoken(description, None, hand) for hand in hands)
        self._announce(description.outcome or description.lead or " ".join(said))

    def _analysed(self) -> None:
        self._refresh()
        session = self._session
        if session.desk.has_range and session.analysis and session.analysis.odds:
            hands = session.desk.hands
            self._announce(
                " ".join(spoken(session.description, session.analysis, h) for h in hands)
            )

    def _accepted(self) -> None:
        self._problem = ""
        self._refresh()

    def _refused(self, problem: str) -> None:
        self._problem = problem
        self._refresh()
        self._announce(problem)

    def _refresh(self) -> None:
        session, tile = self._session, self._picker.pointed_cell()
        self._show_progress(session.analyst.progress)
        self._show_offer()
        if self._problem:
            self._show(self._problem, "error")
        elif session.analyst.progress is not None:
            self._show(tr("Counting the deals. Any change cancels it."), "muted")
        elif tile and (result := session.preview(tile.card)):
            self._show(result, "", bold=True)
        elif session.description.outcome:
            described = session.description
            self._show(described.outcome, "", verdict=(described.headline, described.why))
        else:
            marks = outs_summary(session.analysis, session.desk) if session.analysis else ""
            self._show(" · ".join(filter(None, [self._next_step(), marks])), "muted")

    def _next_step(self) -> str:
        desk = self._session.desk
        if desk.active == DEAD:
            return tr("The cards that you click now are dead. Click a hand or the board to stop.")
        if desk.full:
            return tr("Click a card to return it, or Deal another hand")
        if desk.active == BOARD:
            return tr("The next card goes to the board")
        if desk.is_big2:
            text = tr("The next card goes to {hand}. Click {other} to fill that one.")
            return text.format(hand=desk.name(desk.active), other=desk.name(1 - desk.active))
        if desk.compare:
            return tr("The next card goes to {hand}").format(hand=desk.name(desk.active))
        return tr("Click the cards below, or type their names")

    def _show(
        self, text: str, role: str, bold: bool = False, verdict: tuple[str, str] | None = None
    ) -> None:
        if self._shown == (shown := (text, role, verdict, self._zoom, self.width(), em())):
            return
        self._shown, self._verdict = shown, verdict
        self.update()
        self.setText(text)
        set_role(self, role)
        for scale in (1.2, 1.05, 0.9)[not bold :]:
            self.setFont(font(self._zoom * scale, bold))
            if super().heightForWidth(self.width()) <= 0.85 * self.sizeHint().height():
                break

    def _show_offer(self) -> None:
        offer, button = self._problem and self._session.offer, self.offer_button
        if offer:
            button.setText(tr("Switch to {game}").format(game=offer.game.title()))
            button.adjustSize()
            button.move(self.width() - button.width(), (self.height() - button.height()) // 2)
        button.setVisible(bool(offer))
        self.setContentsMargins(0, 0, button.width() + em(0.5) if offer else 0, 0)

    def _accept_offer(self) -> None:
        self._picker.setFocus()
        self._session.accept_offer()

    def _show_progress(self, fraction: float | None) -> None:
        if self.progress is None and fraction is not None:
            self.progress = QProgressBar(self, textVisible=False)
            self.progress.setAccessibleName(tr("Deals counted"))
        if self.progress:
            width, height = self.width() // 2, em(0.35)
            self.progress.setGeometry(width // 2, self.height() - height - 2, width, height)
            self.progress.setValue(round(100 * (fraction or 0)))
            self.progress.setVisible(fraction is not None)

    def _announce(self, text: str) -> None:
        if self.isVisible():
            announce(self, text)
