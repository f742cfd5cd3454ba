"""Trains the bots' and the coach's networks by self-play, and compares checkpoints."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from pokerdesk.big2.rules import preset, preset_names


def main(argv: list[str]) -> int:
    """Run the command line `argv` and return its exit status."""
    parser = _parser()
    args = parser.parse_args(argv)
    if args.deals < 8 or args.seed < 0:
        parser.error("--deals must be at least 8, and --seed at least 0")
    if args.command == "policy" and (args.width < 4 or args.workers < 1):
        parser.error("--width must be at least 4, and --workers at least 1")
    if args.command != "duel" and find_spec("torch") is None:
        parser.error("training needs PyTorch: pip install '.[train]'")
    # One core a process, and no handing memory back to the system between batches.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    os.environ["MALLOC_TRIM_THRESHOLD_"] = os.environ["MALLOC_MMAP_THRESHOLD_"] = str(1 << 30)
    try:
        print(_run(args))
    except KeyboardInterrupt:
        print("Stopped. A policy run resumes from its last checkpoint.", file=sys.stderr)
        return 130
    except (ValueError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m pokerdesk.training", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    policy = commands.add_parser("policy", help="train the policy and the value network")
    policy.add_argument("folder", type=Path, help="for the weights; a run found there resumes")
    policy.add_argument("--width", type=int, default=256, help="units in the first layers (256)")
    policy.add_argument("--workers", type=int, default=1, help="processes that play (1)")
    policy.add_argument("--start", type=Path, help="weights to go on from, with no checkpoint")
    policy.add_argument("--had", type=int, default=0, help="the deals that those weights have had")
    policy.add_argument("--value", type=Path, help="a value network to go on from")
    beliefs = commands.add_parser("beliefs", help="fit the coach's guesses to a policy's games")
    beliefs.add_argument("policy", type=Path)
    beliefs.add_argument("output", type=Path, help="the proposal; belief.npz is written beside it")
    duel = commands.add_parser("duel", help="one policy against a table of another")
    duel.add_argument("policy", type=Path)
    duel.add_argument("against", type=Path)
    duel.add_argument("--seats", type=int, choices=(2, 3, 4), default=4)
    for command, deals in ((policy, 1 << 23), (beliefs, 100_000), (duel, 8000)):
        command.add_argument("--deals", type=int, default=deals, help=f"default {deals:,}")
        command.add_argument("--seed", type=int, default=1)
    return parser


def _run(args: argparse.Namespace) -> str:
    from pokerdesk.bots.network import Policy

    if args.command == "policy":
        from pokerdesk.bots.search.networks import load_network
        from pokerdesk.training.run import Schedule, train

        start = (Policy.load(args.start).weights, max(args.had, 0)) if args.start else None
        value = load_network("value", args.value) if args.value else None
        train(Schedule(args.seed, args.deals, args.width, args.workers), args.folder, start, value)
        return f"Wrote policy.npz and value.npz in {args.folder}"
    if args.command != "duel":
        from pokerdesk.training.beliefs import train_beliefs

        train_beliefs(Policy.load(args.policy), args.deals, args.seed, args.output)
        return f"Wrote {args.output}, and belief.npz beside it"
    from pokerdesk.training.duel import duel

    presets = [preset(name).with_seats(args.seats) for name in preset_names()]
    alike = [rules for rules in presets if rules.scoring == preset().scoring]
    policy, others = Policy.load(args.policy), Policy.load(args.against)
    points, margin = duel(policy, others, alike, args.deals, args.seed)
    return f"{points:+.2f} +/- {margin:.2f} points a game"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
