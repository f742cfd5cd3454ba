"""`pokerdesk arena`: one bot against a table of another level or character."""

import argparse
import json

from pokerdesk.big2.errors import quote
from pokerdesk.big2.rules import DEFAULT_PRESET, Rules, preset_names
from pokerdesk.bots.arena import ArenaResult, from_every_seat
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.bots.levels import LEVELS
from pokerdesk.cli.progress import progress_bar


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to `parser`."""
    add, bots = parser.add_argument, (*LEVELS, *CHARACTERS)
    add("level", nargs="?", choices=bots, default="expert", help="the single bot (expert)")
    add("against", nargs="?", choices=bots, default="casual", help="the other seats (casual)")
    add("--deals", type=int, default=250, help="each is played from every seat (250)")
    add("--seed", type=int, default=1, help="the number of the first deal (1)")
    add(
        "--rules",
        default=DEFAULT_PRESET,
        help=f"{', '.join(preset_names())}, or a JSON rule set",
    )
    add("--json", action="store_true", help="print the result as a JSON object")


def run(args: argparse.Namespace) -> int:
    """Play the deals, print the result and return the exit status."""
    if args.deals < 2:
        raise ValueError("--deals must be at least 2, to give an interval")
    rules, results = _rules(args.rules), []
    with progress_bar(args.deals) as progress:
        for number in range(args.seed, args.seed + args.deals):
            results.append(from_every_seat(rules, args.level, args.against, number))
            progress.update()
    figures = {"level": args.level, "against": args.against} | ArenaResult.of(results)._asdict()
    line = (
        "{level} against {others} x {against}: {points:+.2f} +/- {margin:.2f} points a game "
        "(95% interval), {won:.1%} won, {games:,} games"
    )
    print(json.dumps(figures) if args.json else line.format(others=rules.seats - 1, **figures))
    return 0


def _rules(text: str) -> Rules:
    if not text.lstrip().startswith("{"):
        return Rules.from_json({"preset": text})
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError(f"--rules is not valid JSON: {quote(text)}") from None
    return Rules.from_json(data)
