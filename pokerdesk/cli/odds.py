"""`pokerdesk odds`: the chances of one hand, or of two to nine in a showdown."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pokerdesk.cards.card import Card, codes
from pokerdesk.cards.hand_lists import (
    can_count_off,
    in_hands_of,
    marked_hands,
    read_side,
    split_versus,
)
from pokerdesk.cards.notation_tokens import printable
from pokerdesk.cli.poker_options import add_cards_option, add_options, game_options, hands_in
from pokerdesk.cli.progress import progress_bar
from pokerdesk.poker.chances import percent
from pokerdesk.poker.equity import chances_by_dealing, odds_of_table
from pokerdesk.poker.game import FLOP_SIZE, Game
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, STUD, THREE_CARDS
from pokerdesk.poker.odds import chances
from pokerdesk.poker.options import GameOptions
from pokerdesk.poker.range_makeup import range_makeup
from pokerdesk.poker.range_notation import uses_range_notation
from pokerdesk.poker.ranges import ANY_HAND
from pokerdesk.poker.rankings import HAND_SIZE
from pokerdesk.poker.reading import (
    Seat,
    Table,
    game_that_deals,
    hand_sizes,
    read_cards,
    read_deal,
    table_of,
    with_versus,
)

_STEPS = 1000  # of the progress bar
_GAME_BY_SIZE = {game.size: game for game in (THREE_CARDS, FIVE_CARDS, STUD)}


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments to `parser`."""
    parser.add_argument(
        "cards",
        nargs="*",
        metavar="HAND",
        help='one hand, "As Ah", or two to nine; each may be any, or a range: "AKs,QQ+"',
    )
    parser.add_argument(
        "--size",
        type=int,
        choices=list(_GAME_BY_SIZE),
        help="fill one hand to this many cards (default: 5, or 7 with a board)",
    )
    add_cards_option(parser, "--dead", "cards that cannot come")
    parser.add_argument(
        "--jokers", type=int, choices=(0, 1, 2), default=0, help="how many the deck has"
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the chances of the hand or hands that `args` gives, and return the exit status."""
    hands, options = hands_in(args.cards), game_options(args)._replace(jokers=args.jokers)
    board, dead = (read_cards(" ".join(cards)) for cards in (args.board, args.dead))
    if len(hands) == 1 and _is_one_hand(hands[0], options.game, args):
        _print_chances(_lone_table(read_side(hands[0]).cards, board, dead, options, args), args)
        return 0
    table = read_deal(hands, board, dead, options)
    if args.size not in (None, table.game.size):
        raise ValueError("--size is for one hand; in a showdown, the game says how many cards")
    _print_showdown(table, args)
    return 0


def _is_one_hand(text: str, game: Game | None, args: argparse.Namespace) -> bool:
    """Say whether `text` is one hand to fill, or raise `ValueError` if it may also be two."""
    if len(split_versus(text)) > 1:
        return False
    if uses_range_notation(text):
        raise ValueError("A range needs an opponent: a hand, another range, or any")
    written, held = read_side(text).written, (game or HOLDEM).held
    if args.size:
        return True
    if marked_hands(written):
        return False
    if len(written) <= max(hand_sizes(game or HOLDEM)) or not can_count_off(held, written):
        return True
    is_one_word = not any(gap for _, gap in written[1:])
    if not game and len(written) < HAND_SIZE and (is_one_word or not args.board):
        other = game_that_deals(len(written), HOLDEM) if args.board else None
        raise ValueError(
            f"These may be one hand or two: add --size {7 if args.board else 5} for one, "
            f"or write {with_versus(in_hands_of(held, written))}"
            + (f"; {other.title()} needs --game {other.name}" if other else "")
        )
    return False


def _lone_table(
    cards: list[Card],
    board: list[Card],
    dead: list[Card],
    options: GameOptions,
    args: argparse.Namespace,
) -> Table:
    """Return the table of one hand that is to be filled, or raise `ValueError`."""
    game = options.game or _GAME_BY_SIZE[args.size or (HOLDEM.size if board else HAND_SIZE)]
    if args.size not in (None, game.size):
        raise ValueError(f"--game {game.name} fills a hand to {game.size} cards, not {args.size}")
    if game.must_use is None:
        game, cards, board = replace(game, held=game.size, shared=0), [*cards, *board], []
    elif len(cards) in hand_sizes(game):
        game = replace(game, held=len(cards))
    table = table_of(game, [Seat("", cards)], board, dead, options)
    if len(cards) > game.held or len(board) > game.shared:
        count = len(cards) + len(board)
        raise ValueError(
            f"Wrong number of cards: {count} cannot be filled to a hand of {game.size}"
        )
    if len(table.game.deck) - len(dead) < game.size:
        raise ValueError("Too many dead cards: too few are left to fill the hand")
    return table


def _print_chances(table: Table, args: argparse.Namespace) -> None:
    game, cards = table.game, [*table.seats[0].cards, *table.board]
    is_dealt_out = game.must_use or game.has_wild_cards
    found = chances_by_dealing(table) if is_dealt_out else chances(cards, game, table.dead)
    if args.json:
        read = {"cards": [card.code for card in cards], "size": game.size}
        counted = {"total": found.total, "categories": dict(found.counts), "exact": found.exact}
        print(json.dumps(counted | {"margin": found.margin} | read))
        return
    filled = f"{codes(cards)}, filled to {game.size} cards" if cards else f"Any {game.size} cards"
    without = f", without {codes(table.dead)}" if table.dead else ""
    print(f"{filled}{without}{', for the high half' * game.is_hi_lo}:")
    _print_table([(kind.listed, count, "") for kind, count in found.counts.items()], found.total)
    if not found.exact:
        print(_sampled("share", found.margin))


def _print_showdown(table: Table, args: argparse.Namespace) -> None:
    with progress_bar(_STEPS) as bar:
        found = odds_of_table(table, lambda done: bar.update(int(done * _STEPS) - bar.n))
    if args.json:
        keys = ("total", "wins", "ties", "equity", "exact", "margin")
        fields = {key: getattr(found, key) for key in keys}
        print(json.dumps({**fields, "hands": [*map(str, table.seats)]}))
        return
    names = [printable(seat.name) or f"Hand {n}" for n, seat in enumerate(table.seats, 1)]
    takes_all, is_shared = ("scoops", "Split") if table.game.is_hi_lo else ("wins", "Tie")
    rows = [
        (f"{name} {takes_all}", wins, f"equity {percent(equity, 1):>6}   {seat}")
        for name, wins, equity, seat in zip(
            names, found.wins, found.equity, table.seats, strict=True
        )
    ]
    _print_table([*rows, (is_shared, found.ties, "")], found.total)
    if not found.exact:
        print(_sampled("equity", found.margin))
    for name, seat in zip(names, table.seats, strict=True):
        for line in _makeup(seat, table):
            print(name, line)


def _makeup(seat: Seat, table: Table) -> Iterator[str]:
    """Yield what a range has made on the board, and what it draws to."""
    if seat.range is None or seat.range == ANY_HAND or len(table.board) < FLOP_SIZE:
        return
    seen = [*table.dead, *(card for other in table.seats for card in other.cards)]
    made, draws = range_makeup(seat.range, table.board, seen, table.game)
    yield "has: " + ", ".join(f"{kind.label} {percent(part, 1)}" for kind, part in made.items())
    if draws:
        yield "draws: " + ", ".join(f"{d.label} {percent(part, 1)}" for d, part in draws.items())


def _sampled(what: str, margin: float) -> str:
    return f"A sample: each {what} is within {100 * margin:.2f} points, with 95% confidence."


def _print_table(rows: Iterable[tuple[str, float, str]], total: float) -> None:
    width = max(12, len(f"{round(total):,}"))
    for label, count, more in [*rows, ("Total", total, "")]:
        print(f"{label:20}{round(count):>{width},}{percent(count, total):>11}   {more}".rstrip())
