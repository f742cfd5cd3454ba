"""Reads what is typed or pasted on the Hands tab: cards, a range, or several players' hands."""

from dataclasses import replace

from pokerdesk.cards.hand_lists import (
    WrittenHand,
    can_count_off,
    in_hands_of,
    marked_hands,
    read_side,
    split_versus,
)
from pokerdesk.cards.notation import CardError, written_cards
from pokerdesk.models.hands.desk import Desk
from pokerdesk.models.picker import BOARD, Place
from pokerdesk.poker.game import FLOP_SIZE, Game
from pokerdesk.poker.range_notation import lists_exact_hands, uses_range_notation
from pokerdesk.poker.reading import Seat, game_that_deals, hand_sizes, read_cards, read_seat
from pokerdesk.text import tr


class OtherGameError(CardError):
    """The hands that were typed have the number of cards of another `game`."""

    def __init__(self, game: Game, played: Game) -> None:
        text = tr("Hands of {count} cards are for {other}. In {game} each player has {size}.")
        sizes = {"count": game.held, "size": played.held}
        super().__init__(text.format(other=game.title(), game=played.title(), **sizes))
        self.game = game


def write(desk: Desk, place: Place, text: str) -> Desk:
    """Return `desk` with `text` read into `place`, or raise `CardError`.

    Text that lists several hands sets them all, and so the number of players. A lone player's
    cards run on into the board.

    >>> from pokerdesk.poker.games import HOLDEM
    >>> write(Desk(HOLDEM), 0, "AsAh vs KdKc vs Qs").pile(2)
    (<Qs>,)
    """
    if len(sides := split_versus(text)) > 1:
        return _seat_all(desk, [read_seat(side, desk.game.takes_ranges) for side in sides])
    if place < 0:
        return desk.put(place, read_cards(text))
    if uses_range_notation(text, desk.game.takes_ranges) or _is_list_for_a_range(desk, place, text):
        return _seat(desk, place, read_seat(text, takes_ranges=True))
    side = read_side(text)
    if hands := _several_hands(desk, side):
        return _seat_all(desk, hands)
    seat = Seat(side.name, side.cards)
    desk = _for_hands_of(desk, [seat])
    held = desk.game.held
    if desk.game.shared and not desk.compare and len(seat.cards) > held:
        alone = _seat(desk.put(BOARD, ()), 0, seat._replace(cards=seat.cards[:held]))
        return alone.put(BOARD, seat.cards[held:])
    desk = _seat(desk, place, seat)
    return desk.activate(1 - place) if desk.is_big2 and seat.cards else desk


def _is_list_for_a_range(desk: Desk, place: Place, text: str) -> bool:
    """Say whether `text` is a range such as "AsAh,KdKc"; raise `CardError` if it may be players."""
    if not (desk.game.takes_ranges and desk.compare and lists_exact_hands(text)):
        return False
    cards = [card for card, _ in written_cards(text)]
    if desk.range(place) is None and len(set(cards)) == len(cards):
        raise CardError(tr('These may be players or a range: write "A vs B", or press Range first'))
    return True


def _several_hands(desk: Desk, side: WrittenHand) -> list[Seat] | None:
    """Return the hands of `side`, if it has too many cards for one and they divide."""
    game, count = desk.game, len(side.cards)
    if count <= game.held:
        return None
    hands = marked_hands(side.written)
    runs_on = not desk.compare and game.held + FLOP_SIZE <= count <= game.size
    is_one_hand = runs_on or count in hand_sizes(game) or _other_game(count, desk)
    if not hands and not is_one_hand and can_count_off(game.held, side.written):
        hands = in_hands_of(game.held, side.written)
    return [Seat("", cards) for cards in hands] if hands else None


def _seat_all(desk: Desk, seats: list[Seat]) -> Desk:
    desk = _for_hands_of(desk, seats, replaces_all=True)
    players = tuple(player._replace(cards=(), range=None) for player in desk.players)
    desk = replace(desk, players=players).with_players(len(seats))
    for hand, seat in enumerate(seats):
        desk = desk.rename(hand, "") if seat.name else desk  # so that names may change places
    for hand, seat in enumerate(seats):
        desk = _seat(desk, hand, seat)
    return desk.activate(0)


def _seat(desk: Desk, hand: Place, seat: Seat) -> Desk:
    if seat.name:
        desk = desk.rename(hand, seat.name)
    return desk.put(hand, seat.cards) if seat.range is None else desk.put_range(hand, seat.range)


def _for_hands_of(desk: Desk, seats: list[Seat], replaces_all: bool = False) -> Desk:
    """Return `desk` with room for the hands of `seats`; raise `OtherGameError` for another's."""
    size, game = max(len(seat.cards) for seat in seats), desk.game
    if size in game.may_hold and (size > game.held or replaces_all):
        return desk.with_game(replace(game, held=size))
    if size > game.held and (other := _other_game(size, desk)):
        raise OtherGameError(other, game)
    return desk


def _other_game(size: int, desk: Desk) -> Game | None:
    return None if desk.is_big2 else game_that_deals(size, desk.game)
