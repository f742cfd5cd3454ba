"""All the players: one or two side by side, or three to nine in rows."""

from functools import lru_cache

from PySide6.QtCore import Signal
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext
from pokerdesk.ui.hands.panel import PlayerFrame, PlayerPanel, PlayerRow
from pokerdesk.ui.widgets.theme import em, font

_Direction = QBoxLayout.Direction
_ROW_GAP = 2


class PlayersArea(QWidget):
    """Holds a frame for each player. Each is built when first shown, and kept."""

    entered = Signal()
    """Cards were typed for a player, and accepted."""
    range_wanted = Signal(int)

    def __init__(self, session: HandsSession, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._settings = settings
        self._zoom = 1.0
        self._alignment: object = None
        self._built: dict[tuple[bool, Place], PlayerFrame] = {}
        self.frames: list[PlayerFrame] = []
        """Those of the desk's players, in order."""
        self._box = QBoxLayout(_Direction.LeftToRight, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        session.changed.connect(self._align_rows)

    @property
    def in_rows(self) -> bool:
        """Whether there are too many players for large panels."""
        return len(self._session.desk.hands) > 2

    def seat(self) -> None:
        """Show a frame for each of the desk's players, and no other."""
        frames = [self._frame(hand) for hand in self._session.desk.hands]
        for frame in self.frames:
            frame.setVisible(frame in frames)
        self._box.setDirection(_Direction.TopToBottom if self.in_rows else _Direction.LeftToRight)
        self._box.setSpacing(_ROW_GAP if self.in_rows else 8)
        self.frames = frames
        for frame in frames:
            frame.show()

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        self._zoom = zoom
        for frame in self._built.values():
            frame.set_zoom(zoom)
        self._align_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the rows alike."""
        self._align_rows()

    def _align_rows(self) -> None:
        """Give every row the same height, and columns that suit the longest name and place."""
        rows = [frame for frame in self.frames if isinstance(frame, PlayerRow)]
        if not rows:
            return
        description, bold = self._session.description, font(self._zoom, True)
        desk = description.desk
        name = _widest(frozenset(map(desk.name, desk.hands)), bold) + em(1.2)
        usual = pgettext("place", "Leads"), pgettext("badge on a poker hand", "WINS")
        places = (description[hand].place for hand in desk.hands)
        badge = _widest(frozenset((*usual, *places)), bold) + em(1.4)  # so rows seldom shift
        name = min(max(name, em(6 * self._zoom)), em(11 * self._zoom))
        height = (self.height() + _ROW_GAP) // len(rows) - _ROW_GAP
        if self._alignment == (alignment := (name, badge, height, len(rows), self._zoom)):
            return
        self._alignment = alignment
        for row in rows:
            row.set_columns(name, badge)
            row.setMaximumHeight(max(height, row.minimumSizeHint().height()))

    def _frame(self, hand: Place) -> PlayerFrame:
        key = self.in_rows, hand
        if key not in self._built:
            kind = PlayerRow if self.in_rows else PlayerPanel
            frame = self._built[key] = kind(self._session, self._settings, hand, self)
            frame.set_zoom(self._zoom)
            frame.entry.entered.connect(self.entered)
            frame.range_wanted.connect(self.range_wanted)
            self._box.addWidget(frame, 1)
        return self._built[key]


@lru_cache(maxsize=32)
def _widest(texts: frozenset[str], typeface: QFont) -> int:
    return max(map(QFontMetrics(typeface).horizontalAdvance, texts))
