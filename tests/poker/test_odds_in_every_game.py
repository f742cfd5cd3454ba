"""Unknown hands, weights and samples, against naming every deal's hands one at a time."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

import pokerdesk
from pokerdesk.cards.card import Rank
from pokerdesk.cards.notation import parse_cards
from pokerdesk.poker import equity, games
from pokerdesk.poker.comparison import Comparison
from pokerdesk.poker.range_makeup import range_makeup
from pokerdesk.poker.range_notation import BY_EQUITY, parse_range
from pokerdesk.poker.ranges import GRID

WILD = {"wild_ranks": frozenset([Rank.SIX]), "jokers": 1}
EVERY_GAME = [
    *games.GAMES.values(),
    replace(games.OMAHA_HI_LO, held=5),
    *(replace(game, **WILD) for game in (games.SHORT_DECK, games.OMAHA, games.STUD)),
]


def one_by_one(game, piles, left):
    """Yield the shares of each way to fill `piles`, the last being the board, from `left`."""
    sizes = [*[game.held] * (len(piles) - 1), game.shared]
    for place, (pile, size) in enumerate(zip(piles, sizes, strict=True)):
        if len(pile) < size:
            for more in combinations(left, size - len(pile)):
                filled = [*piles[:place], [*pile, *more], *piles[place + 1 :]]
                yield from one_by_one(game, filled, [card for card in left if card not in more])
            return
    hands = tuple(game.best_hand(hole, piles[-1]) for hole in piles[:-1])
    yield Comparison(hands, game.is_hi_lo).shares


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.name)
@pytest.mark.parametrize("unknown", [False, True])
def test_exact_odds_equal_naming_every_deal(game, unknown):
    rng = Random(game.name)
    cards = rng.sample(game.deck, len(game.deck))
    cards[: len(cards) // 2] = sorted(cards[: len(cards) // 2], key=lambda c: rng.random() + c.suit)
    known = game.held - (not game.shared)
    sizes = [known, known, 0 if unknown else known, game.shared and (4 if unknown else 1)]
    piles = [[cards.pop(0) for _ in range(size)] for size in sizes]
    left = cards[: game.held + 2 if unknown else 8]
    shares = [*one_by_one(game, piles, left)]
    hands = (pile or "any" for pile in piles[:-1])
    found = pokerdesk.odds(*hands, board=piles[-1], dead=cards[len(left) :], game=game)
    assert (found.exact, found.total) == (True, len(shares))
    assert found.equity == pytest.approx(
        [sum(each) / len(shares) for each in zip(*shares, strict=True)]
    )
    assert found.wins == tuple(each.count(1) for each in zip(*shares, strict=True))


@pytest.mark.parametrize(
    ("text", "percent"),
    [("T9s-65s", 13.00), ("65s-T9s", 13.00), ("A5-A2s", 18.51), ("Ax", 23.04)],
)
def test_the_equities_of_range_notations(text, percent):
    assert round(100 * pokerdesk.odds(text, "QsQh", board="Kd 8c 3s").equity[0], 2) == percent


def test_a_weight_counts_a_hand_for_less():
    aces, nines = (pokerdesk.odds(h, "QsQh", "7c7d", board="Kd 8c 3s") for h in ("AA", "99"))
    found = pokerdesk.odds("AA,99:0.5", "QsQh", "7c7d", board="Kd 8c 3s")
    assert found.total == aces.total + nines.total / 2
    assert found.equity[0] == pytest.approx((2 * aces.equity[0] + nines.equity[0]) / 3)


@pytest.mark.parametrize("hands", [("AA,KK:0.2", "AK,AQ", "KQ,QQ@50"), ("AsKs", "any", "7d7c")])
def test_a_sample_is_seeded_and_within_its_margin(monkeypatch, hands):
    exact = pokerdesk.odds(*hands, board="Kd 8c 3s")
    monkeypatch.setattr(equity, "MOST_COST", 5_000_000)
    monkeypatch.setattr(equity.PairingsByBoard, "if_cheaper_than", lambda *_: None)
    sampled = pokerdesk.odds(*hands, board="Kd 8c 3s")
    assert (exact.exact, exact.margin, sampled.exact) == (True, 0, False)
    assert 0.002 < sampled.margin < 0.01
    assert sampled.equity == pytest.approx(exact.equity, abs=1.5 * sampled.margin)
    assert sampled == pokerdesk.odds(*hands, board="Kd 8c 3s")


def test_a_hand_against_five_unknown_ones_is_within_a_tenth_of_a_point():
    found = pokerdesk.odds("AsKs", *["random"] * 5)
    assert (found.exact, found.margin < 0.001) == (False, True)
    assert found.equity[0] == pytest.approx(0.311, abs=0.002)


@pytest.mark.parametrize("hands", [["AA"] * 3, ["JJ+,AK"] * 9])
def test_ranges_that_cannot_be_dealt_together_are_refused(hands):
    with pytest.raises(ValueError, match="share too many cards"):
        pokerdesk.odds(*hands)


def test_the_best_hands_are_in_order_of_equity():
    assert sorted(BY_EQUITY) == sorted(cell.name for row in GRID for cell in row)
    hands = (next(iter(parse_range(name))) for name in BY_EQUITY[24:27])
    equities = [pokerdesk.odds(hand, "any").equity[0] for hand in hands]
    assert equities == sorted(equities, reverse=True)


def test_what_a_range_has_made_and_draws_to():
    board = parse_cards("Kh 8h 3s")
    made, draws = range_makeup(parse_range("88,AhQh,QcJc:0.5,QdJd:0.5"), board, [], games.HOLDEM)
    assert made == {"Three of a Kind": 0.6, "Nothing": 0.4}
    assert {draw.label: share for draw, share in draws.items()} == {"Flush draw": 0.2}
