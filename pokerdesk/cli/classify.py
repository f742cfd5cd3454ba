"""`pokerdesk classify`: names a hand."""

import argparse
import json

from pokerdesk.cli.hands import add_file_options, add_options, as_json, check_one_source, with_line
from pokerdesk.poker.hand import classify
from pokerdesk.text import tr


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument("cards", nargs="*", metavar="CARD", help=tr("for example: Qh 10d Jh"))
    add_file_options(parser, tr("read one hand a line; - is standard input"))
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the name of each hand that `args` gives, and return the exit status."""

    def answer(text: str, line: int | None = None) -> str:
        hand = classify(text, ace_low=args.ace_low)
        return json.dumps(with_line(as_json(hand), line)) if args.json else str(hand)

    check_one_source(args)
    if args.file is not None:
        from pokerdesk.cli.files import answer_file  # slow to import

        return answer_file(
            args.file, lambda row: answer(f"{row.cards} {row.board}", row.line), args.columns
        )
    print(answer(" ".join(args.cards)))
    return 0
