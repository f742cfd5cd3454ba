"""Rebuilds a view or a whole deal from another program's account of it, if it can be true."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from pokerdesk.big2 import refusals
from pokerdesk.big2.board import Board
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition, deal_out, is_dragon
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.cards import DECK, Card
from pokerdesk.text import tr

Turns = Sequence[tuple[int, Sequence[Card]]]
"""Each a seat and the cards that it played; none for a pass."""


def replay_view(
    rules: Rules,
    seat: int,
    hand: Sequence[Card],
    turns: Turns,
    free_lead: bool = False,
    odd_card: Card | None = None,
) -> View:
    """Return the view of `seat`, to move with `hand` after `turns`.

    Raises `RuleError` unless some deal could have come to this.
    """
    expect_different([*hand, *(card for _, cards in turns for card in cards)])
    opener = turns[0][0] if turns else seat
    counts = _starting_counts(rules, opener)
    # A seat is known to hold what it plays later, which is enough to judge each of its turns.
    known: list[set[Card]] = [set(hand if other == seat else ()) for other in range(rules.seats)]
    for mover, cards in turns:
        known[mover].update(cards)
    if odd_card and opener != seat and not any(odd_card in held for held in known):
        known[opener].add(odd_card)
    _expect_odd_card(rules, odd_card, known[opener])
    for mover, held in enumerate(known):
        if len(held) > counts[mover] or (mover == seat and len(held) < counts[mover]):
            raise _miscounted(mover, counts[mover], len(held))
    if not rules.exchange and any(is_dragon(rules, list(held)) for held in known):
        raise RuleError(tr("The deal is over: a dragon has won it"))
    dealt = [held - {odd_card} for held in known]
    board = Board(rules, opener, counts, free_lead, odd_card)
    for number, (mover, cards) in enumerate(turns, 1):
        with _in_turn(number):
            _expect_turn(board, mover)
            if board.must_open_low and cards:
                _expect_lowest(rules, cards, odd_card, dealt, opener)
            held = known[mover] if cards or not _may_hold_two_twos(board, known[mover]) else set()
            board = board.after(View(board, mover, rules.sort(held)).check(cards))
        known[mover].difference_update(cards)
    _expect_turn(board, seat)
    if board.must_open_low and (lowest := _surely_dealt(rules, odd_card)) and lowest not in hand:
        raise RuleError(tr("The holder of {card} leads").format(card=lowest))
    return View(board, seat, rules.sort(hand))


def replay_deal(
    rules: Rules,
    hands: Sequence[Sequence[Card]],
    turns: Turns,
    free_lead: bool = False,
    odd_card: Card | None = None,
) -> Deal:
    """Return the deal that began with `hands`, after `turns`, or raise `RuleError`."""
    longest = max(range(len(hands)), key=lambda seat: len(hands[seat]), default=0)
    opener = turns[0][0] if turns else longest
    _expect_hands(rules, hands, opener)
    if rules.has_odd_card and not odd_card:  # the scores are the same whichever card it was
        odd_card = rules.sort(hands[opener])[-1]
    _expect_odd_card(rules, odd_card, hands[opener])
    # One card of each rank is no dragon if the exchange brought it about.
    if any(is_dragon(rules, hand) for hand in hands) and not (rules.exchange and turns):
        deal = Deal.at(deal_out(rules, hands))
    else:
        deal = Deal.at(StartingPosition.of(rules, hands, opener if free_lead else None, odd_card))
    for number, (mover, cards) in enumerate(turns, 1):
        with _in_turn(number):
            _expect_turn(deal.board, mover)
            deal = deal.play(cards)
    return deal


def starting_position(
    rules: Rules, hands: Sequence[Sequence[Card]], leader: int | None, odd_card: Card | None
) -> StartingPosition:
    """Return `StartingPosition.of` these, or raise `RuleError` if `rules` deal no such hands."""
    opener = next((seat for seat, hand in enumerate(hands) if odd_card in hand), 0)
    _expect_hands(rules, hands, opener)
    _expect_odd_card(rules, odd_card, hands[opener])
    if leader is not None and leader >= rules.seats:
        raise RuleError(tr("There is no seat {seat}").format(seat=leader))
    return StartingPosition.of(rules, hands, leader, odd_card)


def _expect_hands(rules: Rules, hands: Sequence[Sequence[Card]], opener: int) -> None:
    if len(hands) != rules.seats:
        message = tr("There are {seats} seats, so there must be as many hands, not {count}")
        raise RuleError(message.format(seats=rules.seats, count=len(hands)))
    expect_different(card for hand in hands for card in hand)
    for seat, count in enumerate(_starting_counts(rules, opener)):
        if len(hands[seat]) != count:
            raise _miscounted(seat, count, len(hands[seat]))


@contextmanager
def _in_turn(number: int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        message = tr("Turn {number} of the history: {why}")
        raise RuleError(message.format(number=number, why=error)) from None


def _starting_counts(rules: Rules, opener: int) -> tuple[int, ...]:
    return tuple(rules.largest_hand if s == opener else rules.hand_size for s in range(rules.seats))


def _miscounted(seat: int, dealt: int, count: int) -> RuleError:
    message = tr("Seat {seat} was dealt {dealt} cards, but holds and has played {count}")
    return RuleError(message.format(seat=seat, dealt=dealt, count=count))


def _may_hold_two_twos(board: Board, known: set[Card]) -> bool:
    """Whether the mover, `known` to hold a 2, may have just another and so no single to play."""
    rules = board.rules
    banned = rules.last_single == "not-two" and rules.is_banned_last(rules.mask(known))
    return banned and board.counts[board.turn] == 2


def _surely_dealt(rules: Rules, odd_card: Card | None) -> Card | None:
    """The lowest card dealt, at a table where none stays face down."""
    if rules.seats * rules.largest_hand < len(DECK):
        return None
    return next(card for card in rules.deck if card != odd_card)


def _expect_lowest(
    rules: Rules, cards: Sequence[Card], odd_card: Card | None, dealt: list[set[Card]], opener: int
) -> None:
    """Refuse an opening play of `cards` unless `opener` can have had the lowest card dealt."""
    sure = _surely_dealt(rules, odd_card)
    if odd_card == rules.deck[0]:  # the play holds that card, and the next lowest may be kept
        if any(sure in held for seat, held in enumerate(dealt) if seat != opener) or (
            len(dealt[opener]) == rules.hand_size and sure not in dealt[opener]
        ):
            raise RuleError(tr("The holder of {card} leads").format(card=sure))
    elif sure and sure not in cards:
        raise RuleError(refusals.must_open_with(sure))
    elif (lowest := rules.sort(set().union(*dealt))[0]) not in cards:
        raise RuleError(tr("The holder of {card} leads").format(card=lowest))


def expect_different(cards: Iterable[Card]) -> None:
    """Raise `RuleError`, naming the card, if any of `cards` is there twice."""
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise RuleError(tr("{card} is seen twice").format(card=card))
        seen.add(card)


def _expect_odd_card(rules: Rules, odd_card: Card | None, opener_holds: Iterable[Card]) -> None:
    if rules.has_odd_card and not odd_card:
        raise RuleError(tr('Three seats of 17 need "odd_card"'))
    if odd_card and not rules.has_odd_card:
        raise RuleError(tr('Only three seats of 17 have an "odd_card"'))
    if odd_card and odd_card not in opener_holds:
        raise RuleError(tr("The odd card, {card}, goes to whoever leads").format(card=odd_card))


def _expect_turn(board: Board, seat: int) -> None:
    if board.over:
        raise RuleError(tr("The deal is over"))
    if board.turn != seat:
        message = tr("It is seat {turn}'s turn, not seat {seat}'s")
        raise RuleError(message.format(turn=board.turn, seat=seat))
