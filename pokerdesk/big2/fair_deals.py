"""Picks a deal that the first seat can win, but only by playing well.

It counts in whole numbers and asks no bot, so that every machine and every release picks alike.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from pokerdesk.big2.dealing import numbered_hands
from pokerdesk.big2.plays import plays_in
from pokerdesk.big2.rules import Rules
from pokerdesk.cards import Card, Rank

_WORTH = {Rank.TWO: 4, Rank.ACE: 2, Rank.KING: 1}
_COST_OF_A_PLAY = 2
_LEAST_PLAYS, _LEAST_WORTH = 6, 6
"""A hand of fewer plays has too little to decide, and one worth less too few ways to the lead."""
_EDGE = 2
"""How much stronger than the best of the other hands the first seat's should be."""


def fairest_deal(rules: Rules, numbers: Iterable[int]) -> int:
    """Return that of the deal `numbers` which best suits the first seat; of equals, the first."""

    def faults(number: int) -> tuple[bool, int]:
        own, *others = numbered_hands(rules, number)
        is_dull = fewest_plays(own, rules) < _LEAST_PLAYS or _worth(own) < _LEAST_WORTH
        edge = _strength(own, rules) - max(_strength(hand, rules) for hand in others)
        return is_dull or edge < -_EDGE, abs(edge - _EDGE)

    return min(numbers, key=faults)


def fewest_plays(hand: Sequence[Card], rules: Rules) -> int:
    """Return the fewest plays that use each card of `hand` once."""
    plays = [play.mask for play in plays_in(hand, rules)]

    @cache
    def fewest(mask: int) -> int:
        lowest = mask & -mask
        fitting = (play for play in plays if play & lowest and not play & ~mask)
        return min((1 + fewest(mask ^ play) for play in fitting), default=0)

    return fewest(rules.mask(hand))


def _worth(hand: Sequence[Card]) -> int:
    return sum(_WORTH.get(card.rank, 0) for card in hand)


def _strength(hand: Sequence[Card], rules: Rules) -> int:
    return _worth(hand) - _COST_OF_A_PLAY * fewest_plays(hand, rules)
