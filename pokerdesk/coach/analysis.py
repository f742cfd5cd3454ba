"""Estimates the points and the chance of winning after each move, for hints, grades and graphs."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import preset
from pokerdesk.big2.view import View
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.expert import moves_by_preference, policy_for
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.coach.figures import Candidate, Estimate
from pokerdesk.coach.rollouts import Outcomes, Rollouts

_SERIOUS_MOVES = 3
"""So many of the expert's favourites are played out, beside the obvious move."""
_CLOSE_POINTS = 0.3
"""Moves within so many points of the best, at the default stakes, are as good."""
_SEARCH = {4: (160, 3), 3: (128, 6), 2: (128, 6)}
"""By seats, the guessed deals and the laps played in each. The value network had little training
at the smaller tables, so it is asked later there."""
_GUESSES_OUT_OF_TURN, _LAPS_OUT_OF_TURN = 48, 2
"""The value network alone misjudges the last turns of a deal that experts would not have played."""
_OPTIMISM = 0.06
"""Among experts, the raw log odds of going out run so much too high, for each opponent."""
_SCREENED_MOVES, _SCREENING_GUESSES = 16, 32
"""So many moves get a quick look, in so many deals, in case the expert has overlooked one."""


class Analysis:
    """What the seat to move in `view` can expect from its moves; the same every time."""

    def __init__(self, view: View) -> None:
        guesses, self._laps = _SEARCH[view.rules.seats]
        self.view, self._rollouts = view, Rollouts(view, guesses)
        liked = moves_by_preference(view, policy_for("expert", view.rules))
        liked.sort(key=lambda move: move is None or move != view.going_out)
        self._winning_moves = tuple(Endgame(view).winning_moves(liked))
        self.stake_scale = usual_stake(view.rules) / usual_stake(preset())
        """How many points under these rules are worth one under the default rules."""
        self.obvious = obvious_move(view)
        """What a player would try first."""
        serious = _without_equivalents([*self._winning_moves[: _SERIOUS_MOVES - 1], *liked])[
            :_SERIOUS_MOVES
        ]
        moves = [*dict.fromkeys([*serious, self.obvious, *_without_equivalents(liked)])][
            : _SERIOUS_MOVES + 1
        ]
        moves += [move for move in liked if move not in moves][
            : max(_SERIOUS_MOVES - len(moves), 0)
        ]
        moves += self._overlooked_move(moves, [*_without_equivalents(liked), *liked])
        outcomes = self._rollouts.after(moves, self._laps)
        means = outcomes.points @ outcomes.weights
        unproved = np.array([not self.wins_by_force(move) for move in moves])
        rows = np.lexsort((-means.round(6), unproved))
        self._best_points = outcomes.points[rows[0]]
        best, *others = (self._candidate(moves, outcomes, row) for row in rows)
        self.candidates = best, *sorted(others, key=lambda each: (not each.forced, each.cost.mean))
        """The serious moves, best first: forced wins, and then by expected points."""
        self._weighed = {each.move: each for each in self.candidates}

    def candidate(self, move: Move) -> Candidate:
        """Return the figures of any legal `move`, from the same guesses as the serious ones."""
        if move not in self._weighed:
            outcomes = self._rollouts.after([move], self._laps)
            self._weighed[move] = self._candidate([move], outcomes, 0)
        return self._weighed[move]

    def wins_by_force(self, move: Move) -> bool:
        """Return whether the legal `move` is proved to go out next, however the cards lie."""
        # The first search shared its effort among all the moves, and may have missed this one.
        return move in self._winning_moves or bool(
            self._winning_moves and Endgame(self.view).wins(move)
        )

    def is_close(self, other: Candidate) -> bool:
        """Return whether `other` is about as good as the best move."""
        as_sure = other.forced == self.candidates[0].forced
        return as_sure and other.cost.mean <= max(
            other.cost.noise, _CLOSE_POINTS * self.stake_scale
        )

    def _overlooked_move(self, serious: Sequence[Move], others: Sequence[Move]) -> list[Move]:
        """The best of `others`, if the value network clearly puts it above every `serious` move."""
        moves = [*dict.fromkeys([*serious, *others])][:_SCREENED_MOVES]
        if self._winning_moves or len(moves) == len(serious):
            return []
        outcomes = self._rollouts.after(moves, 0, _SCREENING_GUESSES)
        means = outcomes.points @ outcomes.weights
        top, so_far = means.argmax(), means[: len(serious)].argmax()
        gain = outcomes.estimate(outcomes.points[top] - outcomes.points[so_far])
        return [moves[top]] if gain.is_positive else []

    def _candidate(self, moves: Sequence[Move], outcomes: Outcomes, row: int) -> Candidate:
        move, points = moves[row], outcomes.points[row]
        forced = self.wins_by_force(move)
        if forced:  # the network, playing on without the solver, may have let the win slip
            points = np.where(outcomes.wins[row] < 0.5, self._best_points, points)
        win = Estimate(1.0, 0.0) if forced else _calibrated_win(self.view, outcomes, row)
        cost = outcomes.estimate(self._best_points - points)
        lead = outcomes.estimate(outcomes.leads[row]).mean
        return Candidate(move, outcomes.estimate(points), win, lead, cost, forced)


@lru_cache(maxsize=12)
def analyse(view: View) -> Analysis:
    """Return the analysis of `view`, whose seat is to play. Recent ones are remembered."""
    return Analysis(view)


def win_chance(view: View) -> float:
    """Return the chance that the seat of `view` goes out first, among experts, whoever is to move.

    Under `places`, once another seat is out, it is the chance of being the next.
    """
    board = view.board
    if board.over or not view.hand:
        return float(view.seat in board.out)
    if len(view.legal) > 1:
        return analyse(view).candidates[0].win.mean
    if Endgame(view).is_won():
        return 1.0
    outcomes = Rollouts(view, _GUESSES_OUT_OF_TURN).as_it_stands(_LAPS_OUT_OF_TURN)
    return _calibrated_win(view, outcomes, 0).mean


def obvious_move(view: View) -> Move:
    """Return the lowest answer in `view` or, on a lead, the longest play with the lowest card."""
    plays = [move for move in view.legal if move]
    if view.board.to_beat:
        return plays[0] if plays else None
    return min(plays, key=lambda play: (play.mask & -play.mask, -len(play.cards), play.mask))


def equivalence_key(move: Move) -> object:
    """Return a key that is equal for moves that differ only by suits or spare cards."""
    return move and (move.kind, move.key.rank)


def _calibrated_win(view: View, outcomes: Outcomes, row: int) -> Estimate:
    """Return the chance of going out in `row` of `outcomes`, corrected for `_OPTIMISM`."""
    chance, noise = outcomes.estimate(outcomes.wins[row])
    odds_against = exp(_OPTIMISM * len(view.opponent_counts))
    return Estimate(chance / (chance + (1 - chance) * odds_against), noise)


def _without_equivalents(moves: Sequence[Move]) -> list[Move]:
    """Return the first of `moves` for each `equivalence_key`."""
    firsts: dict[object, Move] = {}
    for move in moves:
        firsts.setdefault(equivalence_key(move), move)
    return [*firsts.values()]
