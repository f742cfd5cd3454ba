import numpy as np
import pytest

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out, numbered_hands
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.bots.batch.features import ONE_HAND_WIDTH, FeatureEncoder
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.batch.play_index import all_plays
from pokerdesk.bots.expert import load_policy
from pokerdesk.bots.levels import choose
from pokerdesk.bots.network import Policy
from pokerdesk.bots.search import search
from pokerdesk.bots.search.guesses import belief_rows, guess_hands, propose_hands
from pokerdesk.bots.search.networks import forward, shipped_network
from pokerdesk.bots.search.rollouts import Rollouts
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.coach.analysis import Analysis, analyse
from pokerdesk.training.deals import deal_batch
from tests.coach.reasons.candidates import outcomes_of
from tests.helpers import house, play_of, position

pytestmark = pytest.mark.usefixtures("fewer_guesses")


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
