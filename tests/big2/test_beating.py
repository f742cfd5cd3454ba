import pytest

from pokerdesk.big2.beating import which_beats
from pokerdesk.big2.plays import identify
from pokerdesk.big2.rules import Rules
from pokerdesk.cards.notation import parse_cards

STRAIGHT, FLUSH, QUADS = "4c 5d 6c 7c 8c", "3h 5h 9h Jh Kh", "Qc Qd Qh Qs 3c"


@pytest.mark.parametrize(
    ("keys", "first", "second", "winner", "why"),
    [
        ({}, "2c", "Ad", 0, "A♦ does not beat 2♣"),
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
