"""`pokerdesk classify`: names a hand."""

import argparse
from functools import partial

from pokerdesk.cards.card import codes
from pokerdesk.cli.answer import Answer, Question, hand_fields, hand_in_words
from pokerdesk.cli.poker_options import add_file_options, add_options, answer_all, game_options
from pokerdesk.poker.options import GameOptions
from pokerdesk.poker.reading import read_hand

_NEW_COLUMNS = ("Read as", "Category", "Description")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument("cards", nargs="*", metavar="CARD", help="for example: Qh 10d Jh")
    add_options(parser)
    add_file_options(parser, "name the hand in each row")


def run(args: argparse.Namespace) -> int:
    """Print the name of each hand that `args` gives, and return the exit status."""
    return answer_all(args, partial(_answer, game_options(args)), _NEW_COLUMNS, is_showdown=False)


def _answer(options: GameOptions, question: Question) -> Answer:
    game, [seat], board, _ = read_hand(question.hands[0] or "", question.board, options)
    hand = game.best_hand(seat.cards, board)
    named = question._replace(name=f"{question.name} {seat.name}".strip())
    in_words = hand_in_words(hand, game.is_hi_lo)
    cells = [codes(hand.cards), hand.category.value, hand.description + in_words[len(str(hand)) :]]
    return Answer(named, [in_words], hand_fields(hand, game.is_hi_lo), cells)
