"""Splits typed, pasted or saved text into the ranks and suits that it spells."""

import re
import unicodedata
from html import unescape
from typing import NamedTuple

from pokerdesk.cards.card import Rank, Suit

_RANK_WORDS = {rank.name.lower(): rank for rank in Rank} | {"deuce": Rank.TWO, "trey": Rank.THREE}
RANKS: dict[str, Rank] = {
    **_RANK_WORDS,
    **{rank.letter.lower(): rank for rank in Rank},
    "10": Rank.TEN,
}
_SYMBOLS_AND_CHINESE = {
    Suit.CLUBS: "♣ ♧ 梅花 草花 梅 草",
    Suit.DIAMONDS: "♦ ♢ ◆ 方塊 方块 方片 階磚 阶砖 方",
    Suit.HEARTS: "♥ ♡ ❤ 紅心 红心 紅桃 红桃 紅 红",
    Suit.SPADES: "♠ ♤ 黑桃 葵扇 黑",
}
SUITS: dict[str, Suit] = {
    spelling: suit
    for suit, others in _SYMBOLS_AND_CHINESE.items()
    for spelling in (suit.name.lower(), suit.name.lower()[:-1], suit.letter, *others.split())
}

_FILLERS = frozenset({"of", "and", "the", "和"})
_WORD = re.compile(
    r"""\.{2,}              # cards left out
    | -(?=\s+-|\s*$)        # a dash in a card's place
    | (?<=\w)\+(?!\w)       # the "and higher" of a range
    | [^\s,;:./\\|+&=<>'"`()\[\]{}-]+""",
    re.VERBOSE,
)
"""What it leaves out only separates cards. A mark that may mean more is a word, to be refused."""
_DECORATION = re.compile(r"\x1b\[[0-9;]*m|(?<=[0-9])\.0+(?![0-9])|!+\s*$|^\s*\* (?=[^*]*$)")
"""A terminal's colours, the end of 12.0, a closing "!", and a list's bullet."""
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|__?)(?=[^\s*_])(.+?)(?<=[^\s*_])\1(?![\w*])")
_UNDERSCORE = re.compile(r"(?<=[^\W_])_(?=[^\W_])")
_ASCII_MARKS = {"´": "'", "′": "'", "″": '"', "·": ",", "•": ",", "、": ",", "。": "."}
_ASCII_BY_CATEGORY = {"Ps": "(", "Pe": ")", "Pi": '"', "Pf": '"', "Pd": "-", "Cf": ""}
_EMOJI_MARKS = "\ufe0e\ufe0f\u20e3"
_JOINERS = "\u200c\u200d"  # of emoji, and of letters in Persian and Indian names
_PLAYING_CARDS = 0x1F0A0  # Unicode's block: a row of 16 for each suit, with a knight at 12

_SPELLINGS = "|".join(sorted([*RANKS, *SUITS, "of"], key=len, reverse=True))
_PART = re.compile(f"[0-9]+|{_SPELLINGS}", re.IGNORECASE | re.ASCII)


class Word(NamedTuple):
    """A piece of text that may spell cards."""

    text: str
    gap: str
    """The spaces, marks and words like "and" that stand before it."""


def words(text: str) -> list[Word]:
    """Return the words of `text` that may spell cards.

    >>> words("Qh, **10d** and Jh")
    [Word(text='Qh', gap=''), Word(text='10d', gap=', '), Word(text='Jh', gap=' and ')]
    """
    text = _DECORATION.sub("", with_plain_marks(text.rstrip()))
    if "*" in text or "_" in text:
        text = _UNDERSCORE.sub(" ", _EMPHASIS.sub(r"\2", text))
    found, end = [], 0
    for match in _WORD.finditer(text):
        if match[0].lower() not in _FILLERS:
            found.append(Word(match[0], text[end : match.start()]))
            end = match.end()
    return found


def with_plain_marks(text: str) -> str:
    """Return `text` with ASCII for a web page's, a word processor's and Chinese typing's marks.

    >>> with_plain_marks("“Ａｓ”　ｖｓ　K&diams;；")
    '"As" vs K♦;'
    """
    text = unescape(text)
    if text.isascii():
        return text
    return "".join(map(_plain, unicodedata.normalize("NFKC", "".join(map(_plain, text)))))


def parts(word: str) -> tuple[list[str], str]:
    """Return the ranks, suits and numbers that begin `word`, as written, and the rest of it.

    >>> parts("Qh10dx")
    (['Q', 'h', '10', 'd'], 'x')
    """
    found, start = [], 0
    while match := _PART.match(word, start):
        if match[0].lower() != "of":
            found.append(match[0])
        start = match.end()
    return found, word[start:]


def is_rank_word(part: str) -> bool:
    """Say whether `part` spells out a rank in full, as "king" does."""
    return part.lower() in _RANK_WORDS


def quote(text: str, limit: int = 24) -> str:
    """Return `text` in quotes, cut to `limit` characters and safe to print on one line."""
    return f'"{printable(text[:limit])}{"..." * (len(text) > limit)}"'


def printable(text: str) -> str:
    """Return `text` with an escape in place of each character that a terminal would obey."""
    return "".join(c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in text)


def _plain(mark: str) -> str:
    if mark.isascii():
        return mark
    row, place = divmod(ord(mark) - _PLAYING_CARDS, 16)
    if 0 <= row < 4 and 1 <= place <= 14 and place != 12:
        return "?A23456789TJ?QK"[place] + "shdc"[row]
    if mark in _EMOJI_MARKS:
        return ""
    return _ASCII_MARKS.get(mark) or _ASCII_BY_CATEGORY.get(unicodedata.category(mark), mark)
