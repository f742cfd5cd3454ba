from collections import Counter
from random import Random

import pytest

from pokerdesk.big2.plays import Kind, plays_in
from pokerdesk.big2.rules import preset
from pokerdesk.cards import DECK
from tests.big2.referee import Judge
from tests.helpers import house, play_of, rules_for


def codes(play):
    return frozenset(card.code for card in play.cards)


def rich_hand(rng):
    """Thirteen cards from few ranks or few suits, so that rare plays are common."""
    start, width, suits = rng.randrange(13), rng.choice([5, 7, 13]), rng.choice([2, 4])
    pool = [c for c in DECK if (c.rank - start) % 13 < width and (c.suit < suits or width < 7)]
    return rng.sample(pool, 13)


@pytest.mark.parametrize("seed", range(30))
def test_plays_and_their_order_agree_with_brute_force(seed):
    rules, rng = rules_for(seed), Random(seed)
    judge = Judge(rules.to_json())
    hands = [rich_hand(rng), rich_hand(rng)]
    found = [plays_in(hand, rules) for hand in hands]
    for hand, plays in zip(hands, found, strict=True):
        expected = judge.plays([card.code for card in hand])
        assert Counter(map(codes, plays)) == Counter(expected)
    for _ in range(400):
        a, b = (rng.choice(plays) for plays in rng.sample(found, 2))
        if not a.mask & b.mask:
            assert a.beats(b) == judge.beats(codes(a), codes(b)), (a, b)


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
        ("indonesia", "2h 3c 4c 5d 6d", "Ac 2s 3d 4h 5h", True),
        ("indonesia", "Ad 2c 3h 4s 5s", "2h 3c 4c 5d 6d", True),
    ],
)
def test_known_answers(name, on, play, legal):
    rules = preset(name)
    assert play_of(play, rules).beats(play_of(on, rules)) is legal
