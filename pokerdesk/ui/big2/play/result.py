"""A finished deal's result: for each seat, its cards, the reckoning and its points."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match, Player
from pokerdesk.big2.reckoning import ScoreLine, reckoning, signed
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.play.commentary import outcome
from pokerdesk.models.big2.play.endings import is_our_win, remark
from pokerdesk.models.command import Command
from pokerdesk.text import tr
from pokerdesk.ui.big2.play.headline import Headline
from pokerdesk.ui.big2.play.par_label import ParLabel
from pokerdesk.ui.widgets.builders import button, button_row, label
from pokerdesk.ui.widgets.cards import ASPECT, INDEX, ROW_STEP, CardStrip
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, set_role

_Align = Qt.AlignmentFlag
_Policy = QSizePolicy.Policy
_LEAST_CARD, _CLEAR_STEP = 3.8, 0.36
"""A hand that cannot show that share of each card, so many system fonts wide, takes two rows."""


class ReckoningLabel(QLabel):
    """Lines of text, each with its figure at the right."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[ScoreLine] = ()
        self.setSizePolicy(_Policy.Ignored, _Policy.Fixed)

    def set_lines(self, lines: Sequence[ScoreLine]) -> None:
        """Show `lines`."""
        self.lines = lines
        self.setAccessibleName("\n".join(f"{line.text} {line.figure}" for line in lines))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        """Return the height of the lines."""
        return QSize(0, len(self.lines) * (self.fontMetrics().height() + 1))

    def minimumSizeHint(self) -> QSize:
        """Return the same, since no line may be left out."""
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the lines, shortening a text that would reach its figure."""
        look, metrics = colours(), self.fontMetrics()
        row = QRect(0, 0, self.width(), metrics.height() + 1)
        with QPainter(self) as painter:
            for text, figure in self.lines:
                room = row.width() - metrics.horizontalAdvance(f" {figure}")
                painter.setPen(look.felt_muted)
                painter.drawText(row, metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
                painter.setPen(look.felt_text)
                painter.drawText(row, _Align.AlignRight, figure)
                row.translate(0, row.height())


class SeatResult(QWidget):
    """One seat's column of the result. A winner's is edged with gold."""

    def __init__(self) -> None:
        super().__init__()
        self.won = False
        self.name, self.points = label(role="heading"), label(role="title")
        self.cards, self._cards_caption = CardStrip(), label(role="caption")
        self._points_caption = label()
        self.reckoning, self.total = ReckoningLabel(), ReckoningLabel()
        self._face, self._player = QLabel(), Player("")
        self.cards.setMinimumWidth(1)
        for words in (self.name, self._cards_caption, self._points_caption):
            words.setSizePolicy(_Policy.Ignored, _Policy.Preferred)
        self._cards_caption.setAlignment(_Align.AlignCenter)
        who, total = QHBoxLayout(), QHBoxLayout()
        who.addWidget(self._face)
        who.addWidget(self.name, 1)
        total.addWidget(self._points_caption, 1)
        total.addWidget(self.points)
        column = QVBoxLayout(self)
        column.setContentsMargins(em(0.6), em(0.4), em(0.6), em(0.4))
        column.setSpacing(em(0.25))
        column.addLayout(who)
        column.addWidget(self.cards, 0, _Align.AlignHCenter)
        column.addWidget(self._cards_caption)
        column.addStretch()
        column.addWidget(self.reckoning)
        column.addLayout(total)
        column.addWidget(self.total)

    def refresh(self, match: Match, seat: int, practice: bool) -> None:
        """Show `seat` in the finished deal of `match`; in `practice` there is no total."""
        settlement, board, name = match.record.settlement, match.deal.board, match.setup.names[seat]
        assert settlement
        self.won, self._player = seat == settlement.winner, match.setup.players[seat]
        self.name.setText(f"★ {name}" if self.won else name)
        hand = match.deal.hand(seat)
        last = next((turn.play for turn in reversed(board.history) if turn.seat == seat), None)
        self.cards.set_cards(hand or cards_of(last))
        held = tr("A dragon") if seat in board.out else ""
        self._cards_caption.setText(held if hand else tr("Went out on this"))
        self._cards_caption.setVisible(seat in board.out and bool(hand or last))
        self.reckoning.set_lines(reckoning(settlement, seat, match.setup.names))
        self._points_caption.setText(tr("This deal"))
        self.points.setText(signed(settlement.points[seat]))
        total = ScoreLine(tr("Total"), signed(match.totals[seat]))
        self.total.set_lines([] if practice else [total])
        self.update()

    def fit(self, width: int, card_size: float, per_row: int, scale: float) -> None:
        """Be `width` wide, with `per_row` cards of `card_size`, for text at `scale`."""
        if self.maximumWidth() != width:
            self.setFixedWidth(width)
        self.cards.set_size(card_size, per_row)
        mood = "happy" if self.won else "calm"
        face = portrait(self._player, em(2.2 * scale), self.devicePixelRatioF(), mood)
        if face.cacheKey() != self._face.pixmap().cacheKey():
            self._face.setPixmap(face)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the column's backing, and a rule over its points."""
        rule = self.points.y() - em(0.15)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours().gold if self.won else QColor(255, 255, 255, 30), 1.5))
            painter.setBrush(QColor(0, 0, 0, 45))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), em(0.6), em(0.6))
            painter.setPen(QColor(255, 255, 255, 50))
            painter.drawLine(em(0.6), rule, self.width() - em(0.6), rule)


class ResultPanel(QFrame):
    """Who won, each seat's column, par from `worker`, and those of `commands` that belong."""

    needs_fitting = Signal()
    """Its contents want another size."""

    def __init__(self, commands: Mapping[str, Command], worker: Worker, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self._commands = commands
        self.title, self.par = Headline(), ParLabel(worker)
        labels = {
            "replay": tr("Replay deal"),
            "review": tr("Review"),
            "pause": tr("Pause"),
            "challenge": tr("Challenge…"),
            "start": tr("Start page"),
            "next": tr("Next deal"),
            "standings": tr("Standings"),
            "rematch": tr("Rematch"),
            "day_result": tr("Today's result…"),
            "comparison": tr("Both results…"),
            "leave": tr("Back"),
        }
        self.buttons = {
            name: button(words, commands[name])
            for name, words in labels.items()
            if name in commands
        }
        self._all_columns = [SeatResult() for _ in range(MAX_SEATS)]
        self.columns: list[SeatResult] = []
        """Those in use, the best placed first."""
        seats = QHBoxLayout()
        seats.addStretch()
        for seat in self._all_columns:
            seats.addWidget(seat)
        seats.addStretch()
        seats.setSpacing(em(0.5))
        column = QVBoxLayout(self)
        column.setContentsMargins(em(0.8), em(0.7), em(0.8), em(0.7))
        column.addWidget(self.title)
        column.addLayout(seats, 1)
        column.addWidget(self.par)
        going_on = "next", "standings", "rematch", "day_result", "comparison", "leave"
        column.addLayout(button_row(self.buttons, primary=going_on))

    def refresh(self, match: Match, paused: bool, four_colour: bool) -> None:
        """Show the finished deal of `match`. A match of one deal ends here, with no standings."""
        practice, settlement = "leave" in self.buttons, match.record.settlement
        assert settlement
        self.title.say(outcome(match, whole=False), remark(match), is_our_win(match, whole=False))
        self.par.show_match(None if practice else match)
        order = sorted(range(len(settlement.places)), key=settlement.places.__getitem__)
        self.columns, spoken = self._all_columns[: len(order)], [self.title.text()]
        for column in self._all_columns:
            column.setVisible(column in self.columns)
        for column, seat in zip(self.columns, order, strict=True):
            column.refresh(match, seat, practice)
            column.cards.set_four_colour(four_colour)
            spoken.append(f"{match.setup.names[seat]} {column.points.text()}")
        self.setAccessibleName(". ".join(spoken))
        whole = match.over and len(match.records) == 1 and not practice
        has_rival = whole and self._commands["comparison"].enabled
        today = whole and not has_rival and self._commands["day_result"].enabled
        shown = {
            "pause": self._commands["pause"].enabled,
            "start": whole,
            "next": not match.over,
            "standings": match.over and len(match.records) > 1,
            "challenge": whole and not today and not has_rival,
            "rematch": whole and not today and not has_rival,
            "comparison": has_rival,
            "day_result": today,
        }
        for name, widget in self.buttons.items():
            widget.setVisible(shown.get(name, True))
            widget.setEnabled(self._commands[name].enabled)
        self.buttons["pause"].setText(tr("Resume") if paused else tr("Pause"))

    def fit(self, room: QRect, scale: float) -> None:
        """Fill `room`, growing upwards if need be, with cards `scale` times the usual size."""
        most = max((len(column.cards.cards()) for column in self.columns), default=1)
        share = (room.width() - em(1.5)) // max(len(self.columns), 1) - em(0.5)
        wide = min(share, em(21 * scale))
        longest = max((len(column.reckoning.lines) for column in self.columns), default=0)
        spare = room.height() / em() - scale * (21 + 1.35 * longest)  # what the words leave
        inner, least = (wide - em(1.2)) / em(), _LEAST_CARD * scale
        fitting = 1 + int((inner / least - 1) / _CLEAR_STEP)
        per_row = max(min(fitting, most), ceil(most / 2), 1)
        size = min(
            inner / (1 + (per_row - 1) * INDEX),  # every card shows its index
            max(least, spare / ASPECT / (1 + ROW_STEP * (most > per_row))),
        )
        for column in self.columns:
            column.fit(wide, size, per_row, scale)
        self.setGeometry(room.adjusted(0, min(room.height() - self.sizeHint().height(), 0), 0, 0))

    def event(self, event: QEvent) -> bool:
        """Ask for room whenever the contents are laid out anew."""
        if event.type() == QEvent.Type.LayoutRequest:
            self.needs_fitting.emit()
        return super().event(event)

    def take_focus(self) -> None:
        """Give the keyboard to the button that goes on."""
        [widget for widget in self.buttons.values() if not widget.isHidden()][-1].setFocus()
