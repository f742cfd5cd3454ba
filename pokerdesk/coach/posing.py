"""Makes a puzzle of a position, by weighing every legal move."""

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.bots.levels import choose
from pokerdesk.coach.analysis import analyse, sort_of
from pokerdesk.coach.grades import Grade
from pokerdesk.coach.grading import judge
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.themes import Theme

_WEIGHED = 16
"""In a position with more legal moves, only the serious ones and their like are weighed."""


def pose(deal: Deal, theme: Theme) -> Puzzle:
    """Return the puzzle of the seat to move in `deal`.

    Its answers are all the moves that win by force or, if there are none, are about as good as
    the best. It is easy if the `casual` bot solves it, and hard if `strong` does not either.
    """
    view = deal.view()
    analysis = analyse(view)
    best = analysis.candidates[0]
    if best.forced:
        answers = [best.move, *(move for move in view.legal if analysis.wins_by_force(move))]
    else:
        close = [each.move for each in analysis.candidates if analysis.is_close(each)]
        sorts = set(map(sort_of, close))
        like = (move for move in view.legal if sort_of(move) in sorts)
        weighed = view.legal if len(view.legal) <= _WEIGHED else like
        answers = [*close, *(m for m in weighed if analysis.is_close(analysis.candidate(m)))]
    difficulty = next(
        (rank for rank, bot in enumerate(("casual", "strong"), 1) if choose(bot, view) in answers),
        3,
    )
    return Puzzle.at(deal, dict.fromkeys(answers), theme, difficulty, best.forced)


def is_clear(puzzle: Puzzle) -> bool:
    """Return whether every move but the answers of `puzzle` is a mistake, and some move is."""
    view = puzzle.deal.view()
    wrong: list[Move] = [move for move in view.legal if not puzzle.accepts(move)]
    return bool(wrong) and all(judge(view, move).grade >= Grade.MISTAKE for move in wrong)
