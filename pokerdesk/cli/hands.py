"""What the poker commands share: their options, and a hand as JSON."""

import argparse

from pokerdesk.poker.hand import Hand
from pokerdesk.text import tr


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add `--ace-low` and `--json` to `parser`."""
    parser.add_argument(
        "--ace-low", action="store_true", help=tr("count A-2-3 as the lowest three-card straight")
    )
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object a line"))


def check_one_source(args: argparse.Namespace) -> None:
    """Raise `ValueError` unless `args` gives either cards or a file."""
    if args.cards and args.file is not None:
        raise ValueError(tr("Give cards or --file, not both"))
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


def names() -> tuple[str, str]:
    """Return what the commands call the first hand and the second."""
    return tr("Hand 1"), tr("Hand 2")
