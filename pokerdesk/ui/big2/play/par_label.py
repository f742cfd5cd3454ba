"""The line of a result that gives par."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.big2.match import Match
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.play.par import par_text, pars
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.theme import colours


class ParLabel(QLabel):
    """Has `worker` find the par of a finished deal, but only while it can be seen."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tip = tr(
            "The expert plays your cards against the same opponents, with experts standing in "
            "for other people. A low par means that the cards were poor."
        )
        self.setToolTip(f"<p>{tip}</p>")
        self._match: Match | None = None
        self._known = False
        self._job = LatestJob(worker, self)
        self._job.failed.connect(self.setText)

    def show_match(self, match: Match | None) -> None:
        """Give the par of the finished deal of `match`. Hide if there is none, or nobody played."""
        played = match if match and match.setup.people and match.deal.board.history else None
        if played is not self._match:
            self._match, self._known = played, False
            self._job.cancel()
            self.setText(tr("Working out par…"))
        self.setVisible(played is not None)
        self._work()

    def showEvent(self, event: QShowEvent) -> None:
        """Begin the work."""
        self._work()

    def hideEvent(self, event: QHideEvent) -> None:
        """Leave the worker to the next deal."""
        self._job.cancel()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the line, smaller if it would not fit."""
        with QPainter(self) as painter:
            painter.setFont(font_to_fit(self.font(), self.text(), self.width()))
            painter.setPen(colours().felt_text if self._known else colours().felt_muted)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def _work(self) -> None:
        if self._match and self.isVisible() and not self._known and not self._job.pending:
            self._job.start_cancellable(partial(self._say, self._match), pars, self._match)

    def _say(self, match: Match, by_seat: dict[int, int]) -> None:
        self._known = True
        self.setText(par_text(match, by_seat))
