import json

import pytest

from pokerdesk.cli.protocol import answer
from tests.helpers import played_out, scores_request_for


def ask(**request):
    return answer(json.dumps(request))


def test_counts_are_scored_and_one_seat_can_pay_for_all():
    request = {"rules": {"scoring": "settle"}, "left": [0, 3, 11, 8]}
    assert ask(**request) == {"scores": [33, 21, -55, 1]}
    assert ask(**request, pays_all=1) == {"scores": [33, -99, 33, 33]}


def test_the_cards_left_score_as_the_whole_deal_does():
    for seed in range(40):
        deal = played_out(seed)
        whole = scores_request_for(deal)
        if not (plays := [turn for turn in whole["history"] if turn["cards"]]):
            continue
        gone = {card for turn in plays for card in turn["cards"]}
        left = [[card for card in hand if card not in gone] for hand in whole["hands"]]
        last = [turn["cards"] for turn in plays if turn["seat"] == deal.board.out[0]][-1]
        assert ask(rules=whole["rules"], left=left, out=deal.board.out, last_play=last) == ask(
            **whole
        )


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"left": [0, 3, 11]}, "each of 4 seats"),
        ({"left": [1, 3, 11, 8]}, "Nobody has gone out"),
        ({"left": [0, 0, 11, 8]}, "seat 0 and seat 1"),
        ({"left": [0, 3, 14, 8]}, "14"),
        ({"left": [0, True, 1, 8]}, "true"),
        ({"left": [0, ["2d"], ["2d"], 8]}, "Repeated card"),
        ({"pays_all": 0}, "went out"),
        ({"pays_all": 4}, "pays_all"),
        ({"history": []}, "history"),
        ({"last_play": ["3d", "4d"]}, "last_play"),
        ({"rules": {"twos_double": True}}, "twos_double"),
        ({"rules": {"bombs_double": True}}, "bombs_double"),
        ({"rules": {"scoring": "places"}}, "only one seat"),
        ({"rules": {"scoring": "places"}, "left": [0, 0, 0, 2]}, '"out"'),
    ],
)
def test_a_bad_request_is_refused_by_name(change, named):
    assert named in ask(**{"left": [0, 3, 11, 8]} | change)["error"]
