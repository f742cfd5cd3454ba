"""Moves with made-up figures, so that a reason can be tested without a search."""

import numpy as np

from pokerdesk.bots.search.rollouts import Outcomes
from pokerdesk.coach.figures import Candidate, Course, Estimate
from pokerdesk.coach.plan import planner_for
from tests.helpers import play_of

FAR_FROM_OUT = "3s 3d 5c 5s 5h 6c 6s 7c 7s", "8c 8h 9c 9s Tc Ts Th Qs Qh"


def candidate(view, move, win=0.5, lead=0.0, forced=False, plan=None, then=None, **others):
    """`move`, `then` and each of `plan` are plays, or cards as text. The plan is the planner's."""

    def played(cards):
        return play_of(cards, view.rules) if isinstance(cards, str) else cards

    move = played(move)
    plays = planner_for(view).ordered(view.mask ^ (move.mask if move else 0), move)
    course = Course(tuple(map(played, plan or plays)), played(then))
    points, cost = Estimate(0, 0), Estimate(1, 0)
    return Candidate(move, points, Estimate(win, 0), lead, cost, forced, course, **others)


def outcomes_of(points):
    """Guessed deals that score `points`, each an even chance."""
    ones = np.ones(len(points))
    later, no = np.zeros((len(ones), 1), int), ones < 0
    return Outcomes(np.array(points, float), ones / 2, no, ~no, ones, later, later[:, 0], no)
