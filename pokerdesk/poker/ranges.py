"""Ranges of Hold'em starting hands, read and written in PokerStove's notation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, groupby, product

from pokerdesk.cards.card import Card, Rank, Suit
from pokerdesk.cards.notation import CardError, check_length, parse_cards, parse_rank
from pokerdesk.cards.notation_tokens import quote, with_plain_marks
from pokerdesk.text import tr

Combo = tuple[Card, Card]
"""Two cards, the later in the deck first."""

ANY = "any"
_ALL_COMBOS = 1326
_RANK = "(10|[2-9TJQKA])"
_HAND = f"{_RANK}{_RANK}([so]?)"
_ITEM = re.compile(rf"{_HAND}(?:(\+)|-{_HAND})?", re.IGNORECASE)
_DASH = re.compile(r"\s*[-−]\s*")
_PLUS = re.compile(r"\s+\+(?=\s*(?:[,;]|$))")


@dataclass(frozen=True)
class StartingHand:
    """One of the 169 cells of the grid: a pair, or two ranks that are suited or offsuit."""

    high: Rank
    low: Rank
    suited: bool

    @property
    def name(self) -> str:
        """The cell as a range writes it: "QQ", "AKs" or "AKo"."""
        suffix = "" if self.high is self.low else "s" if self.suited else "o"
        return self.high.letter + self.low.letter + suffix

    @cached_property
    def combos(self) -> frozenset[Combo]:
        """The 6, 4 or 12 ways to hold it."""
        suits = combinations(Suit, 2) if self.high is self.low else product(Suit, Suit)
        return frozenset(
            combo(Card(self.high, first), Card(self.low, second))
            for first, second in suits
            if (first is second) == self.suited
        )


GRID = tuple(
    tuple(StartingHand(max(row, column), min(row, column), row > column) for column in ranks)
    for ranks in [sorted(Rank, reverse=True)]
    for row in ranks
)
"""The usual grid: aces first, pairs on the diagonal, and suited hands above it."""


@dataclass(frozen=True, slots=True)
class Range:
    """The two-card hands that a player may hold, each as likely as any other."""

    combos: frozenset[Combo] = frozenset()

    def without(self, cards: Iterable[Card]) -> "Range":
        """Return the hands that hold none of `cards`."""
        gone = set(cards)
        return Range(frozenset(filter(gone.isdisjoint, self.combos)))

    def __or__(self, other: "Range") -> "Range":
        return Range(self.combos | other.combos)

    def __sub__(self, other: "Range") -> "Range":
        return Range(self.combos - other.combos)

    def __len__(self) -> int:
        return len(self.combos)

    def __str__(self) -> str:
        return ANY if len(self) == _ALL_COMBOS else ",".join(_items(self.combos))


def combo(first: Card, second: Card) -> Combo:
    """Return two cards in the order that a `Range` keeps them."""
    return (first, second) if first.index > second.index else (second, first)


def parse_range(text: str) -> Range:
    """Return the range that `text` writes, or raise `CardError` naming the item at fault.

    >>> print(parse_range("AA, KK, AKs, AQs, 22-44, Td9d"))
    KK+,44-22,AQs+,Td9d
    """
    check_length(text)
    items = (item.strip() for item in re.split("[,;]", _plain(text)))
    return Range(frozenset(found for item in items if item for found in _combos(item)))


def uses_range_notation(text: str) -> bool:
    """Say whether `text` is meant as a range rather than as cards, even if partly mistyped."""
    check_length(text)
    items = re.split(r"[,;\s]+", _plain(text))
    return any(
        item.lower() == ANY or _ITEM.fullmatch(item) or (item.endswith("+") and item != "+")
        for item in items
    )


def lists_exact_hands(text: str) -> bool:
    """Say whether `text` is hands of two cards with commas between them: "AsAh,KdKc"."""
    first, *others = _plain(text).split(",")
    return bool(others) and all(map(_exact_hand, (first, *others)))


def _plain(text: str) -> str:
    return _PLUS.sub("+", _DASH.sub("-", with_plain_marks(text)))


def _combos(item: str) -> Iterator[Combo]:
    """Yield the hands of one item between commas, or of several divided by spaces."""
    if item.lower() == ANY:
        yield from (found for row in GRID for cell in row for found in cell.combos)
    elif match := _ITEM.fullmatch(item):
        yield from (found for cell in _cells(match) for found in cell.combos)
    elif cards := _exact_hand(item):
        yield cards
    elif item.endswith("+") and (cards := _exact_hand(item[:-1])):
        high, low = cards
        for first, second in _and_higher(item, high.rank, low.rank, (high.suit, low.suit)):
            yield combo(Card(first, high.suit), Card(second, low.suit))
    elif len(words := item.split()) > 1:
        yield from (found for word in words for found in _combos(word))
    else:
        raise _unreadable(item)


def _exact_hand(item: str) -> Combo | None:
    try:
        cards = parse_cards(item)
    except CardError:
        return None
    return combo(*cards) if len(cards) == 2 else None


def _cells(match: re.Match[str]) -> list[StartingHand]:
    """Return the cells of one hand, of one and all above it ("+"), or of a span ("-")."""
    high, low = sorted(map(parse_rank, match.group(1, 2)), reverse=True)
    suffix = match[3].lower()
    if high is low and suffix:
        raise _unreadable(match[0])
    ranks = [(high, low)]
    if match[4]:
        ranks = _and_higher(match[0], high, low)
    elif match[5]:
        end_high, end_low = sorted(map(parse_rank, match.group(5, 6)), reverse=True)
        ranks = _span((high, low), (end_high, end_low)) if match[7].lower() == suffix else []
        if not ranks:
            text = tr("{item} is not a span: write one as 22-66, A2s-A5s or 76s-T9s")
            raise CardError(text.format(item=quote(match[0])))
    kinds = [False] if high is low else [suffix == "s"] if suffix else [True, False]
    return [StartingHand(*pair, suited) for pair in ranks for suited in kinds]


def _and_higher(
    item: str, high: Rank, low: Rank, suits: tuple[Suit, Suit] | None = None
) -> list[tuple[Rank, Rank]]:
    """Return the ranks that `item`, which ends in "+", stands for; `suits` are any that it has."""
    if high is low:
        return _span((high, low), (Rank.ACE, Rank.ACE))
    if high - low > 1 or high is Rank.ACE:
        return _span((high, low), (high, Rank(high - 1)))
    hand = item[:-1]
    higher = f"{hand}-AK{hand.upper().lstrip('0123456789TJQKA').lower()}"
    if suits:
        run = _span((high, low), (Rank.ACE, Rank.KING))
        higher = ",".join(Card(a, suits[0]).code + Card(b, suits[1]).code for a, b in run)
    text = tr("Tools differ on {item}: write {hand} for that hand, or {higher} for all from it up")
    raise CardError(text.format(item=quote(item), hand=hand, higher=higher))


def _span(one: tuple[Rank, Rank], other: tuple[Rank, Rank]) -> list[tuple[Rank, Rank]]:
    """Return the ranks between two hands with one top card, or with one gap; else none."""
    (high, low), (end_high, end_low) = sorted([one, other])
    steps = range(end_low - low + 1)
    if high - low == end_high - end_low:
        return [(Rank(high + step), Rank(low + step)) for step in steps]
    if high is end_high and end_low is not high:
        return [(high, Rank(low + step)) for step in steps]
    return []


def _unreadable(item: str) -> CardError:
    text = tr("{item} is not part of a range: write AA, AKs, AKo, QQ+, 22-66, AsKd or any")
    return CardError(text.format(item=quote(item)))


def _items(combos: frozenset[Combo]) -> Iterator[str]:
    """Yield the pairs, the suited and offsuit hands, and then whatever fills no whole cell."""
    size = len(GRID)
    lines: list[Sequence[StartingHand]] = [[GRID[top][top] for top in range(size)]]
    lines += [GRID[top][top + 1 :] for top in range(size)]
    lines += [[row[top] for row in GRID[top + 1 :]] for top in range(size)]
    left = set(combos)
    for line in lines:
        for is_whole, cells in groupby(line, lambda cell: cell.combos <= combos):
            if not is_whole:
                continue
            first, *rest = run = list(cells)
            left.difference_update(*(cell.combos for cell in run))
            if not rest:
                yield first.name
            else:
                yield f"{rest[-1].name}+" if first == line[0] else f"{first.name}-{rest[-1].name}"
    for one, other in sorted(left, key=lambda cards: [-card.index for card in cards]):
        yield one.code + other.code
