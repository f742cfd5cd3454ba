"""The Hands tab: its widgets, their layout and the clipboard actions."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent, QGuiApplication, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.models.hands.analysis import report
from pokerdesk.models.hands.desk import BOARD, Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.hands.controls import HandsControls
from pokerdesk.ui.hands.panel import PlacePanel
from pokerdesk.ui.hands.picker import Picker
from pokerdesk.ui.hands.ranking import RankingPanel
from pokerdesk.ui.hands.status import StatusLine
from pokerdesk.ui.theme import em

_GAP = 10
_MAX_ZOOM = 1.6
_MIN_ZOOM = 0.75
_MIN_FONT_PIXELS = 13


class HandsTab(QWidget):
    """Names a hand, compares two and counts their chances, in the mode kept in `settings`."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._places: tuple[Place, ...] = ()
        self._zoom = 1.0
        self.session = HandsSession(settings, self)
        self.controls = HandsControls(self.session)
        self.panels: dict[Place, PlacePanel] = {}
        """Each is built when its place is first shown, which keeps the start quick."""
        self.picker = Picker(self.session, settings)
        self.status = StatusLine(self.session, self.picker)
        self.ranking = RankingPanel(self.session)
        self._lay_out()
        self._show_places()

        self.session.changed.connect(self._show_places)
        settings.changed.connect(self._repaint_cards)
        self.controls.copy_text.triggered.connect(self._copy_text)
        self.controls.copy_picture.triggered.connect(self._copy_picture)
        self.controls.paste.triggered.connect(self._paste)
        self.controls.type_cards.triggered.connect(self._type_cards)

    def menu_actions(self) -> dict[str, list[QAction]]:
        """Return this tab's actions for the "game" and "edit" menus."""
        return self.controls.menus

    def shutdown(self) -> None:
        """Stop counting chances. It is safe to call this twice."""
        self.session.shutdown()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus to the picker. A focus proxy would trap the Tab key there."""
        self.picker.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Start counting chances, now that the tab has been painted."""
        self.session.start_analysis()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Grow the picker, the ranking and the results with the window."""
        self._scale()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the system's font."""
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._scale()

    def _scale(self) -> None:
        zoom = self._zoom = _zoom(self.size())
        self.status.set_zoom(zoom)
        self.ranking.view.set_zoom(min(zoom, 1.25))
        for panel in self.panels.values():
            panel.result.set_zoom(zoom)
        picker = min(self.height() * 27 // 100, self.width() // 5)
        self.picker.setMaximumHeight(max(picker, self.picker.minimumSizeHint().height()))
        self.ranking.setMaximumWidth(max(em(18 * min(zoom, 1)), min(self.width() // 4, em(36))))

    def _lay_out(self) -> None:
        self._hands_row = QHBoxLayout()
        places = self._places_column = QVBoxLayout()
        places.setSpacing(_GAP)
        places.addLayout(self._hands_row, 1)
        left = QVBoxLayout()
        left.setSpacing(2)
        left.addLayout(places, 1)
        left.addWidget(self.status)
        left.addWidget(self.picker, 1)
        body = QHBoxLayout()
        body.setSpacing(_GAP)
        body.addLayout(left, 1)
        body.addWidget(self.ranking, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, _GAP, 12, _GAP)
        column.setSpacing(_GAP)
        column.addWidget(self.controls)
        column.addLayout(body, 1)

    def _add_panel(self, place: Place) -> None:
        panel = self.panels[place] = PlacePanel(self.session, self._settings, place)
        panel.result.set_zoom(self._zoom)
        panel.entry.entered.connect(self._continue_typing)
        (self._places_column if place == BOARD else self._hands_row).addWidget(panel, 1)
        piles = [widget for panel in self.panels.values() for widget in (panel.entry, panel.pile)]
        for first, second in pairwise([*piles, self.picker, self.ranking.view]):
            self.setTabOrder(first, second)

    def _show_places(self) -> None:
        desk = self.session.desk
        if self._places == desk.places:
            return
        self._places = desk.places
        for place in desk.places:
            if place not in self.panels:
                self._add_panel(place)
        for place, panel in self.panels.items():
            if place not in desk.places and panel.isAncestorOf(self.focusWidget()):
                self.picker.setFocus()
            panel.setVisible(place in desk.places)

    def _repaint_cards(self, setting: str) -> None:
        if setting == "four_colour":
            self.update()

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(report(self.session.description, self.session.analysis))
        self.status.confirm(tr("Copied as text"))

    def _copy_picture(self) -> None:
        from pokerdesk.ui.hands.picture import draw_picture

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
        entry = self.panels[self.session.desk.active].entry
        entry.setFocus(Qt.FocusReason.ShortcutFocusReason)
        entry.selectAll()

    def _continue_typing(self) -> None:
        """Let the next card typed add to a hand that has room, or else replace it."""
        self._type_cards()
        desk = self.session.desk
        if desk.pile(desk.active) and desk.room(desk.active):
            entry = self.panels[desk.active].entry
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
