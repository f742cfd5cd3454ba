"""The table of a puzzle or a lesson: no hints, no undo and no score."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.models.big2.play.exercise import ExerciseController
from pokerdesk.models.big2.play.scene import live_scene
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.table_page import TablePage
from pokerdesk.ui.widgets.builders import button, fit_side_panel, label
from pokerdesk.ui.widgets.theme import em


class ExercisePage(TablePage):
    """The table of `controller`, beside a `panel` headed `title`. A subclass fills `column`."""

    def __init__(self, navigator: Navigator, controller: ExerciseController, title: str) -> None:
        super().__init__(
            controller, navigator.services.speaker, without=("hint", "undo", "replay", "next")
        )
        self.panel, self.back = QWidget(), button(tr("Back"), navigator.back)
        self.text_scale = 1.0
        heading, self.column = QHBoxLayout(), QVBoxLayout(self.panel)
        heading.addWidget(label(title, "title"), 1)
        heading.addWidget(self.back)
        self.column.setContentsMargins(em(0.9), em(0.8), em(0.9), em(0.8))
        self.column.setSpacing(em(0.5))
        self.column.addLayout(heading)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(0)
        self.row.addWidget(self.felt, 1)
        self.row.addWidget(self.panel)
        self.felt.set_footer(self.footer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the panel in proportion."""
        self.text_scale = fit_side_panel(self.panel, self.size(), 24)

    def _refresh_table(self) -> None:
        self.footer.refresh()
        scene = live_scene(self.controller, self.hand)
        self.felt.present(replace(scene, totals=None, starred=frozenset()))
        self.cards.follow()
        self._moments.play()
        self.refreshed.emit()
