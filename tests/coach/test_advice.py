import re

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.bots.search import search
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.bots.search.rollouts import EXPERTS
from pokerdesk.coach import advice, analysis
from pokerdesk.coach.analysis import analyse
from pokerdesk.coach.estimates import estimates
from pokerdesk.coach.grades import decisions
from pokerdesk.coach.reasons.comparison import MoveComparison
from tests.coach.reasons.candidates import candidate
from tests.helpers import house, play_of, played_out, position


@pytest.fixture(autouse=True)
def spelt_out(monkeypatch):
    """Few guesses, and every fact says in brackets which two moves it compares."""
    fact = MoveComparison._fact

    def tagged(self, claim, text, *details, **words):
        tags = (f"[{cards_of(move)}]" for move in (self._move, self._rival))
        plain = fact(self, claim, text, *details, **words)
        return plain if self._better.forced else plain._replace(text=plain.text + "".join(tags))

    monkeypatch.setattr(MoveComparison, "_fact", tagged)
    monkeypatch.setattr(search, "_GUESSES", dict.fromkeys((2, 3, 4), (8, 8)))
    monkeypatch.setattr(search, "_LAPS", dict.fromkeys((2, 3, 4), 1))
    analysis.forget()
    yield
    analysis.forget()


def assert_whole(listed):
    figures = [each.candidate for each in listed]
    order = [(not each.forced, max(round(each.cost.mean, 6), 0)) for each in figures]
    assert order == sorted(order)
    spoken_of = {tag for each in listed for tag in re.findall(r"\[(.*?)\]", each.why)}
    assert spoken_of <= {f"{cards_of(each.move)}" for each in figures}
    return len(spoken_of)


def test_every_move_that_a_reason_speaks_of_is_listed_and_so_is_the_one_played():
    spoken_of = 0
    for seed in (100, 102):
        for view, _ in decisions(played_out(seed, "casual", house()), 0).values():
            top = analyse(view).candidates[:3]
            spoken_of += assert_whole(advice.advise(view))
            hint = advice.shortlist(view, 3)
            assert hint[0].candidate.move == top[0].move
            for played in ([], [view.legal[0]], [view.legal[-1]]):
                listed = advice.shortlist(view, 3, *played)
                spoken_of += assert_whole(listed)
                assert len(listed) <= 4
                assert {*(each.move for each in top), *played} <= {
                    each.candidate.move for each in listed
                }
    assert spoken_of


def analysed_as(view, monkeypatch, best, *others):
    """Make the analysis of `view` put `best` far ahead of `others`."""
    found = estimates(view, EXPERTS)
    for each, cost in ((best, 0), *((other, 9) for other in others)):
        changed = each._replace(forced=False, cost=Estimate(cost, 0))
        monkeypatch.setitem(found._weighed, each.move, changed)
    monkeypatch.setattr(found, "_order", [each.move for each in (best, *others)])


def test_the_answer_that_a_pass_is_weighed_against_joins_the_top_moves(monkeypatch):
    view = position("4c 5s 6c 7s 8c Qc", "Ac Ad Qh 9d", "3h 4h 5h 6h", on="3c").view()
    passing = candidate(view, None, plan=["4c 5s 6c 7s 8c", "Qc"])
    analysed_as(view, monkeypatch, passing, candidate(view, "4c"))
    first, second = advice.shortlist(view, 1)
    assert "Q♣" in first.why
    assert second.candidate.move == play_of("Qc", view.rules)


def test_a_split_that_no_rule_of_thumb_explains_is_set_beside_the_usual_answer(monkeypatch):
    view = position("4d 8d 9d 9h 2s", "Qc Qd Kc Ks Ac As 3s", "3h 5h 6h 2d", on="7d").view()
    passing = candidate(view, None, plan=["8d", "9d 9h"])
    analysed_as(view, monkeypatch, candidate(view, "9d"), passing, candidate(view, "8d"))
    first, second = advice.shortlist(view, 1)
    assert first.why.startswith("Usually you would shed 8♦, but played out")
    assert second.candidate.move == play_of("8d", view.rules)


def test_an_answer_that_breaks_a_flush_is_not_called_the_usual_one(monkeypatch):
    hands = "4h 5h 8c 9c 9s Ts Qh Kc Kh 2h", "3c 3d 4c 6s Ac As 2s", "3h 5d 6h 7c Ad 2d"
    view = position(*hands, on="Js").view()
    plan = ["9c 9s", "Kc Kh", "Qh", "2h", "4h", "5h", "8c", "Ts"]
    passing, queen = candidate(view, None, plan=plan), candidate(view, "Qh")
    king = candidate(view, "Kc", plan=[plan[0], "Kh", *plan[2:]])
    analysed_as(view, monkeypatch, king, passing, queen)
    assert advice.advise(view)[0].why == "Playing Q♥ would break up your flush to 2♥."


def test_a_sure_winner_waits_behind_a_last_spare_card_that_need_not_win(monkeypatch):
    hands = "4c 5s 6s 7d 8c Js 2h", "3c 3d 4d 6c Qs 2s", "3h 5d 6h 7c 2c"
    view = position(*hands, on="Ac").view()
    analysed_as(view, monkeypatch, candidate(view, None), candidate(view, "2h", lead=1))
    assert "you try to shed your J♠ in a cheaper trick." in advice.advise(view)[0].why


@pytest.mark.parametrize(
    ("if_won", "if_lost", "said"),
    [(20, -6, "catch the others with fewer cards."), (10, -2, "pay more when you lose.")],
)
def test_a_hint_that_wins_less_often_says_how_it_makes_up_for_that(
    if_won, if_lost, said, monkeypatch
):
    view = position("4d 8d Kh", "Qc Qd Kc Ks Ac As 3s", "3h 5h 6h 2d", on="7d").view()
    passing = candidate(view, None, win=0.6, if_won=10, if_lost=-6)
    analysed_as(view, monkeypatch, candidate(view, "8d", if_won=if_won, if_lost=if_lost), passing)
    assert advice.advise(view)[0].price.endswith(f"more often, 60% against 50%, but {said}")
