"""The ranking of hands, with marks and bars."""

from functools import partial

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from pokerdesk.models.hands.desk import letter
from pokerdesk.models.hands.ranking import Chance, RankingModel, RankingRow
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.chances import percent
from pokerdesk.poker.games import FIVE_CARDS, THREE_CARDS
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.hands.grid import CellGrid
from pokerdesk.ui.hands.labels import plain_label
from pokerdesk.ui.hands.painting import (
    Align,
    draw_cached,
    draw_text,
    draw_themed,
    faded,
    fill_round,
    outline_round,
    paint_mark,
    place_colour,
)
from pokerdesk.ui.widgets.theme import colours, em, font, set_role

_NAME_LINE = 1.4  # heights in ems
_SMALL_LINE = 1.15
_HIGHEST_PLATE = 6.2


class RankingView(CellGrid[RankingRow]):
    """Each category with its rarity and, as far as there is room, its chances and its meaning."""

    _zoom = 1.0

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        self._zoom = zoom
        self.updateGeometry()
        self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        """Return room for each row on one line."""
        return QSize(em(15), max(10, self.cells.rowCount()) * em(_NAME_LINE)) * min(self._zoom, 1)

    def paint_cell(self, painter: QPainter, box: QRectF, cell: RankingRow, hovered: bool) -> None:
        """Paint one category."""
        spare = max(0, box.height() - em(_HIGHEST_PLATE * self._zoom)) / 2
        box = box.adjusted(0, spare, 0, -spare)
        if hovered:
            fill_round(painter, box.adjusted(0, 0.5, 0, -0.5), 7, colours().hover)
        if cell.holders:
            ink = place_colour(cell.holders[0]) if len(cell.holders) == 1 else colours().outline
            draw_cached(painter, box, f"plate {ink.rgb()}", partial(_paint_plate, ink))
        scale = self._zoom
        first, small = em(_NAME_LINE * scale), em(_SMALL_LINE * scale)
        room = int((box.height() - first) // small)
        if room < 1:
            _paint_name(painter, box.adjusted(em(0.4), 0, -em(0.6), 0), cell, min(scale, 1))
            return
        lanes = len(cell.chances) if len(cell.chances) <= room else 1
        lines = lanes + (room > lanes + 1 or not lanes)
        top = box.center().y() - (first + lines * small) / 2
        line = QRectF(box.left() + em(0.6), top, box.width() - em(1.2), first)
        _paint_name(painter, line, cell, scale)

        painter.setFont(font(0.88 * scale))
        line = QRectF(line.left(), line.bottom(), line.width(), small)
        if lines > lanes:
            draw_text(painter, line, cell.meaning, colours().muted, Align.AlignLeft)
            line.translate(0, small)
        side_by_side = lanes < len(cell.chances)
        if side_by_side:
            line.setWidth((line.width() - em(0.6)) / 2)
        for chance in cell.chances:
            _paint_chance(painter, QRectF(line), chance, cell.compare)
            line.translate(*((line.width() + em(0.6), 0) if side_by_side else (0, small)))


def _paint_plate(ink: QColor, painter: QPainter, box: QRectF) -> None:
    plate = box.adjusted(0, 0.5, 0, -0.5)
    fill_round(painter, plate, 7, faded(ink, 0.14))
    outline_round(painter, plate, 7, QPen(ink, 1))


def _paint_name(painter: QPainter, line: QRectF, row: RankingRow, scale: float) -> None:
    look, line = colours(), QRectF(line)
    side = min(line.height(), em(_NAME_LINE * scale)) - 3
    step = min(side + 2, line.width() / 2 / max(1, len(row.holders)))
    for place in row.holders:
        mark = QRectF(line.left(), line.center().y() - side / 2, side, side)
        paint = partial(paint_mark, place=place, lettered=row.compare)
        draw_themed(painter, mark, f"mark {place} {row.compare}", paint)
        line.setLeft(line.left() + step)
    if row.holders:
        line.setLeft(line.left() - step + side + em(0.35))
    closed = row.chances and not row.holders and not any(ways for _, ways, _ in row.chances)
    painter.setFont(font(scale, bold=not closed))
    name = row.name
    draw_text(painter, line, name, look.muted if closed else look.text, Align.AlignLeft)
    line.setLeft(line.left() + QFontMetricsF(painter.font()).horizontalAdvance(name) + em(0.3))
    painter.setFont(font(0.88 * scale))
    if QFontMetricsF(painter.font()).horizontalAdvance(row.rarity) <= line.width():
        draw_text(painter, line, row.rarity, look.muted, Align.AlignRight)


def _paint_chance(painter: QPainter, line: QRectF, chance: Chance, lettered: bool) -> None:
    look, ink = colours(), place_colour(chance.place)
    metrics, text = QFontMetricsF(painter.font()), percent(chance.ways, chance.total)
    if lettered:
        draw_text(painter, line, letter(chance.place), ink, Align.AlignLeft)
        line.setLeft(line.left() + line.height() * 0.85)
    draw_text(painter, line, text, look.text if chance.ways else look.muted, Align.AlignRight)
    number = max(metrics.horizontalAdvance(text), metrics.horizontalAdvance("0.00000%"))
    thickness = round(line.height() * 0.42)
    track = QRectF(line.left(), 0, max(0, line.width() - number - em(0.3)), thickness)
    track.moveTop(round(line.center().y() - thickness / 2))
    fill_round(painter, track, thickness / 2, faded(look.outline, 0.2))
    if chance.ways:
        track.setWidth(max(2, track.width() * chance.ways / chance.total))
        fill_round(painter, track, thickness / 2, ink)


class RankingPanel(QFrame):
    """The ranking under its heading, with the ways to learn it. A click on a row deals one."""

    def __init__(self, session: HandsSession) -> None:
        super().__init__()
        set_role(self, "panel")
        self._session = session
        self.view = RankingView(RankingModel(session), pgettext("order of poker hands", "Ranking"))
        self.view.setAccessibleDescription(tr("Space deals an example"))
        self.view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.chosen.connect(self._deal_example)
        self.rankings = QPushButton(pgettext("Hands tab button", "Rankings"))
        self.rankings.setToolTip(tr("The rankings explained in pictures"))
        self.quiz = QPushButton(pgettext("Hands tab button", "Quiz"))
        self.quiz.setToolTip(tr("Practise naming hands and picking winners"))
        self.chances = QPushButton(pgettext("Hands tab button", "Chances"))
        self.chances.setCheckable(True)
        self.chances.clicked.connect(session.show_chances)
        self._heading = plain_label("heading")
        self._caption = plain_label("caption")
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 6, 6, 4)
        column.setSpacing(2)
        for label in (self._heading, self._caption):
            label.setIndent(em(0.6))
            label.setMinimumWidth(1)
            column.addWidget(label)
        column.addWidget(self.view, 1)
        row = QHBoxLayout()
        row.setSpacing(0)
        column.addLayout(row)
        for button in (self.chances, self.rankings, self.quiz):
            row.addWidget(set_role(button, "link"))
        session.changed.connect(self._sync)
        self._sync()

    def set_short(self, short: bool) -> None:
        """Leave the heading out if the panel is to be `short`."""
        for label in (self._heading, self._caption):
            label.setVisible(not short)

    def _deal_example(self, index: QModelIndex) -> None:
        self._session.deal_example(self.view.cells.cell(index).category)

    def _sync(self) -> None:
        desk = self._session.desk
        if desk.is_big2:
            heading = tr("Big 2 plays")
        elif desk.game.name not in (THREE_CARDS.name, FIVE_CARDS.name):
            heading = tr("{game} ranking").format(game=desk.game.title())
        else:
            heading = tr("{size}-card ranking").format(size=desk.game.size)
        self._heading.setText(heading)
        can_add = desk.can_count_chances or (desk.compare and not desk.dealt)
        self.chances.setEnabled(can_add)
        self.chances.setChecked(can_add and desk.shows_chances)
        tip = tr("Show how rare each hand is, and how likely")
        self.chances.setToolTip(tip if can_add else tr("Rarities are not counted in this game"))
        has_bars = desk.shows_chances and desk.can_count_chances and len(desk.hands) <= 2
        if has_bars and desk.owners and not desk.full:
            self._caption.setText(tr("Bars: chances. 1 in N: rarity."))
        else:
            self._caption.setText(tr("Click a row for an example"))
        for button in (self.chances, self.rankings, self.quiz):
            button.setHidden(desk.is_big2)
