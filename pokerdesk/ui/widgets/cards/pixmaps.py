"""Cards as pixmaps, painted once for each size and pixel ratio and kept in Qt's bounded cache."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap, QPixmapCache

from pokerdesk.cards import Card
from pokerdesk.ui.widgets.cards.art import ASPECT, CANVAS, paint_back, paint_face
from pokerdesk.ui.widgets.theme import card_back

_LEAST_CACHE_KB = 4096


def height(width: float) -> int:
    """Return the height of a card that is `width` wide."""
    return round(width * ASPECT)


def face(card: Card, width: float, ratio: float = 1, four_colour: bool = False) -> QPixmap:
    """Return the face of `card`, `width` logical pixels wide, for a device pixel `ratio`."""
    name = f"{card.index} {four_colour:d}"
    return _pixmap(name, width, ratio, lambda painter: paint_face(painter, card, four_colour))


def back(width: float, ratio: float = 1, design: str = "") -> QPixmap:
    """Return the chosen back, or `design`, `width` logical pixels wide, for a pixel `ratio`."""
    design = design or card_back()
    return _pixmap(design, width, ratio, lambda painter: paint_back(painter, design))


def _pixmap(name: str, width: float, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    across, down = max(1, round(width * ratio)), max(1, round(height(width) * ratio))
    key = f"card {name} {across}x{down}@{ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(across, down)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(across / CANVAS.width(), down / CANVAS.height())
            paint(painter)
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.setCacheLimit(_cache_kb())
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _cache_kb() -> int:
    """Room for half a screen of pictures. An evening's results would fill any larger cache."""
    screen = QGuiApplication.primaryScreen()
    size = screen.size() * screen.devicePixelRatio()
    return max(size.width() * size.height() // 512, _LEAST_CACHE_KB)
