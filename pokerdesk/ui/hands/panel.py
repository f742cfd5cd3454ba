"""One player: a large panel for one or two of them, and a row for three or more."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.models.hands.desk import Pile, Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.hands.entry import CardEntry, FoldingEntry, NameEntry
from pokerdesk.ui.hands.frame import PlaceFrame, next_card_badge
from pokerdesk.ui.hands.labels import RemoveButton, plain_label
from pokerdesk.ui.hands.painting import Align
from pokerdesk.ui.hands.pile import PileBackground, PileView
from pokerdesk.ui.hands.range_controls import RangeControls
from pokerdesk.ui.hands.result import ResultView
from pokerdesk.ui.widgets.theme import em, font, set_role


class PlayerFrame(PlaceFrame):
    """The parts of a player's panel or row: name, cards, result, place and the cross to leave."""

    range_wanted = Signal(int)
    """The user wants to edit this player's range; carries the player's place."""

    def __init__(
        self, session: HandsSession, settings: Settings, hand: Place, in_row: bool, parent: QWidget
    ) -> None:
        entry = (FoldingEntry if in_row else CardEntry)(session, hand)
        super().__init__(session, hand, entry, parent)
        self.name = NameEntry(session, hand)
        self.badge = plain_label("place")
        self.badge.setAlignment(Align.AlignCenter)
        self.pile = PileView(session, settings, hand)
        self.felt = PileBackground(self.pile)
        self.result = ResultView(session, settings, hand, in_row)
        self.remove = RemoveButton()
        self.remove.setToolTip(tr("Remove this player"))
        self.remove.clicked.connect(self._remove)
        self.ranges = RangeControls(session, hand, self)
        self.ranges.wanted.connect(self.range_wanted)
        self._settings = settings
        self._rare_cards: Pile = ()

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        self.result.set_zoom(zoom)

    def name_parts(self, name: str) -> None:
        """Name the cards and the cross too."""
        super().name_parts(name)
        self.pile.setAccessibleName(tr("Cards of {place}").format(place=name))
        self.remove.setAccessibleName(tr("Remove {place}").format(place=name))

    def show_place(self) -> None:
        """Put the player's place in the badge."""
        description = self.session.description
        text = description[self.place].place
        self.badge.setText(text)
        self.badge.setVisible(bool(text))
        set_role(self.badge, "winner" if self.place in description.winners else "place")

    def show_cards(self) -> None:
        """Show the cards or else the range, and celebrate a rare hand that has just been made."""
        desk, hand = self.session.desk, self.session.description[self.place].hand
        self.felt.setVisible(self.ranges.thumbnail.isHidden())
        has_lost = self.place not in (self.session.description.winners or desk.hands)
        rare = (
            hand.best if hand and hand.is_rare and not (desk.room(self.place) or has_lost) else ()
        )
        if rare != self._rare_cards:
            self._rare_cards = rare
            is_played = rare and self.isVisible() and self._settings.speed != "instant"
            (self.felt.sparkles.play if is_played else self.felt.sparkles.stop)()

    def _remove(self) -> None:
        self.session.remove_player(self.place)


class PlayerPanel(PlayerFrame):
    """Large cards, with the result under them."""

    def __init__(
        self, session: HandsSession, settings: Settings, hand: Place, parent: QWidget
    ) -> None:
        super().__init__(session, settings, hand, False, parent)
        self._compare: bool | None = None
        self._header, self._footer = QHBoxLayout(), QHBoxLayout()
        self._header.setSpacing(em(0.3))
        self._header.addWidget(self.mark)
        self._header.addWidget(self.name, 1)
        self._header.addWidget(self.badge, 0, Align.AlignVCenter)
        self._header.addWidget(self.remove)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 6, 10, 8)
        self._column.setSpacing(4)
        self._column.addLayout(self._header)
        self._column.addWidget(self.felt, 1)
        self._column.addWidget(self.ranges.thumbnail, 1)
        self._footer.addWidget(self.ranges.switch)
        self._column.addWidget(self.result)
        self._column.addLayout(self._footer)
        self.follow_session()

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        super().set_zoom(zoom)
        self.name.setFont(font(max(1.2, zoom), bold=True))

    def tab_stops(self) -> list[QWidget]:
        """Return the widgets that the Tab key visits, in order."""
        ranges = [self.ranges.thumbnail, self.ranges.switch]
        return [self.name, self.remove, self.entry, self.pile, *ranges]

    def show_desk(self) -> None:
        """Show the badge, and the parts that suit the game."""
        desk = self.session.desk
        if self._compare != desk.compare:
            self._compare = desk.compare
            self._header.removeWidget(self.entry)
            self._footer.removeWidget(self.entry)
            (self._footer if desk.compare else self._header).insertWidget(
                0 if desk.compare else -1, self.entry, 1
            )
            self.mark.setVisible(desk.compare)
        self.remove.setVisible(desk.compare and not desk.is_big2)
        if self.is_next and not self.session.description.outcome:
            set_role(self.badge, "badge").setText(next_card_badge())
            self.badge.show()
        else:
            self.show_place()
        self.show_cards()


class PlayerRow(PlayerFrame):
    """Everything on one line, as low as two lines of text if need be."""

    def __init__(
        self, session: HandsSession, settings: Settings, hand: Place, parent: QWidget
    ) -> None:
        super().__init__(session, settings, hand, True, parent)
        self._zoom = 1.0
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 2, 8, 2)
        row.setSpacing(em(0.4))
        cards = (self.felt, self.ranges.thumbnail, self.entry, self.ranges.switch)
        for widget in (self.mark, self.name, *cards, self.result):
            row.addWidget(widget, widget is self.result)
        row.addWidget(self.badge, 0, Align.AlignVCenter)
        row.addWidget(self.remove)
        policy = self.badge.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.badge.setSizePolicy(policy)
        self.pile.cells.modelReset.connect(self._fit_cards)
        self.follow_session()

    def set_zoom(self, zoom: float) -> None:
        """Make the text `zoom` times its usual size."""
        super().set_zoom(zoom)
        self._zoom = zoom
        for label in (self.name, self.badge):
            label.setFont(font(zoom, bold=True))

    def set_columns(self, name: int, badge: int) -> None:
        """Make the name and the badge as wide as in the other rows."""
        self.name.setFixedWidth(name)
        self.badge.setFixedWidth(badge)

    def tab_stops(self) -> list[QWidget]:
        """Return the widgets that the Tab key visits, in order."""
        return [
            self.name,
            self.pile,
            self.ranges.thumbnail,
            self.entry,
            self.ranges.switch,
            self.remove,
        ]

    def show_desk(self) -> None:
        """Show the player's place and cards."""
        self.show_place()
        self.show_cards()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give the cards the width that suits the row's height."""
        self._fit_cards()

    def _fit_cards(self) -> None:
        padding = max(4, self.height() // 10)
        height = min(self.height() - padding, em(7.5 * self._zoom))
        widest_part = 5 if self.session.desk.has_board else 3
        if (width := self.felt.width_for(height)) > (widest := self.width() // widest_part):
            height = height * widest // width
        for felt in (self.felt, self.ranges.thumbnail):
            felt.setFixedWidth(self.felt.width_for(height))
            felt.setMaximumHeight(max(height, self.felt.minimumSizeHint().height()))
