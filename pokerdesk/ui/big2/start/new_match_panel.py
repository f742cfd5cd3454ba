"""The start page's choices for a new match: rules, players, length, and Deal."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.match import Player, Setup
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.models.big2.setup.new_matches import any_deal_number, with_player, with_rules
from pokerdesk.models.big2.start.head_to_head import HeadToHead
from pokerdesk.models.services import Services
from pokerdesk.text import ngettext, pgettext, tr
from pokerdesk.ui.big2.setup.rules_picker import RulesPicker, rule_choice
from pokerdesk.ui.big2.start.player_card import PlayerCard
from pokerdesk.ui.widgets.builders import button, label, open_dialog
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class NewMatchPanel(QFrame):
    """Starts from `setup`, and offers the rule sets and the profiles of `services`."""

    changed = Signal()
    """The player has made a choice, which `setup` now holds."""
    dealt = Signal(object)
    """Carries the `Setup` to play."""

    def __init__(self, setup: Setup, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel").setAccessibleName(tr("New match"))
        self.setup, self._profiles, rule_sets = setup, services.profiles, services.rule_sets
        self._first_deal: int | None = None
        """A deal number that was asked for. It serves one match."""
        self._last_seated: tuple[Player, ...] = ()
        """Who last had each seat, including those that a smaller table has taken away."""
        self._records: dict[str, HeadToHead] = {}
        self.rules = RulesPicker(rule_sets, services.settings)
        self.seats, self.hand_size = rule_choice("seats"), rule_choice("hand_size")
        self.cards = [PlayerCard() for _ in range(MAX_SEATS)]
        self.length = button("", self._ask_length)
        self.deal = button(pgettext("deal the cards", "Deal"), self._deal, "primary")
        self._lay_out()
        self.show_setup(setup)
        rule_sets.changed.connect(self._list_rule_sets)
        self.rules.changed.connect(self._follow_rules)
        self.seats.chosen.connect(self.rules.set_seats)
        self.hand_size.chosen.connect(
            lambda size: self.rules.set_seats(self.setup.rules.seats, size)
        )
        for seat, card in enumerate(self.cards):
            card.clicked.connect(partial(self._ask_player, seat))

    def show_setup(self, setup: Setup) -> None:
        """Offer `setup`, as nobody's choice."""
        self.setup = setup
        with QSignalBlocker(self.rules):
            self.rules.fill(setup.rules_name, setup.rules)
        self._refresh()

    def show_records(self, records: dict[str, HeadToHead]) -> None:
        """Show the `records` against the characters, by key."""
        self._records = records
        self._refresh()

    def set_scale(self, scale: float) -> None:
        """Make the cards and the Deal button `scale` times their usual size."""
        for card in self.cards:
            card.set_scale(scale)
        self.deal.setMinimumSize(em(12 * scale), em(4.4 * scale))
        self.deal.setStyleSheet(f"font-size: {em(1.7 * scale)}px; font-weight: 700")

    def _lay_out(self) -> None:
        top, middle, side, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(em(1.3), em(0.9), em(1.3), em(0.9))
        column.setSpacing(em(0.5))
        column.addLayout(top)
        column.addLayout(middle)
        column.addWidget(self.rules.summary)
        top.setSpacing(em(0.6))
        top.addWidget(label(tr("New match"), "heading"))
        top.addSpacing(em(0.6))
        top.addWidget(self.rules)
        top.addStretch()
        top.addWidget(label(KEYS["seats"].title(), "muted"))
        top.addWidget(self.seats)
        middle.setSpacing(em(0.2))
        middle.addStretch()
        for card in self.cards:
            card.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
            middle.addWidget(card)
        middle.addStretch()
        middle.addSpacing(em(0.8))
        middle.addLayout(side)
        hint = text(tr("Click a card to choose who sits there."), "muted")
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        side.setSpacing(em(0.7))
        side.addStretch()
        side.addWidget(self.deal)
        side.addWidget(self.length)
        side.addWidget(self.hand_size, 0, Qt.AlignmentFlag.AlignHCenter)
        side.addWidget(hint)
        side.addStretch()
        self.set_scale(1)

    def _refresh(self) -> None:
        setup, rules = self.setup, self.setup.rules
        for choice, value in ((self.seats, rules.seats), (self.hand_size, rules.hand_size)):
            with QSignalBlocker(choice):
                choice.set_value(value)
        self.hand_size.setVisible(KEYS["hand_size"].matters(rules))
        alone = len(setup.people) == 1
        line = tr("Plays at this screen.") if alone else tr("Shares the screen, behind a curtain.")
        for seat, card in enumerate(self.cards):
            card.setVisible(seat < rules.seats)
            if seat < rules.seats:
                card.show_player(setup.players[seat], self._records, line)
                name = tr("Seat {seat}: {player}")
                card.setAccessibleName(name.format(seat=seat + 1, player=card.accessibleName()))
        self.length.setText(self._length_text())
        self.length.setAccessibleDescription(tr("The match's length and first deal"))

    def _length_text(self) -> str:
        setup = self.setup
        if not setup.target:
            length = ngettext("{deals} deal…", "{deals} deals…", setup.deals)
        elif setup.rules.scoring == "penalties":
            length = tr("Until {target} is lost…")
        else:
            length = tr("First to {target}…")
        lines = [length.format(deals=setup.deals, target=setup.target)]
        if self._first_deal:
            lines.append(tr("From no. {number}").format(number=self._first_deal))
        return "\n".join(lines)

    def _choose(self, setup: Setup) -> None:
        self.setup = setup
        self._refresh()
        self.changed.emit()

    def _list_rule_sets(self) -> None:
        self.show_setup(self.setup)

    def _follow_rules(self) -> None:
        players = self.setup.players
        self._last_seated = players + self._last_seated[len(players) :]
        self.setup = with_rules(self.setup, *self.rules.chosen(), self._last_seated)
        self._refresh()
        self.changed.emit()

    def _ask_player(self, seat: int, checked: bool = False) -> None:
        from pokerdesk.ui.big2.setup.seat_dialog import SeatDialog

        def take(player: Player) -> None:
            self._choose(with_player(self.setup, seat, player))

        dialog = SeatDialog(self.setup, seat, self._records, self._profiles, self.window())
        dialog.chosen.connect(take)
        open_dialog(dialog)

    def _ask_length(self) -> None:
        from pokerdesk.ui.big2.setup.length_dialog import LengthDialog

        def take() -> None:
            self._first_deal = dialog.first_deal()
            self._choose(dialog.setup())

        dialog = LengthDialog(self.setup, self._first_deal, self.window())
        dialog.accepted.connect(take)
        open_dialog(dialog)

    def _deal(self) -> None:
        number, self._first_deal = self._first_deal or any_deal_number(), None
        self._choose(replace(self.setup, first_deal=number))
        self.dealt.emit(self.setup)
