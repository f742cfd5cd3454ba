"""Which cards make a play under a rule set, and which play beats which."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import combinations, permutations, product

from pokerdesk.big2.rules import Rules
from pokerdesk.big2.runs import RANKS
from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.cards.shapes import Pattern, Shape, Shapes


class Kind(IntEnum):
    """The kinds of play. Of two kinds with the same number of cards, the later is higher."""

    SINGLE = 1
    PAIR = 2
    TRIPLE = 3
    TWO_PAIR = 4
    FOUR = 5
    STRAIGHT = 6
    FLUSH = 7
    FULL_HOUSE = 8
    FOUR_PLUS_ONE = 9
    STRAIGHT_FLUSH = 10


POWER_BITS = 16
_HEIGHT = {rank: height for height, rank in enumerate(RANKS)}
_RANK_OF = {rank.letter: rank for rank in RANKS}
_KINDS = {
    (1, Shape.NOTHING): Kind.SINGLE,
    (2, Shape.PAIR): Kind.PAIR,
    (3, Shape.THREE_OF_A_KIND): Kind.TRIPLE,
    (4, Shape.TWO_PAIR): Kind.TWO_PAIR,
    (4, Shape.FOUR_OF_A_KIND): Kind.FOUR,
    (5, Shape.STRAIGHT): Kind.STRAIGHT,
    (5, Shape.FLUSH): Kind.FLUSH,
    (5, Shape.FULL_HOUSE): Kind.FULL_HOUSE,
    (5, Shape.FOUR_OF_A_KIND): Kind.FOUR_PLUS_ONE,
    (5, Shape.STRAIGHT_FLUSH): Kind.STRAIGHT_FLUSH,
}


@dataclass(frozen=True, slots=True)
class Play:
    """Cards that may be put down together under one rule set."""

    cards: tuple[Card, ...]
    """Low to high."""
    mask: int
    kind: Kind
    key: Card
    """The card that decides between plays of this kind."""
    strength: int
    """The kind, then `POWER_BITS` bits for the order within that kind."""
    family: int
    """A play answers only plays of its own family, unless it is a bomb."""
    bomb: bool

    def beats(self, other: "Play") -> bool:
        """Return whether this play may be put down on `other`."""
        return (self.bomb or self.family == other.family) and self.strength > other.strength


def allows(rules: Rules, kind: Kind) -> bool:
    """Return whether `kind` is a play under `rules`."""
    match kind:
        case Kind.TRIPLE:
            return rules.triples
        case Kind.TWO_PAIR | Kind.FOUR:
            return rules.four_card_plays
        case Kind.FLUSH:
            return rules.flushes
        case Kind.FOUR_PLUS_ONE:
            return rules.quads_with_kicker
        case Kind.STRAIGHT | Kind.STRAIGHT_FLUSH:
            return bool(rules.straights)
    return True


def kind_of(cards: Sequence[Card], rules: Rules) -> Kind | None:
    """Return the kind that different `cards` form, whether or not `rules` allow it."""
    if len(cards) > 5:
        return None
    return _KINDS.get((len(cards), _shapes(rules.runs).recognise(cards).shape))


def identify(cards: Iterable[Card], rules: Rules) -> Play | None:
    """Return the play that different `cards` make under `rules`, or None if they make none."""
    held = rules.sort(cards)
    if len(held) > 5:
        return None
    pattern = _shapes(rules.runs).recognise(held)
    kind = _KINDS.get((len(held), pattern.shape))
    if kind is None or not allows(rules, kind):
        return None
    rank = pattern.ranks[0] if pattern.run is None else _RANK_OF[rules.runs[pattern.run][-1]]
    key = next(card for card in reversed(held) if card.rank is rank)
    strength = kind << POWER_BITS | _order_within_kind(kind, pattern, rules.place[key], rules)
    family = kind if rules.match_type and len(held) == 5 else len(held)
    bomb = rules.bombs and kind >= Kind.FOUR_PLUS_ONE
    return Play(held, rules.mask(held), kind, key, strength, int(family), bomb)


def power_range(kind: Kind, rules: Rules) -> int:
    """Return a number just above the low bits of every `strength` of `kind`."""
    if kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        return 4 * max(len(rules.straights), 1)
    return 4 << len(RANKS) if kind is Kind.FLUSH and rules.flush_order == "ranks" else 52


def plays_in(cards: Iterable[Card], rules: Rules, largest: int = 5) -> list[Play]:
    """Return every play of up to `largest` cards in `cards`, once each, weakest first."""
    tried = _possible_plays(rules.sort(cards), rules, largest)
    found = (identify(chosen, rules) for chosen in tried if len(chosen) <= largest)
    plays = {play.mask: play for play in found if play}
    return sorted(plays.values(), key=lambda play: (play.strength, play.mask))


def _order_within_kind(kind: Kind, pattern: Pattern, key: int, rules: Rules) -> int:
    height, suit = divmod(key, 4)
    if pattern.run is not None:
        run = rules.runs[pattern.run]
        return 4 * next(i for i, equal in enumerate(rules.straights) if run in equal) + suit
    if kind is Kind.FLUSH and rules.flush_order == "suit":
        return len(RANKS) * suit + height
    if kind is Kind.FLUSH and rules.flush_order == "ranks":
        return 4 * sum(1 << _HEIGHT[rank] for rank in pattern.ranks) + suit
    return key


def _possible_plays(
    cards: Sequence[Card], rules: Rules, largest: int
) -> Iterator[tuple[Card, ...]]:
    """Yield a superset of the plays in `cards`, far smaller than all their subsets."""
    by_rank: dict[Rank, list[Card]] = {rank: [] for rank in RANKS}
    for card in cards:
        by_rank[card.rank].append(card)
    for group in by_rank.values():
        for size in range(1, len(group) + 1):
            yield from combinations(group, size)
    if largest <= 3:
        return
    splits = [(3, 2), (4, 1), (2, 2)] if rules.four_card_plays else [(3, 2), (4, 1)]
    for main, rest in permutations(filter(None, by_rank.values()), 2):
        for many, few in splits:
            if len(main) >= many:
                for first, second in product(combinations(main, many), combinations(rest, few)):
                    yield first + second
    for run in rules.runs:
        yield from product(*(by_rank[_RANK_OF[letter]] for letter in run))
    if rules.flushes:
        for suit in Suit:
            yield from combinations([card for card in cards if card.suit is suit], 5)


@lru_cache(maxsize=16)
def _shapes(runs: tuple[str, ...]) -> Shapes:
    return Shapes(RANKS, [[_RANK_OF[letter] for letter in run] for run in runs])
