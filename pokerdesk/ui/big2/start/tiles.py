"""The tiles that open the pages which have one, in their groups."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.page import Group
from pokerdesk.ui.big2.start import tile_art
from pokerdesk.ui.widgets.builders import font_to_fit, label
from pokerdesk.ui.widgets.enter_key import EnterButton
from pokerdesk.ui.widgets.theme import colours, em, font

_HEIGHT, _TALL = 3.7, 5
"""In lines of text: a tile, and one with room to give each of its lines a row."""


class TileButton(EnterButton):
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

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the tile. It lights up under the pointer, and has a gold edge with the focus."""
        look, box, tall = colours(), QRectF(self.rect()), self.height()
        lit, scale = self.underMouse() and not self.isDown(), self.fontInfo().pixelSize() / em()
        edge = QPen(look.gold, 2) if self.hasFocus() else QPen(QColor(255, 255, 255, 60), 1)
        inset, side = edge.widthF() / 2, min(0.84 * tall, em(5.6 * scale))
        words = box.adjusted(side + em(1.5 * scale), 0, -em(0.5 * scale), 0)
        lines = self.lines if tall >= em(_TALL * scale) else [" · ".join(self.lines)]
        top = -1.3 if len(lines) > 1 else -0.65
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(edge)
            painter.setBrush(look.felt_edge.lighter(125) if lit else look.felt_edge)
            painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 10, 10)
            rows = [(self.text(), font(1.2 * scale, bold=True), look.felt_text, top)]
            rows += [
                (line, font(scale), look.felt_muted, top + 1.4 + 1.25 * number)
                for number, line in enumerate(lines)
            ]
            for line, lettering, ink, drop in rows:
                painter.setFont(font_to_fit(lettering, line, words.width()))
                painter.setPen(ink)
                where = words.translated(0, em(drop * scale))
                painter.drawText(where, Qt.AlignmentFlag.AlignVCenter, line)
            painter.translate(em(0.7 * scale), (tall - side) / 2 - 2 * lit)
            painter.scale(side / tile_art.SIDE, side / tile_art.SIDE)
            self._art(painter, self._settings.four_colour)


class TileGroups(QWidget):
    """The tiles of the navigator's pages, in a column for each group that has any.

    Their lines come once the services have started, and keep up with the player's progress.
    """

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        services = self._services = navigator.services
        self._entries = {name: page.tile for name, page in navigator.pages.items() if page.tile}
        self._titles: list[QWidget] = []
        self.tiles: dict[str, TileButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(em(0.9))
        for group in Group:
            if names := [name for name, tile in self._entries.items() if tile.group is group]:
                row.addLayout(self._column(group, names, navigator), 1)
        if services.is_started:
            self._follow_progress()
        services.started.connect(self._follow_progress)

    def show_titles(self, shown: bool) -> None:
        """Show the groups' titles, or give their room to the rest of a crowded page."""
        for title in self._titles:
            title.setVisible(shown)

    def write_lines(self) -> None:
        """Bring each tile's lines up to date."""
        for name, tile in self.tiles.items():
            tile.set_lines(resolve_name(self._entries[name].lines)(self._services))

    def _column(self, group: Group, names: list[str], navigator: Navigator) -> QVBoxLayout:
        titles = {
            Group.PLAY: pgettext("group of tiles", "Play"),
            Group.LEARN: tr("Learn"),
            Group.REAL_CARDS: tr("Real cards"),
        }
        column, title = QVBoxLayout(), label(titles[group], "muted")
        title.setIndent(em(0.4))
        column.setSpacing(em(0.3))
        column.addWidget(title)
        self._titles.append(title)
        for name in names:
            entry = self._entries[name]
            tile = self.tiles[name] = TileButton(entry.title(), entry.art, self._services.settings)
            tile.clicked.connect(lambda _, name=name: navigator.open(name))
            column.addWidget(tile, 1)
        return column

    def _follow_progress(self) -> None:
        self._services.progress.changed.connect(self.write_lines)
        self._services.clock.day_changed.connect(self.write_lines)
        self.write_lines()
