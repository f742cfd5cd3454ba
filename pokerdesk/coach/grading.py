"""Grades a decision by what the analysis says that it costs."""

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.coach.advice import best_reason, why_rather
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.claims import Claim, theme_of
from pokerdesk.coach.grades import Grade, GradedMove
from pokerdesk.coach.reasons import reasons

MISTAKE, BLUNDER = 2.0, 4.0
"""The points that a move must cost to earn each grade, at the default stakes; other scoring
scales them. Winning a deal is worth some 20 points more than losing it, so two are a tenth."""
_PLAIN_ERRORS = {Claim.OTHER_FEEDS: 0.0, Claim.OTHER_FEEDS_LOWER: 0.5}
"""These need no lookahead to see, so they are mistakes at a lower cost, whatever the noise."""
_NEGLIGIBLE, _ROUNDING = 0.1, 1e-6


def judge(view: View, move: Move) -> GradedMove:
    """Return the grade of the legal `move` in `view`; the same every time."""
    analysis = analyse(view)
    best, made = analysis.candidates[0], analysis.candidate(move)
    if made == best or (move and move.mask == view.mask):
        return GradedMove(Grade.BEST, why=best_reason(analysis, made))
    point, missed_win = analysis.point, best.forced and not made.forced
    facts = [] if made.forced else reasons(view, best, made)
    limits = (_PLAIN_ERRORS[fact.claim] for fact in facts if fact.claim in _PLAIN_ERRORS)
    plain = missed_win or any(made.cost.mean > max(least * point, _ROUNDING) for least in limits)
    if made.cost.is_positive and made.cost.mean >= BLUNDER * point:
        grade = Grade.BLUNDER
    elif plain or (made.cost.is_positive and made.cost.mean >= MISTAKE * point):
        grade = Grade.MISTAKE
    elif made.cost.mean > _NEGLIGIBLE * point:
        grade = Grade.FINE
    else:
        return GradedMove(Grade.BEST, why=best_reason(analysis, made))
    cost, why = max(made.cost.mean, 0.0), why_rather(view, best, made)
    return GradedMove(grade, cost, made.cost.noise, best.move, why, theme_of(facts))
