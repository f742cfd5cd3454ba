"""Deals a random hand of any category, however rare."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations, product
from random import Random

from pokerdesk.cards import DECK, Card, Rank, Suit
from pokerdesk.poker.category import Category, ranking
from pokerdesk.poker.hand import classify_partial, make_hand

_GROUPS = {
    Category.FOUR_OF_A_KIND: (4,),
    Category.FULL_HOUSE: (3, 2),
    Category.THREE_OF_A_KIND: (3,),
    Category.TWO_PAIR: (2, 2),
    Category.ONE_PAIR: (2,),
    Category.PAIR: (2,),
    Category.NOTHING: (),
}


def example(
    category: Category,
    size: int,
    rng: Random,
    *,
    unavailable: Iterable[Card] = (),
    ace_low: bool = False,
) -> list[Card] | None:
    """Return `size` random cards that make exactly `category`, in no order.

    Returns None if no such hand can be dealt without the `unavailable` cards. `ace_low` makes
    A-2-3 a three-card straight.

    >>> print(make_hand(example(Category.ROYAL_FLUSH, 7, Random())))
    Royal Flush: ten to ace
    """
    taken = set(unavailable)
    left = [card for card in rng.sample(DECK, len(DECK)) if card not in taken]

    def fill(cards: list[Card], spare: Sequence[Card]) -> list[Card] | None:
        if _category(cards, size, ace_low) is not category:
            return None  # more cards would only make it better still
        if len(cards) == size:
            return rng.sample(cards, size)
        for place, card in enumerate(spare):
            if hand := fill([*cards, card], spare[place + 1 :]):
                return hand
        return None

    if category in ranking(size):
        for core in _cores(category, min(size, 5), left, rng):
            if hand := fill(list(core), [card for card in left if card not in core]):
                return hand
    return None


def _category(cards: Sequence[Card], size: int, ace_low: bool) -> Category:
    if len(cards) < min(size, 5):
        return classify_partial(cards, size)[0]
    return make_hand(cards, ace_low=ace_low).category


def _cores(
    category: Category, size: int, left: Sequence[Card], rng: Random
) -> Iterator[Sequence[Card]]:
    """Yield each choice from `left` that may make `category` in a hand of `size`, less kickers."""
    ranks = {rank: [card for card in left if card.rank is rank] for rank in Rank}
    suits = [[card for card in left if card.suit is suit] for suit in rng.sample(list(Suit), 4)]
    line = [Rank.ACE, *Rank]
    runs = [line[low : low + size] for low in range(len(line) - size + 1)]
    rng.shuffle(runs)
    if category in _GROUPS:
        counts = _GROUPS[category]
        for piles in permutations(rng.sample(list(ranks.values()), len(ranks)), len(counts)):
            for groups in product(*map(combinations, piles, counts)):
                yield [card for group in groups for card in group]
    elif category is Category.FLUSH:
        for suit in suits:
            yield from combinations(suit, size)
    elif category is Category.STRAIGHT:
        for run in runs:
            yield from product(*(ranks[rank] for rank in run))
    else:
        for run, suit in product(runs, suits):
            if len(cards := [card for card in suit if card.rank in run]) == size:
                yield cards
