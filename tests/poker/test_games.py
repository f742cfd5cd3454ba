"""Every game's ranking, against PokerKit, published counts, or trying each use of a wild card."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, pairwise, product
from random import Random

import pokerkit
import pytest

import pokerdesk
from pokerdesk.cards.card import DECK, JOKERS, Card, Rank, Suit, codes
from pokerdesk.poker import games
from pokerdesk.poker.equity import chances_by_dealing
from pokerdesk.poker.examples import example
from pokerdesk.poker.lookup import one_of_each_pattern
from pokerdesk.poker.odds import chances
from pokerdesk.poker.reading import Seat, Table

TWOS_WILD = replace(games.FIVE_CARDS, wild_ranks=frozenset([Rank.TWO]))
ORACLES = {
    "holdem": (pokerkit.StandardHighHand, None),
    "short-deck": (pokerkit.ShortDeckHoldemHand, None),
    "omaha": (pokerkit.OmahaHoldemHand, None),
    "omaha-hi-lo": (pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand),
    "stud": (pokerkit.StandardHighHand, None),
    "stud-hi-lo": (pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand),
    "razz": (pokerkit.RegularLowHand, None),
    "deuce-to-seven": (pokerkit.StandardLowHand, None),
}


def packed(cards):
    return codes(cards).replace(" ", "")


def places(hands):
    return tuple(hand and 1 + sum(bool(o and o > hand) for o in hands) for hand in hands)


@pytest.mark.parametrize("name", ["holdem", "short-deck", "razz", "deuce-to-seven"])
def test_every_pattern_of_five_cards_is_in_pokerkits_order(name):
    ranking, oracle = games.GAMES[name].ranking, ORACLES[name][0]
    hands = [*one_of_each_pattern(ranking, 5, False), *one_of_each_pattern(ranking, 5, True)]
    ordered = sorted(((ranking.strength(h), oracle(packed(h))) for h in hands), key=lambda x: x[0])
    for (ours, theirs), (next_ours, next_theirs) in pairwise(ordered):
        assert theirs == next_theirs if ours == next_ours else theirs < next_theirs


@pytest.mark.parametrize("name", ORACLES)
def test_showdowns_agree_with_pokerkit(name):
    rng, (high, low) = Random(name), ORACLES[name]
    for _ in range(12):
        game = games.GAMES[name]
        held = rng.choice(game.may_hold or [game.held])
        cards = rng.sample(game.deck, 3 * held + game.shared)
        holes, board = [cards[n * held :][:held] for n in range(3)], cards[3 * held :]
        found = pokerdesk.compare(*holes, board=board, game=name)
        texts = [(packed(hole), packed(board)) for hole in holes]
        assert found.places == places([high.from_game(*each) for each in texts])
        assert found.low_places == (low and places([low.from_game_or_none(*t) for t in texts]))
        assert sum(found.shares) == pytest.approx(1)


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        (TWOS_WILD, "672 484 2068 31552 12672 14472 62232 355080 95040 1225008 799680"),
        (
            replace(games.FIVE_CARDS, jokers=1),
            "13 24 180 3120 6552 7804 20532 137280 123552 1268088 1302540",
        ),
        (
            replace(games.SHORT_DECK, held=5, shared=0),
            "4 20 288 480 1728 6120 16128 36288 193536 122400",
        ),
        (games.DEUCE_TO_SEVEN, "1303560 1098240 123552 54912 9180 5112 3744 624 36"),
        (replace(games.RAZZ, held=5), "1317888 1098240 123552 54912 3744 624"),
        (games.TEEN_PATTI, "52 48 720 1096 3744 16440"),
    ],
)
def test_the_count_of_every_hand_in_each_category(game, counts):
    dealt = chances_by_dealing(Table(game, [Seat("", [])], [], []))
    assert (dealt.exact, [*dealt.counts.values()]) == (True, [*map(int, counts.split())])
    assert game.has_wild_cards or chances([], game) == dealt


@pytest.mark.parametrize("base", [games.FIVE_CARDS, games.SHORT_DECK])
def test_a_wild_card_is_the_best_of_all_that_it_could_be(base):
    ranking, rng = base.ranking.with_wild_cards, Random(5)
    for wilds, suits in product((1, 2, 3), (1, 4)):
        pool = [card for card in base.deck if card.suit < suits]
        for natural in (rng.sample(pool, 5 - wilds) for _ in range(25)):
            tried = []
            for ranks in combinations_with_replacement(ranking.ranks, wilds):
                is_repeat = len({*ranks, *(card.rank for card in natural)}) < 5
                suit = Suit((natural[0].suit + is_repeat) % 4)
                tried.append(ranking.strength([*natural, *(Card(rank, suit) for rank in ranks)]))
            assert ranking.strength(natural, wilds) == max(tried)


def test_teen_patti_orders_every_hand_by_its_rules():
    def worth(cards):
        ranks = sorted((card.rank for card in cards), reverse=True)
        suited, kinds = len({card.suit for card in cards}) == 1, len({*ranks})
        run = 13.5 if ranks == [14, 3, 2] else ranks[0] * (kinds == 3 and ranks[0] - ranks[2] == 2)
        if run:
            return 4 if suited else 3, run
        level = 5 if kinds == 1 else 2 if suited else int(kinds == 2)
        return level, *sorted(ranks, key=lambda rank: -ranks.count(rank))

    pairs = {(worth(cards), games.TEEN_PATTI.strength(cards)) for cards in combinations(DECK, 3)}
    assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(sorted(pairs)))


@pytest.mark.parametrize(
    ("options", "hands", "sentence"),
    [
        ({"game": "razz"}, "8s6d4c3h2sKdKc vs 8h7d4s3c2dQhJc", "A wins: 8-6 low beats 8-7 low."),
        (
            {"game": "razz"},
            "8s6d4c3h2s vs 8h6c4s3cAd",
            "B wins: 8-6-4-3-A low beats 8-6-4-3-2 low.",
        ),
        (
            {"game": "deuce-to-seven"},
            "2s3d4c5h6s vs As2d3c4h5s",
            "B wins: A-5 low beats a straight.",
        ),
        (
            {"game": "teen-patti"},
            "As2d3c vs KhQdJc",
            "A wins: the sequence A-2-3 beats the sequence K-Q-J.",
        ),
        (
            {"game": "teen-patti", "a23_first": True},
            "AhKdQc vs As2d3c",
            "B wins: the sequence A-2-3 beats the sequence A-K-Q.",
        ),
        (
            {"game": "short-deck", "board": "Ks Qs 7s 7d 9c"},
            "As6s vs KdKc",
            "A wins: a flush beats a full house.",
        ),
        ({"wild": "2"}, "2c2d9s9h9d vs AsKsQsJsTs", "A wins: five of a kind beats a royal flush."),
        (
            {},
            "joker 9h 7h 4h Ah vs As Ks 9s 7s 4s",
            "Tie: both have an ace-high flush, and suits never break a tie.",
        ),
        (
            {"game": "omaha-hi-lo", "board": "3c 5d 8s Ks Jc"},
            "As2dKhKd vs Ac2h9c9d",
            "High to A: three of a kind beats one pair. Low to A and B: both have 8-5-3-2-A low,"
            " and suits never break a tie. B is quartered.",
        ),
        (
            {"game": "omaha-hi-lo", "board": "3c 9d Ts Ks Jc"},
            "As2dKhKd vs Ac2h9c9s",
            "A scoops the pot. High to A: three kings beat three nines."
            " Nobody has a low, so the high hand takes all.",
        ),
    ],
)
def test_plain_verdicts(options, hands, sentence):
    assert pokerdesk.compare(hands, **options).sentence("AB") == sentence


def test_a_wild_card_says_what_it_stands_for():
    hand = pokerdesk.classify("🃏 9h 7h 2c Ah", wild=[2])
    assert str(hand) == "Flush: ace high"
    assert sorted(rank for _, rank in hand.wild) == [Rank.QUEEN, Rank.KING]
    assert (
        pokerdesk.compare("joker As Ad 4c 5c", "joker Ks Kd 4d 5d").hands[1].wild[0][0] == JOKERS[1]
    )


@pytest.mark.parametrize(
    ("cards", "options", "cause"),
    [
        ("joker joker joker As Ks", {}, "two jokers"),
        ("joker As Ks", {}, "five cards or more"),
        ("As 2s 3s 4s 5s", {"game": "razz", "wild": "2"}, "not Razz"),
        ("As Ks Qs Js 5s", {"game": "short-deck"}, "5♠ is not in the deck"),
        ("As Ks Qs Js Ts", {"wild": "2,X"}, '"x"'),
        ("As 2s 3d", {"game": "teen-patti", "ace_low": True}, "Teen Patti"),
        ("As 2s 3d 4d", {"game": "stud"}, "has 7, not 4"),
    ],
)
def test_what_a_game_cannot_deal_is_refused(cards, options, cause):
    with pytest.raises(ValueError, match=cause):
        pokerdesk.classify(cards, **options)


@pytest.mark.parametrize(
    "game", [*games.GAMES.values(), replace(games.STUD, jokers=1)], ids=lambda game: game.name
)
def test_each_row_of_a_games_ladder_has_an_example(game):
    found = Counter()
    for category in game.ladder:
        cards = example(category, game, Random(1))
        found[game.best_hand(cards[: game.held], cards[game.held :]).category] += 1
    assert found == Counter(game.ladder)
