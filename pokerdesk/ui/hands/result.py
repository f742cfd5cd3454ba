"""The words and figures for one player: what the cards make, and how good that is."""

from PySide6.QtCore import QEvent, QPointF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.models.hands.results import HandResult, result
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.storage.settings import Settings
from pokerdesk.text import as_sentences
from pokerdesk.ui.hands.blocks import Block
from pokerdesk.ui.hands.result_layout import ResultLayout
from pokerdesk.ui.widgets.theme import colours, em

_HEIGHTS = {(False, False): 7.4, (False, True): 6.2, (True, False): 9, (True, True): 7.6}
"""In ems, by whether there is a board, and whether there is an opponent."""


class ResultView(QLabel):
    """Paints the result of `hand`, along a row if `in_row`. To a screen reader it is a label."""

    def __init__(
        self, session: HandsSession, settings: Settings, hand: Place, in_row: bool
    ) -> None:
        super().__init__()
        self._session = session
        self._settings = settings
        self._hand = hand
        self._in_row = in_row
        self._zoom = 1.0
        self._board = self._compare = False
        self.result = HandResult("")
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Expanding, policy.Expanding if in_row else policy.Fixed)
        self.setAttribute(
            Qt.WidgetAttribute.WA_OpaquePaintEvent
        )  # spares painting what is under it
        session.changed.connect(self._sync)
        session.analysed.connect(self._sync)
        self._sync()

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        self._zoom = zoom
        self.updateGeometry()
        self.update()

    def laid_out(self) -> Block:
        """Return the result as it is set at the widget's size."""
        four_colour = self._settings.four_colour
        layout = ResultLayout(self.result, self._hand, QSizeF(self.size()), self._zoom, four_colour)
        if self._in_row:
            return layout.in_row()
        if self.result.equity or (self._board and self._compare):
            return layout.in_panel()
        return layout.centred(is_alone=not self._compare)

    def sizeHint(self) -> QSize:
        """Return the same room whatever the text, so that the cards never shift."""
        height = _HEIGHTS[self._board, self._compare] * self._zoom
        if self._in_row:
            height = 2.6 * min(self._zoom, 1)
        return QSize(em(15 * min(self._zoom, 1)), em(height))

    def minimumSizeHint(self) -> QSize:
        """Return the size hint, since less would cut the text."""
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the result: from the top under a panel's cards, or in the middle of a row."""
        block = self.laid_out()
        top = (
            max(0, (self.height() - block.height) // 2)
            if self._in_row
            else em(0.3 if self._board or self._compare else 1)
        )
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colours().panel)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            block.paint(painter, QPointF(0, min(top, max(0, self.height() - block.height))))

    def event(self, event: QEvent) -> bool:
        """Give the whole result and its exact counts as the tooltip, never read as markup."""
        if event.type() == QEvent.Type.ToolTip:
            lines = filter(None, [*self.result.lines(), self.result.counts])
            self.setToolTip(Qt.convertFromPlainText("\n".join(lines)))
        return super().event(event)

    def _sync(self) -> None:
        session, desk = self._session, self._session.desk
        if self._hand not in desk.hands or self._in_row != (len(desk.hands) > 2):
            return
        found = result(session.description, session.analysis, self._hand)
        shown = found, desk.has_board, desk.compare
        if shown != (self.result, self._board, self._compare):
            if (self._board, self._compare) != shown[1:]:
                self.updateGeometry()
            self.result, self._board, self._compare = shown
            self.setAccessibleName(as_sentences(*self.result.lines(aloud=True)))
            self.update()
