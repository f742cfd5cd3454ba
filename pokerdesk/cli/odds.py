"""`pokerdesk odds`: exact chances of one hand, or of two in a showdown."""

import argparse
import json

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import CardError, parse_cards, split_versus
from pokerdesk.cli.hands import add_options, names
from pokerdesk.poker.chances import percent
from pokerdesk.text import pgettext, tr


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument(
        "cards", nargs="*", metavar="HAND", help=tr('one hand, "As Ah", or two of two cards each')
    )
    parser.add_argument(
        "--size",
        type=int,
        choices=(3, 5, 7),
        help=tr("fill one hand to this many cards (default: 5, or 7 with a board)"),
    )
    parser.add_argument("--board", metavar="CARDS", help=tr("the shared cards dealt so far"))
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the chances of the hand or hands that `args` gives, and return the exit status."""
    hands = _hands(args.cards)
    board = parse_cards(args.board or "")
    if len(hands) > 2:
        raise ValueError(tr("Give one hand or two, not {count}").format(count=len(hands)))
    if len(hands) == 2 and args.size not in (None, 7):
        raise ValueError(tr("--size is for one hand; a showdown always has seven cards"))

    from pokerdesk.poker import odds  # NumPy loads only once the input has been read

    if len(hands) == 1:
        size = args.size or (5 if args.board is None else 7)
        chances = odds.chances([*hands[0], *board], size, ace_low=args.ace_low)
        total = chances.total
        result = {"total": total, "categories": dict(chances.counts)}
        rows = [(category.listed, count) for category, count in chances.counts.items()]
    else:
        showdown = odds.showdown(hands[0], hands[1], board)
        total = showdown.total
        result = {"total": total, "wins": showdown.wins, "ties": showdown.ties}
        winners = [tr("{hand} wins").format(hand=name) for name in names()]
        rows = [
            *zip(winners, showdown.wins, strict=True),
            (pgettext("poker result", "Tie"), showdown.ties),
        ]
    if args.json:
        print(json.dumps(result))
    else:
        for label, count in [*rows, (tr("Total"), total)]:
            print(f"{label:20}{count:>12,}{percent(count, total):>11}")
    return 0


def _hands(arguments: list[str]) -> list[list[Card]]:
    """Take each argument as a hand, unless they are the single cards or words of one."""
    sides = split_versus(" ".join(arguments))
    if len(sides) == 1:
        try:
            hands = [parse_cards(argument) for argument in arguments]
        except CardError:
            hands = []
        if any(len(hand) > 1 for hand in hands):
            return hands
    return [parse_cards(side) for side in sides]
