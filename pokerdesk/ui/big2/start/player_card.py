"""A player shown as a playing card that can be clicked."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent

from pokerdesk.big2.match import Player
from pokerdesk.bots.characters import character_of
from pokerdesk.bots.levels import LEVELS, level_name, level_summary
from pokerdesk.cards import Suit
from pokerdesk.models.big2.start.head_to_head import HeadToHead
from pokerdesk.storage.identities import can_have_profile, player_id
from pokerdesk.text import tr
from pokerdesk.ui.widgets.cards import PAPER, draw_suit
from pokerdesk.ui.widgets.colours import LIGHT
from pokerdesk.ui.widgets.enter_key import EnterButton
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, font

_WIDTH, _FACE, _EDGE = 15.2, 6.8, 0.4
"""In lines of text: the card with its margin, its portrait, and the margin for the focus ring."""
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_LEVEL_INKS = ("#56615c", "#15703a", "#1f62c4", "#ad5000", "#b7212e", "#6a2fb0")


class PlayerCard(EnterButton):
    """Shows a player's portrait, name, level and way of playing, and the record against them."""

    def __init__(self) -> None:
        super().__init__()
        self.player = Player("")
        self._summary = self._footer = ""
        self._scale = 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_player(self, player: Player, records: dict[str, HeadToHead], line: str = "") -> None:
        """Show `player`, with any of `records` that is theirs. `line` describes a person."""
        self.player, character = player, character_of(player)
        self._summary = level_summary(player.level) if player.level else line
        self._footer = ""
        if character:
            self._summary = character.summary
            record = records.get(character.key)
            self._footer = record.text if record else tr("No record yet")
        name = tr("{name}, {kind}").format(name=player.name, kind=self._kind)
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{self._summary}\n{self._footer}".strip())
        self.updateGeometry()
        self.update()

    def set_scale(self, scale: float) -> None:
        """Be `scale` times the usual size."""
        self._scale = scale
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        """Return the size that shows the whole summary, and three lines of it at the least."""
        metrics = QFontMetrics(font(self._scale))
        room = QRect(0, 0, min(self.width(), self._em(_WIDTH)) - 6 * self._em(_EDGE), 0)
        summary = metrics.boundingRect(room, _CENTRED, self._summary).height()
        return QSize(self._em(_WIDTH), self._em(_FACE + 8.1) + max(summary, 3 * metrics.height()))

    def minimumSizeHint(self) -> QSize:
        """Return a narrower card, for a large font in a small window."""
        return QSize(self._em(11), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Ask for the height that the summary now needs."""
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the card. It lifts and smiles under the pointer."""
        edge, lifted = self._em(_EDGE), self.underMouse() and not self.isDown()
        card = self.rect().adjusted(edge, edge, -edge, -edge).translated(0, -2 * lifted)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_paper(painter, QRectF(card))
            size, mood = self._em(_FACE), "happy" if lifted else "calm"
            face = portrait(self.player, size, self.devicePixelRatioF(), mood)
            painter.drawPixmap(card.center().x() - size // 2, card.top() + self._em(0.8), face)
            self._paint_words(painter, card.adjusted(2 * edge, 0, -2 * edge, 0))

    @property
    def _kind(self) -> str:
        if self.player.level:
            return level_name(self.player.level)
        return tr("Person") if can_have_profile(player_id(self.player)) else tr("Guest")

    @property
    def _ink(self) -> QColor:
        return QColor(_LEVEL_INKS[LEVELS.index(self.player.level or LEVELS[0])])

    def _em(self, count: float) -> int:
        return em(count * self._scale)

    def _paint_paper(self, painter: QPainter, card: QRectF) -> None:
        corner = self._em(0.9)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 60))
        painter.drawRoundedRect(card.translated(0, 2), corner, corner)
        painter.setBrush(PAPER)
        painter.drawRoundedRect(card, corner, corner)
        if self.hasFocus():
            painter.setPen(QPen(colours().gold, 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(card.adjusted(-2.5, -2, 2.5, 2.5), corner + 2, corner + 2)
        pip = self._em(0.95)
        for number in range(LEVELS.index(self.player.level or LEVELS[0])):
            box = QRectF(
                card.left() + 0.7 * pip, card.top() + (0.8 + 1.15 * number) * pip, pip, pip
            )
            draw_suit(painter, list(Suit)[number % len(Suit)], box, self._ink)

    def _paint_words(self, painter: QPainter, area: QRect) -> None:
        def write(words: str, top: int, scale: float, bold: bool, ink: QColor) -> None:
            painter.setFont(font(scale * self._scale, bold))
            painter.setPen(ink)
            if bold:
                elide = painter.fontMetrics().elidedText
                words = elide(words, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area.adjusted(0, top, 0, 0), _CENTRED, words)

        write(self.player.name, self._em(_FACE + 1), 1.35, True, LIGHT.text)
        write(self._kind, self._em(_FACE + 2.8), 0.92, True, self._ink)
        write(self._summary, self._em(_FACE + 4.3), 1, False, LIGHT.text)
        if self._footer:
            top = area.height() - self._em(2.3)
            painter.setPen(LIGHT.border)
            painter.drawLine(area.left(), area.top() + top, area.right(), area.top() + top)
            write(self._footer, top + self._em(0.5), 0.92, True, LIGHT.muted)
