"""The start page's offer of the match that was last played."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.models.big2.matches.match_list import ListedMatch, MatchList
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.matches.standing_strip import StandingStrip
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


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
        self.standing = StandingStrip()
        self.play = button("", self._choose, "primary")
        self.all = button(tr("Your matches"), self.list_wanted.emit)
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
            self._rules.setText(row.kind)
            self.standing.summary = row.summary
            self.standing.setAccessibleName(row.description)
            self.standing.update()
            over = row.summary.over
            self.play.setText(pgettext("a match", "View") if over else tr("Continue"))
            set_role(self.play, "" if over else "primary")
            self.play.setAccessibleDescription(row.description)
        self.setVisible(row is not None)
