"""The tour's page: the map, the shelf of rewards, and the table that is chosen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from pokerdesk.big2.match import Player, Setup
from pokerdesk.coach.tour import TABLES, TourTable, is_open, next_table
from pokerdesk.models.big2.matches.match_list import ListedMatch
from pokerdesk.models.big2.progress.figures import tour_text
from pokerdesk.models.big2.tour import words
from pokerdesk.models.big2.tour.attempts import new_setup
from pokerdesk.text import ngettext, pgettext, tr
from pokerdesk.ui.big2.felt_page import FeltPage, magnification, row_of
from pokerdesk.ui.big2.navigator import BRIEF_SECONDS, Navigator
from pokerdesk.ui.big2.tour.reward_views import RewardView, Shelf
from pokerdesk.ui.big2.tour.stars import GoalStars
from pokerdesk.ui.big2.tour.tour_map import TableButton, TourMap
from pokerdesk.ui.widgets.builders import as_large_button, button, label
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import colours, em, set_role


class Company(QLabel):
    """A table's opponents, each over their name."""

    _players: tuple[Player, ...] = ()

    def show_players(self, players: tuple[Player, ...]) -> None:
        """Show `players`."""
        self._players = players
        self.setAccessibleName(", ".join(player.name for player in players))
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Return the height of a small portrait and a name."""
        return QSize(0, round(3.2 * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the portraits in the middle, as large as fits."""
        line, pitch = self.fontMetrics().height(), self.width() / max(len(self._players), 2.2)
        size = int(min(0.88 * pitch, self.height() - line - 2))
        left, top = (
            (self.width() - pitch * len(self._players)) / 2,
            (self.height() - size - line) / 2,
        )
        with QPainter(self) as painter:
            painter.setPen(colours().felt_text)
            for place, player in enumerate(self._players):
                box = QRectF(left + place * pitch, top, pitch, size + line + 1)
                face = portrait(player, size, self.devicePixelRatioF())
                painter.drawPixmap(int(box.center().x() - size / 2), int(top), face)
                foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(box, foot, player.name)


class TourPage(FeltPage):
    """Opens on the current profile's next table, and keeps up with its stars."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(tr("Back"), navigator.back)
        self._navigator, services = navigator, navigator.services
        self._services, self.table = services, TABLES[0]
        self._next: TourTable | None = None
        self.map, self.shelf, self.total = TourMap(), Shelf(), label("", "muted")
        self._panel, left, body = self._table_panel(), QVBoxLayout(), QHBoxLayout()
        left.addWidget(self.map, 1)
        left.addWidget(self.shelf)
        body.addLayout(left, 1)
        body.addWidget(self._panel)
        self.column.addLayout(row_of(label(tr("The tour"), "title"), None, self.total, self.back))
        self.column.addLayout(body, 1)
        services.matches.refresh()
        services.store.wait_for_reading(BRIEF_SECONDS)
        self.map.chosen.connect(self._show_table)
        self.shelf.chosen.connect(self._choose)
        services.progress.changed.connect(self._show_stars)
        services.matches.changed.connect(self._show_stars)
        self._show_stars()
        self.setFocusProxy(self.play)

    @property
    def setup(self) -> Setup:
        """A match at the chosen table."""
        return new_setup(self.table, self._services.profiles.current.player)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter on the map sit down at the chosen table."""
        enter = is_enter(event) and not event.isAutoRepeat()
        if enter and isinstance(self.focusWidget(), TableButton):
            self.play.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give the map whatever room the window has."""
        super().resizeEvent(event)
        scale = magnification(self.size())
        across = max(em(1.6), (self.width() - round(1.75 * self.height())) // 2)
        self.column.setContentsMargins(across, em(1.3 * scale), across, em(1.5 * scale))
        self._panel.setFixedWidth(em(23.5 * scale))

    def _table_panel(self) -> QFrame:
        self.place, self.title, self.news = label("", "caption"), text("", "topic"), text("")
        self.company, self.goals, self.how = Company(), GoalStars(), text("", "caption")
        self.reward = RewardView(self._services.settings)
        self.rules = button(tr("Rules"), self._navigator.openers["rules"])
        self.again = button(tr("Start again"), self._start)
        self.play = as_large_button(button("", self._sit_down, "primary"))
        frame = set_role(QFrame(), "panel")
        column = QVBoxLayout(frame)
        column.setContentsMargins(em(1), em(0.8), em(1), em(1))
        column.setSpacing(em(0.45))
        for part in (self.place, self.title, self.company, self.news, self.goals, self.how):
            column.addWidget(part, part in (self.company, self.goals))
        column.addSpacing(em(0.3))
        column.addWidget(self.reward)
        column.addSpacing(em(0.3))
        column.addLayout(row_of(self.rules, self.again))
        column.addWidget(self.play)
        return frame

    def _show_stars(self) -> None:
        stars = self._services.progress.achieved.stars
        self.total.setText(tour_text(stars))
        self.shelf.show_stars(stars)
        for each in self.map.buttons.values():
            each.show_stars(stars)
        if (upcoming := next_table(stars) or TABLES[-1]) is not self._next:
            self._next = upcoming
            self._choose(upcoming)
        self._show_table(self.table)

    def _choose(self, table: TourTable) -> None:
        self.map.buttons[table.id].setChecked(True)

    def _show_table(self, table: TourTable) -> None:
        self.table, stars = table, self._services.progress.achieved.stars
        place = ngettext(
            "Table {number} · {count} deal", "Table {number} · {count} deals", table.deals
        )
        self.place.setText(place.format(number=TABLES.index(table) + 1, count=table.deals))
        self.title.setText(table.title)
        self.company.show_players(table.opponents)
        self.news.setText(words.what_is_new(table))
        self.goals.show_goals(table, stars.get(table.id, 0))
        par = tr("Par is what the expert scores with your cards.")
        self.how.setText(f"{par}\n{words.help_rule(table)}")
        self.reward.show_reward(table, bool(stars.get(table.id)))
        begun, may_play = self._begun(), is_open(table, stars)
        onward = tr("Continue") if begun else pgettext("a table of the tour", "Play")
        self.play.setText(onward if may_play else tr("Not reached yet"))
        self.play.setEnabled(may_play and self._services.matches.has_been_read)
        self.again.setVisible(may_play and bool(begun))

    def _begun(self) -> ListedMatch | None:
        """Return the current profile's latest unfinished try at the chosen table."""
        rows = self._services.matches.rows.values()
        tries = (row for row in rows if row.is_try_at(self.table, self._services.profiles))
        return next(tries, None)

    def _sit_down(self) -> None:
        if row := self._begun():
            self._navigator.continue_match(row.file)
        else:
            self._start()

    def _start(self) -> None:
        """Deal new cards. Any unfinished try goes to the bin."""
        before = self._begun()
        self._navigator.start_match(self.setup, self.table.id)
        if before:
            self._services.matches.delete(before.file)


def back_to_map(navigator: Navigator) -> None:
    """Leave the table for the map, from which Back leads to the start page."""
    navigator.open("start")
    navigator.open("tour")
