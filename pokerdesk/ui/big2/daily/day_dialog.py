"""The result of a day's deal, on the felt: the score beside par, the streak, and text to copy."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialogButtonBox, QFrame, QGridLayout, QHBoxLayout, QLabel, QWidget

from pokerdesk.big2.match import Player
from pokerdesk.big2.reckoning import place_name, signed
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.models.big2.daily import todays_deal as daily
from pokerdesk.models.big2.daily.todays_deal import counted_day
from pokerdesk.models.big2.progress.progress import Progress
from pokerdesk.models.big2.progress.rater import Rater
from pokerdesk.text import tr
from pokerdesk.ui.big2.daily.week_strip import WeekStrip
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import button, label, open_dialog
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

_EXPERT = CHARACTERS["ming"].player
"""The character who makes the expert's move every time."""


class ScorePlate(QFrame):
    """The portrait of `player`, beside a score under its `heading`."""

    def __init__(self, player: Player, heading: str) -> None:
        super().__init__()
        set_role(self, "panel")
        self._player, self._face = player, QLabel()
        self.points, self.note = label("", "title"), text("", "caption")
        grid = QGridLayout(self)
        grid.setContentsMargins(em(1), em(0.8), em(0.8), em(0.8))
        grid.setHorizontalSpacing(em(1))
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(2, 1)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self._face, 0, 0, 3, 1)
        for row, words in enumerate((label(heading, "heading"), self.points, self.note)):
            grid.addWidget(words, row, 1)

    def show_score(self, points: int | None, note: str, mood: str = "calm") -> None:
        """Show `points`, or that they are not known yet, over `note`."""
        self.points.setText("…" if points is None else signed(points))
        self.note.setText(note)
        self._face.setPixmap(portrait(self._player, em(5), self.devicePixelRatioF(), mood))


class DayDialog(Sheet):
    """Shows the result of `player` on `day` in `progress`, as soon as `rater` has put it there."""

    def __init__(
        self, day: date, player: Player, progress: Progress, rater: Rater, parent: QWidget
    ) -> None:
        super().__init__(tr("Today's Deal"), 46, parent, role="felt")
        self._day, self._progress, self._rater, self._cloth = day, progress, rater, Cloth(self)
        self.title, self.verdict = label("", "muted"), label("", "verdict")
        self.mine, self.par = ScorePlate(player, tr("Your score")), ScorePlate(_EXPERT, tr("Par"))
        self.streak, self.longest = label("", "heading"), label("", "muted")
        self.week = WeekStrip(day)
        self.copy = button(tr("Copy result"), self._copy, "primary")
        self.buttons.addButton(self.copy, QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.setDefault(True)
        self._lay_out()
        progress.changed.connect(self.refresh)
        rater.changed.connect(self.refresh)
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the felt."""
        with QPainter(self) as painter:
            self._cloth.paint(painter)

    def _lay_out(self) -> None:
        plates, streaks = QHBoxLayout(), QHBoxLayout()
        plates.addWidget(self.mine, 1)
        plates.addWidget(self.par, 1)
        streaks.addWidget(self.streak, 1)
        streaks.addWidget(self.longest)
        key = tr("Each day shows your score against par. There is a new deal tomorrow.")
        self.body.setContentsMargins(em(2), em(1.8), em(2), 0)
        self.buttons.setContentsMargins(em(2), em(1), em(2), em(1.8))
        for words in (self.title, self.verdict):
            self.body.addWidget(words, 0, Qt.AlignmentFlag.AlignHCenter)
        self.body.addLayout(plates)
        self.body.addSpacing(em(0.6))
        self.body.addLayout(streaks)
        self.body.addWidget(self.week)
        self.body.addWidget(text(key, "caption"))
        self.body.addStretch()
        for backing in (self._content, self.scroller.viewport()):
            backing.setAutoFillBackground(False)

    def refresh(self) -> None:
        """Show the day's name and result as they now are."""
        self.title.setText(daily.day_title(self._day))
        days = self._progress.achieved.days
        expert = tr("{name}, with your cards").format(name=_EXPERT.name)
        self.copy.setEnabled(self._day in days)
        self.week.show_results(days)
        self.streak.setText(daily.streak_text(daily.streak(days, self._day)))
        self.longest.setText(tr("Longest: {count}").format(count=daily.longest_streak(days)))
        if result := days.get(self._day):
            points, par = result.points, result.par
            self.verdict.setText(daily.par_verdict(result))
            mood = "happy" if points >= par else "calm"
            self.mine.show_score(points, place_name(result.place), mood)
            self.par.show_score(par, expert, "surprised" if points > par else "calm")
            self.copy.setToolTip(daily.shared_text(self._day, result, days))
        else:
            working = self._rater.working
            self.verdict.setText(tr("Working out par…") if working else tr("Not counted yet"))
            self.mine.show_score(None, "")
            self.par.show_score(None, expert)

    def _copy(self) -> None:
        days = self._progress.achieved.days
        QGuiApplication.clipboard().setText(daily.shared_text(self._day, days[self._day], days))
        self.copy.setText(tr("Copied"))
        announce(self, self.copy.text())


def show_result(navigator: Navigator, day: date | None = None) -> None:
    """Show the result of `day`, or else of the day's deal that is on the table."""
    services = navigator.services
    if day := day or counted_day(services.store.current):
        player = services.profiles.current.player
        dialog = DayDialog(day, player, services.progress, services.rater, navigator)
        services.clock.day_changed.connect(dialog.refresh)
        open_dialog(dialog)
