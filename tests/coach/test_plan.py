import numpy as np
import pytest

from pokerdesk.coach.plan import course_of
from tests.coach.reasons.candidates import outcomes_of
from tests.helpers import play_of, position

SINGLY = "2s", "4s", "Ts", "Td", "Qc", "Qd"


@pytest.mark.parametrize(
    ("is_forced", "plan"), [(False, SINGLY), (True, ("2s", "Ts Td", "Qc Qd", "4s"))]
)
def test_a_forced_win_keeps_sure_pairs_that_the_guessed_deals_split(is_forced, plan):
    others = "3h 3d 5s 6h 2c", "6d 7c 7s 8s 8d", "9h Kh"
    view = position("4s Ts Td Qc Qd Kc 2s", *others, on="5d").view()
    later = np.array([[play_of(cards, view.rules).mask for cards in SINGLY]] * 2)
    outcomes = outcomes_of([1, 1])._replace(later=later)
    course = course_of(view, play_of("Kc", view.rules), outcomes, is_forced)
    assert course.plays == tuple(play_of(cards, view.rules) for cards in plan)
