"""Chooses the puzzle that a player gets next. Needs no NumPy."""

from collections.abc import Collection, Sequence

from pokerdesk.coach.puzzles import Puzzle

REST = 20
"""A puzzle that was missed or skipped waits for so many others before it can come back."""


def puzzles_in_turn(
    own: Sequence[Puzzle],
    shipped: Sequence[Puzzle],
    rating: int,
    served: Sequence[Puzzle],
    done: Collection[str],
) -> list[Puzzle]:
    """Return the puzzles in the order in which to offer them, after those `served` on this visit.

    Every other one is of the player's `own` mistakes, while any wait. The rest are the `shipped`
    ones that are unlike the last and nearest to `rating`. Those whose keys are `done` come last.
    """
    last = served[-1] if served else None
    own_is_due = last is None or last.rating is not None
    resting = {puzzle.key: place for place, puzzle in enumerate(served[-REST:], 1)}

    def order(puzzle: Puzzle) -> tuple[int, ...]:
        is_own = puzzle.rating is None
        alike = (
            (last.theme is puzzle.theme) + (last.answer_size == puzzle.answer_size) if last else 0
        )
        distance = abs((puzzle.rating or rating) - rating)
        waits = not is_own and puzzle.key in done
        return resting.get(puzzle.key, 0), waits, is_own != own_is_due, alike, distance

    return sorted([*own, *shipped], key=order)
