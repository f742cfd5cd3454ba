"""Makes a puzzle of a position, by weighing every legal move."""

from collections.abc import Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import Player
from pokerdesk.bots.search.search import equivalence_key
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.cards_shown import cost_on_cards_shown
from pokerdesk.coach.grades import Grade
from pokerdesk.coach.grading import grade_move
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.rating import Mistake
from pokerdesk.coach.themes import Theme

_MOST_MOVES_WEIGHED = 16
"""In a position with more legal moves, only the close ones and their equivalents are weighed."""


def mistake_to_practise(deal: Deal, move: Move, players: Sequence[Player] = ()) -> Mistake | None:
    """Return the puzzle in `move`, made in `deal`, if the cards shown prove it to be a mistake."""
    view = deal.view()
    if (graded := grade_move(view, move, players)).grade < Grade.MISTAKE:
        return None
    puzzle = make_puzzle(deal, graded.theme or Theme.ORDER, players)
    if not puzzle.proved and not cost_on_cards_shown(view, [puzzle.best, move]).is_positive:
        return None
    return Mistake(puzzle, graded.cost / analyse(view, players).stake_scale)


def make_puzzle(deal: Deal, theme: Theme, players: Sequence[Player] = ()) -> Puzzle:
    """Return the puzzle of the seat to move in `deal`.

    Its answers are all the moves that win by force or, if there are none, are about as good as
    the best.
    """
    view = deal.view()
    analysis = analyse(view, players)
    best = analysis.candidates[0]
    if best.forced:
        answers = [best.move, *(move for move in view.legal if analysis.wins_by_force(move))]
    else:
        close = [each.move for each in analysis.candidates if analysis.is_close(each)]
        keys = set(map(equivalence_key, close))
        like = (move for move in view.legal if equivalence_key(move) in keys)
        weighed = view.legal if len(view.legal) <= _MOST_MOVES_WEIGHED else like
        answers = [*close, *(m for m in weighed if analysis.is_close(analysis.candidate(m)))]
    return Puzzle.at(deal, dict.fromkeys(answers), theme, None, best.forced)
