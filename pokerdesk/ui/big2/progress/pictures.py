"""The Progress page's pictures: form as a row of cards, the characters, and the tour's trail."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy

from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.coach.tour import MAX_STARS, TABLES, next_table
from pokerdesk.models.big2.start.head_to_head import HeadToHead
from pokerdesk.storage.history import FinishedDeal
from pokerdesk.text import tr
from pokerdesk.ui.big2.tour.art import paint_star
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.cards import ASPECT, CORNER, PAPER, back
from pokerdesk.ui.widgets.colours import LIGHT
from pokerdesk.ui.widgets.painting import Align, fill_round
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, font


class FormCard(QAbstractButton):
    """A recent deal: gold if won, and face down until played. A click calls `review` with it."""

    def __init__(self, review: Callable[[FinishedDeal], None]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the list of deals has the same, for keys
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: review(self.deal) if self.deal else None)
        self.show_deal(None)

    def show_deal(self, deal: FinishedDeal | None) -> None:
        """Show `deal`, or a card face down."""
        self.deal = deal
        self.setEnabled(deal is not None)
        self.setToolTip(tr("Review this deal") if deal else "")
        outcome = tr("Won") if deal and deal.won else tr("Lost")
        self.setAccessibleName(f"{outcome} {signed(deal.points)}" if deal else tr("Not played yet"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the card. It lifts under the pointer."""
        wide, deal = min(self.width() - em(0.3), (self.height() - 8) / ASPECT), self.deal
        card = QRectF(0, 0, wide, wide * ASPECT)
        card.moveCenter(QRectF(self.rect()).center())
        card.translate(0, -4 * bool(deal and self.underMouse()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not deal:
                painter.drawPixmap(card.topLeft(), back(wide, self.devicePixelRatioF()))
                return
            fill_round(painter, card, CORNER * wide, colours().gold if deal.won else PAPER)
            ink = colours().on_gold if deal.won else LIGHT.muted
            _write(painter, card, 0.32 if deal.won else 0.5, 0.36 * wide, signed(deal.points), ink)
            if deal.won:
                _write(painter, card, 0.68, 0.5 * wide, "★", ink)


class CharacterRecords(QLabel):
    """Each character on a card, with the record against them. Whoever trails the player sulks."""

    _records: Mapping[str, HeadToHead] | None = None

    def show_records(self, records: Mapping[str, HeadToHead]) -> None:
        """Show `records`, by a character's key."""
        self._records = records
        said = (f"{CHARACTERS[key].name}: {record.text}" for key, record in records.items())
        self.setAccessibleName("\n".join(said) or tr("No record yet"))
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Return the height at which the words can still be read."""
        return QSize(0, 7 * self.fontInfo().pixelSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cards, in gold where the player leads."""
        gap, tall = em(0.6), self.height()
        pitch, unit = (self.width() + gap) / len(CHARACTERS), self.fontInfo().pixelSize()
        size = int(min(0.52 * tall, 0.75 * pitch))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (key, character) in enumerate(CHARACTERS.items()):
                card = QRectF(place * pitch, 0, pitch - gap, tall)
                ahead, behind = record = (self._records or {}).get(key, HeadToHead(0, 0))
                fill_round(painter, card, 0.7 * unit, colours().gold if ahead > behind else PAPER)
                mood = "sad" if ahead > behind else "happy" if ahead < behind else "calm"
                face = portrait(character.player, size, self.devicePixelRatioF(), mood)
                painter.drawPixmap(int(card.center().x() - size / 2), int(0.06 * tall), face)
                _write(painter, card, 0.7, 1.15 * unit, character.name, LIGHT.text)
                if self._records is not None:
                    words = record.text if key in self._records else tr("No record yet")
                    ink = LIGHT.text if key in self._records else LIGHT.muted
                    _write(painter, card, 0.86, 0.92 * unit, words, ink, bold=False)


class TourTrail(QLabel):
    """The hosts of the tour's tables along a trail, each with the stars won there."""

    _stars: Mapping[str, int]

    def show_stars(self, stars: Mapping[str, int]) -> None:
        """Show `stars`, by a table's identity."""
        self._stars = stars
        self.setAccessibleName("\n".join(f"{t.title} {'★' * stars.get(t.id, 0)}" for t in TABLES))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the trail, with a ring round the next table, and those beyond it faint."""
        look, pitch, upcoming = colours(), self.width() / len(TABLES), next_table(self._stars)
        size = int(min(0.86 * pitch, 0.55 * self.height()))
        rise = min(0.5 * size, self.height() - 1.5 * size) / 2
        middle = (self.height() - 0.4 * size) / 2
        stops = [QPointF((n + 0.5) * pitch, middle + rise * (-1) ** n) for n in range(len(TABLES))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look.gold, 2))
            painter.drawPolyline(stops)
            for table, stop in zip(TABLES, stops, strict=True):
                disc, won = QRectF(0, 0, size, size), self._stars.get(table.id, 0)
                disc.moveCenter(stop)
                ring = look.gold if table is upcoming else look.felt_edge
                fill_round(painter, disc.adjusted(-2.5, -2.5, 2.5, 2.5), size, ring)
                painter.setOpacity(1 if won or table is upcoming else 0.5)
                face = portrait(table.opponents[0], size, self.devicePixelRatioF())
                painter.drawPixmap(disc.topLeft(), face)
                painter.setOpacity(1)
                for star in range(MAX_STARS if won or table is upcoming else 0):
                    centre = stop + QPointF(0.34 * (star - 1), 0.74) * size
                    paint_star(painter, centre, 0.18 * size, star < won)


def _write(
    painter: QPainter,
    box: QRectF,
    down: float,
    size: float,
    words: str,
    ink: QColor,
    bold: bool = True,
) -> None:
    """Write `words` across `box`, the share `down` from its top, `size` pixels high or to fit."""
    painter.setFont(font_to_fit(font(max(size, 1) / em(), bold), words, box.width() - 6))
    painter.setPen(ink)
    painter.drawText(box.translated(0, (down - 0.5) * box.height()), Align.AlignCenter, words)
