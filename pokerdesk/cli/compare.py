"""`pokerdesk compare`: says which of two to nine hands wins, why, and who is paid what."""

import argparse
import re
from collections.abc import Iterable, Iterator
from functools import partial

from pokerdesk.cards.card import codes
from pokerdesk.cards.hand_lists import split_versus
from pokerdesk.cards.notation import CardError
from pokerdesk.cli.answer import Answer, Question, hand_fields, hand_in_words
from pokerdesk.cli.poker_options import add_file_options, add_options, answer_all, game_options
from pokerdesk.poker.comparison import Comparison, compare_table
from pokerdesk.poker.options import GameOptions
from pokerdesk.poker.pots import Pots, describe_pots
from pokerdesk.poker.reading import read_showdown

_NEW_COLUMNS = ("Read as", "Winning hand", "Verdict")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    add = parser.add_argument
    add("cards", nargs="*", metavar="HAND", help='two to nine hands: "Th Td 4c" "4h 4d Ac"')
    add_options(parser)
    add("--paid", type=_chips, default=[], metavar="N,N", help="what each hand put in: 50,200,120")
    add("--folded", type=_chips, default=[], metavar="N", help="what those who folded put in")
    add_file_options(parser, "compare the hands in each row")


def run(args: argparse.Namespace) -> int:
    """Print the outcome of each showdown that `args` gives, and return the exit status."""
    answer = partial(_answer, game_options(args), args.paid, args.folded)
    return answer_all(args, answer, _NEW_COLUMNS, is_showdown=True)


def _chips(text: str) -> list[int]:
    amounts = re.split(r"\s*[,;\s]\s*", text.strip())
    if not all(re.fullmatch("0|[1-9][0-9]{0,12}", amount) for amount in amounts):
        raise argparse.ArgumentTypeError("write whole chips with no other commas: 50,1200,120")
    return [*map(int, amounts)]


def _answer(options: GameOptions, paid: list[int], folded: list[int], question: Question) -> Answer:
    given = {number: text for number, text in enumerate(question.hands, 1) if text}
    if len(given) == 1 < len(question.hands):
        raise CardError("Only one seat has a hand")
    table = read_showdown([*given.values()], question.board, options)
    seats = table.seats
    numbers = [*given] if len(given) > 1 else [*range(1, len(seats) + 1)]
    if len(paid) == len(question.hands) > len(given):  # an empty seat's chips stay in the pots
        folded = [*folded, *(chips for n, chips in enumerate(paid, 1) if n not in given)]
        paid = [paid[number - 1] for number in numbers]
    result = compare_table(table, paid, folded)

    titles = {number: f" ({title})" for number, title in enumerate(question.titles, 1) if title}
    names = [
        seat.name or f"Hand {number}{titles.get(number, '')}"
        for seat, number in zip(seats, numbers, strict=True)
    ]
    verdict = [result.sentence(names), *(_pots(result.pots, names) if result.pots else ())]
    read_as = " vs ".join(map(str, seats)) + f" on {codes(table.board)}" * bool(table.board)
    lines = [*verdict]
    if not question.line and (len(seats) > 2 or result.is_hi_lo or table.game.has_wild_cards):
        lines[1:1] = _places(result, names)
    if len(given) == 1 and len(split_versus(*given.values())) == 1:
        lines.append(f"Read as {read_as}.")

    fields = _fields(result, numbers, max(len(question.hands), len(seats)), names)
    if not (titles or any(seat.name for seat in seats)):
        del fields["names"]
    winners = (str(n) for n, share in zip(numbers, result.shares, strict=True) if share)
    lines = [" ".join(lines)] if question.line else lines
    return Answer(question, lines, fields, [read_as, " and ".join(winners), " ".join(verdict)])


def _fields(
    result: Comparison, numbers: list[int], seat_count: int, names: list[str]
) -> dict[str, object]:
    """Return the JSON object for hands that have those `numbers` among `seat_count` seats."""

    def by_seat(values: Iterable[object]) -> list[object]:
        found = dict(zip(numbers, values, strict=True))
        return [found.get(number) for number in range(1, seat_count + 1)]

    fields: dict[str, object] = {
        "winner": result.winner and numbers[result.winner - 1],
        "places": by_seat(result.places),
        "shares": by_seat(result.shares),
        "reason": result.reason[:1].upper() + result.reason[1:],
        "hands": by_seat(hand_fields(hand, result.is_hi_lo) for hand in result.hands),
        "names": by_seat(names),
    }
    if result.low_places:
        fields["low_places"] = by_seat(result.low_places)
    if pots := result.pots:
        fields["payouts"] = by_seat(pots.payouts)
        fields["pots"] = [
            {
                "chips": pot.chips,
                "contenders": [numbers[hand] for hand in pot.contenders],
                "payouts": by_seat(pot.payouts),
            }
            for pot in pots.pots
        ]
        if any(returned := pots.returned[len(numbers) :]):
            fields["returned_to_folded"] = returned
    return fields


def _places(result: Comparison, names: list[str]) -> Iterator[str]:
    """Yield a line for each hand, best first: its place, its best cards and its name."""
    rows = sorted(zip(result.places, names, result.hands, strict=True), key=lambda row: row[0])
    for place, name, hand in rows:
        yield f"{place}. {name}  {codes(hand.best)}  {hand_in_words(hand, result.is_hi_lo)}"


def _pots(pots: Pots, names: list[str]) -> Iterator[str]:
    everyone = [*names, *["A player who folded"] * (len(pots.returned) - len(names))]
    for heading, *lines in describe_pots(pots, everyone):
        yield f"{heading}. {' '.join(lines)}"
    paid = (f"{chips:,} to {name}" for name, chips in zip(names, pots.payouts, strict=True))
    yield f"In all: {', '.join(paid)}."
