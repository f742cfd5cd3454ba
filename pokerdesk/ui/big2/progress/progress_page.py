"""The Progress page: an overview, every deal and every match, one section at a time."""

from functools import cache, partial

from PySide6.QtWidgets import QStackedWidget

from pokerdesk.big2.match import Match
from pokerdesk.models.big2.progress.statistics import StatisticsReader
from pokerdesk.text import tr
from pokerdesk.ui.big2.felt_page import FeltPage, row_of
from pokerdesk.ui.big2.matches.match_list import MatchesSection
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.progress.deals_section import DealsSection
from pokerdesk.ui.big2.progress.overview import Overview
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em


class ProgressPage(FeltPage):
    """Opens on `section`: "overview", "deals" or "matches". Each is built when first chosen."""

    def __init__(self, navigator: Navigator, section: str = "overview") -> None:
        super().__init__(tr("Back"), navigator.back)
        self._navigator, services = navigator, navigator.services
        reader = StatisticsReader(services.recorder, services.profiles)
        self._builders = {
            "overview": cache(partial(Overview, navigator, reader)),
            "deals": cache(partial(DealsSection, navigator, reader)),
            "matches": cache(partial(MatchesSection, navigator)),
        }
        titles = {"overview": tr("Overview"), "deals": tr("All deals"), "matches": tr("Matches")}
        self.sections, self._stack = Segmented(titles, tr("Your progress")), QStackedWidget()
        profile, face, self.message = services.profiles.current, label(), text("", "error")
        face.setPixmap(portrait(profile.player, em(3), self.devicePixelRatioF(), "happy"))
        title = label(profile.name or tr("Your progress"), "title")
        self.column.addLayout(row_of(face, title, None, self.sections, self.back))
        self.column.addWidget(self._stack, 1)
        self.column.addWidget(self.message)
        self.sections.set_value(section)
        self.sections.chosen.connect(self._show_section)
        reader.deal_read.connect(self._open_review)
        reader.failed.connect(self.say)
        self._show_section(section)
        self.setFocusProxy(self.sections.button(section))

    def say(self, message: str) -> None:
        """Show `message` at the foot of the page, until another section is chosen."""
        self.message.setText(message)
        self.message.show()
        announce(self, message)

    def _show_section(self, name: str) -> None:
        self.message.hide()
        self.section = self._builders[name]()
        if self._stack.indexOf(self.section) < 0:
            self._stack.addWidget(self.section)
        self._stack.setCurrentWidget(self.section)

    def _open_review(self, match: Match, seat: int) -> None:
        if not match.record.turns:
            self.say(tr("That deal was won as it was dealt, so it has no play to review."))
        elif self.isVisible():
            self._navigator.open("review", match, seat)


def show_matches(navigator: Navigator) -> None:
    """Go to the page's list of matches."""
    navigator.open("progress", "matches")
