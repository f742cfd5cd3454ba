from collections import Counter
from itertools import combinations
from random import Random

import pytest

from pokerdesk.big2.plays import Kind, plays_in
from pokerdesk.big2.rules import preset
from pokerdesk.cards import DECK
from tests.helpers import house, play_of, rules_for

ORDER = "3456789TJQKA2"


def oracle(codes, rules):
    """The rules again, from their wording alone: a tuple that orders plays of one size, or None."""
    ranks = Counter(code[0] for code in codes)
    shape = sorted(ranks.values(), reverse=True)
    main = max(ranks, key=lambda rank: (ranks[rank], ORDER.index(rank)))
    high = ORDER.index(main)

    def suit(rank):
        return max(rules.suits.index(code[1]) for code in codes if code[0] == rank)

    if shape in ([1], [2]) or (shape == [2, 2] and rules.four_card_plays):
        return 0, high, suit(main)
    if (shape == [3] and rules.triples) or (shape == [4] and rules.four_card_plays):
        return 1, high
    if shape == [3, 2] or (shape == [4, 1] and rules.quads_with_kicker):
        return shape[0] - 1, high
    if shape != [1] * 5:
        return None
    suited = len({code[1] for code in codes}) == 1
    for number, run in enumerate(rules.straights):
        if set(run) == set(ranks):
            return 4 * suited, number, suit(run[-1])
    if not (suited and rules.flushes):
        return None
    return {
        "suit": (1, suit(main), high),
        "high-card": (1, high, suit(main)),
        "ranks": (1, sorted(map(ORDER.index, ranks), reverse=True), suit(main)),
    }[rules.flush_order]


def oracle_beats(mine, theirs, rules):
    a, b = oracle(mine, rules), oracle(theirs, rules)
    bomb_a, bomb_b = (
        rules.bombs and len(c) == 5 and r[0] >= 3 for c, r in ((mine, a), (theirs, b))
    )
    if bomb_a or bomb_b:
        return bomb_a and (not bomb_b or a > b)
    if len(mine) != len(theirs) or (rules.match_type and len(mine) == 5 and a[0] != b[0]):
        return False
    return a > b


def codes(play):
    return frozenset(card.code for card in play.cards)


def rich_hand(rng):
    """Thirteen cards from few ranks or few suits, so that rare plays are common."""
    start, width, suits = rng.randrange(13), rng.choice([5, 7, 13]), rng.choice([2, 4])
    pool = [c for c in DECK if (c.rank - start) % 13 < width and (c.suit < suits or width < 7)]
    return rng.sample(pool, 13)


@pytest.mark.parametrize("seed", range(40))
def test_plays_and_their_order_agree_with_brute_force(seed):
    rules, rng = rules_for(seed), Random(seed)
    hands = [rich_hand(rng), rich_hand(rng)]
    found = [plays_in(hand, rules) for hand in hands]
    for hand, plays in zip(hands, found, strict=True):
        subsets = (c for n in range(1, 6) for c in combinations([c.code for c in hand], n))
        expected = [frozenset(subset) for subset in subsets if oracle(subset, rules)]
        assert Counter(map(codes, plays)) == Counter(expected)
    for _ in range(400):
        a, b = (rng.choice(plays) for plays in rng.sample(found, 2))
        if not a.mask & b.mask:
            assert a.beats(b) == oracle_beats(codes(a), codes(b), rules), (a, b)


def test_the_whole_deck_holds_the_counted_plays():
    counts = Counter(play.kind for play in plays_in(DECK, house(four_card_plays=True)))
    assert [counts[kind] for kind in Kind] == [
        52, 13 * 6, 13 * 4, 78 * 36, 13, 9 * 1020, 4 * 1287 - 36, 3744, 624, 36
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "on", "play", "legal"),
    [
        ("puso-dos", "3c 3d", "3s 3h", False),
        ("puso-dos", "3c 3d", "4c 4s", True),
        ("puso-dos", "Ad", "2c", True),
        ("puso-dos", "6s 7s 8s 9s 10c", "6h 7d 8c 9h 10h", True),
        ("classic", "8c 8d 8h Kc Kd", "9c 9d 9h 4c 4d", True),
        ("classic", "2c Jc 9c 6c 4c", "9h 7h 6h 5h 3h", True),
        ("hong-kong", "2c Jc 9c 6c 4c", "9h 7h 6h 5h 3h", False),
        ("hong-kong", "10s Js Qs Ks Ah", "3c 4c 5d Ad 2d", True),
        ("taiwan", "2d", "7c 7d 7h 7s 4c", True),
        ("taiwan", "4c 5d 6h 7s 8c", "9c 9d 9h Jc Jd", False),
    ],
)
def test_known_answers(name, on, play, legal):
    rules = preset(name)
    assert play_of(play, rules).beats(play_of(on, rules)) is legal
