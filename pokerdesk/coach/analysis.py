"""The coach's one opinion of a seat's view. Hints, grades and the graph all read from it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import preset
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Floats
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.expert import by_preference, policy_for
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.coach.figures import Candidate, Estimate
from pokerdesk.coach.rollouts import Outcomes, Rollouts

_SERIOUS = 3
_GUESSES, _LAPS = 160, 3
_GUESSES_OUT_OF_TURN, _LAPS_OUT_OF_TURN = 48, 0


class Analysis:
    """What the seat to move in `view` can expect from its moves; the same every time."""

    def __init__(self, view: View) -> None:
        self.view, self._rollouts = view, Rollouts(view, _GUESSES)
        liked = by_preference(view, policy_for("expert"))
        self.winners = tuple(Endgame(view).winners(liked))
        """The moves proved to go out next, however the cards lie."""
        self.point = usual_stake(view.rules) / usual_stake(preset())
        """What a point at the default stakes comes to under these rules."""
        self.obvious = _obvious(view)
        """What a player would try first."""
        serious = _different([*self.winners[: _SERIOUS - 1], *liked])[:_SERIOUS]
        moves = [*dict.fromkeys([*serious, self.obvious, *liked])][: _SERIOUS + 1]
        outcomes = self._rollouts.after(moves, _LAPS)
        forced = np.array([move in self.winners for move in moves])
        self._rows = np.lexsort((-outcomes.points.mean(axis=1), ~forced))
        self._moves, self._outcomes = moves, outcomes

    @cached_property
    def candidates(self) -> tuple[Candidate, ...]:
        """The serious moves, best first: forced wins, and then by expected points."""
        return tuple(self._candidate(self._moves, self._outcomes, row) for row in self._rows)

    def candidate(self, move: Move) -> Candidate:
        """Return the figures of any legal `move`, from the same guesses as the serious ones."""
        listed = next((each for each in self.candidates if each.move == move), None)
        return listed or self._candidate([move], self._rollouts.after([move], _LAPS), 0)

    def _candidate(self, moves: Sequence[Move], outcomes: Outcomes, row: int) -> Candidate:
        move, points = moves[row], outcomes.points[row]
        forced = move in self.winners or bool(self.winners and Endgame(self.view).wins(move))
        win = Estimate(1.0, 0.0) if forced else _estimate(outcomes.wins[row])
        cost = _estimate(self._outcomes.points[self._rows[0]] - points)
        return Candidate(
            move, _estimate(points), win, float(outcomes.leads[row].mean()), cost, forced
        )


@lru_cache(maxsize=32)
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
    return float(Rollouts(view, _GUESSES_OUT_OF_TURN).as_it_stands(_LAPS_OUT_OF_TURN).wins.mean())


def _obvious(view: View) -> Move:
    """The lowest answer or, on a lead, the longest play that sheds the lowest card."""
    plays = [move for move in view.legal if move]
    if view.board.to_beat:
        return plays[0] if plays else None
    return min(plays, key=lambda play: (play.mask & -play.mask, -len(play.cards), play.mask))


def _different(moves: Sequence[Move]) -> list[Move]:
    """The first of `moves` of each sort: those that differ only by suits or spare cards are one."""
    sorts: dict[object, Move] = {}
    for move in moves:
        sorts.setdefault(move and (move.kind, move.key.rank), move)
    return [*sorts.values()]


def _estimate(samples: Floats) -> Estimate:
    return Estimate(float(samples.mean()), float(2 * samples.std() / len(samples) ** 0.5))
