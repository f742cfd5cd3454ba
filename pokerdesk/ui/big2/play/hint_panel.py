"""The coach's hint: the move and why; and a click away the figures, the plan and the opponents."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.words import play_name
from pokerdesk.cards import Card, show
from pokerdesk.coach.figures import Advice, Read
from pokerdesk.models.big2.play.aids import Hint, figures, headline
from pokerdesk.models.big2.play.jobs import TOP_MOVES
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.cards import PAPER, draw_rank, draw_suit, suit_colour
from pokerdesk.ui.widgets.felt.card_pixmaps import star
from pokerdesk.ui.widgets.felt.labels import wrapped_font
from pokerdesk.ui.widgets.theme import colours, font

_Align = Qt.AlignmentFlag
_REASON_SIZE = 1.2
_MOVES_WIDTH = 0.48
"""The share of the panel that the moves take."""


class Page(Enum):
    """What the panel shows."""

    WHY = auto()
    MOVES = auto()
    PLAN = auto()
    READS = auto()


class PageTab(QAbstractButton):
    """Opens a page of the panel."""

    def __init__(self, title: str, panel: QWidget) -> None:
        super().__init__(panel)
        self.setText(title)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the tab, lit if its page is open."""
        look, box = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(255, 255, 255, 255 * self.hasFocus()), 1.5))
            painter.setBrush(QColor(255, 255, 255, 70 if self.isChecked() else 16))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            painter.setPen(look.felt_text if self.isChecked() else look.felt_muted)
            painter.drawText(box, _Align.AlignCenter, self.text())


class HintedMove(QAbstractButton):
    """One row: a move as small cards, its expected points and its chance of going out first."""

    def __init__(self, panel: "HintPanel") -> None:
        super().__init__(panel)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(
            tr(
                "Points: the score to expect in this deal, which puts the moves in order.\n"
                "Wins: the chance of going out first. Both come from guessed deals, so small "
                "differences mean little."
            )
        )
        self._panel = panel
        self.advice: Advice | None = None
        self.played = False

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the row, in gold if it is the move that is raised."""
        if self.advice is None:
            return
        look, box, panel = colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -1), self._panel
        tall, move = box.height(), self.advice.candidate.move
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(255, 255, 255, 255 * self.hasFocus()), 1.5))
            painter.setBrush(look.gold if self.isChecked() else QColor(255, 255, 255, 22))
            painter.drawRoundedRect(box, tall / 4, tall / 4)
            room, *cells = _columns(box)
            if self.played:
                tag = pgettext("the move that was made", "played")
                painter.setPen(look.on_gold if self.isChecked() else look.gold)
                painter.setFont(font(0.8 * panel.scale))
                painter.drawText(room, _Align.AlignRight | _Align.AlignVCenter, tag)
                room.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(tag) - 2, 0)
            wide, edge = min(1.6 * tall, room.width() / max(len(cards_of(move)), 1)), tall // 10
            for place, card in enumerate(cards_of(move)):
                tile = QRectF(room.left() + place * wide, box.top(), wide - 2, tall)
                _paint_tile(painter, card, tile.adjusted(0, edge, 0, -edge), panel.four_colour)
            painter.setPen(look.on_gold if self.isChecked() else look.felt_text)
            painter.setFont(font(panel.scale, bold=self.isChecked()))
            painter.drawText(room, _Align.AlignVCenter, "" if move else tr("Pass"))
            _paint_cells(painter, cells, figures(self.advice))


class HintPanel(QWidget):
    """Shows a hint. A click on one of its moves calls `choose` with the move's place."""

    def __init__(self, choose: Callable[[int], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.scale, self.four_colour = 1.0, False
        self.hint: Hint | None = None
        self.page = Page.WHY
        titles = tr("Why"), tr("Moves"), tr("Plan"), tr("Opponents")
        self.tabs = {page: PageTab(title, self) for page, title in zip(Page, titles, strict=True)}
        for page, tab in self.tabs.items():
            tab.clicked.connect(partial(_call, self.open_page, page))
        self.moves = [HintedMove(self) for _ in range(TOP_MOVES + 1)]
        for choice, row in enumerate(self.moves):
            row.clicked.connect(partial(_call, choose, choice))

    @property
    def heading(self) -> str:
        """The words over the moves, which say if the one in gold is in a close race for best."""
        chosen = self.hint and self.hint.options[self.hint.choice]
        is_close = chosen and chosen.close and not chosen.candidate.forced
        return tr("A close call") if is_close else tr("Best moves")

    def refresh(self, hint: Hint, four_colour: bool) -> None:
        """Show `hint`, with its move in gold."""
        self.hint, self.four_colour = hint, four_colour
        for choice, row in enumerate(self.moves):
            advice = row.advice = hint.options[choice] if choice < len(hint.options) else None
            row.played = choice == hint.played
            row.setChecked(choice == hint.choice)
            if advice:
                cards = listed(card.name for card in cards_of(advice.candidate.move)) or tr("Pass")
                points, chance = figures(advice)
                text = tr("{move}: {points} points expected, {chance} to go out first")
                if row.played:
                    cards = tr("{move} (played)").format(move=cards)
                row.setAccessibleName(text.format(move=cards, points=points, chance=chance))
        steps = [
            (tr("{play}, which nobody can beat") if step.unbeatable else "{play}").format(
                play=play_name(step.play)
            )
            for step in hint.options[hint.choice].plan
        ]
        self.setAccessibleName(f"{self.heading}. {hint.text} {hint.options[hint.choice].price}")
        said = (f"{read.name}: {read.text} {show(read.cards)}" for read in hint.reads)
        self.tabs[Page.READS].setAccessibleDescription(" ".join(said))
        self.setAccessibleDescription(tr("The plan: {plays}").format(plays="; ".join(steps)))
        self._place()

    def open_page(self, page: Page) -> None:
        """Show `page` of the hint."""
        self.page = page
        self._place()

    def forget(self) -> None:
        """Hide, keeping no word of the hand for the next person's screen reader."""
        self.hide()
        self.hint, self.page = None, Page.WHY
        for part in (self, *self.moves, self.tabs[Page.READS]):
            part.setAccessibleName("")
            part.setAccessibleDescription("")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the tabs at the top right, and stack the moves under their heading."""
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the backing, and the page that is open."""
        if self.hint is None:
            return
        look, advice, inset = colours(), self.hint.options[self.hint.choice], self._row(0).left()
        tab = self.tabs[Page.WHY].geometry()
        title = QRect(inset, tab.top(), tab.left() - 2 * inset, tab.height())
        body = self.rect().adjusted(inset, title.bottom() + inset // 2, -inset, -inset * 2 // 3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look.gold, 1.5))
            painter.setBrush(look.felt_edge.darker(125))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), inset, inset)
            if self.page is Page.MOVES:
                self._paint_beside_moves(painter, advice, body)
                return
            words = headline(self.hint)
            if self.page is Page.READS and any(read.cards for read in self.hint.reads):
                words = tr("Likely cards, from their play alone")
            elif self.page is Page.READS:
                words = tr("No card is likely yet")
            elif self.page is Page.PLAN:
                words = tr("The likely order of your plays")
            painter.setFont(font_to_fit(font(1.3 * self.scale, bold=True), words, title.width()))
            painter.drawText(title, _Align.AlignVCenter, words)
            if self.page is Page.WHY:
                self._paint_reason(painter, advice, body)
            elif self.page is Page.PLAN:
                self._paint_plan(painter, advice, QRectF(body.adjusted(0, inset, 0, -inset // 2)))
            else:
                self._paint_reads(painter, self.hint.reads, body)

    def _place(self) -> None:
        inset, right = self._row(0).left(), self.width() - self._row(0).left()
        for page, tab in reversed(self.tabs.items()):
            tab.setFont(font(0.9 * self.scale))
            wide = tab.fontMetrics().horizontalAdvance(tab.text()) + 3 * inset // 2
            tab.setGeometry(right - wide, 2 * inset // 3, wide, self.height() // 5)
            tab.setChecked(page is self.page)
            right -= wide + 2
        self.tabs[Page.READS].setEnabled(bool(self.hint and self.hint.reads))
        for place, row in enumerate(self.moves, 1):
            row.setGeometry(self._row(place))
            row.setVisible(row.advice is not None and self.page is Page.MOVES)
        self.update()

    def _row(self, place: int) -> QRect:
        inset = self.height() // 12
        rows = max(len(self.hint.options) if self.hint else 0, TOP_MOVES) + 1
        tall = (self.height() - inset) // rows
        return QRect(inset, inset // 2 + place * tall, int(_MOVES_WIDTH * self.width()), tall)

    def _paint_words(
        self,
        painter: QPainter,
        words: str,
        room: QRect,
        scale: float,
        align: _Align = _Align.AlignVCenter,
    ) -> None:
        lettering, flags = wrapped_font(words, room, scale * self.scale)
        painter.setFont(lettering)
        painter.drawText(room, flags | align.value, words)

    def _paint_reason(self, painter: QPainter, advice: Advice, room: QRect) -> None:
        """The reason, over the remarks; the room is shared by how much each has to say."""
        share = len(advice.price) / (len(advice.price) + _REASON_SIZE**2 * len(advice.why))
        below = round(room.height() * min(max(share, 0.3), 0.55)) if advice.price else 0
        painter.setPen(colours().felt_text)
        self._paint_words(painter, advice.why, room.adjusted(0, 0, 0, -below), _REASON_SIZE)
        if advice.price:
            painter.setPen(colours().felt_muted)
            self._paint_words(
                painter, advice.price, room.adjusted(0, room.height() - below, 0, 0), 1
            )

    def _paint_beside_moves(self, painter: QPainter, advice: Advice, body: QRect) -> None:
        top = self._row(0)
        room, *cells = _columns(QRectF(top))
        painter.setFont(font_to_fit(font(1.05 * self.scale, bold=True), self.heading, room.width()))
        painter.drawText(room, _Align.AlignVCenter, self.heading)
        painter.setPen(colours().felt_muted)
        painter.setFont(font(0.85 * self.scale))
        _paint_cells(painter, cells, (tr("Points"), pgettext("chance of winning", "Wins")))
        painter.setPen(colours().felt_text)
        self._paint_words(painter, advice.why, body.adjusted(top.right(), 0, 0, 0), 1)

    def _paint_reads(self, painter: QPainter, reads: Sequence[Read], room: QRect) -> None:
        """A column for each opponent: the name and the likely cards, over the words."""
        wide, line = room.width() // max(len(reads), 1), room.height() * 3 // 10
        for place, (name, words, cards) in enumerate(reads):
            column = QRect(room.left() + place * wide, room.top(), wide - line, room.height())
            tile = QRectF(column.left(), column.top(), min(1.5 * line, column.width() / 5.5), line)
            painter.setPen(colours().felt_text)
            painter.setFont(font(self.scale, bold=True))
            most = round(column.width() - len(cards) * tile.width()) - 4
            name = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, most)
            after = painter.fontMetrics().horizontalAdvance(name) + 4
            painter.drawText(
                column.adjusted(0, 0, 0, line - room.height()), _Align.AlignVCenter, name
            )
            self._paint_words(painter, words, column.adjusted(0, line, 0, 0), 0.95, _Align.AlignTop)
            for before, card in enumerate(cards):
                at = tile.translated(after + before * tile.width(), 0)
                _paint_tile(painter, card, at.adjusted(0, 1, -2, -1), self.four_colour)

    def _paint_plan(self, painter: QPainter, advice: Advice, room: QRectF) -> None:
        """The plays in order, under a star where nobody can beat them."""
        look, sure = colours(), any(step.unbeatable for step in advice.plan)
        key = tr("★ unbeatable") if sure else ""
        painter.setFont(font(0.85 * self.scale))
        beside = painter.fontMetrics().horizontalAdvance(key) + 0.25 * room.height() * sure
        painter.setPen(look.gold)
        painter.drawText(room, _Align.AlignVCenter, key)
        cards = sum(len(step.play.cards) for step in advice.plan)
        across = cards + 0.35 * (len(advice.plan) - 1)
        wide, x = min(0.62 * room.height(), (room.width() - beside) / across), room.left() + beside
        for step in advice.plan:
            group = QRectF(x, room.top(), wide * len(step.play.cards) - 1, room.height() - 2)
            for card in step.play.cards:
                tile = QRectF(x, group.top(), wide - 1, group.height())
                _paint_tile(painter, card, tile, self.four_colour)
                x += wide
            x += 0.35 * wide
            if step.unbeatable:
                painter.setPen(QPen(look.gold, 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(group.adjusted(-1, -1, 1, 1), 4, 4)
                star(painter, group.topRight(), 0.19 * room.height())


def _call(act: Callable[..., None], value: object, checked: bool = False) -> None:
    act(value)


def _columns(row: QRectF) -> list[QRectF]:
    """Return the room in `row` for the move, for its points and for its chance."""
    inner = row.adjusted(0.2 * row.height(), 0, -0.3 * row.height(), 0)
    return [
        inner.adjusted(left * inner.width(), 0, (right - 1) * inner.width(), 0)
        for left, right in ((0, 0.6), (0.6, 0.8), (0.8, 1))
    ]


def _paint_cells(painter: QPainter, cells: Sequence[QRectF], texts: Sequence[str]) -> None:
    lettering = painter.font()
    for cell, text in zip(cells, texts, strict=True):
        painter.setFont(font_to_fit(lettering, text, cell.width()))
        painter.drawText(cell, _Align.AlignRight | _Align.AlignVCenter, text)


def _paint_tile(painter: QPainter, card: Card, tile: QRectF, four_colour: bool) -> None:
    """A card too small for its art: only its rank and suit, side by side or one over the other."""
    painter.setPen(QPen(QColor(0, 0, 0, 70), 1))
    painter.setBrush(PAPER)
    painter.drawRoundedRect(tile, 3, 3)
    short, long = sorted(tile.size().toTuple())
    size, ink = min(0.76 * short, 0.42 * long), suit_colour(card.suit, four_colour)
    sign = QRectF(0, 0, size, size)
    sign.moveCenter(tile.center())
    x, y = (0.53 * size, 0.0) if tile.width() > tile.height() else (0.0, 0.56 * size)
    draw_rank(painter, card.rank, sign.translated(-x, -y), ink)
    draw_suit(painter, card.suit, sign.translated(x, y), ink)
