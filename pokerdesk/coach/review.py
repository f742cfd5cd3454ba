"""Grades a decision by what it costs against the best alternative that rollouts can find."""

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import preset
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Ints
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.coach.grades import Grade, GradedMove
from pokerdesk.coach.guesses import guess_hands
from pokerdesk.coach.hints import ranked_moves
from pokerdesk.coach.reasons import Claim, Reasons
from pokerdesk.coach.rollouts import play_on

MISTAKE, BLUNDER = 2.0, 4.0
"""The points that a move must cost to earn each grade, at the presets' stakes; other scoring
scales them. Winning a deal is worth some 20 points more than losing it, so two are a tenth."""
_PLAIN_ERRORS = {Claim.MISSES_WIN: 0.0, Claim.FEEDS: 0.0, Claim.FEEDS_LOWER: 0.5}
"""These need no lookahead to see, so they are mistakes at a lower cost."""
_NEGLIGIBLE = 0.1
_ALTERNATIVES = 3
_WORLDS = 560
_PICKING = 112
"""So many of the guessed deals pick the rival; the rest measure it, so picking adds no bias."""


def judge(view: View, move: Move) -> GradedMove:
    """Return the verdict on making the legal `move` in `view`; the same every time.

    The coach does not scold for following its own hint: that is Fine at worst.
    """
    verdict = weigh(view, move)
    if verdict.grade is Grade.BEST or move != ranked_moves(view)[0]:
        return verdict
    clear = verdict.cost > verdict.noise
    return verdict._replace(grade=Grade.FINE) if clear else GradedMove(Grade.BEST)


def weigh(view: View, move: Move) -> GradedMove:
    """Return the verdict on the legal `move` in `view` by its cost alone, hinted or not."""
    if move and move.mask == view.mask:
        return GradedMove(Grade.BEST)
    reasons, ranked = Reasons(view), ranked_moves(view)
    # Where a win is forced, only moves that keep it can be better.
    rivals = [m for m in ranked if m != move and (m in reasons.winning or not reasons.winning)]
    moves = [move, *rivals[:_ALTERNATIVES]]
    if len(moves) == 1:
        return GradedMove(Grade.BEST)

    rng = np.random.default_rng([view.mask, view.board.played, len(view.board.history)])
    picking, measuring = np.hsplit(guess_hands(view, _WORLDS, rng), [_PICKING])
    point = usual_stake(view.rules) / usual_stake(preset())
    means = play_on(view, moves, picking).mean(axis=1)
    means[[m == ranked[0] for m in moves]] += 0.3 * point  # the expert's choice wins close calls
    if move == ranked[0] and means.argmax() == 0:
        return GradedMove(Grade.BEST)
    better = moves[1 + int(means[1:].argmax())]
    made, rival = play_on(view, [move, better], measuring)
    cost, noise = _mean_and_noise(rival - made)

    faults = {fact.claim for fact in reasons.against(move, better)}
    lost, lost_noise = _mean_and_noise(made < 0)
    gave_away_win = Claim.MISSES_WIN in faults and lost > lost_noise
    least = min((_PLAIN_ERRORS.get(fault, MISTAKE) for fault in faults), default=MISTAKE)
    if cost > noise and cost >= BLUNDER * point:
        grade = Grade.BLUNDER
    elif gave_away_win or (cost > noise and cost >= least * point):
        grade = Grade.MISTAKE
    elif Claim.MISSES_WIN in faults or cost > _NEGLIGIBLE * point:
        grade = Grade.FINE
    else:
        return GradedMove(Grade.BEST)
    return GradedMove(grade, max(cost, 0.0), noise, better)


def _mean_and_noise(samples: Ints | np.ndarray) -> tuple[float, float]:
    return float(samples.mean()), float(2 * samples.std() / len(samples) ** 0.5)
