"""The classroom exercise: a hand is a list of five `[rank, suit]` lists, such as `[14, "spades"]`.

Each test asks the one evaluator and is true for exactly its category, so a full house is not
`one_pair`. Bad input raises a `ValueError`.
"""

from typing import Any

from pokerdesk.cards.notation import CardError
from pokerdesk.poker.category import Category
from pokerdesk.poker.games import FIVE_CARDS
from pokerdesk.poker.options import check_in_deck
from pokerdesk.poker.reading import read_cards
from pokerdesk.text import tr

Cards = list[list[Any]]


def royal_flush(hand: Cards) -> bool:
    """Say whether `hand` is ten to ace in one suit."""
    return _category(hand) is Category.ROYAL_FLUSH


def straight_flush(hand: Cards) -> bool:
    """Say whether `hand` is a run in one suit, other than a royal flush."""
    return _category(hand) is Category.STRAIGHT_FLUSH


def four_of_a_kind(hand: Cards) -> bool:
    """Say whether `hand` holds four cards of one rank."""
    return _category(hand) is Category.FOUR_OF_A_KIND


def full_house(hand: Cards) -> bool:
    """Say whether `hand` holds three cards of one rank and two of another."""
    return _category(hand) is Category.FULL_HOUSE


def flush(hand: Cards) -> bool:
    """Say whether `hand` is all one suit and not a run."""
    return _category(hand) is Category.FLUSH


def straight(hand: Cards) -> bool:
    """Say whether `hand` is a run in more than one suit."""
    return _category(hand) is Category.STRAIGHT


def three_of_a_kind(hand: Cards) -> bool:
    """Say whether `hand` holds three cards of one rank and nothing better."""
    return _category(hand) is Category.THREE_OF_A_KIND


def two_pair(hand: Cards) -> bool:
    """Say whether `hand` holds two pairs and nothing better."""
    return _category(hand) is Category.TWO_PAIR


def one_pair(hand: Cards) -> bool:
    """Say whether `hand` holds one pair and nothing better."""
    return _category(hand) is Category.ONE_PAIR


_TESTS = (
    (royal_flush, Category.ROYAL_FLUSH),
    (straight_flush, Category.STRAIGHT_FLUSH),
    (four_of_a_kind, Category.FOUR_OF_A_KIND),
    (full_house, Category.FULL_HOUSE),
    (flush, Category.FLUSH),
    (straight, Category.STRAIGHT),
    (three_of_a_kind, Category.THREE_OF_A_KIND),
    (two_pair, Category.TWO_PAIR),
    (one_pair, Category.ONE_PAIR),
)


def evaluate(hand: Cards) -> str:
    """Sort `hand` in place, and return the name of the first test that holds, or "Nothing"."""
    if not isinstance(hand, list):
        raise CardError(tr("Expected a list of cards, not {kind}").format(kind=type(hand).__name__))
    category = next((name for test, name in _TESTS if test(hand)), Category.NOTHING)
    hand.sort(key=lambda card: read_cards([card])[0].index)
    return category.value


def _category(hand: Cards) -> Category:
    cards = read_cards(hand)
    if len(cards) != 5:
        text = tr("Wrong number of cards: a hand has 5, not {count}")
        raise CardError(text.format(count=len(cards)))
    check_in_deck(cards, FIVE_CARDS)
    return FIVE_CARDS.best_hand(cards).category
