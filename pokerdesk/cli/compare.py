"""`pokerdesk compare`: says which of two to nine hands wins, and why."""

import argparse
import json

from pokerdesk.cards.hand_lists import parse_hands
from pokerdesk.cards.notation import CardError, is_blank, parse_cards
from pokerdesk.cli.console import complain
from pokerdesk.cli.hands import (
    add_file_options,
    add_game_option,
    add_options,
    as_json,
    check_one_source,
    names,
    omaha_note,
    with_line,
)
from pokerdesk.poker.comparison import Comparison, compare
from pokerdesk.poker.game import FLOP_SIZE, Game
from pokerdesk.text import tr


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument(
        "cards", nargs="*", metavar="HAND", help=tr('two to nine hands: "Th Td 4c" "4h 4d Ac"')
    )
    parser.add_argument("--board", default="", metavar="CARDS", help=tr("cards that all share"))
    add_game_option(parser)
    add_file_options(parser, tr("read the hands of each line, as A vs B; - is standard input"))
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the outcome of each showdown that `args` gives, and return the exit status."""
    check_one_source(args)
    parse_cards(args.board)  # refused once, rather than on every line of a file
    noted: set[str] = set()

    def answer(cards: str, board: str = "", line: int | None = None) -> str:
        result, note = _compare(cards, f"{args.board} {board}", args)
        gap = tr("An empty cell is no hand, so the hands after it take lower numbers")
        for text in (note, gap if _has_gap(cards) and line else ""):
            if text and text not in noted:
                noted.add(text)
                complain(text)
        if args.json:
            return json.dumps(with_line(_as_json(result), line))
        sentence = result.sentence(names(len(result.hands)))
        return sentence if line or len(result.hands) == 2 else f"{sentence}\n{_table(result)}"

    if args.file is not None:
        from pokerdesk.cli.files import answer_file  # slow to import

        return answer_file(
            args.file, lambda row: answer(row.cards, row.board, row.line), args.columns
        )
    print(answer("\n".join(args.cards)))
    return 0


def _compare(cards: str, shared: str, args: argparse.Namespace) -> tuple[Comparison, str]:
    """Return the comparison, and a note if the words could have asked another question."""
    board, is_omaha = parse_cards(shared), args.game == Game.OMAHA
    sizes = (4,) if is_omaha else (2, 3, 4) if board else (3, 5)
    hands, by_count, cuts_words = parse_hands(cards, sizes, only_two=not is_omaha)
    notes = []
    if cuts_words or (by_count and board and not is_omaha and len(hands[0]) > 2):
        text = tr('Read as hands of {count} cards; to divide them otherwise, write "A vs B vs C"')
        notes.append(text.format(count=len(hands[0])))
    if not is_omaha and len(board) >= FLOP_SIZE and set(map(len, hands)) == {4}:
        if len(board) > FLOP_SIZE:
            raise CardError(omaha_note())
        notes.append(omaha_note())
    return compare(*hands, board=board, game=args.game, ace_low=args.ace_low), "; ".join(notes)


def _has_gap(cards: str) -> bool:
    """Say whether the cells of a `Row`, which tabs divide, have an empty one before a hand."""
    return "\t" in cards and any(map(is_blank, cards.rstrip().split("\t")))


def _as_json(result: Comparison) -> dict[str, object]:
    return {
        "winner": result.winner,
        "places": result.places,
        "reason": result.reason[:1].upper() + result.reason[1:],  # JSON is always in English
        "hands": [as_json(hand) for hand in result.hands],
    }


def _table(result: Comparison) -> str:
    """Return a line for each hand, best first: its place, its best cards and its name."""
    rows = sorted(zip(result.places, names(len(result.hands)), result.hands, strict=True))
    return "\n".join(
        f"{place}. {name}  {' '.join(card.code for card in hand.best)}  {hand}"
        for place, name, hand in rows
    )
