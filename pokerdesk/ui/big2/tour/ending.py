"""The end of a table of the tour: its stars, the race against par, and its reward."""

from collections.abc import Mapping

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.models.big2.tour import words
from pokerdesk.models.big2.tour.attempts import Attempt
from pokerdesk.models.command import Command
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.big2.play.headline import Headline
from pokerdesk.ui.big2.play.story_chart import StoryChart
from pokerdesk.ui.big2.tour.reward_views import RewardView
from pokerdesk.ui.big2.tour.stars import GoalStars
from pokerdesk.ui.widgets.builders import as_large_button, button
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class TourEnding(QFrame):
    """Stands in for the standings, over those of `commands` that belong."""

    def __init__(
        self, commands: Mapping[str, Command], settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self._commands, self._onward = commands, "map"
        self.title, self.stars, self.chart = Headline(), GoalStars(), StoryChart()
        self.help, self.reward = text("", "error"), RewardView(settings, is_large=True)
        labels = {
            "last_deal": tr("Last deal"),
            "challenge": tr("Challenge…"),
            "rematch": tr("Try again"),
            "map": tr("The map"),
        }
        self.buttons = {name: button(each, commands[name]) for name, each in labels.items()}
        left, middle, foot, column = QVBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        left.addWidget(self.stars, 1)
        left.addWidget(self.help)
        middle.setSpacing(em(1))
        middle.addLayout(left, 5)
        middle.addWidget(self.chart, 5)
        middle.addWidget(self.reward, 3)
        for name, each in self.buttons.items():
            is_large = name in ("rematch", "map")
            foot.addWidget(as_large_button(each) if is_large else each, is_large)
        foot.insertStretch(2, 1)
        column.setContentsMargins(em(0.8), em(0.8), em(0.8), em(0.8))
        column.setSpacing(em(0.8))
        column.addWidget(self.title)
        column.addLayout(middle, 1)
        column.addLayout(foot)

    def refresh(self, attempt: Attempt) -> None:
        """Show the finished `attempt`."""
        stars, (title, note) = attempt.stars * attempt.is_judged, words.verdict(attempt)
        is_news = self.isVisible() and title != self.title.text()
        self.title.say(title, note, bool(stars))
        self.setAccessibleName(f"{title}. {note}")
        self.stars.show_goals(attempt.table, stars)
        self.help.setText(words.help_rule(attempt.table))
        self.help.setVisible(attempt.match.had_help)
        self.reward.show_reward(attempt.table, bool(stars) or attempt.was_won)
        self.chart.show_race(
            (attempt.match.setup.players[0], CHARACTERS["ming"].player),
            (attempt.points, attempt.pars),
            tr("Par"),
        )
        self._onward = "rematch" if attempt.is_judged and not stars else "map"
        for name, each in self.buttons.items():
            set_role(each, "primary" if name == self._onward else "")
            each.setEnabled(self._commands[name].enabled)
        if is_news:
            announce(self, self.accessibleName())
            self.take_focus()

    def fit(self, room: QRect, scale: float) -> None:
        """Fill `room`, growing upwards if need be, with text at `scale`."""
        self.setGeometry(room.adjusted(0, min(room.height() - em(25.5 * scale), 0), 0, 0))

    def take_focus(self) -> None:
        """Give the keyboard to the map or, with no star, to another try."""
        self.buttons[self._onward].setFocus()
