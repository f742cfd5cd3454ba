"""A question's cards on a patch of felt. After the answer, the cards that count stay lit."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.cards import Card
from pokerdesk.models.quiz.session import choice_label
from pokerdesk.poker.quiz import QuizQuestion
from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.widgets.cards import ASPECT, CardStrip
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import colours, em, font, set_role

_CENTRE = Qt.AlignmentFlag.AlignHCenter
_SLIDE_MS = 320
_STEP = 0.56
_FIVE_WIDE = 1 + 4 * _STEP
_SMALL = 0.55
"""The size of a player's best five, beside that of the cards dealt."""


class SlidingStrip(CardStrip):
    """Cards that slide to their new places, in the deck and at the speed that `settings` give."""

    def __init__(self, settings: Settings) -> None:
        self._from: list[int] = []
        super().__init__((), settings.four_colour, step=_STEP)
        self._settings = settings
        self._slide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_SLIDE_MS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(lambda: self.update())
        settings.changed.connect(self._follow_deck)

    def slide_to(self, cards: Sequence[Card], lit: Sequence[Card]) -> None:
        """Show `cards` with only those `lit` bright. New ones fan out from the left."""
        before = self.cards()
        self._from = [before.index(card) if card in before else 0 for card in cards]
        self.set_cards(cards, set(cards) - set(lit))
        self._slide.stop()
        if self._settings.speed != "instant":
            self._slide.start()

    def drawn_at(self, place: int) -> float:
        """Return how far the card has got."""
        if self._slide.state() != QVariantAnimation.State.Running:
            return place
        return self._from[place] + (place - self._from[place]) * float(self._slide.currentValue())

    def _follow_deck(self) -> None:
        self.set_four_colour(self._settings.four_colour)


class BestFiveStrip(SlidingStrip):
    """The five cards that a player uses, and until they are shown, an outline of their place."""

    def sizeHint(self) -> QSize:
        """Return the room for five cards, whether or not they are there."""
        down = super().sizeHint().height()
        return QSize(round(down / ASPECT * _FIVE_WIDE), down)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cards or the outline."""
        if self.cards():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours().felt_muted)
            painter.setFont(font())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Best five"))
            painter.setOpacity(0.35)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


class QuizPile(QWidget):
    """A hand or the board: its title, its cards, and once answered what they make."""

    clicked = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.title, self.result = text(""), text("")
        self.cards, self.best = SlidingStrip(settings), BestFiveStrip(settings)
        self.title.setFont(font(1.1))
        self.title.setWordWrap(False)
        self.title.setContentsMargins(em(0.8), 2, em(0.8), 2)
        self.result.setFixedHeight(em(2.8))
        self.result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for label in (self.title, self.result):
            label.setAlignment(_CENTRE | Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.5))
        column.addStretch()
        column.addWidget(self.title, 0, _CENTRE)
        column.addWidget(self.cards, 0, _CENTRE)
        column.addWidget(self.result)
        column.addWidget(self.best, 0, _CENTRE)
        column.addStretch()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take a click anywhere on the pile."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()


class QuizCloth(QFrame):
    """Shows one or two hands, with any board beside or between them, as large as they fit."""

    hand_clicked = Signal(int)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        set_role(self, "cloth")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.hands = [QuizPile(settings), QuizPile(settings)]
        self.board = QuizPile(settings)
        unseen = self.board.best.sizePolicy()  # it keeps the board level with the hands
        unseen.setRetainSizeWhenHidden(True)
        self.board.best.setSizePolicy(unseen)
        self._piles = (self.hands[0], self.board, self.hands[1])
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(em(1), em(0.6), em(1), em(0.6))
        self._row.setSpacing(em(1))
        for pile in self._piles:
            self._row.addWidget(pile)
        self.hands[0].clicked.connect(lambda: self.hand_clicked.emit(0))
        self.hands[1].clicked.connect(lambda: self.hand_clicked.emit(1))

    def deal(self, question: QuizQuestion) -> None:
        """Lay out the cards of `question`, giving nothing away."""
        two = len(question.holes) == 2
        own = choice_label(0) if two else tr("Your cards")
        titles = own, pgettext("poker", "Board"), choice_label(1)
        dealt = question.holes[0], question.board, question.holes[1] if two else ()
        for pile, title, cards in zip(self._piles, titles, dealt, strict=True):
            pile.setVisible(bool(cards))
            set_role(pile.title, "").setText(title)
            pile.result.clear()
            for strip in (pile.cards, pile.best):
                strip.set_cards(())
            pile.cards.slide_to(cards, cards)
            pile.best.setVisible(bool(question.board) and pile is not self.board)
            if two and pile is not self.board:
                pile.setCursor(Qt.CursorShape.PointingHandCursor)
            else:
                pile.unsetCursor()
        self._fit()

    def in_words(self) -> list[str]:
        """Return each pile's title and cards, as a screen reader should say them."""
        said = pgettext("a pile and its cards", "{pile}: {cards}")
        return [
            said.format(pile=pile.title.text(), cards=pile.cards.accessibleName())
            for pile in self._piles
            if not pile.isHidden()
        ]

    def reveal(self, question: QuizQuestion) -> None:
        """Name each hand of `question`, put its best five in order, and light what counts."""
        for player, (hole, hand) in enumerate(zip(question.holes, question.hands, strict=True)):
            pile = self.hands[player]
            pile.unsetCursor()
            if question.hands[1:] and question.comparison.shares[player]:
                set_role(pile.title, "winner")
            pile.result.setText("\n".join(str(each) for each in (hand, hand.low) if each))
            if question.board:
                pile.cards.slide_to(hole, hand.best)
            strip = pile.best if question.board else pile.cards
            rest = () if question.board else (card for card in hole if card not in hand.best)
            strip.slide_to([*hand.best, *rest], question.counted(player))
        self.board.cards.slide_to(question.board, max(question.hands).best)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Size the cards anew."""
        self._fit()

    def _fit(self) -> None:
        piles = [pile for pile in self._piles if not pile.isHidden()]
        best_five = 0 if self.board.isHidden() else _SMALL
        widths = [
            max(1 + _STEP * (len(pile.cards.cards()) - 1), best_five * _FIVE_WIDE) for pile in piles
        ]
        across = (self.width() / em() - 4 * len(piles)) / sum(widths)
        down = (self.height() / em() - 8.8) / ASPECT / (1 + best_five)
        size = min(across, down, 18)
        for pile, width in zip(piles, widths, strict=True):
            self._row.setStretchFactor(pile, round(10 * width + 5))
            pile.cards.set_size(size)
            pile.best.set_size(size * _SMALL)
