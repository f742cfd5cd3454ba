"""Reads cards as people write them: "Qh 10d", "AsKd", "♥Q", "queen of hearts", "[12, 'hearts']".

Text is read one way or refused with a `CardError` that names the word at fault.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pokerdesk.cards.card import Card, Rank, Suit
from pokerdesk.cards.notation_tokens import (
    RANKS,
    SUITS,
    half_width,
    is_rank_word,
    parts,
    quote,
    words,
)
from pokerdesk.text import ngettext, tr

MAX_TEXT = 2000
"""The most characters that one hand, or one line of a file, may take."""

_NUMBERED_RANKS = {str(rank.value): rank for rank in Rank}
_COLUMN_NAME = re.compile(r"([a-z]{0,2})([0-9]{1,2})")
_VERSUS = re.compile(r"(?<![^\W_])(?:versus|vs?|against)(?![^\W_])", re.IGNORECASE | re.ASCII)


class CardError(ValueError):
    """Cards that cannot be read or cannot be held together; the message says why."""


def parse_cards(text: str) -> list[Card]:
    """Return the cards in `text`, in order, or raise `CardError`; no card may appear twice.

    >>> parse_cards("Qh 10♦, ace of spades")
    [<Qh>, <Td>, <As>]
    """
    check_length(text)
    return distinct(_read(words(text)))


def parse_card(text: str) -> Card:
    """Return the one card in `text`, or raise `CardError`."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise CardError(tr("{text} is not one card").format(text=quote(text)))
    return cards[0]


def parse_rank(text: str) -> Rank:
    """Return the rank that `text` names by itself ("Q", "10", "queen"), or raise `CardError`."""
    rank = RANKS.get(" ".join(words(text)).lower())
    if rank is None:
        raise _invalid_rank(text.strip())
    return rank


def parse_suit(text: str) -> Suit:
    """Return the suit that `text` names by itself ("h", "♥", "Hearts"), or raise `CardError`."""
    suit = SUITS.get(" ".join(words(text)).lower())
    if suit is None:
        raise _invalid_suit(text.strip())
    return suit


def split_versus(text: str) -> list[str]:
    """Return the sides of "A vs B"; text without "vs" is one side."""
    return _VERSUS.split(half_width(text))


def is_blank(text: str) -> bool:
    """Say whether `text` holds only separators, as a spreadsheet's empty row does."""
    return not words(text)


def is_heading(text: str) -> bool:
    """Say whether `text` reads as a title or as column names, rather than as a mistyped hand."""
    found = words(text)
    if _counts_columns(found):
        return True
    if any(_is_cards(word[:4]) for word in found if len(word) > 4):  # packed, with a typo
        return False
    prose = [word for word in found if _rank_or_suit(word) is None and not _is_cards(word)]
    cards = sum(_is_cards(word) or isinstance(_rank_or_suit(word), Suit) for word in found)
    return cards < 2 and any(map(_is_title_word, prose))


def distinct(cards: Iterable[Card]) -> list[Card]:
    """Return `cards` as a list, or raise `CardError` naming the first that is repeated."""
    seen: dict[Card, None] = {}
    for card in cards:
        if card in seen:
            raise CardError(tr("Repeated card: {card} appears twice").format(card=card))
        seen[card] = None
    return list(seen)


def check_length(text: str) -> None:
    """Raise `CardError` if `text` is longer than `MAX_TEXT`."""
    if len(text) > MAX_TEXT:
        message = ngettext(
            "Too long: the limit is {limit} character",
            "Too long: the limit is {limit} characters",
            MAX_TEXT,
        )
        raise CardError(message.format(limit=MAX_TEXT))


def _is_title_word(word: str) -> bool:
    """Say whether `word` is too long to be a mistyped card; in Chinese, two characters are."""
    return len(word) > 3 or (word.isalpha() and len(word) >= (3 if word.isascii() else 2))


def _counts_columns(found: list[str]) -> bool:
    """Say whether `found` numbers columns, as "c1 c2 c3", "S1 C1 S2 C2" and "A B" do."""
    if len(found) > 1 and "abcdefghi".startswith("".join(found).lower()):
        return True
    series: dict[str, list[int]] = {}
    for word in found:
        if match := _COLUMN_NAME.fullmatch(word.lower()):
            series.setdefault(match[1], []).append(int(match[2]))
        elif _is_cards(word) or isinstance(_rank_or_suit(word), Suit):
            return False
    return bool(series) and all(
        len(numbers) > 1 and numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[-1] + 1))
        for numbers in map(sorted, series.values())
    )


def _read(found: list[str]) -> Iterator[Card]:
    """Yield the cards of each word; a rank or suit that stands alone takes the next word."""
    rest = iter(found)
    for word in rest:
        half = _rank_or_suit(word)
        if half is None and word.isdecimal():
            raise _invalid_rank(word)
        if half is None:
            yield from _packed(word)
            continue
        following = next(rest, "")
        other = _rank_or_suit(following)
        if isinstance(half, Rank) and isinstance(other, Suit):
            yield Card(half, other)
        elif isinstance(half, Suit) and isinstance(other, Rank):
            yield Card(other, half)
        elif other is None and following and not _is_cards(following):
            invalid = _invalid_suit if isinstance(half, Rank) else _invalid_rank
            raise invalid(following, f"{word} {following}")
        else:
            raise _incomplete(word)


def _rank_or_suit(word: str) -> Rank | Suit | None:
    word = word.lower()
    return RANKS.get(word) or _NUMBERED_RANKS.get(word) or SUITS.get(word)


def _is_cards(text: str) -> bool:
    try:
        return bool(parse_cards(text))
    except CardError:
        return False


@lru_cache(maxsize=512)
def _packed(word: str) -> tuple[Card, ...]:
    """Read whole cards written with nothing between them, all rank first or all suit first."""
    found, rest = parts(word)
    if rest or not found:
        raise _unreadable(word, found, rest)
    step = -1 if found[0].lower() in SUITS else 1
    cards = []
    for start in range(0, len(found), 2):
        if start + 1 == len(found):
            raise _incomplete(found[start], word)
        rank, suit = found[start : start + 2][::step]
        if rank.lower() not in RANKS:
            raise _invalid_rank(rank, word)
        if suit.lower() not in SUITS:
            raise _invalid_suit(suit, word)
        if is_rank_word(rank) and suit.lower() == "s":  # "kings" is not the king of spades
            raise _incomplete(word)
        cards.append(Card(RANKS[rank.lower()], SUITS[suit.lower()]))
    return tuple(cards)


def _unreadable(word: str, found: list[str], rest: str) -> CardError:
    """Return the error for `word`, naming its rank or suit if the other one is readable."""
    if len(rest) <= 2 and len(found) % 2 and found[-1].lower() in RANKS:
        return _invalid_suit(rest, word)
    if not found and len(rest) == 2 and rest[1].lower() in SUITS:
        return _invalid_rank(rest[0], word)
    return CardError(tr("{word} is not a card: write one as Qh or 10d").format(word=quote(word)))


def _invalid_rank(part: str, word: str = "") -> CardError:
    alone = tr("Invalid rank {part}: use 2 to 10, J, Q, K or A")
    within = tr("Invalid rank {part} in {word}: use 2 to 10, J, Q, K or A")
    return _error(part, word, alone, within)


def _invalid_suit(part: str, word: str = "") -> CardError:
    alone = tr("Invalid suit {part}: use clubs, diamonds, hearts or spades (c, d, h, s)")
    within = tr("Invalid suit {part} in {word}: use clubs, diamonds, hearts or spades (c, d, h, s)")
    return _error(part, word, alone, within)


def _incomplete(part: str, word: str = "") -> CardError:
    if part.lower() in SUITS:
        return _error(part, word, tr("{part} has no rank"), tr("{part} in {word} has no rank"))
    return _error(part, word, tr("{part} has no suit"), tr("{part} in {word} has no suit"))


def _error(part: str, word: str, alone: str, within: str) -> CardError:
    """Return an error that says `within` if `part` is a piece of a longer `word`, else `alone`."""
    text = alone if word in ("", part) else within
    return CardError(text.format(part=quote(part), word=quote(word)))
