"""`pokerdesk ask`: the classroom dialogue, whose English wording is fixed."""

import argparse
import sys

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import MAX_TEXT, check_length, distinct, parse_rank, parse_suit
from pokerdesk.cli.console import standard_input
from pokerdesk.poker.games import THREE_CARDS
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.verdict import judge

_STARS = "*" * 27
_NAMES = ("Hand 1", "Hand 2")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument("--two", action="store_true", help="ask for two and name the winner")


def run(args: argparse.Namespace) -> int:
    """Ask for one hand or two, print what they are, and return the exit status."""
    if not args.two:
        _ask_hand(())
        return 0
    print(_NAMES[0])
    first = _ask_hand(())
    print(_NAMES[1])
    print(judge(first, _ask_hand(first.cards)).sentence(_NAMES))
    return 0


def _ask_hand(taken: tuple[Card, ...]) -> Hand:
    cards: list[Card] = []
    for number in (1, 2, 3):
        rank = parse_rank(_ask(f"Enter the rank of card {number}: "))
        suit = parse_suit(_ask(f"Enter the suit of card {number}: "))
        cards.append(Card(rank, suit))
        distinct([*taken, *cards])
    hand = THREE_CARDS.best_hand(cards)
    print(_STARS, f"You are holding {hand.category.phrase}", _STARS, sep="\n")
    return hand


def _ask(prompt: str) -> str:
    print(prompt, end="", flush=True)
    line = standard_input().readline(MAX_TEXT + 1)
    if not (line and sys.stdin.isatty()):
        print()  # no terminal has echoed the Enter key
    if not line:
        raise ValueError("The input ended before the hand was complete")
    check_length(line)
    return line
