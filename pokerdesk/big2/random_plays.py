"""Deals random plays, as examples of what a rule set allows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations, product
from random import Random

from pokerdesk.big2.plays import Kind, Play, allows, identify
from pokerdesk.big2.rules import Rules
from pokerdesk.cards import DECK, Card, Rank, Suit

_GROUPS = {
    Kind.SINGLE: (1,),
    Kind.PAIR: (2,),
    Kind.TRIPLE: (3,),
    Kind.TWO_PAIR: (2, 2),
    Kind.FOUR: (4,),
    Kind.FULL_HOUSE: (3, 2),
    Kind.FOUR_PLUS_ONE: (4, 1),
}


def random_play(
    kind: Kind, rules: Rules, random: Random, unavailable: Iterable[Card] = ()
) -> Play | None:
    """Return a play of `kind` under `rules`, or None if none avoids the `unavailable` cards."""
    taken = set(unavailable)
    left = [card for card in random.sample(DECK, len(DECK)) if card not in taken]
    plays = (identify(cards, rules) for cards in _candidates(kind, rules, left, random))
    return next((play for play in plays if play and play.kind is kind), None)


def random_rivals(rules: Rules, random: Random) -> tuple[Play, Play]:
    """Return two plays from one deck that have the same number of cards."""
    kinds = [kind for kind in Kind if allows(rules, kind)]
    while True:
        first = random_play(random.choice(kinds), rules, random)
        second = first and random_play(random.choice(kinds), rules, random, first.cards)
        if first and second and len(first.cards) == len(second.cards):
            return first, second


def _candidates(
    kind: Kind, rules: Rules, left: Sequence[Card], random: Random
) -> Iterator[Sequence[Card]]:
    """Yield each choice from `left` that has the shape of `kind`."""
    ranks = {rank.letter: [card for card in left if card.rank is rank] for rank in Rank}
    suits = [[card for card in left if card.suit is suit] for suit in random.sample(list(Suit), 4)]
    runs = random.sample(rules.runs, len(rules.runs))
    if counts := _GROUPS.get(kind):
        for piles in permutations(random.sample(list(ranks.values()), len(ranks)), len(counts)):
            for groups in product(*map(combinations, piles, counts)):
                yield [card for group in groups for card in group]
    elif kind is Kind.FLUSH:
        for suit in suits:
            yield from combinations(suit, 5)
    elif kind is Kind.STRAIGHT:
        for run in runs:
            yield from product(*(ranks[letter] for letter in run))
    else:
        for run, suit in product(runs, suits):
            if len(cards := [card for card in suit if card.rank.letter in run]) == 5:
                yield cards
