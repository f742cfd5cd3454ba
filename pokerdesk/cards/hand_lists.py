"""Divides text that lists several hands: "A vs B vs C", "AsAh KdKc QsQh", "As Ah | Kd Kc"."""

import re
from collections.abc import Container, Iterator
from itertools import accumulate
from typing import NamedTuple

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import CardError, is_blank, parse_cards, split_versus
from pokerdesk.cards.notation_tokens import half_width
from pokerdesk.text import ngettext

_DIVIDERS = tuple(map(re.escape, "\n|;/\t,]"))
"""Each makes two hands of whatever it stands between, so that 4 + 2 is not read as 3 + 3."""

_GAPS = (r"\]\s*\]", r"[)}]", '"', r"\s(?:[-–—&+:]|and)\s", r"\s{2,}", r"\s")
"""Each also stands between the cards of one hand, so it divides only into equal hands."""


class HandList(NamedTuple):
    """The hands of a text."""

    hands: list[list[Card]]
    by_count: bool
    """Whether nothing divided them, so that they were told apart by counting."""
    cuts_words: bool = False
    """Whether that count parted cards that were written together."""


def parse_hands(text: str, sizes: Container[int], *, only_two: bool = True) -> HandList:
    """Return the hands that `text` lists, or raise `CardError`.

    Cards that nothing divides are two hands of one of `sizes` or, unless `only_two`, any number
    of hands of such a size.

    >>> parse_hands("AsAh KdKc QsQh", sizes=[3]).hands
    [[<As>, <Ah>], [<Kd>, <Kc>], [<Qs>, <Qh>]]
    """
    if len(sides := split_versus(text)) > 1:
        return HandList([parse_cards(side) for side in sides], by_count=False)
    cards = parse_cards(text)
    groupings = dict(_groupings(half_width(text)))
    for divider, groups in groupings.items():
        lengths = set(map(len, groups))
        if (len(lengths) == 1 and lengths != {1}) or (len(groups) == 2 and divider in _DIVIDERS):
            return HandList(groups, by_count=False)
    for size in range(1, len(cards) // 2 + 1):
        count, extra = divmod(len(cards), size)
        if size in sizes and not extra and (count == 2 or not only_two):
            starts = range(0, len(cards), size)
            is_cut = any(_is_cut(*grouping, set(starts[1:])) for grouping in groupings.items())
            return HandList([cards[start : start + size] for start in starts], True, is_cut)
    message = ngettext(
        'Wrong number of cards: {count} does not make two hands; write "A vs B"',
        'Wrong number of cards: {count} do not make two hands; write "A vs B"',
        len(cards),
    )
    raise CardError(message.format(count=len(cards)))


def _groupings(text: str) -> Iterator[tuple[str, list[list[Card]]]]:
    """Yield each divider that has whole cards on every side, with those cards."""
    for divider in (*_DIVIDERS, *_GAPS):
        sides = re.split(divider, text)
        try:
            groups = [parse_cards(side) for side in sides if len(sides) > 1 and not is_blank(side)]
        except CardError:
            continue
        if len(groups) > 1:
            yield divider, groups


def _is_cut(divider: str, groups: list[list[Card]], ends: set[int]) -> bool:
    """Say whether a hand that stops at one of `ends` would part cards written as belonging."""
    belong = divider == _GAPS[-1] or (divider in _DIVIDERS and min(map(len, groups)) > 1)
    return belong and not ends <= set(accumulate(map(len, groups)))
