"""The card picker: a deck, a suit to a row."""

import re
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen

from pokerdesk.cards import Rank, Suit
from pokerdesk.cards.card import Joker
from pokerdesk.cards.notation import parse_card
from pokerdesk.models.picker import DEAD, DeckTile, PickerModel, Place, letter
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.widgets.cards import draw_rank, draw_star, draw_suit, suit_colour
from pokerdesk.ui.widgets.grid import CellGrid, typed_text
from pokerdesk.ui.widgets.painting import (
    Align,
    draw_cached,
    draw_themed,
    faded,
    fill_round,
    outline_round,
    paint_mark,
    place_colour,
)
from pokerdesk.ui.widgets.theme import colours, em, font, is_dark

_GAP = 2
_RADIUS = 6
_CARD = "(?:10|[2-9tjqka])[cdhs]"
_SHORT_NAMES = f"(?:{_CARD}[ ,]*)*?(?:(?P<card>{_CARD})|10?|[2-9tjqka])?"
"""Cards such as "qh 10d", as far as they have been typed."""


class Picker(CellGrid[DeckTile | None]):
    """The deck. Click a card, press Space on it or type its name to pick it or to return it."""

    typed_other = Signal(str)
    """What is being typed is not short names after all, and has picked nothing; carries it."""

    def __init__(self, deck: PickerModel, settings: Settings) -> None:
        self._deck = deck
        super().__init__(self._deck, pgettext("the 52 cards", "Deck"))
        self._settings = settings
        self._typed = ""
        self._picks = 0
        """How many changes `_typed` has made."""
        deck.edited.connect(self._end_typing)
        self.setAccessibleDescription(tr("Arrows move; Space picks a card or returns it"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.chosen.connect(self._toggle)
        self.doubleClicked.connect(self._toggle)  # as on a check box, the second click counts too

    def minimumSizeHint(self) -> QSize:
        """Return the size at which tiles are still easy to read and to hit."""
        return QSize(13 * 40, 4 * 34)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Mark a card dead, or live again, with the right button."""
        if event.button() == Qt.MouseButton.RightButton:
            self._toggle_dead(self.indexAt(event.position().toPoint()))
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pick the cards that are typed. Delete or Backspace marks the current one dead."""
        key, text = event.key(), typed_text(event)
        if text.strip() or (text and self._typed):
            self._type(text)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._typed:
            self._finish_typing()
        elif key == Qt.Key.Key_Backspace and self._typed:
            self._hand_over(self._typed[:-1])
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._toggle_dead(self.currentIndex())
        else:
            if key != Qt.Key.Key_Shift:
                self._end_typing()
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Forget what was being typed."""
        self._end_typing()
        super().focusOutEvent(event)

    def paint_cell(
        self, painter: QPainter, box: QRectF, cell: DeckTile | None, hovered: bool
    ) -> None:
        """Paint a tile: sunk and marked once picked, and flagged with what it would do next."""
        if cell is None:
            return
        target = self._deck.target if hovered and cell.owner is None else None
        state = _TileState(*cell[1:], target)
        draw_themed(painter, box, f"tile {state} {em()}", state.paint)
        ink = suit_colour(cell.card.suit, self._settings.four_colour, is_dark())
        height = round(min(box.height() * 0.4, box.width() * 0.38))
        index = QRectF(0, 0, 2 * height, height + 1)
        index.moveCenter(box.center())
        if cell.owner is not None:
            index.translate(0, height * 0.2 * cell.is_marked)
            painter.setOpacity(0.55 if cell.is_marked and cell.owner != DEAD else 0.42)
        elif cell.leaders:
            index.translate(0, -_strip_height(box) / 2)
        if isinstance(cell.card, Joker):
            draw_star(painter, index.adjusted(0, -3, 0, 3), ink)
            painter.setOpacity(1)
            return
        rank, suit = cell.card.rank, cell.card.suit  # cached apart, since tiles share them
        index.setWidth(height)
        draw_cached(painter, index, f"rank {rank} {ink.rgb()}", partial(_paint_rank, rank, ink))
        index.translate(height, 0)
        draw_cached(painter, index, f"suit {suit} {ink.rgb()}", partial(_paint_suit, suit, ink))
        painter.setOpacity(1)

    def _type(self, text: str) -> None:
        typed, picks = self._typed + text, self._picks
        if not (names := re.fullmatch(_SHORT_NAMES, typed.lower())):
            self._hand_over(typed)
            return
        if names["card"]:
            card = parse_card(names["card"])
            self.setCurrentIndex(self._deck.find(card))
            self._use_keyboard(True)
            picks += self._deck.toggle(card)
        self._typed, self._picks = typed, picks

    def _finish_typing(self) -> None:
        """End on Enter, unless half a name is left over to be completed."""
        if self._typed[-1].lower() in "cdhs ,":
            self._end_typing()
        else:
            self._hand_over(self._typed)

    def _hand_over(self, text: str) -> None:
        """Take back what the typing picked, as "ac" does in "ace", and pass `text` on."""
        for _ in range(self._picks):
            self._deck.undo()
        self._end_typing()
        self.typed_other.emit(text)

    def _end_typing(self) -> None:
        self._typed, self._picks = "", 0

    def _toggle(self, index: QModelIndex) -> None:
        if tile := self.cells.cell(index):
            self._deck.toggle(tile.card)

    def _toggle_dead(self, index: QModelIndex) -> None:
        if index.isValid() and (tile := self.cells.cell(index)):
            self._deck.toggle_dead(tile.card)


class _TileState(NamedTuple):
    """What decides a tile's background and marks."""

    owner: Place | None
    is_marked: bool
    is_wild: bool
    lettered: bool
    out: bool
    leaders: tuple[Place, ...]
    target: Place | None
    """While the mouse is over a free card, where a click would send it."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        look, tile = colours(), box.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        fill, pen = (look.accent_soft, look.accent) if self.out else (look.button, look.border)
        if self.leaders:
            fill, pen = look.button, place_colour(self.leaders[0]) if self.out else look.border
        if self.owner is not None:
            ink = place_colour(self.owner) if self.is_marked else look.muted
            fill = faded(ink, 0.16) if self.is_marked and self.owner != DEAD else look.sunken
            pen = faded(ink, 0.45 if self.is_marked else 0)
        elif self.is_wild and not self.out:
            fill, pen = faded(look.gold, 0.25), look.gold
        fill_round(painter, tile, _RADIUS, fill)
        edge = QPen(pen, 1) if self.target is None else QPen(place_colour(self.target), 2)
        outline_round(painter, tile, _RADIUS, edge)
        side = min(em(1.6), tile.height() * 0.42)
        if self.owner is not None and self.is_marked:
            mark = QRectF(box.right() - side, box.top(), side, side)
            paint_mark(painter, mark, self.owner, self.lettered)
        elif self.leaders:
            self._paint_leaders(painter, tile, _strip_height(box))
        elif self.out:
            tip = QPointF(tile.right() - side * 0.45, tile.top() + side * 0.2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(look.accent)
            painter.drawPolygon([tip, *(tip + QPointF(x, 0.42) * side for x in (-0.26, 0.26))])

    def _paint_leaders(self, painter: QPainter, tile: QRectF, height: int) -> None:
        """Letter the foot of `tile` with who would lead: boldly if that would be a change."""
        width = tile.width() / len(self.leaders)
        painter.setFont(font(min(0.85 * height, 1.1 * width) / em(), bold=True))
        for number, hand in enumerate(self.leaders):
            part = QRectF(tile.left() + number * width, tile.bottom() - height, width, height)
            ink = place_colour(hand)
            painter.setClipRect(part)
            fill_round(painter, tile, _RADIUS, ink if self.out else faded(ink, 0.1))
            painter.setPen(colours().on_accent if self.out else ink)
            painter.drawText(part, Align.AlignCenter, letter(hand))


def _strip_height(box: QRectF) -> int:
    return min(em(1.3), round(box.height() * 0.32))


def _paint_rank(rank: Rank, ink: QColor, painter: QPainter, box: QRectF) -> None:
    draw_rank(painter, rank, QRectF(0, 0.5, box.width(), box.width()), ink)


def _paint_suit(suit: Suit, ink: QColor, painter: QPainter, box: QRectF) -> None:
    side = box.width()
    draw_suit(painter, suit, QRectF(side * 0.02, 0.5, side * 0.88, side), ink)
