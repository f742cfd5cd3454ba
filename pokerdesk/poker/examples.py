"""Deals a random hand of any category, however rare."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, permutations, product
from random import Random

from pokerdesk.cards import Card, Suit
from pokerdesk.cards.shapes import Shape
from pokerdesk.poker.category import Category
from pokerdesk.poker.game import Game

_GROUPS = {
    Shape.FOUR_OF_A_KIND: (4,),
    Shape.FULL_HOUSE: (3, 2),
    Shape.THREE_OF_A_KIND: (3,),
    Shape.TWO_PAIR: (2, 2),
    Shape.PAIR: (2,),
    Shape.NOTHING: (),
}
_MOST_TRIES = 2000
"""With many cards a hand, a weak category may have no example, and the search would not end."""


def example(
    category: Category, game: Game, rng: Random, unavailable: Iterable[Card] = ()
) -> list[Card] | None:
    """Return a player's random cards and then any board, which make exactly `category` in `game`.

    Returns None if none is found without the `unavailable` cards.

    >>> from pokerdesk.poker.games import STUD
    >>> print(STUD.best_hand(example(Category.ROYAL_FLUSH, STUD, Random())))
    Royal Flush: ten to ace
    """
    taken = set(unavailable)
    left = [card for card in rng.sample(game.deck, len(game.deck)) if card not in taken]

    def tries(cards: list[Card], spare: Sequence[Card]) -> Iterator[list[Card] | None]:
        """Yield once for each try at adding to `cards`: a whole hand, or else None."""
        fits = _category(cards, game) is category  # if not, more cards only make it better still
        yield cards if fits and len(cards) == game.size else None
        for place, card in enumerate(spare if fits and len(cards) < game.size else ()):
            yield from tries([*cards, card], spare[place + 1 :])

    cores = _cores(category, game, left, rng) if category in game.ladder else ()
    by_core = (tries([*core], [card for card in left if card not in core]) for core in cores)
    every = (each for search in by_core for each in islice(search, _MOST_TRIES // 10))
    if (cards := next(filter(None, islice(every, _MOST_TRIES)), None)) is None:
        return None
    hole, board = _split(cards, game) if game.must_use else (cards, [])
    return [*rng.sample(hole, len(hole)), *rng.sample(board, len(board))]


def _split(cards: Sequence[Card], game: Game) -> tuple[list[Card], list[Card]]:
    """Return a player's own `cards` and the board's, such that the first five can make a hand."""
    hole = [*cards[: game.must_use or game.ranking.size], *cards[game.ranking.size :]][: game.held]
    return hole, [card for card in cards if card not in hole]


def _category(cards: Sequence[Card], game: Game) -> Category:
    is_partial = len(cards) <= game.ranking.size
    choices = [cards] if is_partial else game.choices(*_split(cards, game))
    return game.ranking.category(max(map(game.strength, choices)))


def _cores(
    category: Category, game: Game, left: Sequence[Card], rng: Random
) -> Iterator[Sequence[Card]]:
    """Yield each choice from `left` that may make `category`, less its kickers."""
    ranking, natural = game.ranking, [card for card in left if not game.is_wild(card)]
    ranks = {rank: [card for card in natural if card.rank is rank] for rank in ranking.ranks}
    piles = rng.sample([*ranks.values()], len(ranks))
    suits = [[card for card in natural if card.suit is suit] for suit in rng.sample([*Suit], 4)]
    runs = rng.sample(ranking.runs, len(ranking.runs))
    if category.shape in _GROUPS:
        counts = _GROUPS[category.shape]
        for chosen in permutations(piles, len(counts)):
            for groups in product(*map(combinations, chosen, counts)):
                yield [card for group in groups for card in group]
    elif category.shape is Shape.FIVE_OF_A_KIND:
        yield from ([*pile, *filter(game.is_wild, left)][: ranking.size] for pile in piles)
    elif category.shape is Shape.FLUSH:
        for suit in suits:
            yield from combinations(suit, ranking.size)
    elif category.shape is Shape.STRAIGHT:
        for run in runs:
            yield from product(*(ranks[rank] for rank in run))
    else:
        for run, suit in product(runs, suits):
            if len(cards := [card for card in suit if card.rank in run]) == ranking.size:
                yield cards
