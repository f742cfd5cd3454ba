"""Reads hands for a game. The commands, Python and the window all read them here.

What fits in one way is returned. What fits in two, or in none, raises a `CardError` that says how
to write it.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pokerdesk.cards.card import Card, codes
from pokerdesk.cards.hand_lists import (
    WrittenHand,
    as_written,
    can_count_off,
    check_player_name,
    in_hands_of,
    marked_hands,
    read_side,
    split_versus,
)
from pokerdesk.cards.notation import CardError, distinct, parse_card, parse_cards
from pokerdesk.cards.notation_tokens import quote, with_plain_marks
from pokerdesk.poker.game import FLOP_SIZE, HAND_SIZE, MAX_PLAYERS, Game
from pokerdesk.poker.games import GAMES, HOLDEM
from pokerdesk.poker.hand import SIZES
from pokerdesk.poker.ranges import Range, lists_exact_hands, parse_range, uses_range_notation
from pokerdesk.text import ngettext, tr

Cards = str | Iterable[object]
"""Text, or a collection of cards, card names or `[rank, suit]` pairs."""


class Seat(NamedTuple):
    """What one player holds, and any name that was written before it."""

    name: str
    cards: list[Card]
    range: Range | None = None
    """The hands that the player may hold, in place of `cards`."""

    def __str__(self) -> str:
        return codes(self.cards) if self.range is None else str(self.range)


def read_cards(cards: Cards) -> list[Card]:
    """Return the different cards in text or in a collection."""
    if isinstance(cards, str):
        return parse_cards(cards)
    if not isinstance(cards, Iterable):
        raise CardError(tr("Expected cards, not {kind}").format(kind=type(cards).__name__))
    return distinct(card if isinstance(card, Card) else parse_card(_text(card)) for card in cards)


def read_hand(cards: Cards, board: Sequence[Card] = (), game: Game | None = None) -> Seat:
    """Return the one hand in `cards`, which `game` must be able to name with `board`."""
    if isinstance(cards, str):
        side, *others = map(read_side, split_versus(cards))
        hands = [each.cards for each in (side, *others)] if others else marked_hands(side.written)
        if hands and (others or len(side.cards) > HAND_SIZE):
            text = tr("These may be several hands: compare {hands}, or write {cards} for one")
            together = quote(codes(card for hand in hands for card in hand), limit=40)
            raise CardError(text.format(hands=with_versus(hands), cards=together))
        seat = Seat(side.name, side.cards)
    else:
        seat = Seat("", read_cards(cards))
    _check_whole_hands([seat], board, game)
    return seat


def read_showdown(
    hands: Sequence[Cards], board: Sequence[Card] = (), game: Game | None = None
) -> list[Seat]:
    """Return two to nine hands that `game` can put in order with `board`.

    Each of `hands` is a player's, or else one text lists them all. With no `game`, hands on a flop
    are Hold'em's, and others are whole by themselves.

    >>> [*map(str, read_showdown(["As Ah Kd Kc Qs Qh"], parse_cards("2c 7d Kh")))]
    ['As Ah', 'Kd Kc', 'Qs Qh']
    """
    dealt = game or (HOLDEM if len(board) >= FLOP_SIZE else None)
    seats = _seats(hands, [dealt.held] if dealt else _whole_sizes(len(board)), not dealt)
    _check_player_count(seats)
    _check_whole_hands(seats, board, game)
    return seats


def read_dealt_hands(hands: Sequence[Cards | Range], game: Game) -> list[Seat]:
    """Return two to nine players' own cards in `game`, or their ranges, whatever the board.

    `hands` are given as `read_showdown` takes them.
    """
    seats = _seats(hands, [game.held], takes_ranges=game.takes_ranges)
    _check_player_count(seats)
    if any(seat.range is not None for seat in seats) and (len(seats) > 2 or not game.takes_ranges):
        raise CardError(tr("A range is for two players at Hold'em"))
    _check_held([seat for seat in seats if seat.range is None], game)
    return seats


def read_seat(hand: Cards | Range, takes_ranges: bool = False) -> Seat:
    """Return one player's cards or range; with `takes_ranges`, "AsAh,KdKc" is a range of two."""
    if isinstance(hand, Range):
        return Seat("", [], hand)
    if not isinstance(hand, str):
        return Seat("", read_cards(hand))
    name, _, listed = with_plain_marks(hand).rpartition(":")
    if uses_range_notation(listed) or (takes_ranges and lists_exact_hands(hand)):
        return Seat(check_player_name(name.strip()), [], parse_range(listed))
    side = read_side(hand)
    return Seat(side.name, side.cards)


def game_that_deals(count: int, instead_of: Game) -> Game | None:
    """Return a game like `instead_of` in which a player holds `count` cards, if there is one."""
    alike = (game for game in GAMES.values() if game.shared == instead_of.shared)
    return next((game for game in alike if game.held == count != instead_of.held), None)


def with_versus(hands: Iterable[Sequence[Card]]) -> str:
    """Return `hands` in quotes, written so that they can be read in no other way."""
    return quote(" vs ".join(map(codes, hands)), limit=120)


def _seats(
    hands: Sequence[Cards | Range],
    sizes: Collection[int],
    only_two: bool = False,
    takes_ranges: bool = False,
) -> list[Seat]:
    """Return a seat for each of `hands`, or for each hand of one text; see `_divide`."""
    if len(hands) == 1 and isinstance(text := hands[0], str):
        hands = split_versus(text)
        if len(hands) == 1 and not uses_range_notation(text):
            return [Seat("", cards) for cards in _divide(read_side(text), sizes, only_two)]
    return [read_seat(hand, takes_ranges) for hand in hands]


def _divide(side: WrittenHand, sizes: Collection[int], only_two: bool) -> list[list[Card]]:
    """Return the hands of `side`: as its gaps mark them, or else counted off in one of `sizes`.

    With `only_two`, no game says how many cards a hand has, so counting makes only two hands.
    """
    if hands := marked_hands(side.written):
        return hands
    fits = [in_hands_of(n, side.written) for n in sizes if can_count_off(n, side.written)]
    if len(fits) == 1 and (len(fits[0]) == 2 or not only_two):
        return fits[0]
    if fits:
        text = tr("Nothing says where each hand ends: divide them, as in {ways}")
        raise CardError(text.format(ways=", ".join(map(with_versus, fits))))
    if len(hands := as_written(side.written)) < len(side.cards):
        return hands
    text = ngettext(
        'Wrong number of cards: {count} does not make two hands; write "A vs B"',
        'Wrong number of cards: {count} do not make two hands; write "A vs B"',
        len(side.cards),
    )
    raise CardError(text.format(count=len(side.cards)))


def _whole_sizes(shared: int) -> list[int]:
    return [size - shared for size in SIZES if size > shared]


def _check_player_count(seats: Sequence[Seat]) -> None:
    if not 2 <= len(seats) <= MAX_PLAYERS:
        text = tr("Give 2 to {most} hands, not {count}")
        raise CardError(text.format(most=MAX_PLAYERS, count=len(seats)))


def _check_whole_hands(seats: Sequence[Seat], board: Sequence[Card], game: Game | None) -> None:
    """Raise `CardError` unless each of `seats` makes a hand with `board`."""
    if ranged := next((seat for seat in seats if seat.range is not None), None):
        text = tr("{range} is a range, which has odds but no name: give each card with its suit")
        raise CardError(text.format(range=quote(str(ranged))))
    distinct([*(card for seat in seats for card in seat.cards), *board])
    size = _one_size(seats)
    if game is None or (game.shared and game.must_use is None and not board and size >= HAND_SIZE):
        if len(board) >= FLOP_SIZE and game_that_deals(size, HOLDEM):
            _check_held(seats, HOLDEM)
        if size + len(board) not in SIZES:
            if game is None and size == HOLDEM.held and len(seats) > 1:
                _check_board(board, HOLDEM)
            text = tr("Wrong number of cards: a hand has 3, 5, 6 or 7, not {count}")
            raise CardError(text.format(count=size + len(board)))
    else:
        _check_held(seats, game)
        _check_board(board, game)


def _one_size(seats: Sequence[Seat]) -> int:
    first, *others = (len(seat.cards) for seat in seats)
    for size in others:
        if size != first:
            text = tr("Wrong number of cards: the hands must be one size, not {first} and {second}")
            raise CardError(text.format(first=first, second=size))
    return first


def _check_held(seats: Sequence[Seat], game: Game) -> None:
    """Raise `CardError` unless each of `seats` has the cards that `game` deals to a player."""
    sizes = [len(seat.cards) for seat in seats]
    if len(set(sizes)) == 1 and (other := game_that_deals(sizes[0], game)):
        text = tr(
            "Hands of {count} cards are {other}, not {game}: add --game {name} "
            '(in Python, game="{name}"), or give each player {size} cards'
        )
        names = {"other": other.title(), "game": game.title(), "name": other.name}
        raise CardError(text.format(count=sizes[0], size=game.held, **names))
    for size in sizes:
        if size != game.held:
            text = tr("Wrong number of cards: in {game} each player has {size}, not {count}")
            raise CardError(text.format(game=game.title(), size=game.held, count=size))


def _check_board(board: Sequence[Card], game: Game) -> None:
    if game.shared and not FLOP_SIZE <= len(board) <= game.shared:
        text = tr("Wrong number of cards: in {game} the board has 3 to 5, not {count}")
        raise CardError(text.format(game=game.title(), count=len(board)))
    if board and not game.shared:
        raise CardError(tr("There is no board in {game}").format(game=game.title()))


def _text(card: object) -> str:
    return " ".join(map(str, card)) if isinstance(card, list | tuple) else str(card)
