"""Tells from its text alone whether a cell is meant as cards, as a label or as a heading."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pokerdesk.cards.card import Rank, Suit
from pokerdesk.cards.notation import MAX_TEXT, count_cards, rank_or_suit
from pokerdesk.cards.notation_tokens import words

_MISTYPED = re.compile(
    r"""(?:[0-9]{1,2}|[tjqkax])[cdhs]   # a wrong rank
    | (?:10|[2-9tjqka])[xo?]            # a wrong suit
    | (?:10|[2-9TJQKA]){2,}[so]?        # ranks alone
    | [?x*_]+ | jokers | wild | .*[♣♦♥♠].*
    | .*âTM.*                           # a suit's symbol in the wrong encoding""",
    re.VERBOSE | re.IGNORECASE,
)
_RANK_PLURALS = {"sixes", "deuces", *(f"{rank.name.lower()}s" for rank in Rank)}
_NO_HAND = re.compile(r"\(?(?:fold(?:s|ed)?|out|absent|n/?a|[弃棄]牌)\)?", re.IGNORECASE)
_NUMBERED = re.compile(r"([a-z]{0,2})([0-9]{1,2})")


def is_blank(cell: str) -> bool:
    """Say whether `cell` is empty, or has only a dash for nothing."""
    return not cell.strip(" \t\n\xa0\u3000-–—")


def is_empty_seat(cell: str) -> bool:
    """Say whether `cell` is blank, or says that its player has no hand: "folded", "n/a"."""
    return is_blank(cell) or bool(_NO_HAND.fullmatch(cell.strip()))


def is_only_marks(cell: str) -> bool:
    """Say whether `cell` has no word but is not blank either, as a ditto mark is."""
    return not is_blank(cell) and not _words(cell)


def has_a_card(cell: str) -> bool:
    """Say whether a whole card is written anywhere in `cell`."""
    found = _words(cell)
    pairs = (f"{a} {b}" for a, b in pairwise(found) if not _is_initial(a, b))
    return bool(count_cards(cell)) or any(map(count_cards, (*found, *pairs)))


def is_meant_as_cards(cell: str) -> bool:
    """Say whether `cell` is cards, perhaps mistyped or after a name, rather than a label."""
    if count_cards(cell):
        return True
    found = _words(cell)
    if sum(map(_cards_begun, found)) > 1:
        return True
    meant = [word for word in found if _is_card_word(word) and not word.isdecimal()]
    is_one_letter = len(found) == 1 and rank_or_suit(found[0]) is not None
    return not is_one_letter and 2 * len(meant) > len(found)


def is_rank(cell: str) -> bool:
    """Say whether `cell` is a rank by itself: "Q", "12"."""
    return isinstance(_half(cell), Rank)


def is_suit(cell: str) -> bool:
    """Say whether `cell` is a suit by itself: "h", "Hearts"."""
    return isinstance(_half(cell), Suit)


def is_heading(cells: Sequence[str]) -> bool:
    """Say whether a row of `cells` is a title or names columns, rather than holds a hand."""
    found = _words(" ".join(cells))
    if _numbers_columns(found):
        return True
    named = [cell for cell in cells if not re.fullmatch(r"\s*[A-Za-z][0-9]+\s*", cell)]
    if count_cards(" ".join(cells)) or any(map(is_meant_as_cards, named)):
        return False
    return sum(map(is_suit, cells)) < 3 and any(map(_is_title_word, found))


def _words(cell: str) -> list[str]:
    return [word.text for word in words(cell[:MAX_TEXT])]


def _half(cell: str) -> Rank | Suit | None:
    found = _words(cell)
    return rank_or_suit(found[0]) if len(found) == 1 else None


def _is_initial(*pair: str) -> bool:
    """Say whether two words are more likely a name's letters and numbers than a card's halves."""
    return all(word.isascii() and len(word) <= 2 for word in pair)


def _cards_begun(word: str) -> int:
    """Count the cards of `word`; two if it begins with two, as a packed hand with a typo does."""
    return count_cards(word) or 2 * (count_cards(word[:4]) == 2 and not word.isalpha())


def _is_card_word(word: str) -> bool:
    is_packed = count_cards(word[:4]) == 2 and len(word) > 4
    is_half = rank_or_suit(word) is not None or word.lower() in _RANK_PLURALS
    return bool(count_cards(word) or is_packed or is_half or _MISTYPED.fullmatch(word))


def _is_title_word(word: str) -> bool:
    """Say whether `word` is too long to be a mistyped card; in Chinese, one character is."""
    return not _is_card_word(word) and (len(word) > 2 or word.lower() == "id" or not word.isascii())


def _numbers_columns(found: list[str]) -> bool:
    """Say whether `found` numbers columns, as "c1 c2 c3", "S1 C1 S2 C2" and "A B" do."""
    if len(found) > 1 and "abcdefghi".startswith("".join(found).lower()):
        return True
    series: dict[str, list[int]] = {}
    for word in found:
        if match := _NUMBERED.fullmatch(word.lower()):
            series.setdefault(match[1], []).append(int(match[2]))
        elif count_cards(word) or isinstance(rank_or_suit(word), Suit):
            return False
    return bool(series) and all(
        len(numbers) > 1 and numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[-1] + 1))
        for numbers in map(sorted, series.values())
    )
