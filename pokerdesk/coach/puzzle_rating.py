"""A player's puzzle rating and runs, worked out from their tries. docs/puzzles.md explains them."""

from collections.abc import Iterable
from typing import NamedTuple

FIRST_RATING = 1000
TRIES_UNTIL_KNOWN = 10
_FIRST_STEP, _LEAST_STEP = 200, 32
"""The most that one try can move a rating: at the first try, and in the end."""


class PuzzleTry(NamedTuple):
    """How one go at the puzzle with this `key` ended."""

    key: str
    solved: bool
    """With no wrong move, and without being shown the answer."""
    rating: int | None = None
    """The puzzle's; None at one's own mistake or a puzzle met before, which are not rated."""


class PuzzleRecord(NamedTuple):
    """What a player's tries add up to."""

    rating: int
    rated: int
    """How many tries are behind the rating."""
    run: int
    """How many of the latest tries in a row were solved."""
    best_run: int

    @property
    def provisional(self) -> bool:
        """Whether too few tries are behind the rating for it to say much."""
        return self.rated < TRIES_UNTIL_KNOWN


def chance_to_solve(player: float, puzzle: float) -> float:
    """Return the chance that a player of the rating `player` solves one of the rating `puzzle`."""
    return float(1 / (1 + 10 ** ((puzzle - player) / 400)))


def puzzle_record(tries: Iterable[PuzzleTry]) -> PuzzleRecord:
    """Return what `tries`, the earliest first, add up to."""
    rating, rated, run, best_run = float(FIRST_RATING), 0, 0, 0
    for each in tries:
        run = run + 1 if each.solved else 0
        best_run = max(best_run, run)
        if each.rating is not None:
            step = max(_LEAST_STEP, _FIRST_STEP / (1 + rated / 8))
            rating += step * (each.solved - chance_to_solve(rating, each.rating))
            rated += 1
    return PuzzleRecord(round(rating), rated, run, best_run)
