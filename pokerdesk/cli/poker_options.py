"""The options that the poker commands share, and the hands on their command lines."""

import argparse
from collections.abc import Callable, Sequence
from itertools import groupby, takewhile

from pokerdesk.cards.hand_lists import read_side, split_versus
from pokerdesk.cards.notation import CardError, count_cards
from pokerdesk.cli.answer import Answer, Question
from pokerdesk.poker.games import GAMES
from pokerdesk.poker.options import GameOptions
from pokerdesk.poker.range_notation import uses_range_notation
from pokerdesk.poker.reading import read_cards

_CARD_OPTIONS = ("--board", "--dead")
_FILE_OPTIONS = ("columns", "board_columns", "encoding", "csv")


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that every poker command has to `parser`."""
    add_cards_option(parser, "--board", "cards that all hands share")
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=list(GAMES),
        metavar="NAME",
        help=", ".join(GAMES),
    )
    parser.add_argument(
        "--ace-low", action="store_true", help="count A-2-3 as the lowest three-card straight"
    )
    parser.add_argument(
        "--a23-first", action="store_true", help="count A-2-3 as the top run of Teen Patti"
    )
    parser.add_argument(
        "--wild", action="append", default=[], metavar="RANKS", help="ranks that are wild: 2,J"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def game_options(args: argparse.Namespace) -> GameOptions:
    """Return what `args` say of the game, or raise `ValueError`."""
    return GameOptions.read(args.game, args.wild, ace_low=args.ace_low, a23_first=args.a23_first)


def add_cards_option(parser: argparse.ArgumentParser, option: str, meaning: str) -> None:
    """Add to `parser` an `option` that takes cards, and may be given several times."""
    parser.add_argument(option, action="append", default=[], metavar="CARDS", help=meaning)


def add_file_options(parser: argparse.ArgumentParser, what_is_read: str) -> None:
    """Add `--file`, whose help is `what_is_read`, and the options that go with it to `parser`."""
    add = parser.add_argument_group("files").add_argument
    add("--file", help=f"{what_is_read} of a text, CSV or xlsx file; - is standard input")
    add("--columns", metavar="C", help="the columns that hold the cards: hand, or 2-6")
    add("--board-columns", metavar="C", help="the columns that hold the board")
    add("--encoding", metavar="NAME", help="the text's encoding, where it cannot be told: gbk")
    add("--csv", action="store_true", help="print each row as it came, with its answer")


def join_unquoted_cards(parser: argparse.ArgumentParser, argv: Sequence[str]) -> list[str]:
    """Return `argv` with the cards of "--board 2c 7d 9h" as one argument.

    Otherwise all but the first would join the hands. Raises `ValueError` where they may be either.
    """
    joined, rest = list[str](), [*argv]
    while rest:
        option, equals, value = (argument := rest.pop(0)).partition("=")
        words = [value] * bool(equals) + list(takewhile(lambda word: word[:1] != "-", rest))
        if option not in _CARD_OPTIONS or len(words) < 2:
            joined.append(argument)
            continue
        follows_hands = bool(vars(parser.parse_known_intermixed_args(joined)[0]).get("cards"))
        if not follows_hands and (count_cards(words[0]) > 1 or count_cards(words[1]) > 1):
            joined.append(argument)
        elif follows_hands and all(count_cards(word) <= 1 for word in words[1:]):
            joined += [option, " ".join(words)]
            del rest[: len(words) - bool(equals)]
        else:
            raise ValueError(f"Put the hands first, and the cards of {option} in quotes after them")
    return joined


def hands_in(arguments: Sequence[str]) -> list[str]:
    """Return a text for each hand in `arguments`, or one for all if they are not a hand each."""
    text = "\n".join(arguments)
    if len(split_versus(text)) > 1:
        return [text]
    if any(map(uses_range_notation, arguments)):
        hands = []
        for is_range, group in groupby(arguments, uses_range_notation):
            run = list(group)
            hands += run if is_range else hands_in(run)
        return hands
    return list(arguments) if arguments and all(map(_has_several_cards, arguments)) else [text]


def answer_all(
    args: argparse.Namespace,
    answer: Callable[[Question], Answer],
    new_columns: Sequence[str],
    is_showdown: bool,
) -> int:
    """Print `answer` to the hands in `args`, or as `answer_file` does; return the status."""
    board = " ".join(args.board)
    read_cards(board)  # refused once, rather than on every line of a file

    def answer_on_board(question: Question) -> Answer:
        return answer(question._replace(board=f"{board} {question.board}"))

    if args.file is None:
        for name in _FILE_OPTIONS:
            if getattr(args, name) not in (None, False):
                raise ValueError(f"--{name.replace('_', '-')} is for --file")
        if not args.cards:
            raise ValueError("No cards: give some, written as Qh or 10d, or use --file")
        hands = hands_in(args.cards) if is_showdown else ["\n".join(args.cards)]
        print(answer_on_board(Question(hands)).printed(args.json))
        return 0
    if args.cards:
        raise ValueError("Give cards or --file, not both")
    if args.csv and args.json:
        raise ValueError("Give --csv or --json, not both")
    from pokerdesk.cli.worksheets.answering import answer_file  # its libraries double the start

    return answer_file(args, answer_on_board, new_columns, is_showdown)


def _has_several_cards(argument: str) -> bool:
    try:
        return len(read_side(argument).cards) > 1
    except CardError:
        return count_cards(argument) > 1  # a range of exact hands may repeat a card
