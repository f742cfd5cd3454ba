"""Reads ranges in the notations of PokerStove and of today's solvers."""

import re
from collections.abc import Iterator
from itertools import accumulate

from pokerdesk.cards.card import Card, Rank, Suit
from pokerdesk.cards.notation import CardError, check_length, parse_cards, parse_rank
from pokerdesk.cards.notation_tokens import quote, with_plain_marks
from pokerdesk.poker.ranges import ANY, ANY_HAND, GRID, Combo, Range, StartingHand, combo
from pokerdesk.text import tr

BY_EQUITY = """
AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo
55 QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s
K8o Q8s A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o
J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o
98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o T2s 85s 96o J2o T5o
94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s 73s 93o 65o 53s
63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o
""".split()  # noqa: SIM905
"""The starting hands from the best, by their exact equity against any hand."""

_RANK = "(10|[2-9TJQKA])"
_HAND = f"{_RANK}{_RANK}([so]?)"
_NUMBER = r"([0-9]{1,3}(?:\.[0-9]*)?|\.[0-9]+)"
_ITEM = re.compile(rf"{_HAND}(?:(\+)|-{_HAND})?", re.IGNORECASE)
_WITH_ANY_CARD = re.compile(rf"{_RANK}x([so]?)", re.IGNORECASE)
_BEST_SHARE = re.compile(rf"{_NUMBER}%")
_EXACT_SPAN = re.compile(rf"({_RANK}[cdhs]){_RANK}([cdhs])-\1{_RANK}\4", re.IGNORECASE)
_WEIGHTED = re.compile(rf"(.+)(?::{_NUMBER}|(?:@|:(?=.*%)){_NUMBER}%?)")
_WEIGHTED_GROUP = re.compile(rf"\[{_NUMBER}\]([^\[\]]*)\[/\1\]")
_SPACED_MARK = re.compile(r"\s*([-−:@])\s*|\s+(%|\+(?=\s*(?:[,;:@]|$)))")
_UNKNOWN = (ANY, "random", "unknown", "??")


def parse_range(text: str) -> Range:
    """Return the range that `text` writes, or raise `CardError` naming the item at fault.

    A hand that is written twice has its last weight.

    >>> print(parse_range("AA, KK, AKs, AQs, 22-44, Td9d, [75]99[/75]"))
    KK+,44-22,AQs+,Td9d,99:0.75
    """
    check_length(text)
    weights: dict[Combo, float] = {}
    for item in _items(text):
        hands, weight = _split_weight(item)
        weights |= dict.fromkeys(_combos(hands), weight)
    return Range({hand: weight for hand, weight in weights.items() if weight})


def uses_range_notation(text: str, takes_ranges: bool = True) -> bool:
    """Say whether `text` is meant as a range rather than as cards, even if partly mistyped.

    Unless the game `takes_ranges`, "Qx" is a card with a mistyped suit.
    """
    check_length(text)
    forms = (_ITEM, _BEST_SHARE, _EXACT_SPAN, _WEIGHTED, *[_WITH_ANY_CARD] * takes_ranges)
    return any(
        item.lower() in _UNKNOWN
        or (item.endswith("+") and item != "+")
        or any(form.fullmatch(item) for form in forms)
        for item in _items(text)
    )


def lists_exact_hands(text: str) -> bool:
    """Say whether `text` is hands of two cards with commas between them: "AsAh,KdKc"."""
    first, *others = _plain(text).split(",")
    return bool(others) and all(map(_exact_hand, (first, *others)))


def _plain(text: str) -> str:
    return _SPACED_MARK.sub(r"\1\2", with_plain_marks(text)).replace("−", "-")


def _items(text: str) -> Iterator[str]:
    """Yield the items that commas or spaces divide, each with any weight at its end."""

    def with_weights(group: re.Match[str]) -> str:
        return ",".join(["", *(f"{item}@{group[1]}" for item in _items(group[2])), ""])

    for part in re.split("[,;]", _WEIGHTED_GROUP.sub(with_weights, _plain(text))):
        weighted = _WEIGHTED.fullmatch(part)
        yield from (
            [part.strip()] if _exact_hand(weighted[1] if weighted else part) else part.split()
        )


def _split_weight(item: str) -> tuple[str, float]:
    if not (match := _WEIGHTED.fullmatch(item)):
        return item, 1
    if (weight := float(match[2]) if match[2] else float(match[3]) / 100) > 1:
        text = tr("{item} weighs more than a whole hand: write a weight as 99:0.75 or 99@75")
        raise CardError(text.format(item=quote(item)))
    return match[1], weight


def _combos(item: str) -> Iterator[Combo]:
    """Yield the hands of one item that has no weight."""
    cells: list[StartingHand] = []
    if item.lower() in _UNKNOWN:
        yield from ANY_HAND.weights
    elif match := _ITEM.fullmatch(item):
        cells = _cells(match)
    elif match := _WITH_ANY_CARD.fullmatch(item):
        rank, suffix = parse_rank(match[1]), match[2].lower()
        cells = [c for row in GRID for c in row if rank in (c.high, c.low)]
        cells = [cell for cell in cells if cell.name.endswith(suffix)]
    elif (match := _BEST_SHARE.fullmatch(item)) and float(match[1]) <= 100:
        cells = _best_cells(float(match[1]) / 100)
    elif match := _EXACT_SPAN.fullmatch(item):
        [kept], ends = parse_cards(match[1]), sorted(map(parse_rank, match.group(3, 5)))
        others = (parse_cards(r.letter + match[4])[0] for r in Rank if ends[0] <= r <= ends[1])
        yield from (combo(kept, other) for other in others if other != kept)
    elif cards := _exact_hand(item):
        yield cards
    elif item.endswith("+") and (cards := _exact_hand(item[:-1])):
        high, low = cards
        for first, second in _and_higher(item, high.rank, low.rank, (high.suit, low.suit)):
            yield combo(Card(first, high.suit), Card(second, low.suit))
    else:
        raise _unreadable(item)
    yield from (hand for cell in cells for hand in cell.combos)


def _best_cells(share: float) -> list[StartingHand]:
    """Return the best starting hands, as many as come nearest to `share` of all hands."""
    cells = sorted((cell for row in GRID for cell in row), key=lambda c: BY_EQUITY.index(c.name))
    totals = [0, *accumulate(len(cell.combos) for cell in cells)]
    nearest = min(totals, key=lambda total: abs(total - share * len(ANY_HAND)))
    return cells[: totals.index(nearest)]


def _exact_hand(item: str) -> Combo | None:
    try:
        cards = parse_cards(item)
    except CardError:
        return None
    return combo(*cards) if len(cards) == 2 else None


def _cells(match: re.Match[str]) -> list[StartingHand]:
    """Return the cells of one hand, of one and all above it ("+"), or of a span ("-")."""
    high, low = sorted(map(parse_rank, match.group(1, 2)), reverse=True)
    suffix = (match[3] or match[7] or "").lower()  # "A5-A2s" says it once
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
