"""A finished match as a challenge to copy, beside the result of whoever sent it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QWidget

from pokerdesk.big2.challenge import Entrant
from pokerdesk.big2.match import Match
from pokerdesk.models.big2.challenges import challenges
from pokerdesk.text import tr
from pokerdesk.ui.big2.felt_sheet import FeltSheet, ScorePlate
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.story_chart import StoryChart
from pokerdesk.ui.widgets.builders import button, open_dialog
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em


class ResultDialog(FeltSheet):
    """The result of `seat` in the finished `match`, against any `rival`, with the text to send."""

    def __init__(self, match: Match, seat: int, rival: Entrant | None, parent: QWidget) -> None:
        super().__init__(tr("Challenge"), parent)
        challenge, player = challenges.challenge_of(match, seat), match.setup.players[seat]
        own, message = challenge.sender, challenges.message(challenge)
        other = challenges.as_player(rival or Entrant(None, None, ()))
        title = challenges.verdict(own, rival) if rival else tr("Challenge a friend")
        self.verdict, about = (
            text(title, "verdict"),
            text(challenges.description(challenge), "muted"),
        )
        self.mine, self.theirs = ScorePlate(player, player.name), ScorePlate(other, other.name)
        label = tr("Copy your reply") if rival else tr("Copy challenge")
        self.copy = button(label, lambda: self.copy_with(self.copy, message), "primary")
        self.add_default(self.copy)
        for line in (self.verdict, about):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            self.body.addWidget(line)
        self.body.addLayout(plates := QHBoxLayout())
        plates.addWidget(self.mine, 1)
        plates.addWidget(self.theirs, 1)
        show_entrant(self.mine, own, rival)
        if rival:
            show_entrant(self.theirs, rival, own)
            how = tr("Send your reply, and they see both results too.")
        else:
            self.theirs.show_score(None, tr("The same cards, opponents and rules"))
            how = tr("Send this in any message. It shows no card.")
        if rival and challenge.deals > 1:
            chart = StoryChart()
            chart.show_race((player, other), (own.points, rival.points), other.name)
            chart.setMinimumHeight(em(13))
            self.body.addWidget(chart, 1)
        if len(match.setup.people) > 1:
            how += "\n" + tr("Experts stand in for the other people.")
        self.body.addWidget(text(how, "caption"))
        if not rival:
            box = QPlainTextEdit(message, readOnly=True, tabChangesFocus=True)
            box.setAccessibleName(tr("Challenge"))
            box.setFixedHeight(em(10))
            self.body.addWidget(box)
        self.copy.setFocus()


def show_entrant(plate: ScorePlate, entrant: Entrant, other: Entrant | None = None) -> None:
    """Put the total of `entrant` on `plate`, with a sad face if that of `other` is higher."""
    total = sum(entrant.points)
    mood = "sad" if other and total < sum(other.points) else "happy"
    note = tr("With a hint, undo or replay") if entrant.had_help else tr("Without help")
    plate.show_score(total, note, mood)


def show_result(navigator: Navigator) -> None:
    """Show the finished match that is on the table."""
    services = navigator.services
    if (saved := services.store.current) and saved.match.over:
        seat = challenges.own_seat(saved.match.setup, services.profiles)
        open_dialog(ResultDialog(saved.match, seat, saved.rival, navigator))
