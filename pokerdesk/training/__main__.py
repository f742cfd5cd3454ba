"""Trains the bots' networks by self-play, and compares checkpoints."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path


def main(argv: list[str]) -> int:
    """Run the command line `argv` and return its exit status."""
    parser = _parser()
    args = parser.parse_args(argv)
    if args.deals < 8 or args.seed < 0:
        parser.error("--deals must be at least 8, and --seed at least 0")
    if args.command != "duel" and find_spec("torch") is None:
        parser.error("training needs PyTorch: pip install '.[train]'")
    # One core a process, and no handing memory back to the system between rounds.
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
    policy = commands.add_parser("policy", help="train the network that chooses moves")
    policy.add_argument("folder", type=Path, help="for checkpoints; a run found there resumes")
    policy.add_argument("--start", type=Path, help="weights to go on from, with no checkpoint")
    policy.add_argument("--had", type=int, default=0, help="the deals that those weights have had")
    outlook = commands.add_parser("outlook", help="train the coach's networks on a policy's games")
    outlook.add_argument("policy", type=Path)
    outlook.add_argument("output", type=Path, help="sieve.npz is written beside it")
    duel = commands.add_parser("duel", help="one policy against three of another")
    duel.add_argument("policy", type=Path)
    duel.add_argument("against", type=Path)
    for command, deals in ((policy, 1 << 23), (outlook, 100_000), (duel, 8000)):
        command.add_argument("--deals", type=int, default=deals, help=f"default {deals:,}")
        command.add_argument("--seed", type=int, default=1)
    return parser


def _run(args: argparse.Namespace) -> str:
    from pokerdesk.bots.network import Policy

    if args.command == "policy":
        from pokerdesk.training.run import Schedule, train

        start = (Policy.load(args.start).weights, max(args.had, 0)) if args.start else None
        return f"Wrote {train(Schedule(args.seed, args.deals), args.folder, start)}"
    if args.command == "outlook":
        from pokerdesk.bots.weights import save_weights
        from pokerdesk.training.outlook import train_outlook
        from pokerdesk.training.sieve import train_sieve

        policy, beside = Policy.load(args.policy), args.output.with_name("sieve.npz")
        outlook = train_outlook(policy, args.deals, args.seed)
        save_weights(outlook, args.output)
        save_weights(train_sieve(policy, outlook, args.deals, args.seed), beside)
        return f"Wrote {args.output} and {beside}"
    from pokerdesk.training.duel import duel

    points, margin = duel(
        Policy.load(args.policy), Policy.load(args.against), args.deals, args.seed
    )
    return f"{points:+.2f} +/- {margin:.2f} points a game"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
