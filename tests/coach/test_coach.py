from random import Random

import numpy as np
import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import plays_in
from pokerdesk.bots.batch.features import Reader
from pokerdesk.bots.batch.table import whole_table
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.levels import choose
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.cards import Rank
from pokerdesk.coach import review
from pokerdesk.coach.grades import Grade, decisions
from pokerdesk.coach.guesses import guess_deals, guess_hands
from pokerdesk.coach.hints import ranked_moves
from pokerdesk.coach.outlook import win_chance
from pokerdesk.coach.reasons import Claim, Reasons
from pokerdesk.training.tables import deal_batch
from tests.helpers import house, play_of, played_out, position, reshuffled


def really_wins(deal, move):
    """Whether the expert wins after `move` with the hidden cards reshuffled, against two levels."""
    seat = deal.board.turn
    for seed, level in enumerate(["casual", "random"]):
        game = reshuffled(deal, seat, Random(seed)).play(cards_of(move))
        while not game.over:
            mover = "expert" if game.board.turn == seat else level
            game = game.play(cards_of(choose(mover, game.view(), seed)))
        if game.board.winner != seat:
            return False
    return True


def holds(fact, deal, move):
    """Check one fact against the whole deal, without the coach's own helpers."""
    view, rules, seat = deal.view(), deal.board.rules, deal.board.turn
    cards, plays = cards_of(move), [play for play in view.legal if play]
    left = [card for card in view.hand if card not in cards]
    others = [deal.hand((seat + step) % 4) for step in (1, 2, 3)]
    unseen = [card for hand in others for card in hand]
    higher = [card for card in unseen if cards and rules.place[card] > rules.place[cards[-1]]]
    named = set(cards_of(fact.play))

    def unbeatable():
        answers = plays_in(
            unseen, rules, min(max(map(len, others)), 5 if rules.bombs else len(cards))
        )
        return not any(answer.beats(move) for answer in answers)

    def splits(hand, count):
        lowest = (play for play in view.plays if hand and play.cards[0] == hand[0])
        rests = ([c for c in hand if c not in p.cards] for p in lowest if set(p.cards) <= set(hand))
        return count == 0 if not hand else count > 0 and any(splits(r, count - 1) for r in rests)

    return {
        Claim.ONLY_MOVE: lambda: view.legal == (move,),
        Claim.GOES_OUT: lambda: not left,
        Claim.FORCES_WIN: lambda: really_wins(deal, move),
        Claim.UNBEATABLE: unbeatable,
        Claim.TWOS_GONE: lambda: unbeatable() and all(card.rank != Rank.TWO for card in unseen),
        Claim.NEXT_HAS_ONE: lambda: len(others[0]) == 1 and cards == view.hand[-1:],
        Claim.DENIES_SINGLE: lambda: len(cards) > 1 and 1 in map(len, others),
        Claim.LOWERS_PENALTY: lambda: (
            rules.factor(len(view.hand)) == fact.number > rules.factor(len(left))
        ),
        Claim.KEEPS: lambda: fact.play in view.plays and len(named) > 1 and named <= set(left),
        Claim.SAVES: lambda: move is None and fact.play in plays,
        Claim.FEW_ABOVE: lambda: len(cards) == 1 and len(higher) == fact.number,
        Claim.SHEDS_LOWEST: lambda: min(view.hand, key=rules.place.get) in cards,
        Claim.CHEAPEST: lambda: move.strength == min(play.strength for play in plays),
        Claim.LEAVES: lambda: splits(left, fact.number),
        Claim.MISSES_WIN: lambda: really_wins(deal, ranked_moves(view)[0]),
        Claim.FEEDS: lambda: len(cards) == 1 and 1 in map(len, others) and higher,
        Claim.FEEDS_LOWER: lambda: (
            len(cards) == len(named) == 1
            and 1 in map(len, others)
            and fact.play in plays
            and rules.place[min(higher, key=rules.place.get)] < rules.place[fact.play.key]
        ),
        Claim.BREAKS: lambda: fact.play in view.plays and named & set(cards) and named & set(left),
        Claim.SPENDS: lambda: cards[-1].rank == Rank.TWO,
    }[fact.claim]()


def test_every_stated_reason_is_true_under_random_house_rules():
    seen = set()
    for seed in range(3, 17):
        rng = Random(seed)
        for deal in list(played_out(seed, "casual").moments())[:-1]:
            reasons, legal = Reasons(deal.view()), deal.view().legal
            for move in {rng.choice(legal), choose("casual", deal.view())}:
                for fact in reasons.in_favour(move) + reasons.against(move, rng.choice(legal)):
                    assert holds(fact, deal, move), (seed, fact)
                    seen.add(fact.claim)
    assert seen == set(Claim)


@pytest.mark.parametrize("seed", [4, 5, 6])
def test_reshuffling_the_hidden_cards_changes_no_hint_or_grade(seed, monkeypatch):
    monkeypatch.setattr(review, "_WORLDS", 160)
    whole = played_out(seed, "casual")
    for turn, (view, move) in list(decisions(whole, 0).items())[-2:]:
        other = reshuffled(whole.rewound(turn), 0, Random(seed)).view()
        assert ranked_moves(view) == ranked_moves(other)
        assert ranked_moves(view)[0] == choose("expert", view)
        assert win_chance(view) == win_chance(other)
        verdict = review.judge(view, move)
        assert verdict == review.judge(other, move)
        assert verdict.grade < Grade.MISTAKE or verdict.cost > verdict.noise


def test_throwing_away_a_won_deal_is_a_blunder_and_keeping_it_is_best():
    view = position("4c Ac Ad", "9h", "5d 6d 7d 8s Ts Qs", "5h 6h 7h 8h Js Ks").view()
    low, aces = play_of("4c", view.rules), play_of("Ac Ad", view.rules)
    verdict = review.judge(view, low)
    assert verdict.grade is Grade.BLUNDER
    assert verdict.better in (aces, play_of("Ac", view.rules), play_of("Ad", view.rules))
    assert Reasons(view).against(low, aces)[0].text == "Passes up a forced win"
    assert review.judge(view, aces).grade is Grade.BEST


def test_a_low_single_to_a_last_card_is_a_mistake_though_higher_ones_can_be_beaten_too():
    view = position("3c 8c Qc Ac", "9d", "4d 5h 6s 7d", "4h 5s Td 2h").view()
    low, queen = play_of("3c", view.rules), play_of("Qc", view.rules)
    assert review.judge(view, low).grade >= Grade.MISTAKE
    texts = [fact.text for fact in Reasons(view).against(low, queen)]
    assert texts == ["An opponent has one card, and Q♣ is harder to beat"]
    assert Reasons(view).against(queen, low) == []


def test_higher_stakes_raise_the_cost_of_a_move_and_not_its_grade(monkeypatch):
    hands = "4c 9c 9d Kh", "5d 6d Qs", "5h Jc Js As", "7h 8h Ts"
    plain, tenfold = (position(*hands, rules=house(multipliers=[[1, n]])).view() for n in (1, 10))
    move, better = (play_of(cards, plain.rules) for cards in ("9c", "9c 9d"))
    monkeypatch.setattr(review, "ranked_moves", lambda view: [better, move])
    point = usual_stake(plain.rules) / usual_stake(house())
    for cost, grade in ((1, Grade.FINE), (3, Grade.MISTAKE), (5, Grade.BLUNDER)):
        for view, scale in ((plain, point), (tenfold, 10 * point)):
            scores = np.repeat([[1.0], [1 + cost * scale]], 9, axis=1)
            monkeypatch.setattr(review, "play_on", lambda *_, scores=scores: scores)
            verdict = review.judge(view, move)
            assert (verdict.grade, verdict.cost) == (grade, pytest.approx(cost * scale))


def test_the_sieve_brings_guesses_closer_to_the_real_hands():
    """Experts keep combinations whole, so hands dealt card by card have too many loose cards."""
    batch = deal_batch([house()], 400, rng := np.random.default_rng(0))
    choose = policy_for("expert").chooser(Reader(batch))
    for _ in range(20):
        batch.step(choose)
    deals = np.flatnonzero(batch.live)

    def five_card_plays(hands):
        _, plays = whole_table(house()).find(hands[1:].ravel())
        return (plays["size"] == 5).sum() / hands.shape[1]

    real = five_card_plays(batch.hands[:, deals])
    plain, sifted = (five_card_plays(guess_deals(batch, deals, 4, rng, n)) for n in (1, 12))
    assert abs(sifted - real) < abs(plain - real) / 2


def test_guessed_hands_share_out_exactly_the_unseen_cards():
    view = played_out(1, "casual").rewound(20).view()
    hands = guess_hands(view, 50, np.random.default_rng(0))
    assert (np.bitwise_or.reduce(hands) == view.unseen).all()
    counts = [view.board.counts[(view.seat + step) % 4] for step in (1, 2, 3)]
    assert (counts == np.bitwise_count(hands).T).all()
    assert len(set(hands[0].tolist())) > 40


def test_the_winner_is_given_the_better_chance_late_in_a_deal():
    deals = [played_out(seed, "casual") for seed in range(12)]
    late = [(deal.rewound(-4), deal.board.winner) for deal in deals]
    chances = [
        [win_chance(at.view((winner + step) % 4)) for step in range(4)] for at, winner in late
    ]
    winners, *losers = np.mean(chances, axis=0)
    assert winners > 0.55
    assert max(losers) < 0.25
