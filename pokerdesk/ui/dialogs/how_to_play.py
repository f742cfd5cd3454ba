"""How to Play: a few illustrated pages for someone who has never heard of Big 2."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout, QWidget

from pokerdesk.big2.rules import Rules
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.cards import CardStrip
from pokerdesk.ui.dialogs.chapters import Chapter, chapters
from pokerdesk.ui.dialogs.illustration import Illustration
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.segmented import Segmented
from pokerdesk.ui.theme import em, set_role


class HowToPlay(Sheet):
    """Teaches the rules that `in_force` gives each time it is shown, a chapter at a time."""

    def __init__(
        self, settings: Settings, in_force: Callable[[], Rules], parent: QWidget | None = None
    ) -> None:
        super().__init__(tr("How to Play Big 2"), 68, parent, height=50)
        self._settings, self._in_force, self._rules = settings, in_force, in_force()
        pages = chapters(self._rules)
        self.steps = Segmented(dict(enumerate(page.title for page in pages)), tr("Pages"))
        self.put_above_body(self.steps)
        self.pages = [self._add_page(chapter) for chapter in pages]

        self.next = self.buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        set_role(self.next, "primary").setDefault(True)
        self.next.clicked.connect(self._advance)
        self.next.setFocus()
        self.steps.chosen.connect(self._turn_to)
        settings.changed.connect(self._follow_deck)
        self._turn_to(0)

    def setVisible(self, visible: bool) -> None:
        """Bring the chapters up to date with the rules before they are shown."""
        if visible and (rules := self._in_force()) != self._rules:
            self._rules = rules
            for page in self.pages:
                page.hide()
                page.deleteLater()
            self.pages = [self._add_page(chapter) for chapter in chapters(rules)]
            self._turn_to(self._number)
        super().setVisible(visible)

    def _add_page(self, chapter: Chapter) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.9))
        for part in chapter.parts:
            if isinstance(part, str):
                column.addWidget(text(part, "prose"))
            else:
                size = 3.4 if part[-1].lines else 4.6
                cards = Illustration(part, self._settings.four_colour, size)
                column.addWidget(set_role(cards, "cloth"))
        column.addStretch(1)
        self.body.addWidget(page)
        return page

    def _turn_to(self, number: int) -> None:
        self._number = number
        for page in self.pages:
            page.setVisible(page is self.pages[number])
        self.scroller.verticalScrollBar().setValue(0)
        self.next.setText(tr("&Next") if number + 1 < len(self.pages) else tr("&Done"))

    def _advance(self) -> None:
        following = (self._number + 1) % len(self.pages)
        self.steps.set_value(following)
        if following == 0:
            self.accept()

    def _follow_deck(self) -> None:
        for strip in self.findChildren(CardStrip):
            strip.set_four_colour(self._settings.four_colour)
