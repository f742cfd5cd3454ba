"""The coach's tracker: the cards not yet seen, and the plays that nobody can beat."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Setup
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.bots.threats import unbeatable
from pokerdesk.cards import Card
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.cards import draw_rank, draw_suit, suit_colour
from pokerdesk.ui.widgets.painting import outline_round
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import colours, em, is_dark


class UnseenGrid(QLabel):
    """A grid of the deck, a column a rank, with a suit sign for each card still unseen."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._deck: tuple[Card, ...] = ()
        self.cards: tuple[Card, ...] = ()
        self.ringed: frozenset[Card] = frozenset()
        """Cards to draw attention to, if they are unseen."""
        self._four_colour = False

    def show_view(self, view: View | None, rules: Rules, four_colour: bool) -> None:
        """Show what `view` has not seen of the deck of `rules`; with None, no card."""
        self._deck = rules.deck
        self.cards, self._four_colour = view.rules.cards(view.unseen) if view else (), four_colour
        names = listed(card.name for card in reversed(self.cards))
        self.setAccessibleName(tr("Not yet seen: {cards}").format(cards=names) if view else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the ranks along the top and the highest suit first."""
        look, wide, tall, unseen = colours(), self.width() / 13, self.height() / 5, set(self.cards)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for place, card in enumerate(self._deck):
                cell = QRectF(place // 4 * wide, (4 - place % 4) * tall, wide, tall)
                inset = 0.18 * min(wide, tall)
                sign = cell.adjusted(inset, inset, -inset, -inset)
                if place % 4 == 3:
                    draw_rank(painter, card.rank, sign.translated(0, -tall), look.muted)
                painter.setBrush(look.button if card in unseen else look.sunken)
                painter.drawRoundedRect(cell.adjusted(0.8, 0.8, -0.8, -0.8), 3, 3)
                if card in unseen:
                    ink = suit_colour(card.suit, self._four_colour, is_dark())
                    draw_suit(painter, card.suit, sign, ink)
                    if card in self.ringed:
                        outline_round(painter, cell, 4, QPen(look.warning, 2.5))
                        painter.setPen(Qt.PenStyle.NoPen)


class Tracker(QWidget):
    """The grid of unseen cards, over the lowest unbeatable play of each kind."""

    def __init__(self) -> None:
        super().__init__()
        self.unseen, self.sure = UnseenGrid(), text("")
        self.whereabouts = text("", "caption")
        for words in (self.whereabouts, self.sure):
            words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._lines = 0
        """The most that `whereabouts` can come to under the rules, so that nothing below moves."""
        self.set_scale(1)
        self._shown: object = None
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.3))
        for widget in (
            label(tr("Not yet seen"), "heading"),
            self.unseen,
            self.whereabouts,
            self.sure,
        ):
            column.addWidget(widget)

    def set_scale(self, scale: float) -> None:
        """Take the room for text `scale` times the usual size."""
        self._scale = scale
        self.unseen.setFixedHeight(em(7.2 * scale))
        self.whereabouts.setFixedHeight(em(1.2 * scale * self._lines))
        self.whereabouts.setVisible(bool(self._lines))
        self.sure.setFixedHeight(em(4.3 * scale))

    def refresh(self, view: View | None, setup: Setup, four_colour: bool) -> None:
        """Track for `view`; with None, show an empty grid, since a full one gives a hand away."""
        rules = setup.rules
        self._lines = (rules.seats * rules.hand_size < len(rules.deck)) + rules.exchange
        self.set_scale(self._scale)
        self.whereabouts.setText("\n".join(_whereabouts(view, setup.names)) if view else "")
        shown = (view.mask, view.board.played) if view else None, rules, four_colour
        if shown == self._shown:
            return
        self._shown = shown
        self.unseen.show_view(view, rules, four_colour)
        plays = _weakest_of_each_kind(unbeatable(view)) if view else []
        none = "" if view else tr("Hidden while the screen is passed on.")
        self.sure.setText(
            tr("★ Nobody can beat your {plays}").format(plays=" · ".join(plays)) if plays else none
        )


def _weakest_of_each_kind(plays: Sequence[Play]) -> list[str]:
    """A name for each kind among `plays`, which come weakest first."""
    weakest = {play.kind: play for play in reversed(plays)}
    names = [play_name(weakest[kind]) for kind in sorted(weakest)]
    if sum(play.kind is Kind.SINGLE for play in plays) > 1:
        names[0] = tr("{play} or higher").format(play=names[0])
    return names


def _whereabouts(view: View, names: Sequence[str]) -> list[str]:
    """What is known of where the unseen cards are."""
    holders = view.known_holders.items()
    lines = [tr("{card} is with {name}.").format(card=c, name=names[seat]) for c, seat in holders]
    held = sum(view.board.counts) - len(view.hand)
    count = view.unseen.bit_count() - held
    if count and view.rules.has_odd_card:
        lines.insert(0, tr("One of these is the odd card."))
    elif count:
        undealt = ngettext(
            "{count} of these was not dealt.", "{count} of these were not dealt.", count
        )
        lines.insert(0, undealt.format(count=count))
    return lines
