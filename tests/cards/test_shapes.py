import pytest

from pokerdesk.cards import DECK, Rank
from pokerdesk.cards.shapes import Shape, Shapes

CARDS = {card.code: card for card in DECK}
RANKS = list(Rank)


def read(text, order=RANKS):
    return Shapes(order, [RANKS[:5]]).recognise([CARDS[code] for code in text.split()])


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("4c", Shape.NOTHING),
        ("4c 5c 6c", Shape.NOTHING),
        ("4c 4d", Shape.PAIR),
        ("4c 9d 4d 9s", Shape.TWO_PAIR),
        ("4c 4d 4h Ks Qs", Shape.THREE_OF_A_KIND),
        ("6c 2d 4h 3s 5s", Shape.STRAIGHT),
        ("7c 3c 4c 5c 6c", Shape.FLUSH),
        ("4c 4d 4h Ks Kd", Shape.FULL_HOUSE),
        ("4c 4d 4h 4s Kd", Shape.FOUR_OF_A_KIND),
        ("2c 3c 4c 5c 6c", Shape.STRAIGHT_FLUSH),
    ],
)
def test_only_the_games_own_runs_are_straights(text, shape):
    assert read(text).shape is shape


def test_ranks_follow_group_size_then_the_games_order():
    assert read("4c 4d 2h As Kd").ranks == (4, 14, 13, 2)
    assert read("4c 4d 2h As Kd", order=[*RANKS[1:], Rank.TWO]).ranks == (4, 2, 14, 13)
