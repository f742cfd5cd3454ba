"""Grades a decision by what the analysis says that it costs."""

from collections.abc import Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.match import Player
from pokerdesk.big2.view import View
from pokerdesk.coach.advice import reason_for, why_better
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.grades import BLUNDER, MISTAKE, Grade, GradedMove
from pokerdesk.coach.reasons.claims import Claim, theme_of
from pokerdesk.coach.reasons.differences import differences

_PLAIN_ERRORS = {Claim.OTHER_FEEDS: 0.0, Claim.OTHER_FEEDS_LOWER: 0.5}
"""These need no lookahead to see, so they are mistakes at a lower cost, whatever the noise."""
_NEGLIGIBLE, _ROUNDING = 0.1, 1e-6


def grade_move(view: View, move: Move, players: Sequence[Player] = ()) -> GradedMove:
    """Return the grade of the legal `move` in `view`; the same every time."""
    analysis = analyse(view, players)
    best, made = analysis.candidates[0], analysis.candidate(move)
    if made == best or (move and move.mask == view.mask):
        return GradedMove(Grade.BEST, why=reason_for(analysis, made).text)
    scale, missed_win = analysis.stake_scale, best.forced and not made.forced
    # A forced win that is let go is a mistake, even if every guessed deal is won anyway.
    facts = [] if made.forced else differences(view, best, made)
    limits = (_PLAIN_ERRORS[fact.claim] for fact in facts if fact.claim in _PLAIN_ERRORS)
    plain = missed_win or any(made.cost.mean > max(least * scale, _ROUNDING) for least in limits)
    if made.cost.is_positive and made.cost.mean >= BLUNDER * scale:
        grade = Grade.BLUNDER
    elif plain or (made.cost.is_positive and made.cost.mean >= MISTAKE * scale):
        grade = Grade.MISTAKE
    elif made.cost.mean > _NEGLIGIBLE * scale:
        grade = Grade.FINE
    else:
        return GradedMove(Grade.BEST, why=reason_for(analysis, made).text)
    cost, why = max(made.cost.mean, 0.0), why_better(view, best, made)
    return GradedMove(grade, cost, made.cost.noise, best.move, why, theme_of(facts))
