import pytest

from pokerdesk.cards.notation import CardError
from pokerdesk.poker.comparison import compare


def judged(text, board=""):
    return compare(text, board=board)


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        ("Th Td Kc v Ts Tc 9d", "both have a pair of tens; the king kicker beats the nine"),
        ("Th Td 4c v 4h 4d Ac", "a pair of tens beats a pair of fours"),
        ("2h 3d 4c v Ah Kh 9h", "a straight beats a flush"),
        ("2h 2d 4c v Ah Kh 9s", "a pair beats a high card"),
        ("9h 9d 9c v 4h 4d 4c", "three nines beat three fours"),
        ("Ah 7d 2c v Kh Qd 9c", "ace high beats king high"),
        ("Ah 7d 3c v As 7c 2d", "both have ace high; on the third card, the three beats the two"),
        ("8h 7d 6c v 7h 6d 5c", "an eight-high straight beats a seven-high straight"),
        (
            "Kh 9h 2h v Ks 8s 7s",
            "both have a king-high flush; on the second card, the nine beats the eight",
        ),
        (
            "7c 7d 2h 2s Ac v 6c 6d 3h 3s Ad",
            "both have two pair; sevens beat sixes as the top pair",
        ),
        (
            "7c 7d 4h 4s 2c v 7h 7s 3h 3s Ad",
            "both have two pair with sevens on top; fours beat threes as the second pair",
        ),
        (
            "7c 7d 4h 4s Kc v 7h 7s 4c 4d Qd",
            "both have sevens and fours; the king kicker beats the queen",
        ),
        (
            "8c 8d 8h 2s 2c v 7c 7d 7h As Ac",
            "both have a full house; three eights beat three sevens",
        ),
    ],
)
def test_the_reason_is_the_first_difference_whoever_is_first(hands, reason):
    verdict, swapped = judged(hands), judged(" v ".join(hands.split(" v ")[::-1]))
    assert (verdict.winner, verdict.reason) == (1, reason)
    assert (swapped.winner, swapped.reason) == (2, reason)


@pytest.mark.parametrize(
    ("hands", "board", "sentence"),
    [
        ("Ah 2c v Kh Qc", "9c 9d 9h 9s 3c", "A wins: both have four nines; the ace kicker beats"),
        ("2h 2c v Kh Kc", "9c 9d 9h 4s 3c", "B wins: both have a full house with three nines; "),
        ("Ah 2c v As 3d", "Ac Kd 9h 8s 6c", "Tie: both have a pair of aces, and no kicker "),
        ("2h 2c v 3s 3d", "As Ks Qs Js Ts", "Tie: both have a royal flush, and suits never "),
    ],
)
def test_a_shared_board(hands, board, sentence):
    assert judged(hands, board).sentence("AB").startswith(sentence)


@pytest.mark.parametrize(
    ("hands", "message"),
    [("Ah Kh Qh v Ah 2c 3c", "A♥"), ("Ah Kh Qh v 2c 3c 4c 5c 6c", "not 3 and 5")],
)
def test_hands_must_be_one_size_and_from_one_deck(hands, message):
    with pytest.raises(CardError, match=message):
        judged(hands)


def test_each_place_has_its_reason():
    table = judged("2c 3d v 2d 3h v 2h 3s v Kc 4d v 4h 4s", "Ac Kd Qh Js 9c")
    assert table.places == (3, 3, 3, 1, 2)
    assert [table.reason_for(player) for player in (3, 4, 0)] == [
        "a pair of kings beats a pair of fours",
        "one pair beats a high card",
        "each has ace high, and suits never break a tie",
    ]
    three_ways = judged("2c 3d v 2d 3h v 2h 3s", "Ac Kd Qh Js 9c")
    assert three_ways.sentence("ABC").startswith("A, B and C split the pot")
