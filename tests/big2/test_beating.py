import pytest

from pokerdesk.big2.beating import which_beats
from pokerdesk.big2.plays import identify
from pokerdesk.big2.rules import Rules
from pokerdesk.cards.notation import parse_cards

STRAIGHT, FLUSH, QUADS = "4c 5d 6c 7c 8c", "3h 5h 9h Jh Kh", "Qc Qd Qh Qs 3c"


@pytest.mark.parametrize(
    ("keys", "first", "second", "winner", "why"),
    [
        ({}, "2c", "Ad", 0, "Rank comes before suit, and twos rank above aces"),
        (
            {"straights": ["34567", "JQKA2", "23456"]},
            "2c 3d 4c 5c 6c",
            "Js Qs Ks Ad 2s",
            0,
            "In these rules' order of straights, 2-3-4-5-6 ranks above J-Q-K-A-2",
        ),
        (
            {"flush_order": "ranks"},
            FLUSH,
            "3s 5s 8s Js Ks",
            0,
            "The highest cards that differ decide, and nines rank above eights",
        ),
        ({}, STRAIGHT, FLUSH, 1, "Any flush beats a straight to 8♣"),
        ({}, QUADS, "2d", None, "A play is answered with the same number of cards"),
        ({"bombs": True}, QUADS, "2d", 0, "A bomb may be put down on 2♦"),
        (
            {"match_type": True},
            STRAIGHT,
            FLUSH,
            None,
            "Under these rules, five cards are answered only by their own kind",
        ),
    ],
)
def test_which_play_beats_which_and_why(keys, first, second, winner, why):
    rules = Rules.from_json(keys)
    plays = [identify(parse_cards(cards), rules) for cards in (first, second)]
    assert which_beats(*plays, rules) == (winner, (why,))
