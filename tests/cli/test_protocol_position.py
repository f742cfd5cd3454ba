import json

import pytest

from pokerdesk.cli.protocol import answer

POSITION = {"counts": [3, 1, 6, 6], "to_beat": {"seat": 3, "cards": ["4h"]}, "seen": ["2d", "2h"]}
REQUEST = {"seat": 0, "hand": ["5c", "9d", "Ad"], "position": POSITION}


def ask(position=(), **changes):
    return answer(json.dumps(REQUEST | {"position": POSITION | dict(position)} | changes))


def test_a_position_gets_its_legal_moves_and_the_coach_blocks_a_last_card():
    reply = ask(explain=True, players=["person", "pip", "bao", "luna"])
    assert reply["legal"] == [[], ["5c"], ["9d"], ["Ad"]]
    assert reply["choices"][0]["move"] in (["Ad"], ["9d"])


@pytest.mark.parametrize("level", ["beginner", "casual", "expert"])
def test_with_only_the_counts_the_seat_leads_anything(level):
    hand = ["3c", "4c", "5c", "6c", "7c", "8c", "9c", "Tc", "Jc", "Qc", "Kc", "Ac", "Ad"]
    request = {"seat": 2, "hand": hand, "level": level, "position": {"counts": [13] * 4}}
    reply = answer(json.dumps(request))
    assert ["Ad"] in reply["legal"]
    assert [] not in reply["legal"]
    assert reply["move"] in reply["legal"]


def test_the_seen_cards_decide_whether_a_win_is_forced():
    def chance(seen):
        lead = {"counts": [2, 5, 5, 5], "to_beat": None, "seen": seen}
        return ask(lead, hand=["4c", "Ad"], explain=True)["choices"][0]["win"]

    assert chance(["2c", "2s", "2h", "2d"]) == 1 > chance([])


@pytest.mark.parametrize(
    ("position", "changes", "named"),
    [
        ({"counts": [3, 1, 6]}, {}, "as many counts"),
        ({"counts": [4, 1, 6, 6]}, {}, "Seat 0 holds 3"),
        ({"counts": [3, 0, 6, 6]}, {}, "Seat 1"),
        ({"counts": [3, True, 6, 6]}, {}, "counts"),
        ({"seen": ["Ad"]}, {}, "A♦"),
        ({"passed": [1]}, {}, "Seat 1 cannot have passed"),
        ({"passed": [4]}, {}, "passed"),
        ({"to_beat": {"seat": 3, "cards": []}}, {}, "to_beat"),
        ({"colour": 1}, {}, "colour"),
        ({}, {"history": [{"seat": 3, "cards": ["3c"]}]}, "history"),
    ],
)
def test_an_impossible_position_is_an_error(position, changes, named):
    assert named in ask(position, **changes)["error"]
