from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import numpy as np
import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out, numbered_hands
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.big2.rules import preset
from pokerdesk.big2.words import play_name
from pokerdesk.bots.batch.features import ONE_HAND_WIDTH, FeatureEncoder
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.batch.play_index import all_plays
from pokerdesk.bots.characters import bot_called
from pokerdesk.bots.expert import load_policy
from pokerdesk.bots.levels import choose
from pokerdesk.bots.network import Policy
from pokerdesk.bots.search import search
from pokerdesk.bots.search.guesses import belief_rows, guess_hands, propose_hands
from pokerdesk.bots.search.networks import forward, shipped_network
from pokerdesk.bots.search.rollouts import EXPERTS, Rollouts
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach import analysis
from pokerdesk.coach.advice import advise
from pokerdesk.coach.analysis import Analysis, analyse, forget, win_chance
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.estimates import estimates
from pokerdesk.coach.grades import Grade, decisions
from pokerdesk.coach.grading import grade_move
from pokerdesk.coach.reads import reads
from pokerdesk.training.deals import deal_batch
from tests.coach.reasons.candidates import outcomes_of
from tests.helpers import house, play_of, played_out, position


@pytest.fixture(autouse=True)
def fewer_guesses(monkeypatch):
    monkeypatch.setattr(search, "_GUESSES", dict.fromkeys((2, 3, 4), (32, 16)))
    monkeypatch.setattr(search, "_LAPS", dict.fromkeys((2, 3, 4), 3))
    analysis.forget()
    yield
    analysis.forget()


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


def test_throwing_away_a_won_deal_is_a_blunder_and_keeping_it_is_certain():
    deal = position("4c Ac Ad", "9h", "5d 6d 7d 8s Ts Qs", "5h 6h 7h 8h Js Ks")
    view = deal.view()
    low, aces = play_of("4c", view.rules), play_of("Ac Ad", view.rules)
    graded = grade_move(view, low)
    assert graded.grade is Grade.BLUNDER
    assert graded.why.startswith("This wins by force")
    assert analyse(view).candidate(aces).win == (1, 0)
    assert win_chance(view) == win_chance(deal.play(aces.cards).view(0)) == 1


def test_a_low_single_to_a_last_card_is_a_mistake_though_higher_ones_can_be_beaten_too():
    view = position("3c 8c Qc Ac", "9d", "4d 5h 6s 7d", "4h 5s Td 2h").view()
    graded = grade_move(view, play_of("3c", view.rules))
    assert graded.grade >= Grade.MISTAKE
    assert graded.why.count("An opponent has one card left") == 1


def test_a_forced_win_let_go_is_a_mistake_even_if_it_would_come_round_again():
    view = position("2d", "4d 5h 9s", "4h 6s Td", "5c 7c 8d", on="3c").view()
    assert grade_move(view, None).grade >= Grade.MISTAKE


def test_points_are_exact_where_every_card_is_known():
    view = position("4c 2d", "3d 5h 9h", rules=house(twos_double=True)).view()
    assert analyse(view).candidates[0].points == (3, 0)


def test_higher_stakes_raise_the_cost_of_a_move_and_not_its_grade(monkeypatch):
    hands = "4c 9c 9d Kh", "5d 6d Qs 3s", "5h Jc Js As", "7h 8h Ts 3h"
    for times in (1, 10):
        view = position(*hands, rules=house(multipliers=[[1, times]])).view()
        point, bad = usual_stake(view.rules) / usual_stake(house()), play_of("9c", view.rules)
        for cost, grade in (
            (0.2, Grade.FINE),
            (1, Grade.FINE),
            (3, Grade.MISTAKE),
            (5, Grade.BLUNDER),
        ):

            def after(self, moves, laps, guesses=None, loss=cost * point, bad=bad):
                return [outcomes_of([-loss * (move == bad)] * 9) for move in moves]

            monkeypatch.setattr(Rollouts, "after", after)
            analysis.forget()
            graded = grade_move(view, bad)
            assert (graded.grade, graded.cost) == (grade, pytest.approx(cost * point))
            assert analyse(view).is_close(analyse(view).candidate(bad)) == (cost == 0.2)


@pytest.mark.parametrize(("seats", "stated"), [(2, 0.485), (3, 0.470), (4, 0.455)])
def test_an_even_chance_in_the_guessed_deals_is_lowered_for_each_opponent(
    seats, stated, monkeypatch
):
    def even(self, batch, laps, rows):
        return [outcomes_of([0, 0])] * rows

    monkeypatch.setattr(Rollouts, "_play_on", even)
    deal = Deal.numbered(house(seats=seats), 1)
    to_move, waiting = deal.view(), deal.view(deal.board.next_seat(deal.board.turn))
    assert [win_chance(to_move), win_chance(waiting)] == pytest.approx([stated] * 2, abs=5e-4)


@pytest.mark.parametrize(("seats", "weights"), [(4, "expert-four-seats"), (3, "expert")])
def test_the_coach_weighs_and_plays_on_by_the_expert_of_that_table(seats, weights, monkeypatch):
    asked = set()

    def scores(policy, *inputs, scores=Policy.scores):
        asked.add(policy)
        return scores(policy, *inputs)

    monkeypatch.setattr(Policy, "scores", scores)
    Analysis(position(*["4c 9c Kh", "5d Qs 3s", "5h Jc As", "7h Ts 3h"][:seats]).view())
    assert asked == {load_policy(weights)}


def test_the_value_networks_rewards_are_in_units_of_the_usual_stake(monkeypatch):
    monkeypatch.setattr("pokerdesk.bots.search.rollouts._value_estimates", lambda *_: (2.0, 0.5))
    view = Deal.numbered(house(), 1).view()
    assert Rollouts(view, 4).as_it_stands(0).points == pytest.approx(2 * usual_stake(view.rules))


def test_the_belief_network_picks_real_hands_out_from_proposed_ones():
    rules, rng = house(), np.random.default_rng(0)
    batch = deal_batch([rules], 200, rng)
    choose = load_policy("expert").chooser(FeatureEncoder(batch))
    for _ in range(20):
        batch.step(choose)
    deals = np.flatnonzero(batch.live)

    def fit(hands):
        rows, _ = belief_rows(batch.redealt(deals, hands), 0)
        return (
            forward(shipped_network("belief"), rows.reshape(-1, ONE_HAND_WIDTH))
            .reshape(-1, 3)
            .sum(1)
        )

    proposed = propose_hands(batch, 0, deals, shipped_network("proposal"), rng)
    assert np.mean(fit(batch.hands[:, deals]) > fit(proposed)) > 0.65


@pytest.mark.parametrize("shape", SHAPES)
def test_guessed_hands_fit_all_that_the_seat_has_seen(shape):
    rules = house(exchange=True, winner_leads=True).with_seats(*shape)
    deal = Deal.at(deal_out(rules, numbered_hands(rules, 1), winner=0, loser=1))
    view = deal.play(deal.view().hand[:1]).view(1)
    hands, _ = guess_hands(view, all_plays(rules), 20, np.random.default_rng(0))
    assert (hands[0] == view.mask).all()
    assert (hands[1:].sum(axis=0) == np.bitwise_or.reduce(hands[1:]) & view.unseen).all()
    for seat, held in enumerate(view.board.counts):
        assert (np.bitwise_count(hands[batch_seat(view, seat)]) == held).all()
    assert len(view.known_holders) == 1 + rules.has_odd_card
    for card, seat in view.known_holders.items():
        assert (hands[batch_seat(view, seat)] & rules.mask([card])).all()
    assert len(set(hands[1].tolist())) == 20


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


def test_a_much_better_move_is_found_though_the_expert_likes_it_least(monkeypatch):
    view = position(
        "4c 5s 6h 7d 8c Qs 2h", "3c 3s 9d Jh Kc 2d", "3d 5h 7s Td Qh Ac", "4h 6s 9c Js Kh As"
    ).view()
    monkeypatch.setattr(search, "moves_by_preference", lambda view, policy: list(view.legal))
    monkeypatch.setattr(search, "obvious_move", lambda view: view.legal[0])
    straight = play_of("4c 5s 6h 7d 8c", view.rules)
    assert view.legal.index(straight) > 4
    best, second, *_ = Analysis(view).candidates
    assert best.move == straight
    assert second.cost.mean > 4


def test_guesses_count_by_their_weights():
    outcomes = outcomes_of([0] * 3)._replace(weights=np.array([2, 1, 1]))
    mean, noise = outcomes.estimate(np.array([4.0, 0.0, 0.0]))
    assert (mean, noise) == (2, pytest.approx(2 * 1.5**0.5))


@pytest.mark.parametrize(("spread", "overruled"), [(0, True), (20, False)])
def test_the_expert_is_overruled_by_a_steady_gain_and_not_by_a_noisy_one(
    spread, overruled, monkeypatch
):
    view = position("4c 9c 9d Kh", "5d 6d Qs 3s", "5h Jc Js As", "7h 8h Ts 3h").view()
    experts = choose("expert", view)

    def after(self, moves, laps, guesses=None):
        return [
            outcomes_of([0, 0] * 4 if m == experts else [1 + spread, 1 - spread] * 4) for m in moves
        ]

    monkeypatch.setattr(Rollouts, "after", after)
    assert (analyse(view).search.moves[0] != experts) == overruled
    assert (choose("master", view) != experts) == overruled


def test_the_master_spends_further_guesses_on_a_gain_that_is_in_doubt(monkeypatch):
    view = position("4c Kh", "5d 6d Qs 3s", "5h Jc Js As", "7h 8h Ts 3h").view()
    experts = choose("expert", view)

    def after(self, moves, laps, guesses=None):
        """Any other move seems better in the coach's few guesses, and proves worse in many."""
        other = [6, -4] * (self.guesses // 2) if self.guesses <= 32 else [-1] * self.guesses
        return [outcomes_of([0] * len(other) if m == experts else other) for m in moves]

    monkeypatch.setattr(Rollouts, "after", after)
    assert analyse(view).search.moves[0] != experts
    assert choose("master", view) == experts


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


def test_weak_opponents_raise_the_chance_and_are_read_by_name():
    deal, table = Deal.numbered(house(), 1), [*map(bot_called, ("ming", "pip", "bao", "luna"))]
    while len((view := deal.view()).legal) == 1 or view.seat or len(view.hand) > 11:
        deal = deal.play(cards_of(choose("casual", view)))
    assert win_chance(view, [bot_called("random")] * 4) > win_chance(view) + 0.1
    found = reads(view, table)
    assert [read.name for read in found] == ["Pip", "Bao", "Luna"]
    assert "Saves her 2s" in found[2].text
    assert all(not view.rules.mask(read.cards) & ~view.unseen for read in found)


def test_a_move_that_loses_at_once_is_listed_at_its_exact_penalty():
    hands = "6h 7s 7h 8c 8d Kd 2s", "3h 8s Tc Js", "3d 5d 6d 7d 8h Ts Th Td Jc Ks", "Jd"
    players = [*map(bot_called, ("ming", "bao", "luna", "pip"))]
    analysis = analyse(position(*hands, on="2c").view(), players)
    assert analysis.candidates[0].win.mean > 0
    assert analysis.candidate(None).points.mean == pytest.approx(-7)


def test_a_move_that_never_wins_is_never_listed_as_gaining_points():
    players = [*map(bot_called, ("ming", "pip", "bao", "luna"))]
    view = position("5h 8h 2c", "7d", "3s 4s 9s Jc Kd", "6c Ts Qh Ah").view()
    listed = analyse(view, players).candidates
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


def test_a_read_gives_the_pass_that_bears_on_the_hint_and_a_beginners_blind_spot():
    hands = "3c 4c 5d 6h 7s 8c 9d Th Jc Qc Kd", "3s 3d 5c 6c 9s Js", "4s 4h 7d 8d Ts Ac"
    deal, table = position(*hands), [*map(bot_called, ("ming", "pip", "luna"))]
    for cards in ("3c", "", "", "4c 5d 6h 7s 8c", "", ""):
        deal = deal.play(parse_cards(cards) if cards else ())
    pip, luna = reads(deal.view(), table)
    assert pip.text.endswith("Overlooks straights and flushes.")
    assert "Overlooks" not in luna.text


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
    assert best.price.endswith("would score about 15 more, and wins about 47%.")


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
