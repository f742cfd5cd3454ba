"""The end of a match: the standings, its story, and a rematch."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.challenge import Entrant
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Match, Player
from pokerdesk.big2.reckoning import signed
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.models.big2.challenges.challenges import race_result
from pokerdesk.models.big2.play.commentary import ordinal, outcome, points
from pokerdesk.models.big2.play.endings import (
    Finisher,
    deal_summary,
    is_our_win,
    running_totals,
    standings,
    story,
)
from pokerdesk.models.command import Command
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.big2.play.headline import Headline
from pokerdesk.ui.big2.play.story_chart import SEAT_COLOURS, StoryChart
from pokerdesk.ui.widgets.builders import button, button_row, font_to_fit
from pokerdesk.ui.widgets.felt.seats import MEDALS
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, set_role

_Align = Qt.AlignmentFlag


class StandingsRow(QLabel):
    """One seat's place, portrait, name, wins and total."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.player, self.finisher, self._wins = Player(""), Finisher(0, 1, 0, 0), ""

    def show_finisher(self, player: Player, finisher: Finisher) -> None:
        """Show how `player` did."""
        self.player, self.finisher, count = player, finisher, finisher.deals_won
        self._wins = ngettext("{count} deal won", "{count} deals won", count).format(count=count)
        words = ordinal(finisher.place), player.name, points(finisher.total), self._wins
        self.setAccessibleName(listed(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the row, with ring, name and total in the colour of the seat's line."""
        look, box = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        seat, place, total, _ = self.finisher
        line, plain, bold = self.fontMetrics().height(), self.font(), self.font()
        zoom = max(min(box.height() / (4.5 * line), box.width() / (20 * line)), 1)  # few, tall rows
        zoom = min(zoom, box.height() / (2.5 * line))  # many, low ones
        line, usual = int(zoom * line), zoom * self.fontInfo().pointSizeF()
        plain.setPointSizeF(usual)
        size, middle = int(min(0.76 * box.height(), 3.4 * line)), box.center().y()
        bold.setPointSizeF(usual)
        bold.setBold(True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look.gold if place == 1 else QColor(255, 255, 255, 30), 1.5))
            painter.setBrush(QColor(0, 0, 0, 45))
            painter.drawRoundedRect(box, line / 2, line / 2)
            medal = QRectF(0.6 * line, middle - line, 2 * line, 2 * line)
            face = QRectF(medal.right() + 0.6 * line, round(middle - size / 2), size, size)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(MEDALS[min(place, len(MEDALS)) - 1])
            painter.drawEllipse(medal)
            painter.setBrush(SEAT_COLOURS[seat])
            painter.drawEllipse(face.adjusted(-3, -3, 3, 3))
            mood = "happy" if place == 1 else "calm"
            ratio = self.devicePixelRatioF()
            painter.drawPixmap(face.topLeft(), portrait(self.player, size, ratio, mood))
            painter.setPen(look.on_gold)
            painter.setFont(font_to_fit(bold, ordinal(place), 1.6 * line))
            painter.drawText(medal, _Align.AlignCenter, ordinal(place))

            box.adjust(face.right() + 0.6 * line, 0, -0.7 * line, 0)
            bold.setPointSizeF(1.5 * usual)
            painter.setPen(SEAT_COLOURS[seat])
            painter.setFont(font_to_fit(bold, signed(total), box.width() / 2))
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, signed(total))
            room = box.width() - painter.fontMetrics().horizontalAdvance(f" {signed(total)}")
            bold.setPointSizeF(1.15 * usual)
            painter.setFont(bold)
            name = painter.fontMetrics().elidedText(
                self.player.name, Qt.TextElideMode.ElideRight, int(room)
            )
            painter.drawText(box.translated(0, -0.55 * line), _Align.AlignVCenter, name)
            painter.setPen(look.felt_muted)
            painter.setFont(font_to_fit(plain, self._wins, room))
            painter.drawText(box.translated(0, 0.6 * line), _Align.AlignVCenter, self._wins)


class StandingsPanel(QFrame):
    """A finished match of several deals, over those of `commands` that belong."""

    def __init__(self, commands: Mapping[str, Command], parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self._commands = commands
        self.title, self.chart = Headline(), StoryChart()
        self.rows = [StandingsRow() for _ in range(MAX_SEATS)]
        labels = {
            "last_deal": tr("Last deal"),
            "review": tr("Review"),
            "challenge": tr("Challenge…"),
            "start": tr("Start page"),
            "rematch": tr("Rematch"),
            "comparison": tr("Both results…"),
        }
        self.buttons = {name: button(words, commands[name]) for name, words in labels.items()}
        rows, middle, column = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        rows.setSpacing(em(0.3))
        for row in self.rows:
            rows.addWidget(row)
        middle.addLayout(rows, 5)
        middle.addWidget(self.chart, 7)
        column.setContentsMargins(em(0.8), em(0.8), em(0.8), em(0.8))
        column.addWidget(self.title)
        column.addLayout(middle, 1)
        column.addLayout(button_row(self.buttons, primary=["rematch", "comparison"]))

    def refresh(self, match: Match, rival: Entrant | None = None) -> None:
        """Show the finished `match`. A challenge leads with the result against its `rival`."""
        title, note, is_won = (
            outcome(match, whole=True),
            story(match),
            is_our_win(match, whole=True),
        )
        self.title.say(*race_result(rival, match) if rival else (title, note, is_won))
        winners = [record.deal.board.out[0] for record in match.records]
        self.chart.show_story(
            match.setup.players, running_totals(match), winners, partial(deal_summary, match)
        )
        finishers = standings(match)
        for number, row in enumerate(self.rows):
            row.setVisible(number < len(finishers))
        for row, finisher in zip(self.rows, finishers, strict=False):
            row.show_finisher(match.setup.players[finisher.seat], finisher)
        spoken = (row.accessibleName() for row in self.rows[: len(finishers)])
        self.setAccessibleName(". ".join((self.title.text(), *spoken)))
        has_rival = self._commands["comparison"].enabled
        shown = {"challenge": not has_rival, "rematch": not has_rival, "comparison": has_rival}
        for name, widget in self.buttons.items():
            widget.setVisible(shown.get(name, True))
            widget.setEnabled(self._commands[name].enabled)

    def fit(self, room: QRect, scale: float) -> None:
        """Fill `room`, growing upwards if its rows need that, with text at `scale`."""
        self.setGeometry(room.adjusted(0, min(room.height() - em(25.5 * scale), 0), 0, 0))

    def take_focus(self) -> None:
        """Give the keyboard to the button that goes on."""
        [widget for widget in self.buttons.values() if not widget.isHidden()][-1].setFocus()
