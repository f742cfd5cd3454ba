"""A dialog of illustrated pages, which How to Play and Poker Rankings both are."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout, QWidget

from pokerdesk.big2.explain import Figure
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.widgets.cards import CardStrip
from pokerdesk.ui.widgets.illustration import Illustration
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

Part = str | list[Figure]
"""A paragraph, or a row of example cards."""


class Chapter(NamedTuple):
    """One page: a title, then its parts in order."""

    title: str
    parts: list[Part]


class Guide(Sheet):
    """Shows `chapters` one at a time under `title`, in the deck that `settings` choose.

    It is `height` times the system font high.
    """

    def __init__(
        self,
        title: str,
        chapters: Sequence[Chapter],
        settings: Settings,
        height: float,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(title, 68, parent, height=height)
        self._settings = settings
        self.steps = Segmented(dict(enumerate(page.title for page in chapters)), tr("Pages"))
        self.put_above_body(self.steps)
        self.pages = [self._add_page(chapter) for chapter in chapters]

        self.next = self.buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        set_role(self.next, "primary").setDefault(True)
        self.next.clicked.connect(self._advance)
        self.next.setFocus()
        self.steps.chosen.connect(self._turn_to)
        settings.changed.connect(self._follow_deck)
        self._turn_to(0)

    def illustrate(self, figures: Sequence[Figure], four_colour: bool) -> Illustration:
        """Return a row of `figures`, with cards of the size that suits this guide."""
        raise NotImplementedError

    def rewrite(self, chapters: Sequence[Chapter]) -> None:
        """Replace what the pages say with `chapters`, which have the same titles."""
        for page in self.pages:
            page.hide()
            page.deleteLater()
        self.pages = [self._add_page(chapter) for chapter in chapters]
        self._turn_to(self._number)

    def _add_page(self, chapter: Chapter) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.9))
        for part in chapter.parts:
            if isinstance(part, str):
                column.addWidget(text(part, "prose"))
            else:
                cards = self.illustrate(part, self._settings.four_colour)
                column.addWidget(set_role(cards, "cloth"))
        column.addStretch(1)
        self.body.addWidget(page)
        return page

    def _turn_to(self, number: int) -> None:
        self._number = number
        for page in self.pages:
            page.setVisible(page is self.pages[number])
        self.scroller.verticalScrollBar().setValue(0)
        is_last = number + 1 == len(self.pages)
        self.next.setText(tr("&Done") if is_last else tr("&Next"))
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setHidden(is_last)

    def _advance(self) -> None:
        following = (self._number + 1) % len(self.pages)
        self.steps.set_value(following)
        if following == 0:
            self.accept()

    def _follow_deck(self) -> None:
        for strip in self.findChildren(CardStrip):
            strip.set_four_colour(self._settings.four_colour)
