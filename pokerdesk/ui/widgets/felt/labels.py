"""The painted labels on the felt. As `QLabel`s they reach screen readers."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.runs import RANKS
from pokerdesk.cards import Suit
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.cards import draw_rank, draw_suit
from pokerdesk.ui.widgets.theme import colours, em, font

SHADE = QColor(0, 0, 0, 88)
_SHRINKS = 1, 0.92, 0.84, 0.76, 0.68
_Align = Qt.AlignmentFlag


def wrapped_font(text: str, box: QRect, scale: float, bold: bool = False) -> tuple[QFont, int]:
    """Return the largest font up to `scale` in which `text` wraps into `box`, and the flags."""
    flags = Qt.TextFlag.TextWordWrap.value
    for shrink in _SHRINKS:
        lettering = font(scale * shrink, bold)
        if QFontMetrics(lettering).boundingRect(box, flags, text).height() <= box.height():
            break
    return lettering, flags


class ScaledLabel(QLabel):
    """A label that paints its own text, at `scale` times the usual size."""

    scale = 1.0


class LastTrickButton(QAbstractButton):
    """A frame round the cards that took the last trick, which the felt paints."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setText(tr("Last trick"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.winner = ""

    def show_winner(self, name: str) -> None:
        """Name the player who took the trick."""
        if name != self.winner:
            self.winner = name
            self.setAccessibleDescription(name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the frame, and the words in its left half."""
        look, box, tall = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1), self.height()
        words = box.adjusted(tall / 5, 0, -box.width() / 2, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            alpha = 255 if self.hasFocus() else 140 if self.underMouse() else 50
            painter.setPen(QPen(QColor(255, 255, 255, alpha), 1 + self.hasFocus()))
            painter.drawRoundedRect(box, tall / 6, tall / 6)
            painter.setPen(look.felt_muted)
            painter.setFont(font_to_fit(self.font(), self.text(), words.width()))
            painter.drawText(words.translated(0, -0.16 * tall), _Align.AlignVCenter, self.text())
            bold = self.font()
            bold.setBold(True)
            painter.setFont(bold)
            painter.setPen(look.felt_text)
            name = painter.fontMetrics().elidedText(
                self.winner, Qt.TextElideMode.ElideRight, int(words.width())
            )
            painter.drawText(words.translated(0, 0.16 * tall), _Align.AlignVCenter, name)


class Legend(ScaledLabel):
    """The order of the ranks and of the suits."""

    _suits: tuple[Suit, ...] = ()

    def show_order(self, rules: Rules) -> None:
        """Show the order under `rules`."""
        suits = tuple(card.suit for card in rules.deck[:4])
        if suits != self._suits:
            self._suits = suits
            text = tr("From low to high, ranks {ranks}; suits {suits}")
            ranks = listed(rank.word for rank in RANKS)
            self.setAccessibleName(text.format(ranks=ranks, suits=listed(s.word for s in suits)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a row of ranks over a row of suits."""
        look, cell = colours(), min(self.width() / len(RANKS), em(1.05 * self.scale))
        with QPainter(self) as painter:
            for place, rank in enumerate(RANKS):
                draw_rank(
                    painter,
                    rank,
                    QRectF(place * cell + 1, 2, cell - 3, 0.85 * cell),
                    look.felt_muted,
                )
            for place, suit in enumerate(self._suits):
                box = QRectF(1.35 * place * cell, 1.5 * cell, 1.05 * cell, 1.05 * cell)
                draw_suit(painter, suit, box, look.felt_muted)
            painter.setPen(look.felt_muted)
            painter.setFont(font(0.85 * cell / em()))
            rest = QRectF(5.7 * cell, 1.2 * cell, self.width(), 1.65 * cell)
            painter.drawText(rest, _Align.AlignVCenter, tr("low to high"))


class TwoLineLabel(ScaledLabel):
    """A bold line over a lighter note, in plain text that shrinks rather than being cut."""

    def __init__(self, parent: QWidget, size: float, align: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self._size, self._align = size, align
        self.line = self.note = ""
        self._urgent = False

    def say(self, line: str, note: str = "", urgent: bool = False) -> None:
        """Show `line` and `note`; an `urgent` note is gold."""
        if (line, note, urgent) != (self.line, self.note, self._urgent):
            self.line, self.note, self._urgent = line, note, urgent
            self.setAccessibleName(". ".join(filter(None, (line, note))))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint both texts, wrapped, at the largest size that fits."""
        look, box = colours(), self.rect()
        across = self._align & _Align.AlignHorizontal_Mask
        flags = across.value | Qt.TextFlag.TextWordWrap.value
        for shrink in _SHRINKS:
            scale = self.scale * shrink
            large = font(self._size * scale, bold=True)
            unbroken = font_to_fit(large, self.line, box.width())
            large = unbroken if unbroken.pointSizeF() > 0.8 * large.pointSizeF() else large
            fonts = large, font(1.05 * scale, bold=self._urgent)
            tall = [
                QFontMetrics(lettering).boundingRect(box, flags, text).height() if text else 0
                for lettering, text in zip(fonts, (self.line, self.note), strict=True)
            ]
            if sum(tall) <= box.height():
                break
        top = max(box.height() - sum(tall), 0) // 2 if self._align & _Align.AlignVCenter else 0
        with QPainter(self) as painter:
            painter.setPen(look.felt_text)
            painter.setFont(fonts[0])
            painter.drawText(box.adjusted(0, top, 0, 0), flags, self.line)
            painter.setPen(look.gold if self._urgent else look.felt_muted)
            painter.setFont(fonts[1])
            painter.drawText(box.adjusted(0, top + tall[0], 0, 0), flags, self.note)
