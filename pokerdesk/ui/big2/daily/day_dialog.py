"""The result of a day's deal, on the felt: the score beside par, the streak, and text to copy."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from pokerdesk.big2.reckoning import place_name
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.models.big2.challenges.challenges import challenge_at, invitation
from pokerdesk.models.big2.daily import todays_deal as daily
from pokerdesk.models.big2.daily.todays_deal import counted_day
from pokerdesk.models.services import Services
from pokerdesk.text import tr
from pokerdesk.ui.big2.daily.week_strip import WeekStrip
from pokerdesk.ui.big2.felt_sheet import FeltSheet, ScorePlate
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import button, label, open_dialog
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em

_EXPERT = CHARACTERS["ming"].player
"""The character who makes the expert's move every time."""


class DayDialog(FeltSheet):
    """Shows the current profile's result on `day`, as soon as the rater of `services` has it."""

    def __init__(self, day: date, services: Services, parent: QWidget) -> None:
        super().__init__(tr("Today's Deal"), parent)
        self._day, self._progress, self._rater = day, services.progress, services.rater
        self._matches, self._player = services.matches, services.profiles.current.player
        self.title, self.verdict = label("", "muted"), label("", "verdict")
        self.mine = ScorePlate(self._player, tr("Your score"))
        self.par = ScorePlate(_EXPERT, tr("Par"))
        self.streak, self.longest = label("", "heading"), label("", "muted")
        self.week = WeekStrip(day)
        self.copy = self.add_default(button(tr("Copy challenge"), self._copy, "primary"))
        self._lay_out()
        self._matches.refresh()
        for signal in (self._progress.changed, self._rater.changed, services.clock.day_changed):
            signal.connect(self.refresh)
        self.refresh()

    def _lay_out(self) -> None:
        plates, streaks = QHBoxLayout(), QHBoxLayout()
        plates.addWidget(self.mine, 1)
        plates.addWidget(self.par, 1)
        streaks.addWidget(self.streak, 1)
        streaks.addWidget(self.longest)
        key = tr("Each day shows your score against par. There is a new deal tomorrow.")
        for words in (self.title, self.verdict):
            self.body.addWidget(words, 0, Qt.AlignmentFlag.AlignHCenter)
        self.body.addLayout(plates)
        self.body.addSpacing(em(0.6))
        self.body.addLayout(streaks)
        self.body.addWidget(self.week)
        self.body.addWidget(text(key, "caption"))
        self.body.addStretch()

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
        result = days[self._day]
        played = (row.summary.setup for row in self._matches.rows.values() if row.day == self._day)
        setup = next(played, None) or daily.daily_setup(self._day)
        own = replace(setup, players=(self._player, *setup.players[1:]))
        code = invitation(challenge_at(own, 0, [result.points], had_help=False))
        self.copy_with(self.copy, f"{daily.shared_text(self._day, result, days)}\n{code}")


def show_result(navigator: Navigator, day: date | None = None) -> None:
    """Show the result of `day`, or else of the day's deal that is on the table."""
    if day := day or counted_day(navigator.services.store.current):
        open_dialog(DayDialog(day, navigator.services, navigator))
