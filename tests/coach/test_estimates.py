from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from pokerdesk.big2.deal import Deal
from pokerdesk.bots.characters import bot_called
from pokerdesk.bots.levels import choose
from pokerdesk.bots.search import search
from pokerdesk.bots.search.rollouts import EXPERTS, Rollouts
from pokerdesk.coach.analysis import analyse, forget, win_chance
from pokerdesk.coach.calibration import calibrated
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.estimates import estimates
from tests.coach.reasons.candidates import outcomes_of
from tests.helpers import house, play_of, position

pytestmark = pytest.mark.usefixtures("fewer_guesses")


def test_points_are_exact_where_every_card_is_known():
    view = position("4c 2d", "3d 5h 9h", rules=house(twos_double=True)).view()
    assert analyse(view).candidates[0].points == (3, 0)


@pytest.mark.parametrize(("seats", "stated"), [(2, 0.587), (3, 0.587), (4, 0.525)])
def test_an_even_chance_in_the_guessed_deals_is_corrected_alike_in_turn_and_out_of_it(
    seats, stated, monkeypatch
):
    def even(self, batch, laps, rows):
        return [outcomes_of([0, 0])] * rows

    monkeypatch.setattr(Rollouts, "_play_on", even)
    deal = Deal.numbered(house(seats=seats), 1)
    to_move, waiting = deal.view(), deal.view(deal.board.next_seat(deal.board.turn))
    assert [win_chance(to_move), win_chance(waiting)] == pytest.approx([stated] * 2, abs=5e-4)


def test_later_tricks_are_counted_only_where_the_deals_are_played_to_the_end():
    view = position("4c 5d 2d", "6c 7c 8d 9h", "5h Jc Js As", on="3c").view()
    course = analyse(view, [bot_called("casual")] * 3).candidate(play_of("4c", view.rules)).course
    assert course.wins_with(play_of("2d", view.rules)) > 0.7
    assert course.wins_with(play_of("5d", view.rules)) < 0.1
    assert not analyse(Deal.numbered(house(), 1).view()).candidates[0].course.trick_winners


def test_a_move_is_too_late_as_often_as_the_next_last_card_beats_it():
    view = position("4c 9c 2d", "Jd", "5h Jc Js As 7d 8d", on="3c").view()
    found = analyse(view, [bot_called("random")] * 3)
    four, nine, two = (found.candidate(play_of(c, view.rules)) for c in ("4c", "9c", "2d"))
    assert four.too_late > nine.too_late > two.too_late == 0
    assert all(each.win.mean + each.too_late <= 1 for each in (four, nine))


def test_a_move_that_loses_at_once_is_listed_at_its_exact_penalty():
    hands = "6h 7s 7h 8c 8d Kd 2s", "3h 8s Tc Js", "3d 5d 6d 7d 8h Ts Th Td Jc Ks", "Jd"
    players = [*map(bot_called, ("ming", "bao", "luna", "pip"))]
    analysis = analyse(position(*hands, on="2c").view(), players)
    assert analysis.candidates[0].win.mean > 0
    assert analysis.candidate(None).points.mean == pytest.approx(-7)


def test_a_move_that_never_wins_is_never_listed_as_gaining_points():
    players = [*map(bot_called, ("ming", "pip", "bao", "luna"))]
    others = "7d", "4d 4s 5d 6d 8c 9s Td Jc Kd As", "5s 6c 7c 8s 9d Ts Js Qh Kh 2s"
    analysis = analyse(position("3c 9c Qc Ad", *others).view(), players)
    listed = analysis.candidates
    assert listed[0].points.mean > analysis.search.points(listed[0].move).mean
    hopeless = [each for each in listed if not each.win.mean]
    assert hopeless
    assert listed[0].win.mean > 0
    for each in hopeless:
        assert each.points.mean < 0
        assert each.cost.mean == pytest.approx(listed[0].points.mean - each.points.mean, abs=1e-5)


def test_a_move_that_keeps_the_lead_has_about_the_chance_of_the_next_hint():
    hand = "3d 4c 4s 4d 6c 7s 8c 9d Tc As 2c 2h"
    deal = position(hand, "5d 6s 7c 9s Qs", "7h 8d Th Qh Kc Ks", "Ac", on="Td")
    players = [*map(bot_called, ("ming", "pip", "bao", "luna"))]
    for each in analyse(deal.view(), players).candidates:
        if each.move:
            then = deal.play(each.move.cards).play(()).play(()).play(()).view()
            assert each.win.mean == pytest.approx(win_chance(then, players), abs=0.2)
            assert each.win.mean > 0.7


def test_a_sure_lead_early_in_the_deal_has_about_the_chance_of_the_next_hint(monkeypatch):
    monkeypatch.setattr(search, "_GUESSES", {4: (160, 160)})
    deal = position(
        "4h 7s 7d 9c 9s 9h Qh Qd Ah Ad 2d",
        "3s 5s 6c 7c 8c Tc Js Kc",
        "3h 4c 5h 6s 8s 9d Ts Jh Qc Ks",
        "3d 5d 6h 7h 8h Th Td Jd Qs Kh 2c",
        on="2h",
    )
    players, two = [*map(bot_called, ("ming", "pip", "bao", "luna"))], deal.view().legal[-1]
    then = deal.play(two.cards).play(()).play(()).play(()).view()
    stated = analyse(deal.view(), players).candidate(two).win.mean
    assert stated == pytest.approx(win_chance(then, players), abs=0.1)


def test_a_job_that_waits_in_the_middle_of_an_analysis_holds_up_no_other():
    hand = "3d 4c 4s 4d 6c 7s 8c 9d Tc As 2c 2h"
    view = position(hand, "5d 6s 7c 9s Qs", "7h 8d Th Qh Kc Ks", "Ac", on="Td").view()
    other = position("4c 7c Kd", "9h 9c Ah 3d", "5d 6d 2d Qs", "5h 8h Js Ks").view()
    forget()
    found, waiting, done = estimates(view, EXPERTS), Event(), Event()

    def wait():
        waiting.set()
        return done.wait()

    with ThreadPoolExecutor(2) as pool:
        try:
            pool.submit(cancellable(lambda: found.serious), cancelled=wait)
            assert waiting.wait(30)
            assert pool.submit(lambda: analyse(other).candidates).result(30)
        finally:
            done.set()


def test_a_sure_lead_has_the_chance_of_the_surer_lead_that_the_next_hint_will_choose(monkeypatch):
    deal = position("4s 6d 9c 2d", "5d 7d Qs 3s", "5h Jc Js As", "7h 8h Ts 3h", on="Kc")
    two = play_of("2d", deal.board.rules)
    then = deal.play(two.cards).play(()).play(()).play(()).view()
    surer = next(move for move in then.legal if move != choose("expert", then))

    def after(self, moves, laps, guesses=None):
        even = outcomes_of([0] * 8)
        sure = even._replace(leads=even.ended)
        better = outcomes_of([-0.2] * 8)._replace(wins=even.wins + 0.3)
        return [sure if m == two else better if m == surer else even for m in moves]

    monkeypatch.setattr(Rollouts, "after", after)
    assert analyse(then).candidates[0].move == surer
    stated = analyse(deal.view()).candidate(two).win.mean
    raw = analyse(then).search.win(analyse(then).candidates[0].move)
    assert stated == pytest.approx(calibrated(deal.view(), EXPERTS, raw).mean)
    assert win_chance(then) == pytest.approx(calibrated(then, EXPERTS, raw).mean)
