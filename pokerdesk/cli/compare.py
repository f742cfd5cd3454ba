"""`pokerdesk compare`: says which of two to nine hands wins, and why."""

import argparse
from functools import partial

from pokerdesk.cards.card import codes
from pokerdesk.cards.hand_lists import split_versus
from pokerdesk.cards.notation import CardError, parse_cards
from pokerdesk.cli.answer import Answer, Question, hand_fields
from pokerdesk.cli.poker_options import add_file_options, add_options, answer_all
from pokerdesk.poker.comparison import Comparison
from pokerdesk.poker.games import HOLDEM, find_game
from pokerdesk.poker.reading import read_showdown

_NEW_COLUMNS = ("Read as", "Winning hand", "Verdict")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument(
        "cards", nargs="*", metavar="HAND", help='two to nine hands: "Th Td 4c" "4h 4d Ac"'
    )
    add_options(parser)
    add_file_options(parser, "compare the hands in each row")


def run(args: argparse.Namespace) -> int:
    """Print the outcome of each showdown that `args` gives, and return the exit status."""
    return answer_all(args, partial(_answer, args), _NEW_COLUMNS, is_showdown=True)


def _answer(args: argparse.Namespace, question: Question) -> Answer:
    game, board = find_game(args.game), parse_cards(question.board)
    given = {number: text for number, text in enumerate(question.hands, 1) if text}
    if len(given) == 1 < len(question.hands):
        raise CardError("Only one seat has a hand")
    seats = read_showdown([*given.values()], board, game)
    numbers = [*given] if len(given) > 1 else [*range(1, len(seats) + 1)]
    best_hand = (game or HOLDEM).best_hand
    result = Comparison(tuple(best_hand(seat.cards, board, args.ace_low) for seat in seats))

    titles = {number: f" ({title})" for number, title in enumerate(question.titles, 1) if title}
    names = [
        seat.name or f"Hand {number}{titles.get(number, '')}"
        for seat, number in zip(seats, numbers, strict=True)
    ]
    sentence = result.sentence(names)
    read_as = " vs ".join(map(str, seats)) + f" on {codes(board)}" * bool(board)
    lines = [sentence]
    if len(seats) > 2 and not question.line:
        lines += _places(result, names)
    if len(given) == 1 and len(split_versus(*given.values())) == 1:
        lines.append(f"Read as {read_as}.")

    def by_seat(values: list[object]) -> list[object]:
        found = dict(zip(numbers, values, strict=True))
        return [found.get(n) for n in range(1, max(len(question.hands), len(seats)) + 1)]

    fields = {
        "winner": result.winner and numbers[result.winner - 1],
        "places": by_seat([*result.places]),
        "reason": result.reason[:1].upper() + result.reason[1:],
        "hands": by_seat([*map(hand_fields, result.hands)]),
    }
    if titles or any(seat.name for seat in seats):
        fields["names"] = by_seat([*names])
    winners = (str(n) for n, place in zip(numbers, result.places, strict=True) if place == 1)
    lines = [" ".join(lines)] if question.line else lines
    return Answer(question, lines, fields, [read_as, " and ".join(winners), sentence])


def _places(result: Comparison, names: list[str]) -> list[str]:
    """Return a line for each hand, best first: its place, its best cards and its name."""
    rows = sorted(zip(result.places, names, result.hands, strict=True), key=lambda row: row[0])
    return [f"{place}. {name}  {codes(hand.best)}  {hand}" for place, name, hand in rows]
