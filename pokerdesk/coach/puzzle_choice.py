"""Chooses the puzzle that a player gets next. Needs no NumPy."""

from collections.abc import Collection, Sequence

from pokerdesk.coach.puzzles import Puzzle

REST = 20
"""A puzzle that was missed or skipped waits for so many others before it can come back."""
_DEAL_REST = 5
"""So many puzzles come between two from one deal."""
_VARIETY = 20
"""How many points of rating it is worth to differ from the last few puzzles, too."""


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
    own_is_due = not served or served[-1].rating is not None
    mistakes = {puzzle.key for puzzle in own}
    resting = {puzzle.key: place for place, puzzle in enumerate(served[-REST:], 1)}

    def order(puzzle: Puzzle) -> tuple[int, ...]:
        is_own = puzzle.key in mistakes
        waits = not is_own and puzzle.key in done
        alike = sum(_likeness(puzzle, last) for last in served[-1:])
        echoes = sum(_likeness(puzzle, earlier) for earlier in served[-3:-1])
        distance = abs((puzzle.rating or rating) - rating) + _VARIETY * echoes
        same_deal = any(puzzle.hands == earlier.hands for earlier in served[-_DEAL_REST:])
        is_out_of_turn = is_own != own_is_due
        return resting.get(puzzle.key, 0), waits, same_deal, is_out_of_turn, alike, distance

    return sorted([*own, *shipped], key=order)


def _likeness(one: Puzzle, other: Puzzle) -> int:
    return (one.theme is other.theme) + (one.answer_size == other.answer_size)
