"""The player's puzzle rating, run and number solved, on a strip of cloth."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout

from pokerdesk.big2.reckoning import signed
from pokerdesk.models.big2.puzzles.session import PuzzleSession
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class Scoreboard(QFrame):
    """Three figures, each over its caption."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "cloth")
        self.rating, self.run, self.solved = (label("", "title") for _ in range(3))
        self.change = label()
        self._captions = [text("", "caption") for _ in range(3)]
        rating, grid = QHBoxLayout(), QGridLayout(self)
        rating.setSpacing(em(0.3))
        rating.addStretch()
        rating.addWidget(self.rating)
        rating.addWidget(self.change, 0, Qt.AlignmentFlag.AlignVCenter)
        rating.addStretch()
        grid.setContentsMargins(em(0.4), em(0.5), em(0.4), em(0.5))
        grid.setVerticalSpacing(0)
        grid.addLayout(rating, 0, 0)
        for column, figure in enumerate((self.run, self.solved), 1):
            grid.addWidget(figure, 0, column, Qt.AlignmentFlag.AlignHCenter)
        for column, (caption, share) in enumerate(zip(self._captions, (4, 3, 2), strict=True)):
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(caption, 1, column)
            grid.setColumnStretch(column, share)

    def refresh(self, session: PuzzleSession) -> None:
        """Show the figures of the player of `session`, and what its puzzle did to the rating."""
        record, change = session.progress.puzzle_record, session.rating_change
        self.rating.setText(f"{record.rating}{'?' * record.provisional}")
        set_role(self.change, "winner" if change > 0 else "")
        self.change.setText(signed(change))
        self.change.setVisible(bool(change))
        self.run.setText(f"{'★' if record.run else '☆'} {record.run}")
        self.solved.setText(str(len(session.progress.solved)))
        captions = (
            tr("Provisional rating") if record.provisional else tr("Your rating"),
            tr("Run · best {run}").format(run=record.best_run) if record.best_run else tr("Run"),
            tr("Solved"),
        )
        for caption, words in zip(self._captions, captions, strict=True):
            caption.setText(words)
