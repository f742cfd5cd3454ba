"""Finds the hands in text: "Ana: AsAh vs Ben: KdKc", "AsAh KdKc QsQh", "As Ah | Kd Kc"."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import (
    CardError,
    WrittenCard,
    check_length,
    count_cards,
    distinct,
    written_cards,
)
from pokerdesk.cards.notation_tokens import quote, with_plain_marks, words
from pokerdesk.text import tr

_VERSUS = re.compile(r"(?<![^\W_])(?:versus|vs?|against)(?![^\W_])\.?", re.IGNORECASE | re.ASCII)
_END_OF_NAME = re.compile(r"[:=\t]|\s-\s|(?<=\S) {2,}|(?<=[0-9])[.,]|\)")
_NOT_A_PLAYER = re.compile(r"\b(?:board|community|flop|turn|river|dead)\b|公共牌", re.IGNORECASE)
_END_OF_LABEL = re.compile(r"[:.)=]")
_PACKED, _SPACE, _BREAK, _MARK = range(4)
_WHOLE_HAND = 5


class WrittenHand(NamedTuple):
    """The cards of one side of a "vs", before it is known how many hands they are."""

    name: str
    written: list[WrittenCard]

    @property
    def cards(self) -> list[Card]:
        """The cards, in the order written."""
        return distinct(card for card, _ in self.written)


def split_versus(text: str) -> list[str]:
    """Return the sides of "A vs B"; text without "vs" is one side."""
    check_length(text)
    return _VERSUS.split(with_plain_marks(text))


def read_side(text: str) -> WrittenHand:
    """Return the cards of `text`, with any name or number before them, or raise `CardError`.

    >>> side = read_side("Ana: Qh Td Jh")
    >>> side.name, side.cards
    ('Ana', [<Qh>, <Td>, <Jh>])
    """
    try:
        side = WrittenHand("", written_cards(text))
    except CardError:
        if not (named := _split_name(with_plain_marks(text))):
            raise
        side = WrittenHand(named[0], written_cards(named[1]))
    _refuse_card_set_apart(side.written)
    distinct(card for card, _ in side.written)
    return side


def check_player_name(name: str) -> str:
    """Return `name`, or raise `CardError` if it labels shared or dead cards instead."""
    if _NOT_A_PLAYER.search(name):
        text = tr("{label} is not a player: give those cards apart, as the board or as dead cards")
        raise CardError(text.format(label=quote(name)))
    return name


def marked_hands(written: Sequence[WrittenCard]) -> list[list[Card]] | None:
    """Return the equal hands that the gaps of `written` mark off; None if they mark off none.

    A kind of gap divides hands if it never stands within one, as the space does in "As,Ah Kd,Kc".
    """
    for size in range(len(written) // 2, 1, -1):
        between, within = _gaps(written, size)
        if not len(written) % size and "" not in between and between.isdisjoint(within):
            return in_hands_of(size, written)
    return None


def can_count_off(size: int, written: Sequence[WrittenCard]) -> bool:
    """Say whether `written` makes several hands of `size`, with no gap that says otherwise."""
    between, within = ({*map(_strength, gaps)} for gaps in _gaps(written, size))
    is_even = len(between) == 1 and not len(written) % size
    return is_even and max(within, default=_PACKED) <= min(between)


def in_hands_of(size: int, written: Sequence[WrittenCard]) -> list[list[Card]]:
    """Return the cards of `written`, `size` to a hand."""
    cards = [card for card, _ in written]
    return [cards[start : start + size] for start in range(0, len(cards), size)]


def as_written(written: Sequence[WrittenCard]) -> list[list[Card]]:
    """Return the cards of `written`, divided at its strongest gaps, however unevenly."""
    strongest = max((_strength(gap) for _, gap in written[1:]), default=_PACKED)
    starts = [n for n, (_, gap) in enumerate(written) if not n or _strength(gap) == strongest]
    return [[card for card, _ in written[a:b]] for a, b in pairwise([*starts, len(written)])]


def _split_name(text: str) -> tuple[str, str] | None:
    """Return the name that opens `text` and the cards after it, if a mark parts the two."""
    for end in _END_OF_NAME.finditer(text):
        name, rest = text[: end.start()], text[end.end() :]
        if any(count_cards(word.text) for word in words(name)):
            return None
        name = " ".join(name.split()).strip('-*(" ')
        first, second, *_ = [word.text for word in words(rest)] + ["", ""]
        if name and (count_cards(first) or count_cards(f"{first} {second}")):
            is_half_a_card = count_cards(f"{name} {first}")
            return None if is_half_a_card else (check_player_name(name), rest)
    return None


def _refuse_card_set_apart(written: Sequence[WrittenCard]) -> None:
    """Raise `CardError` for one card that is written as a label would be: "JD: 2h 5d 9c"."""
    if len(written) < 3:
        return
    first, *middle, last = (gap for _, gap in written[1:])
    ends = (written[0].card, first, [*middle, last]), (written[-1].card, last, [first, *middle])
    for card, gap, others in ends:
        stands_out = _weight(gap) > max(map(_weight, others))
        if stands_out and (len(written) > _WHOLE_HAND or _END_OF_LABEL.search(gap)):
            text = tr("{card} may be a card or a label: write it like the others, or leave it out")
            raise CardError(text.format(card=card.code))


def _gaps(written: Sequence[WrittenCard], size: int) -> tuple[set[str], set[str]]:
    """Return the kinds of gap between hands of `size`, and the kinds within them."""
    kinds = [re.sub(" {2,}", "  ", gap) for _, gap in written]
    return set(kinds[size::size]), {kind for n, kind in enumerate(kinds) if n % size}


def _strength(gap: str) -> int:
    if re.search(r"[^\w\s]", gap):
        return _MARK
    return _BREAK if re.search(r"[\n\t]", gap) else _SPACE if gap else _PACKED


def _weight(gap: str) -> tuple[bool, int, bool]:
    """Order gaps by how much they set a card apart."""
    return bool(_END_OF_LABEL.search(gap)), max(_strength(gap), _SPACE), "  " in gap
