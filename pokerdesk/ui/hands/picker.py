"""The 4 × 13 card picker."""

from contextlib import suppress

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from pokerdesk.cards import Card
from pokerdesk.cards.notation import CardError, parse_card
from pokerdesk.models.hands.deck import DeckModel, Tile
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.cards import draw_rank, draw_suit, suit_colour
from pokerdesk.ui.hands.grid import Grid
from pokerdesk.ui.hands.painting import faded, fill_round, outline_round, paint_chip, place_colour
from pokerdesk.ui.theme import colours, em, is_dark

_GAP = 2
_RADIUS = 6


class Picker(Grid[Tile]):
    """The deck. Click a card, press Space on it or type its name to pick it or to return it."""

    def __init__(self, session: HandsSession, settings: Settings) -> None:
        self._deck = DeckModel(session)
        super().__init__(self._deck, tr("Deck"))
        self._session = session
        self._settings = settings
        self._typed = ""
        self.setAccessibleDescription(tr("Arrows move; Space picks a card or returns it"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.chosen.connect(self._toggle)
        self.doubleClicked.connect(self._toggle)  # as on a check box, the second click counts too

    def minimumSizeHint(self) -> QSize:
        """Return the size at which tiles are still easy to read and to hit."""
        return QSize(13 * 40, 4 * 40)

    def keyboardSearch(self, search: str) -> None:
        """Pick the card whose name has just been typed, as in "qh" or "10d"."""
        self._typed = (self._typed + search)[-3:]
        for name in (self._typed, self._typed[-2:]):
            with suppress(CardError):
                index = self._deck.find(parse_card(name))
                self._typed = ""
                self.setCurrentIndex(index)
                self._toggle(index)
                return

    def paint_cell(self, painter: QPainter, box: QRectF, cell: Tile, hovered: bool) -> None:
        """Paint a tile: sunk and marked once picked, and flagged if it would improve the hand."""
        look, tile = colours(), box.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        if cell.owner is not None:
            fill, pen = faded(place_colour(cell.owner), 0.2), QPen(place_colour(cell.owner), 2)
        elif cell.out:
            fill, pen = look.accent_soft, QPen(look.accent, 2 if hovered else 1)
        else:
            fill, pen = look.button, QPen(look.border, 1)
        if hovered and cell.owner is None:
            pen = QPen(place_colour(self._session.desk.active), 2)
        fill_round(painter, tile, _RADIUS, fill)
        outline_round(painter, tile, _RADIUS, pen)
        ink = suit_colour(cell.card.suit, self._settings.four_colour, is_dark())
        height = round(min(tile.height() * 0.44, tile.width() * 0.42))
        index = _index(cell.card, height, self.devicePixelRatioF(), ink)
        drop = height * 0.22 if cell.owner is not None else 0
        corner = tile.center() - QPointF(height, height / 2 - drop)
        painter.setOpacity(1 if cell.owner is None else 0.6)
        painter.drawPixmap(corner.toPoint(), index)
        painter.setOpacity(1)
        side = min(em(1.5), tile.height() * 0.42)
        mark = QRectF(box.right() - side, box.top(), side, side)
        if cell.owner is not None:
            paint_chip(painter, mark, cell.owner, cell.shared)
        elif cell.out:
            tip = QPointF(tile.right() - side * 0.45, tile.top() + side * 0.2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(look.accent)
            painter.drawPolygon([tip, *(tip + QPointF(x, 0.42) * side for x in (-0.26, 0.26))])

    def _toggle(self, index: QModelIndex) -> None:
        self._session.toggle(self.cells.cell(index).card)


def _index(card: Card, height: int, ratio: float, ink: QColor) -> QPixmap:
    """Return the rank and suit of `card` side by side, twice as wide as they are high."""
    key = f"tile {card.code} {height}@{ratio} {ink.rgb()}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(QSize(2 * height + 1, height + 1) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            draw_rank(painter, card.rank, QRectF(0, 0, height, height), ink)
            draw_suit(painter, card.suit, QRectF(height * 1.02, 0, height * 0.88, height), ink)
        QPixmapCache.insert(key, pixmap)
    return pixmap
