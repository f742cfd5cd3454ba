"""The row of tiles that open the pages which have one."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.start import tile_art
from pokerdesk.ui.widgets.builders import fitted
from pokerdesk.ui.widgets.theme import colours, em, font

_HEIGHT = 6.4
"""In lines of text."""


class TileButton(QAbstractButton):
    """A picture painted by `art`, a `title`, and up to two lines that keep up with the player."""

    def __init__(
        self, title: str, art: Callable[[QPainter, bool], None], settings: Settings
    ) -> None:
        super().__init__()
        self.setText(title)
        self.lines: Sequence[str] = ()
        self._art, self._settings = art, settings
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set_lines(self, lines: Sequence[str]) -> None:
        """Show `lines` under the title."""
        self.lines = lines
        self.setAccessibleDescription("\n".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        """Return the height of the picture, which follows the page's text."""
        return QSize(0, round(_HEIGHT * self.fontInfo().pixelSize()))

    def minimumSizeHint(self) -> QSize:
        """Return the height of the words, for a large font in a small window."""
        return self.sizeHint() * 0.7

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter click, as Space does."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the tile. It lights up under the pointer, and has a gold edge with the focus."""
        look, box, tall = colours(), QRectF(self.rect()), self.height()
        lit, scale = self.underMouse() and not self.isDown(), self.fontInfo().pixelSize() / em()
        edge = QPen(look.gold, 2) if self.hasFocus() else QPen(QColor(255, 255, 255, 60), 1)
        inset, side = edge.widthF() / 2, 0.8 * tall
        words = box.adjusted(side + 0.25 * tall, 0, -0.1 * tall, 0)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(edge)
            painter.setBrush(look.felt_edge.lighter(125) if lit else look.felt_edge)
            painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 10, 10)
            rows = [(self.text(), font(1.2 * scale, bold=True), look.felt_text, -1.3)]
            rows += [
                (line, font(scale), look.felt_muted, 0.15 + 1.25 * number)
                for number, line in enumerate(self.lines)
            ]
            for line, lettering, ink, drop in rows:
                painter.setFont(fitted(lettering, line, words.width()))
                painter.setPen(ink)
                where = words.translated(0, em(drop * scale))
                painter.drawText(where, Qt.AlignmentFlag.AlignVCenter, line)
            painter.translate(0.13 * tall, 0.1 * tall - 2 * lit)
            painter.scale(side / tile_art.SIDE, side / tile_art.SIDE)
            self._art(painter, self._settings.four_colour)


class TileRow(QWidget):
    """The tiles of the navigator's pages, but for the one `left_out`, by name.

    Their lines come once the services have started, and keep up with the player's progress.
    """

    def __init__(self, navigator: Navigator, left_out: str = "") -> None:
        super().__init__()
        services = self._services = navigator.services
        pages = (page for page in navigator.pages.values() if page.name != left_out)
        self._entries = {page.name: page.tile for page in pages if page.tile}
        self.tiles = {
            name: TileButton(tile.title(), tile.art, services.settings)
            for name, tile in self._entries.items()
        }
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(em(0.9))
        for name, tile in self.tiles.items():
            row.addWidget(tile)
            tile.clicked.connect(lambda _, name=name: navigator.open(name))
        if services.is_started:
            self._follow_progress()
        services.started.connect(self._follow_progress)

    def write_lines(self) -> None:
        """Bring each tile's lines up to date."""
        for name, tile in self.tiles.items():
            tile.set_lines(resolve_name(self._entries[name].lines)(self._services))

    def _follow_progress(self) -> None:
        self._services.progress.changed.connect(self.write_lines)
        self._services.clock.day_changed.connect(self.write_lines)
        self.write_lines()
