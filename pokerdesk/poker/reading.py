"""Reads hands for a game. The commands, Python and the window all read them here.

What fits in one way is returned. What fits in two, or in none, raises a `CardError` that says how
to write it.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import islice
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
from pokerdesk.poker.game import FLOP_SIZE, MAX_PLAYERS, Game
from pokerdesk.poker.games import FIVE_CARDS, GAMES, HOLDEM, THREE_CARDS
from pokerdesk.poker.hand import SIZES
from pokerdesk.poker.options import GameOptions
from pokerdesk.poker.range_notation import lists_exact_hands, parse_range, uses_range_notation
from pokerdesk.poker.ranges import ANY_HAND, Range
from pokerdesk.poker.rankings import HAND_SIZE
from pokerdesk.text import ngettext, tr

Cards = str | Iterable[object]
"""Text, or a collection of cards, card names or `[rank, suit]` pairs."""


class Seat(NamedTuple):
    """What one player holds, and any name that was written before it."""

    name: str
    cards: list[Card]
    range: Range | None = None
    """The hands that the player may hold, in place of `cards`; in any game, `ANY_HAND`."""

    def __str__(self) -> str:
        return codes(self.cards) if self.range is None else str(self.range)


class Table(NamedTuple):
    """Cards that have been read, and that can all be dealt together in `game`."""

    game: Game
    seats: list[Seat]
    board: list[Card]
    dead: list[Card]

    @property
    def is_finished(self) -> bool:
        """Whether no card is still to come."""
        return all(len(seat.cards) + len(self.board) >= self.game.size for seat in self.seats)


def read_cards(cards: Cards) -> list[Card]:
    """Return the different cards, jokers too, in text or in a collection."""
    if isinstance(cards, str):
        return parse_cards(cards, jokers=True)
    if not isinstance(cards, Iterable):
        raise CardError(tr("Expected cards, not {kind}").format(kind=type(cards).__name__))
    return distinct(c if isinstance(c, Card) else parse_card(_text(c), jokers=True) for c in cards)


def read_hand(cards: Cards, board: Cards, options: GameOptions) -> Table:
    """Return the table of the one hand in `cards`, which must have a name with `board`."""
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
    return _table_of_whole_hands([seat], read_cards(board), options)


def read_showdown(hands: Sequence[Cards], board: Cards, options: GameOptions) -> Table:
    """Return the table of two to nine hands that can be put in order with `board`.

    Each of `hands` is a player's, or else one text lists them all. With no game, hands on a flop
    are Hold'em's, and others are whole by themselves.

    >>> [*map(str, read_showdown(["As Ah Kd Kc Qs Qh"], "2c 7d Kh", GameOptions()).seats)]
    ['As Ah', 'Kd Kc', 'Qs Qh']
    """
    shared = read_cards(board)
    dealt = options.game or (HOLDEM if len(shared) >= FLOP_SIZE else None)
    seats = _seats(hands, hand_sizes(dealt) if dealt else _whole_sizes(len(shared)), not dealt)
    _check_player_count(seats, MAX_PLAYERS)
    return _table_of_whole_hands(seats, shared, options)


def read_deal(
    hands: Sequence[Cards | Range], board: Cards, dead: Cards, options: GameOptions
) -> Table:
    """Return the table of two to nine players, with cards still to come; by default at Hold'em.

    `hands` are given as `read_showdown` takes them. Any may be unknown or, where the game takes
    them, a range. In a game with no board, a hand may be short of cards.
    """
    game, shared = options.game or HOLDEM, read_cards(board)
    seats = _seats(hands, hand_sizes(game), takes_ranges=game.takes_ranges)
    if not game.takes_ranges and any(seat.range not in (None, ANY_HAND) for seat in seats):
        raise CardError(
            tr('A range is for Hold\'em; in other games write "any" for an unknown hand')
        )
    known = [seat for seat in seats if seat.range is None]
    game = _game_dealing(
        [s for s in known if game.shared or not 0 < len(s.cards) < game.held], game
    )
    _check_player_count(seats, game.most_players)
    _check_board(shared, game, fewest=0)
    table = table_of(game, seats, shared, read_cards(dead), options)
    if len(table.game.deck) - len(table.dead) < game.shared + game.held * len(seats):
        raise CardError(tr("Too many dead cards: too few are left to deal the hands and the board"))
    return table


def table_of(
    game: Game, seats: Sequence[Seat], board: list[Card], dead: list[Card], options: GameOptions
) -> Table:
    """Return the table of these cards, or raise `CardError` if one deck cannot deal them all."""
    piles = [*(seat.cards for seat in seats), board, dead]
    every = distinct(card for pile in piles for card in pile)
    rest = iter(every)
    *held, board, dead = ([*islice(rest, len(pile))] for pile in piles)
    seats = [seat._replace(cards=cards) for seat, cards in zip(seats, held, strict=True)]
    return Table(options.applied_to(game, every), seats, board, dead)


def hand_sizes(game: Game) -> tuple[int, ...]:
    """Return how many cards each player may be dealt in `game`."""
    return game.may_hold or (game.held,)


def read_seat(hand: Cards | Range, takes_ranges: bool = False) -> Seat:
    """Return one player's cards or range; with `takes_ranges`, "AsAh,KdKc" is a range of two."""
    if isinstance(hand, Range):
        return Seat("", [], hand)
    if not isinstance(hand, str):
        return Seat("", read_cards(hand))
    name, _, listed = with_plain_marks(hand).partition(":")
    if not listed or uses_range_notation(name):  # a weight follows a colon too
        name, listed = "", hand
    if uses_range_notation(listed, takes_ranges) or (takes_ranges and lists_exact_hands(hand)):
        return Seat(check_player_name(name.strip()), [], parse_range(listed))
    side = read_side(hand)
    return Seat(side.name, side.cards)


def game_that_deals(count: int, instead_of: Game) -> Game | None:
    """Return a game like `instead_of` in which a player holds `count` cards, if there is one."""
    if count in hand_sizes(instead_of):
        return None
    alike = (game for game in GAMES.values() if game.shared == instead_of.shared)
    return next((game for game in alike if game.held == count), None)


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


def _check_player_count(seats: Sequence[Seat], most: int) -> None:
    if not 2 <= len(seats) <= most:
        text = tr("Give 2 to {most} hands, not {count}")
        raise CardError(text.format(most=most, count=len(seats)))


def _table_of_whole_hands(seats: Sequence[Seat], board: list[Card], options: GameOptions) -> Table:
    """Return the table of `seats`, or raise `CardError` unless each makes a hand with `board`."""
    if ranged := next((seat for seat in seats if seat.range is not None), None):
        text = tr("{range} is a range, which has odds but no name: give each card with its suit")
        raise CardError(text.format(range=quote(str(ranged))))
    game, size = options.game, _one_size(seats)
    if game is None:
        if len(board) >= FLOP_SIZE and game_that_deals(size, HOLDEM):
            _game_dealing(seats, HOLDEM)
        if size + len(board) not in SIZES:
            if size == HOLDEM.held and len(seats) > 1:
                _check_board(board, HOLDEM)
            text = tr("Wrong number of cards: a hand has 3, 5, 6 or 7, not {count}")
            raise CardError(text.format(count=size + len(board)))
        is_holdem = size == HOLDEM.held and len(board) >= FLOP_SIZE
        game = HOLDEM if is_holdem else THREE_CARDS if size + len(board) == 3 else FIVE_CARDS
    elif board or game.must_use or not HAND_SIZE <= size <= game.size:  # or any five of them count
        game = _game_dealing(seats, game)
        _check_board(board, game)
    return table_of(game, seats, board, [], options)


def _one_size(seats: Sequence[Seat]) -> int:
    first, *others = (len(seat.cards) for seat in seats)
    for size in others:
        if size != first:
            text = tr("Wrong number of cards: the hands must be one size, not {first} and {second}")
            raise CardError(text.format(first=first, second=size))
    return first


def _game_dealing(seats: Sequence[Seat], game: Game) -> Game:
    """Return `game` for hands of the size of `seats`, or raise `CardError` if it deals no such."""
    sizes = [len(seat.cards) for seat in seats]
    if len(set(sizes)) == 1 and (other := game_that_deals(sizes[0], game)):
        text = tr(
            "Hands of {count} cards are {other}, not {game}: add --game {name} "
            '(in Python, game="{name}"), or give each player {size} cards'
        )
        names = {"other": other.title(), "game": game.title(), "name": other.name}
        raise CardError(text.format(count=sizes[0], size=game.held, **names))
    for size in sizes:
        if size not in hand_sizes(game):
            text = tr("Wrong number of cards: in {game} each player has {size}, not {count}")
            allowed = "/".join(map(str, hand_sizes(game)))
            raise CardError(text.format(game=game.title(), size=allowed, count=size))
    return replace(game, held=_one_size(seats)) if seats else game


def _check_board(board: Sequence[Card], game: Game, fewest: int = FLOP_SIZE) -> None:
    if board and not game.shared:
        raise CardError(tr("There is no board in {game}").format(game=game.title()))
    if game.shared and not fewest <= len(board) <= game.shared:
        text = tr("Wrong number of cards: in {game} the board has 3 to 5, not {count}")
        raise CardError(text.format(game=game.title(), count=len(board)))


def _text(card: object) -> str:
    return " ".join(map(str, card)) if isinstance(card, list | tuple) else str(card)
