"""Splits typed, pasted or saved text into the ranks and suits that it spells."""

import re
import unicodedata

from pokerdesk.cards.card import Rank, Suit

_RANK_WORDS = {rank.name.lower(): rank for rank in Rank} | {"deuce": Rank.TWO, "trey": Rank.THREE}
RANKS: dict[str, Rank] = {
    **_RANK_WORDS,
    **{rank.letter.lower(): rank for rank in Rank},
    "10": Rank.TEN,
}
_SYMBOLS_AND_CHINESE = {
    Suit.CLUBS: "♣ ♧ 梅花 草花",
    Suit.DIAMONDS: "♦ ♢ ◆ 方塊 方块 方片 階磚 阶砖",
    Suit.HEARTS: "♥ ♡ ❤ 紅心 红心 紅桃 红桃",
    Suit.SPADES: "♠ ♤ 黑桃 葵扇",
}
SUITS: dict[str, Suit] = {
    spelling: suit
    for suit, others in _SYMBOLS_AND_CHINESE.items()
    for spelling in (suit.name.lower(), suit.name.lower()[:-1], suit.letter, *others.split())
}

_FILLERS = frozenset({"of", "and", "the", "和"})
_SEPARATORS = frozenset(",;:.!/\\|+&*_~=<>'\"`´′″·•、。")
_SEPARATING_CATEGORIES = frozenset({"Ps", "Pe", "Pi", "Pf", "Pd"})  # brackets, quotes, dashes
_EMOJI_MARKS = "\ufe0e\ufe0f\u20e3"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3000: 0x20}
_PLAYING_CARDS = 0x1F0A0  # Unicode's block: a row of 16 for each suit, with a knight at 12

_SPELLINGS = "|".join(sorted([*RANKS, *SUITS, "of"], key=len, reverse=True))
_PART = re.compile(f"[0-9]+|{_SPELLINGS}", re.IGNORECASE | re.ASCII)
_NOISE = re.compile(r"\x1b\[[0-9;]*m|(?<=[0-9])\.0+(?![0-9])")  # terminal colours; the end of 12.0
_ASCII_TO_SPACES = {ord(mark): " " for mark in _SEPARATORS if mark.isascii()} | {
    ord(mark): " " for mark in "()[]{}-"
}


def words(text: str) -> list[str]:
    """Return the words of `text` that may spell cards, without separators or decoration."""
    if "&" in text:
        from html import unescape  # slow to import, and only web pages need it

        text = unescape(text)
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFKC", text.replace("´", " "))))
    found = _NOISE.sub("", text).translate(_ASCII_TO_SPACES).split()
    return [word for word in found if word.lower() not in _FILLERS]


def half_width(text: str) -> str:
    """Return `text` with the full-width letters and marks of Chinese typing as ASCII.

    >>> half_width("Ａｓ　ｖｓ　Ｋｄ；")
    'As vs Kd;'
    """
    return text.translate(_FULL_WIDTH)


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
    shown = "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'


def _plain(mark: str) -> str:
    row, place = divmod(ord(mark) - _PLAYING_CARDS, 16)
    if 0 <= row < 4 and 1 <= place <= 14 and place != 12:
        return f" {'?A23456789TJ?QK'[place]}{'shdc'[row]} "
    category = unicodedata.category(mark)
    if category == "Cf" or mark in _EMOJI_MARKS:
        return ""
    return " " if mark in _SEPARATORS or category in _SEPARATING_CATEGORIES else mark
