"""Mines puzzles from seeded deals between expert bots, going on from where the file stopped.

python -m pokerdesk.training.puzzles resources/puzzles.json
"""

import argparse
import json
import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from pokerdesk.coach.puzzles import VERSION, Puzzle
from pokerdesk.tuning import use_one_blas_thread

_FIRST_DEAL = 4_000_000


def _write(path: Path, found: Sequence[Puzzle], next_deal: int) -> None:
    lines = ",\n".join(json.dumps(puzzle.to_json(), separators=(",", ":")) for puzzle in found)
    text = f'{{"version": {VERSION}, "next_deal": {next_deal}, "puzzles": [\n{lines}\n]}}\n'
    (draft := path.with_suffix(".part")).write_text(text, "utf-8")
    draft.replace(path)


def main() -> None:
    """Add to the file that the command line names, saving after every puzzle."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--count", type=int, default=1100, help="stop at so many puzzles")
    parser.add_argument("--minutes", type=float, default=60, help="or after so much CPU time")
    parser.add_argument(
        "--recheck", action="store_true", help="first check and rate the file's puzzles again"
    )
    args = parser.parse_args()
    use_one_blas_thread()  # ahead of NumPy's import
    from pokerdesk.training.puzzle_checks import checked_puzzle
    from pokerdesk.training.puzzle_mining import mine_deal

    body = json.loads(args.output.read_text("utf-8")) if args.output.exists() else {}
    found = [*map(Puzzle.from_json, body.get("puzzles", ()))]
    number = body.get("next_deal", _FIRST_DEAL)
    if args.recheck:
        found = [kept for old in tqdm(found) if (kept := checked_puzzle(old.deal))]
        _write(args.output, found, number)
    with tqdm(total=args.count, initial=len(found)) as bar:
        while len(found) < args.count and time.process_time() < 60 * args.minutes:
            puzzle, number = mine_deal(number, found), number + 1
            if puzzle:
                found.append(puzzle)
                _write(args.output, found, number)
                bar.update()


if __name__ == "__main__":
    main()
