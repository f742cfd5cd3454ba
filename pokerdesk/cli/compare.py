"""`pokerdesk compare`: says which of two hands wins, and why."""

import argparse
import json
from collections.abc import Sequence

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import parse_cards, parse_two_hands, split_versus
from pokerdesk.cli.hands import add_options, as_json, check_one_source, names
from pokerdesk.poker.verdict import compare
from pokerdesk.text import tr


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument(
        "cards", nargs="*", metavar="HAND", help=tr('two hands: "Th Td 4c" "4h 4d Ac"')
    )
    parser.add_argument("--board", default="", metavar="CARDS", help=tr("cards that both share"))
    parser.add_argument("--file", help=tr("read two hands a line, as A vs B; - is standard input"))
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the verdict on each pair of hands that `args` gives, and return the exit status."""
    check_one_source(args)
    board = parse_cards(args.board)

    def answer(first: Sequence[Card], second: Sequence[Card]) -> str:
        verdict = compare(first, second, board, ace_low=args.ace_low)
        if not args.json:
            return verdict.sentence(names())
        winner = None if verdict.winner is None else verdict.winner + 1
        hands = [as_json(hand) for hand in verdict.hands]
        reason = verdict.reason[:1].upper() + verdict.reason[1:]  # JSON is always in English
        return json.dumps({"winner": winner, "reason": reason, "hands": hands})

    def answer_line(line: str) -> str:
        return answer(*parse_two_hands(line, (2, 3, 4) if board else (3, 5)))

    if args.file is not None:
        from pokerdesk.cli.files import answer_file  # slow to import

        return answer_file(args.file, answer_line)
    if len(args.cards) == 2 and len(split_versus(" ".join(args.cards))) == 1:
        print(answer(*map(parse_cards, args.cards)))
    else:
        print(answer_line(" ".join(args.cards)))
    return 0
