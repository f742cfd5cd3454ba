"""`pokerdesk odds`: exact chances of one hand, or of two to nine in a showdown."""

import argparse
import json
from collections.abc import Iterable

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import CardError, parse_cards, split_versus
from pokerdesk.cli.hands import add_game_option, add_options, names, omaha_note
from pokerdesk.poker.chances import percent
from pokerdesk.poker.game import Game
from pokerdesk.poker.ranges import Range, is_range, read_hand_or_range
from pokerdesk.text import pgettext, tr

_STEPS = 1000  # of the progress bar


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument(
        "cards",
        nargs="*",
        metavar="HAND",
        help=tr('one hand, "As Ah", or two to nine; of two, either may be a range: "AKs,QQ+" any'),
    )
    parser.add_argument(
        "--size",
        type=int,
        choices=(3, 5, 7),
        help=tr("fill one hand to this many cards (default: 5, or 7 with a board)"),
    )
    parser.add_argument("--board", metavar="CARDS", help=tr("the shared cards dealt so far"))
    parser.add_argument("--dead", default="", metavar="CARDS", help=tr("cards that cannot come"))
    add_game_option(parser)
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the chances of the hand or hands that `args` gives, and return the exit status."""
    hands = _hands(args.cards)
    board, dead = parse_cards(args.board or ""), parse_cards(args.dead)
    if len(hands) > 1:
        _print_showdown(hands, board, dead, args)
    elif is_range(hands[0]):
        raise ValueError(tr("A range needs one opponent: a hand, another range, or any"))
    elif args.game == Game.OMAHA:
        raise ValueError(tr("--game omaha needs two hands or more, each as one argument"))
    else:
        _print_chances([*parse_cards(hands[0]), *board], dead, args)
    return 0


def _print_chances(cards: list[Card], dead: list[Card], args: argparse.Namespace) -> None:
    from pokerdesk.poker.odds import chances  # NumPy loads only once the input has been read

    size = args.size or (5 if args.board is None else 7)
    found = chances(cards, size, dead, ace_low=args.ace_low)
    if args.json:
        print(json.dumps({"total": found.total, "categories": dict(found.counts)}))
    else:
        rows = [(category.listed, count, "") for category, count in found.counts.items()]
        _print_table(rows, found.total)


def _print_showdown(
    hands: list[str], board: list[Card], dead: list[Card], args: argparse.Namespace
) -> None:
    if args.size not in (None, 7):
        raise ValueError(tr("--size is for one hand; a showdown always has seven cards"))
    game = Game(args.game)
    players = [read_hand_or_range(hand, game) for hand in hands]
    if game is Game.HOLDEM and all(isinstance(p, list) and len(p) == 4 for p in players):
        raise CardError(omaha_note())

    from pokerdesk.cli.progress import progress_bar
    from pokerdesk.poker.equity import odds

    with progress_bar(_STEPS) as bar:
        found = odds(
            *players,
            board=board,
            dead=dead,
            game=game,
            progress=lambda done: bar.update(int(done * _STEPS) - bar.n),
        )
    if args.json:
        fields = ("total", "wins", "ties", "equity")
        print(json.dumps({field: getattr(found, field) for field in fields}))
        return
    # Two hands keep the four columns that scripts read; their equity is the wins and half the ties.
    is_plain = len(players) == 2 and not any(isinstance(player, Range) for player in players)
    rows = [
        (
            tr("{hand} wins").format(hand=name),
            wins,
            "" if is_plain else tr("equity {share}").format(share=percent(share, 1)),
        )
        for name, wins, share in zip(names(len(players)), found.wins, found.equity, strict=True)
    ]
    _print_table([*rows, (pgettext("poker result", "Tie"), found.ties, "")], found.total)


def _print_table(rows: Iterable[tuple[str, int, str]], total: int) -> None:
    width = max(12, len(f"{total:,}"))
    for label, count, more in [*rows, (tr("Total"), total, "")]:
        print(f"{label:20}{count:>{width},}{percent(count, total):>11}   {more}".rstrip())


def _hands(arguments: list[str]) -> list[str]:
    """Take each argument as a hand, unless they are the single cards or words of one."""
    sides = split_versus(" ".join(arguments))
    if len(sides) > 1:
        return sides
    if any(map(is_range, arguments)):
        return arguments
    try:
        is_several = any(len(parse_cards(argument)) > 1 for argument in arguments)
    except CardError:
        is_several = any(_lists_hands(argument) for argument in arguments)
    return arguments if is_several else sides


def _lists_hands(argument: str) -> bool:
    try:
        return isinstance(read_hand_or_range(argument, Game.HOLDEM), Range)
    except CardError:
        return False
