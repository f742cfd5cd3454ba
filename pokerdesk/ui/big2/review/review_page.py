"""The review of a finished deal: the felt at any turn, the graph, and the coach's panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QSlider, QVBoxLayout, QWidget

from pokerdesk.big2.match import Match
from pokerdesk.coach.grades import Grade
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.analysis.draft import Draft
from pokerdesk.models.big2.review.review import Review
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.hint_panel import HintPanel
from pokerdesk.ui.big2.play.table_page import TablePage
from pokerdesk.ui.big2.review.coach_panel import GRADE_INKS, CoachPanel
from pokerdesk.ui.big2.review.line_view import LineView
from pokerdesk.ui.widgets.builders import button, fit_side_panel
from pokerdesk.ui.widgets.chart import Chart
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.theme import em


class ReviewPage(QWidget):
    """Reviews the latest deal of `match`, first from `seat`, thinking on `worker`."""

    reviewed = Signal(object, int, float)
    """As `Review.finished`."""
    mistake_found = Signal(object)
    """As `Review.mistake_found`."""
    analysis_wanted = Signal()

    def __init__(self, match: Match, seat: int, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self._worker, self._settings = worker, settings
        self._reviews: dict[int, Review] = {}
        self.review = self._review_of(match, seat)
        self.felt, self.panel = Felt(settings, hints=True), CoachPanel(self.review)
        self.hint = HintPanel(self._choose, self.felt)
        self.line_view = LineView(settings)
        footer = QWidget(self.felt)
        self.chart = Chart("{:.0%}".format, 8)
        self.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self.review.moments) - 1)
        self.slider.setAccessibleName(tr("Turn"))
        self.open_hands = QCheckBox(tr("All hands"))
        self.analyse = button(tr("Analyse"), self.analysis_wanted.emit)
        self.analyse.setToolTip(tr("Open this turn on the analysis board"))
        self.steps = [
            self._step("«", tr("Previous decision"), "PgUp", lambda r: r.go_to_decision(False)),
            self._step("‹", tr("Previous turn"), "Left", lambda r: r.go_to(r.turn - 1)),
            self._step("›", tr("Next turn"), "Right", lambda r: r.go_to(r.turn + 1)),
            self._step("»", tr("Next decision"), "PgDown", lambda r: r.go_to_decision(True)),
        ]
        self._lay_out(footer)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self._go_back)
        for key, turn in (("Home", 0), ("End", self.slider.maximum())):
            QShortcut(QKeySequence(key), self.felt).activated.connect(partial(self._go_to, turn))
        self.felt.posed.connect(self._place_hint)
        self.chart.clicked.connect(self._go_to)
        self.slider.valueChanged.connect(self._go_to)
        self.open_hands.toggled.connect(lambda shown: self.review.show_hands(shown))
        self.panel.seat.currentIndexChanged.connect(self._change_seat)
        self.setFocusProxy(self.slider)
        self.review.run()
        self.felt.set_footer(footer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the graph and the coach's panel in proportion."""
        fit_side_panel(self.panel, self.size(), 24)
        self.chart.setFixedHeight(min(max(em(8), self.height() // 7), self.height() // 6))

    def closeEvent(self, event: QCloseEvent) -> None:
        """Stop the coach."""
        self.review.cancel()

    def _review_of(self, match: Match, seat: int) -> Review:
        if seat not in self._reviews:
            review = self._reviews[seat] = Review(match, seat, self._worker, self)
            review.changed.connect(self._refresh)
            review.finished.connect(self.reviewed)
            review.mistake_found.connect(self.mistake_found)
        return self._reviews[seat]

    def _change_seat(self, seat: int) -> None:
        self.review.cancel()
        self.review = self.panel.review = self._review_of(self.review.match, seat)
        self.review.open_hands = self.open_hands.isChecked()
        self.review.run()

    def _choose(self, choice: int) -> None:
        self.review.choose(choice)

    def _go_back(self) -> None:
        if self.review.comparing:
            self.review.compare(False)
        else:
            self.panel.left.emit()

    def _go_to(self, turn: int) -> None:
        if turn != self.review.turn:
            self.review.go_to(turn)

    def _step(self, sign: str, name: str, key: str, act: Callable[[Review], None]) -> QPushButton:
        step = button(sign, lambda: act(self.review))
        step.setAccessibleName(name)
        step.setToolTip(
            f"{name} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})"
        )
        QShortcut(QKeySequence(key), self.felt).activated.connect(step.click)
        return step

    def _refresh(self) -> None:
        review = self.review
        self.felt.present(review.scene())
        line, note = review.prompt()
        if note != self.felt.prompt.note:
            announce(self, f"{note}\n{line}")
        self.felt.prompt.say(line, note)
        self.slider.setValue(review.turn)
        self.chart.plot(review.chart_title(), review.chances, 0, 1, len(review.moments))
        marks = {
            turn: (
                verdict.grade.mark if verdict.grade >= Grade.MISTAKE else "",
                GRADE_INKS[verdict.grade],
            )
            for turn, verdict in review.verdicts.items()
        }
        self.chart.annotate(marks, review.turn)
        self.panel.refresh()
        hint = review.hint()
        if hint:
            self.hint.refresh(hint, self._settings.four_colour)
        self.hint.setVisible(hint is not None)
        self._place_hint()
        self._show_lines()

    def _place_hint(self) -> None:
        self.hint.scale = self.felt.scale
        self.hint.setGeometry(self.felt.areas.hint)
        self.felt.hide_labels_under(QRect() if self.hint.isHidden() else self.hint.geometry())

    def _show_lines(self) -> None:
        lines = self.review.lines
        turning = self.felt.isHidden() != bool(lines)
        self.felt.setVisible(not lines)
        self.line_view.setVisible(bool(lines))
        if lines:
            self.line_view.show_lines(lines, better=True)
        if turning:
            (self.line_view if lines else self.slider).setFocus()

    def _lay_out(self, footer: QWidget) -> None:
        controls = QHBoxLayout()
        for widget in (*self.steps, self.slider, self.open_hands, self.analyse):
            controls.addWidget(widget, widget is self.slider)
        column = QVBoxLayout(footer)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.4))
        column.addWidget(self.chart)
        column.addLayout(controls)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.felt, 1)
        row.addWidget(self.line_view, 1)
        row.addWidget(self.panel)


def open_page(navigator: Navigator, match: Match | None = None, seat: int = 0) -> ReviewPage:
    """Return a review of the latest deal of `match` from `seat`, or else of the table's deal.

    The player's mistakes become puzzles.
    """
    services, in_front = navigator.services, navigator.currentWidget()
    if match is None:
        assert isinstance(in_front, TablePage)
        match, seat = in_front.controller.match, in_front.controller.anchor
    players = services.progress.with_ratings(match.setup.players)
    match = replace(match, setup=replace(match.setup, players=players))
    page = ReviewPage(match, seat, services.settings, services.worker)
    page.reviewed.connect(services.recorder.record_review)
    page.mistake_found.connect(services.progress.add_mistake)
    page.panel.left.connect(navigator.back)
    page.panel.try_again.connect(lambda: navigator.open("practice", page.review))
    page.analysis_wanted.connect(lambda: navigator.open("analysis", _draft(page.review)))
    return page


def _draft(review: Review) -> Draft:
    deal, players = review.match.deal, review.match.setup.players
    return Draft.of(deal, players, review.seat, review.turn, all_hands=True)
