import pytest

from pokerdesk.bots.search.rollouts import Rollouts
from pokerdesk.coach.analysis import analyse, forget, win_chance
from pokerdesk.coach.grades import Grade
from pokerdesk.coach.grading import grade_move
from tests.coach.reasons.candidates import FAR_FROM_OUT, outcomes_of
from tests.helpers import play_of, position

OTHERS = "Qc Qd Kc Ks Ac As 3s 3d", FAR_FROM_OUT[1]


@pytest.fixture
def scored(monkeypatch):
    """Gives the analysis of a view in which moves score `points`, or −5, and win as in `wins`."""

    def analysed(view, points, wins=()):
        def outcomes(move):
            name = " ".join(card.code for card in move.cards) if move else "pass"
            even = outcomes_of([points.get(name, -5)] * 8)
            return even._replace(wins=even.wins + 0.2 * (name in wins))

        monkeypatch.setattr(Rollouts, "after", lambda _, moves, *__: [*map(outcomes, moves)])
        forget()
        return analyse(view)

    yield analysed
    forget()


@pytest.mark.parametrize(("lead", "hinted"), [(0.3, "8"), (0.9, "9")])
def test_a_loose_card_is_hinted_over_a_split_pair_only_while_they_are_level(scored, lead, hinted):
    view = position("4d 8d 9h 9d 2s", *OTHERS, on="7d").view()
    best = scored(view, {"8d": 0, "9h": lead, "9d": lead}).candidates[0]
    assert best.move.key.rank.letter == hinted


def test_the_list_the_grades_and_the_graph_all_agree_with_the_plainer_hint(scored):
    view = position("4d 8d 9h 9d 2s", *OTHERS, on="7d").view()
    listed = scored(view, {"8d": 0, "9h": 0.3, "9d": 0.3}).candidates
    assert [each.points.mean for each in listed[:2]] == [0, 0]
    assert (listed[-1].points.mean, listed[-1].cost.mean) == (-5, pytest.approx(5))
    assert {grade_move(view, each.move).grade for each in listed[:2]} == {Grade.BEST}
    assert grade_move(view, None).better == listed[0].move
    assert win_chance(view) == listed[0].win.mean


def test_of_two_level_moves_the_one_that_clearly_wins_more_is_hinted(scored):
    view = position("4d 8d 9h 9d 2s", *OTHERS, on="7d").view()
    assert scored(view, {"8d": 0.3, "pass": 0}, wins=["pass"]).candidates[0].move is None


def test_of_two_sure_winners_the_one_that_keeps_a_flush_is_hinted(scored):
    view = position("4s 6s 8s 9s 5d Ad 2s", "Qc Qd Kc Ks Ac 3d", "3h 5h 7h Jd", on="Kh").view()
    assert scored(view, {"2s": 0.2, "Ad": 0}).candidates[0].move == play_of("Ad", view.rules)
