"""The start page's offer of the match that was last played."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.reckoning import signed
from pokerdesk.models.big2.matches.match_list import ListedMatch, MatchList
from pokerdesk.storage.matches import MatchSummary
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import colours, em, font, set_role


class ContinuePanel(QFrame):
    """Shows the latest unfinished match of `matches`, or else the latest; hidden with none."""

    chosen = Signal(object)
    """Carries the `MatchFile` to open."""
    list_wanted = Signal()

    def __init__(self, matches: MatchList, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self._matches = matches
        self.row: ListedMatch | None = None
        self._title, self._rules = label("", "heading"), text("", "muted")
        self.standing = _Standing()
        self.play = button("", self._choose, "primary")
        self.all = button(tr("Your matches…"), self.list_wanted.emit)
        words, row = QVBoxLayout(), QHBoxLayout(self)
        words.setSpacing(0)
        words.addWidget(self._title)
        words.addWidget(self._rules)
        row.setContentsMargins(em(1.3), em(0.7), em(1.3), em(0.7))
        row.setSpacing(em(0.8))
        row.addLayout(words, 2)
        row.addWidget(self.standing, 5)
        row.addWidget(self.all)
        row.addWidget(self.play)
        matches.changed.connect(self._fill)
        self._fill()

    @property
    def unfinished(self) -> bool:
        """Whether the match on offer can be played on."""
        return self.row is not None and not self.row.summary.over

    def _choose(self) -> None:
        if self.row:
            self.chosen.emit(self.row.file)

    def _fill(self) -> None:
        rows = self._matches.rows.values()
        row = self.row = next((r for r in rows if not r.deleted and not r.open_elsewhere), None)
        if row:
            self._title.setText(row.progress)
            self._rules.setText(row.summary.setup.rules_name)
            self.standing.summary = row.summary
            self.standing.setAccessibleName(row.description)
            self.standing.update()
            over = row.summary.over
            self.play.setText(pgettext("a match", "View") if over else tr("Continue"))
            set_role(self.play, "" if over else "primary")
            self.play.setAccessibleDescription(row.description)
        self.setVisible(row is not None)


class _Standing(QLabel):
    """Each player's portrait, name and total, with the leaders' in gold."""

    def __init__(self) -> None:
        super().__init__()
        self.summary: MatchSummary | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontInfo().pixelSize()
        return QSize(28 * line, round(3.1 * line))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.summary:
            return
        look, totals, size = colours(), self.summary.totals, self.height()
        width, scale = self.width() // len(totals), self.fontInfo().pixelSize() / em()
        with QPainter(self) as painter:
            for seat, player in enumerate(self.summary.setup.players):
                leads = min(totals) < totals[seat] == max(totals)
                face = portrait(
                    player, size, self.devicePixelRatioF(), "happy" if leads else "calm"
                )
                painter.drawPixmap(seat * width, 0, face)
                area = QRect(seat * width + size + em(0.5), 0, width - size - em(0.8), size)
                painter.setFont(font(scale))
                painter.setPen(look.felt_muted)
                elide = painter.fontMetrics().elidedText
                painter.drawText(
                    area, elide(player.name, Qt.TextElideMode.ElideRight, area.width())
                )
                painter.setFont(font(1.25 * scale, bold=True))
                painter.setPen(look.gold if leads else look.felt_text)
                painter.drawText(area, Qt.AlignmentFlag.AlignBottom, signed(totals[seat]))
