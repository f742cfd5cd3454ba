"""`pokerdesk demo`: names the ten reference hands, in the classroom's fixed wording."""

import argparse

from pokerdesk import classroom
from pokerdesk.cards.notation import parse_cards

_TITLE = "The ten poker hands, best first"
_HANDS = (
    "Ts As Qs Ks Js",
    "Tc 9c 6c 7c 8c",
    "2d 7c 2h 2c 2s",
    "8d 7c 8h 8c 7s",
    "Kd 7d 2d 8d Td",
    "Tc 9c 6c 7c 8s",
    "Kd 7c 7h 8c 7s",
    "Ts 9c 6d 9d 6h",
    "Ts Qc 6d 9d Qh",
    "2s 7c 8d Kd Jh",
)


def configure(parser: argparse.ArgumentParser) -> None:
    """Leave `parser` as it is: this command takes no arguments."""


def run(args: argparse.Namespace) -> int:
    """Evaluate and print each reference hand, and return the exit status."""
    print(_TITLE, "-" * len(_TITLE), sep="\n")
    for text in _HANDS:
        hand = [[card.rank.value, card.suit.name.lower()] for card in parse_cards(text)]
        name = classroom.evaluate(hand)
        print(hand, "-->", name)
    return 0
