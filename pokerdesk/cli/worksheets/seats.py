"""Groups the columns that hold players' cards by seat."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pokerdesk.cards.notation import CardError
from pokerdesk.cli.worksheets.cells import is_suit
from pokerdesk.cli.worksheets.columns import HOW_TO_CHOOSE, Column, Layout
from pokerdesk.cli.worksheets.header import Heading, owner_of_card, plain_name, split_number
from pokerdesk.poker.hand import SIZES
from pokerdesk.poker.rankings import HAND_SIZE

_LAST_SEAT = 10
_CARD_NUMBER_AT_END = re.compile(r"[\s_]*(?:card|c)?[\s_#]*[0-9]\s*$", re.IGNORECASE)
_SEAT_WORDS = ("seat", "player", "hand")

_Seats = Sequence[tuple[str, list[Column]]]
"""Each seat's name in the header, and its columns."""


def columns_by_seat(layout: Layout, is_showdown: bool) -> list[list[Column]]:
    """Return the columns of seat 1, seat 2 and so on, or raise `CardError` if that is in doubt.

    All are in one group if they are one hand, or if nothing says where a hand ends.
    """
    held, is_named = layout.held, layout.is_chosen or _are_named_as_cards(layout.held)
    seats: _Seats = [(column.name, [column]) for column in held]
    if all(column.size <= 1 for column in held):
        if not is_named and HAND_SIZE < len(held) <= max(SIZES):
            raise CardError(f"{_listed(held)} may be cards or labels: {HOW_TO_CHOOSE}")
        seats = _by_owner(held)
        are_hands = len(seats) > 1 and all(len(columns) > 1 for _, columns in seats)
        if not are_hands or any(column.mostly(is_suit) for column in held):
            return [held]
        if not is_showdown and not layout.is_chosen:
            raise CardError(f"{_listed(held)} may be several hands: {HOW_TO_CHOOSE}")
    if not is_showdown or len(seats) == 1:
        return [held]
    if not is_named:
        _refuse_unnamed_seats(layout, seats)
    return _by_seat_number(seats)


def _are_named_as_cards(held: list[Column]) -> bool:
    """Say whether each column is headed as cards, or is one of a series: "Karte 1", "Karte 2"."""
    stems = [stem for stem, number in (split_number(c.name) for c in held) if number is not None]
    stems += [c.name for c in held if c.name and c.size == 1]  # a name over each of its cards
    return all(c.heading is Heading.HELD or stems.count(split_number(c.name)[0]) > 1 for c in held)


def _by_owner(held: list[Column]) -> _Seats:
    """Group columns of single cards: "A1 A2 B1 B2", or a name that stands over each of its own."""
    is_repeated = any(one.name == other.name for one, other in pairwise(held))
    seats: dict[str, list[Column]] = {}
    for column in held:
        seats.setdefault(column.name if is_repeated else owner_of_card(column.name), []).append(
            column
        )
    return list(seats.items())


def _refuse_unnamed_seats(layout: Layout, seats: _Seats) -> None:
    """Raise `CardError` if one of `seats` may be the board, or an empty one may come before."""
    sizes = {sum(column.size for column in columns) for _, columns in seats} - {0}
    could_share = len(seats) > 2 and min(sizes) < HAND_SIZE
    if not layout.board and (could_share or len(sizes) > 1):
        raise CardError(f"One of {_listed(layout.held)} may be the board: {HOW_TO_CHOOSE}")
    for column in layout.labels:
        is_unused = column.name and column.heading is Heading.UNKNOWN and not column.sample
        if is_unused and column.position == layout.held[0].position - 1:
            raise CardError(f"{column} may be an empty seat: {HOW_TO_CHOOSE}")


def _by_seat_number(seats: _Seats) -> list[list[Column]]:
    """Return the columns of `seats` at the places that their names number, or else in order."""
    names = [name for name, _ in seats]
    for places in (*(_numbers_after(word, names) for word in _SEAT_WORDS), _series(names)):
        if len(set(places)) == len(seats) and 1 <= min(places) <= max(places) <= _LAST_SEAT:
            by_place = {place: columns for place, (_, columns) in zip(places, seats, strict=True)}
            return [by_place.get(place, []) for place in range(1, max(places) + 1)]
    return [columns for _, columns in seats]


def _numbers_after(word: str, names: list[str]) -> list[int]:
    found = (re.search(rf"\b{word} ?([0-9]{{1,2}})\b", name) for name in names)
    return [int(match[1]) for match in found if match]


def _series(names: list[str]) -> list[int]:
    """Return the numbers of `names` if they rise in a series: "Spieler 1", "Spieler 3"."""
    stems, numbers = zip(*map(split_number, names), strict=True)
    rising = sorted(number for number in numbers if number is not None)
    return rising if len(set(stems)) == 1 and rising == list(numbers) else []


def seat_title(number: int, columns: list[Column]) -> str:
    """Return what the header calls seat `number`, which has `columns`; "" if only that number."""
    title = columns[0].title if columns else ""
    if len({column.name for column in columns}) > 1:
        title = _CARD_NUMBER_AT_END.sub("", title)
    says_number = re.fullmatch(rf"(?:hand|player|seat|p|h)? ?{number}", plain_name(title))
    return "" if says_number else " ".join(title.split())


def _listed(columns: list[Column]) -> str:
    return ", ".join(map(str, columns[:_LAST_SEAT]))
