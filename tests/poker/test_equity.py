"""Places, odds and outs, against dealing every board to an independent evaluator."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
import treys
from hypothesis import given, settings
from hypothesis import strategies as st

import pokerdesk
from pokerdesk.cards import DECK, show
from pokerdesk.cards.notation import CardError, parse_cards
from pokerdesk.poker.games import HOLDEM, OMAHA
from pokerdesk.poker.outs import draws, outs, shares_by_next_card
from pokerdesk.poker.ranges import Range, combo

ORACLE = treys.Evaluator()
THEIRS = {card: treys.Card.new(card.code) for card in DECK}

# Few ranks and suits come first in these, so that flushes, runs and split pots are common.
TWO_SUITS = [card for card in DECK if card.suit >= 2]
SIX_RANKS = [card for card in DECK if card.rank in (2, 3, 4, 5, 6, 14)]
decks = st.one_of(
    st.permutations(first).map(lambda cards: [*cards, *(c for c in DECK if c not in cards)])
    for first in (DECK, TWO_SUITS, SIX_RANKS)
)
games = st.sampled_from([HOLDEM, OMAHA])


def worth(hole, board, game):
    hole, board = [THEIRS[card] for card in hole], [THEIRS[card] for card in board]
    if game is HOLDEM:
        return -ORACLE.evaluate(hole, board)
    uses = product(combinations(hole, 2), combinations(board, 3))
    return max(-ORACLE.evaluate(list(two), list(three)) for two, three in uses)


def leaders(holes, board, game):
    worths = [worth(hole, board, game) for hole in holes]
    return tuple(player for player, own in enumerate(worths) if own == max(worths))


def check_odds(found, pairings, board, dead, game):
    pots = Counter()
    for holes in pairings:
        seen = {*board, *dead, *(card for hole in holes for card in hole)}
        for more in combinations([card for card in DECK if card not in seen], 5 - len(board)):
            pots[leaders(holes, [*board, *more], game)] += 1
    players, total = range(len(pairings[0])), pots.total()
    assert found.total == total
    assert found.wins == tuple(pots[player,] for player in players)
    assert found.ties == sum(count for pot, count in pots.items() if len(pot) > 1)
    for player in players:
        shares = {pot: Fraction(count, len(pot)) for pot, count in pots.items() if player in pot}
        assert found.equity[player] == float(sum(shares.values()) / total)
        assert found.splits[player] == sum(pots[pot] for pot in shares if len(pot) > 1)


def deal(deck, game, players, shown):
    size = game.held
    board, rest = deck[:shown], deck[shown:]
    return [rest[size * n : size * n + size] for n in range(players)], board, rest[size * players :]


@given(decks, games, st.integers(2, 9), st.integers(3, 5))
def test_places(deck, game, players, shown):
    holes, board, _ = deal(deck, game, players, shown)
    worths = [worth(hole, board, game) for hole in holes]
    found = pokerdesk.compare(*map(show, holes), board=show(board), game=game.name)
    assert found.places == tuple(1 + sum(other > own for other in worths) for own in worths)
    best = leaders(holes, board, game)
    assert found.winner == (best[0] + 1 if len(best) == 1 else None)


@given(decks, games, st.integers(2, 9), st.integers(0, 5))
def test_odds_of_a_table(deck, game, players, shown):
    holes, board, rest = deal(deck, game, players, shown)
    dead = rest[(7, 7, 8, 10, 30, 5)[shown] + 2 * (game is HOLDEM) :]
    check_odds(
        pokerdesk.odds(*holes, board=board, dead=dead, game=game), [holes], board, dead, game
    )


@settings(max_examples=25)
@given(decks, st.integers(0, 5), st.data())
def test_odds_of_two_ranges(deck, shown, data):
    board, live, dead = deck[:shown], deck[shown:11], deck[11:]
    hands = st.sampled_from([combo(*cards) for cards in combinations(deck[shown:12], 2)])
    ranges = [Range.of(data.draw(st.frozensets(hands, min_size=2, max_size=6))) for _ in range(2)]
    every = product(*(side for side in ranges))
    pairings = [holes for holes in every if len({*holes[0], *holes[1]} & {*live}) == 4]
    if pairings:
        found = pokerdesk.odds(*ranges, board=board, dead=dead)
        check_odds(found, pairings, board, dead, HOLDEM)
    else:
        with pytest.raises(CardError, match="range"):
            pokerdesk.odds(*ranges, board=board, dead=dead)


def test_suits_that_are_alike_are_counted_together():
    found = pokerdesk.odds("AKs,QQ", "AQs")
    tails = [f"A{suit}Q{suit}" for suit in "cdhs"]
    heads = [f"A{s}K{s}" for s in "cdhs"] + [f"Q{a}Q{b}" for a, b in combinations("cdhs", 2)]
    each = [
        pokerdesk.odds(a, b) for a in heads for b in tails if not {a[:2], a[2:]} & {b[:2], b[2:]}
    ]
    assert found.wins == tuple(sum(one.wins[player] for one in each) for player in (0, 1))
    assert found.total == 24 * 1_712_304


def test_aces_against_kings_before_the_board():
    found = pokerdesk.odds("As Ah", "Kd Kc")
    assert (found.total, found.wins, found.ties) == (1_712_304, (1_388_072, 317_694), 6_538)


def test_long_work_tells_its_progress_and_can_be_cancelled():
    told = []

    def stop_early(done):
        told.append(done)
        if len(told) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        pokerdesk.odds("any", "any", progress=stop_early)
    assert told[0] < told[1] < told[2] < 0.5


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        (["AsAh"], {}, "do not make two hands"),
        (["AsAh", "KdKc"], {"game": "snap"}, "snap"),
        (["AsAh", 7], {}, "not int"),
        (["AsAh", "KdKc"], {"dead": DECK[:44]}, "Too many dead"),
        (["AsAh", Range()], {}, "empty"),
    ],
)
def test_bad_questions_are_refused(hands, options, cause):
    with pytest.raises(ValueError, match=cause):
        pokerdesk.odds(*hands, **options)


@settings(max_examples=20)
@given(decks, games, st.integers(2, 6), st.integers(3, 4))
def test_who_leads_after_each_card(deck, game, players, shown):
    holes, board, rest = deal(deck, game, players, shown)
    expected = {card: leaders(holes, [*board, card], game) for card in rest[:15]}
    found = shares_by_next_card(holes, board, rest[15:], game)
    assert {c: tuple(n for n in range(players) if s[n]) for c, s in found.items()} == expected


def test_outs_gain_the_lead_or_more_of_it():
    def found(*hands, board):
        return [
            show(cards)
            for cards in outs([*map(parse_cards, hands)], parse_cards(board), (), HOLDEM)
        ]

    assert found("AsAh", "KdKc", board="2c 7d 9h Js") == ["", "K♥ K♠"]
    assert found("AhKh", "AcKd", board="2h 7h 9c Js")[1] == ""
    assert len(found("AhKh", "AcKd", board="2h 7h 9c Js")[0].split()) == 9
    assert found("AsAh", "KdKc", board="") == ["", ""]


@pytest.mark.parametrize(
    ("hole", "board", "names"),
    [
        ("9h8h", "7h 6h 2c", "Straight flush draw, Flush draw, Open-ended straight draw"),
        ("9h8c", "7d 5s 2c", "Gutshot"),
        ("9h7c", "Jd 8s 5d", "Double gutshot"),
        ("AhKc", "Qd Js 2d", "Gutshot"),
        ("Ah2c", "3d 4s 9d", "Gutshot"),
        ("2h3c", "4d 5s Kd", "Open-ended straight draw"),
        ("KhAc", "2d 3s 8d", ""),
        ("AhKh", "2h 7c 9d", "Backdoor flush draw"),
        ("AhKh", "2h 7c 9d 9s", ""),
        ("2c2d", "5h 6h 7h 8h", ""),
        ("9h9c", "9d 2d 2h 4h", ""),
        ("AhKcQdJs", "2h 7h 8h", ""),
        ("JcTd9s2c", "8h 7d Kh", "Wrap"),
        ("9c2d2s3c", "8h 7d 6h", ""),
    ],
)
def test_draws_by_name(hole, board, names):
    game = OMAHA if len(hole) == 8 else HOLDEM
    found = draws(parse_cards(hole), parse_cards(board), game)
    assert ", ".join(draw.label for draw in found) == names


def test_a_draw_needs_a_live_card():
    assert draws(parse_cards("9h8c"), parse_cards("7d5s2c"), seen=parse_cards("6c6d6h6s")) == ()
