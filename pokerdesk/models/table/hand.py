"""The hand of the person at the screen: its order, the raised cards and the hint."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.bots.planner import Planner
from pokerdesk.cards import Card
from pokerdesk.coach.advice import explain_hint
from pokerdesk.models.background import LatestJob
from pokerdesk.models.table import jobs
from pokerdesk.models.table.controller import Controller, Phase
from pokerdesk.storage.matches import Orders
from pokerdesk.text import tr


class Hand(QObject):
    """Follows `controller`; `orders` are the arrangements saved with its match."""

    changed = Signal()
    rearranged = Signal()

    def __init__(self, controller: Controller, orders: Orders) -> None:
        super().__init__(controller)
        self._controller = controller
        self.orders = {seat: list(cards) for seat, cards in orders.items()}
        self.by_suit = False
        self.raised: frozenset[Card] = frozenset()
        self.advice = ""
        """The hint for the raised cards, or why there is none."""
        self.view = controller.view
        self._dealt = controller.match.deal.start.hands
        self._groups: dict[int, dict[Card, int]] = {}
        self._hints: list[Move] = []
        self._hinted = 0
        self._job = LatestJob(controller.worker, self)
        self._job.failed.connect(self._advise)
        controller.advanced.connect(self._forget_old_deal)
        controller.changed.connect(self._follow)

    @property
    def on_turn(self) -> bool:
        """Whether the table is waiting for this hand."""
        return self._controller.phase is Phase.PERSON

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards held, left to right; none behind the curtain."""
        view = self.view
        return tuple(card for card in self._order(view) if card in view.hand) if view else ()

    @property
    def must_pass(self) -> bool:
        """Whether it is this hand's turn and it has no play."""
        return bool(self.view and self.on_turn and self.view.legal == (None,))

    @property
    def in_order(self) -> bool:
        """Whether the cards are as the last sort left them."""
        return not self.view or (
            self._order(self.view) == self._sorted(self.view) and not self.gaps
        )

    @property
    def gaps(self) -> frozenset[Card]:
        """The cards that begin a new group of an arranged hand."""
        group, cards = self._groups.get(self.view.seat, {}) if self.view else {}, self.cards
        return frozenset(b for a, b in pairwise(cards) if group.get(a) != group.get(b))

    @property
    def unplayable(self) -> frozenset[Card]:
        """When following, the cards that are in no legal play."""
        if not (self.view and self.on_turn and self.view.board.to_beat):
            return frozenset()
        return frozenset(self.view.hand).difference(*map(cards_of, self.view.legal))

    def objection(self, cards: Iterable[Card]) -> str:
        """Return why `cards` (none being a pass) cannot be played now, or "" if they can."""
        if self.view is None:
            return tr("It is not your turn")
        try:
            self.view.check(list(cards))
        except RuleError as error:
            return str(error)
        return ""

    def combinations(self) -> dict[Kind, list[Play]]:
        """Return the plays worth a click, by kind, weakest first: on turn, only the legal ones.

        Of plays that are equally strong, the one that leaves the best hand stands for all.
        """
        view, found = self.view, dict[Kind, dict[object, Play]]()
        if view is None:
            return {}
        cost = Planner(view).cost
        for play in filter(None, view.legal if self.on_turn else view.plays):
            if play.kind is not Kind.SINGLE:
                equals = found.setdefault(play.kind, {})
                alike = play.strength, play.kind is Kind.TWO_PAIR and play.cards[0].rank
                rival = equals.setdefault(alike, play)
                if rival is not play and cost(view.mask ^ play.mask) < cost(view.mask ^ rival.mask):
                    equals[alike] = play
        return {kind: list(plays.values()) for kind, plays in found.items()}

    def select(self, cards: Iterable[Card], advice: str = "") -> None:
        """Raise exactly `cards`, with `advice` to show beside them."""
        self.raised, self.advice = frozenset(cards).intersection(self.cards), advice
        self.changed.emit()

    def toggle(self, card: Card) -> None:
        """Raise `card`, or lower it."""
        self.select(self.raised ^ {card})

    def select_next(self, kind: Kind | None = None) -> None:
        """Raise the next combination of `kind` (or of any kind); after the last, none."""
        kinds = self.combinations()
        plays = kinds.get(kind, []) if kind else [play for some in kinds.values() for play in some]
        choices = [frozenset(play.cards) for play in plays] + [frozenset()]
        at = choices.index(self.raised) + 1 if self.raised in choices else 0
        self.select(choices[at % len(choices)])

    def sort(self, by_suit: bool) -> None:
        """Put the hand in order of rank, or of suit; later deals come that way too."""
        if view := self.view:
            self.by_suit = by_suit
            self._rearrange(view, self._sorted(view), {})

    def arrange(self) -> None:
        """Group the hand into a good plan of plays."""
        if view := self.view:
            plan = sorted(Planner(view).plan(view.mask), key=lambda play: play.strength)
            group = dict.fromkeys(self._dealt[view.seat], 0)  # the singles stay together
            for number, play in enumerate(plan, 1):
                if play.kind is not Kind.SINGLE:
                    group.update(dict.fromkeys(play.cards, number))
            self._rearrange(view, sorted(group, key=group.__getitem__), group)
            parts = [play_name(play) for play in plan if play.kind is not Kind.SINGLE]
            if singles := len(plan) - len(parts):
                parts.insert(
                    0,
                    tr("{count} singles").format(count=singles)
                    if singles > 1
                    else str(plan[0].key),
                )
            self._advise(tr("The plan: {plays}").format(plays=", ".join(parts)))

    def move(self, card: Card, place: int) -> None:
        """Put `card` at `place` among the cards held."""
        view, cards = self.view, self.cards
        if view and card in cards and 0 <= place < len(cards) and cards[place] != card:
            order = self._order(view)
            target = order.index(cards[place])
            order.remove(card)
            order.insert(target, card)
            self._rearrange(view, order, {})

    def restore(self, orders: Orders) -> None:
        """Take up the `orders` that were saved with the controller's match."""
        self.orders = {seat: list(cards) for seat, cards in orders.items()}
        self.rearranged.emit()
        self.changed.emit()

    def hint(self) -> None:
        """Raise the coach's choice, or its next best if asked again."""
        if not (self.view and self.on_turn) or self._job.pending:
            return
        if self._hints:
            self._hinted = (self._hinted + 1) % len(self._hints)
            self._show_hint(self.view, self._hints)
        else:
            self._job.start(partial(self._show_hint, self.view), jobs.hints, self.view)

    def _show_hint(self, view: View, hints: list[Move]) -> None:
        self._hints, move = hints, hints[self._hinted]
        if not self._controller.match.record.assisted:
            self._controller.assist()
        self.select(cards_of(move), explain_hint(view, move, first=not self._hinted))

    def _advise(self, text: str) -> None:
        self.select(self.raised, text)

    def _sorted(self, view: View) -> list[Card]:
        cards, suits = self._dealt[view.seat], view.rules.suits
        if self.by_suit:
            return sorted(cards, key=lambda card: suits.index(card.suit.letter))
        return list(cards)

    def _order(self, view: View) -> list[Card]:
        return self.orders.get(view.seat) or self._sorted(view)

    def _rearrange(self, view: View, order: list[Card], groups: dict[Card, int]) -> None:
        self.orders[view.seat], self._groups[view.seat], self.advice = order, groups, ""
        self.rearranged.emit()
        self.changed.emit()

    def _forget_old_deal(self) -> None:
        dealt = self._controller.match.deal.start.hands
        if dealt != self._dealt:
            self._dealt, self.orders, self._groups, self.raised = dealt, {}, {}, frozenset()

    def _follow(self) -> None:
        view = self._controller.view
        if view != self.view:
            self._job.cancel()
            self.view, self._hints, self._hinted = view, [], 0
            self.raised = self.raised.intersection(self.cards)
            self.advice = ""
        self.changed.emit()
