from itertools import count

import numpy as np
import pytest

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.big2.rules import preset
from pokerdesk.big2.words import play_name
from pokerdesk.bots.search.rollouts import Rollouts
from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach.advice import advise
from pokerdesk.coach.analysis import Analysis, analyse, win_chance
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.grades import Grade, decisions
from pokerdesk.coach.grading import grade_move
from tests.coach.reasons.candidates import outcomes_of
from tests.helpers import house, play_of, played_out, position

pytestmark = pytest.mark.usefixtures("fewer_guesses")


@pytest.mark.parametrize(
    ("shape", "scoring"),
    [
        *zip(
            SHAPES, ["places", "settle", "penalties", "winner-only", "winner-collects"], strict=True
        )
    ],
)
def test_hint_grade_and_graph_have_one_opinion(shape, scoring):
    rules = house(scoring=scoring).with_seats(*shape)
    for view, _ in list(decisions(played_out(1, "casual", rules), 0).values())[::6]:
        advice = advise(view)
        figures = [each.candidate for each in advice]
        assert figures[1:] == [*Analysis(view).candidates[1:]]
        assert figures[0][:5] == Analysis(view).candidates[0][:5]
        assert len({each.move for each in figures} & set(view.legal)) >= min(len(view.legal), 3)
        assert figures == sorted(figures, key=lambda each: (-each.forced, -each.points.mean))
        assert all(each.why for each in advice)
        assert grade_move(view, figures[0].move).grade is Grade.BEST
        assert win_chance(view) == figures[0].win.mean
        worst = grade_move(view, figures[-1].move)
        gap = figures[0].points.mean - figures[-1].points.mean
        assert worst.grade is Grade.BEST or worst.cost == pytest.approx(max(gap, 0))


def test_the_winner_is_given_the_better_chance_late_in_a_deal():
    deals = [played_out(3 * seed, "expert", house()) for seed in range(12)]
    late = [(deal.rewound(-4), deal.board.winner) for deal in deals]
    chances = [
        [win_chance(at.view((winner + step) % 4)) for step in range(4)] for at, winner in late
    ]
    winners, *losers = np.mean(chances, axis=0)
    assert winners > 0.55
    assert max(losers) < 0.25


def test_a_lost_deal_stays_lost_on_the_graph_through_the_last_passes():
    deal = Deal.numbered(preset(), 812753)
    moves = (
        "3c,2c,2h,2d,,,,4h 4d,9s 9d,,Ts Th,Js Jh,,Qs Qh,,Kc Kd,Ac As,,,,5h,7h,8c,8d,Tc,Ks,,Ah,Ad,,,"
        ",6s,,6h,9h,Qc,,,Qd,2s,,,"
    )
    for move in moves.split(","):
        deal = deal.play(parse_cards(move))
    assert max(win_chance(deal.rewound(turn).view(0)) for turn in range(41, 45)) < 0.08


def test_a_cancelled_analysis_stops_part_way_and_spoils_no_later_one():
    view, checks = Deal.numbered(house(), 1).view(), count()
    with pytest.raises(InterruptedError):
        cancellable(advise)(view, cancelled=lambda: next(checks) == 8)
    assert next(checks) == 9
    assert analyse(view).candidates == Analysis(view).candidates


def test_the_plan_of_a_forced_win_keeps_a_top_card_behind_each_low_one():
    view = position("3d 4s 8s 9d Ad 2s 2h", "5c 6c Tc Jh Qh", "5h 6s 7d Td Kd").view()
    first = advise(view)[0]
    assert first.candidate.forced
    assert [step.unbeatable for step in first.plan] == [False, True] * 3 + [False]


def test_a_forced_win_says_when_a_riskier_move_would_score_much_more(monkeypatch):
    view = position("4c 5s 6c 7s 8c 2d", "5d 6d Qs 3s 9d", "7h Jc Js As 8h").view()
    forced = play_of("2d", view.rules)

    def after(self, moves, laps, guesses=None):
        return [outcomes_of([5 if move == forced else 20] * 8) for move in moves]

    monkeypatch.setattr(Rollouts, "after", after)
    best = advise(view)[0]
    assert best.candidate.move == forced
    assert best.price.endswith("would score about 15 more, and wins about 48%.")


def test_against_a_last_card_the_highest_single_is_led_even_where_none_would_help():
    view = position("3h 4d 7h 8h", "Kc Ks Qd", "Ac").view()
    assert analyse(view).candidates[0].move == play_of("8h", view.rules)


def test_the_lead_that_a_hint_names_is_the_next_hint():
    deal = position("4c 4d 2d", "5d 6s Qs 3s", "5h Jc Js As", "7h", on="Ad")
    best = advise(deal.view())[0].candidate.move
    then = deal.play(best.cards).play(()).play(()).play(()).view()
    first, second = advise(deal.view())[0], advise(then)[0]
    assert [step.play for step in first.plan[:2]] == [best, second.candidate.move]
    assert play_name(second.candidate.move) in first.why
