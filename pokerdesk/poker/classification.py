"""Names one hand, however it was written."""

from pokerdesk.poker.game import Game
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.options import GameOptions, WildRanks
from pokerdesk.poker.reading import Cards, read_hand


def classify(
    cards: Cards,
    *,
    board: Cards = (),
    game: str | Game | None = None,
    wild: WildRanks = (),
    ace_low: bool = False,
    a23_first: bool = False,
) -> Hand:
    """Return the best hand that `cards` make with any `board`, or raise `ValueError`.

    Cards are text, or a collection of card names or `[rank, suit]` pairs. With no `game` there
    are 3, 5, 6 or 7 in all. Jokers and the ranks in `wild` are wild. `ace_low` makes A-2-3 the
    lowest three-card straight, and `a23_first` the top run of Teen Patti.

    >>> print(classify("8d 8h 8c 7c 7s"))
    Full House: eights full of sevens
    >>> print(classify("Ah Ks Kd 2c", board="3h 7h 9h Jh", game="omaha"))
    One Pair: kings
    """
    options = GameOptions.read(game, wild, ace_low=ace_low, a23_first=a23_first)
    table = read_hand(cards, board, options)
    return table.game.best_hand(table.seats[0].cards, table.board)
