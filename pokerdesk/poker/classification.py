"""Names one hand, however it was written."""

from pokerdesk.poker.game import Game
from pokerdesk.poker.games import HOLDEM, find_game
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.reading import Cards, read_cards, read_hand


def classify(
    cards: Cards, *, board: Cards = (), game: str | Game | None = None, ace_low: bool = False
) -> Hand:
    """Return the best hand that `cards` make with any `board`, or raise `ValueError`.

    Cards are text, or a collection of card names or `[rank, suit]` pairs. With no `game` there
    are 3, 5, 6 or 7 in all. `ace_low` makes A-2-3 the lowest three-card straight.

    >>> print(classify("8d 8h 8c 7c 7s"))
    Full House: eights full of sevens
    >>> print(classify("Ah Ks Kd 2c", board="3h 7h 9h Jh", game="omaha"))
    One Pair: kings
    """
    played, shared = find_game(game), read_cards(board)
    return (played or HOLDEM).best_hand(read_hand(cards, shared, played).cards, shared, ace_low)
