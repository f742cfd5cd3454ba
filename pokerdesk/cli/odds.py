"""`pokerdesk odds`: exact chances of one hand, or of two to nine in a showdown."""

import argparse
import json
from collections.abc import Iterable

from pokerdesk.cards.card import Card, codes
from pokerdesk.cards.hand_lists import (
    can_count_off,
    in_hands_of,
    marked_hands,
    read_side,
    split_versus,
)
from pokerdesk.cards.notation import parse_cards
from pokerdesk.cards.notation_tokens import printable
from pokerdesk.cli.poker_options import add_cards_option, add_options, hands_in
from pokerdesk.cli.progress import progress_bar
from pokerdesk.poker.chances import percent
from pokerdesk.poker.equity import odds
from pokerdesk.poker.game import HAND_SIZE, Game
from pokerdesk.poker.games import HOLDEM, find_game
from pokerdesk.poker.odds import chances
from pokerdesk.poker.ranges import uses_range_notation
from pokerdesk.poker.reading import game_that_deals, read_dealt_hands, with_versus

_STEPS = 1000  # of the progress bar


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument(
        "cards",
        nargs="*",
        metavar="HAND",
        help='one hand, "As Ah", or two to nine; of two, either may be a range: "AKs,QQ+" any',
    )
    parser.add_argument(
        "--size",
        type=int,
        choices=(3, 5, 7),
        help="fill one hand to this many cards (default: 5, or 7 with a board)",
    )
    add_cards_option(parser, "--dead", "cards that cannot come")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the chances of the hand or hands that `args` gives, and return the exit status."""
    hands, game = hands_in(args.cards), find_game(args.game)
    board, dead = (parse_cards(" ".join(cards)) for cards in (args.board, args.dead))
    if len(hands) == 1 and _is_one_hand(hands[0], game, args):
        _print_chances([*read_side(hands[0]).cards, *board], dead, game, args)
    else:
        _print_showdown(hands, board, dead, game or HOLDEM, args)
    return 0


def _is_one_hand(text: str, game: Game | None, args: argparse.Namespace) -> bool:
    """Say whether `text` is one hand to fill, or raise `ValueError` if it may also be two."""
    if len(split_versus(text)) > 1:
        return False
    if uses_range_notation(text):
        raise ValueError("A range needs one opponent: a hand, another range, or any")
    written, held = read_side(text).written, (game or HOLDEM).held
    if args.size or len(written) <= held:
        return True
    if marked_hands(written):
        return False
    if not can_count_off(held, written):
        return True
    is_one_word = not any(gap for _, gap in written[1:])
    if not game and len(written) < HAND_SIZE and (is_one_word or not args.board):
        other = game_that_deals(len(written), HOLDEM) if args.board else None
        raise ValueError(
            f"These may be one hand or two: add --size {7 if args.board else 5} for one, "
            f"or write {with_versus(in_hands_of(held, written))}"
            + (f"; {other.title()} needs --game {other.name} and an opponent" if other else "")
        )
    return False


def _print_chances(
    cards: list[Card], dead: list[Card], game: Game | None, args: argparse.Namespace
) -> None:
    if game and game.must_use:
        raise ValueError(f"--game {game.name} needs two hands or more")
    size = args.size or (game.size if game else HOLDEM.size if args.board else HAND_SIZE)
    found = chances(cards, size, dead, ace_low=args.ace_low)
    if args.json:
        read = {"cards": [card.code for card in cards], "size": size}
        print(json.dumps({"total": found.total, "categories": dict(found.counts), **read}))
        return
    filled = f"{codes(cards)}, filled to {size} cards" if cards else f"Any {size} cards"
    print(f"{filled}{_without(dead)}:")
    _print_table([(kind.listed, count, "") for kind, count in found.counts.items()], found.total)


def _print_showdown(
    hands: list[str], board: list[Card], dead: list[Card], game: Game, args: argparse.Namespace
) -> None:
    if args.size not in (None, HOLDEM.size):
        raise ValueError("--size is for one hand; a showdown always has seven cards")
    with progress_bar(_STEPS) as bar:
        found = odds(
            *hands,
            board=board,
            dead=dead,
            game=game,
            progress=lambda done: bar.update(int(done * _STEPS) - bar.n),
        )
    seats = read_dealt_hands(hands, game)
    if args.json:
        fields = {name: getattr(found, name) for name in ("total", "wins", "ties", "equity")}
        print(json.dumps({**fields, "hands": [*map(str, seats)]}))
        return
    rows = [
        (
            f"{printable(seat.name) or f'Hand {number}'} wins",
            found.wins[number - 1],
            f"equity {percent(found.equity[number - 1], 1):>6}   {seat}",
        )
        for number, seat in enumerate(seats, 1)
    ]
    _print_table([*rows, ("Tie", found.ties, "")], found.total)


def _without(dead: list[Card]) -> str:
    return f", without {codes(dead)}" if dead else ""


def _print_table(rows: Iterable[tuple[str, int, str]], total: int) -> None:
    width = max(12, len(f"{total:,}"))
    for label, count, more in [*rows, ("Total", total, "")]:
        print(f"{label:20}{count:>{width},}{percent(count, total):>11}   {more}".rstrip())
