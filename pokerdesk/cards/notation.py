"""Reads cards as people write them: "Qh 10d", "AsKd", "♥Q", "queen of hearts", "[12, 'hearts']".

Text is read one way or refused with a `CardError` that names the word at fault.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pokerdesk.cards.card import JOKERS, Card, Joker, Rank, Suit
from pokerdesk.cards.notation_tokens import RANKS, SUITS, Word, is_rank_word, parts, quote, words
from pokerdesk.text import ngettext, tr

MAX_TEXT = 2000
"""The most characters that one hand, or one line of a file, may take."""

_JOKER = re.compile("(joker|[🃏🂿🃟])", re.IGNORECASE)
_NUMBERED_RANKS = {str(rank.value): rank for rank in Rank}


class CardError(ValueError):
    """Cards that cannot be read or cannot be held together; the message says why."""


class WrittenCard(NamedTuple):
    """A card of a text."""

    card: Card
    gap: str
    """What separates it from the card before: nothing, in "AsKd"."""


def parse_cards(text: str, jokers: bool = False) -> list[Card]:
    """Return the cards in `text`, in order, or raise `CardError`; no card may appear twice.

    A joker is refused unless `jokers` are allowed.

    >>> parse_cards("Qh 10♦, ace of spades")
    [<Qh>, <Td>, <As>]
    """
    cards = distinct(card for card, _ in written_cards(text))
    if not jokers and JOKERS[0] in cards:
        raise CardError(tr("There are no jokers in this game"))
    return cards


def written_cards(text: str) -> list[WrittenCard]:
    """Return the cards in `text` with the gaps between them, or raise `CardError`."""
    check_length(text)
    return list(_read(words(text)))


def count_cards(text: str) -> int:
    """Return how many cards `text` writes; 0 if any of it is not a card."""
    try:
        return len(written_cards(text))
    except CardError:
        return 0


def parse_card(text: str, jokers: bool = False) -> Card:
    """Return the one card in `text`, or raise `CardError`; see `parse_cards`."""
    cards = parse_cards(text, jokers)
    if len(cards) != 1:
        raise CardError(tr("{text} is not one card").format(text=quote(text)))
    return cards[0]


def parse_rank(text: str) -> Rank:
    """Return the rank that `text` names by itself ("Q", "10", "queen"), or raise `CardError`."""
    rank = RANKS.get(" ".join(word.text for word in words(text)).lower())
    if rank is None:
        raise _invalid_rank(text.strip())
    return rank


def parse_suit(text: str) -> Suit:
    """Return the suit that `text` names by itself ("h", "♥", "Hearts"), or raise `CardError`."""
    suit = SUITS.get(" ".join(word.text for word in words(text)).lower())
    if suit is None:
        raise _invalid_suit(text.strip())
    return suit


def rank_or_suit(word: str) -> Rank | Suit | None:
    """Return the half of a card that `word` names, if any: "Q", "12", "hearts"."""
    word = word.lower()
    return RANKS.get(word) or _NUMBERED_RANKS.get(word) or SUITS.get(word)


def distinct(cards: Iterable[Card]) -> list[Card]:
    """Return `cards` as a list, or raise `CardError` naming the first that is repeated.

    Both jokers are written alike, so a repeated one becomes the other.
    """
    seen: dict[Card, None] = {}
    for card in cards:
        if card in seen and isinstance(card, Joker):
            if not (unused := [joker for joker in JOKERS if joker not in seen]):
                raise CardError(tr("A deck has at most two jokers"))
            card = unused[0]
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


def _read(found: list[Word]) -> Iterator[WrittenCard]:
    """Yield the cards of each word; a rank or suit that stands alone takes the next word."""
    rest = iter(found)
    for word, gap in rest:
        half = rank_or_suit(word)
        if half is None and word.isdecimal():
            raise _invalid_rank(word)
        if half is None:
            first, *others = _packed(word)
            yield WrittenCard(first, gap)
            yield from (WrittenCard(card, "") for card in others)
            continue
        following = next(rest, Word("", "")).text
        other = rank_or_suit(following)
        if isinstance(half, Rank) and isinstance(other, Suit):
            yield WrittenCard(Card(half, other), gap)
        elif isinstance(half, Suit) and isinstance(other, Rank):
            yield WrittenCard(Card(other, half), gap)
        elif other is None and following and not count_cards(following):
            invalid = _invalid_suit if isinstance(half, Rank) else _invalid_rank
            raise invalid(following, f"{word} {following}")
        else:
            raise _incomplete(word)


@lru_cache(maxsize=512)
def _packed(word: str) -> tuple[Card, ...]:
    """Read whole cards written with nothing between them, all rank first or all suit first."""
    if _JOKER.search(word):
        pieces = filter(None, _JOKER.split(word))
        return tuple(c for p in pieces for c in (JOKERS[:1] if _JOKER.match(p) else _packed(p)))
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
    if word.lower() in ("board", "on"):
        return CardError(tr("Give the board by itself: in the Board box, or with --board"))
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
