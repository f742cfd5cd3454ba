"""Finds a sheet's header, and says what each column's name claims that it holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest
from unicodedata import normalize

from pokerdesk.cli.worksheets.sheet import WorksheetRow


class Heading(Enum):
    """What a column's name says."""

    HELD = auto()
    """A player's cards, or one of them."""
    BOARD = auto()
    NAME = auto()
    """Whose row it is."""
    NUMBER = auto()
    """Which row it is."""
    OTHER = auto()
    """Something that is no part of the question, even if it reads as a card: class 7c."""
    SET_ASIDE = auto()
    """Cards that are neither held nor shared."""
    UNKNOWN = auto()

    @property
    def is_label(self) -> bool:
        """Whether such a column is no part of the question."""
        return self in (Heading.NAME, Heading.NUMBER, Heading.OTHER)


_NUMBER = r"(?: ?[0-9]+| [a-i])?"
_PATTERNS = {
    Heading.SET_ASIDE: r".*\b(?:dead|burn|muck|fold|discard|best|winn|kicker|outs?\b|wild|draw).*",
    Heading.BOARD: rf"(?:the )?(?:board|community|shared|common|flop|turn|river|公共?牌)"
    rf"(?: cards?)?{_NUMBER}|(?:4th|5th|fourth|fifth) street|table cards?|[转轉河翻]牌",
    Heading.HELD: rf"(?:(?:\S+ )*(?:hands?|cards?)|baraha|[手底]?牌|hole|pocket|rank|suit){_NUMBER}"
    rf"|[chrs][0-9]+|(?:player|seat) ?[0-9]+|(?:hero|villain|dealer){_NUMBER}",
    Heading.NAME: rf"(?:\w+ )*(?:name|initials|student|pupil|pangalan){_NUMBER}|姓名|名字|[学學]生",
    Heading.NUMBER: r"(?:\w+ )?(?:id|no\.?|nr\.?|number|#)|deal|round|game|[编編学學][号號]",
    Heading.OTHER: r"(?:\w+ )?(?:class|group|room|code|(?:answer|result|note|comment)s?)"
    r"|(?:\w+ )?(?:grade|mark|score)s?|班[级級]?|答案",
}
_CARD_NUMBER = re.compile(r"(?:\b|(?<=[0-9]))(?:card|c) ?[0-9]+")
_LAST_NUMBER = re.compile(r"(.*?) ?([0-9]{1,2})")


def plain_name(name: str) -> str:
    """Return a column's `name` without its letter case, underscores, colon or spare spaces."""
    return " ".join(re.sub(r"_|#(?=[0-9])|:$", " ", normalize("NFKC", name)).casefold().split())


def heading_of(name: str) -> Heading:
    """Return what the `plain_name` of a column says that it holds."""
    found = (heading for heading, pattern in _PATTERNS.items() if re.fullmatch(pattern, name))
    return next(found, Heading.UNKNOWN)


def split_number(name: str) -> tuple[str, int | None]:
    """Return a column's `name` without its last number, and that number.

    >>> split_number("hand 2"), split_number("ana")
    (('hand', 2), ('ana', None))
    """
    match = _LAST_NUMBER.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, None)


def owner_of_card(name: str) -> str:
    """Return what a column of single cards has in its `name` besides the card's number.

    >>> [owner_of_card(name) for name in ("p1 card 2", "card 2 p1", "b2", "card 2")]
    ['p1', 'p1', 'b', '']
    """
    without = _CARD_NUMBER.sub("", name).strip()
    return without if without != name else split_number(name)[0]


def names_columns(cells: Sequence[str]) -> bool:
    """Say whether a row of `cells` has several names, and one of them is for cards."""
    names = [plain_name(cell) for cell in cells if cell.strip()]
    return len(names) > 1 and any(heading_of(n) in (Heading.HELD, Heading.BOARD) for n in names)


def with_names_above(header: Sequence[str], above: Sequence[str]) -> list[str]:
    """Return `header` with each repeated name after the one that spans it in the row `above`.

    >>> with_names_above(["Card 1", "Card 2", "Card 1", ""], ["Ana", "", "Ben", "Flop"])
    ['Ana Card 1', 'Ana Card 2', 'Ben Card 1', 'Flop']
    """
    if sum(bool(cell.strip()) for cell in above) < 2:  # a title
        return list(header)
    names, span = [], ""
    for name, over in zip_longest(header, above, fillvalue=""):
        span = over.strip() or span
        is_part = header.count(name) > 1 or _CARD_NUMBER.fullmatch(plain_name(name))
        names.append(over if not name.strip() else f"{span} {name}".strip() if is_part else name)
    return names


def find_header(headings: Sequence[WorksheetRow], wanted: set[str]) -> WorksheetRow | None:
    """Return which of the `headings` above the first hand names the columns; None for titles alone.

    A header has the `wanted` names, or else names cards, or else has the most cells.
    """

    def fitness(row: WorksheetRow) -> tuple[bool, bool, int]:
        names = [plain_name(cell) for cell in row.cells if cell.strip()]
        return bool(wanted) and wanted <= set(names), names_columns(row.cells), len(names)

    best = max(headings, key=fitness, default=None)
    return best if best and (fitness(best)[0] or fitness(best)[2] > 1) else None
