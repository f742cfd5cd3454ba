"""Grades a decision by what it costs against the best alternative that rollouts can find."""

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Ints
from pokerdesk.bots.coach.grades import Grade, Verdict
from pokerdesk.bots.coach.hints import ranked_moves
from pokerdesk.bots.coach.reasons import Claim, Reasons
from pokerdesk.bots.coach.rollouts import play_on

MISTAKE, BLUNDER = 1.0, 3.0
"""The points that a move must cost to earn each grade."""
_PLAIN_ERRORS = {Claim.MISSES_WIN, Claim.FEEDS}
"""These are mistakes at any cost that stands clear of the noise."""
_NEGLIGIBLE = 0.1
_ALTERNATIVES = 3
_WORK = 22_000
"""Guessed deals × cards still to play: late decisions are cheap, so they get more guesses."""
_MOST_WORLDS = 1500


def judge(view: View, move: Move) -> Verdict:
    """Return the verdict on making the legal `move` in `view`; the same every time."""
    reasons, ranked = Reasons(view), ranked_moves(view)
    if move and move.mask == view.mask:
        return Verdict(Grade.BEST)
    rng = np.random.default_rng([view.mask, view.board.played, len(view.board.history)])
    worlds = min(_WORK // sum(view.board.counts), _MOST_WORLDS)
    # Where a win is forced, only moves that keep it can be better.
    rivals = [m for m in ranked if m != move and (m in reasons.winning or not reasons.winning)]
    moves = [move, *rivals[:_ALTERNATIVES]]
    if len(moves) == 1:
        return Verdict(Grade.BEST)

    # One sample picks the rival and a fresh one measures it, so that picking adds no bias.
    means = play_on(view, moves, worlds // 4, rng).mean(axis=1)
    means[[m == ranked[0] for m in moves]] += 0.3  # the expert's choice wins close calls
    if move == ranked[0] and means.argmax() == 0:
        return Verdict(Grade.BEST)
    better = moves[1 + int(means[1:].argmax())]
    made, rival = play_on(view, [move, better], worlds, rng)
    cost, noise = _mean_and_noise(rival - made)

    faults = {fact.claim for fact in reasons.against(move, better)}
    lost, lost_noise = _mean_and_noise(made < 0)
    gave_away_win = Claim.MISSES_WIN in faults and lost > lost_noise
    if move == ranked[0]:  # the coach does not scold for following its own hint
        return Verdict(Grade.FINE, cost, noise, better) if cost > noise else Verdict(Grade.BEST)
    if cost > noise and cost >= BLUNDER:
        grade = Grade.BLUNDER
    elif gave_away_win or (cost > noise and (cost >= MISTAKE or faults & _PLAIN_ERRORS)):
        grade = Grade.MISTAKE
    elif Claim.MISSES_WIN in faults or cost > _NEGLIGIBLE:
        grade = Grade.FINE
    else:
        return Verdict(Grade.BEST)
    return Verdict(grade, max(cost, 0.0), noise, better)


def _mean_and_noise(samples: Ints | np.ndarray) -> tuple[float, float]:
    return float(samples.mean()), float(2 * samples.std() / len(samples) ** 0.5)
