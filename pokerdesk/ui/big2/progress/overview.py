"""The Progress page's first section: deals won, rating, records, the tour and what to practise."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QProgressBar, QPushButton, QVBoxLayout, QWidget

from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.coach.rating import DEALS_UNTIL_KNOWN
from pokerdesk.coach.tour import next_table
from pokerdesk.models.big2.progress import figures
from pokerdesk.models.big2.progress.statistics import StatisticsReader
from pokerdesk.models.big2.start.head_to_head import HeadToHead
from pokerdesk.storage.history import FinishedDeal
from pokerdesk.text import tr
from pokerdesk.ui.big2.felt_page import panel, panel_grid, row_of
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.progress.pictures import CharacterRecords, FormCard, TourTrail
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.chart import Chart
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class Overview(QWidget):
    """Shows the current profile's progress, with its deals from `reader`, and keeps up with it."""

    def __init__(self, navigator: Navigator, reader: StatisticsReader) -> None:
        super().__init__()
        self._navigator, self._reader, self._services = navigator, reader, navigator.services
        self.records = CharacterRecords()
        characters, column = panel(tr("You against the characters"))
        grid = panel_grid(self, columns=(5, 3), rows=(1, 1, 1))
        column.addWidget(self.records, 1)
        grid.addWidget(self._won_panel(), 0, 0)
        grid.addWidget(self._rating_panel(), 0, 1)
        grid.addWidget(characters, 1, 0, 1, 2)
        grid.addWidget(self._tour_panel(), 2, 0)
        grid.addWidget(self._practice_panel(), 2, 1)
        reader.overview_read.connect(self._show_deals)
        self._services.progress.changed.connect(self._show_progress)
        self._services.rater.changed.connect(self._show_progress)

    def showEvent(self, event: QShowEvent) -> None:
        """Catch up with what has happened out of sight."""
        self._reader.read_overview()
        self._show_progress()

    def _won_panel(self) -> QFrame:
        self.won, self.share, self.form = label("", "verdict"), text(""), label("", "muted")
        self.play = button(tr("Play a match"), partial(self._navigator.open, "new"), "primary")
        self.cards = [FormCard(self._reader.read_deal) for _ in range(figures.FORM_DEALS)]
        frame, column = panel(tr("Deals won"))
        column.addLayout(words := row_of(self.won, self.share, self.form, self.play))
        column.addLayout(cards := row_of(*self.cards), 1)
        words.setStretch(1, 1)
        cards.setSpacing(0)
        self.play.hide()
        return frame

    def _rating_panel(self) -> QFrame:
        self.rating, self.standing, self.basis = label(), text(""), text("", "caption")
        self.meter = QProgressBar(maximum=DEALS_UNTIL_KNOWN, textVisible=False)
        self.chart = Chart("{:.0f}".format, 6, on_felt=True)
        frame, column = panel(tr("Rating"))
        self.meter.setAccessibleName(tr("Rating"))
        column.addLayout(words := row_of(self.rating, self.standing), 1)
        words.setStretch(1, 1)
        column.addWidget(self.chart, 100)
        column.addWidget(self.meter)
        column.addWidget(self.basis, 1)
        return frame

    def _tour_panel(self) -> QFrame:
        self.trail, self.stars = TourTrail(), label()
        self.tour = button("", partial(self._navigator.open, "tour"))
        frame, column = panel(tr("The tour"))
        column.addWidget(self.trail, 1)
        column.addLayout(row_of(self.stars, None, self.tour))
        return frame

    def _practice_panel(self) -> QFrame:
        self.topic, self.why, self.puzzles = text("", "topic"), text(""), text("", "caption")
        self.practise = button(tr("Practise"), lambda: self._navigator.open(*self._practice.page))
        self.kinds, self.menu = QPushButton(tr("All mistakes") + " "), QMenu(self._navigator)
        self.kinds.setMenu(self.menu)
        self.destroyed.connect(self.menu.deleteLater)  # as a child, it would take the felt's look
        frame, column = panel(tr("Practise next"))
        picture, words = label(), QVBoxLayout()
        picture.setPixmap(portrait(CHARACTERS["lola"].player, em(6), self.devicePixelRatioF()))
        picture.setAlignment(Qt.AlignmentFlag.AlignTop)
        words.setSpacing(em(0.2))
        for line in (self.topic, self.why, self.puzzles):
            words.addWidget(line)
        words.addStretch()
        column.addLayout(beside := row_of(picture), 1)
        beside.addLayout(words, 1)
        column.addLayout(row_of(self.kinds, None, self.practise))
        return frame

    def _show_deals(self, deals: list[FinishedDeal], records: dict[str, HeadToHead]) -> None:
        recent, words = deals[-len(self.cards) :], figures.deals_won(deals)
        for shown, each in zip((self.won, self.share, self.form), words, strict=True):
            shown.setText(each)
            shown.setVisible(bool(each))
        for place, card in enumerate(self.cards):
            card.show_deal(recent[place] if place < len(recent) else None)
        self.play.setHidden(bool(deals))
        set_role(self.practise, "primary" if deals else "")
        self.records.show_records(records)

    def _show_progress(self) -> None:
        if not self.isVisible():
            return
        progress = self._services.progress
        achieved, table = progress.achieved, next_table(progress.achieved.stars)
        standing = figures.standing([*achieved.rated.values()], self._services.rater.working)
        set_role(self.rating, "verdict" if standing.line else "topic").setText(standing.figure)
        self.standing.setText(standing.words)
        self.basis.setText(standing.note)
        self.basis.setVisible(bool(standing.note))
        self.meter.setValue(min(len(achieved.rated), DEALS_UNTIL_KNOWN))
        self.meter.setHidden(bool(standing.line))
        self.chart.setVisible(bool(standing.line))
        if line := standing.line:
            self.chart.plot("", line, min(line) // 100 * 100, max(line) // 100 * 100 + 100)
            self.chart.setAccessibleName(tr("Your rating, deal by deal"))
        self.trail.show_stars(achieved.stars)
        self.stars.setText(figures.tour_text(achieved.stars))
        self.tour.setText(tr("Next: {table}").format(table=table.title) if table else tr("The map"))
        self._practice = figures.practice(achieved)
        self.topic.setText(self._practice.topic)
        self.why.setText(self._practice.reason)
        self.puzzles.setText(figures.puzzles_text(progress.puzzle_record))
        self.menu.clear()
        for cost in figures.theme_costs(achieved.mistakes.values()):
            go = partial(self._navigator.open, "puzzles", cost.theme)
            self.menu.addAction(f"{cost.theme.heading}\t{cost.text}", go)
        self.kinds.setHidden(self.menu.isEmpty())
