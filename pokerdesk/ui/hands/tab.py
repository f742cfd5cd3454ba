"""The Hands tab: its widgets, their layout and the clipboard actions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from pokerdesk.models.hands.desk import BOARD, DEAD, Place
from pokerdesk.models.hands.results import report
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.game import Game
from pokerdesk.poker.games import FIVE_CARDS
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.hands.actions import HandsActions
from pokerdesk.ui.hands.board import BoardRow
from pokerdesk.ui.hands.controls import HandsControls
from pokerdesk.ui.hands.frame import PlaceFrame
from pokerdesk.ui.hands.grid import typed_text
from pokerdesk.ui.hands.picker import Picker
from pokerdesk.ui.hands.picture import draw_picture
from pokerdesk.ui.hands.players import PlayersArea
from pokerdesk.ui.hands.ranking import RankingPanel
from pokerdesk.ui.hands.status import StatusLine
from pokerdesk.ui.widgets.theme import em

if TYPE_CHECKING:
    from pokerdesk.models.big2.setup.saved_rules import SavedRules
    from pokerdesk.ui.hands.pots_panel import PotsPanel
    from pokerdesk.ui.hands.range_panel import RangePanel

_GAP = 8
_MAX_ZOOM = 1.6
_MIN_ZOOM = 0.75
_MIN_FONT_PIXELS = 13
_FIRST = 1000
"""The stretch of a part that takes its greatest height before the players get the rest."""


class HandsTab(QWidget):
    """Names hands, settles a table's showdown and counts its chances.

    Its game and players are kept in `settings`, and `rule_sets` gives Big 2's when needed.
    """

    def __init__(
        self, settings: Settings, rule_sets: Callable[[], SavedRules], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self._shape: object = None
        self._wide: bool | None = None
        self.session = HandsSession(settings, self)
        self.commands = HandsActions(self.session, self)
        self.controls = HandsControls(self.session, self.commands, rule_sets)
        self.players = PlayersArea(self.session, settings, self)
        self.picker = Picker(self.session, settings)
        self.status = StatusLine(self.session, self.picker)
        self.ranking = RankingPanel(self.session)
        # Each is built when it is first shown, which keeps the start quick.
        self.board_row: BoardRow | None = None
        self.range_panel: RangePanel | None = None
        self.pots_panel: PotsPanel | None = None
        self._side: QWidget = self.ranking
        """The panel beside the picker."""
        self._lay_out()
        self._show_places()

        self.session.changed.connect(self._show_places)
        settings.changed.connect(self._repaint_cards)
        self.players.entered.connect(self._continue_typing)
        self.picker.typed_other.connect(self._type_in_box)
        self.players.range_wanted.connect(self._edit_range)
        self.commands.copy_text.triggered.connect(self._copy_text)
        self.commands.copy_picture.triggered.connect(self._copy_picture)
        self.commands.paste.triggered.connect(self._paste)
        self.commands.type_cards.triggered.connect(self._type_cards)
        self.commands.rename.triggered.connect(self._type_name)
        self.commands.pots.triggered.connect(self._toggle_pots)
        self.commands.edit_range.triggered.connect(self._edit_likeliest_range)

    @property
    def frames(self) -> dict[Place, PlaceFrame]:
        """The panel or row of each place that is in use."""
        frames: dict[Place, PlaceFrame] = dict(enumerate(self.players.frames))
        if self.board_row and self.session.desk.has_board:
            frames |= {BOARD: self.board_row.board, DEAD: self.board_row.dead}
        return frames

    @property
    def poker_game(self) -> Game:
        """The game whose rankings and quiz to teach."""
        return FIVE_CARDS if self.session.desk.is_big2 else self.session.desk.game

    def menu_actions(self) -> dict[str, list[QAction]]:
        """Return this tab's actions for the "game" and "edit" menus."""
        return self.commands.menus

    def shutdown(self) -> None:
        """Stop counting chances. It is safe to call this twice."""
        self.session.analyst.shutdown()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus to the picker. A focus proxy would trap the Tab key there."""
        self.picker.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take what is typed outside any box for cards, wherever the focus is."""
        if typed_text(event).strip():
            self.picker.setFocus()
            self.picker.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        """Start counting chances."""
        self.session.analyst.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Grow the picker, the ranking and the results with the window."""
        self._scale()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the system's font."""
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._scale()

    def _lay_out(self) -> None:
        self._left = QVBoxLayout()
        self._left.setSpacing(0)
        self._gap = QSpacerItem(0, _GAP, vData=QSizePolicy.Policy.Fixed)
        self._left.addSpacerItem(self._gap)
        self._left.addWidget(self.status)
        self._left.addWidget(self.picker, _FIRST)
        self._body = QHBoxLayout()
        self._body.setSpacing(_GAP)
        self._body.addLayout(self._left, 1)
        self._body.addWidget(self.ranking, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, _GAP, 12, _GAP)
        self._column.setSpacing(_GAP)
        self._column.addWidget(self.controls)
        self._column.addLayout(self._body, _FIRST)

    def _show_places(self) -> None:
        desk = self.session.desk
        if self._shape == (shape := (desk.places, desk.game, desk.shows_chances)):
            return
        self._shape = shape
        focused = self.focusWidget()
        if desk.has_board and self.board_row is None:
            self._add_board()
        self.players.seat()
        if self.board_row:
            self.board_row.setVisible(desk.has_board)
        if focused and not focused.isVisibleTo(self):
            self.picker.setFocus()
        stops = [stop for frame in self.frames.values() for stop in frame.tab_stops()]
        ranking = [
            self.ranking.view,
            self.ranking.chances,
            self.ranking.rankings,
            self.ranking.quiz,
        ]
        for first, second in pairwise([self.controls.copy_button, *stops, self.picker, *ranking]):
            self.setTabOrder(first, second)
        self._scale()

    def _add_board(self) -> None:
        self.board_row = BoardRow(self.session, self._settings, self)
        self._left.insertWidget(self._left.indexOf(self.status), self.board_row, _FIRST)
        for frame in (self.board_row.board, self.board_row.dead):
            frame.entry.entered.connect(self._continue_typing)

    def _scale(self) -> None:
        """Share out the room: the fewer the players, the more goes to the picker and the board."""
        desk, zoom = self.session.desk, _zoom(self.size())
        players, height = len(desk.hands), self.height()
        self.status.set_zoom(zoom)
        self.ranking.view.set_zoom(min(zoom, 1.25))
        if self.pots_panel:
            self.pots_panel.set_zoom(min(max(zoom, 1), 1.4))
        self.players.set_zoom(min(zoom, 1.3) if self.players.in_rows else zoom)
        share = 0.21 if players > 5 else 0.24 if desk.has_board else 0.27
        picker = round(min(height * share, self.width() / 5))
        picker = max(picker, self.picker.minimumSizeHint().height())
        below = picker + self.status.sizeHint().height()
        if self.board_row and desk.has_board:
            share = 0.19 if players == 1 else 0.15 if players <= 5 else 0.1
            board = max(round(height * share), self.board_row.minimumSizeHint().height())
            self.board_row.setMaximumHeight(board)
            below += board
        is_narrow = self.width() < em(125) and self._side is self.ranking
        self._span_players(self.players.in_rows and is_narrow)
        spare = max(0, self.ranking.minimumSizeHint().height() - below) if self._wide else 0
        self.picker.setMaximumHeight(picker + spare)
        self.ranking.setMaximumHeight(below + spare if self._wide else height)
        widest = min(self.width() // 4, em(32 if desk.shows_chances else 24))
        self.ranking.setMaximumWidth(max(em(18 * min(zoom, 1)), widest))
        for panel, share in ((self.range_panel, 0.36), (self.pots_panel, 0.28)):
            if panel:
                panel.setMaximumWidth(max(round(self.width() * share), panel.minimumWidth()))

    def _span_players(self, wide: bool) -> None:
        """Put the players beside the ranking or, if `wide`, across the tab and over it."""
        if self._wide == wide:
            return
        self._wide = wide
        self._left.removeWidget(self.players)
        self._column.removeWidget(self.players)
        if wide:
            self._column.insertWidget(1, self.players, 1)
        else:
            self._left.insertWidget(0, self.players, 1)
        self._gap.changeSize(0, 0 if wide else _GAP, vData=QSizePolicy.Policy.Fixed)
        self.ranking.set_short(wide)

    def _edit_likeliest_range(self) -> None:
        desk = self.session.desk
        ranged = [hand for hand in desk.hands if desk.range(hand) is not None]
        self._edit_range(
            desk.active if desk.active >= 0 and not desk.full else [*ranged, desk.hands[-1]][0]
        )

    def _edit_range(self, hand: Place) -> None:
        if self.range_panel is None:
            from pokerdesk.ui.hands.range_panel import RangePanel

            self.range_panel = RangePanel(self.session, self)
            self.range_panel.finished.connect(partial(self._close, self.range_panel))
            self._body.addWidget(self.range_panel, 1)
        self.range_panel.edit(hand)
        self._show_beside(self.range_panel)
        self.range_panel.editor.setFocus()

    def _toggle_pots(self) -> None:
        if self.pots_panel is None:
            from pokerdesk.ui.hands.pots_panel import PotsPanel

            self.pots_panel = PotsPanel(self.session, self)
            self.pots_panel.finished.connect(partial(self._close, self.pots_panel))
            self._body.addWidget(self.pots_panel, 1)
            for first, second in pairwise([self.picker, *self.pots_panel.tab_stops()]):
                self.setTabOrder(first, second)
        if self._side is self.pots_panel:
            self._close(self.pots_panel)
        else:
            self._show_beside(self.pots_panel)
            self.pots_panel.rows[0].paid.setFocus(Qt.FocusReason.TabFocusReason)

    def _close(self, panel: QWidget) -> None:
        if self._side is panel:
            if panel.isAncestorOf(self.focusWidget()):
                self.picker.setFocus()
            self._show_beside(self.ranking)

    def _show_beside(self, panel: QWidget) -> None:
        self._side.hide()
        self._side = panel
        self._scale()
        panel.show()

    def _repaint_cards(self, setting: str) -> None:
        if setting == "four_colour":
            self.update()

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(report(self.session.description, self.session.analysis))
        self.status.confirm(tr("Copied as text"))

    def _copy_picture(self) -> None:
        session, four_colour = self.session, self._settings.four_colour
        picture = draw_picture(session.description, session.analysis, four_colour)
        QGuiApplication.clipboard().setImage(picture)
        self.status.confirm(tr("Copied as a picture"))

    def _paste(self) -> None:
        if text := QGuiApplication.clipboard().text().strip():
            self.session.write(self.session.desk.active, text)
        else:
            self.status.confirm(tr("There is no text to paste"))

    def _type_cards(self) -> None:
        entry = self.frames[self.session.desk.active].entry
        entry.setFocus(Qt.FocusReason.ShortcutFocusReason)
        entry.selectAll()

    def _type_name(self) -> None:
        name = self.players.frames[max(self.session.desk.active, 0)].name
        name.setFocus(Qt.FocusReason.ShortcutFocusReason)
        name.selectAll()

    def _type_in_box(self, text: str) -> None:
        self._continue_typing()
        self.frames[self.session.desk.active].entry.insert(text)

    def _continue_typing(self) -> None:
        """Let the next card typed add to a hand that has room, or else replace it."""
        self._type_cards()
        desk = self.session.desk
        if desk.pile(desk.active) and desk.room(desk.active):
            entry = self.frames[desk.active].entry
            entry.setText(f"{entry.text().rstrip()} ")


def _zoom(size: QSize) -> float:
    """Return how much to scale the results for a tab of `size`.

    They grow on a large screen. Where a large font meets a small window they shrink a little,
    so that the picker need not scroll out of sight.
    """
    across, down = size.width() / em(), size.height() / em()
    grown = min(across / 92, down / 58, _MAX_ZOOM)
    shrunk = max(min(across / 76, down / 46), _MIN_ZOOM, _MIN_FONT_PIXELS / em())
    return round(20 * max(grown, min(shrunk, 1))) / 20
