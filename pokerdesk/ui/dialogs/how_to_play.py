"""How to Play: a few illustrated pages for someone who has never heard of Big 2."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.cards.notation import parse_cards
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.cards import CardStrip
from pokerdesk.ui.dialogs.lessons import Example, Lesson, lessons
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.segmented import Segmented
from pokerdesk.ui.theme import em, set_role


class HowToPlay(Sheet):
    """Shows the lessons one at a time, in the deck that `settings` asks for."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(tr("How to Play Big 2"), 60, parent)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._settings = settings
        pages = lessons()
        self.steps = Segmented(dict(enumerate(page.title for page in pages)), tr("Pages"))
        self.pages = QStackedWidget()
        for page in pages:
            self.pages.addWidget(self._page(page))
        self.body.setSpacing(em(1.2))
        self.body.addWidget(self.steps, 0, Qt.AlignmentFlag.AlignHCenter)
        self.body.addWidget(self.pages)

        self.next = self.buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        set_role(self.next, "primary").setDefault(True)
        self.next.clicked.connect(self._advance)
        self.next.setFocus()
        self.steps.chosen.connect(self._turn_to)
        settings.changed.connect(self._follow_deck)
        self._turn_to(0)

    def _page(self, lesson: Lesson) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.9))
        for part in lesson.parts:
            column.addWidget(text(part, "prose") if isinstance(part, str) else self._figure(part))
        column.addStretch(1)
        return page

    def _figure(self, examples: list[Example]) -> QWidget:
        cloth = set_role(QFrame(), "cloth")
        row = QHBoxLayout(cloth)
        row.setContentsMargins(em(1), em(0.9), em(1), em(0.6))
        for example in examples:
            cards = parse_cards(example.cards)
            strip = CardStrip(cards, self._settings.four_colour, size=4.8, step=0.28)
            strip.setAccessibleDescription(example.caption)
            caption = text(example.caption)
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            column = QVBoxLayout()
            column.addWidget(strip, 0, Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(caption, 1)
            row.addLayout(column, 1)
        return cloth

    def _turn_to(self, number: int) -> None:
        self.pages.setCurrentIndex(number)
        self.scroller.verticalScrollBar().setValue(0)
        self.next.setText(tr("&Next") if number + 1 < self.pages.count() else tr("&Done"))

    def _advance(self) -> None:
        following = (self.pages.currentIndex() + 1) % self.pages.count()
        self.steps.set_value(following)
        if following == 0:
            self.accept()

    def _follow_deck(self) -> None:
        for strip in self.findChildren(CardStrip):
            strip.set_four_colour(self._settings.four_colour)
