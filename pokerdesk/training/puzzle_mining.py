"""Looks through a deal between expert bots for a puzzle, of a kind that is still wanted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.levels import choose
from pokerdesk.coach.defence import winning_moves
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.training.puzzle_checks import checked_puzzle, likely_puzzle

_SEATS = (4,) * 8 + (3, 2)
_LEAST_HELD, _LEAST_PLAYED = 6, 5
"""The cards in the hand and on the table in the middle of a deal. A forced win may come later."""
_BAND = 300
_MOST_SHARES = {
    "band": 0.3,
    "easy": 0.15,
    "theme": 0.33,
    "answer": 0.45,
    "pass": 0.17,
    "five": 0.32,
}
"""Left alone, most puzzles would be easy ones of one theme, answered by a five-card play."""
_EASY = 750


def mine_deal(number: int, found: Sequence[Puzzle]) -> Puzzle | None:
    """Return any puzzle from deal `number` that is of no kind that `found` has too many of."""
    counts = Counter(kind for puzzle in found for kind in _kinds(puzzle))

    def has_room(puzzle: Puzzle, *asked: str) -> bool:
        kinds = (kind for kind in _kinds(puzzle) if not asked or kind[0] in asked)
        return all(counts[kind] < _MOST_SHARES[kind[0]] * (len(found) + 50) for kind in kinds)

    for deal in _positions(number):
        if not (likely := likely_puzzle(deal)):
            continue
        known = ("theme",) if likely.proved else ("band", "easy", "answer", "pass", "five")
        if has_room(likely, *known) and (puzzle := checked_puzzle(deal)) and has_room(puzzle):
            return puzzle
    return None


def _kinds(puzzle: Puzzle) -> list[tuple[str, object]]:
    rating, size = puzzle.rating or 0, puzzle.answer_size
    band = ("easy", 0) if rating < _EASY else ("band", (rating - _EASY) // _BAND)
    return [band, ("theme", puzzle.theme), ({0: "pass", 5: "five"}.get(size, "answer"), size)]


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
