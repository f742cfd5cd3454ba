"""`pokerdesk classify`: names a hand."""

import argparse
from functools import partial

from pokerdesk.cards.card import codes
from pokerdesk.cards.notation import parse_cards
from pokerdesk.cli.answer import Answer, Question, hand_fields
from pokerdesk.cli.poker_options import add_file_options, add_options, answer_all
from pokerdesk.poker.games import HOLDEM, find_game
from pokerdesk.poker.reading import read_hand

_NEW_COLUMNS = ("Read as", "Category", "Description")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument("cards", nargs="*", metavar="CARD", help="for example: Qh 10d Jh")
    add_options(parser)
    add_file_options(parser, "name the hand in each row")


def run(args: argparse.Namespace) -> int:
    """Print the name of each hand that `args` gives, and return the exit status."""
    return answer_all(args, partial(_answer, args), _NEW_COLUMNS, is_showdown=False)


def _answer(args: argparse.Namespace, question: Question) -> Answer:
    game, board = find_game(args.game), parse_cards(question.board)
    seat = read_hand(question.hands[0] or "", board, game)
    hand = (game or HOLDEM).best_hand(seat.cards, board, args.ace_low)
    named = question._replace(name=f"{question.name} {seat.name}".strip())
    cells = [codes(hand.cards), hand.category.value, hand.description]
    return Answer(named, [str(hand)], hand_fields(hand), cells)
