"""Mines puzzles from seeded deals between expert bots, going on from where the file stopped.

python -m pokerdesk.training.puzzles resources/puzzles.json
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from tqdm import tqdm

from pokerdesk.tuning import use_one_blas_thread

use_one_blas_thread()

from pokerdesk.big2.board import cards_of  # noqa: E402
from pokerdesk.big2.deal import Deal  # noqa: E402
from pokerdesk.big2.rules import preset  # noqa: E402
from pokerdesk.bots.levels import choose  # noqa: E402
from pokerdesk.coach.defence import winning_moves  # noqa: E402
from pokerdesk.coach.puzzles import VERSION, Puzzle  # noqa: E402
from pokerdesk.training.puzzle_checks import checked_puzzle, likely_puzzle  # noqa: E402

_FIRST_DEAL = 4_000_000
_SEATS = (4,) * 8 + (3, 2)
_LEAST_HELD, _LEAST_PLAYED = 6, 5
"""The cards in the hand and on the table in the middle of a deal. A forced win may come later."""
_BAND = 300
_MOST_SHARES = {"band": 0.27, "theme": 0.3, "answer": 0.45, "pass": 0.13, "easy": 0.1}
"""Left alone, most puzzles would be easy ones of one theme, answered by a pass or a single."""
_EASY = 750


def mine_deal(number: int, found: Sequence[Puzzle]) -> Puzzle | None:
    """Return any puzzle from deal `number` that is of no kind that `found` has too many of."""
    counts = Counter(kind for puzzle in found for kind in _kinds(puzzle))

    def has_room(puzzle: Puzzle, known_theme: bool = True) -> bool:
        kinds = (kind for kind in _kinds(puzzle) if known_theme or kind[0] != "theme")
        return all(counts[kind] < _MOST_SHARES[kind[0]] * (len(found) + 50) for kind in kinds)

    for deal in _positions(number):
        likely = likely_puzzle(deal)
        if likely and (likely.proved or has_room(likely, known_theme=False)):
            puzzle = checked_puzzle(deal)
            if puzzle and has_room(puzzle):
                return puzzle
    return None


def _kinds(puzzle: Puzzle) -> list[tuple[str, object]]:
    rating, size = puzzle.rating or 0, puzzle.answer_size
    band = ("easy", 0) if rating < _EASY else ("band", (rating - _EASY) // _BAND)
    return [band, ("theme", puzzle.theme), ("answer" if size else "pass", size)]


def _positions(number: int) -> Iterator[Deal]:
    """Yield the moments of a deal with a forced win, the earliest first, and then its middle."""
    rng = Random(number)
    deal, middle = Deal.numbered(preset().with_seats(rng.choice(_SEATS)), number), []
    while not deal.over:
        view = deal.view()
        if len(view.legal) > 2 and view.board.played.bit_count() >= _LEAST_PLAYED:
            if winning_moves(view):
                yield deal
            elif len(view.hand) >= _LEAST_HELD:
                middle.append(deal)
        deal = deal.play(cards_of(choose("expert", view)))
    yield from rng.sample(middle, len(middle))


def _write(path: Path, found: Sequence[Puzzle], next_deal: int) -> None:
    lines = ",\n".join(json.dumps(puzzle.to_json(), separators=(",", ":")) for puzzle in found)
    text = f'{{"version": {VERSION}, "next_deal": {next_deal}, "puzzles": [\n{lines}\n]}}\n'
    (draft := path.with_suffix(".part")).write_text(text, "utf-8")
    draft.replace(path)


def main() -> None:
    """Add to the file that the command line names, saving after every puzzle."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--count", type=int, default=1200, help="stop at so many puzzles")
    parser.add_argument("--minutes", type=float, default=60, help="or after so much CPU time")
    parser.add_argument(
        "--recheck", action="store_true", help="first check and rate the file's puzzles again"
    )
    args = parser.parse_args()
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
