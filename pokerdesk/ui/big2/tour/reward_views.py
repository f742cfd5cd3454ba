"""A reward with its name and a button to use it, and the shelf of all of them."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.coach.tour import TABLES, TourTable
from pokerdesk.models.big2.tour.rewards import REWARDS, Reward
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.tour.art import paint_reward
from pokerdesk.ui.widgets.builders import button
from pokerdesk.ui.widgets.painting import draw_themed, faded, fill_round
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import colours, em

_Align = Qt.AlignmentFlag


class _Picture(QLabel):
    reward: Reward | None = None

    def minimumSizeHint(self) -> QSize:
        return QSize(4, 4) * self.fontInfo().pixelSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.reward:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_reward(painter, QRectF(self.rect()), self.reward)


class RewardView(QWidget):
    """A table's reward, which can be chosen in `settings` once it is won.

    Its picture is beside the words or, if it `is_large`, over them.
    """

    def __init__(self, settings: Settings, is_large: bool = False) -> None:
        super().__init__()
        self._settings, self._is_won, self._picture = settings, False, _Picture()
        self.state, self.title = text("", "caption"), text("")
        self.use = button("", self._use)
        words = QVBoxLayout()
        words.setSpacing(em(0.15))
        whole: QBoxLayout = QVBoxLayout(self) if is_large else QHBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._picture, is_large)
        whole.addLayout(words, not is_large)
        words.addStretch()
        for line in (self.state, self.title):
            line.setAlignment(_Align.AlignHCenter if is_large else _Align.AlignLeft)
            words.addWidget(line)
        words.addWidget(self.use, 0, _Align.AlignHCenter if is_large else _Align.AlignLeft)
        words.addStretch()
        settings.changed.connect(self._update_button)

    def show_reward(self, table: TourTable, is_won: bool) -> None:
        """Show the reward of `table`."""
        self._picture.reward, self._is_won = REWARDS[table.id], is_won
        self._picture.update()
        self.state.setText(tr("You have won") if is_won else tr("One star wins"))
        self.title.setText(self._picture.reward.title)
        self._update_button()

    def _update_button(self) -> None:
        if reward := self._picture.reward:
            is_in_use = reward.is_in_use(self._settings)
            self.use.setText(tr("In use") if is_in_use else pgettext("a reward", "Use it"))
            self.use.setEnabled(not is_in_use)
            self.use.setVisible(self._is_won and reward.is_usable)

    def _use(self) -> None:
        if self._picture.reward:
            self._picture.reward.use(self._settings)


class _ShelfPlace(QAbstractButton):
    def __init__(self, reward: Reward) -> None:
        super().__init__()
        self._reward, self.is_won = reward, False
        self.setAccessibleName(reward.title)
        self.setToolTip(reward.title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the map has the same, for keys
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(4.6 * self.fontInfo().pixelSize()))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(3, 0, -3, 0)
        box.setTop(max(0, box.height() - box.width()))
        with QPainter(self) as painter:
            draw_themed(painter, box, f"reward {self._reward.name} {self.is_won}", self._paint)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        paint_reward(painter, box, self._reward)
        if not self.is_won:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(box, faded(colours().felt_edge.darker(125), 0.82))


class Shelf(QWidget):
    """Every reward in a row; those not won are in shadow."""

    chosen = Signal(object)
    """Carries the `TourTable` whose reward was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Your rewards"))
        self.places = {table.id: _ShelfPlace(REWARDS[table.id]) for table in TABLES}
        row = QHBoxLayout(self)
        row.setContentsMargins(em(0.5), 0, em(0.5), em(0.6))
        row.setSpacing(0)
        for table in TABLES:
            row.addWidget(self.places[table.id], 1)
            self.places[table.id].clicked.connect(lambda _, table=table: self.chosen.emit(table))

    def show_stars(self, stars: Mapping[str, int]) -> None:
        """Show the rewards that the `stars`, by a table's identity, have won."""
        for name, place in self.places.items():
            place.is_won = bool(stars.get(name))
            place.setAccessibleDescription(tr("You have won") if place.is_won else "")
            place.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the plank."""
        plank = QRectF(0, self.height() - em(0.6), self.width(), em(0.6))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_round(painter, plank, 3, QColor("#6b4428"))
            fill_round(painter, plank.adjusted(0, 0, 0, -em(0.25)), 3, QColor("#a9713f"))
