"""What the poker commands share: their options, and a hand as JSON."""

import argparse

from pokerdesk.poker.game import Game
from pokerdesk.poker.hand import Hand
from pokerdesk.text import tr


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add `--ace-low` and `--json` to `parser`."""
    parser.add_argument(
        "--ace-low", action="store_true", help=tr("count A-2-3 as the lowest three-card straight")
    )
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object a line"))


def add_game_option(parser: argparse.ArgumentParser) -> None:
    """Add `--game` to `parser`."""
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=[game.value for game in Game],
        default=Game.HOLDEM.value,
        help=tr("omaha uses exactly two of a hand's four cards, with three of the board"),
    )


def add_file_options(parser: argparse.ArgumentParser, what_is_read: str) -> None:
    """Add `--file`, whose help is `what_is_read`, and `--columns` to `parser`."""
    parser.add_argument("--file", help=what_is_read)
    parser.add_argument(
        "--columns", help=tr("the columns of a CSV file that hold the cards: hand, or 2-6")
    )


def check_one_source(args: argparse.Namespace) -> None:
    """Raise `ValueError` unless `args` gives either cards or a file."""
    if args.cards and args.file is not None:
        raise ValueError(tr("Give cards or --file, not both"))
    if args.columns is not None and args.file is None:
        raise ValueError(tr("--columns is for --file"))
    if not args.cards and args.file is None:
        raise ValueError(tr("No cards: give some, written as Qh or 10d, or use --file"))


def as_json(hand: Hand) -> dict[str, object]:
    """Return the JSON object for `hand`."""
    return {
        "cards": [card.code for card in hand.cards],
        "category": hand.category.value,
        "description": hand.description,
        "best": [card.code for card in hand.best],
    }


def with_line(answer: dict[str, object], line: int | None) -> dict[str, object]:
    """Return the JSON object `answer`, with its `line` if it answers a file."""
    return answer if line is None else {**answer, "line": line}


def names(count: int) -> list[str]:
    """Return what the commands call `count` hands."""
    return [tr("Hand {number}").format(number=number) for number in range(1, count + 1)]


def omaha_note() -> str:
    """Return the advice for hands of four cards that were not called Omaha."""
    return tr("Hands of 4 cards are not Hold'em: for Omaha's two and three, add --game omaha")
