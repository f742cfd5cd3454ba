"""The hand of the person at the screen: its order, the raised cards and the hint."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.bots.planner import Planner
from pokerdesk.cards import Card
from pokerdesk.models.background import LatestJob
from pokerdesk.models.big2.play import aids
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.events import Dealt, Event, Exchanged, Loaded, Undone
from pokerdesk.storage.matches import Groups, Orders
from pokerdesk.text import tr


class HandModel(QObject):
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
        self.last_hint: aids.Hint | None = None
        self.ready_hint: aids.Hint | None = None
        """The first hint for this turn, if it has been worked out ahead."""
        self._partners: frozenset[Card] = frozenset()
        """The cards that the last click raised beside its own."""
        self.groups: dict[int, dict[Card, int]] = {}
        self._hinting = LatestJob(controller.worker, self)
        self._arranging = LatestJob(controller.worker, self)
        self._hinting.failed.connect(self._advise)
        controller.happened.connect(self._follow_event)
        controller.changed.connect(self._follow_view)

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
    def awaiting_hint(self) -> bool:
        """Whether the coach is working on a hint."""
        return self._hinting.pending

    @property
    def shown_hint(self) -> aids.Hint | None:
        """The hint whose move is raised, if it has figures to show."""
        hint = self.last_hint
        return hint if hint and hint.options and hint.text == self.advice else None

    @property
    def pass_is_offered(self) -> bool:
        """Whether a pass is the only move, or the one that the hint shows."""
        return self.must_pass or bool(self.shown_hint and self.shown_hint.move is None)

    @property
    def next_sort_by_suit(self) -> bool:
        """Whether Sort would now go by suit, as it does once the hand is in order of rank."""
        in_order = self.cards == tuple(self._sorted(self.cards)) and not self.gaps
        return in_order and not self.by_suit

    @property
    def gaps(self) -> frozenset[Card]:
        """The cards that begin a new group of an arranged hand."""
        group, cards = self.groups.get(self.view.seat, {}) if self.view else {}, self.cards
        return frozenset(b for a, b in pairwise(cards) if group.get(a) != group.get(b))

    @property
    def unplayable(self) -> frozenset[Card]:
        """When following with a play to make, the cards that are in no legal play."""
        if self.must_pass or not (self.view and self.on_turn and self.view.board.to_beat):
            return frozenset()
        return frozenset(self.view.hand).difference(*map(cards_of, self.view.legal))

    @property
    def combinations(self) -> dict[Kind, list[list[Play]]]:
        """The plays worth a click, by kind, weakest first; equally strong ones share a list.

        On turn, they are only the legal ones.
        """
        view, found = self.view, dict[Kind, dict[object, list[Play]]]()
        for play in () if view is None else view.legal if self.on_turn else view.plays:
            if play and play.kind is not Kind.SINGLE:
                paired = play.kind in (Kind.TWO_PAIR, Kind.FULL_HOUSE)  # either part is a choice
                alike = play.strength, paired and frozenset(card.rank for card in play.cards)
                found.setdefault(play.kind, {}).setdefault(alike, []).append(play)
        return {kind: list(plays.values()) for kind, plays in found.items()}

    @property
    def singles(self) -> list[Play]:
        """The singles that can be played now, weakest first."""
        legal = self.view.legal if self.view and self.on_turn else ()
        return [play for play in legal if play and play.kind is Kind.SINGLE]

    def objection(self, cards: Iterable[Card]) -> str:
        """Return why `cards` (none being a pass) cannot be played now, or "" if they can."""
        if self.view is None:
            return tr("It is not your turn")
        try:
            self.view.check(list(cards))
        except RuleError as error:
            return str(error)
        return ""

    def may_play(self, cards: Iterable[Card]) -> bool:
        """Return whether `cards`, none being a pass, can be played now."""
        return self.on_turn and not self.objection(cards)

    def play(self, cards: Collection[Card]) -> None:
        """Play `cards`, none being a pass; or if that is not allowed, raise them and say why."""
        if objection := self.objection(cards):
            self.select(cards, objection)
        else:
            self.select(())
            self._controller.play(cards)

    def select(self, cards: Iterable[Card], advice: str = "") -> None:
        """Raise exactly `cards`, with `advice` to show beside them."""
        self.raised, self.advice = frozenset(cards).intersection(self.cards), advice
        self._partners = frozenset()
        self.changed.emit()

    def toggle(self, card: Card) -> None:
        """Raise `card`, or lower it."""
        self.select(self.raised ^ {card})

    def with_partners(self, card: Card) -> set[Card]:
        """Return the lowest legal pair or triple with `card` when one must be beaten, else it."""
        to_beat = self.view.board.to_beat if self.view else None
        if self.view and to_beat and to_beat.kind in (Kind.PAIR, Kind.TRIPLE):
            for play in self.view.legal:
                if play and play.kind is to_beat.kind and card in play.cards:
                    return set(play.cards)
        return {card}

    def pick(self, card: Card) -> None:
        """Act on a click on `card`: as `toggle`, but partners rise and fall with it.

        A click on a partner keeps it, for those who click every card; one on another card of that
        rank takes it instead.
        """
        partners = self._partners & self.raised
        if not self.raised:
            self.select(self.with_partners(card))
            self._partners = self.raised - {card}
        elif card in partners:
            self.select(self.raised)
            self._partners = partners - {card}
        elif partners and card in self.raised:
            self.select(())
        elif partners and card.rank is (spare := next(iter(partners))).rank:
            self.select(self.raised ^ {card, spare})
        else:
            self.toggle(card)

    def select_next(self, kind: Kind | None = None) -> None:
        """Raise the next combination of `kind` (or of any kind); after the last, none.

        Of plays that are equally strong, the one that leaves the best hand stands for all.
        With no combination to offer, it goes through the singles.
        """
        view, kinds = self.view, self.combinations
        choices = kinds.get(kind, []) if kind else [each for k in kinds.values() for each in k]
        choices = choices or [[single] for single in self.singles]
        at = next((n for n, equals in enumerate(choices, 1) if self.is_raised(equals)), 0)
        if view is None or at == len(choices):
            self.select(())
        else:
            cost, mask = Planner(view).cost, view.mask
            self.select(min(choices[at], key=lambda play: cost(mask ^ play.mask)).cards)

    def is_raised(self, plays: Iterable[Play]) -> bool:
        """Return whether the raised cards are exactly one of `plays`."""
        return any(self.raised == set(play.cards) for play in plays)

    def sort(self, by_suit: bool) -> None:
        """Put the hand in order of rank, or of suit; later deals come that way too."""
        if view := self.view:
            self.by_suit = by_suit
            self._rearrange(view, self._sorted(self._dealt(view.seat)), {})

    def arrange(self) -> None:
        """Group the hand into a good plan of plays, once the worker has found one."""
        if self.view:
            self._arranging.start(self._show_arrangement, aids.arrangement, self.view)

    def move(self, card: Card, place: int) -> None:
        """Put `card` at `place` among the cards held."""
        rest = [held for held in self.cards if held != card]
        self.reorder([*rest[:place], card, *rest[place:]])

    def reorder(self, cards: Sequence[Card]) -> None:
        """Hold the same `cards` in that order. Played ones keep their places, for an undo."""
        view, held = self.view, self.cards
        if view and set(cards) == set(held) and tuple(cards) != held:
            moved = iter(cards)
            self._rearrange(view, [next(moved) if c in held else c for c in self._order(view)], {})

    def restore(self, orders: Orders, groups: Groups) -> None:
        """Take up the `orders` and `groups` that were saved with the controller's match."""
        self.groups = {seat: dict(group) for seat, group in groups.items()}
        self.orders = {seat: list(cards) for seat, cards in orders.items()}
        self.changed.emit()

    def hint(self) -> None:
        """Raise the coach's choice, or its next best if asked again, once the worker has it."""
        if self.view and self.on_turn and not self._hinting.pending:
            last = self.last_hint
            if last and last.options:
                self.choose_hint((last.choice + 1) % len(last.options) if self.shown_hint else 0)
            elif self.ready_hint:
                self._show_hint(self.ready_hint)
            else:
                asked = self.view, last, self._controller.known_players
                self._hinting.start_cancellable(self._show_hint, aids.next_hint, *asked)
                self.changed.emit()

    def choose_hint(self, choice: int) -> None:
        """Raise the move at `choice` among those of the last hint."""
        if self.last_hint:
            self._show_hint(aids.hint_among(self.last_hint.options, choice, self.last_hint.reads))

    def _show_hint(self, hint: aids.Hint) -> None:
        self.last_hint = hint
        self._controller.assist()
        self.select(cards_of(hint.move), hint.text)

    def _show_arrangement(self, plan: aids.Arrangement) -> None:
        assert self.view
        group = dict.fromkeys(self._dealt(self.view.seat), 0)  # the singles stay together
        for number, play in enumerate(plan.groups, 1):
            group.update(dict.fromkeys(play.cards, number))
        self._rearrange(self.view, sorted(group, key=group.__getitem__), group)
        self._advise(plan.text)

    def _advise(self, text: str) -> None:
        self.select(self.raised, text)

    def _dealt(self, seat: int) -> Sequence[Card]:
        return self._controller.match.deal.start.hands[seat]

    def _sorted(self, cards: Iterable[Card]) -> list[Card]:
        rules = self._controller.match.setup.rules
        if self.by_suit:
            return sorted(rules.sort(cards), key=lambda card: rules.suits.index(card.suit.letter))
        return list(rules.sort(cards))

    def _order(self, view: View) -> list[Card]:
        return self.orders.get(view.seat) or self._sorted(self._dealt(view.seat))

    def _rearrange(self, view: View, order: list[Card], groups: dict[Card, int]) -> None:
        self._arranging.cancel()
        self.orders[view.seat], self.groups[view.seat], self.advice = order, groups, ""
        self.rearranged.emit()
        self.changed.emit()

    def _follow_event(self, event: Event) -> None:
        match event:
            case Loaded() | Dealt(again=False):
                self.orders, self.groups, self.raised = {}, {}, frozenset()
            case Exchanged() | Undone() | Dealt():
                self.orders = {seat: self._after_exchange(seat) for seat in self.orders}

    def _after_exchange(self, seat: int) -> list[Card]:
        """The order of `seat`, now that cards may have changed hands. New ones join its end."""
        order, dealt = self.orders[seat], self._dealt(seat)
        kept = [card for card in order if card in dealt]
        whole = kept + [card for card in dealt if card not in kept]
        return self._sorted(whole) if order == self._sorted(order) else whole

    def _follow_view(self) -> None:
        view, before = self._controller.view, self.view
        if view != before:
            self._hinting.cancel()
            if not (view and before and view.hand == before.hand):
                self._arranging.cancel()
            self.view, self.last_hint, self.ready_hint, self.advice = view, None, None, ""
            self.raised = self.raised.intersection(self.cards)
        self.changed.emit()
