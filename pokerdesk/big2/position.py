"""A deal as someone remembers it: one moment, as far as it is known, and any turns after it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from pokerdesk.big2 import refusals
from pokerdesk.big2.board import Board, Turn, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import Exchange, StartingPosition, is_dragon
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.plays import identify
from pokerdesk.big2.reading import fields, read_cards, read_list, read_turn, read_whole
from pokerdesk.big2.replay import expect_different
from pokerdesk.big2.rules import ALL_CARDS, Rules
from pokerdesk.big2.view import View
from pokerdesk.cards import DECK, Card
from pokerdesk.text import tr

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Position:
    """What is remembered. It may be impossible: `boards` says why.

    Cards that are neither held nor seen may be in any unknown hand, or out of play.
    """

    rules: Rules
    hands: tuple[Cards, ...]
    """By seat, before `turns`; empty where the hand is not known."""
    counts: tuple[int | None, ...]
    """By seat, the size of each unknown hand; None to have it guessed."""
    turn: int = 0
    to_beat: Cards = ()
    holder: int = 0
    """Who played `to_beat`. The seats between this one and `turn` have passed."""
    passed: frozenset[int] = frozenset()
    seen: Cards = ()
    free_lead: bool = False
    """Whether the first play of a deal need not hold its player's lowest card."""
    odd_card: Card | None = None
    exchange: Exchange | None = None
    turns: tuple[Cards, ...] = ()
    """In playing order, from `turn` on; a pass is empty."""

    @classmethod
    def empty(cls, rules: Rules) -> "Position":
        """Return the position under `rules` of which nothing is known yet."""
        return cls(rules, ((),) * rules.seats, (None,) * rules.seats, holder=rules.seats - 1)

    @classmethod
    def of(cls, deal: Deal, first: int, all_hands: bool) -> "Position":
        """Return `deal` with the seat `first` as seat 0, knowing its hand alone or `all_hands`."""
        start, board, rules = deal.start, deal.start.board, deal.board.rules
        order = [first, *rules.seats_after(first)]
        swap = start.exchange if all_hands else deal.view(first).exchange
        if swap:
            swap = swap._replace(loser=order.index(swap.loser), winner=order.index(swap.winner))
        return cls(
            rules,
            tuple(start.hands[seat] if all_hands or seat == first else () for seat in order),
            tuple(board.counts[seat] for seat in order),
            order.index(board.turn),
            holder=rules.seats - 1,
            free_lead=board.free_lead,
            odd_card=board.odd_card,
            exchange=swap,
            turns=tuple(cards_of(play) for _, play in deal.board.history),
        )

    @property
    def sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds before `turns`.

        A count that is not given is that of the longest known hand, or as near as the cards allow.
        """
        rules, seats = self.rules, range(self.rules.seats)
        like = max(map(len, self.hands)) or rules.hand_size
        guessed = [seat for seat in seats if not self.hands[seat] and self.counts[seat] is None]
        sizes = [len(self.hands[seat]) or self.counts[seat] or 0 for seat in seats]
        for seat in guessed:
            played = len(self.to_beat) if seat == self.holder else 0
            sizes[seat] = max(min(like, rules.hand_size - played), 1)
        gone = len({*self.seen, *self.to_beat})
        if self.turn in guessed and not gone and set(sizes) == {rules.hand_size}:
            sizes[self.turn] = rules.largest_hand
        for _ in range(sum(sizes) + gone - rules.cards_dealt if guessed else 0):
            longest = max(guessed, key=sizes.__getitem__)
            sizes[longest] = max(sizes[longest] - 1, 1)
        return tuple(sizes)

    @property
    def is_fresh(self) -> bool:
        """Whether nothing has been played before `turns`."""
        return sum(self.sizes) == self.rules.cards_dealt

    def with_rules(self, rules: Rules) -> "Position":
        """Return this position under `rules`, less whatever they have no place for."""
        seats, last = rules.seats, rules.seats - 1
        return replace(
            self,
            rules=rules,
            hands=(*self.hands, (), ())[:seats],
            counts=(*self.counts, None, None)[:seats],
            turn=min(self.turn, last),
            holder=last if self.holder == self.rules.seats - 1 else min(self.holder, last),
            passed=self.passed & {*range(seats if rules.pass_locks else 0)},
            odd_card=self.odd_card if rules.has_odd_card else None,
            exchange=self.exchange if rules.exchange and seats == self.rules.seats else None,
        )

    def boards(self, names: Sequence[str]) -> list[Board]:
        """Return the board before each turn, and after the last.

        Raises `RuleError`, calling the seats by `names`, if no deal could have come to this.
        """
        boards = [self._first_board(names)]
        self._expect_known_holders(boards[0], names)
        for number, cards in enumerate(self.turns, 1):
            try:
                boards.append(self.after(boards[-1], cards, names))
            except RuleError as error:
                text = tr("Turn {number} ({name}): {why}")
                name = names[boards[-1].turn]
                raise RuleError(text.format(number=number, name=name, why=error)) from None
        return boards

    def after(self, board: Board, cards: Sequence[Card], names: Sequence[str]) -> Board:
        """Return one of `boards` once its seat to move plays `cards`, or raise `RuleError`."""
        if board.over:
            raise RuleError(tr("The deal is over"))
        view = self.view(board, board.turn)
        if view is None:
            held = {card: seat for seat, hand in enumerate(self.hands) for card in hand}
            held |= self._known_holders(board)
            for card in cards:
                if board.played & self.rules.mask([card]):
                    raise RuleError(tr("{card} has been played already").format(card=card))
                if held.get(card, board.turn) != board.turn:
                    text = tr("{card} is in another hand ({name})")
                    raise RuleError(text.format(card=card, name=names[held[card]]))
            if len(cards) > (count := board.counts[board.turn]):
                text = tr("That is more cards than the hand holds ({count})")
                raise RuleError(text.format(count=count))
            view = View(board, board.turn, self.rules.sort(cards))
        later = board.after(view.check(cards))
        self._expect_known_holders(later, names)
        return later

    def view(self, board: Board, seat: int) -> View | None:
        """Return what `seat` sees at one of `boards`; None if its hand is not known."""
        if not self.hands[seat]:
            return None
        rules, swap = self.rules, self.exchange
        hand = rules.cards(rules.mask(self.hands[seat]) & ~board.played)
        involved = swap and seat in (swap.loser, swap.winner)
        return View(board, seat, hand, swap if involved else None)

    def dealt(self, board: Board, random: Random) -> Deal:
        """Return a deal that starts at one of `boards`, its unknown cards dealt by `random`."""
        rules = self.rules
        hands = [rules.mask(hand) & ~board.played for hand in self.hands]
        for card, seat in self._known_holders(board).items():
            hands[seat] |= rules.mask([card])
        pool = list(rules.cards(ALL_CARDS & ~board.played & ~sum(hands)))
        random.shuffle(pool)
        for seat in sorted(range(rules.seats), key=board.counts.__getitem__):
            offered = pool
            if board.counts[seat] == 1:
                offered = sorted(pool, key=lambda card: rules.is_banned_last(rules.mask([card])))
            taken = offered[: board.counts[seat] - hands[seat].bit_count()]
            hands[seat] |= rules.mask(taken)
            pool = [card for card in pool if card not in taken]
        return Deal.at(StartingPosition(tuple(map(rules.cards, hands)), board))

    def _first_board(self, names: Sequence[str]) -> Board:
        rules, sizes = self.rules, self.sizes
        gone = [*self.to_beat, *(card for card in self.seen if card not in self.to_beat)]
        expect_different([*(card for hand in self.hands for card in hand), *gone])
        self._expect_sizes(len(gone), names)
        if self.odd_card and not (rules.has_odd_card and self.is_fresh):
            raise RuleError(tr("Only a whole deal of three hands of 17 has an odd card"))
        all_dealt, leader = rules.cards_dealt == len(DECK), self.hands[self.turn]
        lacks_lowest = all_dealt and bool(leader) and rules.deck[0] not in leader
        board = Board(
            rules,
            self.turn,
            sizes,
            self.free_lead or lacks_lowest or not self.is_fresh,
            self.odd_card,
            rules.mask(gone),
            out=tuple(seat for seat, size in enumerate(sizes) if not size),
        )
        if board.over:
            text = tr("No cards are left in a hand ({name}), so the deal is over")
            raise RuleError(text.format(name=names[board.out[-1]]))
        if self.turn in board.out or self.turn in self.passed:
            text = tr("Whoever is out or has passed cannot be next to play ({name})")
            raise RuleError(text.format(name=names[self.turn]))
        if self.passed and not self.to_beat:
            raise RuleError(tr("Nobody has passed while there is no play to beat"))
        return self._with_play_to_beat(board, names) if self.to_beat else board

    def _with_play_to_beat(self, board: Board, names: Sequence[str]) -> Board:
        rules, holder = self.rules, self.holder
        if (play := identify(self.to_beat, rules)) is None:
            why = refusals.not_a_play(rules.sort(self.to_beat), rules)
            raise RuleError(tr("The play to beat: {why}").format(why=why))
        if holder == self.turn:
            text = tr("Nobody has to beat their own play ({name})")
            raise RuleError(text.format(name=names[holder]))
        following = board.opponents(holder)
        since = following[: following.index(self.turn)]
        for seat in sorted(self.passed.difference(following if rules.pass_locks else since)):
            raise RuleError(tr("{name} cannot have passed on that play").format(name=names[seat]))
        return replace(
            board,
            history=(Turn(holder, play), *(Turn(seat, None) for seat in since)),
            to_beat=play,
            holder=holder,
            passed=self.passed.union(since),
        )

    def _expect_sizes(self, gone: int, names: Sequence[str]) -> None:
        """Refuse hands that the rules do not deal, with `gone` cards known to be played."""
        rules, sizes = self.rules, self.sizes
        most = rules.largest_hand
        for seat, hand in enumerate(self.hands):
            had = sizes[seat] + (len(self.to_beat) if seat == self.holder else 0)
            if had > most:
                text = tr("{name}: {count} cards, held and just played, but only {most} are dealt")
                raise RuleError(text.format(name=names[seat], count=had, most=most))
            most = rules.hand_size if had > rules.hand_size else most
            if rules.is_banned_last(rules.mask(hand)):
                text = tr("Nobody can be left with only {card} under these rules")
                raise RuleError(text.format(card=hand[0]))
            if is_dragon(rules, hand) and not rules.exchange:
                raise RuleError(tr("The deal is over: a dragon has won it"))
        if sum(sizes) + gone > rules.cards_dealt:
            text = tr("Too many cards: {held} held and {seen} seen, but only {most} are dealt")
            raise RuleError(text.format(held=sum(sizes), seen=gone, most=rules.cards_dealt))

    def _known_holders(self, board: Board) -> dict[Card, int]:
        """Who holds the odd card and the exchanged ones, of those not yet played at `board`."""
        return View(board, self.turn, (), self.exchange).known_holders

    def _expect_known_holders(self, board: Board, names: Sequence[str]) -> None:
        holders = self._known_holders(board)
        for card, seat in holders.items():
            owners = [other for other, hand in enumerate(self.hands) if card in hand]
            has_room = [*holders.values()].count(seat) <= board.counts[seat]
            if owners != ([seat] if self.hands[seat] else []) or not has_room:
                text = tr("{card} changed hands, and must still be held ({name})")
                raise RuleError(text.format(card=card, name=names[seat]))


def remembered_view(rules: Rules, seat: int, hand: Sequence[Card], data: object) -> View:
    """Return the view of `seat`, to move with `hand` in the protocol's `position`, `data`.

    Raises `RuleError` unless some deal could have come to this.
    """
    values = fields(data, "position", ["counts"], {"to_beat": None, "passed": [], "seen": []})
    seats, counts = range(rules.seats), read_list(values["counts"], "counts")
    if len(counts) != rules.seats:
        text = tr("There are {seats} seats, so there must be as many counts, not {count}")
        raise RuleError(text.format(seats=rules.seats, count=len(counts)))
    counts = [read_whole(count, "counts[]", 0, rules.largest_hand) for count in counts]
    if counts[seat] != len(hand):
        text = tr('Seat {seat} holds {held} cards, but "counts" gives it {count}')
        raise RuleError(text.format(seat=seat, held=len(hand), count=counts[seat]))
    holder, to_beat = seat, list[Card]()
    if values["to_beat"] is not None:
        holder, to_beat = read_turn(values["to_beat"], rules.seats)
        if not to_beat:
            raise RuleError(tr('"to_beat" has no cards'))
    passed = read_list(values["passed"], "passed")
    position = Position(
        rules,
        tuple(tuple(hand) if other == seat else () for other in seats),
        tuple(counts),
        seat,
        tuple(to_beat),
        holder,
        frozenset(read_whole(other, "passed[]", 0, rules.seats - 1) for other in passed),
        tuple(read_cards(values["seen"], "seen")),
        free_lead=True,
    )
    (board,) = position.boards([tr("Seat {seat}").format(seat=other) for other in seats])
    return View(board, seat, rules.sort(hand))
